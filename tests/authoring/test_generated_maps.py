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
    sheet, _ = imported(dungeon, "vault.json")
    assert sheet["name"] == "Vault"
    assert thing_at(sheet, 1, 6) == {"t": "entrance", "x": 1, "y": 6, "facing": "east"}
    assert (thing_at(sheet, 5, 6)["key"], thing_at(sheet, 5, 6)["amount"]) == ("Key 1", 2)
    assert (3, 2) in squares(sheet, "item") and len(squares(sheet, "item")) == 2
    assert thing_at(sheet, 3, 4)["front"] == "south"
    assert squares(sheet, "exit")[0][0] == 8
    assert sheet["regions"] == [{"x": 2, "y": 7, "w": 1, "h": 1, "theme": "cistern"}]
    assert verdict(tmp_path) == "sound"


@pytest.mark.parametrize("first_line", ["```json", "// My dungeon"])
def test_a_line_above_the_json_is_named_as_the_fault(imported, first_line):
    with pytest.raises(Fault, match=r"not valid JSON.*line 1"):
        imported(f"{first_line}\n{json.dumps(donjon('^.v'))}", "map.json")


def test_a_vast_room_is_refused_before_it_is_dug(imported):
    with pytest.raises(Fault, match="the limit is 512"):
        imported({"rects": [{"x": 0, "y": 0, "w": 10**9, "h": 10**9}]}, "map.json")


@pytest.mark.parametrize("seed", [pytest.param(n, marks=[pytest.mark.slow] * (n >= 10)) for n in range(40)])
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


def described(*rows, doors, **more):
    """A donjon map whose `doors` are described by square. Like the real ones, it has a margin."""
    wall = [{"col": x - 1, "row": y - 1, **door} for (x, y), door in doors.items()]
    return {**donjon(*rows), "settings": {"bleed": 1}, "rooms": [None, {"doors": {"east": wall}}], **more}


def test_a_trapped_door_keeps_the_lock_and_name_that_its_text_gives(imported, tmp_path):
    doors = {
        (3, 0): {"desc": "Trapped and Locked Stone Door (Open Lock DC 20)", "trap": "Pit Trap: CR 2"},
        (5, 0): {"desc": "Trapped and Unlocked Iron Door (hard 10, 60 hp)"},
    }
    sheet, report = imported(described("^..T.T.v", doors=doors), "map.json")
    assert thing_at(sheet, 3, 0) == {"t": "door", "x": 3, "y": 0, "name": "Stone Door", "key": "Key 1"}
    assert thing_at(sheet, 5, 0) == {
        "t": "door",
        "x": 5,
        "y": 0,
        "name": "Iron Door",
        "model": "stone_iron_door",
    }
    assert any("2 doors have figures" in line for line in report.not_understood)
    assert verdict(tmp_path) == "sound"


@pytest.mark.parametrize("row", ["^...S...v", "v...S...^"])
def test_a_locked_secret_door_is_a_panel_and_then_a_lock(imported, tmp_path, row):
    doors = {(4, 0): {"desc": "Secret (Search DC 30) Locked Iron Door", "secret": "Behind a tapestry"}}
    sheet, report = imported(described(row, doors=doors), "map.json")
    (panel,), (door,) = squares(sheet, "cover"), squares(sheet, "door")
    assert door[0] - panel[0] == (1 if row[0] == "^" else -1)
    assert thing_at(sheet, *door)["key"] == "Key 1"
    assert any("Behind a tapestry" in line for line in report.not_understood)
    assert verdict(tmp_path) == "sound"


def test_a_secret_door_with_no_room_for_a_panel_keeps_its_lock_and_says_so(imported):
    sheet, report = imported(
        described("^. ..", "..S..", ".. .v", doors={(2, 1): {"desc": "Secret Locked Door"}}), "map.json"
    )
    assert thing_at(sheet, 2, 1)["key"] == "Key 1"
    assert report.places[report.not_understood[0]].square == (2, 1)
    assert "keeps its lock but is no secret" in report.not_understood[0]


def test_donjons_history_is_a_note_and_a_new_key_is_reported(imported):
    details = {"history": "Dwarves dug it.", "walls": "Hewn Stone", "special": None}
    features = {"a": {"summary": "A draught", "marks": [{"col": 5, "row": 0}]}}
    dungeon = described("^......v", doors={}, details=details, corridor_features=features, weather="rain")
    sheet, report = imported(dungeon, "map.json")
    assert [thing_at(sheet, x, 0)["text"] for x in (1, 2, 5)] == [
        "Dwarves dug it.",
        "Walls: Hewn Stone",
        "A draught",
    ]
    assert "`weather`: this key is not known, and is left out" in report.not_understood


