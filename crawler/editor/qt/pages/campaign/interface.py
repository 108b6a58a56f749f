"""The interface's fonts and colours, beside a sample."""

from functools import cache, partial
from typing import Any

from pydantic import BaseModel, Field, create_model
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from crawler.content.assets import Assets
from crawler.content.colour_scheme import STOCK
from crawler.content.defaults import laid_over
from crawler.content.interface import InterfaceLook
from crawler.editor.model.floor_view import part
from crawler.editor.model.interface_sample import SIZE, sample_of, worked_out_colours
from crawler.editor.model.project import LISTING
from crawler.editor.model.settings import defaults, put
from crawler.editor.qt.forms.form import Form, scrolled
from crawler.editor.qt.forms.parts import down
from crawler.editor.qt.pages.sections import pass_field_on
from crawler.editor.qt.pictures import pixmap_of, small_picture
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.fixtures.fields import HexColour
from crawler.places import Keys

_MAIN_ROLES = ("panel", "text", "accent")
_PAUSE_MILLISECONDS = 80
_HELP = {
    "panel": "Windows.",
    "text": "Words.",
    "accent": "Names, prices, the ornament, and the border of what is in focus.",
    "backing": "The footer, the empty part of a bar, the automap's ground, and words on the accent.",
    "over_scene": "The crosshair, the compass and a floor's name.",
    "glass": "The see-through plates of the HUD and the title.",
    "shade": "What darkens the scene behind a panel.",
    "night": "What an ending fades to.",
    "row": "A button.",
    "lit_row": "The button in focus.",
    "edge": "Borders and rules.",
    "faint_text": "Words that matter less, or cannot be chosen.",
    "good": "Gains.",
    "bad": "Harm and warnings.",
    "info": "Shields and experience.",
    "health": "The health bar.",
    "low_health": "The health bar when it is low, and the flash at the screen's edges.",
    "heat": "The heat bar.",
    "no_sprite": "The box that stands for an ability with no sprite.",
    "map": "On the automap.",
    "tag": "A tag on a foe's card.",
}


def _help_of(role: str) -> str:
    return _HELP.get(role) or _HELP.get(role.partition("_")[0], "")


@cache
def _colours() -> type[BaseModel]:
    """A field for each role."""
    fields: dict[str, Any] = {
        role: (HexColour, Field("#000000", description=_help_of(role))) for role in STOCK
    }
    return create_model("Colours", **fields)


class InterfacePane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._project = workspace, workspace.project
        rest = [role for role in STOCK if role not in _MAIN_ROLES]
        self._look = Form(workspace, InterfaceLook, hidden=["colours"])
        self._main = Form(workspace, _colours(), hidden=rest, first=_MAIN_ROLES)
        self._rest = Form(workspace, _colours(), hidden=_MAIN_ROLES)
        for form, keys in ((self._look, ()), (self._main, ("colours",)), (self._rest, ("colours",))):
            form.edited.connect(partial(pass_field_on, partial(self._take, keys)))
        self.sample = named("interface sample", QLabel())
        self.sample.setFixedSize(*SIZE)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._draw)
        forms = QWidget()
        forms.setLayout(column := down(self._main, self._look, QLabel("The other colours"), self._rest))
        column.setSpacing(14)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(scrolled(forms), 1)
        row.addWidget(self.sample, 0, Qt.AlignmentFlag.AlignTop)

    @property
    def _usual(self) -> dict[str, Any]:
        return part(defaults(self._project.style), "interface", dict)

    def refresh(self) -> None:
        interface = part(self._project.value(LISTING), "interface", dict)
        self._look.show_value(interface, self._usual)
        worked_out = worked_out_colours(laid_over(self._usual, interface))
        for form in (self._main, self._rest):
            form.show_value(part(interface, "colours", dict), worked_out)
        self._pause.start()

    def _draw(self) -> None:
        listing, assets = self._project.value(LISTING), Assets.of_campaign(self._project.path)
        behind, scale = (
            small_picture(assets.find("pictures", part(listing, "picture", str)), 1000),
            self.devicePixelRatio(),
        )
        pixmap = pixmap_of(
            sample_of(
                assets,
                laid_over(self._usual, part(listing, "interface", dict)),
                self._project.name,
                scale,
                behind,
            )
        )
        pixmap.setDevicePixelRatio(scale)
        self.sample.setPixmap(pixmap)

    def _take(self, within: Keys, key: str, value: Any, keys: Keys) -> None:
        with self._workspace.edit("Change the interface", run=("interface", *within, *keys)):
            put(self._project, LISTING, ("interface", *within, key), value)
