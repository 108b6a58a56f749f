"""The ways to a campaign: a new one, one on disk, and the first window, which offers both."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from crawler.content.loading import shipped_campaigns
from crawler.content.styles import style_names
from crawler.editor.model.folders import begin_campaign, can_be_saved
from crawler.editor.qt import dialogs, habits
from crawler.editor.qt.widgets import named
from crawler.faults import Fault

Open = Callable[[Path], object]
_LEVELS = "Campaigns and packs (campaign.json *.crawl *.zip);;Sheets (*.json)"


def _usual_folder() -> Path:
    return next((path.parent for path in habits.recent() if can_be_saved(path)), Path.cwd())


def ask_for_a_level(parent: QWidget, then: Open) -> None:
    dialogs.ask_to_open(parent, "Open a campaign", _usual_folder(), _LEVELS, then)


class NewCampaign(QDialog):
    def __init__(self, parent: QWidget, then: Open) -> None:
        super().__init__(parent)
        self.setWindowTitle("New campaign")
        self.setMinimumWidth(520)
        self._then = then
        self._name = named("name", QLineEdit("My Dungeon", maxLength=120))
        self._place = named("place", QLineEdit(str(_usual_folder())))
        self._style = named("style", QComboBox())
        for style in style_names():
            self._style.addItem(style.title(), style)
        self._note = named("note", QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True))
        browse, row, form = QPushButton("Browse...", autoDefault=False), QHBoxLayout(), QFormLayout(self)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton("Create", QDialogButtonBox.ButtonRole.AcceptRole)
        row.addWidget(self._place)
        row.addWidget(browse)
        form.addRow("&Name", self._name)
        form.addRow("&Style", self._style)
        form.addRow("Keep it in", row)
        form.addRow(self._note)
        form.addRow(buttons)
        browse.clicked.connect(self._browse)
        buttons.accepted.connect(self._create)
        buttons.rejected.connect(self.reject)
        for field in (self._name, self._place):
            field.textChanged.connect(self._say_where)
        self._say_where()
        self._name.selectAll()

    @property
    def _folder(self) -> Path:
        name = "_".join(re.findall(r"\w+", self._name.text().lower())) or "campaign"
        return Path(QDir.cleanPath(self._place.text())).expanduser() / name

    def _say_where(self) -> None:
        self._note.setText(f"It begins with one small floor that plays, in the folder {self._folder}")

    def _browse(self) -> None:
        dialog = QFileDialog(self, "Keep it in", self._place.text())
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(self._place.setText)
        dialogs.show(dialog)

    def _create(self) -> None:
        try:
            begin_campaign(folder := self._folder, self._name.text().strip(), self._style.currentData())
        except (Fault, OSError) as error:
            self._note.setText(str(error))
        else:
            self.accept()
            self._then(folder)


class Welcome(QWidget):
    level_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Crawler editor")
        self.resize(600, 420)
        heading, choose = QLabel("Crawler editor"), self.level_chosen.emit
        (font := heading.font()).setPointSizeF(font.pointSizeF() * 2)
        heading.setFont(font)
        new, other = QPushButton("&New Campaign..."), QPushButton("&Open...")
        new.clicked.connect(lambda: dialogs.show(NewCampaign(self, choose)))
        other.clicked.connect(lambda: ask_for_a_level(self, choose))
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(24, 20, 24, 24)
        column.addWidget(heading)
        column.addWidget(QLabel("Draw a dungeon, wire it, play it, and see it proved as you go."))
        column.addSpacing(8)
        column.addLayout(row)
        row.addWidget(new)
        row.addWidget(other)
        row.addStretch()
        shipped = list(shipped_campaigns().values())
        for title, paths in (("Recent", habits.recent()), ("To learn from", shipped)):
            if paths:
                column.addSpacing(8)
                column.addWidget(QLabel(title))
                column.addWidget(self._listed(title, paths), len(paths))

    def _listed(self, title: str, paths: list[Path]) -> QListWidget:
        view = named(title, QListWidget())
        for path in paths:
            QListWidgetItem(path.name, view).setToolTip(str(path))

        def choose(item: QListWidgetItem) -> None:
            if self.isVisible():  # A click may count as both.
                self.level_chosen.emit(paths[view.row(item)])

        view.itemClicked.connect(choose)
        view.itemActivated.connect(choose)
        return view
