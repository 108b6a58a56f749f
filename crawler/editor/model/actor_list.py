"""The actors of `actor.json`, the campaign's over the stock ones, with what each inherits."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from crawler.content.actors import ActorKind, Cast, Written
from crawler.content.files import exists
from crawler.editor.model.project import Project
from crawler.faults import Fault, Problem
from crawler.places import Keys, keys_of
from crawler.rules import RuleBook
from crawler.rules.origins import Origin
from crawler.rules.problems import REMARKS
from crawler.rules.spelling import spelt

FILE = "actor.json"
STOCK = "stock"
# In the order of the list, each with the flags that put an actor there.
ROLES = {
    "Party and recruits": ("Recruit",),
    "Monsters": ("Hostile",),
    "Traders": ("Shop", "Trade"),
    "Containers": ("Purge",),
    "Others": (),
    "Hidden logic": ("Hidden",),
    "Granters": ("Granter",),
}
_DECIDING = ("Granters", "Hidden logic", "Monsters", "Party and recruits", "Containers", "Traders")
_MOST_GRANTERS = 200
Raw = dict[str, Any]


class ActorList:
    """As the project is now. It does not follow edits."""

    def __init__(self, project: Project, rules: RuleBook) -> None:
        self.rules, self.cast = rules, Cast()
        for folder in project.stock_folders:
            self.cast.read(folder / FILE)
        self.problems = [each for each in project.unreadable if each.file == str(project.folder / FILE)]
        self._read(project, "npc.json")
        self.below = dict(self.cast.written)
        self.is_readable = self._read(project, FILE)
        written = project.value(FILE) if self.is_readable else None
        self.keys: Keys = () if isinstance(written, list) else ("actors",)  # Of the file's list.
        self.entries: list[Raw] = written.get("actors", []) if isinstance(written, dict) else written or []
        numbers: dict[str, int] = {}
        for number, entry in enumerate(self.entries):
            if isinstance(name := entry.get("Name"), str):
                numbers.setdefault(name, number)
        self.actors = {name: Actor(self, name, numbers.get(name)) for name in self.cast.written}

    def at(self, file: Path, keys: Sequence[str]) -> "tuple[Actor, str] | None":
        """The actor that is written there, in the campaign's file or the stock one, and its property."""
        for actor in self.actors.values():
            written = (self.cast.written[actor.name], self.below.get(actor.name))
            for origin in (each.origin for each in written if each and each.origin.file == str(file)):
                start = keys_of(origin.place.pointer or "")
                if tuple(keys[: len(start)]) == start:
                    return actor, "".join(keys[len(start) :][:1])
        return None

    def _read(self, project: Project, file: str) -> bool:
        try:
            with project.as_edited():
                if exists(path := project.path_of(file)):
                    self.problems += self.cast.read(path)
        except Fault as fault:
            self.problems += fault.problems
            return False
        return True


@dataclass(frozen=True, eq=False)
class Actor:
    among: ActorList
    name: str
    number: int | None  # In the campaign's file.

    @property
    def own(self) -> Raw:
        """What the campaign's file says of it."""
        return {"Name": self.name} if self.number is None else self.among.entries[self.number]

    @property
    def unknown_keys(self) -> list[str]:
        return [key for key in self.own if key not in ActorKind.field_names() and key not in REMARKS]

    @property
    def stock(self) -> Raw:
        below = self.among.below.get(self.name)
        return below.raw if below else {}

    @property
    def written(self) -> Raw:
        """The campaign's over the stock, without its granters'."""
        return self.among.cast.written[self.name].raw

    @property
    def kind(self) -> ActorKind | None:
        return self._read[0]

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self._read[1]

    @cached_property
    def traits(self) -> Raw:
        """All that it has, as written. A faulty actor has them too."""
        return self._over_granters(self.written)

    @property
    def flags(self) -> list[str]:
        return names_in(self.traits.get("Flags"))

    @cached_property
    def inherited(self) -> Raw:
        """What it would have if the campaign's file gave it only its granters."""
        receiver = self.written.get("Receiver", [])
        traits = self._over_granters({**self.stock, "Name": self.name, "Receiver": receiver})
        traits = {key: value for key, value in traits.items() if key != "Receiver"}
        return traits | {key: self.stock[key] for key in ("Receiver",) if key in self.stock}

    @cached_property
    def sources(self) -> dict[str, Any]:
        """Who gives each inherited property. For one with entries, who gives each of them."""
        sources: dict[str, Any] = {}
        for giver, raw in self._givers:
            for key, value in raw.items():
                if isinstance(value, dict) and "extend" not in value:
                    below = sources.get(key)
                    sources[key] = (below if isinstance(below, dict) else {}) | dict.fromkeys(value, giver)
                elif key != "Receiver" or giver == STOCK:
                    sources[key] = giver
        return sources

    @cached_property
    def granted_flags(self) -> dict[str, str]:
        """Each with the granter that it comes from. A receiver cannot shed them."""
        lent = names_in(self._over_granters({"Receiver": self.written.get("Receiver", [])}).get("Flags"))
        givers = {flag: giver for giver, raw in self._givers[-2::-1] for flag in names_in(raw.get("Flags"))}
        return {flag: givers.get(flag, "a granter") for flag in lent}

    def role(self, party: tuple[str, ...]) -> str:
        flags = {*self.flags, *(["Recruit"] if self.name in party or self.traits.get("Growth") else [])}
        return next((role for role in _DECIDING if flags.intersection(ROLES[role])), "Others")

    @cached_property
    def _read(self) -> tuple[ActorKind | None, tuple[Problem, ...]]:
        try:
            return self.among.cast.kind(self.name, self.among.rules)[0], ()
        except Fault as fault:
            return None, fault.problems

    @cached_property
    def _givers(self) -> list[tuple[str, Raw]]:
        """In the order that they are merged, and so with the stock last."""
        return [*self._granters(self.written, {self.name}), (STOCK, self.stock)]

    def _granters(self, raw: Raw, seen: set[str]) -> Iterator[tuple[str, Raw]]:
        written = self.among.cast.written
        for name in (spelt(each, written) for each in names_in(raw.get("Receiver"))):
            if name in written and name not in seen and len(seen) < _MOST_GRANTERS:
                seen.add(name)
                yield from self._granters(written[name].raw, seen)
                yield name, written[name].raw

    def _over_granters(self, raw: Raw) -> Raw:
        with suppress(Fault):
            return self.among.cast.lent_to(Written(raw, Origin()), self.among.rules)
        return raw


def names_in(raw: object) -> list[str]:
    """Of a property that takes one name or several."""
    raw = raw.get("extend") if isinstance(raw, dict) else raw
    return [each for each in (raw if isinstance(raw, list) else [raw]) if isinstance(each, str)]
