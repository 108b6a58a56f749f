"""Every save that the release stored opens whole.

What a save should hold is read from its JSON, whose format no longer changes. What it does hold is asked
of the running game, so these tests stand however the state is laid out.

The released saves hold no note, cover, marker or door shut again. `explored-hall.json`, which the release
wrote in Fixture Hall, has those.
"""

import hashlib
import json
import shlex
from collections import Counter
from copy import deepcopy
from pathlib import Path

import pytest

from crawler.folders import levels_folder
from crawler.grid import centre, square_at
from crawler.saves import slots
from crawler.world.attributes import attribute
from crawler.world.score import play_seconds, score_lines
from tests.support.tales import Tale

BREAKOUT = [f"breakout_site/level{number}" for number in range(1, 6)]
RELEASED = [*BREAKOUT, "fixture_hall/Save 1", "fixture_hall/on leaving"]
EXPLORED = "fixture_hall/explored"
WALLED_OFF = "upper/item@10,2"  # Nobody can stand by it.
SLOTS = ("ready", "worn", "pack", "spent")


class OldSave:
    """A stored save, and a game that has loaded it."""

    def __init__(self, file):
        self.file, self.json = file, json.loads(file.read_text())
        self.stored, self.tale = self.json["state"], Tale(self.json["summary"]["level"])
        self.load()

    def load(self):
        """It may report only the abilities that levels have earned, and gear that has lost its slot."""
        report, due = self.tale.game.load(self.file.parent.name), []
        for unit in self.stored["party"]["units"]:
            name, earned = unit["name"], ", ".join(f"`{each}`" for each in self.earned(unit))
            due += [f"{name} has learnt {earned}."] if earned else []
            due += [f"{name} can no longer wear `{each}`; it is in the pack." for each in self.shed(unit)]
        assert report == due

    def earned(self, unit):
        learns = self.tale.world.campaign.kinds[unit["kind"]].learns
        known = [stack["item"] for stack in (*unit["ready"], *unit["spent"])]
        return [name for name, level in learns.items() if level <= unit["level"] and name not in known]

    def shed(self, unit):
        """What is only for others, or shares its slot with a later piece that stays."""
        worn = [self.tale.world.campaign.abilities[stack["item"]] for stack in unit["worn"]]
        allowed = [gear for gear in worn if not gear.wearers or unit["name"] in gear.wearers]
        named = self.tale.world.decide("Inventory: Capacity").names("gearSlots")
        last_in_slot = {gear.slot if gear.slot in named else gear.name: gear for gear in allowed}
        return [gear.name for gear in worn if gear not in last_in_slot.values()]

    def things(self, *types):
        """Those on the floors that the party has visited."""
        things = self.tale.world.campaign.things.values()
        return [each for each in things if each.thing.t in types and each.floor in self.stored["actors"]]

    def expect(self, holds, *words):
        self.tale.do(f"expect {'' if holds else 'not '}{shlex.join(map(str, words))}")

    def load_standing_by(self, placed, state):
        """Loads a state in the released format, with the party put beside a thing and nobody to interrupt."""
        plan, state = self.tale.world.campaign.plans[placed.floor], deepcopy(state)
        square = min(plan.ways(placed.square), key=lambda each: (each in plan.on, each))
        for actor in state["actors"][placed.floor]:
            actor["mood"] = "gone"
        self.load_at(placed.floor, square, state)

    def load_at(self, floor, square, state):
        x, y = centre(square)
        state = {**state, "floor": floor, "party": {**state["party"], "x": x, "y": y}, "swings": {}}
        checksum = hashlib.sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()
        self.file.write_text(json.dumps({**self.json, "checksum": checksum, "state": state}))
        self.load()


@pytest.fixture
def save(request, home):
    file = home / "saves" / request.param / "save.json"
    if request.param == EXPLORED:
        file.parent.mkdir(parents=True)
        file.write_bytes(Path(__file__).with_name("explored-hall.json").read_bytes())
    else:
        request.getfixturevalue("released_home")
    return OldSave(file)


