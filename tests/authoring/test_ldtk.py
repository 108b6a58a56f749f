import json

import pytest

from crawler.authoring.importing import import_map, reimport_stale
from crawler.authoring.importing.watching import files_to_watch
from crawler.authoring.proving import prove
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.rules import Fault


def ref(*iids):
    return "Array<EntityRef>", [{"entityIid": iid} for iid in iids]


def entity(name, x, y, iid="", size=(16, 16), pivot=(0, 0), **fields):
    """Its top left corner is at that of the square."""
    typed = {key: value if isinstance(value, tuple) else ("", value) for key, value in fields.items()}
    return {
        "__identifier": name,
        "iid": iid,
        "px": [int(16 * at + length * part) for at, length, part in zip((x, y), size, pivot, strict=True)],
        "__pivot": pivot,
        "width": size[0],
        "height": size[1],
        "fieldInstances": [{"__identifier": k, "__type": t, "__value": v} for k, (t, v) in typed.items()],
    }


def level(name, rows, *entities, x=0, y=0, depth=0):
    numbers = [".123".index(letter) for row in rows for letter in row.replace("#", "1")]
    grid = {"__cWid": len(rows[0]), "__cHei": len(rows), "__gridSize": 16}
    return {
        "identifier": name,
        **{"worldX": 16 * x, "worldY": 16 * y, "worldDepth": depth},
        **{"pxWid": 16 * len(rows[0]), "pxHei": 16 * len(rows)},
        "layerInstances": [
            {"__identifier": "Things", "__type": "Entities", "entityInstances": entities, **grid},
            {"__identifier": "Grid", "__type": "IntGrid", "layerDefUid": 1, "intGridCsv": numbers, **grid},
        ],
    }


def project(*levels, layout="Free", names=("walls",)):
    values = [{"value": number, "identifier": name} for number, name in enumerate(names, 1)]
    return {
        "defs": {"layers": [{"uid": 1, "intGridValues": values[::-1]}]},
        "worldLayout": layout,
        "levels": levels,
    }


def things(sheet):
    return {(thing.pop("t"), thing.pop("x"), thing.pop("y")): thing for thing in sheet["things"]}


@pytest.fixture
def campaign(tmp_path):
    """Imports a project to its own folder, and gives each floor's sheet by name, and the report."""

    def run(raw):
        (tmp_path / "world.ldtk").write_text(json.dumps(raw))
        report = import_map(tmp_path / "world.ldtk", tmp_path)
        return {path.stem: json.loads(path.read_text("utf-8")) for path in report.sheets}, report

    return run


def verdict(path):
    assert check_level(path) == []
    return prove(load_campaign(path)).verdict


@pytest.mark.parametrize(
    ("names", "row"),
    [
        (("Walls", "crawl", "water"), "..#~."),
        (("StoneWall", "stone_floor", "Crawl"), "###.~"),
        ((None, None, None), "..###"),
    ],
)
def test_the_names_of_the_values_say_what_is_rock(imported, names, row):
    assert imported(project(level("A", ["..123"]), names=names), "map.ldtk")[0]["rows"] == [row]


def test_entities_stand_where_size_and_pivot_put_them_and_keep_their_fields(imported):
    points = "Array<Point>", [{"cx": 1, "cy": 0}, {"cx": 1, "cy": 2}]
    entities = [
        entity("PlayerStart", 0, 0, pivot=(0.5, 1), facing="East", life=3),
        entity("Door", 2, 0, "gate", size=(16, 48), pivot=(0.5, 1), locked=True),
        entity("Lever", 0, 2, pivot=(1, 1), works=ref("relay", "gone"), does="Toggle", flag=None),
        entity("Repeater", 1, 1, "relay", targets=ref("gate")),
        entity("Enemy", 3, 0, type="husk", patrol=points, overrides_Speed=1.5),
        entity("Enemy", 3, 1, type="Dragon"),
        entity("Chest", 3, 2, content=["Brass_key", "Gold"]),
        entity("Light", 3, 2, color="#FF0000", radius=2.5, flicker=False),
        entity("Exit", 4, 0, size=(16, 32)),
    ]
    sheet, report = imported(project(level("A", ["....."] * 3, *entities)), "map.ldtk")
    assert things(sheet) == {
        ("entrance", 0, 0): {"facing": "east"},
        **{("door", 2, y): {} for y in range(3)},
        ("switch", 0, 2): {"kind": "lever", "does": "toggle", "works": ["door@2,2", "door@2,1", "door@2,0"]},
        ("actor", 3, 0): {"actor": "Husk", "patrol": [[1, 0], [1, 2]], "overrides": {"Speed": 1.5}},
        ("item", 3, 2): {"item": "Brass Key"},
        ("light", 3, 2): {"color": "#ff0000", "radius": 2.5, "flicker": False},
        ("exit", 4, 0): {},
    }
    for word in ("`life`", "`Repeater`", "`Gold`", "`Dragon`", "not there"):
        assert sum(word in line for line in report.not_understood) == 1, word


def test_a_wide_locked_door_takes_the_maps_key_once(campaign, tmp_path):
    entities = [entity("Player", 0, 0), entity("Key", 0, 1), entity("Door", 2, 0, size=(16, 32), locked=True)]
    sheets, _ = campaign(project(level("A", ["....."] * 2, *entities)))
    assert sheets["world"]["rows"] == [".....", "..#.."]
    assert things(sheets["world"])["door", 2, 0] == {"key": "Key"}
    assert verdict(tmp_path) == "sound"


