"""A panel is grids of widgets with one in focus. Every device works it through the same few methods."""

from collections.abc import Iterable, Iterator
from functools import partial

from crawler.phrases import say
from crawler.play.layout import theme, widgets
from crawler.play.layout.marks import Mark, Rect
from crawler.play.layout.widgets import DIRECTIONS, Grid, Widget
from crawler.play.viewport import Viewport
from ge_input import InputFrame


class Panel:
    name = ""  # As rules and walkthroughs know it.
    pauses = True
    closable = True
    in_world = False  # The world runs on under it, if the rules let gameplay have the input.
    floats = False  # The panel under it still shows.
    shaded = True  # The scene is darkened behind it.
    takes_text = False
    size = (900.0, 620.0)

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.focus = ""
        self.is_open = True
        self.notice = ""  # Why the last thing tried was refused.
        self.revision = 0  # It goes up whenever the panel may look different.
        self._first_rows: dict[str, int] = {}
        self._grids: list[Grid] | None = None

    def arrange(self) -> Iterable[Grid]:
        return ()

    def draw_background(self) -> Iterable[Mark]:
        """What is drawn under the widgets."""
        return ()

    def hints(self) -> list[tuple[str, str]]:
        return [("Action A", say("Choose")), *([("Action B", say("Back"))] if self.closable else [])]

    def update(self, frame: InputFrame) -> None:
        """Called each frame while it is on top."""

    def write(self, text: str) -> None:
        """What was typed, if it `takes_text`."""

    def place_marker(self) -> None:
        """The Mark alias."""

    def repeats(self, other: "Panel | None") -> bool:
        """Whether it would only say again what `other` says, and so need not open over it."""
        return False

    def selection(self) -> dict[str, object]:
        """The unit, ability and target chosen so far, for GE Dump."""
        return {}

    @property
    def can_go_back(self) -> bool:
        """Otherwise the Pause alias opens the pause menu over it."""
        return self.closable

    def back(self) -> None:
        self.is_open = not self.closable

    def close(self) -> None:
        self.is_open = False

    @property
    def rect(self) -> Rect:
        return self.viewport.screen.cut_bottom(theme.FOOTER)[1].inset(14).centred(*self.size)

    def refresh(self) -> None:
        self._grids = None
        self.revision += 1

    @property
    def grids(self) -> list[Grid]:
        if self._grids is None:
            self._grids = [grid for grid in self.arrange() if grid.widgets]
            if self._place(self.focus) is None and self._grids:
                self.focus = self._grids[0].widgets[0].id
            self._reveal()
        return self._grids

    def widgets(self) -> list[Widget]:
        return [widget for grid in self.grids for widget in grid.widgets]

    def focused(self) -> Widget | None:
        place = self._place(self.focus) if self.grids else None
        return place[0].widgets[place[1]] if place else None

    def neighbour(self, widget_id: str, alias: str) -> str:
        place, way = self._place(widget_id), DIRECTIONS[alias]
        if place is None or (way[0] and place[0].widgets[place[1]].adjust):
            return widget_id
        return widgets.neighbour(self.grids, *place, way).id

    def move(self, alias: str) -> None:
        widget, across = self.focused(), DIRECTIONS[alias][0]
        if widget and widget.adjust and across:
            widget.adjust(across)
            self.refresh()
        elif widget:
            self.set_focus(self.neighbour(widget.id, alias))

    def set_focus(self, widget_id: str) -> None:
        if widget_id != self.focus:
            self.focus, self.notice = widget_id, ""
            self.revision += 1
            self._reveal()

    def scroll(self, rows: int) -> None:
        if self.grids and (place := self._place(self.focus)):
            self._scroll_grid(place[0], rows)

    def hitboxes(self) -> Iterator[tuple[Widget, Rect]]:
        for grid in self.grids:
            for widget, cell in grid.shown(self._first_rows.get(grid.name, 0)):
                yield from ((widget, rect) for rect in (cell, widget.also) if rect)
            if grid.rows > grid.rows_shown:
                for sign, half in zip((-1, 1), grid.track.cut_top(grid.track.h / 2), strict=True):
                    yield Widget("", "", partial(self._scroll_grid, grid, sign * grid.rows_shown)), half

    def hover(self, widget: Widget | None, x: float, y: float) -> None:
        if widget and widget.id:
            self.set_focus(widget.id)

    def draw(self) -> Iterator[Mark]:
        grids = self.grids
        yield from self.draw_background()
        for grid in grids:
            first = self._first_rows.get(grid.name, 0)
            for widget, cell in grid.shown(first):
                yield from widgets.draw(widget, cell, widget.id == self.focus, grid.centred)
            yield from theme.scroll_bar(grid.track, first, grid.rows_shown, grid.rows)

    def _place(self, widget_id: str) -> tuple[Grid, int] | None:
        for grid in self._grids or ():
            for index, widget in enumerate(grid.widgets):
                if widget.id == widget_id:
                    return grid, index
        return None

    def _reveal(self) -> None:
        place = self._place(self.focus)
        for grid in self._grids or ():
            first = min(self._first_rows.get(grid.name, 0), max(0, grid.rows - grid.rows_shown))
            if place and place[0] is grid:
                row = place[1] // grid.columns
                first = max(min(first, row), row - grid.rows_shown + 1)
            self._first_rows[grid.name] = first

    def _scroll_grid(self, grid: Grid, rows: int) -> None:
        first = max(0, min(self._first_rows.get(grid.name, 0) + rows, grid.rows - grid.rows_shown))
        self._first_rows[grid.name] = first
        shown = [widget.id for widget, _ in grid.shown(first)]
        if self.focus not in shown:
            self.focus = shown[0 if rows > 0 else -1]
        self.revision += 1
