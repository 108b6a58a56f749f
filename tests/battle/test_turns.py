import pytest

from crawler.battle import turns
from crawler.saves.snapshot import state_hash
from crawler.world import offers
from crawler.world.events import BattleEvent, UnitEvent
from crawler.world.state import Order
from tests.support.tales import actor, op, rule

HIT = {"name": "Hit", "target": "target:solo,cluster", "use": "damage amount=10"}
DART = {"name": "Dart", "target": "target=solo:1,1..3;cluster:1,1", "units": 2.5, "use": "damage amount=1"}
OTHER = {"Name": "Other", "Receiver": "Dummy"}
THREE = {"foes": ["Dummy", "Dummy", "Other"], "actors": [OTHER]}


def story(t):
    return [
        event.what + event.team[:1] if isinstance(event, BattleEvent) else event.unit[-1]
        for event in t.events
        if isinstance(event, BattleEvent) or (isinstance(event, UnitEvent) and event.what == "acted")
    ]


def test_the_party_acts_first_and_then_the_opposition_one_at_a_time(fight):
    f = fight(HIT, **THREE)
    f.tale.walker.menus.give(Order(f.hero.id, "Hit", "solo", [f.foe().id]))
    ticks = [f.tale.until(lambda hp=hp: f.hero.hp == hp).state.tick for hp in (48, 46, 44)]
    assert ticks[1] - ticks[0] == ticks[2] - ticks[1] > 30
    assert story(f.await_orders().tale)[:4] == ["began", "phaseP", "1", "phaseO"]


def test_holding_run_speeds_the_opposition_up(fight):
    def round_ticks(hurry):
        f = fight(HIT, **THREE)
        began = f.tale.do("choose end_turn").state.tick
        f.tale.controller.set("Run", hurry)
        return f.await_orders().tale.state.tick - began

    assert round_ticks(1) * 3 < round_ticks(0)


def test_the_world_stands_still_and_the_foes_line_up_in_view(fight):
    f = fight(HIT, **THREE)
    before = [(each.x, each.y) for each in (f.tale.party, *f.world.actors)]
    f.tale.do("hold Move Forward 0.1; wait 2")
    assert [(each.x, each.y) for each in (f.tale.party, *f.world.actors)] == before
    places = list(f.tale.state.battle.places.values())
    assert len(set(places)) == 3
    assert all(f.world.floor.colliders.sees(f.tale.party.eye_point, (*place, 1)) for place in places)


def test_solo_hits_one_and_cluster_hits_all_of_a_kind(fight):
    f = fight(HIT, **THREE).play("Hit", 2).play("Hit", 1, mode="cluster")
    assert [f.foe(n).hp for n in (1, 2, 3)] == [30, 20, 40]


def test_picks_cost_units_and_cannot_outrun_them(fight):
    f = fight(DART, **THREE)
    dart, ids = f.offer("Dart"), [f.foe(n).id for n in (1, 2, 3)]
    assert offers.pending_depletion(dart.modes[0], ids[:2]) == 2
    assert offers.why_not(f.world, dart, Order(f.hero.id, "Dart", "solo", ids)) == "Not enough left"
    f.play("Dart", 1, 3)
    assert [f.foe(n).hp for n in (1, 2, 3)] == [39, 40, 39]
    assert (f.offer("Dart").units_left, f.offer("Dart").refusal) == (0.5, "Not enough left")


def test_an_ability_that_runs_out_is_spent_until_the_battle_ends(fight):
    f = fight({**DART, "units": 1}, HIT, dummy={"Attributes": {"hpMax": 5}}).play("Dart", 1)
    assert [stack.item for stack in f.hero.spent] == ["Dart"]
    f.play("Hit", 1)
    assert [(stack.item, stack.amount) for stack in f.hero.ready] == [("Dart", 1), ("Hit", 1)]


def test_a_protector_must_fall_first(fight):
    guard = {**OTHER, "Flags": ["Protector"], "Attributes": {"hpMax": 10}}
    f = fight(HIT, foes=["Dummy", "Other"], actors=[guard])
    assert (
        turns.give_order(f.world, Order(f.hero.id, "Hit", "solo", [f.foe(1).id]))
        == "That target is out of reach"
    )
    assert f.play("Hit", 2).play("Hit", 1).foe(1).hp == 30


def test_the_opposition_does_what_it_was_shown_to_intend(fight):
    f = fight(HIT, party=["Hero", "Medic", "Scout"], seed=3)
    for _ in range(4):
        victim = f.world.unit(f.tale.state.battle.intents[f.foe().id].picks[0])
        before = victim.hp + victim.trackers["shield"]
        f.pass_turn()
        assert victim.hp + victim.trackers["shield"] == before - 2


def test_losses_break_morale_and_the_routed_still_pay(fight):
    timid = {"Attributes": {"hpMax": 10, "moraleMax": 3}, "XP": 5, "Essence": 2, "Pack": {"Scrap": 1}}
    f = fight(HIT, foes=["Dummy", "Dummy"], dummy=timid).play("Hit", 1)
    assert [event.unit for event in f.tale.happened("fled")] == ["hall/2"]
    assert (f.tale.state.battle, f.tale.state.kills, f.hero.xp, f.tale.party.essence) == (None, 1, 10, 4)
    f.tale.do("use 2:remains; buy Scrap; use 1:remains; buy Scrap; expect has Scrap 2")


