"""Remakes docs/pictures from the running game: `python -m tools.screenshots [NAME...]`."""

import argparse
import json
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PIL import Image

from crawler import app
from crawler.battle import turns
from crawler.battle.lineup import begin_battle
from crawler.battle.planner import PlannerBot
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough, read_walkthrough
from crawler.folders import levels_folder
from crawler.grid import Spot, centre
from crawler.harness.quick_walker import QuickWalker
from crawler.harness.steering import find_target
from crawler.harness.walker import Walker
from crawler.play.game import Game
from crawler.world import guards
from crawler.world.command import STEP_SECONDS
from crawler.world.state import Order, Stack
from crawler.world.transitions import set_off
from crawler.world.travel import arrive

PICTURES = Path(__file__).resolve().parents[1] / "docs/pictures"
# Where The Breakout Site's direct walkthrough has got to, and the square and heading to look from.
VIEWS = {
    ("security", "use brass"): ((20, 12), 90),
    ("quarantine", "face north"): ((20, 28), 0),
    ("laboratories", "use aid"): ((25, 21), 62),
}
BATTLE, BATTLE_SQUARE = ("growth", "attack gut"), (29, 31)
# For each floor of The Drowned Abbey, the place to look from, in squares, and the heading and pitch.
ABBEY_VIEWS = {
    "cloister": (20.4, 22.6, 5, 7),
    "catacomb": (20.6, 16.2, 175, -5),
    "scriptorium": (22.2, 25.6, 25, 9),
    "cistern": (32, 38.3, 180, 6),
    "caves": (22.4, 20.2, 20, 5),
}
BLOWS = {
    "kinetic": "held_shotgun",
    "blade": "held_blade",
    "blunt": "held_hammer",
    "fire": "held_flamer",
    "cold": "held_rifle",
    "shock": "held_arc",
    "acid": "held_revolver",
    "toxin": "held_injector",
    "blast": "held_cannon",
}
THEMES = ("security", "tile", "plant", "quarantine", "laboratory", "growth")
FANTASY = ("cloister", "catacomb", "cistern", "cavern", "scriptorium")
_FURNITURE = ((1, 0, "gurney"), (1, 2, "chair"), (3, 2, "barrel"))
FIXTURES = [
    {"t": "door"},
    {"t": "broken_door"},
    {"t": "window"},
    {"t": "grate"},
    {"t": "choke"},
    {"t": "cover", "kind": "panel"},
    {"t": "cover", "kind": "grate"},
    {"t": "trap", "kind": "laser"},
    {"t": "trap", "kind": "plate"},
    *({"t": "switch", "kind": kind, "side": "north"} for kind in ("console", "lever", "valve")),
]


