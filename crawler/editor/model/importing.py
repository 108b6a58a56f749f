"""Imports a map as one step that can be undone. Nothing is written until the campaign is saved."""

from contextlib import suppress
from pathlib import Path

from crawler.authoring.drawings import Origin, origin_of
from crawler.authoring.importing import Report
from crawler.authoring.importing.importer import convert_map
from crawler.content.campaign import MOST_FLOORS
from crawler.content.documents import JsonDocument
from crawler.editor.model.floor_list import free_floor_name, list_floor
from crawler.editor.model.floor_view import FloorView, floor_names, floor_paths
from crawler.editor.model.project import Project, Refused
from crawler.faults import Fault


def import_floors(project: Project, source: Path) -> Report:
    """Each floor of the map is added below the rest. The report's `sheets` are named after them.

    A map inside the campaign's folder stays their drawing, and if it is so already it is imported again.
    """
    if project.is_lone_sheet:
        raise Refused("A lone sheet is one floor. Import the map into it, or begin a campaign.")
    with project.edit(f"Import {source.name}"):
        report, documents = _convert(project, source, project.folder)
        others = [
            path for path in report.sheets if project.has(path) and not _is_drawn_in(project, path, source)
        ]
        if others and len(report.sheets) > 1:
            raise Refused(f"The campaign already has a `{others[0].stem}`. Rename that, or the map's floor.")
        if others:
            list_floor(project, name := free_floor_name(project, source.stem))
            report, documents = _convert(project, source, project.folder / f"{name}.json")
        _take(project, documents)
        if len(floor_names(project)) > MOST_FLOORS:
            raise Refused(f"A campaign has at most {MOST_FLOORS} floors.")
    return report


def import_into(project: Project, source: Path, floor: str) -> Report:
    """The map replaces the floor's `rows` and `things`. Its `added`, refinements and the rest stay."""
    if floor not in floor_paths(project):
        raise Refused(f"There is no floor `{floor}`.")
    with project.edit(f"Import {source.name}"):
        report, documents = _convert(project, source, floor_paths(project)[floor])
        _take(project, documents)
    return report


def import_again(project: Project, floor: str) -> Report:
    """From the floor's own drawing. All the floors of a workbook are imported together."""
    view = FloorView(project, floor)
    if (origin := _origin(project, view.path)) is None:
        raise Refused(f"{view.title} has no drawing in the campaign's folder.")
    output = project.folder if origin.tab and not project.is_lone_sheet else view.path
    with project.edit(f"Import {origin.drawing.name} again"):
        report, documents = _convert(project, origin.drawing, output, project.folder)
        _take(project, documents)
    return report


def drawing_has_changed(project: Project, floor: str) -> bool:
    """Since it was last imported, on the disk or in the editor. Not if it is gone."""
    view = FloorView(project, floor)
    if view.is_drawn and (origin := _origin(project, view.path)):
        with project.as_edited(), suppress(Fault):
            return origin.is_stale
    return False


def _origin(project: Project, sheet: Path) -> Origin | None:
    with project.as_edited():
        return origin_of(sheet, project.folder)


def _is_drawn_in(project: Project, sheet: Path, source: Path) -> bool:
    origin = _origin(project, sheet)
    return origin is not None and origin.drawing.resolve() == source.resolve()


def _convert(
    project: Project, source: Path, output: Path, within: Path | None = None
) -> tuple[Report, list[JsonDocument]]:
    try:
        with project.as_edited():
            return convert_map(source, output, within)
    except Fault as fault:
        raise Refused("\n".join(map(str, fault.problems))) from fault


def _take(project: Project, documents: list[JsonDocument]) -> None:
    for document in documents:
        if not document.path.is_relative_to(project.folder):
            raise Refused(f"The import would change {document.path}, which is not in this campaign.")
        if document.path not in project.known and document.path.exists():
            project.read_again(document.path)
        project.document(document.path).text = document.text
