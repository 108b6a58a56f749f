"""What the Themes and Campaign pages share: a long form in sections, and a notice for a broken file."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pydantic import BaseModel
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QPushButton, QScrollArea, QStackedWidget, QVBoxLayout, QWidget

from crawler.content.files import json_in
from crawler.editor.qt.forms.form import Form, scrolled
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.faults import Fault
from crawler.places import NOWHERE, Keys


def with_the_rest(
    model: type[BaseModel], sections: Mapping[str, Sequence[str]], elsewhere: Sequence[str] = ()
) -> dict[str, Sequence[str]]:
    """A field that no section lists gets one called Other."""
    listed = {*elsewhere, *(key for keys in sections.values() for key in keys)}
    rest = [key for key in model.model_fields if key not in listed]
    return {**sections, **({"Other": rest} if rest else {})}


class SectionedForm(QStackedWidget):
    """It shows one section at a time, whose form is made when it is first wanted."""

    edited = Signal(str, object, object)  # A field, its new value or None, and the keys of what changed.
    replaced = Signal(object)  # The whole value, which was not an object and has been mended as JSON.

    def __init__(
        self, workspace: Workspace, model: type[BaseModel], sections: Mapping[str, Sequence[str]]
    ) -> None:
        super().__init__()
        self._workspace, self._model, self.sections = workspace, model, sections
        self._made: dict[str, tuple[Form, QScrollArea]] = {}

    def section_of(self, key: str) -> str | None:
        return next((title for title, keys in self.sections.items() if key in keys), None)

    def show_section(
        self, title: str, raw: Any, inherited: Any, sources: Mapping[str, Any] | None = None
    ) -> None:
        if title not in self._made:
            keys = self.sections[title]
            hidden = [key for key in self._model.model_fields if key not in keys]
            form = Form(self._workspace, self._model, hidden=hidden, first=keys)
            form.edited.connect(partial(pass_field_on, self.edited.emit))
            form.edited.connect(lambda raw, keys: None if keys else self.replaced.emit(raw))
            self._made[title] = form, scrolled(form)
            self.addWidget(self._made[title][1])
        form, area = self._made[title]
        form.show_value(raw, inherited, sources)
        self.setCurrentWidget(area)

    def point_at(self, keys: Sequence[str]) -> None:
        """Focuses the field, or the nearest that holds it."""
        area = self.currentWidget()
        widget = area or self
        for key in keys:
            widget = widget.findChild(QWidget, key) or widget
        if isinstance(area, QScrollArea) and widget is not area:
            widget.setFocus()
            area.ensureWidgetVisible(widget)


def pass_field_on(to: Callable[[Any, Any, Keys], object], raw: Any, keys: Keys) -> None:
    """Takes a form's `edited`, and tells of the one field of its record that has changed."""
    if keys and isinstance(raw, dict):
        to(keys[0], raw.get(keys[0]), keys)


class Unreadable(QWidget):
    """Stands in for a page whose file is not a JSON object."""

    def __init__(self, workspace: Workspace, file: str) -> None:
        super().__init__()
        self._project, self._file, self._place = workspace.project, file, NOWHERE
        self._text = named("unreadable", QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText))
        self._text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._mend = QPushButton("Mend It on the Files Page")
        self._mend.clicked.connect(lambda: workspace.go_to(self._project.folder / file, self._place))
        column = QVBoxLayout(self)
        column.addStretch()
        column.addWidget(self._text)
        column.addWidget(self._mend, 0, Qt.AlignmentFlag.AlignCenter)
        column.addStretch()

    def explain(self, if_json: str = "must be one object in braces") -> None:
        path = self._project.folder / self._file
        cause, self._place, text = if_json, NOWHERE, self._project.text(path)
        try:
            json_in(text or "", path)
        except Fault as fault:
            cause, self._place = fault.problems[0].message, fault.problems[0].place
        self._text.setText(f"{self._file} {'is missing, or is not text' if text is None else cause}.")
        self._mend.setVisible(text is not None)
