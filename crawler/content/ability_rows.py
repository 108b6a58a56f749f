"""Reads `abilities.csv`: every ability and item, a row each."""

import re
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from crawler.content.abilities import Ability
from crawler.content.files import parse_json
from crawler.content.tables import Table, cell_name, cell_number, read_table
from crawler.rules.origins import Origin
from crawler.rules.places import Place
from crawler.rules.problems import Problem, bad_file, explain, suggest

MOST_ABILITIES = 5000
_MOST_COLUMNS = 40


_COLUMNS = [*Ability.field_names(), "comment"]


def is_title(cell: str) -> bool:
    return cell.casefold() in _COLUMNS


def header_row(rows: Table, path: Path) -> int:
    top = next((number for number, row in enumerate(rows) if "name" in map(str.casefold, row)), None)
    if top is None:
        raise bad_file(path, "no row is a header; one cell of it must be `name`")
    return top


def read_ability_cell(title: str, cell: str) -> Any:
    """Raises ValueError."""
    return _CELL_READERS.get(title, str)(cell)


def read_abilities(
    path: Path, origins: dict[str, Origin] | None = None
) -> tuple[dict[str, Ability], list[Problem]]:
    """`origins` is given the row of each ability."""
    rows = read_table(path, is_title, MOST_ABILITIES * _MOST_COLUMNS)
    names, top = [[cell.casefold() for cell in row] for row in rows], header_row(rows, path)
    if sum(map(any, rows[top + 1 :])) > MOST_ABILITIES:
        raise bad_file(path, f"has more than the limit of {MOST_ABILITIES} rows")
    header, problems = names[top], []
    if sum(map(bool, header)) > _MOST_COLUMNS:
        raise bad_file(path, f"has more than the limit of {_MOST_COLUMNS} columns")
    for column, title in enumerate(header):
        if title and not is_title(title):
            message = f"unknown column `{rows[top][column]}`{suggest(title, _COLUMNS)}"
            problems.append(_in_cell(path, cell_name(column, top), "unknown-field", message))
        elif title and title in header[:column]:
            problems.append(
                _in_cell(path, cell_name(column, top), "bad-file", f"there are two columns `{title}`")
            )
    abilities: dict[str, Ability] = {}
    columns = {title: header.index(title) for title in filter(None, dict.fromkeys(header))}
    for number in range(top + 1, len(rows)):
        if not any(rows[number]) or names[number] == header:
            continue
        cells = {title: cell_name(column, number) for title, column in columns.items()}
        origin = Origin(str(path), Place(cell=cells["name"]), cells=cells)
        ability = _read_row(rows[number], number, header, origin, problems)
        if ability and ability.name in abilities:
            problems.append(
                _in_cell(path, cells["name"], "duplicate-id", f"`{ability.name}` is defined twice")
            )
        elif ability:
            abilities[ability.name] = ability
            if origins is not None:
                origins[ability.name] = origin.read_as(ability)
    return abilities, problems


def _in_cell(file: object, cell: str, code: str, message: str) -> Problem:
    return Problem(code, f"cell {cell}: {message}", str(file), place=Place(cell=cell))


def _read_row(
    row: list[str], number: int, header: list[str], origin: Origin, problems: list[Problem]
) -> Ability | None:
    fields, before = {}, len(problems)
    for column, cell in enumerate(row):
        title = header[column] if column < len(header) else ""
        try:
            if cell and not title:
                raise ValueError(f"`{cell:.40}` is under no header; quote a cell that holds the separator")
            if cell and title in Ability.field_names():
                fields[title] = read_ability_cell(title, cell)
        except ValueError as error:
            problems.append(_in_cell(origin.file, cell_name(column, number), "bad-file", str(error)))
    try:
        ability = Ability.model_validate(fields)
    except ValidationError as error:
        at_fault = origin.at(*error.errors()[0]["loc"])
        problems += explain(error, at_fault, f"cell {at_fault.place.cell}")[:1]
        return None
    return ability if len(problems) == before else None


def _value(word: str) -> object:
    if word.startswith(("{", "[")):
        return parse_json(word)
    if re.fullmatch(r"[-+]?\d+([.,]\d+)?", word):
        return cell_number(word)
    return {"true": True, "false": False}.get(word.casefold(), word)


def _pairs(words: list[str]) -> dict[str, object]:
    if odd := [word for word in words if "=" not in word]:
        raise ValueError(f"`{odd[0]}` should read `field=value`; put quotes round a value with spaces")
    return {key: _value(value) for key, _, value in (word.partition("=") for word in words)}


def _phrases(cell: str) -> list[list[str]]:
    """`damage amount=4; status name=Stunned` is two phrases."""
    lexer = shlex.shlex(cell, posix=True, punctuation_chars=";")
    lexer.whitespace_split, lexer.commenters = True, ""
    phrases: list[list[str]] = [[]]
    for word in lexer:
        if word == ";":
            phrases.append([])
        else:
            phrases[-1].append(word)
    return [phrase for phrase in phrases if phrase]


def _json_or(shorthand: Callable[[str], Any], *, listed: bool = False) -> Callable[[str], Any]:
    def read(cell: str) -> Any:
        if not cell.startswith(("{", "[")):
            return shorthand(cell)
        data = parse_json(cell)
        return [data] if listed and isinstance(data, dict) else data

    return read


def _steps(cell: str) -> list[dict[str, object]]:
    return [{"op": op, **_pairs(words)} for op, *words in _phrases(cell)]


def _effects(cell: str) -> list[dict[str, object]]:
    """`damaged by=foe -> damage amount=2 to=instigator`."""
    trigger, arrow, steps = cell.partition("->")
    if not arrow or not trigger.strip():
        raise ValueError("should read `event field=value -> steps`, or be JSON")
    event, *words = shlex.split(trigger)
    return [{"trigger": {"event": event, **_pairs(words)}, "then": _steps(steps)}]


def _modifiers(cell: str) -> list[dict[str, object]]:
    """`armor add=2; damage multiply=1.5 tag=fire; flee forbid=true`."""
    modifiers = []
    for name, *words in _phrases(cell):
        fields = _pairs(words)
        operation = next((key for key in ("add", "multiply", "replace", "forbid") if key in fields), None)
        if operation is None:
            raise ValueError(f"`{name}` needs one of add=, multiply=, replace= or forbid=true")
        value = fields.pop(operation)
        modifiers.append({"property": name, "operation": operation, **fields})
        if operation != "forbid":
            modifiers[-1]["value"] = value
    return modifiers


def _frames(cell: str) -> list[int]:
    if span := re.fullmatch(r"(\d{1,3})\.\.(\d{1,3})", cell):
        return list(range(int(span[1]), int(span[2]) + 1))
    if not re.fullmatch(r"\d{1,3}(\s+\d{1,3})*", cell):
        raise ValueError(f"should be frame numbers such as `0..3` or `0 1 2 1`, not `{cell}`")
    return [int(word) for word in cell.split()]


_CELL_READERS: dict[str, Callable[[str], Any]] = {
    "kind": str.casefold,
    "side": str.casefold,
    "phases": str.casefold,
    "units": cell_number,
    "appraisal": cell_number,
    "limit": _value,
    "requires": _json_or(str),
    "frames": _frames,
    "cost": _json_or(lambda cell: _pairs(shlex.split(cell))),
    "attributes": _json_or(lambda cell: _pairs(shlex.split(cell))),
    "use": _json_or(_steps, listed=True),
    "effects": _json_or(_effects, listed=True),
    "modifiers": _json_or(_modifiers, listed=True),
}
