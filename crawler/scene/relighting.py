"""Bakes again the chunks that a changed light falls on, a little in each frame."""

import time
from collections.abc import Collection, Iterator
from itertools import product

from crawler.grid import SQUARE, square_at
from crawler.scene.builder import Builder, Chunk, Key, key_of
from crawler.scene.lights import Light, relit
from crawler.world.lamps import lamp_of
from crawler.world.state import LampChange
from crawler.world.world import World

_WORK_SECONDS = 0.006  # In each frame.
_LATEST = 0.5  # Seconds after a change by which it shows, even if a frame must be held for it.
_LEAST_GAP = 0.2  # Seconds between two changes, so that no script can flash a room three times in a second.


class Relighting:
    """The new chunks are handed over together, so that a room does not change patch by patch."""

    def __init__(self, world: World, builder: Builder) -> None:
        self._world, self._builder = world, builder
        self._followed: dict[str, LampChange] = {}
        self._to_do: dict[Key, Iterator[Chunk | None]] = {}
        self._done: dict[Key, Chunk] = {}
        self._waited, self._steady = 0.0, _LEAST_GAP
        self.outdated()

    def outdated(self) -> set[Key]:
        """Gives the baker the lights as scripts have left them, and says which chunks that bears on."""
        state, baker = self._world.state, self._builder.baker
        if state.lamps == self._followed:
            return set()
        self._followed, things = dict(state.lamps), self._world.plan.things.values()
        before = baker.lights
        baker.lights = relit(before, {each.id: lamp for each in things if (lamp := lamp_of(state, each))})
        changed = (new for old, new in zip(before, baker.lights, strict=True) if new is not old)
        keys = {key for light in changed for key in _lit_by(light)}
        for key in keys:
            self._to_do.pop(key, None)
            self._done.pop(key, None)
        return keys

    @property
    def is_busy(self) -> bool:
        return bool(self._to_do or self._done)

    def begin(self, keys: Collection[Key]) -> None:
        self._to_do |= {key: self._builder.build(key) for key in keys}

    def advance(self, dt: float) -> dict[Key, Chunk]:
        """Nothing, until all are ready."""
        self._steady += dt
        if not self.is_busy:
            return {}
        self._waited += dt
        deadline = time.perf_counter() + _WORK_SECONDS
        while self._to_do and (self._waited >= _LATEST or time.perf_counter() < deadline):
            key, building = next(iter(self._to_do.items()))
            if chunk := next(building):
                self._done[key] = chunk
                del self._to_do[key]
        if self._to_do or self._steady < _LEAST_GAP:
            return {}
        done, self._done, self._waited, self._steady = self._done, {}, 0.0, 0.0
        return done


def _lit_by(light: Light) -> Iterator[Key]:
    """What a chunk holds may stand out into the next square."""
    (x, y, _), reach = light.at, light.radius + SQUARE / 2
    (west, north), (east, south) = (key_of(square_at(x + by, y - by)) for by in (-reach, reach))
    return product(range(west, east + 1), range(north, south + 1))
