"""What steps are worth to a side, for bots and for units that act by themselves."""

from collections.abc import Iterable

from crawler.content import steps
from crawler.content.bot_weights import GreedyWeights
from crawler.content.effects import StatusKind
from crawler.world.attributes import UnitScope, appraisal, attribute, decide_and_keep, worked_out
from crawler.world.forecast import Likely, each_likely
from crawler.world.state import Unit
from crawler.world.supplies import share_restocked
from crawler.world.world import World


def greedy_weights(world: World, unit: Unit) -> GreedyWeights:
    name, team = "Bot: Weights", unit.team
    rule = world.rules.recall(name, team) or decide_and_keep(world, name, team, unit, {"team": team})
    return rule.setting("greedy", GreedyWeights)


def worth(world: World, owner: Unit, todo: Iterable[steps.Step], targets: list[Unit]) -> float:
    """Roughly in hit points, for the owner's side."""
    return worth_on_each(world, owner, todo, [targets])[0]


def worth_on_each(
    world: World, owner: Unit, todo: Iterable[steps.Step], choices: Iterable[list[Unit]]
) -> list[float]:
    """The same for each of several choices of targets."""
    totals, weights, todo = [], greedy_weights(world, owner), tuple(todo)
    with world.rolling(False):
        for targets in choices:
            total = 0.0
            for likely in each_likely(world, owner, todo, targets):
                if type(likely.step) is steps.ChooseOne:
                    total += _worth_of_choice(world, owner, likely.step, likely.unit, targets)
                elif likely.unit.team == owner.team:
                    total += _good_for_its_unit(world, weights, likely)
                else:
                    total -= _good_for_its_unit(world, weights, likely)
            totals.append(total)
    return totals


def _worth_of_choice(
    world: World, owner: Unit, step: steps.ChooseOne, chooser: Unit, targets: list[Unit]
) -> float:
    aimed = [chooser] if step.chooser == "subject" else targets
    facts = UnitScope(world, owner, chooser, rolls=False).facts()
    offered = (option for option in step.options if world.rules.holds(option.when, facts))
    worths = [worth(world, owner, option.then, aimed) for option in offered] or [0.0]
    return (max if chooser.team == owner.team else min)(worths)


def worth_of_holding(world: World, unit: Unit, item: str) -> float:
    """What an ability or item could do for its holder now, with a little for its price."""
    ability = world.campaign.abilities[item]
    pool = world.side_of(unit, allies=ability.side != "foes") if ability.target else [unit]
    usable = [step for step in ability.use if not isinstance(step, steps.MoveItems)]
    uses = (worth(world, unit, usable, [target]) for target in pool)
    passives = len(ability.modifiers) + len(ability.effects)
    return (
        max(uses, default=0.0) + greedy_weights(world, unit).boon * passives + appraisal(world, ability) / 10
    )


def _good_for_its_unit(world: World, weights: GreedyWeights, likely: Likely) -> float:
    unit, step, amount = likely.unit, likely.step, likely.amount
    match step:
        case steps.Damage():
            left = unit.hp + (0.0 if step.pierce else unit.trackers.get("shield", 0.0))
            return -(left + weights.kill if amount >= left else amount * (1 + 3 / max(left, 3)))
        case steps.Heal() if unit.hp <= 0:
            return weights.revive if step.revive else 0.0
        case steps.Heal():
            health = unit.hp / max(attribute(world, unit, "hpMax"), 1)
            hurt = weights.heal_hurt if health < 0.6 else weights.heal_well
            return amount * (weights.heal_dying if health < 0.35 else hurt)
        case steps.Adjust(attribute="heat"):
            return -amount * (weights.heat_when_hot if unit.trackers.get("heat", 0.0) > 55 else weights.heat)
        case steps.Adjust(attribute="actions"):
            return amount * weights.action
        case steps.Adjust(attribute="shield" | "essence" | "morale"):
            return amount * float(getattr(weights, step.attribute))
        case steps.Adjust():
            return amount * weights.attribute
        case steps.Restock():
            return weights.restock * share_restocked(world, unit, worked_out(world, unit, step.share))
        case steps.Status() if step.name not in unit.statuses:
            kinds = world.rules.definitions("statuses", StatusKind)
            size = max(1.0, worked_out(world, unit, world.kind(unit).attributes.get("hpMax", 1.0)))
            harmful = step.name in kinds and kinds[step.name].harmful
            return -min(2 + size / 6, unit.hp / 2, weights.affliction) if harmful else weights.boon
        case steps.Cleanse():
            kinds = world.rules.definitions("statuses", StatusKind)
            harms = [
                kinds[name].harmful for name in unit.statuses if name in kinds and step.name in ("", name)
            ]
            return weights.cleanse * sum(1 if harmful else -bool(step.name) for harmful in harms)
        case steps.Summon():
            crowd = sum(other.standing and other.team == unit.team for other in world.units_in_play())
            return weights.summon if crowd < world.decide("Battle: Line-Up").number("mostFoes") else 0.0
        case steps.MoveItems(into="ready"):
            return weights.recover if unit.spent else 0.0
        case steps.MoveItems(into="spent" | "gone") if step.to != "self":
            return -weights.disarm if unit.within(step.zones) else 0.0
    return 0.0
