"""Whether tabletop is sound and fair. Usage: python -m benchmarks.tabletop_balance [GAMES]"""

import sys

from benchmarks.support.trials import play, print_failures
from tabletop.bot.trials import TRIALS
from tabletop.starter import starter_scenarios, starter_setup


def main(games: int) -> None:
    runs = (TRIALS["mixed"], games), (TRIALS["against_random"], games)
    for nth, scenario in enumerate(starter_scenarios()):
        mixed, random = play(starter_setup(nth), *runs)
        print(f"{scenario.name}: {mixed.finished} of {games} finished, in {mixed.moves} moves.")
        print(f"  A median of {mixed.median('rounds')} rounds.")
        for fact, counts in sorted(mixed.tallies.items()):
            if fact != "rounds":
                print(f"  {fact}: {counts}")
        print(f"  Rules never used: {[n for n in mixed.unreached if 'rule:' in n] or 'none'}.")
        print(f"  The bot beats chance in {random.wins[1] / games:.1%}.")
        print_failures(mixed, random)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
