import json

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crawler.content.loading import read_campaign
from crawler.editor.model.floors import Floor, floor_names
from crawler.editor.model.marks import Lookups, Marks
from crawler.editor.model.project import Project
from crawler.folders import levels_folder
from crawler.places import Place
from tests.support.author import LEFT, NO_KEYS, RIGHT
from tests.support.designing import ENTRANCE, HALL, campaign_of, colour_at, saved, thing


def test_every_thing_faces_as_it_does_in_the_game():
    project = Project(levels_folder() / "fixture_hall")
    for name in floor_names(project):
        marks = Marks(Floor(project, name), Lookups(None))
        marks.settle()
        for placed in project.campaign.plans[name].things.values():
            if placed.sort != "teleporter":  # It shows the way that the party will face.
                assert marks.mark(placed.local_id).facing == placed.facing, placed.id


def test_what_is_kept_from_before_an_edit_is_what_a_fresh_look_would_give(tmp_path):
    things = [thing("door", 4, 2), thing("switch", 1, 2), thing("window", 6, 2), thing("block", 2, 2)]
    floor, kept = Floor(Project(campaign_of(tmp_path / "c", hall=things)), "hall"), None
    seen = []
    for edit in (
        lambda: None,
        lambda: floor.paint({(4, 1): ".", (4, 3): ".", (3, 2): "#"}),
        lambda: floor.paint({(0, 2): ".", (1, 1): "#"}),
        lambda: floor.place(thing("window", 6, 1)),
        lambda: floor.place(thing("switch", 2, 2, kind="floor_plate")),
    ):
        edit()
        kept, fresh = Marks(floor, Lookups(None), kept), Marks(floor, Lookups(None))
        assert [*map(kept.mark, floor.things)] == [*map(fresh.mark, floor.things)]
        seen.append(tuple(kept.mark(name)[1:4] for name in [*floor.things][:4]))
    assert len(set(seen)) == len(seen)


def test_the_map_zooms_at_the_pointer_pans_and_shows_what_lies_under_it(editing, tmp_path):
    hall = {
        "things": [ENTRANCE, thing("door", 4, 2)],
        "regions": [{"name": "gate", "x": 4, "y": 2, "w": 1, "h": 1}],
    }
    author = editing(campaign_of(tmp_path / "c", hall=hall, cellar={"rows": ["#.#"]}))
    wood = "#8a5a2b"
    assert (colour_at(author, (4, 2.4)), colour_at(author, (4.4, 2)) != wood) == (wood, True)
    assert colour_at(author, (1, 0)) != colour_at(author, (2, 0))  # The cellar shows through.
    author.press("U")
    assert colour_at(author, (1, 0)) == colour_at(author, (2, 0))
    author.hover((4, 2))
    assert author.find("under the pointer").text().split() == [
        "4,2",
        "floor,",
        "in",
        "gate",
        "Door",
        "(door@4,2)",
    ]

    (port, at), (_, far) = author.point((6, 1)), author.point((7, 1))
    notch = QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, NO_KEYS, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(port, QWheelEvent(QPointF(at), QPointF(port.mapToGlobal(at)), *notch))
    assert (author.point((6, 1))[1], author.point((7, 1))[1].x() > far.x()) == (at, True)
    for button in (Qt.MouseButton.MiddleButton, LEFT):
        if button == LEFT:
            QTest.keyPress(author.find("map"), Qt.Key.Key_Space)
        _, wanted = author.point((3, 3))
        author.hold((4, 2), button).hover((3, 3)).let_go((4, 2), button)
        assert author.point((4, 2))[1] == wanted
    QTest.keyRelease(author.find("map"), Qt.Key.Key_Space)
    assert not author.project.is_edited

    def shade(painter, floor):
        painter.fillRect(6, 1, 1, 1, QColor("red" if floor == "hall" else "blue"))

    author.window.workspace.overlays.append(shade)
    author.window.workspace.overlays_changed.emit()
    assert (colour_at(author, (6, 1)), colour_at(author, (7, 1)) != "#ff0000") == ("#ff0000", True)


def test_a_problem_leads_to_its_thing_which_the_inspector_mends(editing, tmp_path):
    cellar = [thing("actor", 2, 2, actor="Husk"), thing("broken_door", 4, 2, gap=0.1)]
    folder = campaign_of(tmp_path / "c", hall=[ENTRANCE], cellar=cellar)
    author = editing(folder).page("Files")
    workspace, asked = author.window.workspace, []
    [problem] = read_campaign(folder)[1]
    workspace.go_to(folder / "cellar.json", problem.place)
    assert (author.window.page.title, workspace.floor, workspace.spot.square) == (
        "Designer",
        "cellar",
        (4, 2),
    )
    author.fill("gap", "1.5").click_square((6, 1)).fill("name", "The Cellar")
    assert saved(author, "cellar")["name"] == "The Cellar"
    assert read_campaign(folder)[1] == []

    for beyond_the_inspector in ("/version", "/things/0/colour"):
        author.page("Designer")
        workspace.go_to(folder / "cellar.json", Place(pointer=beyond_the_inspector))
        assert author.window.page.title == "Files"
    workspace.name_wanted.disconnect()
    workspace.name_wanted.connect(lambda *name: asked.append(name))
    port, at = author.page("Designer").point((2, 2))
    QTest.mouseDClick(author.window.windowHandle(), LEFT, pos=port.mapTo(author.window, at))
    assert asked == [("actor", "Husk")]


def mutations(value):
    """Each is the value with one part of it of a wrong type."""
    yield from (None, "?", [{}])
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        for inner in mutations(value[key]):
            yield (
                value | {key: inner} if isinstance(value, dict) else [*value[:key], inner, *value[key + 1 :]]
            )


@pytest.mark.slow
def test_no_faulty_sheet_or_listing_makes_the_page_raise(editing, tmp_path):
    things = [
        thing("switch", 1, 1, id="s", kind="lever", does="open", works=["cover@4,2"], side="north"),
        thing("cover", 4, 2, opens_when={"thrown": "s"}),
        thing("actor", 2, 2, actor="Husk", facing="east", patrol=[[3, 3]]),
        thing("pit", 6, 2, to="7,3"),
    ]
    region = {"name": "r", "theme": "tile", "x": 1, "y": 1, "w": 2, "h": 2}
    sheet = {
        "rows": HALL[:4],
        "things": things,
        "regions": [region],
        "source": {"file": "a.csv"},
        "keys": ["K"],
    }
    author = editing(campaign_of(tmp_path / "c", hall=sheet))
    project, page = author.project, author.window.page
    texts = [("hall.json", json.dumps(each)) for each in mutations(sheet)]
    texts += [("campaign.json", json.dumps(each)) for each in mutations({"floors": ["hall.json"]})]
    for file, text in [*texts, *((file, "{") for file in ("actor.json", "campaign.json", "hall.json"))]:
        with project.edit("Spoil"):
            project.document(file).text = text
        page.desk.marks.settle()
        page.view.fit(page.desk.bounds._replace(w=9, h=5))
        for square in (1, 1), (4, 2), (2, 2), (6, 2):
            author.click_square(square)
        page.view.viewport().grab()
        assert project.text(file) == text
        project.undo()
    project.redo()
    assert "not valid JSON" in author.find("banner").text()
    author.click_square((1, 1), RIGHT).click("Open in Files")
    assert author.window.page.title == "Files"
