"""No stock model is given a stand-in, or has a part or pivot moved."""

import pytest

from crawler.folders import models_folder
from crawler.scene.door_leaves import hinged_leaves, is_seen_through
from crawler.scene.models import read_model
from crawler.scene.stand_in_parts import as_gauge, with_lid, with_parts_for

MOTIONS = {
    "door": "slide", "cover_grate": "tip", "cover_grate_tall": "tip", "trap_plate": "disarm",
    "trap_laser": "dim", "switch_lever": "throw", "switch_valve": "throw", "switch_console": "throw",
    "switch_button": "press", "switch_target": "press", "switch_socket": "grip",
    "switch_floor_plate": "tread", "pit": "drop", "teleporter": "beam",
}  # fmt: skip


def stock(name):
    return read_model(models_folder() / f"{name}.glb")


@pytest.mark.parametrize("name", MOTIONS)
def test_a_stock_fixture_is_drawn_as_it_was_made(name):
    fitted = with_parts_for(MOTIONS[name], model := stock(name))
    assert (fitted.body, fitted.parts, fitted.pivots) == (model.body, model.parts, model.pivots)
    assert not any(mesh.runs for mesh in model.meshes)  # Each would be one more draw call.


def test_the_stock_door_slides_and_hides_and_the_chest_and_gauge_keep_their_pivots():
    door, chest, gauge = map(stock, ("door", "chest", "timer_gauge"))
    assert not hinged_leaves(door) and not is_seen_through(door)
    assert with_lid(chest).pivots == chest.pivots
    assert as_gauge(gauge).pivots["bar"][0] == pytest.approx(gauge.pivots["bar"][0], abs=1e-4)
    assert stock("switch_floor_plate").parts["plate"].bounds[1][2] * 0.8 > 0.065
