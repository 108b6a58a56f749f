"""Checks, proves and plays the examples of docs/conversations.md."""

import json
import re
from pathlib import Path

import pytest

from crawler.authoring.proving import prove
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from tests.support.tales import Tale, actor

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "conversations.md").read_text(encoding="utf-8")
OPENING, *SECTIONS = (
    dict(re.findall(r"```(\w+)\n(.*?)```", each, re.DOTALL)) for each in PAGE.split("\n## ")
)


@pytest.mark.parametrize("blocks", SECTIONS, ids=re.findall(r"\n## (.*)", PAGE))
def test_the_example_does_what_the_page_says(level, blocks):
    hermit = json.loads(blocks.get("actor", '{"Name": "Hermit", "Flags": ["Rooted"]}'))
    folder = level(OPENING["text"], h=actor("Hermit"), actors=[hermit])
    (folder / "conditions.json").write_text(blocks["json"])
    assert check_level(folder) == []
    assert prove(load_campaign(folder)).verdict == "sound"
    Tale(folder).do(blocks["walk"])
