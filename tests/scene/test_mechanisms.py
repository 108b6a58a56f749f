"""Switches, blocks, pits and teleporters, as they reach the screen."""

import random

import numpy as np
import pytest

from crawler.scene.art import art_of
from crawler.scene.dressing import Pieces, dress_square
from crawler.scene.flames import sprays_of
from crawler.scene.layout import Layout
from tests.support.tales import switch

BARE = {"dressing": "none", "theme": "laboratory"}
BLOCK = {"t": "block"}


def differing(one, other, by=8):
    return int((np.abs(one - other).max(axis=2) > by).sum())


def play(film, seconds):
    """Draws each twentieth of a second, and gives the heights of the eye."""
    heights = []
    for _ in range(round(seconds * 20)):
        film.tale.do("wait 0.05")
        events, film.tale.events = film.tale.events, []
        film.scene.update(film.game, events, 0.05)
        heights.append(film.showbase.camera.get_z())
    return heights


def test_a_pushed_block_looks_as_one_that_began_there_and_is_drawn_only_in_view(film):
    light = {**BARE, "added": [{"t": "light", "x": 6, "y": 0, "color": "#ff0000", "strength": 3}]}
    hall = film("E....b..", light, b=BLOCK)
    hall.stand(3, 0, -90)
    play(hall, 1)
    began_there = hall.picture()
    hall = film("E.b.....", light, b=BLOCK)
    hall.after("push b east; wait 1; push b east; wait 1; push b east; wait 1")
    hall.stand(3, 0, -90)
    play(hall, 1)  # The light on the weapon catches up.
    assert differing(began_there, hall.picture()) == 0
    hall.stand(3, 0, 90)
    hall.picture()
    assert hall.scene.stage.blocks.each[0].node.is_hidden()


def test_a_block_slides_and_then_sinks_and_a_load_shows_it_in_place(film):
    hall = film("E.bO...", BARE, b=BLOCK, O={"t": "pit", "to": "6,0"})
    hall.after("walk 1,0; face east; wait 0.2; press 'Action A'")
    block, places = hall.scene.stage.blocks.each[0].node, []
    for _ in range(40):
        play(hall, 0.05)
        places.append((block.get_x(), block.get_z()))
    assert any(5.2 < x < 6.8 for x, _ in places) and any(-2 < z < -0.3 for _, z in places)
    assert all(z == 0 for x, z in places if x < 6.99)
    play(hall, 1)  # The dust settles.
    settled = hall.picture()
    assert differing(settled, hall.after("save a; load a")) == 0


def test_a_block_that_is_put_back_rises_out_of_the_floor(film):
    hall = film("r...\nEb..", BARE, b=BLOCK, r=switch("open", "b", kind="button"))
    hall.after("push b east; wait 1")
    hall.after("use r")
    hall.stand(0, 1, -90)
    play(hall, 0.1)
    block = hall.scene.stage.blocks.each[0].node
    assert block.get_x() == 3 and block.get_z() < -1
    play(hall, 0.6)
    assert block.get_z() == 0