class Studio:
    def __init__(self, scratch: Path) -> None:
        self.scratch, self.game = scratch, Game(load_campaign("breakout_site"))
        self.game.settings.flicker = False
        self.window = app.Window(self.game, watching=True)

    def picture(self, *, bare: bool = False) -> Image.Image:
        """After a moment in which the world stands still. A `bare` one has no interface."""
        self.game.ui.feed.clear()
        overlays = [self.window.showbase.render2d, self.window.showbase.pixel2d]
        for node in overlays:
            node.hide() if bare else node.show()
        for _ in range(12):
            self.game.clock += 0.1
            self.window.draw([], 0.1)
        self.window.picture(path := self.scratch / "picture.png")
        return Image.open(path).convert("RGB")

    def site(self) -> Iterator[Image.Image]:
        game = self.game
        game.show_title(load_campaign("breakout_site"))
        game.start()
        world, views = game.rules_world, dict(VIEWS)
        walker, party = QuickWalker(world, PlannerBot(), 60), world.state.party
        for line in read_walkthrough(levels_folder() / "breakout_site/walks/direct.walk").lines:
            here = (world.state.floor, " ".join([line.verb, *map(str, line.args)]))
            if here in (*views, BATTLE):
                walker.finish()  # The last step may have left a choice open.
            if view := views.pop(here, None):
                before = (party.x, party.y)
                (party.x, party.y), party.heading = centre(view[0]), view[1]
                game.enter(world, None)
                yield self.picture()
                party.x, party.y = before
            elif here == BATTLE:
                yield self._battle(line.args[0])
                return
            walker.do(line)

    def abbey(self) -> Iterator[Image.Image]:
        """The pick of the party, and each floor."""
        game = self.game
        game.show_title(load_campaign("drowned_abbey"))
        Walker(game, "xbox").run(parse_walkthrough('choose new\npress "Action A"'))
        yield self.picture()
        game.start()
        world, party = game.rules_world, game.rules_world.state.party
        for floor, (x, y, heading, pitch) in ABBEY_VIEWS.items():
            arrive(world, Spot(floor, (round(x), round(y))), None)
            party.x, party.y, party.heading, party.pitch = 2 * x + 1, -2 * y - 1, heading, pitch
            game.enter(world, None)
            yield self.picture()

    def barrow(self) -> Iterator[Image.Image]:
        game = self.game
        game.show_title(load_campaign(PICTURES.parents[1] / "examples/barrow"))
        yield self.picture()
        game.start()
        walker = Walker(game, "xbox", self.window)
        for steps in ("use lever\nwalk 5,9\nface north", "use key\nuse tomb\nwait 1", "wait 6"):
            walker.run(parse_walkthrough(steps))
            yield self.picture()

    def room(self, rows: list[str], things: list[dict[str, object]], **fields: object) -> Image.Image:
        (path := self.scratch / "room.json").write_text(
            json.dumps({"rows": rows, "things": things, **fields})
        )
        self.game.session.campaign = load_campaign(path)
        self.game.start()
        return self.picture(bare=True)

    def theme(self, name: str) -> Image.Image:
        rows = ["###.###", "###.###", *["#.....#"] * 4]
        things = [{"t": "entrance", "x": 3, "y": 5}, {"t": "door", "x": 3, "y": 1}]
        return self.room(rows, things, theme=name)

    def fantasy(self) -> Iterator[Image.Image]:
        """With no weapon in hand."""
        self.window.scene.weapon.node.stash()
        yield from map(self.hall, FANTASY)
        yield self.pool()
        self.window.scene.weapon.node.unstash()

    def hall(self, theme: str) -> Image.Image:
        rows = ["###.####", "###.####", "#......#", "#......#", "#.......", "#......#", "#......#"]
        self.room(rows, [{"t": "entrance", "x": 3, "y": 6}, {"t": "door", "x": 3, "y": 1}], theme=theme)
        return self._from(2.6, 4.9, 22, 0, pitch=-2)

    def pool(self) -> Image.Image:
        """A flooded region in a dry floor, with a pit and a plate in it."""
        things: list[dict[str, object]] = [
            {"t": "entrance", "x": 2, "y": 5},
            {"t": "pit", "x": 3, "y": 1, "to": "2,5"},
            {"t": "switch", "kind": "floor_plate", "x": 2, "y": 2},
        ]
        regions = [{"x": 1, "y": 0, "w": 4, "h": 3, "theme": "cistern"}]
        self.room(["....."] * 6, things, theme="cloister", regions=regions)
        return self._from(1.2, 3.5, 335, 0)

    def fixture(self, thing: dict[str, object]) -> Image.Image:
        if thing["t"] == "switch":
            rows, at = ["...", "...", "..."], {"x": 1, "y": 0}
        else:
            rows, at = ["...", "...", "#.#", "...", "..."], {"x": 1, "y": 2}
        entrance = {"t": "entrance", "x": 1, "y": at["y"] + (1 if thing["t"] == "switch" else 2)}
        return self.room(rows, [entrance, {**thing, **at}], theme="security")

    def light(self) -> Iterator[Image.Image]:
        """A lamp behind a door as it opens, and behind a grate; and one among furniture."""
        rows, entrance = ["...", "...", "#.#", "...", "...", "..."], {"t": "entrance", "x": 1, "y": 5}
        lamp = {"t": "light", "x": 1, "y": 1, "color": "#ffd9a0", "strength": 2.5, "radius": 9}
        for barrier, pauses in (("door", (0, 14, 60)), ("grate", (0,))):
            self.room(
                rows, [entrance, lamp, {"t": barrier, "x": 1, "y": 2}], theme="security", dressing="none"
            )
            world = self.game.rules_world
            for steps in pauses:
                if steps == 14:
                    set_off(world, world.plan.on[1, 2], "use")
                yield self._from(0.5, 4.6, 350, steps)
        for theme, middle in (
            ("laboratory", {"t": "prop", "model": "shelf"}),
            ("quarantine", {"t": "block"}),
        ):
            props = [{"t": "prop", "x": x, "y": y, "model": each} for x, y, each in _FURNITURE]
            things = [{**entrance, "y": 3}, {**lamp, "x": 0}, {**middle, "x": 2, "y": 1}, *props]
            self.room(["....."] * 4, things, theme=theme)
            yield self._from(2.6, 3.2, 10, 0)

    def _from(self, x: float, y: float, heading: float, steps: int, pitch: float = -15) -> Image.Image:
        """Looking a little down, from a place given in squares, after so many steps of the game."""
        party = self.game.rules_world.state.party
        party.x, party.y, party.heading, party.pitch = 2 * x + 1, -2 * y - 1, heading, pitch
        for _ in range(steps + 2):
            self.game.frame(STEP_SECONDS)
        return self.picture(bare=True)

    def blows(self) -> Iterator[Image.Image]:
        """A blow of each kind, as it lands."""
        folder = self.scratch / "range"
        folder.mkdir()
        husk = {"t": "actor", "actor": "Husk", "x": 2, "y": 1, "overrides": {"Attributes": {"hpMax": 999}}}
        things = [{"t": "entrance", "x": 0, "y": 1, "facing": "east"}, husk]
        (folder / "range.json").write_text(
            json.dumps({"rows": ["...."] * 3, "things": things, "theme": "security"})
        )
        (folder / "campaign.json").write_text(json.dumps({"floors": ["range"], "party": ["Scout"]}))
        rows = [f"{tag},gear,{model},solo,damage amount=4 tag={tag}" for tag, model in BLOWS.items()]
        (folder / "abilities.csv").write_text("\n".join(["name,kind,held,target,use", *rows]))
        game = self.game
        game.session.campaign = load_campaign(folder)
        for tag in BLOWS:
            game.start()
            world = game.rules_world
            world.leader.worn = [Stack(tag, 1)]
            begin_battle(world, world.actors[0])
            for _ in range(15):
                self.window.present(game.frame(0.1), 0.1)
            turns.give_order(world, Order(world.leader.id, tag, "solo", [world.actors[0].id]))
            for _ in range(14):
                self.window.present(game.frame(STEP_SECONDS), STEP_SECONDS)
            self.window.picture(path := self.scratch / "picture.png")
            yield Image.open(path).convert("RGB").crop((400, 110, 1058, 480))

    def _battle(self, name: str) -> Image.Image:
        game, world = self.game, self.game.rules_world
        foe, party = find_target(world, name), world.state.party
        party.x, party.y = centre(BATTLE_SQUARE)
        guards.wake_those_near(world)
        guards.alert(world, foe, (party.x, party.y))
        begin_battle(world, foe)
        game.enter(world, None)
        while not turns.awaits_orders(world):
            game.frame(STEP_SECONDS)
        for _ in range(90):  # The eye turns to the line-up.
            game.frame(STEP_SECONDS)
        return self.picture()


