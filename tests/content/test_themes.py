"""`themes.json`: what a theme inherits, and what `check` says of it."""

import json
import shutil

import pytest

from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.folders import common_folder
from crawler.world.start import new_game
from tests.support.tales import sheet, write_campaign

CRYPT = {"wall": "plant_wall", "floor": "tile_floor", "ceiling": "plant_ceiling"}


@pytest.fixture
def themed(tmp_path):
    def write(themes, floor=None, **more):
        folder = write_campaign(tmp_path / "mine", {"floor": {**sheet("E..X"), **(floor or {})}})
        (folder / "themes.json").write_text(json.dumps({"version": 1, "themes": themes, **more}))
        return folder

    return write


def said(folder):
    return [(each.is_error, each.place.pointer, each.message) for each in check_level(folder)]


def test_three_textures_make_a_theme_with_nothing_of_the_laboratory(themed):
    folder = themed({"crypt": CRYPT}, {"theme": "crypt"})
    theme = new_game(load_campaign(folder), 0).theme_at((1, 0))
    assert said(folder) == [] and theme.wall.texture == "plant_wall"
    assert not (theme.dressing.pipes or theme.dressing.cables or theme.trims.marking or theme.doorway)


def test_a_theme_takes_what_it_does_not_say_from_the_one_it_extends(themed):
    misty = {"extends": "plant", "fog": {"metres": 12}, "lamps": {"wall": {"strength": 2}}}
    themes = load_campaign(themed({"misty": misty})).themes.whole
    own, plant = themes["misty"], themes["plant"]
    assert (own.fog.metres, own.fog.colour) == (12, plant.fog.colour)
    assert (own.lamps.wall.strength, own.lamps.wall.colour) == (2, plant.lamps.wall.colour)
    assert own.wall_variants == plant.wall_variants != () and plant.fog.metres == 38


def test_a_new_wall_does_not_keep_the_old_one_s_variants(themed):
    own = load_campaign(themed({"own": {"extends": "plant", "wall": "tile_wall"}})).themes.whole["own"]
    assert (own.upper, own.wall_variants) == (None, ()) and own.floor_variants


def test_a_theme_of_a_stock_name_is_merged_over_it_and_passed_on(themed):
    themes = load_campaign(themed({"facility": {"models": {"door": "grate"}}})).themes.whole
    assert themes["tile"].models == {"door": "grate"} and themes["tile"].dressing.cables
    assert load_campaign("breakout_site").themes.whole["tile"].models == {}


def test_the_base_and_the_themes_of_unthemed_floors_are_the_campaign_s_to_set(themed):
    unthemed = {"corridors": ["crypt"], "rooms": ["crypt"]}
    folder = themed({"crypt": CRYPT}, base={"ambient": "#102030"}, unthemed=unthemed)
    theme = new_game(load_campaign(folder), 0).theme_at((1, 0))
    assert (theme.floor.texture, theme.ambient) == ("tile_floor", "#102030")


def test_letter_case_is_mended_in_themes_as_everywhere(themed):
    folder = themed({"Crypt": {**CRYPT, "wall": "Plant_Wall"}}, {"theme": "crypt"})
    assert new_game(load_campaign(folder), 0).theme_at((1, 0)).wall.texture == "plant_wall"


@pytest.mark.parametrize(
    ("faulty", "is_error", "pointer", "words"),
    [
        ({"wall": "plant_wall"}, True, "", "needs `floor`, `ceiling`"),
        ({"extends": "bad"}, True, "/extends", "`bad` extends `bad`"),
        ({**CRYPT, "extends": "plnt"}, False, "/extends", "did you mean `plant`"),
        ({**CRYPT, "wall": "plant_wal"}, False, "/wall", "no texture is named `plant_wal`"),
        ({**CRYPT, "wall": "../../wall"}, True, "/wall", "wall"),
        ({**CRYPT, "fog": {"color": "#000000"}}, True, "/fog/color", "did you mean `colour`"),
        ({**CRYPT, "fog": {"metres": 500}}, True, "/fog/metres", "38"),
        ({**CRYPT, "models": {"dor": "grate"}}, False, "/models/dor", "did you mean `door`"),
        ({**CRYPT, "sounds": {"door_open": "creak"}}, False, "/sounds/door_open", "no sound is named"),
        ("stone", True, "", "theme `bad`"),
    ],
)
def test_a_slip_is_named_where_it_stands_and_spares_the_other_themes(
    themed, faulty, is_error, pointer, words
):
    folder = themed({"bad": faulty, "crypt": CRYPT}, {"theme": "crypt"})
    [found] = said(folder)
    assert found[:2] == (is_error, f"/themes/bad{pointer}") and words in found[2]
    assert new_game(load_campaign(folder), 0).theme_at((1, 0)).floor.texture == "tile_floor"


def test_a_file_that_cannot_be_read_is_named_and_play_has_the_stock_themes(themed):
    (folder := themed({}, {"theme": "tile"})).joinpath("themes.json").write_text('{"themes": {')
    assert [each.file for each in check_level(folder)] == [str(folder / "themes.json")]
    assert new_game(load_campaign(folder), 0).theme_at((1, 0)).wall.texture == "tile_wall"


def test_the_stock_themes_check_clean_as_a_campaign_s_own(themed):
    shutil.copy(common_folder() / "themes.json", folder := themed({}))
    assert said(folder) == []
