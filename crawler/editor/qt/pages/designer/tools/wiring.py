"""The tool that draws wires: from a switch to what it works, between stairs, and from a pad or a pit."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from crawler.editor.model.declared import landing_field
from crawler.editor.model.floor_view import FloorView
from crawler.editor.model.links import End, is_source, valid_targets, why_not, wire
from crawler.editor.qt.pages.designer.arrows import Arrow, Style
from crawler.editor.qt.pages.designer.desk import NOTHING, Desk, only
from crawler.editor.qt.pages.designer.ground import ALLOWED, CHOSEN, draw_box, draw_squares
from crawler.editor.qt.pages.designer.symbols import faded
from crawler.editor.qt.pages.designer.tools.tool import Tool
from crawler.editor.qt.pages.designer.view import Frame, Pointer
from crawler.editor.qt.pages.designer.wires import Wires
from crawler.grid import Square


class Wire(Tool):
    """A wire stays in hand after a click on its source, and from one floor to another."""

    name, key = "Wire", "W"
    hint = "Drag from a switch, stairs, teleporter or pit to what lights up. Page Up and Down change floor."

    def __init__(self, desk: Desk, wires: Wires) -> None:
        super().__init__(desk, wires)
        self.source: End | None = None
        self._targets: tuple[object, dict[Square | None, End]] = None, {}
        self._was_in_hand = False

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self.carries_a_wire

    @property
    def carries_a_wire(self) -> bool:
        return self.source is not None

    def pick_up(self, name: str) -> None:
        self.desk.select(only(name))
        self.source = self.desk.end_of(name)
        self.desk.view.redraw()

    def give_up(self) -> None:
        super().give_up()
        self.source = None
        self.desk.view.redraw()

    def change_floor(self) -> None:
        if not self.source:
            self.give_up()

    def press(self, pointer: Pointer) -> None:
        self._was_in_hand, floor = self.carries_a_wire, self.desk.floor
        sources = [name for name in floor.on(pointer.square) if is_source(floor.things[name])]
        if sources and not self.source and not self.wires.stub_at(pointer.at):
            self.pick_up(sources[0])

    def release(self, start: Pointer, pointer: Pointer) -> None:
        desk, source = self.desk, self.source
        if source is None:
            self.click_on_wires(pointer)
            return
        is_at_home = source.floor == desk.floor.name and pointer.square in (start.square, source.square)
        if (is_at_home and not self._was_in_hand) or not desk.view.viewport().rect().contains(
            pointer.at.toPoint()
        ):
            return
        target = self._target_at(pointer.square)
        self.give_up()
        if desk.attempt("Wire", lambda: wire(desk.project, source, target), quietly=True):
            desk.workspace.told.emit(f"Wired {desk.words_for(source)} to {desk.words_for(target)}.")

    def click_on_wires(self, pointer: Pointer) -> None:
        if (stub := self.wires.stub_at(pointer.at)) and stub.far:
            self.desk.go_to_end(stub.far)
        else:
            self.desk.select(NOTHING, self.wires.at(pointer.at))

    def draw_still(self, painter: QPainter, frame: Frame) -> None:
        floor = self.desk.floor
        if self.source:
            self._light_up(painter, frame, [square for square in self._valid() if square])
        else:
            names = [name for name in self.desk.marks.within(frame.seen) if is_source(floor.things[name])]
            for square in filter(None, map(self.desk.square_of, names[:300])):
                draw_box(painter, frame.rect(square), faded(CHOSEN, 0.8))

    def draw(self, painter: QPainter, frame: Frame, pointer: Pointer | None) -> None:
        if not (self.source and pointer):
            return
        is_valid = pointer.square in self._valid()
        end = frame.middle(pointer.square) if is_valid else pointer.at
        is_here = self.source.floor == self.desk.floor.name and self.source.square
        start = frame.middle(self.source.square) if is_here and self.source.square else end - QPointF(50, 30)
        if is_valid:
            draw_box(painter, frame.rect(pointer.square).adjusted(-2, -2, 2, 2), ALLOWED, 0.3)
        style = Style("", "", "", ALLOWED if is_valid else CHOSEN)
        Arrow.between(start, end, frame.size * 0.4, frame.size * 0.4 * is_valid).draw(painter, style, 2.5)

    def remark(self, pointer: Pointer) -> str:
        desk, source = self.desk, self.source
        if source is None:
            return ""
        if (target := self._target_at(pointer.square))[:2] == source[:2] or not self._valid():
            return (
                "Drag to what is lit"
                if self._valid()
                else "Nothing here will do. Try Page Up or Down, or Esc"
            )
        if pointer.square in self._valid():
            return f"To {desk.words_for(target)}"
        is_aimed = target.thing or self._lands()
        return why_not(desk.project, source, target).replace("`", "") if is_aimed else ""

    def _lands(self) -> bool:
        floor, name = self.source[:2] if self.source else ("", "")
        return bool(landing_field(FloorView(self.desk.project, floor).things.get(name, {})))

    def _valid(self) -> dict[Square | None, End]:
        desk = self.desk
        if self._targets[0] != (key := (self.source, desk.floor.name, desk.project.revision)):
            ends = valid_targets(desk.project, self.source, desk.floor.name) if self.source else []
            self._targets = key, {end.square: end for end in ends}
        return self._targets[1]

    def _target_at(self, square: Square) -> End:
        floor = self.desk.floor
        return self._valid().get(square) or End(floor.name, next(iter(floor.on(square)), ""), square)

    def _light_up(self, painter: QPainter, frame: Frame, squares: list[Square]) -> None:
        """By dimming all else."""
        seen, lit = frame.seen, set(squares)
        draw_squares(painter, frame, lit, faded(ALLOWED, 0.16), elsewhere=QColor(16, 18, 24, 135))
        for square in [each for each in lit if seen.holds(each)][:300] if not self._lands() else ():
            draw_box(painter, frame.rect(square).adjusted(-1, -1, 1, 1), ALLOWED)
