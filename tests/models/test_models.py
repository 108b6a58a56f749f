"""The shipped models keep the conventions that the renderer relies on."""

from functools import cache
from pathlib import Path

import gltf
import numpy
import pytest
from direct.actor.Actor import Actor
from panda3d.core import Filename, GeomVertexReader, MaterialAttrib, NodePath, Vec3

from crawler.content.assets import Assets
from crawler.folders import common_folder
from crawler.scene.art import Art
from tests.models import fantasy_models as fantasy
from tests.support.tales import THEMES

MODELS = Path(__file__).resolve().parents[2] / "models"
PARTS = {
    "door": "leaf_left leaf_right lamp", "broken_door": "leaf_left leaf_right", "window": "", "grate": "",
    "choke": "", "cover_grate": "leaf", "cover_grate_tall": "leaf", "cover_panel": "leaf",
    "switch_lever": "handle lamp", "switch_valve": "wheel lamp", "switch_console": "screen lamp",
    "trap_plate": "plate lit", "trap_laser": "lit", "stairs_down": "", "stairs_up": "", "exit": "",
    "chest": "lid", "body_bag": "", "weapon": "muzzle", "bolt": "", "spit": "",
    "lamp_ceiling": "", "lamp_wall": "", "lamp_torch": "",
    "switch_button": "cap lamp", "switch_target": "cap lamp", "switch_socket": "jaw_left jaw_right lamp",
    "switch_floor_plate": "plate lamp", "timer_gauge": "bar", "block": "",
    "pit": "leaf_left leaf_right shaft lamp", "teleporter": "ring_0 ring_1 ring_2 cross lamp",
}  # fmt: skip
PARTS |= {f"stone_{name}": PARTS[name] for name in fantasy.STAND_FOR} | fantasy.OTHER_PARTS
PICKUPS = [f"item_{name}" for name in ("key", "keycard", "medkit", "cell", "vial", "gear", "essence")]
PICKUPS += ["item_weight", "item_weapon", "item_helmet", "item_armour", "note", *fantasy.PICKUPS]
HELD = [
    f"held_{name}"
    for name in ("shotgun", "rifle", "revolver", "flamer", "arc", "blade", "hammer", "injector", "cannon")
]
PROPS = [
    f"prop_{name}"
    for name in (
        "crate", "crates", "barrel", "locker", "desk", "chair", "shelf", "server", "generator", "boiler",
        "pipes", "tank", "bed", "gurney", "toilet", "sink", "lab_bench", "barrier", "vending", "debris",
        "corpse", "growth", "pod", "tendrils", "aid", "canister", "canister_wreck",
    )
]  # fmt: skip
HELD += fantasy.HELD
PROPS += fantasy.PROPS
# Width, and the height of the top.
ACTORS = {
    "mite": (0.5, 0.5), "husk": (0.7, 1.8), "brute": (1.5, 2.3), "spitter": (0.9, 1.4),
    "drifter": (0.8, 1.9), "sentry": (0.9, 1.6), "warden": (1.1, 2.0), "stalker": (0.6, 2.2),
    "tender": (0.9, 1.5), "heart": (1.9, 2.8), "survivor": (0.7, 1.8), "trader": (0.85, 1.9),
    "gault": (1.5, 2.3), "pell": (1.5, 2.3), "orrin": (1.1, 2.0), "subject_two": (1.5, 2.3),
}  # fmt: skip
FANTASY_ACTORS = {
    "tomb_rat": (0.5, 0.4), "skeleton": (0.7, 1.8), "drowned_monk": (0.75, 1.8), "tide_crab": (1.3, 0.9),
    "wisp": (0.7, 1.9), "gargoyle": (1.2, 1.7), "cave_eel": (0.9, 1.5), "bell_golem": (1.5, 2.3),
    "drowned_abbot": (1.3, 2.4), "leviathan": (1.9, 2.8),
    "monk": (0.75, 1.8), "nun": (0.7, 1.75), "pedlar": (0.85, 1.9), "ghost": (0.7, 1.8),
    "pilgrim": (0.7, 1.8),
}  # fmt: skip
ACTORS |= FANTASY_ACTORS
FLYERS = ["drifter", "wisp"]
BOSSES = ["gault", "pell", "orrin", "subject_two", "drowned_abbot", "leviathan"]
CLIPS = ["attack", "death", "hit", "idle", "move"]
FITTINGS = sorted(
    {name for theme in THEMES.values() for name in theme.dressing.walls.models}
    | {*fantasy.ON_WALLS, *fantasy.ON_FLOORS, *fantasy.ON_CEILINGS}
)
BUDGETS = {"heart": 4000, **dict.fromkeys(BOSSES, 2300), **dict.fromkeys(PROPS + PICKUPS + FITTINGS, 600)}
EVERY = [*PARTS, *HELD, *PICKUPS, *PROPS, *FITTINGS, *ACTORS]


