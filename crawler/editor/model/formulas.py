"""Formulas: what they can be made of, what they come to, and which are broken."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from crawler.content.abilities import Ability
from crawler.content.ability_rows import header_row
from crawler.content.actions import Preset, built_in_presets
from crawler.content.actors import ActorKind
from crawler.content.cell_values import read_ability_cell
from crawler.content.decisions import VOCABULARY
from crawler.content.documents import AbilityTable
from crawler.content.figures import Figure, Reckoning
from crawler.content.tables import cell_name
from crawler.editor.model.floor_view import floor_paths, part
from crawler.editor.model.project import Project
from crawler.editor.model.shapes import (
    ABSENT,
    ANY,
    FORMULA,
    STEPS,
    TEXT,
    Shape,
    Slot,
    entries_of,
    fits,
    fresh,
    is_extension,
    shape_of,
    slots_in,
    slots_of,
    spec_of,
)
from crawler.faults import Fault, Problem
from crawler.fixtures.registry import THING_TYPES
from crawler.places import Keys, Place, pointer_to
from crawler.rules import formulas
from crawler.rules.formulas import PRESET_PARAMS, Filter, Scope, formula
from crawler.rules.layers import RuleFields
from crawler.rules.problems import explain
from crawler.rules.spelling import spelt
from crawler.rules.values import filled

PARTY_SIZES = (1, 2, 3, 4)
DICE, NAMED = "dice", "named"
KINDS = {
    "by_player_count": ("By party size", "A different number for each size of party."),
    DICE: ("Dice", "Such as 2d6+1."),
    "arithmetic": ("Arithmetic", "Adds, multiplies or compares other numbers and formulas."),
    "tracker_value": ("A unit's attribute", "Such as its health, or its power."),
    "count_cards": ("Count of pieces", "How many abilities or items the owner has."),
    "count_per_n": ("One for every so many", "Counts the owner's pieces, and divides."),
    "sum_cards": ("Sum over pieces", "Adds up an attribute of the owner's pieces."),
    NAMED: ("A $value", "One of its own values, a roll, an upgrade's level, or the event's $amount."),
}
_BY_SIZE = Shape(
    "record",
    slots=(
        *(Slot(str(n), FORMULA, label=f"With {n}", help=f"For a party of {n}.") for n in PARTY_SIZES),
        Slot("default", FORMULA, True, label="Otherwise", help="For a size that has no number of its own."),
    ),
)
Values = Mapping[str, Any]


def body_of(raw: dict[str, Any]) -> dict[str, Any]:
    return raw["authored"] if isinstance(raw.get("authored"), dict) else raw


def with_body(old: Any, **changes: Any) -> dict[str, Any]:
    if not isinstance(old, dict):
        return changes
    return old | changes if body_of(old) is old else old | {"authored": body_of(old) | changes}


def kind_of(raw: Any) -> str:
    """Nothing for a plain number."""
    if isinstance(raw, dict):
        return str(body_of(raw).get("preset"))
    return (NAMED if raw.startswith(("$", "@")) else DICE) if isinstance(raw, str) else ""


def params_shape(preset: str) -> Shape:
    if preset in PRESET_PARAMS:
        return shape_of(PRESET_PARAMS[preset])
    return _BY_SIZE if preset in formulas.PRESETS else ANY


def turned_into(kind: str, old: Any) -> Any:
    """It takes in what was there, where it has a place for that."""
    if kind in (DICE, NAMED):
        return "1d6" if kind == DICE else "$value"
    shape, inner = params_shape(kind), 1 if old is ABSENT or old is None else old
    params = part(body_of(old), "params", dict) if isinstance(old, dict) else {}
    if kind_of(old) == "by_player_count" and params.keys() == {"default"}:
        inner = params["default"]
    if kind in ("by_player_count", "arithmetic"):
        return {
            "preset": kind,
            "params": {"op": "+", "values": [inner, 0]} if shape.model else {"default": inner},
        }
    kept = {each.key: params[each.key] for each in slots_in(shape) if each.key in params}
    usual = {"tracker_value": {"tracker": "hp"}, "sum_cards": {"field": "appraisal"}}.get(kind, {})
    return with_body(old, preset=kind, params=fresh(shape) | usual | kept)


def fault_of(raw: Any, values: Values) -> str:
    """Why the game would refuse it. One that waits for a preset's param cannot be judged."""
    if any(each.startswith("@") for each in _texts(raw)):
        return ""
    try:
        formula(_with_values(raw, values))
    except ValidationError as error:
        return explain(error)[0].message
    except ValueError as error:
        return str(error)
    return ""


