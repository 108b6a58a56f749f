"""The checks of how a campaign's parts fit together, beyond whether each name exists."""

from collections.abc import Iterable, Iterator

from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.content.candidates import candidate_problems
from crawler.content.effects import Effect
from crawler.content.name_checks import fatal_name_problems
from crawler.content.names import Names
from crawler.content.steps import Step
from crawler.rules import Op, Problem
from crawler.rules.name_walk import marked_fields
from crawler.rules.problems import error_at, suggest, warning_at


def check_links(names: Names) -> Iterator[Problem]:
    campaign = names.campaign
    if not any(plan.portals("in") for plan in campaign.plans.values()):
        message = 'there is no entrance; add {"t": "entrance", "x": ..., "y": ...}'
        yield error_at(campaign.origin.at("floors", 0), "bad-file", message)
    yield from fatal_name_problems(names)
    yield from candidate_problems(campaign)
    for placed in campaign.things.values():
        for code, cause, *keys in placed.thing.faults(placed, campaign):
            yield error_at(campaign.origin_of(placed).at(*keys), code, f"`{placed.local_id}`: {cause}")
        wires = campaign.wires_to(placed)
        if len(wires) > 1 and not all(wire.shared for wire in wires):
            switches = " and ".join(f"`{campaign.things[wire.switch].local_id}`" for wire in wires)
            message = (
                f'`{placed.local_id}` is worked by {switches}; if that is meant, give each "shared": true'
            )
            yield warning_at(campaign.origin_of(placed), "two-switches", message)
    for name, origin in campaign.ability_origins.items():
        ability = campaign.abilities[name]
        if ability.kind == "ability" and not (ability.use or ability.effects or ability.modifiers):
            message = f"`{name}` does nothing; give it a `use` or another `kind`, or remove its row"
            yield warning_at(origin, "idle-ability", message)


def effect_steps(effects: Iterable[Effect]) -> list[Op]:
    return [step for effect in effects for step in effect.then]


def kind_steps(kind: ActorKind) -> list[Op]:
    phases = [step for phase in kind.phases for step in phase.then]
    return [*effect_steps(kind.effects), *phases, *(kind.spit.then if kind.spit else ())]


def missing_name(campaign: Campaign, step: Step) -> str:
    """Why a step cannot be run, if it names an item or actor that the campaign lacks."""
    for field in marked_fields(type(step)):
        if field.mark and field.mark.must_exist and field.mark.to in ("item", "actor"):
            name = getattr(step, field.name)
            known = campaign.abilities if field.mark.to == "item" else campaign.actor_names
            if name not in known:
                return f"no {field.mark.to} is named `{name}`{suggest(name, known)}"
    return ""