def test_nothing_that_dresses_a_room_stands_where_a_block_can_go(film):
    room = "\n".join(["........", ".b...#..", "E.......", "..#.....", "........"])
    for theme in ("plant", "growth"):
        world = film(room, {"theme": theme}, b=BLOCK).tale.world
        plan, layout, pieces = world.plan, Layout(world.plan, world.campaign.themes, art_of(world)), Pieces()
        for square in plan.cells:
            dress_square(layout, square, pieces)
        x, y, z = pieces.solid.joined().vertices[:, :3].T
        inside = (np.abs(x % 2 - 1) < 0.95) & (np.abs(y % 2 - 1) < 0.95) & (z > 0.1) & (z < 2.56)
        assert not {(int(a // 2), int(-b // 2)) for a, b in zip(x[inside], y[inside], strict=True)} & {
            *plan.cells
        }


def test_a_pit_is_a_hole_until_it_is_shut(film):
    hall = film("L.\nEO\n..", BARE, O={"t": "pit", "to": "0,2"}, L=switch("open", "O"))
    hall.stand(0.3, 1, -90, -50)
    hole = hall.around(hall.picture(), 3.6, -3, -2.5).mean()
    hall.after("use L")
    play(hall, 0.5)
    hall.stand(0.3, 1, -90, -50)
    assert hall.around(hall.picture(), 3.6, -3, -2.5).mean() > 1.5 * hole


def test_the_view_drops_down_the_shaft_and_then_from_the_ceiling(film):
    hall = film("EO#..", BARE, O={"t": "pit", "to": "4,0"})
    hall.picture()
    eye = hall.showbase.camera.get_z()
    hall.tale.do("walk 1,0")
    heights = play(hall, 1.5)
    assert min(heights) < -1.5 and max(heights[np.argmin(heights) :]) > eye + 0.8
    assert (hall.showbase.camera.get_x(), heights[-1]) == pytest.approx((9, eye), abs=0.2)


def test_a_teleporter_is_plainly_armed_off_or_refusing_and_flashes(film):
    def tinted(art, **fields):
        hall = film(art, BARE, t={"t": "teleporter", "to": "5,0", **fields}, b=BLOCK)
        red, green, blue = np.moveaxis(hall.picture(), 2, 0)
        return [
            name for name, where in (("violet", blue), ("red", red - blue)) if (where > green + 70).sum() > 60
        ]

    assert (tinted("E.t#.."), tinted("E.t#..", armed=False), tinted("E.t#.b")) == (["violet"], [], ["red"])
    hall = film("Et#...", BARE, t={"t": "teleporter", "to": "4,0"})
    hall.game.settings.flicker = True
    flash = hall.after("walk 1,0")[..., 2].mean()
    play(hall, 1.5)
    assert flash > 1.5 * hall.picture()[..., 2].mean()


@pytest.mark.parametrize(
    ("fields", "item", "height"),
    [
        ({"kind": "socket", "key": "Medkit", "side": "east"}, "Medkit", 1.2),
        ({"kind": "floor_plate"}, "Weight", 0.25),
    ],
)
def test_a_switch_shows_the_item_that_it_holds(film, fields, item, height):
    hall = film("Ek.s", BARE, k={"t": "item", "item": item}, s=switch("open", **fields))

    def seat():
        hall.stand(2, 0, -90, -15)
        play(hall, 1.2)
        return hall.around(hall.picture(), *hall.tale.thing("s").at, height)

    hall.after("use k")
    empty = seat()
    hall.after("use s")
    assert differing(empty, seat(), by=20) > 30
    hall.after("use s")
    assert differing(empty, seat()) == 0


def test_a_timed_switch_shows_how_long_it_has_left(film):
    hall = film("E.s", BARE, s=switch("open", kind="button", seconds=6, side="east"))

    def lit():
        hall.stand(1.5, 0, -90, 10)
        gauge = hall.around(hall.picture(), 5.75, -1, 2.07, pixels=40)[32:48]
        return int((gauge[..., 1] > gauge[..., 2] + 90).sum())

    assert lit() == 0
    hall.after("use s")
    full = lit()
    hall.after("wait 2.5")
    assert 0.4 * full < lit() < 0.75 * full
    hall.after("wait 4")
    assert lit() == 0


@pytest.mark.slow
def test_culling_never_changes_a_picture_of_mechanisms(film):
    art = "E..#....\n.b.D.O..\n...#..b.\n.t.#.#..\n.......O"
    hall = film(
        art, {"theme": "plant"}, b=BLOCK, O={"t": "pit", "to": "0,0"}, t={"t": "teleporter", "to": "0,0"}
    )
    hall.game.settings.quality, dice, plan = "low", random.Random(2), hall.tale.world.plan
    hall.after("push b south; wait 1")
    free = [each for each in plan.cells if each not in plan.on and each not in ((1, 2), (6, 2))]
    for _ in range(60):
        hall.stand(*dice.choice(free), dice.uniform(0, 360), dice.gauss(-10, 30))
        hall.scene.stage.chunks.culling = False
        whole = hall.picture()
        hall.scene.stage.chunks.culling = True
        assert differing(whole, hall.picture()) <= 6


STONE = {"dressing": "none", "theme": "cloister"}


def showing(hall, thing, *parts):
    hall.picture()
    fixture = next(each for each in hall.scene.stage.chunks.fixtures if each.placed is hall.tale.thing(thing))
    return [name for name in parts if not fixture.parts[name][0].is_hidden()]


@pytest.mark.parametrize(
    ("art", "door", "opening", "fastening"),
    [
        ("kEK.", "K", "use k; use K", ["when_locked"]),
        ("LED.", "D", "use L", ["when_barred"]),
        (".ED.", "D", "use D", []),
    ],
)
def test_a_stone_door_shows_what_holds_it_until_it_opens(film, art, door, opening, fastening):
    hall = film(art, STONE)
    assert showing(hall, door, "when_locked", "when_barred") == fastening
    hall.after(f"{opening}; look {door}; wait 0.1")
    assert showing(hall, door, "when_locked", "when_barred") == []


def test_a_wards_sigil_goes_out_when_it_is_disarmed(film):
    hall = film("LE.T.", STONE, T={"t": "trap", "kind": "laser"}, L=switch("open", "T"))
    assert showing(hall, "T", "sigil") == ["sigil"]
    hall.after("use L; face east")
    assert showing(hall, "T", "sigil") == []


def test_a_fire_with_a_cold_light_burns_in_its_colour_and_any_other_as_wood_does():
    red, _, blue = sprays_of("#4878ff")[0].colour
    assert blue > 4 * red
    assert sprays_of("#ffffff") == sprays_of("#ff8030")
