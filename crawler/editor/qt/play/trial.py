"""Starts the game in a child, tells it of each edit, and hears where the party is."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QPainter

from crawler.editor.children.messages import Message
from crawler.editor.children.starts import remembered_outfit
from crawler.editor.qt.review.marks import draw_party
from crawler.editor.qt.review.signs import GREEN
from crawler.editor.qt.workspace import Workspace
from crawler.grid import Square

_PAUSE_MILLISECONDS = 400  # After an edit. The game stands still while it reloads.


class Trial(QObject):
    reported = Signal(str)  # How the game stands, for the status bar.
    failed = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self.child = workspace, workspace.child("playing")
        self.outfit = remembered_outfit(workspace.project.path)
        self.report: Message = {}  # The latest: `doing`, `revision`, `floor`, `square`, `ending` and `won`.
        self._asked: Message = {"serial": 0}
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._timer.timeout.connect(lambda: self._ask() if self.is_running else None)
        workspace.changed.connect(lambda: self.is_running and self._timer.start())
        workspace.overlays_on_top.append(self._draw)

    @property
    def is_running(self) -> bool:
        return self.child.is_busy

    def play_from_here(self) -> None:
        spot, floor = self._workspace.spot, self._workspace.floor
        if spot and floor in ("", spot.floor):
            self._begin(spot.floor, spot.square, self.outfit.model_dump())
        else:
            self._begin(floor, None, self.outfit.model_dump())

    def play_from_the_entrance(self) -> None:
        """As a player would begin, but with the chosen difficulty and party."""
        self._begin("", None, {"difficulty": self.outfit.difficulty, "party": self.outfit.party})

    def watch(self, script: str) -> None:
        self._begin("", None, {}, script)

    def stop(self) -> None:
        self.child.stop()
        self._hear({})

    def _begin(self, floor: str, square: Square | None, outfit: Message, script: str = "") -> None:
        """A game that is being played keeps its window."""
        if script or self.report.get("doing") != "playing":
            self.child.stop()
        serial = self._asked["serial"] + 1
        self._asked = {"serial": serial, "floor": floor, "square": square, "outfit": outfit, "script": script}
        self._hear({"doing": "starting"})
        self._ask()

    def _ask(self) -> None:
        self._timer.stop()
        self.child.ask(self._asked, lambda _: self.stop(), self._fail, self._hear)

    def _fail(self, why: str) -> None:
        had_begun = "revision" in self.report
        self.stop()
        self.failed.emit(f"{'The game has stopped.' if had_begun else 'The game could not start.'}\n\n{why}")

    def _hear(self, news: Message) -> None:
        if "note" in news:
            self._workspace.told.emit(news["note"])
            return
        self.report = news
        self.reported.emit(_in_words(news))
        self._workspace.overlays_changed.emit()

    def _draw(self, painter: QPainter, floor: str) -> None:
        if self.report.get("floor") == floor:
            draw_party(painter, self.report["square"], GREEN)


def _in_words(report: Message) -> str:
    doing = report.get("doing", "")
    if "ending" in report:
        return f"{'Won' if report['won'] else 'Lost'}: {report['ending']}"
    if "floor" in report:
        return "{}: {} {},{}".format(doing.capitalize(), report["floor"], *report["square"])
    words = {"starting": "Starting the game…", "": ""}
    return words.get(doing, "Playing: at the title")
