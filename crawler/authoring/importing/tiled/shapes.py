"""Where an object lies. A point is a complex number, x + yj, so that one product turns it."""

import cmath
import math
from dataclasses import dataclass
from itertools import pairwise

from crawler.authoring.importing.tiled.schema import MapObject
from crawler.authoring.importing.tiled.tilesets import Picture
from crawler.grid import Square

_SLACK = 1e-6  # In squares: more than the error of a turn, and less than anyone can draw.
_LARGE = 1.5  # From this many squares across, an object is no longer drawn for one square.


@dataclass(frozen=True)
class Shape:
    """Measured in squares. `corner`, `across` and `down` give the turned box that holds it."""

    corner: complex
    across: complex
    down: complex
    points: tuple[complex, ...] = ()  # Of a polygon or a line.
    is_line: bool = False
    is_round: bool = False

    @property
    def square(self) -> Square:
        """The one under its middle, or where a line begins."""
        return square_at(self.points[0] if self.is_line else self.corner + (self.across + self.down) / 2)

    @property
    def is_large(self) -> bool:
        return max(abs(self.across), abs(self.down)) >= _LARGE

    @property
    def route(self) -> list[Square]:
        return [square_at(point) for point in self.points] or [self.square]

    @property
    def cost(self) -> float:
        """About how much work `covered` is, with one square of a rectangle as the unit."""
        if self.is_line:
            return sum(abs(end - start) + 1 for start, end in pairwise(self.points))
        return max(abs(self.across), 1) * max(abs(self.down), 1) * (1 + len(self.points) // 16)

    def covered(self) -> list[Square]:
        """Those that a line passes through, or that another shape reaches more than half way into."""
        if self.is_line:
            points = [
                start + (end - start) * part
                for start, end in pairwise(self.points)
                for part in _parts(abs(end - start), 10 * _SLACK)
            ]
        else:
            points = [
                point
                for v in _parts(abs(self.down), 0.5 + 10 * _SLACK)
                for u in _parts(abs(self.across), 0.5 + 10 * _SLACK)
                if not (self.is_round and math.hypot(u - 0.5, v - 0.5) > 0.5)
                and self._encloses(point := self.corner + self.across * u + self.down * v)
            ]
        return list(dict.fromkeys(map(square_at, points))) or [self.square]

    def _encloses(self, point: complex) -> bool:
        """A point is in a polygon if an odd number of its edges pass to the east."""
        edges = pairwise(corner - point for corner in (*self.points, *self.points[:1]))
        passing = sum(
            (a.imag > 0) != (b.imag > 0) and a.real + (b - a).real * a.imag / (a - b).imag > 0
            for a, b in edges
        )
        return not self.points or passing % 2 == 1


def square_at(point: complex) -> Square:
    return math.floor(point.real + _SLACK), math.floor(point.imag + _SLACK)


def _parts(length: float, margin: float) -> list[float]:
    """Fractions of a length, at most half a square apart, that leave a margin at each end."""
    if length <= 2 * margin:
        return [0.5]
    steps = math.ceil(2 * (length - 2 * margin))
    return [(margin + (length - 2 * margin) * step / steps) / length for step in range(steps + 1)]


def shape_of(each: MapObject, picture: Picture | None, offset: complex, grid: tuple[float, float]) -> Shape:
    """`offset` is its layers', and `grid` the size of a square, both in pixels."""
    turn = cmath.rect(1, math.radians(each.rotation))

    def in_squares(pixels: complex) -> complex:
        return complex(pixels.real / grid[0], pixels.imag / grid[1])

    def on_map(local: complex) -> complex:
        return in_squares(complex(each.x, each.y) + offset + local * turn)

    points = [] if picture else [complex(point.x, point.y) for point in each.polygon or each.polyline]
    if picture:
        corner, size = _box_of_tile(each, picture)
    elif points:
        xs, ys = [point.real for point in points], [point.imag for point in points]
        corner = complex(min(xs), min(ys))
        size = complex(max(xs), max(ys)) - corner
    else:
        corner, size = 0j, complex(each.width, each.height)
    return Shape(
        on_map(corner),
        in_squares(size.real * turn),
        in_squares(size.imag * 1j * turn),
        tuple(map(on_map, points)),
        is_line=bool(points and not each.polygon),
        is_round=each.ellipse,
    )


def _box_of_tile(each: MapObject, picture: Picture) -> tuple[complex, complex]:
    """Its top left corner and its size. The tileset's offset is stretched along with the picture."""
    tileset, (own_width, own_height) = picture.tileset, picture.size
    width, height = each.width or own_width, each.height or own_height
    alignment = "bottomleft" if tileset.objectalignment == "unspecified" else tileset.objectalignment
    left = 0 if "left" in alignment else -1 if "right" in alignment else -0.5
    top = 0 if "top" in alignment else -1 if "bottom" in alignment else -0.5
    left += tileset.tileoffset.x / max(own_width, 1)
    top += tileset.tileoffset.y / max(own_height, 1)
    return complex(left * width, top * height), complex(width, height)
