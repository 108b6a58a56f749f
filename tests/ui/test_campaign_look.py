"""A campaign's picture and colours, as they reach the screen."""

import json

import numpy as np
import pytest
from PIL import Image

from crawler.authoring.reloading import Reloader
from crawler.content.colour_scheme import STOCK
from crawler.content.loading import load_campaign
from crawler.graphics.display import open_display
from crawler.play.layers import LayerComposer
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Picture, Rect, Shape, Text
from crawler.ui import Interface
from tests.support.interface import PARCHMENT, asset, set_fields
from tests.support.screens import tour
from tests.support.tales import Tale

WIDE, TALL = 800, 600
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture(scope="module")
def showbase():
    display = open_display((WIDE, TALL), offscreen=True, vsync=False)
    display.win.set_clear_color_active(True)
    display.win.set_clear_color((0, 0, 0, 1))
    yield display
    display.destroy()


@pytest.fixture
def shot(showbase):
    """Of a game's interface, or of some marks."""
    interface = Interface(showbase)

    def take(game, *marks):
        interface.update(game, at_once=True)
        if marks:
            interface.show({"only": marks}, 1, 0)
        showbase.graphics_engine.render_frame()
        pixels = bytes(showbase.win.get_screenshot().get_ram_image_as("RGB"))
        return np.frombuffer(pixels, np.uint8).reshape(TALL, WIDE, 3)[::-1].astype(int)

    yield take
    interface.close()


def count(pixels, colour):
    return (np.abs(pixels - colour).max(axis=2) <= 1).sum()


@pytest.mark.parametrize("size", [(900, 100), (100, 900)])
def test_the_title_picture_covers_the_window_unstretched_and_under_the_menu(level, shot, size):
    folder = set_fields(level("E.X"), picture="mound")
    picture, (x, y) = Image.new("RGB", size, BLUE), (size[0] // 2, size[1] // 2)
    picture.paste(RED, (x + 20, y - 10, x + 40, y + 10))
    picture.save(asset(folder, "pictures/mound.bmp"))
    t = Tale(folder).do("title")
    pixels = shot(t.game)
    wide, tall = np.ptp(np.argwhere((pixels[..., 0] > 2 * pixels[..., 2]) & (pixels[..., 1] < 9)), axis=0)
    assert wide == pytest.approx(tall, abs=3) and tuple(pixels[0, -1]) == tuple(pixels[560, -1]) == BLUE
    assert count(pixels, STOCK["text"]) > 1000 and t.game.backdrop is None
    assert count(shot(t.do("choose new").game), BLUE) == 0


def test_a_broken_title_picture_leaves_the_backdrop_and_is_reported(level):
    folder = set_fields(level("E.X"), picture="mound")
    asset(folder, "pictures/mound.png").write_text("not a picture")
    game = Tale(folder).do("title").game
    assert any("mound.png" in line for line in game.backdrop.diagnostics)


def test_a_broken_portrait_gives_way_to_the_one_below(level):
    folder = level("E.X")
    t = Tale(folder)
    stock = cards.portrait(t.world, t.hero, Rect(0, 0, 9, 9)).file
    (broken := asset(folder, f"portraits/{stock.name}")).write_text("not a picture")
    t = Tale(folder)
    assert cards.portrait(t.world, t.hero, Rect(0, 0, 9, 9)).file == stock
    assert any(str(broken) in line for line in t.world.diagnostics)


@pytest.mark.parametrize("ending", ["webp", "jpg", "tga"])
def test_a_portrait_of_any_kind_and_shape_is_cropped_and_not_squashed(level, shot, tmp_path, ending):
    picture = Image.new("RGB", (100, 300), BLUE)
    picture.paste(RED, (0, 80, 100, 220))
    picture.save(path := tmp_path / f"tall.{ending}")
    pixels = shot(Tale(level("E.X")).game, Picture(Rect(0, 0, 40, 40), path))
    assert np.abs(pixels[:40, :40] - RED).max() <= 6


def test_a_reload_shows_new_colours_a_new_title_picture_and_a_new_portrait(level, shot):
    folder = set_fields(level("E.X"), picture="mound")
    t = Tale(folder)
    portrait = cards.portrait(t.world, t.hero, Rect(0, 0, 9, 9)).file.name
    reloader = Reloader(t.game)
    for side, colour, accent in ((8, RED, GREEN), (9, BLUE, (255, 0, 255))):
        for name in ("pictures/mound.png", f"portraits/{portrait}"):
            Image.new("RGB", (side, side), colour).save(asset(folder, name))
        set_fields(folder, name="x" * side, interface={"colours": {"accent": f"#{bytes(accent).hex()}"}})
        for _ in range(4):
            t.game.frame(0.25)
            reloader.update()
        assert count(shot(t.game), colour) > 900
        title = shot(t.do("title").game)
        assert count(title, colour) > 50_000 and count(title, accent) > 500
        shot(t.do("choose new").game)


def test_the_same_marks_are_drawn_anew_when_the_campaign_is_read_again(level, shot):
    folder = level("E.X")
    game, path = Tale(folder).game, asset(folder, "sprites/a.png")
    for side, colour in ((8, RED), (9, BLUE)):
        Image.new("RGB", (side, side), colour).save(path)
        game.show_title(load_campaign(folder))
        assert tuple(shot(game, Picture(Rect(0, 0, 8, 8), path, ()))[4, 4]) == colour


def test_colours_and_ornament_change_as_the_player_picks_a_campaign(level, shot, home):
    folder = set_fields(level("E.X"), interface={"colours": PARCHMENT, "ornament": "none", "logo": False})
    (home / "campaigns").mkdir(parents=True)
    folder.rename(home / "campaigns" / "scroll")
    t = Tale("fixture_hall").do("title")

    def look():
        marks = LayerComposer().layers(t.game)["panel 0"]
        logo = any(isinstance(mark, Text) and mark.text == "CRAWLER" for mark in marks)
        stripes = sum(isinstance(mark, Shape) for mark in marks) > 1  # One points at the row in focus.
        return (
            logo,
            stripes,
            count(shot(t.game), STOCK["accent"]) > 0,
            count(shot(t.game), (0x8A, 0x2F, 0x14)) > 0,
        )

    assert look() == (True, True, True, False)
    t.do("choose campaigns; choose campaign:scroll")
    assert look() == (False, False, False, True)
    t.do("choose campaigns; choose campaign:fixture_hall")
    assert look() == (True, True, True, False)


def test_with_every_role_grey_no_screen_has_any_colour(hall, shot):
    t = hall()
    greys = {role: f"#{bytes([40 + 6 * number] * 3).hex()}" for number, role in enumerate(STOCK)}
    look = t.game.campaign.file.interface.model_validate_json(json.dumps({"colours": greys}))
    t.game.campaign.file = t.game.campaign.file.model_copy(update={"interface": look})
    for name in tour(t.walker):
        marks = [mark for layer in LayerComposer().layers(t.game).values() for mark in layer]
        pixels = shot(t.game, *(mark for mark in marks if not isinstance(mark, Picture)))
        assert pixels.any() and np.ptp(pixels, axis=2).max() == 0, name


def test_dark_words_over_the_scene_have_a_pale_halo_and_the_crosshair_stays_pale(level, shot):
    game = Tale(set_fields(level("E.X"), interface={"colours": PARCHMENT})).game
    assert shot(game)[TALL // 2, WIDE // 2].min() > 180
    ground = Box(Rect(0, 0, WIDE, TALL), (0, 0, 0, 255))
    assert shot(game, ground, Text(Rect(9, 9, 300, 50), "Dark", 30, theme.INK, shadow=True)).max() > 150
