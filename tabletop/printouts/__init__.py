"""The printed rules, scenario maps, counters and warband sheets."""

from collections.abc import Sequence

from tabletop import models
from tabletop.content import read_profiles, read_scenario, read_warbands, ready_made
from tabletop.printouts import maps, rules, stand_ins
from tabletop.printouts.look import LOOK
from tabletop.printouts.roster import Roster
from tabletop.printouts.warbands import warband_sheet
from tabletop.rules.setup import Profile, Scenario, Settings, Warband
from waystation.prints.print_sets import PrintSet
from waystation.prints.summaries import summary
from waystation.sets.models import ContentSet


def make_print_set(
    profiles: Sequence[Profile],
    warbands: Sequence[tuple[Warband, str]],
    scenarios: Sequence[Scenario],
) -> PrintSet:
    """Each warband comes with its owner's name, or with none if it is ready-made."""
    by_key = {profile.key: profile for profile in profiles}
    printouts = [
        summary(LOOK, rules.TOPICS),
        maps.maps(scenarios),
        stand_ins.COUNTERS,
        *(warband_sheet(Roster.of(warband, owner, by_key)) for warband, owner in warbands),
    ]
    return PrintSet(printouts, (profiles, warbands, scenarios))


def read_print_set(content_set: ContentSet) -> PrintSet:
    rows = models.Warband.objects.filter(set=content_set).exclude(character=None)
    owners = {str(number): name for number, name in rows.values_list("pk", "character__name")}
    warbands = [
        (warband, owners.get(warband.key, ""))
        for warband in ready_made(content_set, Settings().points_limit) + read_warbands(rows)
    ]
    scenarios = models.Scenario.objects.prefetch_related("terrain")
    return make_print_set(
        read_profiles(content_set),
        sorted(warbands, key=lambda pair: pair[1]),
        [read_scenario(row) for row in scenarios],
    )
