"""Antialiasing, render scale, brightness and quality, as they reach the screen."""

import numpy as np
import pytest

from crawler.graphics.renderer import is_software
from crawler.scene.quality import quality_for, samples_for, scale_for

HALL = "\n".join(["." * 14] * 2 + ["E..G..p......."] + ["." * 14] * 2)


def pictured(film, **settings):
    hall = film(HALL, {"theme": "tile"})
    for name, value in settings.items():
        setattr(hall.game.settings, name, value)
    return hall.picture()


def sharpness(picture):
    return np.square(np.diff(picture, axis=1)).mean()


def test_antialiasing_comes_closer_to_a_picture_drawn_twice_as_large(film):
    finer = pictured(film, render_scale=2)
    off, on = (np.square(pictured(film, antialiasing=each) - finer).mean() for each in ("off", "4x"))
    assert on < 0.8 * off


def test_a_render_scale_shows_the_same_view_less_sharply_and_can_be_taken_back(film):
    hall = film(HALL, {"theme": "tile"})
    whole = hall.picture()
    hall.game.settings.render_scale = 0.5
    half = hall.picture()
    assert np.abs(half - whole).mean() < 8
    assert sharpness(half) < sharpness(whole) / 2
    hall.game.settings.render_scale = None
    assert np.abs(hall.picture() - whole).mean() < 0.05


def test_brightness_lifts_the_dark_more_than_the_light(film):
    dim, usual, bright = (np.percentile(pictured(film, brightness=each), (20, 95)) for each in (0.6, 1, 2))
    assert (dim < usual * 0.8).all()
    dark, light = bright / usual
    assert dark > light > 1.2


def test_a_far_floor_does_not_crawl_as_the_eye_creeps_forward(film):
    def flicker(quality):
        lights = [{"t": "light", "x": x, "y": 2} for x in (2, 4, 6)]
        art = "\n".join(["." * 14] * 2 + ["E" + "." * 13] + ["." * 14] * 2)
        hall = film(art, {"theme": "tile", "dressing": "none", "added": lights})
        hall.game.settings.quality, frames = quality, []
        for step in range(8):
            hall.stand(step * 0.005, 2, 270 + step * 0.05)
            frames.append(hall.picture()[104:125, 100:180])
        return (np.abs(np.diff(frames, 2, axis=0)) > 30).mean()  # Steady motion has no second difference.

    assert flicker("default") < 0.002 < flicker("low") / 10


@pytest.mark.parametrize(
    ("renderer", "samples", "scale_at_4k"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", 0, 0.35),
        ("Apple Software Renderer", 0, 0.35),
        ("D3D12 (Microsoft Basic Render Driver)", 0, 0.35),
        ("NVIDIA GeForce RTX 3060/PCIe/SSE2", 4, 1),
        ("Mesa Intel(R) UHD Graphics 620 (KBL GT2)", 4, 1),
    ],
)
def test_the_defaults_suit_the_renderer(renderer, samples, scale_at_4k):
    software = is_software(renderer)
    assert samples_for("auto", software) == samples
    assert scale_for(None, software, (1280, 720)) == 1
    assert scale_for(None, software, (3840, 2160)) == pytest.approx(scale_at_4k, abs=0.01)
    assert (quality_for("default", software).textured_metres[0] < 20) == software
