"""The shipped sprites, portraits and icon."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from crawler.folders import common_folder

ASSETS = common_folder() / "assets"
SPRITES = sorted((ASSETS / "sprites").glob("*.png"))
PORTRAITS = sorted((ASSETS / "portraits").glob("*.png"))


def on_black(picture):
    return np.asarray(picture.convert("RGBa"), float)[..., :3]


@pytest.mark.parametrize("path", SPRITES, ids=lambda path: path.stem)
def test_a_sprite_is_four_bold_frames_that_move(path):
    strip = Image.open(path)
    assert (strip.size, strip.mode) == ((256, 64), "RGBA")
    frames = np.split(np.asarray(strip), 4, axis=1)
    for frame in frames:
        solid = frame[..., 3] > 200
        assert 0.18 < solid.mean() < 0.8
        assert not (solid[[0, -1]].any() or solid[:, [0, -1]].any()), "it is cut off by its frame"
    lit = np.split(on_black(strip), 4, axis=1)
    assert max((np.abs(frame - lit[0]).max(axis=2) > 30).sum() for frame in lit[1:]) > 40


def test_no_two_sprites_look_alike_at_half_size():
    small = {path.stem: on_black(Image.open(path).crop((0, 0, 64, 64)).reduce(2)) for path in SPRITES}
    assert len(small) >= 40
    assert [
        pair for pair in combinations(small, 2) if np.abs(small[pair[0]] - small[pair[1]]).mean() < 15
    ] == []


@pytest.mark.parametrize("path", PORTRAITS, ids=lambda path: path.stem)
def test_a_portrait_has_both_light_and_dark(path):
    portrait = Image.open(path)
    assert portrait.size == (128, 128)
    dark, light = np.percentile(np.asarray(portrait.convert("RGB")).max(axis=2), (10, 99))
    assert dark < 50
    assert light > 150


def test_the_icon_has_clear_corners():
    icon = Image.open(ASSETS / "icon.png")
    assert icon.size == (256, 256)
    assert (icon.getpixel((0, 0))[3], icon.getpixel((128, 128))[3]) == (0, 255)


def test_sound_and_pictures_stay_under_sixteen_megabytes():
    files = [*SPRITES, *PORTRAITS, *(ASSETS / "sounds").iterdir()]
    assert sum(path.stat().st_size for path in files) < 16_000_000
