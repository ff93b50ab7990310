"""Whether the dungeon is sound and fair.

Usage: python -m benchmarks.starter_set [GAMES] [PART]...
The parts are classes, armour, ways_out, strength, theft and soundness. With none, all are played.
"""

import statistics
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from math import sqrt
from random import Random

from benchmarks.support.trials import SEED, play, print_failures, print_soundness
from dungeon.bot.trials import (
    AgainstGentleTrial,
    CrowdTrial,
    DungeonTrial,
    PairTrial,
    StrongTrial,
    WalkingAwayTrial,
)
from dungeon.rules import events
from dungeon.rules.entering import new_sheet
from dungeon.rules.setup import DungeonSetup, Race
from dungeon.rules.sheets import Armour, Calling, Dossier, foci_of
from dungeon.rules.state import Delve, Play
from dungeon.starter import starter_setup
from waystation.engine.simulation import Report, Watcher, simulate

SETUP = starter_setup()


class ClassTrial(StrongTrial):
    """Strong bots of one class, each with a weapon and this armour."""

    def __init__(self, calling: Calling, armour: Armour, size: int, focus: bool = False) -> None:
        self.calling, self.armour, self.size, self.focus = calling, armour, size, focus

    def players(self, random: Random) -> int:
        return self.size

    def dossier(self, setup: DungeonSetup, seat: int, random: Random) -> Dossier:
        sheet = new_sheet(setup.settings, Race.HUMAN, self.calling)
        sheet.weapon, sheet.armour = True, self.armour
        sheet.focus = foci_of(self.calling)[self.focus]
        return Dossier(sheet)


def coins(report: Report, fact: str = "coins", delves: int = 1) -> tuple[float, float]:
    """The mean for a delve, and half its 95% interval."""
    each = [int(value) / delves for value in Counter(report.tallies[fact]).elements()]
    return statistics.mean(each), 1.96 * statistics.stdev(each) / sqrt(len(each))


def print_earnings(title: str, reports: Mapping[str, Report], size: int) -> None:
    print(f"{title}:")
    means = []
    for name, report in reports.items():
        mean, error = coins(report, delves=size)
        alive = sum(report.wins.values()) / sum(report.played.values())
        print(f"  {name}: {mean:.1f} ± {error:.1f} coins a delve, and {alive:.0%} come out alive")
        means.append(mean)
    print(f"  The best earns {max(means) / min(means):.2f} × the worst.")
    if any(report.problems for report in reports.values()):
        print_failures(*reports.values())


def played(trials: Mapping[str, StrongTrial], games: int) -> dict[str, Report]:
    reports = play(SETUP, *((trial, games) for trial in trials.values()))
    return dict(zip(trials, reports, strict=True))


def classes(games: int) -> None:
    for size, title in ((1, "Alone"), (2, "In pairs of one class")):
        trials = {calling.value: ClassTrial(calling, Armour.LIGHT, size) for calling in Calling}
        if size == 1:
            trials["mage with a staff"] = ClassTrial(Calling.MAGE, Armour.LIGHT, 1, focus=True)
        print_earnings(f"{title}, with a weapon and light armour", played(trials, games), size)


class ArmourTrial(ClassTrial):
    def dossier(self, setup: DungeonSetup, seat: int, random: Random) -> Dossier:
        self.calling = random.choice(list(Calling))
        return super().dossier(setup, seat, random)


def armour(games: int) -> None:
    worn = (Armour.NONE, Armour.HEAVY)
    trials = {one.value: ArmourTrial(Calling.WARRIOR, one, 1) for one in worn}
    print_earnings("Alone, of any class, by armour", played(trials, games), 1)


def ways_out(games: int) -> None:
    trials = {"by an entrance": StrongTrial(), "walking away": WalkingAwayTrial()}
    print_earnings("Pairs, with no prize, by their way out", played(trials, games), 2)


def strength(games: int) -> None:
    (report,) = play(SETUP, (AgainstGentleTrial(), games))
    strong, gentle = (coins(report, f"coins of seat {seat}")[0] for seat in (1, 2))
    print(
        f"The strong bot earns more than the gentle one in {report.wins[1] / games:.0%} of games, "
        f"and less in {report.wins[2] / games:.0%}: {strong:.1f} coins against {gentle:.1f}."
    )
    print_failures(report)


class Thefts(Watcher[Delve]):
    def __init__(self) -> None:
        self.tries = self.gains = 0

    def see(self, before: Delve, play: Play) -> None:
        self.tries += any(isinstance(event, events.TheftRoll) for event in play.emitted)
        self.gains += any(isinstance(event, events.Stole) for event in play.emitted)


def theft(games: int) -> None:
    thefts, crowds = Thefts(), max(1, games // 20)
    simulate(CrowdTrial(), SETUP, crowds, SEED, lambda: thefts)
    print(
        f"In {crowds} crowds of gentle bots, {thefts.gains} of {thefts.tries} thefts gain a card."
    )


def soundness(games: int) -> None:
    pairs, mixed = play(SETUP, (PairTrial(), 2 * games), (DungeonTrial(), games))
    alive = sum(pairs.wins.values()) / sum(pairs.played.values())
    # Companions tend to share a fate, so the error counts parties and not players.
    error = 1.96 * sqrt(alive * (1 - alive) / pairs.games)
    print(f"Pairs: {alive:.1%} ± {error:.1%} came out alive in {pairs.games} games.")
    print_soundness(mixed, pairs)


PARTS = {part.__name__: part for part in (classes, armour, ways_out, strength, theft, soundness)}


def main(games: int, parts: Iterable[str]) -> None:
    for part in parts:
        PARTS[part](games)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400, sys.argv[2:] or PARTS)
