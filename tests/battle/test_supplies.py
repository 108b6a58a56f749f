"""Abilities that wait for a rest, and the step that gives them back."""

import pytest

from tests.support.fights import Fight
from tests.support.tales import op, rule

SHELL = {"name": "Shell", "tags": "supply", "target": "solo", "units": 3, "use": "damage amount=10"}
SPARK = {"name": "Spark", "target": "solo", "units": 1, "use": "damage amount=10"}
WAITS = rule(
    "Supplies", {"refill": False}, decision="Battle: Refill", priority=900, when={"ability.tags": "supply"}
)


def left(f):
    return {stack.item: stack.amount for stack in f.hero.ready}


def emptied(tale, share=1):
    rest = rule("Rest", op("restock", share=share), trigger={"event": "flag_changed", "flag": "rest"})
    f = Fight(tale, SHELL, SPARK, rules=[WAITS, rest])
    return f.play("Shell", 1).play("Shell", 1).play("Shell", 1).play("Spark", 1)


def test_a_supply_stays_spent_after_the_battle_and_a_load(tale):
    f = emptied(tale)
    f.tale.do("save here\nload here")
    assert left(f) == {"Shell": 0, "Spark": 1}


@pytest.mark.parametrize(("share", "units"), [(1, 3), (0.5, 2), (0.1, 1)])
def test_restock_fills_up_to_its_share_and_no_further(tale, share, units):
    f = emptied(tale, share)
    f.tale.do("fight\nflag rest on\nflag rest off")
    assert left(f) == {"Shell": units, "Spark": 1}


def test_restock_brings_back_what_was_spent_in_this_battle(tale):
    crate = {"name": "Crate", "use": "restock to=self"}
    f = Fight(tale, SPARK, crate).play("Spark", 1).play("Crate")
    assert left(f)["Spark"] == 1 and not f.hero.spent


def test_a_spent_ability_keeps_its_place_on_the_screen(tale):
    f = Fight(tale, SPARK, SHELL)

    def buttons():
        return [
            (each.label, rect)
            for each, rect in f.tale.game.panel.hitboxes()
            if each.label in ("Spark", "Shell")
        ]

    before = buttons()
    f.play("Spark", 1).tale.do("wait 0.1")
    assert buttons() == before and len(before) == 2


def test_a_rest_with_a_price_shows_what_the_party_has(tale):
    pay = {"label": "Pay", "then": [op("adjust", attribute="essence", amount=-5, to="self")]}
    offer = rule("Rest", op("chooseOne", options=[pay, {"label": "Leave"}]), trigger="game_started")
    assert tale("#E.X#", rules=[offer], essence=12).do("wait 0.1").game.panel.aside() == "You have 12 Essence"
