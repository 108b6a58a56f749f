"""Small maps, drawn as text and played through a virtual device.

Each letter is a thing whose id is that letter; a second `H` is `H2`.
"""

import csv
import json
import textwrap

from crawler.content.loading import load_campaign
from crawler.content.themes import read_themes
from crawler.content.walkthrough import parse_walkthrough, read_walkthrough
from crawler.folders import common_folder
from crawler.harness.walker import Walker, begin
from crawler.play.game import Game
from crawler.world.events import ThingEvent, UnitEvent

THEMES = read_themes([common_folder()])[0].whole
THEME_NAMES = tuple(THEMES)


def actor(name, facing="west", **overrides):
    return {"t": "actor", "actor": name, "facing": facing, "overrides": overrides}


def switch(does, *works, **more):
    return {"t": "switch", "does": does, "works": list(works), **more}


def rule(rule_id, *then, **more):
    """Ops may be given as `name=value` pairs in a dict without an `op`."""
    ops = [
        op
        for each in then
        for op in ([each] if "op" in each else [{"op": k, "value": v} for k, v in each.items()])
    ]
    return {"id": rule_id, **({"then": ops} if then else {}), **more}


def op(name, /, **fields):
    return {"op": name, **fields}


LEGEND = {
    "E": {"t": "entrance", "facing": "east"},
    "X": {"t": "exit"},
    "D": {"t": "door"},
    "S": {"t": "door", "sealed": True},
    "K": {"t": "door", "key": "Brass Key"},
    "k": {"t": "item", "item": "Brass Key"},
    "W": {"t": "window"},
    "G": {"t": "grate"},
    "C": {"t": "choke"},
    "B": {"t": "broken_door"},
    "P": {"t": "cover", "kind": "panel"},
    "V": {"t": "cover", "kind": "grate"},
    "T": {"t": "trap"},
    "L": switch("open", "D"),
    "p": {"t": "prop"},
    "H": actor("Husk"),
    "m": actor("Mite"),
    "R": actor("Brute"),
    "F": actor("Drifter"),
    "s": actor("Spitter"),
}


def sheet(art, **legend):
    rows, things, counts = textwrap.dedent(art).strip("\n").splitlines(), [], {}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter not in ".#~ ":
                counts[letter] = counts.get(letter, 0) + 1
                name = letter + (str(counts[letter]) if counts[letter] > 1 else "")
                things.append({"id": name, "x": x, "y": y, **{**LEGEND, **legend}[letter]})
    return {"rows": ["".join(c if c in ".#~ " else "." for c in row) for row in rows], "things": things}


def write_campaign(
    folder,
    floors,
    *,
    rules=(),
    sections=None,
    actors=(),
    abilities=(),
    party=("Scout",),
    essence=0,
    defaults=None,
):
    folder.mkdir(parents=True, exist_ok=True)
    files = {
        "campaign": {"floors": list(floors), "party": list(party), "essence": essence, **(defaults or {})},
        "conditions": {"conditions": list(rules), **(sections or {})},
        "actor": {"actors": list(actors)},
        **floors,
    }
    for name, data in files.items():
        (folder / f"{name}.json").write_text(json.dumps(data))
    with (folder / "abilities.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.DictWriter(
            file, list(dict.fromkeys(["name", *(key for row in abilities for key in row)]))
        )
        table.writeheader()
        for row in abilities:
            table.writerow({k: json.dumps(v) if isinstance(v, list | dict) else v for k, v in row.items()})
    return folder


class Tale:
    def __init__(self, folder, device="xbox", seed=0):
        self.folder, self.events = folder, []
        self.game = Game(load_campaign(folder))
        self.game.start(seed)
        self.walker = Walker(self.game, device, self)
        self.controller = self.walker.controller

    def watch(self, events):
        self.events += events

    @property
    def world(self):
        return self.game.world

    @property
    def state(self):
        return self.world.state

    @property
    def party(self):
        return self.state.party

    @property
    def hero(self):
        return self.party.units[0]

    def actor(self, name):
        return self.world.actors_by_id[self.world.plan.qualified(name)]

    def thing(self, name):
        return self.world.campaign.things[self.world.plan.qualified(name)]

    def do(self, script):
        """Steps, split by newlines or semicolons."""
        outcome = self.walker.run(parse_walkthrough(script.replace(";", "\n")))
        assert outcome.passed, outcome.failure
        return self

    def fails(self, script):
        outcome = self.walker.run(parse_walkthrough(script.replace(";", "\n")))
        assert not outcome.passed
        return outcome.failure

    def until(self, holds, seconds=30):
        for _ in range(seconds * 60):
            if holds():
                return self
            self.controller.tick()
        raise AssertionError(f"still waiting after {seconds} s")

    def happened(self, what):
        return [e for e in self.events if isinstance(e, ThingEvent | UnitEvent) and e.what == what]


def walked_to_a_win(level, script):
    """The world at the end of a walkthrough file."""
    steps = read_walkthrough(script)
    game = begin(load_campaign(level), steps, None)
    outcome = Walker(game, "xbox").run(steps)
    assert outcome.passed, outcome.failure
    assert game.world.state.ending.won
    return game.world
