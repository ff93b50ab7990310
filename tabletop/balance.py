"""The figures and charts of a balance report."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from tabletop.rules import events
from tabletop.rules.combat.assassination import AssassinRoll
from tabletop.rules.combat.wounds import Hurt, Wound
from tabletop.rules.names import SIDES
from tabletop.rules.setup import TabletopSetup
from tabletop.rules.state import Battle, Play
from waystation.balance.charts import Headline
from waystation.balance.collectors import StatsCollector
from waystation.balance.findings import Findings
from waystation.balance.report_builders import Chart, Names, ReportBuilder
from waystation.engine.text import content

# No key of a profile has a colon.
FALLS, FLIGHT = ":falls", ":flight"


class TabletopCollector(StatsCollector[Battle]):
    def __init__(self, findings: Findings) -> None:
        super().__init__(findings)
        # Each by a model's id: its profile's key, who last struck at it, and who last hurt it.
        self._keys: dict[int, str] = {}
        self._struck_by: dict[int, str] = {}
        self._hurt_by: dict[int, str] = {}
        # A spell and a fall both deal a hit that no model rolls for.
        self._unrolled = FALLS

    def note_move(self, before: Battle, play: Play) -> None:
        self._keys |= {model.id: before.profile(model).key for model in before.models}
        for event in play.emitted:
            if isinstance(event, events.SpellCast):
                self._unrolled = self._keys[event.id]
            elif isinstance(event, events.Fell | events.Crashed | events.Landed):
                self._unrolled = FALLS
        for step in play.steps_seen:
            if isinstance(step, Wound):
                self._struck_by[step.target] = self._keys.get(step.model, self._unrolled)
            elif isinstance(step, AssassinRoll):
                self._struck_by[step.victim] = self._keys[step.model]
            elif isinstance(step, Hurt):
                self._hurt_by[step.model] = self._struck_by[step.model]
        for event in play.emitted:
            if isinstance(event, events.Slain):
                self.notes.count("kills", self._hurt_by[event.id])
            elif isinstance(event, events.Fled):
                self.notes.count("kills", FLIGHT)

    def note_end(self, world: Battle, winners: list[int]) -> None:
        assert world.result
        self.notes.measure("length", world.round)
        self.notes.count("endings", world.result.how if winners else "draw")
        for army in world.armies:
            self.notes.share("death_rate", len(army.lost), army.size)
            self.notes.win("side", army.side, army.seat in winners)
            self.notes.win("warband", army.warband, army.seat in winners)


class TabletopReport(ReportBuilder[TabletopSetup]):
    def headlines(self) -> Iterable[Headline | None]:
        yield self.headline("length", _("Rounds in a game"))
        yield self.headline("death_rate", _("Models that are slain or flee"))
        yield self.prize_rate()

    def charts(self) -> Iterable[Chart | None]:
        yield self.spread("length", _("Length of a game"), "", _("Rounds in a game"))
        warbands = {warband.name: content(warband.name) for warband in self.setup.warbands}
        yield self.wins("warband", _("Wins by warband"), "", warbands)
        yield self.wins("side", _("Wins by side"), "", SIDES)
        yield self.wins_by_seat(_("Wins by seat"))
        killers: Names = {
            FALLS: _("Falls and throws"),
            FLIGHT: _("Failed courage"),
            **{profile.key: content(profile.name) for profile in self.setup.profiles},
        }
        about = _("Each profile’s share of all the models that were removed.")
        yield self.ranking("kills", _("The deadliest profiles"), about, killers)
        endings = {
            "goal": _("A side meets the goal"),
            "quarter": _("A side is down to a quarter"),
            "rounds": _("Time runs out, and one player is ahead"),
            "draw": _("A draw"),
        }
        yield self.ranking("endings", _("How games end"), "", endings)

    def cautions(self) -> Iterable[str]:
        if self.setup.refereed:
            yield _(
                "Bots have no miniatures, so with a referee they name fights at random. Choose a "
                "battle on the screen for useful figures."
            )
        yield from super().cautions()
