"""What each step does. A handler makes all its choices before it changes anything, as it may be run again."""

import math
from collections.abc import Callable
from typing import Any

from crawler.content import steps
from crawler.content.attribute_names import TRACKERS
from crawler.content.beats import Beat
from crawler.content.effects import ItemSet, StatusKind
from crawler.records import dataclass
from crawler.rules.formulas import Formula, Slot
from crawler.world import actors, inventory, lore, supplies, talking
from crawler.world.attributes import UnitScope, full_units, item_attribute, modified
from crawler.world.damage import damage_after_defences
from crawler.world.events import Cause, Ended, Said, UnitEvent
from crawler.world.film_set import can_be_shot
from crawler.world.fixtures import set_flag
from crawler.world.item_sets import passes, pieces, set_members
from crawler.world.state import PLAYERS, Choice, Ending, Frame, Signal, Stack, StatusOn, Unit, tidy
from crawler.world.units import change_tracker, keep_within_limits, new_unit
from crawler.world.wearing import shed_misfits
from crawler.world.world import World
from crawler.world.worth import worth, worth_of_holding


class NeedsAnswer(Exception):
    def __init__(self, choice: Choice) -> None:
        self.choice = choice


@dataclass
class Run:
    """One step of one frame being run."""

    world: World
    frame: Frame
    owner: Unit
    asked: int = 0

    @property
    def floor(self) -> str:
        """The one whose ids and squares the steps name."""
        return self.frame.floor or self.world.state.floor

    def scope(self, subject: Unit) -> UnitScope:
        return UnitScope(self.world, self.owner, subject, self.frame.values, self.frame.signal)

    def choose(self, chooser: Unit, prompt: str, options: list[str], value: Callable[[int], float]) -> int:
        """Nobody is asked when all the options read alike."""
        return 0 if len(set(options)) == 1 else self.ask(chooser, prompt, options, value)

    def ask(self, chooser: Unit, prompt: str, options: list[str], value: Callable[[int], float]) -> int:
        """The player answers for the party, and others by their policy. `value` is for the chooser's side."""
        if chooser.team != PLAYERS:
            greedy = policy_of(self.world, chooser) == "greedy"
            answer = (
                max(range(len(options)), key=value) if greedy else self.world.state.dice.below(len(options))
            )
            self.tell(chooser, "chose", detail=options[answer])
            return answer
        self.asked += 1
        if self.asked > len(self.frame.answers):
            best = max(range(len(options)), key=value)
            raise NeedsAnswer(Choice(prompt or self.frame.source, options, chooser.id, best))
        return min(self.frame.answers[self.asked - 1], len(options) - 1)

    @property
    def cause(self) -> Cause:
        return cause_of(self.world, self.frame)

    def tell(self, unit: Unit, what: Any, amount: float = 0.0, detail: str = "", reaction: Any = "") -> None:
        self.world.emit(UnitEvent(unit.id, unit.name, what, amount, detail, self.cause, reaction))


def cause_of(world: World, frame: Frame) -> Cause:
    """A status, trap or script has an owner too, but is not its doing."""
    is_own = frame.played or (frame.source in world.campaign.abilities and not frame.script)
    owner = world.unit(frame.owner) if is_own else None
    if frame.means:
        return Cause(frame.means, owner.name if owner else frame.source)
    return Cause(frame.source, owner.name if owner else "")


def policy_of(world: World, unit: Unit) -> str:
    return world.decide("Battle: Policy", unit, actor=world.kind(unit).facts, team=unit.team).text("policy")


def _damage(run: Run, step: steps.Damage, unit: Unit) -> None:
    if not unit.standing:
        return
    world, by = run.world, run.owner.id
    amount = damage_after_defences(run.scope(unit), step, run.frame.played)
    reaction = lore.reaction(world, unit, step.tag) if lore.learn(world, unit, lore.DAMAGE, step.tag) else ""
    absorbed = 0.0 if step.pierce else -change_tracker(world, unit, "shield", -amount, by)
    if absorbed:
        run.tell(unit, "shielded", absorbed, step.tag, "" if amount > absorbed else reaction)
    if amount > absorbed or not amount:
        run.tell(unit, "hurt", amount - absorbed, step.tag, reaction)
    if amount:
        world.signals.append(Signal("damaged", unit.id, by, step.tag, amount, {"tag": step.tag}))
    change_tracker(world, unit, "hp", absorbed - amount, by, run.cause)


def _heal(run: Run, step: steps.Heal, unit: Unit) -> None:
    if unit.hp > 0 or step.revive:
        amount = modified(run.world, unit, "healing", step.amount(run.scope(unit)))
        healed = change_tracker(run.world, unit, "hp", amount, run.owner.id)
        if healed and not _heals_unnoticed(run, unit):
            run.tell(unit, "healed", healed)


