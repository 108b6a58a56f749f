"""Modifiers in words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from crawler.content.condition_words import Conditions
from crawler.content.effects import Modifier
from crawler.content.figures import Figure, Reckoning, listed, number, percent, plain
from crawler.rules import RuleBook, When

_MEANINGS = {"power": "added to each blow dealt", "armor": "taken off each blow received"}
_EACH = {"damage": " with each blow", "damageTaken": " from each blow"}
_WHOM = {"self": "", "allies": "every ally", "foes": "every foe"}
# The verb, and then what there is more or less of.
_FLOWS = {
    "damage": ("deals", "{tag}damage"),
    "damageTaken": ("takes", "{tag}damage"),
    "healing": ("gains", "health from healing"),
    "heatCost": ("gains", "heat from {tag}abilities"),
    "price": ("pays", "Essence for {tag}goods"),
    "flee": ("has", "chance to flee"),
}


def modifier_words(
    modifiers: Iterable[Modifier], reckoning: Reckoning, rules: RuleBook | None
) -> Iterator[str]:
    for (is_immunity, target, when), alike in groupby(modifiers, key=_sort_of):
        whom = _WHOM[target]
        condition = Conditions(rules, "", reckoning.values).words(when) if when else ""
        lasts = condition and f" while {condition}"
        if is_immunity:
            names = listed([each.tag or "every status" for each in alike])
            yield f"{whom and whom + ' is '}immune to {names}{lasts}"
        else:
            yield from (_change(each, reckoning.figure(each.value), whom) + lasts for each in alike)


def meaning_of(attribute: str) -> str:
    return f" ({_MEANINGS[attribute]})" if attribute in _MEANINGS else ""


def _sort_of(modifier: Modifier) -> tuple[bool, str, When | None]:
    return modifier.property == "status" and _nullifies(modifier), modifier.target, modifier.active_while


def _nullifies(modifier: Modifier) -> bool:
    return modifier.operation == "forbid" or (modifier.operation != "add" and modifier.value.constant == 0)


def _change(modifier: Modifier, value: Figure, whom: str) -> str:
    name, tag = modifier.property, modifier.tag
    mean = (value.least + value.most) / 2  # A modifier's dice are not rolled.
    value = replace(value, least=mean, most=mean)
    if name == "act" and _nullifies(modifier):
        what = f"use {tag}" if tag[:1].isupper() else f"use {plain(tag)} abilities" if tag else "act"
        return f"{whom} cannot {what}".strip()
    if name == "flee" and _nullifies(modifier):
        return f"{whom} cannot flee".strip()
    if name in _FLOWS or name.endswith("Cost"):
        verb, what = _FLOWS.get(name) or ("pays", plain(name.removesuffix("Cost")) + " for {tag}abilities")
        what = what.replace("{tag}", tag and f"{plain(tag)} ")
        what += _EACH.get(name, "") * (modifier.operation == "add")
        return f"{whom} {verb} {_more_or_less(modifier, value, what)}".strip()
    if modifier.operation == "add" and not value.words:
        sign, meaning = "-" if value.is_loss else "+", value.note or meaning_of(name)
        return f"{sign}{value.through(abs)} {plain(name)}{whom and ' for ' + whom}{meaning}"
    return f"{whom} has {_more_or_less(modifier, value, plain(name))}".strip()


def _more_or_less(modifier: Modifier, value: Figure, what: str) -> str:
    if _nullifies(modifier):
        return f"no {what}"
    if value.words:
        how = {"add": "raised by", "multiply": "multiplied by"}.get(modifier.operation, "equal to")
        return f"{what} {how} {value}"
    amount = value.least
    if modifier.operation == "multiply":
        change = f"{percent(abs(amount - 1))} {'more' if amount >= 1 else 'less'}"
        return f"{({2: 'double', 0.5: 'half'}).get(amount, change)} {what}{value.note}"
    size = (percent if modifier.property == "flee" else number)(abs(amount))
    if modifier.operation == "replace":
        return f"exactly {size} {what}{value.note}"
    return f"{size} {'more' if amount >= 0 else 'less'} {what}{value.note}"
