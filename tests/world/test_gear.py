"""Named slots, weapons and level picks."""

import json

import pytest

from crawler.battle.bots import GreedyBot
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.quick_walker import QuickWalker
from crawler.world import offers, picks, trade
from crawler.world.handlers import move_piece
from crawler.world.inventory import held
from crawler.world.start import new_game
from crawler.world.units import earn, rest
from tests.content.test_places import value_at
from tests.support.armoury import ABILITIES, PICKS, armoury
from tests.support.tales import Tale


def names(stacks):
    return [stack.item for stack in stacks]


def put_on(t, item, unit=None):
    stack = next(each for each in t.hero.pack if each.item == item)
    return trade.equip(t.world, unit or t.hero, stack, t.hero)


def test_a_named_slot_holds_one_piece_and_the_old_one_goes_to_the_pack(tale):
    t = tale("E.", **armoury(Worn=["Sword", "Mail"], Pack={"Axe": 1})).do("equip Axe Knight")
    assert (names(t.hero.worn), names(t.hero.pack)) == (["Mail", "Axe"], ["Sword"])


def test_a_swap_loses_nothing_when_every_pack_is_full(tale):
    full = {"Axe": 2, "Ring": 1, "Charm": 1, "Mail": 1}
    t = tale("E.", **{**armoury(Worn=["Sword"], Pack=full), "party": ["Knight"]}).do("equip Axe")
    assert names(t.hero.worn) == ["Axe"] and (held(t.world, "Sword"), held(t.world, "Axe")) == (1, 2)


def test_gear_with_no_slot_is_limited_by_count_and_wearers_say_who(tale):
    t = tale("E.", **armoury(Worn=["Sword", "Mail"], Pack={"Ring": 1, "Charm": 1, "Robe": 1}))
    said = [put_on(t, "Ring"), put_on(t, "Charm"), put_on(t, "Robe"), put_on(t, "Robe", t.party.units[1])]
    assert said == ["", "Wearing too much", "Not for this unit", ""]


def test_an_effect_cannot_put_two_pieces_in_a_slot(tale):
    t = tale("E.", **armoury(Worn=["Sword"], Pack={"Axe": 1}))
    move_piece(t.world, t.hero, "pack", t.hero.pack[0], "worn")
    assert (names(t.hero.worn), names(t.hero.pack)) == (["Axe"], ["Sword"])


def test_a_spent_piece_does_not_come_back_to_a_slot_that_has_been_filled(tale):
    t = tale("E.", **armoury(Worn=["Sword"], Pack={"Axe": 1}))
    move_piece(t.world, t.hero, "worn", t.hero.worn[0], "spent")
    put_on(t, "Axe")
    rest(t.world, t.hero)
    assert (names(t.hero.worn), names(t.hero.pack)) == (["Axe"], ["Sword"])


def test_a_weapon_is_offered_first_and_hides_what_it_replaces(tale):
    t = tale("E.r", **armoury(Level=2, Worn=["Sword"]))
    t.until(lambda: t.state.battle)
    own = [[each.name for each in offers.offers(t.world, unit) if each.stack] for unit in t.party.units]
    assert own == [["Sword", "Kick"], ["Jab"]]


def test_a_pick_is_owed_for_each_level_until_it_is_made(tale):
    t = tale("E.", **armoury())
    assert picks.pending(t.world, t.hero) == [] and picks.pick(t.world, t.hero, "Tough")
    earn(t.world, t.hero, 90)
    assert [level for level, _ in picks.pending(t.world, t.hero)] == [2, 3]
    assert [picks.pick(t.world, t.hero, name) for name in ("Sweep", "Tough")] == ["", ""]
    assert picks.pick(t.world, t.hero, "Lunge") == "That is not on offer" and not picks.owed(t.world)
    assert t.hero.hp == 20 + 2 * 4 + 10
    move_piece(t.world, t.hero, "ready", t.hero.ready[2], "spent")
    assert not picks.owed(t.world)
    rest(t.world, t.hero)
    assert names(t.hero.ready) == ["Jab", "Kick", "Tough", "Sweep"]


def test_an_old_save_is_given_what_its_levels_earn_and_its_gear_is_fitted_to_the_slots(level):
    old = armoury(Level=3, Learns={}, Picks={}, Worn=["Sword", "Axe", "Mail"])
    folder = level("E.", **{**old, "rules": []})
    Tale(folder).do("save one")
    new = armoury(Level=3)
    (folder / "actor.json").write_text(json.dumps({"actors": new["actors"]}))
    (folder / "conditions.json").write_text(json.dumps({"conditions": new["rules"]}))
    t = Tale(folder)
    t.game.load("one")
    assert (names(t.hero.worn), names(t.hero.pack)) == (["Axe", "Mail"], ["Sword"])
    assert names(t.hero.ready) == ["Jab", "Kick"] and len(picks.pending(t.world, t.hero)) == 2
    said = " ".join(t.game.messages)
    assert "Knight has learnt `Kick`" in said and "can no longer wear `Sword`" in said


@pytest.mark.parametrize(
    ("knight", "gear", "code", "name", "is_error"),
    [
        ({"Picks": {**PICKS, "4": ["Tough"]}}, {}, "bad-pick", "Tough", True),
        ({"Picks": {"2": ["Lunge", "Kick"]}}, {}, "bad-pick", "Kick", True),
        ({"Picks": {"2": ["Jab", "Lunge"]}}, {}, "bad-pick", "Jab", True),
        ({"Picks": {"2": ["Lunge", "Axe"]}}, {}, "bad-pick", "Axe", True),
        ({"Picks": {"2": ["Lunge", "Tuogh"]}}, {}, "unknown-name", "Tuogh", True),
        ({"Worn": ["Sword", "Axe"]}, {}, "bad-worn", "Sword", False),
        ({}, {"slot": "wepon"}, "unknown-name", "wepon", False),
        ({}, {"wearers": "Mage, Knihgt"}, "unknown-name", "Knihgt", False),
        ({}, {"replaces": "Jabb"}, "unknown-name", "Jabb", False),
        ({}, {"kind": "item", "slot": "body"}, "not-gear", "slot", False),
    ],
)
def test_check_points_at_a_slip(level, knight, gear, code, name, is_error):
    more = {**armoury(**knight), "abilities": [*ABILITIES, {"name": "Club", "kind": "gear", **gear}]}
    (problem,) = check_level(level("E.X", **more))
    assert (problem.code, problem.is_error) == (code, is_error) and f"`{name}`" in problem.message
    assert gear or value_at(problem) == name


@pytest.mark.parametrize(
    ("script", "learnt"),
    [
        ("attack r", ["Lunge", "Sweep"]),
        ("build 3; attack r", ["Tough", "Hard"]),
        ("attack r; learn Strong", ["Lunge", "Strong"]),
    ],
)
def test_a_simulated_game_makes_its_picks_by_the_build(level, script, learnt):
    world = new_game(load_campaign(level("E.r", **armoury(xp=90))), 0)
    walker, lines = QuickWalker(world, GreedyBot(), 9), parse_walkthrough(script.replace(";", "\n")).lines
    walker.build.read_ahead(lines)
    for line in lines:
        walker.do(line)
    walker.finish()
    assert names(world.leader.ready) == ["Jab", "Kick", *learnt]
