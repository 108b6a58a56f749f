"""Asks for a map, imports it, and shows the report."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from crawler.authoring.importing import Report
from crawler.editor.model.floor_view import floor_names
from crawler.editor.model.importing import import_again, import_floors, import_into
from crawler.editor.qt import dialogs
from crawler.editor.qt.pages.designer.desk import NOTHING, Desk
from crawler.editor.qt.pages.designer.floor_dialogs import ImportReport
from crawler.places import Place

_MAPS = "Maps (*.csv *.tsv *.xlsx *.ods *.txt *.tmx *.tmj *.ldtk *.json);;All files (*)"


def ask_for_floors(desk: Desk) -> None:
    def take(source: Path) -> None:
        _import(desk, source.name, partial(import_floors, desk.project, source))

    dialogs.ask_to_open(desk.view, "Import a map as new floors", desk.project.folder, _MAPS, take)


def ask_for_this_floor(desk: Desk) -> None:
    def take(source: Path) -> None:
        _import(desk, source.name, partial(import_into, desk.project, source, desk.floor.name))

    title = "Import a map in place of this floor's squares and things"
    dialogs.ask_to_open(desk.view, title, desk.project.folder, _MAPS, take)


def from_its_drawing(desk: Desk) -> None:
    _import(desk, desk.floor.drawing, partial(import_again, desk.project, desk.floor.name))


def _import(desk: Desk, source: str, do: Callable[[], Report]) -> None:
    reports: list[Report] = []
    if not desk.attempt(f"Import {source}", lambda: reports.append(do())):
        return
    made = [path.stem for path in reports[0].sheets if path.stem in floor_names(desk.project)]
    if made and desk.floor.name not in made:
        desk.show_floor(made[0])
    desk.select(NOTHING)
    desk.view.fit(desk.bounds)

    def go_to(place: Place) -> None:
        desk.go_to(place.floor if place.floor and place.floor in made else desk.floor.name, place.square)

    dialogs.show(ImportReport(desk.view, source, reports[0], go_to))
