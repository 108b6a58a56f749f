"""Time to prove a large campaign.

The campaign has 8 floors, 60 open switches, 20 keys each for its own door, and 10 lock or toggle switches.
"""

import argparse
import json
import random
import tempfile
import time
from pathlib import Path

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign

FLOORS = 8
MIX = {"open": 60, "key": 20, "toggle": 5, "lock": 5}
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    small = {"open": 6, "key": 2, "toggle": 1, "lock": 1}
    cases = [("small hub", 1, small, "hub")]
    cases += [(layout, FLOORS, MIX, layout) for layout in ("chain", "hub")]
    cases += [("hub, 10 toggles", FLOORS, {**MIX, "toggle": 10, "lock": 0}, "hub")]
    print("| Campaign | Verdict | States | Seconds |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for number, (name, floors, mix, layout) in enumerate(cases):
            campaign = load_campaign(write_campaign(Path(scratch, str(number)), floors, mix, layout, seed))
            began = time.process_time()
            proof = prove(campaign)
            seconds = time.process_time() - began
            print(f"| {name} | {proof.verdict} | {proof.states:,} | {seconds:.2f} |", flush=True)


if __name__ == "__main__":
    main()
