import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler.content.describing import describe
from crawler.world.attributes import attribute
from crawler.world.forecast import forecast
from crawler.world.passives import layered
from tests.support.tales import op

QUICK = {"tags": "quick"}  # Takes no action, so the opposition does not answer it.
PARTY = {"party": ["Hero", "Medic"]}


def zap(*steps, **more):
    return {"name": "Zap", "target": "solo", "use": list(steps), **QUICK, **more}


def preset(name, **params):
    return {"preset": name, "params": params}


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ({"authored": {"level": "formula", **preset("by_player_count", **{"2": 8, "default": 12})}}, 8),
        (preset("count_cards", zones="pack", filter={"kind": "loot"}), 7),
        (preset("count_per_n", zones=["pack"], n=4), 2),
        (preset("sum_cards", zones="pack, worn", filter={"name": "Scrap"}, field="appraisal"), 28),
        (preset("tracker_value", tracker="level"), 1),
        (
            preset("arithmetic", op="/", values=[preset("tracker_value", tracker="hp", owner="subject"), 4]),
            10,
        ),
        (preset("arithmetic", op="+", values=[3, preset("arithmetic", op="min", values=[2, 9])]), 5),
    ],
)
def test_formulas(fight, amount, expected):
    f = fight(zap(op("damage", amount=amount)), hero={"Pack": {"Scrap": 7, "Medkit": 2}}, **PARTY)
    (likely,) = forecast(f.world, f.hero, f.offer("Zap").steps, [f.foe()])
    assert 40 - f.play("Zap", 1).foe().hp == expected == likely.amount


@pytest.mark.parametrize(
    ("subject", "marked"),
    [
        ("self", "H"),
        ("target", "D"),
        ("allies", "HM"),
        ("foes", "DD"),
        ("everyone", "HMDD"),
        ("party", "HM"),
        ("random_foe", "D"),
        ("weakest_ally", "H"),
    ],
)
def test_subjects(fight, subject, marked):
    f = fight(zap(op("status", name="Marked", to=subject)), foes=["Dummy", "Dummy"], **PARTY).play("Zap", 1)
    assert "".join(unit.name[0] for unit in f.world.units_in_play() if unit.statuses) == marked


def test_the_player_chooses_a_subject(fight):
    f = fight(zap(op("status", name="Marked", to="chosen_ally")), **PARTY).play("Zap", 1)
    f.tale.do("answer Medic")
    assert [bool(unit.statuses) for unit in f.tale.party.units] == [False, True]


def test_each_subject_chooses_its_own_items(fight):
    discard = op("moveItems", to="allies", into="gone", count=1)
    cast = [{"Name": "Medic", "Pack": {"Scrap": 1, "Vest": 1}}]
    f = fight(zap(discard), hero={"Pack": {"Scrap": 2, "Medkit": 1}}, actors=cast, **PARTY).play("Zap", 1)
    f.tale.do("answer Scrap; answer Vest; expect has Scrap 2; expect has Medkit 1; expect not has Vest")


def test_the_oppositions_choices_are_made_by_dice_and_logged(fight):
    options = [{"label": str(n), "then": [op("damage", amount=n)]} for n in (3, 5)]
    f = fight(zap(op("chooseOne", options=options), tags=""), dummy={"Abilities": ["Zap"]}).pass_turn()
    assert [50 - f.hero.hp] == [int(event.detail) for event in f.tale.happened("chose")]


def test_dice_are_seeded_and_kept_by_name(fight):
    steps = [
        op("roll", name="die", value="1d6"),
        op("damage", amount="$die"),
        op("damage", amount=20, when={"values.die": 6}),
    ]
    harms = [40 - fight(zap(*steps), seed=seed).play("Zap", 1).foe().hp for seed in (*range(12), 0)]
    assert harms[0] == harms[-1] and len(set(harms)) > 3 and set(harms) <= {1, 2, 3, 4, 5, 26}


def test_armour_then_shield_take_their_share_unless_it_pierces(fight):
    tough = {"Attributes": {"hpMax": 40, "armor": 2, "shieldMax": 3}}
    foe = fight(zap(op("damage", amount=9), op("damage", amount=1)), dummy=tough).play("Zap", 1).foe()
    assert (foe.hp, foe.trackers["shield"]) == (35, 0)
    foe = fight(zap(op("damage", amount=9, pierce=True)), dummy=tough).play("Zap", 1).foe()
    assert (foe.hp, foe.trackers["shield"]) == (31, 3)


