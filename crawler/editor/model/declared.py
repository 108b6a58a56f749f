"""Asks a thing's declaration about it, without loading the campaign."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

from pydantic import ValidationError

from crawler.editor.model.floor_view import Fields, FloorView, floor_names, kind_of, part, square_of
from crawler.editor.model.mentions import read_landing
from crawler.editor.model.project import Project
from crawler.fixtures.placing import Ground
from crawler.fixtures.thing import Placed, Surroundings, Thing
from crawler.fixtures.wiring import Wire
from crawler.grid import CRAWL, FLOOR, Spot, Square, centre
from crawler.rules.marks import Refers
from crawler.rules.spelling import spelt

Whose = tuple[str, str]  # A floor, and an id on it.


class End(NamedTuple):
    """A thing, or with no `thing` a square."""

    floor: str
    thing: str = ""
    square: Square | None = None


def declared(fields: Fields) -> Thing:
    """Faulty fields are left at their defaults."""
    kind = kind_of(fields)
    sound = {key: fields[key] for key in fields.keys() & kind.field_names()}
    try:
        return kind.model_validate(sound)
    except ValidationError as error:
        faulty = {each["loc"][0] for each in error.errors() if each["loc"]}
        plain = {key: value for key, value in sound.items() if key not in faulty and isinstance(value, str)}
        x, y = square_of(fields) or (0, 0)
        return kind.samples()[0].model_copy(update=plain | {"x": x, "y": y})


def placed(floor: str, name: str, fields: Fields) -> Placed:
    thing = declared(fields)
    return Placed(
        f"{floor}/{name}", floor, thing, name, thing.sort, thing.square, centre(thing.square), "south"
    )


def wire_field(fields: Fields) -> tuple[str, Refers] | None:
    """The field that names the things to which it leads."""
    return next(
        ((key, mark) for key, mark in kind_of(fields).marked_fields().items() if mark.to == "thing"), None
    )


def landing_field(fields: Fields) -> str:
    return next(iter(kind_of(fields).landing_fields), "")


def reference(floor: str, target: Whose) -> str:
    """As it is written on that floor."""
    return target[1] if target[0] == floor else "/".join(target)


def landing_text(floor: str, end: Spot) -> str:
    return reference(floor, (end.floor, "{},{}".format(*end.square)))


class Around:
    """The floors as they now are. It has as much of `Surroundings` as wires and landings ask for."""

    weight = "weight"

    def __init__(self, project: Project) -> None:
        self.floors = floor_names(project)
        self.views = {name: FloorView(project, name) for name in self.floors}

    @property
    def surroundings(self) -> Surroundings:
        return cast("Surroundings", self)

    def resolve(self, written: str, floor: str) -> Whose | None:
        """The thing that an id names, in any letter case, as the game reads it."""
        own, slash, name = written.rpartition("/")
        if (floor := spelt(own, self.floors) if slash else floor) not in self.views:
            return None
        things = self.views[floor].things
        return (floor, name) if (name := spelt(name, things)) in things else None

    def fields(self, thing: Whose) -> Fields:
        return self.views[thing[0]].things.get(thing[1], {}) if thing[0] in self.views else {}

    def end(self, thing: Whose) -> End:
        return End(*thing, square_of(self.fields(thing)))

    def senders(self) -> Iterator[Whose]:
        """The things that have a landing."""
        for floor, view in self.views.items():
            yield from ((floor, name) for name in view.of_kinds(lambda kind: bool(kind.landing_fields)))

    def usual_landing(self, thing: Whose) -> Spot | None:
        one = placed(*thing, self.fields(thing))
        usual: Any = getattr(one.thing, "default_landing", None)
        return end if usual and isinstance(end := usual(one, self), Spot) else None

    def landing(self, thing: Whose) -> Spot | None:
        fields = self.fields(thing)
        if not (written := part(fields, landing_field(fields), str)):
            return self.usual_landing(thing)
        end = read_landing(written)
        return end and Spot(spelt(end[0], self.floors) or thing[0], end[1])

    def is_open(self, spot: Spot) -> bool:
        return spot.floor in self.views and self.views[spot.floor].cell(spot.square) in (FLOOR, CRAWL)

    def ground_of(self, floor: str) -> Ground:
        view = self.views[floor]
        return view.derived("ground", lambda: _ground(view))

    def thing_on(self, spot: Spot) -> Placed | None:
        """Only one that sends the party on."""
        view = self.views[spot.floor]
        senders = (name for name in view.on(spot.square) if landing_field(view.things[name]))
        return next((placed(spot.floor, name, view.things[name]) for name in senders), None)

    def find(self, written: str, origin: Placed) -> Placed | None:
        thing = self.resolve(written, origin.floor)
        return thing and placed(*thing, self.fields(thing))

    def depth_of(self, floor: str) -> int:
        return self.floors.index(floor) + 1

    def wires_to(self, placed: Placed) -> Sequence[Wire]:
        return ()

    def is_scripted(self, placed: Placed) -> bool:
        return False


def _ground(view: FloorView) -> Ground:
    rows = enumerate(view.rows)
    cells = {(x, y): cell for y, row in rows for x, cell in enumerate(row) if cell in (FLOOR, CRAWL)}
    barriers = view.of_kinds(lambda kind: any(each.barrier for each in kind.samples()))
    return Ground(cells, {square for name in barriers if (square := square_of(view.things[name]))})
