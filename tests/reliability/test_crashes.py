"""A crash costs the player nothing, and leaves what is needed to find its cause."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from crawler.harness.crash import CRASHED, Crashed, guarded
from crawler.harness.crash_reports import REPORTS_KEPT, crashes_folder, unreported_crash
from crawler.play.dump import Dump
from crawler.play.game import Game
from crawler.rules import Fault, Problem
from crawler.saves import slots
from crawler.saves.snapshot import state_hash
from crawler.world.events import ThingEvent
from crawler.world.world import World

HALL = "########\n#kE.D..#\n########"


def crashed(game, play=lambda: None):
    """What the player is told, when the game breaks after `play` if not in it."""
    with pytest.raises(Crashed) as caught, guarded(game):
        play()
        raise RuntimeError("the lamp fell off")
    assert caught.value.code == CRASHED
    return caught.value.note


def the_report():
    (folder,) = crashes_folder().glob("crash-*")
    return folder


def test_a_crash_saves_to_its_own_slot_and_says_where_the_report_is(tale, crawler, capsys):
    t = tale(HALL).do("save quicksave")
    quicksave = slots.Slot(t.game.campaign.key, "quicksave").file
    before = quicksave.read_bytes()
    note, at_the_crash = crashed(t.game, lambda: t.do("use k; use D")), state_hash(t.state)
    assert "`emergency`" in note and str(the_report()) in note and note in capsys.readouterr().err
    assert state_hash(t.do("walk 3,1; load emergency").state) == at_the_crash
    assert quicksave.read_bytes() == before
    assert "RuntimeError: the lamp fell off" in (the_report() / "log.txt").read_text("utf-8")
    assert "hall" in (the_report() / "ge-dump.txt").read_text("utf-8")
    replayed = json.loads(crawler("replay", the_report() / "recording.json", "--json").stdout)
    assert (replayed["verdict"], replayed["state_hash"]) == ("same", at_the_crash)


def test_the_next_start_tells_the_player_once(tale):
    note = crashed(tale(HALL).game)
    assert (unreported_crash(), unreported_crash()) == (note, "")


def test_a_step_that_broke_off_is_undone_and_a_replay_breaks_in_the_same_place(tale, crawler, monkeypatch):
    t, emit = tale(HALL), World.emit

    def brittle(world, event):
        if isinstance(event, ThingEvent) and event.what == "taken":
            raise RuntimeError("butterfingers")
        emit(world, event)

    with monkeypatch.context() as patch:
        patch.setattr(World, "emit", brittle)
        crashed(t.game, lambda: t.do("use k"))
        replayed = crawler("replay", the_report() / "recording.json")
    assert t.state.things, "the step was to break off half done"
    assert replayed.exit_code == 1
    assert f"tick {t.state.tick} crashes" in replayed.stderr and "butterfingers" in replayed.stderr
    t.do("load emergency; expect not has 'Brass Key'; use k; expect has 'Brass Key' 1")


def test_a_second_save_from_well_before_is_kept_and_continue_takes_the_later(tale):
    t = tale(HALL)
    note = crashed(t.game, lambda: t.do("wait 11; use k"))
    assert f"`emergency earlier` is from {t.state.tick / 60:.0f} seconds" in note
    assert [each.slot.name for each in slots.listed()] == ["emergency", "emergency earlier"]
    t.do("load 'emergency earlier'; expect not has 'Brass Key'")


def test_a_state_that_would_not_load_is_not_saved_over_one_that_does(tale):
    t = tale(HALL).do("use k; save emergency")
    t.party.essence = float("nan")
    assert "The emergency save could not be written: `essence`" in crashed(t.game)
    t.do("load emergency; expect has 'Brass Key'")


def test_each_part_is_written_whatever_became_of_the_others(tale, monkeypatch):
    monkeypatch.setattr(Dump, "text", lambda dump: 1 / 0)
    assert "The GE Dump could not be written" in crashed(tale(HALL).game)
    assert {file.name for file in the_report().iterdir()} == {"log.txt", "recording.json"}


def test_with_nowhere_to_write_the_player_is_still_told(tale, home):
    t = tale(HALL)
    home.write_text("a file, where the folder should be")
    note = crashed(t.game)
    assert "The emergency save could not be written" in note and "was saved" not in note


def test_a_crash_at_the_title_writes_a_log_and_no_save(tale):
    game = Game(tale(HALL).game.campaign)
    assert "emergency" not in crashed(game, game.show_title)
    assert (the_report() / "log.txt").exists() and slots.listed() == []


def test_a_fault_in_play_saves_and_keeps_its_own_words(tale):
    with pytest.raises(Fault, match="no such model"), guarded(tale(HALL).game):
        raise Fault(Problem("bad-file", "no such model"))
    assert [each.slot.name for each in slots.listed()] == ["emergency"]


def test_only_the_latest_reports_are_kept(tale):
    for number in range(15):
        (crashes_folder() / f"crash-2001{number:04}").mkdir(parents=True)
    note, kept = crashed(tale(HALL).game), sorted(crashes_folder().glob("crash-*"))
    assert len(kept) == REPORTS_KEPT and str(kept[-1]) in note


@pytest.mark.skipif(os.name == "nt", reason="it needs a POSIX signal")
def test_a_crash_in_a_driver_is_reported_at_the_next_start(level, tmp_path):
    program = """
import signal, sys
from crawler.content.loading import load_campaign
from crawler.harness.crash import guarded
from crawler.play.game import Game
def draw_with_a_bad_driver():
    signal.raise_signal(signal.SIGSEGV)
with guarded(Game(load_campaign(sys.argv[1]))):
    draw_with_a_bad_driver()
"""
    ended = subprocess.run([sys.executable, "-c", program, level(HALL)], cwd=tmp_path, check=False)
    assert ended.returncode == -signal.SIGSEGV
    assert str(note := unreported_crash()).endswith(str(the_report())) and "before it could save" in note
    assert "draw_with_a_bad_driver" in (the_report() / "log.txt").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
def test_a_real_window_shows_the_crash_and_so_does_the_next_start(level, display, tmp_path):
    def play(mode):
        command = [sys.executable, Path(__file__).with_name("crash_probe.py"), folder, mode, f"{mode}.png"]
        environment = {**os.environ, "DISPLAY": display, "ALSOFT_DRIVERS": "null"}
        ended = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120, check=False
        )
        return ended.returncode, ended.stdout

    folder = level(HALL)
    status, page = play("crash")
    assert status == CRASHED and page.startswith("The game must close") and str(the_report()) in page
    assert [each.slot.name for each in slots.listed()] == ["emergency"]
    assert play("play") == (0, page.replace("The game must close", "Last time"))
    assert play("play") == (0, "no page\n")
