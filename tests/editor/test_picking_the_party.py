"""A campaign's candidates, in the editor."""

import pytest

from crawler.content.loading import load_campaign
from crawler.editor.children.playing import begun
from crawler.editor.children.starts import remembered_outfit
from crawler.editor.model.actor_edits import set_in_party
from crawler.editor.model.project import Project
from tests.support.callings import NAMES, callings
from tests.support.packs import answer
from tests.support.sheets import findings, saved


@pytest.mark.slow
def test_a_trial_begins_with_the_party_that_was_chosen(editing, level):
    author = editing(folder := level("E.X", **callings(3))).press("F6")
    for place, key in (("place 1", "End"), ("place 2", "Down")):
        author.find(place).setFocus()
        author.press(key)
    author.click("OK")
    asked = {"outfit": remembered_outfit(author.project.path).model_dump(), "floor": "", "square": None}
    party = begun(load_campaign(folder), asked).state.party
    assert [unit.name for unit in party.units] == ["Bard", "Thief", "Cleric"]


def test_one_who_is_put_in_the_party_becomes_a_candidate(level):
    project = Project(folder := level("E.X", **callings(1)))
    set_in_party(project, ["Knight"], "Scout", True, NAMES)
    assert saved(project, "campaign.json")["candidates"][-1] == "Scout" and not findings(folder)


@pytest.mark.slow
def test_the_bots_play_the_party_that_was_chosen(editing, level):
    folder = level("E.K.X", **callings(1, Bard={"Pack": {"Brass Key": 1}}))
    author = editing(folder).page("Simulate").fill("games", "2").click("place 1").press("End", "Return")
    page = author.window.page
    author.click("run").until(lambda: not page.child.is_busy)
    assert page.run.tally == answer("sim", folder, "--games", 2, "--party", "Bard")
    assert page.run.tally["wins"] == 2
