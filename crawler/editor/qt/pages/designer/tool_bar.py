"""The designer's tool bar, and the actions that its menus and keys share."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QIcon, QKeySequence
from PySide6.QtWidgets import QToolBar, QToolButton, QWidget

from crawler.editor.qt.forms.parts import tip
from crawler.editor.qt.pages.designer.canvas import Canvas
from crawler.editor.qt.pages.designer.ground import COLOURS, NAMES
from crawler.editor.qt.pages.designer.icons import icon, swatch
from crawler.editor.qt.pages.designer.tools.painting import Brush, Fill, Line, PaintTool, Rectangle
from crawler.editor.qt.pages.designer.tools.patrols import Patrols
from crawler.editor.qt.pages.designer.tools.placing import Place
from crawler.editor.qt.pages.designer.tools.regions import Regions
from crawler.editor.qt.pages.designer.tools.selecting import Room, Select
from crawler.editor.qt.pages.designer.tools.stamping import Stamp
from crawler.editor.qt.pages.designer.tools.tool import Tool
from crawler.editor.qt.pages.designer.tools.wiring import Wire
from crawler.editor.qt.widgets import named

Kind = TypeVar("Kind", bound=Tool)
_GROUPS: tuple[tuple[type[Tool], ...], ...] = (
    (Select, Room),
    (Place, Wire, Regions, Patrols),
    (Brush, Line, Rectangle, Fill),
)


def small_button(action: QAction) -> QToolButton:
    button = named(action.iconText(), QToolButton(autoRaise=True))
    button.setIconSize(QSize(16, 16))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setDefaultAction(action)
    return button


class ToolBar(QToolBar):
    """Its keys work while the map has the focus, or a list that `lend_keys` was given."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__("Tools", movable=False, iconSize=QSize(20, 20))
        named("Tools", self).setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._canvas, self._desk = canvas, canvas.desk
        self.all: list[QAction] = []  # In the order of the menu.
        self._tools: dict[type[Tool], tuple[Tool, QAction]] = {}
        in_hand, cells = QActionGroup(self), QActionGroup(self)
        for group in _GROUPS:
            for kind in group:
                action = self.action(
                    kind.name, kind.key, partial(self.take, kind), icon(kind.name.lower()), kind.hint
                )
                self._tools[kind] = kind(self._desk, canvas.wires), action
                self._add_choice(in_hand, action)
            self.part()
        self._tools[Stamp] = Stamp(self._desk, canvas.wires), in_hand.addAction(QAction(self, checkable=True))
        for key, (cell, name) in enumerate(NAMES.items(), 1):
            action = self.action(
                name.title(), str(key), partial(self._paint_with, cell), swatch(COLOURS[cell])
            )
            self._add_choice(cells, action).setChecked(cell == self._desk.cell)
        self.part()
        self._before: type[Tool] = Select
        self.take(Select)
        self._desk.tool_finished.connect(lambda: self.take(self._before))

    @property
    def selects(self) -> bool:
        """Whether the tool in hand is one that selects, so that the arrow keys move the selection."""
        return isinstance(self._canvas.tool, Select | Regions)

    def action(
        self, label: str, keys: str, do: Callable[[], object], picture: QIcon | None = None, hint: str = ""
    ) -> QAction:
        """`keys` are parted by spaces."""
        action = QAction(picture or QIcon(), label, self)
        action.setShortcuts([QKeySequence(each) for each in keys.split()])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setToolTip(tip(f"{label} ({keys.split()[0]})\n{hint}" if keys else f"{label}\n{hint}"))
        action.triggered.connect(lambda: do())
        self.all.append(action)
        self._canvas.view.addAction(action)
        return action

    def part(self) -> None:
        self.all.append(self.addSeparator())

    def separator(self) -> QAction:
        """For the menu alone."""
        action = QAction(self)
        action.setSeparator(True)
        return action

    def lend_keys(self, widget: QWidget) -> None:
        widget.addActions(self.all)

    def add_to_strip(self, action: QAction) -> None:
        """Under the map, where the ways of viewing it are."""
        self._canvas.strip.addWidget(small_button(action))

    def add_small(self, action: QAction) -> None:
        self.addAction(action)
        if isinstance(button := self.widgetForAction(action), QToolButton):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def tool(self, kind: type[Kind]) -> Kind:
        tool = self._tools[kind][0]
        assert isinstance(tool, kind)
        return tool

    def take(self, kind: type[Tool], focus: bool = True) -> None:
        tool, action = self._tools[kind]
        action.setChecked(True)
        if issubclass(kind, Select):
            self._before = kind
        self._canvas.take_tool(tool)
        if focus:
            self._canvas.setFocus()

    def _add_choice(self, group: QActionGroup, action: QAction) -> QAction:
        action.setCheckable(True)
        self.addAction(group.addAction(action))
        return action

    def _paint_with(self, cell: str) -> None:
        self._desk.cell = cell
        self.take(type(tool) if isinstance(tool := self._canvas.tool, PaintTool) else Brush)
