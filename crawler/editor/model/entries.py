"""Writes things into a sheet. What a drawing owns is left alone, and refined."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, count
from typing import Any

from pydantic import BaseModel

from crawler.content.documents import JsonDocument
from crawler.content.sheet import MOST_THINGS, default_id
from crawler.editor.model.floor_view import Fields, FloorView, T, kind_of, part
from crawler.editor.model.project import Refused

_MOST_SINGLY = 3  # With more edits than this, it is quicker to hand the document the whole list.


class FromDrawing(Refused):
    """The next import would undo the edit. `Floor.part_from_drawing` lets it be made."""

    def __init__(self, floor: FloorView) -> None:
        super().__init__(
            f"The squares of {floor.title} come from {floor.drawing}, and its next import would replace "
            "them. Change the drawing, or part the floor from it."
        )
        self.floor, self.drawing = floor.name, floor.drawing


def document_of(floor: FloorView) -> JsonDocument:
    if floor.fault:
        raise Refused(f"{floor.fault} Mend it on the Files page.")
    return floor.project.json(floor.path)


def section_of(floor: FloorView, key: str, kind: type[T]) -> T:
    """One that is about to be written. What it holds is never thrown away for being of the wrong type."""
    if not isinstance(value := floor.raw.get(key, kind()), kind):
        raise Refused(f"`{key}` in {floor.path.name} has the wrong form. Mend it on the Files page.")
    return value


def fresh_name(name: str, taken: Collection[str]) -> str:
    """`gate`, or else `gate_2`, `gate_3`... Names that are `taken` in small letters are so in any case."""
    stem, _, number = name.rpartition("_")
    stem = stem if stem and number.isdecimal() else name
    names = chain([name], (f"{stem}_{number}" for number in count(2)))
    return next(each for each in names if each not in taken and each.casefold() not in taken)


def without_id(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if key != "id"}


def write_things(floor: FloorView, changes: Mapping[str, Fields | None], new: Sequence[Fields] = ()) -> None:
    """Gives each thing its whole refined value, or with None removes it. Nothing else follows."""
    document, draft = document_of(floor), _Draft(floor)
    for name, fields in changes.items():
        if name not in floor.things:
            raise Refused(f"There is no `{name}` on {floor.title}.")
        draft.remove(name) if fields is None else draft.change(name, fields)
    for fields in new:
        draft.add(fields)
    draft.keep_apart()
    try:
        draft.write(document)
    except ValueError as error:
        raise Refused(f"That cannot be written: {error}.") from error


class _Draft:
    def __init__(self, floor: FloorView) -> None:
        self.floor, self.is_drawn = floor, floor.is_drawn
        self.changed: dict[tuple[str, int], Fields | None] = {}
        self.new: dict[str, list[Fields]] = {"things": [], "added": []}
        self.refinements: Fields = dict(part(floor.raw, "refinements", dict))
        self.loose: list[Fields] = []  # Entries that no refinement is meant for.
        self.exposed: set[str] = set()  # Default ids that have been given a refinement.

    def add(self, fields: Fields) -> None:
        section = "added" if self.is_drawn else "things"
        if len(section_of(self.floor, section, list)) + len(self.new[section]) >= MOST_THINGS:
            raise Refused(f"A floor holds at most {MOST_THINGS:,} things.")
        self.new[section].append(entry := dict(fields))
        self.loose.append(entry)

    def remove(self, name: str) -> None:
        section, number, keys = self.floor.written(name)
        entry = self.floor.raw[section][number]
        if self.is_drawn and section == "things":
            self._refine(entry, keys, {"skip": True}, ())
        else:
            self.changed[section, number] = None
            self._drop(keys, name)

    def change(self, name: str, fields: Fields) -> None:
        (section, number, keys), old = self.floor.written(name), self.floor.things[name]
        entry = self.floor.raw[section][number]
        different = {
            key: value for key, value in fields.items() if key not in old or _differ(old[key], value)
        }
        gone = [key for key in old if key not in fields]
        if not (different or gone):
            return
        if self.is_drawn and section == "things":
            self._refine(entry, keys, different, gone)
        elif keys and not {"t", "x", "y", "id"} & {*different, *gone}:
            refined = {key for each in keys for key in self.refinements[each]}
            own = {key: value for key, value in different.items() if key not in refined}
            self.changed[section, number] = {k: v for k, v in (entry | own).items() if k not in gone}
            self._refine({}, keys, {k: v for k, v in different.items() if k in refined}, gone)
        else:  # Its refinements might no longer find it, so it takes them in.
            self.changed[section, number] = entry = dict(fields)
            self._drop(keys, name)
            self.loose.append(entry)

    def _drop(self, keys: Sequence[str], name: str) -> None:
        written = self.floor.contents.written
        for key in keys:
            if not self._is_drawn_key(key) and not any(
                key in written[each][2] for each in written if each != name
            ):
                self.refinements.pop(key, None)

    def _is_drawn_key(self, key: str) -> bool:
        entries = part(self.floor.raw, "things", list) if self.is_drawn else ()
        return any(isinstance(each, dict) and key in (default_id(each), each.get("id")) for each in entries)

    def _refine(self, entry: Fields, keys: Sequence[str], different: Fields, gone: Iterable[str]) -> None:
        section_of(self.floor, "refinements", dict)
        key = keys[-1] if keys else part(entry, "id", str) or default_id(entry)
        wanted = different | {each: _default(entry, each) for each in gone if each in entry}
        for each in keys or [key]:
            kept = {
                k: v for k, v in part(self.refinements, each, dict).items() if k in wanted or k not in gone
            }
            kept |= {k: v for k, v in wanted.items() if each == key or k in kept}
            kept = {
                k: v for k, v in kept.items() if k not in wanted or k not in entry or _differ(entry[k], v)
            }
            if kept:
                self.refinements[each] = kept
            else:
                self.refinements.pop(each, None)
        if not keys:
            self.exposed.add(key)

    def keep_apart(self) -> None:
        """A refinement applies to every entry of its type and square, whatever that entry's id.

        So one that is not meant is written on a square further east, and refined back.
        """
        for number, entry in enumerate(part(self.floor.raw, "added", list) if self.exposed else ()):
            if isinstance(entry, dict) and default_id(entry) in self.exposed:
                if ("added", number) not in self.changed:
                    self.changed["added", number] = dict(entry)
                if (changed := self.changed["added", number]) and all(changed is not e for e in self.loose):
                    self.loose.append(changed)
        for entry in self.loose:
            if default_id(entry) in self.refinements and type(x := entry.get("x")) is int:
                name = entry["id"] = part(entry, "id", str) or default_id(entry)
                if name == default_id(entry):
                    raise Refused(f"A refinement is written for `{name}`. Give this one an id of its own.")
                while default_id(entry) in self.refinements or self._is_drawn_key(default_id(entry)):
                    entry["x"] += 1
                self.refinements[name] = part(self.refinements, name, dict) | {"x": x}

    def write(self, document: JsonDocument) -> None:
        raw = self.floor.raw
        for section, new in self.new.items():
            changed = {number: entry for (its, number), entry in self.changed.items() if its == section}
            if len(changed) + len(new) > _MOST_SINGLY or (new and section not in raw):
                entries = (changed.get(n, entry) for n, entry in enumerate(raw.get(section, ())))
                kept = [entry for n, entry in enumerate(entries) if entry is not None or n not in changed]
                document.set((section,), [*kept, *new])
                continue
            for number in sorted(changed, reverse=True):
                entry = changed[number]
                document.remove((section, number)) if entry is None else document.set(
                    (section, number), entry
                )
            for entry in new:
                document.insert((section, "-"), entry)
        if _differ(self.refinements, part(raw, "refinements", dict)):
            document.set(("refinements",), self.refinements)


def _differ(one: Any, other: Any) -> bool:
    """Python holds that 1 and True are equal, and the game's readers do not."""
    return one is not other and json.dumps(one, sort_keys=True) != json.dumps(other, sort_keys=True)


def _default(entry: Fields, key: str) -> Any:
    """A refinement cannot take a field away, so it writes what leaving it out would mean."""
    kind = kind_of(entry)
    field = next((each for name, each in kind.model_fields.items() if (each.alias or name) == key), None)
    if field is None or field.is_required():
        if key == "comment":
            return ""
        raise Refused(f"`{key}` comes from the drawing, and can only be taken out there.")
    value = field.get_default(call_default_factory=True)
    return {} if isinstance(value, BaseModel) else list(value) if isinstance(value, tuple) else value
