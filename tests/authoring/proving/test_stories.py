"""Story scripts and rules: those that the prover follows, and those at which it gives up."""

import json

import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from tests.support.tales import actor, op, rule, sheet, switch

OPENS, LOCKS = op("setFlag", flag="switch:hall/L"), op("setFlag", flag="switch:hall/M")
# The levers are walled up, so only a script can throw them.
HALL, WIRES = "#L#M#..E..D.X#", {"M": switch("lock", "D")}
NOTE = {"t": "note", "text": "Read me."}


def at(x):
    return {"event": "square_entered", "at": [x, 0]}


def story(*steps, trigger, name="Story: Test", **more):
    return rule(name, *steps, trigger=trigger, **more)


def test_the_winner_goes_out_of_its_way_to_a_square_whose_script_opens_the_door(proved):
    proved("unwinnable", HALL, **WIRES)
    assert "walk 5,0" in proved("sound", HALL, **WIRES, rules=[story(OPENS, trigger=at(5))]).script


def test_a_tripwire_that_locks_the_door_is_the_point_of_no_return(proved):
    rules = [story(OPENS, trigger="game_started"), story(LOCKS, trigger=at(5), name="Story: Wire")]
    proof = proved("softlock", HALL, **WIRES, rules=rules)
    assert proof.explanation.startswith(
        "The point of no return is stepping onto 5,0 on `hall`. It shuts Door"
    )


def test_scripts_set_one_another_off(proved):
    rules = [
        story(op("setFlag", flag="read"), trigger={"event": "thing_used", "thing": "n"}),
        story(OPENS, trigger={"event": "flag_changed", "flag": "read"}, name="Story: Then"),
    ]
    assert "use n" in proved("sound", "#L#nE.D.X#", n=NOTE, rules=rules).script


def test_a_gift_that_comes_once_can_be_wasted_but_one_that_comes_again_cannot(proved):
    def gift(once):
        return [story(op("give", item="Brass Key"), trigger=at(5), once=once)]

    proved("softlock", "#.K.E...K.X#", rules=gift(True))
    proved("sound", "#.K.E...K.X#", rules=gift(False))


def test_a_chance_that_passes_once_a_flag_is_set_is_a_softlock(proved):
    rules = [story(OPENS, trigger=at(5), when={"not": {"flag": "late"}})]
    proof = proved("softlock", "#L###..E.N.D.X#", N=switch("open", flag="late"), rules=rules)
    assert proof.explanation.startswith("The point of no return is using Lever (`hall/N`).")


def test_every_answer_to_a_question_is_tried(proved):
    def ask(once):
        options = [{"label": "Refuse"}, {"label": "Agree", "then": [OPENS]}]
        return [story(op("chooseOne", options=options), trigger=at(8), once=once)]

    assert "answer Agree" in proved("sound", HALL, **WIRES, rules=ask(False)).script
    assert 'and answering "Refuse"' in proved("softlock", HALL, **WIRES, rules=ask(True)).explanation


def test_an_answer_that_is_part_of_another_is_still_the_one_given(proved):
    options = [{"label": "Disagree"}, {"label": "Agree", "then": [OPENS]}]
    asking = story(op("chooseOne", options=options), trigger=at(8), once=False)
    assert "answer Agree" in proved("sound", HALL, **WIRES, rules=[asking]).script


def test_a_script_may_be_the_only_way_to_win(proved):
    proved("sound", "#E...#", rules=[story(op("endGame", ending="Home"), trigger=at(4))])


def test_a_losing_ending_is_no_softlock_since_the_game_is_over(proved):
    proved("sound", "#..E.X#", rules=[story(op("endGame", ending="Pit", won=False), trigger=at(1))])


def test_an_exit_that_always_loses_is_said_to(proved):
    proof = proved(
        "unwinnable", "#E.X#", rules=[story(op("endGame", ending="Pit", won=False), trigger=at(3))]
    )
    assert proof.explanation == "The exit is reached, but a script there always loses the game."


def test_arriving_on_a_floor_can_lock_a_door(proved):
    cellar = sheet("#<..#", **{"<": {"t": "stairs", "to": "hall/>"}})
    rules = [story(LOCKS, trigger="floor_entered", when={"floor": "cellar"})]
    legend = {**WIRES, ">": {"t": "stairs", "to": "cellar/<"}}
    proof = proved("softlock", "#M#>.E.D.X#", floors={"cellar": cellar}, rules=rules, **legend)
    assert proof.explanation.startswith("The point of no return is taking the Stairs (`hall/>`).")


def test_a_spawned_monster_brings_the_key(proved):
    keeper = {"Name": "Keeper", "Receiver": "Husk", "Pack": {"Brass Key": 1}, "Attributes": {"hpMax": 1}}
    spawn = story(op("spawn", actor="Keeper", at=[1, 0]), trigger=at(6), once=True)
    proved("sound", "#....E..K.X#", actors=[keeper], rules=[spawn])


