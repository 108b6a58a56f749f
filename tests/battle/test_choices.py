"""Who chooses, and how a unit that the player does not command makes up its mind."""

import pytest

from tests.support.tales import op, rule

GREEDY = rule("Battle: Policy", {"policy": "greedy"})
MAUL = {"name": "Maul", "target": "solo", "use": "damage amount=9"}
DILEMMA = [
    {"label": "Bleed", "then": [op("damage", amount=9)]},
    {"label": "Flinch", "then": [op("damage", amount=1)]},
]


def disarm(chooser):
    return {"name": "Disarm", "target": "solo", "use": f"moveItems to=target zones=ready chooser={chooser}"}


def ready(unit):
    return [stack.item for stack in unit.ready]


def test_as_the_actor_the_player_picks_what_a_foe_loses(fight):
    f = fight(disarm("actor"), MAUL, dummy={"Abilities": ["Poke", "Maul"]}).play("Disarm", 1)
    assert f.tale.state.choice.options == ["Poke", "Maul"]
    assert ready(f.tale.do("answer Maul").actor("1").unit) == ["Poke"]


@pytest.mark.parametrize("seed", range(4))
def test_as_the_subject_a_greedy_foe_keeps_what_is_most_useful(fight, seed):
    f = fight(disarm("subject"), MAUL, dummy={"Abilities": ["Maul", "Poke"]}, rules=[GREEDY], seed=seed)
    assert ready(f.play("Disarm", 1).foe()) == ["Maul"]
    assert [event.detail for event in f.tale.happened("chose")] == ["Poke"]


def test_without_the_rule_the_dice_choose(fight):
    def kept(seed):
        f = fight(disarm("subject"), MAUL, dummy={"Abilities": ["Maul", "Poke"]}, seed=seed)
        return ready(f.play("Disarm", 1).foe())[0]

    assert set(map(kept, range(8))) == {"Maul", "Poke"}


def test_a_greedy_foe_as_the_actor_takes_the_partys_best(fight):
    f = fight(
        MAUL,
        disarm("actor"),
        hero={"Abilities": ["Poke", "Maul"]},
        dummy={"Abilities": ["Disarm"]},
        rules=[GREEDY],
    )
    assert ready(f.pass_turn().hero) == ["Poke"]


def test_each_target_of_a_dilemma_picks_for_itself(fight):
    ask = {"name": "Ask", "target": "all", "use": [op("chooseOne", chooser="subject", options=DILEMMA)]}
    f = fight(ask, foes=["Dummy", "Dummy"], rules=[GREEDY]).play("Ask")
    assert (f.foe(1).hp, f.foe(2).hp, f.tale.state.choice) == (39, 39, None)


def test_a_foes_dilemma_is_put_to_the_player_or_settled_by_the_foe(fight):
    def asked(chooser):
        ask = {"name": "Ask", "target": "solo", "use": [op("chooseOne", chooser=chooser, options=DILEMMA)]}
        return fight(ask, dummy={"Abilities": ["Ask"]}, rules=[GREEDY]).pass_turn()

    assert asked("actor").hero.hp == 41
    assert asked("subject").tale.do("answer Flinch").hero.hp == 49


def test_a_random_policy_takes_even_what_is_useless(fight):
    def used(policy):
        idle = {"name": "Idle", "use": "say text=Hm"}
        f = fight(
            idle, dummy={"Abilities": ["Poke", "Idle"]}, rules=[rule("Battle: Policy", {"policy": policy})]
        )
        for _ in range(8):
            f.pass_turn()
        return {event.detail for event in f.tale.happened("acted")}

    assert (used("dice"), used("random")) == ({"Poke"}, {"Poke", "Idle"})
