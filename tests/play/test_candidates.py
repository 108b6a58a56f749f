"""Picking the party for a new game."""

import pytest

from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.faults import Fault
from crawler.harness.sim import simulate
from crawler.harness.soak import Soak
from crawler.harness.walker import walk
from crawler.play.layout.marks import Text
from crawler.world.start import picked_party
from tests.play.test_screens import flaws
from tests.support.callings import NAMES, callings
from tests.support.packs import answer
from tests.support.tales import op

KEY = {"Pack": {"Brass Key": 1}}
TWO_DIFFICULTIES = {"difficulties": {"easy": "", "hard": ""}}


def members(t):
    return [unit.name for unit in t.party.units]


def test_one_press_sets_out_with_the_suggested_party(tale):
    t = tale("E.X", **callings())
    t.do("title; choose new; expect panel Candidates; press Action A; expect not panel")
    assert members(t) == [*NAMES[:4]]


@pytest.mark.parametrize(("device", "verb"), [("xbox", "choose"), ("keyboard", "click")])
def test_the_pick_and_its_order_last_through_a_save_and_starting_again(tale, device, verb):
    trap = {"t": "prop", "script": [{"then": [op("endGame", ending="Lost", won=False)]}]}
    t = tale("E.p.X", device, p=trap, **callings())
    way = ("new", "candidate:Cleric", "candidate:Bard", "lead", "begin")
    t.do("title;" + ";".join(f"{verb} {widget}" for widget in way))
    assert members(t) == ["Bard", "Knight", "Thief", "Mage"]
    t.do("save one; title; load one; use p; wait 3; choose new; expect not panel")
    assert members(t) == ["Bard", "Knight", "Thief", "Mage"]


def test_a_party_of_the_wrong_size_is_refused(tale):
    t = tale("E.X", **callings())
    t.do("title; choose new; choose candidate:Bard")
    assert "full" in t.game.panel.notice and t.game.panel.picked == [*NAMES[:4]]
    t.do("choose candidate:Mage; choose begin")
    assert (t.game.panel.notice, t.world) == ("Begin: Pick 1 more", None)


def test_back_returns_to_the_difficulty_and_a_party_of_one_is_swapped(tale):
    t = tale("E.X", **callings(1, TWO_DIFFICULTIES))
    t.do("title; choose new; choose difficulty:hard; press Action B")
    assert t.game.panel.focus == "difficulty:hard"
    t.do("press Action A; choose candidate:Bard; choose begin")
    assert (members(t), t.state.difficulty) == (["Bard"], "hard")


@pytest.mark.slow
def test_eight_candidates_and_many_abilities_fit_every_window(tale):
    arts = [{"name": f"Art {n}", "kind": "ability", "use": [op("damage", amount=n + 1)]} for n in range(14)]
    level = callings(Bard={"Abilities": [each["name"] for each in arts], "Attributes": {"hpMax": 77}})
    level["actors"] += [{"Name": f"Elder {name}", "Receiver": ["Scout"]} for name in NAMES[:2]]
    level["defaults"]["candidates"] = [each["Name"] for each in level["actors"]]
    t = tale("E.X", abilities=arts, **level)
    t.do("title; choose new; choose candidate:Bard; choose 'about:Art 13'")
    shown = {mark.text for mark in t.game.panel.draw() if type(mark) is Text}
    assert shown >= {"77/77", "A Bard of the road.", "Art 13"}
    for pixels, t.game.settings.ui_scale in [((3440, 1440), 1.25), ((600, 1000), 1), ((640, 480), 0.7)]:
        t.game.resize(pixels)
        assert not [*flaws(t.game)]


def test_a_walkthrough_and_the_bots_take_a_party(level):
    campaign = load_campaign(level("E.K.X", **callings(2, Bard=KEY)))
    way = "open K\nwalk 4,0\nexpect won"
    with_bard, usual = parse_walkthrough(f"seed 1\nparty Mage Bard\n{way}"), parse_walkthrough(way)
    assert walk(campaign, with_bard).passed and not walk(campaign, usual).passed
    runs = [(with_bard, ()), (usual, ()), (usual, ("Bard", "Mage")), (with_bard, ("Mage", "Thief"))]
    assert [simulate(campaign, route, 1, party=party).wins for route, party in runs] == [1, 0, 1, 0]
    for line, cause in [("Mage", "should have 2"), ("Mage Mage", "twice"), ("Mage Husk", "not among")]:
        with pytest.raises(Fault, match=cause):
            walk(campaign, parse_walkthrough(f"party {line}"))


@pytest.mark.parametrize(
    ("candidates", "code", "pointer"),
    [
        (["Knight", "Cleric", "Bird"], "unknown-name", "/candidates/2"),
        (["Knight", "Cleric", "Knight"], "bad-party", "/candidates/2"),
        (["Knight", "Mage"], "bad-party", "/party"),
    ],
)
def test_check_names_a_faulty_list(level, candidates, code, pointer):
    found = check_level(level("E.X", **callings(2, {"candidates": candidates})))
    assert [(each.code, each.place.pointer) for each in found] == [(code, pointer)]


@pytest.mark.slow
def test_the_soak_gets_through_the_screen_and_its_recording_replays(level, tmp_path):
    soak = Soak(load_campaign(level("E..H.X", **callings(4, TWO_DIFFICULTIES))), 0)
    result = soak.run(1000)
    assert result.passed and result.panels["Candidates"], result.failure
    assert picked_party(soak.recorder.world) != NAMES[:4]
    soak.record(file := tmp_path / "soak.replay")
    assert answer("replay", file)["verdict"] == "same"
