"""What Blender exports is read as Blender has it. `MEASURED` was written down by Blender itself."""

import numpy as np
import pytest
from panda3d.core import NodePath

from crawler.content.glb.names import clip_named, plain_name
from crawler.scene.mesh import NORMAL, POSITION
from crawler.scene.models import read_model
from crawler.scene.puppet import Puppet
from tests.support.glb import EXPORTS, MEASURED, altered, exported, posed_points, unpacked


def model(name):
    return read_model(EXPORTS / f"{name}.glb")


def read(tmp_path, data):
    (tmp_path / "model.glb").write_bytes(data)
    return read_model(tmp_path / "model.glb")


def missed_by(points, measured):
    """How far the worst of Blender's vertices is from any of ours."""
    return np.linalg.norm(np.array(measured)[:, None] - points, axis=2).min(axis=1).max()


def corners(mesh):
    return mesh.vertices[mesh.triangles].reshape(len(mesh.triangles) // 3, 3, -1)


def posed(name, clip, seconds):
    puppet = Puppet(model(name), NodePath("root"))
    puppet.play(clip, seconds + 1e-6)
    puppet.advance(0)
    return posed_points(puppet)


@pytest.mark.parametrize("name", ["nested", "no_normals"])
def test_turned_stretched_and_mirrored_objects_stand_where_they_did_and_face_outward(name):
    nested = model(name)
    assert missed_by(nested.whole.vertices[:, POSITION], MEASURED["nested"]["all"]) < 1e-3
    assert np.allclose(nested.body.bounds, np.quantile(MEASURED["nested"]["post"], (0, 1), axis=0), atol=1e-3)
    assert list(nested.parts) == ["leaf_left"]
    assert nested.pivots["leaf_left"] == pytest.approx(MEASURED["nested"]["pivot"][0], abs=1e-4)
    for mesh in nested.meshes:
        first, second, third = corners(mesh)[..., POSITION].transpose(1, 0, 2)
        faces = np.cross(second - first, third - first)
        faces /= np.linalg.norm(faces, axis=1, keepdims=True)
        assert np.allclose(corners(mesh)[:, 0, NORMAL], faces, atol=1e-3)
        assert np.linalg.det(corners(mesh)[..., POSITION]).sum() > 0


def test_a_node_may_give_its_place_as_a_matrix(tmp_path):
    half_turn_and_mirror = [2, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 5, 6, 7, 1]
    cube = read(tmp_path, altered("cube", {"nodes/0": {"mesh": 0, "matrix": half_turn_and_mirror}}))
    assert np.allclose(cube.body.bounds, ((3, -8.3, 5.85), (7, -5.7, 6.15)), atol=1e-5)


@pytest.mark.parametrize(("clip", "action"), [("idle", "Idle"), ("attack", "Attack.001"), ("death", "Die")])
@pytest.mark.parametrize("seconds", [0, 0.5, 1])
def test_skins_under_a_scaled_armature_and_a_hat_on_a_bone_move_as_in_blender(clip, action, seconds):
    assert missed_by(posed("skinned", clip, seconds), MEASURED["skinned"][f"{action} {seconds}"]) < 2e-3


def test_a_walk_is_taken_before_a_run_and_stays_on_the_spot():
    start, middle, end = (np.array(MEASURED["skinned"][f"Armature|Walk {each}"]) for each in (0, 0.5, 1))
    assert np.abs(end - start).max() > 1
    assert missed_by(posed("skinned", "move", 0.5), middle - (end - start) / 2) < 2e-3


def test_a_skinned_model_that_is_used_as_scenery_stands_as_its_idle_begins():
    assert missed_by(model("skinned").whole.vertices[:, POSITION], MEASURED["skinned"]["Idle 0"]) < 2e-3


@pytest.mark.parametrize("name", ["rigid", "rigid_curves"])
@pytest.mark.parametrize("seconds", [0, 0.5])
def test_objects_that_are_keyed_with_no_armature_idle_together(name, seconds):
    assert missed_by(posed(name, "idle", seconds), MEASURED["rigid"][f"idle {seconds}"]) < 2e-3


def test_skins_that_were_bound_in_different_poses_can_share_their_bones(tmp_path):
    document, binary = unpacked(exported("skinned"))
    skin, (first, _) = document["skins"][0], (n for n, node in enumerate(document["nodes"]) if "skin" in node)
    accessor = document["accessors"][skin["inverseBindMatrices"]]
    view = document["bufferViews"][accessor["bufferView"]]
    matrices = np.frombuffer(binary, np.float32, 32, view["byteOffset"]).reshape(2, 4, 4).copy()
    matrices[1, 3, 0] += 50  # Centimetres.
    changes = {
        "bufferViews": [*document["bufferViews"], {**view, "byteOffset": len(binary)}],
        "accessors": [*document["accessors"], {**accessor, "bufferView": len(document["bufferViews"])}],
        "skins": [skin, {**skin, "inverseBindMatrices": len(document["accessors"])}],
        f"nodes/{first}/skin": 1,
    }
    shifted = read(tmp_path, altered("skinned", changes, matrices.tobytes()))
    points = posed_points(Puppet(shifted, NodePath("root")))
    assert missed_by(points, MEASURED["skinned"]["Idle 0"]) > 0.1
    assert missed_by(shifted.whole.vertices[:, POSITION], points) < 2e-3


@pytest.mark.parametrize(
    ("action", "clip"),
    [
        ("Armature|Walk", "move"), ("Run", "move"), ("WalkCycle", "move"), ("Zombie Idle", "idle"),
        ("Attack.001", "attack"), ("Run_Attack", "attack"), ("Standing React Death Backward", "death"),
        ("Hit Reaction", "hit"), ("TakeDamage", "hit"), ("Walking Dead|IDLE", "idle"), ("Dying", "death"),
        ("Armature|mixamo.com|Layer0", None), ("White", None), ("Soldier", None),
    ],
)  # fmt: skip
def test_an_action_is_known_by_a_word_of_its_name(action, clip):
    assert (clip_named(action) or [None])[0] == clip


@pytest.mark.parametrize(
    "name", ["leaf_left", "Leaf Left", "leaf_left.001", "Leaf.L", "LEAF-LEFT", "Leaf_L.012"]
)
def test_a_part_is_known_however_its_name_is_spelt(name):
    assert plain_name(name) == "leaf_left"


def test_a_part_that_is_not_worked_goes_with_the_part_that_holds_it(tmp_path):
    stud = [node["name"] for node in unpacked(exported("nested"))[0]["nodes"]].index("Stud")
    door = read(tmp_path, altered("nested", {f"nodes/{stud}/name": "Handle"}))
    assert set(door.parts) == {"leaf_left", "handle"}
    assert door.keeping("leaf_left").parts["leaf_left"].bounds == model("nested").parts["leaf_left"].bounds


def test_a_closed_shape_gets_no_second_side_and_a_large_face_gets_corners_to_be_lit_by():
    first, second, third = corners(model("cube").body)[..., POSITION].transpose(1, 0, 2)
    area = np.linalg.norm(np.cross(second - first, third - first), axis=1).sum() / 2
    assert area == pytest.approx(2 * (2 * 2.6 + 2 * 0.3 + 2.6 * 0.3), rel=1e-4)
    assert np.linalg.norm(second - first, axis=1).max() <= 0.6
