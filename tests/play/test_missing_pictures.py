"""A grey box stands for an ability with no sprite, and for nothing else."""

from crawler.play.layout.marks import Picture, Text
from tests.support.reading import marks


def test_only_an_ability_gets_the_grey_box(fight):
    daze = {"name": "Daze", "target": "solo", "use": "status name=Woozy"}
    game = fight(daze, sections={"statuses": {"Woozy": {}}}).play("Daze", 1).tale.game
    missing = [picture for picture in marks(game, Picture) if picture.file is None]
    assert missing and all(picture.grey_box and picture.frames is not None for picture in missing)
    assert {"H", "W"} <= {text.text for text in marks(game, Text)}  # The Hero's portrait, and the status.
