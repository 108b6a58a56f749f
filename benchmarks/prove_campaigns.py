"""Campaigns that are made to load the prover."""

import json
import random
from pathlib import Path

Thing = dict[str, object]


def write_campaign(folder: Path, floors: int, mix: dict[str, int], layout: str, seed: int) -> Path:
    """Each floor is a row of rooms with closets.

    In a `chain`, each open switch, key and toggle opens the way on, and each lock shuts the way back.
    In a `hub` they all work closets, so the party may use any of them in any order. The closet of each toggle
    and lock holds an open switch, which the party may throw before it shuts the closet, or not.
    """
    if layout == "hub":
        mix = {**mix, "open": mix["open"] - mix["toggle"] - mix["lock"]}
    puzzles = [kind for kind, count in mix.items() for _ in range(count)]
    random.Random(seed).shuffle(puzzles)
    folder.mkdir()
    for floor in range(floors):
        own = puzzles[floor::floors]
        things = [thing for room, kind in enumerate(own) for thing in _room(floor, room, kind, layout)]
        width = 4 * len(own) + 3
        up: Thing = {"t": "stairs", "id": "up", "to": f"f{floor - 1}/down"} if floor else {"t": "entrance"}
        down: Thing = {"t": "stairs", "id": "down", "to": f"f{floor + 1}/up"}
        things += [
            {**up, "x": 0, "y": 4},
            {**({"t": "exit"} if floor == floors - 1 else down), "x": width, "y": 4},
        ]
        rows = [
            cells * len(own) for cells in ("##.#", "##.#", "##.#", "#...", "....", "#...", "##.#", "##.#")
        ]
        rows[4] += "...."
        keys = [thing["key"] for thing in things if "key" in thing]
        (folder / f"f{floor}.json").write_text(json.dumps({"rows": rows, "things": things, "keys": keys}))
    (folder / "campaign.json").write_text(json.dumps({"floors": [f"f{floor}" for floor in range(floors)]}))
    return folder


def _room(floor: int, room: int, kind: str, layout: str) -> list[Thing]:
    west, name = 4 * room, f"door{room}"
    x, y = (west + 2, 2) if layout == "hub" else (west + 4, 4)
    door: Thing = {"t": "door", "id": name, "x": x, "y": y}
    if kind == "key":
        key = f"Key {floor}-{room}"
        return [{**door, "key": key}, {"t": "item", "item": key, "x": west + 1, "y": 5}]
    if layout == "hub" and kind != "open":
        vault: Thing = {"t": "door", "id": f"vault{room}", "x": west + 2, "y": 6}
        inner: Thing = {"t": "switch", "works": [vault["id"]], "x": west + 2, "y": 0}
        return [door, vault, inner, {"t": "switch", "does": kind, "works": [name], "x": west + 1, "y": 5}]
    beyond = layout == "chain" and kind == "lock"
    at = {"x": west + 6, "y": 4} if beyond else {"x": west + 1, "y": 5}
    return [door, {"t": "switch", "does": kind, "works": [name], **at}]


def write_star(folder: Path, spokes: int, seed: int) -> Path:
    """A hub with stairs to each other floor. Each floor's levers and keys open rooms on other floors."""
    dice, rooms = random.Random(seed), 8
    floors: dict[str, list[Thing]] = {f"f{number}": [] for number in range(spokes)}
    hub: list[Thing] = [{"t": "entrance", "x": 0, "y": 1}]
    gates = [(floor, room) for room in range(rooms) for floor in dice.sample(list(floors), spokes)]
    for number, floor in enumerate(floors):
        hub.append({"t": "stairs", "id": floor, "to": f"{floor}/up", "x": 2 * number + 2, "y": 0})
        floors[floor].append({"t": "stairs", "id": "up", "to": f"hub/{floor}", "x": 0, "y": 1})
    for number, (floor, room) in enumerate(gates):
        door: Thing = {"t": "door", "id": f"door{room}", "x": 3 * room + 3, "y": 1}
        opener: Thing = {"t": "switch", "works": [f"{floor}/door{room}"]}
        if number % 3 == 0:
            door, opener = {**door, "key": f"Key {number}"}, {"t": "item", "item": f"Key {number}"}
        floors[floor].append(door)
        if number < spokes:
            hub.append({**opener, "x": 2 * number + 2, "y": 2})
        else:  # Behind a door that an earlier round opens.
            there, behind = gates[number - spokes]
            floors[there].append({**opener, "x": 3 * behind + 4, "y": 0})
    floors[gates[-1][0]].append({"t": "exit", "x": 3 * rooms + 2, "y": 1})
    folder.mkdir()
    sheets = {
        name: {"rows": ["#.." * (rooms + 1), "..." * (rooms + 1)], "things": its}
        for name, its in floors.items()
    }
    keys = [f"Key {number}" for number in range(0, len(gates), 3)]
    sheets = {"hub": {"rows": ["." * (2 * spokes + 2)] * 3, "things": hub, "keys": keys}, **sheets}
    for name, sheet in sheets.items():
        (folder / f"{name}.json").write_text(json.dumps(sheet))
    (folder / "campaign.json").write_text(json.dumps({"floors": list(sheets)}))
    return folder


def write_toggles(folder: Path, count: int) -> Path:
    """A hall in which each lever works only its own cupboard."""
    things: list[Thing] = [{"t": "entrance", "x": 0, "y": 0}, {"t": "exit", "x": 2 * count + 1, "y": 0}]
    for x in range(1, 2 * count, 2):
        lever = {
            "t": "switch",
            "x": x + 1,
            "y": 0,
            "does": "toggle",
            "side": "north",
            "works": [f"door@{x},1"],
        }
        things += [{"t": "door", "x": x, "y": 1}, lever]
    return _write_sheet(folder, ["." * (2 * count + 2), "#." * count, "#." * count], things)


def write_tangle(folder: Path, count: int, seed: int) -> Path:
    """A row of doors, each toggled by a random half of the levers. No diagram of that is small."""
    dice, doors = random.Random(seed), [f"door@{count + 2 * number + 2},0" for number in range(count)]
    things: list[Thing] = [{"t": "entrance", "x": 0, "y": 0}, {"t": "exit", "x": 3 * count + 2, "y": 0}]
    for number in range(count):
        works = dice.sample(doors, count // 2)
        things.append(
            {"t": "switch", "x": number + 1, "y": 0, "does": "toggle", "shared": True, "works": works}
        )
        things.append({"t": "door", "x": count + 2 * number + 2, "y": 0})
    return _write_sheet(folder, ["." * (3 * count + 3)], things)


def _write_sheet(folder: Path, rows: list[str], things: list[Thing]) -> Path:
    folder.mkdir()
    (folder / "hall.json").write_text(json.dumps({"rows": rows, "things": things}))
    return folder / "hall.json"
