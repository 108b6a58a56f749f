"""How long after an edit of The Breakout Site the editor shows its problems and its verdict.

The whole window runs, off screen, with all its children. Every edit bears on the proof, and none has been
proved before. The peer is `crawler prove`, run anew. It needs Linux, for the prover's processor time.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import shiboken6
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crawler.editor.model.floors import Floor
from crawler.editor.model.project import Project
from crawler.editor.qt.window import EditorWindow
from crawler.folders import levels_folder
from crawler.grid import FLOOR, ROCK, STEPS, beside


def paint(floor: Floor, number: int) -> None:
    """An alcove, in rock that no thing is beside."""

    def is_alcove(square: tuple[int, int]) -> bool:
        around = [beside(square, side) for side in STEPS]
        return sorted(map(floor.cell, around)) == [ROCK, ROCK, ROCK, FLOOR] and not any(map(floor.on, around))

    inside = ((x, y) for y in range(1, floor.height - 1) for x in range(1, floor.width - 1))
    with floor.project.edit("Paint"):
        floor.part_from_drawing()
        floor.paint(
            {[each for each in inside if floor.cell(each) == ROCK and is_alcove(each)][number]: FLOOR}
        )


def change(name: str, /, **fields: Callable[[int], object]) -> Callable[[Floor, int], object]:
    return lambda floor, n: floor.set_thing(name, floor.things[name] | {k: v(n) for k, v in fields.items()})


def wire_a_lock(name: str, door: str) -> Callable[[Floor, int], object]:
    return change(name, does=lambda _: "lock", works=lambda _: [door], name=lambda n: f"Lever {n}")


EDITS = {
    **{
        f"Paint a square of `{name}`": (name, paint) for name in ("security", "plant", "quarantine", "growth")
    },
    "Move a lever": ("plant", change("lever_a", x=lambda n: 31 + 2 * (n % 3))),
    "Rewire a lever": (
        "plant",
        change("lever_a", works=lambda n: ["shutter1", "shutter2", "door@22,24"][n % 3 :], name=str),
    ),
    "Shut the way on": ("plant", change("valve", does=lambda _: "lock", name=lambda n: f"Valve {n}")),
    "Make a softlock on floor 2": ("plant", wire_a_lock("shortcut", "freight_gate")),
    "Make a softlock on floor 5": ("growth", wire_a_lock("west_lever", "outer")),
}


def wait(holds: Callable[[], object]) -> float:
    while not holds():
        QApplication.processEvents()
        time.sleep(0.002)
    return time.perf_counter()


def processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(window: EditorWindow, floor: str, edit: Callable[[Floor, int], object], number: int) -> tuple:
    findings, designer = window.findings, window.pages[0]
    designer.desk.show_floor(floor)
    wait(lambda: findings.verdict and findings.is_checked and not designer.view_3d.child.is_busy)
    QTest.qWait(700)
    prover, times = findings.prover.process.processId(), {}

    def note() -> bool:
        verdict = findings.verdict
        for what, has_come in enumerate((findings.is_checked, verdict, verdict and verdict.is_whole)):
            if has_come:
                times.setdefault(what, (time.perf_counter() - began, processor_seconds(prover) - spent))
        return len(times) == 3

    spent, began = processor_seconds(prover), time.perf_counter()
    edit(Floor(window.project, floor), number)
    wait(note)
    title = findings.verdict.title
    window.project.undo()
    return title, times[0][0], *times[1], times[2][0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=3)
    times = parser.parse_args().times
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CRAWLER_HOME"] = f"{scratch}/home"
        level = shutil.copytree(levels_folder() / "breakout_site", Path(scratch, "site"))
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "crawler", "prove", level], check=True, capture_output=True)
        print(f"`crawler prove` took {(peer := time.perf_counter() - began):.2f} s\n")
        window = EditorWindow(Project(level))
        window.resize(1366, 768)
        window.show()
        wait(lambda: window.findings.verdict)
        QTest.qWait(3000)  # For the palette's pictures.
        print("| Edit | Verdict | Problems, s | Verdict, s | Prover's own time | All told, s | Of the peer |")
        print("|---" * 7 + "|")
        for name, (floor, edit) in EDITS.items():
            titles, *columns = zip(*(measure(window, floor, edit, n) for n in range(times)), strict=True)
            medians = [*map(statistics.median, columns)]
            figures = " | ".join(f"{each:.2f}" for each in (*medians, medians[1] / peer))
            print(f"| {name} | {', '.join(sorted(set(titles)))} | {figures} |", flush=True)
        window.finish()
        shiboken6.delete(window)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    main()