def _heals_unnoticed(run: Run, unit: Unit) -> bool:
    """A monster that has not found the party is not given away by tending itself."""
    actor = run.world.actors_by_id.get(unit.id)
    if actor is None or run.owner is not unit or run.world.state.battle:
        return False
    return run.world.kind(unit).hostile and actor.mood != "hunt"


def _adjust(run: Run, step: steps.Adjust, unit: Unit) -> None:
    amount, name = step.amount(run.scope(unit)), step.attribute
    if name == "essence":
        if unit.team == PLAYERS:
            inventory.gain_essence(run.world, amount)
        return
    if name not in TRACKERS:
        unit.counters[name] = tidy(unit.counters.get(name, 0.0) + amount)
        keep_within_limits(run.world, unit)
    elif unit.hp > 0:
        amount = change_tracker(run.world, unit, name, amount, run.owner.id, run.cause)
    if amount and unit.hp > 0 and run.frame.source:
        run.tell(unit, "adjusted", amount, name)


def _status(run: Run, step: steps.Status, unit: Unit) -> None:
    if not unit.standing:
        return
    lore.learn(run.world, unit, lore.STATUS, step.name)
    if not modified(run.world, unit, "status", 1, [step.name]):
        run.tell(unit, "immune", detail=step.name)
        return
    scope = run.scope(unit)
    turns = None if step.turns is None else max(1, int(step.turns(scope)))
    status = unit.statuses.setdefault(step.name, StatusOn(0.0, turns))
    status.value = tidy(status.value + step.value(scope))
    status.field_ticks = 0
    status.turns = None if turns is None or status.turns is None else max(turns, status.turns)
    run.world.used[step.name] += 1
    run.tell(unit, "status", status.value, step.name)


def _cleanse(run: Run, step: steps.Cleanse, unit: Unit) -> None:
    kinds = run.world.rules.definitions("statuses", StatusKind)
    for name in list(unit.statuses):
        if name == step.name or (not step.name and name in kinds and kinds[name].harmful):
            del unit.statuses[name]
            run.tell(unit, "cleansed", detail=name)


def _move_items(run: Run, step: steps.MoveItems, unit: Unit) -> None:
    world = run.world

    def may_move(stack: Stack) -> bool:
        return stack.item not in world.campaign.kept_items

    if step.set:
        wanted = world.rules.definitions("sets", ItemSet).get(step.set)
        chosen = [piece for piece in set_members(world, unit, wanted) if may_move(piece[2])] if wanted else []
    else:
        count = min(int(step.count(run.scope(unit))), 100)
        pool: list[tuple[Unit, Slot, Stack]] = []
        for slot, stack in unit.within(step.zones):
            if passes(ability := world.campaign.abilities[stack.item], step.filter) and may_move(stack):
                pool += [(unit, slot, stack)] * min(pieces(ability, stack), count)
        chosen = []
        while pool and len(chosen) < count:
            name = _pick_item(run, step, unit, list(dict.fromkeys(stack.item for _, _, stack in pool)))
            chosen.append(pool.pop(next(index for index, piece in enumerate(pool) if piece[2].item == name)))
    for holder, slot, stack in chosen:
        move_piece(world, holder, slot, stack, step.into)
    run.frame.values["moved"] = len(chosen)


def _pick_item(run: Run, step: steps.MoveItems, unit: Unit, names: list[str]) -> str:
    chooser = run.owner if step.chooser == "actor" else unit
    gains = (step.into in ("ready", "worn")) == (chooser.team == unit.team)

    def value(number: int) -> float:
        return worth_of_holding(run.world, unit, names[number]) * (1 if gains else -1)

    return names[run.choose(chooser, "", names, value)]


def move_piece(world: World, unit: Unit, slot: Slot, stack: Stack, into: Slot | str) -> None:
    ability = world.campaign.abilities[stack.item]
    if ability.kind != "ability" and stack.amount > 1:
        stack.amount, stack = tidy(stack.amount - 1), Stack(stack.item, 1.0)
    else:
        inventory.remove(unit.slot(slot), stack)
    stack.came_from = (stack.came_from or slot) if into == "spent" else None
    if slot == "spent" and into != "spent":
        stack.counters = {}
        stack.amount = full_units(world, unit, ability) if ability.kind == "ability" else stack.amount
    if into != "gone":
        getattr(unit, into).append(stack)
    if into == "worn":
        shed_misfits(world, unit)
    inventory.note_moved(world, unit, stack.item, into, 1)


def _wear(run: Run, step: steps.Wear, unit: Unit) -> None:
    for slot, stack in unit.within(("worn", "ready", "pack")):
        # Only an item that prints the attribute can run out of it.
        if (
            stack.item == run.frame.source
            and step.attribute in run.world.campaign.abilities[stack.item].attributes
        ):
            worn = stack.counters.get(step.attribute, 0.0) - step.amount(run.scope(unit))
            stack.counters[step.attribute] = tidy(worn)
            if item_attribute(run.world, unit, stack, step.attribute) <= 0:
                run.tell(unit, "depleted", detail=stack.item)
                run.world.signals.append(
                    Signal("item_depleted", unit.id, "", stack.item, 0, {"item": stack.item})
                )
                move_piece(run.world, unit, slot, stack, "spent")
            return


