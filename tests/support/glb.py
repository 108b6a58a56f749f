"""Models that Blender exported (see art/model_samples.py), and ways to alter them."""

import json
import struct
from pathlib import Path

import numpy as np

EXPORTS = Path(__file__).parents[1] / "models" / "exports"
MEASURED = json.loads((EXPORTS / "measured.json").read_text())


def exported(name):
    return (EXPORTS / f"{name}.glb").read_bytes()


def unpacked(data):
    (length,) = struct.unpack_from("<I", data, 12)
    return json.loads(data[20 : 20 + length]), data[28 + length :]


def packed(document, binary):
    text = document if isinstance(document, bytes) else json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = (
        struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN\0") + binary
    )
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def altered(name, changes, added=b""):
    """Each key is a path into the description, such as `nodes/0/name`."""
    document, binary = unpacked(exported(name))
    for path, value in changes.items():
        *above, last = (int(key) if key.isdigit() else key for key in path.split("/"))
        holder = document
        for key in above:
            holder = holder[key]
        holder[last] = value
    return packed(document, binary + added)


def give_models(folder, **models):
    (folder / "assets" / "models").mkdir(parents=True, exist_ok=True)
    for name, data in models.items():
        (folder / "assets" / "models" / f"{name}.glb").write_bytes(data)
    return folder


def posed_points(puppet):
    """Its vertices as they would be drawn, in the frame of its node."""
    found = []
    for character in puppet.node.find_all_matches("**/+Character"):
        character.node().force_update()
    for path in puppet.node.find_all_matches("**/+GeomNode"):
        matrix = np.array(path.get_mat(puppet.node))
        for geom in path.node().get_geoms():
            data = geom.get_animated_vertex_data(True)
            rows = np.frombuffer(data.get_array(0).get_handle().get_data(), np.float32)
            found.append(rows.reshape(data.get_num_rows(), -1)[:, :3] @ matrix[:3, :3] + matrix[3, :3])
    return np.concatenate(found)
