"""Discs, rectangles and rays. Nothing here depends on which way the field is turned."""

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
        for start, step, half in ((self.x, self.dx, half_width), (self.y, self.dy, half_depth)):
            if half <= 0 or (abs(step) < 1e-12 and abs(start) >= half):
                return None
            if abs(step) >= 1e-12:
                one, other = (-half - start) / step, (half - start) / step
                enter, leave = max(enter, min(one, other)), min(leave, max(one, other))
        return (enter, leave) if enter < leave else None


def ray_between(start: Point, end: Point) -> tuple[Ray, float]:
    length = dist(start, end)
    if length < 1e-12:
        return Ray(*start, 1, 0), 0
    return Ray(*start, (end[0] - start[0]) / length, (end[1] - start[1]) / length), length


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


class Rectangle(Struct, frozen=True, kw_only=True):
    """A rectangle around (x, y), turned by `angle`."""

    x: float
    y: float
    width: float
    depth: float
    angle: float = 0

    def _local(self, ray: Ray) -> Ray:
        c, s = cos(radians(self.angle)), sin(radians(self.angle))
        x, y = ray.x - self.x, ray.y - self.y
        return Ray(x * c + y * s, y * c - x * s, ray.dx * c + ray.dy * s, ray.dy * c - ray.dx * s)

    def distance(self, point: Point) -> float:
        """The point's distance from the edge, which is negative inside."""
        own = self._local(Ray(*point, 1, 0))
        across, along = abs(own.x) - self.width / 2, abs(own.y) - self.depth / 2
        return hypot(max(across, 0), max(along, 0)) + min(max(across, along), 0)

    def span(self, ray: Ray, margin: float = 0) -> Span | None:
        """Where the ray is within `margin` of it. A negative margin shrinks the rectangle."""
        aside = (self.x - ray.x) * ray.dy - (self.y - ray.y) * ray.dx
        if abs(aside) > hypot(self.width, self.depth) / 2 + margin:
            return None
        own = self._local(ray)
        margin = margin - EPSILON if margin > 0 else margin + EPSILON * bool(margin)
        x, y = self.width / 2, self.depth / 2
        rough = own.through_rectangle(x + margin, y + margin)
        if margin <= 0 or rough is None:
            return rough
        parts = [own.through_rectangle(x + margin, y), own.through_rectangle(x, y + margin)]
        # `through_disc` subtracts EPSILON itself.
        parts += [
            own.through_disc(i * x, j * y, margin + EPSILON) for i in (-1, 1) for j in (-1, 1)
        ]
        hit = [part for part in parts if part]
        return (min(part[0] for part in hit), max(part[1] for part in hit)) if hit else None

    def corners(self, margin: float = 0) -> list[Point]:
        c, s = cos(radians(self.angle)), sin(radians(self.angle))
        x, y = self.width / 2 + margin, self.depth / 2 + margin
        own = ((-x, -y), (x, -y), (x, y), (-x, y))
        return [(self.x + i * c - j * s, self.y + i * s + j * c) for i, j in own]
