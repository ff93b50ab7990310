"""The time from a tap until every screen shows it, on a real server. Prints one line of JSON.

    python benchmarks/run.py --tables 50 --period 1 --seconds 10

With `--period 0` each table moves as soon as its five sockets have the last move. Linux only.
It uses DATABASE_URL if that is set, and edits the cards there: give it an empty database.
"""

import argparse
import asyncio
import gc
import json
import math
import resource
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.support import load
from benchmarks.support.serving import Server, prepare_django, scratch_data, serving

# More than a table can make, since a socket may send only so many messages.
MOST_MOVES_A_SECOND = 80
MOST_COMMANDS_A_SECOND = 2000
CROWD = {"players": 24, "screens": 10}


@contextmanager
def served_tables(
    games: list[str], count: int, moves: int, processes: int = 1, **crowd: Any
) -> Iterator[tuple[list[Server], list[load.Script]]]:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with scratch_data(keep=("DATABASE_URL", "REDIS_URL")):
        prepare_django()
        from benchmarks.support.recording import open_tables

        scripts = open_tables(games, count, moves, **crowd)
        # So that the generator's own collections are not timed as the server's.
        gc.collect()
        gc.freeze()
        with ExitStack() as running:
            yield [running.enter_context(serving()) for _process in range(processes)], scripts


def _percentile(latencies: list[float], share: float) -> float | None:
    if not latencies:
        return None
    return round(1000 * sorted(latencies)[math.ceil(len(latencies) * share) - 1], 1)


async def measure(
    servers: list[Server],
    scripts: list[load.Script],
    period: float,
    seconds: float,
    split: bool = False,
) -> dict[str, Any]:
    def clocks() -> tuple[float, float, float]:
        return time.perf_counter(), sum(one.cpu_seconds() for one in servers), time.process_time()

    figures = load.Figures()
    tables = await load.connected(scripts, [one.port for one in servers], figures, split)
    await asyncio.sleep(0.5)
    plays = [asyncio.create_task(table.play(period, Random(n))) for n, table in enumerate(tables)]
    await asyncio.sleep(load.WARM_UP_SECONDS)

    began = clocks()
    figures.recording = True
    await asyncio.sleep(seconds)
    figures.recording = figures.running = False
    ended = clocks()
    elapsed, server_cpu, own_cpu = (end - start for start, end in zip(began, ended, strict=True))

    deadline = time.perf_counter() + load.DRAIN_SECONDS
    while any(table.is_waiting for table in tables) and time.perf_counter() < deadline:
        await asyncio.sleep(0.05)
    for play in plays:
        if play.done():
            play.result()
    return {
        "tables": len(tables),
        "sockets": sum(len(table.sockets) for table in tables),
        "period_s": period,
        "seconds": seconds,
        "samples": len(figures.latencies),
        "commands_per_s": round(figures.completed / elapsed, 1),
        "p50_ms": _percentile(figures.latencies, 0.5),
        "p99_ms": _percentile(figures.latencies, 0.99),
        "bytes_per_update": round(figures.update_bytes / max(1, figures.updates)),
        "server_rss_mb": round(sum(one.resident_mb() for one in servers), 1),
        "server_cpu_pct": round(100 * server_cpu / elapsed, 1),
        "load_cpu_pct": round(100 * own_cpu / elapsed, 1),
        "unanswered": sum(table.is_waiting for table in tables),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--period", type=float, default=1)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--games", default="dungeon,duel,explorer", help="in equal numbers")
    parser.add_argument("--processes", type=int, default=1, help="needs DATABASE_URL and REDIS_URL")
    parser.add_argument("--split", action="store_true", help="each table over all the processes")
    parser.add_argument("--crowd", action="store_true", help="24 lone delvers and 10 screens")
    options = parser.parse_args()
    crowd = CROWD if options.crowd else {}
    if crowd:
        options.tables, options.games = 1, "dungeon"
    if options.tables < 1 or options.period < 0 or options.seconds <= 0:
        parser.error("--tables and --seconds must be above 0, and --period not below it")
    saturated = min(MOST_MOVES_A_SECOND, MOST_COMMANDS_A_SECOND / options.tables)
    rate = min(saturated, 1 / options.period) if options.period else saturated
    games, taps = options.games.split(","), crowd.get("players", 1)
    moves = 10 + math.ceil(taps * rate * (options.seconds + load.WARM_UP_SECONDS + 1))
    with served_tables(games, options.tables, moves, options.processes, **crowd) as served:
        result = asyncio.run(measure(*served, options.period, options.seconds, options.split))
    print(json.dumps({"games": options.games, **result}))
    sys.exit(0 if result["samples"] and not result["unanswered"] else 1)


if __name__ == "__main__":
    main()
