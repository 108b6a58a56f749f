"""Keeps the surfaces near the eye painted as sharply as they need, and draws those in view as one mesh."""

import math
from collections.abc import Callable, Collection, Hashable, Sequence

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath

from crawler.graphics.programs import MOST_LIGHTS
from crawler.graphics.states import make_surface
from crawler.grid import Square, centre
from crawler.scene.allowance import Allowance
from crawler.scene.baking import Baker
from crawler.scene.lights import Light
from crawler.scene.mesh import COLUMNS, ChangingMesh, Floats
from crawler.scene.quality import Quality
from crawler.scene.sight import Sight
from crawler.scene.surfaces.atlas import AtlasFull
from crawler.scene.surfaces.painter import Painter
from crawler.scene.surfaces.sharpness import COARSEST, FINEST, ideal_levels
from crawler.scene.surfaces.surface import TILE_METRES, Surface, quads
from crawler.scene.surfaces.table import NOWHERE, Painting, SurfaceTable
from crawler.scene.view import View

Flags = NDArray[np.bool_]
# What stands in a light's way, or None while some of that has yet to be built.
Casters = Callable[[int, Allowance], list[NodePath] | None]

_SLACK = 0.65  # Levels by which a painting may be off before it is made again.
_HASTY = 6  # The finest level of a surface that comes into view when the frame has no time left.
_ROUND_A_CORNER_METRES = 9.0
_SHADOW_LEEWAY = 6.0  # Metres further off to which a surface that has shadows keeps them.
_FULLEST = 0.55  # The share of the atlas that what is round the eye may ask for.
_JOB_TEXELS, _SHADOW_MAP_TEXELS = 1500, 50_000  # What else takes as long as painting so many.


