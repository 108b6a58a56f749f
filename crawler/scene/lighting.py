"""Each frame's share of baking: what has changed, then what is in view, then what may come into view."""

import math
from collections.abc import Iterator

from panda3d.core import NodePath

from crawler.scene.allowance import Allowance, Pace
from crawler.scene.art import MODELS
from crawler.scene.builder import Chunk, key_of
from crawler.scene.casters import Casters
from crawler.scene.chunks import Chunks
from crawler.scene.light_changes import Change
from crawler.scene.quality import Quality
from crawler.scene.surfaces.cache import SurfaceCache
from crawler.scene.surfaces.painter import Painter
from crawler.world.world import World

_LEAST_GAP = 0.2  # Seconds between two changes of lamps, so that no script can flash a room thrice a second.
_HASTE, _HASTY_FRAMES = 3.0, 60  # On a new floor, a soft picture is worse than a slower one.


class Lighting:
    """Changes are baked in rounds. A round is shown all together, so no room changes patch by patch."""

    def __init__(
        self, world: World, chunks: Chunks, painter: Painter, quality: Quality, parent: NodePath
    ) -> None:
        self._world, self._chunks, self._store = world, chunks, chunks.store
        self._painter, self._quality = painter, quality
        casters = Casters(world, chunks.store).of_light
        self.surfaces = SurfaceCache(painter, chunks.baker, casters, quality, chunks.sight, parent)
        chunks.store.tell(
            lambda chunk: self.surfaces.put(chunk.key, chunk.surfaces, chunk.corners), self.surfaces.drop
        )
        self._round: Change | None = None
        self._to_do: list[Iterator[Chunk | None]] = []
        self._done: list[Chunk] = []
        self._steady, self._frames, self._pace = _LEAST_GAP, 0, Pace()

    def update(self, dt: float, *, patient: bool) -> None:
        """If `patient`, all that is in view is finished, however long that takes."""
        chunks, surfaces, state = self._chunks, self.surfaces, self._world.state
        self._painter.begin()
        self._frames += 1
        allowance = Allowance(self._quality.texels_a_frame, math.inf if patient else self._share())
        surfaces.follow(chunks.view)
        self._steady += dt
        chunks.changes.notice(*state.swings, *state.slides)
        if not self._round:
            self._begin_round(patient)
        while self._to_do and allowance:
            if chunk := next(self._to_do[-1]):
                self._done.append(chunk)
                self._to_do.pop()
        # Now and then this comes first, or a party that keeps moving would never leave time for it.
        if not patient and self._frames % 3 == 0:
            self._work_ahead(allowance)
        surfaces.paint_in_view(allowance)
        if self._round and not self._to_do and surfaces.is_relit:
            self._end_round(self._round)
        if not patient:
            self._work_ahead(allowance)
            surfaces.paint_ahead(allowance)
        surfaces.draw(is_first=self._frames == 1 and not patient)

    def close(self) -> None:
        self.surfaces.close()
        self._store.tell(lambda chunk: None, lambda key: None)

    def _share(self) -> float:
        share = self._pace.share()
        if MODELS.is_busy:  # That has a core and Python's lock for a few frames.
            return 0
        return _HASTE if self._frames < _HASTY_FRAMES else share

    def _work_ahead(self, allowance: Allowance) -> None:
        self.surfaces.stand_in_ahead(allowance)
        if allowance:
            self._chunks.look_ahead()
        self._store.work_ahead(allowance)

    def _begin_round(self, thorough: bool) -> None:
        self._round = change = self._chunks.changes.take(
            lamps_too=self._steady >= _LEAST_GAP, thorough=thorough
        )
        if change is None:
            return
        for light in change.blocked:
            self._painter.forget(light)
        self.surfaces.outdate(change.squares)
        rebuilt = set(map(key_of, change.fittings))
        for key in rebuilt.union(map(key_of, change.vertices)):
            self._store.start_again(key)
            if chunk := self._store.built.get(key):
                self._to_do.append(self._store.builder.build(key) if key in rebuilt else self._bake(chunk))

    def _bake(self, chunk: Chunk) -> Iterator[Chunk | None]:
        yield from self._store.builder.bake(chunk)
        yield chunk

    def _end_round(self, change: Change) -> None:
        for chunk in self._done:
            if chunk.key in self._store.built:
                chunk.show_light()
                self._chunks.replace(chunk)
        self.surfaces.show_relit()
        self._chunks.baker.changes += bool(self._done)
        self._round, self._done, self._steady = None, [], 0.0 if change.fittings else self._steady
