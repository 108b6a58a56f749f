"""`currency` in `campaign.json`."""

import pytest

from tests.support.armoury import armoury
from tests.support.reading import on_screen
from tests.support.tales import actor, op, rule

COINS = {"currency": {"one": "coin", "many": "coins"}}


@pytest.mark.parametrize(
    ("defaults", "essence", "words"),
    [
        ({}, 3, "3 Essence"),
        ({"currency": "Silver"}, 1, "1 Silver"),
        (COINS, 1, "1 coin"),
        (COINS, 0, "0 coins"),
        (COINS, 1.5, "1.5 coins"),
    ],
)
def test_the_purse(tale, defaults, essence, words):
    assert words in on_screen(tale("E.X", essence=essence, defaults=defaults).game).split("\n")


def test_it_is_named_everywhere_that_money_is(tale):
    level = armoury(rule("Battle: Rewards", {"showResults": True}))
    bribe = {"name": "Bribe", "kind": "item", "cost": "essence=900", "phases": "field", "appraisal": 500}
    bribe |= {"use": [op("adjust", attribute="essence", amount=1)], "modifiers": "price multiply=0.9"}
    level["abilities"] = [*level["abilities"], bribe]
    legend = {"t": actor("Trader", Pack={"Bribe": 1}), "b": {"t": "item", "item": "Bribe"}}
    t, seen = tale("tb######\nE.....rX", **level, **legend, defaults=COINS), []
    for step in (
        "use t; choose buy:Bribe",
        "press Action B; use b; press Party Panel; choose pack:Bribe; choose use",
        "press Action B; press Action B; attack r; expect panel Results; wait 1.5",
        "press Action B; press Action B; walk 7,1",
    ):
        seen += [on_screen(t.do(step).game).replace("\n", " "), *t.game.messages]
    text = " ".join(seen)
    assert "essence" not in text.lower()
    for words in (
        *(
            "Coins are money.",
            "the seller has 200 coins",
            "Not enough coins",
            "gains 1 coin.",
            "Costs 900 coins.",
        ),
        *("10% less coins for goods", "Worth 500 coins", "+7 coins", "Gained 7 coins.", "Coins (7)"),
    ):
        assert words in text