def _restock(run: Run, step: steps.Restock, unit: Unit) -> None:
    share = step.share
    supplies.restock(run.world, unit, share(run.scope(unit)) if isinstance(share, Formula) else share)


def _summon(run: Run, step: steps.Summon, unit: Unit) -> None:
    world, battle = run.world, run.world.state.battle
    if battle is None:
        return
    most = int(world.decide("Battle: Line-Up").number("mostFoes"))
    standing = [other for other in world.units_in_play() if other.standing]
    room = most - sum(other.team == unit.team for other in standing)
    for _ in range(min(int(step.count(run.scope(unit))), room)):
        summoned = new_unit(world, f"unit#{world.state.new_id()}", step.actor, unit.team)
        summoned.trackers["actions"] = 0.0
        battle.summoned.append(summoned)
        standing.append(summoned)
        if unit.team != PLAYERS:
            taken = [battle.places.get(other.id) for other in standing]
            battle.places[summoned.id] = next(
                (spot for spot in battle.spots if spot not in taken), battle.spots[-1]
            )
        run.tell(summoned, "summoned")


def _give(run: Run, step: steps.Give, unit: Unit) -> None:
    if (amount := tidy(step.amount(run.scope(unit)))) > 0:
        inventory.give(run.world, step.item, amount)


def _take(run: Run, step: steps.Take, unit: Unit) -> None:
    amount = tidy(step.amount(run.scope(unit)))
    if 0 < amount <= inventory.held(run.world, step.item) and run.world.campaign.script_may_take(step.item):
        inventory.take_from_party(run.world, step.item, amount)


def _upgrade(run: Run, step: steps.Upgrade, unit: Unit) -> None:
    upgrades = run.world.state.party.upgrades
    upgrades[step.name] = upgrades.get(step.name, 0) + 1


def _roll(run: Run, step: steps.Roll, unit: Unit) -> None:
    run.frame.values[step.name] = step.value(run.scope(unit))


def _choose_one(run: Run, step: steps.ChooseOne, unit: Unit) -> None:
    world, owner = run.world, run.owner
    targets = [target for target in map(world.unit, run.frame.targets) if target]
    if not run.frame.offered:  # Once only, so that the answer is to the options that were shown.
        holds = (world.rules.holds(option.when, run.scope(unit).facts()) for option in step.options)
        run.frame.offered = tuple(number for number, is_offered in enumerate(holds) if is_offered)
    options = [option for number, option in enumerate(step.options) if number in run.frame.offered]
    if not options:
        return

    def value(number: int) -> float:
        if options[number].usual:
            return math.inf
        return worth(world, owner, options[number].then, targets) * (1 if unit.team == owner.team else -1)

    labels, differ = [option.label for option in options], len({each.label for each in step.options}) > 1
    run.frame.steps[1:1] = options[run.ask(unit, step.prompt, labels, value) if differ else 0].then


def _spawn(run: Run, step: steps.Spawn, unit: Unit) -> None:
    if run.floor == run.world.state.floor:
        actors.spawn(run.world, step.actor, step.at, step.cluster)
    else:
        run.world.diagnose(f"`{run.frame.source}`: the party has left `{run.floor}`, so nothing was spawned")


def end_game(world: World, ending: Ending, scene: tuple[Beat, ...] = ()) -> None:
    if world.state.ending is None:
        world.state.ending = ending
        world.emit(Ended(ending, scene))


def _end_game(run: Run, step: steps.EndGame, unit: Unit) -> None:
    world, facts = run.world, run.scope(unit).facts()
    beats = tuple(
        beat for beat in step.scene if world.rules.holds(beat.when, facts) and can_be_shot(world, beat)
    )
    end_game(world, Ending(step.ending, step.text, step.won), beats)


HANDLERS: dict[str, Callable[[Run, Any, Unit], None]] = {
    "damage": _damage,
    "heal": _heal,
    "adjust": _adjust,
    "status": _status,
    "cleanse": _cleanse,
    "restock": _restock,
    "summon": _summon,
    "wear": _wear,
    "moveItems": _move_items,
    "give": _give,
    "take": _take,
    "upgrade": _upgrade,
    "roll": _roll,
    "chooseOne": _choose_one,
    "setFlag": lambda run, step, unit: set_flag(run.world, step.flag, step.value),
    "say": lambda run, step, unit: run.world.emit(Said(step.text, step.style, step.speaker)),
    "spawn": _spawn,
    "recruit": lambda run, step, unit: talking.recruit_speaker(run.world, run.frame.source),
    "openShop": lambda run, step, unit: talking.end_in_shop(run.world, run.frame.source),
    "endGame": _end_game,
}
