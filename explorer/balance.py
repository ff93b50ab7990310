"""What a balance report says of explorer. Nobody dies in it, so creatures are ranked by plunder."""

from collections.abc import Iterable

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from explorer.rules import events
from explorer.rules.names import creature_name, leader_name
from explorer.rules.setup import ExplorerSetup, Kind
from explorer.rules.state import Land, Play
from waystation.balance.charts import Headline
from waystation.balance.collectors import StatsCollector
from waystation.balance.findings import Findings
from waystation.balance.report_builders import Chart, ReportBuilder
from waystation.core.languages import translated


class ExplorerCollector(StatsCollector[Land]):
    def __init__(self, findings: Findings) -> None:
        super().__init__(findings)
        self._led: list[tuple[int, str]] = []

    def note_move(self, before: Land, play: Play) -> None:
        for event in play.emitted:
            if isinstance(event, events.UsedBase | events.UsedSpecial):
                self._led.append((event.leader, event.who))
            elif isinstance(event, events.Attacked):
                self.notes.count("plunder", event.kind.value, len(event.resources))

    def note_end(self, world: Land, winners: list[int]) -> None:
        assert world.result
        notes, names = self.notes, [world.party(seat).name for seat in winners]
        notes.measure("length", world.round)
        notes.measure("resources_lost", notes.counts["plunder"].total())
        notes.count("endings", world.result.how if winners else "draw")
        for leader, who in self._led:
            notes.win("leader", leader, who in names)


class ExplorerReport(ReportBuilder[ExplorerSetup]):
    def headlines(self) -> Iterable[Headline | None]:
        yield self.headline("length", _("Rounds in a game"))
        yield self.headline("resources_lost", _("Resources lost to creatures in a game"))
        yield self.prize_rate()

    def charts(self) -> Iterable[Chart | None]:
        yield self.spread("length", _("Length of a game"), "", _("Rounds in a game"))
        yield self.wins_by_seat(_("Wins by seat"))
        leaders = {leader.number: leader_name(leader) for leader in self.setup.leaders}
        about = _(
            "Leaders change hands every round. This is how often a leader’s round was played by "
            "whoever went on to win."
        )
        yield self.wins("leader", _("Wins by leader"), about, leaders)
        kinds = {kind: capfirst(translated(creature_name(kind))) for kind in Kind}
        about = _("Nobody dies in this game. This is each creature’s share of the resources lost.")
        yield self.ranking("plunder", _("Resources lost to each creature"), about, kinds)
        endings = {
            "fame": _("A party has enough fame"),
            "rounds": _("Time runs out, and one player is ahead"),
            "draw": _("A draw"),
        }
        yield self.ranking("endings", _("How games end"), "", endings)
