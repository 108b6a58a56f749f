"""The floors that the frame benchmarks draw: rooms joined by corridors, with doors, props and monsters."""

import json
import random
from pathlib import Path

_CELL = 9  # Each room stands in a cell of this many squares a side.
_PROPS = ("crates", "barrel", "locker", "desk", "generator", "tank", "shelf", "server")
_MONSTERS = ("Husk", "Mite", "Spitter", "Drifter")


def write_floor(folder: Path, side: int) -> Path:
    """A larger floor holds the smaller one in its corner, so the two show the same view from the entrance."""
    rows = [["#"] * side for _ in range(side)]
    things: list[dict[str, object]] = []
    count = (side - 1) // _CELL
    for across in range(count):
        for down in range(count):
            dice = random.Random(across * 1000 + down)
            x, y = across * _CELL + 5, down * _CELL + 5
            west, east, north, south = (dice.randint(1, 3) for _ in range(4))
            for row in rows[y - north : y + south + 1]:
                row[x - west : x + east + 1] = "." * (west + east + 1)
            for way_x, way_y, wall, goes in ((1, 0, east, across + 1), (0, 1, south, down + 1)):
                has_door = dice.random() < 0.5
                for step in range(_CELL if goes < count else 0):
                    rows[y + way_y * step][x + way_x * step] = "."
                if has_door and goes < count:
                    things.append({"t": "door", "x": x + way_x * (wall + 1), "y": y + way_y * (wall + 1)})
            for corner_x, corner_y in ((x - west, y - north), (x + east, y + south)):
                things.append({"t": "prop", "x": corner_x, "y": corner_y, "model": dice.choice(_PROPS)})
            if (across, down) == (3, 3):
                things.append({"t": "entrance", "x": x, "y": y})
            elif dice.random() < 0.3 and abs(across - 3) + abs(down - 3) > 1:
                things.append({"t": "actor", "x": x + east, "y": y - north, "actor": dice.choice(_MONSTERS)})
    things.append({"t": "exit", "x": 5, "y": 5})
    path = folder / str(side) / "floor.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"rows": ["".join(row) for row in rows], "things": things}), encoding="utf-8")
    return path
