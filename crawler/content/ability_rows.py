"""Reads `abilities.csv`: every ability and item, a row each."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import field
from pathlib import Path

from pydantic import ValidationError

from crawler.content.abilities import Ability
from crawler.content.cell_values import read_ability_cell
from crawler.content.json_slips import odd_name
from crawler.content.noting import noting
from crawler.content.tables import Table, cell_name, read_table
from crawler.places import Place
from crawler.records import dataclass
from crawler.rules.origins import Origin
from crawler.rules.problems import Fault, Problem, bad_file, explain, suggest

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


@dataclass
class AbilityRows:
    """One file, by the names of its rows."""

    sound: dict[str, Ability] = field(default_factory=dict)
    origins: dict[str, Origin] = field(default_factory=dict)  # Of the sound ones.
    lost: dict[str, Ability] = field(default_factory=dict)  # A stand-in for each faulty row that has a name.
    problems: list[Problem] = field(default_factory=list)  # An error among them costs only its own row.


def read_ability_rows(path: Path) -> AbilityRows:
    """Raises Fault if no row can be trusted."""
    with noting() as notes:
        rows = read_table(path, is_title, MOST_ABILITIES * _MOST_COLUMNS)
    top = header_row(rows, path)
    if sum(map(any, rows[top + 1 :])) > MOST_ABILITIES:
        raise bad_file(path, f"has more than the limit of {MOST_ABILITIES} rows")
    header = [cell.casefold() for cell in rows[top]]
    read = AbilityRows(problems=[*_check_header(rows[top], top, path), *notes])
    for number, row in enumerate(rows[top + 1 :], top + 1):
        if not any(row) or [cell.casefold() for cell in row] == header:
            continue
        origin = origin_of_row(path, header, number)
        written = dict(zip(header, row, strict=False))
        ability, problems = read_row(row, number, header, origin)
        if ability and ability.name in read.sound:
            cell = cell_name(header.index("name"), number)
            problems.append(_in_cell(path, cell, "duplicate-id", f"`{ability.name}` is defined twice"))
        elif ability:
            read.sound[ability.name], read.origins[ability.name] = ability, origin.read_as(ability)
        elif name := written.get("name"):
            with suppress(ValidationError):
                read.lost[name] = stand_in(name, written.get("kind", ""), written.get("tags", ""))
        read.problems += problems
    return read


def origin_of_row(path: Path, header: Sequence[str], number: int) -> Origin:
    cells = {title: cell_name(header.index(title), number) for title in filter(None, dict.fromkeys(header))}
    return Origin(str(path), Place(cell=cells["name"]), cells=cells)


def stand_in(name: str, kind: str, tags: object) -> Ability:
    """Takes a faulty row's place and does nothing, so that floors, actors and saves can still hold it."""
    fields: dict[str, object] = {"name": name, "kind": "item"}
    for title, value in (("kind", kind.casefold() or "ability"), ("tags", tags)):
        with suppress(ValidationError):
            Ability.model_validate({**fields, title: value})
            fields[title] = value
    return Ability.model_validate(fields)


def _check_header(row: list[str], number: int, path: Path) -> list[Problem]:
    titles, warnings = [cell.casefold() for cell in row], []
    if sum(map(bool, titles)) > _MOST_COLUMNS:
        raise bad_file(path, f"has more than the limit of {_MOST_COLUMNS} columns")
    for column, title in enumerate(titles):
        if title and not is_title(title):
            message = f"unknown column `{row[column]:.120}`{suggest(title, _COLUMNS)}"
            warnings.append(
                _in_cell(path, cell_name(column, number), "unknown-field", message, is_error=False)
            )
        elif title and title in titles[:column]:
            raise Fault(
                _in_cell(path, cell_name(column, number), "bad-file", f"there are two columns `{title}`")
            )
    return warnings


def _in_cell(file: object, cell: str, code: str, message: str, *, is_error: bool = True) -> Problem:
    return Problem(code, f"cell {cell}: {message}", str(file), is_error, Place(cell=cell))


def read_row(
    row: Sequence[str], number: int, header: Sequence[str], origin: Origin
) -> tuple[Ability | None, list[Problem]]:
    fields, problems = {}, []
    for column, cell in enumerate(row):
        if not cell:
            continue
        title, at = header[column] if column < len(header) else "", cell_name(column, number)
        with noting() as notes:
            try:
                if not title:
                    raise ValueError(
                        f"`{cell:.40}` is under no header; quote a cell that holds the separator"
                    )
                if title in _COLUMNS:
                    fields[title] = read_ability_cell(title, cell)
            except ValueError as error:
                problems.append(_in_cell(origin.file, at, "bad-file", str(error)))
        problems += (_in_cell(origin.file, at, each.code, each.message, is_error=False) for each in notes)
        if title == "name" and (message := odd_name(cell)):
            problems.append(_in_cell(origin.file, at, "control-character", message, is_error=False))
    try:
        ability = Ability.model_validate(fields)
    except ValidationError as error:
        at_fault = origin.at(*error.errors()[0]["loc"])
        return None, [*problems, explain(error, at_fault, f"cell {at_fault.place.cell}")[0]]
    return None if any(problem.is_error for problem in problems) else ability, problems
