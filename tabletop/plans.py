"""What is wrong with the way that a scenario's terrain is laid out."""

from collections.abc import Iterator
from itertools import combinations

from django.utils.translation import gettext as _

from tabletop.rules.geometry import HAIR, Box, ray_at
from tabletop.rules.setup import Ground, Terrain


def _shadow(box: Box, angle: float) -> tuple[float, float]:
    """How far it reaches, each way, along a line at that angle."""
    line = ray_at((0, 0), angle)
    along = [x * line.dx + y * line.dy for x, y in box.corners()]
    return min(along), max(along)


def overlap(one: Box, other: Box) -> bool:
    """Rectangles that are apart have a gap along one of their sides. Touching is allowed."""
    angles = (box.angle + turn for box in (one, other) for turn in (0, 90))
    shadows = ((_shadow(one, angle), _shadow(other, angle)) for angle in angles)
    return all(min(a[1], b[1]) - max(a[0], b[0]) > HAIR for a, b in shadows)


def _named(piece: Terrain) -> str:
    return f"“{piece.name}” ({piece.x:g}, {piece.y:g})"


def faults_of_plan(width: float, height: float, terrain: list[Terrain]) -> Iterator[str]:
    for piece in terrain:
        corners = piece.corners(-HAIR)
        if not all(0 <= x <= width and 0 <= y <= height for x, y in corners):
            yield _("%(piece)s reaches over the edge of the field.") % {"piece": _named(piece)}
    solids = [piece for piece in terrain if piece.kind is not Ground.DIFFICULT]
    for one, other in combinations(solids, 2):
        if overlap(one, other):
            message = _("%(one)s overlaps %(other)s. Only difficult ground may do that.")
            yield message % {"one": _named(one), "other": _named(other)}