def test_a_monsters_own_effect_opens_the_door_as_it_falls(proved):
    boss = actor("Husk", Attributes={"hpMax": 1}, Effects=[{"trigger": "unit_defeated", "then": [OPENS]}])
    assert "attack H" in proved("sound", "#L#H...E.D.X#", H=boss).script


def test_a_prompts_rule_can_hold_a_door_until_a_flag_is_set(proved):
    when = {"thing.id": "D", "not": {"flag": "power"}}
    dead = rule(
        "Interaction: Dead", {"refuse": "No power"}, decision="Interaction: Prompt", priority=500, when=when
    )
    proved("unwinnable", "#E.D.X#", rules=[dead])
    proved("sound", "#NE.D.X#", N=switch("open", flag="power"), rules=[dead])


def test_a_script_that_cannot_bear_on_the_way_out_may_read_anything(proved):
    chatter = story(op("say", text="Ouch."), op("give", item="Scrap"), trigger="damaged", when={"unit.hp": 3})
    proved("sound", "#E.D.X#", rules=[chatter])


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        (
            {"rules": [story(LOCKS, trigger="battle_ended")]},
            "the script `Story: Test` waits for `battle_ended`",
        ),
        ({"rules": [story(LOCKS, trigger=at(5), when={"unit.hp": {"lt": 5}})]}, "reads `unit.hp`"),
        ({"rules": [story(LOCKS, trigger=at(5), when={"roll": {"lt": 0.01}})]}, "reads `roll`"),
        (
            {"abilities": [{"name": "Shot", "use": "setFlag flag=switch:hall/M"}]},
            "the ability or item `Shot` has steps that can bear on the way out",
        ),
        (
            {"rules": [rule("Movement: Speeds", {"speed": 0})]},
            "the rule `Movement: Speeds` can stop the party",
        ),
        (
            {"rules": [rule("Input: Action A", op("route", decision="nothing"))]},
            "the rule `Input: Action A` can take `Action A` away",
        ),
        (
            {
                "rules": [
                    rule("Input: Deaf", op("consume", target="gameplay"), decision="Input: Modal Capture")
                ]
            },
            "the rule `Input: Deaf` can keep input from the game",
        ),
        (
            {
                "rules": [
                    rule(
                        "Interaction: Weak",
                        {"reach": 0},
                        decision="Interaction: Reach",
                        priority=200,
                        when={"unit.hp": 1},
                    )
                ]
            },
            "the rule `Interaction: Weak` reads `unit.hp`",
        ),
    ],
)
def test_what_it_cannot_follow_makes_it_unknown_and_is_named(proved, more, reason):
    assert reason in proved("unknown", "#M#..E..D.X#", **WIRES, **more).explanation


def test_a_door_that_only_the_healthy_can_open_is_unknown(proved):
    when = {"thing.id": "D", "unit.hp": {"lt": 10}}
    heavy = rule(
        "Interaction: Heavy", {"refuse": "Weak"}, decision="Interaction: Prompt", priority=500, when=when
    )
    assert (
        "the rule `Interaction: Heavy` reads `unit.hp`"
        in proved("unknown", "#E.D.X#", rules=[heavy]).explanation
    )


def test_a_needed_item_that_can_be_thrown_away_is_a_softlock_until_it_is_tagged_quest(proved):
    rules = [story(OPENS, trigger=at(8), when=[{"type": "has_artifact", "params": {"artifactId": "Idol"}}])]
    more = {"i": {"t": "item", "item": "Idol"}, "rules": rules}
    proof = proved("softlock", "#L###.i.E...D.X#", abilities=[{"name": "Idol", "kind": "loot"}], **more)
    assert "throwing away Idol" in proof.explanation and "discard Idol" in proof.script
    proved("sound", "#L###.i.E...D.X#", abilities=[{"name": "Idol", "kind": "loot", "tags": "quest"}], **more)


def test_a_script_that_would_fell_the_party_matters_only_if_it_is_in_the_way(proved):
    blast = op("damage", amount=999)
    proved("sound", "#..E.X#", rules=[story(blast, trigger=at(1))])
    assert (
        "does enough damage to fell the party"
        in proved("unknown", "#E...X#", rules=[story(blast, trigger=at(3))]).explanation
    )


def test_a_script_may_wait_for_any_use(proved):
    proved("unwinnable", "#M#..E..D.X#", **WIRES, rules=[story(LOCKS, trigger="thing_used")])
    proved("sound", "#L#nE.D.X#", n=NOTE, rules=[story(OPENS, trigger="thing_used")])


def test_an_item_that_is_used_in_the_field_can_open_the_way(proved):
    charge = {"name": "Charge", "kind": "item", "tags": "quest", "phases": "field", "use": [OPENS]}
    assert (
        "apply Charge"
        in proved("sound", "#L#iE.D.X#", i={"t": "item", "item": "Charge"}, abilities=[charge]).script
    )