def saves(slow):
    cases = [pytest.param(name, marks=[pytest.mark.slow] * (name in slow)) for name in (*RELEASED, EXPLORED)]
    return pytest.mark.parametrize("save", cases, indirect=True)


every_save = saves(slow=BREAKOUT[:2] + BREAKOUT[3:])  # Each loads the whole campaign.
every_save_slowly = saves(slow=BREAKOUT)  # For tests that load a save many times over.


def assert_same_unit(world, unit, stored):
    assert (unit.name, unit.level, unit.xp) == (stored["name"], stored["level"], stored["xp"])
    assert {name: attribute(world, unit, name) for name in stored["trackers"]} == stored["trackers"]
    assert unit.counters == stored["counters"]
    for slot in SLOTS:
        assert [(stack.item, stack.amount, stack.counters) for stack in unit.slot(slot)] == [
            (stack["item"], stack["amount"], stack["counters"]) for stack in stored[slot]
        ]


def without_catching_up(save, unit, stored):
    """A copy of the unit with what it was due taken back, and what that should equal."""
    unit, earned, shed = deepcopy(unit), save.earned(stored), save.shed(stored)
    if earned:
        order = [stack["item"] for stack in stored["ready"]] + earned
        unit.ready.sort(key=lambda stack: order.index(stack.item))
        assert [stack.item for stack in unit.ready] == order
        del unit.ready[-len(earned) :]
    for item in shed:
        stack = next(stack for stack in unit.pack if stack.item == item)
        stack.amount -= 1
    unit.pack = [stack for stack in unit.pack if stack.amount or stack.item not in shed]
    return unit, {**stored, "worn": [stack for stack in stored["worn"] if stack["item"] not in shed]}


def holds_somewhere(data, value):
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return data == value or any(holds_somewhere(part, value) for part in parts)


def test_the_load_menu_lists_every_save_as_it_was(released_home):
    files = {name: released_home / "saves" / name / "save.json" for name in RELEASED}
    assert set(released_home.glob("saves/*/*/save.json")) == set(files.values())
    places = {file: (json.loads(file.read_text())["summary"]["place"], "") for file in files.values()}
    assert {each.slot.file: (each.summary.place, each.damage) for each in slots.listed()} == places


@every_save
def test_the_party_is_where_and_as_it_was(save):
    party, world = save.stored["party"], save.tale.world
    assert world.diagnostics == []
    save.expect(True, "floor", save.stored["floor"])
    view = save.tale.game.view()
    assert (view.x, view.y, view.heading) == pytest.approx((party["x"], party["y"], party["heading"]))
    for unit, stored in zip(world.units_in_play(), party["units"], strict=True):
        assert_same_unit(world, *without_catching_up(save, unit, stored))
    totals = Counter({"Essence": party["essence"]})
    for stack in (stack for unit in party["units"] for slot in SLOTS for stack in unit[slot]):
        totals[stack["item"]] += stack["amount"]
    for item, amount in totals.items():
        save.expect(True, "has", item, amount)


@every_save
def test_flags_doors_covers_and_traps_are_as_they_were(save):
    flags, moved = save.stored["flags"], save.stored["moved"]
    switches = [(each.thing.flag or f"switch:{each.id}", each) for each in save.things("switch")]
    # The release had no blocks. One that has been added since presses the plate that it begins on.
    under_blocks = {block.spot for block in save.things("block")}
    flags = {*flags, *(flag for flag, switch in switches if switch.spot in under_blocks)}
    for flag in {*flags, *dict(switches)}:
        save.expect(flag in flags, "flag", flag)
    workable = save.things("door", "cover", "trap")
    assert moved.keys() <= {placed.id for placed in workable}
    for placed in workable:
        thing = placed.thing
        thrown = [
            switch.thing.does
            for flag, switch in switches
            for name in switch.thing.works
            if flag in flags and placed.id in (name, f"{switch.floor}/{name}")
        ]
        at_first = thing.open if thing.t == "door" else thing.t == "trap" and not thing.armed
        by_switches = "open" in thrown or at_first != thrown.count("toggle") % 2
        is_open = "lock" not in thrown and moved.get(placed.id, by_switches)
        save.expect(is_open != (thing.t == "trap"), "armed" if thing.t == "trap" else "open", placed.id)
        if thing.t == "cover" and thing.kind == "panel":
            save.expect(placed.id in save.stored["found"], "found", placed.id)


