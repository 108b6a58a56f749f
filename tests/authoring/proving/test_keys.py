"""Keys and their amounts, wherever they are kept."""

import pytest

from tests.support.tales import actor, op, rule, switch

KEY = {"Brass Key": 1}
PRICED = [{"name": "Pass", "kind": "key", "appraisal": 30}]
PASS_DOOR = {"t": "door", "key": "Pass"}


def card(amount):
    return {"t": "item", "item": "Keycard", "amount": amount}


def reader(amount):
    return {"t": "door", "key": "Keycard", "amount": amount}


def carrier(name="Husk", **more):
    return actor(name, Pack=KEY, Attributes={"hpMax": 1}, **more)


def test_one_key_and_two_locks_can_be_spent_on_the_wrong_one(proved):
    proof = proved("softlock", "#.K.Ek.K.X#")
    assert proof.explanation == (
        "The point of no return is using Door (`hall/K`). It spends 1 Brass Key, leaving 0."
        " From there the exit cannot be reached. In the way: Door (`hall/K2`), which wants 1 Brass Key."
    )


def test_a_second_key_behind_the_wrong_door_mends_that(proved):
    proved("sound", "#k.K.Ek.K.X#")


def test_a_key_behind_its_own_door_is_never_reached(proved):
    assert (
        "Switches and keys never reached: Brass Key (`hall/k`)."
        in proved("unwinnable", "#E.K.kX#").explanation
    )


@pytest.mark.parametrize(("held", "verdict"), [(0.3, "sound"), (0.299999, "unwinnable")])
def test_three_tenths_open_three_doors_of_a_tenth(proved, held, verdict):
    proved(verdict, "#cE.r.r.r.X#", c=card(held), r=reader(0.1))


def test_two_halves_make_a_key_and_a_quarter_spent_unmakes_it(proved):
    legend = {"c": card(0.5), "r": reader(1), "q": reader(0.25)}
    proved("sound", "#cEc.r.X#", **legend)
    assert "It spends 0.25 Keycard" in proved("softlock", "#.q.cEc.r.X#", **legend).explanation


def test_a_rule_that_keeps_keys_whole_is_heeded(proved):
    keep = rule("Inventory: Keys And Locks Float Depletion", enabled=False)
    proved("sound", "#.K.Ek.K.X#", rules=[keep])


def test_the_party_may_begin_with_the_key(proved):
    proved("sound", "#E.K.X#", actors=[{"Name": "Scout", "Pack": KEY}])


def test_a_key_is_taken_from_a_chest(proved):
    assert "buy 'Brass Key' 1" in proved("sound", "#cE.K.X#", c=actor("Chest", Pack=KEY)).script


def test_a_key_in_a_chest_can_be_left_behind(proved):
    proof = proved("softlock", "#cE.D..M.K.X#", c=actor("Chest", Pack=KEY), M=switch("lock", "D"))
    assert "Left behind, and now out of reach: Brass Key (`hall/c`)." in proof.explanation


def test_a_recruit_brings_a_key(proved):
    proved("sound", "#rE.K.X#", r=actor("Medic", Pack=KEY, Flags=["Recruit"]))


def test_a_key_is_bought_by_a_party_that_cannot_run_short(proved):
    shop = {"Name": "Stall", "Flags": ["Shop", "Rooted"], "Pack": {"Pass": 1}}
    proof = proved(
        "sound", "#tE.K.X#", K=PASS_DOOR, t=actor("Stall"), actors=[shop], abilities=PRICED, essence=30
    )
    assert "buy Pass 1" in proof.script


@pytest.mark.parametrize(("essence", "stock"), [(29, {}), (30, {"Medkit": 1})])
def test_but_essence_that_may_be_lacking_or_spent_is_not_counted_on(proved, essence, stock):
    shop = {"Name": "Stall", "Flags": ["Shop", "Rooted"], "Pack": {"Pass": 1, **stock}}
    more = {"actors": [shop], "abilities": PRICED, "essence": essence}
    proof = proved("unknown", "#tE.K.X#", K=PASS_DOOR, t=actor("Stall"), **more)
    assert "may need Pass from a shop" in proof.explanation


def test_a_shops_key_that_opens_only_a_closet_casts_no_doubt(proved):
    proved("sound", "#.K.tE.X#", K=PASS_DOOR, t=actor("Trader", Pack={"Pass": 1}), abilities=PRICED)


def test_a_monster_is_beaten_and_searched_for_its_key(proved):
    script = proved("sound", "#H..E.K.X#", H=carrier()).script
    assert "attack H\nuse H:remains\nbuy 'Brass Key' 1\n" in script


def test_a_monster_behind_glass_keeps_its_key(proved):
    proved("unwinnable", "#H.W.E.K.X#", H=carrier())


def test_a_monster_may_be_lured_away_and_its_key_locked_out(proved):
    art, lock = "#E.D..M.H.K.X#", switch("lock", "D")
    proof = proved("unknown", art, H=carrier(), M=lock)
    assert "`hall/H` carries Brass Key and may stray beyond Door (`hall/D`)" in proof.explanation
    proved("sound", art, H=carrier(Flags={"extend": ["Rooted"]}), M=lock)
    proved("sound", art, H=carrier(), M=switch("toggle", "D"), D={"t": "door", "open": True})


def test_a_small_monster_may_take_its_key_where_the_party_does_not_fit(proved):
    art, gap = "#.B.H..E.K.X#", {"t": "broken_door", "gap": 0.6}
    assert (
        "may stray beyond Broken Door (`hall/B`)"
        in proved("unknown", art, H=carrier("Mite"), B=gap).explanation
    )
    proved("sound", art, H=carrier("Husk"), B=gap)


def test_a_key_given_on_a_defeat_is_safe_unless_the_monster_can_be_locked_out(proved):
    trigger = {"event": "unit_defeated", "actor": "Husk"}
    gift = rule("Story: Spoils", op("give", item="Brass Key"), trigger=trigger)
    weak, more = {"Attributes": {"hpMax": 1}}, {"M": switch("lock", "D"), "rules": [gift]}
    proved("sound", "#E.D..M.H.K.X#", H=actor("Husk", **weak, Flags={"extend": ["Rooted"]}), **more)
    proved("sound", "#E.D....H.K.X#", H=actor("Husk", **weak), rules=[gift])
    assert (
        "may stray beyond Door"
        in proved("unknown", "#E.D..M.H.K.X#", H=actor("Husk", **weak), **more).explanation
    )


def test_a_winning_script_picks_up_help_for_its_fights(proved):
    help_ = {"v": {"t": "item", "item": "Vest"}, "r": actor("Medic", Flags=["Recruit"])}
    script = proved("sound", "#vrE.D.H.X#", **help_).script
    assert "use r\n" in script and "use v\nequip Vest Scout\n" in script


def test_a_price_that_is_a_formula_is_not_counted_on(proved):
    shop = {"Name": "Stall", "Flags": ["Shop", "Rooted"], "Pack": {"Pass": 1}}
    more = {"actors": [shop], "abilities": [{**PRICED[0], "appraisal": "$floorDepth"}], "essence": 30}
    proof = proved("unknown", "#tE.K.X#", K=PASS_DOOR, t=actor("Stall"), **more)
    assert "may need Pass from a shop" in proof.explanation
