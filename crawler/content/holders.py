"""Every part of a campaign that holds names, and the names that each holds."""

from collections.abc import Iterator
from dataclasses import field
from functools import cached_property
from typing import NamedTuple

from pydantic import BaseModel

from crawler.content.campaign import Campaign
from crawler.content.decisions import CONTEXT_MARKS
from crawler.places import Keys
from crawler.records import dataclass
from crawler.rules import RuleBook
from crawler.rules.marks import Refers
from crawler.rules.name_walk import NameWalk
from crawler.rules.origins import Origin, models_in
from crawler.rules.spelling import Pool
from crawler.rules.values import Valued


@dataclass(eq=False)
class Holder:
    """A thing, sheet, actor, ability, rule or definition."""

    label: str
    origin: Origin
    value: object  # As parsed.
    floor: str = ""  # Set if it belongs to one floor.
    in_rule_file: bool = False  # A fault in it does not keep the campaign from being played.
    is_definition: bool = False  # A status, action or the like.
    base: "Holder | None" = None  # For a placed actor's overrides, the actor that they vary.
    placed_flags: dict[str, Origin] = field(default_factory=dict)  # Those that its sheet gives it.

    @cached_property
    def models(self) -> list[tuple[Keys, BaseModel]]:
        return list(models_in(self.value))

    @cached_property
    def uses(self) -> list["Use"]:
        found = []

        def note(mark: Refers, name: str, keys: Keys) -> str:
            found.append(Use(mark, name, keys, self))
            return name

        NameWalk(CONTEXT_MARKS, note).over(self.value)
        inherited = {use[:3] for use in self.base.uses} if self.base else set()
        return [use for use in found if use[:3] not in inherited] if inherited else found


Part = tuple[Holder, Keys, BaseModel]  # A model within a holder, and the keys that lead to it.


class Use(NamedTuple):
    mark: Refers
    name: str
    keys: Keys
    holder: Holder

    @property
    def label(self) -> str:
        return self.holder.label or f"`{self.keys[0]}`"

    @property
    def origin(self) -> Origin:
        """A name in a preset's params, or in a shorthand, is found by searching."""
        if self.keys[:1] == ("Flags",):  # They are joined from several lists, so the index says nothing.
            return self.holder.placed_flags.get(self.name) or self.holder.origin.at("Flags").find(self.name)
        found = self.holder.origin.at(*self.keys)
        return found if self.keys[-1:] == (self.name,) else found.find(self.name)


def books_of(campaign: Campaign) -> list[RuleBook]:
    """Enough to hold every rule file: one for each floor, and one for each difficulty."""
    floors = [campaign.rules(floor, campaign.default_difficulty) for floor in campaign.plans]
    return [*floors, *(campaign.rules("", difficulty) for difficulty in campaign.difficulty_layers)]


def floor_of(campaign: Campaign, origin: Origin) -> str:
    """The floor whose own rule file or sheet this is in, if any."""
    layers = (*campaign.floor_layers.items(), *campaign.script_layers.items())
    return next((floor for floor, layer in layers if layer.source == origin.file), "")


def holders_of(campaign: Campaign) -> Iterator[Holder]:
    yield Holder("", campaign.origin, campaign.written)
    for plan in campaign.plans.values():
        sheet = plan.sheet
        yield Holder("", Origin.of_json(sheet.path, sheet.raw).on(plan.name), sheet.file, plan.name)
        for thing_id, thing in sheet.things.items():
            yield Holder(f"`{thing_id}`", sheet.origins[thing_id], thing, plan.name)
    for name, origin in campaign.ability_origins.items():
        yield Holder(f"`{name}`", origin, campaign.abilities[name])
    for file, origin in campaign.themes.files[1:]:  # A test checks the common one.
        yield Holder("", origin, file)
    yield from _actors(campaign)
    yield from _rules(campaign)


def _actors(campaign: Campaign) -> Iterator[Holder]:
    bases: dict[str, Holder] = {}
    for name in campaign.actor_names:
        if name in campaign.kinds:
            bases[name] = Holder(f"actor `{name}`", campaign.kind_origins[name], campaign.kinds[name])
    yield from bases.values()
    actors, unvaried = Pool(bases), {id(each.value) for each in bases.values()}
    for plan in campaign.plans.values():
        for placed, post in plan.posts:
            if (kind := campaign.kinds.get(placed.id)) and id(kind) not in unvaried:
                origin = campaign.kind_origins[placed.id]
                base, written = bases.get(actors.spelt(post.actor)), campaign.origin_of(placed)
                flags = {flag: written.at("flags").find(flag) for flag in placed.thing.flags}
                yield Holder(f"`{placed.local_id}`", origin, kind, base=base, placed_flags=flags)


def _rules(campaign: Campaign) -> Iterator[Holder]:
    """Each once, though most are in every book."""
    found: dict[tuple[str, str], tuple[Origin, object]] = {}
    for book in books_of(campaign):
        for rule in book.rules.values():
            if (key := (rule.source, f"rule `{rule.id}`")) not in found:
                constants = (
                    Valued.model_construct(values=dict.fromkeys(rule.values, 0)) if rule.values else None
                )
                parts = {"when": rule.when, "trigger": rule.trigger, "then": rule.then, "": constants}
                found[key] = rule.origin, parts
        for section, entries in book.sections.items():
            for name, entry in entries.items():
                found[entry.source, f"{section} `{name}`"] = entry.origin, entry.parsed
    for (_, label), (origin, value) in found.items():
        yield Holder(
            label,
            origin,
            value,
            floor_of(campaign, origin),
            in_rule_file=True,
            is_definition=isinstance(value, BaseModel),
        )
