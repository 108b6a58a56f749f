"""The edits of `campaign.json`, apart from its list of floors."""

import re
from functools import cache, reduce
from itertools import count
from typing import Any

from crawler.authoring.pack_contents import made_id
from crawler.content.defaults import laid_over
from crawler.content.files import read_json
from crawler.content.styles import defaults_files
from crawler.editor.model.floor_view import part
from crawler.editor.model.folders import can_be_saved
from crawler.editor.model.project import LISTING, Project, Refused
from crawler.editor.model.renaming import rename
from crawler.places import Keys

MOST_DIFFICULTIES = 8


@cache
def defaults(style: str = "") -> dict[str, Any]:
    """As they are written. It is shared, so it must not be changed."""
    written: dict[str, Any] = reduce(laid_over, map(read_json, defaults_files(style)))
    return written


def put(project: Project, file: str, keys: Keys, value: Any) -> None:
    """Inside `edit`. None takes it out, and with it each object that it leaves empty. Raises Refused."""
    whole = project.value(file) if project.has(file) else {"version": 1}
    objects = [whole]
    for key in keys[:-1]:
        objects.append(objects[-1].get(key, {}) if isinstance(objects[-1], dict) else None)
    if not isinstance(objects[-1], dict):
        raise Refused(f"{file} cannot be read there. Mend it on the Files page.")
    if value is not None:
        depth = next((n for n, key in enumerate(keys) if key not in objects[n]), len(keys) - 1)
        for key in reversed(keys[depth + 1 :]):
            value = {key: value}
        project.json(file).set(keys[: depth + 1], value)
    elif keys[-1] in objects[-1]:
        depth = max(n for n, each in enumerate(objects) if n == 0 or len(each) > 1)
        project.json(file).remove(keys[: depth + 1])


def give_an_id(project: Project) -> bool:
    """As packing would, if it has none. The answer is whether it did."""
    listing = None if project.is_lone_sheet else project.value(LISTING)
    if not isinstance(listing, dict) or listing.get("id", "") != "" or not can_be_saved(project.path):
        return False
    files = {project.label_of(path): project.known[path].to_bytes() for path in project.files}
    with project.edit("Give the campaign an id"):
        put(
            project,
            LISTING,
            ("id",),
            made_id(part(listing, "name", str), part(listing, "author", str), files),
        )
    return True


class Difficulties:
    """Each edit is one step."""

    def __init__(self, project: Project) -> None:
        self.project = project

    @property
    def files(self) -> dict[str, Any]:
        """The rule file of each, in the order that the player sees."""
        return part(self.project.value(LISTING), "difficulties", dict)

    @property
    def first(self) -> str:
        """The one that is offered first."""
        return part(self.project.value(LISTING), "difficulty", str) or next(iter(self.files), "")

    def note(self, name: str) -> str:
        return part(part(self.project.value(LISTING), "difficulty_notes", dict), name, str)

    def add(self, name: str) -> None:
        if name.casefold() in map(str.casefold, self.files):
            raise Refused(f"There is a difficulty named {name} already.")
        if len(self.files) >= MOST_DIFFICULTIES:
            raise Refused(f"A campaign has {MOST_DIFFICULTIES} difficulties at most.")
        self._put(f"Add {name}", ("difficulties", name), "")

    def rename(self, old: str, new: str) -> None:
        rename(self.project, "difficulty", old, new)

    def remove(self, name: str) -> None:
        """Its rule file stays."""
        with self.project.edit(f"Delete {name}"):
            if part(self.project.value(LISTING), "difficulty", str) == name:
                put(self.project, LISTING, ("difficulty",), None)
            self.set_note(name, "")
            put(self.project, LISTING, ("difficulties", name), None)

    def move(self, name: str, by: int) -> None:
        """The one that is offered first stays so."""
        first, place = self.first, [*self.files].index(name) + by
        with self.project.edit(f"Move {name}"):
            self.project.json(LISTING).move(("difficulties", name), place)
            self.offer_first(first)

    def offer_first(self, name: str) -> None:
        if name != self.first:
            self._put(f"Offer {name} first", ("difficulty",), name)

    def set_note(self, name: str, note: str) -> None:
        self._put(f"Describe {name}", ("difficulty_notes", name), note or None)

    def set_file(self, name: str, file: str) -> None:
        self._put(f"Change the rule file of {name}", ("difficulties", name), file)

    def give_rules(self, name: str) -> None:
        """It gets a rule file, or the one that it names is made, if need be."""
        stem = re.sub(r"\W+", "_", name.lower()).strip("_") or "difficulty"
        free = (f"{stem}_{number}.json" if number > 1 else f"{stem}.json" for number in count(1))
        reserved = ("actor.json", "npc.json", "conditions.json", "themes.json")
        file = part(self.files, name, str) or next(
            each for each in free if each not in reserved and not self.project.has(each)
        )
        if not file.lower().endswith(".json"):
            raise Refused("The name of a rule file ends in .json.")
        with self.project.edit(f"Give {name} a rule file"):
            self.project.json(file, {"version": 1, "conditions": []})
            self.set_file(name, file)

    def _put(self, label: str, keys: Keys, value: Any) -> None:
        with self.project.edit(label):
            put(self.project, LISTING, keys, value)
