"""Whether a scenario is laid out so that it can be played."""

from collections.abc import Iterator
from itertools import combinations

from django.utils.translation import gettext as _

from tabletop.game import TABLETOP
from tabletop.rules.geometry import EPSILON, Rectangle, ray_at
from tabletop.rules.setup import Ground, TabletopSetup, Terrain, Warband
from waystation.engine import referee
from waystation.engine.dice import SeededDice
from waystation.engine.game import Guest
from waystation.engine.offers import Command
from waystation.engine.refusals import Refusal
from waystation.engine.world import HOST


def _projection(box: Rectangle, angle: float) -> tuple[float, float]:
    """The least and greatest distance of its corners along a line at that angle."""
    line = ray_at((0, 0), angle)
    along = [x * line.dx + y * line.dy for x, y in box.corners()]
    return min(along), max(along)


def overlap(one: Rectangle, other: Rectangle) -> bool:
    """Rectangles that are apart have a gap along one of their sides. Touching is allowed."""
    angles = (box.angle + turn for box in (one, other) for turn in (0, 90))
    projections = ((_projection(one, angle), _projection(other, angle)) for angle in angles)
    return all(min(a[1], b[1]) - max(a[0], b[0]) > EPSILON for a, b in projections)


def _named(piece: Terrain) -> str:
    return f"“{piece.name}” ({piece.x:g}, {piece.y:g})"


def terrain_faults(width: float, height: float, terrain: list[Terrain]) -> Iterator[str]:
    for piece in terrain:
        corners = piece.corners(-EPSILON)
        if not all(0 <= x <= width and 0 <= y <= height for x, y in corners):
            yield _("%(piece)s reaches over the edge of the field.") % {"piece": _named(piece)}
    solids = [piece for piece in terrain if piece.kind is not Ground.DIFFICULT]
    for one, other in combinations(solids, 2):
        if overlap(one, other):
            message = _("%(one)s overlaps %(other)s. Only difficult ground may do that.")
            yield message % {"one": _named(one), "other": _named(other)}


def can_deploy(setup: TabletopSetup, warband: Warband) -> bool:
    """It begins a trial battle with the warband, so that the rules themselves decide."""
    dice = SeededDice(0)
    battle = referee.start(TABLETOP, setup, dice, 0).world
    moves = [(HOST, referee.admission(Guest(seat, str(seat)))) for seat in (1, 2)]
    moves += [(1, Command("begin")), (1, Command("muster", {"warband": warband.key}))]
    try:
        for seat, command in moves:
            battle = referee.apply(TABLETOP, battle, seat, command, dice, 0).world
    except Refusal:
        return False
    return True
