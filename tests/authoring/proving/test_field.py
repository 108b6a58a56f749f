"""Monsters that fall away from a battle."""

import pytest

from tests.support.tales import op, rule

# The Husk is shut away behind glass, and its death seals the way out.
SEALS = rule("Seals", op("setFlag", flag="dead"), trigger={"event": "unit_defeated", "actor": "Husk"})
WAY_OUT = {"t": "door", "opens_when": {"not": {"flag": "dead"}}}


@pytest.mark.parametrize(("hazard", "decision"), [("T", "Trap: Strike Actor"), ("S", "Door: Strike Actor")])
def test_a_trap_or_door_may_kill_a_monster_that_the_party_cannot_get_at(proved, hazard, decision):
    art = f"#.{hazard}.H.W.E.D.X#"
    proved("sound", art, D=WAY_OUT, rules=[SEALS])
    proof = proved("unknown", art, D=WAY_OUT, rules=[SEALS, rule(decision, op("damage", amount=9))])
    assert "may be killed by" in proof.explanation


def test_a_canister_on_the_way_changes_nothing(proved):
    proved("sound", "#E.c.H.L.D.X#", c={"t": "canister"})


def test_a_canister_that_must_be_used_may_be_burst_first(proved):
    offer = rule("Interaction: Shoot Canister", {"offer": "Tap"})
    tap = {"t": "canister", "script": {"then": [op("setFlag", flag="tapped")]}}
    door = {"t": "door", "opens_when": {"flag": "tapped"}}
    assert "may be set off" in proved("unknown", "#E.c.D.X#", c=tap, D=door, rules=[offer]).explanation
