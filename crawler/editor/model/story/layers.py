"""A campaign's rule files as they are written, faults and all, and which of them speak of each entry."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from crawler.content.decisions import SCRIPT, VOCABULARY
from crawler.content.files import read_json
from crawler.content.loading import RULES_FILE, built_in_layer
from crawler.content.styles import stock_folders
from crawler.editor.model.floor_view import floor_names, floor_paths, rules_path
from crawler.editor.model.project import LISTING, Project
from crawler.editor.model.story.difference import ABSENT, as_list, as_object, as_text, merged
from crawler.faults import Fault
from crawler.places import Keys, keys_of
from crawler.rules.catalog import is_number
from crawler.rules.merging import Merger

RULES, NAMED, CONVERSATIONS = "conditions", "named", "conversations"
SECTIONS = (NAMED, *VOCABULARY.sections)
_PRIORITY = 100
_current_id = Merger(VOCABULARY).current_id


@dataclass(frozen=True)
class RuleFile:
    label: str
    path: Path | None = None  # Those that are not the campaign's have none, and are never written.
    floor: str = ""
    difficulty: str = ""
    data: Any = field(default=None, compare=False, repr=False)

    @property
    def is_everywhere(self) -> bool:
        return not (self.floor or self.difficulty)

    @cached_property
    def places(self) -> dict[tuple[str, str], Keys]:
        """Where each entry is, by its section and name."""
        data, found = as_object(self.data), dict[tuple[str, str], Keys]()
        for number, rule in enumerate(as_list(data.get(RULES))):
            if name := as_text(as_object(rule).get("id")):
                found.setdefault((RULES, _current_id(name)), (RULES, number))
        return found | {(each, name): (each, name) for each in SECTIONS for name in as_object(data.get(each))}

    def written(self, entry: "Entry") -> Any:
        """What this file says of it, less a rule's `id`."""
        if (keys := self.places.get((entry.section, entry.name))) is None:
            return ABSENT
        value = self.data[keys[0]][keys[1]]
        return {key: each for key, each in value.items() if key != "id"} if entry.section == RULES else value


@dataclass(frozen=True)
class Entry:
    """A rule or a definition. Two floors may each have their own of one name."""

    section: str
    name: str
    home: RuleFile  # The lowest layer that has it.


@cache
def _stock(style: str) -> tuple[RuleFile, ...]:
    files = (RuleFile(each.name.title(), data=read_json(each / RULES_FILE)) for each in stock_folders(style))
    return RuleFile("Built-in", data=built_in_layer().data), *files


