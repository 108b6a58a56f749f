"""The values of custom properties, with the defaults of their classes and the names of their enums."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from crawler.authoring.importing.report import Report
from crawler.authoring.importing.tiled.schema import CustomType, Property
from crawler.content.files import MOST_NESTING
from crawler.rules.problems import bad_file

_MOST_VALUES = 1_000_000


@dataclass(frozen=True)
class Reference:
    number: int  # Of an object in the map.


# What is not set is the empty string.
Value = str | bool | int | float | Reference | list["Value"] | dict[str, "Value"]


class CustomTypes:
    def __init__(self, types: Iterable[CustomType], source: Path, report: Report) -> None:
        self._types: dict[str, list[CustomType]] = {}
        for each in types:
            self._types.setdefault(each.name, []).append(each)
        self._source, self._report = source, report
        self._room, self._unknown = _MOST_VALUES, set[str]()

    def defaults(self, class_name: str, *uses: str) -> tuple[Property, ...]:
        """Classes may share a name if they are for different uses. The earlier use is preferred."""
        found = (each for use in uses for each in self._types.get(class_name, ()) if use in each.use_as)
        members = next((each.members for each in found), ())
        self.count(len(members))
        return members

    def count(self, values: int) -> None:
        """What objects inherit multiplies, so a short file can stand for any number of values."""
        self._room -= values
        if self._room < 0:
            raise bad_file(
                self._source, f"it has more than the limit of {_MOST_VALUES:,} properties and points"
            )

    def values(self, properties: Iterable[Property], faults: list[str], depth: int = 0) -> dict[str, Value]:
        """A later property replaces an earlier one of its name."""
        latest = {each.name: each for each in properties}
        self.count(len(latest))
        return {name: self._value(each, faults, depth) for name, each in latest.items()}

    def _value(self, written: Property, faults: list[str], depth: int) -> Value:
        if depth > MOST_NESTING:
            raise bad_file(self._source, f"the class of its property `{written.name}` contains itself")
        raw = written.value
        try:
            if written.type == "class" or isinstance(raw, dict):
                return self.values(self._members(written), faults, depth + 1)
            if isinstance(raw, list):
                self.count(len(raw))
                items = (_typed(item, written.name) for item in raw)
                return [self._value(item, faults, depth + 1) for item in items]
            if raw == "":
                return ""
            if written.propertytype and written.type == "int":
                return self._enum(written.propertytype, int(raw))
            return _plain(written, faults)
        except ValidationError:
            faults.append(f"`{written.name:.40}`: is not a {written.type:.20} as Tiled saves them")
        except ValueError as error:
            faults.append(f"`{written.name:.40}`: {error!s:.120}")
        return ""

    def _members(self, written: Property) -> list[Property]:
        name = written.propertytype
        if name and name not in self._types and name not in self._unknown:
            self._unknown.add(name)
            message = f"no Tiled project beside it has the class `{name:.40}`, so its defaults are left out"
            self._report.warn("unknown-class", message, self._source)
        defaults = {each.name: each for each in self.defaults(name, "property", "object", "tile")}
        if isinstance(written.value, list):
            return [*defaults.values(), *map(Property.model_validate, written.value)]
        # In JSON only the class knows the types of its members.
        own = written.value.items() if isinstance(written.value, dict) else ()
        typed = (
            (defaults.get(key) or Property(name=key)).model_copy(update={"value": "" if raw is None else raw})
            for key, raw in own
        )
        return [*defaults.values(), *typed]

    def _enum(self, name: str, number: int) -> Value:
        enum = next((each for each in self._types.get(name, ()) if each.type == "enum"), None)
        if enum is None:
            raise ValueError(f"no Tiled project beside the map has the enum `{name:.40}`")
        if not 0 <= number < (1 << len(enum.values) if enum.values_as_flags else len(enum.values)):
            raise ValueError(f"the enum `{name:.40}` has no value {number}")
        if enum.values_as_flags:
            return ",".join(value for bit, value in enumerate(enum.values) if number >> bit & 1)
        return enum.values[number]


def _typed(item: Any, name: str) -> Property:
    is_typed = isinstance(item, dict) and {"type", "value"} <= item.keys()
    return Property.model_validate({**(item if is_typed else {"value": item}), "name": name})


def _plain(written: Property, faults: list[str]) -> Value:
    raw: str | bool | int | float = written.value
    if written.type == "object":
        return Reference(int(raw)) if int(raw) else ""
    if not isinstance(raw, str):
        return raw
    if written.type in ("color", "") and (color := re.fullmatch(r"#([\da-f]{2})([\da-f]{6})", raw.lower())):
        if raw == "#00000000":
            return ""
        if color[1] != "ff":
            faults.append(f"`{written.name:.40}`: its transparency is left out")
        return f"#{color[2]}"
    if written.type == "bool":
        return {"true": True, "1": True, "false": False, "0": False}.get(raw.casefold(), raw)
    if written.type in ("int", "float") and re.fullmatch(r"-?\d{1,15}(\.\d+)?([eE][-+]?\d\d?)?", raw):
        return int(number) if (number := float(raw)).is_integer() else number
    return raw.strip()
