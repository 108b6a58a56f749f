"""Looking at a floor and editing it, on a plain sheet and on one that came from a drawing."""

import json

import pytest

from crawler.authoring.importing import import_map
from crawler.content.loading import load_campaign
from crawler.editor.model import floor_list
from crawler.editor.model.floors import Floor, FromDrawing, floor_names
from crawler.editor.model.importing import drawing_has_changed, import_again, import_floors, import_into
from crawler.editor.model.project import Project, Refused
from tests.support.sheets import bytes_in, copy_shipped, findings, floor_of, played, saved
from tests.support.tales import op, rule, sheet, switch, write_campaign

HALL = "#######\n#ELD.X#\n#######"
DRAWING = "entrance facing=east,lever a,door a name=Hatch,.,exit\n.,.,#,.,.\n"


@pytest.fixture
def drawn(tmp_path):
    folder = write_campaign(tmp_path / "site", {"hall": {}})
    (folder / "hall.csv").write_text(DRAWING)
    import_map(folder / "hall.csv", folder / "hall.json")
    return floor_of(folder)


def things_after_an_import(floor, drawing=DRAWING):
    floor.project.save()
    (floor.project.folder / "hall.csv").write_text(drawing)
    import_map(floor.project.folder / "hall.csv", floor.path)
    return load_campaign(floor.project.folder).plans["hall"].sheet.things


@pytest.mark.parametrize("name", ["fixture_hall", pytest.param("breakout_site", marks=pytest.mark.slow)])
def test_the_view_agrees_with_the_games_loader(tmp_path, name):
    project = Project(copy_shipped(name, tmp_path))
    plans = load_campaign(project.folder).plans
    assert floor_names(project) == list(plans)
    for plan in plans.values():
        floor = Floor(project, plan.name)
        assert (floor.title, floor.width, floor.height) == (plan.title, plan.width, plan.height)
        squares = {name: (fields["x"], fields["y"]) for name, fields in floor.things.items()}
        assert squares == {name: thing.square for name, thing in plan.sheet.things.items()}
        assert all(floor.on(square)[0] == placed.local_id for square, placed in plan.on.items())


def test_a_faulty_sheet_shows_what_it_can_and_can_be_mended(level):
    things = [{"t": "door", "x": 1, "y": 0}, 7, {"t": "door", "x": 1, "y": 0}, {"t": [], "x": "far"}]
    folder = level(HALL, floors={"bad": {"rows": ["..?", 5], "things": things, "regions": [{"x": 1}]}})
    floor = floor_of(folder, "bad")
    assert (floor.cell((0, 0)), floor.cell((2, 0)), floor.regions, len(floor.things)) == (".", "#", {}, 3)
    floor.remove([floor.on((1, 0))[1], floor.thing_at("/things/3/x")])
    assert saved(floor.project, "bad.json")["things"] == things[:2]


def test_a_sheet_that_is_not_json_is_never_written(level):
    ((folder := level(HALL)) / "hall.json").write_text('{"rows": [')
    floor = floor_of(folder)
    assert "not valid JSON" in floor.fault
    for edit in (lambda: floor.paint({(0, 0): "."}), lambda: floor.place({"t": "exit", "x": 0, "y": 0})):
        with pytest.raises(Refused, match="Files page"):
            edit()
    assert not floor.project.is_edited


def test_painting_past_an_edge_grows_the_floor(level):
    floor = floor_of(level("EL.DX"))
    assert floor.paint({(5, 1): "~", (9, 9): "#"}) == (0, 0)
    assert floor.rows == [".....#", "#####~"]
    assert floor.paint({(-2, 0): ".", (0, -1): "."}) == (2, 1)
    assert floor.rows == ["##.#####", ".#.....#", "#######~"]
    played(floor.project).do("expect at 2,1; use L; walk 6,1; expect won")
    with pytest.raises(Refused, match="512"):
        floor.paint({(512, 0): "."})


