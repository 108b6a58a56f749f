"""A game is saved, its floor is drawn and imported again, and the save is opened."""

import json
import random

import pytest

from crawler.authoring.importing import import_map
from crawler.authoring.reloading import Reloader
from tests.support.tales import Tale, op, rule

DRAWING = """\
#,#,#,#,#,#,#,#,#,#
#,entrance,item Keycard,.,door key=Keycard,.,lever a,door a,.,exit
#,.,note text=Hello,.,#,actor Mite,.,#,item Medkit,#
#,#,#,#,#,#,#,#,#,#"""
PLAYED = (
    "use item@2,1; use note@2,2; press Action B; use door@4,1; attack actor@5,2; use switch@6,1; walk 6,2"
)


class Drawn:
    def __init__(self, folder, text=DRAWING):
        self.folder, self.cells = folder, [line.split(",") for line in text.splitlines()]
        self.sheet = folder / "f.json"
        self.imported()

    def save(self):
        (self.folder / "f.csv").write_text("\n".join(map(",".join, self.cells)))

    def imported(self):
        self.save()
        return import_map(self.folder / "f.csv", self.sheet)

    def insert_column(self, x):
        for row in self.cells:
            row.insert(x, "#" if "#" in (row[x], row[max(x - 1, 0)]) else ".")
        return self

    def remove_column(self, x):
        for row in self.cells:
            del row[x]
        return self

    def insert_row(self, y):
        above, below = self.cells[max(y - 1, 0)], self.cells[y]
        self.cells.insert(y, ["#" if "#" in pair else "." for pair in zip(above, below, strict=True)])
        return self

    def nudge(self, was, now):
        self.cells[now[1]][now[0]], self.cells[was[1]][was[0]] = self.cells[was[1]][was[0]], "."
        return self

    def write(self, **fields):
        self.sheet.write_text(json.dumps({**self.read(), **fields}))

    def read(self):
        return json.loads(self.sheet.read_text())


@pytest.fixture
def drawn(tmp_path):
    return Drawn(tmp_path)


def loaded(drawn, slot="a"):
    t = Tale(drawn.sheet)
    assert t.game.load(slot) == []
    return t


def test_a_save_follows_several_imports(drawn):
    before = Tale(drawn.sheet).do(f"{PLAYED}; save a").state
    for edit in (lambda: drawn.insert_column(0), lambda: drawn.insert_row(0), lambda: drawn.insert_column(0)):
        edit().imported()
    t = loaded(drawn).do(
        "expect at 8,3; expect open door@6,2; expect open door@9,2; expect flag switch:f/switch@8,2"
    )
    assert t.state.flags == {"switch:f/switch@8,2"} and t.state.journal == ["f/note@4,3"]
    assert t.state.seen["f"] == {(x + 2, y + 1) for x, y in before.seen["f"]}
    t.do("expect not alive actor@7,3; walk 5,2; look item@4,2; expect not prompt Keycard; save b")
    drawn.remove_column(0).imported()
    loaded(drawn, "b").do("expect at 4,2; walk 10,2; expect won")
    loaded(drawn).do("expect at 7,3; walk 10,2; expect won")


@pytest.mark.parametrize(
    ("edit", "party", "door", "lever"),
    [
        (lambda d: d.insert_column(3), "7,2", "5,1", "7,1"),
        (lambda d: d.remove_column(3), "5,2", "3,1", "5,1"),
        (lambda d: d.insert_row(2), "6,3", "4,1", "6,1"),
        (lambda d: d.insert_row(0).insert_column(6), "7,3", "4,2", "7,2"),
        (lambda d: d.nudge((6, 1), (5, 1)), "6,2", "4,1", "5,1"),
        (lambda d: d.nudge((6, 1), (1, 2)).insert_column(3), "7,2", "5,1", "1,2"),
    ],
)
def test_it_follows_each_sort_of_edit(drawn, edit, party, door, lever):
    Tale(drawn.sheet).do(f"{PLAYED}; save a")
    edit(drawn).imported()
    t = loaded(drawn).do(f"expect at {party}; expect open door@{door}; expect flag switch:f/switch@{lever}")
    assert not any(actor.present for actor in t.world.actors if actor.unit.name == "Mite")


def test_a_thing_does_not_inherit_from_the_one_whose_id_it_takes(tmp_path):
    drawn = Drawn(tmp_path, "entrance,.,item Keycard,item Medkit,.,exit")
    Tale(drawn.sheet).do("use item@2,0; save a")
    drawn.write(refinements={"item@2,0": {"name": "Red Card"}})
    report = drawn.remove_column(2).imported()
    assert "f.json: `item@2,0` is gone" in report.placed
    assert [each.code for each in report.warnings] == ["idle-refinement"]
    t = Tale(drawn.sheet).do("load a; use item@2,0; expect has Medkit")
    assert t.thing("item@2,0").name != "Red Card"


def test_a_thing_that_is_taken_out_and_put_back_is_as_it_was(drawn):
    Tale(drawn.sheet).do(f"{PLAYED}; save a")
    for word in (".", "door key=Keycard"):
        drawn.cells[1][4] = word
        drawn.imported()
    loaded(drawn).do("expect open door@4,1")


