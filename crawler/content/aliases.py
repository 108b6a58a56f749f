"""The game's aliases, and the controls that they have until the player rebinds them."""

from ge_input import Bindings

FIELD = {
    "Move Forward": ["key:w", "pad:left_stick_up"],
    "Move Back": ["key:s", "pad:left_stick_down"],
    "Move Left": ["key:a", "pad:left_stick_left"],
    "Move Right": ["key:d", "pad:left_stick_right"],
    "Look Up": ["key:arrow_up", "pad:right_stick_up"],
    "Look Down": ["key:arrow_down", "pad:right_stick_down"],
    "Look Left": ["key:arrow_left", "pad:right_stick_left"],
    "Look Right": ["key:arrow_right", "pad:right_stick_right"],
    "Run": ["key:shift", "pad:l2"],
    "Crouch": ["key:c", "key:control", "pad:cancel"],
    "Fire": ["mouse:left", "key:f", "pad:r2"],
}
MENU = {
    "Menu Up": ["key:arrow_up", "key:w", "pad:dpad_up", "pad:left_stick_up"],
    "Menu Down": ["key:arrow_down", "key:s", "pad:dpad_down", "pad:left_stick_down"],
    "Menu Left": ["key:arrow_left", "key:a", "pad:dpad_left", "pad:left_stick_left"],
    "Menu Right": ["key:arrow_right", "key:d", "pad:dpad_right", "pad:left_stick_right"],
    "Action B": ["key:backspace", "mouse:right", "pad:cancel"],
    "Click": ["mouse:left"],
    "Scroll Up": ["key:page_up", "mouse:wheel_up", "pad:l1"],
    "Scroll Down": ["key:page_down", "mouse:wheel_down", "pad:r1"],
    "Mark": ["key:x", "mouse:middle", "pad:r2"],
}
ANYWHERE = {
    "Action A": ["key:e", "key:enter", "key:space", "pad:confirm"],
    "Pause": ["key:escape", "pad:start"],
    "Map": ["key:m", "pad:north"],
    "Party Panel": ["key:tab", "pad:west"],
    "Journal": ["key:j", "pad:r3"],
    "Hint": ["key:h", "pad:back+pad:r3"],  # A chord, so that no slip of the thumb gives a puzzle away.
    "Quicksave": ["key:f5", "pad:back+pad:l1"],
    "Quickload": ["key:f9", "pad:back+pad:r1"],
    "GE Overlay": ["key:f1", "pad:back+pad:west"],
    "Rankings": ["key:f2", "pad:back+pad:north"],
    "GE Dump": ["key:f3", "pad:back+pad:start"],
}
ALIASES = (*FIELD, *MENU, *ANYWHERE)
_NEWER_THAN_PLAYERS_FILES = ("Hint",)


def default_bindings() -> Bindings:
    return Bindings({**FIELD, **MENU, **ANYWHERE}, contexts={"field": list(FIELD), "menu": list(MENU)})


def players_bindings(own: dict[str, list[str]]) -> Bindings:
    """A new alias does without a control that the player had given to another. Raises InputDataError."""
    bindings = Bindings.from_data(own, default_bindings())
    for alias in (each for each in _NEWER_THAN_PLAYERS_FILES if each not in own):
        taken = {conflict.control for conflict in bindings.conflicts(alias)}
        bindings = bindings.with_controls(alias, [c for c in bindings.controls(alias) if c not in taken])
    return bindings
