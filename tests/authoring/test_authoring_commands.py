import csv
import json
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image, ImageColor
from typer.testing import CliRunner

from crawler.authoring.map_picture import survey
from crawler.authoring.map_picture_floor import FloorPicture
from crawler.authoring.map_picture_symbols import SYMBOLS
from crawler.cli import commands
from crawler.content.loading import load_campaign

TUTORIAL = Path(__file__).parents[2] / "docs" / "drawing.md"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def crawler(*words):
    return CliRunner().invoke(commands, [str(word) for word in words], catch_exceptions=False)


def answer(*words):
    return json.loads(crawler(*words, "--json").stdout)


def assert_proved_and_walked(level):
    assert answer("check", level) == {"errors": [], "warnings": []}
    assert answer("prove", level, "--script", "win.walk")["verdict"] == "sound"
    assert Path("win.walk").read_text().endswith("expect won\n")
    assert answer("walk", level, "win.walk")["passed"]


@pytest.mark.parametrize("options", [[], ["--tiled"], ["--style", "fantasy"]])
def test_a_new_campaign_proves_and_is_walked_to_its_exit(options):
    assert 'crawler play "Mein Höhle" --watch' in crawler("new", "Mein Höhle", *options).stdout
    assert_proved_and_walked("Mein Höhle")


def test_new_leaves_an_existing_folder_alone():
    crawler("new", "site")
    Path("site/cellar.csv").write_text("mine")
    assert crawler("new", "site").exit_code == 1
    assert Path("site/cellar.csv").read_text() == "mine"


def test_import_answers_in_json_whether_it_works_or_not():
    Path("a.csv").write_text("entrance,dragon,exit")
    assert answer("import", "a.csv", "-o", "a.json")["not_understood"][0].startswith("B1: `dragon`")
    failed = crawler("import", "lost.csv", "-o", "a.json", "--json")
    assert failed.exit_code == 1
    assert json.loads(failed.stdout)["errors"][0]["file"] == "lost.csv"


@pytest.mark.parametrize("maker", ["watabou", pytest.param("donjon", marks=pytest.mark.slow)])
def test_every_sample_dungeon_imports_proves_and_is_walked_to_its_exit(shared, maker):
    dungeons = sorted((shared / "maps" / maker).iterdir())
    assert dungeons
    for dungeon in dungeons:
        assert answer("import", dungeon, "-o", f"{dungeon.stem}.json")["warnings"] == []
        assert_proved_and_walked(f"{dungeon.stem}.json")


def test_the_tutorial_works_as_it_is_written():
    Path("site").mkdir()
    grid, verdicts = [[""] * 8 for _ in range(6)], []

    def run(*words):
        with Path("site/cellar.csv").open("w", newline="") as file:
            csv.writer(file).writerows(grid)
        if words[0] == "prove":
            verdicts.append(answer(*words)["verdict"])
        elif words[0] != "play":
            result = crawler(*words)
            assert result.exit_code == 0
            assert not re.search("Not understood|Warnings", result.stdout)

    for line in TUTORIAL.read_text("utf-8").splitlines():
        if row := re.fullmatch(r"\| \*\*(\d)\*\* \|(.*)\|", line):
            grid[int(row[1]) - 1] = [cell.strip() for cell in row[2].split("|")]
        elif cell := re.fullmatch(r"\| ([A-H])(\d) \| `(.*)` \|", line):
            grid[int(cell[2]) - 1]["ABCDEFGH".index(cell[1])] = cell[3]
        elif line.startswith("crawler "):
            run(*shlex.split(line)[1:])
    run("import", "site/cellar.csv", "-o", "site")
    run("prove", "site")
    assert verdicts == ["sound", "softlock", "sound"]


def pictured(drawing):
    Path("a.csv").write_text(drawing)
    crawler("import", "a.csv", "-o", "a.json")
    campaign = load_campaign("a.json")
    return FloorPicture(campaign, campaign.plans["a"], survey(campaign), 36)


def holds(picture, square, symbol):
    """Whether a square has some of a symbol's colour. A ruler and a square of rock come before square 0."""
    left, top = (30 + 36 * (each + 1) for each in square)
    colours = picture.image.crop((left, top, left + 36, top + 36)).getcolors(36 * 36)
    return ImageColor.getrgb(SYMBOLS[symbol].colour) in {colour for _, colour in colours}


def test_a_map_shows_a_switchs_arrow_and_what_cannot_be_reached():
    picture = pictured(".,window,entrance,lever a,.,.,door a,exit")
    assert [holds(picture, (x, 0), "unreachable") for x in range(8)] == [True] + [False] * 7
    assert holds(picture, (4, 0), "opens") and not holds(picture, (2, 0), "opens")


def test_a_map_that_the_prover_cannot_settle_counts_on_what_things_scripts_do():
    lever = 'lever script="-> setFlag flag=lucky" seconds=2.5 flag=soon'
    cells = [
        lever,
        "entrance",
        *"....",
        "door opens_when=flag:soon",
        "door opens_when=flag:lucky",
        "exit",
        "window",
        ".",
    ]
    picture = pictured(",".join(cells))
    assert picture.findings.summary.startswith("Unknown")
    assert [x for x in range(11) if holds(picture, (x, 0), "unreachable")] == [10]


def test_a_map_rings_the_point_of_no_return():
    picture = pictured(".,door key=Keycard,.,entrance,item Keycard,.,door key=Keycard,exit")
    assert picture.findings.summary.startswith("Softlock")
    assert [x for x in range(8) if holds(picture, (x, 0), "softlock")] == [0, 2]  # It goes round square 1.
    assert holds(picture, (3, 0), "stranded") and not holds(picture, (7, 0), "stranded")


@pytest.mark.slow
def test_map_draws_the_floors_of_a_campaign_side_by_side():
    assert crawler("map", "fixture_hall", "-o", "hall.png").exit_code == 0
    with Image.open("hall.png") as picture:
        upper, lower, below_them, *_ = load_campaign("fixture_hall").plans.values()
        assert picture.width > 36 * (upper.width + lower.width)
        assert picture.height > 36 * (upper.height + below_them.height)
