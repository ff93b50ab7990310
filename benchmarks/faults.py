"""Kill a server again and again while bots play, and check that nothing was lost.

Usage: python benchmarks/faults.py --kills 100
"""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.support.serving import scratch_data
from tests.support.faults.running import FaultRun, kills
from tests.support.server import Server


def measure(count: int, data: Path) -> dict[str, Any]:
    began, server = time.monotonic(), Server(data).start()
    fault_run = FaultRun([server])
    try:
        evidence = fault_run.run(kills(count))
    finally:
        server.stop()
    problems = evidence.problems()
    return {
        "ok": not problems,
        "kills": fault_run.kills,
        "moves_in_flight_at_kills": fault_run.moves_in_flight,
        "moves_acknowledged": fault_run.moves(),
        "faults": fault_run.faults(),
        "payments": sum(not settled.certificate for settled in evidence.settlements),
        "certificates": sum(bool(settled.certificate) for settled in evidence.settlements),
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
