"""Changes to the rows of `abilities.csv`. Each is made inside `edit`, and raises Refused."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from crawler.content.documents import AbilityTable
from crawler.content.documents.ability_table import cell_text
from crawler.content.tables import plain_cell
from crawler.editor.model.ability_list import FILE, TRUTHS, Row, meaning_of, own_rows, rows_of, stock_rows
from crawler.editor.model.new_names import refuse_name
from crawler.editor.model.project import Project, Refused

_JSON = ("{", "[")


def add_row(project: Project, name: str, cells: Mapping[str, str], after: Row | None = None) -> str:
    """Gives the name as the game will read it."""
    refuse_name(name := plain_cell(name), rows_of(project), "an ability or item")
    cells = {title: cell for title, cell in cells.items() if title not in ("name", "archived")}
    with _table(project) as table:
        table.add(name, cells, after.name if after and after.has_own_name and not after.is_stock else None)
    return name


def set_field(project: Project, row: Row, title: str, value: Any) -> None:
    """`value` is the cell's text, or what it should mean. A stock row becomes the campaign's own."""
    value, old = _spelt_out(title, value), row.cells.get(title, "")
    if old.startswith(_JSON) and cell_text(title, meaning_of(title, old)).startswith(_JSON):
        value = cell_text(title, value)  # It was JSON only because it had to be.
    if value in (None, "") and not old:
        return
    with _table(project) as table:
        if row.is_stock:
            table.add(row.name, {each: cell for each, cell in row.cells.items() if each != "name"})
        table.set(row.name, title, value)


def set_cell(project: Project, row: Row, column: int, text: str) -> None:
    """For a row or a column that has no name to go by."""
    with _table(project) as table:
        table.set_cell(column, row.number, text)


def archive(project: Project, row: Row, is_archived: bool) -> None:
    """A stock row that was copied only to be archived goes back to being stock."""
    set_field(project, row, "archived", is_archived)
    if (stock := stock_rows(project.style).get(row.key)) and (
        own := own_rows(project)[row.key]
    ).cells == stock.cells:
        remove_row(project, own)


def remove_row(project: Project, row: Row) -> None:
    if row.is_stock:
        raise Refused(f"{row.name} is stock, so it cannot be deleted. Archive hides it.")
    with _table(project) as table:
        table.remove_row(row.number)


@contextmanager
def _table(project: Project) -> Iterator[AbilityTable]:
    try:
        yield project.abilities()
    except (ValueError, LookupError) as error:
        raise Refused(f"That cannot be written in {FILE}: {error}.") from error


def _spelt_out(title: str, value: Any) -> Any:
    """With what the shorthand always says, so that it can be used."""
    if title in TRUTHS and isinstance(value, bool):
        return "yes" if value else None
    if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
        return value
    if title == "modifiers":
        return [
            each
            if each.get("operation") == "forbid"
            else {**each, **_missing(each, operation="add", value=0)}
            for each in value
        ]
    if title == "effects":
        return [
            {**each, "trigger": {"event": event}} if isinstance(event := each.get("trigger"), str) else each
            for each in value
        ]
    return value


def _missing(fields: dict[str, Any], **usual: object) -> dict[str, object]:
    return {key: value for key, value in usual.items() if key not in fields}
