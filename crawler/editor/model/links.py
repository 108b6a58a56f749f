"""Every link between the things and squares of a campaign, as data to draw. It does not load the campaign."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from crawler.content.thing_scripts import SELF
from crawler.editor.model.declared import Around, End, Whose, landing_field
from crawler.editor.model.floor_view import kind_of, part
from crawler.editor.model.following import THINGS_FLAG
from crawler.editor.model.mention_files import mentions
from crawler.editor.model.mentions import Mention, Owner, read_landing
from crawler.editor.model.motions import box_of_region
from crawler.editor.model.project import Project, Refused
from crawler.editor.model.wiring import (
    OPENS_WHEN,
    can_wire,
    cut,
    cut_wire,
    is_source,
    valid_targets,
    why_not,
    wire,
    write_across,
)
from crawler.grid import Square
from crawler.places import Keys
from crawler.rules.spelling import spelt

__all__ = ["End", "Link", "can_wire", "is_source", "links", "unwire", "valid_targets", "why_not", "wire"]

Sort = Literal["works", "stairs", "landing", "key", "opens_when", "script", "trigger", "conversation"]
_PLACES = ("thing", "square", "landing", "region")
_KINDS = frozenset({*_PLACES, "flag", "item", "ability", "actor", "conversation"})
_known: WeakKeyDictionary[Project, tuple[int, list["Link"]]] = WeakKeyDictionary()


class Link(NamedTuple):
    """A `script` or `conversation` leads from where it is set off to what its steps act on.

    A `trigger` leads from what sets a flag to where a script that reads that flag is set off.
    """

    sort: Sort
    source: End
    target: End
    file: Path  # Where it is written, with the keys that lead there. In `abilities.csv`, a name and a title.
    keys: Keys
    through: str = ""  # The flag or the item.

    @property
    def can_be_cut(self) -> bool:
        return self.sort in ("works", "stairs", "key", "opens_when") or (
            self.sort == "landing" and len(self.keys) > 2
        )


def links(project: Project) -> list[Link]:
    if (known := _known.get(project)) is None or known[0] != project.revision:
        found = {link[:3]: link for link in _Finder(project).links() if link.source != link.target}
        known = _known[project] = project.revision, list(found.values())
    return known[1]


def unwire(project: Project, link: Link) -> None:
    """A lock loses its key, and an `opens_when` its test. Refused for what a script does."""
    around, source, target = Around(project), link.source[:2], link.target[:2]
    if not link.can_be_cut:
        raise Refused(
            "It drops to the square below. Wire it to another, or remove it."
            if link.sort == "landing"
            else f"This link is made by a script. Change that in {project.label_of(link.file)}."
        )
    if link.sort in ("works", "stairs"):
        cut_wire(project, source, target)
        return
    holder = source if link.sort == "landing" else target
    if not (fields := around.fields(holder)):
        raise Refused(f"There is no `{holder[1]}` on `{holder[0]}`.")

    def is_cut(written: str) -> bool:
        if link.through:
            return written in (link.through, f"flag:{link.through}")
        return around.resolve(written, holder[0]) == source

    if link.sort == "opens_when":
        now = cut(fields, is_cut, wires=False)
    else:
        now = {key: value for key, value in fields.items() if key != link.keys[2]}
    with project.edit("Unwire"):
        write_across(around, {holder: now})


def _script_of(mention: Mention) -> tuple[Path, Owner]:
    """What it is part of. An actor's or a conversation's parts may be in several files."""
    is_shared = mention.owner.sort in ("actor", "conversation")
    return Path() if is_shared else mention.file, mention.owner


class _Finder:
    def __init__(self, project: Project) -> None:
        self.around = Around(project)
        self.all = mentions(project, _KINDS, walkthroughs=False)
        self.named: dict[tuple[str, str], list[Mention]] = defaultdict(list)
        self.triggers: dict[tuple[Path, Owner], list[Mention]] = defaultdict(list)
        self._setting: dict[str, list[Mention]] = defaultdict(list)
        self._switches: dict[str, list[Mention]] = defaultdict(list)
        for each in self.all:
            if each.mark.to == "flag" and each.mark.role == "defines":
                self._setting[each.value.casefold()].append(each)
                if _is_a_switchs(each):
                    self._switches[each.value.casefold()].append(each)
            if isinstance(each.value, str):
                self.named[
                    "item" if each.mark.to == "ability" else each.mark.to, each.value.casefold()
                ].append(each)
            if each.owner.sort == "rule" and each.keys[2:3] == ("trigger",):
                self.triggers[_script_of(each)].append(each)
        self._starts: dict[tuple[Path, Owner], list[End]] = {}

    def links(self) -> Iterator[Link]:
        around = self.around
        for thing in around.senders():
            if (end := around.landing(thing)) and end.floor in around.views:
                view, key = around.views[thing[0]], landing_field(around.fields(thing))
                section, number, _ = view.written(thing[1])
                keys: Keys = (section, number, key) if around.fields(thing).get(key) else (section, number)
                yield Link("landing", around.end(thing), End(end.floor, "", end.square), view.path, keys)
        for each in self.all:
            is_a_field = each.owner.sort == "thing" and each.keys[2] not in ("script", "overrides")
            yield from self._of_a_field(each) if is_a_field else self._of_a_script(each)

    def _of_a_field(self, mention: Mention) -> Iterator[Link]:
        thing, kind, at = (mention.floor, mention.owner.name), mention.mark.to, mention[2:4]
        own, declaration = self.around.end(thing), kind_of(self.around.fields(thing))
        if mention.keys[2] == OPENS_WHEN:
            sources = self._setters(mention.value) if kind == "flag" else self._places(mention)
            through = mention.value if kind == "flag" else ""
            yield from (Link("opens_when", source, own, *at, through) for source in sources)
        elif kind == "thing":
            sort: Sort = "stairs" if declaration.label_fills == "to" else "works"
            yield from (Link(sort, own, target, *at) for target in self._places(mention))
        elif kind == "item" and self._is_a_lock(mention):
            givers = (each for each in self.named["item", mention.value.casefold()] if self._gives(each))
            sources = [end for each in givers for end in self._starts_of(each)]
            yield from (Link("key", source, own, *at, mention.value) for source in sources)

    def _of_a_script(self, mention: Mention) -> Iterator[Link]:
        kind, at = mention.mark.to, mention[2:4]
        sort: Sort = "conversation" if mention.owner.sort == "conversation" else "script"
        if kind == "flag" and mention.mark.role == "reads":
            if not self._is_set_off_by_a_flag(mention):  # Such a one starts where the flag is set.
                targets = self._starts_of(mention)
                sources = self._setters(mention.value) if targets else ()
                yield from (
                    Link("trigger", each, to, *at, mention.value) for to in targets for each in sources
                )
        elif kind == "flag":
            switches = map(self._thing_of, self._switches[mention.value.casefold()])
            parts = THINGS_FLAG.fullmatch(mention.value)
            for thing in filter(None, [*switches, parts and self.around.resolve(parts[2], "")]):
                yield from (
                    Link(sort, each, self.around.end(thing), *at, mention.value)
                    for each in self._starts_of(mention)
                )
        elif kind in _PLACES and mention.mark.role == "reads" and "trigger" not in mention.keys:
            for target in self._places(mention):
                yield from (Link(sort, source, target, *at) for source in self._starts_of(mention))

    def _is_set_off_by_a_flag(self, mention: Mention) -> bool:
        return mention.owner.sort == "rule" and mention.keys[2:3] == ("trigger",)

    def _thing_of(self, mention: Mention) -> Whose:
        return mention.floor, mention.owner.name

    def _is_a_lock(self, mention: Mention) -> bool:
        kind = kind_of(self.around.fields(self._thing_of(mention)))
        return kind.workable or kind.label_fills == "works"

    def _gives(self, mention: Mention) -> bool:
        if mention.owner.sort == "thing" and len(mention.keys) == 3:
            return not self._is_a_lock(mention)
        is_given = mention.mark.to == "item" and "item_moved" in getattr(mention.holder, "raises", ())
        return is_given or mention.keys[-2:-1] == ("Pack",)

    def _setters(self, flag: str) -> list[End]:
        found = self._setting[flag.casefold()]
        ends = [end for each in found for end in self._starts_of(each)]
        if (parts := THINGS_FLAG.fullmatch(flag)) and (thing := self.around.resolve(parts[2], "")):
            ends.append(self.around.end(thing))
        return ends

    def _starts_of(self, mention: Mention) -> list[End]:
        """Where on the map the script that holds it is set off."""
        key, (sort, name) = _script_of(mention), mention.owner
        if sort == "thing":
            return [self.around.end(self._thing_of(mention))]
        if key not in self._starts:
            self._starts[key] = []  # Scripts may set one another off in a circle.
            if sort in ("actor", "conversation"):
                users = (each for each in self.named[sort, name.casefold()] if each.mark.role == "reads")
                ends = [end for each in users if each.owner.sort != "rule" for end in self._starts_of(each)]
            else:
                ends = [end for each in self.triggers[key] for end in self._places(each)]
                flags = (each.value for each in self.triggers[key] if each.mark.to == "flag")
                ends = ends or [end for flag in flags for end in self._setters(flag)]
            self._starts[key] = list(dict.fromkeys(ends))
        return self._starts[key]

    def _places(self, mention: Mention) -> list[End]:
        around, kind, value = self.around, mention.mark.to, mention.value
        floors = [mention.floor] if mention.floor else around.floors
        if kind == "thing":
            found = (around.resolve(value, floor) for floor in floors if value != SELF)
            return [around.end(thing) for thing in dict.fromkeys(found) if thing]
        if kind == "region":
            regions = (
                (f, each) for f in floors if f in around.views for each in around.views[f].regions.values()
            )
            named = (
                (f, each) for f, each in regions if part(each, "name", str).casefold() == value.casefold()
            )
            return [End(floor, "", _middle(box_of_region(region))) for floor, region in named]
        if kind == "landing" and (landing := read_landing(value)):
            floors, value = [spelt(landing[0], around.floors)] if landing[0] else floors, landing[1]
        elif kind != "square":
            return []
        return [End(floors[0], "", _middle(value))] if len(floors) == 1 and floors[0] in around.views else []


def _is_a_switchs(mention: Mention) -> bool:
    return mention.owner.sort == "thing" and mention.keys[2:] == ("flag",)


def _middle(numbers: Sequence[float]) -> Square:
    xs, ys = numbers[::2], numbers[1::2]
    return int(sum(xs) / len(xs)), int(sum(ys) / len(ys))
