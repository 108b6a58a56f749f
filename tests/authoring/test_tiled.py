import base64
import gzip
import json
import struct
import zlib

import pytest

from crawler.authoring.importing import import_map, reimport_stale
from crawler.authoring.importing.tiled.tile_data import zstd
from crawler.authoring.importing.watching import update_sheets
from crawler.authoring.new_campaign import new_campaign
from crawler.rules import Fault

FLOOR, CRAWL, ENTRANCE, EXIT, DOOR, PLAIN = range(1, 7)
FLIPPED = 0xE0000000


def tiled(*layers, **fields):
    classes = ["floor", "crawl", "entrance", "exit", "door"]
    tileset = {"firstgid": 1, "name": "own", "tilecount": 6, "columns": 6, "margin": 0, "spacing": 0}
    size = {"tilewidth": 16, "tileheight": 16}
    return {
        **{"version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", "nextobjectid": 9},
        **{"width": 5, "height": 1, **size},
        "tilesets": [
            {**tileset, **size, "tiles": [{"id": n, "type": name} for n, name in enumerate(classes)]}
        ],
        "layers": list(layers),
        **fields,
    }


def layer(kind="tilelayer", name="ground", **fields):
    return {"type": kind, "name": name, "opacity": 1, "visible": True, "width": 5, "height": 1, **fields}


def things(*objects):
    return layer("objectgroup", objects=objects)


def packed(data, compression="zlib"):
    data = {"zlib": zlib, "gzip": gzip, "zstd": zstd}[compression].compress(data)
    return {"encoding": "base64", "compression": compression, "data": base64.b64encode(data).decode()}


def thing(number, word, x, **properties):
    listed = [{"name": name, "type": "string", "value": value} for name, value in properties.items()]
    place = {"x": x * 16 + 3, "y": 5, "width": 8, "height": 8, "rotation": 0, "visible": True}
    return {"id": number, "type": word, "name": "", "properties": listed, **place}


def test_the_shipped_template_is_the_starter_floor(tmp_path):
    new_campaign(tmp_path / "drawn")
    new_campaign(tmp_path / "painted", tiled=True)
    drawn, painted = (
        json.loads((tmp_path / name / "cellar.json").read_text()) for name in ("drawn", "painted")
    )
    assert (painted["rows"], painted["things"]) == (drawn["rows"], drawn["things"])


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_compressed_flipped_and_grouped_tiles_are_read(imported, compression):
    ground = layer(**packed(struct.pack("<5I", ENTRANCE, CRAWL | FLIPPED, DOOR, EXIT, PLAIN), compression))
    sheet, report = imported(tiled(layer("group", layers=[ground])), "map.tmj")
    assert sheet["rows"] == [".~.."]
    assert [each["t"] for each in sheet["things"]] == ["entrance", "door", "exit"]
    assert report.not_understood == ["layer `ground`: 1 tiles of no known class, such as 6"]


def test_an_infinite_map_is_moved_into_view_and_a_layers_name_gives_plain_tiles_a_meaning(imported):
    chunks = [{"x": x, "y": -3, "width": 2, "height": 1, "data": [PLAIN, PLAIN]} for x in (-2, 0)]
    sheet, _ = imported(tiled(layer(name="Floor", chunks=chunks), infinite=True), "map.json")
    assert sheet["rows"] == ["...."]


def test_objects_are_things_linked_by_label_or_by_reference(imported):
    objects = [thing(1, "lever", 1, label="a", works=3), thing(2, "laser", 2, label="A"), thing(3, "door", 3)]
    ground = layer(data=[ENTRANCE, FLOOR, FLOOR, FLOOR, EXIT])
    sheet, report = imported(tiled(ground, things(*objects, thing(4, "dragon", 0))), "map.json")
    assert sheet["things"][1]["works"] == ["door@3,0", "trap@2,0"]
    assert report.not_understood == ["object 4: its class `dragon` is no thing"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (tiled(orientation="isometric"), "only orthogonal"),
        (tiled(tilesets=[{"firstgid": 1, "source": "lost.tsx"}]), "`lost.tsx`, and there is no such file"),
        (tiled(layer(**packed(bytes(20_000_000)))), "more than the limit"),
        (
            tiled(layer(encoding="base64", compression="zstd", data="AAAAAAAA")),
            "layer `ground` cannot be read",
        ),
        (tiled(layer(**packed(bytes(20_000_000), "zstd"))), "more than the limit"),
        (tiled(layer(data=[1, "x"])), "layer `ground` cannot be read"),
        (tiled(layer(data=[PLAIN] * 5), things(thing(1, "exit", 2))), "none of its tiles is floor"),
        (tiled(things(thing(1, "entrance", 0), thing(2, "exit", 4))), "none of its tiles is floor"),
        (tiled(layer(data=[1] * 5), things({"type": "door", "width": 1e8, "height": 1e8})), "the limit of"),
        ("<map>" + "<group>" * 5000 + "</group>" * 5000 + "</map>", "nested deeper"),
        (tiled(*[{}] * 200_001), "limit of 200,000 layers"),
        ("<tileset/>", "a `tileset` and not a Tiled map"),
        ({"layers": []}, "`tilewidth`: is missing"),
        ("<map><layer>", "no element found"),
    ],
    ids=range(14),
)
def test_a_map_that_cannot_be_read_says_why(imported, content, cause):
    with pytest.raises(Fault, match=cause):
        imported(content, "map.tmx")


