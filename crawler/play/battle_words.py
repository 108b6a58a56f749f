"""A battle in plain words: what a foe intends, what an order would do, and what is known of a unit."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from crawler.battle.intents import Foreseen
from crawler.content import steps
from crawler.content.effects import StatusKind
from crawler.content.figures import plain
from crawler.phrases import authored, comma_list, numeral, say, say_count, titled
from crawler.play.words import rounded_up
from crawler.records import dataclass
from crawler.world.descriptions import describe_status, rounds_in
from crawler.world.shown_forecast import Outcome
from crawler.world.state import Unit
from crawler.world.world import World

_ATTRIBUTES = {"hpMax": "hp", "actionsMax": "actions"}  # A rise in the limit is a rise in the figure.


@dataclass(frozen=True)
class Incoming:
    """All the damage that the foes intend for one unit."""

    amount: float
    danger: str  # As `danger_of` gives it.


def incoming(intents: Iterable[Foreseen]) -> dict[str, Incoming]:
    """By the unit's id. A blow whose victim is still to be drawn or chosen is left out."""
    blows: dict[str, list[Outcome]] = {}
    for likely in (likely for intent in intents for likely in intent.likely):
        if isinstance(likely.step, steps.Damage) and likely.amount and not _is_unaimed(likely):
            blows.setdefault(likely.unit.id, []).append(likely)
    return {
        unit: Incoming(sum(blow.amount for blow in each), danger_of(each)) for unit, each in blows.items()
    }


def danger_of(outcomes: list[Outcome]) -> str:
    """Whether outcomes that all befall one unit are sure to fell it, or could, in words."""
    if _fells([(each, each.least) for each in outcomes if not each.by_chance], outcomes[0].unit):
        return say("fatal")
    return say("may kill") if _fells([(each, each.most) for each in outcomes], outcomes[0].unit) else ""


def _fells(blows: list[tuple[Outcome, float]], unit: Unit) -> bool:
    hp, shield = unit.hp, unit.trackers.get("shield", 0.0)
    for blow, amount in blows:
        if isinstance(blow.step, steps.Damage):
            absorbed = 0.0 if blow.step.pierce else min(shield, amount)
            hp, shield = hp - amount + absorbed, shield - absorbed
    return hp <= 0 < unit.hp


def intent_words(foe: Unit, intent: Foreseen) -> tuple[str, str]:
    """The order with its targets, and what it will come to."""
    name, targets = authored(intent.order.offer), [unit for unit in intent.targets if unit is not foe]
    if intent.lost:
        return name, say(intent.lost)
    targets = targets or list(
        {each.unit.id: each.unit for each in intent.likely if _is_aimed_away(foe, each)}.values()
    )
    whom = say("all {count}", count=len(targets)) if len(targets) > 2 else comma_list(u.name for u in targets)
    by_step: dict[int, list[Outcome]] = {}
    for likely in intent.likely:
        by_step.setdefault(id(likely.step), []).append(likely)
    parts = [_intended(foe, alike, bool(targets)) for alike in by_step.values()]
    parts += [say("readies {name}", name=comma_list(intent.readies))] if intent.readies else []
    if intent.readies:  # That is all that its own statuses are for.
        parts = [part for part in parts if not any(part == _gains(each) for each in intent.likely)]
    return f"{name} → {whom}" if whom else name, comma_list(parts)


def outcome_words(likely: Outcome) -> str:
    step, least, most = likely.step, rounded_up(likely.least), rounded_up(likely.most)
    amount = least if least == most else f"{least}–{most}"
    words: str
    match step:
        case steps.Damage():
            words = say_count("{amount} damage", "{amount} damage", int(most), amount=amount)
        case steps.Heal():
            words = say("heals {amount}", amount=amount) if likely.amount else say("heals")
        case steps.Adjust() if likely.amount:
            words = (
                f"{plain(_ATTRIBUTES.get(step.attribute, step.attribute))} {numeral(likely.amount, '+.3g')}"
            )
        case steps.Status():
            words = authored(step.name)
        case steps.Cleanse() if step.name and step.name not in likely.unit.statuses:
            return ""
        case steps.Cleanse():
            words = say("ends {name}", name=step.name) if step.name else say("cures")
        case steps.Summon():
            words = say("calls {name}", name=step.actor)
        case _:
            return ""
    words = say("{what} to one at random", what=words) if _is_unaimed(likely) else words
    return say("maybe {what}", what=words) if likely.by_chance else words


def status_lines(world: World, unit: Unit) -> Iterator[tuple[str, bool]]:
    """Each status with what it does and how long it lasts, and whether it is harmful."""
    kinds = world.rules.definitions("statuses", StatusKind)
    for name, status in unit.statuses.items():
        kind = kinds.get(name, StatusKind())
        lasts = say("lasting") if status.turns is None else _rounds_left(rounds_in(world, status.turns))
        head = authored(name) + (f" {numeral(status.value)}" if status.value != 1 else "") + f" ({lasts})"
        does = describe_status(world, unit, name)
        yield titled(head, does), kind.harmful


def _rounds_left(rounds: int) -> str:
    return say_count("{count} round left", "{count} rounds left", rounds)


def _is_unaimed(likely: Outcome) -> bool:
    return likely.step.subject in ("random_foe", "chosen_foe")


def _is_aimed_away(foe: Unit, likely: Outcome) -> bool:
    return likely.unit is not foe and not _is_unaimed(likely)


def _gains(likely: Outcome) -> str:
    return say("gains {name}", name=outcome_words(likely)) if isinstance(likely.step, steps.Status) else ""


def _intended(foe: Unit, alike: list[Outcome], has_targets: bool) -> str:
    """One step, for all whom it touches."""
    first = max(alike, key=lambda each: abs(each.amount))
    least, most = min(each.least for each in alike), max(each.most for each in alike)
    words = outcome_words(replace(first, least=least, most=most))
    if len(alike) > 1 and isinstance(first.step, steps.Damage):
        return say("{what} each", what=words)
    if len(alike) > 1 or first.unit is not foe or not words or isinstance(first.step, steps.Summon):
        return words
    if isinstance(first.step, steps.Cleanse) and first.step.name and has_targets:
        return ""  # The wind-up that the blow uses up.
    return _gains(first) or (say("{what} (self)", what=words) if has_targets else words)
