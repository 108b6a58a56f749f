"""Rebinding an alias, and the guided set-up of a pad."""

from collections.abc import Iterator
from functools import partial

from crawler.content.aliases import ALIASES, default_bindings
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Text
from crawler.play.layout.widgets import Widget
from crawler.play.panel import Panel
from crawler.play.preferences import Preferences
from crawler.play.ui import Ui
from crawler.play.viewport import Viewport
from crawler.play.words import say
from ge_input import PAD_FAMILIES, InputFrame, PadSetup

_FAMILIES = {
    "xbox": "Xbox",
    "playstation": "PlayStation",
    "nintendo": "Nintendo",
    "8bitdo-xbox": "8BitDo, Xbox order",
    "8bitdo-nintendo": "8BitDo, Nintendo order",
}
_MEANINGS = {"Action A": "Action A (use, choose)", "Action B": "Action B (back)"}


def rows(ui: Ui, preferences: Preferences, pad: bool) -> Iterator[Widget]:
    hub = preferences.hub
    if pad:
        absent, family = "" if hub.pad else "No pad is connected", hub.pad.info.family if hub.pad else ""
        yield Widget(
            "setup",
            say("Guided set-up"),
            partial(_set_up, ui, preferences),
            hub.pad.info.name if hub.pad else "",
            refusal=absent,
        )
        nudge = partial(_next_family, preferences)
        yield Widget(
            "family",
            say("Button labels"),
            partial(nudge, 1),
            say(_FAMILIES.get(family, family)),
            refusal=absent,
            adjust=nudge,
        )
    order = bool(hub.pad and hub.pad.info.nintendo_order)
    conflicts = hub.bindings.conflicts(nintendo_order=order)
    for alias in ALIASES:
        labels = ", ".join(map(hub.control_label, hub.bindings.controls(alias, pad=pad)))
        clashes = [
            say(other)
            for conflict in conflicts
            if alias in conflict.aliases and conflict.control.startswith("pad:") == pad
            for other in conflict.aliases
            if other != alias
        ]
        note = (
            say("{controls} (conflicts with {others})", controls=labels, others=", ".join(clashes))
            if clashes
            else labels
        )
        yield Widget(
            f"bind:{alias}",
            say(_MEANINGS.get(alias, alias)),
            partial(_capture, ui, preferences, alias, pad),
            note or "–",
        )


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


def _capture(ui: Ui, preferences: Preferences, alias: str, pad: bool) -> None:
    preferences.hub.capture_next(pad=pad)
    ui.panels.open(CapturePanel(ui.viewport, preferences, alias, pad))


def _set_up(ui: Ui, preferences: Preferences) -> None:
    if setup := preferences.hub.start_pad_setup():
        ui.panels.open(PadSetupPanel(ui, preferences, setup))


class CapturePanel(Panel):
    name = "Rebind"
    floats = True
    size = (520.0, 170.0)

    def __init__(self, viewport: Viewport, preferences: Preferences, alias: str, pad: bool) -> None:
        super().__init__(viewport)
        self.preferences, self.alias, self.pad = preferences, alias, pad

    def update(self, frame: InputFrame) -> None:
        hub = self.preferences.hub
        if frame.captured:
            hub.bindings = hub.bindings.rebind(self.alias, frame.captured)
            self.preferences.apply()
        self.is_open = hub.capturing

    def hints(self) -> list[tuple[str, str]]:
        return []

    def draw_background(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, say(self.alias))
        words = "Press the button, or move the stick." if self.pad else "Press the key or mouse button."
        yield from theme.paragraph(
            theme.inside(self.rect), f"{say(words)}\n{say('To cancel, press Esc or wait five seconds.')}", 18
        )


class PadSetupPanel(Panel):
    name = "Pad Set-up"
    floats = True
    size = (560.0, 260.0)

    def __init__(self, ui: Ui, preferences: Preferences, setup: PadSetup) -> None:
        super().__init__(ui.viewport)
        self.ui, self.preferences, self.setup = ui, preferences, setup

    def update(self, frame: InputFrame) -> None:
        self.revision += 1
        if not self.setup.running:
            self.close()
            self.ui.panels.remove_closed()
            self.preferences.apply()
            self.ui.tell(
                say("The pad is set up." if self.setup.state == "done" else "The set-up was cancelled.")
            )

    def back(self) -> None:
        self.setup.cancel()

    def hints(self) -> list[tuple[str, str]]:
        return []

    def draw_background(self) -> Iterator[Mark]:
        setup = self.setup
        yield from theme.window(
            self.rect, say("Guided set-up"), f"{min(setup.step + 1, setup.steps)} / {setup.steps}"
        )
        first, room = theme.inside(self.rect).cut_top(30)
        asked, room = room.cut_top(70)
        yield Text(
            first,
            say("Press and let go:" if setup.control else "Let go of everything."),
            18,
            theme.INK,
            "centre",
        )
        place = (setup.control or "").removeprefix("pad:")
        where = {"south": "bottom", "east": "right", "west": "left", "north": "top"}.get(place)
        words = (
            say("{label} ({where} face button)", label=setup.label, where=say(where))
            if where
            else setup.label
        )
        yield Text(asked, words, 32, theme.AMBER, "centre", True)
        lines = [say("If the pad has none, wait {seconds} s.", seconds=max(0, round(setup.seconds_left)))]
        lines += (
            [
                say(
                    "That one is already {label}.",
                    label=self.preferences.hub.control_label(setup.already_used),
                )
            ]
            if setup.already_used
            else []
        )
        yield from theme.paragraph(room, "\n".join(lines), 17, theme.FAINT, "centre")
