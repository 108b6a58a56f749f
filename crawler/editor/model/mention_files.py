"""Every mention in every file of a campaign: to list them, or to rewrite them all at once."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from crawler.content.abilities import Ability
from crawler.content.ability_rows import header_row
from crawler.content.actions import built_in_presets
from crawler.content.campaign import CampaignFile
from crawler.content.cell_values import read_ability_cell
from crawler.content.documents import AbilityTable, WalkthroughDocument
from crawler.content.loading import RULES_FILE
from crawler.content.sheet import SheetFile
from crawler.content.themes import THEMES_FILE, ThemesFile
from crawler.editor.model.cell_edits import noting_changes, redraw, respelt
from crawler.editor.model.declared import Around
from crawler.editor.model.entries import document_of, write_things
from crawler.editor.model.floor_view import Fields, FloorView, floor_paths, part, rules_path
from crawler.editor.model.mentions import (
    Kinds,
    Mention,
    Owner,
    Visit,
    Walk,
    defining,
    keys_that_mention,
    noting,
)
from crawler.editor.model.project import LISTING, Project
from crawler.editor.model.walk_mentions import Concern, Route
from crawler.faults import Fault
from crawler.places import Keys

Write = Callable[[], None]
_Walker = Callable[[Walk], Write | None]  # Goes over one file, and answers with what would save its changes.
_found: WeakKeyDictionary[Project, dict[tuple[Path, Kinds, str], tuple[object, list[Mention]]]]
_found = WeakKeyDictionary()
_ByThing = dict[str, tuple[Fields, Keys, list[Mention]]]
_in_things: WeakKeyDictionary[Project, dict[tuple[Path, Kinds], _ByThing]] = WeakKeyDictionary()


def mentions(project: Project, kinds: Kinds = None, *, walkthroughs: bool = True) -> list[Mention]:
    """Only the files that have changed since it was last asked are gone through again."""
    found = []
    for view in Around(project).views.values():
        found += sheet_mentions(view, kinds)
    for path, floor, walker in _files(project):
        found += _file_mentions(project, path, floor, walker, kinds)
    for path, walker in _walkthroughs(project) if walkthroughs else ():
        found += _noted(walker, project, path, kinds, "")
    return found


def rewrite(
    project: Project,
    visit: Visit,
    kinds: Kinds,
    things: Mapping[str, Mapping[str, Fields]] | None = None,
    *,
    in_drawings: bool = False,
    concern: Concern | None = None,
) -> None:
    """Inside `edit`. `things` are, by floor and id, new values to write, whose mentions are visited too.

    All is visited before anything is written, so `visit` sees the campaign as it was.
    """
    writes: list[Write | None] = []
    for floor, view in Around(project).views.items():
        given = (things or {}).get(floor, {})
        touched = {each.owner for each in sheet_mentions(view, kinds) if visit(each) != each.value}
        if touched or given:
            walk = new_walk(project, visit, view.path, kinds, floor)
            writes += _sheet_writes(view, walk, touched, given, in_drawings and view.is_drawn)
    for path, floor, walker in _files(project):
        found = _file_mentions(project, path, floor, walker, kinds)
        if touched := {each.owner for each in found if visit(each) != each.value}:
            writes.append(walker(replace(new_walk(project, visit, path, kinds, floor), only=touched)))
    writes += [walker(Walk(visit, path, kinds)) for path, walker in _walkthroughs(project, concern)]
    for write in filter(None, writes):
        write()


def new_walk(project: Project, visit: Visit, path: Path, kinds: Kinds, floor: str = "") -> Walk:
    presets: Fields = {name: {"steps": preset.steps} for name, preset in built_in_presets().items()}
    for file in (project.folder / RULES_FILE, path):
        presets |= part(project.value(file), "presets", dict)
    return Walk(visit, path, kinds, floor, presets)


def sheet_mentions(view: FloorView, kinds: Kinds) -> list[Mention]:
    return view.derived(("mentions", kinds), lambda: _in_sheet(view, kinds))


def _in_sheet(view: FloorView, kinds: Kinds) -> list[Mention]:
    """Only the things that have changed are gone through again."""
    found: list[Mention] = []
    walk, contents = Walk(noting(found), view.path, kinds, view.name), view.contents
    walk.model(SheetFile, view.raw)
    known, now = _in_things.setdefault(view.project, {}).get((view.path, kinds), {}), _ByThing()
    for kind, names in contents.by_kind.items():
        keys = keys_that_mention(kind, kinds)
        for name in (name for name in names if not keys.isdisjoint(contents.things[name])):
            fields, at, first = contents.things[name], contents.written[name][:2], len(found)
            if (was := known.get(name)) and was[0] == fields:
                found += was[2] if was[1] == at else [m._replace(keys=at + m.keys[2:]) for m in was[2]]
            else:
                walk.thing(name, fields, at)
            now[name] = fields, at, found[first:]
    _in_things[view.project][view.path, kinds] = now
    return found


def _noted(walker: _Walker, project: Project, path: Path, kinds: Kinds, floor: str) -> list[Mention]:
    found: list[Mention] = []
    walker(new_walk(project, noting(found), path, kinds, floor))
    return found


def _file_mentions(project: Project, path: Path, floor: str, walker: _Walker, kinds: Kinds) -> list[Mention]:
    known, texts = (
        _found.setdefault(project, {}),
        (project.text(path), project.text(project.folder / RULES_FILE)),
    )
    if known.get(key := (path, kinds, floor), (None,))[0] != texts:
        known[key] = texts, _noted(walker, project, path, kinds, floor)
    return known[key][1]


def _files(project: Project) -> Iterator[tuple[Path, str, _Walker]]:
    """Those besides the sheets and walkthroughs, each with the floor that it belongs to."""
    folder = project.folder
    readers: dict[Path, tuple[str, Callable[[Walk, Any], Any]]] = {}
    for file in part(project.value(folder / LISTING), "difficulties", dict).values():
        with suppress(Fault):
            if file and isinstance(file, str):
                readers[project.path_of(file)] = "", Walk.rule_file
    readers |= {rules_path(path): (floor, Walk.rule_file) for floor, path in floor_paths(project).items()}
    if not project.is_lone_sheet:
        readers[folder / RULES_FILE] = "", Walk.rule_file
        readers[folder / "actor.json"] = readers[folder / "npc.json"] = "", Walk.actors
        readers[folder / LISTING] = "", lambda walk, raw: walk.model(CampaignFile, raw)
        readers[folder / THEMES_FILE] = "", lambda walk, raw: walk.model(ThemesFile, raw)
        if project.has(table := folder / "abilities.csv"):
            yield table, "", partial(_abilities, project)
    for path, (floor, reader) in readers.items():
        if project.value(path) is not None:
            yield path, floor, partial(_json, project, reader)


def _json(project: Project, reader: Callable[[Walk, Any], Any], walk: Walk) -> Write:
    raw = project.value(walk.file)
    now = reader(walk, raw)

    def write() -> None:
        document = project.json(walk.file)
        for keys, name in _renamed_keys(raw, now, ()):  # So that each keeps its place and its layout.
            document.rename(keys, name)
        document.set("", now)

    return write


def _renamed_keys(old: Any, new: Any, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if old == new or type(old) is not type(new) or not isinstance(old, dict | list) or len(old) != len(new):
        return
    for was, now in (
        zip(old, new, strict=True) if isinstance(old, dict) else ((n, n) for n in range(len(old)))
    ):
        yield from _renamed_keys(old[was], new[now], (*keys, was))
        if was != now and now not in old and was not in new:
            yield (*keys, was), str(now)


def _abilities(project: Project, walk: Walk) -> Write | None:
    table, cells = project.known[walk.file], dict[tuple[int, int], str]()
    assert isinstance(table, AbilityTable)
    try:
        top = header_row(rows := table.rows, walk.file)
    except Fault:
        return None
    titles = [title.casefold() for title in rows[top]]
    for number, row in enumerate(rows[top + 1 :], top + 1):
        named = dict(zip(titles, row, strict=False))
        if (
            walk.enters(Owner("ability", named.get("name", "")))
            and [cell.casefold() for cell in row] != titles
        ):
            now = _ability(named, walk)
            cells |= {(titles.index(title), number): text for title, text in now.items()}
    return lambda: project.abilities().set_cells(cells)


def _ability(row: dict[str, str], walk: Walk) -> dict[str, str]:
    """The cells of one row that change."""
    name, fields, changes = row.get("name", ""), Fields(), dict[str, str]()
    for title, text in row.items():
        with suppress(ValueError):
            fields |= {title: read_ability_cell(title, text)} if text else {}
    walk = noting_changes(walk, changes)
    now = walk.model(Ability, fields, (name,)) | {
        "name": walk.mention(defining("ability"), name, (name, "name"))
    }
    return {
        title: value
        if isinstance(value, str)
        else respelt(row[title], partial(read_ability_cell, title), value, changes)
        or json.dumps(value, ensure_ascii=False)
        for title, value in now.items()
        if value != fields.get(title, "")
    }


def _walkthroughs(project: Project, concern: Concern | None = None) -> Iterator[tuple[Path, _Walker]]:
    around = Around(project)

    def walker(walk: Walk) -> Write | None:
        lines = Route(walk, around).changed_lines(project.text(walk.file) or "", concern)

        def write() -> None:
            document = project.document(walk.file)
            assert isinstance(document, WalkthroughDocument)
            for number, words in lines.items():
                document.set_step(number, words)

        return write if lines else None

    return ((path, walker) for path in project.files if isinstance(project.known[path], WalkthroughDocument))


def _sheet_writes(
    view: FloorView, walk: Walk, touched: set[Owner], given: Mapping[str, Fields], in_drawing: bool
) -> list[Write]:
    raw, writes = view.raw, []
    own = {key: value for key, value in walk.model(SheetFile, raw).items() if value != raw[key]}
    names = dict.fromkeys([*given, *(owner.name for owner in touched if owner.sort == "thing")])
    things = {view.written(name)[:2]: walk.thing(name, given.get(name, view.things[name])) for name in names}
    if in_drawing:
        ids = {
            name: new for name, fields in given.items() if (new := part(fields, "id", str)) not in ("", name)
        }
        writes.append(redraw(view, walk, ids))

    def write() -> None:
        written = view.contents.written  # The drawing may have given them other ids by now.
        write_things(view, {name: things[at[:2]] for name, at in written.items() if at[:2] in things})
        for key, value in own.items():
            document_of(view).set((key,), value)

    return [*writes, write]
