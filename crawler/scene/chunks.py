"""A floor in blocks of squares: built as they are needed, and drawn only while they can be seen."""

from itertools import product

from panda3d.core import NodePath

from crawler.grid import SQUARE, Square, square_at
from crawler.scene.allowance import Allowance
from crawler.scene.builder import CHUNK, Builder, Chunk, Key, key_of
from crawler.scene.casters import Casters
from crawler.scene.chunk_store import ChunkStore, keys_around
from crawler.scene.drawing.states import make_sheer
from crawler.scene.dressing import Leak
from crawler.scene.fixtures import Fixture
from crawler.scene.furnishing import is_walled
from crawler.scene.layout import Layout
from crawler.scene.mesh import ChangingMesh, Mesh, Triple, join
from crawler.scene.patches import Viewpoint
from crawler.scene.quality import Quality
from crawler.scene.relighting import Relighting
from crawler.scene.shading import SIGHT_METRES
from crawler.scene.sight import Sight
from crawler.scene.surfaces.cache import SurfaceCache
from crawler.scene.surfaces.painter import Painter
from crawler.world.world import World

_IN_SIGHT = int(SIGHT_METRES / SQUARE / CHUNK) + 2  # In chunks.


class Chunks:
    def __init__(self, world: World, parent: NodePath, painter: Painter, quality: Quality) -> None:
        self._world, self._root = world, parent.attach_new_node("chunks")
        self._painter, self._quality = painter, quality
        self.layout = layout = Layout(world.plan)
        self._sight, self._open_sight = Sight(layout, SIGHT_METRES), Sight(layout, SIGHT_METRES)
        number = self._sight.number
        self.store = store = ChunkStore(
            Builder(layout, world.campaign, number, quality.textured_metres),
            lambda chunk: self.surfaces.put(chunk.key, chunk.surfaces, chunk.corners),
            lambda key: self.surfaces.drop(key),
        )
        self.baker, casters = store.builder.baker, Casters(world, store).of_light
        self.surfaces = SurfaceCache(painter, self.baker, casters, quality, number, layout.floor.size, parent)
        self.relighting = Relighting(world, store, self.surfaces, painter, number)
        self._screens = {
            number(square): placed
            for square, placed in world.plan.barred.items()
            if placed.screens_light and is_walled(layout, placed) and not placed.thing.mask
        }
        for placed in self._screens.values():
            self._sight.screen(placed.square, world.swing(placed) == 0)
        self._needs: dict[int, frozenset[Key]] = {}
        self._shown: set[Key] = set()
        self._seen: set[int] = set()
        self._open_in_view: set[int] = set()
        self._doors_in_view: list[int] = []
        self._opened_panels: list[int] = []
        self._view: tuple[float, float, float, float] | None = None
        self._planned_from: Square | None = None
        self._viewpoint = Viewpoint((0, 0, 0), 0)
        self._halos, self._halos_shown = ChangingMesh("halos", parent), list[Mesh]()
        make_sheer(self._halos.node)
        self.fixtures: list[Fixture] = []  # Those in view.
        self.leaks: list[Leak] = []
        # Off, everything within the fog is drawn. The picture is the same.
        self._culled = self.culling = True

    def look_from(
        self, eye: Triple, heading: float, spread: float, pixels_a_radian: float, *, patient: bool
    ) -> None:
        """Shows what lies within `spread` degrees of the heading."""
        (x, y, _), before = eye, self._view
        self._view = view = (x, y, heading, spread)
        viewpoint = Viewpoint(eye, pixels_a_radian)
        if viewpoint != self._viewpoint if patient else not self._viewpoint.serves_for(viewpoint):
            self._viewpoint, before = viewpoint, None
            self.surfaces.stand(eye, pixels_a_radian)
        doors_moved = self._screens_changed()
        if doors_moved or view != before or not (self.culling and self._culled):
            self._culled = self.culling
            while True:
                self._seen = self._sight.seen_from(*view)
                self._doors_in_view = list(self._screens.keys() & self._seen)
                if not self._screens_changed():
                    break
            self._show(self._seen if self.culling else self._everything(x, y))
        if doors_moved or square_at(x, y) != self._planned_from:
            self._plan_ahead(x, y)

    def bake(self, dt: float, *, patient: bool) -> None:
        """A frame's share of the work, what is in view first. If `patient`, all in view is finished."""
        surfaces, relighting = self.surfaces, self.relighting
        self._painter.begin()
        allowance = Allowance(self._quality.texels_a_frame, endless=patient)
        self._follow_panels()
        relighting.begin_round(dt, thorough=patient)
        relighting.work(allowance)
        surfaces.paint_in_view(allowance)
        if replaced := relighting.end_round():
            for chunk in replaced:
                chunk.node.detach_node()
            self._shown -= {chunk.key for chunk in replaced}
            self._show(self._seen)
            surfaces.paint_in_view(allowance)
        if not patient:
            self.store.work_ahead(allowance)
            surfaces.paint_ahead(allowance)
        surfaces.draw()

    def sees_near(self, x: float, y: float, radius: float) -> bool:
        (west, north), (east, south) = square_at(x - radius, y + radius), square_at(x + radius, y - radius)
        squares = product(range(west, east + 1), range(north, south + 1))
        return not self._open_in_view.isdisjoint(map(self._sight.number, squares))

    def fixture_at(self, square: Square) -> Fixture | None:
        chunk = self.store.built.get(key_of(square))
        return chunk.fixtures.get(self._sight.number(square)) if chunk else None

    def _show(self, seen: set[int]) -> None:
        shown, needs, built = self._chunks_of(seen), self._needs, self.store.built
        self._open_in_view = in_view = {number for number in seen if needs[number]}
        for key in self._shown - shown:
            built[key].node.detach_node()
        for key in shown - self._shown:
            self.store.finish(key).node.reparent_to(self._root)
        before, self._shown, self.fixtures, self.leaks = self.fixtures, shown, [], []
        for key in shown:
            self._show_chunk(built[key], in_view)
        for fixture in set(before).difference(self.fixtures):
            fixture.node.hide()
        halos = [mesh for key in shown for number, mesh in built[key].halos if number in in_view]
        if halos != self._halos_shown:
            self._halos_shown = halos
            self._halos.show(join(halos))
        self.surfaces.see(in_view)

    def _show_chunk(self, chunk: Chunk, in_view: set[int]) -> None:
        for patches in chunk.patches:
            patches.show(in_view, self._viewpoint)
        self.fixtures += [each for each in chunk.fixtures.values() if not each.squares.isdisjoint(in_view)]
        self.leaks += chunk.leaks

    def _follow_panels(self) -> None:
        opened = [
            self._sight.number(square)
            for square, placed in self.layout.panels.items()
            if key_of(square) in self._shown and self._world.swing(placed)
        ]
        if opened != self._opened_panels:
            self._opened_panels = opened
            self.surfaces.open_panels(opened)

    def _everything(self, x: float, y: float) -> set[int]:
        near = set(keys_around(square_at(x, y), _IN_SIGHT))
        return {self._sight.number(square) for square in self.layout.plan.cells if key_of(square) in near}

    def _screens_changed(self) -> bool:
        doors = [self._screens[number] for number in self._doors_in_view]
        return sum(self._sight.screen(door.square, self._world.swing(door) == 0) for door in doors) > 0

    def _chunks_of(self, seen: set[int]) -> set[Key]:
        cells, needs = self.layout.plan.cells, self._needs
        for number in seen - needs.keys():
            x, y = self._sight.square(number)
            # Pillars and beams stand astride the edges of squares, and so may belong to a neighbour.
            reach = (0,) if number in self._screens or (x, y) not in cells else (-1, 0, 1)
            around = ((x + east, y + south) for east in reach for south in reach)
            needs[number] = frozenset(key_of(square) for square in around if square in cells)
        return set().union(*{needs[number] for number in seen})

    def _plan_ahead(self, x: float, y: float) -> None:
        self._planned_from, likely = square_at(x, y), self._open_sight.seen_from(x, y)
        self.store.plan_ahead(self._planned_from, self._chunks_of(likely), self._shown)
        self.surfaces.expect(self._sight.seen_from(x, y), likely)
