"""One floor, to look at and to edit. Each edit is one step, or joins the `edit` that it is made in."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from crawler.content.sheet import MOST_SQUARES_A_SIDE, default_id
from crawler.editor.model import arranging
from crawler.editor.model.arranging import Selection
from crawler.editor.model.entries import FromDrawing, document_of, fresh_name, section_of, write_things
from crawler.editor.model.floor_view import Fields, FloorView, floor_names, kind_of, part, square_of
from crawler.editor.model.new_ids import change_things, refuse_as_an_id
from crawler.editor.model.project import Refused
from crawler.editor.model.wiring import remove_things
from crawler.grid import CRAWL, FLOOR, ROCK, Square
from crawler.rules.name_walk import marked_fields

__all__ = [
    "Fields",
    "Floor",
    "FromDrawing",
    "Selection",
    "floor_names",
    "kind_of",
    "patrol_field",
    "square_of",
]


class Floor(FloorView):
    def paint(self, cells: Mapping[Square, str]) -> Square:
        """Each square gets `.`, `~` or `#`. Past an edge the floor grows. Raises FromDrawing.

        Growing to the north or west moves everything, and the answer is by how much.
        """
        if not set(cells.values()) <= {FLOOR, CRAWL, ROCK}:
            raise Refused("A square is floor, crawl or rock.")
        with self.project.edit("Paint"):
            return arranging.paint(self, cells)

    def resize(self, *, west: int = 0, north: int = 0, east: int = 0, south: int = 0) -> None:
        """Adds so many columns or rows on each side, or takes them away. Raises FromDrawing."""
        arranging.resize(self, west=west, north=north, east=east, south=south)

    def place(self, fields: Fields) -> str:
        """Adds a thing, and answers with its id. Refused if another is `in_the_way`."""
        if (square := square_of(fields)) is None:
            raise Refused("A thing needs a square.")
        if others := self.in_the_way(fields):
            raise Refused(f"Square {square[0]},{square[1]} already holds `{others[0]}`.")
        name = part(fields, "id", str) or default_id(fields)
        if name in (taken := {*self.things, *part(self.raw, "refinements", dict)}):
            name = fresh_name(part(fields, "id", str) or f"{fields.get('t')}_1", taken)
            fields = fields | {"id": name}
        with self.project.edit("Place"):
            write_things(self, {}, [fields])
        return name

    def set_thing(self, name: str, fields: Fields) -> str:
        """`fields` is its whole value, as `things` gives it. The answer is its id afterwards."""
        old = self.things.get(name, {})
        if square_of(fields) != square_of(old) and (others := self.in_the_way(fields, [name])):
            raise Refused(f"Square {fields['x']},{fields['y']} already holds `{others[0]}`.")
        if (given := part(fields, "id", str)) not in ("", name, old.get("id")):
            refuse_as_an_id(self, given, name)
        with self.project.edit("Change"):
            if any(fields.get(key) != old.get(key) for key in ("t", "x", "y", "id")):
                return change_things(self, {name: fields})[name]
            write_things(self, {name: fields})
        return name

    def remove(self, names: Iterable[str]) -> None:
        """The wires to them go too."""
        with self.project.edit("Delete"):
            remove_things(self, names)

    def set_patrol(self, name: str, squares: Sequence[Square]) -> None:
        fields = self.things.get(name, {})
        if not (key := patrol_field(fields)):
            raise Refused(f"`{name}` cannot patrol.")
        self.set_thing(name, _with(fields, key, [list(square) for square in squares] or None))

    def add_region(self, region: Fields) -> int:
        """It has `x`, `y`, `w` and `h`. The answer is its key in `regions`."""
        regions = section_of(self, "regions", list)
        self.set_field("regions", [*regions, _checked(region)])
        return len(regions)

    def set_region(self, number: int, region: Fields) -> None:
        regions = section_of(self, "regions", list)
        self.set_field(
            "regions", [_checked(region) if n == number else each for n, each in enumerate(regions)]
        )

    def remove_regions(self, numbers: Iterable[int]) -> None:
        gone, regions = set(numbers), section_of(self, "regions", list)
        self.set_field("regions", [each for n, each in enumerate(regions) if n not in gone] or None)

    def set_field(self, key: str, value: Any) -> None:
        """One of the sheet's own, such as `name` or `theme`. None takes it out."""
        if self.is_drawn and key in ("rows", "things"):
            raise FromDrawing(self)
        with self.project.edit(f"Change the floor's {key}"):
            document = document_of(self)
            if value is not None:
                document.set((key,), value)
            elif key in self.raw:
                document.remove((key,))

    def part_from_drawing(self) -> None:
        """The drawing stays where it is, and is no longer imported."""
        with self.project.edit("Part from the drawing"):
            self.set_field("source", None)


def patrol_field(fields: Fields) -> str:
    """The field of this thing that holds a round of squares, if it has one."""
    return next((name for name, mark in _marks(fields) if mark == "square"), "")


def _marks(fields: Fields) -> list[tuple[str, str]]:
    return [(each.key, each.mark.to) for each in marked_fields(kind_of(fields)) if each.mark]


def _with(fields: Fields, key: str, value: Any) -> Fields:
    return {k: v for k, v in fields.items() if k != key} if value is None else fields | {key: value}


def _checked(region: Fields) -> Fields:
    least = {"x": 0, "y": 0, "w": 1, "h": 1}
    if not all(
        type(region.get(k)) is int and low <= region[k] <= MOST_SQUARES_A_SIDE for k, low in least.items()
    ):
        raise Refused("A region is a rectangle of at least one square, within the floor.")
    return region