@pytest.mark.parametrize(
    ("trigger", "fires"),
    [
        ({"event": "tracker_adjusted", "tracker": "hp", "direction": "down"}, 1),
        ({"event": "tracker_adjusted", "tracker": "hp", "direction": "down", "who": "any"}, 2),
        ({"event": "tracker_adjusted", "tracker": "hp", "direction": "up"}, 0),
        ({"event": "action_performed", "action": "Poke", "who": "foe"}, 1),
        ({"event": "damaged", "by": "self", "tag": "kinetic"}, 1),
        ({"event": "phase_started", "phase": "Opposition Unit"}, 1),
        ({"event": "item_moved", "into": "spent"}, 1),
        ("turn_started", 2),
        ("turn_ended", 1),
        ("battle_started", 1),
    ],
)
def test_trigger_patterns(fight, trigger, fires):
    charm = {
        "name": "Charm",
        "kind": "gear",
        "effects": [{"trigger": trigger, "then": [op("upgrade", name="n")]}],
    }
    f = fight(zap(op("damage", amount=1), tags="", units=1), charm).play("Zap", 1)
    assert f.tale.party.upgrades.get("n", 0) == fires


def test_gear_in_a_pack_does_not_listen(fight):
    thorns = {"name": "Thorns", "kind": "gear", "effects": "damaged -> damage amount=$amount to=instigator"}
    assert fight(thorns, zap()).pass_turn().foe().hp == 38
    assert fight(thorns, zap(), hero={"Worn": [], "Pack": {"Thorns": 1}}).pass_turn().foe().hp == 40


def test_an_effect_can_aim_at_the_subject_of_its_event(fight):
    venom = {"name": "Venom", "kind": "gear", "effects": "damaged by=self -> status name=Corroded to=event"}
    f = fight(zap(op("damage", amount=1)), venom, foes=["Dummy", "Dummy"]).play("Zap", 2)
    assert [list(f.foe(n).statuses) for n in (1, 2)] == [[], ["Corroded"]]


def test_costs_limits_phases_and_requires(fight):
    hit = op("damage", amount=1)
    rows = [
        zap(hit, cost="heat=60"),
        {**zap(hit, limit=1), "name": "Once"},
        {**zap(hit, phases="field"), "name": "Afield"},
        {**zap(hit, requires="hot"), "name": "Flare"},
        {**zap(hit, cost="essence=5"), "name": "Bribe"},
    ]
    f = fight(*rows, sections={"named": {"hot": [{"type": "heat_above"}]}}, essence=7)
    assert f.offer("Flare").refusal
    f.play("Zap", 1).play("Once", 1).play("Bribe", 1)
    refusals = [f.offer(name).refusal for name in ("Zap", "Once", "Flare", "Bribe")]
    assert refusals == ["Too hot", "No more uses this turn", "", "Not enough essence"]
    assert not f.pass_turn().offer("Once").refusal
    with pytest.raises(StopIteration):
        f.offer("Afield")


changes = st.lists(
    st.tuples(
        st.sampled_from(["add", "add", "multiply", "multiply", "replace", "forbid"]), st.floats(-50, 50)
    ),
    max_size=7,
)


@given(st.floats(0, 100), changes, st.randoms())
def test_modifiers_do_not_depend_on_their_order(base, given_changes, random):
    assert (
        layered(base, given_changes) == layered(base, random.sample(given_changes, len(given_changes))) >= 0
    )


def test_modifiers_apply_in_fixed_layers(fight):
    gear = [{"name": "A", "modifiers": "damage multiply=3"}, {"name": "B", "modifiers": "damage add=2"}]
    for order in itertools.permutations(gear):
        f = fight(zap(op("damage", amount=1)), *({**row, "kind": "gear"} for row in order))
        assert f.play("Zap", 1).foe().hp == 31
    assert layered(1, [("replace", 4), ("add", 9)]) == 4
    assert layered(1, [("forbid", 0), ("replace", 4)]) == 0


def test_an_aura_reaches_others_while_its_condition_holds(fight):
    aura = [{"property": "act", "operation": "forbid", "target": "foes", "while": {"run.round": 1}}]
    f = fight(zap(), {"name": "Siren", "kind": "gear", "modifiers": aura})
    assert [f.pass_turn().hero.hp for _ in range(2)] == [50, 48]


def test_a_modifier_may_read_what_it_modifies(fight):
    doubled = [{"property": "hpMax", "value": preset("tracker_value", tracker="hpMax")}]
    f = fight(zap(), {"name": "Mirror", "kind": "gear", "modifiers": doubled})
    assert attribute(f.world, f.hero, "hpMax") == 100


