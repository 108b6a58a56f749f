"""Says in words what an ability or status does. It is made from the effects, so it cannot go stale."""

from collections.abc import Iterable, Mapping
from typing import Any

from crawler.content import steps
from crawler.content.abilities import Ability
from crawler.content.actions import Action
from crawler.content.effects import Binding, Effect, Modifier, Passives, Trigger
from crawler.content.targets import TargetMode, parse_targets
from crawler.rules import When
from crawler.rules.catalog import CONDITION_TYPES

_SUBJECTS = {
    "self": "self",
    "target": "",
    "allies": "every ally",
    "foes": "every foe",
    "everyone": "everyone",
    "random_foe": "a random foe",
    "weakest_ally": "the weakest ally",
    "chosen_ally": "an ally of your choice",
    "chosen_foe": "a foe of your choice",
    "event": "that unit",
    "instigator": "whoever did it",
    "party": "the party",
}
_PROPERTIES = {
    "hpMax": "max hp",
    "shieldMax": "max shield",
    "heatMax": "max heat",
    "moraleMax": "max morale",
    "actionsMax": "actions a turn",
    "armor": "armour",
    "damage": "damage dealt",
    "damageTaken": "damage taken",
    "heatCost": "heat gained",
    "price": "prices",
    "flee": "the chance to flee",
    "act": "actions",
}
_CONDITIONS = {
    "random": "luck holds ({chance:.0%})",
    "hp_below": "hp is under {threshold:.0%}",
    "hp_above": "hp is over {threshold:.0%}",
    "heat_above": "heat is {threshold:g} or more",
    "shield_active": "shielded",
    "shield_broken": "unshielded",
    "shield_empty": "unshielded",
    "has_buff": "{source}",
    "damage_tag_eq": "the damage is {tag}",
    "kill_streak_above": "the kill streak is {threshold:g} or more",
    "boss_active": "facing a boss",
}
_SIGNS = {"lt": "is under", "lte": "is at most", "gt": "is over", "gte": "is at least"}


def describe(subject: Binding | Passives) -> str:
    """For an ability, an item, a custom action or a status."""
    parts = []
    used = (
        subject.use if isinstance(subject, Ability) else subject.steps if isinstance(subject, Action) else ()
    )
    if isinstance(subject, Binding) and used:
        aim = " or ".join(
            _aim(mode, subject.side) for mode in parse_targets(subject.target) if mode.mode != "self"
        )
        lead = "activate: " if isinstance(subject, Ability) and subject.kind == "gear" else ""
        parts += [f"{lead}{aim + ': ' if aim else ''}{_steps(used)}", *_terms(subject)]
    if isinstance(subject, Passives):
        parts += [*map(_modifier, subject.modifiers), *map(_effect, subject.effects)]
    if isinstance(subject, Ability):
        parts += [f"{name} {value}" for name, value in subject.attributes.items()]
        parts += [f"worn, it gives the party the mask {subject.mask}"] if subject.mask else []
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)


def _aim(mode: TargetMode, side: str) -> str:
    one, many = {
        "foes": ("foe", "foes"),
        "allies": ("ally", "allies"),
        "fallen": ("fallen ally", "fallen allies"),
    }[side]
    if mode.mode == "all":
        return f"all {many}"
    if mode.mode == "cluster":
        one, many = ("cluster", "clusters") if side == "foes" else ("whole party", "whole party")
    count = str(mode.most) if mode.least == mode.most else f"{mode.least} to {mode.most}"
    price = f" ({mode.cost:g} units)" if mode.cost != 1 else ""
    return f"{count} {one if mode.most == 1 else many}{price}"


def _terms(binding: Binding) -> Iterable[str]:
    for name, cost in binding.cost.items():
        yield f"adds {cost} heat" if name == "heat" else f"costs {cost} {name}"
    if binding.limit is not None:
        yield f"{binding.limit} a turn at most"
    if isinstance(binding, Ability) and binding.exhaust:
        yield "exhausts until the next turn"
    if binding.requires:
        yield f"only if {_when(binding.requires)}"


def _steps(todo: Iterable[steps.Step]) -> str:
    phrases = []
    for step in todo:
        if phrase := _step(step):
            whom = _SUBJECTS[step.to] if isinstance(step, steps.UnitStep) and step.op != "moveItems" else ""
            phrases.append(
                phrase + (f" to {whom}" if whom else "") + (f" if {_when(step.when)}" if step.when else "")
            )
    return ", then ".join(phrases)


