"""What the editor remembers from one day to the next: recent campaigns, and the places of its docks."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QMainWindow

from crawler.editor.model.recovery import editor_folder

_MOST_RECENT = 10


def settings() -> QSettings:
    return QSettings(str(editor_folder() / "settings.ini"), QSettings.Format.IniFormat)


def recent() -> list[Path]:
    """The latest first. Those that are gone are left out."""
    names = settings().value("recent", [], list)
    return [path for path in map(Path, map(str, names if isinstance(names, list) else ())) if path.exists()]


def note_opened(path: Path) -> None:
    settings().setValue("recent", [str(each) for each in dict.fromkeys([path, *recent()])][:_MOST_RECENT])


class DockPlaces:
    def __init__(self, windows: Sequence[QMainWindow]) -> None:
        """The first is the window itself, and the rest are its pages."""
        self._windows = windows
        self._usual = [window.saveState() for window in windows]

    def recall(self) -> bool:
        """Whether the window's own size and place were known."""
        kept = settings()
        for window in self._windows:
            if isinstance(state := kept.value(f"docks/{window.objectName()}"), QByteArray):
                window.restoreState(state)
        geometry = kept.value("geometry")
        return isinstance(geometry, QByteArray) and self._windows[0].restoreGeometry(geometry)

    def remember(self) -> None:
        kept = settings()
        kept.setValue("geometry", self._windows[0].saveGeometry())
        for window in self._windows:
            kept.setValue(f"docks/{window.objectName()}", window.saveState())

    def reset(self) -> None:
        for window, state in zip(self._windows, self._usual, strict=True):
            window.restoreState(state)