@pytest.mark.parametrize("rooted", [True, False])
def test_remains_lie_where_the_foe_lined_up_unless_it_is_rooted_to_its_post(tale, rooted):
    frail = actor("Mite", Flags=["Hostile", *["Rooted"] * rooted], Speed=0, Pack={"Scrap": 1})
    t = tale("E..m...", m=frail)
    t.controller.set("Move Forward", 1.0)
    t.until(lambda: t.state.battle).controller.let_go()
    post, in_line = (7, -1), t.state.battle.places["hall/m"]
    assert in_line != post
    remains = t.do("fight").actor("m:remains")
    assert (remains.x, remains.y) == (post if rooted else in_line)


def test_levels_bring_growth_and_abilities(fight):
    hero = {"Abilities": ["Hit"], "Learns": {"Dart": 3}, "Growth": {"hpMax": 5}}
    f = fight(HIT, DART, hero=hero, dummy={"Attributes": {"hpMax": 1}, "XP": 95}).play("Hit", 1)
    assert (f.hero.level, f.hero.xp, f.hero.hp) == (3, 5, 60)
    assert [stack.item for stack in f.hero.ready] == ["Hit", "Dart"]


@pytest.mark.parametrize(("chance", "gets_away"), [(1, True), (1e-9, False)])
def test_fleeing(fight, chance, gets_away):
    f = fight(HIT, rules=[rule("Battle: Flee", {"fleeChance": chance})])
    f.tale.do("choose flee; wait 3")
    assert (f.tale.state.battle is None, f.hero.hp) == (gets_away, 50 if gets_away else 48)


def test_a_boss_changes_phase_and_cannot_be_fled(fight):
    phases = [{"below": 0.6, "abilities": ["Hit"], "then": [op("summon", actor="Mite", count=2)]}]
    late = {
        "name": "Finisher",
        "target": "solo",
        "use": "damage amount=99",
        "requires": [{"type": "boss_phase_gte", "params": {"phase": 2}}],
    }
    f = fight(HIT, late, dummy={"Flags": ["Hostile", "Boss"], "Phases": phases}).play("Hit", 1)
    assert turns.flee_chance(f.world) == 0 and f.offer("Finisher").refusal
    f.play("Hit", 1)
    assert not f.offer("Finisher").refusal and "Hit" in [stack.item for stack in f.foe().ready]
    assert len(set(f.tale.state.battle.places.values())) == 3


def test_defeat_ends_the_game_and_raises_nobody(fight):
    f = fight(
        HIT,
        hero={"Attributes": {"hpMax": 2}},
        foes=["Dummy", "Dummy"],
        dummy={"Attributes": {"hpMax": 1}, "XP": 99},
    )
    f.play("Hit", 1).tale.do("wait 1; expect ending Fallen")
    assert f.hero.hp == 0


def test_the_fallen_get_up_after_a_win(fight):
    frail = {"Name": "Frail", "Attributes": {"hpMax": 1}}
    sweep = {"name": "Sweep", "target": "all", "use": "damage amount=2"}
    f = fight(
        HIT,
        sweep,
        party=["Hero", "Frail"],
        actors=[frail],
        dummy={"Abilities": ["Sweep"], "Attributes": {"hpMax": 5}},
    )
    assert f.pass_turn().tale.party.units[1].hp == 0
    assert f.play("Hit", 1).tale.party.units[1].hp == 1


@pytest.mark.parametrize(("facing", "surprised"), [("east", True), ("west", False)])
def test_a_shot_at_an_unaware_actor_costs_the_opposition_its_first_phase(tale, facing, surprised):
    t = tale("########\n#E....H#\n########", H=actor("Husk", facing, Attributes={"hpMax": 99})).do(
        "wait 0.5; shoot H"
    )
    t.until(lambda: turns.awaits_orders(t.world)).do("choose end_turn").until(
        lambda: turns.awaits_orders(t.world)
    )
    assert t.actor("H").unit.hp == 96
    assert ("phase-lostO" in story(t), t.hero.trackers["shield"] == 4) == (surprised, surprised)


def test_only_those_that_can_get_there_join(tale):
    t = tale(
        "########\n#EH.BRm#\n########",
        R={**actor("Brute"), "cluster": "a"},
        m={**actor("Mite"), "cluster": "a"},
        H={**actor("Husk"), "cluster": "a"},
    )
    assert t.until(lambda: t.state.battle).state.battle.foes == ["hall/H", "hall/m"]


@pytest.mark.parametrize("ticks", [0, 1, 30, 100])
def test_saving_works_at_any_point_of_a_battle(fight, ticks):
    hashes = set()
    for reload in ("wait 0", "save a; load a"):
        t = fight({**HIT, "use": "damage amount=2d6"}, **THREE).play("Hit", 1).tale.do("choose end_turn")
        t.controller.tick(ticks)
        t.do(f"{reload}; wait 5")
        hashes.add(state_hash(t.state))
        t.do("fight; expect not battle")
    assert len(hashes) == 1
