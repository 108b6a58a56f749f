"""Moving, turning, copying and resizing, judged by playing what is saved."""

import json
import shutil
import tarfile

import pytest

from crawler.content.moves import MOST_MOVES
from crawler.editor.model.arranging import Selection, mirror, move, turn
from crawler.editor.model.clipboard import copy, cut, paste
from crawler.editor.model.floors import Floor, FromDrawing, floor_names
from crawler.editor.model.project import Project, Refused
from crawler.saves.filing import claim_folder
from tests.support.sheets import (
    assert_walks_pass,
    copy_shipped,
    findings,
    floor_of,
    played,
    rectangle,
    saved,
)
from tests.support.tales import Tale, op, rule, sheet, write_campaign

ROOM = rectangle(1, 1, 5, 2)


@pytest.fixture
def puzzle(tmp_path):
    """A room off a corridor. Its things have default ids, and its rules are in the floor's own file."""
    things = [
        {"t": "entrance", "x": 0, "y": 0, "facing": "east"},
        {"t": "exit", "x": 13, "y": 0},
        {"t": "switch", "x": 1, "y": 2, "side": "south", "works": ["door@4,2"]},
        {"t": "switch", "x": 2, "y": 2, "id": "second", "flag": "lit", "does": "toggle"},
        {"t": "door", "x": 4, "y": 2},
        {"t": "door", "x": 5, "y": 2, "id": "inner", "opens_when": {"flag": "lit"}},
    ]
    rows = ["." * 14, "#.############", "#.....########"]
    regions = [{"name": "nook", "x": 1, "y": 2, "w": 2, "h": 1}]
    rules = [
        rule("Step", op("say", text="Creak"), trigger={"event": "square_entered", "at": [3, 2]}),
        rule(
            "Pull",
            op("give", item="Iron Key"),
            trigger={"event": "flag_changed", "flag": "switch:hall/switch@1,2"},
        ),
        rule(
            "Nook",
            op("give", item="Keycard"),
            once=True,
            trigger={"event": "square_entered", "region": "nook"},
        ),
    ]
    hall = {"rows": rows, "things": things, "regions": regions}
    folder = write_campaign(tmp_path / "puzzle", {"hall": hall, "crypt": sheet("." * 8)})
    (folder / "hall.conditions.json").write_text(json.dumps({"conditions": rules}))
    (folder / "walks").mkdir()
    (folder / "walks/solve.walk").write_text(
        "walk 1,2\nuse switch@1,2\nexpect open door@4,2\nexpect has 'Iron Key' 1\nexpect has Keycard 1\n"
        "walk 3,2\nexpect said Creak\nuse second\nexpect open inner\n"
    )
    return floor_of(folder)


def test_a_moved_room_takes_its_wires_regions_rules_and_walkthrough(puzzle):
    moved = move(puzzle, Selection.of_room(puzzle, ROOM), (6, 0))
    assert moved.things == {"switch@7,2", "second", "door@10,2", "inner"}
    assert puzzle.rows[1:] == ["#######.######", "#######.....##"]
    puzzle.project.save()
    assert_walks_pass(puzzle.project.folder, "solve")
    assert "walk 9,2" in puzzle.project.text("walks/solve.walk")


def test_a_mirrored_room_plays_the_same(puzzle):
    mirror(puzzle, Selection.of_room(puzzle, ROOM))
    assert puzzle.things["switch@5,2"]["works"] == ["door@2,2"]
    puzzle.project.save()
    assert_walks_pass(puzzle.project.folder, "solve")


@pytest.mark.parametrize("change", ["move", "turn", "mirror"])
def test_there_and_back_changes_no_byte(puzzle, change):
    puzzle.resize(south=6)
    room = move(puzzle, Selection.of_room(puzzle, ROOM), (0, 3))
    puzzle.project.save()
    steps = {
        "move": [lambda s: move(puzzle, s, (1, 1)), lambda s: move(puzzle, s, (-1, -1))],
        "turn": [lambda s: turn(puzzle, s)] * 4,
        "mirror": [lambda s: mirror(puzzle, s, east_west=False)] * 2,
    }
    for step in steps[change]:
        room = step(room)
    assert puzzle.project.unsaved() == {}


