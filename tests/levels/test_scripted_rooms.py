"""The floor of `fixture_hall` that uses every step that stages a scene."""

import pytest

from crawler.content.loading import find_level
from crawler.content.scene_steps import SCENE_STEP_TYPES

SCENES = (find_level("fixture_hall") / "walks" / "scenes.walk").read_text()


@pytest.mark.parametrize("device", ["xbox", pytest.param("keyboard", marks=pytest.mark.slow)])
def test_its_walkthrough_passes_and_uses_every_such_step(hall, device):
    world = hall(device).do(SCENES).world
    scripts = [rule for rule in world.campaign.rules("scenes").rules.values() if rule.trigger]
    assert {step.op for rule in scripts for step in rule.then} >= SCENE_STEP_TYPES.keys()
    assert world.state.lamps["scenes/vault-lamp"].colour == "#60ff90" and not world.diagnostics
