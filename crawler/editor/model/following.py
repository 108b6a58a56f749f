"""Keeps what names a thing, a square or a floor pointing at it, once that has moved or been renamed."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import field
from functools import cached_property
from typing import Any

from crawler.content.thing_scripts import SELF
from crawler.editor.model.declared import Around, Whose, landing_field, landing_text, reference
from crawler.editor.model.entries import write_things
from crawler.editor.model.floor_view import Fields, FloorView, part
from crawler.editor.model.mention_files import mentions
from crawler.editor.model.mentions import Mention, Owner, read_landing
from crawler.editor.model.motions import Motion
from crawler.editor.model.project import Project, Refused
from crawler.grid import Spot, Square
from crawler.records import dataclass
from crawler.rules.spelling import spelt

PLACES = frozenset({"thing", "thing id", "flag", "signal", "square", "landing", "floor"})
PLACES_AND_SIDES = PLACES | {"side"}  # Most things have one, so they are visited only for a turn.
THINGS_FLAG = re.compile(r"(\w+:)(.+/.+)")  # Such as `switch:hall/lever`.
_CASTING = frozenset({"actor", "conversation"})


@dataclass(frozen=True)
class Carried:
    """The squares that move, and the things that do."""

    floor: str
    motion: Motion
    squares: Collection[Square] | None  # None is all.
    things: Collection[str] = ()
    with_patrols: bool = False  # Those things take all of their rounds, wherever these lie.
    to_floor: str = ""

    def holds(self, floor: str, numbers: Sequence[float]) -> bool:
        corners = ((round(x), round(y)) for x in numbers[::2] for y in numbers[1::2])
        return floor == self.floor and (self.squares is None or all(at in self.squares for at in corners))


@dataclass
class Following:
    """A visitor of mentions. Raises Refused if it cannot tell whether an id means the one that changes."""

    project: Project
    ids: Mapping[Whose, Whose] = field(default_factory=dict)
    carried: Carried | None = None
    floors: Mapping[str, str] = field(default_factory=dict)  # Their new names.
    written_on: str = ""  # The floor that the mentions are being copied to.

    def __post_init__(self) -> None:
        self.around = Around(self.project)
        self._folded = {(floor, name.casefold()): name for floor, name in self.ids}

    def __call__(self, mention: Mention) -> Any:
        kind, value = mention.mark.to, mention.value
        if kind == "square":
            return self._square(mention)
        if kind == "side":
            return self._side(mention)
        if kind == "landing":
            return self._landing(mention)
        if kind in ("thing", "thing id"):
            return self._id(value, mention)
        if kind in ("flag", "signal") and (parts := THINGS_FLAG.fullmatch(value)):
            return parts[1] + self._id(parts[2], mention)
        return self.floors.get(spelt(value, self.around.floors), value) if kind == "floor" else value

    def thing_after(self, thing: Whose) -> Whose:
        floor, name = thing
        if thing not in self.ids and (meant := self._folded.get((floor, name.casefold()))):
            name = name if self.around.fields(thing) else meant
        if (floor, name) in self.ids:
            return self.ids[floor, name]
        return self.floors.get(floor, floor), name

    def spot_after(self, spot: Spot) -> Spot:
        if (carried := self.carried) and carried.holds(spot.floor, spot.square):
            return Spot(carried.to_floor or spot.floor, carried.motion.square(spot.square))
        return Spot(self.floors.get(spot.floor, spot.floor), spot.square)

    def _home(self, floor: str) -> str:
        return self.written_on or self.floors.get(floor, floor)

    def _id(self, written: str, mention: Mention) -> str:
        own, slash, name = written.rpartition("/")
        floor = spelt(own, self.around.floors) if slash else mention.floor or self._floor_of_id(name, mention)
        if not floor or (name == SELF and mention.owner.sort == "thing"):
            return written
        now = self.thing_after((floor, name))
        if now == (floor, name) and (slash or self._home(floor) == floor):
            return written
        if mention.mark.to == "thing id":
            return now[1]
        return "/".join(now) if slash else reference(self._home(floor), now)

    def _floor_of_id(self, name: str, mention: Mention) -> str:
        changing = [floor for floor in self.around.floors if (floor, name.casefold()) in self._folded]
        if not changing or changing[0] not in (floors := self._floors_of(mention.owner)):
            return ""
        if others := [each for each in floors if each != changing[0] and self.around.resolve(name, each)]:
            raise Refused(
                f"{self.project.label_of(mention.file)} names `{name}` with no floor, and `{others[0]}` has "
                f"one too. Write `{changing[0]}/{name}` there, or move that rule to its floor's rule file."
            )
        return changing[0]

    def _floor_of_square(self, mention: Mention) -> str:
        floors = [mention.floor] if mention.floor else self._floors_of(mention.owner)
        return floors[0] if len(floors) == 1 else ""

    def _square(self, mention: Mention) -> Any:
        carried, numbers = self.carried, mention.value
        if not carried:
            return numbers
        is_patrol = carried.with_patrols and self._is_carried(mention) and "script" not in mention.keys
        if is_patrol or carried.holds(self._floor_of_square(mention), numbers):
            corners = (carried.motion.square(numbers[at : at + 2]) for at in range(0, len(numbers), 2))
            return [round(each, 6) for corner in corners for each in corner]
        return numbers

    def _side(self, mention: Mention) -> Any:
        if not (carried := self.carried):
            return mention.value
        if anchor := mention.anchor:
            turns = carried.holds(anchor[0] or self._floor_of_square(mention), anchor[1])
        else:
            turns = self._is_carried(mention)
        return carried.motion.side(mention.value) if turns else mention.value

    def _is_carried(self, mention: Mention) -> bool:
        carried, (sort, name) = self.carried, mention.owner
        return bool(carried and mention.floor == carried.floor and sort == "thing" and name in carried.things)

    def _landing(self, mention: Mention) -> Any:
        if not (landing := read_landing(mention.value)):
            return mention.value
        if not (floor := spelt(landing[0], self.around.floors) or self._floor_of_square(mention)):
            return mention.value
        now = self.spot_after(was := Spot(floor, landing[1]))
        if now == was and (landing[0] or self._home(floor) == floor):
            return mention.value
        return landing_text("" if landing[0] else self._home(floor), now)

    def _floors_of(self, owner: Owner) -> list[str]:
        return self._homes.get(owner) or self.around.floors

    @cached_property
    def _homes(self) -> dict[Owner, list[str]]:
        """The floors on which each actor stands, and each conversation is had, if it can be on no other."""
        found = mentions(self.project, _CASTING, walkthroughs=False)
        homes: dict[Owner, set[str]] = {}
        for kind in ("actor", "conversation"):
            for each in (each for each in found if each.mark.to == kind and each.mark.role == "reads"):
                floors = {each.floor} if each.floor else homes.get(each.owner, {""})
                homes.setdefault(Owner(kind, each.value), set()).update(floors)
        return {owner: sorted(floors) for owner, floors in homes.items() if "" not in floors}


@contextmanager
def landings_kept(following: Following) -> Iterator[None]:
    """A pit with no `to` drops to the square below. If the edit would change that, it is given a `to`."""
    before = following.around
    ends = {
        following.thing_after(thing): (following.spot_after(end), end == before.usual_landing(thing))
        for thing in before.senders()
        if (end := before.landing(thing)) and before.is_open(end)
    }
    yield
    after, changes = Around(following.project), dict[str, dict[str, Fields]]()
    for (floor, name), (end, was_usual) in ends.items():
        if key := landing_field(fields := after.fields((floor, name))):
            is_usual, is_written = after.usual_landing((floor, name)) == end, part(fields, key, str)
            if not (is_usual or is_written) and end.floor in after.floors:
                changes.setdefault(floor, {})[name] = fields | {key: landing_text(floor, end)}
            elif is_usual and is_written and not was_usual:
                changes.setdefault(floor, {})[name] = {k: v for k, v in fields.items() if k != key}
    for floor, things in changes.items():
        write_things(FloorView(following.project, floor), things)
