"""The weapon in view, and what a blow looks like."""

import copy
import itertools

import numpy as np
import pytest

from crawler.audio.cues import cues_for
from tests.support.tales import actor, op, rule

BARE = {"dressing": "none", "theme": "laboratory"}
TAGS = ("kinetic", "blade", "blunt", "fire", "cold", "shock", "acid", "toxin", "blast", "holy")
FRAME = 1 / 60


def weapon(name, held, tag="kinetic", amount=2):
    use = [op("damage", amount=amount, tag=tag)]
    return {"name": name, "kind": "gear", "held": held, "target": "solo", "use": use}


def armed(*weapons):
    """A party of one unit for each weapon, named after it."""
    units = [{"Name": each["name"] + "er", "Model": "survivor", "Worn": [each["name"]]} for each in weapons]
    return {"abilities": list(weapons), "actors": units, "party": [unit["Name"] for unit in units]}


def play(hall, seconds, step=FRAME):
    for _ in range(round(seconds / step)):
        events, hall.tale.events = hall.tale.events + hall.game.frame(step), []
        hall.scene.update(hall.game, events, step)


def facing_a_husk(film, *weapons, **husk):
    hall = film("....\nE.H.\n....", BARE, armed(*weapons), H=actor("Husk", **husk))
    hall.tale.until(lambda: hall.tale.state.battle and hall.tale.state.battle.stage == "orders")
    play(hall, 1.5, 0.1)
    return hall, hall.scene.stage.figures.shown["floor/H"]


def give_the_first_order(tale):
    for _ in range(2):  # The action, and then its target.
        if not tale.happened("acted"):
            tale.do("press 'Action A'")
    assert tale.happened("acted")
    return tale


def strike(hall):
    give_the_first_order(hall.tale)
    play(hall, FRAME)


def test_the_leaders_weapon_is_in_view_and_changes_with_the_gear(film):
    campaign = armed(weapon("Gun", "held_shotgun"))
    hall = film("E...", BARE, campaign)
    shotgun = hall.picture()
    assert hall.scene.weapon.model == "held_shotgun"
    hall.tale.do("unequip Gun")
    play(hall, 0.5, 0.1)
    assert hall.scene.weapon.model == "weapon"
    assert (np.abs(shotgun - hall.picture()).max(axis=2) > 20).sum() > 300


def test_each_unit_brings_up_its_own_weapon_and_fires_or_swings_it(film):
    hall, _ = facing_a_husk(film, weapon("Gun", "held_rifle"), weapon("Axe", "held_blade", "blade"))
    seen = []
    for _ in range(2):
        before = hall.scene.weapon.model
        strike(hall)
        seen.append((before, hall.scene.weapon.move))
        play(hall, 1.2, 0.1)
    assert seen == [("held_rifle", "fire"), ("held_blade", "swing")]


def test_a_model_with_no_muzzle_is_swung(film):
    hall, _ = facing_a_husk(film, weapon("Book", "note"))
    strike(hall)
    assert hall.scene.weapon.move == "swing"


def test_the_weapon_stands_above_the_panel_and_clear_of_the_foe(film):
    hall, figure = facing_a_husk(film, weapon("Gun", "held_rifle"))
    shown = hall.picture()
    hall.scene.weapon.node.stash()
    rows, columns = np.nonzero((shown != hall.picture()).any(axis=2))
    assert (rows < 180 * hall.game.panel.drawing.bottom_bar.y / 720).sum() > 500
    assert columns.min() > 320 * hall.scene.screen_point(figure.x, figure.y - 0.4, 1)[0]


def longest_pause(hall):
    pauses = []
    for _ in range(20):
        play(hall, FRAME)
        pauses.append(hall.scene.stage.blows.pause)
    return max(pauses)


def test_a_foe_falls_only_when_the_blow_lands_and_everything_stops_on_it(film):
    hall, figure = facing_a_husk(film, weapon("Gun", "weapon", amount=99))
    strike(hall)
    assert hall.tale.actor("H").unit.hp <= 0 and figure.puppet.clip != "death"
    play(hall, 0.2)
    pushed, state = figure.pushed, copy.deepcopy(hall.tale.state)
    hall.picture(0.05)
    assert figure.puppet.clip == "death" and figure.pushed == pushed > 0
    assert hall.tale.state == state
    play(hall, 0.5)
    assert figure.pushed < pushed / 2


def test_a_heavier_blow_pauses_longer_and_a_quick_battle_not_at_all(film):
    pauses = []
    for amount, quick in ((99, True), (2, False), (50, False), (200, False)):
        hall, _ = facing_a_husk(film, weapon("Gun", "weapon", amount=amount), Attributes={"hpMax": 100})
        hall.game.settings.quick_battles = quick
        strike(hall)
        pauses.append(longest_pause(hall))
    assert 0 == pauses[0] < pauses[1] < pauses[2] < pauses[3] < 0.3


@pytest.mark.parametrize("shake", [True, False])
def test_a_blow_jolts_the_camera_only_with_shake_on(film, shake):
    hall, _ = facing_a_husk(film, weapon("Gun", "weapon", amount=99))
    hall.game.settings.shake = shake
    strike(hall)
    rolls = [(play(hall, FRAME), abs(hall.showbase.camera.get_r()))[1] for _ in range(20)]
    assert (max(rolls) > 0.1) == shake


@pytest.mark.slow
def test_each_kind_of_damage_has_a_shape_of_its_own_even_without_colour(film):
    shapes = {}
    for tag in TAGS:
        hall, _ = facing_a_husk(film, weapon("Gun", "weapon", tag), Attributes={"hpMax": 100})
        strike(hall)
        play(hall, 0.22)
        hall.scene.weapon.node.stash()
        shown = hall.picture()
        hall.scene.stage.node.find("effects").stash()
        shapes[tag] = np.abs(shown - hall.picture()).max(axis=2) > 40
    assert all(shape.sum() > 80 for shape in shapes.values())
    for one, other in itertools.combinations(TAGS, 2):
        assert (shapes[one] & shapes[other]).sum() < 0.7 * (shapes[one] | shapes[other]).sum(), (one, other)


def test_a_burst_is_an_explosion_and_a_stagger_is_a_flinch(film):
    staggers = {"rules": [rule("Actor: Stagger", {"staggerSeconds": 1})]}
    husk = actor("Husk", Attributes={"hpMax": 500})
    hall = film("E...cH", BARE, staggers, c={"t": "canister"}, H=husk)
    before = hall.picture()
    hall.tale.do("shoot c").until(lambda: hall.tale.happened("burst"))
    play(hall, 0.1)
    assert (hall.picture()[..., 0] > 230).sum() > (before[..., 0] > 230).sum() + 200
    play(hall, 0.4)
    assert hall.scene.stage.figures.shown["floor/H"].puppet.node.get_p() < -10


def test_a_blow_sounds_like_its_kind_of_damage_and_a_weakness_rings(film):
    weak = [{"property": "damageTaken", "tag": "fire", "value": 3}]
    hall, _ = facing_a_husk(film, weapon("Gun", "weapon", "fire"), Modifiers=weak)
    heard = cues_for(hall.tale.world, give_the_first_order(hall.tale).events)
    assert "ability_flame" in [cue.otherwise for cue in heard]
    assert "weak_hit" in [cue.name for cue in heard]
