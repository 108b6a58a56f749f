import json
import shutil
from pathlib import Path

import pytest

from crawler.harness import recording
from crawler.harness.recording import Recorder
from crawler.harness.recording_file import write_recording
from crawler.saves.snapshot import state_hash
from tests.support.armoury import armoury
from tests.support.tales import Tale, actor, op, rule

HALL = "########\n#kE.D..#\n########"


@pytest.fixture
def record(tmp_path):
    def play(t, script):
        recorder, path = Recorder(), tmp_path / "recording.json"
        recorder.entered(t.world)
        t.game.observers.append(recorder)
        t.do(script)
        write_recording(path, recorder)
        return path

    return play


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


def test_walking_trading_and_fighting_replay_to_the_same_state(tale, record, crawler):
    t = tale("#########\n#cE.D..m#\n#########", c=actor("Chest", Pack={"Medkit": 2}))
    path = record(t, "use c; choose take_all; use D; attack m; fight; expect not alive m")
    kinds = {each["act"]["kind"] for each in json.loads(path.read_bytes())["entries"] if "act" in each}
    assert kinds >= {"trade", "use"}
    assert (
        f"same: ticks 0 to {t.state.tick}, state {state_hash(t.state)[:12]}" in crawler("replay", path).stdout
    )


def test_picks_and_swaps_of_gear_replay_to_the_same_state(tale, record, crawler):
    t = tale("E.r", **armoury(rule("Battle: Rewards", {"showResults": True}), Pack={"Robe": 1}))
    path = record(t, "build 2; attack r; equip Robe Mage; wait 0.1")
    kinds = {each["act"]["kind"] for each in json.loads(path.read_bytes())["entries"] if "act" in each}
    assert kinds >= {"pick", "handle"}
    assert f"state {state_hash(t.state)[:12]}" in crawler("replay", path).stdout


def test_a_changed_input_is_found_at_its_own_tick(tale, record, crawler):
    path = record(tale(HALL), "wait 1; use k")
    edit(path, lambda data: data["entries"][41]["step"].update(turn=0.001))
    replayed = crawler("replay", path)
    assert replayed.exit_code == 1 and "tick 42 differs after the step, in the party" in replayed.stderr


def test_an_edited_campaign_is_found_at_the_tick_that_it_first_matters(tale, record, crawler):
    t = tale(HALL)
    path = record(t, "use D; wait 1; walk 6,1")
    again = tale(HALL).do("use D; wait 1")
    crossed = []
    again.controller.watcher = lambda _: crossed.append((again.state.tick, again.party.square))
    again.do("walk 6,1")
    alarm = rule("Story: Alarm", op("setFlag", flag="alarm", value=True))
    alarm["trigger"] = {"event": "square_entered", "at": [5, 1]}
    (t.folder / "conditions.json").write_text(json.dumps({"conditions": [alarm]}))
    replayed = json.loads(crawler("replay", path, "--json").stdout)
    assert replayed["first_difference"] == next(tick for tick, square in crossed if square == (5, 1))
    assert replayed["campaign_changed"] and "flags" in replayed["detail"]


def test_a_long_game_keeps_only_its_last_segments_and_they_replay(tale, record, crawler, monkeypatch):
    monkeypatch.setattr(recording, "ENTRIES_A_SEGMENT", 20)
    t = tale(HALL)
    replayed = json.loads(crawler("replay", record(t, "use k; use D; walk 6,1"), "--json").stdout)
    assert replayed["verdict"] == "same" and replayed["state_hash"] == state_hash(t.state)
    assert 80 <= replayed["last_tick"] - replayed["first_tick"] < 100 < t.state.tick


def test_a_recording_starts_afresh_at_a_load(tale, record, crawler):
    t = tale(HALL)
    path = record(t, "wait 1; save a; use k; load a; use D")
    assert f"same: ticks 60 to {t.state.tick}," in crawler("replay", path).stdout


def test_it_carries_the_players_own_rules_to_another_machine(level, record, crawler, home):
    home.mkdir()
    luck = rule("Mine: Luck", op("give", item="Scrap", amount=1), trigger="square_entered")
    (home / "conditions.json").write_text(json.dumps({"conditions": [luck]}))
    t = Tale(level(HALL))
    path = record(t, "walk 3,1; expect has Scrap")
    shutil.rmtree(home)
    moved = t.folder.rename(t.folder.with_name("moved"))
    assert "say where it is with --level" in crawler("replay", path).stderr
    assert crawler("replay", path, "--level", moved).exit_code == 0


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text[:-9], "is not a whole recording"),
        (lambda text: "{}", "is not a recording"),
        (lambda text: text.replace('"recording": 1', '"recording": 2'), "another version"),
        (lambda text: text.replace('"step": {}', '"step": {"forward": 900}'), "forward"),
    ],
)
def test_a_bad_recording_is_refused_with_the_cause(tale, record, crawler, spoil, cause):
    path = record(tale(HALL), "wait 0.1")
    path.write_text(spoil(path.read_text()))
    replayed = crawler("replay", path)
    assert replayed.exit_code == 1 and str(path) in replayed.stderr and cause in replayed.stderr


def test_a_recording_with_a_version_1_state_still_replays_and_is_still_compared(tmp_path, level, crawler):
    """The release recorded it as the party walked through a door that it had already unlocked."""
    hall = level(HALL.replace("D", "K"))
    path = Path(shutil.copy(Path(__file__).with_name("recording-version-1.json"), tmp_path))
    assert json.loads(path.read_bytes())["save_version"] == 1
    assert json.loads(crawler("replay", path, "--level", hall, "--json").stdout)["verdict"] == "same"
    edit(path, lambda data: data["start"].update(moved={}))
    assert json.loads(crawler("replay", path, "--level", hall, "--json").stdout)["verdict"] == "differs"
