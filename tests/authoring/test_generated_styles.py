"""What a style makes of a generated dungeon's columns, water, doors and monsters."""

import json

import pytest

from crawler.authoring.importing import import_map
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign

HALL = {
    "rects": [
        {"x": 0, "y": 0, "w": 1, "h": 1},
        {"x": 1, "y": -1, "w": 4, "h": 3},
        {"x": 5, "y": 0, "w": 3, "h": 1, "ending": True},
    ],
    "doors": [{"x": 0, "y": 0, "type": 3}, {"x": 5, "y": 0, "type": 4}],
    "columns": [{"x": 2, "y": 0}, {"x": 4, "y": 1}, {"x": 1, "y": -1}, "a slip"],
    "water": [{"x": x, "y": y} for x, y in ((1, 0), (2, 0), (1, 1), (2, 1), (3, 1))],
}


def lair(heading, *figures):
    room = {"north": 0, "south": 2, "west": 7, "east": 9}
    room["contents"] = {"inhabited": heading, "detail": {"monster": [heading, "--", *figures]}}
    cells = [[6, *[2] * 10], [2] * 11, [2] * 11]
    return {"cell_bit": {"room": 2, "stair_up": 4}, "cells": cells, "rooms": [None, room]}


def bring(folder, dungeon, output="floor.json", **more):
    (folder / "map.json").write_text(json.dumps(dungeon))
    report = import_map(folder / "map.json", folder / output, **more)
    return json.loads(report.sheets[0].read_text()), report


def every(sheet, kind):
    return [thing for thing in sheet["things"] if thing["t"] == kind]


def test_columns_stand_on_their_corners_and_water_is_covered_exactly(tmp_path):
    sheet, report = bring(tmp_path, HALL)
    assert check_level(tmp_path / "floor.json") == []
    things = load_campaign(tmp_path / "floor.json").things.values()
    assert [each.at for each in things if each.thing.word == "prop"] == [(6, -4), (10, -6)]
    assert report.not_understood == ["`columns`: 2 of them have no free corner, and are left out"]
    assert [[each[key] for key in "xywh"] for each in sheet["regions"]] == [[2, 2, 2, 2], [4, 3, 1, 1]]
    assert every(sheet, "door")[0]["model"] == "stone_portcullis"
    assert bring(tmp_path, HALL)[0] == sheet


def test_what_is_there_keeps_its_style(tmp_path):
    sheet, report = bring(tmp_path, HALL, style="facility")
    assert not {"style", "regions"} & sheet.keys() and not every(sheet, "prop")
    assert [line.split(":")[0] for line in report.not_understood] == ["`columns`", "`water`"]
    assert bring(tmp_path, HALL)[0] == sheet
    again, report = bring(tmp_path, HALL, style="fantasy")
    assert again == sheet and "is not applied" in report.not_understood[0]


@pytest.mark.parametrize(("asked", "style"), [("", "fantasy"), ("facility", "")])
def test_a_new_campaign_holds_the_style_for_its_later_floors(tmp_path, asked, style):
    bring(tmp_path, HALL, "site", style=asked)
    sheet, _ = bring(tmp_path, HALL, "site/deeper.json")
    assert load_campaign(tmp_path / "site").file.style == style
    assert bool(every(sheet, "prop")) == bool(style)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (["13 x Dire Rat"], [("Tomb Rat", "Dire Rat")] * 4),
        (["1 x Bodak", "Bodak: CR 8; Medium undead (extraplanar); HD 9d12"], [("Drowned Monk", "Bodak")]),
        (["Pirate and 2 x Shadow (cr 1/2)"], [("Skeleton", "Pirate"), *[("Wisp", "Shadow")] * 2]),
    ],
)
def test_monsters_are_matched_by_name_and_then_by_type_and_keep_their_names(tmp_path, text, wanted):
    sheet, report = bring(tmp_path, lair(*text))
    assert sorted((each["actor"], each["name"]) for each in every(sheet, "actor")) == wanted
    for actor, name in wanted:
        assert any(f"`{actor}` for" in line and f"`{name}`" in line for line in report.placed)
    assert check_level(tmp_path / "floor.json") == []
