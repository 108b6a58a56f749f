"""The Breakout Site is whole, and can be played to each end."""

import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from crawler.cli import commands
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.folders import levels_folder
from crawler.harness.sim import simulate
from crawler.world import score
from tests.support.tales import Tale, walked_to_a_win

SITE = levels_folder() / "breakout_site"


def walked(script):
    return walked_to_a_win(SITE, script)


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
    assert simulate(campaign, route, 5, "planner").wins >= 4
    assert 2 <= simulate(campaign, route, 12, "greedy").wins <= 9
    assert simulate(campaign, route, 10, "random").wins == 0
    masher = simulate(campaign, route, 10, "masher")
    assert masher.deaths_by_floor["plant"] + masher.deaths["security/lobby (Husk)"] == 10


def test_each_boss_has_its_own_look_and_leaves_gear_that_nothing_else_gives():
    campaign = load_campaign(SITE)
    placed = [campaign.kinds[name] for name in campaign.things if name in campaign.kinds]
    lying = [getattr(each.thing, "item", "") for each in campaign.things.values()]
    sources = Counter([*lying, *(item for kind in placed for item in kind.pack)])
    for name in ("Foreman Gault", "Pell", "Chief Orrin", "Subject Two", "The Heart"):
        boss = campaign.kinds[name]
        assert [kind.name for kind in placed if kind.model == boss.model] == [name]
        assert any(campaign.abilities[item].kind == "gear" and sources[item] == 1 for item in boss.pack)
    gear = [name for name, each in campaign.abilities.items() if each.kind == "gear"]
    assert len(gear) >= 30 and [name for name in gear if not sources[name]] == []


@pytest.mark.parametrize(("essence", "answer", "health", "bursts"), [(0, "free", 18, 2), (30, "Full", 36, 6)])
def test_an_aid_station_helps_even_a_party_that_cannot_pay(essence, answer, health, bursts):
    t = Tale(SITE)
    t.party.essence, t.hero.trackers["hp"] = essence, 1.0
    burst = next(stack for stack in t.hero.ready if stack.item == "Burst")
    burst.amount = 0
    t.do(f"use aid; answer {answer}")
    assert (t.hero.hp, burst.amount, t.party.essence) == (health, bursts, max(0, essence - 25))
