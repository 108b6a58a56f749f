"""Things that burst, and traps, doors and shots turned on monsters."""

import pytest

from crawler.battle.bots import GreedyBot
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.quick_walker import QuickWalker
from crawler.world.events import Staggered
from tests.support.tales import actor, op, rule, switch

CANISTER = {"t": "canister", "side": "north"}
AWAY = actor("Husk", "east")
TRAPS = rule(
    "Trap: Strike Actor",
    {"rearmSeconds": 3},
    op("damage", amount=8),
    when={"any": [{"unaware": False}, {"sprung": True}]},
)
DOORS = rule("Door: Strike Actor", {"rearmSeconds": 3}, op("damage", amount=5))
STAGGER = rule("Actor: Stagger", {"staggerSeconds": 1, "steadySeconds": 3})


def row(middle):
    return f"{'#' * len(middle)}\n{middle}\n{'#' * len(middle)}"


def test_a_canister_bursts_once_and_stays_burst_in_a_save(tale):
    t = tale(row("#E..G.cH#"), c=CANISTER, H=actor("Husk", "east", Flags=["Hostile", "Rooted"]))
    t.do("shoot c; save one; load one")
    assert t.actor("H").unit.hp == 4 and t.actor("H").surprised
    assert not t.world.transition(t.thing("c"), "shot") and len(t.happened("burst")) == 1


@pytest.mark.parametrize(("barrier", "hp"), [(".", 4), ("G", 4), ("W", 18), ("D", 18), ("#", 18)])
def test_a_blast_goes_where_a_shot_would(tale, barrier, hp):
    wide = rule("Blast: Reach", {"blastRadius": 5})
    t = tale(row(f"#E...c{barrier}H#"), c=CANISTER, H=AWAY, rules=[wide]).do("shoot c")
    assert t.actor("H").unit.hp == hp


def test_a_chain_surprises_kills_and_pays_and_spares_a_trader(tale):
    t = tale(row("#E...c.c.cHt#"), c=CANISTER, H=AWAY, t=actor("Trader"))
    hp = t.actor("t").unit.hp
    t.do("shoot c")
    assert len(t.happened("burst")) == 3 and t.actor("H").unit.hp == 4 and t.actor("H").surprised
    assert t.actor("t").unit.hp == hp
    t = tale(row("#E...cHc#"), c=CANISTER, H=AWAY).do("shoot c")
    assert t.actor("H").mood == "dead" and (t.party.essence, t.hero.xp, t.state.kills) == (4, 9, 1)


def test_a_blast_hurts_a_party_that_stands_too_near_as_the_prompt_warns(tale):
    t = tale(row("#Ec.#"), c=CANISTER).do("use c; expect prompt 'Bursts when shot'; shoot c")
    assert t.hero.hp + t.hero.trackers["shield"] == 28 + 4 - 14


def test_a_blast_is_heard_from_where_it_is(tale):
    t = tale("############\n#E.......c.#\n##########.#\n##########.#\n########H..#\n############", c=CANISTER)
    assert t.do("shoot c").actor("H").mood == "hunt" and t.actor("H").unit.hp == 18


def test_a_simulated_game_bursts_one_too(tale):
    t = tale(row("#E...cHc#"), c=CANISTER, H=AWAY)
    QuickWalker(t.world, GreedyBot(), 10).do(parse_walkthrough("shoot c").lines[0])
    assert t.actor("H").mood == "dead" and t.party.essence == 4


def test_a_shot_at_a_target_is_fired_again_if_a_canister_took_it(tale):
    legend = {"L": switch("open", "D", kind="target", side="north"), "c": CANISTER}
    t = tale(row("#.D.E~...cL#"), **legend)
    t.do("walk 5,1; shoot L; wait 1; expect open D")
    assert t.happened("burst")


