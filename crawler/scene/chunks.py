"""A floor in blocks of squares: built as they are needed, and drawn only while they can be seen."""

import time
from collections.abc import Iterator
from itertools import product

from panda3d.core import NodePath

from crawler.grid import SQUARE, Square, square_at
from crawler.scene.builder import CHUNK, Builder, Chunk, Key, key_of
from crawler.scene.dressing import Leak
from crawler.scene.fixtures import Fixture
from crawler.scene.furnishing import is_walled
from crawler.scene.layout import Layout
from crawler.scene.relighting import Relighting
from crawler.scene.shading import SIGHT_METRES
from crawler.scene.sight import Sight
from crawler.world.world import World

_IN_SIGHT = int(SIGHT_METRES / SQUARE / CHUNK) + 2  # These three are distances in chunks.
_AHEAD, _KEPT = 2, 4  # Round a corner, chunks this near are built early, and dropped beyond this.
_SPARE_SECONDS = 0.0005  # Spent in each frame on chunks that are not needed yet.


class Chunks:
    def __init__(self, world: World, parent: NodePath, detail: int) -> None:
        self._world, self._root = world, parent.attach_new_node("chunks")
        self.layout = layout = Layout(world.plan)
        self._sight, self._open_sight = Sight(layout, SIGHT_METRES), Sight(layout, SIGHT_METRES)
        self._builder = Builder(layout, world.campaign, self._sight.number, detail)
        self.baker = self._builder.baker
        self._relighting = Relighting(world, self._builder)
        self._screens = {
            self._sight.number(square): placed
            for square, placed in world.plan.barred.items()
            if placed.screens_light and is_walled(layout, placed) and not placed.thing.mask
        }
        for placed in self._screens.values():
            self._sight.screen(placed.square, world.swing(placed) == 0)
        self._needs: dict[int, frozenset[Key]] = {}
        self.built: dict[Key, Chunk] = {}
        self._building: dict[Key, Iterator[Chunk | None]] = {}
        self._wanted: list[Key] = []  # The most pressing last.
        self._shown: set[Key] = set()
        self._seen: set[int] = set()
        self._distances: dict[int, float] = {}  # Of the open squares in view.
        self._view: tuple[float, float, float, float] | None = None
        self.fixtures: list[Fixture] = []  # Those in view.
        self.leaks: list[Leak] = []
        self._culled = self.culling = (
            True  # Off, everything within the fog is drawn. The picture is the same.
        )

    def look_from(self, x: float, y: float, heading: float, spread: float) -> None:
        """Shows what lies within `spread` degrees of the heading, and builds a little of what comes next."""
        view, before = (x, y, heading, spread), self._view
        if before is None:
            for key in self._chunks_of(self._sight.seen_from(x, y)):
                self._finish(key)
        if before is None or square_at(x, y) != square_at(*before[:2]):
            self._plan_ahead(x, y)
        self._view = view
        if self._screens_changed() or view != before or not (self.culling and self._culled):
            self._culled = self.culling
            self._seen = self._sight.seen_from(*view)
            while self._screens_changed():
                self._seen = self._sight.seen_from(*view)
            self._show(self._seen if self.culling else self._everything(x, y), x, y)
        deadline = time.perf_counter() + _SPARE_SECONDS
        while self._wanted and time.perf_counter() < deadline:
            if self._step(self._wanted[-1]):
                self._wanted.pop()

    def follow_lights(self, dt: float) -> None:
        """Chunks in view keep their old light until the new is ready. The others are built anew."""
        if outdated := self._relighting.outdated():
            self._relighting.begin(outdated & self._shown)
            for key in outdated - self._shown:
                if self.built.pop(key, None):
                    self._wanted.insert(0, key)
                self._building.pop(key, None)
        if ready := self._relighting.advance(dt):
            for key in self._shown & ready.keys():
                self.built[key].node.detach_node()
            self._shown -= ready.keys()
            self.built |= ready
            self._culled = False  # So that the next look shows them.

    def sees_near(self, x: float, y: float, radius: float) -> bool:
        (west, north), (east, south) = square_at(x - radius, y + radius), square_at(x + radius, y - radius)
        squares = product(range(west, east + 1), range(north, south + 1))
        return not self._distances.keys().isdisjoint(map(self._sight.number, squares))

    def fixture_at(self, square: Square) -> Fixture | None:
        chunk = self.built.get(key_of(square))
        return chunk.fixtures.get(self._sight.number(square)) if chunk else None

    def _show(self, seen: set[int], x: float, y: float) -> None:
        shown, stride = self._chunks_of(seen), self._sight.stride
        across, down = x / SQUARE + 0.5, 0.5 - y / SQUARE
        self._distances = distances = {
            number: abs(number % stride - across) + abs(number // stride - down)
            for number in seen
            if self._needs[number]
        }
        for key in self._shown - shown:
            self.built[key].node.detach_node()
        for key in shown - self._shown:
            self._finish(key).node.reparent_to(self._root)
        for fixture in self.fixtures:
            fixture.node.hide()
        self._shown, self.fixtures, self.leaks = shown, [], []
        for key in shown:
            chunk = self.built[key]
            for patches in chunk.patches:
                patches.show(distances)
            self.fixtures += [
                each for each in chunk.fixtures.values() if not each.squares.isdisjoint(distances)
            ]
            self.leaks += chunk.leaks

    def _everything(self, x: float, y: float) -> set[int]:
        near = set(self._around(square_at(x, y), _IN_SIGHT))
        return {self._sight.number(square) for square in self.layout.plan.cells if key_of(square) in near}

    def _screens_changed(self) -> bool:
        doors = [self._screens[number] for number in self._screens.keys() & self._seen]
        return sum(self._sight.screen(door.square, self._world.swing(door) == 0) for door in doors) > 0

    def _chunks_of(self, seen: set[int]) -> set[Key]:
        cells = self.layout.plan.cells
        for number in seen.difference(self._needs):
            x, y = self._sight.square(number)
            # Pillars and beams stand astride the edges of squares, and so may belong to a neighbour.
            reach = (0,) if number in self._screens or (x, y) not in cells else (-1, 0, 1)
            around = ((x + east, y + south) for east in reach for south in reach)
            self._needs[number] = frozenset(key_of(square) for square in around if square in cells)
        return set().union(*{self._needs[number] for number in seen})

    @staticmethod
    def _around(square: Square, reach: int) -> list[Key]:
        x, y = key_of(square)
        return list(product(range(x - reach, x + reach + 1), range(y - reach, y + reach + 1)))

    def _plan_ahead(self, x: float, y: float) -> None:
        """Next to be built is what a turn or a door's opening would show, and what lies round a corner."""
        square = square_at(x, y)
        (here_x, here_y), likely = key_of(square), self._chunks_of(self._open_sight.seen_from(x, y))

        def distance(key: Key) -> int:
            return max(abs(key[0] - here_x), abs(key[1] - here_y))

        wanted = likely.union(self._around(square, _AHEAD)).difference(self.built)
        self._wanted = sorted(wanted, key=lambda key: (key in likely) * 2 - distance(key))
        for key in {*self.built, *self._building} - likely - self._shown:
            if distance(key) > _KEPT:
                self.built.pop(key, None)
                self._building.pop(key, None)

    def _step(self, key: Key) -> Chunk | None:
        if key not in self.built:
            if key not in self._building:
                self._building[key] = self._builder.build(key)
            if chunk := next(self._building[key]):
                self.built[key] = chunk
                del self._building[key]
        return self.built.get(key)

    def _finish(self, key: Key) -> Chunk:
        while (chunk := self._step(key)) is None:
            pass
        return chunk
