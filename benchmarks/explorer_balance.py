"""Whether explorer is sound and fair. Usage: python -m benchmarks.explorer_balance [GAMES]"""

import sys
from concurrent.futures import ProcessPoolExecutor

from explorer.bot.trials import TRIALS, ExplorerTrial
from explorer.starter import starter_setup
from waystation.engine.simulation import Report, simulate

SEED = 1


def _play(trial: ExplorerTrial, games: int) -> Report:
    return simulate(trial, starter_setup(), games, SEED)


def main(games: int) -> None:
    trials = [TRIALS["four"], TRIALS["mixed"], TRIALS["against_random"], ExplorerTrial({1: 1}, 2)]
    with ProcessPoolExecutor() as pool:
        four, mixed, first, second = pool.map(_play, trials, [games, games, games // 2, games // 2])
    on_fame = four.tallies["ending"].get("fame", 0) / games
    print(f"Four bots: {on_fame:.1%} end on fame, in a median of {four.median('rounds')} rounds.")
    print("  Wins by seat:", ", ".join(f"{wins / games:.1%}" for wins in four.wins.values()))
    for place, report, seat in (("first", first, 1), ("second", second, 2)):
        print(f"Sitting {place}, the bot beats chance in {report.wins[seat] / report.games:.1%}.")
    print(f"Mixed: {mixed.finished} of {games} games finished, in {mixed.moves} moves.")
    print(f"  Never reached: {mixed.unreached or 'nothing'}.")
    problems = [problem for report in (four, mixed, first, second) for problem in report.problems]
    print(f"{len(problems)} games failed.", *problems[:5], sep="\n  ")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