def _step(step: steps.Step) -> str:
    match step:
        case steps.Damage():
            return f"{step.amount} {'piercing ' * step.pierce}{step.tag} damage"
        case steps.Heal():
            return f"{'revive with' if step.revive else 'restore'} {step.amount} hp"
        case steps.Adjust():
            return f"{_signed(step.amount)} {_PROPERTIES.get(step.attribute, step.attribute)}"
        case steps.Status():
            value = "" if step.value.constant == 1 else f" {step.value}"
            return f"{step.name}{value}" + (f" for {step.turns} turns" if step.turns else "")
        case steps.Cleanse():
            return f"clear {step.name or 'harmful statuses'}"
        case steps.Restock():
            return "restock every ability" if step.share == 1 else f"restock abilities to {step.share:.0%}"
        case steps.Summon():
            return f"summon {step.count} {step.actor}"
        case steps.Wear():
            return f"lose {step.amount} {step.attribute}"
        case steps.MoveItems():
            what = (
                f"the set {step.set}"
                if step.set
                else f"{step.count} {step.filter} from {' or '.join(step.zones)}"
            )
            what += " of your choice" * (step.chooser == "actor" and step.to != "self")
            return f"give up {what}" if step.into == "gone" else f"move {what} to {step.into}"
        case steps.Give() | steps.Take():
            return f"{'gain' if isinstance(step, steps.Give) else 'lose'} {step.amount} {step.item}"
        case steps.Upgrade():
            return f"raise {step.name} by a level"
        case steps.Roll():
            return f"roll {step.value} as [{step.name}]"
        case steps.ChooseOne():
            lead = "each target chooses: " if step.chooser == "subject" else "choose: "
            return lead + "; or ".join(map(_option, step.options))
    return ""  # The story's own steps are not given away.


def _option(option: steps.Option) -> str:
    return (_steps(option.then) or option.label) + (f" (if {_when(option.when)})" if option.when else "")


def _signed(value: object) -> str:
    return str(value) if str(value).startswith("-") else f"+{value}"


def _modifier(modifier: Modifier) -> str:
    name = _PROPERTIES.get(modifier.property, modifier.property) + (
        f" ({modifier.tag})" if modifier.tag else ""
    )
    change = {
        "add": f"{_signed(modifier.value)} {name}",
        "multiply": f"{name} x{modifier.value}",
        "replace": f"{name} set to {modifier.value}",
        "forbid": f"forbids {name}",
    }[modifier.operation]
    whom = "" if modifier.target == "self" else f" for {modifier.target}"
    return change + whom + (f" while {_when(modifier.active_while)}" if modifier.active_while else "")


def _effect(effect: Effect) -> str:
    does = _steps(effect.then)
    return does and f"{_trigger(effect.trigger)}{f', if {_when(effect.when)}' if effect.when else ''}: {does}"


def _trigger(trigger: Trigger) -> str:
    if trigger.seconds:
        return f"every {trigger.seconds:g} s of exploring"
    filters = trigger.model_dump(exclude={"event"}, exclude_none=True)
    details = ", ".join(f"by {value}" if key == "by" else str(value) for key, value in filters.items())
    return f"on {trigger.event.replace('_', ' ')}" + (f" ({details})" if details else "")


def _when(when: When) -> str:
    return _condition(when.root)


def _condition(raw: Any) -> str:
    if isinstance(raw, list):
        return " and ".join(map(_condition, raw))
    if raw.get("type") in CONDITION_TYPES:
        params: Mapping[str, Any] = {**CONDITION_TYPES[raw["type"]].defaults, **raw.get("params", {})}
        if raw["type"] in _CONDITIONS and not any(str(value).startswith("$") for value in params.values()):
            return _CONDITIONS[raw["type"]].format(**params)
        return " ".join([raw["type"].replace("_", " "), *map(str, params.values())])
    return " and ".join(_clause(key, wanted) for key, wanted in raw.items() if key != "with")


def _clause(key: str, wanted: Any) -> str:
    name, values = key.rpartition(".")[2], wanted if isinstance(wanted, list) else [wanted]
    if key in ("any", "all"):
        return (" or " if key == "any" else " and ").join(map(_condition, values))
    if key == "not":
        return f"not {_condition(wanted)}"
    if isinstance(wanted, dict):
        signs = (f"{name} {_SIGNS[k]} {v}" if k in _SIGNS else _clause(k, v) for k, v in wanted.items())
        return " and ".join(signs)
    either = " or ".join(map(str, values))
    return {"named": either, "sets": f"the set {either} is whole", "buffs": either}.get(
        name, f"{name} is {either}"
    )
