"""A problem's place leads to the value at fault. The files are read here with `json` and `csv` alone."""

import csv
import functools
import json
import random
import re
import shutil
from pathlib import Path

import pytest

from crawler.authoring.importing import import_map
from crawler.content.checks import check_level
from crawler.content.walkthrough import parse_walkthrough
from crawler.folders import levels_folder
from crawler.rules import Fault
from tests.reliability.mutation import mutate_file
from tests.support.tales import actor, op, rule, switch

SLIP = "Zzyzx"
HALL = "#######\n#LE.DX#\n#######"
FILES = ["campaign.json", "actor.json", "upper.json", "lower.json", "upper.conditions.json"]


def keys_in(pointer):
    return [key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/")[1:]]


def value_at(problem):
    """Raises if the place is not in the file."""
    place, text = problem.as_json()["place"], Path(problem.file).read_text("utf-8-sig")
    if "cell" in place:
        letter, number = re.fullmatch(r"([A-Z])(\d+)", place["cell"]).groups()
        separator = max(",;\t", key=text.splitlines()[0].count)
        row = list(csv.reader(text.splitlines(True), delimiter=separator))[int(number) - 1]
        return (row + [""] * 26)[ord(letter) - ord("A")]
    if "line" in place:
        return text.split("\n")[place["line"] - 1][place["column"] - 1 :]
    step = lambda value, key: value[int(key) if isinstance(value, list) else key]  # noqa: E731
    return functools.reduce(step, keys_in(place["pointer"]), json.loads(text))


def places(level):
    return [(each.code, Path(each.file).name, each.as_json()["place"]) for each in check_level(level)]


def spots(value, keys=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield value, key, [*keys, str(key)]
            yield from spots(inner, [*keys, str(key)])


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(levels_folder() / "fixture_hall", tmp_path / "site").resolve()


def plant_slips(path, every):
    """Spoils one value or key at a time. A problem that names the slip must point at just that spot."""
    text, named = path.read_text("utf-8"), 0
    for number in range(0, len(list(spots(json.loads(text)))), every):
        for as_key in (False, True):
            holder, key, keys = list(spots(data := json.loads(text)))[number]
            if as_key and isinstance(holder, list):
                continue
            holder.update({SLIP: holder.pop(key)}) if as_key else holder.__setitem__(key, SLIP)
            path.write_text(json.dumps(data))
            planted = [*keys[:-1], SLIP] if as_key else keys
            for problem in check_level(path.parent):
                if SLIP in problem.file:
                    continue  # A file that is not there.
                value_at(problem)
                # A message also names the thing or rule that it is about, before its colon.
                if problem.file == str(path) and re.search(rf": .*[`']{SLIP}(?!`\?)[`']", problem.message):
                    named += 1
                    lacks_its_op = f"'{SLIP}':" in problem.message  # The object is then the value at fault.
                    assert keys_in(problem.place.pointer) == planted[: -1 if lacks_its_op else None], problem
    path.write_text(text, "utf-8")
    return named


@pytest.mark.parametrize("name", FILES)
def test_a_planted_slip_is_pointed_at(site, name):
    assert plant_slips(site / name, 1 if name == "campaign.json" else 17)


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_every_planted_slip_is_pointed_at(site, name):
    assert plant_slips(site / name, 1)


@pytest.mark.parametrize("runs", [40, pytest.param(600, marks=pytest.mark.slow)])
def test_whatever_the_damage_every_place_is_in_its_file(site, runs):
    dice, placed = random.Random(runs), 0
    for _ in range(runs):
        path = site / dice.choice([*FILES, "abilities.csv"])
        before = path.read_bytes()
        mutate_file(path, dice)
        whole = path.read_bytes().isascii() and b"\0" not in path.read_bytes()
        for problem in check_level(site) if whole else ():
            if problem.as_json()["place"]:
                value_at(problem)
                placed += 1
            else:
                assert re.search("no such file|is empty|no row is a header|reading stopped", problem.message)
        path.write_bytes(before)
    assert placed > runs / 2


def test_every_problem_of_the_shared_campaigns_has_a_place_in_its_file(shared):
    levels = sorted((shared / "inputs").rglob("campaign.json"))
    problems = [problem for level in levels for problem in check_level(level)]
    assert problems
    for problem in problems:
        value_at(problem)


def on_hall(pointer, *square):
    return {"pointer": pointer, "floor": "hall", **({"square": list(square)} if square else {})}


@pytest.mark.parametrize(
    ("art", "legend", "code", "place"),
    [
        (HALL, {"L": switch("open", "D", "Q")}, "unknown-target", on_hall("/things/0/works/1", 1, 1)),
        (HALL, {"L": switch("open", "D", "X")}, "bad-target", on_hall("/things/0/works/1", 1, 1)),
        ("#LE.X#", {"L": switch("open")}, "idle-switch", on_hall("/things/0", 1, 0)),
        ("#LLEDX#", {}, "two-switches", on_hall("/things/3", 4, 0)),
        ("#XEDL#", {}, "never-opens", on_hall("/things/2", 3, 0)),
        ("#XEDL#", {}, "unreachable-switch", on_hall("/things/3", 4, 0)),
        ("#EBX#", {"B": {"t": "broken_door", "gap": 0.1}}, "gap-too-small", on_hall("/things/1/gap", 2, 0)),
        ("#EPX#", {"P": {"t": "cover", "front": "north"}}, "bad-front", on_hall("/things/1/front", 2, 0)),
        ("#EDX#", {"D": {"t": "door", "x": 3}}, "square-taken", on_hall("/things/2", 3, 0)),
        ("#EDX#", {"D": {"t": "door", "x": 0}}, "bad-file", on_hall("/things/1", 0, 0)),
        ("#EDX#", {"D": {"t": "door", "key": "Kee"}}, "unknown-name", on_hall("/things/1/key", 2, 0)),
        (
            "#EHX#",
            {"H": {**actor("Husk"), "patrol": [[1, 0], [0, 0]]}},
            "bad-file",
            on_hall("/things/1/patrol/1", 2, 0),
        ),
        ("#EHX#", {"H": actor("Husk", Width=9)}, "bad-file", on_hall("/things/1/overrides/Width", 2, 0)),
        (
            "#EHX#",
            {"H": actor("Husk", Pack={"A/B": 1})},
            "unknown-name",
            on_hall("/things/1/overrides/Pack/A~1B", 2, 0),
        ),
    ],
)
def test_a_fault_of_a_thing_has_its_pointer_floor_and_square(level, art, legend, code, place):
    assert (code, "hall.json", place) in places(level(art, **legend))


@pytest.mark.parametrize(
    ("more", "code", "place"),
    [
        (
            {"refinements": {"D": {"x": 3, "sealed": "very"}}},
            "bad-file",
            on_hall("/refinements/D/sealed", 3, 1),
        ),
        (
            {"refinements": {"door@4,1": {"seeled": 1}}},
            "unknown-field",
            on_hall("/refinements/door@4,1/seeled", 4, 1),
        ),
        ({"refinements": {"Q": {}}}, "idle-refinement", on_hall("/refinements/Q")),
        ({"added": [{"t": "lihgt", "x": 3, "y": 1}]}, "bad-file", on_hall("/added/0/t", 3, 1)),
        ({"added": [{"t": "light", "x": 3}]}, "bad-file", on_hall("/added/0")),
        ({"rows": ["#", "#.?"]}, "bad-file", on_hall("/rows/1", 2, 1)),
        ({"mine": [1, 1e200]}, "bad-file", {"pointer": "/mine/1"}),
    ],
)
def test_additions_and_refinements_are_pointed_at_where_they_are_written(level, more, code, place):
    path = level(HALL) / "hall.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), **more}))
    assert (code, "hall.json", place) in places(path.parent)


def test_a_rule_that_is_merged_over_another_is_pointed_at_in_its_own_file(level):
    say = op("say", text="Relic")
    below = rule("Story: A", say, say, trigger="game_started", when={"any": [{"flag": "typo"}]})
    folder = level(HALL, rules=[below])
    above = {"id": "Story: A", "then": {"extend": [op("give", item="Relic")]}}
    (folder / "hall.conditions.json").write_text(json.dumps({"conditions": [above]}))
    assert places(folder) == [
        ("unknown-name", "hall.conditions.json", {"pointer": "/conditions/0/then/extend/0/item"}),
        ("unknown-flag", "hall.conditions.json", {"pointer": "/conditions/0"}),  # The nearest that it has.
    ]


@pytest.mark.parametrize(
    ("when", "pointer"),
    [
        ({"any": [{}, {"not": {"named": ["a", "b"]}}]}, "/any/1/not/named/0"),
        ({"all": [{"run": {"tyme": {"gt": 1}}}]}, "/all/0/run/tyme"),
        ({"runn": {"time": 1}}, "/runn"),
        ({"run.time": {"gt": 1, "lt": "x"}}, "/run.time/lt"),
        ([{}, {"type": "hp_belw"}], "/1/type"),
        ([{"type": "random", "params": {"chanse": 1}}], "/0/params/chanse"),
        ([{"type": "random", "params": {"chance": "x"}}], "/0/params/chance"),
        ("nothing", ""),
    ],
)
def test_a_fault_deep_in_a_when_is_pointed_at(level, when, pointer):
    found = places(level(HALL, rules=[rule("Story: A", trigger="game_started", when=when)]))
    assert found[0][1:] == ("conditions.json", {"pointer": f"/conditions/0/when{pointer}"})


def test_a_trait_that_a_granter_lends_is_pointed_at_in_the_granter(level):
    cast = [{"Name": "Big", "Abilities": ["Bite", "Bight"]}, {"Name": "Ogre", "Receiver": "Big"}]
    folder = level(HALL)
    (folder / "actor.json").write_text(json.dumps(cast))
    assert places(folder) == [("unknown-name", "actor.json", {"pointer": "/0/Abilities/1"})] * 2


@pytest.mark.parametrize(
    ("row", "cell"),
    [
        ("item,A,x,,", "C3"),
        ("itme,A,,,", "A3"),
        ("item,A,,give item=Nothing,", "D3"),
        ("item,A,,status name=Nothing,", "D3"),
        ("item,A,,,nothing", "E3"),
        ("item,A,,,,stray", "F3"),
        ("ability,A,,,", "B3"),
    ],
)
def test_a_fault_of_an_ability_has_its_cell(level, row, cell):
    folder = level(HALL)
    (folder / "abilities.csv").write_text(f"My title\nkind,name,units,use,requires\n{row}\n")
    assert [found[1:] for found in places(folder)] == [("abilities.csv", {"cell": cell})]


def test_broken_json_has_its_line_and_its_column_in_characters(level):
    folder = level(HALL)
    (folder / "actor.json").write_bytes('{\r\n "comment": "地下", oops}'.encode("utf_16"))
    assert places(folder) == [("bad-file", "actor.json", {"line": 2, "column": 19})]


def test_a_walkthrough_has_its_line():
    with pytest.raises(Fault) as caught:
        parse_walkthrough("# A\n\nwlak 1,1")
    assert caught.value.problems[0].as_json()["place"] == {"line": 3}


def test_an_import_names_the_cell_and_the_square(tmp_path):
    (tmp_path / "floor.csv").write_text("My title\nentrance,door a,exit\n,,\n#,#,.\n")
    found = {
        each.code: each.as_json()["place"] for each in import_map(tmp_path / "floor.csv", tmp_path).warnings
    }
    assert found["idle-label"] == {"cell": "B2", "floor": "floor", "square": [1, 0]}
    assert found["empty-row"] == {"cell": "C3", "square": [2, 1]}
