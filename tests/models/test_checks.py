"""What `check` says of a campaign's models."""

import copy
import io
import random
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from panda3d.core import NodePath
from PIL import Image

from crawler.content.checks import check_level
from crawler.content.model_checks import model_problems
from crawler.faults import Fault
from crawler.folders import models_folder
from crawler.scene.models import read_model
from crawler.scene.puppet import Puppet
from tests.support.glb import altered, exported, give_models, packed, posed_points, unpacked
from tests.support.tales import op, sheet, write_campaign

ROOT = Path(__file__).parents[2]


def with_pictures(data):
    """Each picture in the swatches is these bytes."""
    document, binary = unpacked(exported("swatches"))
    view = {"buffer": 0, "byteOffset": len(binary), "byteLength": len(data)}
    changes = {f"bufferViews/{image['bufferView']}": view for image in document["images"]}
    return altered("swatches", changes, data)


def png(wide, tall, claims=None):
    Image.new("1", (wide, tall)).save(file := io.BytesIO(), "PNG")
    data = bytearray(file.getvalue())
    if claims:
        data[16:24] = struct.pack(">II", *claims)
        data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


def cubes(count, **more):
    return altered("cube", {"nodes": [{"mesh": 0}] * count, "scenes/0/nodes": [*range(count)], **more})


def long_idle():
    document, binary = unpacked(exported("rigid_curves"))
    accessor = document["accessors"][document["animations"][0]["samplers"][0]["input"]]
    view = {"buffer": 0, "byteOffset": len(binary), "byteLength": 12}
    return altered(
        "rigid_curves", {f"bufferViews/{accessor['bufferView']}": view}, struct.pack("<3f", 0, 1, 1e6)
    )


BROKEN = {
    "is empty": lambda: b"",
    "is not a .glb file; export it with Format set to `glTF Binary (.glb)`": lambda: b'{"asset": {}}' * 9,
    "is cut short: it has 900 of its": lambda: exported("cube")[:900],
    "is glTF 1": lambda: b"glTF\1" + exported("cube")[5:],
    "its description cannot be read": lambda: packed(b"[" * 100_000, b""),
    "bytes of names and settings; the limit is 4,194,304": lambda: packed(b" " * 2**23, b""),
    "Draco; export it with Data > Compression off": lambda: exported("draco"),
    "meshopt": lambda: altered("cube", {"extensionsUsed": ["EXT_meshopt_compression"]}),
    "needs the extension `NEW_thing`": lambda: altered("cube", {"extensionsRequired": ["NEW_thing"]}),
    "needs another file, `../cube.bin`": lambda: altered("cube", {"buffers/0/uri": "../cube.bin"}),
    "needs another file, `skin.png`": lambda: altered("swatches", {"images/0": {"uri": "skin.png"}}),
    "has no faces": lambda: altered("cube", {"scenes/0/nodes": []}),
    "is its own": lambda: altered("cube", {"nodes/0/children": [0]}),
    "refers to a mesh": lambda: altered("cube", {"nodes/0/mesh": 7}),
    "`nodes/0/scale/1`": lambda: altered("cube", {"nodes/0/scale": [1, "big", 1]}),
    "runs past its end": lambda: altered("cube", {"accessors/0/count": 9000}),
    "a vertex or bone that it does not hold": lambda: altered("cube", {"accessors/0/count": 3}),
    "700,000,000 triangles; the limit is 50,000": lambda: altered("cube", {"accessors/3/count": 21 * 10**8}),
    "60,000 triangles; the limit is 50,000": lambda: cubes(1000, **{"accessors/3/count": 180}),
    "1,025 objects and bones; the limit is 1,024": lambda: cubes(1025),
    "17 armatures; the limit is 16": lambda: altered("cube", {"skins": [{"joints": [0]}] * 17}),
    "257 bones; the limit is 256": lambda: altered("skinned", {"skins/0/joints": [*range(257)]}),
    "metres from its origin to its edge; the limit is 100": lambda: altered(
        "cube", {"nodes/0/scale": [1e300] * 3}
    ),
    "1,000,000 seconds in its `idle` clip; the limit is 30": long_idle,
    "texture `quarters`: it is not a picture": lambda: with_pictures(b"nonsense"),
    "the picture has too many pixels": lambda: with_pictures(png(1, 1, claims=(60_000, 60_000))),
    "the picture is 9000 x 9000 pixels": lambda: with_pictures(png(1, 1, claims=(9000, 9000))),
    "in its textures; the limit is 33,554,432": lambda: with_pictures(png(4096, 4096)),
}


