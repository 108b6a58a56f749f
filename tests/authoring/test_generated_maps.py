import json
import random

import pytest

from crawler.authoring.importing import import_map
from crawler.authoring.proving import prove
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.rules import Fault

BITS = {"room": 2, "door": 1 << 17, "locked": 1 << 18, "trapped": 1 << 19, "secret": 1 << 20}
BITS |= {"portcullis": 1 << 21, "stair_down": 1 << 22, "stair_up": 1 << 23}
LETTERS = dict(zip(".DLTSPv^", BITS.values(), strict=True))


def donjon(*rows):
    cells = [[LETTERS[letter] | 2 if letter in LETTERS else 0 for letter in row] for row in rows]
    return {"cell_bit": BITS, "cells": cells}


def squares(sheet, kind):
    return [(thing["x"], thing["y"]) for thing in sheet["things"] if thing["t"] == kind]


def thing_at(sheet, x, y):
    return next(thing for thing in sheet["things"] if (thing["x"], thing["y"]) == (x, y))


def verdict(tmp_path):
    assert check_level(tmp_path / "floor.json") == []
    return prove(load_campaign(tmp_path / "floor.json")).verdict


def test_a_donjon_table_gets_a_panel_a_lever_and_its_stairs(imported, tmp_path):
    sheet, report = imported("\t\t\t\nSUU\tSU\tF\tDPL\tF\tDSR\tF\tDL\tF\tSD\tSDD\t\n\t\tXX\n", "map.txt")
    assert report.format == "donjon TSV"
    assert (squares(sheet, "entrance"), squares(sheet, "exit")) == ([(0, 1)], [(10, 1)])
    assert thing_at(sheet, 2, 1)["works"] == ["door@3,1"] and thing_at(sheet, 3, 1)["sealed"]
    assert squares(sheet, "cover") == [(5, 1)]
    assert report.not_understood == ["C3: `XX` is no code of donjon's"]
    assert verdict(tmp_path) == "sound"


def test_each_locked_door_has_a_key_of_its_own_before_it(imported, tmp_path):
    sheet, _ = imported(donjon("^.L.L.v"), "map.json")
    assert [thing_at(sheet, x, 0).get("item") for x in (1, 3)] == ["Key 1", "Key 2"]
    assert [thing_at(sheet, x, 0)["key"] for x in (2, 4)] == sheet["keys"] == ["Key 1", "Key 2"]
    assert verdict(tmp_path) == "sound"


def test_a_gate_with_no_room_before_it_becomes_a_plain_door(imported, tmp_path):
    sheet, report = imported(donjon("^P.v"), "map.json")
    assert "sealed" not in thing_at(sheet, 1, 0)
    assert "a plain door" in report.placed[-1]
    assert verdict(tmp_path) == "sound"


def test_traps_are_placed_only_off_the_way_to_the_exit(imported):
    sheet, _ = imported(donjon("^..T.v", " .    ", " T    ", " .    "), "map.json")
    assert [y > 0 for _, y in squares(sheet, "trap")] == [True]


def test_placing_goes_round_what_the_author_added(imported, tmp_path):
    added = [{"t": "entrance", "x": 6, "y": 0}, {"t": "prop", "x": 4, "y": 0}]
    (tmp_path / "floor.json").write_text(json.dumps({"added": added}))
    sheet, _ = imported(donjon("...P..."), "map.json")
    assert (squares(sheet, "entrance"), squares(sheet, "switch")) == ([], [(5, 0)])
    assert verdict(tmp_path) == "sound"


def test_watabous_notes_say_which_door_is_locked_and_where_its_keys_lie(imported, tmp_path):
    rooms = [(1, -1, 3, 3), (5, -1, 3, 3), (1, -5, 3, 3)]
    doors = [(0, 0, 1, 0, 3), (4, 0, 1, 0, 5), (2, -2, 0, -1, 6)]
    notes = [("A gate with two keyholes on the eastern wall.", 2.5, 0.5), ("A key in a jar.", 2.5, -3.5)]
    dungeon = {
        "title": "Vault",
        "rects": [{"x": x, "y": y, "w": w, "h": h, "ending": x == 5} for x, y, w, h in rooms]
        + [{"x": x, "y": y, "w": 1, "h": 1} for x, y, *_ in doors],
        "doors": [{"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": t} for x, y, dx, dy, t in doors],
        "notes": [{"text": text, "pos": {"x": x, "y": y}} for text, x, y in notes],
        "water": [{"x": 1, "y": 1}],
    }
    sheet, report = imported(dungeon, "vault.json")
    assert sheet["name"] == "Vault"
    assert thing_at(sheet, 1, 6) == {"t": "entrance", "x": 1, "y": 6, "facing": "east"}
    assert (thing_at(sheet, 5, 6)["key"], thing_at(sheet, 5, 6)["amount"]) == ("Key 1", 2)
    assert (3, 2) in squares(sheet, "item") and len(squares(sheet, "item")) == 2
    assert thing_at(sheet, 3, 4)["front"] == "south"
    assert squares(sheet, "exit")[0][0] == 8
    assert "`water`" in report.not_understood[0]
    assert verdict(tmp_path) == "sound"


def test_a_vast_room_is_refused_before_it_is_dug(imported):
    with pytest.raises(Fault, match="the limit is 512"):
        imported({"rects": [{"x": 0, "y": 0, "w": 10**9, "h": 10**9}]}, "map.json")


@pytest.mark.parametrize("seed", range(40))
def test_any_maze_of_locks_gates_and_secrets_proves_sound(imported, tmp_path, seed):
    dice = random.Random(seed)
    rows = [
        "".join(dice.choice(("." * 30 + "^v", "  ....DLPST", " ")[x % 2 + y % 2]) for x in range(9))
        for y in range(9)
    ]
    imported(donjon(*rows), "map.json")
    assert verdict(tmp_path) == "sound"


def test_each_sample_from_tiled_is_refused_with_advice_since_none_is_a_dungeon(shared, tmp_path):
    samples = list(shared.glob("maps/tiled/*/map.*"))
    assert samples
    for sample in samples:
        with pytest.raises(Fault, match="none of its tiles is floor"):
            import_map(sample, tmp_path / "floor.json")
