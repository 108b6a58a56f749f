"""The tools that select things and rooms, and drag them about."""

from PySide6.QtCore import Qt

from crawler.editor.qt.pages.designer.desk import Selection
from crawler.editor.qt.pages.designer.tools.tool import Tool
from crawler.editor.qt.pages.designer.view import Pointer


class Select(Tool):
    name, key = "Select", "S"
    hint = "Click a thing, or drag a box round several. Drag to move; drag from the round handle to wire."
    cursor = Qt.CursorShape.ArrowCursor

    def press(self, pointer: Pointer) -> None:
        self.desk.select(Selection.of(*self.desk.floor.on(pointer.square)[:1]))
        self.desk.choose_spot(pointer.square)