@pytest.mark.parametrize(
    ("monster", "kind", "struck"), [("H", "plate", 1), ("F", "plate", 0), ("F", "laser", 1)]
)
def test_a_hunter_is_lured_onto_a_trap_unless_it_flies_over(tale, monster, kind, struck):
    t = tale(row(f"#E..T.{monster}#"), T={"t": "trap", "kind": kind}, rules=[TRAPS])
    t.until(lambda: t.state.battle)
    assert len(t.happened("struck")) == len(t.happened("hurt")) == struck


def test_a_guard_on_its_round_steps_over_a_trap_but_not_one_that_is_armed_under_it(tale):
    legend = {"H": {**AWAY, "patrol": [[8, 1]]}, "L": switch("toggle", "T", flag="off")}
    t = tale(row("#EL#H.T..#"), rules=[TRAPS], **legend)
    t.until(lambda: t.actor("H").square == (8, 1)).do("flag off on")
    assert t.actor("H").unit.hp == 18
    t.until(lambda: t.actor("H").x < 13).do("flag off off; wait 0.1")
    assert t.actor("H").unit.hp == 10 and t.actor("H").surprised


def test_a_door_shut_by_hand_on_a_monster_hurts_and_staggers_it_and_does_not_close_on_it(tale):
    t = tale(row("#ED..H#"), D={"t": "door", "open": True}, rules=[DOORS, STAGGER]).do(
        "hold Move Forward 0.1"
    )
    t.until(lambda: t.actor("H").x < 5.4).do("press Action A; wait 0.8; expect not battle")
    assert t.actor("H").unit.hp == 13 and t.world.swing(t.thing("D")) == 1
    assert [each.by for each in t.events if isinstance(each, Staggered)] == ["door"]


def test_steady_fire_cannot_hold_a_monster_off(tale):
    cool = rule("Cool", {"shotHeat": 0}, decision="Weapon: Field Shot", priority=1000)
    t = tale(row("#E...H#"), H=actor("Husk", Attributes={"hpMax": 500}), rules=[STAGGER, cool])
    t.do("hold Fire 5; expect battle")


def test_a_boss_that_mends_cannot_be_shot_down_through_a_grate(tale):
    mends = rule("Actor: Retreat", {"mendRate": 0.1}, when={"cutOff": True})
    boss = actor("Husk", Flags=["Hostile", "Rooted"])
    assert tale(row("#E.G.H#"), H=boss).do("hold Fire 8").actor("H").mood == "dead"
    assert tale(row("#E.G.H#"), H=boss, rules=[mends]).do("hold Fire 8").actor("H").unit.hp > 9


def test_the_rules_of_a_shot_read_the_weapon_that_is_held(tale):
    gun = {"name": "Gun", "kind": "gear", "held": "weapon", "tags": "heavy"}
    rules = [
        rule(
            "Heavy",
            op("damage", amount=7),
            decision="Weapon: Field Hit",
            priority=999,
            when={"weapon.tags": "heavy"},
        ),
        rule(
            "Cool", {"shotHeat": 0}, decision="Weapon: Field Shot", priority=999, when={"weapon.name": "Gun"}
        ),
    ]
    t = tale(row("#E.G.H#"), abilities=[gun], actors=[{"Name": "Scout", "Worn": ["Gun"]}], rules=rules)
    t.do("shoot H; wait 0.5")
    assert t.actor("H").unit.hp == 11 and t.hero.trackers["heat"] == 0


@pytest.mark.parametrize(("between", "told"), [("#", 0), ("G", 1)])
def test_a_monster_heals_itself_unnoticed_until_it_hunts(tale, between, told):
    mends = {"trigger": "flag_changed", "then": [op("heal", amount=5)]}
    t = tale(row(f"#E.{between}.H#"), H=actor("Husk", Effects=[mends]))
    t.actor("H").unit.trackers["hp"] = 1
    t.do("wait 1; flag dusk on; wait 0.1")
    assert (t.actor("H").unit.hp, len(t.happened("healed"))) == (6, told)
