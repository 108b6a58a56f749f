"""The recipes that a condition starts from. Each shows one part of a `when` as a few fields."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from crawler.content.decisions import CONTEXT_MARKS
from crawler.editor.model.field_words import plain_words
from crawler.editor.model.floor_view import Fields, part
from crawler.editor.model.known_names import KnownNames
from crawler.editor.model.shapes import ABSENT, NUMBER, TEXT, Shape, Slot, fits
from crawler.editor.model.when_parts import SWITCH, TESTS, clauses_of, is_typed
from crawler.rules.catalog import CONDITION_TYPES, is_number
from crawler.rules.marks import Refers

_IS = "is"
_TEST = Slot(
    "test",
    Shape("choice", choices=(_IS, *TESTS.values())),
    True,
    label="Test",
    help="How it is compared with the value.",
)
_SIGNS = {words: sign for sign, words in TESTS.items()}


@dataclass(frozen=True)
class Recipe:
    title: str
    help: str
    new: Any
    read: Callable[[Fields], Fields | None]  # A part's fields, or None if it is not of this recipe.
    write: Callable[[Fields], Fields]
    slots: Callable[[Fields], tuple[Slot, ...]]


def _one_or_more(shape: Shape, wanted: Any) -> Shape:
    return Shape("list", parts=(shape,), least=1) if isinstance(wanted, list) else shape


def _naming(title: str, help_: str, key: str, slot: str, mark: Refers) -> Recipe:
    shape = Shape("name", mark=mark)
    return Recipe(
        title,
        help_,
        {key: ""},
        lambda raw: {slot: raw[key]} if raw.keys() == {key} else None,
        lambda fields: {key: fields.get(slot, "")},
        lambda fields: (Slot(slot, _one_or_more(shape, fields.get(slot)), True, help=help_),),
    )


def _thrown(names: KnownNames, floor: str, flags_only: bool) -> Recipe:
    """Only `opens_when` has a word for this. Elsewhere it is the switch's flag."""
    recipe = _naming(
        "A switch is thrown", "A lever, button or other switch.", "thrown", "switch", CONTEXT_MARKS["thrown"]
    )

    def read(raw: Fields) -> Fields | None:
        is_it = raw.keys() == {"flag"} and (flag := part(raw, "flag", str)).startswith(SWITCH)
        return {"switch": flag.removeprefix(SWITCH).removeprefix(f"{floor}/")} if is_it else None

    def write(fields: Fields) -> Fields:
        name = part(fields, "switch", str)
        whole, thing = names.thing(name, floor) or (
            f"{floor}/{name}" if floor and "/" not in name else name,
            {},
        )
        return {"flag": part(thing, "flag", str) or SWITCH + whole}

    return recipe if flags_only else replace(recipe, new={"flag": SWITCH}, read=read, write=write)


def _named() -> Recipe:
    values = Shape("table", parts=(TEXT, Shape("plain")))
    name = Shape("name", mark=Refers("named condition"))
    return Recipe(
        "A named condition",
        "One that is written once, among the rules, and used anywhere.",
        {"named": ""},
        lambda raw: raw if "named" in raw else None,
        lambda fields: {"named": ""} | fields,
        lambda fields: (
            Slot("named", _one_or_more(name, fields["named"]), True, label="Name", help="Which condition."),
            Slot("with", values, label="With values", help="What its $names stand for here."),
        ),
    )


def _comparing(title: str, help_: str, new: Fields, prefix: str, subject: Slot) -> Recipe:
    def read(raw: Fields) -> Fields | None:
        if len(raw) != 1:
            return None
        [(key, wanted)], test = raw.items(), _IS
        if isinstance(wanted, dict) and len(wanted) == 1 and (sign := next(iter(wanted))) in TESTS:
            test, wanted = TESTS[sign], wanted[sign]
        is_it = key.startswith(prefix) and not (prefix and (key in CONTEXT_MARKS or isinstance(wanted, list)))
        return {subject.key: key.removeprefix(prefix), "test": test, "value": wanted} if is_it else None

    def write(fields: Fields) -> Fields:
        test, wanted = fields.get("test", _IS), fields.get("value", ABSENT)
        if test != _IS:
            wanted = {_SIGNS[test]: wanted if is_number(wanted) or str(wanted).startswith("$") else 0}
        return {prefix + part(fields, subject.key, str): "" if wanted is ABSENT else wanted}

    def slots(fields: Fields) -> tuple[Slot, ...]:
        mark = CONTEXT_MARKS.get(prefix + part(fields, subject.key, str))
        shape = Shape("name", mark=mark) if mark else Shape("scalar")
        shape = shape if fits(shape, fields["value"]) else Shape("scalar")
        shape = NUMBER if fields["test"] != _IS else _one_or_more(shape, fields["value"])
        return subject, _TEST, Slot("value", shape, True, help="A name, a number, true or false.")

    return Recipe(title, help_, new, read, write, slots)


def _typed(name: str) -> Recipe:
    kind = CONDITION_TYPES[name]
    slots = tuple(
        Slot(
            key,
            NUMBER
            if is_number(usual)
            else Shape("name", mark=kind.marks[key])
            if key in kind.marks
            else TEXT,
            default=usual,
            label=plain_words(key.removesuffix("Id")),
            help=kind.doc,
        )
        for key, usual in kind.defaults.items()
    )
    is_chance = "chance" in kind.defaults
    return Recipe(
        "By chance" if is_chance else plain_words(name),
        "A roll of the dice: 0.25 is one time in four." if is_chance else kind.doc,
        {"type": name, "params": {"chance": 0.5}} if is_chance else {"type": name},
        lambda raw: (
            raw.get("params", {})
            if raw.get("type") == name
            and raw.keys() <= {"type", "params"}
            and fits(_PARAMS, raw.get("params"))
            else None
        ),
        lambda fields: {"type": name, "params": fields} if fields else {"type": name},
        lambda fields: slots,
    )


_PARAMS = Shape("record")
_FLAG = _naming(
    "A flag is set", "A story flag, which a step or a switch sets.", "flag", "flag", Refers("flag")
)
_USUAL = (
    _naming("The party holds an item", "In any unit's pack.", "run.artifacts", "item", Refers("item")),
    _naming("Holds a set", "A combination of pieces, such as three of a kind.", "sets", "set", Refers("set")),
    _comparing(
        "A tracker against a value",
        "The unit's health, heat or any other attribute.",
        {"unit.hp": {"lt": 10}},
        "unit.",
        Slot("tracker", Shape("name", mark=Refers("unit fact")), True, help="A tracker or an attribute."),
    ),
    _named(),
)
_TYPES = tuple(map(_typed, CONDITION_TYPES))
_KEY = _comparing(
    "A key of the context",
    "Anything else that the rule is told, such as the floor or the difficulty.",
    {"floor": ""},
    "",
    Slot("key", Shape("name", mark=Refers("context key")), True, help="With dots for what is within it."),
)


def recipes(names: KnownNames, floor: str, flags_only: bool) -> list[Recipe]:
    """Those to offer, in order."""
    thrown = _thrown(names, floor, flags_only)
    return [_FLAG, thrown] if flags_only else [_FLAG, thrown, *_USUAL, _TYPES[0], _KEY, *_TYPES[1:]]


def recipe_for(raw: Any, names: KnownNames, floor: str, flags_only: bool) -> Recipe | None:
    tried = _TYPES if is_typed(raw) else (_thrown(names, floor, flags_only), _FLAG, *_USUAL, _KEY)
    return next((each for each in tried if each.read(clauses_of(raw)) is not None), None)
