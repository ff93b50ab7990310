"""Whether Skirmish is sound and fair, and whether any trick beats it.

Usage: python -m benchmarks.tabletop_balance [PART]... [--games N]
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, sqrt
from random import Random

from msgspec.structs import replace

from benchmarks.support.trials import SEED, play, print_failures
from tabletop.bot import scripted
from tabletop.bot.strong.choosing import choose as strong
from tabletop.bot.trials import TRIALS, TabletopTrial
from tabletop.rules import events
from tabletop.rules.setup import Side, TabletopSetup, Warband
from tabletop.rules.state import Battle, Play
from tabletop.starter import starter_scenarios, starter_setup
from waystation.engine.game import Bot
from waystation.engine.offers import Command, Offer, enabled
from waystation.engine.pacing import Stopwatch
from waystation.engine.simulation import Report, Watcher, simulate

SETUPS = [starter_setup(nth) for nth in range(len(starter_scenarios()))]
LEAST_WINS = {"against_charger": 0.7, "against_runner": 0.7, "against_gentle": 0.6}
FAIR = (0.4, 0.6)
MOST_MINUTES, MOST_EMPTY_TAPS = 18, 0.3
NIGHT_WINGS = Warband("wings", "Six Night Wings", Side.EVIL, {"night-wing": 6})


class Counts(Watcher[Battle]):
    """What a report does not hold. One of these follows all the games of a run."""

    def __init__(self) -> None:
        self.minutes: list[float] = []
        self.taps = self.empty_taps = self.stabs = 0

    def see(self, before: Battle, play: Play) -> None:
        self.stabs += sum(isinstance(event, events.CreptUp) for event in play.emitted)

    def time(self, stopwatch: Stopwatch) -> None:
        self.minutes.append(max(stopwatch.stay.values()) / 60)
        self.taps += stopwatch.taps
        self.empty_taps += stopwatch.empty_taps


def _share(count: int, games: int) -> str:
    """With Wilson's 95% interval."""
    if not games:
        return "no games"
    middle = (count + 1.96**2 / 2) / (games + 1.96**2)
    half = 1.96 * sqrt(count * (games - count) / games + 1.96**2 / 4) / (games + 1.96**2)
    return f"{count} of {games}, {count / games:.0%} ({middle - half:.0%} to {middle + half:.0%})"


def _verdict(is_met: bool) -> str:
    return "" if is_met else "  MISSES THE TARGET"


def _watched(name: str, setup: TabletopSetup, games: int) -> Report:
    counts = Counts()
    report = simulate(TRIALS[name], setup, games, SEED, lambda: counts)
    median, empty = statistics.median(counts.minutes), counts.empty_taps / counts.taps
    slowest = sorted(counts.minutes)[int(0.9 * len(counts.minutes))]
    print(f"{setup.scenario.name}, `{name}`: a median of {report.median('rounds')} rounds.")
    print(f"  Minutes: median {median:.1f}, p90 {slowest:.1f}{_verdict(median < MOST_MINUTES)}")
    print(f"  Taps that decide nothing: {empty:.0%}{_verdict(empty < MOST_EMPTY_TAPS)}")
    print(f"  Assassinations tried: {counts.stabs}. Endings: {report.tallies['ending']}")
    print_failures(report)
    return report


def fairness(games: int) -> None:
    """Each warband is in about half of a scenario's games."""
    for setup in SETUPS:
        report = _watched("strong", setup, games)
        winners = Counter(report.tallies["winner"])
        shares = {side.value: (winners[side], report.finished) for side in Side}
        for warband in setup.warbands:
            outcomes = Counter(report.tallies.get(f"warband {warband.name}", {}))
            shares[warband.name] = outcomes["won"], outcomes.total()
        for name, (won, played) in shares.items():
            is_fair = FAIR[0] * played <= won <= FAIR[1] * played
            print(f"  {name}: {_share(won, played)}{_verdict(is_fair)}", flush=True)


def pace(games: int) -> None:
    for setup in SETUPS:
        _watched("bots", setup, ceil(games / len(SETUPS)))


def _print_wins(title: str, trial: TabletopTrial, games: int, least: float = 0) -> None:
    """The games are spread over the scenarios."""
    reports = [simulate(trial, setup, ceil(games / len(SETUPS)), SEED) for setup in SETUPS]
    won, played = sum(one.wins[1] for one in reports), sum(one.games for one in reports)
    print(f"{title}: {_share(won, played)}{_verdict(won >= least * played)}")
    for setup, report in zip(SETUPS, reports, strict=True):
        print(f"  {setup.scenario.name}: {_share(report.wins[1], report.games)}", flush=True)
    print_failures(*reports)


def strength(games: int) -> None:
    for name, least in LEAST_WINS.items():
        _print_wins(f"The strong bot in `{name}`", TRIALS[name], games, least)


def tricks(games: int) -> None:
    """What the scripts do to the gentle bot, with and without the revised rulings."""
    _print_wins(
        "The charger against the gentle bot", TabletopTrial(bots={1: scripted.charger}), games
    )
    for revised in (False, True):
        chasm = replace(SETUPS[-1], revised_rulings=revised)
        report = simulate(TabletopTrial(bots={1: scripted.runner}), chasm, ceil(games / 3), SEED)
        rulings = "revised" if revised else "first"
        print(f"The runner in The Chasm, {rulings} rulings: {_share(report.wins[1], report.games)}")


def _with_night_wings(
    bot: Bot, view: tuple[Battle, int], offers: Sequence[Offer], random: Random
) -> Command | None:
    if enabled(offers, "muster"):
        return Command("muster", {"warband": NIGHT_WINGS.key})
    return bot(view, offers, random)


def flyers(games: int) -> None:
    """Six Night Wings against a strong bot, flying straight on and then played well."""
    for title, bot in (("run", scripted.runner), ("are played by a strong bot", strong)):
        for setup in SETUPS:
            rivals = [one for one in setup.warbands if one.side is Side.GOOD]
            trial = TabletopTrial(bots={1: partial(_with_night_wings, bot), 2: strong})
            report = simulate(
                trial, replace(setup, warbands=[NIGHT_WINGS, *rivals]), ceil(games / 6), SEED
            )
            wins = _share(report.wins[1], report.games)
            print(f"Six Night Wings that {title}, {setup.scenario.name}: {wins}", flush=True)


def soundness(games: int) -> None:
    runs = (TRIALS["mixed"], ceil(games / 2)), (TRIALS["against_random"], ceil(games / 10))
    for setup in SETUPS:
        mixed, random = play(setup, *runs)
        print(f"{setup.scenario.name}: {mixed.finished} of {mixed.games} `mixed` games finished.")
        print(f"  Rules never used: {[n for n in mixed.unreached if 'rule:' in n] or 'none'}.")
        print(f"  The gentle bot beats chance in {_share(random.wins[1], random.games)}.")
        print_failures(mixed, random)


PARTS: dict[str, Callable[[int], None]] = {
    part.__name__: part for part in (fairness, strength, pace, tricks, flyers, soundness)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--games", type=int, default=200)
    chosen = parser.parse_args()
    if unknown := set(chosen.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    for name in chosen.parts or PARTS:
        PARTS[name](chosen.games)
