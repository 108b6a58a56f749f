"""For the tests of the editor's model, which judge by the saved files and the game's own readers."""

import json
import shutil
from collections import Counter

from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.editor.model.floors import Floor
from crawler.editor.model.project import Project
from crawler.folders import levels_folder
from crawler.harness.walker import walk
from tests.support.tales import Tale


def floor_of(folder, name="hall"):
    return Floor(Project(folder), name)


def copy_shipped(name, parent):
    source = levels_folder().parent / "examples" / name if name == "barrow" else levels_folder() / name
    return shutil.copytree(source, parent / name)


def bytes_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def saved(project, file):
    project.save()
    return json.loads((project.folder / file).read_text("utf-8-sig"))


def played(project):
    project.save()
    return Tale(project.folder)


def findings(folder):
    """How many of each sort `crawler check` reports."""
    return Counter(problem.code for problem in check_level(folder))


def assert_walks_pass(folder, *names):
    campaign = load_campaign(folder)
    for name in names:
        outcome = walk(campaign, read_walkthrough(folder / "walks" / f"{name}.walk"))
        assert outcome.passed, (name, outcome.failure)


def rectangle(west, north, east, south):
    return {(x, y) for x in range(west, east + 1) for y in range(north, south + 1)}
