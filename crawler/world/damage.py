"""How much a blow does."""

from crawler.content import steps
from crawler.world.attributes import UnitScope, attribute, decide_about, modified


def damage_after_defences(
    scope: UnitScope, step: steps.Damage, played: bool, *, traits: bool = True
) -> float:
    """Without `traits`, as if the target's kind had no weakness or resistance."""
    world, target, amount = scope.world, scope.subject, step.amount(scope)
    if played:
        amount = modified(
            world, scope.owner, "damage", amount + attribute(world, scope.owner, "power"), [step.tag]
        )
    amount = modified(world, target, "damageTaken", amount, [step.tag], traits=traits)
    if amount <= 0:
        return 0.0
    armour = 0.0 if step.pierce else attribute(world, target, "armor")
    least = decide_about(world, "Battle: Damage", target).number("leastDamage")
    dealt = float(int(amount - armour + 0.5))
    return dealt if dealt > least else least
