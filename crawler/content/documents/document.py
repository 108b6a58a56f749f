"""What every format shares: text, the encoding that it came in, and saving."""

import codecs
import re
from contextlib import suppress
from pathlib import Path
from typing import Self

from crawler.content.files import decode, read_bytes
from crawler.content.writing import atomic_write
from crawler.rules.problems import Fault

# The mark of little-endian UTF-32 begins with that of UTF-16, so it comes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf_32_le",
    codecs.BOM_UTF32_BE: "utf_32_be",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
    codecs.BOM_UTF8: "utf_8",
}
LINE_END = r"\r\r\n|\r\n|\r|\n"  # Scripts on Windows often double the return.


class Document:
    """`text` is its whole state, so to undo an edit is to put the earlier `text` back.

    An edit that cannot be made raises ValueError or LookupError, and changes nothing.
    """

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """`data` is what the file holds, or None if there is no file yet. Raises Fault if it is not text."""
        self.path, self._on_disk = path, data
        self.text, encoding = decode(data or b"", path)
        self._mark = next((mark for mark in _BYTE_ORDER_MARKS if data and data.startswith(mark)), b"")
        self.encoding = _BYTE_ORDER_MARKS.get(self._mark, encoding)
        self._saved_text = None if data is None else self.text

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(path, read_bytes(path))

    @property
    def line_end(self) -> str:
        found = re.search(LINE_END, self.text)
        return found[0] if found else "\n"

    @property
    def edited(self) -> bool:
        return self.text != self._saved_text

    @property
    def on_disk(self) -> bytes | None:
        """As it was last read or saved."""
        return self._on_disk

    def changed_outside(self) -> bool:
        """Whether the file is no longer as this document last read or saved it."""
        return (read_bytes(self.path) if self.path.exists() else None) != self._on_disk

    def to_bytes(self) -> bytes:
        """Text that the file's own encoding cannot carry becomes UTF-8, marked so that spreadsheets know."""
        if self.encoding.startswith("utf"):
            return self._mark + self.text.encode(self.encoding)
        with suppress(UnicodeError, Fault):
            if decode(data := self.text.encode(self.encoding), self.path)[0] == self.text:
                return data
        return self.text.encode("utf_8_sig")

    def save(self) -> None:
        """Writes the file if it has been edited. Raises OSError."""
        if self.edited:
            atomic_write(self.path, data := self.to_bytes())
            self._on_disk, self._saved_text = data, self.text

    def delete(self) -> None:
        """Removes the file, and keeps the text. Raises OSError."""
        self.path.unlink(missing_ok=True)
        self._on_disk = self._saved_text = None


def refuse_unless_text(text: str) -> None:
    if odd := re.search(r"[\0\ud800-\udfff]", text):
        raise ValueError(f"a text file cannot hold the character U+{ord(odd[0]):04X}")
