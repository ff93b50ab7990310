"""A phone that keeps to docs/developer/protocol.md, over a connection that does its worst."""

import asyncio
import json
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from waystation.engine.patches import patch
from waystation.engine.world import MASTER, SCREEN

# Under the limit on messages a second, with room for repeats.
SECONDS_BETWEEN_TAPS = 0.1
SECONDS_BETWEEN_TRIES = 0.1
LONGEST_DELAY = 0.25
PATIENCE = 120
CHANCE_OF_A_FAULT = 0.3
FAULTS = ["unsent", "unanswered", "slow", "deaf", "twice", "old", "double_tap", "overtaken"]
# Refusals that say nothing about the move, which is therefore sent again.
TRY_AGAIN = {"too_fast", "not_saved", "server_error"}


class Line:
    """One socket, and the view that it has built from patches."""

    def __init__(self, phone, socket):
        self.phone, self.socket, self.view, self.seq = phone, socket, None, 0
        self.is_open, self._news = True, asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        try:
            with suppress(ConnectionClosed):
                async for text in self.socket:
                    self._hear(json.loads(text))
                    self._news.set()
        except Exception as error:
            self.phone.complaints.append(f"could not follow a message: {error!r}")
        finally:
            self.drop()

    def _hear(self, message):
        match message["type"]:
            case "view" | "patch":
                assert message["seq"] == self.seq + 1, "a gap in seq"
                self.seq = message["seq"]
                self.view = message.get("view") or patch(self.view, message["changes"])
            case "done" | "refused":
                self.phone.answers[message["id"]].append(message.get("code", "done"))
            case "goodbye":
                assert message["code"] == "unavailable", message

    async def send(self, message):
        with suppress(ConnectionClosed):
            await self.socket.send(json.dumps(message))

    async def until(self, condition, seconds=PATIENCE):
        """False if the socket closes first, or the time runs out."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.is_open and not condition():
                    self._news.clear()
                    await self._news.wait()
        return bool(condition())

    def drop(self):
        self.is_open = False
        self.socket.transport.abort()
        self._news.set()


class Phone:
    def __init__(self, ports, code, seat, headers, random):
        """It prefers the first of `ports`, and tries the others while that one is down."""
        self.ports, self.code, self.seat, self.headers = ports, code, seat, headers
        self.random, self.line, self.faults = random, None, Counter()
        self.sent, self.answers, self.complaints = {}, defaultdict(list), []
        self._ids, self._in_turn, self.is_waiting = count(), [], False

    def __str__(self):
        return f"seat {self.seat} at {self.code}"

    @property
    def acknowledged(self):
        return [number for number, heard in self.answers.items() if "done" in heard]

    async def dial(self):
        role = {MASTER: "master", SCREEN: "screen"}.get(self.seat, "seat")
        async with asyncio.timeout(PATIENCE):
            while True:
                for port in self.ports:
                    with suppress(OSError, InvalidHandshake, ConnectionClosed):
                        socket = await connect(
                            f"ws://127.0.0.1:{port}/ws/t/{self.code}/?as={role}",
                            additional_headers=self.headers,
                            proxy=None,
                            ping_interval=None,
                        )
                        line = Line(self, socket)
                        if await line.until(lambda line=line: line.view):
                            return line
                await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    async def online(self):
        if not (self.line and self.line.is_open):
            self.line = await self.dial()
        return self.line

    async def play(self, choose, is_over):
        """`choose` is given the prompt on the screen, and returns a command or None."""
        while not is_over():
            line = await self.online()
            offered = any("why_not" not in offer for offer in line.view["offers"])
            if offered and (command := choose(self, line.view["prompt"])):
                await self._tap(command, line.view["prompt"])
            await asyncio.sleep(SECONDS_BETWEEN_TAPS * self.random.uniform(0.5, 1.5))

    def _write(self, verb, args, prompt):
        number = f"tap-{next(self._ids)}"
        message = {"type": "command", "id": number, "prompt": prompt, "verb": verb, "args": args}
        self.sent[number] = json.loads(json.dumps(message))
        return message

    async def _tap(self, command, prompt):
        message = self._write(command.verb, command.args, prompt)
        if self.random.random() < CHANCE_OF_A_FAULT:
            # Dealt like cards, so that a short run meets every kind.
            self._in_turn = self._in_turn or self.random.sample(FAULTS, len(FAULTS))
            self.faults[fault := self._in_turn.pop()] += 1
            await getattr(self, f"_{fault}")(message)
        await self._insist(message)

    async def _insist(self, message):
        """Send it, and again after each lost connection, until the server has given its word."""
        heard = self.answers[message["id"]]
        while True:
            line, before = await self.online(), len(heard)
            await line.send(message)
            self.is_waiting = True
            is_answered = await line.until(lambda before=before: len(heard) > before)
            self.is_waiting = False
            assert is_answered or not line.is_open, f"{self} had no answer to {message}"
            if set(heard[before:]) - TRY_AGAIN:
                return
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    def _a_while(self):
        return self.random.uniform(0, LONGEST_DELAY)

    async def _unsent(self, _message):
        self.line.drop()

    async def _unanswered(self, message):
        self.line.socket.transport.pause_reading()
        await self.line.send(message)
        await asyncio.sleep(self._a_while() / 10)
        self.line.drop()

    async def _slow(self, _message):
        await asyncio.sleep(self._a_while())

    async def _deaf(self, _message):
        transport = self.line.socket.transport
        transport.pause_reading()
        asyncio.get_running_loop().call_later(self._a_while(), transport.resume_reading)

    async def _twice(self, message):
        await self.line.send(message)

    async def _old(self, _message):
        await self._insist(self.random.choice(list(self.sent.values())))

    async def _double_tap(self, message):
        await self.line.send(self._write(message["verb"], message["args"], message["prompt"]))

    async def _overtaken(self, message):
        """The phone has given up on a socket, which delivers its command after all."""
        stray = await self.dial()
        await asyncio.gather(stray.send(message), self._insist(message))
        stray.drop()
