"""Static light: which lamps reach a square, and what they give the vertices of models and dressing."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from crawler.graphics.programs import BOUNCE, RAYS
from crawler.grid import SQUARE, Square, centre, square_at
from crawler.scene.layout import Layout
from crawler.scene.light_reach import LightStops, Reach
from crawler.scene.lights import Light
from crawler.scene.mesh import FLICKER, GLOW, LIGHT, NORMAL, POSITION, Floats, Triple

POWER = 3.6
_REACHES_KEPT = 600
_SLICE = 6000  # Vertices worked between two pauses.


class Baker:
    """A light is known by its number: its place in `lights`."""

    def __init__(self, layout: Layout, lights: Sequence[Light]) -> None:
        self.lights = lights  # Their colours may be changed, but not their places or order.
        self.stops = LightStops(layout)
        self.ambient = layout.floor_theme.ambient
        self.changes = 0  # Counts the times that the light has changed anywhere.
        self._circles = np.array([(*light.at[:2], light.radius) for light in lights]).reshape(-1, 3).T.copy()
        self._reaches: dict[int, Reach] = {}
        self._on_squares: dict[Square, list[int]] = {}
        self._ceilings = layout.ceilings.astype(np.float32)
        for x, y in layout.panels:
            self._ceilings[y + 1, x + 1] = 0

    def reach(self, number: int) -> Reach:
        if number not in self._reaches:
            if len(self._reaches) >= _REACHES_KEPT:
                self.forget(next(iter(self._reaches)))
            self._reaches[number] = self.stops.reach_of(self.lights[number])
        return self._reaches[number]

    def known_reach(self, number: int) -> Reach | None:
        return self._reaches.get(number)

    def forget(self, number: int) -> None:
        """After a change to what stops that light."""
        self._reaches.pop(number, None)
        self._on_squares.clear()

    def near(self, x: float, y: float, metres: float) -> list[int]:
        """The lights that would come as near to a point as this, if nothing stopped them."""
        east, north, radius = self._circles
        found: list[int] = np.flatnonzero(np.hypot(east - x, north - y) < radius + metres).tolist()
        return found

    def lights_on(self, square: Square) -> list[int]:
        if square not in self._on_squares:
            near = self.near(*centre(square), SQUARE * 0.71)
            self._on_squares[square] = [each for each in near if square in self.reach(each).squares]
        return self._on_squares[square]

    def ceilings_around(self, square: Square) -> Floats:
        """Three rows of three. A panel counts as rock, so that no shade gives it away."""
        return self._ceilings[square[1] : square[1] + 3, square[0] : square[0] + 3]

    def bake(self, vertices: Floats, lights: Sequence[int]) -> Iterator[None]:
        """Fills in the light of each vertex, pausing often so that it can be spread over frames."""
        for start in range(0, len(vertices), _SLICE):
            part = vertices[start : start + _SLICE]
            at, normal = np.array(part[:, POSITION].T, order="C"), np.array(part[:, NORMAL].T, order="C")
            total, unsteady = np.zeros_like(at), np.zeros_like(at[0])
            off = at[:2] + normal[:2] * 0.25  # Clear of its own wall, which would shade it.
            for number in lights:
                light = self.lights[number]
                amount = _falloff(light, at, normal) * _unshaded(light, self.reach(number), off)
                total += np.array(light.colour, np.float32)[:, None] * amount
                if light.flickers:
                    unsteady += amount * sum(light.colour)
                yield
            total += np.array(self.ambient, np.float32)[:, None]
            part[:, FLICKER] = np.where(part[:, GLOW] > 0.5, part[:, FLICKER], unsteady / total.sum(axis=0))
            part[:, LIGHT] = (total * self._openness(at, normal)).T
            yield

    def probe(self, x: float, y: float, z: float) -> Triple:
        """The light on something that moves."""
        red, green, blue = self.ambient
        for number in self.lights_on(square_at(x, y)):
            light = self.lights[number]
            east, north = x - light.at[0], y - light.at[1]
            ray = int((math.atan2(north, east) + math.pi) * RAYS / math.tau) % RAYS
            if math.hypot(east, north) <= self.reach(number).metres[ray]:
                square = east**2 + north**2 + (z - light.at[2]) ** 2
                amount = 0.34 * POWER * max(0.0, 1 - square / light.radius**2) ** 1.5 / (1 + 0.1 * square)
                red, green, blue = (
                    red + light.colour[0] * amount,
                    green + light.colour[1] * amount,
                    blue + light.colour[2] * amount,
                )
        return red, green, blue

    def _openness(self, at: Floats, normal: Floats) -> Floats:
        (x, y, z), columns = at, len(self._ceilings[0])
        shut, level = np.zeros_like(z), np.maximum(z - 0.02, 0.01)
        for radius in (0.22, 0.62):
            east, south = x + normal[0] * (radius + 0.03), -y - normal[1] * (radius + 0.03)
            xs = [((east + by) / SQUARE + 1).astype(np.int32) for by in (-radius, radius)]
            for by in (-radius, radius):
                row = ((south + by) / SQUARE + 1).astype(np.int32) * columns
                for column in xs:
                    shut += self._ceilings.take(row + column, mode="clip") < level
        at_the_foot = 0.5 * (1 - np.abs(normal[2])) * np.exp(-3 * np.abs(z))
        return np.asarray(np.maximum(1 - shut * 0.135, 0.3) * (1 - at_the_foot), np.float32)


def _falloff(light: Light, at: Floats, normal: Floats) -> Floats:
    """As shaders/paint.frag does for surfaces."""
    toward = np.array(light.at, np.float32)[:, None] - at
    square = (toward * toward).sum(axis=0) + 0.01
    toward /= np.sqrt(square)
    direct = np.maximum((toward * normal).sum(axis=0) * 0.85 + 0.15, 0)
    if light.fitting == "ceiling":
        down = np.maximum(toward[2], 0)
        cone = np.maximum(np.minimum((down - 0.45) / 0.5, 1), 0)
        direct *= 0.03 + 0.55 * down + 0.9 * cone * cone * cone
    else:
        direct *= 0.24 + 0.7 / (1 + 0.5 * square)
    window = np.maximum(1 - square / light.radius**2, 0)
    return np.asarray((direct + BOUNCE) * window * np.sqrt(window) * POWER / (1 + 0.1 * square), np.float32)


def _unshaded(light: Light, reach: Reach, off: Floats) -> Floats:
    east, north = off[0] - light.at[0], off[1] - light.at[1]
    distance = np.sqrt(east * east + north * north) - 0.07
    ray = ((np.arctan2(north, east) + math.pi) * (RAYS / math.tau)).astype(np.int32)
    lit = np.zeros_like(distance)
    for tap in (-5, 0, 5):
        lit += reach.metres.take((ray + tap) & (RAYS - 1)) >= distance
    return np.asarray(lit / 3, np.float32)
