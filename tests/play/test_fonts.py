"""Which font sets each letter, and how it sits."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from crawler.authoring.map_picture import draw_map, survey
from crawler.content.loading import load_campaign
from crawler.content.theme import Signs
from crawler.play.layout.typeface import chain_for, width_of, wrapped
from crawler.scene.signs import sign_picture
from crawler.ui.images import lettering
from tests.play.test_screens import flaws
from tests.support.interface import asset, set_fields, write_font
from tests.support.screens import tour
from tests.support.tales import Tale

ROOT = Path(__file__).parents[2]
PAINT = Signs(ink="#ff0000", ground="#00ff00", edge="#0000ff")
JAPANESE = "北の扉は閉じている。「鍵」を探して、もう一度ここへ戻ってください。"


@pytest.fixture
def folder(level):
    return level("E.X")


def ems(text, size=20, bold=False):
    return pytest.approx(width_of(text, size, bold) / size / 1.03, abs=0.02)


def ink(text, bold=False):
    """Its left, top, width and height, at 100 pixels."""
    stamp, corner, _ = lettering(chain_for(20, bold), text, 100, "ink")
    return pytest.approx((*corner, *stamp.size), abs=2)


def test_a_letter_comes_from_the_named_font_then_the_others_then_the_stock_one(folder):
    stock = width_of("z", 20) / 20 / 1.03
    write_font(folder, "named", "x", advance=2000)
    write_font(folder, "another", "xy", advance=3000)
    Tale(set_fields(folder, interface={"font": "named"}))
    assert (ems("x"), ems("y"), ems("z"), ems("xyz")) == (2, 3, stock, 5 + stock)


def test_a_font_dropped_in_the_players_folder_gives_only_the_letters_that_were_lacking(folder, home):
    before = lettering(chain_for(20, False), "Door", 20, "ink")
    write_font(home, "japanese", "北Door", advance=2000)
    Tale(folder)
    after = lettering(chain_for(20, False), "Door", 20, "ink")
    assert ems("北") == 2 and after[1:] == before[1:] and (after.stamp.pixels == before.stamp.pixels).all()


def test_bold_text_and_headings_have_their_own_fonts(folder):
    for number, name in enumerate(("plain", "heavy", "grand"), 1):
        write_font(folder, name, "x", advance=1000 * number)
    Tale(set_fields(folder, interface={"font": "plain", "bold_font": "heavy", "heading_font": "grand"}))
    assert (ems("x", 30), ems("x", 20, True), ems("x", 30, True)) == (1, 2, 3)


def test_a_variable_font_is_set_regular_and_bold_whatever_its_default(folder):
    write_font(folder, "runes", "x", variable=True)
    Tale(set_fields(folder, interface={"font": "runes"}))
    assert (ink("x").expected[2], ink("x", True).expected[2]) == pytest.approx((40, 70), abs=1)


def test_a_font_with_no_bold_is_thickened(folder):
    write_font(folder, "runes", "x")
    Tale(set_fields(folder, interface={"font": "runes"}))
    assert ink("x", True).expected[2] - ink("x").expected[2] >= 3


@pytest.mark.parametrize(("bottom", "top"), [(0, 300), (0, 1500), (-400, 300), (500, 1100)])
def test_capitals_of_any_height_stand_where_the_stock_ones_do(folder, bottom, top):
    _, stock_top, _, stock_height = ink("H").expected
    write_font(folder, "odd", "H", bottom=bottom, top=top)
    Tale(set_fields(folder, interface={"font": "odd"}))
    assert ink("H").expected[1::2] == pytest.approx((stock_top, stock_height), abs=2)


def test_a_broken_font_gives_way_to_the_one_below_and_is_reported(folder, home):
    write_font(folder, "runes", "x", advance=2000)
    (broken := asset(home, "fonts/runes.ttf")).write_text("not a font")
    t = Tale(set_fields(folder, interface={"font": "runes"}))
    assert ems("x") == 2 and any(str(broken) in line for line in t.world.diagnostics)


def test_play_goes_on_while_the_author_saves_over_a_font(folder):
    path = write_font(folder, "runes", "x", advance=2000)
    Tale(set_fields(folder, interface={"font": "runes"}))
    path.write_bytes(b"")
    assert ems("xx") == 4 and ink("x").expected[2] == pytest.approx(10, abs=1)


def test_japanese_fills_its_lines_and_keeps_its_marks_with_their_words(folder):
    write_font(folder, "japanese", JAPANESE)
    Tale(folder)
    for letters in range(5, 20):
        lines = wrapped(f"Go {JAPANESE}", 10, letters * 10.3 + 1)
        assert "".join(lines) == f"Go {JAPANESE}"
        assert all(letters - 2 <= len(line) <= letters for line in lines[1:-1]) and len(lines[0]) > 4
        assert not any(line[0] in "。、」っ" or line[-1] == "「" for line in lines)


def test_a_french_mark_stays_with_its_word():
    for width in range(110, 300, 7):
        lines = wrapped("Il dit : « Défense de passer » et ferme la porte !", 18, width)
        assert not any(line[0] in ":»!" or line[-1] == "«" for line in lines)


def test_a_sign_draws_accented_letters_and_not_boxes():
    pictures = {sign_picture(f"D{letter}fense", PAINT).tobytes() for letter in "éœçe北"}
    assert len(pictures) == 5 and sign_picture("D扉fense", PAINT).tobytes() in pictures


def test_a_sign_takes_its_colours_and_the_campaigns_font(folder):
    write_font(folder, "japanese", "北", variable=True)
    Tale(folder)
    picture = sign_picture("北", PAINT)
    red = np.argwhere((np.asarray(picture) == (255, 0, 0, 255)).all(axis=2))
    assert len(red) == np.prod(np.ptp(red, axis=0) + 1) > 2000  # One solid bar.
    assert (picture.getpixel((1, 1)), picture.getpixel((256, 9))) == ((0, 255, 0, 255), (0, 0, 255, 255))


@pytest.mark.parametrize("text", ["", "\n", "W" * 400, "word " * 90, "a\n" * 40, "\0\x1b"])
def test_no_words_run_over_a_signs_edge(text):
    difference = np.asarray(sign_picture(text, PAINT)) != np.asarray(sign_picture(" ", PAINT))
    difference[14:178, 14:498] = False
    assert not difference.any()


def test_the_map_picture_uses_the_campaigns_fonts(folder):
    def drawn(name):
        campaign = load_campaign(set_fields(folder, name=name))
        return draw_map(campaign, survey(campaign)).tobytes()

    assert drawn("北") == drawn("扉")
    write_font(folder, "japanese", "北")
    assert drawn("北") != drawn("扉")


def test_every_screen_fits_in_the_barrows_font(tmp_path):
    folder = shutil.copytree(ROOT / "levels/fixture_hall", tmp_path / "hall")
    shutil.copy(ROOT / "examples/barrow/assets/fonts/barrow.ttf", asset(folder, "fonts/barrow.ttf"))
    t = Tale(set_fields(folder, interface={"font": "barrow", "ornament": "diamonds", "logo": False}))
    assert [f"{name}: {flaw}" for name in tour(t.walker) for flaw in flaws(t.game)] == []