def test_a_rule_may_change_reach_during_play(proved):
    numb = rule(
        "Interaction: Numb", {"reach": 0}, decision="Interaction: Reach", priority=200, when={"flag": "cold"}
    )
    assert (
        "using Lever (`hall/N`)"
        in proved("softlock", "#NE.D.X#", N=switch("open", flag="cold"), rules=[numb]).explanation
    )


def test_a_lens_must_be_worn_to_take_what_a_mask_hides(proved):
    reveal = [
        op("compareMask"),
        op("setMaskMode", default="reveal-matching"),
        op("applyVisibilityFilter", scope="render-and-prompt"),
    ]
    more = {
        "k": {"t": "item", "item": "Brass Key", "Mask": "amber"},
        "rules": [rule("Actor: Mask Visibility Filter", *reveal)],
        "abilities": [{"name": "Lens", "kind": "gear", "mask": "amber", "tags": "quest"}],
    }
    proved("unwinnable", "#k..E.K.X#", **more)
    assert "equip Lens Scout" in proved("sound", "#k.iE.K.X#", i={"t": "item", "item": "Lens"}, **more).script


def lenses(wearers="", **capacity):
    """Each of two keys shows through its own lens. The lenses share a slot with the Cap that Scout wears."""
    reveal = [
        op("compareMask"),
        op("setMaskMode", default="reveal-matching"),
        op("applyVisibilityFilter", scope="render-and-prompt"),
    ]
    lens = {"kind": "gear", "slot": "head", "tags": "quest", "wearers": wearers}
    return {
        "k": {"t": "item", "item": "Brass Key", "Mask": "amber"},
        "j": {"t": "item", "item": "Iron Key", "Mask": "violet"},
        "J": {"t": "door", "key": "Iron Key"},
        "rules": [rule("Actor: Mask Visibility Filter", *reveal), rule("Inventory: Capacity", capacity)],
        "abilities": [
            {"name": "Amber", "mask": "amber", **lens},
            {"name": "Violet", "mask": "violet", **lens},
            {"name": "Cap", "kind": "gear", "slot": "head"},
        ],
        "actors": [{"Name": "Scout", "Worn": ["Cap"], "Pack": {"Amber": 1, "Violet": 1}}],
    }


def test_two_lenses_take_turns_in_one_named_slot(proved):
    script = proved("sound", "#kE.K.j.J.X#", **lenses(gearSlots=["head"], wornSlots=0)).script
    assert "equip Amber Scout" in script and "equip Violet Scout" in script and "unequip Cap" not in script
    proved("unwinnable", "#kE.K.j.J.X#", **lenses(gearSlots=["body"], wornSlots=0))


def test_a_lens_is_of_use_only_with_a_unit_who_may_wear_it(proved):
    more = lenses("Medic", gearSlots=["head"], wornSlots=0)
    proved("unwinnable", "#kE.K.j.J.X#", **more)
    script = proved("sound", "#r.kE.K.j.J.X#", r=actor("Medic", Flags=["Recruit"]), **more).script
    assert script.index("use r") < script.index("equip Amber Medic")


def test_what_a_fight_may_set_off_casts_no_doubt_if_it_cannot_matter(proved):
    closet = story(op("setFlag", flag="switch:hall/N"), trigger="damaged")
    proved("sound", "#N#.S.E.X#", N=switch("toggle", "S"), rules=[closet])


def test_a_trap_that_shuts_the_door_each_time_that_it_is_crossed_is_not_called_sound(proved):
    shuts = story(op("setFlag", flag="switch:hall/M", value=False), trigger="damaged")
    assert (
        "waits for `damaged`"
        in proved("unknown", "#ME.T..D.X#", M=switch("toggle", "D"), rules=[shuts]).explanation
    )


def test_a_softlock_on_one_difficulty_alone_is_found(level):
    folder = level("#M#..E..D.X#", **WIRES)
    (folder / "hard.json").write_text(json.dumps({"conditions": [story(LOCKS, trigger=at(3))]}))
    file = json.loads((folder / "campaign.json").read_text())
    (folder / "campaign.json").write_text(
        json.dumps({**file, "difficulties": {"Easy": "", "Hard": "hard.json"}})
    )
    proof = prove(load_campaign(folder))
    assert proof.verdict == "softlock" and proof.explanation.startswith("On the difficulty `Hard`: ")
    assert "\ndifficulty Hard\n" in proof.script


def test_a_square_whose_script_has_nothing_left_to_do_is_plain_floor(proved):
    proved("sound", "#LE.D..X#", rules=[story(OPENS, trigger=at(6))])


def test_a_game_that_is_won_by_a_defeat_gets_a_script_that_plays(proved):
    steady = {"Attributes": {"moraleMax": 0}}
    wins = rule(
        "Story: Won", op("endGame", ending="Out"), trigger={"event": "unit_defeated", "actor": "Mite"}
    )
    proved("sound", "#E..m#", rules=[wins], m={"t": "actor", "actor": "Mite", "overrides": steady})
