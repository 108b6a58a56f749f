"""Shadows, light through doors, and painting that is spread over frames."""

import io
import itertools
import random
import threading

import numpy as np
import pytest
from PIL import Image

from crawler.graphics import buffers
from crawler.scene import allowance
from crawler.scene.art import art_of
from crawler.scene.surfaces.atlas import Atlas, AtlasFull
from crawler.scene.thumbnails import Thumbnail
from tests.support.tales import actor

BARE = {"dressing": "none", "theme": "laboratory"}
LAMP = {"t": "light", "color": "#ffffff", "strength": 3, "radius": 9}
TWO_ROOMS = """
    ...#..
    E..{}l.
    ...#..
"""
BEFORE_THE_GAP = 5.0  # Metres east: the middle of the last square of the first room.


def looking_down_at_the_gap(film, barrier):
    hall = film(TWO_ROOMS.format(barrier), BARE, l=LAMP)
    hall.stand(1.2, 1, 270, -35)
    return hall


def floor_across(hall, picture, x, ys):
    return np.array([hall.around(picture, x, y, 0, 1).mean() for y in ys])


def test_an_open_door_lights_a_wedge_of_floor_on_the_dark_side(film):
    hall = looking_down_at_the_gap(film, "D")
    shut = hall.picture()
    hall.tale.do("use D; wait 1.5")
    hall.stand(1.2, 1, 270, -35)
    ys = (-3.3, -4.9)  # Straight before the door, and behind its jamb.
    ahead, aside = floor_across(hall, hall.picture(), 5.7, ys) / floor_across(hall, shut, 5.7, ys)
    assert ahead > 1.4
    assert 0.85 < aside < 1.05


def test_the_wedge_widens_with_the_door_and_goes_when_it_shuts(film):
    hall = looking_down_at_the_gap(film, "D")
    hall.scene.weapon.node.stash()
    shut, ys = hall.picture(), np.linspace(-4.4, -1.6, 57)

    def lit_width(script):
        hall.tale.do(script)
        hall.stand(1.2, 1, 270, -35)
        gain = floor_across(hall, hall.picture(), BEFORE_THE_GAP, ys) / floor_across(
            hall, shut, BEFORE_THE_GAP, ys
        )
        return int((gain > 1.25).sum())

    ajar, wide = lit_width("use D; wait 0.05"), lit_width("wait 1.5")
    assert 0 < ajar < wide / 1.5
    lit_width("use D; wait 1.5")
    assert np.abs(hall.picture() - shut).max() <= 3


def test_a_grate_casts_the_shadow_of_each_bar(film):
    ys = np.linspace(-3.4, -1.4, 120)
    open_way, barred = (
        floor_across(hall := looking_down_at_the_gap(film, each), hall.picture(), 4.4, ys) for each in ".G"
    )
    in_shadow = barred / open_way < 0.85
    assert sum(shaded for shaded, _ in itertools.groupby(in_shadow)) >= 4


@pytest.mark.parametrize(
    ("thing", "behind"), [({"t": "prop", "model": "crate"}, (5, -2)), ({"t": "block"}, (7, -3))]
)
def test_a_thing_casts_its_shadow_away_from_the_lamp_and_not_toward_it(film, thing, behind):
    def floor_on_each_side(row):
        hall = film(f"......\n{row}\n......\n..E...", BARE, l=LAMP, b=thing)
        hall.scene.weapon.node.stash()
        hall.stand(2, 3, 0, -25)
        picture = hall.picture()
        return np.array([hall.around(picture, *at, 0, 1).mean() for at in ((3, -3), behind)])

    toward, away = floor_on_each_side("l.b...") / floor_on_each_side("l.....")
    assert (toward > 0.9, away < 0.8) == (True, True), (toward, away)


def test_a_panel_is_lit_alike_just_before_and_just_after_it_starts_to_move(film):
    fields = {**BARE, "added": [{"t": "light", "x": 1, "y": 0}]}
    hall = film("..##\nE.P.\n..##", fields)
    still = hall.around(hall.picture(), 4, -3, 1.5, 12).mean()
    hall.tale.state.swings["floor/P"] = 0.001
    assert hall.around(hall.picture(), 4, -3, 1.5, 12).mean() == pytest.approx(still, rel=0.15)


HALL = "\n".join(["." * 9] * 2 + ["E...p...."] + ["." * 9] * 2)


def settled(film, art, fields):
    return film(art, fields).picture()


