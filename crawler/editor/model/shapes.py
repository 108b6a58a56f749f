"""What each field of a schema holds, in the few terms that a form needs."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel, BeforeValidator, RootModel, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from crawler.content.actions import Action, Preset
from crawler.content.actors import ActorKind
from crawler.content.colour_scheme import STOCK
from crawler.content.conversations import Node
from crawler.content.decisions import STEPS as STEP_SPECS
from crawler.content.decisions import VOCABULARY
from crawler.content.effects import Count, Trigger
from crawler.content.interface import InterfaceLook
from crawler.content.step import Step
from crawler.content.theme import Surface
from crawler.fixtures.scripts import Script
from crawler.fixtures.thing import Thing
from crawler.fixtures.workable import FlagWhen
from crawler.rules import OpSpec, When
from crawler.rules.catalog import is_number
from crawler.rules.formulas import CommaList, Formula
from crawler.rules.layers import Defaults, Header, RuleFields
from crawler.rules.marks import Refers
from crawler.rules.quoting import split_list

ABSENT: Final[Any] = type("Absent", (), {"__repr__": lambda _: "ABSENT", "__bool__": lambda _: False})()
_LONGEST_LINE = 400
_LAYERED: tuple[type, ...] = (ActorKind, Defaults, Trigger, Node, *VOCABULARY.sections.values())


@dataclass(frozen=True)
class Shape:
    """`kind` chooses the widget. Each of the rest matters to some kinds only."""

    kind: str
    optional: bool = False  # It may be null.
    mark: Refers | None = None
    whole: bool = False
    least: float | None = None  # For a list, these count its entries.
    most: float | None = None
    choices: tuple[Any, ...] = ()
    parts: tuple[
        "Shape", ...
    ] = ()  # A list's entry, a table's key and value, a point's numbers, or branches.
    model: type[BaseModel] | None = None
    slots: tuple["Slot", ...] = ()  # Of a record that has no model.
    shorthand: str = ""  # A list may be `one` entry or text with `commas`, and a truth may be in `words`.
    flags_only: bool = False
    is_nested: bool = False  # A group within a condition.
    ops: Mapping[str, OpSpec] | None = None  # By default, the steps.

    def within(self) -> Iterator["Shape"]:
        """Itself and its parts, but not the fields of a record."""
        yield self
        for part in self.parts:
            yield from part.within()


@dataclass(frozen=True)
class Slot:
    """One field of a record."""

    key: str
    shape: Shape
    required: bool = False
    default: Any = ABSENT  # As it would be written.
    label: str = ""  # With `help`, for one that no model has.
    help: str = ""


ANY, TEXT, NUMBER, FORMULA = Shape("any"), Shape("text"), Shape("number"), Shape("formula")
WHEN, STEPS, TRIGGER = Shape("when"), Shape("steps"), Shape("trigger", model=Trigger)
# The fields that a record's shorthand stands for.
SHORT_FOR: dict[type[BaseModel], tuple[str, ...]] = {
    Trigger: ("event",),
    Count: ("min", "max"),
    Surface: ("texture",),
}
# Fields that a schema leaves open, because they are checked later.
_CHECKED_LATER: dict[tuple[type[BaseModel], str], Shape] = {
    (Script, "on"): Shape("occasion"),
    (Script, "when"): WHEN,
    (Script, "then"): STEPS,
    (RuleFields, "trigger"): TRIGGER,
    (RuleFields, "then"): STEPS,
    (Thing, "overrides"): Shape("overrides", model=ActorKind),
    (Action, "params"): Shape("params"),
    (Preset, "steps"): STEPS,
    (InterfaceLook, "colours"): Shape("table", parts=(Shape("choice", choices=(*STOCK,)), Shape("colour"))),
    (Header, "named"): Shape("table", parts=(TEXT, WHEN)),
}


@cache
def slots_of(model: type[BaseModel]) -> tuple[Slot, ...]:
    return tuple(_slot(model, info.alias or name, info) for name, info in model.model_fields.items())


def slots_in(shape: Shape) -> tuple[Slot, ...]:
    return slots_of(shape.model) if shape.model else shape.slots


def merges_as_rules_do(shape: Shape) -> bool:
    """Then `extend` adds to an inherited list, and null takes a key away. A theme has neither."""
    return issubclass(shape.model, _LAYERED) if shape.model else shape.kind in ("when", "steps")


def offered_ops(shape: Shape) -> Mapping[str, OpSpec]:
    return STEP_SPECS if shape.ops is None else shape.ops


def spec_of(shape: Shape, step: Any) -> OpSpec | None:
    """As the game finds it: among those that are offered, or else among any decision's."""
    name = step.get("op") if isinstance(step, dict) else None
    tables = (offered_ops(shape), *(each.ops for each in VOCABULARY.decisions.values()))
    return next((each[name] for each in tables if name in each), None) if isinstance(name, str) else None


