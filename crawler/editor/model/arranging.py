"""Moves, turns and mirrors things or whole rooms, and resizes a floor. What names them follows."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from crawler.content.sheet import MOST_SQUARES_A_SIDE
from crawler.editor.model.entries import FromDrawing, document_of, section_of
from crawler.editor.model.floor_view import Fields, FloorView, kind_of, square_of, squares_in
from crawler.editor.model.following import Carried
from crawler.editor.model.motions import Box, Motion, box_of, box_of_region
from crawler.editor.model.new_ids import change_things
from crawler.editor.model.project import Refused
from crawler.editor.model.wiring import remove_things
from crawler.grid import ROCK, Square

_TOO_LARGE = f"A floor is at most {MOST_SQUARES_A_SIDE} squares a side."


class Selection(NamedTuple):
    """Of one floor. `regions` are keys of the floor's."""

    things: frozenset[str] = frozenset()
    squares: frozenset[Square] = frozenset()
    regions: frozenset[int] = frozenset()

    @classmethod
    def of_things(cls, names: Iterable[str]) -> "Selection":
        return cls(frozenset(names))

    @classmethod
    def of_room(cls, floor: FloorView, squares: Iterable[Square]) -> "Selection":
        """The squares, with what stands on them and the regions that lie wholly within them."""
        room = frozenset(squares)
        things = frozenset(name for square in room for name in floor.contents.by_square.get(square, ()))
        regions = (
            n
            for n, each in floor.regions.items()
            if 0 < each["w"] * each["h"] <= len(room) and squares_in(each) <= room
        )
        return cls(things, room, frozenset(regions))

    def on(self, floor: FloorView) -> "Selection":
        """Without what the floor no longer has, or has on no square."""
        things = frozenset(name for name in self.things if square_of(floor.things.get(name, {})))
        return Selection(things, self.squares, self.regions.intersection(floor.regions))

    def box(self, floor: FloorView) -> Box | None:
        own = self.on(floor)
        corners = [*own.squares, *filter(None, (square_of(floor.things[name]) for name in own.things))]
        for box in (box_of_region(floor.regions[number]) for number in own.regions):
            corners += [box[:2], box[2:]]
        return box_of(corners) if corners else None


def move(floor: FloorView, selection: Selection, by: Square) -> Selection:
    """Each of these answers with the selection as it now is. Squares that are left become rock.

    Refused if it would land on a thing or bury one. Squares of a drawing raise FromDrawing.
    """
    with floor.project.edit("Move"):
        return _carry(floor, selection, Motion(by))


def turn(floor: FloorView, selection: Selection, quarters: int = 1) -> Selection:
    """Clockwise."""
    box = selection.box(floor)
    with floor.project.edit("Turn"):
        return _carry(floor, selection, Motion.turning(box, quarters)) if box else selection


def mirror(floor: FloorView, selection: Selection, *, east_west: bool = True) -> Selection:
    box = selection.box(floor)
    with floor.project.edit("Mirror"):
        return _carry(floor, selection, Motion.mirroring(box, east_west=east_west)) if box else selection


def delete(floor: FloorView, selection: Selection) -> None:
    """Its squares become rock, and the wires to its things go."""
    with floor.project.edit("Delete"):
        paint(floor, dict.fromkeys(selection.squares, ROCK))
        remove_things(floor, selection.things.intersection(floor.things))
        if gone := selection.regions.intersection(floor.regions):
            write_regions(floor, dict.fromkeys(gone))


def paint(floor: FloorView, cells: Mapping[Square, str]) -> Square:
    """Inside `edit`. Answers with how far the floor has grown to the west and north."""
    cells = {square: cell for square, cell in cells.items() if floor.cell(square) != cell}
    if not cells:
        return 0, 0
    if floor.is_drawn:
        raise FromDrawing(floor)
    section_of(floor, "rows", list)
    west, north, east, south = box_of(cells)
    left, top = grown = make_room(floor, (west, north))
    width, height = east + left + 1, south + top + 1
    if max(width, height) > MOST_SQUARES_A_SIDE:
        raise Refused(_TOO_LARGE)
    rows = [row.ljust(width, ROCK) for row in floor.rows] if width > floor.width else [*floor.rows]
    rows += [ROCK * max(width, floor.width)] * (height - len(rows))
    for (x, y), cell in cells.items():
        row = rows[y + top]
        rows[y + top] = row[: x + left].ljust(x + left, ROCK) + cell + row[x + left + 1 :]
    document_of(floor).set(("rows",), rows)
    return grown


def make_room(floor: FloorView, corner: Square) -> Square:
    """Grows the floor to the west and north as far as this square, and answers with how far that was."""
    west, north = max(-corner[0], 0), max(-corner[1], 0)
    resize(floor, west=west, north=north)
    return west, north


