"""Walks any parsed value by its marks, to list the names in it or to respell them."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel, RootModel

from crawler.places import Keys
from crawler.records import dataclass
from crawler.rules.catalog import CONDITION_TYPES
from crawler.rules.formulas import Formula, formula
from crawler.rules.marks import Refers, parts_of
from crawler.rules.predicates import COMPARISONS, When
from crawler.rules.problems import REMARKS

BLANK = re.compile(r"\{([\w ]+)\}")
SQUARE = "square"  # This mark is on numbers, which are visited as the text `x,y` or `x,y,x,y`.
_VALUE, _HANDED, _NAMED = Refers("value"), Refers("value", role="defines"), Refers("named condition")


class MarkedField(NamedTuple):
    name: str
    key: str  # As it is written.
    mark: Refers | None
    key_mark: Refers | None  # For the keys of an object.
    required: bool


@cache
def marked_fields(model: type[BaseModel]) -> tuple[MarkedField, ...]:
    """The fields that hold a name, or something that may."""
    fields = []
    for name, info in model.model_fields.items():
        is_object = get_origin(info.annotation) is dict
        keys, values = get_args(info.annotation) if is_object else (None, info.annotation)
        parts = [*info.metadata, *parts_of(values)]
        mark, key_mark = _mark_among(parts), _mark_among(list(parts_of(keys)))
        nests = any(isinstance(part, type) and issubclass(part, BaseModel | Formula) for part in parts)
        if mark or key_mark or nests:
            fields.append(MarkedField(name, info.alias or name, mark, key_mark, info.is_required()))
    return tuple(fields)


@cache
def _marked_properties(model: type[BaseModel]) -> Mapping[str, Refers]:
    return getattr(model, "marked_properties", {})


def _mark_among(parts: list[object]) -> Refers | None:
    return next((part for part in parts if isinstance(part, Refers)), None)


@dataclass
class NameWalk:
    """`visit` is given each name with its mark and its keys, and answers with the name to keep.

    `context` marks what each key of a `when` is compared with. `unit.*` marks the keys under `unit`.
    """

    context: Mapping[str, Refers]
    visit: Callable[[Refers, str, Keys], str]
    _changes: int = 0

    def over(
        self, value: Any, keys: Keys = (), mark: Refers | None = None, key_mark: Refers | None = None
    ) -> Any:
        """The same value if no name in it was changed, or else a copy."""
        if isinstance(value, str):
            return self._text(mark, value, keys) if mark else value
        if isinstance(value, Formula):
            return self._formula(value, keys)
        before = self._changes
        if isinstance(value, When):
            root = self._when(value.root, keys)
            return value if self._changes == before else type(value).model_validate(root)
        if isinstance(value, BaseModel):
            return self._model(value, keys)
        done: Any = value
        if isinstance(value, dict):
            done = {
                self._name(key_mark, key, (*keys, key)): self.over(inner, (*keys, key), mark)
                for key, inner in value.items()
            }
        elif isinstance(value, tuple | list):
            if mark and mark.to == SQUARE and value and isinstance(value[0], int):
                self.visit(mark, ",".join(map(str, value)), keys)
            else:
                done = type(value)(self.over(inner, (*keys, n), mark) for n, inner in enumerate(value))
        return value if self._changes == before else done

    def _name(self, mark: Refers | None, name: str, keys: Keys) -> str:
        kept = self.visit(mark, name, keys) if mark and (name or mark.must_exist) else name
        self._changes += kept != name
        return kept

    def _text(self, mark: Refers, text: str, keys: Keys) -> str:
        if mark.in_braces:
            return BLANK.sub(lambda found: f"{{{self._name(mark, found[1], keys)}}}", text)
        return self._name(mark, text, keys)

    def _model(self, model: BaseModel, keys: Keys) -> BaseModel:
        before, changed = self._changes, {}
        for field in marked_fields(type(model)):
            if (value := getattr(model, field.name)) or field.required:
                here = keys if isinstance(model, RootModel) else (*keys, field.key)
                done = self.over(value, here, field.mark, field.key_mark)
                if self._changes != before:
                    before, changed[field.name] = self._changes, done
        for name, mark in _marked_properties(type(model)).items():
            self.over(getattr(model, name), keys, mark)
        if not changed:
            return model
        copy = model.model_copy(update=changed)
        for stale in vars(copy).keys() - type(model).model_fields.keys():  # Cached from the old names.
            del vars(copy)[stale]
        return copy

    def _formula(self, value: Formula, keys: Keys) -> Formula:
        written, before = value.written, self._changes
        if isinstance(written, str) and written.startswith("$"):
            written = "$" + self._name(_VALUE, written[1:], keys)
        elif isinstance(written, dict):
            params = self.over(value.params, (*keys, "authored", "params"))
            if self._changes != before:
                written = {**written.get("authored", written), "params": _as_written(params)}
        return value if self._changes == before else formula(written).within(value.bounds)

    def _when(self, when: Any, keys: Keys) -> Any:
        if isinstance(when, list):
            return [self._entry(entry, (*keys, n)) for n, entry in enumerate(when)]
        done: dict[str, Any] = {}
        for key, wanted in when.items():
            here = (*keys, key)
            if key in REMARKS:
                done[key] = wanted
            elif key == "named":
                done[key] = self.over(wanted, here, _NAMED)
            elif key == "with" and "named" in when and isinstance(wanted, dict):
                done[key] = self.over(wanted, here, None, _HANDED)
            elif key == "not":
                done[key] = self._entry(wanted, here)
            elif key in ("any", "all") or (key == "odd" and _holds_conditions(wanted)):
                done[key] = self._when(wanted, here)
            else:
                done |= self._clause("", key, wanted, here, when)
        return done

    def _entry(self, entry: Any, keys: Keys) -> Any:
        if not (isinstance(entry, dict) and "type" in entry):
            return self._when(entry, keys)
        marks, params = CONDITION_TYPES[entry["type"]].marks, dict(entry.get("params", {}))
        for key, given in params.items():
            here = (*keys, "params", key)
            if isinstance(given, str) and given.startswith("$"):
                params[key] = "$" + self._name(_VALUE, given[1:], here)
            elif isinstance(given, str):
                params[key] = self._name(marks.get(key), given, here)
        return {**entry, "params": params} if params else entry

    def _clause(self, owner: str, key: str, wanted: Any, keys: Keys, beside: Any) -> dict[str, Any]:
        """`owner` is the dotted key that this one is nested in, with its last dot."""
        path = owner
        for part in key.split("."):
            path += self._key(path, part, keys) + "."
        if isinstance(wanted, dict) and not wanted.keys() & COMPARISONS.keys():
            inner = [self._clause(path, each, wanted[each], (*keys, each), wanted) for each in wanted]
            wanted = {each: value for clause in inner for each, value in clause.items()}
        elif path.endswith("hasProperty."):
            wanted = self.over(wanted, keys, self._key_mark(path.removesuffix("hasProperty.")))
        elif not isinstance(wanted, dict):
            wanted = self.over(wanted, keys, self.context.get(path[:-1]))
        respelt = path[len(owner) : -1]
        return {key if respelt in beside else respelt: wanted}

    def _key(self, owner: str, key: str, keys: Keys) -> str:
        return key if key in ("flag", "hasProperty") else self._name(self._key_mark(owner), key, keys)

    def _key_mark(self, owner: str) -> Refers:
        return self.context.get(f"{owner}*") or _context_key(owner)


@cache
def _context_key(owner: str) -> Refers:
    return Refers("context key", prefix=owner)


def _holds_conditions(wanted: object) -> bool:
    return isinstance(wanted, list) and all(isinstance(each, dict | list) for each in wanted)


def _as_written(params: BaseModel | dict[str, Formula]) -> dict[str, Any]:
    if isinstance(params, BaseModel):
        return params.model_dump(mode="json", exclude_unset=True)
    return {key: value.written for key, value in params.items()}
