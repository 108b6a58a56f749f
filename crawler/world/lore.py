"""What the party has learned of each kind of monster: its weaknesses, resistances and immunities."""

from crawler.content.actors import ActorKind
from crawler.content.effects import Modifier
from crawler.world.attributes import modified
from crawler.world.roster import Roster
from crawler.world.state import PLAYERS, Unit
from crawler.world.world import World

DAMAGE, STATUS = "damageTaken", "status"


def traits(kind: ActorKind) -> list[Modifier]:
    """All that there is to learn of a kind."""
    return [
        each
        for each in kind.modifiers
        if each.tag and each.property in (DAMAGE, STATUS) and each.target != "foes"
    ]


def has_trait(world: Roster, unit: Unit, name: str, tag: str) -> bool:
    """`name` is DAMAGE or STATUS, and `tag` the damage's tag or the status."""
    reach = world.passives.modifiers.get(name)
    own = reach and reach.own.kinds.get(unit.kind)
    return any(each.tag == tag for each in own) if own else False


def must_be_learned(world: World) -> bool:
    return world.decide("Battle: Weaknesses").on("learnWeaknesses")


def is_learned(world: World, kind: ActorKind, name: str, tag: str) -> bool:
    return f"{name}:{tag}" in world.state.lore.get(kind.name, ()) or not must_be_learned(world)


def is_hidden(world: World, viewer: Unit, unit: Unit, name: str, tag: str) -> bool:
    """Whether the unit has such a trait, and the viewer does not know it. The opposition knows everything."""
    return (
        viewer.team == PLAYERS
        and unit.team != PLAYERS
        and has_trait(world, unit, name, tag)
        and not is_learned(world, world.kind(unit), name, tag)
    )


def meet(world: World, foes: list[Unit]) -> None:
    for foe in foes:
        world.state.lore.setdefault(world.kind(foe).name, set())


def learn(world: World, unit: Unit, name: str, tag: str) -> bool:
    """Such damage, or such a status, has just been tried on the unit. Returns whether it has such a trait."""
    if (found := has_trait(world, unit, name, tag)) and unit.team != PLAYERS:
        world.state.lore.setdefault(world.kind(unit).name, set()).add(f"{name}:{tag}")
    return found


def reaction(world: World, unit: Unit, tag: str) -> str:
    """`weak` or `resisted`, if the unit's kind makes a difference to such damage now."""
    taken, plain = (modified(world, unit, DAMAGE, 10, [tag], traits=each) for each in (True, False))
    return "weak" if taken > plain else "resisted" if taken < plain else ""
