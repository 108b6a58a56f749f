"""A quick view of one sheet as it now is. It reads what it can of a faulty one, and never raises."""

from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeGuard, TypeVar, cast
from weakref import WeakKeyDictionary

from crawler.content.documents import Document
from crawler.content.loading import RULES_FILE
from crawler.content.sheet import default_id
from crawler.editor.model.project import LISTING, Project
from crawler.faults import Fault
from crawler.fixtures.registry import THING_TYPES
from crawler.fixtures.thing import Thing
from crawler.grid import CRAWL, FLOOR, ROCK, Square

Fields = dict[str, Any]
T = TypeVar("T")


class Written(NamedTuple):
    """Where a thing stands in its file."""

    section: str  # `things` or `added`.
    number: int
    refined_by: tuple[str, ...]  # Keys of `refinements`. The later wins.


def floor_paths(project: Project) -> dict[str, Path]:
    """The sheets that the campaign lists, shallowest first, whether or not they are there."""
    if project.is_lone_sheet:
        return {project.path.stem: project.path}
    listing = project.value(project.folder / LISTING)
    listed = _listed.get(project)
    if listed is None or listed[0] is not listing:
        paths: dict[str, Path] = {}
        for file in (each for each in part(listing, "floors", list) if each and isinstance(each, str)):
            with suppress(Fault):
                paths.setdefault((path := listed_path(project, file)).stem, path)
        listed = _listed[project] = listing, paths
    return listed[1]


def listed_path(project: Project, file: str) -> Path:
    """An entry of `floors` may leave off its ending. Raises Fault if it leads out of the campaign."""
    return project.path_of(file if file.lower().endswith(".json") else f"{file}.json")


def floor_names(project: Project) -> list[str]:
    return list(floor_paths(project))


def rules_path(sheet: Path) -> Path:
    return sheet.with_name(f"{sheet.stem}.{RULES_FILE}")


def part(raw: object, key: str, kind: type[T]) -> T:
    """An entry of an object, or an empty one if it is missing or of another type."""
    value = raw.get(key) if isinstance(raw, dict) else None
    return value if isinstance(value, kind) else kind()


def kind_of(fields: Fields) -> type[Thing]:
    """Its declaration. For an unknown `t`, that of what all things share."""
    return THING_TYPES.get(word, Thing) if isinstance(word := fields.get("t"), str) else Thing


def square_of(fields: Fields) -> Square | None:
    x, y = fields.get("x"), fields.get("y")
    return (x, y) if type(x) is int and type(y) is int else None


def is_square(value: object) -> TypeGuard[list[int]]:
    return isinstance(value, list) and len(value) == 2 and type(value[0]) is type(value[1]) is int


def squares_in(region: Fields) -> set[Square]:
    x, y, w, h = (region[key] for key in "xywh")
    return {(x + east, y + south) for east in range(w) for south in range(h)}


def _refined(entry: Fields, refinements: Fields) -> tuple[Fields, tuple[str, ...]]:
    names = default_id(entry), str(entry.get("id"))
    if names[0] not in refinements and names[1] not in refinements:
        return entry, ()
    keys = tuple(key for key in dict.fromkeys(names) if isinstance(refinements.get(key), dict))
    for key in keys:
        entry = entry | refinements[key]
    return entry, keys


class Contents:
    """One text of a sheet. Nothing in it may be changed."""

    def __init__(self, value: Any) -> None:
        self.value = value
        self.rows = [row if isinstance(row, str) else "" for row in part(value, "rows", list)]
        self.width = max(map(len, self.rows), default=0)
        self.derived: dict[Hashable, Any] = {}
        self.things: dict[str, Fields] = {}
        self.written: dict[str, tuple[str, int, tuple[str, ...]]] = {}
        refinements = part(value, "refinements", dict)
        for section in ("things", "added"):
            for number, entry in enumerate(part(value, section, list)):
                if not isinstance(entry, dict):
                    continue
                fields, keys = _refined(entry, refinements) if refinements else (entry, ())
                if fields.get("skip") is not True:
                    name = given if type(given := fields.get("id")) is str and given else default_id(entry)
                    if name in self.things:  # The game refuses it, and the author must be able to.
                        name = f"{name} ({section} {number})"
                    self.things[name], self.written[name] = fields, (section, number, keys)

    @cached_property
    def by_square(self) -> dict[Square, list[str]]:
        found: dict[Square, list[str]] = {}
        for name, fields in self.things.items():
            if square := square_of(fields):
                found.setdefault(square, []).append(name)
        return found

    @cached_property
    def by_kind(self) -> dict[type[Thing], list[str]]:
        found: dict[type[Thing], list[str]] = {}
        for name, fields in self.things.items():
            found.setdefault(kind_of(fields), []).append(name)
        return found

    @cached_property
    def regions(self) -> dict[int, Fields]:
        return {
            number: region
            for number, region in enumerate(part(self.value, "regions", list))
            if isinstance(region, dict)
            and all(type(region.get(key)) is int and 0 <= region[key] <= 1024 for key in "xywh")
        }


