import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from crawler.rules import Fault

ROWS = ["#######", "#@.+.>#", "#.#~#.#", "#######"]
GRID = "\n".join(ROWS) + "\n"


def things(sheet):
    return [(thing["t"], thing["x"], thing["y"]) for thing in sheet["things"]]


@pytest.mark.parametrize(
    "content",
    [
        GRID,
        GRID.replace("\n", "\r\n"),
        GRID.replace("\n", "\r"),
        GRID.replace("\n", " \t\n"),
        GRID.encode("utf-8-sig"),
        GRID.encode("utf-16"),
        "\n\n" + GRID + "\n\n",
        "### Cellar, no. 2 ###\n\n" + GRID,
        "\n".join(map(" ".join, ROWS)),
    ],
)
def test_a_grid_reads_the_same_however_it_is_saved(imported, content):
    sheet, report = imported(content, "map.txt")
    assert (report.format, report.not_understood) == ("text grid", [])
    assert sheet["rows"] == ["#######", "#.....#", "#.#~#.#", "#######"]
    assert things(sheet) == [("entrance", 1, 1), ("door", 3, 1), ("exit", 5, 1)]


def test_a_bare_ragged_grid_is_given_its_way_in_and_out(imported, tmp_path):
    sheet, _ = imported("...\n  .\n  ....", "map")
    assert sheet["rows"] == ["...###", "##.###", "##...."]
    assert things(sheet) == [("entrance", 0, 0), ("exit", 5, 2)]
    assert prove(load_campaign(tmp_path / "floor.json")).verdict == "sound"


def test_all_that_is_no_mark_is_reported_by_line_and_column(imported):
    text = "Cellar\nby Ann\n########\n#<@.g.>|   the way out\n########\n\n# wall\n. floor\n"
    sheet, report = imported(text, "map.txt")
    assert (sheet["name"], sheet["rows"][1]) == ("Cellar", "#......#")
    assert report.not_understood == [
        "line 2: `by Ann` is no part of the map",
        "line 4: `the way out` is no part of the map",
        "line 7: `# wall` is no part of the map",
        "line 8: `. floor` is no part of the map",
        "line 4, column 2: `<` is another way in, and is left as floor",
        "line 4, column 5: `g` is no mark of a text grid, and is left as floor",
        "line 4, column 8: `|` is no mark of a text grid, and is left as rock",
    ]
    assert report.as_json()["places"][report.not_understood[5]] == {"line": 4, "column": 5, "square": [4, 1]}


@pytest.mark.parametrize(
    ("content", "format"),
    [
        ("\tF\tF\nF\tDL\tF\n", "donjon TSV"),
        ("#\t#\t#\n.\t.\t.\n", "drawn sheet"),
        (".\n.\n.\n", "drawn sheet"),
        ("############\n.,.,.\n", "drawn sheet"),
        ('entrance,.,note text="..........",exit\n', "drawn sheet"),
        ("....\n", "text grid"),
    ],
)
def test_a_table_is_not_taken_for_a_grid(imported, content, format):
    assert imported(content, "map.txt")[1].format == format


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("." * 513, "the limit is 512"),
        ("###\n###", "no floor"),
        (".." + "\n" * 20_000 + "..", "20,000 lines"),
    ],
    ids=["wide", "rock", "long"],
)
def test_a_grid_is_refused_with_the_cause(imported, content, cause):
    with pytest.raises(Fault, match=cause):
        imported(content, "map.txt")
