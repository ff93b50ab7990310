"""What makes a warband legal (TAB-2)."""

from collections import Counter
from collections.abc import Sequence

from tabletop.rules.constants import MOST_MODELS
from tabletop.rules.setup import Profile, Side, Warband
from waystation.engine.refusals import Reason
from waystation.engine.text import _, ngettext

# The size of a generated warband, which keeps a round short.
USUAL_MODELS = 12


def points_of(warband: Warband, profiles: Sequence[Profile]) -> int:
    return sum(profile.points * warband.models.get(profile.key, 0) for profile in profiles)


def faults_of(warband: Warband, profiles: Sequence[Profile], points_limit: int) -> list[Reason]:
    sides = {profile.key: profile.side for profile in profiles}
    if warband.models.keys() - sides.keys():
        return [Reason(_("That warband has a profile that this table does not have."), "TAB-2")]
    faults, points = [], points_of(warband, profiles)
    if not 1 <= sum(warband.models.values()) <= MOST_MODELS:
        faults.append(_("A warband has 1 to {n} models.", n=MOST_MODELS))
    if any(sides[key] is not warband.side for key, count in warband.models.items() if count):
        faults.append(_("A warband is all Good or all Evil."))
    if points > points_limit:
        too_much = ngettext(
            "It costs {count} point, and the limit is {n}.",
            "It costs {count} points, and the limit is {n}.",
            points,
            n=points_limit,
        )
        faults.append(too_much)
    return [Reason(fault, "TAB-2") for fault in faults]


def _generate(profiles: list[Profile], points_limit: int) -> Counter[str]:
    """The leader is the costliest within half the limit. Then the profiles are added in turn."""
    cheapest_first = sorted(profiles, key=lambda profile: profile.points)
    leaders = [one for one in cheapest_first if 2 * one.points <= points_limit][-1:]
    models = Counter(leader.key for leader in leaders)
    left = points_limit - sum(leader.points for leader in leaders)
    while models.total() < USUAL_MODELS:
        share = 2 * left / (USUAL_MODELS - models.total())
        affordable = [one for one in cheapest_first if one.points <= left]
        if not affordable:
            break
        fair = [one for one in affordable if one.points <= share] or affordable[:1]
        recruit = min(reversed(fair), key=lambda profile: models[profile.key])
        models[recruit.key] += 1
        left -= recruit.points
    return models


def generated_warbands(profiles: Sequence[Profile], points_limit: int) -> list[Warband]:
    """One for each side, named after its leader, in case no ready-made one is legal."""
    names, warbands = {profile.key: profile.name for profile in profiles}, []
    for side in Side:
        if models := _generate([one for one in profiles if one.side is side], points_limit):
            name = names[next(iter(models))]
            warbands.append(Warband(f"made-up-{side}", name, side, dict(models)))
    return warbands
