"""Where a use of a name is, in the terms that the pages reveal."""

from crawler.content.tables import cell_name
from crawler.editor.model.ability_list import FILE, rows_of
from crawler.editor.model.floor_view import FloorView
from crawler.editor.model.project import Project
from crawler.editor.model.renaming import Use
from crawler.places import Place


def place_of(project: Project, use: Use) -> Place:
    if use.file.suffix.lower() == ".walk":
        return Place(line=int(use.keys[0]))
    if use.file.name == FILE and (row := rows_of(project).get(str(use.keys[0]))):
        title = use.keys[1] if use.keys[1] in row.header else "name"
        return Place(cell=cell_name(row.header.index(title), row.number))
    return Place(pointer=use.pointer, floor=use.floor or None, square=_square_of(project, use))


def _square_of(project: Project, use: Use) -> tuple[int, int] | None:
    fields = FloorView(project, use.floor).things.get(use.thing, {}) if use.thing else {}
    x, y = fields.get("x"), fields.get("y")
    return (x, y) if isinstance(x, int) and isinstance(y, int) else None
