"""Switches, blocks, pits and teleporters in drawings and other maps, and on the map picture."""

import csv
import io
import json

import pytest
from PIL import ImageColor

from crawler.authoring.importing import import_map
from crawler.authoring.map_picture_floor import Findings, FloorPicture
from crawler.authoring.map_picture_symbols import SYMBOLS
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.fixtures.registry import THING_TYPES
from crawler.folders import common_folder
from tests.authoring import test_ldtk as ldtk
from tests.authoring import test_tiled as tiled
from tests.support.tales import Tale


def drawing(*rows):
    """Cells are parted by `|`."""
    text = io.StringIO()
    csv.writer(text).writerows(row.split("|") for row in rows)
    return text.getvalue()


def at(sheet, x, y=0):
    return next(each for each in sheet["things"] if (each["x"], each["y"]) == (x, y))


@pytest.mark.parametrize(
    "word", ["floor_plate", "Floor Plate", "floor-plate", "FLOORPLATE", "light + floor plate"]
)
def test_a_floor_plate_has_its_natural_spellings_and_a_plate_is_still_the_trap(imported, word):
    sheet, report = imported(drawing(f"entrance|{word} a|plate a|exit"))
    assert {"t": "switch", "x": 1, "y": 0, "kind": "floor_plate", "works": ["trap@2,0"]} in sheet["things"]
    assert report.not_understood == []


def test_labels_wire_switches_to_pits_teleporters_and_blocks(imported, tmp_path):
    sheet, report = imported(
        drawing(
            'entrance|button r|target p seconds=2,5|socket t key="Red Gem"|item Red Gem|exit',
            ".|block r + floor plate p|pit p to=0,0|teleporter t to=0,1|.|.",
        )
    )
    assert [at(sheet, x)["works"] for x in (1, 2, 3)] == [["block@1,1"], ["pit@2,1"], ["teleporter@3,1"]]
    assert (at(sheet, 2)["seconds"], sheet["keys"]) == (2.5, ["Red Gem"])
    assert report.not_understood == report.warnings == []
    assert [each.code for each in check_level(tmp_path / "floor.json")] == ["two-switches"]


def test_two_teleporters_lead_to_each_other_unless_a_switch_shares_their_label(imported, tmp_path):
    sheet, _ = imported(drawing("entrance|teleporter a b|lever b|teleporter b to=0,0|#|teleporter a|exit"))
    assert [at(sheet, x)["to"] for x in (1, 3, 5)] == ["5,0", "0,0", "1,0"]
    Tale(tmp_path / "floor.json").do("walk 1,0; expect at 5,0")
    sheet, report = imported(drawing("entrance|teleporter a|teleporter a|teleporter a|exit"))
    assert "to" not in at(sheet, 1) and "exactly one other teleporter" in report.warnings[0].message


@pytest.mark.parametrize(
    "words",
    [
        "a and b and not c",
        "A, B, !C",
        "a on, b on, c off",
        "a b not c",
        "a & b & !switch@3,0",
        "not c and ab",
    ],
)
def test_a_drawing_says_these_levers_on_and_that_one_off(imported, tmp_path, words):
    levers = "lever ab|lever ab" if "ab" in words else "lever a|lever b"
    third = "lever" if "@" in words else "lever c"
    _, report = imported(drawing(f'entrance|{levers}|{third}|door opens_when="{words}"|exit'))
    assert report.not_understood == report.warnings == []
    t = Tale(tmp_path / "floor.json")
    for lever, is_open in ((1, "not"), (3, "not"), (2, "not"), (3, ""), (1, "not")):
        t.do(f"use switch@{lever},0; wait 0.8; expect {is_open} open door@4,0")


def test_a_combination_has_choices_and_flags_and_leaves_a_switch_as_it_is_told(imported):
    when = "a or b and flag:Moon off"
    sheet, _ = imported(drawing(f'entrance|lever a does=open|button b seconds=3|door opens_when="{when}"'))
    assert at(sheet, 3)["opens_when"] == {
        "any": [{"thrown": "switch@1,0"}, {"all": [{"thrown": "switch@2,0"}, {"not": {"flag": "Moon"}}]}]
    }
    assert (at(sheet, 1)["does"], at(sheet, 2).get("does")) == ("open", None)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ('door opens_when="a and not"', "a name is missing"),
        ('door opens_when="a or"', "a name is missing"),
        ('door opens_when="off a"', "no name before it"),
        ('door opens_when="(a or b) and c"', "no brackets"),
        ("teleporter to=4", "should be a square"),
    ],
)
def test_a_slip_in_a_field_is_reported_by_its_cell_and_the_thing_stays(imported, cell, cause):
    sheet, report = imported(drawing(f"entrance|{cell}|exit"))
    assert at(sheet, 1).keys() == {"t", "x", "y"}
    assert [line for line in report.not_understood if line.startswith("B1") and cause in line]


def test_a_name_that_no_switch_has_is_warned_of(imported):
    _, report = imported(drawing("entrance|lever left|door opens_when=lfet|exit"))
    assert [each.place.cell for each in report.warnings if "`lfet`" in each.message] == ["C1"]