def _with_values(raw: Any, values: Values) -> Any:
    names = {each: spelt(each[1:], values) for each in _texts(raw) if each.startswith("$")}
    return filled(raw, {blank: values[name] for blank, name in names.items() if name in values})


def _texts(raw: Any) -> Iterator[str]:
    if isinstance(raw, str):
        yield raw
    for inner in raw.values() if isinstance(raw, dict) else raw if isinstance(raw, list) else ():
        yield from _texts(inner)


class NeedsAUnit(Exception):
    """The formula asks about a unit, and none was given."""


class _PartyOf:
    def __init__(self, size: int, unit: Scope | None) -> None:
        self._size, self._unit = size, unit

    @property
    def unit(self) -> Scope:
        if self._unit is None:
            raise NeedsAUnit
        return self._unit

    def party_size(self) -> int:
        return self._size

    def tracker(self, name: str, owner: str) -> float:
        return self.unit.tracker(name, owner)

    def total(self, slots: Sequence[formulas.Slot], which: Filter, field: str | None) -> float:
        return self.unit.total(slots, which, field)

    def named_value(self, name: str) -> float:
        return self.unit.named_value(name)

    def roll(self, count: int, sides: int) -> float:
        return self.unit.roll(count, sides)


def figures_of(raw: Any, values: Values, unit: Scope | None = None) -> list[Figure]:
    """For each party size, as the game's descriptions work it out. Raises ValueError and NeedsAUnit."""
    raw = _with_values(raw, values)
    in_play = {each[1:]: Figure(words=each) for each in _texts(raw) if each.startswith("$")}
    return [Reckoning(_PartyOf(size, unit), in_play, True).figure(formula(raw)) for size in PARTY_SIZES]


def preview_of(figures: Sequence[Figure]) -> str:
    if len({str(each) for each in figures}) == 1:
        return f"{figures[0]}, for any size of party"
    return "Party of " + "; of ".join(
        f"{size}: {each}" for size, each in zip(PARTY_SIZES, figures, strict=True)
    )


def param_slots(preset: Preset) -> tuple[Slot, ...]:
    """Each param of an action's preset has the shape of the field that its blank stands in."""
    shapes = {
        raw: shape for shape, raw, _, _ in _parts(STEPS, preset.steps, (), {}, {}) if isinstance(raw, str)
    }
    return tuple(
        Slot(
            name,
            shapes.get(f"@{name}", ANY),
            default is None,
            ABSENT if default is None else default,
            help=f"It fills @{name} in the preset's steps.",
        )
        for name, default in preset.params.items()
    )


def _parts(
    shape: Shape, raw: Any, keys: Keys, values: Values, presets: Mapping[str, Preset]
) -> Iterator[tuple[Shape, Any, Keys, Values]]:
    """A value and all within it, each with its shape, its keys and the `values` in force there."""
    yield shape, raw, keys, values
    if raw is None or not fits(shape, raw):
        return
    if shape.kind in ("list", "steps"):
        entry = shape.parts[0] if shape.parts else replace(shape, kind="step")
        for number, each in enumerate(entries_of(shape, raw)):
            way: Keys = (
                ("extend", number) if is_extension(raw) else (number,) if isinstance(raw, list) else ()
            )
            yield from _parts(entry, each, (*keys, *way), values, presets)
    elif shape.kind == "table":
        for key, each in raw.items():
            yield from _parts(shape.parts[1], each, (*keys, key), values, presets)
    elif isinstance(raw, dict):
        spec = spec_of(shape, raw) if shape.kind == "step" else None
        values = {**values, **part(raw, "values", dict)}
        for slot in (each for each in (slots_of(spec.model) if spec else slots_in(shape)) if each.key in raw):
            inner = slot.shape
            if inner.kind == "params" and (preset := presets.get(spelt(part(raw, "preset", str), presets))):
                inner = Shape("record", slots=param_slots(preset))
            yield from _parts(inner, raw[slot.key], (*keys, slot.key), values, presets)


