"""Changes a name in a spreadsheet's cell, and leaves the rest of its shorthand as it was typed."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from crawler.authoring.campaign_files import DrawingDocument
from crawler.authoring.digests import digest_of, has_changed
from crawler.authoring.importing.cells import read_cell
from crawler.authoring.importing.drawn import grid_tops
from crawler.content.files import as_if_saved
from crawler.editor.model.entries import document_of
from crawler.editor.model.floor_view import Fields, FloorView, part, square_of
from crawler.editor.model.mentions import Mention, Walk
from crawler.places import Keys


def respelt(text: str, read: Callable[[str], Any], wanted: Any, changes: Mapping[str, str]) -> str | None:
    """`text`, with each of the `changes` made wherever that brings it nearer to being read as `wanted`."""
    goal = set(_leaves(wanted))

    def distance(text: str) -> float:
        with suppress(ValueError):
            return len(goal ^ set(_leaves(read(text))))
        return float("inf")

    for old, new in changes.items():
        for found in [*re.finditer(rf"(?<!\w){re.escape(old)}(?!\w)", text, re.IGNORECASE)][::-1]:
            quoted = json.dumps(new, ensure_ascii=False)
            tries = (
                text[: found.start()] + each + text[found.end() :] for each in (new, quoted, quoted[1:-1])
            )
            text = min((text, *tries), key=distance)
    return text if distance(text) == 0 else None


def _leaves(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    if isinstance(value, dict | list | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, (*keys, key))
    else:
        yield keys, value


def noting_changes(
    walk: Walk, changes: dict[str, str], leaving: Callable[[Mention], bool] = lambda _: False
) -> Walk:
    def visit(mention: Mention) -> Any:
        now = mention.value if leaving(mention) else walk.visit(mention)
        if now != mention.value and isinstance(now, str):
            changes[mention.value] = now
        return now

    return Walk(visit, walk.file, walk.kinds, walk.floor, walk.presets, walk.owner)


def redraw(floor: FloorView, walk: Walk, ids: Mapping[str, str]) -> Callable[[], None]:
    """What gives a CSV drawing, and the things that came from it, their new names. `ids` are old to new.

    It leaves a cell that cannot be changed so, any other sort of drawing, and one that is yet to be imported.
    """
    project, path = floor.project, (floor.path.parent / floor.drawing).resolve()
    drawing = project.known.get(path)
    if not (isinstance(drawing, DrawingDocument) and project.has(path) and path.is_file()):
        return lambda: None
    if not drawing.edited and drawing.changed_outside():
        return lambda: None
    with as_if_saved({path: drawing.to_bytes()}):
        if has_changed(path, str(floor.raw["source"].get("digest"))):
            return lambda: None
    rows = drawing.rows
    top, cells, entries = grid_tops({"": rows})[""], dict[tuple[int, int], str](), dict[int, Fields]()
    labels = {label for row in rows for text in row for one in read_cell(text).things for label in one.labels}
    refinements = part(floor.raw, "refinements", dict)
    new_ids = {
        written.number: new
        for old, new in ids.items()
        if (written := floor.written(old)).section == "things"
        and not any("id" in refinements[key] for key in written.refined_by)
    }
    for number, entry in enumerate(part(floor.raw, "things", list)):
        if not (isinstance(entry, dict) and (square := square_of(entry))):
            continue
        now = walk.thing("", entry) | ({"id": new_ids[number]} if number in new_ids else {})
        x, y = square[0], square[1] + top
        if now != entry and top <= y < len(rows) and 0 <= x < len(rows[y]):
            text = _cell(cells.get((x, y), rows[y][x]), entry, new_ids.get(number, ""), walk, labels)
            if text is not None:
                cells[x, y], entries[number] = text, now

    def write() -> None:
        sheet, things = document_of(floor), floor.raw["things"]
        project.document(path)
        drawing.set_cells(cells)
        sheet.set(("things",), [entries.get(number, entry) for number, entry in enumerate(things)])
        for number in entries.keys() & new_ids.keys():
            if (old := part(things[number], "id", str)) in refinements and new_ids[number] not in refinements:
                sheet.rename(("refinements", old), new_ids[number])
        with as_if_saved({path: drawing.to_bytes()}):
            sheet.set(("source", "digest"), digest_of(path))

    return write if entries else lambda: None


def _cell(text: str, entry: Fields, new_id: str, walk: Walk, labels: set[str]) -> str | None:
    def read(text: str) -> Any:
        cell = read_cell(text)
        return [
            cell.ground,
            cell.faults,
            *([each.labels, {"t": each.t} | each.fields] for each in cell.things),
        ]

    def is_a_label(mention: Mention) -> bool:
        return "thrown" in mention.keys and str(mention.value).casefold() in labels

    wanted, changes = read(text), dict[str, str]()
    if not (drawn := next((each for each in wanted[2:] if each[1]["t"] == entry.get("t")), None)):
        return None
    drawn[1] = noting_changes(walk, changes, is_a_label).thing("", drawn[1])
    if not new_id:
        return respelt(text, read, wanted, changes)
    old_id, drawn[1]["id"] = drawn[1].get("id"), new_id
    if old_id:
        return respelt(text, read, wanted, changes | {old_id: new_id})
    pair = " id=" + (new_id if re.fullmatch(r"[\w-]+", new_id) else f'"{new_id}"')
    ends = [len(text), *(found.start() for found in re.finditer(r"\s+\+\s", text))]
    return next(
        filter(None, (respelt(text[:at] + pair + text[at:], read, wanted, changes) for at in ends)), None
    )