def test_the_watcher_does_not_follow_a_tileset_out_of_the_campaign(tmp_path):
    drawing = new_campaign(tmp_path / "site", tiled=True)
    (tmp_path / "site" / "crawler.tsx").rename(tmp_path / "crawler.tsx")
    drawing.write_text(drawing.read_text().replace("crawler.tsx", "../crawler.tsx"))
    with pytest.raises(Fault, match="outside the campaign's folder"):
        reimport_stale(tmp_path / "site")


def test_things_side_by_side_need_no_floor_tile(imported):
    sheet, _ = imported(tiled(layer(data=[ENTRANCE, DOOR, EXIT, 0, 0])), "map.json")
    assert sheet["rows"] == ["..."]


def test_what_the_format_makes_optional_may_be_absent(imported):
    text = """<map tilewidth="8" tileheight="8" infinite="1" backgroundcolor="">
     <tileset firstgid="1"><tile id="0" class="floor"/><tile id="1"/></tileset>
     <layer><data encoding="base64" compression="zlib"/></layer><layer/><imagelayer/><group/><objectgroup/>
     <layer><data><chunk width="4"><tile gid="1"/><tile gid="1"/><tile gid="1"/><tile/></chunk></data></layer>
     <objectgroup><object type="light"><properties><property name="color" type="color" value=""/>
      <property name="name"/></properties></object></objectgroup></map>"""
    sheet, report = imported(text, "map.tmx")
    assert (sheet["rows"], report.not_understood, report.warnings) == (["..."], [], [])
    assert {"t": "light", "x": 0, "y": 0} in sheet["things"]


def test_json_from_before_properties_were_lists_is_read(imported):
    tiles = {
        "tiles": {"0": {"type": "floor"}, "4": {"type": "door"}},
        "tileproperties": {"4": {"key": "Iron Key"}},
    }
    lever = {"id": 1, "type": "lever", "x": 20, "y": 4, "properties": {"does": "lock"}}
    old = tiled(layer(data=[1, 1, DOOR, 1, 1]), things(lever), tilesets=[{"firstgid": 1, **tiles}], version=1)
    sheet, _ = imported(old, "map.json")
    assert {"t": "door", "x": 2, "y": 0, "key": "Iron Key"} in sheet["things"]
    assert {"t": "switch", "x": 1, "y": 0, "kind": "lever", "does": "lock"} in sheet["things"]


def test_json_has_its_own_form_for_classes_lists_and_templates(imported, tmp_path):
    lock = [
        {"name": "key", "type": "string", "value": "Iron Key"},
        {"name": "amount", "type": "int", "value": 1},
    ]
    project = {"propertyTypes": [{"name": "Lock", "type": "class", "members": lock}]}
    (tmp_path / "game.tiled-project").write_text(json.dumps(project))
    locked = {"name": "lock", "type": "class", "propertytype": "Lock", "value": {"amount": 2}}
    (tmp_path / "door.tj").write_text(json.dumps({"object": {"type": "door", "properties": [locked]}}))
    works = {"name": "works", "type": "list", "value": [{"type": "object", "value": n} for n in (2, 0, 3)]}
    doors = [{"id": n, "template": "door.tj", "x": n * 16, "y": 0} for n in (2, 3)]
    objects = things({**thing(1, "lever", 1), "properties": [works]}, *doors)
    sheet, report = imported(
        tiled(layer(data=[ENTRANCE, 1, 1, 1, EXIT]), layer("group", layers=[objects])), "m.tmj"
    )
    assert sheet["things"][1]["works"] == ["door@2,0", "door@3,0"]
    assert sheet["things"][2] == {"t": "door", "x": 2, "y": 0, "key": "Iron Key", "amount": 2}
    assert report.not_understood == []


