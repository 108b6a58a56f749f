"""The condition types that a `when` may list as `{type, params}`."""

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Any

from crawler.records import dataclass
from crawler.rules.contexts import Playing, draw_from
from crawler.rules.marks import Refers
from crawler.rules.problems import unknown, within

Context = Mapping[str, Any]
Predicate = Callable[[Context], bool]


@dataclass(frozen=True)
class ConditionType:
    doc: str
    defaults: Mapping[str, float | str]
    test: Callable[..., bool]  # Takes the context, then the params in the order of `defaults`.
    marks: Mapping[str, Refers] = field(default_factory=dict)  # For each param that is text.


def is_number(value: object) -> bool:
    return isinstance(value, (int, float)) and not isinstance(value, bool)


def _part(context: Context, key: str) -> Context:
    part = context.get(key)
    return part if isinstance(part, (dict, Mapping)) else {}  # The first is much the quicker test.


def _number(context: Context, key: str, inner: str) -> float:
    if key == "unit" and isinstance(context, Playing):
        return context.figure(inner)
    value = _part(context, key).get(inner, 0)
    return float(value) if is_number(value) else 0.0


def _listed(context: Context, key: str, inner: str, name: str) -> bool:
    names = _part(context, key).get(inner)
    return isinstance(names, list | tuple | set | dict) and name in names


def _has_buff(context: Context, name: str) -> bool:
    return context.has_buff(name) if isinstance(context, Playing) else _listed(context, "unit", "buffs", name)


def _has_signal(context: Context) -> bool:
    return isinstance(context.get("signal"), Mapping)


def _signal_is(context: Context, value: str) -> bool:
    return _has_signal(context) and _part(context, "signal").get("str1", "") == value


def _health(context: Context) -> float:
    most = _number(context, "unit", "hpMax")
    return _number(context, "unit", "hp") / most if most > 0 else 0.0


def _rolled_under(context: Context, chance: float) -> bool:
    roll = draw_from(context)
    return isinstance(roll, int | float) and is_number(roll) and roll < chance


def _boss_active(context: Context) -> bool:
    return _part(context, "run").get("boss") is not None


def _at_least(key: str, inner: str) -> Callable[[Context, float], bool]:
    return lambda context, bound: _number(context, key, inner) >= bound


def _under(key: str, inner: str) -> Callable[[Context, float], bool]:
    return lambda context, bound: _number(context, key, inner) < bound


_NO_SHIELD = ConditionType("The unit has no shield left.", {}, lambda c: _number(c, "unit", "shield") <= 0)

