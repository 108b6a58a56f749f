"""The editor's row of faults: crashes, full disks, and files that change outside."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from crawler.content import writing
from crawler.editor.model.project import Project
from crawler.editor.qt.starting import Editor
from tests.support.author import Author

TYPES_AND_WAITS = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from crawler.editor.model.project import Project
from crawler.editor.qt.starting import Editor
from tests.support.author import Author
application = QApplication([])
editor = Editor(Project(sys.argv[1]), ())
Author(None, editor).page("Files").pick("files", "a.walk").click("text").press("Ctrl+End").type("wait 1")
QTimer.singleShot(3000, lambda: print("waited", flush=True))
application.exec()
"""


@pytest.fixture
def walk(level):
    (path := level("E.X") / "a.walk").write_text("# mine\n")
    return path


def typing_in(author, words="wait 1"):
    return author.page("Files").pick("files", "a.walk").click("text").press("Ctrl+End").type(words)


@pytest.mark.slow
def test_a_killed_editor_offers_its_work_and_asks_if_the_file_has_changed_since(walk, qtbot):
    command = [sys.executable, "-c", TYPES_AND_WAITS, str(walk.parent)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as killed:
        assert killed.stdout.readline() == b"waited\n"
        second = Editor(Project(walk.parent), ())
        assert Author(qtbot, second).front is second.window  # The work of one that still runs is its own.
        second.window.finish()
        second.window.close()
        killed.kill()
    walk.write_text("# theirs\n")
    author = Author(qtbot, Editor(Project(walk.parent), ())).click("Restore Them")
    assert author.project.text(walk) == "# mine\nwait 1"
    author.press("Ctrl+S").click("Overwrite with Mine")
    assert walk.read_text() == "# mine\nwait 1"
    author.press("Ctrl+Q").until(lambda: not author.window.isVisible())
    assert list(Path(os.environ["CRAWLER_HOME"], "editor/unsaved").iterdir()) == []


def test_saving_touches_only_what_changed(editing, walk):
    others = {path: path.stat().st_ino for path in walk.parent.iterdir() if path != walk}
    typing_in(editing(walk.parent)).press("Ctrl+S")
    assert walk.read_text() == "# mine\nwait 1" and others == {path: path.stat().st_ino for path in others}


@pytest.mark.parametrize(
    ("answer", "on_disk", "shown"),
    [
        ("Cancel", "# theirs\n", "# mine\nwait 1"),
        ("Take Theirs", "# theirs\n", "# theirs\n"),
        ("Overwrite with Mine", "# mine\nwait 1", "# mine\nwait 1"),
    ],
)
def test_a_file_changed_on_both_sides_is_asked_about(editing, walk, answer, on_disk, shown):
    author = typing_in(editing(walk.parent))
    walk.write_text("# theirs\n")
    author.press("Ctrl+S").click(answer)
    assert (walk.read_text(), author.find("text").toPlainText()) == (on_disk, shown)


def test_a_change_from_outside_is_taken_in_and_undoing_it_does_not_overwrite_it_unasked(editing, walk):
    author = editing(walk.parent).page("Files").pick("files", "a.walk")
    walk.write_text("# theirs\n")
    walk.with_name("b.walk").write_text("# new\n")
    author.until(lambda: author.find("text").toPlainText() == "# theirs\n")
    assert author.project.has("b.walk") and not author.window.isWindowModified()
    author.press("Ctrl+Z", "Ctrl+S").click("Cancel")
    assert walk.read_text() == "# theirs\n" and walk.with_name("b.walk").exists()


def test_after_a_full_disk_the_work_is_still_there_to_save(editing, walk, monkeypatch):
    def full(draft, data):
        raise OSError(errno.ENOSPC, "No space left on device", str(draft))

    author = typing_in(editing(walk.parent))
    with monkeypatch.context() as patch:
        patch.setattr(writing, "_write_draft", full)
        assert "No space left" in author.press("Ctrl+S").front.text()
    assert walk.read_text() == "# mine\n" and author.window.isWindowModified()
    author.click("Close").press("Ctrl+S")
    assert walk.read_text() == "# mine\nwait 1"


def test_only_a_broken_formula_blocks_saving(editing, level):
    broken = {"op": "damage", "amount": {"authored": {"preset": "no_such_preset", "params": {}}}}
    folder = level("E.X", abilities=[{"name": "Lash", "use": [broken]}], party=["Nobody at all"])
    (walk := folder / "a.walk").write_text("")
    author = typing_in(editing(folder)).press("Ctrl+S")
    assert "no_such_preset" in author.front.text() and walk.read_text() == ""
    assert author.click("Go to It").window.page.title == "Abilities"
    author.page("Files").pick("files", "abilities.csv").click("text").press("Ctrl+A").type("name").press(
        "Ctrl+S"
    )
    assert walk.read_text() == "wait 1"


def test_quitting_with_unsaved_work_asks(editing, walk):
    author = typing_in(editing(walk.parent)).press("Ctrl+Q").click("Cancel")
    assert author.window.isVisible()
    author.press("Ctrl+Q").click("Save").until(lambda: not author.window.isVisible())
    assert walk.read_text() == "# mine\nwait 1"


def test_an_edit_that_fails_halfway_changes_nothing(walk):
    project = Project(walk.parent)
    with pytest.raises(LookupError), project.edit("Half"):
        project.json("themes.json").set("/themes", {})
        project.delete(walk)
        project.json("campaign.json").remove("/no such key")
    assert not project.is_edited and project.history.done == []


def test_the_game_reads_files_that_are_not_yet_saved(walk):
    project = Project(walk.parent)
    with project.edit("Add"):
        project.json("themes.json").set("/themes", {"own": {"extends": "tile"}})
        project.delete("conditions.json")
    assert "own" in project.campaign.themes.whole and len(project.campaign.base_layers) == 2
    assert (
        json.loads((walk.parent / "conditions.json").read_text())
        and not (walk.parent / "themes.json").exists()
    )
