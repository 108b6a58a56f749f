import json
import re

import pytest
from typer.testing import CliRunner

from crawler.cli import commands
from tests.support.tales import actor, op, rule, switch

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
    assert result.exit_code == 1 and result.stdout.startswith("unknown: ")
    assert "it passed its budget of 9 units of work" in result.stdout


def test_a_long_run_shows_progress_beside_its_json(monkeypatch):
    monkeypatch.setattr("crawler.cli.common._QUIET_SECONDS", 0)
    result = crawler("prove", "breakout_site", "--json")
    assert re.search(r"^\.\.\. [\d,]+ units of work$", result.stderr, re.MULTILINE)
    assert json.loads(result.stdout)["verdict"] == "sound"


def test_a_faulty_level_is_unknown_and_its_errors_are_given(level):
    result = crawler("prove", level("#LE.X#"), "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["verdict"]) == (1, "unknown")
    assert answer["errors"][0]["code"] == "unknown-target"


def test_a_script_that_fails_for_any_other_reason_is_never_called_sound(level, tmp_path):
    deadly = rule("Trap: Strike", {"rearmSeconds": 1}, op("damage", amount=999, pierce=True))
    folder = level("#E.T.X#", rules=[deadly])
    assert crawler("prove", folder).exit_code == 0  # Traps are assumed survived.
    result = crawler("prove", folder, "--script", tmp_path / "a.walk", "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["verdict"], answer["seed"]) == (1, "unknown", None)
    assert "its own winning walkthrough fails" in answer["explanation"] and "Fallen" in answer["explanation"]


def test_it_names_the_endings_and_items_that_no_play_can_reach(level):
    def ending(name, x):
        return rule(
            f"Story: {name}", op("endGame", ending=name), trigger={"event": "square_entered", "at": [x, 0]}
        )

    folder = level("#k.S..Ek.X#", rules=[ending("Vault", 2), ending("Near", 4)])
    said = crawler("prove", folder).stdout
    assert "Endings that no play can reach: Vault." in said
    assert "Items that no play can reach: Brass Key (`hall/k`)." in said
    answer = json.loads(crawler("prove", folder, "--json").stdout)
    assert answer["endings_never_reached"] == ["Vault"]
    assert answer["items_never_reached"] == [{"item": "Brass Key", "source": "`hall/k`"}]


@pytest.mark.slow
def test_the_breakout_sites_own_script_wins(tmp_path):
    answer = json.loads(crawler("prove", "breakout_site", "--script", tmp_path / "a.walk", "--json").stdout)
    assert (answer["verdict"], answer["endings_never_reached"], answer["items_never_reached"]) == (
        "sound",
        [],
        [],
    )
    assert answer["seed"] is not None


@pytest.mark.slow
@pytest.mark.parametrize("name", ["breakout_site", "fixture_hall"])
def test_each_shipped_campaign_is_sound(name):
    """The Drowned Abbey's proof is among its own tests."""
    assert crawler("prove", name).exit_code == 0
