"""Kill a server again and again while bots play, and check that nothing was lost.

Usage: python benchmarks/faults.py --kills 100
"""

import argparse
import asyncio
import json
import sys
import time
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.support.serving import Server as Address
from benchmarks.support.serving import prepare_django, scratch_data
from tests.support.faults.running import FaultRun
from tests.support.server import Server

# Long enough for a worker to start, and to be anywhere in its work.
MOST_SECONDS_TO_A_KILL = 4


def measure(count: int, data: Path) -> dict[str, Any]:
    prepare_django()
    from benchmarks.support.background_work import BackgroundWork
    from benchmarks.support.masters_acts import Master

    began, server = time.monotonic(), Server(data).start()
    fault_run, work = FaultRun([server]), BackgroundWork(Master(Address(server.port, 0)))

    async def blows(_run: FaultRun) -> None:
        for _kill in range(count):
            seconds = fault_run.random.uniform(0, MOST_SECONDS_TO_A_KILL)
            await asyncio.gather(fault_run.play_on(), asyncio.sleep(seconds))
            await fault_run.kill(server)

    try:
        with work:
            evidence = fault_run.run(blows)
    finally:
        server.stop()
    problems = [*evidence.problems(), *work.problems()]
    return {
        "ok": not problems,
        "kills": fault_run.kills,
        "moves_in_flight_at_kills": fault_run.moves_in_flight,
        "moves_acknowledged": fault_run.moves(),
        "faults": fault_run.faults(),
        "payments": sum(not settled.certificate for settled in evidence.settlements),
        "certificates": sum(bool(settled.certificate) for settled in evidence.settlements),
        "background_work": {"finished": work.finished, "cut_short": work.cut_short},
        "seconds": round(time.monotonic() - began),
        "problems": problems,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    count = parser.parse_args().kills
    with scratch_data() as data:
        result = measure(count, data)
    print(json.dumps(result))
    sys.exit(not result["ok"])


if __name__ == "__main__":
    main()
