"""A player's folder that two games use at once, or that no game can use."""

import multiprocessing
import os
import sys
import tempfile
import traceback
from pathlib import Path

import pytest

from crawler.harness.crash import guarded
from crawler.harness.crash_reports import unreported_crash
from crawler.play.layout.marks import Text
from crawler.saves import slots
from crawler.saves.snapshot import decode
from tests.support.tales import Tale, sheet, write_campaign

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the other games are forks of the test")
HALL = "######\n#E..X#\n######"
NOBODY = 65534


def in_children(*works):
    def run(work):
        try:
            work()
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)

    children = [multiprocessing.get_context("fork").Process(target=run, args=(work,)) for work in works]
    for child in children:
        child.start()
    for child in children:
        child.join(120)
    assert [child.exitcode for child in children] == [0] * len(works)


def test_two_games_save_and_load_one_slot_at_once(tale):
    t = tale(HALL)

    def play():
        for _ in range(40):
            t.game.save("a")
            assert t.game.load("a") == []

    in_children(play, play)
    slot = slots.slot_of(t.game.campaign, "a")
    assert sorted(slot.folder.iterdir()) == [slot.previous, slot.file]
    assert decode(slot.previous.read_bytes(), "")[0].place


def test_a_picture_is_not_put_beside_another_games_save(tale):
    t = tale(HALL).do("save a")
    [(slot, saved)] = t.game.saves.awaiting_thumbnails.items()
    other = Tale(t.folder).do("walk 2,1; save a")
    slots.keep_thumbnail(slot, other.game.saves.awaiting_thumbnails[slot], b"later")
    slots.keep_thumbnail(slot, saved, b"earlier")
    assert slot.thumbnail.read_bytes() == b"later"


def words_on(t):
    return " ".join(mark.text for mark in t.game.panel.draw() if isinstance(mark, Text))


@pytest.mark.parametrize("mode", [0o000, 0o444, 0o111, "a file"])
@pytest.mark.parametrize(
    "part", ["", "saves", "saves/hall", "saves/hall/a", "saves/hall/a/save.json", "campaigns"]
)
def test_a_folder_that_cannot_be_read_stops_no_menu(monkeypatch, part, mode):
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        monkeypatch.setenv("CRAWLER_HOME", str(home))
        t = Tale(write_campaign(Path(scratch, "hall"), {"hall": sheet(HALL)}), "keyboard").do("save a")
        (home / "campaigns").mkdir()
        if mode == "a file":
            (home / part).rename(Path(scratch, "aside"))
            (home / part).touch()
        for path in (Path(scratch), *Path(scratch).rglob("*")) if os.getuid() == 0 else ():
            os.chown(path, NOBODY, NOBODY)
        if mode != "a file":
            (home / part).chmod(mode)

        def play():
            if os.getuid() == 0:
                os.setuid(NOBODY)
            with guarded(t.game):
                told = t.game.remember()
                assert unreported_crash() == ""
                assert ("cannot be read" in " ".join(told)) == (part == "")
                t.do("title; choose load")
                if part in ("saves", "saves/hall") or (part == "saves/hall/a" and mode in (0o000, 0o444)):
                    assert "cannot be read" in words_on(t).lower()
                t.do("press Action B; choose campaigns")
                assert "cannot be read" in words_on(t) or part != "campaigns"
                t.do("press Action B; choose settings; choose close; choose new")
                for steps in ("press Quicksave", "press Quickload", "press Pause; choose save; choose new"):
                    t.do(steps).game.panels.clear()
                t.do("walk 4,1; expect won; wait 0.1")

        in_children(play)
