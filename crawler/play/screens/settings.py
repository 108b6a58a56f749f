"""The settings screen. A change takes effect, and is kept, as it is made."""

from collections.abc import Iterator, Sequence
from functools import partial

from crawler.content.figures import percent
from crawler.phrases import marked, numeral, say
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.preferences import Preferences
from crawler.play.screens import rebinding
from crawler.play.screens.dialogs import confirm
from crawler.play.settings import Settings
from crawler.play.ui import Ui
from crawler.records import dataclass


@dataclass(frozen=True)
class _Slider:
    label: str
    least: float
    most: float
    step: float
    form: str = ""  # Nothing is a percentage.
    unit: str = ""


@dataclass(frozen=True)
class _Choice:
    """A value with no words is shown as a percentage."""

    label: str
    values: Sequence[tuple[object, str]] = ((False, marked("Off")), (True, marked("On")))


_HOLDING = (("hold", marked("Hold")), ("toggle", marked("Toggle")))
_TABS: dict[str, dict[str, _Slider | _Choice]] = {
    marked("Controls"): {
        "mouse_speed": _Slider(marked("Mouse speed"), 0.02, 0.5, 0.02, ".2f"),
        "look_speed": _Slider(marked("Stick and key look speed"), 60, 420, 15, ".0f", "°/s"),
        "invert_look": _Choice(marked("Invert look")),
        "crouch_mode": _Choice(marked("Crouch"), _HOLDING),
        "run_mode": _Choice(marked("Run"), _HOLDING),
        "left_dead_zone": _Slider(marked("Left stick dead zone"), 0, 0.6, 0.02),
        "right_dead_zone": _Slider(marked("Right stick dead zone"), 0, 0.6, 0.02),
        "response_curve": _Slider(marked("Stick curve"), 1, 3, 0.25, ".2f"),
        "rumble": _Choice(marked("Rumble (on Linux, and with XInput pads on Windows)")),
    },
    marked("Keys"): {},
    marked("Pad"): {},
    marked("Comfort"): {
        "field_of_view": _Slider(marked("Field of view"), 46, 90, 2, ".0f", "°"),
        "head_bob": _Choice(marked("Head bob")),
        "shake": _Choice(marked("Shake")),
        "flicker": _Choice(marked("Flicker and flashes")),
        "captions": _Choice(marked("Captions for sounds")),
        "quick_battles": _Choice(marked("Quick battles")),
    },
    marked("Display"): {
        "language": _Choice(marked("Language"), ()),  # Its values depend on the campaign.
        "window_mode": _Choice(
            marked("Window mode"),
            (
                ("window", marked("Window")),
                ("borderless", marked("Borderless")),
                ("fullscreen", marked("Full screen")),
            ),
        ),
        "vsync": _Choice(marked("Vsync (from the next start)")),
        "quality": _Choice(
            marked("Graphics quality"),
            (("low", marked("Low")), ("default", marked("Medium")), ("high", marked("High"))),
        ),
        "antialiasing": _Choice(
            marked("Antialiasing"),
            (("auto", marked("Automatic")), ("off", marked("Off")), ("2x", "2x"), ("4x", "4x"), ("8x", "8x")),
        ),
        "render_scale": _Choice(
            marked("Render scale"),
            [(None, marked("Automatic")), *((each, "") for each in (0.5, 0.67, 0.85, 1, 1.5, 2))],
        ),
        "brightness": _Slider(marked("Brightness"), 0.6, 2, 0.1),
        "ui_scale": _Choice(marked("UI scale"), [(scale, "") for scale in (0.7, 0.85, 1.0, 1.1, 1.25)]),
        "ge_tools": _Choice(
            marked("GE Overlay and GE Dump buttons"),
            ((False, marked("When paused")), (True, marked("Always"))),
        ),
    },
    marked("Sound"): {
        "master_volume": _Slider(marked("All sound"), 0, 1, 0.05),
        "music_volume": _Slider(marked("Music"), 0, 1, 0.05),
        "effects_volume": _Slider(marked("Effects"), 0, 1, 0.05),
    },
}


