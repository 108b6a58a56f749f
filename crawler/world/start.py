"""Making a world: for a new game, or from a saved state."""

from collections.abc import Sequence

from crawler.content.campaign import Campaign
from crawler.rules import Layer
from crawler.world import actors, fixtures
from crawler.world.state import PLAYERS, Dice, Party, Signal, Unit, WorldState
from crawler.world.step import resolve
from crawler.world.travel import arrive
from crawler.world.units import outfit
from crawler.world.world import World


def new_game(
    campaign: Campaign, seed: int = 0, difficulty: str = "", own_layers: Sequence[Layer] = ()
) -> World:
    party = Party(0.0, 0.0, 0.0, [], essence=campaign.file.essence)
    state = WorldState(campaign.entrance.floor, party, Dice(seed), difficulty or campaign.default_difficulty)
    party.units += [Unit(f"unit#{state.new_id()}", name, name, PLAYERS) for name in campaign.file.party]
    world = World(campaign, state, own_layers)
    for unit in party.units:
        outfit(world, unit)
        party.essence, unit.essence = party.essence + unit.essence, 0.0
    world.signals.append(Signal("game_started"))
    arrive(world, campaign.entrance, by_stairs=False)
    resolve(world)
    return world


def resume(campaign: Campaign, state: WorldState, own_layers: Sequence[Layer] = ()) -> World:
    """The state must fit the campaign; `saves.mend` sees to that. Nothing moves and nothing sounds."""
    world = World(campaign, state, own_layers)
    actors.populate(world)
    fixtures.settle(world)
    return world