@every_save_slowly
def test_items_taken_are_gone_and_the_others_lie_there(save):
    items = [item for item in save.things("item") if item.id != WALLED_OFF]
    assert items and set(save.stored["taken"]) <= {item.id for item in items}
    for item in items:
        save.load_standing_by(item, save.stored)
        save.tale.do(f"look {item.id}")
        save.expect(item.id not in save.stored["taken"], "prompt", item.name)


@every_save_slowly
def test_doors_unlocked_want_no_key_and_the_others_do(save):
    """Each is tried shut, by a party with empty packs."""
    doors = [door for door in save.things("door") if door.thing.key]
    assert doors and set(save.stored["unlocked"]) <= {door.id for door in doors}
    state = deepcopy(save.stored)
    state["moved"] |= dict.fromkeys(state["unlocked"], False)
    for unit in state["party"]["units"]:
        unit["pack"] = []
    for door in doors:
        save.load_standing_by(door, state)
        save.tale.do(f"use {door.id}")
        save.expect(door.id in save.stored["unlocked"], "open", door.id)


@every_save_slowly
def test_every_actor_on_every_floor_is_as_it_was(save):
    for floor, actors in save.stored["actors"].items():
        way_in = next(each for each in save.things("entrance", "stairs") if each.floor == floor)
        save.load_at(floor, way_in.square, save.stored)
        for actor in actors:
            name, (x, y) = actor["unit"]["id"], square_at(actor["x"], actor["y"])
            save.expect(actor["mood"] not in ("dead", "gone"), "alive", name)
            save.expect(True, "near", name, f"{x},{y}")
            assert_same_unit(save.tale.world, save.tale.world.unit(name), actor["unit"])


@every_save
def test_the_journal_and_the_score_are_as_they_were(save):
    stored, world = save.stored, save.tale.world
    assert play_seconds(world) == save.json["summary"]["seconds"]
    counts = {line.label: line.count for line in score_lines(world)}
    assert (counts["Kills"], counts["Notes"]) == (stored["kills"], len(stored["journal"]))
    entries = [widget.id for widget in save.tale.do("press Journal").game.panel.widgets()]
    assert {each for each in entries if each.startswith("note:")} == {f"note:{n}" for n in stored["journal"]}


@every_save
def test_the_map_the_dice_and_the_scripts_done_go_into_the_next_save(save):
    save.tale.do("save next")
    written = json.loads((save.file.parents[1] / "next/save.json").read_text())
    kept = [*save.stored["seen"].values(), *save.stored["markers"], *save.stored["scripts_done"]]
    for value in (*kept, save.stored["dice"], save.stored["difficulty"]):
        assert holds_somewhere(written, value), value


@pytest.mark.slow
@pytest.mark.parametrize("save", BREAKOUT, indirect=True)
def test_a_breakout_save_plays_on_to_the_ending(save):
    route = (levels_folder() / "breakout_site/walks/saves.walk").read_text().splitlines()
    rest = ["bot planner", *route[route.index(f"load {save.file.parent.name}") + 1 :]]
    save.tale.do("\n".join(line for line in rest if not line.startswith(("save ", "load ", "#"))))
    save.expect(True, "won")


@pytest.mark.parametrize("save", [*RELEASED[5:], EXPLORED], indirect=True)
def test_a_hall_save_plays_on_to_the_exit(save):
    if len(save.stored["party"]["units"]) == 1:
        save.tale.do("use medic")
    if "upper/key" not in save.stored["taken"]:
        save.tale.do("use key")
    save.tale.do("use console; use keyed-door; walk 18,12; use valve; use card; walk 8,3")
    save.tale.do("use card-door; use last-door; walk 19,6; expect won")
