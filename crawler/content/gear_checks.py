"""Checks on what actors wear and what their levels offer."""

from collections.abc import Iterator

from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.content.dressing import Slots
from crawler.content.holders import Holder
from crawler.content.names import Names
from crawler.rules import Problem
from crawler.rules.problems import error_at, warning_at


def gear_problems(names: Names) -> Iterator[Problem]:
    campaign = names.campaign
    book = campaign.rules(campaign.entrance.floor, campaign.default_difficulty)
    for name, origin in campaign.ability_origins.items():
        ability = campaign.abilities[name]
        for field in ("slot", "wearers", "replaces", "held", "shot") if ability.kind != "gear" else ():
            if getattr(ability, field):
                yield warning_at(origin.at(field), "not-gear", f"`{name}`: only gear has `{field}`")
    for holder in names.holders:
        if not isinstance(kind := holder.value, ActorKind):
            continue
        base = holder.base.value if holder.base and isinstance(holder.base.value, ActorKind) else None
        if base is None or _taught(base) != _taught(kind):
            yield from _bad_picks(campaign, holder, kind)
        if kind.worn and (kind.name in campaign.file.starters or "Recruit" in kind.flags):
            slots = Slots.of(book.decide("Inventory: Capacity", {}))
            for place in slots.misfits(kind, [campaign.abilities[name] for name in kind.worn]):
                cause = f"`{kind.worn[place]}` is not for it, or its slot is taken"
                yield warning_at(holder.origin.at("Worn", place), "bad-worn", f"{holder.label}: {cause}")


def _taught(kind: ActorKind) -> object:
    return kind.abilities, kind.learns, kind.picks


def _bad_picks(campaign: Campaign, holder: Holder, kind: ActorKind) -> Iterator[Problem]:
    """A pick counts as made once any of its options is known, so none may be learnt in another way."""
    met = dict.fromkeys(kind.abilities, "in `Abilities`") | dict.fromkeys(kind.learns, "in `Learns`")
    for level, options in sorted(kind.picks.items()):
        for place, name in enumerate(options):
            origin, start = holder.origin.at("Picks", str(level), place), f"{holder.label}: the pick `{name}`"
            if name in met:
                yield error_at(origin, "bad-pick", f"{start} at level {level} is also {met[name]}")
            elif (sort := campaign.abilities[name].kind) != "ability":
                yield error_at(origin, "bad-pick", f"{start} is of the kind `{sort}`, and not `ability`")
            met.setdefault(name, f"offered at level {level}")