def resize(floor: FloorView, *, west: int = 0, north: int = 0, east: int = 0, south: int = 0) -> None:
    """Adds so many columns or rows of rock on each side, or takes them away. Refused if a thing would go."""
    if not (west or north or east or south):
        return
    if floor.is_drawn:
        raise FromDrawing(floor)
    width, height = floor.width + west + east, floor.height + north + south
    if not 1 <= min(width, height) <= max(width, height) <= MOST_SQUARES_A_SIDE:
        raise Refused(_TOO_LARGE if min(width, height) >= 1 else "A floor needs at least one square.")
    motion = Motion((west, north))
    things = _moved(floor, Selection.of_things(floor.things).on(floor).things, motion)
    for name, fields in things.items():
        was_inside = 0 <= fields["x"] - west < floor.width and 0 <= fields["y"] - north < floor.height
        if was_inside and not (0 <= fields["x"] < width and 0 <= fields["y"] < height):
            raise Refused(f"`{name}` would be left outside the floor. Move it or delete it first.")
    with floor.project.edit("Resize"):
        section_of(floor, "rows", list)
        rows = [*[""] * north, *floor.rows[max(-north, 0) :], *[""] * south][:height]
        rows = [(ROCK * west + row[max(-west, 0) :]).ljust(width, ROCK)[:width] for row in rows]
        regions = {n: _clipped(motion.region(each), width, height) for n, each in floor.regions.items()}
        if west or north:
            change_things(floor, things, Carried(floor.name, motion, None), (west, north))
        document_of(floor).set(("rows",), rows + [ROCK * width] * (height - len(rows)))
        write_regions(floor, regions)


def write_regions(floor: FloorView, changes: Mapping[int, Fields | None], new: Iterable[Fields] = ()) -> None:
    """None removes one."""
    old = section_of(floor, "regions", list) if changes or new else []
    kept = [changes.get(n, each) for n, each in enumerate(old) if changes.get(n, True)]
    if (regions := [*kept, *new]) != old:
        document_of(floor).set(("regions",), regions) if regions else document_of(floor).remove(("regions",))


def refuse_if_in_the_way(
    floor: FloorView, things: Iterable[Fields], cells: Mapping[Square, str], leaving: frozenset[str]
) -> None:
    """Of `things` that are about to be put down, with the `cells` under and round them."""
    for fields in things:
        if others := floor.in_the_way(fields, leaving):
            raise Refused(f"Square {fields['x']},{fields['y']} already holds `{others[0]}`.")
    for square in (square for square, cell in cells.items() if cell == ROCK != floor.cell(square)):
        if buried := [name for name in floor.on(square) if name not in leaving]:
            raise Refused(f"That would bury `{buried[0]}`, on square {square[0]},{square[1]}, in rock.")


def _clipped(region: Fields, width: int, height: int) -> Fields | None:
    west, north, east, south = box_of_region(region)
    x, y = max(west, 0), max(north, 0)
    w, h = min(east + 1, width) - x, min(south + 1, height) - y
    return region | {"x": x, "y": y, "w": w, "h": h} if min(w, h) > 0 else None


def _moved(floor: FloorView, names: Iterable[str], motion: Motion) -> dict[str, Fields]:
    things = {name: floor.things[name] for name in sorted(names)}
    return {
        name: fields | dict(zip("xy", motion.square((fields["x"], fields["y"])), strict=True))
        for name, fields in things.items()
    }


def squares_carried(things: Iterable[Fields], squares: frozenset[Square]) -> frozenset[Square]:
    """Stairs, a pad and the like are named by their square, so that goes wherever they do."""
    ways = (fields for fields in things if kind_of(fields).way or kind_of(fields).landing_fields)
    return squares.union(filter(None, map(square_of, ways)))


def _carry(floor: FloorView, selection: Selection, motion: Motion) -> Selection:
    selection = selection.on(floor)
    if motion == Motion() or not (box := selection.box(floor)):
        return selection
    if selection.squares and floor.is_drawn:
        raise FromDrawing(floor)
    if selection.squares and min(corner := motion.box(box)[:2]) < 0:
        return _carry_past_the_edge(floor, selection, motion, corner)
    if not 0 <= min(motion.box(box)) <= max(motion.box(box)) < MOST_SQUARES_A_SIDE:
        raise Refused("That would leave the floor.")
    things = _moved(floor, selection.things, motion)
    cells = {motion.square(square): floor.cell(square) for square in selection.squares}
    refuse_if_in_the_way(floor, things.values(), cells, selection.things)
    squares = squares_carried((floor.things[name] for name in things), selection.squares)
    carried = Carried(floor.name, motion, squares, selection.things, with_patrols=not selection.squares)
    ids = change_things(floor, things, carried)
    paint(floor, dict.fromkeys(selection.squares, ROCK) | cells)
    write_regions(floor, {number: motion.region(floor.regions[number]) for number in selection.regions})
    return Selection(frozenset(ids.values()), frozenset(cells), selection.regions)


def _carry_past_the_edge(floor: FloorView, selection: Selection, motion: Motion, corner: Square) -> Selection:
    """The floor grows first, which moves the selection and gives its things other ids."""
    entries = {floor.written(name)[:2] for name in selection.things}
    grown = Motion(make_room(floor, corner))
    things = frozenset(name for name, at in floor.contents.written.items() if at[:2] in entries)
    back = (-grown.shift[0], -grown.shift[1])
    motion = motion._replace(shift=grown.square(motion.square(back)))
    return _carry(
        floor, Selection(things, frozenset(map(grown.square, selection.squares)), selection.regions), motion
    )
