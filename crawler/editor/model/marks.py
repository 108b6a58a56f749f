"""How each thing of a floor shows on the designer's map. Only those that are asked for are worked out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from typing import Any, Literal, NamedTuple, cast, get_args

from pydantic import ValidationError

from crawler.content.campaign import Campaign
from crawler.content.plan import Plan
from crawler.content.planner import make_plan
from crawler.content.sheet import Sheet, SheetFile
from crawler.editor.model.floor_view import Fields, FloorView, kind_of, square_of
from crawler.editor.model.links import Link
from crawler.editor.model.project import Project
from crawler.editor.model.squares import Box
from crawler.fixtures.looks import Symbol
from crawler.fixtures.placing import Ground, Pose
from crawler.fixtures.thing import Placed, Surroundings, Thing
from crawler.fixtures.wiring import Does, Wire
from crawler.grid import CRAWL, FLOOR, STEPS, Side, Square, beside, centre
from crawler.rules.origins import UNKNOWN

UNREADABLE = Symbol("a thing that cannot be read", "diamond", "#e0102c", "?")
# It has its back to a wall; it shows its front; it stands on another thing.
Stance = Literal["", "wall", "faces", "on"]


class Mark(NamedTuple):
    square: Square
    symbol: Symbol
    facing: Side = "south"
    stance: Stance = ""
    thing: Thing | None = None


def parsed(fields: Fields) -> Thing | None:
    """Without whichever fields are at fault, so that a slip in one does not hide what it is."""
    kind = kind_of(fields)
    try:
        return kind.model_validate(fields) if kind.word else None
    except ValidationError as error:
        faulty = {each["loc"][0] for each in error.errors() if each["loc"]} & set(fields)
        return parsed({key: fields[key] for key in fields if key not in faulty}) if faulty else None


def as_placed(thing: Thing, name: str = "") -> Placed:
    return Placed(name, "", thing, thing.name, thing.sort, thing.square, centre(thing.square), "south")


class Lookups:
    """What a thing asks in choosing its symbol, answered from a campaign that may be an old one."""

    def __init__(self, campaign: Campaign | None, wires: Mapping[str, Sequence[Wire]] | None = None) -> None:
        self.campaign, self.wires = campaign, wires or {}

    @property
    def surroundings(self) -> Surroundings:
        return cast(Surroundings, self)

    def __getattr__(self, name: str) -> Any:
        if self.campaign is None:
            raise LookupError(name)
        return getattr(self.campaign, name)

    def wires_to(self, placed: Placed) -> Sequence[Wire]:
        return self.wires.get(placed.id, ())

    def find(self, reference: str, origin: Placed) -> None:
        return None

    def is_scripted(self, placed: Placed) -> bool:
        return False

    def is_key(self, item: str) -> bool:
        return self.campaign is not None and self.campaign.abilities[item].kind == "key"

    def is_hostile(self, placed: Placed) -> bool:
        post = placed.thing.post
        return self.campaign is not None and post is not None and self.campaign.kinds[post.actor].hostile


def wires_among(project: Project, links: Iterable[Link], floor: str) -> dict[str, list[Wire]]:
    """By the id of each thing on that floor that a switch works. Only what it `does` is filled in."""
    things_on, wires = cache(lambda name: FloorView(project, name).things), defaultdict(list)
    for link in links:
        if link.sort == "works" and link.target.floor == floor:
            does = things_on(link.source.floor).get(link.source.thing, {}).get("does", "open")
            wires[link.target.thing].append(Wire("", "", does if does in get_args(Does) else "open", ()))
    return dict(wires)


def symbol_of(placed: Placed, lookups: Lookups) -> Symbol:
    symbols = placed.thing.symbols
    with suppress(LookupError):
        return symbols[placed.thing.symbol_name(placed, lookups.surroundings)]
    return symbols.get(placed.sort) or next(iter(symbols.values()), UNREADABLE)


class Marks:
    """One state of a floor. It takes over from `before` all that the edit since cannot have changed."""

    def __init__(self, floor: FloorView, lookups: Lookups, before: "Marks | None" = None) -> None:
        self.floor, self.contents, self.lookups = floor, floor.contents, lookups
        self.ground = Ground(_Cells(self.contents.rows), _Barred(self))
        self._things: dict[str, Thing | None] = {}
        self._marks: dict[str, Mark] = {}
        self._turned: dict[str, Pose] = {}
        self._rough: dict[str, str] = {}
        if before and before.floor.name == floor.name and before.lookups.campaign is lookups.campaign:
            self._take_over(before)

    def thing(self, name: str) -> Thing | None:
        if name not in self._things:
            self._things[name] = parsed(self.contents.things[name])
        return self._things[name]

    def mark(self, name: str) -> Mark:
        if name not in self._marks:
            self._marks[name] = self._mark_of(self.contents.things[name], self.thing(name), name)
        return self._marks[name]

    def ghost(self, fields: Fields) -> Mark:
        """How a thing would show if it were placed."""
        return self._mark_of(fields, parsed(fields), "")

    def within(self, box: Box) -> list[str]:
        (left, top), (right, bottom) = box[:2], box.last
        squares = self.contents.by_square.items()
        return [
            name for (x, y), names in squares if left <= x <= right and top <= y <= bottom for name in names
        ]

    def colours(self) -> dict[Square, str]:
        """For a view from too far to show symbols. Things of one type and kind share a colour."""
        colours, things, known = {}, self.contents.things, self._rough
        for square, names in self.contents.by_square.items():
            fields = things[names[0]]
            if (sort := f"{fields.get('t')} {fields.get('kind')} {fields.get('actor')}") not in known:
                known[sort] = self.mark(names[0]).symbol.colour
            colours[square] = known[sort]
        return colours

    def objection(self, fields: Fields) -> str:
        """Why the game would not have it stand on its square, other things aside."""
        if not (thing := parsed(fields)):
            return ""
        if thing.square not in self.ground.cells:
            return "that square is rock"
        fault = thing.off_floor(self.ground) or thing.misplaced(thing.pose(self.ground), self.ground)
        return fault[1].replace("`", "") if fault else ""

    def settle(self) -> bool:
        """Turns what faces the way that the party comes, and says whether any turned. It walks the floor."""
        kinds = {name: kind_of(fields) for name, fields in self.contents.things.items()}
        turning = [name for name, kind in kinds.items() if kind.pose_toward is not Thing.pose_toward]
        plan = self._plan() if turning else None
        placed = (plan.things.get(f"/{name}") for name in turning) if plan else ()
        turned = {each.id[1:]: Pose(each.at, each.facing, each.framed) for each in placed if each}
        changed = [name for name in turned if turned[name] != self._turned.get(name)]
        self._turned = turned
        for name in changed:
            self._marks.pop(name, None)
        return bool(changed)

    def _plan(self) -> Plan:
        things = {name: thing for name in self.contents.things if (thing := self.thing(name))}
        things = {name: thing for name, thing in things.items() if thing.barrier or thing.way}
        file = SheetFile.model_construct(rows=self.contents.rows)
        return make_plan("", 1, Sheet(self.floor.path, {}, file, things, (), dict.fromkeys(things, UNKNOWN)))[
            0
        ]

    def _mark_of(self, fields: Fields, thing: Thing | None, name: str) -> Mark:
        if thing is None:
            return Mark(square_of(fields) or (0, 0), UNREADABLE)
        pose = thing.pose(self.ground)
        stance: Stance = ""
        if (turned := self._turned.get(name)) and turned.framed == pose.framed:
            pose = turned
        if pose.at != centre(thing.square):
            stance = "wall" if thing.barrier or self.ground.wall(thing.square, None) else ""
        elif getattr(thing, "facing", None) or thing.post:
            stance, pose = "faces", replace(pose, facing=getattr(thing, "facing", None) or pose.facing)
        elif thing.slides and any(each != name for each in self._claiming(thing.square)):
            stance = "on"
        return Mark(thing.square, symbol_of(as_placed(thing, name), self.lookups), pose.facing, stance, thing)

    def _claiming(self, square: Square) -> Iterator[str]:
        here = self.contents.by_square.get(square, ())
        return (name for name in here if kind_of(self.contents.things[name]).claims_square)

    def _take_over(self, before: "Marks") -> None:
        old, new = before.contents, self.contents
        changed = {name for name, fields in old.things.items() if new.things.get(name) != fields}
        changed |= new.things.keys() - old.things.keys()
        squares = {
            square_of(each.things[name]) for name in changed for each in (old, new) if name in each.things
        }
        near = {beside(square, side) for square in squares if square for side in STEPS} | squares
        pairs = enumerate(zip_longest(old.rows, new.rows))
        rows = {y + more for y, (one, other) in pairs if one != other for more in (-1, 0, 1)}
        wires, old_wires = self.lookups.wires, before.lookups.wires
        self._things = {name: thing for name, thing in before._things.items() if name not in changed}
        self._turned = {name: pose for name, pose in before._turned.items() if name not in changed}
        self._rough = before._rough
        self._marks = {
            name: mark
            for name, mark in before._marks.items()
            if not (name in changed or mark.square[1] in rows or mark.square in near)
            and wires.get(name) == old_wires.get(name)
        }


class _Cells(Mapping[Square, str]):
    """The open squares, read from the rows as they are asked for."""

    def __init__(self, rows: Sequence[str]) -> None:
        self._rows = rows

    def __contains__(self, square: Any) -> bool:
        (x, y), rows = square, self._rows
        return bool(0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] in (FLOOR, CRAWL))

    def __getitem__(self, square: Square) -> str:
        if square not in self:
            raise KeyError(square)
        return self._rows[square[1]][square[0]]

    def __iter__(self) -> Iterator[Square]:
        return ((x, y) for y, row in enumerate(self._rows) for x in range(len(row)) if (x, y) in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _Barred(Set[Square]):
    def __init__(self, marks: Marks) -> None:
        self._marks = marks

    def __contains__(self, square: Any) -> bool:
        things = map(self._marks.thing, self._marks.contents.by_square.get(square, ()))
        return any(thing and thing.barrier for thing in things)

    def __iter__(self) -> Iterator[Square]:
        return (square for square in self._marks.contents.by_square if square in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)
