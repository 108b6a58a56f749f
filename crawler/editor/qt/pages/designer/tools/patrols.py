"""The tool that draws an actor's patrol."""

from PySide6.QtGui import QPainter

from crawler.editor.model.floors import patrol_field
from crawler.editor.qt.pages.designer.desk import only
from crawler.editor.qt.pages.designer.ground import ALLOWED, BARRED, draw_box
from crawler.editor.qt.pages.designer.symbols import faded, pen_of
from crawler.editor.qt.pages.designer.things import PATROL, stops_of
from crawler.editor.qt.pages.designer.tools.tool import Tool
from crawler.editor.qt.pages.designer.view import Frame, Pointer
from crawler.grid import ROCK, Square


class Patrols(Tool):
    name, key = "Patrol", "T"
    hint = "Click an actor, then each stop. Drag a stop to move it; the right button removes it."
    takes_right_button = True

    def release(self, start: Pointer, pointer: Pointer) -> None:
        desk, walker, stops = self.desk, self._walker(), self._stops()
        other = self._walker_on(pointer.square)
        if start.is_right:
            stops = [stop for stop in stops if stop != pointer.square]
        elif start.square in stops and start.square != pointer.square:
            stops = [pointer.square if stop == start.square else stop for stop in stops]
        elif other and other != walker:
            desk.select(only(other))
            return
        elif stops[-1:] != [pointer.square]:
            stops = [*stops, pointer.square]
        if walker and stops != self._stops() and (start.is_right or desk.floor.cell(pointer.square) != ROCK):
            desk.attempt("Change a patrol", lambda: desk.floor.set_patrol(walker, stops))

    def draw_still(self, painter: QPainter, frame: Frame) -> None:
        for name in () if self._walker() else self.desk.marks.within(frame.seen):
            if patrol_field(self.desk.floor.things[name]) and (square := self.desk.square_of(name)):
                draw_box(painter, frame.rect(square), ALLOWED, 0.2)

    def draw(self, painter: QPainter, frame: Frame, pointer: Pointer | None) -> None:
        walker, stops = self._walker(), self._stops()
        if pointer and walker and (post := self.desk.square_of(walker)):
            last = self.start.square if self.start and self.start.square in stops else [post, *stops][-1]
            painter.setPen(pen_of(faded(PATROL, 0.7), 2))
            painter.drawLine(frame.middle(last), frame.middle(pointer.square))
            is_rock = self.desk.floor.cell(pointer.square) == ROCK
            draw_box(painter, frame.rect(pointer.square), BARRED if is_rock else PATROL)

    def remark(self, pointer: Pointer) -> str:
        return "" if self._walker() else "Click an actor"

    def _walker(self) -> str | None:
        name = self.desk.thing
        return name if name and patrol_field(self.desk.floor.things[name]) else None

    def _walker_on(self, square: Square) -> str | None:
        floor = self.desk.floor
        return next((name for name in floor.on(square) if patrol_field(floor.things[name])), None)

    def _stops(self) -> list[Square]:
        return stops_of(self.desk.floor.things[walker]) if (walker := self._walker()) else []
