"""Measure Waystation and boardgame.io in turns. Prints each run as JSON, and then the medians.

    python -m benchmarks.against_peer FOLDER

FOLDER holds the peer's `load.js`, with its packages installed.
"""

import argparse
import json
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

LOADS = {
    "saturated": ["--tables", "50", "--period", "0"],
    "steady": ["--tables", "50", "--period", "1"],
    "festival": ["--tables", "400", "--period", "5"],
}
FIGURES = [
    *("commands_per_s", "p50_ms", "p99_ms", "bytes_per_update"),
    *("server_rss_mb", "server_cpu_pct", "load_cpu_pct"),
]


def systems(peer: Path) -> dict[str, list[str]]:
    ours = [sys.executable, str(Path(__file__).with_name("run.py"))]
    theirs = ["node", str(peer / "load.js"), "--store"]
    return {"waystation": ours, "flatfile": [*theirs, "flatfile"], "memory": [*theirs, "memory"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, metavar="FOLDER")
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--seconds", default="10")
    parser.add_argument("--loads", nargs="+", choices=LOADS, default=list(LOADS))
    options = parser.parse_args()
    if not (options.peer / "load.js").is_file():
        parser.error(f"{options.peer} has no load.js")

    runs: dict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)
    for load in options.loads:
        for _turn in range(options.turns):
            for system, command in systems(options.peer).items():
                arguments = [*command, *LOADS[load], "--seconds", options.seconds]
                run = json.loads(subprocess.check_output(arguments))
                runs[load, system].append(run)
                print(json.dumps({"load": load, "system": system, **run}), flush=True)
    medians: dict[str, dict[str, dict[str, float]]] = defaultdict(dict)
    for (load, system), turns in runs.items():
        medians[load][system] = {f: statistics.median(run[f] for run in turns) for f in FIGURES}
    print(json.dumps({"medians": medians}))


if __name__ == "__main__":
    main()
