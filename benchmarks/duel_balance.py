"""Whether duel is sound and fair. Usage: python -m benchmarks.duel_balance [GAMES]"""

import sys
from concurrent.futures import ProcessPoolExecutor

from duel.bot.trials import TRIALS
from duel.starter import starter_setup
from waystation.engine.simulation import Report, simulate

SEED = 1


def _play(name: str, games: int) -> Report:
    return simulate(TRIALS[name], starter_setup(), games, SEED)


def _share(report: Report, fact: str, value: str) -> str:
    counts = report.tallies[fact]
    return f"{counts.get(value, 0) / sum(counts.values()):.1%}"


def main(games: int) -> None:
    names = ["bots", "mixed", "against_random", "against_defender"]
    with ProcessPoolExecutor() as pool:
        reports = list(pool.map(_play, names, [2 * games, games, games // 2, games // 2]))
    bots, mixed, random, defender = reports
    print(
        f"Of {bots.games} duels of bots, {_share(bots, 'ending', 'king')} end with a King’s death."
    )
    print(f"  They last a median of {bots.median('turns')} turns each.")
    print(f"  The first player wins {_share(bots, 'starter', 'won')}.")
    for deck in starter_setup().decks:
        print(f"  {deck.name} wins {_share(bots, f'deck {deck.key}', 'won')} against the others.")
    print(f"The bot beats chance in {random.wins[1] / random.games:.1%}.")
    print(f"A player who only defends wins {defender.wins[2] / defender.games:.1%}.")
    print(f"Mixed: {mixed.finished} of {games} duels finished, in {mixed.moves} moves.")
    print(f"  Never reached: {mixed.unreached or 'nothing'}.")
    problems = [problem for report in reports for problem in report.problems]
    print(f"{len(problems)} duels failed.", *problems[:5], sep="\n  ")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
