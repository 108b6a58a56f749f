"""Any value as its JSON."""

import json
from typing import Any

from PySide6.QtGui import QFontDatabase

from crawler.editor.model.shapes import ABSENT
from crawler.editor.qt.forms.field import Field
from crawler.editor.qt.forms.parts import Lines, Note, down
from crawler.editor.qt.widgets import named

_WIDTH = 60


def laid_out(raw: Any, indent: str = "") -> str:
    """Whatever is short stays on one line."""
    text = json.dumps(raw, ensure_ascii=False)
    if len(text) <= _WIDTH or not isinstance(raw, dict | list):
        return text
    inner = indent + "  "
    if isinstance(raw, list):
        return "[\n" + ",\n".join(inner + laid_out(each, inner) for each in raw) + f"\n{indent}]"
    lines = (f"{inner}{laid_out(key)}: {laid_out(each, inner)}" for key, each in raw.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def _read(text: str) -> Any:
    if not text.strip():
        return ABSENT
    raw = json.loads(text)
    json.dumps(raw, allow_nan=False, ensure_ascii=False).encode()  # No file could hold what this refuses.
    return raw


class JsonField(Field):
    """Text that is not JSON yet is kept in the box, and is not sent."""

    def build(self) -> None:
        self.box, self.cause = named(self.key, Lines(1, 16)), Note(f"{self.key} cause", is_fault=True)
        self.box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setLayout(down(self.box, self.cause))
        self.setFocusProxy(self.box)
        self._meant = repr(ABSENT)
        self.box.textChanged.connect(self._take)

    def display(self) -> None:
        is_typed = self.is_sending or (self._meant == repr(self.raw) and self.box.hasFocus())
        self._meant = repr(self.raw)
        if not is_typed:
            self.box.hold("" if self.raw is ABSENT else laid_out(self.raw))
            self.cause.tell("")
        self.box.setPlaceholderText(
            "" if self.below is ABSENT else json.dumps(self.below, ensure_ascii=False)
        )

    def _take(self) -> None:
        try:
            raw = _read(self.box.words)
        except json.JSONDecodeError as error:
            self.cause.tell(f"Not kept yet, as it is not JSON. Line {error.lineno}: {error.msg}.")
        except (ValueError, RecursionError):
            self.cause.tell("Not kept, as a file could not hold it.")
        else:
            self._meant = repr(raw)
            self.cause.tell("")
            self.send(raw)
