"""An author's models in play: their materials on the screen, and any model in any role."""

from itertools import count
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
from panda3d.core import NodePath

from crawler.content.glb.names import PARTS
from crawler.fixtures.looks import Build, Motion
from crawler.folders import models_folder
from crawler.scene.models import read_model
from crawler.scene.puppet import Puppet
from tests.support.glb import EXPORTS, MEASURED, altered, exported, give_models, posed_points
from tests.support.tales import actor, switch

BARE = {"dressing": "none", "theme": "laboratory"}
BARROW = Path(__file__).parents[2] / "examples" / "barrow" / "assets" / "models"
LAMP = {"t": "light", "color": "#ffffff"}


@pytest.fixture
def film_with(film, tmp_path):
    numbers = count()

    def make(models, art, campaign=None, **legend):
        give_models(tmp_path / f"film {next(numbers)}", **models)
        made = film(art, BARE, campaign, **legend)
        made.picture()
        made.scene.weapon.node.stash()
        return made

    return make


def hue(colour):
    """The channels that are strong, as letters."""
    return "".join(letter for letter, each in zip("rgb", colour, strict=True) if each > 0.62 * max(colour))


@pytest.mark.parametrize("name", ["swatches", "swatches_webp"])
@pytest.mark.parametrize("role", ["window", "door", "block"])  # Scenery, a moving part, and a thing apart.
def test_each_kind_of_material_reaches_the_screen(film_with, name, role):
    hall = film_with({role: exported(name)}, ".\n.\nW\nr\nE", W={"t": role}, r=LAMP)
    hall.stand(0, 3.2, 0)
    picture = hall.picture()

    def seen(swatch, right=0.0, up=0.0):
        x, _, z = MEASURED["swatches"][swatch][0]
        return hall.around(picture, 1 + x + right, -5, z + up, 1).mean(axis=(0, 1))

    def quarters(swatch):
        return [hue(seen(swatch, right, up)) for up in (0.1, -0.1) for right in (-0.1, 0.1)]

    assert hue(seen("factor")) == "b"
    assert quarters("picture") == ["r", "g", "b", "rg"]
    assert quarters("moved") == ["b", "r", "rg", "g"]
    assert hue(seen("corners")) == "g"
    assert seen("emission") == pytest.approx((255, 124, 0), abs=12)
    assert seen("glow map", up=0.1) == pytest.approx((0, 255, 0), abs=12)
    assert hue(seen("glow map", up=-0.1)) == "r"
    assert quarters("mask") == ["r", "rgb", "r", "rgb"]
    assert hue(seen("back")) == "r" and hue(seen("no back")) == "rgb"
    assert seen("blend")[0] > 2 * seen("blend")[2] > 2 * seen("back")[2] + 4


def test_a_model_of_small_triangles_is_whole_from_afar(film_with):
    specks = [
        {"mesh": 0, "scale": [0.03, 0.023, 1], "translation": [x * 0.06, 1 + y * 0.06, 0]}
        for x in range(-8, 9)
        for y in range(17)
    ]
    hall = film_with({"window": nodes(*specks)}, "E....W.")
    assert hue(hall.around(hall.picture(), 10.85, -1, 1.5, 3).mean(axis=(0, 1))) == "r"


def nodes(*made):
    return altered("cube", {"nodes": list(made), "scenes/0/nodes": [*range(len(made))]})


