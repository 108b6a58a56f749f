"""Playing from the editor, in a real window."""

import json
import os
import shutil
import signal

import pytest

from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.editor.children.playing import begun
from crawler.editor.children.starts import Outfit, remembered_outfit
from crawler.editor.children.watching import heal
from crawler.harness.walker import Walker, begin, walk
from crawler.world.inventory import held
from tests.support.tales import switch
from tests.support.tester import Tester

HALL = "##########\n#E.S...SX#\n##########"
in_a_window = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool"))), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def on_screen(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)


def test_flags_items_and_difficulty_are_chosen_remembered_and_begun_with(editing, level):
    difficulties = {"difficulties": {"Mild": "", "Harsh": ""}}
    folder = level("LE.D..X", L=switch("open", "D", flag="gate"), defaults=difficulties, essence=5)
    author = (
        editing(folder).press("F6").pick("flags", "gate").fill("search", "brass").pick("items", "Brass Key")
    )
    author.fill("amount", "2").fill("money", "30")
    author.find("difficulty").setFocus()
    author.press("End").click("OK")
    outfit = remembered_outfit(author.project.path)
    assert outfit == Outfit(difficulty="Harsh", flags=["gate"], items={"Brass Key": 2}, essence=30)
    assert author.window.trial.child.process is None and not author.project.is_edited
    assert editing(folder).press("F6").find("amount").value() == 2

    outfit.items["Removed since"] = 1
    world = begun(load_campaign(folder), {"outfit": outfit.model_dump(), "floor": "hall", "square": [5, 0]})
    assert world.state.party.square == (5, 0) and world.state.difficulty == "Harsh"
    assert world.holds(world.campaign.things["hall/D"], "open")
    assert (held(world, "Brass Key"), world.state.party.essence) == (2, 35)


@pytest.mark.slow
@in_a_window
def test_f5_plays_unsaved_edits_by_the_players_keys_and_leaves_their_files_alone(
    editing, level, home, on_screen
):
    home.mkdir(exist_ok=True)
    (home / "bindings.json").write_text(json.dumps({"bindings": {"Move Forward": ["key:i"]}}))
    (home / "settings.json").write_text(json.dumps({"quality": "low", "render_scale": 0.25}))
    players = {path: path.read_bytes() for path in home.glob("*.json")}
    author = editing(level(HALL)).click_square((4, 1)).press("F5")
    tester = Tester(author)
    assert author.find("game").text() == "Playing: hall 4,1"
    author.press("Ctrl+F5").until(lambda: tester.report.get("square") == [1, 1])
    tester.hold("i", lambda report: report["square"] == [3, 1])

    with author.window.workspace.edit("Open the doors"):
        for door in (1, 2):
            author.project.json("hall.json").set(f"/things/{door}/t", "light")
            author.project.json("hall.json").remove(f"/things/{door}/sealed")
    author.until(lambda: tester.report["revision"] == author.project.revision)
    tester.hold("i", lambda report: report.get("won"))
    assert author.find("game").text().startswith("Won: ")
    author.until((home / "editor" / "trials" / "rankings.json").exists)
    outside = [path for path in home.rglob("*") if path.is_file() and home / "editor" not in path.parents]
    assert {path: path.read_bytes() for path in outside} == players

    os.kill(author.window.trial.child.process.processId(), signal.SIGKILL)
    author.until(lambda: author.front is not author.window)
    assert author.front.text().startswith("The game has stopped.") and author.project.is_edited


@pytest.mark.slow
@in_a_window
def test_a_softlock_is_watched_and_then_the_controls_are_handed_over(editing, level, on_screen):
    folder = level("#########\n#l..E.DX#\n#########", l=switch("lock", "D"))
    author = editing(folder, ["proving"]).await_verdict("Softlock").click("watch")
    tester = Tester(author)
    assert tester.report["doing"] == "watching"
    author.until(lambda: tester.report["doing"] == "playing")
    assert tester.report["square"][0] <= 2
    assert author.window.statusBar().currentMessage() == "You have the controls."
    tester.hold("s", lambda report: report["square"][0] >= 4)
    author.press("Shift+F5")
    assert author.window.trial.child.process is None


@pytest.mark.slow
def test_a_campaign_with_errors_says_why_it_cannot_be_played(editing, level):
    author = editing(level("E.LX")).press("F5")
    author.until(lambda: author.front is not author.window)
    assert author.front.text().startswith("The game could not start.") and "`D`" in author.front.text()


def test_a_watched_party_outlives_the_fights_that_the_proof_takes_as_won(level):
    campaign = load_campaign(level("E.R.R.R.R.X"))
    script = parse_walkthrough("walk 10,0\nexpect won")
    assert walk(campaign, script).lost_a_fight
    walker = Walker(game := begin(campaign, script))
    walker.controller.watcher = lambda _: heal(game)
    assert walker.run(script).passed
