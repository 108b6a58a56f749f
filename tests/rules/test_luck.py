"""Each evaluation of each `random` condition is a roll of its own, and looking never moves the dice."""

import json

from typer.testing import CliRunner

from crawler.cli import commands
from crawler.world.attributes import attribute
from crawler.world.forecast import forecast
from tests.support.tales import op, rule

HALF = {"type": "random", "params": {"chance": 0.5}}
TOUGH = [{"Name": "Scout", "Attributes": {"hpMax": 1000, "shieldMax": 0}}]


def test_two_halves_pass_a_quarter_of_the_time(tale):
    count = op("adjust", to="self", attribute="essence", amount=1)
    t = tale(
        "E.", rules=[rule("Story: Luck", count, trigger={"event": "timer", "seconds": 0.1}, when=[HALF] * 2)]
    )
    assert 70 < t.do("wait 40").party.essence < 130


def test_a_trap_that_misfires_half_the_time_does_so_strike_by_strike(tale):
    blow = rule("Trap: Strike", {"rearmSeconds": 0.1}, op("damage", amount=1))
    dud = rule("Trap: Dud", {"rearmSeconds": 0.1}, decision="Trap: Strike", priority=900, when=[HALF])
    t = tale("ET#", rules=[blow, dud], actors=TOUGH).do("walk 1,0; wait 20")
    assert 0.4 < (1000 - t.hero.hp) / len(t.happened("struck")) < 0.6


def test_two_rules_of_one_decision_roll_apart(tale):
    def adds(amount):
        gain = op("adjust", to="self", attribute="essence", amount=amount)
        return rule(f"Story: Add {amount}", gain, trigger="game_started", when=[HALF])

    assert {tale("E.", seed=seed, rules=[adds(1), adds(2)]).party.essence for seed in range(16)} == {
        0,
        1,
        2,
        3,
    }


def test_a_lucky_modifier_is_rolled_for_each_blow_and_not_for_a_forecast(fight):
    crit = {"property": "damage", "operation": "multiply", "value": 2, "while": [HALF]}
    flurry = {"name": "Flurry", "target": "solo", "use": [op("damage", amount=1)] * 20}
    f = fight(flurry, hero={"Modifiers": [crit]}, dummy={"Attributes": {"hpMax": 100}})
    rolls = f.tale.state.dice.rolls
    with f.world.rolling():
        forecast(f.world, f.hero, f.offer("Flurry").steps, [f.foe()])
    assert f.tale.state.dice.rolls == rolls
    assert 24 <= 100 - attribute(f.play("Flurry", 1).world, f.foe(), "hp") <= 36


def test_a_prompt_and_the_dump_leave_the_dice_alone(tale):
    stuck = rule(
        "Interaction: Stuck", {"refuse": "Stuck"}, decision="Interaction: Prompt", priority=900, when=[HALF]
    )
    t = tale("ED.", "keyboard", rules=[stuck]).do(
        "hold 'Move Forward' 0.3; expect prompt; wait 1; press GE Dump"
    )
    assert t.game.panel and t.state.dice.rolls == 0


def test_rules_eval_rolls_for_each_unless_the_context_gives_a_roll(tmp_path):
    path = tmp_path / "conditions.json"
    path.write_text(json.dumps({"conditions": [rule("Movement: Speeds", {"speed": 1}, when=[HALF] * 2)]}))

    def matches(context):
        words = ["rules", "eval", str(path), "--decision", "Movement: Speeds", "--context", context]
        return len(json.loads(CliRunner().invoke(commands, words).stdout)["matched"])

    assert 20 < sum(matches("{}") for _ in range(200)) < 80
    assert (matches('{"roll": 0.49}'), matches('{"roll": 0.5}')) == (1, 0)