def _slot(model: type[BaseModel], key: str, info: FieldInfo) -> Slot:
    given = next((_CHECKED_LATER[each, key] for each in model.__mro__ if (each, key) in _CHECKED_LATER), None)
    default = ABSENT if info.is_required() else _written(info.get_default(call_default_factory=True))
    shape = given or shape_of(info.annotation, *info.metadata)
    return Slot(key, shape, info.is_required(), default, info.title or "")


def _written(value: Any) -> Any:
    if isinstance(value, Formula):
        return value.written
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", exclude_unset=True)
    return (
        [_written(each) for each in value] if isinstance(value, tuple) else ABSENT if value is None else value
    )


def shape_of(annotation: Any, *marks: Any) -> Shape:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = [
            one for each in args[1:] for one in (each.metadata if isinstance(each, FieldInfo) else [each])
        ]
        return shape_of(args[0], *inner, *marks)
    if origin in (Union, UnionType) and Formula in args:
        return FORMULA
    if origin in (Union, UnionType):
        branches = [shape_of(each, *marks) for each in args if each is not NoneType]
        return replace(_either(branches), optional=NoneType in args)
    if origin is Literal:
        return Shape("choice", choices=args)
    if origin is dict:
        return Shape("table", parts=(shape_of(args[0]), shape_of(args[1])))
    if origin is list or (origin is tuple and args[-1] is ...):
        return _list(args[0], marks)
    if origin is tuple:
        is_colour = any(isinstance(each, BeforeValidator) for each in marks)
        return Shape("colour" if is_colour else "point", mark=_mark(marks), parts=tuple(map(shape_of, args)))
    if annotation in (int, float):
        least, most = _limit(marks, "ge", "gt"), _limit(marks, "le", "lt")
        return Shape("number", whole=annotation is int, least=least, most=most)
    if annotation is bool:
        return Shape("truth", shorthand="" if _limit(marks, "strict") else "words")
    if annotation is str:
        return _text(marks)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return _model(annotation)
    return FORMULA if annotation is Formula else ANY


def _model(model: type[BaseModel]) -> Shape:
    if issubclass(model, When):
        return Shape("when", flags_only=issubclass(model, FlagWhen))
    if issubclass(model, RootModel):
        return shape_of(model.model_fields["root"].annotation)
    return TRIGGER if model is Trigger else Shape("record", model=model)


def _text(marks: tuple[Any, ...]) -> Shape:
    mark = _mark(marks)
    if str(_limit(marks, "pattern")).startswith("^#"):
        return Shape("colour")
    if any(isinstance(each, AfterValidator) for each in marks):
        return Shape("targets")
    if mark and not mark.in_braces:
        return Shape("name", mark=mark)
    return Shape("prose" if (_limit(marks, "max_length") or 0) > _LONGEST_LINE else "text", mark=mark)


def _list(entry: Any, marks: tuple[Any, ...]) -> Shape:
    inner = shape_of(entry, *filter(None, [_mark(marks)]))
    least, most = _limit(marks, "min_length"), _limit(marks, "max_length")
    if inner.model is Step:
        return replace(STEPS, most=most)
    is_loose = any(isinstance(each, BeforeValidator) for each in marks)
    shorthand = "commas" if CommaList in marks else "one" if is_loose else ""
    return Shape("list", parts=(inner,), least=least, most=most, shorthand=shorthand)


def _either(branches: list[Shape]) -> Shape:
    kinds = {each.kind for each in branches}
    if len(branches) == 1 or kinds == {"number"}:
        return branches[-1]
    if kinds == {"choice"}:
        return Shape("choice", choices=tuple(one for each in branches for one in each.choices))
    if kinds == {"number", "text"}:
        return Shape("plain")
    return Shape("either", parts=tuple(branches))


def _mark(marks: tuple[Any, ...]) -> Refers | None:
    return next((each for each in marks if isinstance(each, Refers)), None)


def _limit(marks: tuple[Any, ...], *names: str) -> Any:
    found = (getattr(each, name, None) for each in reversed(marks) for name in names)
    return next((each for each in found if each is not None), None)


def is_blank(raw: Any) -> bool:
    """A `$name` that `values` fill, or an `@name` that a preset's params do."""
    return isinstance(raw, str) and raw.startswith(("$", "@"))


def truth_of(raw: Any) -> bool | None:
    """A cell of a table may say `yes`."""
    try:
        return _truth().validate_python(raw)
    except ValidationError:
        return None


@cache
def _truth() -> TypeAdapter[bool]:
    return TypeAdapter(bool)


def is_extension(raw: Any) -> bool:
    return isinstance(raw, dict) and raw.keys() == {"extend"} and isinstance(raw["extend"], list)


def entries_of(shape: Shape, raw: Any) -> list[Any]:
    """A list's, however it is written."""
    if is_extension(raw):
        return list(raw["extend"])
    if isinstance(raw, list | tuple):
        return list(raw)
    if raw is ABSENT or raw is None:
        return []
    return list(split_list(raw)) if shape.shorthand == "commas" else [raw]


