"""Making a world: for a new game, or from a saved state."""

from collections.abc import Callable, Sequence

from crawler.content.campaign import Campaign
from crawler.content.candidates import flaw_in_pick
from crawler.grid import Spot, centre
from crawler.rules import Layer
from crawler.world import actors, fixtures
from crawler.world.state import PLAYERS, Dice, Party, Signal, Unit, WorldState
from crawler.world.step import resolve
from crawler.world.transitions import set_off
from crawler.world.travel import arrive
from crawler.world.units import outfit
from crawler.world.world import World


def new_game(
    campaign: Campaign,
    seed: int = 0,
    difficulty: str = "",
    own_layers: Sequence[Layer] = (),
    *,
    at: Spot | None = None,
    prepare: Callable[[World], None] | None = None,
    party: Sequence[str] = (),
) -> World:
    """An author may begin `at` another square than the entrance, and `prepare` the world for it."""
    world = mustered(campaign, seed, difficulty, own_layers, party)
    world.state.party.x, world.state.party.y = centre(campaign.entrance.square)
    _settle_things(world)
    world.signals.append(Signal("game_started"))
    if prepare:
        prepare(world)
    arrive(world, at or campaign.entrance.spot._replace(facing=campaign.entrance.facing), None)
    resolve(world)
    return world


def mustered(
    campaign: Campaign, seed: int, difficulty: str, own_layers: Sequence[Layer], picked: Sequence[str]
) -> World:
    """The party as it sets out, in a world where nothing has happened. With no pick it is the campaign's."""
    party = Party(0.0, 0.0, 0.0, [], essence=campaign.file.essence)
    state = WorldState(campaign.entrance.floor, party, Dice(seed), difficulty or campaign.default_difficulty)
    for kind in picked or campaign.file.party:
        party.units.append(Unit(f"unit#{state.new_id()}", kind, campaign.kinds[kind].name, PLAYERS))
    world = World(campaign, state, own_layers)
    for unit in party.units:
        outfit(world, unit)
        party.essence, unit.essence = party.essence + unit.essence, 0.0
    return world


def picked_party(world: World) -> tuple[str, ...]:
    """Whom the game began with, or else the suggested party if the campaign no longer offers those."""
    usual = world.campaign.file.party
    first = tuple(unit.kind for unit in world.state.party.units[: len(usual)])  # Recruits come after.
    return usual if flaw_in_pick(world.campaign, first) else first


def _settle_things(world: World) -> None:
    """A plate under a block begins pressed, and what follows it begins open, with no motion or news."""
    for cause in ("presence", "flags"):
        for placed in world.campaign.things.values():
            set_off(world, placed, cause)
    world.events, world.signals, world.state.swings, world.state.doorways = [], [], {}, {}


def resume(campaign: Campaign, state: WorldState, own_layers: Sequence[Layer] = ()) -> World:
    """The state must fit the campaign; `saves.mend` sees to that. Nothing moves and nothing sounds."""
    world = World(campaign, state, own_layers)
    actors.populate(world)
    fixtures.settle(world)
    return world
