"""The cost of a step with a crowd on a 64x64 floor, as a share of the sixtieth of a second that it has.

Every awake actor hunts the party, which runs up and down a cage of grates and is never reached. So every
search for a path fails, which is the dearest kind. The sleepers stand in a wing beyond the wake radius.
"""

import json
import random
import statistics
import tempfile
import time
from pathlib import Path

from crawler.battle.simulation import step
from crawler.content.loading import load_campaign
from crawler.world.command import STEP_SECONDS, Command
from crawler.world.guards import alert
from crawler.world.start import new_game
from crawler.world.world import World

SIZE, STEPS = 64, 1200
CAGE = [(x, 14) for x in range(28, 36)]
RULES = [
    {"id": "Actor: Wake", "then": [{"op": "wakeRadius", "value": 12}]},
    {
        "id": "Actor: Never Give Up",
        "decision": "Actor: Guard Hunt Active",
        "then": [{"op": "giveUpSeconds", "value": 1000}, {"op": "leash", "value": 2000}],
    },
]


def crowd(folder: Path, awake: int, asleep: int) -> World:
    bars = {(x + east, y + south) for x, y in CAGE for east in (-1, 0, 1) for south in (-1, 0, 1)} - set(CAGE)
    rock = {
        (x, y) for x in range(SIZE) for y in range(28) if y == 27 or (x % 4 == y % 4 == 0 and abs(y - 14) > 2)
    }
    free = sorted({(x, y) for x in range(SIZE) for y in range(SIZE)} - rock - bars - set(CAGE))
    dice = random.Random(1)
    spots = dice.sample([s for s in free if s[1] < 27], awake) + dice.sample(
        [s for s in free if s[1] > 27], asleep
    )
    things = [
        {"t": "entrance", "x": CAGE[0][0], "y": CAGE[0][1], "facing": "east"},
        *({"t": "grate", "x": x, "y": y} for x, y in sorted(bars)),
        *({"t": "actor", "x": x, "y": y, "actor": dice.choice(["Mite", "Husk", "Brute"])} for x, y in spots),
    ]
    rows = ["".join("#" if (x, y) in rock else "." for x in range(SIZE)) for y in range(SIZE)]
    (folder / "crowd.json").write_text(json.dumps({"rows": rows, "things": things}))
    (folder / "crowd.conditions.json").write_text(json.dumps({"conditions": RULES}))
    world = new_game(load_campaign(folder / "crowd.json"))
    for actor in world.actors[:awake]:
        alert(world, actor, (world.state.party.x, world.state.party.y))
    return world


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        worlds = {counts: crowd(Path(folder), *counts) for counts in ((0, 0), (200, 0), (200, 2000))}
    times: dict[tuple[int, int], list[float]] = {counts: [] for counts in worlds}
    for tick in range(STEPS):
        for counts, world in worlds.items():
            began = time.thread_time()
            step(world, Command(forward=1 if tick // 150 % 2 == 0 else -1, run=True))
            times[counts].append((time.thread_time() - began) * 1000)
            world.take_events()
    for (awake, asleep), world in worlds.items():
        if world.state.battle or len(world.awake) != awake:
            raise SystemExit(f"{len(world.awake)} actors are awake, and not {awake}, or a battle began")
        taken = sorted(times[awake, asleep])
        mean = statistics.mean(taken)
        print(
            f"{awake:3} awake, {asleep:4} asleep: mean {mean:.2f} ms "
            f"({mean / 1000 / STEP_SECONDS:.0%} of real time), "
            f"p99 {taken[STEPS * 99 // 100]:.2f} ms, worst {taken[-1]:.2f} ms"
        )


if __name__ == "__main__":
    main()
