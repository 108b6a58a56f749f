"""The chunks that have been built, and those that are on their way."""

from collections.abc import Callable, Collection, Iterator
from itertools import product

from crawler.grid import Square
from crawler.scene.allowance import Allowance
from crawler.scene.builder import Builder, Chunk, Key, key_of

_AHEAD, _KEPT = 1, 4  # Round a corner, chunks this near are built early, and dropped beyond this.


def keys_around(square: Square, reach: int) -> list[Key]:
    x, y = key_of(square)
    return list(product(range(x - reach, x + reach + 1), range(y - reach, y + reach + 1)))


class ChunkStore:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self._on_built: Callable[[Chunk], None] = lambda chunk: None
        self._on_dropped: Callable[[Key], None] = lambda key: None
        self.built: dict[Key, Chunk] = {}
        self._building: dict[Key, Iterator[Chunk | None]] = {}
        self._wanted: list[Key] = []  # The most pressing last.

    def tell(self, on_built: Callable[[Chunk], None], on_dropped: Callable[[Key], None]) -> None:
        """Of each chunk that is here now, and of each that comes or goes."""
        self._on_built, self._on_dropped = on_built, on_dropped
        for chunk in self.built.values():
            on_built(chunk)

    def finish(self, key: Key) -> Chunk:
        while (chunk := self.step(key)) is None:
            pass
        return chunk

    def work_ahead(self, allowance: Allowance) -> None:
        while self._wanted and allowance:
            if self.step(self._wanted[-1]):
                self._wanted.pop()

    def plan_ahead(self, square: Square, likely: set[Key], in_use: Collection[Key]) -> None:
        """Next to be built is what a turn or a door's opening would show, and what lies round a corner."""
        here_x, here_y = key_of(square)

        def distance(key: Key) -> int:
            return max(abs(key[0] - here_x), abs(key[1] - here_y))

        wanted = likely.union(keys_around(square, _AHEAD)).difference(self.built)
        self._wanted = sorted(wanted, key=lambda key: (key in likely) * 2 - distance(key))
        for key in {*self.built, *self._building}.difference(likely, in_use):
            if distance(key) > _KEPT:
                self.built.pop(key, None)
                self._building.pop(key, None)
                self._on_dropped(key)

    def want(self, keys: set[Key]) -> None:
        """After all that were wanted already."""
        self._wanted[:0] = sorted(keys.difference(self.built, self._wanted))

    def start_again(self, key: Key) -> None:
        """If it is half built, since its light has changed."""
        self._building.pop(key, None)

    def put(self, chunk: Chunk) -> None:
        self.built[chunk.key] = chunk
        self._on_built(chunk)

    def step(self, key: Key) -> Chunk | None:
        if key not in self.built:
            if key not in self._building:
                self._building[key] = self.builder.build(key)
            if chunk := next(self._building[key]):
                del self._building[key]
                self.put(chunk)
        return self.built.get(key)
