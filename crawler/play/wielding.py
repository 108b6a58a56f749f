"""What a unit has in its hands, for the scene to show and the audio to sound."""

from crawler.content import steps
from crawler.content.abilities import Ability
from crawler.world.state import Unit
from crawler.world.world import World

USUAL_MODEL = "weapon"
SWUNG_TAGS = ("blade", "blunt")
BLOW_LANDS = 0.16  # Seconds from the start of an attack to its result.


def held_gear(world: World, unit: Unit) -> Ability | None:
    """The first worn piece that has a model to hold."""
    worn = (world.campaign.abilities[stack.item] for stack in unit.worn)
    return next((gear for gear in worn if gear.held), None)


def held_model(world: World, unit: Unit) -> str:
    gear = held_gear(world, unit)
    return gear.held if gear else USUAL_MODEL


def damage_tag(ability: Ability | None) -> str:
    """Of its first blow. Nothing if it strikes none."""
    return next((step.tag for step in (ability.use if ability else ()) if isinstance(step, steps.Damage)), "")