def test_a_square_holds_one_thing_and_a_light(level):
    floor = floor_of(level(HALL))
    assert floor.place({"t": "light", "x": 3, "y": 1}) == "light@3,1"
    for word in ("light", "window"):
        with pytest.raises(Refused, match="already holds"):
            floor.place({"t": word, "x": 3, "y": 1})
    assert floor.place({"t": "door", "x": 4, "y": 1, "id": "D"}) == "D_2"


def test_changing_a_things_id_or_square_keeps_its_wires(level):
    floor = floor_of(level(HALL))
    assert floor.set_thing("D", {"t": "door", "x": 3, "y": 1}) == "door@3,1"
    assert floor.set_thing("door@3,1", {"t": "door", "x": 4, "y": 1}) == "door@4,1"
    played(floor.project).do("use L; expect open door@4,1")


def test_removing_a_thing_removes_the_wires_to_it_on_every_floor(level):
    both = {"t": "door", "opens_when": {"all": [{"thrown": "M"}, {"not": {"flag": "switch:hall/L"}}]}}
    crypt = sheet(
        "MAB",
        M=switch("open", "hall/D", "hall/S"),
        A=both,
        B={"t": "door", "opens_when": {"thrown": "hall/L"}},
    )
    floor = floor_of(level("ELDSX", floors={"crypt": crypt}))
    floor.remove(["L", "D"])
    lever, first, second = saved(floor.project, "crypt.json")["things"]
    assert (lever["works"], first["opens_when"]) == (["hall/S"], {"all": [{"thrown": "M"}]})
    assert "opens_when" not in second


def test_regions_patrols_and_the_sheets_own_fields(level):
    floor = floor_of(level("E..H.X"))
    floor.set_patrol("H", [(3, 0), (1, 0)])
    floor.set_region(
        floor.add_region({"x": 0, "y": 0, "w": 1, "h": 1}), {"x": 1, "y": 0, "w": 2, "h": 1, "name": "nave"}
    )
    floor.set_field("name", "Nave")
    plan = played(floor.project).world.plan
    assert (plan.title, plan.regions, plan.posts[0][1].patrol) == (
        "Nave",
        {"nave": [(1, 0, 2, 0)]},
        ((3, 0), (1, 0)),
    )
    floor.remove_regions([0])
    floor.set_patrol("H", [])
    assert "regions" not in floor.raw and "patrol" not in floor.things["H"]


def test_work_on_a_drawn_sheet_outlasts_an_import_that_moves_everything(drawn):
    before = drawn.raw["things"]
    drawn.place({"t": "light", "x": 3, "y": 0})
    drawn.set_thing("door@2,0", {"t": "door", "x": 2, "y": 0, "key": "Iron Key"})
    drawn.set_thing("exit@4,0", {"t": "exit", "x": 4, "y": 1})
    drawn.remove(["switch@1,0"])
    assert drawn.raw["things"] == before
    things = things_after_an_import(drawn, "".join(f".,{row}\n" for row in DRAWING.splitlines()))
    assert {name: each.square for name, each in things.items()} == {
        "entrance@1,0": (1, 0),
        "door@3,0": (3, 0),
        "exit@5,0": (5, 1),
        "light@4,0": (4, 0),
    }
    assert (things["door@3,0"].key, things["door@3,0"].name) == ("Iron Key", "")


def test_a_refinement_goes_once_the_thing_is_as_it_was_drawn(drawn):
    door = drawn.things["door@2,0"]
    drawn.set_thing("door@2,0", {"t": "door", "x": 2, "y": 0, "sealed": True})
    drawn.set_thing("door@2,0", door)
    assert not drawn.project.is_edited


def test_a_thing_can_take_the_square_of_a_drawn_one_of_its_type(drawn):
    drawn.remove(["door@2,0"])
    name = drawn.place({"t": "door", "x": 2, "y": 0, "open": True})
    door = things_after_an_import(drawn)[name]
    assert (door.square, door.open, door.name) == ((2, 0), True, "")


