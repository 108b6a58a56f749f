"""Makes The Drowned Abbey's title picture: `python -m art.abbey_title`.

It is the game's own drawing of the cloister's garth, with the sea let in and the great bell standing in it.
"""

import json
import os
import shutil
import tempfile
from pathlib import Path

from PIL import Image

from crawler import app
from crawler.content.loading import load_campaign
from crawler.folders import levels_folder
from crawler.play.game import Game
from crawler.world.film_set import point_of

ABBEY, SIZE = levels_folder() / "drowned_abbey", (1600, 900)
CAMERA, HEADING, PITCH = (17.6, 23.2), 334, 10
IN_THE_WAY = (19, 22)
FLOODED = {"extends": "garth", "floor": "cistern_floor", "water": {"colour": "#1c4468", "depth": 0.3}}
STAGED = [
    {"t": "prop", "x": 21, "y": 21, "model": "old_patience", "solid": False},
    {"t": "light", "x": 20, "y": 22, "color": "#ffb060", "radius": 9, "strength": 1.8},
    {"t": "light", "x": 21, "y": 19, "color": "#50e8d0", "radius": 10, "strength": 1.6},
    {"t": "light", "x": 20, "y": 16, "color": "#ffb060", "radius": 9, "strength": 1.8},
    {"t": "light", "x": 24, "y": 18, "color": "#a8c0ff", "radius": 9, "strength": 1.6},
]


def _flood(abbey: Path) -> None:
    themes, floor = (json.loads((abbey / f"{name}.json").read_text()) for name in ("themes", "cloister"))
    themes["themes"]["flooded garth"] = FLOODED
    floor["regions"].append({"x": 16, "y": 16, "w": 9, "h": 9, "theme": "flooded garth", "ceiling": 8})
    kept = [each for each in floor["things"] if not each.get("fire") and (each["x"], each["y"]) != IN_THE_WAY]
    floor["things"] = kept + STAGED
    for name, data in (("themes", themes), ("cloister", floor)):
        (abbey / f"{name}.json").write_text(json.dumps(data))


def _photograph(abbey: Path, path: Path) -> None:
    game = Game(load_campaign(abbey))
    game.settings.quality, game.settings.render_scale, game.settings.field_of_view = "high", 2, 50
    window = app.Window(game, watching=True, size=SIZE)
    game.start()
    world = game.rules_world
    party = world.state.party
    (party.x, party.y), party.heading, party.pitch = point_of(CAMERA), HEADING, PITCH
    game.enter(world, None)
    window.showbase.render2d.hide()
    window.showbase.pixel2d.hide()
    window.scene.weapon.node.stash()
    window.draw([], 1)
    window.picture(path)
    window.audio.close()


def main() -> None:
    (pictures := ABBEY / "assets/pictures").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CRAWLER_HOME"] = scratch
        _flood(abbey := shutil.copytree(ABBEY, Path(scratch) / "abbey"))
        _photograph(abbey, path := Path(scratch) / "title.png")
        Image.open(path).convert("RGB").save(pictures / "abbey.webp", quality=84, method=6)


if __name__ == "__main__":
    main()
