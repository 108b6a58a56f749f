"""Starting, opening, copying, and what is remembered."""

import json
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget
from typer.testing import CliRunner

from crawler.authoring.packing import pack
from crawler.authoring.proving import prove
from crawler.cli import commands
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.editor.model.project import Project
from crawler.editor.qt.starting import Editor
from tests.support.author import Author


@pytest.fixture
def started(qtbot):
    editors = []

    def start(level=None):
        editors.append(Editor(level and Project(level), ()))
        return Author(qtbot, editors[-1])

    yield start
    for editor in editors:
        getattr(editor.window, "finish", lambda: None)()
        editor.window.close()


def test_a_new_campaign_is_sound_at_once_and_has_no_drawing(started, tmp_path):
    author = started().click("New Campaign").fill("name", "The Well & Co").fill("place", str(tmp_path))
    author.click("Create")
    folder = tmp_path / "the_well_co"
    assert author.window.windowTitle().startswith("The Well & Co") and not [*folder.glob("cellar.csv")]
    assert check_level(folder) == [] and prove(load_campaign(folder)).verdict == "sound"
    author.press("Ctrl+N").fill("name", "The Well Co").click("Create")
    assert "is there already" in author.find("note").text()
    author.click("Cancel")


def test_a_new_campaign_in_another_style_opens_with_that_stock(started, tmp_path):
    author = started().click("New Campaign").fill("place", str(tmp_path))
    author.select("style", "Fantasy")
    author.click("Create")
    assert "Knight" in author.project.campaign.kinds


def test_recent_campaigns_and_the_places_of_docks_are_remembered(started, level):
    def files_dock():
        return author.page("Files").window.page.findChild(QDockWidget)

    first, second = level("E.X"), level("E..X")
    author = started(first)
    author.window.pages[-1].addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, files_dock())
    author.press("Ctrl+O").type(str(second / "campaign.json")).press("Return")
    assert author.project.path == second and files_dock().x() > 200
    assert author.choose("File", "Open Recent", str(first)).project.path == first
    author.choose("View", "Reset Docks").until(lambda: files_dock().x() == 0)
    assert started().pick("Recent", second.name).project.path == second


def test_a_pack_is_edited_as_a_copy(started, level, tmp_path):
    pack(level("E.X"), packed := tmp_path / "mine.crawl")
    before = packed.read_bytes()
    author = (
        started(packed).page("Files").pick("files", "hall.json").click("text").press("Ctrl+End").type(" ")
    )
    author.press("Ctrl+S").click("Save a Copy").press("Ctrl+A").type(str(tmp_path / "copy")).press("Return")
    assert author.project.path == tmp_path / "copy" and not author.project.is_edited
    assert (tmp_path / "copy/hall.json").read_text().endswith(" ") and packed.read_bytes() == before


def test_a_lone_sheet_is_saved_as_a_campaign(started, level, tmp_path):
    author = started(level("E.X") / "hall.json")
    author.choose("File", "Save as a Campaign").press("Ctrl+A").type(str(tmp_path / "own")).press("Return")
    assert json.loads((tmp_path / "own/campaign.json").read_text())["floors"] == ["hall.json"]
    assert check_level(tmp_path / "own") == [] and not author.project.is_lone_sheet


def test_without_qt_the_command_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6", None)
    ran = CliRunner().invoke(commands, ["edit"])
    assert ran.exit_code == 1 and 'pip install "crawler[editor]"' in ran.output
