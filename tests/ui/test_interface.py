"""What the interface puts on the screen, against the same marks drawn by Pillow."""

import os

import numpy as np
import pytest
from PIL import Image, ImageDraw

from crawler.graphics.display import open_display
from crawler.play.layers import LayerComposer
from crawler.play.layout.marks import Box, Picture, Rect, Text
from crawler.play.layout.typeface import font
from crawler.ui import Interface
from tests.support.tales import Tale, sheet, write_campaign

WIDE, TALL = 1280, 720
BLACK, WHITE = (0, 0, 0, 255), (255, 255, 255, 255)
RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
GROUND = (Box(Rect(0, 0, WIDE, TALL), BLACK),)
LONG_AGO = 0.0


@pytest.fixture(scope="module")
def showbase():
    display = open_display((WIDE, TALL), offscreen=True, vsync=False)
    yield display
    display.destroy()


@pytest.fixture
def game(tmp_path):
    return Tale(write_campaign(tmp_path / "hall", {"floor": sheet("ED.")})).game


@pytest.fixture
def interface(showbase, game):
    made = Interface(showbase)
    made.update(game)
    yield made
    made.close()


@pytest.fixture
def shot(showbase):
    def take():
        showbase.graphics_engine.render_frame()
        pixels = bytes(showbase.win.get_screenshot().get_ram_image_as("RGB"))
        return np.frombuffer(pixels, np.uint8).reshape(TALL, WIDE, 3)[::-1].astype(int)

    return take


def line(text, y=0):
    return Text(Rect(10, y, 1200, 40), text, 20, WHITE)


def by_pillow(*lines):
    image = Image.new("RGB", (WIDE, TALL))
    for each in lines:
        ImageDraw.Draw(image).text((10, each.rect.y + 26), each.text, "white", font(20, False), "ls")
    return np.asarray(image).astype(int)


def squares(path, *colours):
    image = Image.new("RGBA", (8 * len(colours), 8))
    for number, colour in enumerate(colours):
        image.paste(colour, (8 * number, 0, 8 * number + 8, 8))
    image.save(path)
    return path


@pytest.mark.parametrize("text", ["The office is off limits", "Дверь заперта", "Ελλάδα e\u0301", "שלום 12"])
def test_text_in_any_script_is_as_pillow_sets_it(interface, shot, text):
    interface.show({"ground": GROUND, "words": (line(text),)}, 1, 0)
    assert np.abs(shot() - by_pillow(line(text))).max() <= 1


def test_a_plate_hides_the_words_of_the_layer_under_it_and_not_its_own(interface, shot):
    under, over = line("Under"), line("Over")
    interface.show({"under": (*GROUND, under), "over": (over, Box(under.rect, BLACK))}, 1, 0)
    assert np.abs(shot() - by_pillow(over)).max() <= 1


def test_a_box_fades_from_left_to_right_and_keeps_its_place_among_the_others(interface, shot):
    interface.show({"only": (Box(Rect(0, 0, 200, 9), RED, BLUE), Box(Rect(0, 0, 9, 9), GREEN))}, 1, 0)
    row = shot()[4]
    assert tuple(row[4]) == GREEN[:3]
    assert np.abs(row[100] - (127, 0, 128)).max() <= 2


def test_words_stay_right_when_the_atlas_has_filled_many_times(interface, shot):
    steady = (*GROUND, line("Steady"))
    for page in range(30):
        lines = [line(f"{page} {row} " + "wide words " * 10, 40 * row) for row in range(1, 10)]
        interface.show({"steady": steady, "changing": tuple(lines)}, 1, 0)
    assert np.abs(shot() - by_pillow(steady[-1], *lines)).max() <= 1


def test_a_picture_as_large_as_the_screen_shows(interface, shot, tmp_path):
    interface.show({"only": (Picture(Rect(0, 0, WIDE, TALL), squares(tmp_path / "a.png", RED)),)}, 1, 0)
    assert (shot() == RED[:3]).all()


def test_a_strip_moves_in_a_layer_that_has_not_changed(interface, shot, tmp_path):
    layers = {"only": (Picture(Rect(0, 0, 8, 8), squares(tmp_path / "a.png", RED, GREEN, BLUE), (2, 0)),)}
    for seconds, colour in ((0, BLUE), (0.15, RED), (0.3, BLUE)):
        interface.show(layers, 1, seconds)
        assert tuple(shot()[4, 4]) == colour[:3]


def test_a_picture_is_read_again_once_its_file_has_changed(interface, shot, tmp_path):
    for when, colour in enumerate((RED, GREEN)):
        os.utime(file := squares(tmp_path / "a.png", colour), (when, when))
        interface.show({"only": (Picture(Rect(0, 0, 8, 8), file), line(str(when), 100))}, 1, 0)
        assert tuple(shot()[4, 4]) == colour[:3]


def test_a_new_scale_paints_the_same_layers_again(interface, shot):
    layers = {"only": (*GROUND, Box(Rect(0, 0, 10, 10), RED))}
    for scale in (1, 2):
        interface.show(layers, scale, 0)
        assert (shot()[..., 0] > 0).sum() == 100 * scale**2


@pytest.mark.parametrize("words", ["", "so many words that the atlas fills " * 3])
def test_with_no_time_to_spare_the_old_picture_stays_whole_until_the_new_one_shows_whole(
    interface, shot, words
):
    old, new = (
        [line(f"{when} {row} {words}", 40 * row) for row in range(17)] for when in ("Before", "After")
    )
    interface.show({"only": (*GROUND, *old)}, 1, 0)
    shown = []
    for _ in range(15):
        interface.show({"only": (*GROUND, *new)}, 1, 0, until=LONG_AGO)
        picture = shot()
        shown += [lines for lines in (old, new) if np.abs(picture - by_pillow(*lines)).max() <= 1]
    assert (len(shown), shown[0], shown[-1]) == (15, old, new)


def test_the_hud_is_one_draw_call(interface, game):
    assert sum(map(len, LayerComposer().layers(game).values())) > 20
    assert (
        len([node for node in interface.root.find_all_matches("**/+GeomNode") if not node.is_hidden()]) == 1
    )