@cache
def load(name):
    model = NodePath(gltf.load_model(Filename.from_os_specific(str(MODELS / f"{name}.glb"))))
    return Actor(model) if model.find("**/+Character") else model


def geoms(model):
    for path in model.find_all_matches("**/+GeomNode"):
        for geom, state in zip(path.node().get_geoms(), path.node().get_geom_states(), strict=True):
            yield path, geom, state.get_attrib(MaterialAttrib).get_material().name


def column(data, name):
    reader = GeomVertexReader(data, name)
    return numpy.array([tuple(reader.get_data3()) for _ in range(data.get_num_rows())])


def triangles(model, materials=("paint", "flesh", "glow", "glass")):
    """Every triangle as now posed, in the frame of the whole model."""
    found = [numpy.empty((0, 3, 3))]
    for path, geom, material in geoms(model):
        if material in materials:
            matrix = numpy.array(path.get_net_transform().get_mat())
            points = column(geom.get_animated_vertex_data(True), "vertex") @ matrix[:3, :3] + matrix[3, :3]
            found += [
                points[list(each.get_vertex_list())].reshape(-1, 3, 3) for each in geom.get_primitives()
            ]
    return numpy.concatenate(found)


def posed(name, clip, moment):
    actor = load(name)
    actor.pose(clip, round((actor.get_num_frames(clip) - 1) * moment))
    actor.update(force=True)
    return triangles(actor)


def bounds(shape):
    return shape.min(axis=(0, 1)), shape.max(axis=(0, 1))


def part(name, child):
    holder = NodePath("holder")
    load(name).find(f"**/{child}").copy_to(holder)
    return holder


def blocks(shape, x, z):
    """Whether a line along the passage at (x, z) meets the shape."""
    here = shape[:, :, ::2] - (x, z)
    there = numpy.roll(here, 1, axis=1)
    turns = here[..., 0] * there[..., 1] - here[..., 1] * there[..., 0]
    return bool(((turns > 0).all(axis=1) | (turns < 0).all(axis=1)).any())


def share_blocked(shape, height=2.6):
    across, up = numpy.linspace(-0.981, 0.983, 23), numpy.linspace(0.013, height - 0.011, 29)
    return numpy.mean([blocks(shape, x, z) for x in across for z in up])


def test_the_folder_holds_these_models_and_is_small():
    files = list(MODELS.glob("*.glb"))
    assert sorted(path.stem for path in files) == sorted(EVERY)
    assert sum(path.stat().st_size for path in files) < 10_000_000


@pytest.mark.parametrize("name", EVERY)
def test_a_model_is_vertex_painted_in_known_materials_and_within_budget(name):
    count = 0
    for _, geom, material in geoms(load(name)):
        assert material in ("paint", "flesh", "glow", "glass")
        assert geom.get_vertex_data().has_column("color")
        assert geom.get_vertex_data().has_column("normal")
        count += sum(each.get_num_faces() for each in geom.get_primitives())
    assert 0 < count <= BUDGETS.get(name, 1550)


@pytest.mark.parametrize("name", [name for name in PARTS if PARTS[name]])
def test_moving_parts_are_named_nodes(name):
    assert [child for child in PARTS[name].split() if not load(name).find(f"**/{child}")] == []


