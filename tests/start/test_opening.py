"""The window opens while the level is read."""

import gc
import json
import threading
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from crawler.cli import commands, levels, opening
from crawler.rules.problems import bad_file


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAWLER_HOME", str(tmp_path))
    yield tmp_path
    gc.unfreeze()


@pytest.fixture
def open_display(monkeypatch):
    monkeypatch.setattr(opening, "open_display", mock := Mock())
    monkeypatch.setattr(opening, "upload_waiting", Mock())
    return mock


def test_neither_waits_for_the_other_to_finish(open_display, monkeypatch):
    both = threading.Barrier(2, timeout=30)
    open_display.side_effect = lambda *_, before_compiling, **__: (
        before_compiling(),
        both.wait(),
        "the window",
    )[2]
    monkeypatch.setattr(levels, "load_level", lambda level: (both.wait(), level)[1])
    campaign, display = opening.open_with_level("the level", str)
    assert (campaign, display()) == ("the level", "the window")
    assert gc.isenabled()


def test_a_faulty_level_is_refused_and_its_window_closed(open_display, home):
    (sheet := home / "hall.json").write_text(json.dumps({"rows": ["..."]}))
    result = CliRunner().invoke(commands, ["play", str(sheet)])
    assert (result.exit_code, "there is no entrance" in result.stderr) == (1, True)
    open_display.return_value.destroy.assert_called_once()


@pytest.mark.parametrize(("level", "told"), [("nowhere", "no such sheet"), ("fixture_hall", "no driver")])
def test_a_fault_of_the_level_is_told_before_one_of_the_display(open_display, level, told):
    open_display.side_effect = bad_file("", "no driver")
    result = CliRunner().invoke(commands, ["play", level])
    assert result.exit_code == 1
    assert [each for each in ("no such sheet", "no driver") if each in result.stderr] == [told]


@pytest.mark.parametrize(("stored", "vsync"), [('{"vsync": false}', False), ("{}", True), ('{"vsync', True)])
def test_the_window_opens_with_the_stored_vsync(open_display, home, stored, vsync):
    (home / "settings.json").write_text(stored)
    opening.open_with_level("fixture_hall", id)
    assert open_display.call_args.kwargs["vsync"] == vsync
    assert (home / "settings.json").read_text() == stored
