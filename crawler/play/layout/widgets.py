"""Things that can be chosen, the grids that they stand in, and the way from one to the next."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from pathlib import Path

from crawler.phrases import authored
from crawler.play.layout import theme
from crawler.play.layout.marks import Align, Box, Mark, Picture, Rect, Shape, Text
from crawler.play.layout.typeface import least_width, width_of
from crawler.records import dataclass

DIRECTIONS = {"Menu Up": (0, -1), "Menu Down": (0, 1), "Menu Left": (-1, 0), "Menu Right": (1, 0)}
Sprite = tuple[Path | None, tuple[int, ...] | None]  # A Picture's file and frames.
_GAP, _SCROLL_BAR = 4.0, 12.0
_TWO_LINES = 34.0  # Of the smallest text.


@dataclass(frozen=True)
class Widget:
    id: str
    label: str  # What has been said, or a name of the campaign's, which is translated as it is drawn.
    activate: Callable[[], object]
    note: str = ""  # At its right end.
    detail: str = ""  # A second line.
    sprite: Callable[[], Sprite] | None = None
    refusal: str = ""  # Activating it says this and does nothing.
    selected: bool = False
    adjust: Callable[[int], object] | None = None  # Left and right work it, and do not leave it.
    slider: tuple[float, Callable[[float], object]] | None = None  # Where it stands, and how it is set.
    paint: Callable[[Rect], Iterable[Mark]] | None = None  # In place of its label.
    also: Rect | None = None  # A second hitbox, such as a foe's body.


@dataclass(frozen=True)
class Grid:
    name: str
    rect: Rect
    widgets: Sequence[Widget]
    row: float = 38
    columns: int = 1
    centred: bool = False

    @cached_property
    def rows(self) -> int:
        return math.ceil(len(self.widgets) / self.columns)

    @cached_property
    def rows_shown(self) -> int:
        return max(1, int((self.rect.h + _GAP + 0.01) // (self.row + _GAP)))

    @property
    def track(self) -> Rect:
        return self.rect.cut_right(_SCROLL_BAR - _GAP)[0]

    def cell(self, index: int, first_row: int) -> Rect:
        wide = (self.rect.w + _GAP - _SCROLL_BAR * (self.rows > self.rows_shown)) / self.columns
        row, column = divmod(index, self.columns)
        top = self.rect.y + (row - first_row) * (self.row + _GAP)
        return Rect(self.rect.x + column * wide, top, wide - _GAP, self.row)

    @cached_property
    def first_shown(self) -> list[tuple[Widget, Rect]]:
        return list(self.shown(0))

    def shown(self, first_row: int) -> Iterator[tuple[Widget, Rect]]:
        last = min(len(self.widgets), (first_row + self.rows_shown) * self.columns)
        for index in range(first_row * self.columns, last):
            yield self.widgets[index], self.cell(index, first_row)


def stack_height(count: int, row: float = 38) -> float:
    return max(0.0, count * (row + _GAP) - _GAP)


def buttons(rect: Rect, *widgets: Widget, each: float = 170) -> Grid:
    """A row, at the right."""
    place = rect.cut_right(min(rect.w, each * len(widgets)))[0]
    return Grid("buttons", place, widgets, rect.h, max(1, len(widgets)), centred=True)


def neighbour(grids: Sequence[Grid], grid: Grid, index: int, way: tuple[int, int]) -> Widget:
    """The next in its grid; else the nearest that way in another; else round to the grid's other end."""
    (across, down), (row, column) = way, divmod(index, grid.columns)
    last = len(grid.widgets) - 1
    if 0 <= row + down < grid.rows and 0 <= column + across < grid.columns and index + across <= last:
        return grid.widgets[min(last, index + across + down * grid.columns)]
    here = grid.cell(index, max(0, row - grid.rows_shown + 1))
    beyond = [
        (distance, number, other, widget)
        for number, other in enumerate(grids)
        if other is not grid
        for widget, rect in other.first_shown
        if (distance := _distance(here, rect, way)) is not None
    ]
    if beyond:
        *_, other, widget = min(beyond, key=itemgetter(0, 1))
        return next((each for each in other.widgets if each.selected and not each.adjust), widget)
    if down:
        return grid.widgets[column if down > 0 else min(last, (grid.rows - 1) * grid.columns + column)]
    return grid.widgets[index]


def _distance(here: Rect, there: Rect, way: tuple[int, int]) -> float | None:
    (x, y, w, h), (other_x, other_y, other_w, other_h) = here, there
    east, west = other_x - (x + w), x - (other_x + other_w)
    south, north = other_y - (y + h), y - (other_y + other_h)
    gap = (east if way[0] > 0 else west) if way[0] else south if way[1] > 0 else north
    if gap < -0.01:
        return None
    aside = max(0.0, south, north) if way[0] else max(0.0, east, west)
    return (
        gap
        + 4 * aside
        + math.dist((x + w / 2, y + h / 2), (other_x + other_w / 2, other_y + other_h / 2)) / 1000
    )


def slider_track(cell: Rect) -> Rect:
    return Rect(cell.right - 290, cell.middle[1] - 3, 190, 6)


def draw(widget: Widget, cell: Rect, focused: bool, centred: bool) -> Iterator[Mark]:
    """Focus has a frame and selection a notch, so neither rests on colour alone."""
    yield Box(cell, theme.LIT_ROW if focused else theme.ROW)
    if focused:
        yield from theme.outline(cell, theme.AMBER, 2)
    if widget.selected:
        y = cell.middle[1]
        yield Shape(((cell.x, y - 8), (cell.x + 8, y), (cell.x, y + 8)), theme.AMBER)
    if widget.paint:
        yield from widget.paint(cell)
        return
    room, ink = cell.inset(12, 2), theme.FAINT if widget.refusal else theme.INK
    if widget.sprite:
        file, frames = widget.sprite()
        place, room = room.cut_left(room.h * (16 / 9 if frames is None else 1), 8)
        yield Picture(place, file, frames, bool(widget.refusal), grey_box=frames is not None)
    if widget.note:
        note = f"‹ {widget.note} ›" if widget.adjust and focused else widget.note
        place, room = room.cut_right(min(room.w * 0.55, width_of(note, 16)), 8)
        yield Text(place, note, 16, theme.FAINT if widget.refusal else theme.AMBER, "right")
    if widget.slider:
        track = slider_track(cell)
        room = room._replace(w=track.x - room.x - 8)
        yield from theme.bar(track, widget.slider[0], theme.AMBER)
        yield Box(Rect(track.x + track.w * widget.slider[0] - 3, track.y - 6, 6, 18), theme.INK)
    if widget.detail:
        room, below = room.centred(room.w, 42).cut_top(23)
        yield Text(below, widget.detail, 14, theme.FAINT)
    label = authored(widget.label)
    align: Align = "centre" if centred else "left"
    if centred and least_width(label, 18, True) > room.w:
        room = room.inset(-8, 0)
    if least_width(label, 18, True) > room.w and room.h >= _TWO_LINES and " " in label:
        yield from theme.paragraph(room.centred(room.w, _TWO_LINES).inset(0, -0.2), label, 13, ink, align)
    else:
        yield Text(room, label, 18, ink, align, focused or widget.selected)
