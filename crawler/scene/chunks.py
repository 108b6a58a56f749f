"""A floor in blocks of squares: built as they are needed, and drawn only while they can be seen."""

from panda3d.core import NodePath

from crawler.fixtures.thing import Placed
from crawler.graphics.states import make_sheer
from crawler.grid import SQUARE, STEPS, Square, beside, centre, square_at
from crawler.scene.art import art_of, model_of
from crawler.scene.builder import CHUNK, Builder, Chunk, Key, key_of
from crawler.scene.chunk_store import ChunkStore, keys_around
from crawler.scene.door_leaves import is_seen_through
from crawler.scene.dressing import Leak
from crawler.scene.fixtures import Fixture
from crawler.scene.furnishing import is_walled
from crawler.scene.layout import Layout
from crawler.scene.light_changes import LightChanges
from crawler.scene.mesh import ChangingMesh, Mesh, join
from crawler.scene.shading import SIGHT_METRES
from crawler.scene.sight import Sight
from crawler.scene.view import View, Viewpoint
from crawler.world.world import World

_IN_SIGHT = int(SIGHT_METRES / SQUARE / CHUNK) + 2  # In chunks.
_DOORS_NEAR = 3  # In squares. What lies behind these is built ahead.


class Chunks:
    """It needs no window. `Lighting` draws the chunks' surfaces, and builds ahead."""

    def __init__(self, world: World) -> None:
        self.world, self.floor, self.node = world, world.floor, NodePath("chunks")
        self.layout = layout = Layout(world.plan, world.campaign.themes, art_of(world), world.campaign)
        self.sight = self._open_sight = Sight(layout, SIGHT_METRES)
        self.store = ChunkStore(Builder(layout, world.campaign, self.sight.number))
        self.baker = self.store.builder.baker
        self.changes = LightChanges(world, self.baker)
        self._screens = {
            self.sight.number(square): placed
            for square, placed in world.plan.barred.items()
            if placed.screens_light and is_walled(layout, placed) and not placed.thing.mask
        }
        for placed in self._screens.values():
            self.sight.screen(placed.square, world.swing(placed) == 0)
        self._needs: dict[int, frozenset[Key]] = {}
        self._shown: set[Key] = set()
        self._doors_in_view: list[int] = []
        self._gaze: tuple[float, float, float, float] | None = None  # None makes the next look a new one.
        self._planned_from: Square | None = None
        self._next_squares: list[Square] = []
        self._halos, self._halos_shown = ChangingMesh("halos", self.node), list[Mesh]()
        make_sheer(self._halos.node)
        self.view = View()
        self.fixtures: list[Fixture] = []  # Those in view.
        self.leaks: list[Leak] = []
        self.culling = True  # Off, everything within the fog is drawn. The picture is the same.

    def look_from(self, point: Viewpoint, heading: float, spread: float, *, exactly: bool = False) -> None:
        """Shows what lies within `spread` degrees of the heading."""
        (x, y, _), before = point.eye, self._gaze
        if point != self.view.point if exactly else not self.view.point.serves_for(point):
            self.view, before = self.view._replace(point=point), None
        gaze, doors_moved = (x, y, heading, spread), self._screens_changed()
        self._gaze = gaze if self.culling else None
        if doors_moved or gaze != before or not self.culling:
            seen = self._seen_through_doors(*gaze)
            self._show(seen if self.culling else self._everything(x, y))
        if doors_moved or square_at(x, y) != self._planned_from:
            self._plan_ahead(x, y)
        if self.layout.panels:
            self._follow_panels()

    def look_ahead(self) -> None:
        """From one of the squares that the party may step to next."""
        if self._next_squares:
            self.store.want(self._chunks_of(self._open_sight.seen_from(*centre(self._next_squares.pop()))))

    def replace(self, chunk: Chunk) -> None:
        """With itself as it has been baked or built again."""
        before = self.store.built[chunk.key]
        self.store.put(chunk)
        if chunk is not before and chunk.key in self._shown:
            before.node.detach_node()
            chunk.node.reparent_to(self.node)
            self._show_pieces()

    def sees_near(self, x: float, y: float, radius: float) -> bool:
        (west, north), (east, south) = square_at(x - radius, y + radius), square_at(x + radius, y - radius)
        rows = (self.sight.number((west, row)) for row in range(north, south + 1))
        return not all(self.view.seen.isdisjoint(range(first, first + east - west + 1)) for first in rows)

    def fixture_at(self, square: Square) -> Fixture | None:
        chunk = self.store.built.get(key_of(square))
        return chunk.fixtures.get(self.sight.number(square)) if chunk else None

    def _seen_through_doors(self, x: float, y: float, heading: float, spread: float) -> set[int]:
        """A door is looked at only when it is in view, and one that has moved may show more."""
        while True:
            seen = self.sight.seen_from(x, y, heading, spread)
            self._doors_in_view = list(self._screens.keys() & seen)
            if not self._screens_changed():
                return seen

    def _show(self, seen: set[int]) -> None:
        shown, needs = self._chunks_of(seen), self._needs
        for key in self._shown - shown:
            self.store.built[key].node.detach_node()
        for key in shown - self._shown:
            self.store.finish(key).node.reparent_to(self.node)
        in_view = {number for number in seen if needs[number]}
        if in_view != self.view.seen:
            self.view = self.view._replace(seen=in_view)
        self._shown = shown
        self._show_pieces()

    def _show_pieces(self) -> None:
        before, self.fixtures, self.leaks, halos = self.fixtures, [], [], []
        point, seen = self.view.point, self.view.seen
        for chunk in map(self.store.built.__getitem__, self._shown):
            for patches in chunk.patches:
                patches.show(seen, point)
            self.fixtures += [each for each in chunk.fixtures.values() if not each.squares.isdisjoint(seen)]
            self.leaks += chunk.leaks
            halos += [mesh for number, mesh in chunk.halos if number in seen]
        for fixture in set(before).difference(self.fixtures):
            fixture.node.hide()
        if halos != self._halos_shown:
            self._halos_shown = halos
            self._halos.show(join(halos))

    def _follow_panels(self) -> None:
        opened = {
            self.sight.number(square)
            for square, placed in self.layout.panels.items()
            if key_of(square) in self._shown and self.world.swing(placed)
        }
        if opened != self.view.opened_panels:
            self.view = self.view._replace(opened_panels=opened)

    def _everything(self, x: float, y: float) -> set[int]:
        near = set(keys_around(square_at(x, y), _IN_SIGHT))
        return {self.sight.number(square) for square in self.layout.plan.cells if key_of(square) in near}

    def _screens_changed(self) -> bool:
        doors = [self._screens[number] for number in self._doors_in_view]
        return sum(self.sight.screen(door.square, self._hides(door)) for door in doors) > 0

    def _hides(self, door: Placed) -> bool:
        if self.world.swing(door):
            return False
        return door.looks.build != "door" or not is_seen_through(model_of(self.world, door))

    def _chunks_of(self, seen: set[int]) -> set[Key]:
        cells, needs = self.layout.plan.cells, self._needs
        for number in seen - needs.keys():
            x, y = self.sight.square(number)
            # Pillars and beams stand astride the edges of squares, and so may belong to a neighbour.
            reach = (0,) if number in self._screens or (x, y) not in cells else (-1, 0, 1)
            around = ((x + east, y + south) for east in reach for south in reach)
            needs[number] = frozenset(key_of(square) for square in around if square in cells)
        return set().union(*{needs[number] for number in seen})

    def _plan_ahead(self, x: float, y: float) -> None:
        self._planned_from = column, row = square_at(x, y)
        reach = range(-_DOORS_NEAR, _DOORS_NEAR + 1)
        near = ((column + east, row + south) for east in reach for south in reach)
        self._open_sight = self.sight.with_clear(self._screens.keys() & map(self.sight.number, near))
        likely = self._open_sight.seen_from(x, y)
        steps = (beside(self._planned_from, side) for side in STEPS)
        self._next_squares = [each for each in steps if each in self.layout.plan.cells]
        self.store.plan_ahead(self._planned_from, self._chunks_of(likely), self._shown)
        self.view = self.view._replace(around=self.sight.seen_from(x, y), likely=likely)
