"""What is being dragged or pasted, as it shows before it is put down."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QPainter

from crawler.editor.model.arranging import refuse_if_in_the_way
from crawler.editor.model.floor_view import Fields, square_of
from crawler.editor.model.project import Refused
from crawler.editor.model.squares import shifted
from crawler.editor.qt.pages.designer import ground
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.symbols import faded
from crawler.editor.qt.pages.designer.things import draw_ghost
from crawler.editor.qt.pages.designer.view import Frame
from crawler.grid import Square

_MOST_GHOSTS = 400


class Load:
    def __init__(
        self,
        desk: Desk,
        cells: Mapping[Square, str],
        things: Sequence[Fields],
        leaving: frozenset[str] = frozenset(),
    ) -> None:
        """`leaving` are the things of the floor that make way, since they are the ones being moved."""
        self._desk, self._cells, self._things, self._leaving = desk, cells, things, leaving
        self._squares = {*cells, *filter(None, map(square_of, things))}
        self._outline = ground.outline_of(self._squares)
        self._ghosts = [desk.marks.ghost(fields) for fields in things[:_MOST_GHOSTS]]
        self._judged: tuple[object, str] = None, ""

    @classmethod
    def of_the_selection(cls, desk: Desk) -> "Load":
        floor, selection = desk.floor, desk.selection.on(desk.floor)
        cells = {square: floor.cell(square) for square in selection.squares}
        return cls(desk, cells, [floor.things[name] for name in selection.things], selection.things)

    def objection(self, by: Square) -> str:
        if self._judged[0] != (key := (by, self._desk.marks)):
            self._judged = key, self._judge(by)
        return self._judged[1]

    def draw(self, painter: QPainter, frame: Frame, by: Square) -> None:
        moved = frame.moved(by)
        for cell, colour in ground.COLOURS.items() if self._cells else ():
            squares = [square for square in self._cells if self._cells[square] == cell]
            ground.draw_squares(painter, moved, squares, faded(colour, 0.85))
        for mark in self._ghosts:
            draw_ghost(painter, moved, mark)
        ground.draw_outline(
            painter, moved, self._outline, ground.BARRED if self.objection(by) else ground.ALLOWED
        )

    def _judge(self, by: Square) -> str:
        desk, cells = self._desk, {shifted(square, by): cell for square, cell in self._cells.items()}
        things = [each | {"x": each["x"] + by[0], "y": each["y"] + by[1]} for each in self._things]
        try:
            refuse_if_in_the_way(desk.floor, things, cells, self._leaving)
        except Refused as refusal:
            return str(refusal).replace("`", "")
        loose = (square for square in map(square_of, things) if square not in cells)
        rock = next((square for square in loose if square not in desk.marks.ground.cells), None)
        return "Square {},{} is rock.".format(*rock) if rock else ""