@pytest.mark.parametrize(
    ("name", "child", "pivot"),
    [
        ("door", "leaf_left", (0, 0, 0)),
        ("broken_door", "leaf_right", (0, 0, 0)),
        ("switch_lever", "handle", (0, 0.03, 1.2)),
        ("switch_valve", "wheel", (0, -0.11, 1.2)),
        ("chest", "lid", (0, 0.29, 0.45)),
        ("weapon", "muzzle", (0, 0.62, 0.113)),
    ],
)
def test_a_part_rests_unturned_at_its_pivot(name, child, pivot):
    node = load(name).find(f"**/{child}")
    assert node.get_pos(load(name)).almost_equal(Vec3(*pivot), 1e-3)
    assert node.get_hpr(load(name)).almost_equal(Vec3(0), 1e-3)


@pytest.mark.parametrize("name", [name for name in PARTS if "lamp" in PARTS[name]])
def test_a_status_lamp_is_white_glow_for_the_game_to_tint(name):
    ((_, geom, material),) = geoms(part(name, "lamp"))
    assert material == "glow"
    assert column(geom.get_vertex_data(), "color").min() > 0.99


@pytest.mark.parametrize("name", ["trap_plate", "trap_laser", "stone_trap_plate", "stone_trap_laser"])
def test_all_that_glows_on_a_trap_goes_out_with_its_lit_part(name):
    lit = [part(name, child) for child in ("lit", "sigil") if load(name).find(f"**/{child}")]
    assert len(triangles(load(name), ["glow"])) == sum(len(triangles(each)) for each in lit) > 0


@pytest.mark.parametrize(
    ("name", "height"),
    [("door", 2.6), ("window", 2.6), ("grate", 2.6), ("cover_grate", 1.1), ("cover_grate_tall", 2.6)],
)
def test_a_spanning_fixture_fills_its_passage(name, height):
    low, high = bounds(triangles(load(name)))
    assert (low[0], high[0], low[2], high[2]) == pytest.approx((-1, 1, 0, height), abs=0.02)
    assert low[1] == pytest.approx(-high[1], abs=0.01)


def test_a_shut_door_hides_all_and_an_open_one_clears_the_way():
    door = load("door").copy_to(NodePath())
    assert share_blocked(triangles(door)) == 1
    door.find("**/leaf_left").set_x(-0.85)
    door.find("**/leaf_right").set_x(0.85)
    assert not any(blocks(triangles(door), x, z) for x in (-0.83, 0.01, 0.83) for z in (0.1, 1.01, 2))


def test_a_broken_door_leaves_its_gap():
    assert bounds(triangles(part("broken_door", "leaf_left")))[1][0] == pytest.approx(-0.6, abs=0.01)
    assert bounds(triangles(part("broken_door", "leaf_right")))[0][0] == pytest.approx(0.6, abs=0.01)


def test_bars_and_glass_are_seen_through_and_a_panel_shows_only_its_seam():
    assert share_blocked(triangles(load("grate"))) < 0.65
    assert not blocks(triangles(load("window"), ["paint"]), 0.01, 1.6)
    assert blocks(triangles(load("window"), ["glass"]), 0.01, 1.6)
    assert share_blocked(triangles(load("cover_panel")), 1.1) < 0.15


def test_the_choke_pulses_round_a_gap_at_eye_height():
    shapes = [posed("choke", "idle", moment) for moment in (0, 0.25, 0.5, 0.75, 1)]
    assert not any(blocks(shape, 0, 1.6) for shape in shapes)
    assert 0.6 < share_blocked(shapes[0]) < 0.9
    assert numpy.abs(shapes[1] - shapes[0]).max() > 0.03
    assert numpy.abs(shapes[-1] - shapes[0]).max() < 0.01


@pytest.mark.parametrize("name", ["stairs_down", "stairs_up", "exit"])
def test_a_lift_fits_its_square_and_is_walked_through_either_way(name):
    shape = triangles(load(name))
    low, high = bounds(shape)
    assert (low >= (-1, -1, -0.001)).all() and (high <= (1, 1, 2.6)).all()
    for view in (shape, shape[:, :, [1, 0, 2]]):
        assert not any(blocks(view, x, z) for x in (-0.4, 0.01, 0.4) for z in (0.2, 1.01, 1.9))


