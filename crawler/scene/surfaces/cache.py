"""Keeps the surfaces near the eye painted as sharply as they need, and draws those in view."""

import math
from collections.abc import Collection, Generator, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath

from crawler.graphics.states import make_surface
from crawler.grid import Square
from crawler.scene.allowance import Allowance
from crawler.scene.baking import Baker
from crawler.scene.mesh import COLUMNS, ChangingMesh, Floats
from crawler.scene.quality import Quality
from crawler.scene.sight import Sight
from crawler.scene.surfaces.atlas import AtlasFull, Slot
from crawler.scene.surfaces.painter import Painter
from crawler.scene.surfaces.sharpness import COARSEST, FINEST, ideal_levels
from crawler.scene.surfaces.steps import Casters, paint_in_steps
from crawler.scene.surfaces.surface import Surface, quads
from crawler.scene.surfaces.table import NOWHERE, Painting, SurfaceTable
from crawler.scene.tiles import TILE_METRES, Coat
from crawler.scene.view import View

Flags = NDArray[np.bool_]

_SLACK, _SLACK_UNSEEN = 0.75, 1.5  # Levels by which a painting may be off before it is made again.
_ROUND_A_CORNER_METRES = 9.0
_SHADOW_LEEWAY = 6.0  # Metres further off to which a surface that has shadows keeps them.
_FULLEST = 0.6  # The share of the atlas that what is round the eye may ask for.
_STAND_IN_TEXELS = 64
_LEAP_METRES = 3.0  # An eye that moves further at once has been sent there.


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
        self.table = SurfaceTable(sight.number, painter.size)
        self._sight, self._view = sight, View()
        self._sharp, self._smooth = ChangingMesh("surfaces", parent), ChangingMesh("surfaces", parent)
        for mesh in (self._sharp, self._smooth):
            make_surface(
                mesh.node, painter.atlas, smooth=mesh is self._smooth, antialiased=quality.antialiased
            )
        # By the number of a square.
        self._seen, self._around, self._likely, self._opened = np.zeros((4, sight.square_count), bool)
        self._unfinished: set[int] = set()  # While it is at rest, those that would be work if they were seen.
        self._ideal, self._distances = np.zeros((0, 2), np.float32), np.zeros(0, np.float32)
        self._crowding = 0.0  # Levels taken off every surface, since the atlas ran out.
        self._held: dict[int, Painting] = {}
        self._stand_ins: dict[Coat, Slot] = {}
        self._task: tuple[int, Generator[float, None, None]] | None = None  # The row that is being painted.
        self._holding = self._has_arrived = self._has_new = False
        self._measured = self._drawn = self._at_rest = False

    def close(self) -> None:
        self._abandon_task()

    def put(self, key: Hashable, surfaces: Sequence[Surface], corners: Floats) -> None:
        self.table.put(key, surfaces, corners)
        self._has_new = True
        self._measured = self._drawn = self._at_rest = False

    def drop(self, key: Hashable) -> None:
        rows = self.table.drop(key)
        if self._task and self._task[0] in rows:
            self._abandon_task()
        for row in self._held.keys() & rows:
            self.table.atlas.give_back(self._held.pop(row).slot)

    def follow(self, view: View) -> None:
        before, self._view = self._view, view
        if not before.point.pixels_a_radian or math.dist(before.point.eye, view.point.eye) > _LEAP_METRES:
            self._has_arrived = True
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
        self._abandon_task()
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
        if self._at_rest and not allowance.endless:
            return
        if allowance.endless or self._has_arrived:
            self._abandon_task()
        if self._has_arrived and not allowance.endless:
            # All at once, and so at a quarter of the sharpness. What is far off can stand in for a while.
            self._measure()
            bare = self._seen[self.table.squares] & (self.table.levels[:, 0] == 0)
            near = self._in_order(bare & (self._distances < _ROUND_A_CORNER_METRES), self._distances)
            self._work([(row, 2) for row in near], Allowance(1, math.inf))
        self._has_arrived = False
        self._work(self._wanted_in_view(exactly=allowance.endless), allowance)

    def _wanted_in_view(self, *, exactly: bool) -> Iterator[tuple[int, int]]:
        self._measure()
        table = self.table
        rank = self._distances + 50 * ~(table.stale | (table.levels[:, 0] == 0))
        for row in self._in_order(self._seen[table.squares] & self._lacking(exactly=exactly), rank):
            yield row, 0

    def paint_ahead(self, allowance: Allowance) -> None:
        if self._at_rest or not allowance:
            return
        self._measure()
        table, around = self.table, (self._around | self._seen)[self.table.squares]
        near = self._distances < _ROUND_A_CORNER_METRES * (1 + self._likely[table.squares])
        # What is out of sight all round makes do with half the sharpness, and no shadows of things.
        too_coarse = (self._capped() - table.levels).max(axis=1) > _SLACK_UNSEEN + ~around
        lacking = (around | near) & (too_coarse | table.stale | (table.levels[:, 0] == 0))
        rows = self._in_order(lacking & (table.squares != NOWHERE), self._distances + 20 * ~around)
        if not rows:
            self._unfinished = set(table.squares[self._lacking()].tolist())
            self._at_rest = self._unfinished.isdisjoint(self._view.seen)
        self._work(((row, int(not around[row])) for row in rows), allowance)

    def stand_in_ahead(self, allowance: Allowance) -> None:
        """For those out of view, so that a door does not open on hundreds that have nothing to show."""
        if not self._has_new:
            return
        table = self.table
        for row in np.flatnonzero(self._bare() & (table.squares != NOWHERE)).tolist():
            if not allowance:
                return
            table.stand_in(row, self._stand_in_for(table.surfaces[row]))
        self._has_new = False

    def _bare(self) -> Flags:
        return np.asarray((self.table.levels[:, 0] == 0) & ~self.table.standing_in)

    def draw(self, *, is_first: bool) -> None:
        """The first frame blends all its texels, which spares it a shader."""
        if not self._drawn:
            table, self._drawn = self.table, not is_first
            rows = np.flatnonzero(
                self._seen[table.squares] & (self._opened[table.panels] == table.while_open)
            )
            for row in rows[self._bare()[rows]].tolist() if self._has_new else ():
                table.stand_in(row, self._stand_in_for(table.surfaces[row]))
            self._measure()
            metres = self._distances.take(rows)
            corners = table.corners.take(rows.take(metres.argsort()), axis=0).reshape(-1, COLUMNS)
            near = 0 if is_first else 4 * np.count_nonzero(metres < self._quality.sharp_metres)
            self._sharp.show(quads(corners[:near]))
            self._smooth.show(quads(corners[near:]))

    def _stand_in_for(self, surface: Surface) -> Slot:
        if surface.coat not in self._stand_ins:
            slot = self._stand_ins[surface.coat] = self._take(_STAND_IN_TEXELS, _STAND_IN_TEXELS)
            whole = surface._replace(across=(TILE_METRES, 0, 0), up=(0, TILE_METRES, 0), normal=(0, 0, 1))
            self._painter.paint_unlit(whole, slot, self._baker)
        return self._stand_ins[surface.coat]

    def _work(self, wanted: Iterable[tuple[int, int]], allowance: Allowance) -> None:
        """Finishes the surface in hand, and goes on to these rows, each so many levels below its ideal."""
        waiting, in_hand = iter(wanted), self._task and self._task[0]
        while allowance:
            if not self._task:
                row, coarser = next((each for each in waiting if each[0] != in_hand), (None, 0))
                if row is None:
                    return
                self._task = row, self._paint(row, coarser, exactly=allowance.endless)
            if (cost := next(self._task[1], None)) is None:
                self._task = None
            else:
                allowance.spend(cost)

    def _abandon_task(self) -> None:
        if self._task:
            self._task[1].close()
        self._task = None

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

    def _capped(self) -> Floats:
        return np.asarray(np.maximum(np.minimum(self._ideal, FINEST), COARSEST))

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

    def _paint(self, row: int, coarser: int, *, exactly: bool) -> Generator[float, None, None]:
        """One that is `coarser` than its ideal takes no shadows of things."""
        table, surface = self.table, self.table.surfaces[row]
        leeway = 0 if exactly else _SHADOW_LEEWAY * table.shadowed[row]
        shadowed = not coarser and bool(self._distances[row] < self._quality.shadow_metres + leeway)
        across, up = (max(COARSEST, round(min(each, FINEST)) - coarser) for each in self._ideal[row].tolist())
        wide, tall = (
            max(2, round(2**level * metres / TILE_METRES))
            for level, metres in zip((across, up), surface.metres, strict=True)
        )
        painting = Painting(self._take(wide, tall), (across, up), shadowed)
        try:
            casters = self._casters if shadowed else None
            yield from paint_in_steps(self._painter, self._baker, casters, surface, painting.slot)
        except GeneratorExit:
            table.atlas.give_back(painting.slot)
            raise
        is_seen = self._seen[table.squares[row]]
        if table.stale[row] and is_seen and self._holding:
            self._held[row] = painting
        else:
            table.hang(row, painting)
            self._drawn &= not is_seen

    def _take(self, wide: int, tall: int) -> Slot:
        """Where the atlas is full, it makes room: first at the cost of what is out of sight."""
        table = self.table
        while True:
            with suppress(AtlasFull):
                return table.atlas.take(wide, tall)
            self.show_relit()
            wanted = (self._seen | self._around)[table.squares]
            spare = [row for row in table.paintings if not wanted[row]]
            if len(spare) < len(table.paintings) / 8:
                spare, self._crowding, self._measured = list(table.paintings), self._crowding + 0.5, False
            for row in spare:
                table.wipe(row)
            self._drawn, self._has_new = False, True


def _flag(flags: Flags, numbers: Collection[int]) -> None:
    flags[:] = False
    flags[list(numbers)] = True
    flags[NOWHERE] = False
