"""The names of physical controls, and the text form of chords and combos."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from string import ascii_lowercase, digits
from typing import Literal

Source = Literal["keyboard", "mouse", "gamepad"]
Stick = Literal["left", "right"]


class InputDataError(ValueError):
    """Bindings, tuning or a pad profile that cannot be used. The message names the place and the cause."""


# Punctuation is spelt out because "+" and ">" join controls.
PUNCTUATION = {
    "`": "backquote",
    "-": "minus",
    "=": "equals",
    "[": "left_bracket",
    "]": "right_bracket",
    "\\": "backslash",
    ";": "semicolon",
    "'": "apostrophe",
    ",": "comma",
    ".": "period",
    "/": "slash",
    "*": "asterisk",
    "+": "plus",
    "<": "less",
}
MODIFIERS = ("shift", "control", "alt", "meta")
DIRECTIONS = ("up", "down", "left", "right")
_NAMED_KEYS = (
    *("escape", "enter", "space", "tab", "backspace", "insert", "delete", "home", "end", "page_up"),
    *("page_down", "caps_lock", "num_lock", "scroll_lock", "print_screen", "pause", "menu"),
)
KEYS = (
    *ascii_lowercase,
    *digits,
    *(f"f{number}" for number in range(1, 17)),
    *(f"arrow_{direction}" for direction in DIRECTIONS),
    *_NAMED_KEYS,
    *MODIFIERS,
    *PUNCTUATION.values(),
)
MOUSE_BUTTONS = {
    "mouse1": "left",
    "mouse2": "middle",
    "mouse3": "right",
    "mouse4": "back",
    "mouse5": "forward",
    "wheel_up": "wheel_up",
    "wheel_down": "wheel_down",
}
PAD_TRIGGERS = ("l2", "r2")
PAD_STICKS: dict[Stick, tuple[str, ...]] = {
    "left": tuple(f"left_stick_{direction}" for direction in DIRECTIONS),
    "right": tuple(f"right_stick_{direction}" for direction in DIRECTIONS),
}
PAD_ANALOG = frozenset((*PAD_STICKS["left"], *PAD_STICKS["right"], *PAD_TRIGGERS))
PAD_POSITIONS = (
    *("south", "east", "west", "north"),
    *(f"dpad_{direction}" for direction in DIRECTIONS),
    *("l1", "r1", "l2", "r2", "back", "start"),
    *PAD_STICKS["left"],
    *PAD_STICKS["right"],
    *("l3", "r3"),
)
CONTROLS = frozenset(
    (
        *(f"key:{key}" for key in KEYS),
        *(f"mouse:{button}" for button in MOUSE_BUTTONS.values()),
        *(f"pad:{position}" for position in (*PAD_POSITIONS, "confirm", "cancel")),
    )
)
_SOURCES: dict[str, Source] = {"key": "keyboard", "mouse": "mouse", "pad": "gamepad"}
SOURCE_OF = {control: _SOURCES[control.partition(":")[0]] for control in CONTROLS}
_OTHER_SPELLINGS = {f"key:{mark}": f"key:{name}" for mark, name in PUNCTUATION.items()} | {
    "key:ctrl": "key:control"
}
MOST_MEMBERS = 16


def confirm_and_cancel(nintendo_order: bool) -> dict[str, str]:
    """Where the two controls that are named by meaning lie on a pad."""
    confirm, cancel = ("pad:east", "pad:south") if nintendo_order else ("pad:south", "pad:east")
    return {"pad:confirm": confirm, "pad:cancel": cancel}


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    nearest = get_close_matches(word[:80], sorted(choices), n=1)
    return f" (did you mean `{nearest[0]}`?)" if nearest else ""


def parse_control(text: str) -> str:
    control = text.strip().lower()
    control = _OTHER_SPELLINGS.get(control, control)
    if control not in CONTROLS:
        raise InputDataError(f"unknown control `{text[:80]}`{did_you_mean(control, CONTROLS)}")
    return control


@dataclass(frozen=True, slots=True)
class Gesture:
    """One control, a chord (`a+b`, held together) or a combo (`a>b`, pressed in turn)."""

    members: tuple[str, ...]
    is_combo: bool = False

    @classmethod
    def parse(cls, text: str) -> "Gesture":
        is_combo = ">" in text
        if is_combo and "+" in text:
            raise InputDataError(f"`{text[:80]}` mixes a chord (+) with a combo (>); use one or the other")
        parts = text.split(">" if is_combo else "+")
        if len(parts) > MOST_MEMBERS:
            raise InputDataError(f"a chord or combo has at most {MOST_MEMBERS} controls, not {len(parts)}")
        members = tuple(parse_control(part) for part in parts)
        if not is_combo and len(set(members)) < len(members):
            raise InputDataError(f"the chord `{text}` names a control twice")
        if len({SOURCE_OF[member] == "gamepad" for member in members}) > 1:
            raise InputDataError(f"`{text}` mixes a pad with the keyboard or mouse")
        return cls(members, is_combo)

    @property
    def on_pad(self) -> bool:
        return SOURCE_OF[self.members[0]] == "gamepad"

    def __str__(self) -> str:
        return (">" if self.is_combo else "+").join(self.members)