class Layers:
    """As the project is now. It is cheap, since it does not load the campaign: make another after an edit."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.floors = floor_names(project)
        self.difficulties: list[str] = []
        self._fields: dict[Entry, dict[str, Any]] = {}
        self.files = [*_stock(project.style), *self._own_files()]

    @cached_property
    def entries(self) -> list[Entry]:
        shared, found = set[tuple[str, str]](), []
        for file in self.files:
            found += [Entry(*key, file) for key in file.places if key not in shared]
            shared.update(file.places if file.is_everywhere else ())
        return found

    @property
    def usual_difficulty(self) -> str:
        named = as_object(self.project.value(LISTING)).get("difficulty")
        return named if named in self.difficulties else next(iter(self.difficulties), "")

    def stack(self, floor: str, difficulty: str) -> list[RuleFile]:
        """Those in force there, lowest first."""
        return [
            file for file in self.files if file.floor in ("", floor) and file.difficulty in ("", difficulty)
        ]

    def up_to(self, file: RuleFile, floor: str = "", difficulty: str = "") -> list[RuleFile]:
        """It, and those that it lies over."""
        stack = self.stack(file.floor or floor, file.difficulty or difficulty)
        return stack[: stack.index(file) + 1] if file in stack else [*stack, file]

    def now(self, file: RuleFile) -> RuleFile:
        """The same file, from before an edit, as it now is."""
        return next((each for each in self.files if each == file), RuleFile(file.label, file.path))

    def texts_of_the_rest(self) -> list[str | None]:
        """While these stay the same, so do the campaign's things and actors."""
        own = {file.path for file in self.files}
        return [self.project.text(path) for path in self.project.files if path not in own]

    def speaking_of(self, entry: Entry) -> list[RuleFile]:
        """Its home, and each file that changes it, on any floor and at any difficulty."""
        files = self.files if entry.home.is_everywhere else [self.now(entry.home)]
        return [file for file in files if (entry.section, entry.name) in file.places]

    def is_own(self, entry: Entry) -> bool:
        """Whether the campaign adds it or changes it."""
        return any(file.path for file in self.speaking_of(entry))

    def named(self, section: str, name: str, floor: str = "") -> Entry | None:
        """That floor's, if several floors have one."""
        found = [each for each in self.entries if (each.section, each.name) == (section, name)]
        return min(found, key=lambda each: each.home.floor != floor, default=None)

    def at(self, path: Path | None, pointer: str) -> tuple[RuleFile, Entry, tuple[str, ...]] | None:
        """The entry that a pointer leads into, and the keys that are left."""
        keys = keys_of(pointer)
        for file in (each for each in self.files if path and each.path == path):
            for (section, name), place in file.places.items():
                if keys[:2] == (section, str(place[1])):
                    homes = (each for each in self.entries if (each.section, each.name) == (section, name))
                    return file, next(each for each in homes if file in self.speaking_of(each)), keys[2:]
        return None

    def value(self, entry: Entry, files: list[RuleFile] | None = None) -> Any:
        """As those files merge it, or `ABSENT`. By default, as it is where its home is."""
        value = ABSENT
        for file in self.stack(entry.home.floor, entry.home.difficulty) if files is None else files:
            value = merged(value, file.written(entry))
        return value

    def fields_of(self, entry: Entry) -> dict[str, Any]:
        """Each as its highest layer writes it. This is quicker than `value`, as nothing is merged."""
        if entry not in self._fields:
            files = self.stack(entry.home.floor, entry.home.difficulty)
            self._fields[entry] = {
                key: each for file in files for key, each in as_object(file.written(entry)).items()
            }
        return self._fields[entry]

    def decision_of(self, entry: Entry) -> str:
        rule = self.fields_of(entry)
        usual = entry.name if rule.get("trigger") is None else SCRIPT
        return _current_id(as_text(rule.get("decision"))) or usual

    def priority_of(self, entry: Entry, *, own: bool = True) -> float:
        """Its `own`, or else its group's, or else its file's."""
        rule = self.fields_of(entry)
        group = as_text(rule.get("group")) or entry.name.partition(":")[0]
        files = [as_object(file.data) for file in self.stack(entry.home.floor, entry.home.difficulty)]
        groups = [as_object(file.get("groups")).get(group) for file in reversed(files)]
        givers = (rule if own else {}, *groups, as_object(self.now(entry.home).data).get("defaults"))
        found: list[Any] = [*(as_object(each).get("priority") for each in givers), _PRIORITY]
        priority: float = next(filter(is_number, found))
        return priority

    def faults(self) -> Iterator[RuleFile]:
        """Those of the campaign's files that are not an object of JSON."""
        for file in self.files:
            if file.path and self.project.has(file.path) and not isinstance(file.data, dict):
                yield file

    def _own_files(self) -> Iterator[RuleFile]:
        project = self.project

        def read(label: str, path: Path, floor: str = "", difficulty: str = "") -> RuleFile:
            return RuleFile(label, path, floor, difficulty, project.value(path))

        if not project.is_lone_sheet:
            listing = as_object(project.value(LISTING))
            yield read("Campaign", project.path_of(RULES_FILE))
            for name, file in as_object(listing.get("difficulties")).items():
                self.difficulties.append(name)
                with suppress(Fault):
                    if as_text(file).lower().endswith(".json"):
                        yield read(f"Difficulty: {name}", project.path_of(file), difficulty=name)
        for floor, sheet in floor_paths(project).items():
            yield read(f"Floor: {floor}", rules_path(sheet), floor=floor)
