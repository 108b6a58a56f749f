"""The one texture that holds every image on the screen, so that they are all one draw call."""

import numpy as np
from numpy.typing import NDArray

from crawler.graphics.formats import interface_texture
from crawler.records import dataclass

_LEAST_SIZE = (1024, 512)  # The whole texture is sent again after any change, so it is kept small.
_SHELF_STEP = 4  # Pixels. Images of nearly one height share a shelf.


@dataclass(frozen=True, eq=False)
class Stamp:
    pixels: NDArray[np.uint8]  # Rows from the top, of blue, green, red and alpha.

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]


_WHITE = Stamp(np.full((1, 1, 4), 255, np.uint8))


class AtlasFull(Exception):
    """Nothing is ever taken out. Place what is still wanted in a new one."""

    def __init__(self, stamp: Stamp) -> None:
        self.stamp = stamp


class Atlas:
    """Its first pixel is white, for what has no image."""

    def __init__(self, size: tuple[int, int] = _LEAST_SIZE) -> None:
        self.texture = interface_texture(*size)
        self._size, self._bottom = size, 0
        self._places: dict[Stamp, tuple[int, int]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # By its height, where the newest has room.
        self.place(_WHITE)

    @property
    def count(self) -> int:
        return len(self._places)

    @property
    def is_crowded(self) -> bool:
        return self._bottom > self._size[1] * 0.75

    def larger(self, to_hold: Stamp) -> "Atlas":
        """An empty one of at least twice the size."""
        (wide, tall), needed = self._size, to_hold.size[0]
        return Atlas((max(needed, 2 * wide), tall) if needed > wide or tall >= 2 * wide else (wide, 2 * tall))

    def place(self, stamp: Stamp) -> tuple[int, int]:
        """Its top left corner in the texture. Raises AtlasFull."""
        if found := self._places.get(stamp):
            return found
        (wide, tall), (most_wide, most_tall) = stamp.size, self._size
        shelf = -(-tall // _SHELF_STEP) * _SHELF_STEP
        x, y = self._shelves.get(shelf, (most_wide, 0))
        if x + wide > most_wide:
            x, y = 0, self._bottom
            if wide > most_wide or y + shelf > most_tall:
                raise AtlasFull(stamp)
            self._bottom += shelf
        self._shelves[shelf], self._places[stamp] = (x + wide, y), (x, y)
        pixels = np.asarray(self.texture.modify_ram_image()).reshape(most_tall, most_wide, 4)
        pixels[y : y + tall, x : x + wide] = stamp.pixels
        return x, y
