"""Takes the author to a problem's place, or to what a name stands for, if that is on a map."""

from pathlib import Path

from crawler.content.sheet import SheetFile
from crawler.editor.model.floor_view import FloorView, floor_paths, kind_of, square_of
from crawler.editor.qt.pages.designer.desk import NOTHING, Desk, only, only_region
from crawler.editor.qt.pages.designer.ground import box_of
from crawler.editor.qt.pages.designer.inspector import NOT_OF_A_FLOOR
from crawler.places import Place, keys_of


def reveal_place(desk: Desk, file: Path | None, place: Place) -> bool:
    """What the designer could not mend is left to the pages that can."""
    paths = floor_paths(desk.project)
    name = next((name for name, path in paths.items() if path == file), None)
    if name is None and place.floor in paths:
        drawing = FloorView(desk.project, place.floor).drawing
        name = place.floor if file is None or file.name == Path(drawing).name else None
    if name is None or (floor := FloorView(desk.project, name)).fault or (file and place.line):
        return False
    pointer = (place.pointer or "") if file == floor.path else ""
    section, key, field = (*keys_of(pointer), "", "", "")[:3]
    if thing := floor.thing_at(pointer):
        has_a_row = field != "t" and field in ("", *kind_of(floor.things[thing]).field_names())
        return has_a_row and _reveal_thing(desk, floor, thing)
    if section == "regions" and key.isdecimal() and int(key) in floor.regions:
        return _reveal_region(desk, floor, int(key))
    if place.square and section in ("", "rows"):
        desk.go_to(name, place.square, only(next(iter(floor.on(place.square)), "")))
    elif not section or (section in SheetFile.field_names() and section not in NOT_OF_A_FLOOR):
        desk.go_to(name, None, NOTHING)
    else:
        return False
    return True


def reveal_name(desk: Desk, kind: str, name: str) -> bool:
    """The floor that is shown is searched first."""
    names = sorted(floor_paths(desk.project), key=lambda each: each != desk.floor.name)
    if kind == "floor" and name in names:
        desk.go_to(name, None)
        return True
    for floor in (FloorView(desk.project, each) for each in names):
        if kind in ("thing", "thing id") and (thing := name.removeprefix(f"{floor.name}/")) in floor.things:
            return _reveal_thing(desk, floor, thing)
        for number, region in floor.regions.items() if kind == "region" else ():
            if region.get("name") == name:
                return _reveal_region(desk, floor, number)
    return False


def _reveal_thing(desk: Desk, floor: FloorView, thing: str) -> bool:
    if square := square_of(floor.things[thing]):
        desk.go_to(floor.name, square, only(thing))
    return square is not None


def _reveal_region(desk: Desk, floor: FloorView, number: int) -> bool:
    box = box_of(floor.regions[number])
    desk.go_to(floor.name, (box.x + box.w // 2, box.y + box.h // 2), only_region(number))
    return True
