"""What the opposition means to do in its next phase."""

from crawler.world.state import Order, Unit
from crawler.world.world import World


def planned(world: World, foe: Unit) -> list[Order]:
    """In order."""
    battle = world.state.battle
    return [battle.intents[foe.id]] if battle and foe.id in battle.intents else []
