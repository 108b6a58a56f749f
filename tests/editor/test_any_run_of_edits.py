"""Any run of edits, with saves in between, is undone to the byte, and redone to the byte."""

import codecs
import json
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from crawler.authoring.importing import import_map
from crawler.editor.model import arranging, clipboard, floor_list, importing, links, renaming
from crawler.editor.model.arranging import Selection
from crawler.editor.model.floors import Floor, floor_names
from crawler.editor.model.mention_files import mentions
from crawler.editor.model.project import Project, Refused
from crawler.fixtures.registry import THING_TYPES
from tests.support.sheets import bytes_in, rectangle

HALL = """{"comment" : "caf\\u00e9", "mine": [1.50, 1e2],
\t"rows":["......", "..#..~",
\t\t"......"  ],
\t"regions": [{"name":"nook","x":0,"y":0,"w":2,"h":1}], "keys": ["Old Key"],
\t"things" : [
\t\t{"t":"entrance","x":0,"y":0},{ "t":"switch", "x":1, "y":0, "works":["door@3,0", "crypt/gate"] },

\t\t{"y":0,"x":3,"t":"door","key":"Old Key"}, {"t":"pit","x":2,"y":0},
\t\t{"t":"stairs","x":5,"y":2,"id":"down","to":"crypt/up"},
\t\t{"t":"actor","x":1,"y":2,"actor":"Imp","patrol":[[1,2],[3,2]],
\t\t "script":{"then":[{"op":"work","thing":"door@3,0","do":"open"}]}}
\t], "refinements": {"door@3,0": {"name": "Hatch"}}}"""
RULES = """{"version": 1, "odd": null, "named": {"lit": {"flag": "switch:hall/switch@1,0"}},
  "statuses": {"Soggy": {}},
  "conditions": [ {"id": "Creak", "trigger": {"event": "square_entered", "at": [1, 1]},
      "when": {"named": "lit"}, "then": [{"op": "setFlag", "flag": "heard"}]} ]}
"""
FILES = {
    "campaign.json": b'{"floors":["hall","crypt.json"],"party":["Imp"],"comment":"mine"}',
    "hall.json": codecs.BOM_UTF8 + HALL.replace("\n", "\r\n").encode(),
    "hall.conditions.json": RULES.encode("utf-16"),
    "actor.json": b'[ {"Name":"Imp", "Pack":{"Pebble":1}} ]\r',
    "abilities.csv": "Stock é\r\nName;Kind;Use;Mine\r\nPebble; item ;status name=Soggy;é".encode("cp1252"),
    "crypt.csv": b"stairs id=up to=hall/down,lever a,.,door a id=gate\r\n.,item Pebble,.,exit\r\n",
    "walks/go.walk": b"  use switch@1,0 # Pull.\r\nwalk 5,2\r\nuse 'gate'\r\nexpect has Pebble",
}
NAMES = st.sampled_from(["gate", "door@3,0", "New One", "é", "hall", "x,y", 'a"b', "门"])
SQUARES = st.tuples(st.integers(-1, 6), st.integers(-1, 3))
STEPS = st.integers(-2, 2)
KEEP_EVERY_WIRE = ("move", "turn", "mirror", "resize", "rename", "reorder", "rename a thing")


def written(folder):
    for name, data in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    import_map(folder / "crypt.csv", folder / "crypt.json")
    return folder


