"""What a dungeon table's 5,000th move costs beside its 50th. Prints one line of JSON.

Old and new tables take turns on one server, so that a change in the machine's speed hits both.
"""

import asyncio
import json
import statistics
import time

from benchmarks.run import served_tables
from benchmarks.support import load

YOUNG, OLD, EACH_SIDE = 50, 5000, 50
TABLES_OF_AN_AGE = 4
# Under the rate at which a socket may send.
SECONDS_BETWEEN_TAPS = 0.01


async def _play_first(table: load.Table, moves: int) -> None:
    for tap in table.script.taps[:moves]:
        await table.tap(tap)


async def measure(scripts: list[load.Script], port: int) -> dict[str, float]:
    tables = await load.connected(scripts, [port], load.Figures())
    ages = dict(zip(tables, [YOUNG] * TABLES_OF_AN_AGE + [OLD] * TABLES_OF_AN_AGE, strict=True))
    await asyncio.gather(*(_play_first(table, age - EACH_SIDE) for table, age in ages.items()))
    times: dict[int, list[float]] = {YOUNG: [], OLD: []}
    for offset in range(-EACH_SIDE, EACH_SIDE):
        for table, age in ages.items():
            await asyncio.sleep(SECONDS_BETWEEN_TAPS)
            began = time.perf_counter()
            await table.tap(table.script.taps[age + offset])
            times[age].append(time.perf_counter() - began)
    young, old = (1000 * statistics.median(times[age]) for age in (YOUNG, OLD))
    return {"young_ms": round(young, 2), "old_ms": round(old, 2), "ratio": round(old / young, 2)}


if __name__ == "__main__":
    with served_tables(["dungeon"], 2 * TABLES_OF_AN_AGE, OLD + EACH_SIDE) as (servers, scripts):
        print(json.dumps(asyncio.run(measure(scripts, servers[0].port))))