def broken_formulas(project: Project) -> list[Problem]:
    """In the campaign's own files as they now are. It does not read the campaign, so it is quick."""
    sheets, presets = set(floor_paths(project).values()), dict(built_in_presets())
    for path in project.files:
        for name, written in part(project.value(path), "presets", dict).items():
            with suppress(ValidationError):
                presets[name] = Preset.model_validate(written)
    problems: list[Problem] = []
    for path in project.files:
        if isinstance(table := project.known[path], AbilityTable):
            problems += _in_table(path, table)
            continue
        raw = project.value(path)
        shape = _SHEET if path in sheets else _ACTORS if isinstance(raw, list) else _RULES_OR_ACTORS
        for keys, cause in _broken(shape, raw, presets):
            place = Place(pointer_to(keys), floor=path.stem if path in sheets else None)
            problems.append(
                Problem("bad-file", f"the formula at {place.pointer}: {cause}", str(path), True, place)
            )
    return problems


def _broken(shape: Shape, whole: Any, presets: Mapping[str, Preset]) -> Iterator[tuple[Keys, str]]:
    for inner, raw, keys, values in _parts(shape, whole, (), {}, presets):
        # In a table that is merged over a lower layer's, an object may be only the part that differs.
        is_patch = isinstance(raw, dict) and "preset" not in body_of(raw) and keys[:1] == ("actions",)
        if inner.kind == "formula" and raw is not None and not is_patch and (cause := fault_of(raw, values)):
            yield keys, cause


def _in_table(path: Path, table: AbilityTable) -> Iterator[Problem]:
    try:
        top = header_row(rows := table.rows, path)
    except Fault:
        return
    titles = [cell.casefold() for cell in rows[top]]
    for number, row in enumerate(rows[top + 1 :], top + 1):
        fields: dict[str, Any] = {}
        for title, cell in zip(titles, row, strict=False) if [*map(str.casefold, row)] != titles else ():
            with suppress(ValueError):
                fields |= {title: read_ability_cell(title, cell)} if cell else {}
        for keys, cause in _broken(shape_of(Ability), fields, {}):
            cell = cell_name(titles.index(str(keys[0])), number)
            message = f"cell {cell}: the formula in `{keys[0]}` of `{fields.get('name', '')}`: {cause}"
            yield Problem("bad-file", message, str(path), True, Place(cell=cell))


def _record(**shapes: Shape) -> Shape:
    return Shape("record", slots=tuple(Slot(key, shape) for key, shape in shapes.items()))


_ACTORS = Shape("list", parts=(shape_of(ActorKind),))
_RULES_OR_ACTORS = _record(
    actors=_ACTORS,
    conditions=Shape("list", parts=(shape_of(RuleFields),)),
    **{name: Shape("table", parts=(TEXT, shape_of(model))) for name, model in VOCABULARY.sections.items()},
)
# A refinement does not say its kind, so every kind's fields are looked at.
_THING = Shape(
    "record", slots=tuple({s.key: s for kind in THING_TYPES.values() for s in slots_of(kind)}.values())
)
_THINGS = Shape("list", parts=(_THING,))
_SHEET = _record(things=_THINGS, added=_THINGS, refinements=Shape("table", parts=(TEXT, _THING)))