def edits_of(project, draw):
    def one(among):
        if not (among := list(among)):
            raise Refused("There is none.")
        return among[draw(st.integers(0, len(among) - 1))]

    def a_floor():
        return Floor(project, one(floor_names(project)))

    def thing():
        return one(floor.things)

    def selection():
        if draw(st.booleans()):
            return Selection.of_things([thing(), thing()])
        x, y = draw(SQUARES)
        return Selection.of_room(floor, rectangle(x, y, x + draw(st.integers(0, 3)), y + 1))

    def fields():
        return dict(zip("xy", draw(SQUARES), strict=True))

    def wire():
        source = links.End(
            floor.name, one(name for name, each in floor.things.items() if links.is_source(each))
        )
        links.wire(project, source, one(links.valid_targets(project, source, a_floor().name)))

    def rename():
        named = one(each for each in mentions(project) if each.mark.role == "defines")
        renaming.uses_of(project, named.mark.to, named.value, named.floor)
        renaming.rename(project, named.mark.to, named.value, draw(NAMES), named.floor)

    def change():
        more = one([fields(), {"name": draw(NAMES)}, {"id": draw(NAMES)}, {"t": "window"}])
        name = thing()
        floor.set_thing(name, {k: v for k, v in floor.things[name].items() if k != "key"} | more)

    floor = a_floor()
    return {
        "paint": lambda: floor.paint({draw(SQUARES): one(".~#")}),
        "place": lambda: floor.place({"t": one(THING_TYPES), **fields()}),
        "change": change,
        "remove": lambda: floor.remove([thing()]),
        "patrol": lambda: floor.set_patrol(thing(), [draw(SQUARES)]),
        "region": lambda: floor.add_region({**fields(), "w": 1, "h": 2}),
        "no region": lambda: floor.remove_regions([0]),
        "title": lambda: floor.set_field("name", one([None, draw(NAMES)])),
        "part": floor.part_from_drawing,
        "move": lambda: arranging.move(floor, selection(), (draw(STEPS), draw(STEPS))),
        "turn": lambda: arranging.turn(floor, selection(), draw(STEPS)),
        "mirror": lambda: arranging.mirror(floor, selection(), east_west=draw(st.booleans())),
        "delete": lambda: arranging.delete(floor, selection()),
        "resize": lambda: floor.resize(**{one(["west", "north", "east", "south"]): draw(STEPS)}),
        "copy": lambda: clipboard.paste(a_floor(), clipboard.copy(floor, selection()), draw(SQUARES)),
        "cut": lambda: clipboard.paste(a_floor(), clipboard.cut(floor, selection()), draw(SQUARES)),
        "wire": wire,
        "unwire": lambda: links.unwire(project, one(links.links(project))),
        "rename": rename,
        "rename a thing": lambda: renaming.rename(project, "thing", thing(), draw(NAMES), floor.name),
        "rename a floor": lambda: renaming.rename(project, "floor", floor.name, draw(NAMES)),
        "add a floor": lambda: floor_list.add_floor(project, draw(NAMES), draw(STEPS), 3, 3),
        "remove a floor": lambda: floor_list.remove_floor(project, floor.name),
        "reorder": lambda: floor_list.move_floor(project, floor.name, draw(STEPS)),
        "import": lambda: importing.import_floors(project, project.folder / "crypt.csv"),
        "import into": lambda: importing.import_into(project, project.folder / "crypt.csv", floor.name),
        "import again": lambda: importing.import_again(project, floor.name),
        "undo": lambda: project.history.done and project.undo(),
        "save": project.save,
    }


def wires_in(project):
    return Counter(link.sort for link in links.links(project) if link.sort in ("works", "stairs", "key"))


def run_edits(project, draw, most):
    for _ in range(draw(st.integers(most // 2, most))):
        with suppress(Refused):
            edits, wires = edits_of(project, draw), wires_in(project)
            edits[name := draw(st.sampled_from(list(edits)))]()
            if name in KEEP_EVERY_WIRE:
                assert wires_in(project) >= wires


def undo_and_redo(project, before):
    project.save()
    after, steps = bytes_in(project.folder), len(project.history.done)
    for _ in range(steps):
        project.undo()
    project.save()
    assert bytes_in(project.folder) == before
    for _ in range(steps):
        project.redo()
    project.save()
    assert bytes_in(project.folder) == after


def examples(count):
    return settings(max_examples=count, deadline=None, suppress_health_check=list(HealthCheck))


@pytest.mark.parametrize("count", [4, pytest.param(60, marks=pytest.mark.slow)])
def test_any_run_of_edits_undone_restores_every_byte(count):
    @examples(count)
    @given(st.data())
    def holds(data):
        with tempfile.TemporaryDirectory() as name:
            before = bytes_in(folder := written(Path(name)))
            run_edits(project := Project(folder), data.draw, 16)
            undo_and_redo(project, before)

    holds()


def spoilt(value, draw):
    """With one part of another type."""
    if value and isinstance(value, dict | list) and draw(st.integers(0, 5)):
        key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        value[key] = spoilt(value[key], draw)
        return value
    return draw(st.sampled_from([None, True, -3, 1.5, "", "a/b", [], [[]], [None, "x"], {}, {"x": {}}]))


@pytest.mark.parametrize("count", [4, pytest.param(60, marks=pytest.mark.slow)])
def test_on_a_faulty_campaign_an_edit_is_made_or_refused_and_is_undone(count):
    @examples(count)
    @given(st.data())
    def holds(data):
        with tempfile.TemporaryDirectory() as name:
            paths = sorted((folder := written(Path(name))).glob("*.json"))
            for path in data.draw(st.lists(st.sampled_from(paths), min_size=2, max_size=5)):
                path.write_text(json.dumps(spoilt(json.loads(path.read_bytes()), data.draw)))
            before = bytes_in(folder)
            run_edits(project := Project(folder), data.draw, 12)
            undo_and_redo(project, before)

    holds()