_listed: WeakKeyDictionary[Project, tuple[Any, dict[str, Path]]] = WeakKeyDictionary()
_contents: WeakKeyDictionary[Project, dict[Path, Contents]] = WeakKeyDictionary()


class FloorView:
    """It follows every edit and undo, so it may be kept. What it hands out must not be changed."""

    def __init__(self, project: Project, name: str) -> None:
        self.project, self.name = project, name
        self.path = floor_paths(project).get(name) or project.folder / f"{name}.json"
        self._cache = _contents.setdefault(project, {})
        self._last: tuple[int, Document, str, Contents] | None = None  # `contents` is asked very often.

    @property
    def contents(self) -> Contents:
        """The same object for as long as the file's text is the same."""
        if (last := self._last) and last[0] == self.project.revision and last[1].text is last[2]:
            return last[3]
        value, contents = self.project.value(self.path), self._cache.get(self.path)
        if contents is None or contents.value is not value:
            contents = self._cache[self.path] = Contents(value)
        if document := self.project.known.get(self.path):
            self._last = self.project.revision, document, document.text, contents
        return contents

    @property
    def raw(self) -> Fields:
        return value if isinstance(value := self.project.value(self.path), dict) else {}

    @property
    def fault(self) -> str:
        """Why it cannot be shown or edited, if it cannot."""
        if isinstance(self.project.value(self.path), dict):
            return ""
        there = self.project.has(self.path)
        return f"{self.path.name} {'is not valid JSON for a sheet' if there else 'is missing'}."

    @property
    def title(self) -> str:
        return part(self.raw, "name", str) or self.name

    @property
    def rows(self) -> list[str]:
        """They may differ in length."""
        return self.contents.rows

    @property
    def width(self) -> int:
        return self.contents.width

    @property
    def height(self) -> int:
        return len(self.rows)

    def cell(self, square: Square) -> str:
        (x, y), rows = square, self.rows
        cell = rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else ROCK
        return cell if cell in (FLOOR, CRAWL) else ROCK

    @property
    def things(self) -> dict[str, Fields]:
        """By id, refined, and without the skipped. Any field may be missing or wrong: see `square_of`."""
        return self.contents.things

    def on(self, square: Square) -> list[str]:
        """The ids of what stands there. One that claims the square comes first."""
        here = self.contents.by_square.get(square, ())
        return sorted(here, key=lambda name: not kind_of(self.things[name]).claims_square)

    def of_kinds(self, is_wanted: Callable[[type[Thing]], bool]) -> list[str]:
        return [name for kind, names in self.contents.by_kind.items() if is_wanted(kind) for name in names]

    def in_the_way(self, fields: Fields, ignoring: Collection[str] = ()) -> list[str]:
        """What stands on its square, and cannot share it with this."""
        square, kind = square_of(fields), kind_of(fields)
        here = {name: kind_of(self.things[name]) for name in (self.on(square) if square else ())}
        return [
            name
            for name, other in here.items()
            if name not in ignoring and (other is kind or (kind.claims_square and other.claims_square))
        ]

    def derived(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Worked out once for each text of the file."""
        known = self.contents.derived
        if key not in known:
            known[key] = work_out()
        return cast("T", known[key])

    def written(self, thing: str) -> Written:
        return Written(*self.contents.written[thing])

    def thing_at(self, pointer: str) -> str | None:
        """The thing within which a problem's pointer lies."""
        section, key = [*pointer.split("/"), "", ""][1:3]
        for name, (its_section, number, keys) in self.contents.written.items():
            if (section, key) == (its_section, str(number)) or (section == "refinements" and key in keys):
                return name
        return None

    @property
    def regions(self) -> dict[int, Fields]:
        """By position in the file. One whose rectangle cannot be read is left out."""
        return self.contents.regions

    @property
    def drawing(self) -> str:
        """The file that it was imported from, and whose next import will replace its `rows` and `things`."""
        return part(part(self.raw, "source", dict), "file", str)

    @property
    def is_drawn(self) -> bool:
        return bool(self.drawing)
