"""Whether explorer is sound and fair. Usage: python -m benchmarks.explorer_balance [GAMES]"""

import sys

from benchmarks.support.trials import play, print_soundness
from explorer.bot.trials import TRIALS, ExplorerTrial
from explorer.starter import starter_setup


def main(games: int) -> None:
    trials = [TRIALS["four"], TRIALS["mixed"], TRIALS["against_random"], ExplorerTrial({1: 1}, 2)]
    runs = zip(trials, [games, games, games // 2, games // 2], strict=True)
    four, mixed, first, second = play(starter_setup(), *runs)
    on_fame = four.tallies["ending"].get("fame", 0) / games
    print(f"Four bots: {on_fame:.1%} end on fame, in a median of {four.median('rounds')} rounds.")
    print("  Wins by seat:", ", ".join(f"{wins / games:.1%}" for wins in four.wins.values()))
    for place, report, seat in (("first", first, 1), ("second", second, 2)):
        print(f"Sitting {place}, the bot beats chance in {report.wins[seat] / report.games:.1%}.")
    print_soundness(mixed, four, first, second)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
