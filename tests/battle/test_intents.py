"""Binding intents: a foe shows all that it will do, and does just that."""

from itertools import pairwise

import pytest

from crawler.battle.intents import foresee, planned
from crawler.saves.snapshot import state_hash
from crawler.world.state import Order
from tests.support.tales import op, rule

BINDING = [rule("Battle: Intents", op("binding", value=True))]
HIT = {"name": "Hit", "target": "solo", "use": "damage amount=10"}
STUN = {"name": "Stun", "target": "solo", "use": "status name=Stunned turns=2"}
WOUND_UP = '[{"type": "has_buff", "params": {"source": "Braced"}}]'
WIND_UP = {
    "name": "Wind Up",
    "requires": f'{{"not": {WOUND_UP}}}',
    "use": "status name=Braced turns=3 to=self",
}
SMASH = {
    "name": "Smash",
    "target": "solo",
    "requires": WOUND_UP,
    "use": "damage amount=9; cleanse name=Braced to=self",
}


@pytest.fixture
def duel(fight):
    def begin(*abilities, theirs=("Poke",), actions=1, dummy=None, **more):
        own = [row["name"] for row in abilities if row["name"] not in theirs]
        traits = {"Abilities": list(theirs), "Attributes": {"hpMax": 40, "actionsMax": actions}}
        dummy = traits | (dummy or {})
        return fight(*abilities, hero={"Abilities": own}, dummy=dummy, rules=BINDING, **more)

    return begin


def names(f, number=1):
    return [order.offer for order in planned(f.world, f.foe(number))]


def deeds(f, number=1):
    return [event.detail for event in f.tale.happened("acted") if event.unit == f.foe(number).id]


@pytest.mark.parametrize(
    "bound", [{"limit": 1}, {"units": 1}, {"exhaust": "yes"}, {"cost": "heat=60"}], ids=str
)
def test_a_plan_keeps_within_what_each_order_uses_up(duel, bound):
    slap = {"name": "Slap", "target": "solo", "use": "damage amount=3", **bound}
    f = duel(HIT, slap, theirs=["Slap"], actions=3)
    assert names(f) == ["Slap"]
    assert deeds(f.pass_turn()) == ["Slap"]


def test_an_earlier_order_makes_a_later_one_possible_and_is_then_used_up(duel):
    f = duel(HIT, WIND_UP, SMASH, theirs=["Wind Up", "Smash"], actions=3)
    assert names(f) == ["Wind Up", "Smash", "Wind Up"]
    assert names(f.pass_turn()) == ["Smash", "Wind Up", "Smash"]
    assert (deeds(f), f.hero.hp) == (["Wind Up", "Smash", "Wind Up"], 41)


def test_foes_do_just_what_was_shown_to_whom_it_was_shown(duel):
    slap = {"name": "Slap", "target": "solo", "cost": "heat=40", "use": "damage amount=1"}
    f = duel(HIT, slap, theirs=["Poke", "Slap"], actions=2, foes=["Dummy"] * 2, party=["Hero", "Medic"])
    for _ in range(3):
        shown = [
            (foe.id, each.order.offer, each.targets[0].id)
            for foe in f.world.side_of(f.hero, allies=False)
            for each in foresee(f.world, foe)
        ]
        f.tale.events.clear()
        acts = [
            e for e in f.pass_turn().tale.events if getattr(e, "what", "") in ("acted", "hurt", "shielded")
        ]
        done = [(a.unit, a.detail, b.unit) for a, b in pairwise(acts) if a.what == "acted"]
        assert done == shown and len(shown) == 4


def test_reading_intents_changes_nothing(duel):
    f = duel(HIT, WIND_UP, SMASH, theirs=["Wind Up", "Smash"], actions=3).pass_turn()
    before = state_hash(f.tale.state)
    assert len(foresee(f.world, f.foe())) == 3
    assert state_hash(f.tale.state) == before


def test_an_intent_whose_wind_up_is_removed_is_lost_and_not_replaced(duel):
    trip = {"name": "Trip", "target": "solo", "use": "cleanse name=Braced"}
    f = duel(trip, WIND_UP, SMASH, theirs=["Wind Up", "Smash"]).pass_turn()
    assert names(f) == ["Smash"]
    f.play("Trip", 1)
    assert (deeds(f), f.hero.hp) == (["Wind Up"], 50)
    assert [event.detail for event in f.tale.happened("foiled")] == ["Smash"]


def test_a_stunned_foe_shows_its_intent_as_lost_and_a_cure_does_not_bring_it_back(duel):
    cure = {"name": "Cure", "target": "all", "side": "allies", "use": "cleanse; status name=Braced turns=1"}
    nurse = {"Name": "Nurse", "Receiver": "Dummy", "Abilities": ["Cure"]}
    f = duel({**STUN, "tags": "quick"}, cure, theirs=["Poke"], foes=["Dummy", "Nurse"], actors=[nurse])
    f.tale.state.battle.foes.sort(key=lambda foe: foe != f.foe(2).id)
    f.play("Stun", 1)
    assert ([each.lost for each in foresee(f.world, f.foe())], names(f)) == (["Stunned"], [])
    assert (deeds(f.pass_turn()), deeds(f, 2), f.hero.hp) == ([], ["Cure"], 50)


def test_a_blow_goes_to_a_protector_that_steps_in(duel):
    guard = {"name": "Guard", "target": "solo", "side": "allies", "use": "status name=Protector turns=2"}
    f = duel({**guard, "tags": "quick"}, party=["Hero", "Medic"])
    other = next(u for u in f.tale.party.units if [u.id] != planned(f.world, f.foe())[0].picks)
    f.play("Guard", other)
    assert planned(f.world, f.foe()) == [Order(f.foe().id, "Poke", "solo", [other.id])]
    f.pass_turn()
    assert {e.unit for e in (*f.tale.happened("hurt"), *f.tale.happened("shielded"))} == {other.id}


def test_a_blow_at_one_who_has_fallen_goes_to_the_first_who_stands(duel):
    f = duel(HIT, party=["Hero", "Medic", "Scout"])
    f.world.unit(planned(f.world, f.foe())[0].picks[0]).trackers["hp"] = 0
    assert planned(f.world, f.foe())[0].picks == [f.world.leader.id]


def test_a_phase_entered_in_the_partys_turn_adds_nothing_unseen(duel):
    rage = [{"op": "adjust", "attribute": "actionsMax", "amount": 1}, {"op": "summon", "actor": "Dummy"}]
    f = duel(HIT, dummy={"Phases": [{"below": 0.9, "then": rage}]}).play("Hit", 1)
    assert f.hero.hp == 48
    assert f.pass_turn().hero.hp == 48 - 3 * 2


def test_plans_are_saved(duel):
    f = duel(HIT, actions=2)
    assert f.tale.do("save mid; load mid") and names(f) == ["Poke", "Poke"]


def test_a_battle_saved_before_intents_were_binding_goes_on(duel):
    f = duel(HIT, actions=2)
    battle = f.tale.state.battle
    battle.intents, battle.plans = {f.foe().id: planned(f.world, f.foe())[0]}, None
    assert (f.pass_turn().hero.hp, names(f)) == (46, ["Poke", "Poke"])