def list_like(shape: Shape, old: Any, entries: list[Any]) -> Any:
    """Written the way that `old` was, if it can be."""
    if is_extension(old):
        return {"extend": entries}
    if shape.shorthand == "commas" and isinstance(old, str):
        text = (", " if ", " in old or "," not in old else ",").join(map(str, entries))
        return text if entries and list(split_list(text)) == entries else entries
    is_alone = shape.shorthand == "one" and isinstance(old, str | dict) and len(entries) == 1
    return entries[0] if is_alone else entries


def short_for(model: type[BaseModel] | None) -> tuple[str, ...]:
    return SHORT_FOR.get(model, ()) if model else ()


def fields_of(model: type[BaseModel] | None, raw: Any) -> dict[str, Any]:
    """A record's, however it is written."""
    if isinstance(raw, dict):
        return raw
    return {} if raw is ABSENT or raw is None else dict.fromkeys(short_for(model), raw)


def record_like(model: type[BaseModel] | None, old: Any, fields: dict[str, Any]) -> Any:
    """In shorthand if it can be, unless `old` was not."""
    keys = short_for(model)
    if keys and not isinstance(old, dict) and fields == dict.fromkeys(keys, fields.get(keys[0], ABSENT)):
        return fields[keys[0]]
    return fields


def _fits_list(shape: Shape, raw: Any) -> bool:
    if isinstance(raw, list | tuple) or is_extension(raw):
        return True
    return (
        isinstance(raw, str)
        if shape.shorthand == "commas"
        else bool(shape.shorthand) and fits(shape.parts[0], raw)
    )


def _fits_point(shape: Shape, raw: Any) -> bool:
    is_row = isinstance(raw, list | tuple) and len(raw) == len(shape.parts)
    return is_row and all(map(fits, shape.parts, raw))


def _fits_record(shape: Shape, raw: Any) -> bool:
    keys = short_for(shape.model)
    slots = slots_of(shape.model) if keys and shape.model else ()
    return isinstance(raw, dict) or any(each.key == keys[0] and fits(each.shape, raw) for each in slots)


_FITS: dict[str, Callable[[Shape, Any], bool]] = {
    "any": lambda shape, raw: True,
    "number": lambda shape, raw: is_number(raw) or is_blank(raw),
    "plain": lambda shape, raw: is_number(raw) or isinstance(raw, str),
    "scalar": lambda shape, raw: isinstance(raw, int | float | str),
    "overrides": lambda shape, raw: isinstance(raw, dict),
    "params": lambda shape, raw: isinstance(raw, dict),
    "recipe": lambda shape, raw: isinstance(raw, dict),
    "term": lambda shape, raw: isinstance(raw, dict | list),
    "truth": lambda shape, raw: (
        isinstance(raw, bool) or (bool(shape.shorthand) and truth_of(raw) is not None)
    ),
    "choice": lambda shape, raw: not isinstance(raw, list | tuple | dict),
    "formula": lambda shape, raw: is_number(raw) or isinstance(raw, str | dict),
    "colour": lambda shape, raw: isinstance(raw, str) or (bool(shape.parts) and _fits_point(shape, raw)),
    "point": _fits_point,
    "list": _fits_list,
    "steps": _fits_list,
    "table": lambda shape, raw: isinstance(raw, dict),
    "record": _fits_record,
    "trigger": _fits_record,
    "step": lambda shape, raw: spec_of(shape, raw) is not None,
    "when": lambda shape, raw: isinstance(raw, dict | list | str),
    "either": lambda shape, raw: any(fits(each, raw) for each in shape.parts),
}


def fits(shape: Shape, raw: Any) -> bool:
    """Whether the shape's own widget can show it. The schema may still refuse it."""
    if raw is ABSENT or raw is None:
        return shape.kind not in ("step", "term")
    return _FITS[shape.kind](shape, raw) if shape.kind in _FITS else isinstance(raw, str)


def fresh(shape: Shape) -> Any:
    """What a new one begins as."""
    match shape.kind:
        case "number" if shape.most == 1 and not shape.whole:
            return 0.5
        case "number":
            return min(max(1, shape.least or 0), shape.most or 1e9) if shape.least is not None else 0
        case "choice":
            return shape.choices[0]
        case "point":
            return [fresh(each) for each in shape.parts]
        case "list":
            return [fresh(shape.parts[0]) for _ in range(int(shape.least or 0))]
        case "record":
            return {each.key: fresh(each.shape) for each in slots_in(shape) if each.required}
        case "trigger":
            return slots_of(Trigger)[0].shape.choices[0]
        case "either":
            return fresh(shape.parts[0])
    others = {
        "truth": True,
        "formula": 1,
        "plain": 0,
        "colour": "#ffffff",
        "steps": [],
        "table": {},
        "when": {},
    }
    return others.get(shape.kind, "")
