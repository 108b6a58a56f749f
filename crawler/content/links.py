"""Checks that every name in a campaign's sheets, actors and abilities leads somewhere."""

from collections.abc import Iterable, Iterator

from crawler.content import steps
from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.content.effects import Effect
from crawler.content.plan import Plan
from crawler.fixtures.thing import Placed
from crawler.rules import Op, Problem
from crawler.rules.origins import UNKNOWN, Origin
from crawler.rules.places import Key, Keys
from crawler.rules.problems import error_at, suggest, warning_at


def check_links(campaign: Campaign) -> Iterator[Problem]:
    listing = campaign.origin
    if not any(plan.portals("in") for plan in campaign.plans.values()):
        message = 'there is no entrance; add {"t": "entrance", "x": ..., "y": ...}'
        yield error_at(listing.at("floors", 0), "bad-file", message)
    for number, name in enumerate(campaign.file.party):
        yield from _known(name, "actor", _actor_names(campaign), "`party`", listing, "party", number)
    if name := campaign.file.difficulty:
        yield from _known(
            name, "difficulty", campaign.file.difficulties, "`difficulty`", listing, "difficulty"
        )
    for plan in campaign.plans.values():
        for placed in plan.things.values():
            yield from _check_thing(campaign, plan, placed)
    for name, origin in campaign.ability_origins.items():
        ability = campaign.abilities[name]
        if ability.kind == "ability" and not (ability.use or ability.effects or ability.modifiers):
            message = f"`{name}` does nothing; give it a `use` or another `kind`, or remove its row"
            yield warning_at(origin, "idle-ability", message)
        yield from check_steps(campaign, [*ability.use, *effect_steps(ability.effects)], f"`{name}`", origin)
    for name, kind in campaign.kinds.items():
        placed_actor, origin = campaign.things.get(name), campaign.kind_origins[name]
        if placed_actor is None:
            yield from _check_kind(campaign, kind, f"actor `{name}`", origin)
        elif (post := placed_actor.thing.post) and post.overrides:
            yield from _check_kind(campaign, kind, f"`{placed_actor.local_id}`", origin)


def effect_steps(effects: Iterable[Effect]) -> list[Op]:
    return [step for effect in effects for step in effect.then]


def kind_steps(kind: ActorKind) -> list[Op]:
    phases = [step for phase in kind.phases for step in phase.then]
    return [*effect_steps(kind.effects), *phases, *(kind.spit.then if kind.spit else ())]


def check_steps(
    campaign: Campaign, ops: Iterable[Op], label: str, origin: Origin = UNKNOWN
) -> Iterator[Problem]:
    """`origin` is that of the rule, ability or actor which holds the steps."""
    for step in steps.all_steps(ops):
        if isinstance(step, steps.Give | steps.Take):
            yield from _known(step.item, "item", campaign.abilities, label, origin.of(step), "item")
        elif isinstance(step, steps.Summon | steps.Spawn):
            yield from _known(step.actor, "actor", _actor_names(campaign), label, origin.of(step), "actor")


def _actor_names(campaign: Campaign) -> list[str]:
    return [name for name in campaign.kinds if name not in campaign.things]


def _known(
    name: str, what: str, names: Iterable[str], label: str, origin: Origin, *keys: Key
) -> Iterator[Problem]:
    if name not in names:
        message = f"{label}: no {what} is named `{name}`{suggest(name, names)}"
        yield error_at(origin.at(*keys), "unknown-name", message)


def _check_kind(campaign: Campaign, kind: ActorKind, label: str, origin: Origin) -> Iterator[Problem]:
    fields: dict[Keys, Iterable[str]] = {
        ("Abilities",): kind.abilities,
        ("Learns",): kind.learns,
        ("Worn",): kind.worn,
        ("Pack",): kind.pack,
        **{("Phases", number, "abilities"): phase.abilities for number, phase in enumerate(kind.phases)},
    }
    for keys, names in fields.items():
        for number, name in enumerate(names):
            key = name if isinstance(names, dict) else number
            yield from _known(name, "ability or item", campaign.abilities, label, origin, *keys, key)
    yield from check_steps(campaign, kind_steps(kind), label, origin)


def _check_thing(campaign: Campaign, plan: Plan, placed: Placed) -> Iterator[Problem]:
    label, origin = f"`{placed.local_id}`", campaign.origin_of(placed)
    for field, mark, name in placed.thing.references():
        if mark.to == "item":
            where = label + f", `{field}`" * (field != "item")
            yield from _known(name, "item", campaign.abilities, where, origin, field)
        elif mark.to == "thing":
            names, found = f"{label}: `{field}` names `{name}`", campaign.find(name, placed)
            if found is None:
                ids = [each.id.removeprefix(f"{plan.name}/") for each in campaign.things.values()]
                message = f"{names}, and there is no such thing{suggest(name, ids)}"
                yield error_at(origin.at(field).find(name), "unknown-target", message)
            elif not mark.accepts(found.thing) or found is placed:
                yield error_at(
                    origin.at(field).find(name), "bad-target", f"{names}, which is not {mark.wanted}"
                )
    wires = campaign.wires_to(placed)
    if len(wires) > 1 and not all(wire.shared for wire in wires):
        names = " and ".join(f"`{campaign.things[wire.switch].local_id}`" for wire in wires)
        message = f'{label} is worked by {names}; if that is meant, give each "shared": true'
        yield warning_at(origin, "two-switches", message)
