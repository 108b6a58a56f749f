"""One import from start to finish. Nothing is written until every floor has been read and merged."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from crawler.authoring import drawings
from crawler.authoring.digests import digest_of, record_uses
from crawler.authoring.importing import destination
from crawler.authoring.importing.carrying import follow_drawing, follow_references
from crawler.authoring.importing.draft import Draft, floor_name
from crawler.authoring.importing.formats import read_drafts
from crawler.authoring.importing.furnishing import Kept, furnish
from crawler.authoring.importing.labels import leave_out_guesses, link_labels, respell_names
from crawler.authoring.importing.mentions import warn_of_drawn_landings, warn_of_mentions
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.styling import Styling
from crawler.content.documents import JsonDocument
from crawler.content.files import read_json
from crawler.content.noting import noting
from crawler.content.planner import make_plan
from crawler.content.sheet import parse_sheet
from crawler.rules.problems import Fault, bad_file, suggest


def import_map(source: Path, output: Path, within: Path | None = None, style: str = "") -> Report:
    """`output` is a sheet (`.json`) or a campaign's folder. Raises Fault, and then no file has changed.

    With `within`, the map may not bring in files from outside that folder.
    `style` is that of a new sheet or campaign. Without it, only a generated dungeon gets one.
    """
    report, documents = convert_map(source, output, within, style)
    try:
        for document in documents:
            document.save()
    except OSError as error:
        raise bad_file(error.filename or output, f"cannot be written: {error.strerror}") from error
    return report


def convert_map(
    source: Path, output: Path, within: Path | None = None, style: str = ""
) -> tuple[Report, list[JsonDocument]]:
    """The import, short of saving its files."""
    report = Report()
    digest = digest_of(source)  # Taken first: a save in the middle of the import must leave the sheet stale.
    with noting() as notes:
        drafts = read_drafts(source, within, report)
    to_folder = output.is_dir() or output.suffix.lower() != ".json"
    home = output if to_folder else drawings.home_of(output)
    paths = _choose_sheets(drafts, source, output, to_folder, report)
    with noting() as notes_on_sheets:
        olds = {draft: drawings.existing_sheet(path) for draft, path in paths.items()}
    report.warnings += dict.fromkeys([*notes, *notes_on_sheets])
    is_listed = to_folder or output.resolve() in map(Path.resolve, drawings.listed_sheets(home))
    style = destination.choose_style(style, home, olds, is_listed, report)
    items, actors = destination.known_names(home, style)
    own_keys = [key for old in olds.values() for key in _listed(old, "keys") if isinstance(key, str)]
    leave_out_guesses(drafts, [*own_keys, *items], actors, report)
    respell_names(drafts, [*own_keys, *items], actors)
    link_labels(drafts, source, report)
    others = set(map(Path.resolve, drawings.listed_sheets(home))) - set(map(Path.resolve, paths.values()))
    alone = len(paths) == len(drafts) and not (others and is_listed)
    kept = {draft: Kept.of(old) for draft, old in olds.items()}
    stylings = {draft: Styling(draft, kept[draft], style, report) for draft in paths}
    for styling in stylings.values():
        styling.place_columns()
    furnish(kept, alone, source, report)
    raws = {}
    for draft, styling in stylings.items():
        styling.dress_doors()
        styling.place_monsters()
        named = {"style": style} if style and not is_listed else {}
        fields = named | styling.sheet_fields(is_new=not olds[draft])
        raws[paths[draft]] = _merged(draft, olds[draft], fields, items, report)
    earlier = {path: olds[draft] for draft, path in paths.items()}
    documents = _follow_moves(earlier, raws, sorted(others) if is_listed else [], home, report)
    for draft, path in paths.items():
        raw = raws[path]
        raw.pop("source", None)
        if source.resolve().is_relative_to(home.resolve()):
            file = Path(os.path.relpath(source.resolve(), path.resolve().parent)).as_posix()
            raw["source"] = {"file": file, **({"tab": draft.tab} if draft.tab else {}), "digest": digest}
            raw["source"] |= record_uses(draft.uses, path, home)
        sheet = parse_sheet(raw, path)
        for problem in (*sheet.problems, *make_plan(draft.floor, 1, sheet)[1]):
            report.warn(problem.code, problem.message, path, problem.place)
        documents.append(_holding(raw, path, bool(olds[draft])))
    report.sheets += paths.values()
    if to_folder:
        documents += _list_floors(output, report.sheets, source, style, report)
    return report, documents


def _follow_moves(
    olds: dict[Path, dict[str, Any]],
    raws: dict[Path, dict[str, Any]],
    others: list[Path],
    home: Path,
    report: Report,
) -> list[JsonDocument]:
    """Changes `raws` in place. Returns those of the `others` that name something that has moved."""
    found = {path.stem: follow_drawing(olds[path], raw, path, report) for path, raw in raws.items()}
    if not (matches := {floor: match for floor, match in found.items() if match}):
        return []
    for path, raw in raws.items():
        follow_references(raw, path, matches, report, is_drawn=True)
        warn_of_drawn_landings(olds[path], raw, path, matches, report)
    documents = []
    for path in others:
        with suppress(Fault):  # `crawler check` reports a sheet that cannot be read.
            raw = drawings.existing_sheet(path)
            if follow_references(raw, path, matches, report, is_drawn="source" in raw):
                documents.append(_holding(raw, path, True))
    warn_of_mentions(home, [path.with_suffix(".conditions.json") for path in raws], matches, report)
    return documents


def _holding(raw: dict[str, Any], path: Path, is_there: bool) -> JsonDocument:
    if not is_there:
        return JsonDocument.new(path, raw)
    document = JsonDocument.read(path)
    document.set("", raw)
    return document


def _choose_sheets(
    drafts: list[Draft], source: Path, output: Path, to_folder: bool, report: Report
) -> dict[Draft, Path]:
    if to_folder:
        if output.exists() and not output.is_dir():
            raise bad_file(output, "is neither a folder nor a sheet; a sheet's name ends in `.json`")
        paths = dict(zip(drafts, destination.sheets_in_folder(drafts, source, output, report), strict=True))
    elif len(drafts) == 1:
        paths = {drafts[0]: output}
    else:
        origin = drawings.origin_of(output, drawings.home_of(output))
        paths = {draft: output for draft in drafts if origin and draft.tab == origin.tab}
        if not paths:
            tabs = ", ".join(draft.tab for draft in drafts)
            raise bad_file(source, f"holds {len(drafts)} floors ({tabs}); give `-o` a folder for them")
    for draft in drafts:
        draft.floor = paths[draft].stem if draft in paths else floor_name(draft.tab)
    if source.resolve() in map(Path.resolve, paths.values()):
        raise bad_file(source, "the sheet would replace the map that it is made from; choose another `-o`")
    return paths


def _listed(raw: dict[str, Any], field: str) -> list[Any]:
    return value if isinstance(value := raw.get(field), list) else []


def _merged(
    draft: Draft, old: dict[str, Any], if_new: dict[str, Any], items: list[str], report: Report
) -> dict[str, Any]:
    """An import owns `rows` and `things`. Every other field is the author's."""
    title = draft.title[:120]
    if title != draft.title and not old:
        report.say(f"the map's title is cut to 120 characters: `{title}`")
    raw: dict[str, Any] = dict(old) or {"version": 1, **({"name": title} if title else {}), **if_new}
    raw["rows"] = draft.rows()
    raw["things"] = [mark.entry for mark in sorted(draft.marks, key=lambda mark: mark.square[::-1])]
    raw.setdefault("added", [])
    raw.setdefault("refinements", {})
    # A key that came with a door goes with it, unless something else still names it.
    came_with_doors = [thing.get("key") for thing in _listed(old, "things") if isinstance(thing, dict)]
    still_written = json.dumps([raw["things"], raw["added"], raw["refinements"]])
    keys = [
        key for key in _listed(old, "keys") if key not in came_with_doors or json.dumps(key) in still_written
    ]
    for lock in draft.marks:
        if (key := lock.fields.get("key")) and key not in items and key not in keys:
            keys.append(key)
            if draft.hints is None:
                report.placed.append(f"{lock.place}: `{key}` is a new key{suggest(key, items)}")
    if keys or _listed(old, "keys"):
        raw["keys"] = keys
    return raw


def _list_floors(
    folder: Path, sheets: list[Path], source: Path, style: str, report: Report
) -> list[JsonDocument]:
    """`campaign.json`, if it has to change."""
    listing, listed = folder / drawings.LISTING, drawings.listed_sheets(folder)
    new = [sheet.name for sheet in sheets if sheet not in listed]
    if not new:
        return []
    report.placed.append(f"{listing.name} now lists {', '.join(new)}")
    raw: dict[str, Any] = read_json(listing) if listed else {"version": 1, "name": source.stem[:120]}
    if style and not listed:
        raw["style"] = style
    return [_holding({**raw, "floors": [*raw.get("floors", ()), *new]}, listing, bool(listed))]
