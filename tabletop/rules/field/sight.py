"""Who sees whom, and what is in the way (TAB-8, TAB-28, TAB-31, TAB-33)."""

from math import ceil, dist, inf

from tabletop.rules.abilities import has_an_arc
from tabletop.rules.constants import HALF_ARC, NOTICE_RANGE
from tabletop.rules.geometry import EPSILON, Point, Ray, is_in_arc, ray_at, ray_between
from tabletop.rules.setup import Ground, Terrain
from tabletop.rules.state import Battle, Model
from waystation.engine.refusals import Reason
from waystation.engine.text import _

PRONE_HEIGHT = 0.3
# Across a target's base, from its middle outwards.
SIGHT_LINES = (0, -0.5, 0.5, -1, 1)
CREEPING_STEP = 0.2
# A shooter this close to a piece shoots over it, or out of it.
OWN_COVER = 0.25
HIDES = (Ground.WALL, Ground.HILL, Ground.BLOCK)

OUTSIDE_ARC = Reason(_("That is outside its arc of sight."), "TAB-31")


def top_of(battle: Battle, model: Model, at: Point) -> float:
    return battle.level(at) + (PRONE_HEIGHT if model.prone else battle.profile(model).height)


def _rises_into(piece: Terrain, ray: Ray, length: float, start: float, end: float) -> bool:
    """Whether the piece blocks the line that runs from the height `start` to the height `end`."""
    if not (piece.is_near(ray, length, 0) and (span := piece.span(ray))):
        return False
    enter, leave = max(0, span[0]), min(length, span[1])
    lowest = start + (end - start) * (leave if end < start else enter) / length
    return enter < leave and piece.height > lowest + EPSILON


def _has_a_line(battle: Battle, eye: Point, height: float, target: Model, at: Point) -> bool:
    top, terrain = top_of(battle, target, at), battle.setup.scenario.terrain
    lowest = min(height, top)
    blockers = [p for p in terrain if p.height > lowest and p.kind in HIDES]
    middle, radius = ray_between(eye, at)[0], battle.radius(target)
    for share in SIGHT_LINES:
        point = at[0] - middle.dy * radius * share, at[1] + middle.dx * radius * share
        ray, length = ray_between(eye, point)
        if not any(_rises_into(piece, ray, length, height, top) for piece in blockers):
            return True
    return False


def why_not_see(
    battle: Battle,
    model: Model,
    target: Model,
    rule: str,
    eye: Point | None = None,
    at: Point | None = None,
) -> Reason | None:
    """`eye` and `at` are where the two stand, if not where they are now. Models hide nobody."""
    eye, at, radius = eye or model.at, at or target.at, battle.radius(target)
    if has_an_arc(battle, model) and not is_in_arc(eye, model.facing, HALF_ARC, at, radius):
        return OUTSIDE_ARC
    height = top_of(battle, model, eye)
    if dist(eye, at) > EPSILON and not _has_a_line(battle, eye, height, target, at):
        return Reason(_("Terrain hides that from it."), rule)
    return None


def noticing_distance(battle: Battle, watcher: Model, creeper: Model) -> float:
    """Between the middles of their bases (TAB-33)."""
    if not battle.setup.revised_rulings:
        return inf
    bases = battle.radius(watcher) + battle.radius(creeper)
    return 0 if watcher.foes else NOTICE_RANGE + bases + EPSILON


def is_seen(battle: Battle, model: Model, at: Point) -> bool:
    return any(
        dist(enemy.at, at) <= noticing_distance(battle, enemy, model)
        and not why_not_see(battle, enemy, model, "TAB-33", at=at)
        for enemy in battle.troops(model.side.other)
    )


def stays_unseen(battle: Battle, model: Model, start: Point, end: Point) -> bool:
    ray, length = ray_between(start, end)
    steps = max(1, ceil(length / CREEPING_STEP - EPSILON))
    return not any(is_seen(battle, model, ray.at(length * n / steps)) for n in range(steps, -1, -1))


def in_the_way(battle: Battle, shooter: Model, target: Model) -> list[Model | Terrain]:
    """What a shot must pass, nearest first. Models fighting the target always count."""
    ray, length = ray_between(shooter.at, target.at)
    eye, feet = top_of(battle, shooter, shooter.at), battle.level(target.at)
    found: list[tuple[float, Model | Terrain]] = []
    for piece in battle.setup.scenario.terrain:
        is_between = _rises_into(piece, ray, length, eye, feet) and piece.kind is not Ground.GAP
        if is_between and piece.distance(shooter.at) > battle.radius(shooter) + OWN_COVER:
            found.append(((piece.span(ray) or (0, 0))[0], piece))
    for other in battle.models:
        if other is shooter or other is target:
            continue
        span = ray.through_disc(*other.at, battle.radius(other))
        if span and 0 < span[0] < length:
            line = eye + (feet - eye) * min(length, span[1]) / length
            if top_of(battle, other, other.at) > line:
                found.append((span[0], other))
                continue
        if other.id in target.foes:
            found.append((length, other))
    return [thing for _distance, thing in sorted(found, key=lambda entry: entry[0])]


def watched_by(battle: Battle, watcher: Model, creeper: Model, furthest: float) -> list[Point]:
    """The outline of the ground on which the watcher would see the creeper, for drawing."""
    eye, top = top_of(battle, watcher, watcher.at), battle.profile(creeper).height
    terrain = battle.setup.scenario.terrain
    furthest = min(furthest, noticing_distance(battle, watcher, creeper))
    blockers = [p for p in terrain if p.kind in HIDES and p.height >= max(eye, top)]
    half = HALF_ARC if has_an_arc(battle, watcher) else 180
    outline = [watcher.at] if half < 180 else []
    for angle in range(-half, half + 1, 3):
        ray = ray_at(watcher.at, watcher.facing + angle)
        spans = (span for piece in blockers if (span := piece.span(ray)) and span[0] > 0)
        outline.append(ray.at(min((furthest, *(span[0] for span in spans)))))
    return outline
