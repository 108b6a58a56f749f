"""What a unit has in its hands and what it fires, for the scene to show and the audio to sound."""

from typing import Literal

from crawler.content import steps
from crawler.content.abilities import Ability
from crawler.content.appearances import Shot
from crawler.world.state import Unit
from crawler.world.world import World

BLOW_LANDS = 0.16  # Seconds from the start of an attack to its result.


def held_gear(world: World, unit: Unit) -> Ability | None:
    """The first worn piece that has a model to hold."""
    worn = (world.campaign.abilities[stack.item] for stack in unit.worn)
    return next((gear for gear in worn if gear.held), None)


def held_model(world: World, unit: Unit) -> str:
    """Empty if nothing is in view."""
    gear, weapon = held_gear(world, unit), world.campaign.file.weapon
    return (gear.held if gear else weapon.model) if weapon.shown else ""


def damage_tag(ability: Ability | None) -> str:
    """Of its first blow. Nothing if it strikes none."""
    return next((step.tag for step in (ability.use if ability else ()) if isinstance(step, steps.Damage)), "")


def swings(world: World, unit: Unit) -> bool:
    """Whether its weapon's own blow is of a kind that is swung."""
    return world.campaign.file.blow(damage_tag(held_gear(world, unit))).swung


def shot_of(world: World, sort: Literal["bolt", "spit"], owner: str) -> Shot:
    """How a projectile looks and sounds. `owner` is the id of the unit that fired it."""
    file, unit = world.campaign.file, world.unit(owner)
    if sort == "spit":
        spit = world.kind(unit).spit if unit else None
        own, usual = spit.shot if spit else "", file.monster_shot
    else:
        unit, weapon = unit or world.leader, file.weapon
        gear, model = held_gear(world, unit), "" if swings(world, unit) else held_model(world, unit)
        own, usual = gear.shot if gear else weapon.shot, weapon.shots_by_model.get(model, weapon.other_shot)
    return file.shots.get(own) or file.shots.get(usual) or Shot()
