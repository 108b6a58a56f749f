"""Rebinding an alias to a control, a chord or a combo."""

from collections.abc import Iterator
from functools import partial

from crawler.content.aliases import ALIASES, default_bindings
from crawler.phrases import comma_list, marked, say
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Text
from crawler.play.layout.widgets import Widget
from crawler.play.panel import Panel
from crawler.play.preferences import Preferences
from crawler.play.screens.pad_setup import set_up
from crawler.play.ui import Ui
from crawler.play.viewport import Viewport
from crawler.play.words import control_name
from ge_input import PAD_FAMILIES, InputFrame, InputHub
from ge_input.capture import CaptureKind

_FAMILIES = marked(
    {
        "xbox": "Xbox",
        "playstation": "PlayStation",
        "nintendo": "Nintendo",
        "8bitdo-xbox": "8BitDo, Xbox order",
        "8bitdo-nintendo": "8BitDo, Nintendo order",
    }
)
_MEANINGS = marked({"Action A": "Action A (use, choose)", "Action B": "Action B (back)"})
_KINDS: dict[CaptureKind, str] = marked(
    {
        "single": "One control",
        "chord": "Chord (held together)",
        "combo": "Combo (one after another)",
    }
)
_HOW = marked(
    {
        "chord": "Hold one, press another, and let go.",
        "combo": "Press two or more in turn, then pause. In play they must come quickly.",
    }
)


class BindingRows:
    """The rows of the Keys and Pad tabs."""

    def __init__(self, ui: Ui, preferences: Preferences) -> None:
        self._ui, self._preferences, self._hub = ui, preferences, preferences.hub
        self._kind: CaptureKind = "single"

    def rows(self, pad: bool) -> Iterator[Widget]:
        if pad:
            yield from self._pad_rows()
        next_kind = partial(self._next_kind, 1)
        yield Widget("bind_as", say("Bind as"), next_kind, say(_KINDS[self._kind]), adjust=self._next_kind)
        hub = self._hub
        conflicts = hub.bindings.conflicts(nintendo_order=bool(hub.pad and hub.pad.info.nintendo_order))
        for alias in ALIASES:
            note = ", ".join(_label(hub, control) for control in hub.bindings.controls(alias, pad=pad))
            clashes = [
                say(other)
                for conflict in conflicts
                if alias in conflict.aliases and conflict.control.startswith("pad:") == pad
                for other in conflict.aliases
                if other != alias
            ]
            if clashes:
                note = say("{controls} (conflicts with {others})", controls=note, others=comma_list(clashes))
            capture = partial(self._capture, alias, pad)
            yield Widget(f"bind:{alias}", say(_MEANINGS.get(alias, alias)), capture, note or "–")

    def _pad_rows(self) -> Iterator[Widget]:
        pad = self._hub.pad
        absent, name, family = (
            ("", pad.info.name, pad.info.family) if pad else (marked("No pad is connected"), "", "")
        )
        begin, nudge = partial(set_up, self._ui, self._preferences), partial(_next_family, self._preferences)
        yield Widget("setup", say("Guided set-up"), begin, name, refusal=absent)
        labels = say(_FAMILIES.get(family, family))
        yield Widget("family", say("Button labels"), partial(nudge, 1), labels, refusal=absent, adjust=nudge)

    def _next_kind(self, way: int) -> None:
        kinds = list(_KINDS)
        self._kind = kinds[(kinds.index(self._kind) + way) % len(kinds)]

    def _capture(self, alias: str, pad: bool) -> None:
        self._hub.capture_next(pad=pad, kind=self._kind)
        self._ui.panels.open(CapturePanel(self._ui.viewport, self._preferences, alias, pad, self._kind))


def restore_defaults(preferences: Preferences, pad: bool) -> None:
    hub, usual = preferences.hub, default_bindings()
    for alias in ALIASES:
        kept = hub.bindings.controls(alias, pad=not pad)
        hub.bindings = hub.bindings.with_controls(alias, [*usual.controls(alias, pad=pad), *kept])
    if pad:
        hub.pads.load_profiles({})
    preferences.apply()


def _next_family(preferences: Preferences, way: int) -> None:
    if pad := preferences.hub.pad:
        preferences.hub.pads.set_family(
            pad, PAD_FAMILIES[(PAD_FAMILIES.index(pad.info.family) + way) % len(PAD_FAMILIES)]
        )
        preferences.apply()


def _label(hub: InputHub, control: str) -> str:
    """A combo is spelt out, since commas already part an alias's controls."""
    return f" {say('then')} ".join(control_name(hub.control_label(each)) for each in control.split(">"))


class CapturePanel(Panel):
    name = "Rebind"
    floats = True

    def __init__(
        self, viewport: Viewport, preferences: Preferences, alias: str, pad: bool, kind: CaptureKind
    ) -> None:
        super().__init__(viewport)
        self.preferences, self.alias, self.pad, self.kind = preferences, alias, pad, kind
        self.size = (520.0, 170.0) if kind == "single" else (640.0, 220.0)
        self._so_far = ""

    def update(self, frame: InputFrame) -> None:
        hub = self.preferences.hub
        if frame.captured:
            hub.bindings = hub.bindings.rebind(self.alias, frame.captured)
            self.preferences.apply()
        if hub.captured_so_far != self._so_far:
            self._so_far = hub.captured_so_far
            self.revision += 1
        self.is_open = hub.capturing

    def hints(self) -> list[tuple[str, str]]:
        return []

    def draw_background(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, say(self.alias))
        single = marked(
            "Press the button, or move the stick." if self.pad else "Press the key or mouse button."
        )
        lines = say(_HOW.get(self.kind, single)), say("To cancel, press Esc or wait five seconds.")
        yield from theme.paragraph(theme.inside(self.rect), "\n".join(lines), 18)
        if self._so_far:
            played = _label(self.preferences.hub, self._so_far)
            yield Text(theme.inside(self.rect).cut_bottom(50)[0], played, 28, theme.AMBER, "centre", True)
