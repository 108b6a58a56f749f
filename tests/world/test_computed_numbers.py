"""Formulas in the numbers of actors, abilities and rules."""

import pytest

from crawler.authoring.proving.coverage import MODELLED
from crawler.content.checks import check_level
from crawler.content.decisions import VOCABULARY
from crawler.rules.bounded import Bounds
from crawler.world.attributes import attribute
from crawler.world.descriptions import describe_for
from tests.support.fights import Fight
from tests.support.tales import actor, op, rule

SLAY = {"name": "Slay", "target": "solo", "use": "damage amount=999"}
JAB = {"name": "Jab", "target": "solo", "use": "damage amount=1"}


def by_size(one, more):
    return {"preset": "by_player_count", "params": {"1": one, "default": more}}


def own(name):
    return {"preset": "tracker_value", "params": {"tracker": name}}


def sum_of(*values, sign="+"):
    return {"preset": "arithmetic", "params": {"op": sign, "values": list(values)}}


@pytest.mark.parametrize(("party", "health"), [(["Hero"], 10), (["Hero", "Hero"], 25)])
def test_a_monster_s_health_goes_by_the_party_s_size(tale, party, health):
    fight = Fight(tale, JAB, party=party, dummy={"Attributes": {"hpMax": by_size(10, 25)}})
    assert fight.play("Jab", 1).foe().hp == health - 1


def test_an_unhurt_monster_stays_so_when_someone_joins(tale):
    cast = [{"Name": "Pal", "Flags": ["Recruit"]}, {"Name": "Ox", "Attributes": {"hpMax": by_size(10, 25)}}]
    t = tale("#Ep..o#", p=actor("Pal"), o=actor("Ox"), actors=[*cast, {"Name": "Hero"}], party=["Hero"])
    assert t.actor("o").unit.hp == 10
    t.do("use p")
    assert t.actor("o").unit.hp == 25


def test_rewards_and_growth_are_worked_out(tale):
    dummy = {"XP": sum_of(own("hpMax"), 2), "Essence": "2d6"}
    rules = [rule("Unit: Levels", op("xpPerLevel", value=by_size(40, 900)))]
    fight = Fight(tale, SLAY, dummy=dummy, hero={"Growth": {"hpMax": by_size(7, 1)}}, rules=rules)
    before = fight.tale.party.essence
    fight.play("Slay", 1)
    assert (fight.hero.level, fight.hero.xp, fight.hero.hp) == (2, 2, 57)
    assert fight.tale.party.essence == before + 7


def test_attributes_that_read_themselves_end_roll_nothing_and_keep_their_bounds(tale):
    printed = {
        "hpMax": own("hp"),
        "a": sum_of(own("b"), 1),
        "b": sum_of(own("a"), "1d3"),
        "c": by_size(-5, 0),
    }
    t = tale("#E.#", actors=[{"Name": "Hero", "Attributes": printed}], party=["Hero"])
    rolls = t.state.dice.rolls
    with t.world.rolling():
        assert [attribute(t.world, t.hero, name) for name in printed] == [1, 3, 3, 0]
    assert t.state.dice.rolls == rolls


def test_a_receiver_s_formula_replaces_its_granter_s_whole(tale):
    base = {"Name": "Base", "Flags": ["Granter"], "Attributes": {"hpMax": by_size(1, 2)}}
    hero = {"Name": "Hero", "Receiver": ["Base"], "Attributes": {"hpMax": sum_of(4, 5)}}
    assert tale("#E.#", actors=[base, hero], party=["Hero"]).hero.hp == 9


def test_units_and_a_restock_s_share_are_worked_out_and_described(tale):
    rest = {"name": "Rest", "use": [op("restock", share=by_size(0.75, 1), to="self")]}
    hero = {"Attributes": {"hpMax": 50, "wit": 4}}
    fight = Fight(tale, {**JAB, "units": own("Wit")}, rest, hero=hero)
    fight.play("Jab", 1).play("Jab", 1).play("Jab", 1)
    assert fight.offer("Jab").units_left == 1
    assert fight.play("Rest").offer("Jab").units_left == 3
    told = {
        n: str(describe_for(fight.world, fight.hero, fight.world.campaign.abilities[n]))
        for n in ("Jab", "Rest")
    }
    assert "4 uses a battle" in told["Jab"] and "75%" in told["Rest"]


def test_a_price_goes_by_depth_and_by_a_rule_s_formula(tale):
    gem = {"name": "Gem", "kind": "item", "appraisal": sum_of("$floorDepth", 10)}
    stall = {"Name": "Stall", "Flags": ["Shop", "Rooted"], "Pack": {"Gem": 1}}
    dear = rule("Shop: Prices", op("buyRate", value=by_size(2, 2)), op("sellRate", value=0.5))
    t = tale("#Es#", s=actor("Stall"), actors=[stall], abilities=[gem], rules=[dear], essence=100)
    before = t.party.essence
    t.do("use s\nbuy Gem 1")
    assert before - t.party.essence == 2 * (10 + t.world.campaign.depth_of(t.state.floor))


def test_a_rule_s_number_follows_the_tracker_of_whichever_unit_it_is_about(tale):
    least = rule("Battle: Damage", op("leastDamage", value=sum_of(own("hp"), 2, sign="/")))
    fight = Fight(tale, JAB, rules=[least], hero={"Attributes": {"hpMax": 64}})
    assert (fight.play("Jab", 1).foe().hp, fight.hero.hp) == (20, 32)
    assert (fight.play("Jab", 1).foe().hp, fight.hero.hp) == (10, 16)


def test_a_number_that_the_prover_counts_on_says_why_it_is_plain(level):
    problems = check_level(level("#E.X#", rules=[rule("Movement: Speeds", op("speed", value=by_size(1, 2)))]))
    assert any("the proof of the way out counts on it" in each.message for each in problems)


def test_of_the_numbers_that_the_prover_models_only_prices_take_formulas():
    ops = [(op, VOCABULARY.decisions[name].ops[op].model) for name in MODELLED for op in MODELLED[name]]
    marks = {op: model.model_fields["value"].metadata for op, model in ops if "value" in model.model_fields}
    assert {op for op in marks if Bounds in map(type, marks[op])} == {"buyRate", "setEssenceCost"}
