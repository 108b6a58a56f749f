"""The questions that go with adding, renaming and resizing a floor, and the report of an import."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from crawler.authoring.importing import Report
from crawler.editor.qt import dialogs
from crawler.editor.qt.forms.parts import tip
from crawler.editor.qt.widgets import named
from crawler.places import NOWHERE, Place

Standard = QDialogButtonBox.StandardButton
_MOST_LINES = 1000


def spin(least: int, most: int, value: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most)
    box.setValue(value)
    return box


def ask_for(
    parent: QWidget, title: str, words: QLabel, fields: Mapping[str, QWidget], then: Callable[[], object]
) -> None:
    """Each field is named by its label, in small letters."""
    dialog, buttons = QDialog(parent), QDialogButtonBox(Standard.Ok | Standard.Cancel)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(340)
    form = QFormLayout(dialog)
    for label, field in fields.items():
        form.addRow(label, named(label.lower(), field))
    words.setWordWrap(True)
    words.setTextFormat(Qt.TextFormat.PlainText)
    form.addRow(words)
    form.addRow(buttons)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.accepted.connect(then)
    dialogs.show(dialog)
    (first := next(iter(fields.values()))).setFocus()
    if isinstance(first, QLineEdit | QSpinBox):
        first.selectAll()


class ImportReport(QDialog):
    def __init__(
        self, parent: QWidget, source: str, report: Report, go_to: Callable[[Place], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Imported")
        self.resize(680, 400)
        floors = ", ".join(path.stem for path in report.sheets) or "no floor that has changed"
        outcome = "Some of it was left out." if report.not_understood else "All of it was understood."
        summary = QLabel(f"{source} was read as {report.format}, into {floors}. {outcome}", wordWrap=True)
        summary.setTextFormat(Qt.TextFormat.PlainText)
        tree, buttons = named("report", QTreeWidget()), QDialogButtonBox(Standard.Close)
        parts = {
            "Not understood": [(line, report.places.get(line, NOWHERE)) for line in report.not_understood],
            "Warnings": [(problem.message, problem.place) for problem in report.warnings],
            "Placed or changed": [(line, report.places.get(line, NOWHERE)) for line in report.placed],
        }
        self._places: list[Place] = []
        for heading, lines in parts.items():
            if lines:
                self._add(QTreeWidgetItem(tree, [f"{heading} ({len(lines)})"]), lines)
        tree.setHeaderHidden(True)
        tree.expandAll()
        tree.itemActivated.connect(lambda item: self._leave_for(item, go_to))
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for each in (named("summary", summary), tree, buttons):
            layout.addWidget(each)
        tree.setVisible(any(parts.values()))
        if not any(parts.values()):
            self.resize(420, 100)

    def _add(self, heading: QTreeWidgetItem, lines: list[tuple[str, Place]]) -> None:
        for line, place in lines[:_MOST_LINES]:
            item = QTreeWidgetItem(heading, [line])
            item.setToolTip(0, tip(f"{line}\nDouble-click to go there." if place.square else line))
            item.setData(0, Qt.ItemDataRole.UserRole, len(self._places))
            self._places.append(place)

    def _leave_for(self, item: QTreeWidgetItem, go_to: Callable[[Place], object]) -> None:
        if item.parent() and (place := self._places[item.data(0, Qt.ItemDataRole.UserRole)]).square:
            self.accept()
            go_to(place)
