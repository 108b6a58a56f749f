import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from crawler.fixtures.registry import THING_TYPES
from tests.support.author import LEFT, RIGHT
from tests.support.designing import ENTRANCE, HALL, campaign_of, loaded, saved, thing

SHIFT = Qt.KeyboardModifier.ShiftModifier
PUZZLE = [ENTRANCE, thing("switch", 1, 3, works=["door@4,2"]), thing("door", 4, 2)]


def test_the_palette_offers_every_kind_and_places_only_where_it_may_stand(editing, tmp_path):
    author = editing(campaign_of(tmp_path / "c", hall=[ENTRANCE]))
    offered = [entry.fields for entry in author.window.page.things.entries]
    sorts = {THING_TYPES[each["t"]].model_validate({"x": 0, "y": 0, **each}).sort for each in offered}
    assert sorts == {sample.sort for kind in THING_TYPES.values() for sample in kind.samples()}
    assert [each for each in offered if each["t"] == "door"] == [{"t": "door"}]
    author.place("valve", (1, 3), (1, 1), (0, 0))
    assert author.window.statusBar().currentMessage() == "Not here: that square is rock"
    author.place("husk", (6, 1), (6, 3)).click_square((6, 1), RIGHT)
    author.place("brass key").press("Up", "Return")  # One square from the last that was chosen.
    author.fill("search the palette", "grate")
    tiles, window = author.find("palette"), author.window
    [grate] = tiles.findItems("Grate", Qt.MatchFlag.MatchExactly)
    QTest.mousePress(
        window.windowHandle(), LEFT, pos=tiles.viewport().mapTo(window, tiles.visualItemRect(grate).center())
    )
    author.let_go((4, 2)).place("light").drag((1, 1), (2, 1))
    assert saved(author)["things"] == [
        ENTRANCE,
        thing("switch", 1, 3, kind="valve"),
        thing("actor", 6, 3, actor="Husk"),
        thing("item", 6, 2, item="Brass Key"),
        thing("grate", 4, 2),
        thing("light", 1, 1),
        thing("light", 2, 1),
    ]


def test_things_are_moved_copied_and_deleted_and_their_wires_follow(editing, tmp_path):
    author = editing(campaign_of(tmp_path / "c", hall=PUZZLE))
    author.drag((4, 2), (4, 1))
    assert author.window.statusBar().currentMessage() == "Square 4,1 is rock."
    author.drag((4, 2), (6, 2)).press("Left", "Up")
    assert saved(author)["things"][1:] == [thing("switch", 1, 3, works=["door@5,1"]), thing("door", 5, 1)]
    author.press("Ctrl+Z", "Ctrl+Z")
    assert saved(author)["things"] == PUZZLE
    assert author.find("about the selection").text() == "door worked by a switch, on 4,2"
    author.drag((0, 4), (5, 2)).press("Ctrl+D").click_square((3, 2))
    assert loaded(author).things["hall/switch@2,3"].thing.works == ("door@5,2",)
    author.click_square((1, 3), keys=SHIFT).press("Del")
    assert saved(author)["things"] == [ENTRANCE, thing("door", 4, 2)]
    author.click_square((1, 1)).press("Z")
    assert loaded(author).entrance.facing == "east"


def test_a_room_is_nudged_and_turned_over_a_passage_and_pasted_on_another_floor(editing, tmp_path):
    rows = ["#########", "#..##.###", "#..##.###", "#..~#.###", "#########"]
    hall = {"rows": rows, "things": [ENTRANCE], "regions": [{"x": 1, "y": 1, "w": 2, "h": 2}]}
    author = editing(campaign_of(tmp_path / "c", hall=hall, cellar={"rows": ["#" * 9] * 5}))
    author.press("A").click_square((2, 2))
    assert author.find("inspected").text() == "6 squares, 1 thing, 1 region"
    author.press(*["Right"] * 5)
    sheet = saved(author)
    assert sheet["rows"][1:4] == ["#####...#", "#####...#", "###~#...#"]
    assert (sheet["things"][0]["x"], sheet["regions"][0]["x"]) == (6, 6)
    author.press("Ctrl+Z").drag((1, 1), (3, 3)).press("X", "Ctrl+X", "PgDown", "Ctrl+V")
    author.click_square((6, 2))
    assert saved(author, "cellar")["rows"][1:4] == ["######..#", "######..#", "#####~..#"]
    assert loaded(author).entrance.spot[:2] == ("cellar", (7, 1))
    author.press("Ctrl+Z", "Ctrl+Z")
    assert (author.window.workspace.floor, author.find("inspected").text()) == ("hall", "hall")
    author.click_square((2, 2)).press("Z", "Z", "Z", "Z", "Ctrl+Z")
    assert saved(author)["rows"] == rows


@pytest.mark.slow
def test_floors_are_added_renamed_reordered_resized_and_removed(editing, tmp_path):
    author = editing(campaign_of(tmp_path / "c", hall=[ENTRANCE]))
    author.click("Add a Floor").type("Deep Crypt").fill("width", "6").fill("height", "4").click("OK")
    author.press("R").drag((1, 1), (2, 2)).click("Move Up")
    author.choose("Designer", "Floors", "Resize").fill("west", "2").fill("south", "-1").click("OK")
    author.press("F2").fill("name", "tomb").click("OK")
    assert loaded(author).floors == ["tomb", "hall"]
    assert saved(author, "tomb")["rows"] == ["########", "###..###", "###..###"]
    assert (author.window.workspace.floor, author.find("inspected").text()) == ("tomb", "Deep Crypt")
    author.click("Remove").click("Remove")
    assert loaded(author).floors == ["hall"]
    assert saved(author)["rows"] == HALL


@pytest.mark.slow
def test_a_map_is_imported_with_its_report_and_again_once_it_has_changed(editing, tmp_path):
    folder = campaign_of(tmp_path / "c", hall=[ENTRANCE])
    (drawing := folder / "annex.csv").write_text("#,#,#,#\n#,.,wibble,#\n#,#,#,#\n")
    author = editing(folder)
    accept = author.choose("Designer", "Floors", "Import a Map as New Floors").find("Open")
    author.type("annex.csv").click(accept)
    assert "wibble" in author.find("report").topLevelItem(0).child(0).text(0)
    author.click("Close")
    assert author.window.workspace.floor == "annex"
    assert loaded(author).floors == ["hall", "annex"]
    drawing.write_text("#,#,#,#\n#,.,~,#\n#,#,#,#\n")
    author.until(lambda: "has changed" in author.find("banner").text()).click("Import It Again").click(
        "Close"
    )
    assert saved(author, "annex")["rows"][1] == "#.~#"