def test_every_lock_of_the_real_donjon_map_is_kept(shared, imported):
    dungeon = json.loads((shared / "maps/donjon/donjon_real_example.json").read_text("utf-8"))
    doors = (door for room in dungeon["rooms"][1:] for wall in room["doors"].values() for door in wall)
    locked = {(door["col"] + 4, door["row"] + 4) for door in doors if "Locked" in door["desc"]}
    sheet, report = imported(dungeon, "map.json")
    keyed = [(thing["x"], thing["y"]) for thing in sheet["things"] if "key" in thing]
    assert len(keyed) == len(locked) > 20
    assert all(any(abs(x - i) + abs(y - j) <= 1 for i, j in keyed) for x, y in locked)
    assert not any("not known" in line or "no square" in line for line in report.not_understood)


def verdict_without_keys(sheet, tmp_path):
    sheet["refinements"] = {f"item@{x},{y}": {"skip": True} for x, y in squares(sheet, "item")}
    (tmp_path / "keyless.json").write_text(json.dumps(sheet))
    return prove(load_campaign(tmp_path / "keyless.json")).verdict


@pytest.mark.parametrize("name", ["prison_of_raianai", "tomb_of_arhun", "chapel_of_the_storm_dragon"])
def test_a_real_watabou_map_is_won_only_with_its_keys(shared, imported, tmp_path, name):
    sheet, report = imported((shared / f"maps/watabou/{name}.json").read_bytes(), "map.json")
    assert verdict(tmp_path) == "sound"
    assert verdict_without_keys(sheet, tmp_path) == "unwinnable"
    assert not any("not known" in line for line in report.not_understood)


def looped_dungeon(seed):
    """A tree of nine rooms with a lock on the way to the last, and then gates that make loops."""
    dice = random.Random(seed)
    rooms = [(x, y) for x in range(3) for y in range(3)]
    pairs = [(a, b) for a in rooms for b in rooms if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    paths = {(0, 0): []}
    while len(paths) < len(rooms):
        a, b = dice.choice([(a, b) for a, b in pairs if a in paths and b not in paths])
        paths[b] = [*paths[a], (a, b)]
    last = max(paths, key=lambda room: len(paths[room]))
    lock = dice.choice(paths[last])
    types = {path[-1]: dice.choice((0, 1, 1, 4, 6, 7)) for path in paths.values() if path} | {lock: 5}
    loops = [(a, b) for a, b in pairs if a < b and (a, b) not in types and (b, a) not in types]
    types |= {loop: dice.choice((4, 7)) for loop in loops if dice.random() < 0.7}
    doors = [{"x": 0, "y": 0, "type": 3}] + [
        {"x": 2 * (a + c) + 2, "y": 2 * (b + d), "dir": {"x": c - a, "y": d - b}, "type": kind}
        for ((a, b), (c, d)), kind in types.items()
    ]
    side = {(1, 0): "east", (-1, 0): "west", (0, 1): "south", (0, -1): "north"}[
        lock[1][0] - lock[0][0], lock[1][1] - lock[0][1]
    ]
    before = [room for room, path in paths.items() if lock not in path]
    notes = [(f"A gate with two keyholes to the {side}.", lock[0])]
    notes += [("A key.", dice.choice(before)) for _ in range(2)]
    return {
        "rects": [
            {"x": 4 * x + 1, "y": 4 * y - 1, "w": 3, "h": 3, "ending": (x, y) == last} for x, y in rooms
        ]
        + [{"x": door["x"], "y": door["y"], "w": 1, "h": 1} for door in doors],
        "doors": doors,
        "notes": [{"text": text, "pos": {"x": 4 * x + 2.5, "y": 4 * y + 0.5}} for text, (x, y) in notes],
    }


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 150))]
)
def test_no_lever_opens_a_way_round_a_lock(imported, tmp_path, seed):
    sheet, _ = imported(looped_dungeon(seed), "map.json")
    assert verdict(tmp_path) == "sound"
    assert verdict_without_keys(sheet, tmp_path) == "unwinnable"


def test_a_portcullis_between_two_locked_rooms_never_rises(imported, tmp_path):
    sheet, report = imported(donjon("^....L...", ".       P", ".....L...", "        v"), "map.json")
    assert squares(sheet, "grate") == [(8, 1)]
    assert any("any lever would open a way round a lock" in line for line in report.placed)
    assert verdict(tmp_path) == "sound"
