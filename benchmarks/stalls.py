"""How long a tap waits at one table while the master does something long elsewhere.

Usage: python -m benchmarks.stalls [ACT]...
It uses DATABASE_URL if that is set, so give it an empty database.
"""

import json
import math
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from uuid import uuid4

from websockets.sync.client import ClientConnection, connect

from benchmarks.support.serving import Server, open_table, prepare_django, scratch_data, serving
from waystation.engine.patches import patch

# Just under a socket's limit.
SECONDS_BETWEEN_MOVES = 0.06
MOST_AT_P99, MOST_EVER = 100, 300


class Player:
    def __init__(self, link: ClientConnection) -> None:
        self._link = link
        self._view = json.loads(link.recv())["view"]

    def _until(self, *kinds: str) -> Any:
        while True:
            message = json.loads(self._link.recv(timeout=120))
            if message["type"] == "patch":
                self._view = patch(self._view, message["changes"])
            elif message["type"] in kinds:
                return message

    def move(self, verb: str, **args: str) -> float:
        """Milliseconds from the tap until it is saved and on the phone."""
        time.sleep(SECONDS_BETWEEN_MOVES)
        command = {"type": "command", "id": uuid4().hex, "prompt": self._view["prompt"]}
        began = time.perf_counter()
        self._link.send(json.dumps(command | {"verb": verb, "args": args}))
        answer = self._until("done", "refused")
        # A move that has waited too long for the database is refused, and counts as it is.
        assert answer["type"] == "done" or answer["code"] == "not_saved", answer
        return 1000 * (time.perf_counter() - began)


def report(name: str, waits: list[float], seconds: float) -> None:
    waits = sorted(waits)
    p50, p99 = (waits[math.ceil(len(waits) * share) - 1] for share in (0.5, 0.99))
    verdict = "" if p99 < MOST_AT_P99 and waits[-1] <= MOST_EVER else "  MISSES THE TARGET"
    figures = f"p50 {p50:.0f} ms, p99 {p99:.0f} ms, worst {waits[-1]:.0f} ms"
    print(f"{name}, {seconds:.1f} s, {len(waits)} taps: {figures}{verdict}", flush=True)


def measure(server: Server, names: list[str]) -> None:
    from benchmarks.support.masters_acts import ACTS, Master

    if unknown := set(names) - ACTS.keys():
        sys.exit(f"There is no act called {min(unknown)}. The acts are: {', '.join(ACTS)}.")
    path = f"/api/tables/{open_table('dungeon')['code']}/seats/"
    seat, master = json.loads(server.fetch(path, '{"name": "Ada"}', status=201)), Master(server)
    acts = {name: ACTS[name](master) for name in names or ACTS}
    url, bearer = f"ws://127.0.0.1:{server.port}{seat['socket_path']}", f"Bearer {seat['token']}"
    with (
        connect(url, additional_headers={"Authorization": bearer}, proxy=None) as link,
        ThreadPoolExecutor(1) as pool,
    ):
        player = Player(link)
        player.move("make_sheet", race="human", calling="warrior")
        player.move("enter", weapon="yes", armour="light", company="alone")
        for name, act in acts.items():
            began, acting, waits = time.perf_counter(), pool.submit(act), [player.move("wait")]
            while not acting.done():
                waits.append(player.move("wait"))
            acting.result()
            report(name, waits, time.perf_counter() - began)


if __name__ == "__main__":
    with scratch_data(keep=("DATABASE_URL", "REDIS_URL")):
        prepare_django()
        with serving() as served:
            measure(served, sys.argv[1:])
