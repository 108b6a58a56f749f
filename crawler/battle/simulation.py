"""The fixed step of the whole game: a command in, and events out through `world.take_events`."""

from crawler.battle import turns
from crawler.battle.lineup import begin_battle
from crawler.world import step_runner
from crawler.world.command import Command
from crawler.world.step import explore, resolve
from crawler.world.world import World


def step(world: World, command: Command) -> None:
    """Nothing moves once the game has ended, or while it waits on a choice. In a battle, `run` hurries it."""
    state = world.state
    if state.ending or state.choice:
        return
    state.tick += 1
    was_rolling, world.is_rolling = world.is_rolling, True  # As `rolling`, written out for speed.
    try:
        if state.battle:
            turns.advance(world, state.battle, command.run)
        elif engaged := explore(world, command):
            begin_battle(world, engaged)
    finally:
        world.is_rolling = was_rolling


def answer(world: World, option: int) -> None:
    """The player's answer to `state.choice`."""
    with world.rolling():
        step_runner.answer(world, option)
        resolve(world)
