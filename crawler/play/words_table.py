"""`words.json` in the player's folder: a table of English phrases and what to show for each."""

from pydantic import ConfigDict, RootModel

from crawler.content.files import read_json, validated
from crawler.folders import home_folder, is_there

_DIRECTIONS = ("North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west")


class Table(RootModel[dict[str, str]]):
    model_config = ConfigDict(defer_build=True)


def read_table() -> dict[str, str]:
    """Raises Fault."""
    if not is_there(path := home_folder() / "words.json"):
        return {}
    table = validated(Table, read_json(path), path).root
    for key in table.keys() & {*_DIRECTIONS, "Armour", "Health", "Actions"}:
        table.setdefault(key.lower(), table[key].lower())
    return {key: text for key, text in table.items() if key and text}
