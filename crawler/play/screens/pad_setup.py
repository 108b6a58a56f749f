"""The guided set-up of a pad, and the offer of it that is made unasked."""

from collections.abc import Iterator

from crawler.phrases import marked, say
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Text
from crawler.play.layout.widgets import Widget
from crawler.play.panel import Panel
from crawler.play.preferences import Preferences
from crawler.play.screens.dialogs import MenuPanel
from crawler.play.ui import Ui
from crawler.play.words import control_name
from ge_input import InputFrame, PadSetup
from ge_input.pad import Pad

_OFFERED_OVER = ("Title", "Pause", "Settings")  # And in the field. Anything else is waited out.
_SECONDS_TO_NOTICE = 0.5  # A press that was meant for the game does not answer the offer.
_SECONDS_TO_HOLD = 1.0


def set_up(ui: Ui, preferences: Preferences, pad: Pad | None = None) -> None:
    if setup := preferences.hub.start_pad_setup(pad=pad):
        ui.panels.open(PadSetupPanel(ui, preferences, setup))


def offer_setup(ui: Ui, preferences: Preferences) -> None:
    """Call each frame. Each model of pad is offered it once, whatever the answer."""
    pads, top = ui.viewport.hub.pads, ui.panels[-1] if ui.panels else None
    pads.withheld = top.pad if top and isinstance(top, PadOfferPanel) else None
    for pad in pads.connected:
        is_new = pad.needs_setup and pad.identity.key not in preferences.pads_offered_setup
        if is_new and (top is None or top.name in _OFFERED_OVER):
            preferences.pads_offered_setup.append(pad.identity.key)
            preferences.apply()
            ui.panels.open(PadOfferPanel(ui, preferences, pad))
            pads.withheld = pad
            return


class PadOfferPanel(MenuPanel):
    """Nobody knows which of this pad's buttons is which, so it answers by how long any one is held."""

    name = "Pad Offer"
    size = (620.0, 620.0)

    def __init__(self, ui: Ui, preferences: Preferences, pad: Pad) -> None:
        why = (
            say("{name} has a stick or pedal that rests off centre.", name=pad.info.name)
            if pad.familiar
            else say("{name} is new to the game, so its controls may be mixed up.", name=pad.info.name)
        )
        how = say("On that pad, hold any button to set it up, or tap one to leave it.")
        options = [
            Widget("setup", say("Guided set-up"), lambda: set_up(ui, preferences, pad)),
            Widget("no", say("No, thanks"), self.back),
        ]
        super().__init__(ui, say("Set up this pad?"), f"{why}\n{how}", options)
        self.ui, self.preferences, self.pad = ui, preferences, pad
        self.focus = "no"
        self._opened_at = ui.viewport.clock
        self._were_down = pad.buttons
        self._pressed: tuple[int, float] | None = None  # Which button, and when.

    def back(self) -> None:
        self.close()
        self.panels.remove_closed()
        self.ui.tell(say("Guided set-up is in Settings, under Pad."))

    def update(self, frame: InputFrame) -> None:
        now, buttons = self.viewport.clock, self.pad.buttons
        fresh = [index for index, down in enumerate(buttons) if down and not self._were_down[index]]
        self._were_down = buttons
        if self.pad not in self.preferences.hub.pads.connected:
            self.close()
        elif self._pressed is None:
            if fresh and now - self._opened_at >= _SECONDS_TO_NOTICE:
                self._pressed = (fresh[0], now)
        elif not buttons[self._pressed[0]]:
            self.back()
        elif now - self._pressed[1] >= _SECONDS_TO_HOLD:
            self.close()
            set_up(self.ui, self.preferences, self.pad)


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
        where = marked({"south": "bottom", "east": "right", "west": "left", "north": "top"}).get(place)
        words = (
            say("{label} ({where} face button)", label=control_name(setup.label), where=say(where))
            if where
            else control_name(setup.label)
        )
        yield Text(asked, words, 32, theme.AMBER, "centre", True)
        lines = [say("If the pad has none, wait {seconds} s.", seconds=max(0, round(setup.seconds_left)))]
        lines += (
            [
                say(
                    "That one is already {label}.",
                    label=control_name(self.preferences.hub.control_label(setup.already_used)),
                )
            ]
            if setup.already_used
            else []
        )
        yield from theme.paragraph(room, "\n".join(lines), 17, theme.FAINT, "centre")
