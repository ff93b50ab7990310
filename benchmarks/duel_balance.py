"""Whether duel is sound and fair. Usage: python -m benchmarks.duel_balance [GAMES]"""

import sys

from benchmarks.support.trials import play, print_soundness
from duel.bot.trials import TRIALS
from duel.starter import starter_setup


def main(games: int) -> None:
    names, setup = ["bots", "mixed", "against_random", "against_defender"], starter_setup()
    runs = zip([TRIALS[n] for n in names], [2 * games, games, games // 2, games // 2], strict=True)
    bots, mixed, random, defender = play(setup, *runs)

    def share(fact: str, value: str) -> str:
        return f"{bots.tallies[fact].get(value, 0) / sum(bots.tallies[fact].values()):.1%}"

    print(f"Of {bots.games} duels of bots, {share('ending', 'king')} end with a King’s death.")
    print(f"  They last a median of {bots.median('turns')} turns each.")
    print(f"  The first player wins {share('starter', 'won')}.")
    for deck in setup.decks:
        print(f"  {deck.name} wins {share(f'deck {deck.key}', 'won')} against the others.")
    print(f"The bot beats chance in {random.wins[1] / random.games:.1%}.")
    print(f"A player who only defends wins {defender.wins[2] / defender.games:.1%}.")
    print_soundness(mixed, bots, random, defender)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
