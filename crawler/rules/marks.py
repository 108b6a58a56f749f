"""Marks on the fields of a schema that say what their text is: the name of something, or free text."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, get_args

from pydantic import GetJsonSchemaHandler

from crawler.records import dataclass


@dataclass(frozen=True)
class Refers:
    """Marks a field whose text is the name of something else. In a list it marks each entry."""

    to: str  # The kind of name.
    accepts: Callable[[Any], bool] | None = None  # Which things it may name.
    wanted: str = ""  # Those things, in words.
    # A field that `changes` brings a name into being too, but gives way to the spelling that `defines` it.
    role: Literal["reads", "defines", "changes"] = "reads"
    must_exist: bool = False  # A name that leads nowhere is an error, and not only a warning.
    prefix: str = ""  # What the game puts before the name when it looks for it.
    also: tuple[str, ...] = ()  # Words that the field gives a meaning of its own.
    in_braces: bool = False  # The field is prose, and the names are its `{blanks}`.

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        more = {
            "prefix": self.prefix,
            "inBraces": self.in_braces,
            "wanted": self.wanted,
            "also": list(self.also),
        }
        mark = {"to": self.to, "role": self.role, **{key: value for key, value in more.items() if value}}
        return {**handler(schema), "x-refers": mark}


class FreeText:
    """Marks text that names nothing, or that is checked as it is read."""


FREE = FreeText()


@dataclass(frozen=True)
class Shown:
    """Marks text that a player reads, and so that `crawler words` lists for translation."""

    is_phrase: bool = False  # It stands among the interface's own, as a prompt or a refusal does.


SHOWN = Shown()


def parts_of(annotation: object) -> Iterator[object]:
    """A type, and every type and mark within it."""
    yield annotation
    for inner in get_args(annotation):
        yield from parts_of(inner)
