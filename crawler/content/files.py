"""Reading files, with the limits and messages that every reader shares."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import pydantic_core
from pydantic import BaseModel, ValidationError

from crawler.content.json_slips import slips_in
from crawler.content.noting import MOST_NOTES, note
from crawler.places import Keys, Place, pointer_to
from crawler.rules.origins import Origin
from crawler.rules.problems import Fault, bad_file, explain
from crawler.rules.quoting import CURLY_MARKS

MOST_BYTES = 16 * 2**20
MOST_NESTING = 40
LARGEST_NUMBER = 1e100
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
Model = TypeVar("Model", bound=BaseModel)
_unsaved: ContextVar[dict[Path, bytes | None] | None] = ContextVar("unsaved", default=None)


@contextmanager
def as_if_saved(files: Mapping[Path, bytes | None]) -> Iterator[None]:
    """Within this block, every reader takes these bytes in place of what is on disk. None is no file."""
    token = _unsaved.set({**(_unsaved.get() or {}), **{path.resolve(): data for path, data in files.items()}})
    try:
        yield
    finally:
        _unsaved.reset(token)


def exists(path: Path) -> bool:
    """For a file that a campaign need not have."""
    if (unsaved := _unsaved.get()) and path.resolve() in unsaved:
        return unsaved[path.resolve()] is not None
    return path.exists()


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    if (unsaved := _unsaved.get()) and path.resolve() in unsaved:
        if (data := unsaved[path.resolve()]) is None:
            raise bad_file(path, "there is no such file")
        return data
    try:
        if not path.is_file():
            raise bad_file(path, "is a folder, not a file" if path.is_dir() else "there is no such file")
        if path.stat().st_size > most:
            raise bad_file(path, f"is larger than the limit of {most // 2**20} MB")
        return path.read_bytes()
    except OSError as error:
        raise bad_file(path, f"cannot be read: {error.strerror}") from error


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)[0]


def decode(data: bytes, path: Path) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode("utf-8-sig"), "utf_8"
    import charset_normalizer  # noqa: PLC0415 (most campaigns are all UTF-8)

    # Maps and tables look like noise to the library, so it is given no sample of the text to judge.
    text = charset_normalizer.from_bytes(data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS).best()
    if text is None or "\0" in str(text):
        raise bad_file(path, "is not text; save it as UTF-8")
    return str(text), text.encoding


def parse_json(text: str | bytes) -> Any:
    """Raises ValueError, with the line and column."""
    data = pydantic_core.from_json(text, allow_inf_nan=False)
    level = [data]
    for _ in range(MOST_NESTING):
        if any(abs(each) > LARGEST_NUMBER for each in level if isinstance(each, int | float)):
            raise ValueError(f"a number in it is larger than the limit of {LARGEST_NUMBER:g}")
        nests = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level = [inner for nest in nests for inner in nest]
        if not level:
            return data
    raise ValueError(f"nested deeper than the limit of {MOST_NESTING} levels")


def read_json(path: Path) -> Any:
    return json_in(read_text(path), path)


def json_in(text: str, path: Path) -> Any:
    if not text.strip():
        raise bad_file(path, "is empty")
    try:
        data = parse_json(text)
    except ValueError as error:
        place = _place_of(error, text)
        raise bad_file(path, f"is not valid JSON: {error}{_hint(text, place)}", place) from error
    for slip in islice(slips_in(text, str(path)), MOST_NOTES):
        note(slip)
    return data


def _hint(text: str, place: Place) -> str:
    if place.line is None or place.column is None:
        return ""
    lines = text.split("\n", place.line)[: place.line]
    at = lines[-1][place.column - 1 :][:1]
    if at == "/":
        return '; JSON has no comments, so write a remark as "comment": "..."'
    # A string that opens straight and closes curly runs on, so the parser may stop a line further down.
    before = "\n".join([*lines[-2:-1], lines[-1][: place.column]])[-300:]
    closing = re.search(r'"[^"“”]*([“”])\s*[:,\]}\n]', f"{before}\n")
    mark = at if at and at in CURLY_MARKS else closing and closing[1]
    return f'; `{mark}` is a curly quote, and JSON takes only straight ones (")' if mark else ""


def _place_of(error: ValueError, text: str) -> Place:
    if found := re.search(r"at line (\d+) column (\d+)$", str(error)):
        line = text.split("\n")[int(found[1]) - 1].encode()  # The parser counts bytes.
        return Place(
            line=int(found[1]), column=len(line[: max(int(found[2]) - 1, 0)].decode(errors="ignore")) + 1
        )
    return Place(pointer=next(map(pointer_to, _past_the_limits(pydantic_core.from_json(text), ())), ""))


def _past_the_limits(value: object, keys: Keys) -> Iterator[Keys]:
    if len(keys) >= MOST_NESTING or (isinstance(value, int | float) and abs(value) > LARGEST_NUMBER):
        yield keys
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _past_the_limits(inner, (*keys, key))


def validated(model: type[Model], raw: object, source: Path | Origin, label: str = "") -> Model:
    """`source` is the JSON file that `raw` is the whole of, or else where `raw` is written."""
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        origin = source if isinstance(source, Origin) else Origin.of_json(source, raw)
        raise Fault(*explain(error, origin, label)) from error


def inside(folder: Path, relative: str, named_in: Path | Origin) -> Path:
    """A path that a campaign names. Campaigns come from strangers, so it may not leave their folder."""
    path = folder / relative
    try:
        stays = "\\" not in relative and path.resolve().is_relative_to(folder.resolve())
    except (OSError, ValueError, RuntimeError):
        stays = False
    if not stays:
        origin = named_in if isinstance(named_in, Origin) else Origin(str(named_in))
        raise bad_file(origin.file, f"`{relative}` is not a file inside the campaign's folder", origin.place)
    return path
