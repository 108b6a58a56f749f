"""What events tell their triggers, and what conditions read of a unit."""

import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from tests.support.tales import actor, op, rule, sheet

RAN = op("setFlag", flag="ran")


def holds(kind, **params):
    return [{"type": kind, "params": params}]


@pytest.mark.parametrize("trigger", ["game_started", {"event": "timer", "seconds": 0.1}])
@pytest.mark.parametrize(
    ("kind", "runs"), [("signal_str1_eq", False), ("signal_num1_gte", False), ("signal_str1_neq", True)]
)
def test_an_event_with_nothing_to_tell_has_no_signal(level, tale, trigger, kind, runs):
    script = rule("Story: Test", op("give", item="Brass Key"), trigger=trigger, when=holds(kind), once=True)
    tale("EKX", rules=[script]).do(f"wait 0.2; expect {'' if runs else 'not'} has 'Brass Key'")
    if trigger == "game_started":
        assert prove(load_campaign(level("EKX", rules=[script]))).verdict == (
            "sound" if runs else "unwinnable"
        )


def test_arriving_by_stairs_enters_the_landing_square_in_play_and_in_a_proof(level, tale):
    below = sheet("u.KX", u={"t": "stairs"})
    trigger = {"event": "square_entered", "at": [0, 0]}
    landing = rule(
        "Story: Landing", op("give", item="Brass Key"), trigger=trigger, when={"floor": "below"}, once=True
    )
    more = {"v": {"t": "stairs", "to": "below/u"}, "floors": {"below": below}}
    tale("E.v", **more, rules=[landing]).do("walk 2,0; expect floor below; expect has 'Brass Key' 1")
    fall = {**landing, "then": [op("endGame", ending="Fell", won=True)]}
    more["floors"]["below"] = sheet("u#X", u={"t": "stairs"})
    assert prove(load_campaign(level("E.v", **more, rules=[fall]))).verdict == "sound"


@pytest.mark.parametrize("host", ["Chest", "Trader"])
def test_storing_or_selling_an_item_moves_it(tale, host):
    script = rule("Story: Gone", RAN, trigger={"event": "item_moved", "item": "Scrap", "into": "gone"})
    t = tale(
        "E.h", h=actor(host, Essence=50), rules=[script], actors=[{"Name": "Scout", "Pack": {"Scrap": 2}}]
    )
    t.do("use h; expect not flag ran; sell Scrap; expect flag ran")


def test_a_worn_modifier_is_a_buff_while_it_works(tale):
    cloak = {
        "name": "Cloak",
        "kind": "gear",
        "modifiers": [{"property": "armor", "value": 1, "while": {"flag": "dark"}}],
    }

    def buffed(item, script):
        test = rule("Story: Test", RAN, trigger="square_entered", when=holds("has_buff", source=item))
        t = tale("E.", rules=[test], abilities=[cloak], actors=[{"Name": "Scout", "Pack": {item: 1}}])
        return "ran" in t.do(f"{script}; walk 1,0").state.flags

    assert (buffed("Vest", "wait 0"), buffed("Vest", "equip Vest")) == (False, True)
    assert (buffed("Cloak", "equip Cloak"), buffed("Cloak", "equip Cloak; flag dark on")) == (False, True)


@pytest.mark.parametrize(
    ("held", "expected"), [((), {"below"}), (("Move Forward",), set()), (("Move Forward", "Run"), {"above"})]
)
def test_the_speed_conditions_defaults_tell_standing_walking_and_running_apart(tale, held, expected):
    clock = {"event": "timer", "seconds": 0.5}
    rules = [
        rule(f"Story: {way.title()}", op("setFlag", flag=way), trigger=clock, when=holds(f"speed_{way}"))
        for way in ("above", "below")
    ]
    t = tale("E.......", "keyboard", rules=rules)
    for alias in held:
        t.controller.set(alias, 1.0)
    t.controller.tick(40)
    assert t.state.flags == expected
