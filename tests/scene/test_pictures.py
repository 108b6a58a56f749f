"""What reaches the screen."""

import copy
import random
import sys

import numpy as np
import pytest
from panda3d.core import Shader

from crawler.graphics.display import require_shader
from crawler.play.battle_lens import battle_band, on_screen
from crawler.rules import Fault
from crawler.world.start import new_game
from tests.support.tales import THEME_NAMES, actor, switch

BARE = {"dressing": "none", "theme": "laboratory"}
RED = {"t": "light", "color": "#ff0000", "strength": 3}
MAZE = """
    ################
    #E..#....p#....#
    #...D.....W..C.#
    #.p.#..#..#....#
    ##B##..D..##G###
    #...#.....#....#
    #.T.###P###.k..#
    #...V~~~~~~....#
    ##.#########D###
    #......H.....pX#
    ################
"""


def reddened(picture):
    return int((picture[..., 0] > 2 * picture[..., 1] + 40).sum())


def differing(one, other, by=8):
    return int((np.abs(one - other).max(axis=2) > by).sum())


@pytest.mark.parametrize("barrier", "GW")
def test_a_red_light_shows_through_a_grate_or_a_window(film, barrier):
    assert reddened(film(f"E.{barrier}..", BARE).picture()) < 100
    assert reddened(film(f"E.{barrier}r.", BARE, r=RED).picture()) > 1000


def test_a_red_light_behind_a_panel_changes_no_pixel_until_it_is_pulled(film):
    unlit = film("E.P..", BARE).picture()
    lit = film("E.Pr.", BARE, r=RED)
    assert differing(unlit, lit.picture(), by=0) == 0
    assert reddened(lit.after("use P; wait 1.5")) > 1000


def test_a_red_light_shows_when_its_door_opens(film):
    hall = film("E.Dr.", BARE, r=RED)
    assert reddened(hall.picture()) < 100
    assert reddened(hall.after("use D; wait 1.5")) > 1000


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_only_its_seam_tells_a_panel_from_the_wall(film, theme):
    fields = {"dressing": "none", "theme": theme, "added": [{"t": "light", "x": 1, "y": 0}]}
    wall = film("..#\nE.#\n..#", fields).picture()
    crawl = {**fields, "rows": ["..##", "..~~", "..##"]}
    panel = film("..##\nE.P~\n..##", crawl).picture()
    assert 20 < differing(wall, panel) < 500  # The plate itself is 3,000 pixels.


@pytest.mark.parametrize("views", [8, pytest.param(40, marks=pytest.mark.slow)])
def test_culling_never_changes_the_picture(film, views):
    maze, dice = film(MAZE, {"theme": "plant"}, H=actor("Chest")), random.Random(1)
    maze.game.settings.quality = "low"  # No steam, which rises only where it is seen.
    squares = [square for square in maze.tale.world.plan.cells if maze.tale.world.plan.is_floor(square)]
    maze.picture()
    for _ in range(views):
        x, y = dice.choice([each for each in squares if each not in maze.tale.world.plan.barred])
        maze.stand(
            x + dice.uniform(-0.3, 0.3), y + dice.uniform(-0.3, 0.3), dice.uniform(0, 360), dice.gauss(0, 30)
        )
        maze.scene.stage.chunks.culling = False
        whole = maze.picture()
        maze.scene.stage.chunks.culling = True
        # Where two surfaces meet, the order of drawing picks between them.
        assert differing(whole, maze.picture()) <= 6, (x, y)


def test_a_shut_door_spares_the_drawing_of_what_is_behind_it(film):
    hall = film("E.D..k..")
    hall.picture()
    assert [fixture.placed.local_id for fixture in hall.scene.stage.chunks.fixtures] == ["D"]
    hall.after("use D; wait 1")
    assert {fixture.placed.local_id for fixture in hall.scene.stage.chunks.fixtures} == {"D", "k"}


