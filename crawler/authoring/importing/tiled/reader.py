"""Makes a floor of what a map's layers hold, and reports whatever that changes or leaves out."""

from functools import lru_cache
from pathlib import Path

from crawler.authoring.importing.cells import WORDS
from crawler.authoring.importing.draft import Draft, Mark, refuse_past_the_limit
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.tiled.fields import read_fields
from crawler.authoring.importing.tiled.files import Files
from crawler.authoring.importing.tiled.layers import GROUNDS, Layers, Piece
from crawler.authoring.importing.tiled.links import link_objects
from crawler.authoring.importing.tiled.properties import CustomTypes
from crawler.content.sheet import MOST_THINGS
from crawler.fixtures.registry import THING_TYPES
from crawler.fixtures.thing import Thing
from crawler.grid import FLOOR, ROCK, STEPS, Square, beside
from crawler.places import Place
from crawler.rules.problems import bad_file, suggest

_BARRIERS = {name for name, kind in THING_TYPES.items() if any(each.barrier for each in kind.samples())}
_NO_FLOOR = (
    "none of its tiles is floor; paint with the tileset from `crawler new NAME --tiled`, "
    "give your own tiles the class `floor`, or name their layer `floor`"
)


def read_tiled(source: Path, within: Path | None, report: Report) -> Draft:
    files = Files(source, within, report)
    tiled = files.map
    if tiled.orientation != "orthogonal":
        raise bad_file(
            source, f"its orientation is {tiled.orientation:.40}; only orthogonal maps have squares"
        )
    if min(tiled.tilewidth, tiled.tileheight) < 1:
        raise bad_file(source, "its tiles have no size")
    if not tiled.infinite:
        refuse_past_the_limit(tiled.width, tiled.height, source)
    types = CustomTypes(files.custom_types(), source, report)
    draft = _Floor(Layers(files, types, report), types, source, report).draft()
    draft.uses = files.uses
    return draft