def contact_sheet(pictures: Iterable[Image.Image], columns: int, wide: int) -> Image.Image:
    size = (wide, wide * 9 // 16)
    small = [picture.resize(size, Image.Resampling.LANCZOS) for picture in pictures]
    sheet = Image.new("RGB", (columns * size[0], -(-len(small) // columns) * size[1]))
    for number, picture in enumerate(small):
        sheet.paste(picture, (number % columns * size[0], number // columns * size[1]))
    return sheet


# What each picture is made of, its columns, and the width of one.
SHEETS: dict[str, tuple[Callable[[Studio], Iterable[Image.Image]], int, int]] = {
    "game": (Studio.site, 2, 800),
    "abbey": (Studio.abbey, 2, 800),
    "barrow": (Studio.barrow, 2, 640),
    "themes": (lambda studio: map(studio.theme, THEMES), 3, 480),
    "fantasy": (Studio.fantasy, 2, 720),
    "fixtures": (lambda studio: map(studio.fixture, FIXTURES), 4, 400),
    "light": (Studio.light, 3, 480),
    "blows": (Studio.blows, 3, 480),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"by default all: {', '.join(SHEETS)}")
    names = parser.parse_args().names or list(SHEETS)
    if unknown := set(names) - set(SHEETS):
        parser.error(f"there is no picture called {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CRAWLER_HOME"] = scratch
        studio = Studio(Path(scratch))
        for name in names:
            pictures, columns, wide = SHEETS[name]
            contact_sheet(pictures(studio), columns, wide).save(
                PICTURES / f"{name}.jpg", quality=78, optimize=True
            )
        studio.window.audio.close()


if __name__ == "__main__":
    main()
