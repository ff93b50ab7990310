"""Whether duel is sound and fair. Usage: python -m benchmarks.duel_balance [GAMES [PART ...]]

GAMES is how many each figure rests on. The parts are `decks`, `strength` and `soundness`.
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations
from math import ceil
from random import Random

from benchmarks.support.trials import play, print_failures, print_soundness
from duel.bot.strong import choosing as strong
from duel.bot.trials import TRIALS, DuelTrial
from duel.rules import events
from duel.rules.cards import Kind
from duel.rules.creatures.strength import Bonus, bonus_of
from duel.rules.state import Board, Play
from duel.starter import starter_setup
from duel.views.view import BoardView
from waystation.engine.offers import Command, Offer, enabled
from waystation.engine.pacing import Stopwatch
from waystation.engine.simulation import Report, Watcher, simulate

SETUP = starter_setup()


def with_deck(key: str, view: BoardView, offers: Sequence[Offer], random: Random) -> Command | None:
    if choices := enabled(offers, "choose_deck"):
        return choices[0].command(deck=key)
    return strong.choose(view, offers, random)


@dataclass
class Duel(Watcher[Board]):
    """What one duel showed. A card is counted once for each player."""

    drawn: set[tuple[int, str]] = field(default_factory=set)
    played: set[tuple[int, str]] = field(default_factory=set)
    # By deck. A draw is no win.
    won: dict[str, bool] = field(default_factory=dict)
    unspent: list[int] = field(default_factory=list)
    has_two_colours: bool = False
    # Whether a creature had a bonus for being at home, among friends of another colour.
    needed_home: bool = False
    first_won: bool = False
    ending: str = ""
    turns: int = 0
    seconds: int = 0
    taps: int = 0
    empty_taps: int = 0

    def see(self, before: Board, play: Play) -> None:
        board = play.world
        for side in board.sides:
            troops = board.troops(side)
            self.drawn |= {(side.end, board.setup.cards[number].key) for number in side.hand}
            self.played |= {(side.end, board.card(creature).key) for creature in troops}
            if len({board.card(one).colour for one in troops if not one.face_down}) > 1:
                self.has_two_colours = True
                self.needed_home |= any(bonus_of(board, one) is Bonus.HOME for one in troops)
        for event in play.emitted:
            if isinstance(event, events.Cast) and before.active is not None:
                self.played.add((before.active, event.card))

    def time(self, stopwatch: Stopwatch) -> None:
        self.seconds = max(stopwatch.stay.values())
        self.taps, self.empty_taps = stopwatch.taps, stopwatch.empty_taps

    def finish(self, world: Board, seats: list[int], winners: list[int]) -> None:
        assert world.result
        self.ending, self.turns = world.result.how, max(side.turns for side in world.sides)
        self.won = {side.deck_key: side.seat in winners for side in world.sides}
        self.first_won = any(s.end == world.starter and s.seat in winners for s in world.sides)
        self.unspent = [side.experience for side in world.sides]


def play_pairing(games: int, seed: int, decks: tuple[str, ...]) -> tuple[Report, list[Duel], float]:
    duels: list[Duel] = []

    def new_duel() -> Duel:
        duels.append(Duel())
        return duels[-1]

    bots = {seat: partial(with_deck, key) for seat, key in enumerate(decks, 1)}
    began = time.process_time()
    report = simulate(DuelTrial(bots=bots), SETUP, games, seed, new_duel)
    return report, [duel for duel in duels if duel.ending], time.process_time() - began


def print_cards(duels: list[Duel]) -> None:
    drawn = Counter(key for duel in duels for _end, key in duel.drawn)
    played = Counter(key for duel in duels for _end, key in duel.played)
    cards = [card for card in SETUP.cards if card.kind is not Kind.CREDIT]
    shares = {card.key: played[card.key] / max(1, drawn[card.key]) for card in cards}
    print("  Cards played, of the duels in which they were drawn (at least 30% each):")
    for card in sorted(cards, key=lambda card: shares[card.key])[:8]:
        print(f"    {card.name}: {shares[card.key]:.0%} of {drawn[card.key]}")
    costly = [card.key for card in cards if card.kind is Kind.CREATURE and card.cost >= 6]
    share = sum(played[key] for key in costly) / sum(drawn[key] for key in costly)
    print(f"    creatures that cost 6 or more: {share:.0%}")


def print_pace(duels: list[Duel]) -> None:
    minutes = statistics.quantiles([duel.seconds / 60 for duel in duels], n=10)
    empty = sum(duel.empty_taps for duel in duels) / sum(duel.taps for duel in duels)
    print(f"  Minutes: median {minutes[4]:.0f}, 90th percentile {minutes[8]:.0f} (under 30).")
    print(f"  Taps that decide nothing: {empty:.0%} (under 30%).")
    in_time = statistics.mean(duel.ending != "turns" for duel in duels)
    turns = statistics.median(duel.turns for duel in duels)
    print(f"  {in_time:.1%} end before the limit (at least 90%), in a median of {turns} turns.")


def measure_decks(games: int) -> None:
    """Strong bots play each ready-made deck against each other one, from both seats."""
    keys = [deck.key for deck in SETUP.decks]
    pairings, each = list(permutations(keys, 2)), ceil(games / (2 * (len(keys) - 1)))
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(partial(play_pairing, each), range(len(pairings)), pairings))
    duels = [duel for _report, some, _seconds in runs for duel in some]
    seconds = sum(seconds for _report, _duels, seconds in runs) / len(duels)
    print(f"{len(duels)} duels of strong bots, at {seconds:.1f} s of processor time each.")
    for deck in SETUP.decks:
        fates = [duel.won[deck.key] for duel in duels if deck.key in duel.won]
        print(f"  {deck.name} wins {statistics.mean(fates):.1%} of {len(fates)} (40 to 60%).")
    print(f"  The first player wins {statistics.mean(duel.first_won for duel in duels):.1%}.")
    print_cards(duels)
    unspent = statistics.median(left for duel in duels for left in duel.unspent)
    print(f"  A player ends with a median of {unspent:.0f} experience.")
    mixed = [duel.needed_home for duel in duels if duel.has_two_colours]
    print(f"  Two colours meet in {len(mixed)} duels, and the home bonus counts in {sum(mixed)}.")
    print_pace(duels)
    print_failures(*(report for report, _duels, _seconds in runs))


def measure_strength(games: int) -> None:
    targets = {"against_greedy": 70, "against_gentle": 60}
    reports = play(SETUP, *((TRIALS[name], games) for name in targets))
    for (name, target), report in zip(targets.items(), reports, strict=True):
        share = report.wins[1] / report.games
        print(f"{name}: the strong bot wins {share:.1%} of {report.games} (at least {target}%).")
    print_failures(*reports)


def measure_soundness(games: int) -> None:
    counts = {"mixed": games // 2, "against_random": games // 4, "against_defender": games // 4}
    mixed, random, defender = play(SETUP, *((TRIALS[name], n) for name, n in counts.items()))
    print(f"The gentle bot beats chance in {random.wins[1]} of {random.games}.")
    print(f"A player who only defends beats it in {defender.wins[2]} of {defender.games}.")
    print_soundness(mixed, random, defender)


PARTS = {"decks": measure_decks, "strength": measure_strength, "soundness": measure_soundness}

if __name__ == "__main__":
    for part in sys.argv[2:] or PARTS:
        PARTS[part](int(sys.argv[1]) if sys.argv[1:] else 200)
