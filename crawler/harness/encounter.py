"""One encounter by itself, for `crawler sim`: a party as it starts, against a placed group or any actors."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.harness.controller import StepFailed
from crawler.harness.quick_walker import QuickWalker
from crawler.rules.problems import bad_file, suggest
from crawler.world import actors, guards
from crawler.world.state import ActorState
from crawler.world.travel import arrive
from crawler.world.units import HIGHEST_LEVEL

MOST_MEMBERS = 4
CHOSEN = "chosen foes"  # Their cluster.


class Fighter(NamedTuple):
    actor: str
    level: int = 0  # By default, the actor's own.


@dataclass(frozen=True)
class Encounter:
    group: str = ""  # A key of `Campaign.hostile_groups`. With none, the `foes` wait at the entrance.
    foes: tuple[Fighter, ...] = ()
    party: tuple[Fighter, ...] = ()  # By default, the campaign's.


def cast_for(campaign: Campaign, encounter: Encounter) -> Campaign:
    """A copy that has a kind for each fighter, and the encounter's party. Raises Fault."""
    if encounter.group and encounter.group not in campaign.hostile_groups:
        hint = suggest(encounter.group, campaign.hostile_groups)
        raise bad_file(campaign.path, f"there is no hostile group `{encounter.group}`{hint}")
    if len(encounter.party) > MOST_MEMBERS:
        raise bad_file(campaign.path, f"a party has {MOST_MEMBERS} members at most")
    party, foes = _kinds(campaign, "member", encounter.party), _kinds(campaign, "foe", encounter.foes)
    file = campaign.file.model_copy(update={"party": tuple(party) or campaign.file.party})
    return replace(campaign, file=file, kinds=campaign.kinds | party | foes)


def fight_out(walker: QuickWalker, encounter: Encounter) -> None:
    """In a new game of `cast_for`'s campaign. Raises StepFailed unless one side is beaten."""
    world = walker.world
    with world.rolling():
        walker.finish()
        if world.state.ending:
            return
        foes = _go_to_group(walker, encounter.group) if encounter.group else _call_up(walker, encounter.foes)
        for foe in foes:  # Those for whom the first battle had no room come next.
            if foe.present and not world.state.ending:
                world.state.party.x, world.state.party.y = foe.x, foe.y
                guards.wake_those_near(world)
                walker.fight(foe)
                if foe.present and not world.state.ending:
                    raise StepFailed("the foes to be beaten", "that the party fled")
    if not walker.fights:
        raise StepFailed("a battle", "nobody to fight")


def _kinds(campaign: Campaign, side: str, fighters: Sequence[Fighter]) -> dict[str, ActorKind]:
    kinds = {}
    for number, (actor, level) in enumerate(fighters):
        if actor not in campaign.actor_names or actor not in campaign.kinds:
            raise bad_file(
                campaign.path, f"there is no actor `{actor}`{suggest(actor, campaign.actor_names)}"
            )
        if not 0 <= level <= HIGHEST_LEVEL:
            raise bad_file(
                campaign.path, f"`{actor}` cannot be of level {level}; the most is {HIGHEST_LEVEL}"
            )
        kind = campaign.kinds[actor]
        flags = kind.flags if side != "foe" or kind.hostile else (*kind.flags, "Hostile")
        traits = {name: getattr(kind, name) for name in ActorKind.model_fields}
        traits |= {"level": level or kind.level, "flags": flags}
        kinds[_key(side, number)] = ActorKind.model_construct(**traits)
    return kinds


def _key(side: str, number: int) -> str:
    return f"/{side}#{number}"


def _go_to_group(walker: QuickWalker, group: str) -> list[ActorState]:
    world = walker.world
    members = world.campaign.hostile_groups[group]
    arrive(world, members[0].spot, None)
    walker.catch_up()
    walker.finish()
    return [world.actors_by_id[each.id] for each in members if each.id in world.actors_by_id]


def _call_up(walker: QuickWalker, foes: Sequence[Fighter]) -> list[ActorState]:
    """The floor's own monsters stay out of it."""
    world = walker.world
    for actor in world.actors:
        if world.kind(actor.unit).hostile:
            actor.mood = "gone"
    before = len(world.actors)
    for number, foe in enumerate(foes):
        actors.spawn(world, _key("foe", number), world.campaign.entrance.square, CHOSEN)
        if len(world.actors) == before + number:
            raise StepFailed(f"room for `{foe.actor}` at the entrance", "none")
    return world.actors[before:]