def test_statuses_stack_keep_the_longer_time_and_outlast_turn_ended(fight):
    poison = {
        "harmful": True,
        "effects": [{"trigger": "turn_ended", "then": [op("damage", amount="$value")]}],
    }
    steps = [op("status", name="Poison", turns=4, value=2), op("status", name="Poison", turns=1)]
    f = fight(zap(*steps), sections={"statuses": {"Poison": poison}}).play("Zap", 1)
    assert [f.pass_turn().foe().hp for _ in range(3)] == [37, 34, 34]


def test_a_granted_behaviour_counts_as_a_printed_one_and_can_be_cleansed(fight):
    clean = {**zap(op("cleanse")), "name": "Clean"}
    f = fight(zap(op("status", name="Stunned", turns=2)), clean)
    assert f.play("Zap", 1).pass_turn().hero.hp == 50
    assert f.play("Zap", 1).play("Clean", 1).pass_turn().hero.hp == 48


def test_activated_gear_pays_and_exhausts_until_its_owners_turn(fight):
    f = fight(zap(op("damage", amount=3), kind="gear", cost="heat=15", exhaust="yes")).play("Zap", 1)
    assert (f.foe().hp, f.hero.trackers["heat"], f.offer("Zap").refusal) == (
        37,
        15,
        "Exhausted until next turn",
    )
    assert not f.pass_turn().offer("Zap").refusal


def test_counters_leave_printed_values_alone_and_pass_with_the_battle(fight):
    f = fight(zap(op("adjust", attribute="power", amount=39, to="self"), op("damage", amount=0)))
    assert f.play("Zap", 1).foe().hp == 1
    assert "power" not in f.world.kind(f.hero).attributes
    assert attribute(f.play("Zap", 1).world, f.hero, "power") == 0


def test_an_item_wears_out_has_the_last_word_and_is_mended_after_the_battle(fight):
    effects = [
        {"trigger": "damaged", "then": [op("wear")]},
        {"trigger": "item_depleted", "then": [op("damage", amount=5, to="foes")]},
    ]
    plate = {
        "name": "Plate",
        "kind": "gear",
        "attributes": "durability=2",
        "modifiers": "armor add=1",
        "effects": effects,
    }
    f = fight(zap(op("damage", amount=99)), plate)
    assert [(f.pass_turn().hero.hp, f.foe().hp) for _ in range(3)] == [(49, 40), (48, 35), (46, 35)]
    assert [(stack.item, stack.counters) for stack in f.play("Zap", 1).hero.worn] == [("Plate", {})]


def test_a_set_gates_a_custom_action_which_cashes_it_in(fight):
    sections = {
        "sets": {"triple": {"from": "pack", "filter": {"kind": "loot"}, "count": 3, "same": "name"}},
        "named": {"has triple": {"sets": "triple"}},
        "actions": {
            "Melt": {**preset("cash_in_set", set="triple", amount=6), "requires": "has triple", **QUICK}
        },
    }
    f = fight(zap(), hero={"Pack": {"Scrap": 5}}, sections=sections).play("Melt")
    f.tale.do("expect has Scrap 2; expect has Essence 6")
    assert f.offer("Melt").refusal


def test_a_summoned_ally_fights_by_itself_and_leaves_with_the_battle(fight):
    drone = {"Name": "Drone", "Abilities": ["Poke"], "Attributes": {"hpMax": 30}}
    f = fight(
        zap(op("summon", actor="Drone"), target=""), actors=[drone], dummy={"Attributes": {"hpMax": 4}}
    ).play("Zap")
    assert [f.pass_turn().foe().hp for _ in range(3)] == [4, 2, 0]
    assert len(f.world.units_in_play()) == 1


def test_a_summoned_ally_that_falls_cannot_be_raised(fight):
    drone = {"Name": "Drone", "Attributes": {"hpMax": 3}}
    raising = {"name": "Raise", "target": "solo", "side": "fallen", "use": "heal amount=5 revive=true"}
    steps = op("summon", actor="Drone"), op("damage", amount=5, to="allies")
    f = fight(zap(*steps, target=""), raising, actors=[drone]).play("Zap").pass_turn()
    assert [unit.hp for unit in f.tale.state.battle.summoned] == [0]
    assert f.offer("Raise").refusal == "No target"


def test_a_description_is_made_from_the_effects(fight):
    steps = [
        op("damage", amount="2d6", tag="fire"),
        op("status", name="Stunned", turns=2, when=[{"type": "hp_below"}]),
    ]
    row = zap(*steps, target="solo:1,1..3;cluster:2,1", cost="heat=20", modifiers="armor add=2 target=allies")
    assert describe(fight(row).world.campaign.abilities["Zap"]) == (
        "Each of up to 3 foes, or every foe of one kind, takes 2 to 12 fire damage and gets Stunned "
        "for 1 round if it is under 50% health. Adds 20 heat. "
        "+2 armour for every ally (taken off each blow received)."
    )
