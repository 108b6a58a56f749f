"""Plays the examples of docs/rules.md."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from crawler.cli import commands
from crawler.content.checks import check_level
from tests.support.tales import Tale

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
SECTIONS = {
    section.partition("\n")[0]: dict(re.findall(r"```(\w+)\n(.*?)```", section, re.DOTALL))
    for section in PAGE.split("\n## ")
}
EXAMPLES = {title: blocks for title, blocks in SECTIONS.items() if "json" in blocks}


@pytest.mark.parametrize("title", EXAMPLES)
def test_the_example_does_what_the_page_says(level, monkeypatch, title):
    blocks, folder = EXAMPLES[title], level(SECTIONS["# Rules"]["text"])
    (folder / "conditions.json").write_text(blocks["json"])
    (folder / "abilities.csv").write_text(blocks.get("csv", "name"))
    assert [problem for problem in check_level(folder) if problem.is_error] == []
    if "walk" in blocks:
        Tale(folder).do(blocks["walk"])
    else:
        command, shown = blocks["console"].strip().split("\n")
        monkeypatch.chdir(folder)
        assert shown in CliRunner().invoke(commands, shlex.split(command)[1:]).stdout
