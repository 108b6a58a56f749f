import json

import pytest
from typer.testing import CliRunner

from crawler.cli import commands
from crawler.folders import levels_folder
from tests.support.tales import actor, switch

TOGGLES = {letter: switch("toggle", "D") for letter in "abcdefghi"}


def crawler(*words):
    return CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False)


@pytest.mark.parametrize(
    ("art", "verdict"), [("#kE.K.X#", "sound"), ("#.K.Ek.K.X#", "softlock"), ("#E.K.X#", "unwinnable")]
)
def test_it_prints_one_json_value_and_fails_unless_sound(level, art, verdict):
    result = crawler("prove", level(art), "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["verdict"]) == (verdict != "sound", verdict)
    assert answer["states"] > 0 and answer["notes"] == ["Fights are assumed won."]


@pytest.mark.parametrize("art", ["#kE.K.X#", "#.K.Ek.K.X#"])
def test_its_script_passes_walk(level, tmp_path, art):
    folder, script = level(art), tmp_path / "地下 proof.walk"
    said = crawler("prove", folder, "--script", script).stdout
    assert "Fights are assumed won." in said and "which passes with seed 0" in said
    assert crawler("walk", folder, script).exit_code == 0


def test_with_no_walkthrough_to_write_the_file_is_left_alone(level, tmp_path):
    (script := tmp_path / "old.walk").write_text("wait 1")
    assert "is left as it was" in crawler("prove", level("#E.K.X#"), "--script", script).stdout
    assert script.read_text() == "wait 1"


def test_it_says_so_when_the_bot_loses_a_fight_that_the_proof_assumes_won(level, tmp_path):
    folder = level("#E.H.X#", H=actor("Husk", Attributes={"hpMax": 900, "power": 90}))
    result = crawler("prove", folder, "--script", tmp_path / "a.walk", "--seeds", 2, "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["verdict"], answer["seed"]) == (0, "sound", None)
    assert "passes with none of 2 seeds" in answer["notes"][1]


def test_the_budget_can_be_set(level):
    result = crawler("prove", level("#abcdefghiE.D.X#", **TOGGLES), "--budget", 9)
    assert result.exit_code == 1 and result.stdout.startswith("unknown: 9 state(s) searched")


def test_a_long_run_shows_progress_beside_its_json(level, monkeypatch):
    monkeypatch.setattr("crawler.cli.proving._QUIET_SECONDS", 0)
    result = crawler("prove", level("#abcdefghiE.D.X#", **TOGGLES), "--json")
    assert "... searched 500 states" in result.stderr
    assert json.loads(result.stdout)["verdict"] == "sound"


def test_a_faulty_level_is_unknown_and_its_errors_are_given(level):
    result = crawler("prove", level("#LE.X#"), "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["verdict"]) == (1, "unknown")
    assert answer["errors"][0]["code"] == "unknown-target"


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(each.parent.name for each in levels_folder().glob("*/campaign.json")))
def test_each_shipped_campaign_is_sound(name):
    assert crawler("prove", name).exit_code == 0
