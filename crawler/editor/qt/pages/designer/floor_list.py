"""The dock that lists the floors, shallowest first, and adds, renames, reorders, resizes and removes them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QLineEdit, QListWidget, QListWidgetItem, QMenu, QWidget

from crawler.content.sheet import MOST_SQUARES_A_SIDE as MOST
from crawler.editor.model import floor_list
from crawler.editor.model.floor_view import FloorView, floor_names, part
from crawler.editor.model.renaming import rename
from crawler.editor.qt import dialogs
from crawler.editor.qt.forms.parts import across, down, tip
from crawler.editor.qt.pages.designer import importing
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.floor_dialogs import ask_for, spin
from crawler.editor.qt.pages.designer.icons import icon
from crawler.editor.qt.pages.designer.tool_bar import ToolBar, small_button
from crawler.editor.qt.widgets import add_action, named

_DWELL_MILLISECONDS = 250
_SIDES = ("North", "East", "South", "West")


class FloorList(QWidget):
    def __init__(self, desk: Desk, tools: ToolBar) -> None:
        super().__init__()
        self._desk, self._project = desk, desk.project
        self._listed: dict[str, str] = {}
        self._hovered = ""
        self._dwell = QTimer(self, singleShot=True, interval=_DWELL_MILLISECONDS)
        self._dwell.timeout.connect(lambda: desk.show_floor(self._hovered))
        self.list = named("floors", QListWidget())
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMinimumHeight(40)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(lambda at: self._menu.popup(self.list.mapToGlobal(at)))
        self.list.currentRowChanged.connect(self._show_floor)
        self.list.itemClicked.connect(lambda: desk.view.setFocus())
        self.list.itemDoubleClicked.connect(self.ask_to_rename)
        self._add_actions(tools)
        desk.changed.connect(self._show)

    def sizeHint(self) -> QSize:
        return QSize(200, 170)

    def hover(self, on_screen: QPoint) -> None:
        """A wire is being dragged there. If it rests on a floor, that one is shown."""
        at = self.list.viewport().mapFromGlobal(on_screen)
        row = (
            self.list.indexAt(at).row()
            if self.list.viewport().rect().contains(at) and self.isVisible()
            else -1
        )
        if (name := list(self._listed)[row] if row >= 0 else "") != self._hovered:
            self._hovered = name
            self._dwell.start() if name else self._dwell.stop()

    def _add_actions(self, tools: ToolBar) -> None:
        def action(label: str, do: Callable[[], object], picture: str = "") -> QAction:
            made = add_action(self._menu, label, "", do)
            if picture:
                made.setIcon(icon(picture))
            return made

        self._menu = QMenu("Floors", self)
        self._add = action("Add a Floor...", self._ask_to_add, "plus")
        self._naming = action("Rename...", self.ask_to_rename)
        self._resizing = action("Resize...", self._resize)
        self._up = action("Move Up", partial(self._move, -1), "up")
        self._down = action("Move Down", partial(self._move, 1), "down")
        self._remove = action("Remove...", self._ask_to_remove, "minus")
        self._menu.addSeparator()
        self._import = action("Import a Map as New Floors...", partial(importing.ask_for_floors, self._desk))
        self._replace = action(
            "Import a Map into This Floor...", partial(importing.ask_for_this_floor, self._desk)
        )
        self._again = action("Import Its Drawing Again", partial(importing.from_its_drawing, self._desk))
        tools.all[:0] = [self._menu.menuAction(), tools.separator()]
        more = small_button(QAction(icon("more"), "Rename, resize or import", self))
        more.clicked.connect(lambda: self._menu.popup(more.mapToGlobal(more.rect().bottomLeft())))
        buttons = map(small_button, (self._add, self._remove, self._up, self._down))
        self.setLayout(layout := down(self.list, across(*buttons, None, more)))
        layout.setContentsMargins(2, 0, 0, 0)
        layout.setSpacing(0)

    def _show_floor(self, row: int) -> None:
        if row >= 0:
            self._desk.show_floor(list(self._listed)[row])

    def _show(self) -> None:
        desk, is_campaign = self._desk, not self._project.is_lone_sheet
        listed = {name: FloorView(self._project, name).title for name in floor_names(self._project)}
        with QSignalBlocker(self.list):
            if list(listed.items()) != list(self._listed.items()):
                self._listed = listed
                self.list.clear()
                for name, title in listed.items():
                    QListWidgetItem(title, self.list).setToolTip(tip(f"{title}\nScripts call it {name}."))
            if desk.floor.name in listed:
                self.list.setCurrentRow(list(listed).index(desk.floor.name))
        for action, is_of_use in (
            (self._add, is_campaign),
            (self._import, is_campaign),
            (self._remove, len(listed) > 1),
            (self._up, desk.neighbour(-1)),
            (self._down, desk.neighbour(1)),
            (self._naming, not desk.floor.fault),
            (self._resizing, not desk.floor.fault),
            (self._replace, listed),
            (self._again, desk.floor.is_drawn),
        ):
            action.setEnabled(bool(is_of_use))

    def _ask_to_add(self) -> None:
        desk, width, height = self._desk, spin(1, MOST, 20), spin(1, MOST, 15)
        title = QLineEdit(f"Floor {len(self._listed) + 1}")
        depth = list(self._listed).index(desk.floor.name) + 1 if self._listed else 0

        def add() -> None:
            size = width.value(), height.value()
            if desk.attempt(
                "Add a floor", lambda: floor_list.add_floor(self._project, title.text(), depth, *size)
            ):
                desk.show_floor(floor_names(self._project)[depth])
                desk.view.fit(desk.bounds)
                desk.view.setFocus()

        words = QLabel(
            "It begins as solid rock, below the floor that is shown. It grows if you paint past an edge."
        )
        ask_for(self, "Add a floor", words, {"Title": title, "Width": width, "Height": height}, add)

    def ask_to_rename(self) -> None:
        floor = self._desk.floor
        title, name = QLineEdit(old := part(floor.raw, "name", str)), QLineEdit(floor.name)
        name.setEnabled(not self._project.is_lone_sheet)

        def change() -> None:
            if title.text() != old:
                floor.set_field("name", title.text() or None)
            rename(self._project, "floor", floor.name, name.text().strip())

        words = QLabel(
            "Players see the title. The name is that of its file; stairs and scripts follow a change."
        )
        then = partial(self._desk.attempt, "Rename a floor", change)
        ask_for(self, "Rename the floor", words, {"Title": title, "Name": name}, lambda: then())

    def _resize(self) -> None:
        desk, floor, words = self._desk, self._desk.floor, QLabel()
        sides = {side: spin(-MOST, MOST, 0) for side in _SIDES}

        def show_size() -> None:
            north, east, south, west = (each.value() for each in sides.values())
            size = f"{floor.width + east + west} x {floor.height + north + south}"
            words.setText(f"Squares to add on each side, or with a minus to take away. It will be {size}.")

        def resize() -> None:
            amounts = {side.lower(): each.value() for side, each in sides.items()}
            if desk.attempt("Resize", lambda: floor.resize(**amounts)):
                desk.view.fit(desk.bounds)

        for each in sides.values():
            each.valueChanged.connect(show_size)
        show_size()
        ask_for(self, "Resize the floor", words, sides, resize)

    def _move(self, steps: int) -> None:
        name = self._desk.floor.name
        to = list(self._listed).index(name) + steps
        self._desk.attempt("Reorder the floors", lambda: floor_list.move_floor(self._project, name, to))

    def _ask_to_remove(self) -> None:
        floor = self._desk.floor
        remove = partial(floor_list.remove_floor, self._project, floor.name)
        question = (
            f"Remove {floor.title}, with its own rules and the wires that lead to it? You can undo this."
        )
        answers = {"Remove": partial(self._desk.attempt, "Remove a floor", remove), "Cancel": None}
        dialogs.ask(self, "Remove the floor", question, answers)
