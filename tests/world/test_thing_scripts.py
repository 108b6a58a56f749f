"""Scripts that things own, and regions that triggers name."""

import json

import pytest

from crawler.authoring.importing import import_map
from crawler.content.checks import check_level
from tests.support.tales import Tale, actor, op, rule, sheet, switch, write_campaign

SCRAP = op("give", item="Scrap")


def test_a_door_runs_its_script_when_it_is_used_and_the_condition_holds(tale):
    door = {"t": "door", "script": {"when": {"flag": "asked"}, "once": True, "then": [SCRAP]}}
    t = tale("#E.D.#", D=door).do("use D; expect not has Scrap; flag asked on")
    t.do("wait 1; use D; expect has Scrap; wait 1; use D; expect not has Scrap 2")


def test_a_thing_has_scripts_for_several_events(tale):
    scripts = [{"on": on, "then": [op("setFlag", flag=on)]} for on in ("enter", "throw", "reset", "arrive")]
    t = tale("#E..L#", L=switch("toggle", script=scripts))
    assert t.state.flags == {"arrive"}
    t.do("walk 4,0; expect flag enter; use L; expect flag throw; expect not flag reset")
    t.do("use L; expect flag reset")


def test_an_actor_takes_its_script_from_its_post_and_a_question_is_headed_by_its_name(tale):
    asks = op("chooseOne", options=[{"label": "Yes", "then": [SCRAP]}, {"label": "No"}])
    t = tale(
        "#E.s#",
        s={**actor("Medic", Flags=["Rooted"], Says="Well?"), "name": "Ada", "script": {"then": [asks]}},
    )
    t.do("use s")
    assert t.state.choice.prompt == "Ada"
    t.do("answer Yes; expect has Scrap")


def test_self_is_the_thing_that_owns_the_script(tale):
    blink = {"on": "timer", "seconds": 1, "then": [op("light", thing="self", color="#ff0000")]}
    t = tale("#El#", l={"t": "light", "script": blink}).do("wait 1.1")
    assert t.state.lamps["hall/l"].colour == "#ff0000"


@pytest.mark.parametrize(
    ("script", "code", "pointer", "words"),
    [
        ({"on": "use", "then": [SCRAP]}, "unknown-trigger", "/on", "it has `enter`"),
        ({"on": "entr", "then": [SCRAP]}, "unknown-trigger", "/on", "did you mean `enter`"),
        ({"on": "enter", "then": [op("wiat")]}, "unknown-op", "/then/0/op", "`wait`"),
        ({"on": "enter", "then": [op("wait", seconds=-1)]}, "bad-file", "/then/0/seconds", "seconds"),
        ({"on": "enter", "then": [op("give", item="Scarp")]}, "unknown-name", "/then/0/item", "`Scrap`"),
        ({"on": "enter", "then": [op("lookAt", thing="Q")]}, "unknown-target", "/then/0/thing", "`Q`"),
        ({"on": "enter", "then": [op("light", thing="E", on=True)]}, "bad-target", "/then/0/thing", "light"),
    ],
)
def test_a_slip_in_a_script_is_placed_in_the_sheet(level, script, code, pointer, words):
    (problem,) = (each for each in check_level(level("#EWX#", W={"t": "light", "script": script})))
    assert (problem.code, problem.place.pointer) == (code, f"/things/1/script{pointer}")
    assert problem.file.endswith("hall.json") and words in problem.message and problem.is_error


@pytest.mark.parametrize("written_in", ["cell", "refinement"])
def test_a_script_that_has_run_once_stays_run_when_the_drawing_moves_its_thing(tmp_path, written_in):
    drawing, floor = tmp_path / "hall.csv", tmp_path / "hall.json"
    note = '"note script=""use once -> give item=Scrap"""' if written_in == "cell" else "note"
    drawing.write_text(f"entrance,.,{note},door,exit\n")
    import_map(drawing, floor)
    if written_in == "refinement":
        refinements = {"note@2,0": {"script": {"once": True, "then": [SCRAP]}}}
        floor.write_text(json.dumps({**json.loads(floor.read_text()), "refinements": refinements}))
    Tale(floor).do("use note@2,0; expect has Scrap; save a")
    drawing.write_text(f"entrance,.,.,.,{note},door,exit\n")
    import_map(drawing, floor)
    Tale(floor).do("use note@4,0; expect has Scrap; load a; use note@4,0; expect not has Scrap 2")


def test_a_cell_gives_a_script_in_shorthand_and_a_slip_is_reported_by_its_cell(imported):
    cell = 'light script=""enter once flag=dark -> say text=\'Who goes?\'; wait seconds=2""'
    floor, report = imported(f'entrance,"{cell}","door script=""wait""",exit\n')
    steps = [op("say", text="Who goes?"), op("wait", seconds=2)]
    (light,) = (thing for thing in floor["things"] if thing["t"] == "light")
    assert light["script"] == [{"on": "enter", "once": True, "when": {"flag": "dark"}, "then": steps}]
    assert "C1" in str(report.not_understood) and "seconds" in str(report.not_understood)


def with_regions(folder, *names, **trigger):
    regions = [{"name": name, "x": x, "y": 0, "w": 2, "h": 1} for name, x in zip(names, (3, 7), strict=False)]
    script = rule("Story: Drip", SCRAP, trigger={"event": "square_entered", **trigger})
    return write_campaign(folder, {"hall": {**sheet("#E........X#"), "regions": regions}}, rules=[script])


def test_a_region_stands_for_at_and_may_be_several_rectangles(tmp_path):
    t = Tale(with_regions(tmp_path, "Nave", "Nave", region="Nave"))
    t.do("walk 2,0; expect not has Scrap; walk 6,0; expect has Scrap 2; expect not has Scrap 3")
    t.do("walk 9,0; expect has Scrap 4")


def test_a_region_that_no_sheet_has_is_an_error(tmp_path):
    (problem,) = check_level(with_regions(tmp_path, "Nave", region="Knave"))
    assert problem.is_error and "no region is named `Knave`; did you mean `Nave`?" in problem.message


def test_the_ids_and_squares_in_a_script_follow_a_reimport_even_in_mid_wait(tmp_path):
    drawing, floor = tmp_path / "hall.csv", tmp_path / "hall.json"
    drawing.write_text("entrance,lever,door sealed=true,.,exit\n")
    import_map(drawing, floor)
    then = [op("wait", seconds=2), op("work", thing="door@2,0", do="open"), op("moveParty", to="3,0")]
    refinements = {"switch@1,0": {"script": {"then": then}}}
    floor.write_text(json.dumps({**json.loads(floor.read_text()), "refinements": refinements}))
    Tale(floor).do("use switch@1,0; save a")
    drawing.write_text("entrance,.,.,lever,door sealed=true,.,exit\n")
    import_map(drawing, floor)
    for beginning in ("use switch@3,0", "load a"):
        Tale(floor).do(f"{beginning}; wait 3; expect open door@4,0; expect at 5,0")
