"""Whether the dungeon's starter set is sound and fair. Usage: python -m benchmarks.starter_set"""

from math import sqrt

from dungeon.bot.trials import Delves, Pairs
from dungeon.starter import starter_setup
from waystation.engine.simulation import simulate

SEED = 1


def main() -> None:
    pairs = simulate(Pairs(), starter_setup(), 2000, SEED)
    alive = sum(pairs.wins.values()) / sum(pairs.played.values())
    # Companions tend to share a fate, so the error counts parties and not players.
    error = 1.96 * sqrt(alive * (1 - alive) / pairs.games)
    print(f"Pairs: {alive:.1%} ± {error:.1%} came out alive in {pairs.games} games.")
    print(f"  Problems: {pairs.problems or 'none'}")
    mixed = simulate(Delves(), starter_setup(), 1000, SEED)
    print(f"Mixed: {mixed.finished} of {mixed.games} games finished, in {mixed.moves} moves.")
    print(f"  Problems: {mixed.problems or 'none'}. Never reached: {mixed.unreached or 'nothing'}.")


if __name__ == "__main__":
    main()
