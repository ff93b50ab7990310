"""Where one model can move and stop (TAB-2, TAB-4, TAB-5, TAB-14)."""

from collections.abc import Iterable
from functools import lru_cache
from math import dist, hypot, inf

from tabletop.rules.abilities import is_flying
from tabletop.rules.constants import CONTROL_ZONE
from tabletop.rules.geometry import EPSILON, Point, Ray, Span
from tabletop.rules.setup import Ground, Scenario, Terrain
from tabletop.rules.state import TOUCH, Battle, Model
from waystation.engine.refusals import Reason
from waystation.engine.text import _

OFF_THE_FIELD = Reason(_("Its whole base must stay on the field."), "TAB-4")
BASE_IN_THE_WAY = Reason(_("Another model’s base is in the way."), "TAB-4")
TOO_NEAR = Reason(
    _("It may come within {n}″ of that enemy only to charge it.", n=CONTROL_ZONE), "TAB-4"
)
CANNOT_REST = Reason(_("Its base cannot rest on that terrain."), "TAB-37")

Disc = tuple[float, float, float]
# To look a member up on its enum is slow, and these are needed in the busiest loops.
DIFFICULT, WALL, HILL = Ground.DIFFICULT, Ground.WALL, Ground.HILL


def _is_in_any(discs: list[Disc], point: Point) -> bool:
    at_x, at_y = point
    for x, y, radius in discs:
        if -radius < x - at_x < radius and hypot(x - at_x, y - at_y) < radius - 2 * EPSILON:
            return True
    return False


def _spans(discs: list[Disc], ray: Ray) -> list[Span]:
    """Most discs are far to one side, and are passed over at little cost."""
    from_x, from_y, dx, dy = ray
    return [
        span
        for x, y, radius in discs
        if -radius < (x - from_x) * dy - (y - from_y) * dx < radius
        and (span := ray.through_disc(x, y, radius))
    ]


def _is_ahead(span: Span, length: float) -> bool:
    return span[0] + span[1] > EPSILON and span[0] < length - EPSILON


def _is_on_the_field(field: Scenario, radius: float, point: Point) -> bool:
    least, (x, y) = radius - EPSILON, point
    return least <= x <= field.width - least and least <= y <= field.height - least


def _is_across_any(pieces: Iterable[Terrain], radius: float, point: Point) -> bool:
    least = radius - 2 * EPSILON
    for piece in pieces:
        gap = piece.distance(point)
        if gap < least and piece.kind is not DIFFICULT and (gap > -least or piece.kind is not HILL):
            return True
    return False


@lru_cache(maxsize=512)
def can_rest(field: Scenario, radius: float, point: Point) -> bool:
    """Whether the terrain lets a base stand there. Most models stand still from move to move."""
    return _is_on_the_field(field, radius, point) and not _is_across_any(
        field.terrain, radius, point
    )


