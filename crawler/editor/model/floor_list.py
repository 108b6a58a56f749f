"""Adds, removes, renames and reorders a campaign's floors."""

import re
from pathlib import Path
from typing import Any

from crawler.authoring.importing.draft import floor_name
from crawler.content.campaign import MOST_FLOORS
from crawler.content.sheet import MOST_SQUARES_A_SIDE
from crawler.editor.model.declared import Around, landing_field
from crawler.editor.model.entries import fresh_name
from crawler.editor.model.floor_view import floor_names, floor_paths, part, rules_path
from crawler.editor.model.following import PLACES, Following, landings_kept
from crawler.editor.model.mention_files import rewrite
from crawler.editor.model.mentions import Mention
from crawler.editor.model.project import LISTING, Project, Refused
from crawler.editor.model.wiring import without_wires_to, write_across
from crawler.grid import ROCK


def add_floor(project: Project, title: str, at: int | None = None, width: int = 20, height: int = 15) -> str:
    """One of solid rock, at that depth or below the rest. The answer is its name, made from the title."""
    if not 1 <= min(width, height) <= max(width, height) <= MOST_SQUARES_A_SIDE:
        raise Refused(f"A floor is from 1 to {MOST_SQUARES_A_SIDE} squares a side.")
    name, title = free_floor_name(project, title), title.strip()[:120]
    sheet = {
        "version": 1,
        **({"name": title} if title else {}),
        "rows": [ROCK * width] * height,
        "things": [],
    }
    with project.edit("Add a floor"), landings_kept(Following(project)):
        list_floor(project, name, at)
        project.json(f"{name}.json", sheet)
    return name


def free_floor_name(project: Project, title: str) -> str:
    return fresh_name(floor_name(title), _taken(project, project.folder))


def list_floor(project: Project, name: str, at: int | None = None) -> None:
    """Inside `edit`."""
    if len(listed := _listed(project)) >= MOST_FLOORS:
        raise Refused(f"A campaign has at most {MOST_FLOORS} floors.")
    at = len(listed) if at is None else max(at, 0)
    project.json(LISTING).set(("floors",), [*listed[:at], f"{name}.json", *listed[at:]])


def remove_floor(project: Project, name: str) -> None:
    """Its sheet and its rule file are deleted, and the wires to it are cut. Its drawing stays."""
    number, around = _position(project, name), Around(project)
    if len(around.floors) == 1:
        raise Refused("A campaign needs at least one floor.")
    view = around.views[name]
    changes = without_wires_to(around, {(name, each) for each in view.things})
    for thing in around.senders():
        if (end := around.landing(thing)) and end.floor == name:
            fields = changes.get(thing, around.fields(thing))
            changes[thing] = {key: value for key, value in fields.items() if key != landing_field(fields)}
    with project.edit("Remove a floor"):
        write_across(around, {thing: now for thing, now in changes.items() if thing[0] != name})
        project.json(LISTING).remove(("floors", number))
        for path in filter(project.has, (view.path, rules_path(view.path))):
            project.delete(path)


def move_floor(project: Project, name: str, to: int) -> None:
    """`to` counts from 0, the shallowest. Pits go on leading where they did."""
    number, names = _position(project, name), floor_names(project)
    target = _position(project, names[min(max(to, 0), len(names) - 1)])
    with project.edit("Reorder the floors"), landings_kept(Following(project)):
        project.json(LISTING).move(("floors", number), target)


def rename_floor(project: Project, old: str, new: str) -> None:
    """Its files are renamed, and every `floor/id` follows. Its title is the sheet's `name`, which stays."""
    number, path = _position(project, old), floor_paths(project)[old]
    if new == old:
        return
    if not re.fullmatch(r"\w[\w -]{0,59}(?<! )", new):
        raise Refused("A floor's name is that of its file: up to 60 letters, digits, `_`, `-` and spaces.")
    if new.casefold() in _taken(project, path.parent) or floor_name(new) == f"{new.lower()}_floor":
        raise Refused(f"The name `{new}` is taken, by a floor or another file. Letter case does not count.")
    sheet = path.with_stem(new)
    for other in project.known:  # Saving would write the one and then delete the other, which is the same.
        if other != sheet and str(other).casefold() == str(sheet).casefold() and other.exists():
            raise Refused(f"Save first, so that {other.name} is gone from the disk.")
    following = Following(project, floors={old: new})

    def visit(mention: Mention) -> object:
        return new if (mention.mark.to, mention.value) == ("signal", old) else following(mention)

    with project.edit("Rename a floor"):
        rewrite(project, visit, PLACES, in_drawings=True)
        head, _, tail = _listed(project)[number].rpartition(old)
        project.json(LISTING).set(("floors", number), head + new + tail)
        for was, now in ((path, sheet), (rules_path(path), rules_path(sheet))):
            if (text := project.text(was)) is not None:
                project.document(now).text = text
                project.delete(was)


def _taken(project: Project, folder: Path) -> set[str]:
    """In small letters, as some disks do not tell them from capitals."""
    files = [*project.files, *(path for path in folder.glob("*.json") if path not in project.known)]
    stems = (
        path.name.partition(".")[0] for path in files if path.parent == folder and path.suffix == ".json"
    )
    return {name.casefold() for name in (*stems, *floor_names(project))}


def _listed(project: Project) -> list[Any]:
    if project.is_lone_sheet:
        raise Refused("A lone sheet is one floor. Begin a campaign, and import or paste it there.")
    listing = project.value(LISTING)
    if not isinstance(listing, dict) or not isinstance(listing.get("floors", []), list):
        raise Refused(f"{LISTING} has no list of floors that can be read. Mend it on the Files page.")
    return part(listing, "floors", list)


def _position(project: Project, name: str) -> int:
    for number, file in enumerate(_listed(project)):
        if (
            isinstance(file, str)
            and name in floor_paths(project)
            and name in (Path(file).stem, Path(file).name)
        ):
            return number
    raise Refused(f"There is no floor `{name}`.")