def campaign(tmp_path, art="E.X", **more):
    return write_campaign(tmp_path, {"floor": sheet(art)}, **more)


def said_of_models(folder):
    return [each for each in check_level(folder) if each.file.endswith(".glb")]


@pytest.mark.parametrize("cause", BROKEN)
def test_a_model_that_cannot_be_used_is_an_error_that_names_the_file_and_the_cause(tmp_path, cause):
    (problem,) = said_of_models(give_models(campaign(tmp_path), unused=BROKEN[cause]()))
    assert (problem.code, problem.is_error, Path(problem.file).name) == ("bad-file", True, "unused.glb")
    assert cause in problem.message


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.glb").open("wb") as file:
        file.truncate(65 * 2**20)
    assert model_problems(tmp_path / "huge.glb")[0].message == "the model is 65.0 MB; the limit is 64 MB"


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["skinned", "rigid_curves", "nested"])
def test_a_garbled_model_is_either_named_by_check_or_can_be_drawn(tmp_path, name):
    dice, path, (original, binary), refused = (
        random.Random(1),
        tmp_path / "model.glb",
        unpacked(exported(name)),
        0,
    )
    for _ in range(150):
        document, data = copy.deepcopy(original), bytearray(binary)
        if dice.random() < 0.3:
            data[dice.randrange(len(data)) | 3] = dice.choice((0, 0x4D, 0x7F, 0xFF))
        else:
            holder, key = dice.choice([*places_in(document)])
            holder[key] = dice.choice((0, 0, 1, 2, 3, 5, -1, 1e-30, 1e30, 2**31 - 1, None, "", [], {}))
        path.write_bytes(packed(document, bytes(data)))
        if any(problem.is_error for problem in model_problems(path, "door", "monster")):
            refused += 1
            with pytest.raises(Fault):
                read_model(path)
        else:
            puppet = Puppet(read_model(path), NodePath("root"), is_alive=True)
            puppet.play("death", 0.3)
            puppet.advance(0)
            assert len(posed_points(puppet))
    assert 15 < refused < 135


def test_a_model_is_warned_of_for_each_role_in_which_it_lacks_something(tmp_path):
    monsters = [{"Name": name, "Flags": ["Hostile"], "Model": name.lower()} for name in ("Slab", "Ghoul")]
    urn = {"Name": "Urn", "Flags": ["Rooted"], "Model": "urn"}
    gear = [
        {"name": name, "kind": "gear", "slot": "hand", "held": name, "use": [op("damage", amount=1, tag=tag)]}
        for name, tag in (("bow", "kinetic"), ("axe", "blade"))
    ]
    folder = campaign(tmp_path, actors=[*monsters, urn], abilities=gear)
    (folder / "themes.json").write_text('{"base": {"models": {"switch_lever": "stick", "door": "bars"}}}')
    cubes = dict.fromkeys(("door", "slab", "urn", "bow", "axe", "stick", "timer_gauge"), exported("cube"))
    give_models(folder, ghoul=exported("skinned"), bars=exported("portcullis"), **cubes)
    said = {Path(each.file).stem: each for each in said_of_models(folder)}
    assert set(said) == {"door", "slab", "ghoul", "bow", "stick", "timer_gauge"}
    assert not any(each.is_error for each in said.values())
    assert "`leaf` or `gate`, so the whole model sinks" in said["door"].message
    assert "the whole model tilts" in said["stick"].message
    assert "`muzzle`, so it is swung" in said["bow"].message
    assert said["slab"].message.count("with no") == 5
    assert said["ghoul"].message.startswith("with no `hit` clip it flinches. Its actions are `")


def test_a_model_in_the_wrong_units_is_warned_of(tmp_path):
    (path := tmp_path / "model.glb").write_bytes(altered("cube", {"nodes/0/scale": [10, 10, 10]}))
    assert "it is 26 m long" in model_problems(path)[0].message
    assert "its top is 14.3 m above its origin" in model_problems(path, heights=(1.8,))[0].message


def test_each_shipped_model_has_all_that_its_own_role_needs():
    assert [each for path in models_folder().glob("*.glb") for each in model_problems(path, path.stem)] == []


def test_the_barrows_models_lack_nothing():
    assert said_of_models(ROOT / "examples" / "barrow") == []


def test_a_model_is_checked_with_no_panda3d():
    probe = """
import pathlib, sys
from crawler.content.model_checks import model_problems
wight = pathlib.Path("examples/barrow/assets/models/wight.glb")
print(model_problems(wight, "monster"), "panda3d" in sys.modules)
"""
    done = subprocess.run(
        [sys.executable, "-c", probe], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert done.stdout == "[] False\n", done.stderr
