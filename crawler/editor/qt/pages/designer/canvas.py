"""The middle of the designer: the map with its banner and its status line, and the tool that is in hand."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QToolTip, QVBoxLayout, QWidget

from crawler.editor.model.floor_view import FloorView, part, square_of
from crawler.editor.model.marks import Mark
from crawler.editor.model.placeables import model_of, naming_field
from crawler.editor.qt.forms.parts import tip
from crawler.editor.qt.pages.designer import ground, things
from crawler.editor.qt.pages.designer.banner import Banner
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.symbols import faded, pen_of
from crawler.editor.qt.pages.designer.tools.tool import Tool
from crawler.editor.qt.pages.designer.view import RULER, Frame, Pointer
from crawler.editor.qt.widgets import named
from crawler.grid import Square

_PAUSE_MILLISECONDS = 400


class Canvas(QWidget):
    menu_wanted = Signal(object)  # At a `Pointer`.

    def __init__(self, desk: Desk, tool: Tool) -> None:
        super().__init__()
        self.desk, self.view, self.tool = desk, desk.view, tool
        self.shows_below = True
        self.flash = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1100)
        self.flashing: Square | None = None
        self._outline = ground.outline_of(())
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self.under = named("under the pointer", QLabel(textFormat=Qt.TextFormat.PlainText))
        self.under.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.strip = QHBoxLayout()
        self.strip.setContentsMargins(6, 1, 2, 1)
        self.strip.addWidget(self.under, 1)
        layout = QVBoxLayout(self)
        layout.setSpacing(0)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(Banner(desk))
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

    def fit(self) -> None:
        self.view.fit(self.desk.bounds.grown(1 if self.desk.floor.height < 30 else 0))

    def click(self, square: Square) -> None:
        """As the mouse would, for the keyboard."""
        pointer = Pointer(self.view.frame.middle(square), square)
        self._press(pointer)
        self._release(pointer)

    def show_pointer(self) -> None:
        pointer = self.view.pointer
        self.under.setText("    ".join(self._lines_on(pointer.square)) if pointer else self.tool.hint)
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
        self.desk.flashed.connect(self._flash)
        self.flash.valueChanged.connect(self.show_pointer)
        self._pause.timeout.connect(self._settle)
        workspace.overlays_changed.connect(view.redraw)
        workspace.spot_chosen.connect(self.show_pointer)
        workspace.models.arrived.connect(view.redraw)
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
        self.show_pointer()

    def _release(self, pointer: Pointer) -> None:
        tool = self.tool
        start, tool.start = tool.start, None
        if start:
            tool.release(start, pointer)
            tool.forget()
        elif pointer.is_right and not tool.takes_right_button:
            self.menu_wanted.emit(pointer)
        self.show_pointer()

    def _follow_change(self) -> None:
        self._outline = ground.outline_of(self.desk.selection.squares)
        self._pause.start()
        self.view.redraw()
        self.show_pointer()

    def _follow_floor(self) -> None:
        self.tool.change_floor()
        self.flashing = None
        self.fit()

    def _settle(self) -> None:
        if self.tool.is_busy:
            self._pause.start()
        elif self.desk.marks.settle():
            self.view.redraw()

    def _flash(self, square: Square) -> None:
        self.flashing = square
        self.flash.stop()
        self.flash.start()

    def _lines_on(self, square: Square) -> list[str]:
        desk = self.desk
        names = [
            name
            for region in desk.floor.regions.values()
            if (name := part(region, "name", str)) and ground.box_of(region).holds(square)
        ]
        where = "{},{}  {}".format(*square, ground.NAMES[desk.floor.cell(square)])
        here = [f"{desk.title_of(name)}  ({name})" for name in desk.floor.on(square)]
        return [f"{where}, in {', '.join(names)}" if names else where, *here]

    def _show_tip(self, at: QPoint) -> None:
        pointer, desk, port = self.view.pointer, self.desk, self.view.viewport()
        if pointer and not self.tool.is_busy and (names := desk.floor.on(pointer.square)):
            lines = [f"{desk.title_of(name)}: {desk.marks.mark(name).symbol.meaning}" for name in names]
            QToolTip.showText(at, tip("\n".join(lines)), port, self.view.frame.rect(pointer.square).toRect())

    def _picture_of(self, mark: Mark) -> QPixmap | None:
        """Only for actors, items and props, which their symbols do not tell apart."""
        model = mark.thing and naming_field(type(mark.thing)) and model_of(mark.thing, self.desk.campaign)
        return self.desk.workspace.models.picture(model) if model else None

    def _draw_still(self, painter: QPainter, frame: Frame) -> None:
        desk, floor = self.desk, self.desk.floor
        ground.draw_rock(painter, frame, desk.bounds)
        if self.shows_below and (below := desk.neighbour(1)):
            ground.draw_below(painter, frame, FloorView(desk.project, below).rows)
        ground.draw_open_squares(painter, frame, floor.rows)
        ground.draw_grid(painter, frame)
        ground.draw_regions(painter, frame, floor.regions.values())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_overlays(painter, frame, desk.workspace.overlays)
        things.draw_patrols(painter, frame, floor.things, desk.selection.only)
        things.draw_things(painter, frame, desk.marks, self._picture_of)
        self._draw_overlays(painter, frame, desk.workspace.overlays_on_top)
        self._draw_selection(painter, frame)
        self.tool.draw_still(painter, frame)

    def _draw_overlays(
        self, painter: QPainter, frame: Frame, overlays: list[Callable[[QPainter, str], None]]
    ) -> None:
        for overlay in overlays:
            painter.save()
            painter.setTransform(frame.in_squares, True)
            overlay(painter, self.desk.floor.name)
            painter.restore()

    def _draw_selection(self, painter: QPainter, frame: Frame) -> None:
        selection, fields = self.desk.selection, self.desk.floor.things
        if selection.squares:
            ground.draw_squares(painter, frame, selection.squares, faded(ground.CHOSEN, 0.2))
            ground.draw_outline(painter, frame, self._outline, ground.CHOSEN)
        squares = {square_of(fields[name]) for name in selection.things} - selection.squares
        rects = [
            frame.rect(each).adjusted(-1, -1, 1, 1) for each in squares if each and frame.seen.holds(each)
        ]
        painter.setPen(pen_of(ground.CHOSEN, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRects(rects)
        if selection.region is not None:
            ground.draw_box(
                painter,
                frame.rect_of(ground.box_of(self.desk.floor.regions[selection.region])),
                ground.CHOSEN,
            )

    def _draw_live(self, painter: QPainter, frame: Frame) -> None:
        pointer = None if self.desk.floor.fault else self.view.pointer
        if spot := self.desk.spot:
            things.draw_spot(painter, frame, spot)
        painter.save()
        self.tool.draw(painter, frame, pointer)
        painter.restore()
        if self.flashing and (passed := self.flash.currentValue()) < 1:
            for ring in (passed * 2 % 1, (passed * 2 + 0.5) % 1):
                radius = frame.size * 0.7 + 36 * (1 - ring)
                painter.setPen(pen_of(faded(ground.CHOSEN, ring * min(1, 4 * (1 - passed))), 3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(frame.middle(self.flashing), radius, radius)
        if pointer and (remark := self.tool.remark(pointer)):
            room = frame.width - painter.fontMetrics().horizontalAdvance(remark) - 14
            at = QPointF(
                max(RULER, min(pointer.at.x() + 16, room)), min(pointer.at.y() + 18, frame.height - 22)
            )
            ground.draw_tag(painter, at, remark)
        ground.draw_rulers(painter, frame, self.palette(), pointer.square if pointer else None)
