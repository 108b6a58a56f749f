"""The middle of the designer: the map with its banner and its status line, and the tool that is in hand."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QToolTip, QVBoxLayout, QWidget

from crawler.editor.model.floor_view import part
from crawler.editor.model.links import Link
from crawler.editor.qt.forms.parts import Note, tip
from crawler.editor.qt.pages.designer import ground, things
from crawler.editor.qt.pages.designer.banner import Banner
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.layers import Layers
from crawler.editor.qt.pages.designer.symbols import faded, pen_of
from crawler.editor.qt.pages.designer.tools.selecting import Select
from crawler.editor.qt.pages.designer.tools.tool import Tool
from crawler.editor.qt.pages.designer.tools.wiring import Wire
from crawler.editor.qt.pages.designer.view import RULER, Frame, Pointer
from crawler.editor.qt.pages.designer.wires import Wires
from crawler.editor.qt.widgets import named
from crawler.grid import ROCK, Square

_PAUSE_MILLISECONDS = 400
_WITH_A_WIRE = "For another floor, press Page Up or Down, or point at it in the list. Esc gives the wire up."
_ALL_ROCK = "This floor is solid rock. Press R, and drag out a room."
_MOST_TOLD = 8  # Links in a tool tip.


class Canvas(QWidget):
    menu_wanted = Signal(object)  # At a `Pointer`.
    wire_dragged = Signal(object)  # To this place on the screen.

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.view, self.wires = desk, desk.view, Wires(desk)
        self.layers, self.banner = Layers(desk, self.wires), Banner(desk)
        self.tool: Tool = Select(desk, self.wires)
        self._flash = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1100)
        self._flashing: Square | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._under, self._hint = named("under the pointer", QLabel()), Note("hint")
        self._under.setTextFormat(Qt.TextFormat.PlainText)
        self._under.setMinimumWidth(104)
        self._hint.setWordWrap(False)
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.strip = QHBoxLayout()
        self.strip.setContentsMargins(6, 1, 2, 1)
        self.strip.addWidget(self._under)
        self.strip.addWidget(self._hint, 1)
        layout = QVBoxLayout(self)
        layout.setSpacing(0)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.banner)
        layout.addWidget(self.view, 1)
        layout.addLayout(self.strip)
        self.setFocusProxy(self.view)
        self._connect()

    def take_tool(self, tool: Tool) -> None:
        if tool is not self.tool:
            self.tool.give_up()
        self.tool = tool
        self.view.show_cursor(tool.cursor)
        self.view.redraw()
        self.show_pointer()

    def point_at(self, square: Square) -> Pointer:
        """As the mouse would, for the keyboard."""
        self.view.bring_into_view(square)
        self.desk.choose_spot(square)
        self.view.pointer = Pointer(self.view.frame.middle(square), square)
        self.show_pointer()
        return self.view.pointer

    def click(self, square: Square) -> None:
        self._press(pointer := self.point_at(square))
        self._release(pointer)

    def drag_over(self, on_screen: QPointF) -> None:
        """Something is being dragged from the palette."""
        port = self.view.viewport()
        at = port.mapFromGlobal(on_screen)
        self.view.pointer = (
            Pointer(at, self.view.frame.square_at(at)) if port.rect().contains(at.toPoint()) else None
        )
        self.show_pointer()

    def drop(self, on_screen: QPointF) -> None:
        self.drag_over(on_screen)
        if pointer := self.view.pointer:
            self._press(pointer)
            self._release(pointer)
            self.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        """An author who comes back to the window may have changed a drawing."""
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._pause.start()

    def show_pointer(self) -> None:
        pointer = self.view.pointer
        lines = self._lines_on(pointer) if pointer else []
        self._under.setText("".join(f"{line}    " for line in lines))
        hint = _WITH_A_WIRE if self.tool.carries_a_wire else self.tool.hint
        self._hint.tell(hint if len(lines) < 2 else " ")
        self.view.viewport().update()

    def _connect(self) -> None:
        view, workspace = self.view, self.desk.workspace
        view.still, view.live = self._draw_still, self._draw_live
        view.pressed.connect(self._press)
        view.moved.connect(self._move)
        view.released.connect(self._release)
        view.double_clicked.connect(lambda pointer: self.tool.double_click(pointer))
        view.left.connect(self.show_pointer)
        view.tip_wanted.connect(self._show_tip)
        self.desk.changed.connect(self._follow_change)
        self.desk.floor_shown.connect(self._follow_floor)
        self.desk.flashed.connect(self._begin_flashing)
        self._flash.valueChanged.connect(self.show_pointer)
        self._pause.timeout.connect(self._settle)
        workspace.overlays_changed.connect(view.redraw)
        workspace.spot_chosen.connect(self.show_pointer)
        workspace.models.arrived.connect(self._show_picture)
        workspace.closing.connect(self._pause.stop)

    def _press(self, pointer: Pointer) -> None:
        if self.desk.floor.fault or (pointer.is_right and not self.tool.takes_right_button):
            return
        self.tool.start = pointer
        self.tool.press(pointer)
        self.show_pointer()

    def _move(self, pointer: Pointer) -> None:
        if self.tool.start and not self.view.held:
            self.tool.give_up()
        self.tool.move(pointer)
        if self.tool.carries_a_wire:
            self.wire_dragged.emit(self.view.viewport().mapToGlobal(pointer.at.toPoint()))
        self.show_pointer()

    def _release(self, pointer: Pointer) -> None:
        tool = self.tool
        start, tool.start = tool.start, None
        if start:
            tool.release(start, pointer)
            tool.forget()
        elif pointer.is_right and not tool.takes_right_button and not self.desk.floor.fault:
            self.menu_wanted.emit(pointer)
        self.show_pointer()

    def _follow_change(self) -> None:
        self._pause.start()
        self.view.redraw()
        self.show_pointer()

    def _follow_floor(self) -> None:
        """Floors lie over one another, so an author who has zoomed in goes on seeing the same squares."""
        self.tool.change_floor()
        self._flashing = None
        if not (self.view.is_zoomed and self.view.frame.seen.grown(-2).meets(self.desk.bounds)):
            self.view.fit(self.desk.bounds)

    def _settle(self) -> None:
        """What is too slow to do at each edit."""
        if self.tool.is_busy:
            self._pause.start()
            return
        self.banner.look_at_the_drawing()
        if self.desk.marks.settle():
            self.view.redraw()

    def _show_picture(self) -> None:
        if self.view.square_size >= things.LEAST_FOR_PICTURES:
            self.view.redraw()

    def _begin_flashing(self, square: Square) -> None:
        self._flashing = square
        self._flash.stop()
        self._flash.start()

    def _links_under(self, pointer: Pointer) -> list[Link]:
        if not isinstance(self.tool, Wire) or self.tool.is_busy:
            return []
        if stub := self.wires.stub_at(pointer.at):
            return [stub.link]
        if here := self.desk.floor.on(pointer.square):
            return [link for name in here for link in self.desk.links_of(name)]
        return [link] if (link := self.wires.at(pointer.at)) else []

    def _lines_on(self, pointer: Pointer) -> list[str]:
        desk, square = self.desk, pointer.square
        regions = (each for each in desk.floor.regions.values() if ground.box_of(each).holds(square))
        names = ", ".join(filter(None, (part(region, "name", str) for region in regions)))
        where = "{},{}  {}".format(*square, ground.NAMES[desk.floor.cell(square)])
        here = [f"{desk.title_of(name)} ({name})" for name in desk.floor.on(square)]
        lines = here or map(self.wires.describe, self._links_under(pointer))
        return [" ".join(line.splitlines()) for line in (f"{where}, in {names}" if names else where, *lines)]

    def _show_tip(self, at: QPoint) -> None:
        pointer, desk, port = self.view.pointer, self.desk, self.view.viewport()
        if pointer and not self.tool.is_busy:
            here = desk.floor.on(pointer.square)
            lines = [f"{desk.title_of(name)} ({desk.marks.mark(name).symbol.meaning})" for name in here]
            lines += map(self.wires.describe, self._links_under(pointer)[:_MOST_TOLD])
            near = QRect(pointer.at.toPoint(), pointer.at.toPoint()).adjusted(-6, -6, 6, 6)
            QToolTip.showText(at, tip("\n".join(lines)), port, near)

    def _draw_still(self, painter: QPainter, frame: Frame) -> None:
        self.layers.draw(painter, frame)
        self.tool.draw_still(painter, frame)
        if not self.desk.floor.fault and not any(row.strip(f"{ROCK} ") for row in self.desk.floor.rows):
            across = frame.width - painter.fontMetrics().horizontalAdvance(_ALL_ROCK)
            ground.draw_tag(painter, QPointF(across / 2, RULER + 8), _ALL_ROCK)

    def _draw_live(self, painter: QPainter, frame: Frame) -> None:
        pointer = None if self.desk.floor.fault else self.view.pointer
        if (spot := self.desk.spot) and self.desk.square_of(self.desk.thing or "") != spot.square:
            things.draw_spot(painter, frame, spot)
        if pointer:
            self.wires.draw_bright(painter, frame, self._links_under(pointer))
        painter.save()
        self.tool.draw(painter, frame, pointer)
        painter.restore()
        if self._flashing and (passed := self._flash.currentValue()) < 1:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for ring in (passed * 2 % 1, (passed * 2 + 0.5) % 1):
                radius = frame.size * 0.7 + 36 * (1 - ring)
                painter.setPen(pen_of(faded(ground.CHOSEN, (0.3 + 0.7 * ring) * min(1, 4 * (1 - passed))), 3))
                painter.drawEllipse(frame.middle(self._flashing), radius, radius)
        if pointer and (remark := self.tool.remark(pointer)):
            room = frame.width - min(painter.fontMetrics().horizontalAdvance(remark), ground.WIDEST_TAG) - 14
            x, y = min(pointer.at.x() + 16, room), min(pointer.at.y() + 18, frame.height - 22)
            ground.draw_tag(painter, QPointF(max(RULER, x), max(RULER, y)), remark)
        ground.draw_rulers(painter, frame, self.palette(), pointer.square if pointer else None)
