"""Where one model can move and stop (TAB-2, TAB-4, TAB-5, TAB-14)."""

from math import dist, inf

from tabletop.rules.abilities import is_flying
from tabletop.rules.constants import CONTROL_ZONE
from tabletop.rules.geometry import EPSILON, Point, Ray, Span
from tabletop.rules.setup import Ground, Terrain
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


def _is_in_any(discs: list[Disc], point: Point) -> bool:
    return any(dist(point, (x, y)) < radius - 2 * EPSILON for x, y, radius in discs)


def _is_ahead(span: Span, length: float) -> bool:
    return span[0] + span[1] > EPSILON and span[0] < length - EPSILON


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
    ) -> None:
        self.battle, self.model, self.radius = battle, model, battle.radius(model)
        self.flies = keeps_away and is_flying(battle, model)
        self.bases: list[Disc] = []
        self.zones: list[Disc] = []
        self.charge_zones: list[Disc] = []
        for other in battle.models:
            apart, touching = dist(model.at, other.at), self.radius + battle.radius(other)
            if other is model or apart > reach + touching + CONTROL_ZONE:
                continue
            is_avoided = other.side is not model.side and other not in charged
            self.bases.append((*other.at, touching + 2 * TOUCH * is_avoided))
            if other in charged:
                self.charge_zones.append((*other.at, touching + CONTROL_ZONE))
            elif is_avoided and keeps_away and not (other.prone or other.foes):
                # One that starts closer than that may stay so, but may come no closer.
                self.zones.append((*other.at, min(apart, touching + CONTROL_ZONE)))
        terrain, furthest = battle.setup.scenario.terrain, reach + self.radius
        near = [piece for piece in terrain if all_terrain or piece.distance(model.at) <= furthest]
        self.solids = [piece for piece in near if piece.kind is not Ground.DIFFICULT]
        self.rough = [p for p in near if p.kind is Ground.DIFFICULT and not self.flies]
        self.barriers = [piece for piece in self.solids if not self._is_free(piece)]

    def _is_free(self, piece: Terrain) -> bool:
        is_low = 2 * piece.height <= self.battle.profile(self.model).height + EPSILON
        return self.flies or (is_low and piece.kind in (Ground.WALL, Ground.HILL))

    def is_on_the_field(self, point: Point) -> bool:
        field, least, (x, y) = self.battle.setup.scenario, self.radius - EPSILON, point
        return least <= x <= field.width - least and least <= y <= field.height - least

    def why_not_stop(self, point: Point) -> Reason | None:
        if not self.is_on_the_field(point):
            return OFF_THE_FIELD
        if _is_in_any(self.bases, point):
            return BASE_IN_THE_WAY
        if not self.charge_zones and _is_in_any(self.zones, point):
            return TOO_NEAR
        for piece in self.solids:
            gap = piece.distance(point)
            if (abs(gap) if piece.kind is Ground.HILL else gap) < self.radius - 2 * EPSILON:
                return CANNOT_REST
        return None

    def straddles(self, piece: Terrain, ray: Ray) -> list[Span]:
        """Where its base would lie across the piece or, for a hill, across its edge."""
        if not (outer := piece.span(ray, self.radius)):
            return []
        inner = piece.span(ray, -self.radius + 2 * EPSILON) if piece.kind is Ground.HILL else None
        spans = [(outer[0], inner[0]), (inner[1], outer[1])] if inner else [outer]
        return [span for span in spans if span[0] + span[1] > 0]

    def to_the_edge(self, ray: Ray) -> float:
        field, furthest = self.battle.setup.scenario, inf
        for start, step, size in ((ray.x, ray.dx, field.width), (ray.y, ray.dy, field.height)):
            if abs(step) > 1e-9:
                edge = size - self.radius if step > 0 else self.radius
                furthest = min(furthest, (edge - start) / step)
        return max(0, furthest)

    def is_clear(self, ray: Ray, length: float) -> bool:
        """As `first_stop`, but it gives up at the first base, which is what mostly blocks a way."""
        for base in () if self.flies else self.bases:
            if (span := ray.through_disc(*base)) and -span[1] < span[0] < length - EPSILON:
                return False
        return not self.first_stop(ray, length)[1]

    def first_stop(self, ray: Ray, length: float) -> tuple[float, Reason | Terrain | None]:
        """How far it gets along the ray, and what stops it before `length`."""
        cause: Reason | Terrain | None = None
        if (edge := self.to_the_edge(ray)) < length - EPSILON:
            length, cause = edge, OFF_THE_FIELD
        if self.flies:
            return length, cause
        for base in self.bases:
            if (span := ray.through_disc(*base)) and _is_ahead(span, length):
                length, cause = max(0, span[0]), BASE_IN_THE_WAY
        excused = [span for zone in self.charge_zones if (span := ray.through_disc(*zone))]
        for zone in self.zones:
            if (span := ray.through_disc(*zone)) and _is_ahead(span, length):
                enter, leave = max(0, span[0]), min(length, span[1])
                # Inside its target's control zone, it ignores those of the others (TAB-37).
                if not any(a - EPSILON <= enter and leave <= b + EPSILON for a, b in excused):
                    length, cause = enter, TOO_NEAR
        for piece in self.barriers:
            for enter, _leave in self.straddles(piece, ray)[:1]:
                if enter < length - EPSILON:
                    length, cause = max(0, enter), piece
        return length, cause

    def _rough_spans(self, ray: Ray) -> list[Span]:
        merged: list[Span] = []
        for enter, leave in sorted(span for piece in self.rough if (span := piece.span(ray))):
            enter = max(enter, merged[-1][1] if merged else 0)
            if enter < leave:
                merged.append((enter, leave))
        return merged

    def cost(self, ray: Ray, length: float) -> float:
        """Difficult ground counts twice, for as long as the middle of the base is in it."""
        return length + sum(max(0, min(length, b) - a) for a, b in self._rough_spans(ray))

    def affordable(self, ray: Ray, budget: float) -> float:
        distance = 0.0
        for enter, leave in self._rough_spans(ray):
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
