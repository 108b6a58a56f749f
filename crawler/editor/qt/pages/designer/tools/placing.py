"""The tool that places what is chosen in the palette."""

from PySide6.QtGui import QPainter

from crawler.editor.model.arranging import Selection
from crawler.editor.model.floor_view import Fields
from crawler.editor.model.squares import line
from crawler.editor.qt.pages.designer.ground import ALLOWED, BARRED, draw_box
from crawler.editor.qt.pages.designer.things import draw_ghost
from crawler.editor.qt.pages.designer.tools.tool import Tool
from crawler.editor.qt.pages.designer.view import Frame, Pointer
from crawler.grid import Square


class Place(Tool):
    name, key = "Place", "P"
    hint = "Click to place what is chosen in the palette, or drag to place a row. The right button deletes."
    takes_right_button = True

    def release(self, start: Pointer, pointer: Pointer) -> None:
        desk, squares = self.desk, line(start.square, pointer.square)
        if start.is_right:
            names = [name for square in squares for name in desk.floor.on(square)[:1]]
            desk.attempt("Delete", lambda: desk.floor.remove(names))
        elif desk.placeable and (free := [each for each in squares if not self._objection(each)]):
            fields = [self._fields(square) for square in free]
            desk.attempt(
                f"Place {desk.placeable.label}", lambda: Selection.of_things(map(desk.floor.place, fields))
            )
            desk.choose_spot(free[-1])
        else:
            desk.workspace.told.emit(self.remark(pointer))

    def draw(self, painter: QPainter, frame: Frame, pointer: Pointer | None) -> None:
        start = self.start or pointer
        for square in line(start.square, pointer.square) if start and pointer else ():
            is_erasing = bool(start and start.is_right)
            if self.desk.placeable and not is_erasing:
                draw_ghost(painter, frame, self.desk.marks.ghost(self._fields(square)))
            draw_box(
                painter, frame.rect(square), BARRED if is_erasing or self._objection(square) else ALLOWED
            )

    def remark(self, pointer: Pointer) -> str:
        if not self.desk.placeable:
            return "Choose something in the palette"
        is_new = self.desk.selection.things and self.desk.floor.on(pointer.square) and not self.start
        just_placed = is_new and set(self.desk.floor.on(pointer.square)) & self.desk.selection.things
        why = "" if pointer.is_right or just_placed else self._objection(pointer.square)
        return why and f"Not here: {why}"

    def _fields(self, square: Square) -> Fields:
        fields = self.desk.placeable.fields if self.desk.placeable else {}
        return {"t": fields.get("t"), "x": square[0], "y": square[1], **fields}

    def _objection(self, square: Square) -> str:
        fields = self._fields(square)
        if others := self.desk.floor.in_the_way(fields):
            return f"that square holds {self.desk.title_of(others[0])}"
        return self.desk.marks.objection(fields)
