"""Every command that reads a level imports a changed drawing first, and says so."""

import errno
import json
import os
import sys

import pytest
import typer
from typer.testing import CliRunner

from crawler import app
from crawler.authoring.importing import import_map
from crawler.cli import bench, commands, opening
from crawler.folders import common_folder
from crawler.rules.problems import bad_file

OPEN, SEALED = "entrance,door,exit\n", "entrance,door sealed=true,exit\n"


def crawler(*words):
    return CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False)


def drawn(folder, name="cellar", text=OPEN):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.csv").write_bytes(text.encode())
    import_map(folder / f"{name}.csv", folder)
    return folder.resolve()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def proved(level):
    result = crawler("prove", level, "--json")
    answer = json.loads(result.stdout)
    return answer["verdict"], [each["outcome"] for each in answer.get("drawings", ())], result.stderr


@pytest.fixture
def site(tmp_path):
    return drawn(tmp_path / "site")


READERS = {
    "check": "check SITE --json",
    "prove": "prove SITE --json",
    "walk": "walk SITE a.walk --json",
    "sim": "sim SITE --games 1 --script a.walk --json",
    "soak": "soak SITE --steps 5 --json",
    "replay": "replay a.recording --level SITE --json",
    "frame": "bench frame SITE --json",
    "map": "map SITE -o map.png",
    "play": "play SITE",
    "pack": "pack SITE -o site.crawl --json",
    "words": "words SITE -o fr.po --json",
}


def test_the_list_here_has_every_command_that_takes_a_level():
    def takers(group):
        for name, command in group.commands.items():
            if hasattr(command, "commands"):
                yield from takers(command)
            elif any(parameter.name == "level" for parameter in command.params):
                yield name

    # The editor writes nothing unasked, so it offers the import in a banner.
    assert set(takers(typer.main.get_command(commands))) == {*READERS, "edit"}


@pytest.mark.parametrize("name", READERS)
def test_a_command_imports_a_changed_drawing_first_and_says_so(site, tmp_path, monkeypatch, name):
    def no_window(*_, **__):
        raise bad_file("", "no window")

    monkeypatch.setattr(app, "play", no_window)
    monkeypatch.setattr(opening, "open_display", no_window)
    monkeypatch.setattr(bench, "load_prc_file_data", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.walk").write_text("walk 3,0\nexpect won")
    if name == "replay":
        crawler("soak", site, "--steps", 200, "--record", "a.recording")
    (site / "cellar.csv").write_text("entrance,door,.,exit")
    result = crawler(*[site if word == "SITE" else word for word in READERS[name].split()])
    assert "cellar.csv has changed, so it was imported again to cellar.json" in result.stderr
    assert json.loads((site / "cellar.json").read_text())["rows"] == ["...."]
    assert result.exit_code == 0 or name in ("play", "frame", "replay")
    if "--json" in READERS[name]:
        [update] = json.loads(result.stdout)["drawings"]
        assert (update["drawing"], update["outcome"]) == (str(site / "cellar.csv"), "imported")


@pytest.mark.parametrize("level", ["", "cellar.json"])
def test_the_verdict_is_about_the_drawing_as_it_is_now(site, level):
    assert proved(site / level) == ("sound", [], "")
    (site / "cellar.csv").write_text(SEALED)
    assert proved(site / level)[:2] == ("unwinnable", ["imported"])
    assert proved(site / level) == ("unwinnable", [], "")


def test_a_cell_that_is_not_understood_is_named(site):
    (site / "cellar.csv").write_text("entrance,dor,exit")
    result = crawler("check", site, "--json")
    assert "B1: `dor`" in result.stderr
    assert "B1: `dor`" in json.loads(result.stdout)["drawings"][0]["not_understood"][0]


def test_a_folder_that_cannot_be_written_is_still_judged_by_its_drawing(site, monkeypatch):
    def read_only(_):
        raise OSError(errno.EROFS, "Read-only file system")

    (site / "cellar.csv").write_text(SEALED)
    before = contents(site)
    monkeypatch.setattr(os, "fsync", read_only)
    verdict, outcomes, said = proved(site)
    assert (verdict, outcomes, contents(site)) == ("unwinnable", ["unsaved"], before)
    assert "for this run only" in said and "Read-only file system" in said


def test_an_installed_campaign_is_never_written_to(tmp_path, monkeypatch):
    site = drawn(tmp_path / "game/levels/site")
    (site.parent / "common").symlink_to(common_folder())
    (site / "cellar.csv").write_text(SEALED)
    before = contents(site)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr("crawler.folders.data_folder", lambda: tmp_path / "game")
    verdict, outcomes, said = proved("site")
    assert (verdict, outcomes, contents(site)) == ("unwinnable", ["unsaved"], before)
    assert "part of the installed game" in said


def test_a_drawing_that_no_longer_imports_is_a_warning_and_the_others_are_imported(site):
    drawn(site, "attic", ".,.")
    (site / "cellar.csv").write_text("")
    (site / "attic.csv").write_text(".,.,.")
    before, result = contents(site), crawler("check", site, "--json")
    answer = json.loads(result.stdout)
    assert result.exit_code == 0 and "cellar.csv: is empty" in result.stderr
    assert [each["outcome"] for each in answer["drawings"]] == ["failed", "imported"]
    assert [(each["code"], each["file"]) for each in answer["warnings"]] == [
        ("stale-drawing", str(site / "cellar.csv"))
    ]
    assert [name for name, data in contents(site).items() if data != before[name]] == ["attic.json"]


def test_a_missing_drawing_is_named_and_the_sheet_is_used(site):
    (site / "cellar.csv").unlink()
    verdict, outcomes, said = proved(site)
    assert (verdict, outcomes) == ("sound", ["missing"]) and "cellar.csv is missing" in said


def test_other_line_ends_are_no_change(site):
    (site / "cellar.csv").write_bytes(OPEN.replace("\n", "\r\n").encode())
    assert proved(site) == ("sound", [], "")


def test_an_import_keeps_the_layout_of_the_sheet(site):
    sheet = site / "cellar.json"
    own = json.dumps({"comment": "é", **json.loads(sheet.read_text()), "mine": 1.5}, indent=3) + "\n"
    sheet.write_bytes(own.replace("1.5", "1.50").replace("\n", "\r\n").encode("utf_8_sig"))
    before = sheet.read_bytes().splitlines(keepends=True)
    (site / "cellar.csv").write_text(OPEN.replace("door", "grate"))
    crawler("check", site)
    after = sheet.read_bytes().splitlines(keepends=True)
    changed = [new.split(b":")[0].strip() for old, new in zip(before, after, strict=True) if old != new]
    assert changed == [b'"t"', b'"digest"']