def test_a_turn_turns_facings_sides_patrols_and_arrivals(level):
    guard = {"t": "actor", "actor": "Husk", "facing": "west", "patrol": [[2, 0], [0, 0]]}
    pad = {"t": "teleporter", "to": "hall/1,0", "facing": "east"}
    folder = level("E.H", E={"t": "entrance"}, H=guard, floors={"crypt": sheet("T", T=pad)})
    floor = floor_of(folder)
    turn(floor, Selection.of_room(floor, rectangle(0, 0, 2, 0)))
    assert floor.rows == ["#.#"] * 3
    assert (floor.things["E"]["facing"], floor.on((1, 0))) == ("east", ["E"])
    assert (floor.things["H"]["facing"], floor.things["H"]["patrol"]) == ("north", [[1, 2], [1, 0]])
    assert (
        saved(floor.project, "crypt.json")["things"][0].items()
        >= {"to": "hall/1,1", "facing": "south"}.items()
    )


def test_a_pad_moved_alone_is_still_landed_on_and_a_prop_takes_no_trigger(level):
    rules = [rule("Step", op("shake"), trigger={"event": "square_entered", "at": [4, 0]})]
    pads = {"A": {"t": "teleporter", "to": "3,0"}, "B": {"t": "teleporter", "to": "1,0"}}
    floor = floor_of(level("EA#Bp.\n..#...", rules=rules, **pads))
    move(floor, Selection.of_things(["B", "p"]), (1, 1))
    assert {path.name for path in floor.project.unsaved()} == {"hall.json"}
    played(floor.project).do("walk 1,0; expect at 4,1")


def test_nothing_is_lost_under_what_is_moved(puzzle):
    for selection, by, why in (
        (Selection.of_things(["second"]), (-1, 0), "already holds"),
        (Selection.of_things(["second"]), (-9, 0), "leave the floor"),
        (Selection.of_room(puzzle, [(0, 1)]), (0, -1), "bury"),
    ):
        with pytest.raises(Refused, match=why):
            move(puzzle, selection, by)
    with pytest.raises(Refused, match="left outside"):
        puzzle.resize(east=-1)
    assert not puzzle.project.is_edited


