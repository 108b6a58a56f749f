"""A campaign's own themes and textures, as they are drawn."""

import json
import os
import shutil

import numpy as np
import pytest
from PIL import Image

from crawler.authoring.reloading import Reloader
from crawler.content.checks import check_level
from crawler.folders import home_folder, models_folder
from tests.support.tales import sheet, write_campaign

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)
ROOM = "...\n...\n.E."
WALL, FLOOR, CEILING = (3, 0, 1.3), (3, -0.6, 0), (3, -0.3, 3)
CRYPT = {"wall": "stone", "floor": "slab", "ceiling": "vault", "ambient": "#ffffff"}


def paint(folder, file, colour, size=(64, 64)):
    (path := folder / "assets" / "textures" / file).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(path)
    return path


@pytest.fixture
def crypt(tmp_path):
    def write(art=ROOM, fields=None, **changes):
        floor = {**sheet(art, E={"t": "entrance"}), "theme": "crypt", "dressing": "none", **(fields or {})}
        folder = write_campaign(tmp_path / "crypt", {"floor": floor})
        (folder / "themes.json").write_text(json.dumps({"themes": {"crypt": {**CRYPT, **changes}}}))
        for name, colour in (("slab", GREEN), ("vault", BLUE)):
            paint(folder, f"{name}.png", colour)
        return folder

    return write


def hue(film, point):
    colour = film.around(film.picture(), *point, pixels=2).mean(axis=(0, 1))
    return next((pure for pure in (RED, GREEN, BLUE) if colour @ pure > 0.7 * 200 * colour.sum()), None)


@pytest.mark.parametrize(
    ("file", "size"),
    [
        ("stone.png", (1, 1)),
        ("stone.JPG", (1000, 750)),
        ("stone.tga", (16, 16)),
        ("stone.bmp", (33, 700)),
        ("stone.gif", (100, 100)),
        ("stone.webp", (2048, 2048)),
        ("stone.tiff", (900, 20)),
    ],
)
def test_textures_of_any_size_and_kind_cover_their_surfaces(crypt, film_of, file, size):
    paint(folder := crypt(), file, RED, size)
    room = film_of(folder)
    assert [hue(room, each) for each in (WALL, FLOOR, CEILING)] == [RED, GREEN, BLUE]


def test_a_tall_picture_keeps_its_shape_and_a_wide_one_runs_on_across_squares(crypt, film_of):
    quarters = np.array([[RED, GREEN], [BLUE, RED]], np.uint8).repeat(150, 0).repeat(200, 1)
    path = paint(folder := crypt(wall={"texture": "stone", "metres": 4}), "stone.png", RED)
    Image.fromarray(quarters).save(path)
    room = film_of(folder)
    assert [hue(room, (x, 0, 2.3)) for x in (1, 3, 5)] == [RED, GREEN, RED]
    assert [hue(room, (x, 0, 1.2)) for x in (1, 3, 5)] == [BLUE, RED, BLUE]


def test_a_shut_panel_matches_such_a_wall_as_it_starts_to_move(crypt, film_of):
    halves = np.array([[RED, GREEN]], np.uint8).repeat(100, 0).repeat(100, 1)
    folder = crypt("#.#\n#P#\n...\n.E.", wall={"texture": "stone", "metres": 4})
    Image.fromarray(halves).save(paint(folder, "stone.png", RED))
    room = film_of(folder)
    room.tale.do("use P; wait 0.05")
    assert 0 < room.tale.world.swing(room.tale.thing("P")) < 0.3
    assert hue(room, (3, -4, 1.3)) == GREEN


def test_fog_has_the_theme_s_colour_and_depth(crypt, film_of):
    long = "\n".join(["...", *["..."] * 6, ".E."])
    paint(folder := crypt(long, fog={"colour": "#405060", "metres": 8}), "stone.png", RED)
    room = film_of(folder)
    assert np.abs(room.around(room.picture(), *WALL) - (0x40, 0x50, 0x60)).max() <= 2


def test_trims_have_the_wall_s_texture_unless_they_name_another(crypt, film_of):
    cove = (3, -0.14, 2.75)
    paint(folder := crypt(fields={"dressing": "auto"}, upper="slab"), "stone.png", RED)
    assert hue(film_of(folder), cove) == RED
    assert hue(film_of(crypt(fields={"dressing": "auto"}, trims={"texture": "vault"})), cove) == BLUE


def test_a_theme_gives_a_fixture_another_model_only_where_it_lies(crypt, film_of):
    folder = crypt("#.#\n#D#\n...\n.E.", models={"door": "gate"})
    paint(folder, "stone.png", RED)
    (folder / "assets/models").mkdir()
    shutil.copy(models_folder() / "grate.glb", folder / "assets/models/gate.glb")
    with_gate = film_of(folder).picture()
    region = {"regions": [{"x": 1, "y": 1, "w": 1, "h": 1, "theme": "plain"}]}
    crypt("#.#\n#D#\n...\n.E.", region)
    themes = {"crypt": {**CRYPT, "models": {"door": "gate"}}, "plain": CRYPT}
    (folder / "themes.json").write_text(json.dumps({"themes": themes}))
    with_door = film_of(folder).picture()
    through_the_bars, leaves = (each[70:100, 150:170] for each in (with_gate, with_door))
    assert (through_the_bars[..., 1] < 20).mean() > 0.4 > (leaves[..., 1] < 20).mean()


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_theme_colours_the_light_that_a_fixture_gives_off(crypt, film_of):
    def light_by_the_exit(**changes):
        paint(
            folder := crypt(".X.\n...\n...\n.E.", ambient="#000000", **changes), "stone.png", (200, 200, 200)
        )
        room = film_of(folder)
        return room.around(room.picture(), 0.7, 0, 1.5).mean(axis=(0, 1)).argmax()

    assert (light_by_the_exit(), light_by_the_exit(glows={"exit": "#0000ff"})) == (1, 2)


def test_a_broken_texture_is_named_and_gives_way_to_the_layer_below(crypt, film_of):
    own = paint(folder := crypt(), "stone.png", RED)
    (players := paint(home_folder(), "stone.png", BLUE)).write_bytes(own.read_bytes()[:60])
    room = film_of(folder)
    assert hue(room, WALL) == RED
    assert [line for line in room.tale.world.diagnostics if str(players) in line]
    own.write_text("not a picture")
    assert [each.file for each in check_level(folder) if each.is_error] == [str(own)]
    assert hue(film_of(folder), WALL) is None


def test_watch_takes_in_a_saved_texture_model_and_theme(crypt, film_of):
    stone = paint(folder := crypt("...\n.D.\n.E."), "stone.png", RED)
    room = film_of(folder)
    reloader = Reloader(room.game)

    def after_a_second():
        for _ in range(60):
            reloader.update()
            room.tale.controller.tick()
        return room.picture()

    side = (0, -2.5, 1.3)
    room.stand(1, 2, 30)
    assert hue(room, side) == RED
    paint(folder, "stone.png", BLUE)
    os.utime(stone, (1, 1))
    before = after_a_second()
    assert hue(room, side) == BLUE
    (folder / "assets/models").mkdir()
    shutil.copy(models_folder() / "grate.glb", folder / "assets/models/door.glb")
    assert np.abs(after_a_second() - before).mean() > 3
    (folder / "themes.json").write_text(json.dumps({"themes": {"crypt": {**CRYPT, "wall": "slab"}}}))
    after_a_second()
    assert hue(room, side) == GREEN
    (folder / "assets/textures/slab.png").write_text("half saved")
    after_a_second()
    assert "slab.png" in room.game.alert and hue(room, side) == GREEN
