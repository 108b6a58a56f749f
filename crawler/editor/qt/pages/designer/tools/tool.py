"""What the canvas asks of a tool."""

from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.view import Frame, Pointer
from crawler.editor.qt.pages.designer.wires import Wires


class Tool:
    """A gesture only draws a preview. Its edit is made when the button is let go, as one step."""

    name: ClassVar[str]
    key: ClassVar[str] = ""
    hint: ClassVar[str]
    cursor: ClassVar[Qt.CursorShape] = Qt.CursorShape.CrossCursor
    takes_right_button: ClassVar[bool] = False  # Otherwise that opens the menu.

    def __init__(self, desk: Desk, wires: Wires) -> None:
        self.desk, self.wires = desk, wires
        self.start: Pointer | None = None  # Where the button went down, while it is.
        self.forget()

    @property
    def is_busy(self) -> bool:
        """Escape has something to give up."""
        return self.start is not None

    @property
    def carries_a_wire(self) -> bool:
        return False

    def press(self, pointer: Pointer) -> None: ...

    def move(self, pointer: Pointer) -> None: ...

    def release(self, start: Pointer, pointer: Pointer) -> None: ...

    def double_click(self, pointer: Pointer) -> None: ...

    def forget(self) -> None:
        """Drops whatever gesture is under way."""

    def give_up(self) -> None:
        self.start = None
        self.forget()

    def change_floor(self) -> None:
        self.give_up()

    def draw_still(self, painter: QPainter, frame: Frame) -> None:
        """What it adds to the map that does not follow the pointer."""

    def draw(self, painter: QPainter, frame: Frame, pointer: Pointer | None) -> None: ...

    def remark(self, pointer: Pointer) -> str:
        """Shown beside the pointer."""
        return ""
