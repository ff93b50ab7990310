"""Whether explorer is sound, and meets its targets.

Usage: python -m benchmarks.explorer_balance [GAMES] [PART ...]

The parts are against_greedy, against_gentle, against_thrifty, strong, strong_six, four, six and
sound. Without any, it plays them all.
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence
from random import Random

from benchmarks.support.trials import SEED, play, print_failures, print_soundness
from explorer.bot.strong import choosing as strong
from explorer.bot.trials import ALL_STRONG, TRIALS, ExplorerTrial, FairTrial
from explorer.rules import events
from explorer.rules.state import Land, Play
from explorer.starter import starter_setup
from explorer.views.bots_view import BotsView
from waystation.engine.offers import Command, Offer
from waystation.engine.pacing import Stopwatch
from waystation.engine.simulation import Watcher, simulate


def thrifty(view: BotsView, offers: Sequence[Offer], random: Random) -> Command | None:
    """The strong bot, never paying for a power. If it loses, the powers are worth their price."""
    return strong.choose(view, [offer for offer in offers if offer.verb != "special"], random)


DUELS = {
    "against_greedy": TRIALS["against_greedy"],
    "against_gentle": TRIALS["against_gentle"],
    "against_thrifty": FairTrial(players=2, bots={1: strong.choose, 2: thrifty}),
}
TABLES = {
    "strong": TRIALS["strong"],
    "strong_six": FairTrial(players=6, bots=ALL_STRONG),
    "four": TRIALS["four"],
    "six": TRIALS["six"],
}


class Figures(Watcher[Land]):
    """Of all the games that it watches."""

    def __init__(self) -> None:
        self.turns, self.specials, self.won, self.offered, self.kept = (
            Counter[int]() for _each in range(5)
        )
        self.minutes: list[float] = []
        self.taps = self.empty_taps = self.draws = 0
        self.slowest_move = 0.0
        self._led: list[tuple[int, int]] = []
        self._clock = time.process_time()

    def see(self, before: Land, play: Play) -> None:
        self._clock, last = time.process_time(), self._clock
        self.slowest_move = max(self.slowest_move, self._clock - last)
        for event in play.emitted:
            if isinstance(event, events.Called):
                self._led.append((event.leader, event.seat))
            elif isinstance(event, events.UsedSpecial):
                self.specials[event.leader] += 1
            elif isinstance(event, events.Kept):
                self.offered.update(before.hand)
                self.kept[event.leader] += 1

    def time(self, stopwatch: Stopwatch) -> None:
        self.minutes.append(max(stopwatch.stay.values()) / 60)
        self.taps += stopwatch.taps
        self.empty_taps += stopwatch.empty_taps

    def finish(self, world: Land, seats: list[int], winners: list[int]) -> None:
        self.draws += not winners
        self.turns.update(leader for leader, _seat in self._led)
        self.won.update(leader for leader, seat in self._led if seat in winners)
        self._led = []


def measure(name: str, games: int) -> None:
    setup, seen, began = starter_setup(), Figures(), time.process_time()
    report = simulate((DUELS | TABLES)[name], setup, games, SEED, lambda: seen)
    seconds = (time.process_time() - began) / games
    print(f"{name}, {games} games: {seconds:.2f} s each, slowest move {seen.slowest_move:.2f} s.")
    print_failures(report)
    if name in DUELS:
        print(f"  The strong bot wins {report.wins[1] / games:.1%}.")
    else:
        p90 = statistics.quantiles(seen.minutes, n=10)[-1]
        print(
            f"  Minutes: median {statistics.median(seen.minutes):.1f}, p90 {p90:.1f}.",
            f"Rounds: median {report.median('rounds'):g}.",
            f"Empty taps {seen.empty_taps / seen.taps:.0%}.",
            f"\n  Ended on fame {report.tallies['ending'].get('fame', 0) / games:.1%},",
            f"drawn {seen.draws / games:.1%}.",
            f"Special powers in {seen.specials.total() / seen.turns.total():.1%} of turns.",
            "\n  leader     turns  kept  special  by the winner",
        )
        for leader in setup.leaders:
            n, turns = leader.number, max(1, seen.turns[leader.number])
            kept = seen.kept[n] / max(1, seen.offered[n])
            print(
                f"  {leader.name:10} {seen.turns[n]:5} {kept:5.0%}",
                f"{seen.specials[n] / turns:8.1%} {seen.won[n] / turns:14.0%}",
            )


def check_soundness(games: int) -> None:
    trials = [TRIALS["mixed"], TRIALS["against_random"], ExplorerTrial({1: 1}, 2)]
    runs = zip(trials, [games, games // 2, games // 2], strict=True)
    mixed, first, second = play(starter_setup(), *runs)
    for place, report, seat in (("first", first, 1), ("second", second, 2)):
        print(f"Sitting {place}, the bot beats chance in {report.wins[seat] / report.games:.1%}.")
    print_soundness(mixed, first, second)


def main(games: int, parts: list[str]) -> None:
    for part in parts or [*DUELS, *TABLES, "sound"]:
        if part == "sound":
            check_soundness(games)
        else:
            measure(part, games)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200, sys.argv[2:])
