"""Conditions in words."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from crawler.content.effects import ItemSet
from crawler.content.figures import Figure, level_of, listed, number, percent, pieces, plain
from crawler.phrases import authored, marked, say, say_as
from crawler.records import dataclass
from crawler.rules import RuleBook, When
from crawler.rules.catalog import CONDITION_TYPES, is_number
from crawler.rules.problems import REMARKS

# What a unit is, or is not.
_STATES = marked(
    {
        "hp_below": "under {threshold} health",
        "hp_above": "over {threshold} health",
        "shield_active": "shielded",
        "shield_broken": "unshielded",
        "shield_empty": "unshielded",
        "heat_above": "at {threshold} heat or more",
        "speed_above": "moving fast",
        "speed_below": "moving slowly or still",
    }
)
# These, and those below, are for when it holds and for when it does not.
_IT_IS = marked(("it is {value}", "it is not {value}"))
_TYPES = marked(
    {
        "random": ("a {chance} chance is won", "a {chance} chance is not won"),
        "signal_str1_eq": _IT_IS,
        "signal_str1_neq": ("it is anything but {value}", "it is not anything but {value}"),
        "signal_num1_gte": ("the amount is {value} or more", "the amount is not {value} or more"),
        "damage_tag_eq": ("the damage is {tag}", "the damage is not {tag}"),
        "has_artifact": ("the party has {artifactId}", "the party lacks {artifactId}"),
        "has_upgrade": (
            "{upgradeId} is at level {minLevel} or more",
            "{upgradeId} is not at level {minLevel} or more",
        ),
        "kill_streak_above": (
            "the kill streak is {threshold} or more",
            "the kill streak is not {threshold} or more",
        ),
        "elapsed_above": (
            "the time played is {seconds} seconds or more",
            "the time played is not {seconds} seconds or more",
        ),
        "elapsed_below": (
            "the time played is under {seconds} seconds",
            "the time played is not under {seconds} seconds",
        ),
        "tier_at_least": (
            "the party is on floor {tier} or deeper",
            "the party is not on floor {tier} or deeper",
        ),
        "boss_active": ("a boss is in the battle", "a boss is not in the battle"),
        "boss_phase_gte": ("a boss is in phase {phase} or later", "a boss is not in phase {phase} or later"),
    }
)
_KEYS = marked(
    {
        "run.artifacts": ("the party has {value}", "the party lacks {value}"),
        "run.essence": ("the party's {name} is {value}", "the party's {name} is not {value}"),
        "run.time": (
            "the time played, in seconds, is {value}",
            "the time played, in seconds, is not {value}",
        ),
        "run.tier": ("the floor's depth is {value}", "the floor's depth is not {value}"),
        "signal.str1": _IT_IS,
        "signal.num1": ("the amount is {value}", "the amount is not {value}"),
    }
)
_ANY_KEY = marked(("the {name} is {value}", "the {name} is not {value}"))
_ROUND = marked(("it is {round}", "it is not {round}"))
_SIGNS = marked(
    {"lt": "under {number}", "lte": "{number} or less", "gt": "over {number}", "gte": "{number} or more"}
)
_ROUNDS = marked(
    {
        "lt": "before round {number}",
        "lte": "round {number} or earlier",
        "gt": "past round {number}",
        "gte": "round {number} or later",
    }
)


@dataclass(frozen=True)
class Conditions:
    """Words for a `when`, to follow "if" or "while"."""

    rules: RuleBook | None
    unit: str = ""  # Whom it is read for. Nothing for the one that the sentence is about.
    values: Mapping[str, Figure] | None = None

    def words(self, when: When) -> str:
        return self._entry(when.root, True)

    def _entry(self, raw: Any, holds: bool) -> str:
        if isinstance(raw, list):
            return self._joined([self._entry(each, holds) for each in raw], holds)
        if str(raw.get("type")) in CONDITION_TYPES:
            return self._typed(raw["type"], raw.get("params", {}), holds)
        inner = self
        if isinstance(given := raw.get("with"), dict) and "named" in raw:
            handed = {
                name: Figure(v, v) if is_number(v) else Figure(words=str(v)) for name, v in given.items()
            }
            inner, raw = replace(self, values={**(self.values or {}), **handed}), {**raw, "with": None}
        clauses = ((key, each) for key, each in raw.items() if key not in REMARKS and each is not None)
        return self._joined([inner._clause(key, wanted, holds) for key, wanted in clauses], holds)

    def _joined(self, parts: list[str], every: bool) -> str:
        return listed(list(dict.fromkeys(filter(None, parts))), "and" if every else "or")

    def _typed(self, name: str, given: Mapping[str, Any], holds: bool) -> str:
        params = {}
        for key, default in CONDITION_TYPES[name].defaults.items():
            value = given.get(key, default)
            if isinstance(value, str) and value.startswith("$"):
                figure = (self.values or {}).get(value[1:]) or Figure(words=level_of(value[1:]))
                value = str(figure) if figure.exactly is None else figure.exactly
            is_share = name in ("random", "hp_below", "hp_above")
            params[key] = plain(value) if isinstance(value, str) else (percent if is_share else number)(value)
        if name == "has_buff":
            return self._is(say_as("a status or name", "{name}", name=params["source"]), holds)
        if name in _STATES:
            return self._is(say(_STATES[name], **params), holds)
        return say(_TYPES[name][not holds], **params)

    def _clause(self, key: str, wanted: Any, holds: bool) -> str:
        values = wanted if isinstance(wanted, list) else [wanted]
        match key:
            case "any" | "all":
                return self._joined([self._entry(each, holds) for each in values], (key == "all") == holds)
            case "odd" if all(isinstance(each, dict | list) for each in values):
                some = listed([self._entry(each, True) for each in values])
                words = marked(
                    "an odd number of these is so: {some}"
                    if holds
                    else "an even number of these is so: {some}"
                )
                return say(words, some=some)
            case "not":
                return self._entry(wanted, not holds)
            case "named":
                return self._joined([self._named(name, holds) for name in values], not holds)
            case "sets":
                return self._joined([self._set(name, holds) for name in values], not holds)
            case "flag" | "flags":
                return say("the story allows")  # Which part of it is not given away.
        if not isinstance(wanted, dict):
            return self._equal_to(key, values, holds)
        parts = [
            self._compared(key, sign, each, holds)
            if sign in _SIGNS
            else self._clause(f"{key}.{sign}", each, holds)
            for sign, each in wanted.items()
        ]
        return self._joined(parts, holds)

    def _named(self, name: str, holds: bool) -> str:
        when = self.rules.named_condition(name) if self.rules else None
        return self._entry(when.root, holds) if when else self._is(plain(name), holds)

    def _set(self, name: str, holds: bool) -> str:
        whose = self.rules.definitions("sets", ItemSet).get(name) if self.rules else None
        things = set_words(self.rules, name)
        if whose and whose.whole_party:
            return say(_KEYS["run.artifacts"][not holds], value=things)
        if self.unit:
            return say(
                "{unit} has {things}" if holds else "{unit} lacks {things}", unit=self.unit, things=things
            )
        return say_as(
            "after “if” or “while”", "holding {things}" if holds else "without {things}", things=things
        )

    def _is(self, state: str, holds: bool) -> str:
        if self.unit:
            return say("{unit} is {state}" if holds else "{unit} is not {state}", unit=self.unit, state=state)
        return say_as("after “if” or “while”", "{state}" if holds else "not {state}", state=state)

    def _equal_to(self, key: str, values: list[Any], holds: bool) -> str:
        either = listed(
            [say("so" if v else "not so") if type(v) is bool else plain(str(v)) for v in values], "or"
        )
        if key == "run.round":
            return say(_ROUND[not holds], round=say("round {number}", number=either))
        return self._about(key, either, holds)

    def _compared(self, key: str, sign: str, bound: float, holds: bool) -> str:
        if key == "run.round":
            is_first = (sign, bound) in (("lte", 1), ("lt", 2))
            return say(
                _ROUND[not holds],
                round=say("the first round" if is_first else _ROUNDS[sign], number=number(bound)),
            )
        return self._about(key, say(_SIGNS[sign], number=number(bound)), holds)

    def _about(self, key: str, value: str, holds: bool) -> str:
        name = plain(key.rpartition(".")[2])
        if key in ("unit.buffs", "unit.flag", "unit.flags", "unit.name"):
            return self._is(say_as("a status or name", "{name}", name=value), holds)
        if key.startswith("unit."):
            return self._is(say("at {value} {stat}", value=value, stat=name), holds)
        return say(_KEYS.get(key, _ANY_KEY)[not holds], name=name, value=value)


def sole_chance(when: When) -> float | None:
    """Of a `when` that is nothing but a roll of the dice."""
    match when.root:
        case [{"type": "random", "params": {"chance": int() | float() as chance}}]:
            return chance
    return None


def set_words(rules: RuleBook | None, name: str) -> str:
    wanted = rules.definitions("sets", ItemSet).get(name) if rules else None
    if wanted is None or wanted.label:
        return authored(wanted.label) if wanted else plain(name)
    count = Figure(wanted.count.least, wanted.count.most)
    things = pieces(wanted.filter, count.how_many)
    things = say("different {things}", things=things) if wanted.different else things
    things = say("spent {things}", things=things) if wanted.zones == ("spent",) else things
    return count.of_things(say("{things} of a kind", things=things) if wanted.same else things)
