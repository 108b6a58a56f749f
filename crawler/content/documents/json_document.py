"""Any of the JSON files: a sheet, `campaign.json`, a rule file, `actor.json` or `words.json`."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from pydantic_core import from_json

from crawler.content.documents.document import Document
from crawler.content.documents.json_editor import Editor
from crawler.content.documents.json_layout import Layout, Position
from crawler.content.documents.json_syntax import SPACE, Container, is_container
from crawler.content.files import json_in, parse_json
from crawler.places import Key, Keys, keys_of

_TEXTS_REMEMBERED = 16
Pointer = str | Sequence[Key]  # `"/things/3/x"`, as a `Problem` gives it, or `("things", 3, "x")`.


class JsonDocument(Document):
    """Text that is not valid JSON can be opened, saved, and mended through `text`. All else raises Fault."""

    _known_valid: tuple[str, ...] = ()  # Its latest texts, so that an undo is not checked again.

    @classmethod
    def new(cls, path: Path, value: Any) -> Self:
        document = cls(path)
        document.text = "{}\n"
        document.set("", value)
        return document

    def get(self, pointer: Pointer = "") -> Any:
        """A fresh copy of a value, or of the whole file."""
        start, end = self.span(pointer)
        return from_json(self.text[start:end])  # The text is known to be within the limits.

    def span(self, pointer: Pointer) -> tuple[int, int]:
        """Where a value begins and ends in `text`."""
        if self.text not in self._known_valid:
            json_in(self.text, self.path)
            self._note_valid()
        start, text = len(self.text) - len(self.text.lstrip(SPACE)), self.text.strip(SPACE)
        for key in _keys(pointer):
            container = _opened(text, key)
            at = container.positions(key)[-1]
            entry = container.entries[at]
            before = Container(container.is_object, container.entries[:at], container.gaps[: at + 1])
            start, text = start + len(str(before)) - 1 + len(entry.key + entry.colon), entry.value
        return start, start + len(text)

    def set(self, pointer: Pointer, value: Any) -> None:
        """Rewrites only the parts that differ. A key that is not there yet is added last."""
        keys = _keys(pointer)
        value = _as_read(value, keys)
        if not keys:
            start, end = self.span(keys)
            editor, old = self._editor(), self.text[start:end]
            self._splice(
                start, end, editor.updated(old, value, Position()) or editor.layout.value(value, Position())
            )
        else:
            self._edit(
                keys, lambda editor, container, position: editor.set(container, position, keys[-1], value)
            )

    def insert(self, pointer: Pointer, value: Any, at: int | None = None) -> None:
        """Into a list, before the index that the pointer ends in; `-` is the end. A new key goes to `at`."""
        keys = _keys(pointer)
        value = _as_read(value, keys)

        def change(editor: Editor, container: Container, position: Position) -> None:
            last, count = keys[-1], len(container.entries)
            if container.is_object:
                _refuse_if_taken(container, last)
                editor.insert(
                    container, position, _index(count if at is None else at, count), str(last), value
                )
            else:
                editor.insert(container, position, _index(count if last == "-" else last, count), None, value)

        self._edit(keys, change)

    def remove(self, pointer: Pointer) -> None:
        keys = _keys(pointer)

        def change(editor: Editor, container: Container, position: Position) -> None:
            for at in reversed(container.positions(keys[-1])):
                container.remove(at)

        self._edit(keys, change)

    def rename(self, pointer: Pointer, name: str) -> None:
        """Gives a key another name. It keeps its place and its value."""
        keys = _keys(pointer)
        _as_read(name, keys)

        def change(editor: Editor, container: Container, position: Position) -> None:
            places = container.positions(keys[-1])
            if not container.is_object:
                raise ValueError("the entries of a list have no names")
            if name != keys[-1]:
                _refuse_if_taken(container, name)
                for at in places:
                    container.entries[at] = replace(container.entries[at], key=editor.layout.string(name))

        self._edit(keys, change)

    def move(self, pointer: Pointer, to: int) -> None:
        """Moves an entry, as it is written, to another position in its list or object."""
        keys = _keys(pointer)

        def change(editor: Editor, container: Container, position: Position) -> None:
            *hidden, at = container.positions(keys[-1])
            for each in reversed(hidden):  # They would take its place once it had moved above them.
                container.remove(each)
            entries = container.entries
            entries.insert(_index(to, len(entries) - 1), entries.pop(at - len(hidden)))

        self._edit(keys, change)

    def _editor(self) -> Editor:
        return Editor(Layout(self.text, self.line_end, self.encoding))

    def _edit(self, keys: Keys, change: Callable[[Editor, Container, Position], None]) -> None:
        """`change` gets the container that holds the last key."""
        if not keys:
            raise ValueError("the pointer must name an entry, and not the whole file")
        editor, (start, end) = self._editor(), self.span(())

        def edited(text: str, position: Position, keys: Keys, siblings: list[str]) -> str:
            container = _opened(text, keys[0])
            if len(keys) > 1:
                at = container.positions(keys[0])[-1]
                entry, near = container.entries[at], [each.value for each in container.near(at)]
                value = edited(entry.value, position.within(container), keys[1:], near)
                container.entries[at] = replace(entry, value=value)
            else:
                editor.siblings = siblings
                change(editor, container, position)
            return str(container)

        self._splice(start, end, edited(self.text[start:end], Position(), keys, []))

    def _splice(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self._note_valid()

    def _note_valid(self) -> None:
        self._known_valid = (self.text, *self._known_valid[:_TEXTS_REMEMBERED])


def _keys(pointer: Pointer) -> Keys:
    return keys_of(pointer) if isinstance(pointer, str) else tuple(pointer)


def _as_read(value: Any, keys: Keys) -> Any:
    """The value as the game would read it there. Raises ValueError if the game would refuse the file."""
    for key in reversed(keys):
        value = {str(key): value}
    value = parse_json(json.dumps(value, allow_nan=False))
    for key in keys:
        value = value[str(key)]
    return value


def _opened(text: str, key: Key) -> Container:
    if not is_container(text):
        raise LookupError(f"there is no entry `{key}` in {text:.40}")
    return Container.parse(text)


def _index(key: Key, last: int) -> int:
    if not str(key).isdecimal() or int(key) > last:
        raise LookupError(f"there is no position `{key}`; the last is {last}")
    return int(key)


def _refuse_if_taken(container: Container, name: Key) -> None:
    if any(entry.name == name for entry in container.entries):
        raise ValueError(f"there is an entry `{name}` already")
