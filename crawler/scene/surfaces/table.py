"""The surfaces of the chunks that are built, a row each, and how each is painted at present."""

from collections.abc import Callable, Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

from crawler.graphics.buffers import PAGE
from crawler.grid import Square
from crawler.records import dataclass
from crawler.scene.mesh import ALBEDO, BAKED, COLUMNS, NORMAL, POSITION, TILE, Floats
from crawler.scene.surfaces.atlas import Atlas, Slot
from crawler.scene.surfaces.surface import Surface
from crawler.scene.tiles import TILE_METRES

Rows = NDArray[np.intp]
_FIRST_ROWS = 512
NOWHERE = 0  # The number of a square of the border, which stands for none.


@dataclass(frozen=True)
class Painting:
    slot: Slot
    levels: tuple[int, int]
    shadowed: bool


class SurfaceTable:
    def __init__(self, number: Callable[[Square], int], atlas_size: tuple[int, int]) -> None:
        self._number, self._size = number, atlas_size
        self.atlas = Atlas(atlas_size[0] // PAGE, atlas_size[1] // PAGE)
        self._rows: dict[Hashable, Rows] = {}
        self._vacant: list[int] = []
        self.surfaces: dict[int, Surface] = {}
        self.paintings: dict[int, Painting] = {}
        self.corners = np.zeros((0, 4, COLUMNS), np.float32)
        self.frames = np.zeros((0, 4, 3), np.float32)  # As `ideal_levels` wants them.
        self.halves = np.zeros((0, 2), np.float32)
        self.squares, self.panels = np.zeros(0, np.intp), np.zeros(0, np.intp)  # By their numbers.
        self.levels = np.zeros((0, 2), np.float32)  # 0 until it is painted.
        self.while_open, self.shadowed, self.stale, self.standing_in = np.zeros((4, 0), bool)

    def put(self, key: Hashable, surfaces: Sequence[Surface], corners: Floats) -> None:
        """A chunk that is here already keeps its paintings, and takes only the light of the corners."""
        corners = corners.reshape(-1, 4, COLUMNS)
        if key in self._rows:
            self.corners[self._rows[key], :, BAKED] = corners[..., BAKED]
            return
        while len(self._vacant) < len(surfaces):
            self._grow()
        rows = self._rows[key] = np.array([self._vacant.pop() for _ in surfaces], np.intp)
        self.surfaces.update(zip(rows.tolist(), surfaces, strict=True))
        points = corners[..., POSITION]
        sides = points[:, 1:3] - points[:, :1]
        metres = np.linalg.norm(sides, axis=2)
        self.corners[rows], self.halves[rows] = corners, metres / 2
        self.frames[rows] = np.concatenate(
            [points.mean(axis=1, keepdims=True), sides / metres[..., None], corners[:, :1, NORMAL]], axis=1
        )
        self.squares[rows] = [self._number(each.square) for each in surfaces]
        self.panels[rows] = [self._number(each.panel) if each.panel else NOWHERE for each in surfaces]
        self.while_open[rows] = [each.while_open for each in surfaces]

    def drop(self, key: Hashable) -> list[int]:
        rows: list[int] = self._rows.pop(key).tolist() if key in self._rows else []
        for row in rows:
            self.wipe(row)
            del self.surfaces[row]
        self.squares[rows] = NOWHERE
        self._vacant += rows
        return rows

    def hang(self, row: int, painting: Painting) -> None:
        self.wipe(row)
        self.paintings[row], self.levels[row], self.shadowed[row] = (
            painting,
            painting.levels,
            painting.shadowed,
        )
        self._point_at(row, painting.slot, unlit=False)

    def stand_in(self, row: int, slot: Slot) -> None:
        """Until it is painted it shows its plain tile from there, in the light of its corners."""
        self.standing_in[row] = True
        surface = self.surfaces[row]
        (wide, tall), rise = surface.metres, 0 if surface.normal[2] else surface.corner[2] % TILE_METRES
        part = (round(each / TILE_METRES * slot.tall) for each in (rise, wide, tall))
        self._point_at(row, Slot(slot.x, slot.y + next(part), *part), unlit=True)

    def _point_at(self, row: int, slot: Slot, *, unlit: bool) -> None:
        """From the middle of the first texel to that of the last, so that filtering stays in the slot."""
        (x, y, wide, tall), (across, up) = slot, self._size
        xs, ys = ((x + 0.5) / across, (x + wide - 0.5) / across), ((y + 0.5) / up, (y + tall - 0.5) / up)
        self.corners[row, :, TILE] = [(x, y, unlit) for y in ys for x in xs]
        self.corners[row, :, ALBEDO] = xs[0], ys[0], xs[1], ys[1]

    def wipe(self, row: int) -> None:
        if painting := self.paintings.pop(row, None):
            self.atlas.give_back(painting.slot)
        self.levels[row] = self.shadowed[row] = self.stale[row] = self.standing_in[row] = 0

    def _grow(self) -> None:
        count = len(self.squares)
        more = max(count, _FIRST_ROWS)
        for name in (
            "corners",
            "frames",
            "halves",
            "squares",
            "panels",
            "while_open",
            "levels",
            "shadowed",
            "stale",
            "standing_in",
        ):
            column = getattr(self, name)
            setattr(
                self, name, np.concatenate([column, np.zeros_like(column, shape=(more, *column.shape[1:]))])
            )
        self._vacant[:0] = reversed(range(count, count + more))
