"""Asks for a new theme's name, and for its three pictures or the theme that it extends."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from crawler.content.assets import Assets
from crawler.editor.model.project import Refused
from crawler.editor.model.themes import NEEDED, ThemeBook
from crawler.editor.qt.asset_import import ask_to_import
from crawler.editor.qt.forms.parts import Note
from crawler.editor.qt.pictures import texture_pixmap
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace

_PREVIEW, _ICON = 160, 28


class _NewTheme(QDialog):
    def __init__(self, parent: QWidget, book: ThemeBook, then: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle("New theme")
        self._book, self._then = book, then
        self._name, self._cause = named("theme name", QLineEdit(maxLength=64)), Note("refusal", is_fault=True)
        self.form = QFormLayout(self)
        self.form.addRow("Name", self._name)

    def add_buttons(self) -> None:
        """Last of all, so that Tab comes to them last."""
        self.form.addRow(self._cause)
        self.form.addRow(buttons := QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel))
        buttons.addButton("Create", QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self._create)
        buttons.rejected.connect(self.reject)
        self._name.setFocus()

    def fields(self) -> dict[str, str]:
        """Raises Refused."""
        raise NotImplementedError

    def _create(self) -> None:
        try:
            self._book.add(name := self._name.text().strip(), self.fields())
        except Refused as refusal:
            self._cause.tell(str(refusal))
        else:
            self.accept()
            self._then(name)


class ExtendingTheme(_NewTheme):
    def __init__(
        self,
        parent: QWidget,
        book: ThemeBook,
        then: Callable[[str], object],
        swatches: Mapping[str, QPixmap],
        chosen: str,
    ) -> None:
        super().__init__(parent, book, then)
        self.setMinimumWidth(380)
        self._parent = named("extends", QComboBox(iconSize=QSize(_ICON, _ICON), maxVisibleItems=16))
        for name, swatch in swatches.items():
            self._parent.addItem(swatch, name)
        self._parent.setCurrentText(chosen)
        self.form.addRow("Extends", self._parent)
        self.form.addRow(QLabel("It has all that the other has, until you change it."))
        self.add_buttons()

    def fields(self) -> dict[str, str]:
        return {"extends": self._parent.currentText()}


class ThemeFromPictures(_NewTheme):
    """Its pickers are named `wall texture` and `wall from a file`, and so on."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, book: ThemeBook, then: Callable[[str], object]
    ) -> None:
        super().__init__(parent, book, then)
        self._workspace = workspace
        self._boxes: dict[str, QComboBox] = {}
        self._previews: dict[str, QLabel] = {}
        row = QHBoxLayout()
        for surface in NEEDED:
            box = self._boxes[surface] = named(
                f"{surface} texture", QComboBox(placeholderText="Choose a texture")
            )
            box.setIconSize(QSize(_ICON, _ICON))
            box.setFixedWidth(_PREVIEW + 30)
            box.setStyleSheet("combobox-popup: 0")  # A long list scrolls, and does not fill the screen.
            box.currentTextChanged.connect(partial(self._preview, surface))
            preview = self._previews[surface] = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
            preview.setFrameShape(QLabel.Shape.StyledPanel)
            preview.setFixedSize(_PREVIEW + 30, _PREVIEW + 10)
            from_disk = named(f"{surface} from a file", QPushButton("From a File...", autoDefault=False))
            from_disk.clicked.connect(partial(self._bring_in, surface))
            row.addLayout(column := QVBoxLayout())
            for widget in (QLabel(surface.title()), preview, box, from_disk):
                column.addWidget(widget)
        self.form.addRow(row)
        self.form.addRow(QLabel("Each picture is 2 m wide, and repeats. A file is copied into the campaign."))
        self.add_buttons()
        self._list_textures()

    def fields(self) -> dict[str, str]:
        chosen = {surface: box.currentText() for surface, box in self._boxes.items()}
        if lacking := [surface for surface in chosen if not chosen[surface]]:
            raise Refused(f"Choose a picture for the {lacking[0]}.")
        return chosen

    def _list_textures(self) -> None:
        """The campaign's own come first."""
        assets = self._assets = Assets.of_campaign(self._workspace.project.path)
        names = dict.fromkeys(
            name for layer in reversed(assets.layers) for name in sorted(assets.held(layer, "textures"))
        )
        icons = {name: texture_pixmap(assets.find("textures", name), _PREVIEW) for name in names}
        for box in self._boxes.values():
            with QSignalBlocker(box):
                chosen = box.currentText()
                box.clear()
                for name, icon in icons.items():
                    box.addItem(icon or QPixmap(), name)
                box.setCurrentIndex(box.findText(chosen))

    def _bring_in(self, surface: str) -> None:
        def take(name: str) -> None:
            self._list_textures()
            self._boxes[surface].setCurrentText(name)
            self._preview(surface, name)

        ask_to_import(self, self._workspace, "textures", take)

    def _preview(self, surface: str, name: str) -> None:
        self._previews[surface].setPixmap(
            texture_pixmap(self._assets.find("textures", name), _PREVIEW) or QPixmap()
        )