def test_a_laser_goes_dark_when_it_is_switched_off(film):
    hall = film("LE.T.", BARE, T={"t": "trap", "kind": "laser"}, L=switch("open", "T"))
    assert reddened(hall.picture()) > 100
    assert reddened(hall.after("flag switch:floor/L on; wait 0.1")) < 10


def test_a_lever_moves_when_thrown_and_is_settled_after_a_load(film):
    hall = film("E.L", BARE, L=switch("toggle"))
    hall.after("use L")
    handle = hall.scene.stage.chunks.fixture_at((2, 0)).parts["handle"][0]
    pitches = [(hall.picture(0.1), handle.get_p())[1] for _ in range(7)]
    assert 0 < pitches[1] < pitches[3] < pitches[-1] == pytest.approx(80)
    hall.after("save one; load one")
    assert hall.scene.stage.chunks.fixture_at((2, 0)).parts["handle"][0].get_p() == pytest.approx(80)


def test_a_door_says_how_it_stands_without_colour(film):
    lamps = []
    for art in ("E.D.", "E.S.", "E.K.", "LE.D."):
        hall = film(art, BARE)
        plate = hall.around(hall.picture(), hall.tale.party.x + 3.72, -1, 2.48, 20)[16:24].max(axis=2)
        lamps.append(plate > 120)
    assert all((one != other).sum() > 10 for index, one in enumerate(lamps) for other in lamps[:index])


def test_a_pickup_is_gone_once_taken(film):
    empty, hall = film("E..", BARE).picture(), film("E.k", BARE)
    assert differing(empty, hall.picture()) > 20
    hall.tale.do("use k")
    hall.tale.events.clear()
    hall.stand(0, 0, 270)
    assert differing(empty, hall.picture()) == 0


def test_a_hidden_actor_is_not_drawn_and_an_unknown_model_gets_a_stand_in(film):
    empty = film("E...", BARE).picture()
    assert differing(empty, film("E.H.", BARE, H=actor("Chest", Flags=["Hidden"])).picture()) == 0
    assert differing(empty, film("E.p.", BARE, p={"t": "prop", "model": "no such thing"}).picture()) > 50


@pytest.mark.parametrize(("name", "turns"), [("Trader", True), ("Chest", False)])
def test_a_trader_turns_to_a_party_that_comes_near(film, name, turns):
    shop = film("#########\n#E....t.#\n#.......#\n#########", t=actor(name, facing="south"))
    shop.picture()
    (figure,) = shop.scene.stage.figures.shown.values()
    before = figure.heading
    shop.tale.do("walk 5,1")
    for _ in range(10):
        shop.picture(0.1)
    assert (abs(figure.heading - before) > 45) == turns


def test_the_eye_never_sees_the_inside_of_an_actor(film):
    def from_its_middle(**more):
        lane = film("#######\n#E.t..#\n#######", t=actor("Medic", **more))
        lane.stand(2.95, 1, 270)
        return lane.picture()

    assert (from_its_middle() == from_its_middle(Flags=["Hidden"])).all()


def test_a_sign_shows_its_words_and_takes_none_as_markup(film):
    texts = ("", "EXIT", "\1red\1 <b>{x}</b> Säuberung 出口", "long " * 800)
    blank, *others = (
        film("Ep", BARE, p={"t": "prop", "model": "sign", "text": each}).picture() for each in texts
    )
    assert all(differing(blank, other) > 100 for other in others)


def in_battle(hall):
    hall.picture()
    while not hall.tale.state.battle:
        hall.game.frame(0.1)
    for _ in range(20):
        hall.game.frame(0.1)
        hall.scene.update(hall.game, [], 0.1)
    return hall


def test_a_battle_lines_up_its_foes_in_view_and_marks_the_target(film):
    hall = in_battle(film(".....\nE..H.\n.....", BARE))
    foe = hall.tale.actor("H").id
    figure, unmarked = hall.scene.stage.figures.shown[foe], hall.picture()
    assert (figure.x, figure.y) == pytest.approx(hall.game.line_up.foes[foe].at, abs=0.05)
    assert hall.around(unmarked, *figure.chest).max(axis=2).mean() > 50
    assert figure.mark.get_parent().is_empty()
    hall.tale.do("press 'Action A'")
    assert hall.game.highlighted == {foe}
    assert differing(unmarked, hall.picture()) > 100


