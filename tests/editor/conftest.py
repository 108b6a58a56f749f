import os
import shutil

import pytest
from PySide6.QtWidgets import QApplication

from crawler.editor.model.project import Project
from crawler.editor.qt.window import EditorWindow
from crawler.folders import levels_folder
from tests.support.author import Author

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture
def copy_of(tmp_path):
    """A shipped campaign, in a folder that may be written."""
    return lambda name: shutil.copytree(levels_folder() / name, tmp_path / name)


@pytest.fixture
def editing(qtbot):
    """Opens a level in the editor's window, and gives an `Author` who sits at it.

    No child starts by itself but those in `background`: see `workspace.BACKGROUND`.
    """
    windows = []

    def open_level(level, background=()):
        windows.append(window := EditorWindow(Project(level), background))
        window.resize(1366, 768)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Author(qtbot, window)

    yield open_level
    for window in windows:
        window.workspace.closing.emit()
        window.hide()
        window.deleteLater()


@pytest.fixture(autouse=True)
def no_dialog_is_left():
    """One that a failed test left open would take the next test's input."""
    yield
    while left := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        left.hide()
