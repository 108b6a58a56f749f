"""Checks that every name in a campaign's sheets, actors and abilities leads somewhere."""

from collections.abc import Iterable, Iterator

from crawler.content import steps
from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.content.effects import Effect
from crawler.content.plan import Plan
from crawler.fixtures.thing import Placed
from crawler.rules import Op, Problem
from crawler.rules.problems import suggest, warning


def check_links(campaign: Campaign) -> Iterator[Problem]:
    listing = str(campaign.path / "campaign.json" if campaign.path.is_dir() else campaign.path)
    if not any(plan.portals("in") for plan in campaign.plans.values()):
        yield Problem("bad-file", 'there is no entrance; add {"t": "entrance", "x": ..., "y": ...}', listing)
    for name in campaign.file.party:
        yield from _known(name, "actor", _actor_names(campaign), "`party`", listing)
    if campaign.file.difficulty:
        yield from _known(
            campaign.file.difficulty, "difficulty", campaign.file.difficulties, "`difficulty`", listing
        )
    for plan in campaign.plans.values():
        for placed in plan.things.values():
            yield from _check_thing(campaign, plan, placed)
    for name, ability in campaign.abilities.items():
        if ability.kind == "ability" and not (ability.use or ability.effects or ability.modifiers):
            message = f"`{name}` does nothing; give it a `use` or another `kind`, or remove its row"
            yield warning("idle-ability", message, campaign.origins[name])
        ops = [*ability.use, *effect_steps(ability.effects)]
        yield from check_steps(campaign, ops, f"`{name}`", campaign.origins.get(name, listing))
    for name, kind in campaign.kinds.items():
        placed_actor = campaign.things.get(name)
        if placed_actor is None:
            yield from _check_kind(campaign, kind, f"actor `{name}`", campaign.origins[name])
        elif (post := placed_actor.thing.post) and post.overrides:
            file = str(campaign.plans[placed_actor.floor].sheet.path)
            yield from _check_kind(campaign, kind, f"`{placed_actor.local_id}`", file)


def effect_steps(effects: Iterable[Effect]) -> list[Op]:
    return [step for effect in effects for step in effect.then]


def kind_steps(kind: ActorKind) -> list[Op]:
    phases = [step for phase in kind.phases for step in phase.then]
    return [*effect_steps(kind.effects), *phases, *(kind.spit.then if kind.spit else ())]


def check_steps(campaign: Campaign, ops: Iterable[Op], place: str, file: str) -> Iterator[Problem]:
    for step in steps.all_steps(ops):
        if isinstance(step, steps.Give | steps.Take):
            yield from _known(step.item, "item", campaign.abilities, place, file)
        elif isinstance(step, steps.Summon | steps.Spawn):
            yield from _known(step.actor, "actor", _actor_names(campaign), place, file)


def _actor_names(campaign: Campaign) -> list[str]:
    return [name for name in campaign.kinds if name not in campaign.things]


def _known(name: str, what: str, names: Iterable[str], place: str, file: str) -> Iterator[Problem]:
    if name not in names:
        yield Problem("unknown-name", f"{place}: no {what} is named `{name}`{suggest(name, names)}", file)


def _check_kind(campaign: Campaign, kind: ActorKind, place: str, file: str) -> Iterator[Problem]:
    learned = [name for phase in kind.phases for name in phase.abilities]
    for name in (*kind.abilities, *kind.learns, *kind.worn, *kind.pack, *learned):
        yield from _known(name, "ability or item", campaign.abilities, place, file)
    yield from check_steps(campaign, kind_steps(kind), place, file)


def _check_thing(campaign: Campaign, plan: Plan, placed: Placed) -> Iterator[Problem]:
    place, file = f"`{placed.local_id}`", str(plan.sheet.path)
    for field, mark, name in placed.thing.references():
        if mark.to == "item":
            yield from _known(
                name, "item", campaign.abilities, place + f", `{field}`" * (field != "item"), file
            )
        elif mark.to == "thing":
            names, found = f"{place}: `{field}` names `{name}`", campaign.find(name, placed)
            if found is None:
                ids = [each.id.removeprefix(f"{plan.name}/") for each in campaign.things.values()]
                yield Problem(
                    "unknown-target", f"{names}, and there is no such thing{suggest(name, ids)}", file
                )
            elif not mark.accepts(found.thing) or found is placed:
                yield Problem("bad-target", f"{names}, which is not {mark.wanted}", file)
    wires = campaign.wires_to(placed)
    if len(wires) > 1 and not all(wire.shared for wire in wires):
        names = " and ".join(f"`{campaign.things[wire.switch].local_id}`" for wire in wires)
        yield warning(
            "two-switches", f'{place} is worked by {names}; if that is meant, give each "shared": true', file
        )
