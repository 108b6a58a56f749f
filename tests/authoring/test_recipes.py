"""Plays and proves docs/recipes.md with the commands that it names."""

import json
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from crawler.cli import commands

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "recipes.md").read_text(encoding="utf-8")
RECIPES = {
    section.partition("\n")[0]: dict(re.findall(r"```(\w+)\n(.*?)```", section, re.DOTALL))
    for section in PAGE.split("\n## ")[1:]
}


def crawler(line):
    return CliRunner().invoke(commands, shlex.split(line))


@pytest.fixture
def made(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def make(recipe):
        Path("puzzle").mkdir()
        Path("puzzle/hall.csv").write_text(recipe["csv"])
        if "json" in recipe:
            Path("puzzle/conditions.json").write_text(recipe["json"])
        report = json.loads(crawler("import puzzle/hall.csv -o puzzle --json").stdout)
        assert report["not_understood"] == report["warnings"] == []

    return make


@pytest.mark.parametrize("title", RECIPES)
def test_the_recipe_is_played_and_proved(made, title):
    recipe = RECIPES[title]
    made(recipe)
    checked = crawler("check puzzle").stdout
    assert checked.strip() == "0 error(s), 0 warning(s)", checked

    Path("solution.walk").write_text(recipe["walk"])
    assert recipe["walk"].endswith("expect won\n")
    for device in ("xbox", "keyboard"):
        played = crawler(f"walk puzzle solution.walk --device {device}")
        assert played.exit_code == 0, played.output

    proved = crawler("prove puzzle --script found.walk")
    shown = recipe.get("console", "sound").removeprefix("$ crawler prove puzzle\n").strip()
    assert proved.stdout.startswith(shown), proved.output
    assert crawler("walk puzzle found.walk").exit_code == 0


def test_glass_in_place_of_the_bars_makes_the_shot_unwinnable(made):
    made({"csv": RECIPES["A shot through the bars"]["csv"].replace("grate", "window")})
    assert json.loads(crawler("prove puzzle --json").stdout)["verdict"] == "unwinnable"
