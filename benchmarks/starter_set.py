"""Whether dungeon is sound and fair. Usage: python -m benchmarks.starter_set [GAMES]"""

import sys
from math import sqrt

from benchmarks.support.trials import play, print_soundness
from dungeon.bot.trials import DungeonTrial, PairTrial
from dungeon.starter import starter_setup


def main(games: int) -> None:
    pairs, mixed = play(starter_setup(), (PairTrial(), 2 * games), (DungeonTrial(), games))
    alive = sum(pairs.wins.values()) / sum(pairs.played.values())
    # Companions tend to share a fate, so the error counts parties and not players.
    error = 1.96 * sqrt(alive * (1 - alive) / pairs.games)
    print(f"Pairs: {alive:.1%} ± {error:.1%} came out alive in {pairs.games} games.")
    print_soundness(mixed, pairs)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