class SettingsPanel(Panel):
    name = "Settings"
    size = (860.0, 640.0)

    def __init__(self, ui: Ui, preferences: Preferences) -> None:
        super().__init__(ui.viewport)
        self.ui, self.preferences = ui, preferences
        self.tab = "Controls"
        self._bindings = rebinding.BindingRows(ui, preferences)

    def arrange(self) -> Iterator[Grid]:
        head, room = theme.inside(self.rect).cut_top(38, 12)
        foot, room = room.cut_bottom(38, 10)
        tabs = [
            Widget(f"tab:{tab}", say(tab), partial(setattr, self, "tab", tab), selected=tab == self.tab)
            for tab in _TABS
        ]
        yield Grid("tabs", head, tabs, 38, len(tabs), centred=True)
        rows = [
            self._language_row(kind) if name == "language" else self._row(name, kind)
            for name, kind in _TABS[self.tab].items()
        ]
        yield Grid(self.tab, room, rows or list(self._bindings.rows(pad=self.tab == "Pad")))
        reset = partial(
            confirm, self.ui, say(self.tab), say("Go back to the defaults?"), say("Defaults"), self._reset
        )
        yield buttons(
            foot, Widget("defaults", say("Defaults"), reset), Widget("close", say("Back"), self.close)
        )

    def draw_background(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, say("Settings"))

    def _language_row(self, kind: _Slider | _Choice) -> Widget:
        languages = self.preferences.languages

        def nudge(way: int) -> None:
            offered, chosen = languages.offered(), languages.chosen
            languages.choose(
                offered[((offered.index(chosen) if chosen in offered else 0) + way) % len(offered)]
            )
            self.preferences.apply()

        return Widget(
            "language", say(kind.label), partial(nudge, 1), languages.name_of(languages.chosen), adjust=nudge
        )

    def _row(self, name: str, kind: _Slider | _Choice) -> Widget:
        value, nudge = getattr(self.preferences.settings, name), partial(self._nudge, name, kind)
        if isinstance(kind, _Choice):
            shown: str = say(dict(kind.values).get(value, "")) or percent(value)
            if name == "rumble" and value and (pad := self.preferences.hub.pad) and not pad.rumbles:
                shown = say("On, but not for this pad")
            return Widget(name, say(kind.label), partial(nudge, 1), shown, adjust=nudge)
        span = kind.most - kind.least
        slider = (
            max(0.0, min(1.0, (value - kind.least) / span)),
            lambda share: self._slide(name, kind, kind.least + share * span),
        )
        return Widget(
            name,
            say(kind.label),
            partial(nudge, 1),
            numeral(value, kind.form) + kind.unit if kind.form else percent(value),
            adjust=nudge,
            slider=slider,
        )

    def _nudge(self, name: str, kind: _Slider | _Choice, way: int) -> None:
        value = getattr(self.preferences.settings, name)
        if isinstance(kind, _Slider):
            self._slide(name, kind, value + way * kind.step)
        else:
            values = [each for each, _ in kind.values]
            self._set(name, values[(values.index(value) + way) % len(values) if value in values else 0])

    def _slide(self, name: str, slider: _Slider, value: float) -> None:
        self._set(
            name, max(slider.least, min(slider.most, round(round(value / slider.step) * slider.step, 4)))
        )

    def _set(self, name: str, value: object) -> None:
        if getattr(self.preferences.settings, name) != value:
            setattr(self.preferences.settings, name, value)
            self.preferences.apply()

    def _reset(self) -> None:
        if not _TABS[self.tab]:
            rebinding.restore_defaults(self.preferences, pad=self.tab == "Pad")
        for name in _TABS[self.tab]:
            if name != "language":  # In another, the player might not find it again.
                self._set(name, getattr(Settings(), name))
