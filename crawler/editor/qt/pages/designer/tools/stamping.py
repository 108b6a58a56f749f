"""The tool that holds what was pasted, until a click puts it down."""

from PySide6.QtGui import QPainter

from crawler.editor.model.clipboard import Clip, paste
from crawler.editor.model.squares import offset
from crawler.editor.qt.pages.designer.load import Load
from crawler.editor.qt.pages.designer.tools.tool import Tool
from crawler.editor.qt.pages.designer.view import Frame, Pointer
from crawler.grid import Square


class Stamp(Tool):
    name = "Paste"
    hint = "Click to put it down, on this floor or another. With Shift it stays in hand. Esc gives it up."
    takes_right_button = True

    def hold(self, clip: Clip) -> None:
        self._clip, self._load = clip, Load(self.desk, clip.cells, list(clip.things.values()))

    def release(self, start: Pointer, pointer: Pointer) -> None:
        desk, corner = self.desk, self._corner(pointer)
        if not start.is_right and (why := self.remark(pointer)):
            desk.workspace.told.emit(why)
            return
        if not start.is_right:
            desk.attempt("Paste", lambda: paste(desk.floor, self._clip.text, corner))
        if not pointer.shift:
            desk.tool_finished.emit()

    def draw(self, painter: QPainter, frame: Frame, pointer: Pointer | None) -> None:
        if pointer:
            self._load.draw(painter, frame, offset(self._clip.box[:2], self._corner(pointer)))

    def remark(self, pointer: Pointer) -> str:
        return self._load.objection(offset(self._clip.box[:2], self._corner(pointer)))

    def _corner(self, pointer: Pointer) -> Square:
        """It is held by its middle."""
        (x, y), (width, height) = pointer.square, self._clip.size
        return max(0, x - (width - 1) // 2), max(0, y - (height - 1) // 2)
