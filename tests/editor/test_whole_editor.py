"""The first tutorial, docs/first-campaign.md, followed by mouse and keys alone.

With `TUTORIAL_PICTURES` naming a folder, it writes the tutorial's pictures there.
"""

import os
from pathlib import Path

import pytest
from PIL import Image

from crawler.content.checks import check_level
from crawler.editor.qt.starting import Editor
from crawler.editor.qt.workspace import BACKGROUND
from tests.support.author import Author
from tests.support.tales import Tale
from tests.support.tester import Tester

PICTURES = os.environ.get("TUTORIAL_PICTURES")


def picture(author, name):
    if PICTURES:
        author.qtbot.wait(6000)  # For the 3D view and the models.
        author.window.grab().save(str(path := Path(PICTURES, f"editor-{name}.png")))
        Image.open(path).convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)


def name_it(author, name):
    return author.press("Ctrl+A").type(name).press("Return")


@pytest.mark.slow
def test_a_campaign_is_built_proved_played_and_packed(qtbot, tmp_path, display, monkeypatch, request):
    monkeypatch.setenv("DISPLAY", display)
    author = Author(qtbot, Editor(None, BACKGROUND if PICTURES else ("checking", "proving")))
    author.click("New Campaign").fill("name", "The Vault").fill("place", str(tmp_path)).click("Create")
    request.addfinalizer(lambda: (author.window.finish(), author.window.close()))
    author.window.resize(1366, 768)
    author.await_verdict("Sound")

    # A second floor, and stairs in place of the first one's exit.
    author.click_square((11, 2)).press("Del").place("stairs", (11, 2))
    author.click("Add a Floor").type("Vault").fill("width", "13").fill("height", "7").click("OK")
    author.click("Rectangle").drag((1, 1), (4, 5)).drag((6, 1), (9, 5)).click("Line").drag((4, 3), (11, 3))
    author.place("stairs", (1, 3)).place("door", (5, 3)).place("door", (10, 3)).place("exit", (11, 3))
    author.click("Wire").hold((1, 3)).hover((2, 3)).press("PgUp").let_go((11, 2)).press("PgDown")

    # The puzzle: a block must hold a plate down.
    author.place("floor plate", (4, 2)).place("block", (3, 2))
    author.click("Wire").drag((4, 2), (5, 3)).await_verdict("Softlock")
    assert "point of no return is pushing Block" in author.find("explanation").toPlainText()
    author.click("step through").until(lambda: author.find("steps").count() > 1)
    while author.find("Next").isEnabled():
        author.click("Next")
    assert author.window.workspace.floor == "vault"
    picture(author, "softlock")
    author.click("Brush").click_square((2, 6)).place("button", (2, 6))
    author.click("Wire").drag((2, 6), (3, 2)).await_verdict("Sound")

    # A monster, with an ability of its own.
    name_it(author.page("Abilities").click("new ability").choose("Attack"), "Lash").fill("amount", "3")
    author.until(lambda: author.find("description").text() == "One foe takes 3 kinetic damage.")
    picture(author, "ability")
    name_it(author.page("Actors").click("new actor").choose("Monster"), "Ghoul")
    author.tab("actor tabs", "Fighting").fill("Attributes hpMax", "40").fill("Abilities 1", "Lash")
    picture(author, "actor")
    name_it(author.click("new actor").choose("Someone to talk to"), "Keeper")
    author.page("Designer").place("Ghoul", (9, 5)).place("Keeper", (1, 1))

    # The last door wants a key, and the Keeper gives it.
    author.click("Select").click_square((10, 3)).fill("key", "Iron Key").await_verdict("Unwinnable")
    assert "Floor Plate" not in author.find("explanation").toPlainText()
    name_it(author.page("Conversations").press("Ctrl+Alt+N"), "Keeper")
    author.type("Nobody has come down in years.").press("Tab").type("Is there a way out?").press(
        "Ctrl+Return"
    )
    author.type("Past the ghoul. You will want this.").press("Tab").type("Thank you")
    author.search("add then", "give").fill("item", "Iron Key")
    author.click("Who speaks it").pick("speakers", "Keeper (vault/actor@1,1)").click("OK").await_verdict(
        "Sound"
    )
    picture(author, "conversation")

    # Play from a square, in a window of its own.
    author.page("Designer").click_square((2, 3))
    picture(author, "designer")
    tester = Tester(author.press("F5"))
    assert (tester.report["floor"], tester.report["square"]) == ("vault", [2, 3])
    tester.hold("w", lambda report: report["square"] != [2, 3])
    author.press("Shift+F5")

    author.choose("File", "Pack").type(str(pack := tmp_path / "vault.crawl")).press("Return")
    author.until(lambda: author.front.windowTitle() == "Pack" and "Wrote" in author.find("outcome").text())
    author.click("Close")
    assert check_level(pack) == []
    game = Tale(pack).do(
        """use switch@3,1; walk 6,3; use cover@6,4; use item@7,6; use door@8,2; walk 11,2; expect floor vault
        use actor@1,1; answer "way out"; answer Thank; expect has "Iron Key"
        push block@3,2 east; expect open door@5,3; walk 7,3; attack actor@9,5; expect said "Ghoul's Lash"
        use door@10,3; walk 11,3; expect won"""
    )
    assert game.state.kills == 1