def test_a_drawings_squares_are_painted_only_once_it_is_parted_from(drawn):
    for edit in (lambda: drawn.paint({(2, 1): "."}), lambda: drawn.resize(east=1)):
        with pytest.raises(FromDrawing, match=r"hall\.csv"):
            edit()
    drawn.part_from_drawing()
    drawn.paint({(2, 1): "."})
    assert "source" not in saved(drawn.project, "hall.json")
    played(drawn.project).do("walk 2,1")


def test_floors_are_added_reordered_and_removed_and_a_pit_keeps_its_landing(level):
    folder = level("E.O.L", O={"t": "pit"}, L=switch("open", "crypt/D"), floors={"crypt": sheet("D...X")})
    before, project = bytes_in(folder), Project(folder)
    assert floor_list.add_floor(project, "Crypt", at=1) == "crypt_2"
    played(project).do("walk 2,0; expect floor crypt")
    floor_list.move_floor(project, "crypt_2", 2)
    assert floor_names(project) == ["hall", "crypt", "crypt_2"]
    floor_list.remove_floor(project, "crypt_2")
    project.save()
    assert bytes_in(folder) == before
    floor_list.remove_floor(project, "crypt")
    assert "works" not in saved(project, "hall.json")["things"][2]
    with pytest.raises(Refused, match="at least one"):
        floor_list.remove_floor(project, "hall")


def test_a_renamed_floor_takes_its_rule_file_and_all_that_leads_there(level):
    rules = [
        rule(
            "Down",
            op("moveParty", to="crypt/1,0"),
            trigger={"event": "flag_changed", "flag": "switch:hall/L"},
        )
    ]
    folder = level("EL", L=switch("open", "crypt/D"), floors={"crypt": sheet("..DX")}, rules=rules)
    own = rule("Here", op("setFlag", flag="there"), trigger="floor_entered", when={"floor": "crypt"})
    (folder / "crypt.conditions.json").write_text(json.dumps({"conditions": [own]}))
    before, project = findings(folder), Project(folder)
    floor_list.rename_floor(project, "crypt", "Old Vault")
    floor_list.rename_floor(project, "hall", "porch")
    played(project).do("use L; wait 1; expect floor 'Old Vault'; expect flag there; expect open D")
    assert findings(folder) == before
    assert not [*folder.glob("crypt*"), *folder.glob("hall*")]


def test_an_import_is_one_step_and_writes_nothing_until_it_is_saved(level, tmp_path):
    (source := tmp_path / "hall.csv").write_text("stairs,.,wibble,exit\n")
    before, project = bytes_in(folder := level(HALL)), Project(folder)
    report = import_floors(project, source)
    import_floors(project, source.rename(tmp_path / "attic.csv"))
    assert "wibble" in report.not_understood[0]
    assert floor_names(project) == ["hall", "hall_2", "attic"]
    assert (Floor(project, "hall").width, Floor(project, "hall_2").width) == (7, 4)
    assert not Floor(project, "attic").is_drawn and bytes_in(folder) == before
    project.undo()
    project.undo()
    assert not project.is_edited


def test_a_map_can_go_into_a_floor_that_has_not_been_saved(level, tmp_path):
    (source := tmp_path / "map.txt").write_text("#####\n#.+.#\n#####\n")
    name = floor_list.add_floor(project := Project(level(HALL)), "Deep Down")
    import_into(project, source, name)
    assert (Floor(project, name).title, list(Floor(project, name).things)) == ("Deep Down", ["door@2,1"])
    source.write_text("{")
    with pytest.raises(Refused, match=r"map\.txt"):
        import_into(project, source, name)


def test_a_changed_drawing_is_noticed_and_imported_again_over_unsaved_work(drawn):
    project = drawn.project
    drawn.place({"t": "light", "x": 3, "y": 0})
    assert not drawing_has_changed(project, "hall")
    (project.folder / "hall.csv").write_text("".join(f".,{row}\n" for row in DRAWING.splitlines()))
    assert drawing_has_changed(project, "hall")
    assert "column" in " ".join(import_again(project, "hall").placed)
    assert {"light@4,0", "door@3,0"} <= drawn.things.keys() and not drawing_has_changed(project, "hall")