def test_an_actor_may_be_moved_to_where_one_was_removed(tmp_path):
    drawn = Drawn(tmp_path, "entrance,.,exit\nactor Chest,actor Medic,.")
    Tale(drawn.sheet).do("save a")
    drawn.cells[1][0] = "."
    drawn.imported()
    drawn.nudge((1, 1), (0, 1)).imported()
    t = Tale(drawn.sheet).do("load a; save b; load b")
    assert [(each.id, each.unit.name) for each in t.world.actors] == [("f/actor@0,1", "Medic")]


def test_what_the_author_wrote_goes_along_and_the_report_says_so(drawn):
    drawn.write(
        refinements={
            "door@4,1": {"name": "Gate"},
            "actor@5,2": {"patrol": [[5, 2], [6, 2]]},
            "switch@3,2": {"name": "Spare"},
        },
        added=[{"t": "switch", "x": 3, "y": 2, "works": ["door@7,1"]}],
        regions=[{"x": 1, "y": 1, "w": 3, "h": 2}],
    )
    report, raw = drawn.insert_column(2).imported(), drawn.read()
    assert raw["refinements"] == {
        "door@5,1": {"name": "Gate"},
        "actor@6,2": {"patrol": [[6, 2], [7, 2]]},
        "switch@4,2": {"name": "Spare"},
    }
    assert raw["added"] == [{"t": "switch", "x": 4, "y": 2, "works": ["door@8,1"]}]
    assert raw["regions"] == [{"x": 1, "y": 1, "w": 4, "h": 2}]
    told = "\n".join(report.placed)
    for words in (
        "inserted at column 2",
        "`door@4,1` is now `door@5,1`",
        "`door@8,1`",
        "`regions[0]`",
        "`added`",
    ):
        assert words in told
    assert drawn.imported().placed == [] and drawn.read() == raw


def test_an_id_that_the_author_gave_stays(drawn):
    drawn.write(refinements={"door@4,1": {"id": "door@4,1"}, "item@2,1": {"id": "card"}})
    Tale(drawn.sheet).do("use card; use door@4,1; save a")
    drawn.insert_column(0).imported()
    assert loaded(drawn).do("expect open door@4,1").thing("card").square == (3, 1)


def test_another_floor_follows_and_a_rule_is_only_warned_of(drawn):
    other = drawn.folder / "g.json"
    other.write_text(
        json.dumps({"rows": ["."], "things": [{"t": "switch", "x": 0, "y": 0, "works": ["f/door@7,1"]}]})
    )
    (drawn.folder / "campaign.json").write_text('{"floors": ["f", "g"]}')
    script = rule("s", op("setFlag", flag="x"), trigger={"event": "thing_used", "thing": "door@4,1"})
    (rules := drawn.folder / "f.conditions.json").write_text(text := json.dumps({"conditions": [script]}))
    [warning] = drawn.insert_column(0).imported().warnings
    assert json.loads(other.read_text())["things"][0]["works"] == ["f/door@8,1"]
    assert (warning.file, rules.read_text()) == (str(rules), text) and "is now `door@5,1`" in warning.message


def test_a_watched_game_follows_too(drawn):
    t = Tale(drawn.sheet).do(PLAYED)
    reloader = Reloader(t.game)
    drawn.insert_column(0).save()
    t.until(lambda: reloader.update() or "f/door@5,1" in t.world.campaign.things)
    t.do("expect at 7,2; expect open door@5,1; walk 10,1; expect won")


@pytest.mark.parametrize("seed", range(12))
def test_like_things_in_a_random_map_keep_their_own_refinements(tmp_path, seed):
    dice = random.Random(seed)
    words = dice.choices(["#", ".", "item Medkit", "prop"], [8, 12, 1, 1], k=400)
    words[:2] = "entrance", "exit"
    drawn = Drawn(tmp_path, "\n".join(",".join(words[y * 20 : y * 20 + 20]) for y in range(20)))
    places = {f"{n % 20} {n // 20}": [n % 20, n // 20] for n, word in enumerate(words) if word == "prop"}
    drawn.write(refinements={f"prop@{x},{y}": {"name": name} for name, (x, y) in places.items()})
    for axis in dice.choices((0, 1), k=4):
        (drawn.insert_column, drawn.insert_row)[axis](line := dice.randrange(20))
        for place in places.values():
            place[axis] += place[axis] >= line
    drawn.imported()
    assert drawn.read()["refinements"] == {f"prop@{x},{y}": {"name": name} for name, (x, y) in places.items()}


@pytest.mark.parametrize(("change", "x"), [("insert_column", 5), ("remove_column", 3)])
def test_a_pushed_block_stays_on_its_plate_when_a_column_comes_or_goes_behind_it(tmp_path, change, x):
    drawn = Drawn(
        tmp_path, "#,#,#,#,#,#,#\n#,entrance,block,.,floor_plate a,#,#\n#,door a,#,#,#,#,#\n#,exit,#,#,#,#,#"
    )
    Tale(drawn.sheet).do("push block@2,1 east; push block@2,1 east; walk 1,1; save a")
    getattr(drawn, change)(3).imported()
    t = Tale(drawn.sheet).do("load a; expect open door@1,2")
    assert t.world.square_of(t.thing("block@2,1")) == (x, 1)
