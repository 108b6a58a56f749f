"""Conditions and triggers in words."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from crawler.content.effects import ItemSet, Trigger
from crawler.content.figures import Figure, listed, number, percent, pieces, plain
from crawler.records import dataclass
from crawler.rules import RuleBook, When
from crawler.rules.catalog import CONDITION_TYPES, is_number
from crawler.rules.problems import REMARKS

# A phrase that begins "is" or "has" is said of the unit. Each has one of the verbs of `_DENIED`.
_TYPES = {
    "random": "a {chance} chance is won",
    "signal_str1_eq": "it is {value}",
    "signal_str1_neq": "it is anything but {value}",
    "signal_num1_gte": "the amount is {value} or more",
    "damage_tag_eq": "the damage is {tag}",
    "hp_below": "is under {threshold} health",
    "hp_above": "is over {threshold} health",
    "shield_active": "is shielded",
    "shield_broken": "is unshielded",
    "shield_empty": "is unshielded",
    "heat_above": "is at {threshold} heat or more",
    "speed_above": "is moving fast",
    "speed_below": "is moving slowly or still",
    "has_buff": "is {source}",
    "has_artifact": "the party has {artifactId}",
    "has_upgrade": "{upgradeId} is at level {minLevel} or more",
    "kill_streak_above": "the kill streak is {threshold} or more",
    "elapsed_above": "the time played is {seconds} seconds or more",
    "elapsed_below": "the time played is under {seconds} seconds",
    "tier_at_least": "the party is on floor {tier} or deeper",
    "boss_active": "a boss is in the battle",
    "boss_phase_gte": "a boss is in phase {phase} or later",
}
_KEYS = {
    "unit.buffs": "is {}",
    "unit.flag": "is {}",
    "unit.flags": "is {}",
    "unit.name": "is {}",
    "run.artifacts": "the party has {}",
    "run.essence": "the party's Essence is {}",
    "run.time": "the time played, in seconds, is {}",
    "run.tier": "the floor's depth is {}",
    "signal.str1": "it is {}",
    "signal.num1": "the amount is {}",
}
_DENIED = {"is ": "is not ", "has ": "lacks "}
_SIGNS = {"lt": "under {}", "lte": "{} or less", "gt": "over {}", "gte": "{} or more"}
_ROUNDS = {
    "lt": "before round {}",
    "lte": "round {} or earlier",
    "gt": "past round {}",
    "gte": "round {} or later",
}
_WHO = {"ally": "an ally", "foe": "a foe", "any": "anyone"}
_INTO = {"ready": "readied", "worn": "put on", "pack": "put in a pack", "spent": "spent", "gone": "given up"}
_PLAIN_EVENTS = {
    "game_started": "when the game begins",
    "floor_entered": "on reaching a floor",
    "flag_changed": "at a turn in the story",
    "battle_started": "when a battle begins",
    "battle_ended": "after a battle",
}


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
            return self._said(self._typed(raw["type"], raw.get("params", {})), holds)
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

    def _typed(self, name: str, given: Mapping[str, Any]) -> str:
        params = {}
        for key, default in CONDITION_TYPES[name].defaults.items():
            value = given.get(key, default)
            if isinstance(value, str) and value.startswith("$"):
                figure = (self.values or {}).get(value[1:]) or Figure(
                    words=f"the level of {plain(value[1:])}"
                )
                value = str(figure) if figure.exactly is None else figure.exactly
            is_share = name in ("random", "hp_below", "hp_above")
            params[key] = plain(value) if isinstance(value, str) else (percent if is_share else number)(value)
        return _TYPES[name].format(**params)

    def _clause(self, key: str, wanted: Any, holds: bool) -> str:
        values = wanted if isinstance(wanted, list) else [wanted]
        match key:
            case "any" | "all":
                return self._joined([self._entry(each, holds) for each in values], (key == "all") == holds)
            case "odd" if all(isinstance(each, dict | list) for each in values):
                some = listed([self._entry(each, True) for each in values])
                return f"an {'odd' if holds else 'even'} number of these is so: {some}"
            case "not":
                return self._entry(wanted, not holds)
            case "named":
                return self._joined([self._named(name, holds) for name in values], not holds)
            case "sets":
                return self._joined([self._said(self._set(name), holds) for name in values], not holds)
            case "flag" | "flags":
                return "the story allows"  # Which part of it is not given away.
        if not isinstance(wanted, dict):
            return self._said(_equal_to(key, values), holds)
        parts = [
            self._said(_compared(key, sign, each), holds)
            if sign in _SIGNS
            else self._clause(f"{key}.{sign}", each, holds)
            for sign, each in wanted.items()
        ]
        return self._joined(parts, holds)

    def _named(self, name: str, holds: bool) -> str:
        when = self.rules.named_condition(name) if self.rules else None
        return self._entry(when.root, holds) if when else self._said(f"is {plain(name)}", holds)

    def _set(self, name: str) -> str:
        whose = self.rules.definitions("sets", ItemSet).get(name) if self.rules else None
        return f"{'the party has' if whose and whose.whole_party else 'has'} {set_words(self.rules, name)}"

    def _said(self, phrase: str, holds: bool) -> str:
        if not holds:
            verb = min((each for each in _DENIED if f" {each}" in f" {phrase}"), key=f" {phrase}".find)
            phrase = f" {phrase}".replace(f" {verb}", f" {_DENIED[verb]}", 1)[1:]
        if not phrase.startswith(("is ", "has ", "lacks ")):
            return phrase
        if self.unit:
            return f"{self.unit} {phrase}"
        verb, _, rest = phrase.partition(" ")
        return {"is": rest, "has": f"holding {rest}", "lacks": f"without {rest}"}[verb]


def sole_chance(when: When) -> float | None:
    """Of a `when` that is nothing but a roll of the dice."""
    match when.root:
        case [{"type": "random", "params": {"chance": int() | float() as chance}}]:
            return chance
    return None


def set_words(rules: RuleBook | None, name: str) -> str:
    wanted = rules.definitions("sets", ItemSet).get(name) if rules else None
    if wanted is None or wanted.label:
        return wanted.label if wanted else plain(name)
    least, most = wanted.count.least, wanted.count.most
    sort = "spent " * (wanted.zones == ("spent",)) + "different " * wanted.different
    alike = " of a kind" * bool(wanted.same)
    return f"{Figure(least, most)} {sort}{pieces(wanted.filter, many=most > 1)}{alike}"


def _equal_to(key: str, values: list[Any]) -> str:
    either = listed(
        [{True: "so", False: "not so"}[v] if type(v) is bool else plain(str(v)) for v in values], "or"
    )
    return f"it is round {either}" if key == "run.round" else _about(key).format(either)


def _compared(key: str, sign: str, bound: float) -> str:
    if key == "run.round":
        is_first = (sign, bound) in (("lte", 1), ("lt", 2))
        return "it is the first round" if is_first else f"it is {_ROUNDS[sign].format(number(bound))}"
    return _about(key).format(_SIGNS[sign].format(number(bound)))


def _about(key: str) -> str:
    name = plain(key.rpartition(".")[2]).replace("{", "").replace("}", "")
    return _KEYS.get(key) or (f"is at {{}} {name}" if key.startswith("unit.") else f"the {name} is {{}}")


def trigger_words(trigger: Trigger) -> str:
    """Of a unit's own effect, so with no `who` or `by` it is about that unit."""
    who, by = trigger.who or ("any" if trigger.by else "self"), trigger.by or "any"
    whose = "" if who == "self" else f"{_WHO[who]}'s"
    match trigger.event:
        case "timer":
            return f"every {number(trigger.seconds or 0)} seconds of exploring"
        case "square_entered":
            return "in a certain place" if trigger.is_bounded else "with each square walked"
        case "thing_used":
            return "on using a certain thing" if trigger.thing else "on using a thing"
        case "phase_started":
            sides = {"Player Unit": "the party's", "Opposition Unit": "the monsters'"}
            side = sides.get(trigger.phase or "", "either side's")
            return f"at the start of {side} turn"
        case "turn_started" | "turn_ended":
            moment = "before" if trigger.event == "turn_started" else "after"
            return f"each round, {moment} acting" if who == "self" else f"{moment} {whose} turn"
        case "action_performed":
            doer, action = by if who == "any" else who, trigger.action or "an ability"
            return f"after using {action}" if doer == "self" else f"after {_WHO[doer]} uses {action}"
        case "damaged":
            with_tag = f" with {plain(trigger.tag)} damage" if trigger.tag else ""
            return _done_to(who, by, "hurt", "hurting") + with_tag
        case "unit_defeated":
            return _done_to(who, by, "defeated", "defeating", trigger.actor)
        case "tracker_adjusted":
            name = plain(trigger.tracker or "health, shield, heat or morale")
            change = {"up": "rises", "down": "falls", None: "changes"}[trigger.direction]
            cause = "" if by == "any" else f" through {_WHO.get(by, 'the holder')}"
            return f"when {whose and whose + ' '}{name} {change}{cause}"
        case "item_moved" | "item_depleted":
            done = "used up" if trigger.event == "item_depleted" else _INTO.get(trigger.into or "", "moved")
            holder = by if who == "any" else who
            return f"when {trigger.item or 'an item'} is {done}" + (
                "" if holder == "self" else f" by {_WHO[holder]}"
            )
    return _PLAIN_EVENTS[trigger.event]


def _done_to(who: str, by: str, done: str, doing: str, name: str | None = None) -> str:
    victim = name or _WHO.get(who, "oneself")
    if by == "self":
        return f"on {doing} {victim}"
    cause = "" if by == "any" else f" by {_WHO[by]}"
    return f"when {done}{cause}" if who == "self" else f"when {victim} is {done}{cause}"
