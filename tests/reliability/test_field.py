"""Blasts, traps, doors and retreat, under saves and a soak."""

import json

import pytest

from tests.reliability.test_mechanisms import Twin
from tests.support.tales import actor, op, rule, switch

ART = """
###############
#E.c.D.T.H.c.m#
#L...#...c....#
#..c.G..F.T.R.#
#X...#.H...c..#
###############
"""
YARD = {
    "c": {"t": "canister"},
    "D": {"t": "door", "open": True},
    "L": switch("toggle", "D", "T"),
    "H": actor("Husk", Pack={"Scrap": 1}),
    "rules": [
        rule("Trap: Strike Actor", {"rearmSeconds": 1}, op("damage", amount=10)),
        rule("Door: Strike Actor", {"rearmSeconds": 1}, op("damage", amount=10)),
        rule("Actor: Stagger", {"staggerSeconds": 0.5, "steadySeconds": 1}),
        rule("Actor: Retreat", {"coverSeconds": 2, "mendRate": 0.05}, when={"cutOff": True}),
    ],
}


@pytest.mark.slow
def test_a_game_loaded_before_any_hit_goes_on_alike(tale):
    t, twin = tale(ART, **YARD), Twin(["hall"])
    twin.entered(t.world)
    t.game.observers.append(twin)
    t.do("shoot H; wait 2; shoot c; wait 4")
    assert t.happened("burst") and t.happened("struck") and t.state.kills


@pytest.mark.slow
def test_a_soak_finds_nothing_amiss(level, crawler):
    result = crawler("soak", level(ART, **YARD), "--steps", 6000, "--json")
    assert result.exit_code == 0, result.output
    assert json.loads(result.stdout)["counts"]["bursts"] > 0
