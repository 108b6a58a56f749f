"""The campaign's own textures, models, sounds, fonts and pictures, and a way to bring in more."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QIcon, QPixmap
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QPushButton,
    QStackedWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from crawler.editor.model.assets import Kind
from crawler.editor.model.own_assets import KINDS, OwnAsset, own_assets, size_in_words
from crawler.editor.qt.asset_import import ask_to_import
from crawler.editor.qt.pictures import pixmap_of, small_picture, texture_pixmap
from crawler.editor.qt.turntable import Turntable
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace

_PREVIEW, _ICON = 300, 28
_EMPTY = "The campaign has no art or sounds of its own yet. Add some with the buttons above."


class AssetsPane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._rows: dict[OwnAsset, QTreeWidgetItem] = {}
        self.tree = named("assets", QTreeWidget())
        self.tree.setHeaderLabels(["Name", "File", "Size", ""])
        self.tree.setIconSize(QSize(_ICON, _ICON))
        self.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._picture = named(
            "asset picture", QLabel(_EMPTY, wordWrap=True, alignment=Qt.AlignmentFlag.AlignCenter)
        )
        self._turntable, self._previews = Turntable(workspace), QStackedWidget()
        self._previews.setFixedSize(_PREVIEW, _PREVIEW)
        self._previews.addWidget(self._picture)
        self._previews.addWidget(self._turntable)
        self._play, self._open = QPushButton("Play or Stop"), QPushButton("Show in Its Folder")
        buttons, side, body, column = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        for kind in KINDS:
            buttons.addWidget(button := QPushButton(f"Add a {kind.title().removesuffix('s')}..."))
            button.clicked.connect(partial(self._bring_in, kind))
        buttons.addStretch()
        for widget in (self._previews, self._play, self._open):
            side.addWidget(widget)
        side.addStretch()
        body.addWidget(self.tree, 1)
        body.addLayout(side)
        column.setContentsMargins(6, 0, 0, 0)
        column.addLayout(buttons)
        column.addLayout(body)
        self.tree.currentItemChanged.connect(self._show_chosen)
        self._play.clicked.connect(self._play_or_stop)
        self._open.clicked.connect(self._show_folder)
        workspace.models.arrived.connect(self._show_icons)

    @property
    def chosen(self) -> OwnAsset | None:
        return next((asset for asset, row in self._rows.items() if row is self.tree.currentItem()), None)

    def refresh(self) -> None:
        if (found := own_assets(self._workspace.project)) != [*self._rows]:
            chosen, self._rows = self.chosen, {}
            self.tree.clear()
            heads = {
                kind: QTreeWidgetItem(self.tree, [kind.title()])
                for kind in dict.fromkeys(each.kind for each in found)
            }
            for each in found:
                cells = [
                    each.name,
                    each.path.name,
                    size_in_words(each.size),
                    "replaces the stock one" * each.replaces,
                ]
                self._rows[each] = QTreeWidgetItem(heads[each.kind], cells)
            self.tree.expandAll()
            self._show_icons()
            if found:
                self.choose((chosen or found[0]).path)
        self._show_chosen()

    def choose(self, path: Path | None) -> None:
        for asset, row in self._rows.items():
            if asset.path == path:
                self.tree.setCurrentItem(row)

    def file_of(self, kind: str, name: str) -> Path | None:
        """`kind` is a mark's, such as `texture`."""
        found = own_assets(self._workspace.project) if f"{kind}s" in KINDS else ()
        return next(
            (each.path for each in found if each.kind == f"{kind}s" and each.name in (name, f"{name}_1")),
            None,
        )

    def _bring_in(self, kind: Kind) -> None:
        ask_to_import(self, self._workspace, kind, lambda name: self.choose(self.file_of(kind[:-1], name)))

    def _pixmap(self, asset: OwnAsset, side: int) -> QPixmap | None:
        if asset.kind == "models":
            return self._workspace.models.picture(asset.name)
        if asset.kind == "textures":
            return texture_pixmap(asset.path, side)
        picture = None if asset.kind in ("sounds", "fonts") else small_picture(asset.path, side)
        return pixmap_of(picture) if picture else None

    def _show_icons(self) -> None:
        for asset, row in self._rows.items():
            if row.icon(0).isNull() and (pixmap := self._pixmap(asset, _PREVIEW)):
                is_strip = asset.kind == "sprites"
                row.setIcon(
                    0, QIcon(pixmap.copy(0, 0, pixmap.height(), pixmap.height()) if is_strip else pixmap)
                )

    def _show_chosen(self) -> None:
        asset = self.chosen
        kind = asset.kind if asset else ""
        self._previews.setCurrentWidget(self._turntable if kind == "models" else self._picture)
        self._turntable.show_model(asset.name if asset and kind == "models" else "")
        self._play.setVisible(kind == "sounds")
        self._open.setVisible(asset is not None)
        if asset and kind != "models" and (pixmap := self._pixmap(asset, _PREVIEW)):
            self._picture.setPixmap(pixmap)
        else:
            words = {
                "": "" if self._rows else _EMPTY,
                "sounds": "",
                "fonts": "Choose it under Interface to see it.",
            }
            self._picture.setText(words.get(kind, "It cannot be read."))

    def _play_or_stop(self) -> None:
        sounds = self._workspace.sounds
        if asset := self.chosen:
            sounds.stop() if sounds.playing == asset.name else sounds.play(asset.name)

    def _show_folder(self) -> None:
        if asset := self.chosen:
            QDesktopServices.openUrl(QUrl.fromLocalFile(asset.path.parent))
