"""Weaknesses, resistances and immunities are hidden until they have been tried."""

from crawler.world.forecast import forecast
from tests.support.tales import op, rule

LEARNING = [rule("Battle: Weaknesses", op("learnWeaknesses", value=True))]
BURN = {"name": "Burn", "target": "solo", "use": "damage amount=4 tag=fire"}
STUN = {"name": "Stun", "target": "solo", "use": "status name=Stunned turns=2"}
DRY = {
    "Modifiers": [
        {"property": "damageTaken", "operation": "multiply", "value": 2, "tag": "fire"},
        {"property": "status", "operation": "forbid", "tag": "Stunned"},
    ]
}


def likely(f, name, number=1):
    return [each.amount for each in forecast(f.world, f.hero, f.offer(name).steps, [f.foe(number)])]


def test_a_weakness_is_forecast_for_the_whole_kind_once_it_has_been_hit(fight):
    f = fight(BURN, dummy=DRY, foes=["Dummy", "Dummy"], rules=LEARNING)
    assert likely(f, "Burn") == [4]
    assert (f.play("Burn", 1).foe().hp, likely(f, "Burn", 2)) == (32, [8])
    f.tale.do("save mid; load mid")
    assert likely(f, "Burn", 2) == [8]


def test_an_immunity_is_forecast_once_it_has_been_tried(fight):
    f = fight(STUN, dummy=DRY, rules=LEARNING)
    assert len(likely(f, "Stun")) == 1
    assert likely(f.play("Stun", 1), "Stun") == []


def test_what_a_status_adds_is_never_hidden(fight):
    oil = {"name": "Oil", "target": "solo", "use": "status name=Corroded"}
    assert likely(fight(BURN, oil, dummy=DRY, rules=LEARNING).play("Oil", 1), "Burn") == [5]


def test_without_the_rule_all_is_known(fight):
    assert likely(fight(BURN, dummy=DRY), "Burn") == [8]
