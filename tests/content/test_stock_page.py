"""docs/stock.md lists all that `levels/common` has, and its figures are the game's."""

import re
from pathlib import Path

from crawler.content.loading import load_campaign

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "stock.md").read_text(encoding="utf-8")


def rows(*titles):
    sections = [each for each in PAGE.split("\n## ") if each.partition("\n")[0] in titles]
    found = re.findall(r"^\| `(.+?)` \|(.*)\|$", "\n".join(sections), re.MULTILINE)
    return {name: [cell.strip() for cell in rest.split("|")] for name, rest in found}


def test_it_lists_every_actor_with_its_health_and_abilities(level):
    actors = load_campaign(level("#EX#")).kinds
    assert {name: cells[:2] for name, cells in rows("Actors").items()} == {
        name: [
            f"{actor.attributes['hpMax']:g}" if "hpMax" in actor.attributes else "",
            ", ".join(actor.abilities),
        ]
        for name, actor in actors.items()
    }


def test_it_lists_every_item_and_ability_with_its_kind(level):
    abilities = load_campaign(level("#EX#")).abilities
    listed = {name: cells[0] for name, cells in rows("Items", "Abilities").items()}
    assert listed == {name: each.kind for name, each in abilities.items()}
