"""The Drowned Abbey shows no stand-in, and nothing of the laboratory."""

import pytest

from crawler.content.loading import load_campaign
from crawler.folders import levels_folder
from tests.models import fantasy_models as fantasy

FOLDER = levels_folder() / "drowned_abbey"


@pytest.fixture(scope="module")
def abbey():
    return load_campaign(FOLDER)


def test_whatever_can_be_talked_to_has_a_portrait(abbey):
    talkers = [kind for kind in abbey.kinds.values() if kind.talk]
    assert talkers and [kind.name for kind in talkers if not kind.portrait] == []


def test_every_item_on_a_floor_has_a_model_of_the_fantasy_kit_or_of_its_own(abbey):
    own = [path.stem for path in (FOLDER / "assets/models").iterdir()]
    items = {placed.thing.item for placed in abbey.things.values() if placed.thing.word == "item"}
    models = {abbey.abilities[item].model for item in items}
    assert models and models <= {*fantasy.PICKUPS, *fantasy.PROPS, *fantasy.OTHER_PARTS, *own, ""}
