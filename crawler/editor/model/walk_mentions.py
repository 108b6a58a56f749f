"""The names, squares and sides in a walkthrough, which says little of the floor that it is on."""

import math
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from crawler.content.walkthrough import EXPECT_FORMS, STEP_FORMS, parse_walkthrough, split_step
from crawler.editor.model.declared import Around, Whose, wire_field
from crawler.editor.model.floor_view import kind_of, part, square_of
from crawler.editor.model.mentions import SIDE, SQUARE, Owner, Walk
from crawler.faults import Fault
from crawler.grid import Square
from crawler.places import Keys
from crawler.rules.marks import Refers
from crawler.rules.spelling import spelt

SCREEN_TEXT = Refers("screen text")  # Some words of a prompt or a message, which may hold a name.
_NAMES = {
    "difficulty": "difficulty",
    "flag": "flag",
    "learn": "ability",
    "floor": "floor",
    "ending": "ending",
    "member": "unit",
    "quest": "quest",
}
_ARGUMENTS = {"ITEM": "action", "UNIT": "unit", "ACTOR": "actor"}  # `action` takes abilities and items too.
_WIDGETS = {
    **dict.fromkeys(("learn", "worn", "wear"), "ability"),
    **dict.fromkeys(("action", "offer", "spent"), "action"),
    **{"difficulty": "difficulty", "quest": "quest", "note": "thing", "candidate": "actor"},
}
_SQUARES = ("X,Y", "X.X,Y.Y")
_Step = tuple[int, list[str], str, list[str], bool | None]  # Line, words, verb, forms, and what it expects.


@lru_cache(maxsize=64)
def _steps(text: str) -> list[_Step]:
    """A faulty line is passed over."""
    steps = []
    for number, row in enumerate(text.splitlines(), 1):
        with suppress(Fault):
            for line in parse_walkthrough(row).lines:
                forms = (STEP_FORMS if line.expects is None else EXPECT_FORMS)[line.verb].split()
                forms = [form.strip("[]") for form in forms[: len(line.args)]]
                steps.append((number, split_step(row), line.verb, forms, line.expects))
    return steps


class Concern(NamedTuple):
    """All that a change could mean to a walkthrough. Only lines that hold one of these are visited."""

    ids: Collection[str]
    squares: Collection[Square]

    def lines_of(self, text: str) -> set[int]:
        by_word, by_square = _index(text)
        ids = [name.casefold() for name in self.ids]
        return set().union(
            *(lines for word, lines in by_word.items() for name in ids if name in word),
            *(by_square.get(square, ()) for square in self.squares),
        )


@lru_cache(maxsize=64)
def _index(text: str) -> tuple[dict[str, set[int]], dict[Square, set[int]]]:
    by_word: dict[str, set[int]] = {}
    by_square: dict[Square, set[int]] = {}
    for number, words, _, forms, _ in _steps(text):
        for form, word in zip(forms, words[len(words) - len(forms) :], strict=True):
            if form in _SQUARES:
                x, y = (round(float(each)) for each in word.split(","))
                by_square.setdefault((x, y), set()).add(number)
            else:
                by_word.setdefault(word.casefold(), set()).add(number)
    return by_word, by_square


class Route:
    """Tells the floor by the stairs that are taken, by `expect floor`, and by ids that only one floor has."""

    def __init__(self, walk: Walk, around: Around) -> None:
        self.walk, self.around = walk, around
        starts = (name for name, view in around.views.items() if view.of_kinds(lambda kind: kind.way == "in"))
        walk.floor = next(starts, "")
        self.square: Square | None = None  # About where the party stands.
        self.things = {floor: view.things for floor, view in around.views.items()}
        self.saves: dict[str, str] = {}
        self._mention: Callable[..., Any] = walk.mention

    def changed_lines(self, text: str, concern: Concern | None = None) -> dict[int, list[str]]:
        changed, lines = {}, concern.lines_of(text) if concern else None
        last = math.inf if lines is None else max(lines, default=0)
        for number, words, verb, forms, expects in takewhile(lambda step: step[0] <= last, _steps(text)):
            self._mention = self.walk.mention if lines is None or number in lines else _unvisited
            self.walk.owner, first = Owner("line", str(number)), len(words) - len(forms)
            arguments = zip(forms, words[first:], strict=True)
            now = [*words[:first], *(self._word(verb, form, word, (number,)) for form, word in arguments)]
            if now != words:
                changed[number] = now
            if forms and expects is not False:
                self._go_on(verb, words[first])
        return changed

    def _word(self, verb: str, form: str, word: str, keys: Keys) -> Any:
        walk = self.walk
        if form == "ID":
            return self._id(word, keys)
        if form in _SQUARES:
            numbers = [float(each) if "." in each else int(each) for each in word.split(",")]
            self.square = round(numbers[0]), round(numbers[1])
            now = self._mention(SQUARE, numbers, keys)
            return word if now == numbers else f"{now[0]:g},{now[1]:g}"
        if form == "SIDE" and self.square:
            now = self._mention(SIDE, word.lower(), keys, (walk.floor, list(self.square)))
            return word if now == word.lower() else now
        if form == "WIDGET" and (kind := _WIDGETS.get(word.partition(":")[0])):
            head, _, name = word.rpartition(":")
            return f"{head}:{self._mention(Refers(kind), name, keys)}" if head else word
        if verb in ("prompt", "said"):
            return self._mention(SCREEN_TEXT, word, keys)
        kind = _NAMES.get(verb) if form == "NAME" else _ARGUMENTS.get(form)
        return self._mention(Refers(kind), word, keys) if kind else word

    def _id(self, word: str, keys: Keys) -> Any:
        """A spawned actor goes by its name. Either may be followed by a word, as in `guard:remains`."""
        name, colon, rest = word.partition(":")
        floor = self.walk.floor
        if "/" not in name and name not in self.things.get(floor, ()):
            homes = [each for each, things in self.things.items() if name in things]
            self.walk.floor = homes[0] if len(homes) == 1 else floor
        if thing := self._thing(name):
            self.square = square_of(self.things[thing[0]][thing[1]])
        else:
            name = self._mention(Refers("unit"), name, keys)
        return self._mention(Refers("thing"), name, keys) + colon + rest

    def _thing(self, name: str) -> Whose | None:
        floor, _, name = name.rpartition("/")
        thing = floor or self.walk.floor, name
        return thing if name in self.things.get(thing[0], ()) else None

    def _go_on(self, verb: str, word: str) -> None:
        walk, around = self.walk, self.around
        if verb == "floor":
            walk.floor = spelt(word, around.floors)
        elif verb == "save":
            self.saves[word] = walk.floor
        elif verb == "load":
            walk.floor = self.saves.get(word, walk.floor)
        elif verb in ("walk", "run", "use") and self.square and walk.floor in around.views:
            names = [word] if verb == "use" else around.views[walk.floor].on(self.square)[:1]
            for thing in filter(None, map(self._thing, names)):
                self._take(thing, verb)

    def _take(self, thing: Whose, verb: str) -> None:
        fields, around = self.things[thing[0]][thing[1]], self.around
        is_armed = kind_of(fields).landing_fields and fields.get("armed") is not False
        if kind_of(fields).way == "between" and (wire := wire_field(fields)):
            if far := around.resolve(part(fields, wire[0], str), thing[0]):
                self.walk.floor, _, self.square = around.end(far)
        elif verb != "use" and is_armed and (end := around.landing(thing)):
            self.walk.floor, self.square = end.floor, end.square


def _unvisited(mark: Refers, value: Any, *_: object) -> Any:
    return value
