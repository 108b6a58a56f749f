"""The Play menu's entries, and their buttons."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QToolButton, QWidget

from crawler.editor.children.starts import Outfit, remember_outfit
from crawler.editor.qt import dialogs
from crawler.editor.qt.play.outfit_dialog import OutfitDialog
from crawler.editor.qt.play.trial import Trial
from crawler.editor.qt.review.signs import GREEN
from crawler.editor.qt.widgets import add_action, named
from crawler.editor.qt.workspace import Workspace


class PlayControls(QWidget):
    def __init__(self, workspace: Workspace, trial: Trial, menu: QMenu) -> None:
        super().__init__()
        self._workspace, self._trial = workspace, trial
        self.status = named("game", QLabel(textFormat=Qt.TextFormat.PlainText))  # For the status bar.
        here = add_action(menu, "Play from &Here", "F5", trial.play_from_here)
        entrance = add_action(menu, "Play from the &Entrance", "Ctrl+F5", trial.play_from_the_entrance)
        outfit = add_action(menu, "Play wi&th...", "F6", self._ask_for_an_outfit)
        self._stop = add_action(menu, "&Stop the Game", "Shift+F5", trial.stop)
        self._button, more = named("play", QToolButton()), QMenu(self)
        more.addActions([here, entrance, outfit, self._stop])
        self._button.setMenu(more)
        self._button.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self._button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._button.setAutoRaise(True)
        self._button.setText("Play")
        self._button.setIcon(_triangle())
        self._button.setToolTip("Play from the chosen square, with your unsaved edits (F5)")
        self._button.clicked.connect(here.trigger)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 4, 0)
        row.addWidget(self._button)
        trial.reported.connect(self._show)
        trial.failed.connect(lambda why: dialogs.tell(self.window(), "Play", why))
        self._show("")

    def _show(self, report: str) -> None:
        self.status.setText(report)
        self._stop.setEnabled(bool(report))

    def _ask_for_an_outfit(self) -> None:
        if campaign := self._workspace.project.campaign:
            dialogs.show(OutfitDialog(self.window(), campaign, self._trial.outfit, self._take))
        else:
            dialogs.tell(self.window(), "Play", "The campaign cannot be read. Mend its errors first.")

    def _take(self, outfit: Outfit, plays: bool) -> None:
        self._trial.outfit = outfit
        try:
            remember_outfit(self._workspace.project.path, outfit)
        except OSError as error:
            self._workspace.told.emit(f"These choices will not be remembered: {error.strerror}.")
        if plays:
            self._trial.play_from_here()


def _triangle() -> QIcon:
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(GREEN.lighter(125))
        painter.drawPolygon([QPointF(10, 6), QPointF(42, 24), QPointF(10, 42)])
    return QIcon(picture)
