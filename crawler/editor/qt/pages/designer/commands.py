"""What the Edit menu, the map's own menu and the keys do to the selection."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMenu

from crawler.editor.model import arranging, clipboard
from crawler.editor.model.arranging import Selection
from crawler.editor.model.floors import patrol_field
from crawler.editor.model.history import Step
from crawler.editor.model.links import is_source, unwire
from crawler.editor.model.placeables import names_in
from crawler.editor.model.project import Refused
from crawler.editor.model.squares import shifted
from crawler.editor.qt.pages.designer.canvas import Canvas
from crawler.editor.qt.pages.designer.desk import NOTHING, only
from crawler.editor.qt.pages.designer.icons import icon
from crawler.editor.qt.pages.designer.tool_bar import ToolBar
from crawler.editor.qt.pages.designer.tools.patrols import Patrols
from crawler.editor.qt.pages.designer.tools.selecting import Room, Select
from crawler.editor.qt.pages.designer.tools.stamping import Stamp
from crawler.editor.qt.pages.designer.view import Pointer
from crawler.editor.qt.widgets import add_action
from crawler.grid import ROCK, Square

Key = Qt.Key
_ARROWS: dict[int, Square] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}


class _Adjustment(NamedTuple):
    """The last nudge or turn, which the next of its sort takes back and makes again, one further."""

    label: str
    step: Step | None
    before: Selection
    after: Selection
    amount: Square


class Commands:
    def __init__(self, canvas: Canvas, tools: ToolBar) -> None:
        self._canvas, self._desk, self._tools = canvas, canvas.desk, tools
        self._last = _Adjustment("", None, NOTHING, NOTHING, (0, 0))
        self._turnings = [
            tools.action("Turn Right", "Z", partial(self._turn, 1), icon("turn")),
            tools.action("Turn Left", "Shift+Z", partial(self._turn, -1)),
            tools.action("Mirror East to West", "X", partial(self._mirror, True), icon("mirror")),
            tools.action("Mirror North to South", "Y", partial(self._mirror, False), icon("flip")),
        ]
        for action in self._turnings:
            if not action.icon().isNull():
                tools.add_small(action)
        self.by_name: dict[str, Callable[[], None]] = {
            "cut": self._cut,
            "copy": self._copy,
            "paste": lambda: self._take_stamp(QGuiApplication.clipboard().text()),
            "duplicate": lambda: self._take_stamp(self._copied()),
            "delete": self._delete,
            "select all": self._select_all,
        }
        canvas.view.key_pressed.connect(self._take_key)
        canvas.menu_wanted.connect(self._show_menu)
        self._desk.changed.connect(self._enable)

    def _enable(self) -> None:
        for action in self._turnings:
            action.setEnabled(any(self._desk.selection))

    def _take_key(self, event: QKeyEvent) -> None:
        desk, canvas, key = self._desk, self._canvas, event.key()
        square = desk.spot.square if desk.spot else (desk.bounds.w // 2, desk.bounds.h // 2)
        if key == Key.Key_Escape:
            self._back_out()
        elif key in _ARROWS and any(desk.selection) and self._tools.selects and not canvas.tool.is_busy:
            self._adjust(
                "Move", _ARROWS[key], lambda selection, by: arranging.move(desk.floor, selection, by)
            )
        elif key in _ARROWS:
            canvas.point_at(shifted(square, _ARROWS[key]))
        elif key in (Key.Key_Return, Key.Key_Enter):
            canvas.click(square)
        elif key == Key.Key_Backspace:
            self._delete()
        elif key == Key.Key_Menu:
            self._show_menu(Pointer(desk.view.frame.middle(square), square))
        else:
            return
        event.accept()

    def _back_out(self) -> None:
        """Of a gesture, or else of the tool, or else of the selection."""
        if self._canvas.tool.is_busy:
            self._canvas.tool.give_up()
            self._canvas.show_pointer()
        elif type(self._canvas.tool) is Select or (self._tools.selects and any(self._desk.selection)):
            self._desk.select(NOTHING)
        else:
            self._tools.take(Select)

    def _turn(self, quarters: int) -> None:
        floor = self._desk.floor
        self._adjust("Turn", (quarters, 0), lambda selection, by: arranging.turn(floor, selection, by[0]))

    def _mirror(self, east_west: bool) -> None:
        desk, selection = self._desk, self._desk.selection
        desk.attempt(
            "Mirror", lambda: arranging.mirror(desk.floor, selection, east_west=east_west), quietly=True
        )

    def _adjust(self, label: str, by: Square, do: Callable[[Selection, Square], Selection]) -> None:
        """So a room that is nudged or turned across a passage does not wipe it out on the way."""
        desk, last, done = self._desk, self._last, self._desk.project.history.done
        goes_on = bool(done) and done[-1] is last.step and (last.label, last.after) == (label, desk.selection)
        before, amount = (last.before, shifted(last.amount, by)) if goes_on else (desk.selection, by)
        if goes_on:
            desk.project.undo()
            desk.select(before)
        count = len(done)
        if desk.attempt(label, lambda: do(before, amount), quietly=True):
            self._last = _Adjustment(
                label, done[-1] if len(done) > count else None, before, desk.selection, amount
            )
        elif goes_on:
            desk.project.redo()
            desk.select(last.after)
        if desk.thing and (square := desk.square_of(desk.thing)):
            desk.view.bring_into_view(square)
            desk.choose_spot(square)

    def _copied(self) -> str:
        try:
            return clipboard.copy(self._desk.floor, self._desk.selection)
        except Refused as refusal:
            self._desk.workspace.told.emit(str(refusal))
            return ""

    def _copy(self) -> None:
        if text := self._copied():
            QGuiApplication.clipboard().setText(text)
            self._desk.workspace.told.emit("Copied. Paste it on any floor, or in another campaign.")

    def _cut(self) -> None:
        floor, selection = self._desk.floor, self._desk.selection

        def cut() -> Selection:
            QGuiApplication.clipboard().setText(clipboard.cut(floor, selection))
            return NOTHING

        self._desk.attempt("Cut", cut, quietly=True)

    def _take_stamp(self, text: str) -> None:
        if clip := clipboard.Clip.read(text):
            self._tools.tool(Stamp).hold(clip)
            self._tools.take(Stamp)
        else:
            self._desk.workspace.told.emit("Select and copy something on a floor first.")

    def _delete(self) -> None:
        desk, link, selection = self._desk, self._desk.link, self._desk.selection

        def delete() -> Selection:
            unwire(desk.project, link) if link else arranging.delete(desk.floor, selection)
            return NOTHING

        if link or any(selection):
            desk.attempt("Delete a wire" if link else "Delete", delete)

    def _select_all(self) -> None:
        """With the Room tool, the squares too."""
        if not self._tools.selects:
            self._tools.take(Select)
        if isinstance(tool := self._canvas.tool, Select):
            self._desk.select(tool.within(self._desk.bounds))

    def _show_menu(self, pointer: Pointer) -> None:
        desk, tools, menu = self._desk, self._tools, QMenu(self._canvas)
        here = desk.floor.on(pointer.square)
        self._canvas.tool.give_up()
        if not (
            pointer.square in desk.selection.squares
            or desk.selection.things & {*here}
            or desk.region is not None
        ):
            desk.select(only(here[0])) if here else desk.select(NOTHING, self._canvas.wires.at(pointer.at))
        desk.choose_spot(pointer.square)
        is_open = desk.floor.cell(pointer.square) != ROCK
        add_action(menu, "Play from Here", "", desk.workspace.play_wanted.emit).setEnabled(is_open)
        room = tools.tool(Room)
        add_action(menu, "Select the Room", "", partial(room.click, pointer, False)).setEnabled(is_open)
        if desk.thing:
            self._add_entries_for(desk.thing, menu)
        menu.addSeparator()
        for name in ("cut", "copy", "paste", "duplicate", "delete"):
            is_of_use = any(desk.selection) or name == "paste" or (name == "delete" and desk.link is not None)
            add_action(menu, name.title(), "", self.by_name[name]).setEnabled(is_of_use)
        menu.addSeparator()
        menu.addActions(self._turnings)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(desk.view.viewport().mapToGlobal(pointer.at.toPoint() + QPoint(2, 2)))

    def _add_entries_for(self, name: str, menu: QMenu) -> None:
        desk, tools, fields = self._desk, self._tools, self._desk.floor.things[name]

        def begin_a_wire() -> None:
            tools.take(Select)
            tools.tool(Select).pick_up(name)

        menu.addSeparator()
        if is_source(fields):
            add_action(menu, "Wire to...", "", begin_a_wire)
        if patrol_field(fields):
            add_action(menu, "Draw Its Patrol", "", partial(tools.take, Patrols))
        for kind, other in names_in(fields):
            add_action(
                menu, f"Edit {other.replace('&', '&&')}", "", partial(desk.workspace.go_to_name, kind, other)
            )
