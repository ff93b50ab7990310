"""Whether tabletop is sound and fair. Usage: python -m benchmarks.tabletop_balance [GAMES]"""

import sys
from concurrent.futures import ProcessPoolExecutor

from tabletop.bot.trials import TRIALS
from tabletop.starter import starter_scenarios, starter_setup
from waystation.engine.simulation import Report, simulate

SEED = 1


def _play(scenario: int, name: str, games: int) -> Report:
    return simulate(TRIALS[name], starter_setup(scenario), games, SEED)


def main(games: int) -> None:
    with ProcessPoolExecutor() as pool:
        runs = {
            scenario.name: [
                pool.submit(_play, nth, name, games) for name in ("mixed", "against_random")
            ]
            for nth, scenario in enumerate(starter_scenarios())
        }
        for name, futures in runs.items():
            mixed, random = (future.result() for future in futures)
            print(f"{name}: {mixed.finished} of {games} battles finished, in {mixed.moves} moves.")
            print(f"  A median of {mixed.median('rounds')} rounds.")
            for fact, counts in sorted(mixed.tallies.items()):
                if fact != "rounds":
                    print(f"  {fact}: {counts}")
            print(f"  Rules never used: {[n for n in mixed.unreached if 'rule:' in n] or 'none'}.")
            print(f"  The bot beats chance in {random.wins[1] / games:.1%}.")
            problems = mixed.problems + random.problems
            print(f"  {len(problems)} battles failed.", *problems[:3], sep="\n    ")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
