"""One sixtieth of a second of exploring."""

from math import floor

from crawler.grid import SQUARE
from crawler.world import (
    automap,
    blocks,
    fixtures,
    guards,
    hazards,
    projectiles,
    retreat,
    talking,
    timers,
    treading,
)
from crawler.world.actors import remove_beaten
from crawler.world.command import Command
from crawler.world.crosshair import current_prompt
from crawler.world.handlers import end_game
from crawler.world.movement import move_party
from crawler.world.state import ActorState, Ending
from crawler.world.step_runner import run_effects
from crawler.world.transitions import carry_as_scripted, count_down
from crawler.world.using import use
from crawler.world.world import World

_MAP_EVERY = 15
_MOST_FALLS = 64  # In one tick.


def explore(world: World, command: Command) -> ActorState | None:
    """Returns the hostile actor that has reached the party, if one has."""
    state, party = world.state, world.state.party
    if state.sent_to:  # By an answer, an item or a battle. The party does nothing else first.
        come_to_rest(world)
        return None
    start, is_timed = (party.x, party.y), bool(state.countdowns)
    if is_timed:
        count_down(world)
    if move_party(world, command) or is_timed:
        treading.enter_squares_swept(world, start)
    if world.floor.near_secrets:
        treading.discover(world)
    if command.use and (prompt := current_prompt(world)):
        use(world, prompt)
    projectiles.cool(world)
    timers.pass_time(world)
    if command.fire:
        projectiles.fire(world)
    if state.swings:
        fixtures.advance_swings(world)
    if state.slides:
        blocks.advance_slides(world)
    if state.projectiles:
        projectiles.advance_projectiles(world)
    if (traps := world.floor.trap_columns) and floor(party.x / SQUARE) in traps:
        treading.touch(world)
    engaged = guards.advance_actors(world)
    hazards.strike_actors(world)
    retreat.mend(world)
    if state.tick % _MAP_EVERY == 0:
        automap.take_in_view(world)
    if world.signals or state.frames:
        resolve(world)
    was_at, underfoot = engaged and (state.floor, party.square), world.floor.acting_underfoot
    if state.sent_to or (underfoot and party.square in underfoot):
        come_to_rest(world)
    if engaged is None:
        return None
    is_still_there = was_at == (state.floor, party.square) and not state.choice and not state.ending
    return engaged if engaged.present and is_still_there else None


def come_to_rest(world: World) -> None:
    """What the party stands on acts on it, and so does each pit that it then lands on."""
    for _ in range(_MOST_FALLS):
        if (
            world.state.choice
            or world.state.ending
            or not (carry_as_scripted(world) or treading.stand(world))
        ):
            return
        resolve(world)


def resolve(world: World) -> None:
    """Runs whatever effects are due, and outside a battle clears away those that they felled."""
    with world.rolling():
        run_effects(world)
        if world.state.battle or world.state.choice or world.state.ending:
            return
        while fallen := [actor for actor in world.awake if actor.unit.hp <= 0]:
            for actor in fallen:
                remove_beaten(world, actor)
            run_effects(world)
    if all(unit.hp <= 0 for unit in world.state.party.units):
        end_game(world, Ending(world.campaign.file.defeat.name, won=False))
    if world.state.talk:
        with world.rolling():
            talking.go_on(world)