def test_in_play_every_frame_is_near_the_finished_picture_and_the_last_is_it(film, monkeypatch):
    monkeypatch.setattr(allowance, "_PYTHON_SECONDS", 1.0)  # So that the machine's speed plays no part.
    fields = {"theme": "tile"}
    finished, hall = settled(film, HALL, fields), film(HALL, fields)
    hall.scene.patient = False
    errors = [np.abs(hall.picture() - finished).mean() for _ in range(120)]
    assert 0.5 < errors[0] == max(errors) < 8
    assert errors[-1] < 0.05


def test_in_play_a_changed_light_shows_all_at_once(film, monkeypatch):
    monkeypatch.setattr(allowance, "_PYTHON_SECONDS", 1.0)
    lever = {"t": "switch", "script": {"then": [{"op": "light", "thing": "l", "on": False}]}}
    hall = film("L.....\nE..l..\n......", BARE, l=LAMP, L=lever)
    hall.tale.do("walk 0,0; look L")
    hall.stand(0, 1, 270)
    lit = hall.picture()[:110].mean()
    hall.tale.do("use L")
    hall.stand(0, 1, 270)
    hall.scene.patient = False
    levels = [hall.picture()[:110].mean() for _ in range(40)]
    assert levels[0] == pytest.approx(lit, abs=0.2)
    assert levels[-1] < lit / 2
    assert all(min(abs(level - lit), abs(level - levels[-1])) < 0.5 for level in levels)


def test_more_lights_than_there_are_shadow_maps_all_shine(film):
    def floor_lit_from(columns):
        lights = [{"t": "light", "x": x, "y": y, "radius": 4} for x in columns for y in range(15)]
        hall = film("\n".join(["." * 16] * 7 + ["E" + "." * 15] + ["." * 16] * 7), {**BARE, "added": lights})
        hall.stand(0, 7, 270, -10)
        picture = hall.picture()
        return np.array(
            [hall.around(picture, x, y, 0, 1).mean() for x in (7, 9, 11) for y in (-11, -13, -15)]
        )

    assert (floor_lit_from(range(1, 16)) > 1.5 * floor_lit_from(())).all()


def test_an_atlas_that_runs_out_costs_sharpness_and_nothing_else(film, monkeypatch):
    fields = {"theme": "tile"}
    roomy = settled(film, HALL, fields)
    monkeypatch.setattr(buffers, "_SOFTWARE_PAGES", (10, 1))
    hall = film(HALL, fields)
    cramped = [hall.picture() for _ in range(4)][-1]
    assert 0.1 < np.abs(cramped - roomy).mean() < 6


@pytest.mark.parametrize("seed", range(5))
def test_no_two_slots_overlap_and_all_come_back(seed):
    dice, atlas, held = random.Random(seed), Atlas(3, 2), []
    for _ in range(600):
        try:
            held.append(atlas.take(dice.randint(2, 256), dice.choice((2, 16, 40, 77, 256))))
        except AtlasFull:
            atlas.give_back(held.pop(dice.randrange(len(held))))
    cover = np.zeros((512, 768), int)
    for slot in held:
        cover[slot.y : slot.y + slot.tall, slot.x : slot.x + slot.wide] += 1
        atlas.give_back(slot)
    assert (cover.max(), cover.sum()) == (1, sum(slot.wide * slot.tall for slot in held))
    assert len({atlas.take(256, 256) for _ in range(6)}) == 6


def test_a_monster_is_read_once_the_party_is_near_and_not_before(film):
    hall = film("E" + "." * 40 + "D.H", BARE, H=actor("Brute"))
    hall.picture(), hall.picture()
    art = art_of(hall.tale.world)
    assert "brute" not in {*art._models, *art._requested}
    hall.stand(30, 0, 270)
    hall.picture()
    art._requested["brute"].result(timeout=60)
    shut = hall.after("walk 40,0")
    hall.tale.do("use D; wait 0.5")
    for _ in range(6):
        hall.picture(0.1)
    assert hall.scene.stage.figures.shown["floor/H"].puppet.model.rig
    assert np.abs(hall.picture() - shut).mean() > 1


def test_a_thumbnail_shows_the_scene_and_leaves_no_mark_on_the_frame(film):
    hall, kept, written = film(HALL, {"theme": "tile"}), [], threading.Event()
    usual = hall.picture()
    thumbnail = Thumbnail(hall.showbase.win, hall.showbase.cam, lambda png: (kept.append(png), written.set()))
    assert (hall.picture() == usual).all()
    thumbnail.finish()
    assert written.wait(60)
    assert np.abs(np.asarray(Image.open(io.BytesIO(kept[0])), int) - usual).mean() < 1