def test_a_save_is_whole_after_more_moves_than_the_record_holds(puzzle):
    played(puzzle.project).do("use switch@1,2; save early")
    puzzle.set_field("moves", [{"ids": {f"gone{n}": f"lost{n}"}} for n in range(MOST_MOVES // 2 - 2)])
    lever = Selection.of_things(["switch@1,2"])
    for by in [(0, -1), (0, 1)] * 3 + [(0, -1)]:
        lever = move(puzzle, lever, by)
        puzzle.project.save()
    assert len(puzzle.raw["moves"]) == MOST_MOVES // 2
    tale = played(puzzle.project)
    assert tale.game.load("early") == []
    tale.do("expect open door@4,2")


def test_a_save_follows_a_run_of_moves_and_resizes(puzzle):
    played(puzzle.project).do("use switch@1,2; walk 6,0; save early")
    room = move(puzzle, Selection.of_room(puzzle, ROOM), (1, 0))
    move(puzzle, room, (2, 0))
    puzzle.resize(west=3, north=1)
    puzzle.resize(west=-1)
    assert len(puzzle.raw["moves"]) == 2
    tale = played(puzzle.project)
    assert tale.game.load("early") == []
    tale.do("expect open door@9,3; expect at 8,1")


def test_an_id_that_a_rule_for_every_floor_names_does_not_change(level):
    rules = [rule("Stare", op("lookAt", thing="prop@1,0"), trigger="game_started")]
    floor = floor_of(level("Ep..X", p={"t": "prop", "id": ""}, rules=rules))
    assert move(floor, Selection.of_things(["prop@1,0"]), (1, 0)).things == {"prop@1,0"}
    assert floor.place({"t": "prop", "x": 1, "y": 0}) == "prop_1"
    assert played(floor.project).thing("prop@1,0").square == (2, 0)


def test_a_pasted_puzzle_works_apart_from_its_original(puzzle):
    pasted = paste(puzzle, copy(puzzle, Selection.of_room(puzzle, ROOM)), (7, 1))
    assert pasted.things == {"switch@7,2", "second_2", "door@10,2", "inner_2"}
    tale = played(puzzle.project).do(
        "use switch@7,2; use second_2; expect open door@10,2; expect open inner_2"
    )
    tale.do("expect not open door@4,2; expect not open inner; expect has 'Iron Key' 1; expect has Keycard 1")
    tale.do("walk 9,2; expect said Creak; use switch@1,2; expect open door@4,2; expect has 'Iron Key' 2")
    tale.do(
        "walk 1,2; expect has Keycard 2; use second; use second_2; expect open inner; expect not open inner_2"
    )


def test_wires_to_the_outside_stay_in_the_campaign_and_go_in_another(level):
    legend = {"T": {"t": "teleporter", "to": "5,0"}, "K": {"t": "door", "key": "Old Key"}}
    floor = floor_of(level("ELTKD.X", floors={"crypt": {**sheet("...."), "keys": ["Old Key"]}}, **legend))
    text = copy(floor, Selection.of_things(["L", "T", "K"]))
    paste(crypt := Floor(floor.project, "crypt"), text, (0, 0))
    assert (crypt.things["L"]["works"], crypt.things["T"]["to"]) == (["hall/D"], "hall/5,0")
    paste(other := floor_of(level("E....X")), text, (1, 0))
    assert "works" not in other.things["L"] and "to" not in other.things["T"]
    assert other.raw["keys"] == ["Old Key"]


def test_what_is_cut_and_pasted_on_another_floor_is_still_worked_and_named(level):
    rules = [rule("Stare", op("lookAt", thing="hall/D"), trigger="game_started")]
    floor = floor_of(level("ELD.X", floors={"crypt": sheet("....")}, rules=rules))
    text = cut(floor, Selection.of_things(["D"]))
    assert "works" not in floor.things["L"]
    paste(crypt := Floor(floor.project, "crypt"), text, (1, 0))
    paste(crypt, text, (2, 0))
    assert saved(floor.project, "conditions.json")["conditions"][0]["then"][0]["thing"] == "crypt/D"
    played(floor.project).do("use L; expect open crypt/D; expect not open crypt/D_2")


def test_a_room_that_is_cut_and_pasted_keeps_its_flags_and_saves(puzzle):
    played(puzzle.project).do("use switch@1,2; use second; walk 0,0; save early")
    paste(puzzle, cut(puzzle, Selection.of_room(puzzle, ROOM)), (7, 1))
    tale = played(puzzle.project)
    assert tale.game.load("early") == []
    tale.do("expect open door@10,2; expect open inner")
    assert_walks_pass(puzzle.project.folder, "solve")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "door",
        "[]",
        '{"crawler_selection": 1, "campaign": "", "floor": "a", "box": [0,0,0,0], "things": {"a": {}}}',
    ],
)
def test_other_text_on_the_clipboard_is_refused(puzzle, text):
    with pytest.raises(Refused, match="clipboard"):
        paste(puzzle, text, (0, 0))


def rearranged(folder, quarters=0):
    """Every floor is grown to the west and north, and perhaps turned."""
    project = Project(folder)
    for number, floor in enumerate(Floor(project, name) for name in floor_names(project)):
        floor.part_from_drawing()
        floor.resize(west=number + 1, north=2)
        whole = Selection.of_room(floor, rectangle(0, 0, *[max(floor.width, floor.height)] * 2))
        turn(floor, whole, quarters)
    project.save()


def nudged(folder):
    """Moves an actor, an item and a prop of each floor to the square beside it, and counts them."""
    project, count = Project(folder), 0
    for floor in (Floor(project, name) for name in floor_names(project)):
        easts = {name: (fields["x"] + 1, fields["y"]) for name, fields in floor.things.items()}
        free = {
            floor.things[n]["t"]: n
            for n, east in easts.items()
            if floor.cell(east) == "." and not floor.on(east)
        }
        moved = move(floor, Selection.of_things(free[word] for word in ("actor", "item", "prop")), (1, 0))
        count += len(moved.things)
    project.save()
    return count


@pytest.mark.slow
@pytest.mark.parametrize("quarters", [0, 1])
def test_fixture_hall_plays_the_same_with_every_floor_shifted_or_turned(tmp_path, quarters):
    before = findings(folder := copy_shipped("fixture_hall", tmp_path))
    rearranged(folder, quarters)
    assert findings(folder) == before
    assert_walks_pass(folder, "direct", "mechanisms", "scenes", "parlour", "trials")


@pytest.mark.slow
def test_the_breakout_sites_released_saves_load_after_moves_and_resizes(tmp_path, shared, home):
    with tarfile.open(shared / "released/home.tar.gz") as archive:
        archive.extractall(home, filter="data")
    before, folder = Tale("breakout_site"), copy_shipped("breakout_site", tmp_path)
    problems, floor = findings(folder), floor_of(folder, "security")
    with pytest.raises(FromDrawing):
        move(floor, Selection.of_room(floor, [(20, 31)]), (1, 0))
    rearranged(folder)
    assert findings(folder) == problems
    assert nudged(folder) == 15
    after = Tale(folder)
    own = claim_folder(after.world.campaign)
    shutil.copytree(home / "saves/breakout_site", own, dirs_exist_ok=True)
    for number in range(1, 6):
        assert after.game.load(f"level{number}") == before.game.load(f"level{number}")
        (x, y), depth = before.party.square, before.world.plan.depth
        assert after.party.square == (x + depth, y + 2)
        assert (len(after.state.flags), len(after.state.things)) == (
            len(before.state.flags),
            len(before.state.things),
        )
