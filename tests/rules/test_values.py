"""`values` fill the `$name` blanks of rules, effects and abilities."""

import json

from crawler.authoring.proving import prove
from crawler.content.checks import check_level
from crawler.content.describing import describe
from crawler.content.loading import load_campaign
from tests.support.tales import Tale, op, rule

HURT = [{"type": "hp_below", "params": {"threshold": "$limit"}}]
WOUND = rule("Story: Wound", op("damage", amount=10, pierce=True), trigger="game_started")  # To 18 of 28.


def on_stepping(**more):
    return rule("Story: Step", op("setFlag", flag="ran"), trigger="square_entered", **more)


def test_a_rules_values_reach_its_conditions_named_ones_too(tale):
    def runs(when, limit):
        rules = [WOUND, on_stepping(when=when, values={"limit": limit})]
        return "ran" in tale("E.", rules=rules, sections={"named": {"hurt": HURT}}).do("walk 1,0").state.flags

    for when in (HURT, "hurt", {"not": {"not": {"named": "hurt"}}}):
        assert (runs(when, 0.7), runs(when, 0.6)) == (True, False)


def test_a_named_condition_can_be_given_values_where_it_is_used(tale):
    def used(limit):
        return {"named": "hurt", "with": {"limit": limit}}

    rules = [WOUND, on_stepping(when={**used(0.7), "not": used(0.6)})]
    tale("E.", rules=rules, sections={"named": {"hurt": HURT}}).do("walk 1,0; expect flag ran")


def test_a_later_layer_retunes_a_rule_by_its_values_alone(level):
    gift = rule("Story: Gift", op("give", item="$what", amount="$many"), trigger="game_started")
    folder = level("E.", rules=[{**gift, "values": {"what": "Medkit", "many": 1}}])
    (folder / "hall.conditions.json").write_text(
        json.dumps({"conditions": [{"id": gift["id"], "values": {"many": 3}}]})
    )
    assert check_level(folder) == []
    Tale(folder).do("expect has Medkit 3")


def test_one_template_serves_two_tiers_and_an_effects_own_values_win(fight):
    def thorns(name, **values):
        effect = {
            "trigger": {"event": "damaged", "by": "foe"},
            "then": [op("damage", amount="$sting", to="instigator")],
        }
        return {"name": name, "kind": "gear", "effects": [{**effect, **values}], "values": "sting=3"}

    f = fight(thorns("Burr"), thorns("Briar", values={"sting": 7})).pass_turn()
    assert f.foe().hp == 40 - 3 - 7
    assert "7 kinetic damage" in describe(f.world.campaign.abilities["Briar"])


def test_the_prover_sees_through_them(level):
    def verdict(amount):
        key = rule("Story: Key", op("give", item="$key", amount="$amount"), trigger="game_started")
        values = {"key": "Brass Key", "amount": amount}
        return prove(load_campaign(level("EKX", rules=[{**key, "values": values}]))).verdict

    assert (verdict(1), verdict(0.5)) == ("sound", "unwinnable")


def test_a_conditions_params_read_upgrades_and_the_events_amount_as_formulas_do(tale):
    def tier(name):
        return [{"type": "tier_at_least", "params": {"tier": name}}]

    rules = [
        rule(
            "Story: Begin", *[op("upgrade", name="Depth")] * 2, op("damage", amount=2), trigger="game_started"
        ),
        rule("Story: Hurt", op("setFlag", flag="ran"), trigger="damaged", when=tier("$amount")),
        on_stepping(when=tier("$Depth")),
    ]
    tale("E.", rules=rules).do("walk 1,0; expect not flag ran")  # Left at its default of 1, each would hold.
