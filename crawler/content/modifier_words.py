"""Modifiers in words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from crawler.content.condition_words import Conditions
from crawler.content.effects import Modifier
from crawler.content.figures import Figure, Reckoning, listed, number, percent, plain
from crawler.phrases import authored, currency_name, marked, say, say_as
from crawler.rules import RuleBook, When

_MEANINGS = marked(
    {"power": "{what} (added to each blow dealt)", "armor": "{what} (taken off each blow received)"}
)
_EACH = marked({"damage": "{what} with each blow", "damageTaken": "{what} from each blow"})
_WHOM = marked({"self": "", "allies": "every ally", "foes": "every foe"})
# The clause that the change goes into.
_VERBS = marked(
    {
        "damage": "deals {change}",
        "damageTaken": "takes {change}",
        "healing": "gains {change}",
        "heatCost": "gains {change}",
        "price": "pays {change}",
        "flee": "has {change}",
    }
)


def modifier_words(
    modifiers: Iterable[Modifier], reckoning: Reckoning, rules: RuleBook | None
) -> Iterator[str]:
    for (is_immunity, target, when), alike in groupby(modifiers, key=_sort_of):
        whom = say(_WHOM[target])
        condition = Conditions(rules, "", reckoning.values).words(when) if when else ""
        if is_immunity:
            names = listed([authored(each.tag) or say("every status") for each in alike])
            words = marked("{who} is immune to {statuses}" if whom else "immune to {statuses}")
            changes: list[str] = [say(words, who=whom, statuses=names)]
        else:
            changes = [_change(each, reckoning.figure(each.value), whom) for each in alike]
        for change in changes:
            yield say("{what} while {condition}", what=change, condition=condition) if condition else change


def with_meaning(words: str, attribute: str) -> str:
    return say(_MEANINGS[attribute], what=words) if attribute in _MEANINGS else words


def _sort_of(modifier: Modifier) -> tuple[bool, str, When | None]:
    return modifier.property == "status" and _nullifies(modifier), modifier.target, modifier.active_while


def _nullifies(modifier: Modifier) -> bool:
    return modifier.operation == "forbid" or (modifier.operation != "add" and modifier.value.constant == 0)


def _change(modifier: Modifier, value: Figure, whom: str) -> str:
    name, tag = modifier.property, modifier.tag
    mean = (value.least + value.most) / 2  # A modifier's dice are not rolled.
    value = replace(value, least=mean, most=mean)
    if name == "act" and _nullifies(modifier):
        if tag[:1].isupper():
            does = say("cannot use {name}", name=tag)
        else:
            does = say("cannot use {tag} abilities" if tag else "cannot act", tag=plain(tag))
    elif name == "flee" and _nullifies(modifier):
        does = say("cannot flee")
    elif name in _VERBS or name.endswith("Cost"):
        what = _what_flows(name, plain(tag))
        what = say(_EACH[name], what=what) if name in _EACH and modifier.operation == "add" else what
        does = say(_VERBS.get(name, _VERBS["price"]), change=_more_or_less(modifier, value, what))
    elif modifier.operation == "add" and not value.words:
        signed = f"{'-' if value.is_loss else '+'}{value.through(abs)}"
        words = say(
            "{signed} {stat} for {who}" if whom else "{signed} {stat}",
            signed=signed,
            stat=plain(name),
            who=whom,
        )
        return value.noted(words) if value.causes else with_meaning(words, name)
    else:
        does = say(_VERBS["flee"], change=_more_or_less(modifier, value, plain(name)))
    return say_as("a modifier", "{who} {does}", who=whom, does=does) if whom else does


def _what_flows(name: str, tag: str) -> str:
    """What there is more or less of."""
    match name:
        case "damage":
            return say_as("dealt", "{tag} damage" if tag else "damage", tag=tag)
        case "damageTaken":
            return say_as("taken", "{tag} damage" if tag else "damage", tag=tag)
        case "healing":
            return say("health from healing")
        case "heatCost":
            return say("heat from {tag} abilities" if tag else "heat from abilities", tag=tag)
        case "price":
            return say(
                "{money} for {tag} goods" if tag else "{money} for goods", money=currency_name(), tag=tag
            )
        case "flee":
            return say("chance to flee")
    stat = plain(name.removesuffix("Cost"))
    return say("{stat} for {tag} abilities" if tag else "{stat} for abilities", stat=stat, tag=tag)


def _more_or_less(modifier: Modifier, value: Figure, what: str) -> str:
    if _nullifies(modifier):
        return say("no {what}", what=what)
    if value.words:
        hows = marked({"add": "{what} raised by {amount}", "multiply": "{what} multiplied by {amount}"})
        return say(hows.get(modifier.operation, marked("{what} equal to {amount}")), what=what, amount=value)
    amount = value.least
    if modifier.operation == "multiply":
        size, is_more = percent(abs(amount - 1)), amount >= 1
        words = marked({2: "double {what}", 0.5: "half {what}"}).get(amount)
    else:
        size, is_more = (percent if modifier.property == "flee" else number)(abs(amount)), amount >= 0
        words = marked("exactly {size} {what}") if modifier.operation == "replace" else None
    words = words or marked("{size} more {what}" if is_more else "{size} less {what}")
    return value.noted(say(words, size=size, what=what))