def hall(*objects, tileset="", inside="", around="{}"):
    """A TMX room of 7 by 5 squares of 16 pixels. Tile 2 is a door."""
    objects = f'<objectgroup><object id="91" type="entrance"/>{"".join(objects)}</objectgroup>'
    return f"""<map width="7" height="5" tilewidth="16" tileheight="16">
     <tileset firstgid="1" name="bits" tilewidth="16" tileheight="16" {tileset}>{inside}
      <tile id="0" type="floor"/><tile id="1" type="door"/></tileset>
     <layer name="ground"><data encoding="csv">{",".join("1" * 35)}</data></layer>
     {around.format(objects)}</map>"""


def having(word, *properties, number=1, x=3):
    listed = "".join(properties)
    return (
        f'<object id="{number}" type="{word}" x="{x * 16}" y="16"><properties>{listed}</properties></object>'
    )


def squares(sheet, kind="door"):
    return " ".join(f"{each['x']},{each['y']}" for each in sheet["things"] if each["t"] == kind)


def first(sheet, kind):
    found = next(each for each in sheet["things"] if each["t"] == kind)
    return {name: value for name, value in found.items() if name not in ("t", "x", "y")}


@pytest.mark.parametrize(
    ("written", "shape", "covered"),
    [
        ('gid="2"', "", "3,1"),
        ('gid="2" width="16" height="16" rotation="90"', "", "3,2"),
        ('gid="2147483650" rotation="180"', "", "2,2"),
        ('gid="2" width="32" height="16" rotation="-90"', "", "2,0 2,1"),
        ('width="16" height="16" rotation="90"', "", "2,2"),
        ('width="22" height="20"', "", "3,2"),
        ('width="3" height="48"', "", "3,2 3,3 3,4"),
        ('width="48" height="16" rotation="90"', "", "2,2 2,3 2,4"),
        ('width="16" height="16" rotation="270"', "<ellipse/>", "3,1"),
        ('width="32" height="16"', "<capsule/>", "3,2 4,2"),
        ('rotation="45"', "<point/>", "3,2"),
        ('rotation="180"', '<polygon points="0,0 16,0 16,16 0,16"/>', "2,1"),
        ("", '<polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>', "3,2 4,2 3,3"),
        ('rotation="90"', '<polyline points="0,-8 32,-8"/>', "3,2 3,3"),
    ],
)
def test_a_barrier_stands_on_the_squares_that_it_is_drawn_over(imported, written, shape, covered):
    sheet, _ = imported(
        hall(f'<object id="1" type="door" x="48" y="32" {written}>{shape}</object>'), "map.tmx"
    )
    assert squares(sheet) == covered


@pytest.mark.parametrize(
    ("alignment", "square"),
    [("topleft", "3,2"), ("topright", "2,2"), ("bottomright", "2,1"), ("center", "3,2"), ("right", "2,2")],
)
def test_a_tile_object_hangs_as_its_tileset_says(imported, alignment, square):
    door = '<object id="1" gid="2" x="50" y="34"/>'
    sheet, _ = imported(hall(door, tileset=f'objectalignment="{alignment}"'), "map.tmx")
    assert squares(sheet) == square


def test_the_offsets_of_tilesets_and_groups_add_up(imported):
    groups = '<group offsetx="16"><group offsety="32">{}</group></group>'
    text = hall('<object id="1" gid="2" x="16" y="16"/>', inside='<tileoffset x="16" y="0"/>', around=groups)
    sheet, report = imported(text, "map.tmx")
    assert (squares(sheet), sheet["rows"][0]) == ("3,2", "#.......")
    assert "layer `ground`, tile 1: its tileset's offset moves it by 1,0 squares" in report.placed


