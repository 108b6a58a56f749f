"""The automap: choose a square to walk there, or to put a marker on it."""

import math
from collections.abc import Iterator
from functools import partial

from crawler.grid import Square
from crawler.phrases import authored, comma_list, marked, say, verbatim
from crawler.play import acts
from crawler.play.act_runner import ActRunner
from crawler.play.autowalk import Autopilot
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.play.layout.widgets import DIRECTIONS, Grid, Widget
from crawler.play.panel import Panel
from crawler.play.screens import hint_mark, map_drawing
from crawler.play.screens.dialogs import MenuPanel
from crawler.play.ui import Ui
from crawler.play.words import with_buttons
from crawler.world import score
from crawler.world.world import World
from ge_input import InputFrame

_ZOOMS = (10, 14, 18, 24, 32)  # Points to a square.
_MOST_LETTERS = 40
_MARKERS = marked({"locked": "Locked", "danger": "Danger", "supplies": "Supplies", "return": "Come back"})


class MapPanel(Panel):
    name = "Map"
    in_world = True
    size = (1400.0, 900.0)

    def __init__(self, ui: Ui, runner: ActRunner, autopilot: Autopilot, world: World) -> None:
        super().__init__(ui.viewport)
        self.ui, self.runner, self.autopilot = ui, runner, autopilot
        self.world, self.floor, self.zoom = world, world.state.floor, 24
        self.square = self.centre = world.state.party.square
        self.focus = "chart"
        self._frame_floor()
        if (deed := ui.hinted) and deed.square and deed.floor == self.floor:
            self.square = deed.square
            self._keep_in_view()

    @property
    def chart(self) -> Rect:
        return theme.inside(self.rect).cut_right(236, 14)[1]

    def cell(self, square: Square) -> Rect:
        (x, y), zoom = self.chart.middle, self.zoom
        return Rect(
            x + (square[0] - self.centre[0] - 0.5) * zoom,
            y + (square[1] - self.centre[1] - 0.5) * zoom,
            zoom,
            zoom,
        )

    def arrange(self) -> Iterator[Grid]:
        foot = theme.inside(self.rect).cut_right(236)[0].cut_bottom(72)[0]
        side = [Widget("close", say("Close"), self.close)]
        if len(self.world.state.seen) > 1:
            side.insert(0, Widget("floor", say("Next floor"), self.next_floor))
        yield Grid("side", foot.cut_bottom(len(side) * 38 - 4)[0], side, 34, centred=True)
        yield Grid(
            "chart",
            self.chart,
            [Widget("chart", say("Auto-Walk"), self._walk, paint=self._paint)],
            self.chart.h,
        )

    def hints(self) -> list[tuple[str, str]]:
        hints = [
            ("Action A", say("Walk there")),
            ("Mark", say("Marker")),
            ("Scroll Up", ""),
            ("Scroll Down", say("Zoom")),
        ]
        return [*hints, ("Run", say("Next floor"))] if len(self.world.state.seen) > 1 else hints

    def update(self, frame: InputFrame) -> None:
        if frame.pressed("Run"):
            self.next_floor()

    def move(self, alias: str) -> None:
        if self.focus != "chart":
            super().move(alias)
            return
        (across, down), plan = DIRECTIONS[alias], self.world.campaign.plans[self.floor]
        x, y = self.square[0] + across, self.square[1] + down
        self.square, self.notice = (max(-1, min(plan.width, x)), max(-1, min(plan.height, y))), ""
        self._keep_in_view()

    def hover(self, widget: Widget | None, x: float, y: float) -> None:
        super().hover(widget, x, y)
        origin = self.cell((0, 0))
        square = (math.floor((x - origin.x) / self.zoom), math.floor((y - origin.y) / self.zoom))
        if self.chart.holds(x, y) and square != self.square:
            self.square, self.notice = square, ""
            self.revision += 1

    def scroll(self, rows: int) -> None:
        self.zoom = _ZOOMS[max(0, min(len(_ZOOMS) - 1, _ZOOMS.index(self.zoom) + (1 if rows < 0 else -1)))]
        self.centre = self.square
        self.revision += 1

    def place_marker(self) -> None:
        self.ui.panels.open(MarkerPanel(self.ui, self.runner, self.floor, self.square, self._marker_text()))

    def next_floor(self) -> None:
        state = self.world.state
        floors = [name for name in self.world.campaign.plans if name in state.seen or name == state.floor]
        self.floor = floors[(floors.index(self.floor) + 1) % len(floors)]
        self._frame_floor()

    def draw_background(self) -> Iterator[Mark]:
        world = self.world
        yield from theme.window(
            self.rect, authored(world.campaign.plans[self.floor].title), f"{self.square[0]}, {self.square[1]}"
        )
        side = theme.inside(self.rect).cut_right(236)[0].cut_bottom(76)[1]
        entries = map_drawing.legend_entries(world, self.floor)
        actors = map_drawing.actors_near(world, self.floor, self.square)
        legend, side = side.cut_bottom(map_drawing.legend_height(entries, actors), 6)
        here, side = side.cut_top(48, 4)
        names = [
            map_drawing.name_at(world, self.floor, self.square),
            _marker_words(self._marker_text() or ""),
        ]
        yield from theme.paragraph(here, comma_list(names), 18, theme.AMBER)
        head, side = side.cut_top(20)
        yield Text(head, say("Objective").upper(), 13, theme.FAINT, bold=True)
        yield from theme.paragraph(side, with_buttons(score.objective(world), self.viewport.hub), 16)
        yield from map_drawing.legend(legend, entries, actors)

    def _paint(self, rect: Rect) -> Iterator[Mark]:
        yield Box(rect, theme.BLACK)
        (west, north), (east, south) = self._span()
        seen = self.world.state.seen.get(self.floor, set())
        shown = {(x, y) for x, y in seen if west <= x <= east and north <= y <= south}
        yield from map_drawing.floor(self.world, self.floor, shown, self.cell)
        yield from hint_mark.draw(self.ui.hinted, self.floor, rect, self.cell)
        if self.focus == "chart" and west <= self.square[0] <= east and north <= self.square[1] <= south:
            yield from theme.outline(self.cell(self.square).inset(-2), theme.AMBER, 2)

    def _span(self) -> tuple[Square, Square]:
        across, down = (int((side / self.zoom - 1.4) / 2) for side in self.chart[2:])
        return (self.centre[0] - across, self.centre[1] - down), (
            self.centre[0] + across,
            self.centre[1] + down,
        )

    def _frame_floor(self) -> None:
        """As near as shows all that has been seen."""
        state = self.world.state
        seen = state.seen.get(self.floor) or {state.party.square}
        seen = seen | hint_mark.squares(self.ui.hinted, self.floor)
        xs, ys = [x for x, _ in seen], [y for _, y in seen]
        self.centre = ((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2)
        self.square = state.party.square if self.floor == state.floor else self.centre
        fit = min(self.chart.w / (max(xs) - min(xs) + 4), self.chart.h / (max(ys) - min(ys) + 4))
        self.zoom = max((zoom for zoom in _ZOOMS if zoom <= fit), default=_ZOOMS[0])
        self._keep_in_view()

    def _keep_in_view(self) -> None:
        (west, north), (east, south) = self._span()
        (x, y), (middle_x, middle_y) = self.square, self.centre
        self.centre = (
            middle_x + min(0, x - west) + max(0, x - east),
            middle_y + min(0, y - north) + max(0, y - south),
        )
        self.revision += 1

    def _marker_text(self) -> str | None:
        markers = self.world.state.markers
        return next(
            (each.text for each in markers if (each.floor, each.square) == (self.floor, self.square)), None
        )

    def _walk(self) -> None:
        state = self.world.state
        if state.battle or self.floor != state.floor:
            self.ui.refuse(
                say("Auto-Walk"), marked("Not during a battle" if state.battle else "That is another floor")
            )
        elif refusal := self.autopilot.walk_to(self.world, self.square):
            self.ui.tell(refusal)
        else:
            self.close()


def _marker_words(text: str) -> str:
    """One that was chosen is saved as it is written here, and so follows the language."""
    return say(text) if text in _MARKERS.values() else verbatim(text)


class MarkerPanel(MenuPanel):
    name = "Marker"
    takes_text = True

    def __init__(self, ui: Ui, runner: ActRunner, floor: str, square: Square, text: str | None) -> None:
        super().__init__(ui, say("Marker"), say("Choose one, or type your own."), ())
        self.runner = runner
        self.place, self.there, self.typed = partial(acts.SetMarker, floor, square), text is not None, ""

    def options(self) -> list[Widget]:
        texts = ({"typed": self.typed} if self.typed else {}) | _MARKERS
        options = [
            Widget(key, _marker_words(text), partial(self.runner.run, self.place(text)))
            for key, text in texts.items()
        ]
        rub = Widget("remove", say("Rub it out"), partial(self.runner.run, self.place(None)))
        return [*options, rub] if self.there else options

    def write(self, text: str) -> None:
        self.typed, self.focus = (self.typed + text).lstrip()[:_MOST_LETTERS], "typed"
        self.refresh()

    def back(self) -> None:
        self.is_open, self.typed = bool(self.typed), self.typed[:-1]