class MoveSpace:
    """The obstacles around one model, each grown by its radius, so that the model is a point.

    `charged` are the enemies that it may touch. With `keeps_away` off, as for a model that is
    thrown or backs away, it may come as close to any enemy as it likes.
    """

    def __init__(
        self,
        battle: Battle,
        model: Model,
        reach: float = inf,
        charged: tuple[Model, ...] = (),
        keeps_away: bool = True,
        all_terrain: bool = False,
        has_models: bool = True,
    ) -> None:
        self.battle, self.model, self.radius = battle, model, battle.radius(model)
        self.flies = keeps_away and is_flying(battle, model)
        self.bases: list[Disc] = []
        self.zones: list[Disc] = []
        self.charge_zones: list[Disc] = []
        profiles, self.field = battle.setup.profiles, battle.setup.scenario
        for other in battle.models if has_models else ():
            at = other.at
            apart, touching = dist(model.at, at), self.radius + profiles[other.profile].base / 2
            if other is model or apart > reach + touching + CONTROL_ZONE:
                continue
            x, y = at
            is_avoided = other.side is not model.side and other not in charged
            self.bases.append((x, y, touching + 2 * TOUCH * is_avoided))
            if other in charged:
                self.charge_zones.append((x, y, touching + CONTROL_ZONE))
            elif is_avoided and keeps_away and not (other.prone or other.foes):
                # One that starts closer than that may stay so, but may come no closer.
                self.zones.append((x, y, min(apart, touching + CONTROL_ZONE)))
        terrain, furthest = self.field.terrain, reach + self.radius
        near = [piece for piece in terrain if all_terrain or piece.distance(model.at) <= furthest]
        self.solids = [piece for piece in near if piece.kind is not DIFFICULT]
        self.rough = [] if self.flies else [piece for piece in near if piece.kind is DIFFICULT]
        low = (profiles[model.profile].height + EPSILON) / 2
        self.barriers = [
            piece
            for piece in (() if self.flies else self.solids)
            if piece.height > low or piece.kind not in (WALL, HILL)
        ]

    def is_on_the_field(self, point: Point) -> bool:
        return _is_on_the_field(self.field, self.radius, point)

    def why_not_stop(self, point: Point) -> Reason | None:
        if not _is_on_the_field(self.field, self.radius, point):
            return OFF_THE_FIELD
        if _is_in_any(self.bases, point):
            return BASE_IN_THE_WAY
        if not self.charge_zones and _is_in_any(self.zones, point):
            return TOO_NEAR
        return CANNOT_REST if _is_across_any(self.solids, self.radius, point) else None

    def straddles(self, piece: Terrain, ray: Ray) -> list[Span]:
        """Where its base would lie across the piece or, for a hill, across its edge."""
        if not (outer := piece.span(ray, self.radius)):
            return []
        inner = piece.span(ray, -self.radius + 2 * EPSILON) if piece.kind is HILL else None
        spans = [(outer[0], inner[0]), (inner[1], outer[1])] if inner else [outer]
        return [span for span in spans if span[0] + span[1] > 0]

    def to_the_edge(self, ray: Ray) -> float:
        (x, y, dx, dy), radius, across, along = ray, self.radius, inf, inf
        if abs(dx) > 1e-9:
            across = ((self.field.width - radius if dx > 0 else radius) - x) / dx
        if abs(dy) > 1e-9:
            along = ((self.field.height - radius if dy > 0 else radius) - y) / dy
        return max(0, across if across < along else along)

    def is_clear(self, ray: Ray, length: float) -> bool:
        """As `first_stop`, but it gives up at the first base, which is what mostly blocks a way."""
        for enter, leave in () if self.flies else _spans(self.bases, ray):
            if -leave < enter < length - EPSILON:
                return False
        return not self.first_stop(ray, length)[1]

    def first_stop(self, ray: Ray, length: float) -> tuple[float, Reason | Terrain | None]:
        """How far it gets along the ray, and what stops it before `length`."""
        cause: Reason | Terrain | None = None
        if (edge := self.to_the_edge(ray)) < length - EPSILON:
            length, cause = edge, OFF_THE_FIELD
        if self.flies:
            return length, cause
        for span in _spans(self.bases, ray):
            if _is_ahead(span, length):
                length, cause = max(0, span[0]), BASE_IN_THE_WAY
        for span in _spans(self.zones, ray) if self.zones else ():
            if _is_ahead(span, length):
                excused = _spans(self.charge_zones, ray)
                enter, leave = max(0, span[0]), min(length, span[1])
                # Inside its target's control zone, it ignores those of the others (TAB-37).
                if not any(a - EPSILON <= enter and leave <= b + EPSILON for a, b in excused):
                    length, cause = enter, TOO_NEAR
        for piece in self.barriers:
            spans = piece.is_near(ray, length, self.radius) and self.straddles(piece, ray)
            if spans and spans[0][0] < length - EPSILON:
                length, cause = max(0, spans[0][0]), piece
        return length, cause

    def _rough_spans(self, ray: Ray, length: float) -> list[Span]:
        merged: list[Span] = []
        spans = [span for p in self.rough if p.is_near(ray, length, 0) and (span := p.span(ray))]
        for enter, leave in sorted(spans):
            enter = max(enter, merged[-1][1] if merged else 0)
            if enter < leave:
                merged.append((enter, leave))
        return merged

    def cost(self, ray: Ray, length: float) -> float:
        """Difficult ground counts twice, for as long as the middle of the base is in it."""
        spans = self._rough_spans(ray, length) if self.rough else []
        return length + sum(max(0, min(length, b) - a) for a, b in spans) if spans else length

    def affordable(self, ray: Ray, budget: float) -> float:
        distance = 0.0
        for enter, leave in self._rough_spans(ray, budget) if self.rough else ():
            if budget <= enter - distance:
                break
            budget -= enter - distance
            if budget <= 2 * (leave - enter):
                return enter + budget / 2
            budget, distance = budget - 2 * (leave - enter), leave
        return distance + budget

    def last_stop(self, ray: Ray, length: float, least: float = 0) -> float | None:
        """The furthest that it can stop along the ray, up to `length`."""
        while length >= least - EPSILON:
            if not self.why_not_stop(ray.at(length)):
                return length
            length -= 0.05
        return None
