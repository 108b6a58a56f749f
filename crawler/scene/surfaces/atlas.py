"""Shares out the atlas. It is cut into pages, and each page into equal slots of a size that is wanted."""

from typing import NamedTuple

from crawler.graphics.buffers import PAGE

_LEAST_SIDE = 16


class Slot(NamedTuple):
    x: int
    y: int
    wide: int  # These two are the texels in use, which may not fill it.
    tall: int


class AtlasFull(Exception):
    pass


class Atlas:
    def __init__(self, columns: int, rows: int) -> None:
        self.texels = columns * rows * PAGE * PAGE
        self._blank = [(x * PAGE, y * PAGE) for y in reversed(range(rows)) for x in reversed(range(columns))]
        # By the size of a slot, then by page: the corners of the free slots. A full page is left out.
        self._free: dict[tuple[int, int], dict[tuple[int, int], list[tuple[int, int]]]] = {}

    def take(self, wide: int, tall: int) -> Slot:
        """Raises AtlasFull."""
        size = _rounded_up(wide, tall)
        pages = self._free.setdefault(size, {})
        if not pages:
            if not self._blank:
                raise AtlasFull
            left, bottom = page = self._blank.pop()
            pages[page] = [
                (left + x, bottom + y) for y in range(0, PAGE, size[1]) for x in range(0, PAGE, size[0])
            ]
        page, corners = next(iter(pages.items()))
        slot = Slot(*corners.pop(), wide, tall)
        if not corners:
            del pages[page]
        return slot

    def give_back(self, slot: Slot) -> None:
        size, page = _rounded_up(slot.wide, slot.tall), (slot.x - slot.x % PAGE, slot.y - slot.y % PAGE)
        corners = self._free[size].setdefault(page, [])
        corners.append((slot.x, slot.y))
        if len(corners) * size[0] * size[1] == PAGE * PAGE:
            del self._free[size][page]
            self._blank.append(page)


def _rounded_up(wide: int, tall: int) -> tuple[int, int]:
    return max(_LEAST_SIDE, 1 << (wide - 1).bit_length()), max(_LEAST_SIDE, 1 << (tall - 1).bit_length())
