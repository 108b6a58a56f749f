"""The Drowned Abbey is whole, and can be played to each end, in any order and by any party."""

import json

import pytest
from typer.testing import CliRunner

from crawler.cli import commands
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.folders import levels_folder
from crawler.harness.sim import simulate
from crawler.world import score
from tests.support.tales import walked_to_a_win

ABBEY = levels_folder() / "drowned_abbey"


def walked(script):
    return walked_to_a_win(ABBEY, ABBEY / "walks" / script)


def test_it_checks_with_no_warning_and_has_no_code():
    assert list(check_level(ABBEY)) == []
    assert not list(ABBEY.rglob("*.py"))


def test_at_least_25_puzzles_have_hints_from_gentle_to_plain():
    rules = [
        rule
        for path in ABBEY.glob("*.conditions.json")
        for rule in json.loads(path.read_text())["conditions"]
    ]
    hints = [
        rule for rule in rules if rule.get("decision") == "Story: Hint" and "Where Next" not in rule["id"]
    ]
    assert len({rule["id"] for rule in hints if len(rule["then"]) >= 2}) >= 25


@pytest.mark.slow
def test_the_direct_way_takes_half_an_hour_with_no_idling():
    world = walked("direct.walk")
    assert world.state.ending.name == "The Long Vigil"
    assert world.state.tick / 60 >= 30 * 60 and score.secrets(world)[0] == 0
    waits = [line.args for line in read_walkthrough(ABBEY / "walks/direct.walk").lines if line.verb == "wait"]
    assert waits == [(5,)]  # Standing still is the answer to Patience.


@pytest.mark.slow
def test_every_secret_is_found_on_the_way_to_the_kindest_ending():
    world = walked("secrets.walk")
    found, every = score.secrets(world)
    assert found == every >= 20
    assert world.state.ending.name == "Slack Water"


@pytest.mark.slow
@pytest.mark.parametrize(("name", "ending"), [("ringer", "The Ringer's Watch"), ("flood", "High Water")])
def test_other_parties_take_the_wings_in_other_orders_to_the_other_endings(name, ending):
    assert walked(f"{name}.walk").state.ending.name == ending


@pytest.mark.slow
def test_it_proves_sound_and_the_provers_script_wins(tmp_path):
    arguments = ["prove", str(ABBEY), "--json", "--script", str(tmp_path / "win.walk")]
    proof = json.loads(CliRunner().invoke(commands, arguments).stdout)
    assert (proof["verdict"], proof["endings_never_reached"], proof["items_never_reached"]) == (
        "sound",
        [],
        [],
    )
    assert walked(tmp_path / "win.walk").state.floor == "caves"


@pytest.mark.slow
def test_thought_beats_chance():
    campaign, route = load_campaign(ABBEY), read_walkthrough(ABBEY / "walks/direct.walk")
    assert simulate(campaign, route, 3, "planner").wins >= 2
    assert 2 <= simulate(campaign, route, 12, "greedy").wins <= 9
    assert simulate(campaign, route, 10, "masher").deaths_by_floor["catacomb"] >= 9
