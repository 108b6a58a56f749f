"""Buttons, amounts, times and saves, as the interface words them."""

import math
import re

from crawler.phrases import (
    BLANK,
    Phrase,
    capitalised,
    composed,
    currency_name,
    joined,
    marked,
    say,
    say_as,
    verbatim,
)
from crawler.saves import slots
from crawler.world.world import World
from ge_input import InputHub

CONTROL = "a key or button"  # The context of their names.
_BETWEEN_CONTROLS = re.compile(r"(?<=.)(, | \+ )")
_SAVES = marked(
    {
        slots.QUICKSAVE: "quicksave",
        slots.AUTOSAVE: "autosave",
        slots.ON_LEAVING: "on leaving",
        slots.EMERGENCY: "emergency",
    }
)
_NUMBERED_SAVES = marked({"Save": "Save {number}", "Earlier run": "Earlier run {number}"})


def control_name(label: str) -> Phrase:
    """Of a key or button, or of each in a chord or combo."""
    return joined("", (say_as(CONTROL, each) for each in _BETWEEN_CONTROLS.split(label)))


def with_buttons(text: str, hub: InputHub) -> Phrase:
    """Translated, and `{Crouch}` becomes the player's own button."""
    named = [alias for alias in BLANK.findall(text) if alias in hub.bindings.aliases]

    def fill(said: str, *labels: str) -> str:
        buttons = {alias: f"[{label}]" for alias, label in zip(named, labels, strict=True)}
        return BLANK.sub(lambda found: buttons.get(found[1], found[0]), said)

    labels = (control_name(label) if (label := hub.label(alias)) else say(alias) for alias in named)
    return composed(fill, text, *labels)


def save_title(name: str) -> Phrase:
    """A slot's folder has the same name in every language."""
    kind, _, number = name.rpartition(" ")
    if kind in _NUMBERED_SAVES and number.isdecimal():
        return say(_NUMBERED_SAVES[kind], number=number)
    if name not in _SAVES:
        return verbatim(name)
    return capitalised(say(name)) if name in (slots.QUICKSAVE, slots.AUTOSAVE) else say(name)


def times(item: str, count: str) -> Phrase:
    return composed("{} ×{}".format, item, count)


def what_money_is(world: World) -> Phrase:
    money = world.campaign.file.money
    words = marked(
        "{money} are money. Beaten foes leave them, and shops take them for goods."
        if money and money.one != money.many
        else "{money} is money. Beaten foes leave it, and shops take it for goods."
    )
    return say(words, money=capitalised(currency_name()))


def rounded_up(amount: float) -> str:
    """Rounded up, so that a unit that stands never shows 0."""
    return str(math.ceil(amount - 1e-9))


def time_played(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