def test_levels_that_touch_are_one_floor_and_references_cross_floors(campaign, tmp_path):
    west = level("West", ["...", "###"], entity("Entrance", 0, 0), x=-3, y=-1)
    east = level("East", ["....", ".###"], entity("Door", 2, 0, "d"), entity("Exit", 3, 0), y=-1)
    east["layerInstances"][0]["entityInstances"] += (entity("Ladder", 0, 1, to=ref("foot")),)
    below = level(
        "Below", ["..."], entity("Stairs", 0, 0, "foot"), entity("Button", 2, 0, to=ref("d")), depth=-1
    )
    sheets, _ = campaign(project(below, west, east))
    assert list(sheets) == ["west", "below"]
    assert sheets["west"]["rows"] == [".......", "###.###"]
    assert things(sheets["below"]) == {
        ("stairs", 0, 0): {"to": "west/stairs@3,1"},
        ("switch", 2, 0): {"kind": "button", "works": ["west/door@5,0"]},
    }
    assert verdict(tmp_path) == "sound"


def test_in_a_row_of_levels_each_exit_leads_to_the_next_start(campaign, tmp_path):
    one = level("Level", ["...."], entity("Player", 0, 0), entity("Exit", 3, 0))
    worlds = [{"identifier": name, "worldLayout": "LinearVertical", "levels": [one]} for name in "AB"]
    sheets, _ = campaign({**project(), "worlds": worlds})
    assert things(sheets["a_level"])["stairs", 3, 0] == {"to": "b_level/stairs@0,0"}
    assert list(things(sheets["b_level"])) == [("stairs", 0, 0), ("exit", 3, 0)]
    assert verdict(tmp_path) == "sound"


def test_stairs_with_no_reference_lead_to_those_below_them(campaign, tmp_path):
    top = level("Top", ["....."], entity("Player", 2, 0), entity("Ladder", 0, 0), entity("Ladder", 4, 0))
    below = level("Below", ["..."], entity("Ladder", 0, 0), entity("Exit", 2, 0), x=4, depth=-1)
    sheets, report = campaign(project(top, below))
    assert things(sheets["top"]) == {("entrance", 2, 0): {}, ("stairs", 4, 0): {"to": "below/stairs@0,0"}}
    assert report.not_understood[0].startswith("Top 0,0 `Ladder`: left out, as it leads nowhere")
    assert verdict(tmp_path) == "sound"


def test_stairs_down_lead_to_stairs_up_and_a_door_names_its_key_on_another_floor(campaign, tmp_path):
    up, down = entity("StairsUp", 0, 0), entity("StairsDown", 3, 0)
    first = level("A", ["...."], entity("Player", 0, 0), entity("Item", 1, 0, "k", type="Red_key"), down)
    last = level("C", ["...."], up, entity("Door", 2, 0, opener=ref("k")), entity("Goal", 3, 0))
    sheets, _ = campaign(project(first, level("B", ["...."], down, up), last, layout="LinearHorizontal"))
    assert [thing["to"] for thing in sheets["b"]["things"]] == ["a/stairs@3,0", "c/stairs@0,0"]
    assert things(sheets["c"])["door", 2, 0] == {"key": "Red_key"}
    assert verdict(tmp_path) == "sound"


def kept_apart(path):
    return project({**level("A", ["..."]), "layerInstances": None, "externalRelPath": path})


def test_a_changed_level_file_is_a_changed_drawing(campaign, tmp_path):
    (tmp_path / "a.ldtkl").write_text(json.dumps(level("A", ["..#"])))
    campaign(kept_apart("a.ldtkl"))
    assert {path.name for path in files_to_watch(tmp_path)} == {"world.ldtk", "a.ldtkl"}
    assert reimport_stale(tmp_path).sheets == []
    (tmp_path / "a.ldtkl").write_text(json.dumps(level("A", ["#.."])))
    (sheet,) = reimport_stale(tmp_path).sheets
    assert json.loads(sheet.read_text("utf-8"))["rows"] == ["#.."]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (kept_apart("../a.ldtkl"), "outside the project's folder"),
        (kept_apart("a.ldtkl"), "`a.ldtkl`, and there is no such file"),
        (project({**level("A", [".#"]), "pxWid": 10**12}), "the limit is 512"),
        (project(*[{**level("A", [".#"]), "pxWid": 8000, "pxHei": 8000}] * 9), "1,000,000 squares"),
        (project(level("A", ["..", "#"])), "is 2 by 2, but its `intGridCsv` holds 3"),
        (project(level("A", ["##"])), "none of its squares is floor"),
        (level("A", [".#"]), "import the project's `.ldtk` file"),
    ],
)
def test_a_project_is_refused_with_the_cause(campaign, raw, cause):
    with pytest.raises(Fault, match=cause):
        campaign(raw)


@pytest.mark.parametrize(("name", "floors"), [("Entities", 1), ("SeparateLevelFiles", 3)])
def test_ldtks_own_samples_can_be_won(shared, tmp_path, name, floors):
    assert len(import_map(shared / f"maps/ldtk/{name}.ldtk", tmp_path).sheets) == floors
    assert verdict(tmp_path) == "sound"
