"""The names that a form offers, and what it says of one that leads nowhere."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from crawler.content.actions import Preset, built_in_presets
from crawler.content.actors import ACTOR_FLAGS
from crawler.content.campaign import Campaign
from crawler.content.describing import describe
from crawler.content.effects import StatusKind
from crawler.content.figures import Figures
from crawler.content.holders import books_of
from crawler.content.name_kinds import NAME_KINDS
from crawler.content.names import Names, pick_list
from crawler.editor.model.floor_view import Fields, FloorView, floor_names, kind_of, part
from crawler.editor.model.project import Project
from crawler.faults import Fault
from crawler.grid import ROCK
from crawler.rules.formulas import Formula, Scope
from crawler.rules.marks import Refers
from crawler.rules.problems import suggest
from crawler.rules.spelling import spelt
from crawler.world.attributes import UnitScope
from crawler.world.start import new_game

# A campaign that was read only in part may lack anything, such as its entrance or an actor that it names.
_UNREADY = (Fault, LookupError, StopIteration)
_ON_THE_MAP = ("thing", "region", "floor")  # These come from the sheets as they now are.


class KnownNames:
    """Reading a campaign is slow, so this answers from the last that it read until told to `refresh`."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.campaign: Campaign | None = None
        self._names: Names | None = None
        self._kept: dict[tuple[str, ...], Any] = {}
        self._revision = -1

    @property
    def is_stale(self) -> bool:
        return self._revision != self.project.revision

    @property
    def is_unread(self) -> bool:
        return self._revision < 0

    def refresh(self) -> None:
        if self.is_stale:
            self._revision, self.campaign = self.project.revision, self.project.campaign
            self._names, self._kept = None, {}
            with suppress(*_UNREADY):
                self._names = Names(self.campaign) if self.campaign else None

    def needs_campaign(self, mark: Refers) -> bool:
        return mark.to not in _ON_THE_MAP

    def offered(self, mark: Refers, floor: str) -> list[str]:
        if not self.needs_campaign(mark):
            return [name for name in self._on_the_map(mark.to, floor) if self._is_wanted(mark, name, floor)]
        self.refresh()
        with suppress(*_UNREADY):
            if names := self._names:
                in_use = names.pool(mark, floor) if mark.role != "reads" or mark.to == "context key" else ()
                return sorted({*pick_list(names.campaign, mark, floor, names), *in_use}, key=str.casefold)
        return []

    def has(self, mark: Refers, name: str, floor: str) -> bool:
        if mark.to == "thing":
            return self.thing(name, floor) is not None
        if not self.needs_campaign(mark):
            return spelt(name, known := self._on_the_map(mark.to, floor)) in known
        with suppress(*_UNREADY):
            if self._names:
                return (pool := self._names.pool(mark, floor)).spelt(name) in pool
        return False

    def complaint(self, mark: Refers, name: str, floor: str) -> str:
        """Nothing if the name is known, may be invented here, or cannot be judged."""
        kind = NAME_KINDS[mark.to]
        if self.has(mark, name, floor):
            return "" if self._is_wanted(mark, name, floor) else f"`{name}` is not {mark.wanted}"
        if (
            mark.role != "reads"
            or mark.to in ("context key", "value")
            or re.fullmatch(kind.made_in_play, name)
        ):
            return ""
        with suppress(*_UNREADY):
            if not self.needs_campaign(mark):
                return f"no {kind.noun} is named `{name}`{suggest(name, self._on_the_map(mark.to, floor))}"
            if self._names:
                hint = suggest(name, self._names.pool(mark, floor))
                return kind.lack.format(noun=kind.noun, name=name, field="") + hint
        return ""

    def rock_at(self, square: tuple[int, int], floor: str) -> bool:
        return floor in floor_names(self.project) and FloorView(self.project, floor).cell(square) == ROCK

    def thing(self, name: str, floor: str) -> tuple[str, Fields] | None:
        """Its id with its floor, and its fields. With no floor named or given, any floor's will do."""
        its_floor, _, local = name.rpartition("/")
        floors = floor_names(self.project)
        for each in [spelt(its_floor or floor, floors)] if its_floor or floor else floors:
            things = FloorView(self.project, each).things if each in floors else {}
            if (found := spelt(local, things)) in things:
                return f"{each}/{found}", things[found]
        return None

    def asset(self, mark: Refers, name: str) -> str:
        """The name by which the game looks for it."""
        is_prefixed = (
            mark.prefix and self.campaign and self.campaign.assets.find("models", mark.prefix + name)
        )
        return mark.prefix + name if is_prefixed else name

    def summary(self, kind: str, name: str, floor: str = "") -> str:
        if kind == "thing":
            found = self.thing(name, floor)
            return "{} at {},{}".format(*(found[1].get(key) for key in "txy")) if found else ""
        if ("summary", kind, name) not in self._kept:
            self._kept["summary", kind, name] = ""
            with suppress(*_UNREADY):
                self._kept["summary", kind, name] = (
                    _summary(self.campaign, kind, name) if self.campaign else ""
                )
        return str(self._kept["summary", kind, name])

    def traits(self, actor: str) -> Fields:
        """With all that it inherits, as they would be written."""
        kinds = self.campaign.kinds if self.campaign else {}
        if ("traits", actor) not in self._kept:
            kind = kinds.get(spelt(actor, kinds))
            self._kept["traits", actor] = kind.model_dump(mode="json", exclude_unset=True) if kind else {}
        return dict(self._kept["traits", actor])

    def presets(self) -> Mapping[str, Preset]:
        if ("presets",) not in self._kept:
            found = self._kept["presets",] = dict(built_in_presets())
            with suppress(*_UNREADY):
                for book in books_of(self.campaign) if self.campaign else ():
                    found |= book.definitions("presets", Preset)
        return dict(self._kept["presets",])

    def first_unit(self) -> tuple[str, Scope] | None:
        """The name of the party's first unit, and what a formula sees of it as play begins."""
        if ("unit",) not in self._kept:
            self._kept["unit",] = None
            with suppress(*_UNREADY):
                if self.campaign:
                    unit = (world := new_game(self.campaign)).state.party.units[0]
                    self._kept["unit",] = unit.name, UnitScope(world, unit, unit, rolls=False)
        found: tuple[str, Scope] | None = self._kept["unit",]
        return found

    def _on_the_map(self, kind: str, floor: str) -> list[str]:
        """This floor's come first."""
        floors = floor_names(self.project)
        if kind == "floor":
            return floors
        views = [FloorView(self.project, each) for each in sorted(floors, key=lambda each: each != floor)]
        if kind == "region":
            regions = (each for view in views if floor in ("", view.name) for each in view.regions.values())
            return sorted({part(each, "name", str) for each in regions} - {""})
        return [
            each if view.name == floor else f"{view.name}/{each}" for view in views for each in view.things
        ]

    def _is_wanted(self, mark: Refers, name: str, floor: str) -> bool:
        if mark.accepts and (floor or "/" in name) and (found := self.thing(name, floor)):
            with suppress(ValidationError):
                return mark.accepts(kind_of(found[1]).model_validate(found[1]))
            return any(map(mark.accepts, kind_of(found[1]).samples()))
        return True


def _summary(campaign: Campaign, kind: str, name: str) -> str:
    if kind in ("item", "ability", "action") and (ability := campaign.abilities.get(name)):
        return f"{ability.kind.title()}. {describe(ability, Figures(campaign.rules('', '')))}".strip()
    if kind in ("actor", "unit", "granter") and (actor := campaign.kinds.get(name)):
        most = actor.attributes.get("hpMax")
        health = (
            [] if most is None else [f"{most if isinstance(most, Formula) else format(most, 'g')} health"]
        )
        return ", ".join([f"Level {actor.level}", *health, *actor.flags])
    if kind == "status":
        rules = campaign.rules("", "")
        status = rules.definitions("statuses", StatusKind).get(name)
        return status.text or describe(status, Figures(rules)) if status else ""
    return ACTOR_FLAGS.get(name, "") if kind in ("behaviour", "thing flag") else ""
