"""Problems and the verdict follow the edits."""

import os
import signal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from crawler.editor.qt.review.signs import GREEN, RED
from tests.support.tales import sheet, switch

BOTH = ("checking", "proving")
ROOM = "########\n#E..D.X#\n#.######\n########"


def badge_colour(author):
    picture = author.find("verdict").grab().toImage()
    return picture.pixelColor(picture.width() - 14, picture.height() // 2)


def looks(author, square):
    port, _ = author.point(square)
    box = author.find("map").frame.rect(square).toRect()
    return (
        port.grab(box)
        .toImage()
        .scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
        .pixelColor(0, 0)
    )


def rows(view):
    return [view.model().index(row, 0).data() for row in range(view.model().rowCount())]


def test_the_verdict_and_the_problems_follow_unsaved_edits_and_an_old_verdict_is_never_current(
    editing, level
):
    author = editing(level(ROOM), BOTH).await_verdict("Sound")
    assert badge_colour(author) == GREEN
    in_reach = looks(author, (5, 1))

    author.click("Rock").click("Brush").click_square((2, 1))
    assert author.find("verdict").text() == "Proving…" and not author.find("step through").isEnabled()
    assert author.find("explanation").toPlainText().startswith("Proving…\nBefore this edit: Sound")
    author.await_verdict("Unwinnable").hover((1, 2))
    assert badge_colour(author) == RED
    assert "Squares that nobody can reach: 4 on hall." in author.find("explanation").toPlainText()
    assert looks(author, (5, 1)).lightness() < in_reach.lightness() - 20

    author.press("Ctrl+Z").await_verdict("Sound")
    with author.window.workspace.edit("Miswire"):
        author.project.json("hall.json").set("/added", [{"x": 1, "y": 2, **switch("open", "<b>gate")}])
    author.await_verdict("No verdict: errors").until(lambda: author.window.findings.is_checked)
    [problem] = rows(author.find("problems"))
    assert "<b>gate" in problem and problem in author.find("explanation").toPlainText()
    author.page("Files").pick("problems", problem)
    assert author.window.page.title == "Designer" and author.window.workspace.spot.square == (1, 2)


def test_a_softlock_is_stepped_through_across_floors_and_an_edit_puts_its_way_away(editing, level):
    cellar = sheet("######\n#u..l#\n######", u={"t": "stairs", "to": "hall/d"}, l=switch("lock", "hall/D"))
    folder = level("#######\n#dE.DX#\n#######", {"cellar": cellar}, d={"t": "stairs", "to": "cellar/u"})
    author = editing(folder, ["proving"]).await_verdict("Softlock").click("step through")
    steps, workspace = author.find("steps"), author.window.workspace
    author.until(lambda: steps.count() > 1)
    first, stairs, fatal, last = rows(steps)
    assert "Point of no return" in fatal and "`cellar/l`" in fatal and "Stranded" in last
    assert workspace.floor == "hall" and first == "1. Starting the game" and stairs == "2. Going to `cellar`"
    author.click("Next").click("Next")
    assert workspace.floor == "cellar"
    before = looks(author, (2, 1))
    author.press("F8")
    stranded = looks(author, (2, 1))
    assert stranded.green() < before.green() - 20 and not author.find("Next").isEnabled()
    author.press("Shift+F8", "Shift+F8")
    assert workspace.floor == "hall"
    author.click("Brush").click_square((3, 2))
    assert not steps.isVisible()


@pytest.mark.slow
def test_a_long_proof_is_given_up_for_the_next_and_a_dead_prover_is_started_again(editing, copy_of):
    author = editing(copy_of("fixture_hall"), ["proving"])
    findings, verdicts = author.window.findings, []
    findings.verdict_changed.connect(lambda: verdicts.append(findings.verdict and findings.verdict.kind))
    with author.qtbot.waitSignal(findings.progressed, timeout=60_000):
        process = findings.prover.process.processId()
    with author.window.workspace.edit("Spoil"):
        author.project.json("campaign.json").set("/floors", [])
    author.await_verdict("No verdict: errors")
    assert verdicts == [None, "errors"] and findings.prover.process.processId() == process

    author.press("Ctrl+Z").until(lambda: findings.prover.is_busy)
    os.kill(process, signal.SIGTERM)
    author.await_verdict("No verdict")
    assert "stopped unexpectedly" in author.find("explanation").toPlainText()
    author.press("Ctrl+Y", "F7").await_verdict("No verdict: errors")


@pytest.mark.slow
def test_the_3d_view_follows_edits_and_keys_keeps_its_picture_through_errors_and_rests(editing, level):
    author = editing(level("#########\n#E......#\n#########"), ["view"])
    view = author.find("view")

    def next_picture(act):
        before = view.picture
        act()
        author.until(lambda: view.picture is not before and not view.child.is_busy)
        return view.picture

    author.until(lambda: view.picture)
    empty = next_picture(lambda: author.click_square((2, 1)))
    assert view.eye["square"] == (2, 1) and view.eye["heading"] == 270
    with_a_door = next_picture(lambda: author.window.pages[0].desk.floor.place({"t": "door", "x": 3, "y": 1}))
    assert with_a_door.pixelColor(320, 150) != empty.pixelColor(320, 150)
    next_picture(lambda: author.click("view").press("W", "W", "A", "Q"))
    author.until(lambda: not view.child.is_busy)
    assert (view.eye["square"], view.eye["heading"]) == ((4, 1), 0)

    with author.window.workspace.edit("Spoil"):
        author.project.json("campaign.json").set("/party", ["Nobody"])
    author.until(lambda: "before the errors" in view.note)
    assert view.picture.pixelColor(320, 200) != QColor("black")
    last = view.picture
    author.page("Files").press("Ctrl+Z")
    author.qtbot.wait(400)
    assert view.picture is last and not view.child.is_busy
    author.page("Designer").until(lambda: not view.note)


@pytest.mark.slow
def test_with_nothing_to_draw_on_the_3d_view_says_so_and_the_rest_works(
    editing, level, monkeypatch, tmp_path
):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("__EGL_VENDOR_LIBRARY_FILENAMES", str(tmp_path / "no driver.json"))
    author = editing(level(ROOM), ["view", "proving"]).await_verdict("Sound")
    view = author.find("view")
    author.until(lambda: "cannot be drawn" in view.note)
    assert "OpenGL" in view.note and view.picture is None
