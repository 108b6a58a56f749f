"""Campaigns written for the release still check and pass their own walkthroughs.

They are played as an author's copy would be: alone in a folder, over today's `levels/common`.
"""

import csv
import io
import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from crawler.cli import commands
from crawler.content.loading import load_campaign
from crawler.folders import common_folder

RELEASE = "54217e6"
QUICK_WALKS = [f"fixture_hall/walks/{name}.walk" for name in ("actors", "direct", "fixtures", "menus")]
LONG_WALKS = [f"breakout_site/walks/{name}.walk" for name in ("cautery", "direct", "saves", "secrets")]


@pytest.fixture(scope="module")
def released_levels():
    """The release's `levels/`, as an archive."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    git = ["git", "-c", "safe.directory=*", "-C", Path(__file__).resolve().parents[2]]
    if subprocess.run([*git, "cat-file", "-e", f"{RELEASE}^{{commit}}"], capture_output=True).returncode:
        pytest.skip(f"this copy has no history that holds the release, commit {RELEASE}")
    command = [*git, "archive", "--format=zip", "-0", f"{RELEASE}:levels"]
    return zipfile.ZipFile(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


@pytest.fixture
def copy_of(released_levels, tmp_path):
    def extract(campaign):
        names = [name for name in released_levels.namelist() if name.startswith(f"{campaign}/")]
        released_levels.extractall(tmp_path, names)
        return tmp_path / campaign

    return extract


@pytest.fixture
def crypt(shared, tmp_path):
    """A copy that can be written to, as its author's is."""
    source = shared / "inputs/sunken-crypt"
    for file in (path for path in source.rglob("*") if path.is_file()):
        copy = tmp_path / source.name / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return tmp_path / source.name


def crawler(*arguments):
    result = CliRunner().invoke(commands, [*map(str, arguments), "--json"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_every_released_walkthrough_is_listed_here(released_levels):
    walks = [name for name in released_levels.namelist() if name.endswith(".walk")]
    assert sorted(walks) == sorted(QUICK_WALKS + LONG_WALKS)


@pytest.mark.parametrize("campaign", ["breakout_site", "fixture_hall"])
def test_a_released_campaign_checks(copy_of, campaign):
    assert crawler("check", copy_of(campaign))["errors"] == []


@pytest.mark.parametrize(
    "walk", [*QUICK_WALKS, *(pytest.param(walk, marks=pytest.mark.slow) for walk in LONG_WALKS)]
)
def test_a_released_campaign_passes_its_walkthrough(copy_of, walk):
    campaign, _, script = walk.partition("/")
    folder = copy_of(campaign)
    assert crawler("walk", folder, folder / script)["passed"]


def test_the_sunken_crypt_checks(crypt):
    assert crawler("check", crypt)["errors"] == []


def test_the_sunken_crypt_passes_its_walkthrough(crypt):
    assert crawler("walk", crypt, crypt / "walks/direct.walk")["passed"]


def test_common_still_has_every_actor_ability_and_sound_that_a_campaign_could_name(released_levels, level):
    today = load_campaign(level("###\n#E#\n###"))
    actors = json.loads(released_levels.read("common/actor.json"))["actors"]
    abilities = csv.DictReader(released_levels.read("common/abilities.csv").decode().splitlines())
    sounds = [name for name in released_levels.namelist() if name.startswith("common/assets/sounds/")]
    assert {actor["Name"] for actor in actors} - today.kinds.keys() == set()
    assert {row["name"] for row in abilities} - today.abilities.keys() == set()
    assert sounds and [name for name in sounds if not (common_folder().parent / name).exists()] == []
