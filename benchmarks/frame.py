"""Frame time and time to the first frame, against Ursina on the same sheets in the same run."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from frame_floors import write_floor

PEER = Path(__file__).with_name("frame_ursina.py")
PEER_FORMS = ("combined", "entities")
SIDES = (64, 200)
CLOCKS = {
    "the clock": ("median_ms", "first_frame_s"),
    "processor time": ("processor_median_ms", "first_frame_processor_s"),
}


def measure(who: str, sheet: Path, options: argparse.Namespace, scratch: Path) -> dict[str, float]:
    """In a new process, with no compiled shaders and an empty home. Python's bytecode is kept for both."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment |= {
        "MESA_SHADER_CACHE_DISABLE": "true",
        "CRAWLER_HOME": tempfile.mkdtemp(dir=scratch),
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
    }
    if who == "crawler":
        command = [sys.executable, "-m", "crawler", "bench", "frame", sheet, "--size", options.size, "--json"]
    else:
        command = [options.peer, PEER, sheet, who, options.size, "60", str(time.time())]
    output = subprocess.run(
        command, env=environment, cwd=scratch, check=True, capture_output=True, text=True
    ).stdout
    return json.loads(output[output.rindex("{") :])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=os.path.abspath, help="the Python of an environment that has Ursina")
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    runs: dict[tuple[int, str], list[dict[str, float]]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        sheets = {side: write_floor(scratch, side) for side in SIDES}
        for who in ("crawler", "entities"):
            measure(who, sheets[64], options, scratch)  # Only to compile the bytecode.
        for _ in range(options.rounds):
            for side, sheet in sheets.items():
                for who in ("crawler", *PEER_FORMS):
                    runs[side, who].append(measure(who, sheet, options, scratch))

    def middle(side: int, who: str, figure: str) -> float:
        return statistics.median(run[figure] for run in runs[side, who])

    for (side, who), results in runs.items():
        print(
            f"{side}x{side} {who}:", ", ".join(f"{name} {middle(side, who, name):.2f}" for name in results[0])
        )
    for side in SIDES:
        for clock, figures in CLOCKS.items():
            frame, start = (
                middle(side, "crawler", figure) / min(middle(side, form, figure) for form in PEER_FORMS)
                for figure in figures
            )
            print(f"{side}x{side} by {clock}: {1 / frame:.2f}x Ursina's frame rate, {start:.2f}x its start")


if __name__ == "__main__":
    main()
