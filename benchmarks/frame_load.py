"""Python's share of a frame under load, and memory over fifty changes of floor. Needs Linux."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from frame_floors import write_floor

from crawler.app import Window
from crawler.content.loading import load_campaign
from crawler.play.game import Game
from crawler.world.command import STEP_SECONDS
from crawler.world.transitions import set_off

MONSTERS = ("Husk", "Mite", "Spitter", "Drifter", "Brute")
FLOOR_CHANGES = 50


def frames(window: Window, count: int) -> list[float]:
    """The milliseconds that Python took in each: the game's step, the scene, the interface and the sound."""
    times = []
    for _ in range(count):
        start = time.thread_time()
        window.present(window.game.frame(STEP_SECONDS), STEP_SECONDS)
        times.append((time.thread_time() - start) * 1000)
        window.show()
    return times


def crowded_room(folder: Path) -> Path:
    """Behind a door and a row of grates: twelve monsters, and eighteen things that move or steam."""
    rows = ["#" * 11, *["#" + "." * 9 + "#"] * 6, "#####.#####", "#####.#####", "#" * 11]
    things: list[dict[str, object]] = [{"t": "entrance", "x": 5, "y": 8}, {"t": "door", "x": 5, "y": 7}]
    for x in range(1, 10):
        things.append({"t": "grate", "x": x, "y": 5})
        things.append({"t": "switch", "x": x, "y": 1, "kind": ("valve", "lever", "console")[x % 3]})
        things.append({"t": "item", "x": x, "y": 2, "item": "Brass Key"})
    for number in range(12):
        things.append(
            {"t": "actor", "x": 2 + number % 6, "y": 3 + number // 6, "actor": MONSTERS[number % 5]}
        )
    (folder / "crowd.json").write_text(json.dumps({"rows": rows, "things": things}), encoding="utf-8")
    return folder / "crowd.json"


def two_floors(folder: Path) -> Path:
    for side, other in ((64, 200), (200, 64)):
        sheet = json.loads(write_floor(folder, side).read_text(encoding="utf-8"))
        sheet["things"] = [thing for thing in sheet["things"] if side == 64 or thing["t"] != "entrance"]
        sheet["things"].append({"t": "stairs", "x": 33, "y": 32, "id": "lift", "to": f"{other}/lift"})
        (folder / f"{side}.json").write_text(json.dumps(sheet), encoding="utf-8")
    (folder / "campaign.json").write_text(json.dumps({"floors": ["64.json", "200.json"]}), encoding="utf-8")
    return folder


def megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text(encoding="utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        crowd, tower = (Game(load_campaign(make(Path(folder)))) for make in (crowded_room, two_floors))
    window = Window(crowd, watching=True)
    crowd.start()
    assert crowd.world is not None
    frames(window, 120)
    set_off(crowd.world, crowd.world.plan.on[5, 7], "use")
    print(f"door opening on the crowd: worst frame {max(frames(window, 60)):.1f} ms of Python")
    crowd.world.state.party.y += 4
    times = frames(window, 180)
    print(
        f"in the crowded room: median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms of Python"
    )
    window.game = tower
    tower.start()
    assert tower.world is not None
    for change in range(1, FLOOR_CHANGES + 1):
        set_off(tower.world, tower.world.plan.portals("between")[0], "use")
        tower.world.take_events()  # So that no autosave is written.
        frames(window, 10 if change < FLOOR_CHANGES else 600)
        if change in (2, 10, 30, FLOOR_CHANGES):
            now, peak = megabytes("VmRSS"), megabytes("VmHWM")
            print(f"after {change} changes of floor: {now:.0f} MB, peak {peak:.0f} MB")
    window.audio.close()


if __name__ == "__main__":
    main()
