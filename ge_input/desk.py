"""The keyboard and mouse adapter: takes Panda3D's button names, whoever sends them."""

from collections.abc import Mapping

from ge_input.controls import KEYS, MODIFIERS, MOUSE_BUTTONS, PUNCTUATION

_MARKS = {name: mark for mark, name in PUNCTUATION.items()}
CONTROL_OF_BUTTON = {
    **{_MARKS.get(key, key): f"key:{key}" for key in KEYS if key not in MODIFIERS},
    **{side + key: f"key:{key}" for key in MODIFIERS for side in "rl"},
    **{button: f"mouse:{name}" for button, name in MOUSE_BUTTONS.items()},
}
BUTTON_OF_CONTROL = {control: button for button, control in CONTROL_OF_BUTTON.items()}
_FIXED_LABELS = {
    "key:escape": "Esc",
    "key:control": "Ctrl",
    **{f"key:arrow_{way}": way.title() for way in ("up", "down", "left", "right")},
    **{f"mouse:{side}": f"{side.title()} Click" for side in ("left", "middle", "right")},
    "mouse:back": "Mouse 4",
    "mouse:forward": "Mouse 5",
}


class Desk:
    """Collects what the keyboard, the mouse and the window did since the last poll."""

    def __init__(self) -> None:
        self.focused = True
        self.focus_lost = False
        self.changes: list[tuple[str, bool]] = []
        self.delta = (0.0, 0.0)
        self.pointer: tuple[float, float] | None = None
        self.text = ""
        self.down: dict[str, None] = {}
        self._layout: dict[str, str] = {}

    def button(self, name: str, down: bool) -> None:
        """A physical key ("w", "lshift") or a mouse button ("mouse1") moved."""
        # The system's own key repeat arrives as more downs, and is dropped here.
        if name not in CONTROL_OF_BUTTON or down == (name in self.down) or (down and not self.focused):
            return
        if down:
            self.down[name] = None
        else:
            del self.down[name]
        self.changes.append((name, down))

    def move(self, dx: float, dy: float) -> None:
        if self.focused:
            self.delta = (self.delta[0] + dx, self.delta[1] + dy)

    def point(self, u: float, v: float) -> None:
        self.pointer = (u, v)

    def type(self, characters: str) -> None:
        self.text += "".join(filter(str.isprintable, characters))

    def set_focus(self, focused: bool) -> None:
        if self.focused and not focused:
            self.focus_lost = True
            # No raw key-up ever comes for a key that was down when the focus left.
            for name in list(self.down):
                self.button(name, False)
        self.focused = focused

    def set_layout(self, labels: Mapping[str, str]) -> None:
        """What is printed on each physical key, such as {"w": "z"} on AZERTY."""
        self._layout = {
            CONTROL_OF_BUTTON[button]: label
            for button, label in labels.items()
            if len(button) == 1 and button in CONTROL_OF_BUTTON and label.strip()
        }

    def label(self, control: str) -> str:
        name = control.partition(":")[2]
        printed = self._layout.get(control) or _FIXED_LABELS.get(control) or _MARKS.get(name, name)
        if len(printed) == 1:
            return printed.upper() if len(printed.upper()) == 1 else printed  # "ß" would become "SS".
        return printed.replace("_", " ").title()
