import base64
import json
import struct
import zlib

import pytest

from crawler.authoring.importing import reimport_stale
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


def packed(data):
    return {
        "encoding": "base64",
        "compression": "zlib",
        "data": base64.b64encode(zlib.compress(data)).decode(),
    }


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


def test_compressed_flipped_and_grouped_tiles_are_read(imported):
    ground = layer(**packed(struct.pack("<5I", ENTRANCE, CRAWL | FLIPPED, DOOR, EXIT, PLAIN)))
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
    things = layer("objectgroup", objects=[*objects, thing(4, "dragon", 0)], draworder="topdown")
    sheet, report = imported(tiled(ground, things), "map.json")
    assert sheet["things"][1]["works"] == ["door@3,0", "trap@2,0"]
    assert report.not_understood == ["object 4: its class `dragon` is no thing"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (tiled(orientation="isometric"), "only orthogonal"),
        (tiled(tilesets=[{"firstgid": 1, "source": "lost.tsx"}]), "`lost.tsx`, and there is no such file"),
        (tiled(layer(**packed(bytes(20_000_000)))), "more than the limit"),
        (tiled(layer(encoding="base64", compression="zstd", data="")), "set Tile Layer Format"),
        ({"layers": []}, "'tilesets' is missing"),
        ("<map><layer>", "no element found"),
    ],
    ids=range(6),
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
