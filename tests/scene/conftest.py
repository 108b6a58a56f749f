from itertools import count

import numpy as np
import pytest

from crawler.graphics.display import open_display
from crawler.scene import Scene
from tests.support.tales import Tale, sheet, write_campaign

WIDE, TALL = 320, 180


class Film:
    """A small map, played through a virtual device and drawn as it goes."""

    def __init__(self, showbase, tale):
        self.showbase, self.tale, self.game, self.scene = showbase, tale, tale.game, Scene(showbase)
        self.scene.patient = True
        self.game.settings.flicker = self.game.settings.head_bob = False

    def picture(self, seconds=0.0):
        events, self.tale.events = self.tale.events, []
        self.scene.update(self.game, events, seconds)
        self.showbase.graphics_engine.render_frame()
        pixels = self.showbase.win.get_screenshot().get_ram_image_as("RGB")
        return np.frombuffer(bytes(pixels), np.uint8).reshape(TALL, WIDE, 3)[::-1].astype(int)

    def after(self, script):
        self.picture()
        self.tale.do(script)
        return self.picture()

    def stand(self, x, y, heading, pitch=0.0):
        """For views that no walkthrough needs to reach. The place is in squares."""
        party = self.tale.party
        party.x, party.y, party.heading, party.pitch = 2 * x + 1, -2 * y - 1, heading, pitch
        self.game.frame(1 / 60)
        self.game.frame(1 / 60)

    def around(self, picture, x, y, z, pixels=4):
        across, down = self.scene.screen_point(x, y, z)
        column, row = int(across * WIDE), int(down * TALL)
        return picture[max(0, row - pixels) : row + pixels, max(0, column - pixels) : column + pixels]


@pytest.fixture(scope="module")
def showbase():
    display = open_display((WIDE, TALL), offscreen=True, vsync=False)
    yield display
    display.destroy()


@pytest.fixture
def film_of(showbase):
    """Call it with a campaign's folder. Only the latest film can be drawn."""
    films = []

    def make(folder):
        if films:
            films[-1].scene.close()
        films.append(Film(showbase, Tale(folder)))
        return films[-1]

    yield make
    if films:
        films[-1].scene.close()


@pytest.fixture
def film(film_of, tmp_path):
    """Call it with a map, the sheet's other fields, and a legend."""
    numbers = count()

    def make(art, fields=None, campaign=None, **legend):
        floor, folder = {**sheet(art, **legend), **(fields or {})}, tmp_path / f"film {next(numbers)}"
        return film_of(write_campaign(folder, {"floor": floor}, **(campaign or {})))

    return make
