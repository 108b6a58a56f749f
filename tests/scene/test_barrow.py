"""The example campaign, which uses none of the stock art."""

from pathlib import Path

from crawler.authoring.proving import prove
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.pictures import read_picture
from crawler.scene import art, textures
from crawler.scene.readings import Readings
from crawler.scene.tiles import COMMON_TILES

BARROW = Path(__file__).parents[2] / "examples/barrow"


def test_it_checks_clean_and_is_sound():
    assert check_level(BARROW) == [] and prove(load_campaign(BARROW)).verdict == "sound"


def test_every_model_and_surface_that_is_drawn_on_the_way_through_is_its_own(film_of, monkeypatch):
    read = set()

    def noting(reader):
        return lambda path: (read.add(path), reader(path))[1]

    monkeypatch.setattr(textures, "read_picture", noting(read_picture))
    monkeypatch.setattr(art, "MODELS", Readings("models", noting(art.read_model), lambda path: [path]))
    monkeypatch.setattr(art, "_TILES", Readings("tiles", textures.read_tiles, lambda _: []))
    barrow = film_of(BARROW)
    for step in (BARROW / "walks/direct.walk").read_text().splitlines()[1:]:
        barrow.after(step)
    assert {path.stem for path in read if not path.is_relative_to(BARROW)} == set(COMMON_TILES)
    own = {path for kind in ("models", "textures") for path in (BARROW / "assets" / kind).iterdir()}
    assert own <= read