ANY = {
    "one mesh": lambda: exported("cube"),
    "skinned": lambda: exported("skinned"),
    "keyed objects": lambda: exported("rigid"),
    "one leaf of two": lambda: exported("nested"),
    "every material": lambda: exported("swatches"),
    "all glass": lambda: altered("cube", {"materials/0/name": "Glass"}),
    "every part": lambda: nodes(*({"name": name, "mesh": 0, "scale": [0.1] * 3} for name in PARTS)),
    "every part, empty": lambda: nodes({"mesh": 0}, *({"name": name} for name in PARTS)),
    "only a lamp": lambda: nodes({"name": "Lamp", "mesh": 0}),
    "a speck": lambda: nodes({"mesh": 0, "scale": [0, 0, 0]}),
    "unreadable": lambda: exported("draco"),
}
THINGS = [
    *(
        {"t": kind}
        for kind in ("door", "broken_door", "window", "grate", "choke", "block", "canister", "exit")
    ),
    *({"t": "cover", "kind": kind} for kind in ("panel", "grate")),
    *({"t": "trap", "kind": kind} for kind in ("plate", "laser")),
    *(switch("toggle", kind=kind, seconds=9, flag="on") for kind in ("lever", "valve", "button", "target")),
    switch("toggle", kind="socket", key="Brass Key"),
    switch("toggle", kind="floor_plate"),
    {"t": "pit", "to": "0,0"},
    {"t": "teleporter", "to": "0,0"},
    {"t": "item", "item": "Brass Key"},
    {"t": "prop", "model": "crate"},
    {"t": "prop", "model": "crate", "breaks": "any"},
    {"t": "prop", "model": "sign", "text": "Here"},
    LAMP,
    actor("Chest"),
    actor("Husk"),
]
WORKED = ("door", "cover", "trap", "pit", "teleporter")


@pytest.mark.parametrize("model", ANY)
@pytest.mark.slow
def test_any_model_can_be_drawn_in_every_role_and_state(film_with, model):
    letters = [chr(0x3B1 + number) for number in range(len(THINGS))]
    legend = {
        letter: {**thing, **({"opens_when": {"flag": "on"}} if thing["t"] in WORKED else {})}
        for letter, thing in zip(letters, THINGS, strict=True)
    }
    rows = [".".join(letters[start : start + 9]).ljust(17, ".") for start in (0, 9, 18)]
    art = "\n".join(["E" + "." * 18, *(f"{'#' * 18}.\n.{row}." for row in rows)])
    hall = film_with(
        dict.fromkeys((path.stem for path in models_folder().glob("*.glb")), ANY[model]()), art, **legend
    )
    things, stage = hall.tale.world.plan.things.values(), hall.scene.stage
    assert {each.looks.build for each in things} == set(get_args(Build))
    assert {each.looks.motion for each in things} == set(get_args(Motion))
    stage.chunks.culling = False
    for script in ("press Fire", "flag on on; wait 0.3", "wait 1.5"):
        hall.tale.do(script)
        assert hall.picture(0.1).any()
    for fixture in stage.chunks.fixtures:
        fixture.casters(hall.tale.world)
    assert len(stage.chunks.fixtures) >= 10 and len(stage.figures.shown) == 2
    assert bool(hall.tale.world.diagnostics) == (model == "unreadable")


def in_the_way(hall, x):
    """A fixture's vertices that stand in the middle of its passage."""
    fixture = hall.scene.stage.chunks.fixture_at((x, 0))
    points = posed_points(fixture)
    return points[(np.abs(points[:, 1] + 1) < 0.5) & (points[:, 2] > 0.1) & (points[:, 2] < 2.1)]


@pytest.mark.parametrize("door", [EXPORTS / "cube.glb", EXPORTS / "portcullis.glb", BARROW / "oak_door.glb"])
def test_a_slab_a_gate_and_a_hinged_leaf_each_clear_the_way_and_bear_no_number(film_with, door):
    hall = film_with({"door": door.read_bytes()}, "E.Dr.", r={**LAMP, "color": "#0000ff", "strength": 3})
    assert len(in_the_way(hall, 2))
    assert set(hall.scene.stage.chunks.fixture_at((2, 0)).parts) <= {"slab", "gate", "leaf"}
    hall.after("use D; wait 1.5")
    assert not len(in_the_way(hall, 2))


@pytest.mark.parametrize(
    ("door", "shows"), [(EXPORTS / "swatches.glb", True), (BARROW / "oak_door.glb", False)]
)
def test_what_lies_behind_a_shut_door_is_drawn_only_if_the_door_has_holes(film_with, door, shows):
    hall = film_with({"door": door.read_bytes()}, "E.D.k.")
    assert ("k" in [each.placed.local_id for each in hall.scene.stage.chunks.fixtures]) == shows


