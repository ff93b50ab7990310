"""Playing recorded moves over real sockets. It reads only each message's type, to stay light."""

import asyncio
import base64
import os
import sys
import time
from dataclasses import dataclass, field
from itertools import count, cycle
from random import Random

TEXT, PING, PONG = 0x1, 0x9, 0xA
WARM_UP_SECONDS, DRAIN_SECONDS = 2, 5


@dataclass(frozen=True)
class Tap:
    # Sockets are numbered within their table.
    socket: int
    message: bytes
    # The sockets that must get a patch.
    told: frozenset[int]


@dataclass
class Script:
    code: str
    # For each socket. A screen has none.
    tokens: list[str | None]
    taps: list[Tap]


@dataclass
class Figures:
    recording: bool = False
    running: bool = True
    latencies: list[float] = field(default_factory=list)
    completed: int = 0
    updates: int = 0
    update_bytes: int = 0


class Socket(asyncio.Protocol):
    def __init__(self, table: "Table", number: int) -> None:
        self.table, self.number = table, number
        self.has_view: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._unread, self._is_open = b"", False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport, token = transport, self.table.script.tokens[self.number]
        lines = [
            f"GET /ws/t/{self.table.script.code}/?as={'seat' if token else 'screen'} HTTP/1.1",
            "Host: 127.0.0.1:{}".format(transport.get_extra_info("peername")[1]),
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13",
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}",
            f"Authorization: Bearer {token}\r\n\r\n",
        ]
        transport.write("\r\n".join(lines).encode())

    def send(self, payload: bytes, kind: int = TEXT) -> None:
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        # A mask of zeros leaves the payload as it is.
        self.transport.write(bytes([0x80 | kind]) + length + b"\0\0\0\0" + payload)

    def data_received(self, data: bytes) -> None:
        unread = self._unread + data
        if not self._is_open:
            head, ended, rest = unread.partition(b"\r\n\r\n")
            self._is_open, unread = bool(ended), rest if ended else head
        while self._is_open and len(unread) >= 2:
            start = {126: 4, 127: 10}.get(size := unread[1] & 0x7F, 2)
            end = start + (size if start == 2 else int.from_bytes(unread[2:start]))
            if len(unread) < end:
                break
            if unread[0] & 0xF == PING:
                self.send(unread[start:end], PONG)
            else:
                self.table.hear(self, unread[start:end])
            unread = unread[end:]
        self._unread = unread


class Table:
    """It has one command in flight at a time."""

    def __init__(self, script: Script, figures: Figures) -> None:
        self.script, self.figures = script, figures
        self.sockets: list[Socket] = []
        self.is_waiting = False
        # A patch can come before any tap, when a seat comes online.
        self._untold: set[int] = set()

    async def connect(self, ports: list[int]) -> None:
        """Its sockets take the ports in turn."""
        loop = asyncio.get_running_loop()
        for number, port in zip(range(len(self.script.tokens)), cycle(ports)):
            socket = Socket(self, number)
            await loop.create_connection(lambda socket=socket: socket, "127.0.0.1", port)  # type: ignore[misc]
            await socket.has_view
            self.sockets.append(socket)

    def hear(self, socket: Socket, message: bytes) -> None:
        if message.startswith(b'{"type":"patch"'):
            if self.figures.recording:
                self.figures.updates += 1
                self.figures.update_bytes += len(message)
            self._untold.discard(socket.number)
        elif message.startswith(b'{"type":"done"'):
            self._is_saved = True
        elif message.startswith(b'{"type":"view"'):
            return socket.has_view.set_result(None)
        elif b'"too_fast"' in message:
            asyncio.get_running_loop().call_later(0.2, socket.send, self._tap.message)
        elif not message.startswith(b'{"type":"pong"'):
            self._answered.set_exception(RuntimeError(f"{self._tap.message!r}: {message!r}"))
        if self.is_waiting and self._is_saved and not self._untold and not self._answered.done():
            self._answered.set_result(None)
        return None

    async def tap(self, tap: Tap) -> None:
        """Until it is saved, and the last screen has its patch."""
        self._tap, self._untold, self._is_saved = tap, set(tap.told), False
        self._answered: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.is_waiting = True
        self.sockets[tap.socket].send(tap.message)
        await self._answered
        self.is_waiting = False

    async def play(self, period: float, random: Random) -> None:
        """A tap at a random moment of each period. A late one is timed from when it was due."""
        figures, start = self.figures, time.perf_counter()
        for number, tap in enumerate(self.script.taps):
            tapped = time.perf_counter()
            if period and (due := start + (number + random.random()) * period) > tapped:
                await asyncio.sleep(due - tapped)
                tapped = time.perf_counter()
            elif period:
                tapped = due
            if not figures.running:
                return
            is_counted = figures.recording
            await self.tap(tap)
            if is_counted:
                figures.latencies.append(time.perf_counter() - tapped)
            figures.completed += figures.recording
        raise RuntimeError("The recording is too short for this run.")


class Crowd(Table):
    """Its players tap without waiting for one another, in the order of the recording."""

    def __init__(self, script: Script, figures: Figures) -> None:
        super().__init__(script, figures)
        # When each socket's tap was due, and whether it counts.
        self._due: dict[int, tuple[float, bool]] = {}

    def hear(self, socket: Socket, message: bytes) -> None:
        if message.startswith(b'{"type":"done"'):
            # Its patches were sent with it, so the next turn of the loop has read them all.
            asyncio.get_running_loop().call_later(0, self._count, *self._due.pop(socket.number))
            self.is_waiting = bool(self._due)
        elif message.startswith(b'{"type":"refused"'):
            sys.exit(f"The recording went astray: {message!r}")
        elif message.startswith(b'{"type":"view"'):
            socket.has_view.set_result(None)
        elif self.figures.recording:
            self.figures.updates += 1
            self.figures.update_bytes += len(message)

    def _count(self, due: float, is_counted: bool) -> None:
        self.figures.completed += self.figures.recording
        if is_counted:
            self.figures.latencies.append(time.perf_counter() - due)

    async def play(self, period: float, random: Random) -> None:
        """As many taps as it has players, at random moments of each period."""
        start, players = time.perf_counter(), list(filter(None, self.script.tokens))
        moments = (n + at for n in count() for at in sorted(random.random() for _one in players))
        for tap, moment in zip(self.script.taps, moments, strict=False):
            # Taps of the same instant could overtake one another.
            await asyncio.sleep(max(0.002, start + moment * period - time.perf_counter()))
            due = time.perf_counter()
            while tap.socket in self._due:
                await asyncio.sleep(0.001)
            if not self.figures.running:
                return
            self._due[tap.socket], self.is_waiting = (due, self.figures.recording), True
            self.sockets[tap.socket].send(tap.message)
        raise RuntimeError("The recording is too short for this run.")


async def connected(
    scripts: list[Script], ports: list[int], figures: Figures, split: bool = False
) -> list[Table]:
    """Unless they are `split`, a table's sockets all go to one of the ports."""
    tables = [(Crowd if one.tokens.count(None) > 1 else Table)(one, figures) for one in scripts]
    for first in range(0, len(tables), 10):
        await asyncio.gather(
            *(
                table.connect((ports[n % len(ports) :] + ports)[: len(ports) if split else 1])
                for n, table in enumerate(tables[first : first + 10], first)
            )
        )
    return tables