def test_each_part_of_a_wide_door_is_locked_and_worked_and_no_wall_is_cut(imported):
    door = {**thing(1, "door", 2, key="Iron Key", id="gate"), "x": 32, "y": 0, "width": 16, "height": 64}
    ground = layer(data=[0] * 5 + [1] * 10 + [0] * 5, height=4)
    levers = thing(2, "lever", 0, works=1), thing(3, "lever", 1, works="gate")
    sheet, report = imported(tiled(ground, things(door, *levers), height=4), "map.json")
    assert sheet["rows"] == ["..###", ".....", "....."]
    assert [each["key"] for each in sheet["things"] if each["t"] == "door"] == ["Iron Key"] * 2
    assert [each["works"] for each in sheet["things"] if "works" in each] == [["gate", "door@2,1"]] * 2
    assert report.places[report.placed[1]].square == (0, 0)
    assert report.placed[:2] == [
        "object 1: it becomes a door of its own on each of 2 squares: 2,1 2,2",
        "object 2: the rock under it, at 0,0, is made floor",
    ]


def test_what_is_cut_or_left_out_is_reported(imported):
    extra = '<properties><property name="music" value="dirge"/></properties>'
    text = hall(
        '<object id="1" type="exit" x="48" y="16" width="48" height="16" visible="0"/>',
        '<object id="2" type="actor" x="16" y="16" rotation="90"><properties>'
        '<property name="actor" value="Husk"/></properties></object>',
        around=extra + '{}<imagelayer name="sky"><image source="sky.png"/></imagelayer>',
    )
    _, report = imported(text, "map.tmx")
    assert report.placed == [
        "object 1: this exit is larger than a square, and is cut to 4,1",
        "object 1: it is hidden in Tiled, and is imported all the same",
        "object 2: its rotation does not turn it; give it the property `facing`",
    ]
    assert report.not_understood == [
        "the map: its properties are left out: `music`",
        "layer `sky`: a picture is left out",
    ]


def write_project(folder, *types, **fields):
    (folder / "game.tiled-project").write_text(json.dumps({"propertyTypes": types, **fields}))


def a_class(name, /, **members):
    listed = [{"name": key, "type": "string", "value": value} for key, value in members.items()]
    return {"name": name, "type": "class", "members": listed}


def test_an_object_holds_over_its_template_and_that_over_its_tile_and_class(imported, tmp_path):
    def written(**values):
        listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
        return f"<properties>{listed}</properties>"

    write_project(tmp_path, a_class("door", key="Iron Key", Mask="class", BGM="class", flags="class"))
    (tmp_path / "parts").mkdir()
    tile = f'<tile id="0" type="door">{written(Mask="tile", BGM="tile", flags="tile")}</tile>'
    (tmp_path / "parts/more.tsx").write_text(f'<tileset tilewidth="16" tileheight="16">{tile}</tileset>')
    (tmp_path / "parts/door.tx").write_text(
        '<template><tileset firstgid="1" source="more.tsx"/>'
        f'<object name="Gate" gid="1" rotation="90">'
        f"{written(BGM='template', flags='template')}</object></template>"
    )
    door = f'<object id="1" template="parts/door.tx" x="48" y="16">{written(flags="own")}</object>'
    sheet, report = imported(hall(door, around="<group>{}</group>"), "map.tmx")
    fields = {"key": "Iron Key", "Mask": "tile", "BGM": "template", "flags": ["own"], "name": "Gate"}
    assert (squares(sheet), first(sheet, "door"), report.not_understood) == ("3,1", fields, [])


@pytest.mark.parametrize(("folders", "fields"), [(["maps"], {"key": "Iron Key"}), (["art"], {})])
def test_a_project_above_the_map_counts_if_it_lists_the_maps_folder(imported, tmp_path, folders, fields):
    (tmp_path / "maps").mkdir()
    write_project(tmp_path, folders=folders, objectTypesFile="types.xml")
    door = '<objecttype name="door"><property name="key" type="string" default="Iron Key"/></objecttype>'
    (tmp_path / "types.xml").write_text(f"<objecttypes>{door}</objecttypes>")
    sheet, _ = imported(hall(having("door")), "maps/map.tmx")
    assert first(sheet, "door") == fields


