"""A campaign's own weapon, shots, blows and glowing props, as they are drawn."""

import numpy as np
import pytest

from crawler.saves.snapshot import state_hash
from tests.scene.test_blows import BARE, FRAME, armed, play, strike, weapon
from tests.support.tales import actor

RED = {"weapon": {"shot": "ember"}, "shots": {"ember": {"halo": [3, 0, 0], "light": [3, 0, 0]}}}


def changed(one, other):
    return (np.abs(one - other).max(axis=2) > 20).sum()


def pixels_of(hall, node):
    shown = hall.picture()
    node.stash()
    count = changed(shown, hall.picture())
    node.unstash()
    return count


def fired(film, campaign):
    """With the shot some metres off."""
    hall = film("E.........", BARE, campaign)
    hall.picture()
    hall.tale.do("press Fire")
    play(hall, 5 * FRAME)
    assert hall.tale.state.projectiles
    return hall, hall.scene.stage.effects


@pytest.mark.parametrize(
    ("own", "geared", "held"),
    [
        ({"model": "held_blade"}, False, "held_blade"),
        ({"model": ""}, False, ""),
        ({"model": ""}, True, "held_rifle"),
        ({"shown": False}, True, ""),
    ],
)
def test_the_weapon_is_replaced_or_hidden(film, own, geared, held):
    gear = armed(weapon("Gun", "held_rifle")) if geared else {}
    hall = film("E...", BARE, {**gear, "defaults": {"weapon": own}})
    pixels = pixels_of(hall, hall.scene.weapon.node)
    assert hall.scene.weapon.model == held
    assert pixels > 300 if held else pixels == 0


@pytest.mark.parametrize(
    "campaign",
    [
        armed(weapon("Axe", "held_blade", "blade")),
        armed(weapon("Bayonet", "held_rifle", "blade")),
        {"defaults": {"weapon": {"model": "held_hammer"}}},
        {"defaults": {"weapon": {"shown": False}}},
    ],
)
def test_a_blade_or_an_empty_hand_sends_no_bolt_but_something_to_see(film, campaign):
    hall, effects = fired(film, campaign)
    assert effects.flash == (0, 0, 0)
    node = hall.scene.stage.node.find("effects")
    assert node.find("**/body").is_empty()
    assert pixels_of(hall, node) > 10


def test_a_shot_has_the_campaigns_light_and_changes_nothing_else(film):
    usual, effects = fired(film, {})
    red, _, blue = effects.flash
    assert blue > red > 0 and not usual.scene.stage.node.find("effects/**/body").is_empty()
    own, effects = fired(film, {"defaults": RED})
    assert effects.flash[0] > 0 == effects.flash[2]
    assert state_hash(own.tale.state) == state_hash(usual.tale.state)


def in_battle(film, tag, defaults):
    campaign = {**armed(weapon("Gun", "held_rifle", tag)), "defaults": defaults}
    hall = film("....\nE.H.\n....", BARE, campaign, H=actor("Husk", Attributes={"hpMax": 100}))
    hall.tale.until(lambda: hall.tale.state.battle and hall.tale.state.battle.stage == "orders")
    play(hall, 1.5, 0.1)
    strike(hall)
    return hall


def test_with_the_weapon_hidden_a_battles_blow_is_still_seen(film):
    hall = in_battle(film, "kinetic", {"weapon": {"shown": False}})
    assert pixels_of(hall, hall.scene.weapon.node) == 0
    play(hall, 0.22)
    assert pixels_of(hall, hall.scene.stage.node.find("effects")) > 80


def test_a_campaign_says_which_damage_is_swung_and_in_what_colour(film):
    hall = in_battle(film, "holy", {"damage": {"holy": {"swung": True, "colour": "#00ff00"}}})
    assert hall.scene.weapon.move == "swing"
    play(hall, 0.22)
    red, green, _ = hall.scene.stage.effects.flash
    assert green > red == 0
    assert in_battle(film, "blade", {"damage": {"blade": {"swung": False}}}).scene.weapon.move == "fire"


def test_any_prop_can_glow_and_steam(film):
    seen = []
    for looks in ({}, {"glow": "#00ff00", "steam": 1.2}):
        campaign = {"defaults": {"props": {"barrel": looks}}}
        hall = film("E.p", BARE, campaign, p={"t": "prop", "model": "barrel", "side": "east"})
        seen.append((hall.picture()[..., 1].mean(), [leak.at[2] for leak in hall.scene.stage.chunks.leaks]))
    (dull, dry), (bright, leaks) = seen
    assert bright > dull + 3 and (dry, leaks) == ([], [1.2])
