"""The peer: a sheet's bare, unlit walls in Ursina. `frame.py` runs this in Ursina's own environment."""

import json
import statistics
import sys
import time
from pathlib import Path

from panda3d.core import load_prc_file_data
from ursina import Entity, Ursina, camera


def main(sheet_path: str, form: str, size: str, frames: str, launched: str) -> None:
    sheet = json.loads(Path(sheet_path).read_text(encoding="utf-8"))
    rows, (wide, tall) = sheet["rows"], map(int, size.split("x"))
    load_prc_file_data("", "gl-finish true\nauto-flip true")
    app = Ursina(size=(wide, tall), vsync=False, development_mode=False, fullscreen=False, borderless=False)
    hollow = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in ".~"}
    # Only rock that borders on open ground gets a block.
    rock = {(x + east, y + south) for x, y in hollow for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    walls = Entity()
    for x, y in sorted(rock - hollow):
        texture = "brick" if form == "entities" else None
        Entity(parent=walls, model="cube", texture=texture, position=(2 * x, 1.5, -2 * y), scale=(2, 3, 2))
    if form == "combined":
        walls.combine()
        walls.texture = "brick"
    across, down = len(rows[0]), len(rows)
    for height, roll in ((0, 0), (3, 180)):
        slab = Entity(model="plane", texture="brick", texture_scale=(across, down), rotation_z=roll)
        slab.position, slab.scale = (across - 1, height, 1 - down), (2 * across, 1, 2 * down)
    entrance = next(thing for thing in sheet["things"] if thing["t"] == "entrance")
    camera.position, camera.fov = (2 * entrance["x"], 1.6, -2 * entrance["y"]), 94
    app.step()
    figures = {"first_frame_s": time.time() - float(launched), "first_frame_processor_s": time.process_time()}
    times, processor = [], []
    for _ in range(int(frames)):
        start, used = time.perf_counter(), time.process_time()
        camera.rotation_y -= 6
        app.step()
        times.append((time.perf_counter() - start) * 1000)
        processor.append((time.process_time() - used) * 1000)
    figures |= {"median_ms": statistics.median(times), "processor_median_ms": statistics.median(processor)}
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
