"""One sixtieth of a second of exploring."""

from crawler.world import automap, fixtures, guards, projectiles, timers, treading
from crawler.world.actors import remove_beaten
from crawler.world.command import Command
from crawler.world.crosshair import current_prompt
from crawler.world.handlers import end_game
from crawler.world.movement import move_party
from crawler.world.state import ActorState, Ending
from crawler.world.step_runner import run_effects
from crawler.world.using import use
from crawler.world.world import World

_MAP_EVERY = 15


def explore(world: World, command: Command) -> ActorState | None:
    """Returns the hostile actor that has reached the party, if one has."""
    state = world.state
    start = (state.party.x, state.party.y)
    move_party(world, command)
    treading.enter_squares_swept(world, start)
    treading.discover(world)
    if command.use and (prompt := current_prompt(world)):
        use(world, prompt)
    projectiles.cool(world)
    timers.pass_time(world)
    if command.fire:
        projectiles.fire(world)
    if state.swings:
        fixtures.advance_swings(world)
    if state.projectiles:
        projectiles.advance_projectiles(world)
    treading.touch(world)
    engaged = guards.advance_actors(world)
    if state.tick % _MAP_EVERY == 0:
        automap.take_in_view(world)
    if world.signals or state.frames:
        resolve(world)
    if not state.choice:
        treading.stand(world)
        if world.signals:
            resolve(world)
    return engaged if engaged and engaged.present and not state.choice and not state.ending else None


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
        end_game(world, Ending("Fallen", won=False))
