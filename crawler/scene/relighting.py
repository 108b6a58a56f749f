"""Follows what changes the static light: a script at a lamp, a door, a block, a thing that breaks."""

import math
from collections.abc import Callable, Iterator
from itertools import cycle, islice, product

from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, Square, centre
from crawler.scene.allowance import Allowance
from crawler.scene.builder import Chunk, Key, key_of
from crawler.scene.casters import can_move_its_shadow, pose_of
from crawler.scene.chunk_store import ChunkStore
from crawler.scene.lights import Light, relit
from crawler.scene.surfaces.cache import SurfaceCache
from crawler.scene.surfaces.painter import Painter
from crawler.world.lamps import lamp_of
from crawler.world.state import LampChange
from crawler.world.world import World

_LEAST_GAP = 0.2  # Seconds between two changes of lamps, so that no script can flash a room thrice a second.
_LOOKED_AT = 2  # Of the things at rest, in each frame.
_HALF_DIAGONAL = SQUARE * 0.71


class Relighting:
    """It goes in rounds. What a round bakes is shown together, so no room changes patch by patch."""

    def __init__(
        self,
        world: World,
        store: ChunkStore,
        surfaces: SurfaceCache,
        painter: Painter,
        number: Callable[[Square], int],
    ) -> None:
        self._world, self._store, self._baker = world, store, store.builder.baker
        self._surfaces, self._painter, self._number = surfaces, painter, number
        self._movers = {each.id: each for each in world.plan.things.values() if can_move_its_shadow(each)}
        self._poses = {name: pose_of(world, placed) for name, placed in self._movers.items()}
        self._in_turn, self._moving = cycle(self._movers), set[str]()
        for name, placed in self._movers.items():
            if placed.screens_light:
                self._baker.stops.screen(placed, not self._poses[name][1])
        self._followed: dict[str, LampChange] = {}
        self._to_do: list[Iterator[Chunk | None]] = []
        self._done: list[Chunk] = []
        self.is_busy, self._lamps_changed, self._steady = False, False, _LEAST_GAP
        self._follow_lamps()

    def notice(self, placed: Placed) -> None:
        self._moving.add(placed.id)

    def begin_round(self, dt: float, *, thorough: bool) -> None:
        """If there is none under way, and anything has changed."""
        self._steady += dt
        state = self._world.state
        self._moving.update(state.swings, state.slides)
        if self.is_busy:
            return
        shaded, baked, rebuilt = set[Square](), set[Square](), set[Key]()
        if state.lamps != self._followed and self._steady >= _LEAST_GAP:
            for number in self._follow_lamps():
                baked |= self._baker.reach(number).squares
                rebuilt.add(key_of(self._baker.lights[number].square))  # For the glow of its fitting.
        names = self._movers.keys() & self._moving
        names.update(self._movers if thorough else islice(self._in_turn, _LOOKED_AT))
        self._moving.clear()
        for name in sorted(names):
            self._follow_thing(self._movers[name], shaded, baked)
        if shaded or baked:
            self.is_busy = True
            self._surfaces.outdate([*map(self._number, shaded | baked)])
            for key in sorted(rebuilt.union(map(key_of, baked))):
                self._store.start_again(key)
                if chunk := self._store.built.get(key):
                    self._to_do.append(
                        self._store.builder.build(key) if key in rebuilt else self._bake(chunk)
                    )

    def work(self, allowance: Allowance) -> None:
        while self._to_do and allowance:
            if chunk := next(self._to_do[-1]):
                self._done.append(chunk)
                self._to_do.pop()

    def end_round(self) -> list[Chunk]:
        """If all is ready. Returns the chunks that have been replaced."""
        if not self.is_busy or self._to_do or not self._surfaces.is_relit:
            return []
        replaced = []
        for chunk in self._done:
            if before := self._store.built.get(chunk.key):
                chunk.show_light()
                self._store.put(chunk)
                replaced += [before] * (before is not chunk)
        self._surfaces.show_relit()
        self._baker.changes += bool(self._done)
        self._done, self.is_busy = [], False
        if self._lamps_changed:
            self._steady, self._lamps_changed = 0.0, False
        return replaced

    def _bake(self, chunk: Chunk) -> Iterator[Chunk | None]:
        yield from self._store.builder.bake(chunk)
        yield chunk

    def _follow_lamps(self) -> list[int]:
        """Gives the baker the lights as scripts have left them, and says which have changed."""
        state, baker, things = self._world.state, self._baker, self._world.plan.things.values()
        before, self._followed = baker.lights, dict(state.lamps)
        if state.lamps or self._store.built:
            baker.lights = relit(before, {each.id: lamp for each in things if (lamp := lamp_of(state, each))})
        changed = [number for number, light in enumerate(baker.lights) if light is not before[number]]
        self._lamps_changed = bool(changed and self._store.built)
        return changed

    def _follow_thing(self, placed: Placed, shaded: set[Square], baked: set[Square]) -> None:
        """Adds the squares whose surfaces it bears on, and those whose vertices it bears on too."""
        before, pose, baker = self._poses[placed.id], pose_of(self._world, placed), self._baker
        if pose == before:
            return
        self._poses[placed.id] = pose
        screened = placed.screens_light and baker.stops.screen(placed, not pose[1])
        for square in {before[0], pose[0]}:
            for number in baker.near(*centre(square), _HALF_DIAGONAL):
                light, reach = baker.lights[number], baker.known_reach(number)
                if (reach and square not in reach.squares) or not (screened or light.casts_shadows):
                    continue
                self._painter.forget(number)
                if screened:
                    baker.forget(number)
                (baked if screened else shaded).update(
                    filter(self._world.plan.cells.__contains__, _behind(square, light))
                )


def _behind(square: Square, light: Light) -> Iterator[Square]:
    """Those on which something that stands in a square could cast a light's shadow."""
    (x, y), (light_x, light_y, _), span = centre(square), light.at, math.ceil(light.radius / SQUARE)
    toward, metres = math.atan2(y - light_y, x - light_x), math.dist((x, y), (light_x, light_y))
    for east, south in product(range(-span, span + 1), repeat=2):
        other = (light.square[0] + east, light.square[1] + south)
        other_x, other_y = centre(other)
        far = math.dist((other_x, other_y), (light_x, light_y))
        apart = abs(math.remainder(math.atan2(other_y - light_y, other_x - light_x) - toward, math.tau))
        if metres - 2 * _HALF_DIAGONAL < far < light.radius + _HALF_DIAGONAL and apart <= _span(
            metres
        ) + _span(far):
            yield other


def _span(metres: float) -> float:
    """Half the angle that a square fills, from so far."""
    return math.asin(_HALF_DIAGONAL / metres) if metres > _HALF_DIAGONAL else math.pi
