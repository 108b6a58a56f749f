"""A floor in blocks of squares: built as they are needed, and drawn only while they can be seen."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

import numpy as np
from panda3d.core import NodePath

from crawler.content import things
from crawler.content.grid import SQUARE, Square, square_at
from crawler.content.plan import Placed
from crawler.scene.architecture import build_square
from crawler.scene.baking import Baker
from crawler.scene.dressing import Leak, Pieces, dress_square, fit_lamp
from crawler.scene.fixtures import Fixture
from crawler.scene.furnishing import furnish, is_walled
from crawler.scene.layout import Layout
from crawler.scene.lights import Light, floor_lights
from crawler.scene.shading import SIGHT_METRES, make_sheer
from crawler.scene.sight import Sight
from crawler.world.world import World

CHUNK = 4  # Squares a side.
_AHEAD = int(SIGHT_METRES / SQUARE / CHUNK) + 1  # How many chunks away they are built before they are seen.
_KEPT = _AHEAD + 2
_SPARE_SECONDS = 0.0008  # Spent in each frame on chunks that are not needed yet.
Key = tuple[int, int]


@dataclass
class Chunk:
    node: NodePath
    fixtures: dict[Square, Fixture] = field(default_factory=dict)
    leaks: list[Leak] = field(default_factory=list)


def key_of(square: Square) -> Key:
    return square[0] // CHUNK, square[1] // CHUNK


class Chunks:
    def __init__(self, world: World, parent: NodePath, detail: int) -> None:
        self._world, self._root, self._detail = world, parent.attach_new_node("chunks"), detail
        self.layout = layout = Layout(world.plan)
        lights = floor_lights(layout, world.campaign)
        self.baker = Baker(layout, lights)
        self._lamps: dict[Key, list[Light]] = {}
        for light in lights:
            self._lamps.setdefault(key_of(light.square), []).append(light)
        self._sight, self._open_sight = Sight(layout, SIGHT_METRES), Sight(layout, SIGHT_METRES)
        self._screens: dict[int, Placed[things.Thing]] = {
            self._sight.number(square): placed
            for square, placed in world.plan.barred.items()
            if placed.sort in ("door", "cover_panel") and is_walled(layout, placed) and not placed.thing.mask
        }
        for placed in self._screens.values():
            self._sight.screen(placed.square, True)
        self._needs: dict[int, frozenset[Key]] = {}
        self.built: dict[Key, Chunk] = {}
        self._building: dict[Key, Iterator[None]] = {}
        self._wanted: list[Key] = []  # The most pressing last.
        self.shown: set[Key] = set()
        self._seen: set[int] = set()
        self._eye: tuple[float, float] | None = None
        self.culling = True  # Off, everything within the fog is drawn. The picture is the same.

    def look_from(self, x: float, y: float) -> None:
        """Builds whatever has come into view, and a little more."""
        if self._eye is None or square_at(x, y) != square_at(*self._eye):
            self._plan_ahead(x, y)
        moved, self._eye = (x, y) != self._eye, (x, y)
        while self._screens_changed() or moved:
            moved, self._seen = False, self._sight.seen_from(x, y)
        shown = self._chunks_of(self._seen) if self.culling else set(self._around(square_at(x, y), _AHEAD))
        for key in shown - self.shown:
            for _ in () if key in self.built else self._job(key):
                pass
            self.built[key].node.reparent_to(self._root)
        for key in self.shown - shown:
            self.built[key].node.detach_node()
        self.shown = shown
        deadline = time.perf_counter() + _SPARE_SECONDS
        while self._wanted and time.perf_counter() < deadline:
            if self._wanted[-1] in self.built:
                self._wanted.pop()
            else:
                next(self._job(self._wanted[-1]), None)

    def sees_near(self, x: float, y: float, radius: float) -> bool:
        number, seen = self._sight.number, self._seen
        return not self.culling or any(
            number(square) in seen and square in self.layout.plan.cells
            for east, north in product((-radius, radius), repeat=2)
            for square in (square_at(x + east, y + north),)
        )

    def _screens_changed(self) -> bool:
        doors = [self._screens[number] for number in self._screens.keys() & self._seen]
        return any([self._sight.screen(door.square, self._world.swing(door) == 0) for door in doors])  # noqa: C419

    def _chunks_of(self, seen: set[int]) -> set[Key]:
        for number in seen - self._needs.keys():
            y, x = divmod(number, self._sight.stride)
            # Pillars and beams stand astride the edges of squares, and so belong to a neighbour.
            spread = (0,) if number in self._screens else (-1, 0, 1)
            around = ((x - 1 + east, y - 1 + south) for east, south in product(spread, spread))
            cells = self.layout.plan.cells
            keys = (key_of(square) for square in around if square in cells and (x - 1, y - 1) in cells)
            self._needs[number] = frozenset(keys)
        return set().union(*{self._needs[number] for number in seen})

    @staticmethod
    def _around(square: Square, reach: int) -> list[Key]:
        x, y = key_of(square)
        return list(product(range(x - reach, x + reach + 1), range(y - reach, y + reach + 1)))

    def _plan_ahead(self, x: float, y: float) -> None:
        """First what a door's opening would show, then the rest from near to far."""
        square = square_at(x, y)
        (here_x, here_y), behind_doors = key_of(square), self._chunks_of(self._open_sight.seen_from(x, y))
        self._wanted = sorted(
            (key for key in self._around(square, _AHEAD) if key not in self.built),
            key=lambda key: (key in behind_doors) * 3 - abs(key[0] - here_x) - abs(key[1] - here_y),
        )
        for store in (self.built, self._building):
            for key in [key for key in store if max(abs(key[0] - here_x), abs(key[1] - here_y)) > _KEPT]:
                if key not in self.shown:
                    del store[key]

    def _job(self, key: Key) -> Iterator[None]:
        if key not in self._building:
            self._building[key] = self._build(key)
        return self._building[key]

    def _build(self, key: Key) -> Iterator[None]:
        layout, plan, pieces, moving, furniture = self.layout, self.layout.plan, Pieces(), [], []
        squares = [(key[0] * CHUNK + x, key[1] * CHUNK + y) for y in range(CHUNK) for x in range(CHUNK)]
        squares = [square for square in squares if square in plan.cells]
        # What stands before the walls goes in first, so that the walls are not shaded where it hides them.
        for square in squares:
            placed = plan.on.get(square)
            if placed and (rest := furnish(layout, self._world.campaign, placed, self._detail, pieces)):
                moving.append(rest)
            if placed and isinstance(placed.thing, things.Prop) and placed.thing.model != "sign":
                furniture.append(placed.at)
            if layout.dressed:
                dress_square(layout, square, pieces)
            yield
        for light in self._lamps.get(key, ()):
            fit_lamp(layout, light, pieces)
        for square in squares:
            build_square(layout, square, self._detail, pieces.solid)
            yield
        chunk = Chunk(NodePath(f"chunk {key}"), leaks=pieces.leaks)
        solid, sheer, halos = pieces.solid.joined(), pieces.sheer.joined(), pieces.halos.joined()
        parts = [[mesh.vertices for mesh in rest.in_place()] for rest in moving]
        groups = [
            solid.vertices,
            sheer.vertices,
            *(np.concatenate([solid.vertices[:0], *each]) for each in parts),
        ]
        lit = np.concatenate(groups)
        yield
        yield from self.baker.bake(lit, furniture)
        solid.vertices[:], sheer.vertices[:], *rests = np.split(
            lit, np.cumsum([len(each) for each in groups[:-1]])
        )
        if solid:
            chunk.node.attach_new_node(solid.node("solid"))
        for mesh in filter(None, (sheer, halos)):
            make_sheer(chunk.node.attach_new_node(mesh.node("sheer")))
        for rest, vertices in zip(moving, rests, strict=True):
            yield
            chunk.fixtures[rest.placed.square] = rest.assemble(vertices, layout, self.baker, chunk.node)
        self.built[key] = chunk
        del self._building[key]
