"""Plays and proves the examples of docs/scripts.md."""

import json
import re
from pathlib import Path

import pytest

from crawler.authoring.proving import prove
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from tests.support.tales import Tale, sheet, switch, write_campaign

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "scripts.md").read_text(encoding="utf-8")
SECTIONS = {
    section.partition("\n")[0]: dict(re.findall(r"```(\w+)\n(.*?)```", section, re.DOTALL))
    for section in PAGE.split("\n## ")
}
EXAMPLES = {title: blocks for title, blocks in SECTIONS.items() if "json" in blocks}


@pytest.mark.parametrize("title", EXAMPLES)
def test_the_example_does_what_the_page_says_and_is_sound(tmp_path, title):
    floor = sheet(SECTIONS["# Scripts"]["text"], L=switch("open"), l={"t": "light"})
    floor["refinements"] = json.loads(EXAMPLES[title]["json"])
    folder = write_campaign(tmp_path / "level", {"hall": floor})
    assert [problem for problem in check_level(folder) if problem.is_error] == []
    Tale(folder).do(EXAMPLES[title]["walk"])
    assert prove(load_campaign(folder)).verdict == "sound"
