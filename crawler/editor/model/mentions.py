"""Finds, by the schemas' marks, each name, square and side in JSON as it is written, and can change them.

The game's `NameWalk` goes over what has been parsed. This also gets through what is faulty or partial.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel, RootModel

from crawler.content.actions import Action, Preset
from crawler.content.actors import ActorKind
from crawler.content.beats import Place
from crawler.content.decisions import CONTEXT_MARKS, VOCABULARY
from crawler.content.steps import STEP_TYPES, Step
from crawler.editor.model.floor_view import Fields, kind_of, part
from crawler.fixtures.scripts import Script
from crawler.fixtures.thing import Thing
from crawler.grid import STEPS, Side, Square
from crawler.places import Keys
from crawler.records import dataclass
from crawler.rules import When
from crawler.rules.formulas import CommaList, Formula, formula
from crawler.rules.marks import Refers, parts_of
from crawler.rules.name_walk import BLANK, NameWalk
from crawler.rules.problems import REMARKS
from crawler.rules.quoting import split_list

SQUARE = Refers("square")  # A list of two numbers, or of four for a rectangle.
LANDING = Refers("landing")  # `X,Y` or `floor/X,Y`.
SIDE = Refers("side")
# The kind of name that each section of a rule file defines.
SECTIONS = {
    "named": "named condition",
    "statuses": "status",
    "sets": "set",
    "presets": "preset",
    "actions": "action",
    "conversations": "conversation",
    "quests": "quest",
}
Kinds = frozenset[str] | None  # None is all.
_LANDING = re.compile(r"(?:(.+)/)?\s*(-?\d{1,5})\s*,\s*(-?\d{1,5})\s*")
# Fields that the schemas leave unparsed, as something else reads them later.
_READ_AS: dict[tuple[type[BaseModel], str], type] = {
    (Script, "when"): When,
    (Script, "then"): Step,
    (Preset, "steps"): Step,
    (Thing, "overrides"): ActorKind,
}
_MAY_NAME = {"speaker": Refers("unit")}  # Free text, which is often a name.


class Owner(NamedTuple):
    """What a mention is written in."""

    sort: str = ""  # `thing`, `rule`, `actor`, `ability`, `line`, or one of the kinds in `SECTIONS`.
    name: str = ""


class Mention(NamedTuple):
    mark: Refers
    value: Any
    file: Path
    keys: Keys
    floor: str  # The one that a bare id or a square is on. Empty if that may be any.
    owner: Owner
    holder: type[BaseModel] | None = None  # The step, trigger or other model that has the field.
    anchor: tuple[str, Any] | None = None  # For a side, its floor and square. None is its owner's.


Visit = Callable[[Mention], Any]  # Answers with the value to keep.


def read_landing(written: object) -> tuple[str, Square] | None:
    """The floor is empty if none is written."""
    found = _LANDING.fullmatch(written) if isinstance(written, str) else None
    return ((found[1] or "").strip(), (int(found[2]), int(found[3]))) if found else None


def defining(kind: str) -> Refers:
    return Refers(kind, role="defines")


class _Shape(NamedTuple):
    mark: Refers | None
    key_mark: Refers | None
    inner: type | None  # A model, or Formula.
    is_object: bool
    takes_commas: bool
    usual_side: str  # One that is meant though it is not written.


@cache
def _shapes(model: type[BaseModel], kinds: Kinds) -> dict[str, _Shape]:
    """By their keys, the fields that may hold one of these kinds."""
    shapes = {}
    for name, info in model.model_fields.items():
        read_as = next(
            (v for (owner, key), v in _READ_AS.items() if key == name and issubclass(model, owner)), None
        )
        is_object = not read_as and get_origin(info.annotation) is dict
        keys, values = get_args(info.annotation) if is_object else (None, info.annotation)
        parts = [*info.metadata, *parts_of(values)]
        mark, key_mark = _mark_among(parts, kinds), _mark_among(list(parts_of(keys)), kinds)
        if name in getattr(model, "landing_fields", ()):
            mark = _mark_among([LANDING], kinds)
        elif name in _MAY_NAME:
            mark = _mark_among([_MAY_NAME[name]], kinds)
        elif Side in parts or Place in parts:
            mark = _mark_among([SIDE if Side in parts else SQUARE], kinds)
        nested = (each for each in parts if isinstance(each, type) and issubclass(each, BaseModel | Formula))
        if (inner := read_as or next(nested, None)) or mark or key_mark:
            usual = info.default if mark is SIDE and isinstance(info.default, str) else ""
            inner = When if inner and issubclass(inner, When) else inner
            shapes[info.alias or name] = _Shape(mark, key_mark, inner, is_object, CommaList in parts, usual)
    return shapes


def _mark_among(parts: list[object], kinds: Kinds) -> Refers | None:
    return next((m for m in parts if isinstance(m, Refers) and (kinds is None or m.to in kinds)), None)


def keys_that_mention(model: type[BaseModel], kinds: Kinds) -> frozenset[str]:
    return frozenset(_shapes(model, kinds))


def noting(found: list[Mention]) -> Visit:
    """A visitor that lists them, and changes nothing."""

    def note(mention: Mention) -> Any:
        found.append(mention)
        return mention.value

    return note


@dataclass
class _Blanks:
    """A rule's `values`, or an action's `params`. A name that fills a blank is changed where it is given."""

    sign: str
    keys: Keys
    given: Fields
    now: Fields


@dataclass
class Walk:
    """Each method answers with a value equal to the one that it was given, but for what `visit` changed."""

    visit: Visit
    file: Path
    kinds: Kinds = None
    floor: str = ""
    presets: Mapping[str, Any] = field(default_factory=dict)  # As written.
    owner: Owner = Owner()
    only: set[Owner] | None = None  # The rest are passed over.
    _holder: type[BaseModel] | None = None
    _blanks: list[_Blanks] = field(default_factory=list)
    _only_blanks: bool = False

    def enters(self, owner: Owner) -> bool:
        self.owner = owner
        return self.only is None or owner in self.only

    def thing(self, name: str, fields: Fields, keys: Keys = ()) -> Fields:
        self.owner = Owner("thing", name)
        done: Fields = self.model(kind_of(fields), fields, keys)
        return done

    def actors(self, raw: Any) -> Any:
        """The whole of `actor.json`."""
        if isinstance(raw, list):
            return [self._actor(each, (number,)) for number, each in enumerate(raw)]
        actors = [self._actor(each, ("actors", n)) for n, each in enumerate(part(raw, "actors", list))]
        return raw | {"actors": actors} if actors else raw

    def rule_file(self, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return raw
        done = dict(raw)
        for section, kind in SECTIONS.items():
            if entries := part(raw, section, dict):
                done[section] = {}
                for name, entry in entries.items():
                    model, keys = VOCABULARY.sections.get(section, When), (section, name)
                    entry_now = self._leaf(model, entry, keys) if self.enters(Owner(kind, name)) else entry
                    done[section][self.mention(defining(kind), name, keys)] = entry_now
        if rules := part(raw, "conditions", list):
            done["conditions"] = [self.rule(rule, ("conditions", n)) for n, rule in enumerate(rules)]
        return done

    def rule(self, raw: Any, keys: Keys = ()) -> Any:
        if not isinstance(raw, dict) or not self.enters(Owner("rule", name := part(raw, "id", str))):
            return raw
        floor, done = self.floor, dict(raw)
        self.floor = floor or part(raw.get("when"), "floor", str)
        if floor and (own := re.fullmatch(r"(.+)(:script\d+)", name)):  # It overrides a thing's own.
            done["id"] = self.mention(Refers("thing id"), own[1], (*keys, "id")) + own[2]
        self._open("$", raw, "values", keys)
        if "when" in raw:
            done["when"] = self._when(raw["when"], (*keys, "when"))
        if "trigger" in raw and VOCABULARY.trigger:
            done["trigger"] = self.model(VOCABULARY.trigger, raw["trigger"], (*keys, "trigger"))
        if "then" in raw:
            decision = part(raw, "decision", str) or (
                VOCABULARY.script_decision if "trigger" in raw else name
            )
            done["then"] = _each(
                raw["then"], (*keys, "then"), lambda op, at: self._leaf(_op_model(op, decision), op, at)
            )
        self._close(done, "values")
        self.floor = floor
        return done

    def model(self, model: type[BaseModel], raw: Any, keys: Keys = ()) -> Any:
        if not isinstance(raw, dict):
            return raw
        shapes = _shapes(model, self.kinds)
        if issubclass(model, RootModel):
            return self._field(shapes["root"], raw, keys)
        done, floor, holder = dict(raw), self.floor, self._holder
        if "floor" in model.model_fields:
            self.floor = part(raw, "floor", str) or floor
        self._open("$", raw, "values", keys)
        if issubclass(model, Preset | Action):
            self._open("@", raw, "params", keys)
        for key, shape in shapes.items():
            self._holder = model
            if shape.mark is SIDE:
                self._side(model, raw, done, shape, (*keys, key))
            elif key in raw:
                done[key] = self._field(shape, raw[key], (*keys, key))
        if issubclass(model, Action):
            self._only_blanks = True
            steps = part(self.presets.get(part(raw, "preset", str)), "steps", list)
            _each(steps, keys, lambda step, at: self._leaf(Step, step, at))
            self._only_blanks = False
        if issubclass(model, Preset | Action):
            self._close(done, "params")
        self._close(done, "values")
        self.floor, self._holder = floor, holder
        return done

    def mention(self, mark: Refers, value: Any, keys: Keys, anchor: tuple[str, Any] | None = None) -> Any:
        if not value or (self.kinds is not None and mark.to not in self.kinds):
            return value
        seen = Mention(mark, value, self.file, keys, self.floor, self.owner, self._holder, anchor)
        for blanks in reversed(self._blanks) if isinstance(value, str) else ():
            if value[0] == blanks.sign and (given := blanks.given.get(value[1:])) and isinstance(given, str):
                now = self.visit(seen._replace(value=given, keys=(*blanks.keys, value[1:])))
                if now != given:
                    blanks.now[value[1:]] = now
                return value
        return value if self._only_blanks else self.visit(seen)

    def _open(self, sign: str, raw: Fields, key: str, keys: Keys) -> None:
        self._blanks.append(_Blanks(sign, (*keys, key), part(raw, key, dict), {}))

    def _close(self, done: Fields, key: str) -> None:
        if now := self._blanks.pop().now:
            done[key] = done[key] | now

    def _actor(self, raw: Any, keys: Keys) -> Any:
        if not self.enters(Owner("actor", name := part(raw, "Name", str))):
            return raw
        done = self.model(ActorKind, raw, keys)
        return done | {"Name": self.mention(defining("actor"), name, (*keys, "Name"))} if name else done

    def _side(self, model: type[BaseModel], raw: Fields, done: Fields, shape: _Shape, keys: Keys) -> None:
        key, anchor = str(keys[-1]), None
        side = raw.get(key, shape.usual_side)
        if landing_fields := getattr(model, "landing_fields", ()):
            if not (landing := read_landing(raw.get(landing_fields[0]))):
                return
            anchor = landing[0] or self.floor, list(landing[1])
        elif _are_numbers(raw.get("at")):
            anchor = self.floor, raw["at"]
        if (
            isinstance(side, str)
            and side in STEPS
            and (now := self.mention(SIDE, side, keys, anchor)) != side
        ):
            done[key] = now
            if now == shape.usual_side:
                del done[key]

    def _field(self, shape: _Shape, raw: Any, keys: Keys) -> Any:
        if not shape.is_object:
            return self._value(shape, raw, keys)
        if not isinstance(raw, dict):
            return raw
        done = {}
        for key, inner in raw.items():
            now = self.mention(shape.key_mark, key, (*keys, key)) if shape.key_mark else key
            done[key if now in raw or key in REMARKS else now] = self._value(shape, inner, (*keys, key))
        return done

    def _value(self, shape: _Shape, raw: Any, keys: Keys) -> Any:
        mark = shape.mark
        if shape.inner in (When, Formula) and not mark:
            is_many = shape.inner is Formula and isinstance(raw, list)
            return (
                _each(raw, keys, lambda v, at: self._value(shape, v, at))
                if is_many
                else self._leaf(shape.inner, raw, keys)
            )
        if mark and mark.to == "square" and _are_numbers(raw):
            return self.mention(mark, raw, keys)
        if _is_a_list(raw):
            return _each(raw, keys, lambda value, at: self._value(shape, value, at))
        if not isinstance(raw, str):
            return self._leaf(shape.inner, raw, keys)
        if not mark or mark.to == "square":
            return raw
        if mark.in_braces:
            return BLANK.sub(lambda found: f"{{{self.mention(mark, found[1], keys)}}}", raw)
        if not shape.takes_commas:
            return self.mention(mark, raw, keys)
        if (names := [self.mention(mark, name, keys) for name in split_list(raw)]) == split_list(raw):
            return raw
        return (", " if ", " in raw else ",").join(n if split_list(n) == [n] else f"“{n}”" for n in names)

    def _leaf(self, kind: type | None, raw: Any, keys: Keys) -> Any:
        if kind is When:
            return self._when(raw, keys)
        if kind is Formula:
            with suppress(ValueError):
                return self._parsed(formula(raw), keys).written if isinstance(raw, str | dict) else raw
        if kind is Step:
            kind = STEP_TYPES.get(part(raw, "op", str))
        return self.model(kind, raw, keys) if kind and issubclass(kind, BaseModel) else raw

    def _when(self, raw: Any, keys: Keys) -> Any:
        if isinstance(raw, str):
            return self.mention(Refers("named condition"), raw, keys)
        with suppress(ValueError, LookupError, TypeError, AttributeError):  # It is faulty, and stays so.
            return self._parsed(When.model_construct(root=raw), keys).root
        return raw

    def _parsed(self, value: Any, keys: Keys) -> Any:
        return NameWalk(CONTEXT_MARKS, self.mention).over(value, keys)


def _are_numbers(raw: Any) -> bool:
    return isinstance(raw, list) and len(raw) in (2, 4) and all(type(each) in (int, float) for each in raw)


def _is_a_list(raw: Any) -> bool:
    return isinstance(raw, list) or (isinstance(raw, dict) and raw.keys() == {"extend"})


def _each(raw: Any, keys: Keys, walk: Callable[[Any, Keys], Any]) -> Any:
    """A list may be written as an addition to that of the layer below."""
    if isinstance(raw, list):
        return [walk(each, (*keys, number)) for number, each in enumerate(raw)]
    return {"extend": _each(raw["extend"], (*keys, "extend"), walk)} if _is_a_list(raw) else raw


def _op_model(raw: Any, decision: str) -> type[BaseModel] | None:
    """An op is read as its own decision defines it, or else as any other does."""
    decisions, op = VOCABULARY.decisions, part(raw, "op", str)
    specs = [decisions[decision], *decisions.values()] if decision in decisions else decisions.values()
    return next((spec.ops[op].model for spec in specs if op in spec.ops), None)
