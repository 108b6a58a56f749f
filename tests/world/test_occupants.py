"""Conditions that ask who stands in a region."""

import pytest

from tests.support.tales import Tale, actor, op, sheet, switch, write_campaign


def caged(folder, who, west):
    report = op("setFlag", flag="inside", when={"occupants.Cage": who})
    lever = switch("toggle", script={"then": [report]})
    hall = sheet("LE....H", L=lever, H=actor("Husk", facing="east", Speed=0))
    hall["regions"] = [{"name": "Cage", "x": west, "y": 0, "w": 2, "h": 1}]
    return Tale(write_campaign(folder, {"hall": hall}))


@pytest.mark.parametrize(
    ("who", "west", "inside"), [("H", 5, True), ("H", 4, False), ("party", 0, True), ("party", 5, False)]
)
def test_a_condition_knows_who_is_in_a_region(tmp_path, who, west, inside):
    assert ("inside" in caged(tmp_path, who, west).do("use L").state.flags) == inside


def test_a_beaten_actor_is_in_no_region(tmp_path):
    caged(tmp_path, "H", 5).do("attack H; use L; expect not flag inside")