CONDITION_TYPES: dict[str, ConditionType] = {
    "random": ConditionType("A roll of its own is under `chance`.", {"chance": 1}, _rolled_under),
    "signal_str1_eq": ConditionType(
        "The signal's `str1` is `value`. False with no signal.",
        {"value": ""},
        _signal_is,
        {"value": Refers("signal")},
    ),
    "signal_str1_neq": ConditionType(
        "The signal's `str1` is not `value`. True with no signal.",
        {"value": ""},
        lambda c, value: not _signal_is(c, value),
        {"value": Refers("signal")},
    ),
    "signal_num1_gte": ConditionType(
        "The signal's `num1` is `value` or more. False with no signal.",
        {"value": 0},
        lambda c, value: _has_signal(c) and _number(c, "signal", "num1") >= value,
    ),
    "damage_tag_eq": ConditionType(
        "The damage carries `tag`. False with no signal.",
        {"tag": ""},
        _signal_is,
        {"tag": Refers("damage tag")},
    ),
    "hp_below": ConditionType(
        "`hp / hpMax` is under `threshold`.", {"threshold": 0.5}, lambda c, bound: _health(c) < bound
    ),
    "hp_above": ConditionType(
        "`hp / hpMax` is over `threshold`.", {"threshold": 0.5}, lambda c, bound: _health(c) > bound
    ),
    "shield_active": ConditionType(
        "The unit has some shield.", {}, lambda c: _number(c, "unit", "shield") > 0
    ),
    "shield_broken": _NO_SHIELD,
    "shield_empty": _NO_SHIELD,
    "heat_above": ConditionType("Heat is `threshold` or more.", {"threshold": 50}, _at_least("unit", "heat")),
    "speed_above": ConditionType(
        "Speed is `threshold` metres a second or more. The default takes a run.",
        {"threshold": 4.5},
        _at_least("unit", "speed"),
    ),
    "speed_below": ConditionType(
        "Speed is under `threshold`. The default takes standing still.",
        {"threshold": 0.5},
        _under("unit", "speed"),
    ),
    "has_buff": ConditionType(
        "The unit has the status or behaviour `source`, or an item of that name is modifying it.",
        {"source": ""},
        _has_buff,
        {"source": Refers("buff")},
    ),
    "has_artifact": ConditionType(
        "The party holds the item `artifactId`.",
        {"artifactId": ""},
        lambda c, name: _listed(c, "run", "artifacts", name),
        {"artifactId": Refers("item")},
    ),
    "has_upgrade": ConditionType(
        "The party's upgrade `upgradeId` is at `minLevel` or more.",
        {"upgradeId": "", "minLevel": 1},
        lambda c, name, level: _number(_part(c, "run"), "upgrades", name) >= level,
        {"upgradeId": Refers("upgrade")},
    ),
    "kill_streak_above": ConditionType(
        "The kill streak is `threshold` or more.", {"threshold": 0}, _at_least("run", "killStreak")
    ),
    "elapsed_above": ConditionType(
        "Play time is `seconds` or more.", {"seconds": 0}, _at_least("run", "time")
    ),
    "elapsed_below": ConditionType(
        "Play time is under `seconds`.", {"seconds": 999999}, _under("run", "time")
    ),
    "tier_at_least": ConditionType(
        "The floor's depth is `tier` or more.", {"tier": 1}, _at_least("run", "tier")
    ),
    "boss_active": ConditionType("A boss is in the battle.", {}, _boss_active),
    "boss_phase_gte": ConditionType(
        "A boss is in the battle, in `phase` or a later one.",
        {"phase": 1},
        lambda c, phase: _boss_active(c) and _number(_part(c, "run"), "boss", "phase") >= phase,
    ),
}


def compile_condition(entry: Mapping[str, Any]) -> Predicate:
    name, params = entry["type"], entry.get("params", {})
    kind = CONDITION_TYPES.get(name) if isinstance(name, str) else None
    if kind is None:
        raise unknown("unknown-condition-type", "condition type", name, CONDITION_TYPES)
    for key in entry.keys() - {"type", "params"}:
        raise unknown("unknown-field", f"field of `{name}`:", key, ["params"])
    if not isinstance(params, dict):
        raise ValueError(f"the `params` of `{name}` should be an object in braces")
    for key in params.keys() - kind.defaults.keys():
        raise unknown("unknown-field", f"param of `{name}`:", key, kind.defaults)
    readers = [_param(name, key, params.get(key, default), default) for key, default in kind.defaults.items()]
    test = kind.test
    if len(readers) == 1 and not any(str(given).startswith("$") for given in params.values()):
        only = readers[0]({})
        return lambda context: test(context, only)
    return lambda context: test(context, *[read(context) for read in readers])


def _param(name: str, key: str, given: object, default: float | str) -> Callable[[Context], object]:
    fits: Callable[[object], bool] = is_number if is_number(default) else lambda value: isinstance(value, str)
    if isinstance(given, str) and given.startswith("$"):
        wanted = given[1:]
        return lambda context: value if fits(value := _part(context, "values").get(wanted)) else default
    if not fits(given):
        kind = "a number" if is_number(default) else "text"
        message = f"`{key}` of `{name}` should be {kind} or a `$name`, not {given!r}"
        raise within(("params", key), ValueError(message))
    return lambda context: given
