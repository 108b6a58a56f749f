"""What a campaign has unless its `campaign.json` says otherwise. The values are in `levels/common`."""

from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import Field

from crawler.content.files import read_json, validated
from crawler.fixtures.fields import ActorName, Label, Sound
from crawler.folders import common_folder
from crawler.rules.origins import Origin
from crawler.rules.problems import Fault, Strict

DEFAULTS_FILE = "defaults.json"


class DefaultsFile(Strict):
    """The settings that every campaign starts from. `campaign.json` can hold any of them."""

    version: Literal[1] = 1
    party: tuple[ActorName, ...] = Field((), min_length=1, max_length=4)
    music: Sound = ""  # On the title screen.
    currency: Label = ""


Settings = TypeVar("Settings", bound=DefaultsFile)


def over_defaults(model: type[Settings], raw: object, source: Path) -> tuple[Settings, Origin]:
    """`raw` is what `source` holds. Objects are merged key by key, and anything else is replaced."""
    path = common_folder() / DEFAULTS_FILE
    below = read_json(path)
    origin = Origin.of_json(source, raw).over(Origin.of_json(path, below))
    try:
        return validated(model, _merged(below, raw), origin), origin
    except Fault:
        validated(DefaultsFile, below, path)  # If the fault is there, that is the file to name.
        raise


def _merged(below: Any, above: Any) -> Any:
    if not (isinstance(below, dict) and isinstance(above, dict)):
        return above
    return below | {key: _merged(below.get(key), value) for key, value in above.items()}