@pytest.mark.parametrize("title", ["Block C", "Pit 2", "Target Practice"])
def test_a_title_may_begin_with_a_mechanisms_word(imported, title):
    assert imported(drawing(title, "#|#|#", "#|entrance|exit"))[0]["rows"] == ["###", "#.."]


def test_an_inserted_column_carries_landings_and_combinations_along(imported, tmp_path):
    row = "lever|door|teleporter to=6,0|note text=Hi|.|exit"
    sheet, _ = imported(drawing(f"entrance|{row}", ".|.|#|#|#|#|#"))
    sheet["added"] = [{"t": "pit", "x": 1, "y": 1, "to": "5,0", "opens_when": {"thrown": ["switch@1,0"]}}]
    sheet["refinements"] = {"door@2,0": {"opens_when": {"not": {"thrown": "switch@1,0"}}}}
    (tmp_path / "floor.json").write_text(json.dumps(sheet))
    below = {"rows": [".."], "things": [{"t": "teleporter", "x": 0, "y": 0, "to": "floor/5,0"}]}
    (tmp_path / "below.json").write_text(json.dumps(below))
    (tmp_path / "campaign.json").write_text(json.dumps({"floors": ["floor.json", "below.json"]}))
    sheet, report = imported(drawing(f"entrance|~|{row}", ".|#|.|#|#|#|#|#"))
    assert (sheet["added"][0]["to"], sheet["added"][0]["opens_when"]) == ("6,0", {"thrown": "switch@2,0"})
    assert sheet["refinements"] == {"door@3,0": {"opens_when": {"not": {"thrown": "switch@2,0"}}}}
    assert json.loads((tmp_path / "below.json").read_text())["things"][0]["to"] == "floor/6,0"
    assert at(sheet, 4)["to"] == "6,0"
    assert [each.code for each in report.warnings if "now on 7,0" in each.message] == ["moved-name"]


def test_the_tileset_has_a_tile_for_every_sort_of_mechanism():
    tileset = (common_folder() / "tiled" / "crawler.tsx").read_text()
    words = [*THING_TYPES["switch"].more_words, "block", "teleporter", "pit"]
    assert [word for word in words if f'type="{word}"' not in tileset] == []


def test_in_tiled_a_teleporter_may_point_at_an_object(imported):
    pad = tiled.thing(1, "teleporter", 1)
    pad["properties"] = [{"name": "to", "type": "object", "value": 2}]
    ground = tiled.layer(data=[tiled.ENTRANCE, *[tiled.FLOOR] * 3, tiled.EXIT])
    sheet, _ = imported(tiled.tiled(ground, tiled.things(pad, tiled.thing(2, "light", 3))), "map.tmj")
    assert at(sheet, 1)["to"] == "3,0"


def test_in_ldtk_teleporters_follow_references_and_points_and_join_floors(tmp_path):
    top = ldtk.level(
        "Top Floor",
        ["....."],
        ldtk.entity("Player", 0, 0),
        ldtk.entity("Teleporter", 1, 0, destination=ldtk.ref("far")),
        ldtk.entity("Teleporter", 3, 0, destination=("Point", {"cx": 2, "cy": 0})),
        ldtk.entity("Teleporter", 4, 0),
    )
    low = ldtk.level(
        "Low", ["..."], ldtk.entity("Teleporter", 0, 0, "far"), ldtk.entity("Exit", 2, 0), depth=-1
    )
    (tmp_path / "world.ldtk").write_text(json.dumps(ldtk.project(top, low)))
    report = import_map(tmp_path / "world.ldtk", tmp_path)
    assert [
        [each.get("to") for each in json.loads(path.read_text())["things"]] for path in report.sheets
    ] == [
        [None, "low/0,0", "2,0"],
        ["top_floor/1,0", None],
    ]
    assert len([line for line in report.not_understood if "leads nowhere" in line]) == 1
    Tale(tmp_path).do("walk 1,0; walk 2,0; expect won")


def test_in_ldtk_ground_that_is_painted_block_is_rock(imported):
    assert imported(ldtk.project(ldtk.level("A", ["...#"]), names=("Block",)), "map.ldtk")[0]["rows"] == [
        "...#"
    ]


def test_the_picture_tells_on_from_off_and_shows_teleports_and_falls(imported, tmp_path):
    imported(
        drawing(
            'lever a|.|.|.|door opens_when="a and not b"|.|.|.|lever b',
            *[".|#|#|#|#|#|#|#|."] * 2,
            "teleporter to=3,3|.|.|.|entrance|.|.|.|pit to=5,3",
        )
    )
    campaign = load_campaign(tmp_path / "floor.json")
    picture = FloorPicture(campaign, campaign.plans["floor"], Findings(frozenset()), 72)

    def colours(x, y):
        left, top = 30 + 72 * (x + 1), 30 + 72 * (y + 1)
        return {
            colour for _, colour in picture.image.crop((left, top, left + 72, top + 72)).getcolors(72 * 72)
        }

    names = ("wants_on", "wants_off", "teleport", "fall")
    for name, square in zip(names, ((2, 0), (6, 0), (1, 3), (7, 3)), strict=True):
        assert [each for each in names if ImageColor.getrgb(SYMBOLS[each].colour) in colours(*square)] == [
            name
        ]
    assert set(names) <= picture.used
