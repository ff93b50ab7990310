"""A loopback relay that stands in for a slow Wi-Fi link, and counts every byte that crosses it."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

PACKET = 1460
# What TCP and IP add to each packet. It takes time on the link, and is not counted as loaded.
PACKET_HEADERS = 40


@dataclass
class Lane:
    """One direction, shared by all the connections."""

    bits_a_second: float
    delay: float
    carried: int = 0
    free_at: float = 0

    def arrival_of(self, packet: bytes, not_before: float) -> float:
        self.carried += len(packet)
        sending = 8 * (len(packet) + PACKET_HEADERS) / self.bits_a_second
        self.free_at = max(self.free_at, time.monotonic()) + sending
        return max(self.free_at, not_before) + self.delay


class Link:
    def __init__(self, server_port: int, bits_a_second: float, round_trip: float) -> None:
        self.server_port, self.round_trip, self.port = server_port, round_trip, 0
        self.up, self.down = (Lane(bits_a_second, round_trip / 2) for _ in range(2))

    async def relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connected_at = time.monotonic() + self.round_trip
        with suppress(asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
            await asyncio.gather(
                _carry(reader, to_server, self.up, connected_at),
                _carry(from_server, writer, self.down, connected_at),
            )


async def _carry(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, lane: Lane, not_before: float
) -> None:
    in_flight: asyncio.Queue[tuple[float, bytes] | None] = asyncio.Queue()

    async def send() -> None:
        with suppress(ConnectionError):
            while packet := await reader.read(PACKET):
                in_flight.put_nowait((lane.arrival_of(packet, not_before), packet))
                # Connections take turns, so a large file does not hold up the small ones.
                await asyncio.sleep(lane.free_at - time.monotonic() - lane.delay)
        in_flight.put_nowait(None)

    async def deliver() -> None:
        while (sent := await in_flight.get()) and not writer.is_closing():
            await asyncio.sleep(sent[0] - time.monotonic())
            writer.write(sent[1])

    try:
        await asyncio.gather(send(), deliver())
    finally:
        writer.close()


@contextmanager
def slow_link(server_port: int, bits_a_second: float, round_trip: float) -> Iterator[Link]:
    link = Link(server_port, bits_a_second, round_trip)
    listening, finished = threading.Event(), threading.Event()

    async def listen() -> None:
        server = await asyncio.start_server(link.relay, "127.0.0.1", 0)
        link.port = server.sockets[0].getsockname()[1]
        listening.set()
        await asyncio.to_thread(finished.wait)
        server.close()

    thread = threading.Thread(target=asyncio.run, args=[listen()])
    thread.start()
    listening.wait()
    try:
        yield link
    finally:
        finished.set()
        thread.join()