def test_classes_enums_lists_and_references_give_fields(imported, tmp_path):
    sides = {"name": "Side", "type": "enum", "values": ["North", "East"]}
    marks = {"name": "Marks", "type": "enum", "values": ["a", "b", "c"], "valuesAsFlags": True}
    write_project(tmp_path, sides, marks, a_class("Who", actor="Husk", name="Old"))
    actor = having(
        "actor",
        '<property name="who" type="class" propertytype="Who"><properties>'
        '<property name="name" value="Warden"/></properties></property>',
        '<property name="facing" type="int" propertytype="Side" value="1"/>',
        '<property name="flags" type="int" propertytype="Marks" value="5"/>',
        '<property name="patrol" type="object" value="2"/>',
        '<property name="overrides" type="class"><properties>'
        '<property name="Speed" type="float" value="1.125"/>'
        '<property name="Tags" type="list"><item value="x"/><item value="y"/></property>'
        "</properties></property>",
    )
    route = '<object id="2" x="8" y="40"><polyline points="0,0 64,0"/></object>'
    sheet, report = imported(hall(actor, route), "map.tmx")
    assert report.not_understood == []
    assert first(sheet, "actor") == {
        **{"actor": "Husk", "name": "Warden", "facing": "east", "flags": ["a", "c"]},
        **{"patrol": [[0, 2], [4, 2]], "overrides": {"Speed": 1.125, "Tags": ["x", "y"]}},
    }


@pytest.mark.parametrize(
    ("word", "written", "said"),
    [
        ("lever", 'name="works" type="object" value="0">', None),
        ("stairs", 'name="to" type="object" value="0">', None),
        ("lever", 'name="works" type="object" value="7">', "points at object 7"),
        ("door", 'name="key" type="object" value="91">', "cannot point at an object"),
        ("door", 'name="key" type="int" propertytype="Keys" value="1">', "has the enum `Keys`"),
        ("door", 'name="key" type="list"><item value="A"/><item value="B"/>', "takes one value"),
        (
            "door",
            'name="lock" type="class"><properties><property name="kee" value="A"/></properties>',
            "`key`?",
        ),
    ],
)
def test_a_property_that_gives_no_field_is_reported_unless_it_is_unset(imported, word, written, said):
    sheet, report = imported(hall(having(word, f"<property {written}</property>")), "map.tmx")
    assert not any(each.keys() & {"works", "to", "key"} for each in sheet["things"])
    assert [said in line for line in report.not_understood] == ([True] if said else [])


def test_a_number_that_is_no_object_may_be_the_id_of_an_added_thing(imported):
    sheet, _ = imported(hall(having("lever", '<property name="works" value="7"/>')), "map.tmx")
    assert first(sheet, "switch")["works"] == ["7"]


def test_what_objects_inherit_is_limited(imported, tmp_path):
    write_project(tmp_path, a_class("door", **{f"m{n}": "" for n in range(1000)}))
    with pytest.raises(Fault, match="limit of 1,000,000 properties"):
        imported(hall(*[having("door")] * 1000), "map.tmx")


def test_a_class_that_contains_itself_is_refused(imported, tmp_path):
    again = {"name": "again", "type": "class", "propertyType": "door", "value": {}}
    write_project(tmp_path, {"name": "door", "type": "class", "members": [again]})
    with pytest.raises(Fault, match="contains itself"):
        imported(hall(having("door")), "map.tmx")


def test_a_change_to_a_tileset_template_or_project_is_a_change_to_the_drawing(tmp_path):
    def door_after(name, old, new):
        path = tmp_path / name
        path.write_text(path.read_text().replace(old, new) if old else new)
        assert [update.outcome for update in update_sheets(sheet)] == ["imported"]
        assert update_sheets(sheet) == []
        return first(json.loads(sheet.read_text()), "door")

    sheet = tmp_path / "floor.json"
    (tmp_path / "own.tsx").write_text('<tileset><tile id="0" type="window"/></tileset>')
    (tmp_path / "own.tx").write_text('<template><tileset source="own.tsx"/><object gid="1"/></template>')
    (tmp_path / "map.tmx").write_text(hall('<object id="1" template="own.tx" x="48" y="16"/>'))
    import_map(tmp_path / "map.tmx", sheet)
    assert update_sheets(sheet) == []
    assert door_after("own.tsx", "window", "door") == {}
    assert door_after("own.tx", "gid", 'name="Gate" gid') == {"name": "Gate"}
    project = json.dumps({"propertyTypes": [a_class("door", key="Iron Key")]})
    assert door_after("new.tiled-project", "", project)["key"] == "Iron Key"
    assert door_after("new.tiled-project", "Iron", "Brass")["key"] == "Brass Key"
    (tmp_path / "own.tsx").unlink()
    assert [update.outcome for update in update_sheets(sheet)] == ["failed"]
