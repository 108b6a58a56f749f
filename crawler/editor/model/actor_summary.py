"""What an actor comes to in play, worked out by the game's own code for a unit that stands alone."""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from crawler.content.actors import ActorKind
from crawler.content.attribute_names import STATS
from crawler.content.campaign import Campaign
from crawler.content.effects import Passives
from crawler.content.figures import number, plain
from crawler.content.model_checks import heights_of_models, model_problems, roles_of_models
from crawler.content.pictures import stamp_of
from crawler.editor.model.backdrop import first_rules
from crawler.world.attributes import UNPRINTED, attribute, worked_out
from crawler.world.descriptions import describe_for
from crawler.world.passives import PassiveIndex
from crawler.world.state import OPPOSITION, PLAYERS, Dice, Party, Unit, WorldState
from crawler.world.units import outfit
from crawler.world.world import World


@dataclass(frozen=True)
class Line:
    heading: str
    words: str
    ability: str = ""  # The heading is the name of one.


class _EmptyWorld(World):
    """It has rules and no floor, so it is quick to make, and a campaign with errors has one too."""

    def load_floor(self) -> None:
        self.rules = first_rules(self.campaign)
        self.passives = PassiveIndex(self.campaign, self.rules)


def summary_of(campaign: Campaign, kind: ActorKind) -> list[Line]:
    """`kind` may be newer than the campaign's."""
    if not campaign.plans:
        return []
    held = (*kind.abilities, *kind.learns, *kind.worn, *kind.pack)
    missing = [name for name in dict.fromkeys(held) if name not in campaign.abilities]
    world, unit = _alone(campaign, _without(kind, missing))
    figures = {
        name: attribute(world, unit, name) for name in (*sorted(STATS, key=_is_minor), *kind.attributes)
    }
    told = [
        f"{number(value)} {plain(name.removesuffix('Max'))}"
        for name, value in figures.items()
        if name == "hpMax" or value != UNPRINTED.get(name, 0)
    ]
    passives = Passives.model_construct(effects=kind.effects, modifiers=kind.modifiers)
    carried = [f"{number(stack.amount)} {stack.item}" for stack in unit.pack]
    carried += [f"{number(unit.essence)} {campaign.file.currency}"] * bool(kind.essence)
    lines = [
        Line(f"Level {unit.level}", ", ".join(told)),
        Line("By nature", str(describe_for(world, unit, passives))),
        *(
            Line(each.item, str(describe_for(world, unit, campaign.abilities[each.item])), each.item)
            for each in (*unit.ready, *unit.worn)
        ),
        *(Line(name, "There is no such ability or item.") for name in missing if name),
        Line("Leaves" if kind.hostile else "Holds", ", ".join(carried)),
        Line("Worth", f"{number(worked_out(world, unit, kind.xp))} XP" * bool(kind.xp)),
    ]
    return [line for line in lines if line.words or line.ability]


def model_warnings(campaign: Campaign, kind: ActorKind) -> list[str]:
    """What `crawler check` would say of its model, if that is the campaign's own."""
    if kind.model not in campaign.own_models:
        return []
    campaign, path = copy(campaign), campaign.assets.find("models", kind.model)
    campaign.kinds = {kind.name: kind}
    roles, heights = roles_of_models(campaign)[kind.model], heights_of_models(campaign)[kind.model]
    return (
        [*_warnings(path, stamp_of(path), tuple(sorted(roles)), heights)] if path and path.is_file() else []
    )


@lru_cache(maxsize=8)
def _warnings(
    path: Path, stamp: object, roles: tuple[str, ...], heights: tuple[float, ...]
) -> tuple[str, ...]:
    return tuple(f"{path.name}: {each.message}" for each in model_problems(path, *roles, heights=heights))


def _is_minor(stat: str) -> bool:
    return stat != "hpMax"


def _without(kind: ActorKind, missing: list[str]) -> ActorKind:
    lists = {
        key: tuple(each for each in getattr(kind, key) if each not in missing)
        for key in ("abilities", "worn")
    }
    tables = {
        key: {name: value for name, value in getattr(kind, key).items() if name not in missing}
        for key in ("learns", "pack")
    }
    return kind.model_copy(update={**lists, **tables}) if missing else kind


def _alone(campaign: Campaign, kind: ActorKind) -> tuple[World, Unit]:
    campaign = copy(campaign)
    campaign.kinds = {kind.name: kind}
    unit = Unit("unit", kind.name, kind.name, OPPOSITION if kind.hostile else PLAYERS)
    state = WorldState(
        next(iter(campaign.plans)), Party(0.0, 0.0, 0.0, [unit]), Dice(0), campaign.default_difficulty
    )
    outfit(world := _EmptyWorld(campaign, state), unit)
    return world, unit
