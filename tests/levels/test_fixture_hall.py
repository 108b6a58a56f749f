"""The trial rooms use what no other shipped floor does."""

from typing import get_args

from crawler.content.loading import find_level
from crawler.content.ops import MaskMode, SetMaskMode
from crawler.rules.catalog import CONDITION_TYPES

TRIALS = (find_level("fixture_hall") / "walks" / "trials.walk").read_text()


def test_its_walkthrough_meets_every_condition_type_and_mask_mode(hall):
    world = hall().do(TRIALS).world
    book = world.campaign.rules("trials")
    fired = [rule for rule in book.rules.values() if world.traces.fired[rule.id]]
    said = [rule for rule in fired if rule.trigger and rule.when]
    assert {name for rule in said for name in rule.when.mentions().types} == CONDITION_TYPES.keys()
    modes = {op.default for rule in fired for op in rule.then if isinstance(op, SetMaskMode)}
    assert modes == set(get_args(MaskMode))
    assert world.used["Smelt"] == 1 and world.used["Whisper"] >= 1
