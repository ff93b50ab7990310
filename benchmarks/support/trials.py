"""Playing a game's trials on all cores, for the benchmarks of its balance."""

from concurrent.futures import ProcessPoolExecutor
from typing import Any

from waystation.engine.simulation import Report, Trial, simulate

SEED = 1


def play(setup: Any, *runs: tuple[Trial[Any, Any], int]) -> list[Report]:
    """Each run is a trial and its number of games."""
    with ProcessPoolExecutor() as pool:
        playing = [pool.submit(simulate, trial, setup, games, SEED) for trial, games in runs]
        return [run.result() for run in playing]


def print_soundness(mixed: Report, *others: Report) -> None:
    """What the mixed trial reached, and the games of any trial that failed."""
    print(f"Mixed: {mixed.finished} of {mixed.games} games finished, in {mixed.moves} moves.")
    print(f"  Never reached: {mixed.unreached or 'nothing'}.")
    print_failures(mixed, *others)


def print_failures(*reports: Report) -> None:
    problems = [problem for report in reports for problem in report.problems]
    print(f"{len(problems)} games failed.", *problems[:5], sep="\n  ")
