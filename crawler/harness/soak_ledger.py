"""Keeps its own count of every item and all Essence, and finds any change that nothing accounts for."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from crawler.content import steps
from crawler.content.actions import Action
from crawler.content.campaign import Campaign
from crawler.content.conversations import Conversation
from crawler.content.effects import Binding, ItemSet, StatusKind
from crawler.content.links import effect_steps, kind_steps
from crawler.content.targets import parse_targets
from crawler.fixtures.machine import Give, PayLock, PutIn
from crawler.play.acts import Act, MoveItem, Trade
from crawler.rules import Op
from crawler.world.events import Event, Gained, ThingEvent, UnitEvent
from crawler.world.inventory import ESSENCE
from crawler.world.item_sets import passes
from crawler.world.state import Unit
from crawler.world.world import World

_TOLERANCE = 1e-4


@dataclass(frozen=True)
class AllowedChanges:
    """What a campaign's own steps and costs may make or destroy."""

    given: frozenset[str]
    taken: frozenset[str]
    uncounted: frozenset[str]  # What `moveItems` may destroy, which no event tells of.
    mints_essence: bool
    flags: frozenset[str]  # Those that steps set or clear.


@dataclass(frozen=True)
class Stock:
    goods: dict[str, float]  # Held by anyone, on any floor.
    purses: dict[str, float]  # Each actor's Essence.
    essence: float  # The party's.
    taken: int  # How many things have been picked up.
    lodged: Counter[str]  # In sockets and on plates.


def allowed_changes(campaign: Campaign) -> AllowedChanges:
    ops: list[Op] = [op for kind in campaign.kinds.values() for op in kind_steps(kind)]
    bindings: list[Binding] = list(campaign.abilities.values())
    for ability in campaign.abilities.values():
        ops += [*ability.use, *effect_steps(ability.effects)]
    for floor in campaign.plans:
        for book in (campaign.rules(floor, name) for name in ("", *campaign.file.difficulties)):
            actions = book.definitions("actions", Action).values()
            bindings += actions
            ops += [op for rule in book.rules.values() for op in rule.then]
            ops += [op for action in actions for op in action.steps]
            for conversation in book.definitions("conversations", Conversation).values():
                ops += conversation.its_steps
            for status in book.definitions("statuses", StatusKind).values():
                ops += effect_steps(status.effects)
    every = list(steps.all_steps(ops))
    moves = [step for step in every if isinstance(step, steps.MoveItems)]
    sets = {
        name: wanted.filter
        for floor in campaign.plans
        for name, wanted in campaign.rules(floor).definitions("sets", ItemSet).items()
    }
    return AllowedChanges(
        frozenset(step.item for step in every if isinstance(step, steps.Give)),
        frozenset(step.item for step in every if isinstance(step, steps.Take)),
        frozenset(
            name
            for name, ability in campaign.abilities.items()
            for move in moves
            if (move.into == "gone" or ability.kind == "ability")
            and name not in campaign.kept_items
            and passes(ability, sets.get(move.set, move.filter))
        ),
        any(isinstance(step, steps.Adjust) and step.attribute == "essence" for step in every)
        or any("essence" in binding.cost for binding in bindings),
        frozenset(step.flag for step in every if isinstance(step, steps.SetFlag)),
    )


def _gone(world: World) -> set[str]:
    """The things that have been picked up."""
    things = filter(None, map(world.campaign.things.get, world.state.things))
    return {placed.id for placed in things if not world.holds(placed, "present")}


def _lodged(world: World) -> Counter[str]:
    machines = world.campaign.machines
    full = (each for each, own in world.state.things.items() if own.get("holds") and each in machines)
    effects = (effect for each in full for effect in machines[each].effects())
    return Counter(effect.item for effect in effects if isinstance(effect, PutIn))


