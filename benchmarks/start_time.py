"""Seconds from `scripts/serve` to a healthy server. Usage: python -m benchmarks.start_time"""

import time
from statistics import median

from benchmarks.support.serving import ROOT, scratch_data, serving


def start_once() -> float:
    began = time.monotonic()
    with serving([str(ROOT / "scripts" / "serve")]):
        return time.monotonic() - began


def main() -> None:
    with scratch_data():
        print(f"With an empty data directory: {start_once():.1f} s")
        print(f"Again, median of 5: {median(start_once() for _ in range(5)):.1f} s")


if __name__ == "__main__":
    main()
