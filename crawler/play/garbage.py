"""When Python looks through all its objects for garbage, which takes as long as several frames."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from crawler.world.world import World

_THRESHOLDS = (3000, 1, 400)  # With Python's own, a full collection comes every few minutes of play.


@contextmanager
def rare_full_collections() -> Iterator[None]:
    """Young garbage still goes, and a `Collector` picks the moments for the rest."""
    before = gc.get_threshold()
    gc.set_threshold(*_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


class Collector:
    """Collects once a floor has been left, when there is most to free and a pause is least felt."""

    def __init__(self) -> None:
        self._floor: int | None = None

    def follow(self, world: World | None) -> None:
        left, self._floor = self._floor, id(world.floor) if world else None
        if left not in (None, self._floor):
            gc.collect()
