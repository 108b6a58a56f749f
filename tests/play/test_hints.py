"""Asking for hints: the author's ladders, the panel, the mark on the map and the alias."""

import json
import re
from concurrent.futures import Future
from pathlib import Path

import pytest

from crawler.folders import home_folder
from crawler.play.advice import Advice, Deed
from crawler.play.layout.marks import Text
from tests.support.hinting import with_prover
from tests.support.tales import Tale, rule

ART = "#########\n#k..E.KX#\n#########"
LADDERS = [
    rule("Hint: Key", {"hint": "Gentle"}, {"hint": "Plain"}, decision="Story: Hint", priority=10),
    rule(
        "Hint: Door", {"hint": "Press {Action A}"}, decision="Story: Hint", priority=20, when={"flag": "door"}
    ),
]


def shown(t):
    return " ".join(mark.text for mark in t.game.panel.draw() if isinstance(mark, Text))


def slow_prover(t):
    asked = []
    t.game.hints.prover = lambda world, slot: asked.append(Future()) or asked[-1]
    return asked


@pytest.mark.parametrize("device", ["xbox", "keyboard"])
def test_each_asking_goes_one_rung_on_and_then_the_prover_answers(tale, device):
    t = Tale(tale(ART, rules=LADDERS).folder, device)
    with_prover(t.game)
    assert "1. Gentle" in shown(t.do("press Hint; expect panel Hint")) and "Plain" not in shown(t)
    assert "1. Gentle" in shown(t.do("choose more")) and "2. Plain" in shown(t) and "Key" not in shown(t)
    t.do("choose close; expect not panel; press Pause; click hint; expect said 'Brass Key'; wait 0.1")
    assert all(text in shown(t) for text in ("Gentle", "Plain", "Pick up the Brass Key"))


def test_each_ladder_keeps_its_own_place_through_a_save(tale):
    t = tale(ART, rules=LADDERS).do("press Hint; press Action B; flag door on; press Hint")
    assert "1. Press [A]" in shown(t) and "Gentle" not in shown(t)
    again = Tale(t.do("press Action B; flag door off; save a").folder)
    assert "2. Plain" in shown(again.do("load a; press Hint"))
    again.do("press Hint; expect said 'no more hints'")


def test_frames_go_on_while_the_prover_works(tale):
    t = tale(ART)
    asked = slow_prover(t)
    assert "Working it out" in shown(t.do("press Hint; wait 1; press Hint")) and len(asked) == 1
    asked[0].set_result(Advice("unsure"))
    assert "no sure hint" in shown(t.do("wait 0.1"))


@pytest.mark.parametrize("meanwhile", ["press Action B; use k", "load a", "flag moved on"])
def test_an_answer_about_an_earlier_state_is_never_shown(tale, meanwhile):
    t = tale(ART).do("save a")
    asked = slow_prover(t)
    t.do("press Hint")
    asked[0].set_running_or_notify_cancel()
    t.do(meanwhile)
    asked[0].set_result(Advice("next", Deed("use", "hall", (1, 1), "Stale Lever")))
    t.do("wait 0.1; press Hint; wait 0.1")
    assert len(asked) == 2 and "Working it out" in shown(t) and not any("Stale" in m for m in t.game.messages)


def test_the_map_marks_the_place_until_it_is_dealt_with(tale):
    t = tale("##########\n#k.D..E.KX#\n##########")
    with_prover(t.game)
    t.do("press Hint; choose map; expect panel Map")
    assert "?" in shown(t) and t.game.panel.square == (1, 1)
    assert "?" in shown(t.do("press Map; walk 2,1; press Map"))
    assert "?" not in shown(t.do("press Map; use k; press Map"))


def test_it_does_not_break_into_a_shop(tale):
    tale("#####\n#cEX#\n#####", c={"t": "actor", "actor": "Chest"}).do("use c; press Hint; expect panel Shop")


def test_a_control_that_the_player_had_given_to_another_alias_stays_with_it(tale):
    home_folder().mkdir(exist_ok=True)
    (home_folder() / "bindings.json").write_text(json.dumps({"bindings": {"Map": ["key:h", "pad:north"]}}))
    for _ in range(2):  # The first start writes the file anew.
        t = Tale(tale(ART).folder, "keyboard")
        assert t.game.remember() == [] and t.game.hub.bindings.conflicts() == ()
        t.do("control key:h; expect panel Map")
        assert t.game.hub.bindings.controls("Hint") == ("pad:back+pad:r3",)


def test_the_manuals_example_plays(tale):
    page = (Path(__file__).parents[2] / "docs" / "hints.md").read_text(encoding="utf-8")
    rules, walk = (re.search(f"```{kind}\n(.*?)```", page, re.DOTALL)[1] for kind in ("json", "walk"))
    t = tale(ART, rules=json.loads(rules)["conditions"])
    with_prover(t.game)
    t.do(walk).do("press Action B; use k; press Hint; expect said 'Open the Door'")


def test_one_rule_keeps_the_prover_quiet_after_every_ladder(tale):
    t = tale(
        ART, rules=[*LADDERS, rule("Hint: Quiet", {"askProver": False}, decision="Story: Hint", priority=1)]
    )
    asked = slow_prover(t)
    t.do("press Hint; press Hint; press Hint; expect said 'no more hints'")
    assert not asked
