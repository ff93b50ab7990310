"""What a balance report says of Pig, beside wins by seat."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from pig.rules import Earned, PigSetup, Sty
from waystation.balance.collectors import StatsCollector
from waystation.balance.report_builders import Chart, ReportBuilder
from waystation.engine.play import Play


class PigCollector(StatsCollector[Sty]):
    def note_move(self, before: Sty, play: Play[Sty]) -> None:
        for event in play.emitted:
            if isinstance(event, Earned):
                self.notes.count("bonuses", event.bonus)


class PigReport(ReportBuilder[PigSetup]):
    def charts(self) -> Iterable[Chart | None]:
        yield from super().charts()
        yield self.ranking("bonuses", _("The commonest bonuses"), "", {})
