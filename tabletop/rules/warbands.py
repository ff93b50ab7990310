"""What makes a warband legal (TAB-2)."""

from collections.abc import Sequence

from tabletop.rules.setup import Profile, Warband
from waystation.engine.refusals import Reason
from waystation.engine.text import _

MOST_MODELS = 40


def points_of(warband: Warband, profiles: Sequence[Profile]) -> int:
    return sum(profile.points * warband.models.get(profile.key, 0) for profile in profiles)


def faults_of(warband: Warband, profiles: Sequence[Profile], points_limit: int) -> list[Reason]:
    sides = {profile.key: profile.side for profile in profiles}
    if warband.models.keys() - sides.keys():
        return [Reason(_("That warband has a profile that is newer than this table."), "TAB-2")]
    faults, points = [], points_of(warband, profiles)
    if not 1 <= sum(warband.models.values()) <= MOST_MODELS:
        faults.append(_("A warband has 1 to {n} models.", n=MOST_MODELS))
    if any(sides[key] is not warband.side for key, count in warband.models.items() if count):
        faults.append(_("A warband is all Good or all Evil."))
    if points > points_limit:
        faults.append(
            _("It costs {points} points, and the limit is {n}.", points=points, n=points_limit)
        )
    return [Reason(fault, "TAB-2") for fault in faults]
