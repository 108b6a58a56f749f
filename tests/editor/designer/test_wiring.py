import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from tests.support.author import LEFT, RIGHT
from tests.support.designing import ENTRANCE, campaign_of, colour_at, loaded, saved, thing

DOOR, LEVER, NOTE = thing("door", 4, 2), thing("switch", 1, 3), thing("note", 6, 1, text="Hm")


def lightness(author, square):
    return QColor(colour_at(author, square)).lightness()


def rows_of(listing):
    return [listing.item(row).text() for row in range(listing.count())]


def test_a_wire_is_dragged_from_the_handle_to_what_lights_up_and_can_be_deleted(editing, tmp_path):
    author = editing(campaign_of(tmp_path / "c", hall=[ENTRANCE, LEVER, DOOR, NOTE]))
    by_the_door, by_the_note, handle = (4.36, 2.3), (6.4, 1.4), (1.57, 2.43)
    bright = lightness(author, by_the_note)
    author.click_square((1, 3)).hold(handle).hover((2, 1))
    assert lightness(author, by_the_note) < bright - 80 < lightness(author, by_the_door)
    author.let_go((6, 1))
    assert "must lead to a door" in author.window.statusBar().currentMessage()
    assert not author.project.is_edited
    author.drag(handle, (4, 2))
    assert saved(author)["things"][1]["works"] == ["door@4,2"]
    assert rows_of(author.find("links")) == ["Works Door at 4,2"]
    author.click_square((2.57, 2.72))  # The wire bows to the south.
    assert author.find("inspected").text() == "Wire"
    author.press("Del")
    assert saved(author)["things"] == [ENTRANCE, LEVER, DOOR, NOTE]
    workspace, starts = author.window.workspace, []
    workspace.play_wanted.disconnect()
    workspace.play_wanted.connect(lambda: starts.append(workspace.spot[:2]))
    author.click_square((7, 3), RIGHT).choose("Play from Here")
    assert starts == [("hall", (7, 3))]


def test_wires_cross_floors_by_key_by_hovering_and_by_clicking(editing, tmp_path):
    upper = [ENTRANCE, LEVER, thing("stairs", 7, 2), thing("teleporter", 5, 3)]
    author = editing(campaign_of(tmp_path / "c", hall=upper, cellar=[DOOR, thing("stairs", 1, 2)]))
    workspace, floors = author.window.workspace, author.find("floors")
    author.press("W").hold((7, 2)).hover((6, 2)).press("PgDown").let_go((1, 2))
    author.press("PgUp").hold((1, 3))
    row = floors.viewport().mapTo(author.window, floors.visualItemRect(floors.item(1)).center())
    QTest.mouseMove(author.window.windowHandle(), row)
    author.until(lambda: workspace.floor == "cellar").let_go((4, 2))
    author.press("PgUp").click_square((5, 3)).pick("floors", "cellar").click_square((6, 3))
    things = loaded(author).things
    assert things["hall/stairs@7,2"].thing.to == "cellar/stairs@1,2"
    assert things["cellar/stairs@1,2"].thing.to == "hall/stairs@7,2"
    assert things["hall/switch@1,3"].thing.works == ("cellar/door@4,2",)
    assert things["hall/teleporter@5,3"].thing.to == "cellar/6,3"

    author.press("S", "Esc")
    port, stairs = author.point((1, 2))
    port.grab()
    around = (stairs + QPoint(x, y) for x in range(-90, 90, 9) for y in range(-60, 60, 9))
    stubs = {at: author.window.page.canvas.wires.stub_at(QPointF(at)) for at in around}
    tag = next(at for at, stub in stubs.items() if stub and stub.link.sort == "stairs")
    assert "hall" in stubs[tag].words
    QTest.mouseClick(port, LEFT, pos=tag)
    assert (workspace.floor, workspace.spot.square) == ("hall", (7, 2))


@pytest.mark.slow
def test_conditions_and_scripts_are_drawn_each_in_its_own_way_and_follow_a_new_id(editing, tmp_path):
    door = DOOR | {"opens_when": {"thrown": "switch@1,3"}}
    script = {"on": "use", "then": [{"op": "work", "thing": "trap@6,3", "order": "disarm"}]}
    author = editing(
        campaign_of(
            tmp_path / "c", hall=[ENTRANCE, LEVER, door, NOTE | {"script": script}, thing("trap", 6, 3)]
        )
    )

    def hues_across(x, y, east, south):
        port, at = author.point((x, y))
        picture = port.grab().toImage()
        colours = (
            picture.pixelColor(at + QPoint(a, b)) for a in range(-east, east) for b in range(-south, south)
        )
        return {colour.hue() // 30 for colour in colours if colour.saturation() > 60}

    assert 4 in hues_across(2.5, 2.7, 12, 12)  # Green.
    assert 11 in hues_across(5.85, 2, 10, 10)  # Crimson.
    author.click_square((1, 3)).press("F2").type("winch").press("Return")
    assert saved(author)["things"][2]["opens_when"] == {"thrown": "winch"}
    assert rows_of(author.find("links")) == ["Helps to open Door at 4,2"]
    author.pick("links", "Helps to open Door at 4,2").click("Unwire")
    assert "opens_when" not in saved(author)["things"][2]
    author.click_square((1, 3), RIGHT).choose("Wire to").click_square((6, 3))
    assert saved(author)["things"][1]["works"] == ["trap@6,3"]
