"""The Breakout Site is whole, and can be played to each end."""

import json

import pytest
from typer.testing import CliRunner

from crawler.cli import commands
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.folders import levels_folder
from crawler.harness.sim import simulate
from crawler.harness.walker import Walker, begin
from crawler.world import score

SITE = levels_folder() / "breakout_site"


def walked(script):
    steps = read_walkthrough(script)
    game = begin(load_campaign(SITE), steps, None)
    outcome = Walker(game, "xbox").run(steps)
    assert outcome.passed, outcome.failure
    assert game.world.state.ending.won
    return game.world


def test_it_checks_with_no_warning_and_has_no_code():
    assert list(check_level(SITE)) == []
    assert not list(SITE.rglob("*.py"))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "ending"), [("direct", "Closure"), ("cautery", "Cautery")])
def test_each_ending_is_reached(name, ending):
    assert walked(SITE / f"walks/{name}.walk").state.ending.name == ending


@pytest.mark.slow
def test_every_secret_is_found():
    found, every = score.secrets(walked(SITE / "walks/secrets.walk"))
    assert found == every >= 15


@pytest.mark.slow
def test_saving_and_loading_on_every_floor_changes_nothing(home):
    saved = walked(SITE / "walks/saves.walk")
    slots = [path for path in home.glob("saves/*/*/save.json") if path.parent.name != "autosave"]
    assert {json.loads(path.read_text())["state"]["floor"] for path in slots} == set(saved.campaign.plans)
    assert saved.state == walked(SITE / "walks/direct.walk").state


@pytest.mark.slow
def test_it_proves_sound_and_the_provers_script_wins(tmp_path):
    result = CliRunner().invoke(commands, ["prove", str(SITE), "--script", str(tmp_path / "win.walk")])
    assert result.exit_code == 0 and result.stdout.startswith("sound")
    assert walked(tmp_path / "win.walk").state.floor == "growth"


@pytest.mark.slow
def test_thought_beats_chance():
    campaign, route = load_campaign(SITE), read_walkthrough(SITE / "walks/direct.walk")
    assert simulate(campaign, route, 10, "greedy").wins >= 6
    assert simulate(campaign, route, 10, "random").wins == 0
