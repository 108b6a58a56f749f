"""The tools that select things and rooms, and drag them about."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from crawler.editor.model import arranging
from crawler.editor.model.arranging import Selection
from crawler.editor.model.links import is_source
from crawler.editor.model.placeables import names_in
from crawler.editor.model.squares import Box, offset, room_round
from crawler.editor.qt.pages.designer.desk import NOTHING, only
from crawler.editor.qt.pages.designer.ground import CHOSEN, draw_box
from crawler.editor.qt.pages.designer.load import Load
from crawler.editor.qt.pages.designer.symbols import pen_of
from crawler.editor.qt.pages.designer.tools.wiring import Wire
from crawler.editor.qt.pages.designer.view import Frame, Pointer
from crawler.editor.qt.pages.designer.wires import STYLES
from crawler.grid import Square

_HANDLE = 6  # Its radius, in pixels.


class Select(Wire):
    """It wires too, from the handle of the selected thing."""

    name, key = "Select", "S"
    hint = (
        "Click a thing or a wire, or drag a box round several. Drag to move; drag the round handle to wire."
    )
    cursor = Qt.CursorShape.ArrowCursor

    def forget(self) -> None:
        self._load: Load | None = None
        self._is_moving = self._was_selected = False

    def press(self, pointer: Pointer) -> None:
        desk = self.desk
        self._was_in_hand = self.carries_a_wire
        if self.source or self.wires.stub_at(pointer.at):
            return
        if desk.thing and self._is_on_the_handle(pointer):
            self.pick_up(desk.thing)
            return
        here = desk.floor.on(pointer.square)
        self._was_selected = pointer.square in desk.selection.squares or bool(desk.selection.things & {*here})
        if not (pointer.shift or pointer.control):
            if not self._was_selected and (grabbed := self.grabs(here)):
                desk.select(only(grabbed))
            self._is_moving = self._was_selected or bool(self.grabs(here))
        desk.choose_spot(pointer.square)

    def move(self, pointer: Pointer) -> None:
        if not self.is_busy:
            is_live = self._is_on_the_handle(pointer) or self.wires.stub_at(pointer.at)
            self.desk.view.show_cursor(Qt.CursorShape.PointingHandCursor if is_live else self.cursor)

    def release(self, start: Pointer, pointer: Pointer) -> None:
        desk, adds = self.desk, start.shift or start.control
        if self.source or self.wires.stub_at(start.at):
            super().release(start, pointer)
        elif self._is_moving and pointer.square != start.square:
            self._put_down(offset(start.square, pointer.square), pointer.square)
        elif pointer.square != start.square:
            found = self.within(Box.between(start.square, pointer.square))
            desk.select(Selection(*map(frozenset.union, desk.selection, found)) if adds else found)  # type: ignore[arg-type]
        else:
            self.click(pointer, adds)

    def grabs(self, here: list[str]) -> str:
        return here[0] if here else ""

    def within(self, box: Box) -> Selection:
        return Selection.of_things(self.desk.marks.within(box))

    def click(self, pointer: Pointer, adds: bool) -> None:
        """Where things share a square, each click takes the next."""
        desk, here = self.desk, self.desk.floor.on(pointer.square)
        if adds:
            desk.select(desk.selection._replace(things=desk.selection.things ^ {*here[:1]}))
        elif not here:
            self.click_on_wires(pointer)
        elif self._was_selected:
            desk.select(only(here[(here.index(desk.thing) + 1) % len(here) if desk.thing in here else 0]))

    def double_click(self, pointer: Pointer) -> None:
        """To the page of an actor or an item, or to where stairs, a pad or a pit lead."""
        desk = self.desk
        if not (name := next(iter(desk.floor.on(pointer.square)), "")) or self.source:
            return
        self.give_up()
        ways = [each.target for each in desk.links_of(name) if each.sort in ("stairs", "landing")]
        if way := next((end for end in ways if end[:2] != (desk.floor.name, name)), None):
            desk.go_to_end(way)
        elif names := names_in(desk.floor.things[name]):
            desk.workspace.go_to_name(*names[0])

    def draw_still(self, painter: QPainter, frame: Frame) -> None:
        if self.source:
            super().draw_still(painter, frame)

    def draw(self, painter: QPainter, frame: Frame, pointer: Pointer | None) -> None:
        start = self.start
        if self.source:
            super().draw(painter, frame, pointer)
        elif start and pointer and pointer.square != start.square and self._is_moving:
            self._carried().draw(painter, frame, offset(start.square, pointer.square))
        elif start and pointer and pointer.square != start.square:
            draw_box(painter, frame.rect_of(Box.between(start.square, pointer.square)), CHOSEN, 0.15)
        elif at := self._handle():
            colour = STYLES["works"].colour
            painter.setPen(pen_of("white", 1.5))
            painter.setBrush(QColor(colour))
            painter.drawEllipse(QRectF(at, at).adjusted(-_HANDLE, -_HANDLE, _HANDLE, _HANDLE))
            painter.drawLines([QLineF(at - step, at + step) for step in (QPointF(2.5, 0), QPointF(0, 2.5))])

    def remark(self, pointer: Pointer) -> str:
        if self.source:
            return super().remark(pointer)
        if not self.start:
            return "Drag to wire" if self._is_on_the_handle(pointer) else ""
        if pointer.square == self.start.square:
            return ""
        if self._is_moving:
            return self._carried().objection(offset(self.start.square, pointer.square))
        return "{2} x {3}".format(*Box.between(self.start.square, pointer.square))

    def _carried(self) -> Load:
        self._load = self._load or Load.of_the_selection(self.desk)
        return self._load

    def _put_down(self, by: Square, at: Square) -> None:
        desk, selection = self.desk, self.desk.selection
        if why := self._carried().objection(by):
            desk.workspace.told.emit(why)
        elif desk.attempt("Move", lambda: arranging.move(desk.floor, selection, by)):
            desk.choose_spot(at)

    def _handle(self) -> QPointF | None:
        name = self.desk.thing
        square = self.desk.square_of(name) if name and is_source(self.desk.floor.things[name]) else None
        return self.desk.view.frame.rect(square).topRight() + QPointF(3, -3) if square else None

    def _is_on_the_handle(self, pointer: Pointer) -> bool:
        at = self._handle()
        return at is not None and QLineF(at, pointer.at).length() <= _HANDLE + 1


class Room(Select):
    name, key = "Room", "A"
    hint = "Click a room, or drag a box, to select squares with all that is on them. Shift adds."
    cursor = Qt.CursorShape.CrossCursor

    def grabs(self, here: list[str]) -> str:
        return ""

    def within(self, box: Box) -> Selection:
        return Selection.of_room(self.desk.floor, box.within(self.desk.bounds).squares())

    def click(self, pointer: Pointer, adds: bool) -> None:
        desk, ground = self.desk, self.desk.marks.ground

        def is_clear(square: Square) -> bool:
            return square in ground.cells and square not in ground.barred

        if pointer.square in ground.cells:
            room = room_round(pointer.square, is_clear) if is_clear(pointer.square) else {pointer.square}
            desk.select(Selection.of_room(desk.floor, room | desk.selection.squares if adds else room))
        elif not adds:
            desk.select(NOTHING)
