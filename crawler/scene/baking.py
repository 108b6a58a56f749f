"""Static light, worked out for each vertex: falloff, soft shadows and darkened corners."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from crawler.grid import CRAWL_HEIGHT, SQUARE, STEPS
from crawler.scene.layout import Layout
from crawler.scene.lights import Light
from crawler.scene.mesh import FLICKER, GLOW, LIGHT, NORMAL, POSITION, Floats, Triple

_POWER = 3.6
_RAYS = 192
_ANGLES = (np.arange(_RAYS) + 0.5) * math.tau / _RAYS - math.pi
_OPEN, _LINTEL, _SOLID = 0, 1, 2  # Under a lintel, which is the mouth of a crawl, light passes low down.
_SHADOWS_KEPT = 600
_SLICE = 6000  # Vertices worked between two pauses.


@dataclass(frozen=True)
class _Shadow:
    reach: Floats  # How far light gets along each ray: first high up, then low down. Padded to wrap round.
    low: tuple[float, float]  # The corners of what it touches.
    high: tuple[float, float]


class Baker:
    """Doors and panels shade as if shut, so that their moving needs no new bake."""

    def __init__(self, layout: Layout, lights: Sequence[Light]) -> None:
        self.lights = lights  # Their colours may be changed, but not their places or order.
        self._circles = np.array([(*light.at[:2], light.radius) for light in lights]).reshape(-1, 3).T
        self._ambient = np.array(layout.ambient, np.float32)
        self._shadows: dict[Light, _Shadow] = {}
        self._ceilings = layout.ceilings.astype(np.float32)
        for x, y in layout.panels:
            self._ceilings[y + 1, x + 1] = 0
        # Edges a metre long, indexed [along, across]: first those that run north and south, then the others.
        kinds = np.where(layout.floor, _OPEN, np.where(layout.crawl, _LINTEL, _SOLID)).astype(np.uint8)
        metres = kinds.repeat(2, 0).repeat(2, 1)
        self._edges = [np.maximum(grid, np.roll(grid, 1, 1)) for grid in (metres, metres.T)]
        for (x, y), barrier in layout.plan.barred.items():
            if barrier.screens_light:
                along, across = (x, y) if barrier.north_south else (y, x)
                front = sum(STEPS[barrier.facing]) * barrier.lies_flush
                lines = [2 * across + 3, 2 * across + 3 + front]
                self._edges[barrier.north_south][2 * along + 2 : 2 * along + 4, lines] = _SOLID
                if not barrier.framed:
                    self._edges[0][2 * y + 2 : 2 * y + 4, 2 * x + 2 : 2 * x + 5] = _SOLID
                    self._edges[1][2 * x + 2 : 2 * x + 4, 2 * y + 2 : 2 * y + 5] = _SOLID

    def bake(self, vertices: Floats, furniture: Sequence[tuple[float, float]] = ()) -> Iterator[None]:
        """Fills in the light of each vertex, pausing often so that it can be spread over frames."""
        for start in range(0, len(vertices), _SLICE):
            part = vertices[start : start + _SLICE]
            at, normal = np.array(part[:, POSITION].T, order="C"), np.array(part[:, NORMAL].T, order="C")
            total, unsteady = np.zeros_like(at), np.zeros_like(at[0])
            off = at[:2] + normal[:2] * 0.25  # Clear of its own wall, which would shade it.
            low = (at[2] <= CRAWL_HEIGHT - 0.01) * (_RAYS + 4)
            (west, south), (east, north) = off.min(axis=1).tolist(), off.max(axis=1).tolist()
            for light, shadow in self._reaching(west, south, east, north):
                amount = _falloff(light, at, normal) * _unshaded(light, shadow, off, low)
                total += np.array(light.colour, np.float32)[:, None] * amount
                if light.flickers:
                    unsteady += amount * sum(light.colour)
                yield
            total += self._ambient[:, None]
            part[:, FLICKER] = np.where(part[:, GLOW] > 0.5, part[:, FLICKER], unsteady / total.sum(axis=0))
            part[:, LIGHT] = (total * self._openness(at, normal, furniture)).T
            yield

    def probe(self, x: float, y: float, z: float) -> Triple:
        """The light on something that moves."""
        red, green, blue = self._ambient.tolist()
        for light, shadow in self._reaching(x, y, x, y):
            east, north = x - light.at[0], y - light.at[1]
            ray = int((math.atan2(north, east) + math.pi) * _RAYS / math.tau) + 2
            if math.hypot(east, north) <= shadow.reach[ray + (z < CRAWL_HEIGHT) * (_RAYS + 4)]:
                square = east**2 + north**2 + (z - light.at[2]) ** 2
                amount = 0.42 * _POWER * max(0.0, 1 - square / light.radius**2) ** 2 / (1 + 0.16 * square)
                red, green, blue = (
                    red + light.colour[0] * amount,
                    green + light.colour[1] * amount,
                    blue + light.colour[2] * amount,
                )
        return red, green, blue

    def _reaching(
        self, west: float, south: float, east: float, north: float
    ) -> Iterator[tuple[Light, _Shadow]]:
        x, y, radius = self._circles
        near = (x + radius > west) & (x - radius < east) & (y + radius > south) & (y - radius < north)
        for number in np.flatnonzero(near).tolist():
            light = self.lights[number]
            if light not in self._shadows:
                if len(self._shadows) >= _SHADOWS_KEPT:
                    del self._shadows[next(iter(self._shadows))]
                self._shadows[light] = self._cast(light)
            shadow = self._shadows[light]
            if (
                shadow.low[0] <= east
                and west <= shadow.high[0]
                and shadow.low[1] <= north
                and south <= shadow.high[1]
            ):
                yield light, shadow

    def _cast(self, light: Light) -> _Shadow:
        origin, ways = (light.at[0] + SQUARE, SQUARE - light.at[1]), (np.cos(_ANGLES), -np.sin(_ANGLES))
        reach, steps = np.full((2, _RAYS), light.radius), np.arange(math.ceil(light.radius))
        for axis, edges in enumerate(self._edges):
            start, way = origin[axis], ways[axis][:, None]
            lines = np.where(way > 0, math.floor(start) + 1 + steps, math.ceil(start) - 1 - steps)
            distance = (lines - start) / way
            along = (origin[1 - axis] + distance * ways[1 - axis][:, None]).astype(int)
            met = edges[along.clip(0, edges.shape[0] - 1), lines.clip(0, edges.shape[1] - 1)]
            for row, least in enumerate((_LINTEL, _SOLID)):
                reach[row] = np.minimum(reach[row], np.where(met >= least, distance, np.inf).min(axis=1))
        x, y = light.at[0] + reach[1] * ways[0], light.at[1] - reach[1] * ways[1]
        wrapped = np.hstack([reach[:, -2:], reach, reach[:, :2]]).astype(np.float32).ravel()
        return _Shadow(
            np.append(wrapped, wrapped[-1]), (x.min() - 1, y.min() - 1), (x.max() + 1, y.max() + 1)
        )

    def _openness(self, at: Floats, normal: Floats, furniture: Sequence[tuple[float, float]]) -> Floats:
        (x, y, z), rows, columns = at, len(self._ceilings), len(self._ceilings[0])
        shut = np.zeros_like(z)
        for radius in (0.22, 0.62):
            east, south = x + normal[0] * (radius + 0.03), -y - normal[1] * (radius + 0.03)
            xs = [
                ((east + by) / SQUARE + 1).astype(np.int32).clip(0, columns - 1) for by in (-radius, radius)
            ]
            for by in (-radius, radius):
                row = ((south + by) / SQUARE + 1).astype(np.int32).clip(0, rows - 1) * columns
                for column in xs:
                    shut += self._ceilings.take(row + column) < np.maximum(z - 0.02, 0.01)
        openness = np.maximum(1 - shut * 0.135, 0.3) * (
            1 - 0.5 * (1 - np.abs(normal[2])) * np.exp(-3 * np.abs(z))
        )
        for spot_x, spot_y in furniture:
            openness *= 1 - 0.75 * np.exp(-1.8 * ((x - spot_x) ** 2 + (y - spot_y) ** 2) - 14 * z * z)
        return np.asarray(openness, np.float32)


def _falloff(light: Light, at: Floats, normal: Floats) -> Floats:
    toward = np.array(light.at, np.float32)[:, None] - at
    square = (toward * toward).sum(axis=0) + 0.01
    toward /= np.sqrt(square)
    direct = np.maximum((toward * normal).sum(axis=0) * 0.85 + 0.15, 0)
    if light.fitting == "ceiling":
        down = np.maximum(toward[2], 0)
        cone = np.clip((down - 0.55) / 0.4, 0, 1)
        direct *= 0.04 + 0.34 * down + 2.0 * cone * cone * cone
    else:
        direct *= 0.32 + 0.75 / (1 + 0.5 * square)
    window = np.maximum(1 - square / light.radius**2, 0)
    # The constant stands for light that comes back off the floor and walls.
    return np.asarray((direct + 0.016) * window * window * _POWER / (1 + 0.16 * square), np.float32)


def _unshaded(light: Light, shadow: _Shadow, off: Floats, low: NDArray[np.int_]) -> Floats:
    east, north = off[0] - light.at[0], off[1] - light.at[1]
    distance = np.sqrt(east * east + north * north) - 0.14
    ray = ((np.arctan2(north, east) + math.pi) * (_RAYS / math.tau)).astype(np.int32) + low
    lit = np.zeros_like(distance)
    for tap in (0, 2, 4):
        lit += shadow.reach.take(ray + tap) >= distance
    return np.asarray(lit / 3, np.float32)
