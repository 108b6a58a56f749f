"""`crawler sim` for one encounter, and what it counts of each."""

import json

import pytest

from crawler.content.decisions import SCRIPT
from tests.support.packs import crawler
from tests.support.tales import actor

HERO = {"Name": "Hero", "Attributes": {"hpMax": 10}, "Growth": {"hpMax": 10}, "Abilities": ["Poke"]}
OGRE = {"Name": "Ogre", "Flags": ["Hostile"], "Attributes": {"hpMax": 12}, "Abilities": ["Poke"]}
POKE = {"name": "Poke", "kind": "ability", "target": "solo", "use": [{"op": "damage", "amount": 4}]}
CAST = {"actors": [HERO, OGRE], "abilities": [POKE], "party": ["Hero"]}


def run(folder, *flags):
    return crawler("sim", folder, "--games", 2, "--json", *flags)


def sim(folder, *flags):
    return json.loads(run(folder, *flags).stdout)


@pytest.fixture
def den(level):
    return level(
        f"#E{'.' * 12}O{'.' * 14}gg.X#", O=actor("Ogre"), g=actor("Ogre") | {"cluster": "pair"}, **CAST
    )


def test_rounds_and_health_are_those_of_the_blows_struck(den):
    """The ogre takes three pokes, and gives two back."""
    tally = sim(den, "--group", "hall/O", "--member", "Hero:2")
    assert (tally["wins"], tally["rounds"], tally["health_left"]) == (2, 6, [0.6, 0.6])
    [site] = tally["encounters"].values()
    assert (site["square"], site["foes"], site["deaths"], site["health_left"]) == ([14, 0], ["Ogre"], 0, 0.6)


def test_a_group_fights_together_and_the_party_s_level_tells(den):
    weak, strong = sim(den, "--group", "hall/pair"), sim(den, "--group", "hall/pair", "--member", "Hero:9")
    assert weak["encounters"]["hall/pair"]["foes"] == ["Ogre", "Ogre"]
    assert (weak["wins"], weak["encounters"]["hall/pair"]["deaths"], strong["wins"]) == (0, 2, 2)


def test_any_actors_can_be_the_foes_and_the_floor_s_own_stay_out(level):
    folder = level("#EO.X#", O=actor("Ogre"), **CAST)
    tally = sim(folder, "--foe", "Hero", "--foe", "Hero:2", "--member", "Hero:9", "--member", "Hero:8")
    assert (tally["wins"], [site["foes"] for site in tally["encounters"].values()]) == (2, [["Hero", "Hero"]])


def test_a_fall_outside_battle_is_not_laid_to_the_last_encounter(level, tmp_path):
    doom = {"op": "endGame", "ending": "Doom", "won": False}
    rule = {
        "id": "Story: Doom",
        "decision": SCRIPT,
        "trigger": {"event": "square_entered", "at": [5, 0]},
        "then": [doom],
    }
    (route := tmp_path / "route.walk").write_text("walk 6,0\n")
    tally = sim(level("#EO...X#", O=actor("Ogre"), rules=[rule], **CAST), "--script", str(route))
    assert {key: site["deaths"] for key, site in tally["encounters"].items()} == {"hall/O": 0, "hall/5,0": 2}


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (["--group", "hall/par"], 1, "hall/pair"),
        (["--foe", "Oger"], 1, "Ogre"),
        (["--foe", "Ogre:100"], 1, "level 100"),
        (["--foe", "Ogre", *["--member", "Hero"] * 5], 1, "4 members"),
        (["--foe", "Ogre", "--group", "hall/O"], 2, "only one"),
        (["--member", "Hero"], 2, "needs"),
    ],
)
def test_what_cannot_be_fought_is_named(den, flags, status, words):
    result = run(den, *flags)
    assert (result.exit_code, words in result.output) == (status, True)
