"""How much a blow does."""

from crawler.content import steps
from crawler.world.attributes import UnitScope, attribute, decide_about, modified
from crawler.world.roster import Roster
from crawler.world.state import Unit


def damage_after_defences(
    scope: UnitScope, step: steps.Damage, played: bool, *, traits: bool = True
) -> float:
    """Without `traits`, as if the target's kind had no weakness or resistance."""
    world, target, amount = scope.world, scope.subject, step.amount(scope)
    if played:
        amount = blow_of(world, scope.owner, amount, step.tag)
    amount = modified(world, target, "damageTaken", amount, [step.tag], traits=traits)
    if amount <= 0:
        return 0.0
    return whole_damage(world, target, amount - (0.0 if step.pierce else attribute(world, target, "armor")))


def blow_of(world: Roster, owner: Unit, printed: float, tag: str) -> float:
    """What a unit's own blow comes to, before its target's defences."""
    return modified(world, owner, "damage", printed + attribute(world, owner, "power"), [tag])


def whole_damage(world: Roster, target: Unit, amount: float) -> float:
    dealt, least = (
        float(int(amount + 0.5)),
        decide_about(world, "Battle: Damage", target).number("leastDamage"),
    )
    return dealt if dealt > least else least
