"""Discs, rectangles and rays. Nothing here depends on which way the field is turned."""

from functools import cached_property
from math import asin, atan2, cos, degrees, dist, hypot, inf, radians, sin, sqrt
from typing import NamedTuple

from msgspec import Struct

Point = tuple[float, float]
# From where a ray enters something to where it leaves. Either may lie behind the ray's start.
Span = tuple[float, float]
# What is exactly on a limit is within it, whatever floating point makes of it.
EPSILON = 1e-6


class Ray(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float

    def at(self, distance: float) -> Point:
        return self.x + distance * self.dx, self.y + distance * self.dy

    def turned(self, angle: float) -> "Ray":
        c, s = cos(radians(angle)), sin(radians(angle))
        return Ray(self.x, self.y, self.dx * c - self.dy * s, self.dx * s + self.dy * c)

    def through_disc(self, x: float, y: float, radius: float) -> Span | None:
        """A ray that only touches the edge does not pass through."""
        to_x, to_y = x - self.x, y - self.y
        aside, radius = to_x * self.dy - to_y * self.dx, radius - EPSILON
        if not -radius < aside < radius:
            return None
        along, half = to_x * self.dx + to_y * self.dy, sqrt(radius * radius - aside * aside)
        return along - half, along + half

    def through_rectangle(self, half_width: float, half_depth: float) -> Span | None:
        """The rectangle is centred on the origin, with its sides along the axes."""
        enter, leave = -inf, inf
        x, y, dx, dy = self
        for start, step, half in ((x, dx, half_width), (y, dy, half_depth)):
            if half <= 0:
                return None
            if step >= 1e-12 or step <= -1e-12:
                near, far = (-half - start) / step, (half - start) / step
                if far < near:
                    near, far = far, near
                if near > enter:
                    enter = near
                if far < leave:
                    leave = far
            elif abs(start) >= half:
                return None
        return (enter, leave) if enter < leave else None


def ray_between(start: Point, end: Point) -> tuple[Ray, float]:
    length = dist(start, end)
    if length < 1e-12:
        return Ray(*start, 1, 0), 0
    x, y = start
    return Ray(x, y, (end[0] - x) / length, (end[1] - y) / length), length


def ray_at(start: Point, angle: float) -> Ray:
    return Ray(*start, cos(radians(angle)), sin(radians(angle)))


def bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0])) % 360


def is_in_arc(eye: Point, facing: float, half_angle: float, middle: Point, radius: float) -> bool:
    """Whether any part of the disc is within the arc."""
    distance = dist(eye, middle)
    if distance <= radius:
        return True
    off = abs((bearing(eye, middle) - facing + 180) % 360 - 180)
    return off <= half_angle + degrees(asin(radius / distance)) + EPSILON


class Rectangle(Struct, frozen=True, kw_only=True, dict=True):
    """A rectangle around (x, y), turned by `angle`."""

    x: float
    y: float
    width: float
    depth: float
    angle: float = 0

    @cached_property
    def _frame(self) -> tuple[float, float, float, float]:
        """The cosine and sine of its angle, and half its width and depth."""
        return cos(radians(self.angle)), sin(radians(self.angle)), self.width / 2, self.depth / 2

    def distance(self, point: Point) -> float:
        """The point's distance from the edge, which is negative inside."""
        c, s, half_width, half_depth = self._frame
        x, y = point[0] - self.x, point[1] - self.y
        across, along = abs(x * c + y * s) - half_width, abs(y * c - x * s) - half_depth
        if across > 0 and along > 0:
            return hypot(across, along)
        return across if across > along else along

    def is_near(self, ray: Ray, length: float, margin: float) -> bool:
        """A quick test. If not, that stretch of the ray stays further than `margin` from it."""
        c, s, half_width, half_depth = self._frame
        x, y, dx, dy = ray
        x, y, margin = self.x - x, self.y - y, margin + 0.01
        with_width, with_depth = abs(dx * c + dy * s), abs(dy * c - dx * s)
        if abs(x * dy - y * dx) > half_width * with_depth + half_depth * with_width + margin:
            return False
        extent = half_width * with_width + half_depth * with_depth + margin
        return -extent < x * dx + y * dy < length + extent

    def span(self, ray: Ray, margin: float = 0) -> Span | None:
        """Where the ray is within `margin` of it. A negative margin shrinks the rectangle."""
        c, s, x, y = self._frame
        from_x, from_y, dx, dy = ray.x - self.x, ray.y - self.y, ray.dx, ray.dy
        if abs(from_x * dy - from_y * dx) > hypot(x, y) + margin:
            return None
        own = Ray(
            from_x * c + from_y * s, from_y * c - from_x * s, dx * c + dy * s, dy * c - dx * s
        )
        margin = margin - EPSILON if margin > 0 else margin + EPSILON * bool(margin)
        rough = own.through_rectangle(x + margin, y + margin)
        if margin <= 0 or rough is None:
            return rough
        # Only at a corner does the rounded outline differ from the square one.
        enter, leave = own.at(rough[0]), own.at(rough[1])
        if (abs(enter[0]) < x or abs(enter[1]) < y) and (abs(leave[0]) < x or abs(leave[1]) < y):
            return rough
        parts = [own.through_rectangle(x + margin, y), own.through_rectangle(x, y + margin)]
        # `through_disc` subtracts EPSILON itself.
        parts += [
            own.through_disc(i * x, j * y, margin + EPSILON) for i in (-1, 1) for j in (-1, 1)
        ]
        hit = [part for part in parts if part]
        return (min(part[0] for part in hit), max(part[1] for part in hit)) if hit else None

    def corners(self, margin: float = 0) -> list[Point]:
        c, s, half_width, half_depth = self._frame
        x, y = half_width + margin, half_depth + margin
        own = ((-x, -y), (x, -y), (x, y), (-x, y))
        return [(self.x + i * c - j * s, self.y + i * s + j * c) for i, j in own]