class SurfaceCache:
    def __init__(
        self,
        painter: Painter,
        baker: Baker,
        casters: Casters,
        quality: Quality,
        sight: Sight,
        parent: NodePath,
    ) -> None:
        self._painter, self._baker, self._casters, self._quality = painter, baker, casters, quality
        painter.forget_all()
        self.table = SurfaceTable(sight.number)
        self._sight, self._view = sight, View()
        self._mesh = ChangingMesh("surfaces", parent)
        make_surface(self._mesh.node, painter.atlas, smooth=quality.smooth)
        # By the number of a square.
        self._seen, self._around, self._likely, self._opened = np.zeros((4, sight.square_count), bool)
        self._unfinished: set[int] = set()  # While it is at rest, those that would be work if they were seen.
        self._ideal, self._distances = np.zeros((0, 2), np.float32), np.zeros(0, np.float32)
        self._crowding = 0.0  # Levels taken off every surface, since the atlas ran out.
        self._held: dict[int, Painting] = {}
        self._holding = False
        self._measured = self._drawn = self._at_rest = False

    def put(self, key: Hashable, surfaces: Sequence[Surface], corners: Floats) -> None:
        self.table.put(key, surfaces, corners)
        self._measured = self._drawn = self._at_rest = False

    def drop(self, key: Hashable) -> None:
        for row in self._held.keys() & self.table.drop(key):
            self.table.atlas.give_back(self._held.pop(row).slot)

    def follow(self, view: View) -> None:
        before, self._view = self._view, view
        if view.around is not before.around:
            _flag(self._around, view.around)
            _flag(self._likely, view.likely)
        if view.around is not before.around or view.point is not before.point:
            self._measured = self._at_rest = False
        if view.seen is not before.seen:
            _flag(self._seen, view.seen)
            self._drawn, self._at_rest = False, self._at_rest and self._unfinished.isdisjoint(view.seen)
        if view.opened_panels is not before.opened_panels:
            _flag(self._opened, view.opened_panels)
            self._drawn = False

    def outdate(self, squares: Collection[Square]) -> None:
        """Their light has changed. They keep their old paintings until `show_relit`."""
        changed = np.zeros_like(self._seen)
        _flag(changed, [*map(self._sight.number, squares)])
        self.table.stale |= changed[self.table.squares] & (self.table.levels[:, 0] > 0)
        self._holding, self._at_rest = True, False

    @property
    def is_relit(self) -> bool:
        """Whether all in view that were outdated have a new painting waiting."""
        stale = np.flatnonzero(self.table.stale & self._seen[self.table.squares])
        return self._held.keys() >= set(stale.tolist())

    def show_relit(self) -> None:
        for row, painting in self._held.items():
            self.table.hang(row, painting)
        self._held, self._holding, self._drawn, self._at_rest = {}, False, False, False

    def paint_in_view(self, allowance: Allowance) -> None:
        """Whatever the allowance, none in view is left bare."""
        while allowance.endless or not self._at_rest:
            try:
                self._paint_in_view(allowance)
                return
            except AtlasFull:
                self._make_room()

    def paint_ahead(self, allowance: Allowance) -> None:
        if self._at_rest or not allowance:
            return
        self._measure()
        table, around = self.table, self._around[self.table.squares]
        near = self._likely[table.squares] | (self._distances < _ROUND_A_CORNER_METRES)
        # What is out of sight all round makes do with half the sharpness, and no shadows of things.
        too_coarse = (self._capped(1) - table.levels > _SLACK).any(axis=1)
        lacking = np.where(
            around | self._seen[table.squares], self._lacking(), near & (too_coarse | table.stale)
        )
        rows = self._in_order(lacking & (table.squares != NOWHERE), self._distances + 20 * ~around)
        if not rows:
            self._at_rest, self._unfinished = True, set(table.squares[self._lacking()].tolist())
        try:
            for row in rows:
                if not allowance:
                    break
                is_around = around[row] or self._seen[table.squares[row]]
                self._paint(row, allowance, coarser=0 if is_around else 1)
        except AtlasFull:
            self._make_room()
            self.paint_in_view(allowance)

    def draw(self) -> None:
        if not self._drawn:
            table, self._drawn = self.table, True
            rows = np.flatnonzero(
                self._seen[table.squares] & (self._opened[table.panels] == table.while_open)
            )
            self._measure()
            nearest_first = rows.take(self._distances.take(rows).argsort())
            self._mesh.show(quads(table.corners.take(nearest_first, axis=0).reshape(-1, COLUMNS)))

    def _paint_in_view(self, allowance: Allowance) -> None:
        self._measure()
        table, seen = self.table, self._seen[self.table.squares]
        bare = seen & (table.levels[:, 0] == 0)
        is_arriving = bare.sum() > 0.9 * seen.sum() and not allowance.endless
        rank = self._distances + 50 * ~(table.stale | bare)
        for row in self._in_order(seen & self._lacking(exactly=allowance.endless), rank):
            if is_arriving or not allowance:
                break
            self._paint(row, allowance)
        for row in np.flatnonzero(bare).tolist():
            if row not in table.paintings:
                finest = FINEST if is_arriving else _HASTY
                self._paint(
                    row, allowance, coarser=max(1, round(min(self._ideal[row].max(), FINEST)) - finest)
                )

    def _measure(self) -> None:
        if self._measured:
            return
        table, (eye, pixels, _), self._measured = self.table, self._view.point, True
        ideal, self._distances = ideal_levels(
            table.frames, table.halves, eye, pixels * self._quality.texels_a_pixel
        )
        self._ideal, around = ideal - self._crowding, self._around[table.squares]
        while np.exp2(self._capped()[around].round().sum(axis=1)).sum() > _FULLEST * table.atlas.texels:
            self._ideal -= 0.5

    def _capped(self, coarser: int = 0) -> Floats:
        return np.asarray(np.maximum(np.minimum(self._ideal, FINEST) - coarser, COARSEST))

    def _lacking(self, *, exactly: bool = False) -> Flags:
        """`exactly` allows no slack, so that a picture does not depend on the way by which the eye came."""
        table, near = self.table, self._distances < self._quality.shadow_metres
        if exactly:
            off, unshadowed = self._capped().round() != table.levels, near != table.shadowed
        else:
            off, unshadowed = np.abs(self._capped() - table.levels) > _SLACK, near & ~table.shadowed
        return np.asarray(off[:, 0] | off[:, 1] | unshadowed | table.stale)

    def _in_order(self, chosen: Flags, rank: NDArray[np.floating]) -> list[int]:
        rows = np.flatnonzero(chosen)
        return [row for row in rows[rank[rows].argsort()].tolist() if row not in self._held]

    def _paint(self, row: int, allowance: Allowance, coarser: int = 0) -> bool:
        """False if it must wait for a shadow map. One that is `coarser` than its ideal takes none."""
        table, surface = self.table, self.table.surfaces[row]
        lights = self._lights_on(surface)
        leeway = 0 if allowance.endless else _SHADOW_LEEWAY * table.shadowed[row]
        shadowed = not coarser and bool(self._distances[row] < self._quality.shadow_metres + leeway)
        casting = [light for light in lights if shadowed and self._baker.lights[light].casts_shadows]
        self._painter.make_room(lights, casting)
        if not all(self._have_shadow_map(light, allowance) for light in casting):
            return False
        across, up = (max(COARSEST, round(min(each, FINEST)) - coarser) for each in self._ideal[row].tolist())
        wide, tall = (
            max(2, round(2**level * metres / TILE_METRES))
            for level, metres in zip((across, up), surface.metres, strict=True)
        )
        painting = Painting(table.atlas.take(wide, tall), (across, up), shadowed)
        self._painter.paint(surface, painting.slot, self._baker, lights, shadowed)
        allowance.spend(_JOB_TEXELS + wide * tall * (2 + len(lights)) / 5)
        is_seen = self._seen[table.squares[row]]
        if table.stale[row] and is_seen and self._holding:
            self._held[row] = painting
        else:
            table.hang(row, painting)
            self._drawn &= not is_seen
        return True

    def _lights_on(self, surface: Surface) -> list[int]:
        lights, (x, y, z), (east, north, up) = self._baker.lights, surface.corner, surface.normal
        spans = [sorted((at, at + across + up)) for at, across, up in zip(*surface[1:4], strict=True)]

        def falls_on_it(light: Light) -> bool:
            nearest = [min(max(at, low), high) for at, (low, high) in zip(light.at, spans, strict=True)]
            in_front = (light.at[0] - x) * east + (light.at[1] - y) * north + (light.at[2] - z) * up
            return (
                math.dist(nearest, light.at) < light.radius * 0.98 and in_front > -0.5 and any(light.colour)
            )

        before = [each for each in self._baker.lights_on(surface.square) if falls_on_it(lights[each])]
        if len(before) > MOST_LIGHTS:
            middle = centre(surface.square)
            before.sort(key=lambda each: math.dist(lights[each].at[:2], middle) / lights[each].radius)
        return before[:MOST_LIGHTS]

    def _have_shadow_map(self, number: int, allowance: Allowance) -> bool:
        light = self._baker.lights[number]
        if self._painter.has_shadow_map(number):
            return True
        if not allowance or (casters := self._casters(number, allowance)) is None:
            return False
        self._painter.take_shadow_map(number, light, casters)
        allowance.spend(_SHADOW_MAP_TEXELS)
        return bool(allowance)

    def _make_room(self) -> None:
        """First at the cost of what is out of sight, and then of sharpness."""
        table = self.table
        self.show_relit()
        wanted = (self._seen | self._around)[table.squares]
        spare = [row for row in table.paintings if not wanted[row]]
        if len(spare) < len(table.paintings) / 8:
            spare, self._crowding, self._measured = list(table.paintings), self._crowding + 0.5, False
        for row in spare:
            table.wipe(row)


def _flag(flags: Flags, numbers: Collection[int]) -> None:
    flags[:] = False
    flags[list(numbers)] = True
    flags[NOWHERE] = False
