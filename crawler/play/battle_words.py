"""A battle in plain words: what a foe intends, what an order would do, and what is known of a unit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from crawler.battle.intents import Foreseen
from crawler.content import steps
from crawler.content.describing import describe
from crawler.content.effects import StatusKind
from crawler.play.words import rounded_up, say
from crawler.world.forecast import Likely
from crawler.world.state import Unit
from crawler.world.world import World

_ATTRIBUTES = {"armor": "Armour", "hp": "Health", "actionsMax": "Actions", "hpMax": "Health"}


@dataclass(frozen=True)
class Incoming:
    """All the damage that the foes intend for one unit."""

    amount: float
    fatal: bool


def incoming(intents: Iterable[Foreseen]) -> dict[str, Incoming]:
    """By the unit's id. A blow whose victim is still to be drawn or chosen is left out."""
    blows: dict[str, list[Likely]] = {}
    for likely in (likely for intent in intents for likely in intent.likely):
        if isinstance(likely.step, steps.Damage) and likely.amount and not _is_unaimed(likely):
            blows.setdefault(likely.unit.id, []).append(likely)
    return {unit: Incoming(sum(blow.amount for blow in each), is_fatal(each)) for unit, each in blows.items()}


def is_fatal(outcomes: list[Likely]) -> bool:
    """For outcomes that all befall one unit."""
    hp, shield = outcomes[0].unit.hp, outcomes[0].unit.trackers.get("shield", 0.0)
    for each in outcomes:
        if isinstance(each.step, steps.Damage):
            absorbed = 0.0 if each.step.pierce else min(shield, each.amount)
            hp, shield = hp - each.amount + absorbed, shield - absorbed
    return hp <= 0 < outcomes[0].unit.hp


def intent_words(foe: Unit, intent: Foreseen) -> tuple[str, str]:
    """The order with its targets, and what it will come to."""
    name, targets = intent.order.offer, [unit for unit in intent.targets if unit is not foe]
    if intent.lost:
        return name, say(intent.lost)
    targets = targets or list(
        {each.unit.id: each.unit for each in intent.likely if _is_aimed_away(foe, each)}.values()
    )
    whom = say("all {count}", count=len(targets)) if len(targets) > 2 else ", ".join(u.name for u in targets)
    by_step: dict[int, list[Likely]] = {}
    for likely in intent.likely:
        by_step.setdefault(id(likely.step), []).append(likely)
    parts = [_intended(foe, alike, bool(targets)) for alike in by_step.values()]
    parts += [say("winds up for {name}", name=", ".join(intent.readies))] if intent.readies else []
    if intent.readies:  # That is all that its own statuses are for.
        parts = [part for part in parts if not any(part == _gains(each) for each in intent.likely)]
    return f"{name} → {whom}" if whom else name, ", ".join(filter(None, parts))


def outcome_words(likely: Likely, amount: str = "") -> str:
    step, amount = likely.step, amount or rounded_up(likely.amount)
    match step:
        case steps.Damage():
            about = "~" if step.amount.constant is None and "–" not in amount else ""
            words = say("{amount} damage", amount=about + amount)
        case steps.Heal():
            words = say("heals {amount}", amount=amount) if likely.amount else say("heals")
        case steps.Adjust() if likely.amount:
            name = say(_ATTRIBUTES.get(step.attribute, step.attribute)).lower()
            words = f"{name} {likely.amount:+.3g}"
        case steps.Status():
            words = step.name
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
        lasts = say("lasting") if status.turns is None else _turns_left(status.turns)
        head = name + (f" {status.value:g}" if status.value != 1 else "") + f" ({lasts})"
        does = kind.text or describe(kind)
        yield f"{head}: {does}" if does else head, kind.harmful


def _turns_left(turns: int) -> str:
    return say("1 turn left") if turns == 1 else say("{count} turns left", count=turns)


def _is_unaimed(likely: Likely) -> bool:
    return likely.step.subject in ("random_foe", "chosen_foe")


def _is_aimed_away(foe: Unit, likely: Likely) -> bool:
    return likely.unit is not foe and not _is_unaimed(likely)


def _gains(likely: Likely) -> str:
    return say("gains {name}", name=outcome_words(likely)) if isinstance(likely.step, steps.Status) else ""


def _intended(foe: Unit, alike: list[Likely], has_targets: bool) -> str:
    """One step, for all whom it touches."""
    first, amounts = alike[0], sorted(each.amount for each in alike)
    least, most = rounded_up(amounts[0]), rounded_up(amounts[-1])
    words = outcome_words(
        max(alike, key=lambda each: abs(each.amount)), least if least == most else f"{least}–{most}"
    )
    if len(alike) > 1 or first.unit is not foe or not words or isinstance(first.step, steps.Summon):
        return words
    if isinstance(first.step, steps.Cleanse) and first.step.name and has_targets:
        return ""  # The wind-up that the blow uses up.
    return _gains(first) or (say("{what} (itself)", what=words) if has_targets else words)