class Ledger:
    """Of one world. `audit` is called after every step and act, with the events that it gave."""

    def __init__(self, world: World, allowed: AllowedChanges) -> None:
        self.world, self.allowed = world, allowed
        self._taken = _gone(world)
        self._stock = self._count()

    def audit(self, act: Act | None, events: Sequence[Event]) -> str:
        """What is amiss, or nothing."""
        before = self._stock
        after = self._stock = self._count()
        if after == before and not events:
            return ""
        faults = [*self._goods(before, after, act, events), *self._essence(before, after, act, events)]
        return "; ".join(faults)

    def _count(self) -> Stock:
        state, abilities = self.world.state, self.world.campaign.abilities
        actors = [actor.unit for floor in state.actors.values() for actor in floor]
        goods: dict[str, float] = {}
        for unit in (*state.party.units, *actors):
            for stack in unit.pack:
                goods[stack.item] = goods.get(stack.item, 0.0) + stack.amount
            for stack in unit.worn + unit.spent + unit.ready:
                if abilities[stack.item].kind != "ability":  # A learnt ability's amount is its charges.
                    goods[stack.item] = goods.get(stack.item, 0.0) + stack.amount
        return Stock(
            goods,
            {u.id: u.essence for u in actors},
            state.party.essence,
            len(_gone(self.world)),
            _lodged(self.world),
        )

    def _newcomers(self, before: Stock, after: Stock) -> list[Unit]:
        """Those that came from a sheet or a spawn, and so brought what is printed for them."""
        ids = {each for each in after.purses.keys() - before.purses.keys() if not each.endswith(":remains")}
        floors = self.world.state.actors.values()
        return [actor.unit for floor in floors for actor in floor if actor.id in ids] if ids else []

    def _goods(self, before: Stock, after: Stock, act: Act | None, events: Sequence[Event]) -> Iterator[str]:
        world, campaign, allowed = self.world, self.world.campaign, self.allowed
        due: dict[str, float] = defaultdict(float)  # Reported by events, or printed for a newcomer.
        found: dict[str, float] = defaultdict(float)  # What lay on the floor or in a prop, and now does not.
        usable: dict[str, float] = defaultdict(float)  # The most that acting may have used up.
        locks: set[str] = set()
        searched = {
            each.placed.id for each in events if isinstance(each, ThingEvent) and each.what == "searched"
        }
        for thing_id in (_gone(world) - self._taken) | searched:
            for gift in (each for each in campaign.machines[thing_id].effects() if isinstance(each, Give)):
                found[gift.item] += gift.amount
        self._taken = _gone(world)
        for name in before.lodged | after.lodged:
            found[name] += before.lodged[name] - after.lodged[name]
        for event in events:
            if isinstance(event, Gained) and not event.traded and event.item in campaign.abilities:
                due[event.item] += event.amount
            elif isinstance(event, ThingEvent) and event.what == "unlocked":
                effects = campaign.machines[event.placed.id].effects()
                locks.update(each.item for each in effects if isinstance(each, PayLock))
            elif isinstance(event, UnitEvent) and event.what == "acted":
                ability = campaign.abilities.get(event.detail)
                if ability and ability.kind == "item" and ability.name not in campaign.kept_items:
                    usable[ability.name] += _most_used(ability.target)
        verb = act.verb if isinstance(act, MoveItem) else ""
        for name in {*due, *found}:
            made = due[name] - found[name]
            may_go = name in allowed.taken or name in locks or verb == "discard"
            if (made > _TOLERANCE and name not in allowed.given) or (made < -_TOLERANCE and not may_go):
                yield f"{made:+g} {name} came of nothing that the campaign says"
        for kind in map(world.kind, self._newcomers(before, after)):
            for name, amount in kind.pack.items():
                due[name] += amount
            for name in (*kind.worn, *kind.abilities, *kind.learns):
                due[name] += campaign.abilities[name].kind != "ability"
        for name in sorted({*before.goods, *after.goods, *due} - allowed.uncounted):
            off = after.goods.get(name, 0.0) - before.goods.get(name, 0.0) - due[name]
            learnt = verb == "equip" and campaign.abilities[name].kind == "ability"
            if not -usable[name] - learnt - _TOLERANCE <= off <= _TOLERANCE:
                yield f"{abs(off):g} {name} was {'made' if off > 0 else 'lost'}"

    def _essence(
        self, before: Stock, after: Stock, act: Act | None, events: Sequence[Event]
    ) -> Iterator[str]:
        gained = sum(e.amount for e in events if isinstance(e, Gained) and e.item == ESSENCE)
        moved, earned = after.essence - before.essence, 0.0
        for holder, had in before.purses.items():
            change = after.purses.get(holder, 0.0) - had
            if not change:
                continue
            if isinstance(act, Trade) and holder == act.host:
                moved += change
            elif after.purses.get(holder) == 0:
                earned += had * self._share_paid(holder)
            else:
                yield f"`{holder}` has {change:+g} Essence, with no trade"
        if abs(moved - gained) > _TOLERANCE:
            yield f"{abs(moved - gained):g} Essence was {'made' if moved > gained else 'lost'}"
        if abs(gained - earned) > _TOLERANCE and not self.allowed.mints_essence:
            yield f"the party gained {gained:g} Essence, and others gave up {earned:g}"

    def _share_paid(self, holder: str) -> float:
        world = self.world
        actor = world.actors_by_id.get(holder)
        if actor is None or actor.present or not actor.unit.trackers:  # A chest, or a recruit.
            return 1.0
        rewards = world.decide("Battle: Rewards", actor.unit, actor=world.kind(actor.unit).facts)
        return rewards.number("essenceRate")


@cache
def _most_used(target: str) -> float:
    return max(1, *(math.ceil(mode.cost * mode.most) for mode in parse_targets(target)))