@pytest.mark.parametrize(("art", "away"), [("E.D..", 1), ("..D.E", -1)])
def test_a_hinged_leaf_swings_away_from_the_party(film_with, art, away):
    hall = film_with({"door": (BARROW / "oak_door.glb").read_bytes()}, art)
    hall.after("use D; wait 1.5")
    east = posed_points(hall.scene.stage.chunks.fixture_at((2, 0)))[:, 0] - 5
    assert (east * away).max() > 1.5 > 0.2 > (east * -away).max()


@pytest.mark.parametrize(
    ("name", "thing"),
    [
        ("switch_lever", switch("toggle", flag="on")),
        ("switch_button", switch("toggle", flag="on", kind="button")),
        ("cover_grate_tall", {"t": "cover", "kind": "grate", "opens_when": {"flag": "on"}}),
        ("trap_plate", {"t": "trap", "opens_when": {"flag": "on"}}),
        ("pit", {"t": "pit", "to": "0,0", "opens_when": {"flag": "on"}}),
    ],
)
def test_a_model_with_no_parts_still_moves_with_its_thing(film_with, name, thing):
    hall = film_with({name: exported("cube")}, "E.Z.", Z=thing)
    fixture = hall.scene.stage.chunks.fixture_at((2, 0))
    before = posed_points(fixture)
    hall.tale.do("flag on on; wait 1.5")
    for _ in range(8):
        hall.picture(0.1)
    assert np.abs(posed_points(fixture) - before).max() > 0.015


def test_a_broken_door_with_no_leaves_is_torn_open_by_its_gap(film_with):
    hall = film_with({"broken_door": exported("cube")}, "E.B..", B={"t": "broken_door", "gap": 1.0})
    picture = hall.picture()
    hues = [
        hue(hall.around(picture, 4.85, -1 + aside, 1.3, 1).mean(axis=(0, 1)))
        for aside in (-0.6, -0.4, 0.4, 0.6)
    ]
    assert [each == "r" for each in hues] == [True, False, False, True]


def acted(puppet, clip, seconds):
    puppet.play(clip, seconds)
    puppet.advance(0)
    return posed_points(puppet)


@pytest.mark.parametrize("name", ["cube", "rigid"])
def test_an_actor_with_no_clips_hops_lunges_flinches_and_falls(name):
    puppet = Puppet(read_model(EXPORTS / f"{name}.glb"), NodePath("root"), is_alive=True)
    still, top = posed_points(puppet), posed_points(puppet)[:, 2].argmax()
    assert acted(puppet, "move", 0.2)[:, 2].mean() > still[:, 2].mean() + 0.03
    assert acted(puppet, "attack", 0.3)[top, 1] < still[top, 1] - 0.3 and puppet.busy
    assert acted(puppet, "hit", 0.1)[top, 1] > still[top, 1] + 0.15
    acted(puppet, "hit", 1)
    assert not puppet.busy
    fallen = acted(puppet, "death", 9)
    assert fallen[:, 2].min() == pytest.approx(0, abs=0.01) and fallen[:, 2].max() < 0.45
    assert acted(puppet, "idle", 1e-6) == pytest.approx(still, abs=0.01)


def test_a_monster_that_is_one_mesh_lies_down_when_it_is_beaten_and_a_chest_never_stirs(film_with):
    weak = actor("Husk", Attributes={"hpMax": 1})
    hall = film_with(dict.fromkeys(("husk", "chest"), exported("cube")), "E..H.c", H=weak, c=actor("Chest"))
    husk, chest = (hall.scene.stage.figures.shown[hall.tale.actor(name).id].puppet for name in "Hc")
    before = posed_points(chest)
    hall.tale.do("shoot H; wait 1")
    for _ in range(10):
        hall.picture(0.1)
    assert posed_points(husk)[:, 2].max() < 0.5
    assert posed_points(chest) == pytest.approx(before, abs=1e-4)