@pytest.mark.parametrize("name", ["block", "teleporter", "switch_floor_plate"])
def test_a_mechanism_keeps_to_its_square_and_passes_under_a_doorway(name):
    low, high = bounds(triangles(load(name)))
    assert (low >= (-1, -1, -0.001)).all() and (high <= (1, 1, 2.6)).all()


def test_a_block_hides_what_is_behind_it_and_a_target_is_where_shots_meet_it():
    assert share_blocked(triangles(load("block"))) > 0.85
    low, high = bounds(triangles(part("switch_target", "cap")))
    assert (low[0], high[0], low[2], high[2]) == pytest.approx((-0.4, 0.4, 1.0, 1.8), abs=0.01)


@pytest.mark.parametrize("name", ["weapon", *HELD])
def test_a_held_weapon_points_ahead_and_has_its_muzzle_on_its_far_end(name):
    points = triangles(load(name)).reshape(-1, 3)
    muzzle = numpy.array(load(name).find("**/muzzle").get_pos(load(name)))
    assert muzzle[1] > 0.75 * points[:, 1].max() > 0.3
    assert numpy.linalg.norm(points - muzzle, axis=1).min() < 0.08


@pytest.mark.parametrize("name", PICKUPS)
def test_a_pickup_is_hand_sized_and_rests_on_the_floor(name):
    low, high = bounds(triangles(load(name)))
    assert low[2] == pytest.approx(0, abs=0.01)
    assert max(high - low) == pytest.approx(0.3, abs=0.04)


@pytest.mark.parametrize("name", PROPS)
def test_a_prop_keeps_to_its_strip_along_the_wall(name):
    low, high = bounds(triangles(load(name)))
    assert low[0] >= -0.9 and high[0] <= 0.9
    assert low[1] >= -0.405 and high[2] <= 3.01


def test_a_prop_leaves_its_own_wreck_if_it_has_one_and_debris_if_not():
    art = Art(Assets([common_folder()]))
    assert len(art.wreck_of("prop_canister", "prop_debris").vertices) == len(
        art.model("prop_canister_wreck").whole.vertices
    )
    assert len(art.wreck_of("prop_barrel", "prop_debris").vertices) == len(
        art.model("prop_debris").whole.vertices
    )


@pytest.mark.parametrize("name", ACTORS)
def test_an_actor_has_its_size_and_something_that_glows(name):
    low, high = bounds(posed(name, "idle", 0))
    assert (high[0] - low[0], high[2]) == pytest.approx(ACTORS[name], rel=0.12)
    assert low[2] > 0.3 if name in FLYERS else low[2] == pytest.approx(0, abs=0.06)
    assert len(triangles(load(name), ["glow"])) > 0


@pytest.mark.slow
@pytest.mark.parametrize("name", ACTORS)
def test_every_clip_moves_and_all_but_death_lead_back_to_their_start(name):
    assert sorted(load(name).get_anim_names()) == CLIPS
    for clip in CLIPS:
        moments = numpy.linspace(0, 1, load(name).get_num_frames(clip))
        frames = numpy.array([posed(name, clip, moment) for moment in moments])
        assert numpy.abs(frames - frames[0]).max() > 0.01, clip
        if clip == "death":
            assert frames[-1, ..., 2].max() < frames[0, ..., 2].max() * 0.75
        else:
            largest_step = numpy.abs(numpy.diff(frames, axis=0)).max()
            assert numpy.abs(frames[-1] - frames[0]).max() <= largest_step * 1.1, clip


@pytest.mark.parametrize("theme", ["cloister", "catacomb", "cistern", "cavern", "scriptorium"])
def test_a_fantasy_theme_leaves_nothing_of_the_laboratory(theme):
    kit = ("stone_", *fantasy.PROPS, *fantasy.PICKUPS, "lamp_torch", "lamp_chandelier")
    # What is held or shot is the campaign's to choose, and a wreck goes with its prop.
    others = ("weapon", "bolt", "spit", "prop_canister_wreck", *fantasy.OTHER_PARTS)
    drawn = {
        THEMES[theme].models.get(name, name) for name in (*PARTS, *PICKUPS, *PROPS) if name not in others
    }
    assert [name for name in drawn if not name.startswith(kit)] == []