@pytest.mark.parametrize("art", ["E..m", ".....\nE..R.\n.....", "...mH\n...sF\nE..HR\n.....\n....."])
def test_foes_are_drawn_where_the_interface_takes_them_to_be(film, art):
    hall = in_battle(film(art, BARE))
    battle, screen = hall.tale.state.battle, hall.game.screen
    top, bottom = battle_band(screen)
    for figure in map(hall.scene.stage.figures.shown.get, battle.places):
        for point in ((figure.x, figure.y, 0), (figure.x, figure.y, figure.height * figure.scale)):
            across, down = hall.scene.screen_point(*point)
            expected = on_screen(hall.game.line_up, point, screen)[:2]
            assert (across * screen.w, down * screen.h) == pytest.approx(expected, abs=1)
            assert top < down < bottom


def test_a_monster_shot_dead_falls_and_lies_still_after_a_load(film):
    hall = film("E.G.H", BARE, H=actor("Husk", Attributes={"hpMax": 1}, Speed=0))
    hall.after("shoot H; wait 0.6")
    assert hall.scene.stage.figures.shown["floor/H"].puppet.busy
    assert len(hall.scene.stage.effects.particles) > 0
    hall.after("save one; load one")
    puppet = hall.scene.stage.figures.shown["floor/H"].puppet
    assert (puppet.clip, puppet.busy) == ("death", False)


@pytest.mark.parametrize("theme", [*THEME_NAMES, "", "no such theme"])
def test_a_bare_room_is_lit_unevenly_and_can_be_read(film, theme):
    brightness = film(".....\n.....\nE....\n.....\n.....", {"theme": theme}).picture().max(axis=2)
    dark, middle, bright = np.percentile(brightness, (10, 50, 95))
    assert 20 < middle < 110
    assert bright > 2.5 * dark


def test_the_far_walls_of_a_plant_hall_with_one_lamp_can_be_made_out(film):
    art = "\n".join(["." * 7] * 2 + ["E..r..."] + ["." * 7] * 2)
    hall = film(art, {"theme": "plant"}, r={"t": "light", "radius": 4})
    assert np.median(hall.picture()[60:95].max(axis=2)) > 30


def test_the_title_drifts_over_its_backdrop_and_is_blank_without_one(film):
    hall = film("E....")
    hall.game.session.backdrop, hall.game.session.world = new_game(hall.game.campaign), None
    first = hall.picture()
    assert differing(first, [hall.picture(0.1) for _ in range(5)][-1]) > 1000
    hall.game.session.backdrop = None
    assert len(np.unique(hall.picture().reshape(-1, 3), axis=0)) == 1


def test_drawing_changes_nothing_in_the_world(film):
    maze = film(MAZE)
    maze.tale.do("press Fire; wait 0.1")
    before = copy.deepcopy(maze.tale.state)
    for _ in range(5):
        maze.picture(0.1)
    assert maze.tale.state == before


def test_a_point_ahead_is_mid_screen_and_one_behind_is_nowhere(film):
    hall = film("E....")
    hall.picture()
    assert hall.scene.screen_point(5, -1, 1.6) == pytest.approx((0.5, 0.5), abs=0.001)
    assert hall.scene.screen_point(5, -1, 2.5)[1] < 0.5
    assert hall.scene.screen_point(-5, -1, 1.6) is None


def test_the_shaders_run_in_the_core_profile_and_a_bad_one_is_named(showbase):
    assert sys.platform != "linux" or "Core Profile" in showbase.win.get_gsg().driver_version
    with pytest.raises(Fault, match="The `broken` shader does not compile"):
        require_shader(showbase, "broken", Shader.make(Shader.SL_GLSL, "#version 150\n?", "#version 150\n?"))