class _Floor:
    def __init__(self, layers: Layers, types: CustomTypes, source: Path, report: Report) -> None:
        self._layers, self._types, self._source, self._report = layers, types, source, report
        self._things = [piece for piece in layers.pieces if piece.word in WORDS]
        self._objects = {piece.object.id: piece for piece in layers.pieces if piece.object}
        self._open = {square for square, ground in layers.cells.items() if ground != ROCK}
        if not self._open and not self._is_paved_with_things():
            raise bad_file(source, _NO_FLOOR)
        self._open |= {piece.shape.square for piece in self._things if not piece.object}
        if sum(piece.shape.cost for piece in self._things if _is_barrier(piece)) > 2 * MOST_THINGS:
            raise bad_file(source, f"its barriers cover more than the limit of {MOST_THINGS:,} squares")
        self._squares = {piece: self._squares_of(piece) for piece in self._things}
        used = [*layers.cells, *(square for squares in self._squares.values() for square in squares)]
        self._left, self._top = (min(0, *(square[axis] for square in used)) for axis in (0, 1))
        right, bottom = self._on_sheet((max(x for x, _ in used), max(y for _, y in used)))
        refuse_past_the_limit(right + 1, bottom + 1, source)
        self._cells = {self._on_sheet(square): ground for square, ground in layers.cells.items()}
        self._marks: dict[tuple[Square, bool], Mark] = {}  # A later thing on a square covers an earlier one.
        self._routes: set[Piece] = set()

    def draft(self) -> Draft:
        if self._left or self._top:
            self._report.say(f"the map is moved by {-self._left},{-self._top} squares, to start at 0")
        made = {piece: self._place(piece) for piece in self._things}
        for piece in self._layers.pieces:
            if piece not in made and piece not in self._routes:
                place = Place(square=self._on_sheet(piece.shape.square))
                self._report.leave_out(f"{piece.place}: {_why_no_thing(piece.word)}", place)
        kept = set(self._marks.values())
        objects = {
            number: [mark for mark in made.get(piece, ()) if mark in kept]
            for number, piece in self._objects.items()
        }
        link_objects(list(self._marks.values()), objects, self._report)
        if all(ground == ROCK for ground in self._cells.values()):
            raise bad_file(self._source, _NO_FLOOR)
        return Draft(cells=self._cells, marks=list(self._marks.values()))

    def _is_paved_with_things(self) -> bool:
        """A level needs no floor tile if its things lie side by side from one way in or out to another."""
        if self._layers.has_unknown_tiles or sum(bool(_kind(piece).way) for piece in self._things) < 2:
            return False
        apart = {piece.shape.square for piece in self._things}
        joined = [apart.pop()]
        for square in joined:
            neighbours = apart & {beside(square, side) for side in STEPS}
            joined += neighbours
            apart -= neighbours
        return len(joined) > 1 and not apart

    def _squares_of(self, piece: Piece) -> list[Square]:
        """A barrier takes all the floor that it covers. It cuts rock only where it is drawn as a doorway."""
        middle = piece.shape.square
        if not _is_barrier(piece):
            return [middle]
        covered = piece.shape.covered()
        doorways = [square for square in covered if self._is_doorway(square)]
        squares = [each for each in covered if each in self._open or (each == middle and each in doorways)]
        squares = squares if self._open.intersection(covered) else doorways or [middle]
        return sorted(squares, key=lambda square: square != middle)

    def _is_doorway(self, square: Square) -> bool:
        x, y = square
        return {(x - 1, y), (x + 1, y)} <= self._open or {(x, y - 1), (x, y + 1)} <= self._open

    def _on_sheet(self, square: Square) -> Square:
        return square[0] - self._left, square[1] - self._top

    def _route(self, number: int) -> list[Square]:
        if number not in self._objects:
            raise ValueError(f"points at object {number}, which is on no visible layer")
        self._routes.add(self._objects[number])
        return [self._on_sheet(square) for square in self._objects[number].shape.route]

    def _place(self, piece: Piece) -> list[Mark]:
        faults: list[str] = []
        drawn = read_fields(piece.word, self._types.values(piece.properties, faults), self._route, faults)
        place = Place(square=self._on_sheet(self._squares[piece][0]))
        for fault in faults:
            self._report.leave_out(f"{piece.place}: {fault}", place)
        if drawn is None:
            return []
        unnamed = {name: value for name, value in drawn.fields.items() if name != "id"}
        marks = [
            Mark(
                drawn.t,
                self._on_sheet(square),
                dict(unnamed if n else drawn.fields),
                drawn.labels,
                piece.place,
            )
            for n, square in enumerate(self._squares[piece])
        ]
        for change in _changes(piece, marks):
            self._report.say(f"{piece.place}: {change}", place)
        for mark in marks:
            self._put(mark, piece)
        return marks

    def _put(self, mark: Mark, piece: Piece) -> None:
        ground, place = self._cells.get(mark.square), Place(square=mark.square)
        if ground == ROCK or (ground is None and piece.object):
            self._report.say(f"{piece.place}: the rock under it, at {_listed([mark])}, is made floor", place)
        if ground in (None, ROCK):
            self._cells[mark.square] = FLOOR
        key = (mark.square, _kind(piece).claims_square)
        if covered := self._marks.get(key):
            self._report.leave_out(
                f"{covered.place}: this {covered.t} is under a {piece.word}, and is left out", place
            )
        self._marks[key] = mark


def _kind(piece: Piece) -> type[Thing]:
    return THING_TYPES[WORDS[piece.word][0]]


def _is_barrier(piece: Piece) -> bool:
    return WORDS[piece.word][0] in _BARRIERS


def _listed(marks: list[Mark]) -> str:
    squares = [f"{x},{y}" for x, y in sorted(mark.square for mark in marks)]
    return " ".join(squares[:8] + ["..."] * (len(squares) > 8))


def _changes(piece: Piece, marks: list[Mark]) -> list[str]:
    changes = []
    if len(marks) > 1:
        changes.append(
            f"it becomes a {piece.word} of its own on each of {len(marks)} squares: {_listed(marks)}"
        )
    elif piece.shape.is_large:
        changes.append(f"this {piece.word} is larger than a square, and is cut to {_listed(marks)}")
    if piece.object and not piece.object.visible:
        changes.append("it is hidden in Tiled, and is imported all the same")
    faces = "facing" in _kind(piece).model_fields and "facing" not in marks[0].fields
    if faces and piece.object and piece.object.rotation % 360:
        changes.append("its rotation does not turn it; give it the property `facing`")
    return changes


@lru_cache(maxsize=256)
def _why_no_thing(word: str) -> str:
    if word in GROUNDS:
        return f"`{word}` is ground, which is painted on a tile layer"
    return f"its class `{word:.40}` is no thing{suggest(word, WORDS)}" if word else "it has no class"
