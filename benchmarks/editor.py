"""How soon the editor draws an edit and gives its new verdict, in a window, by real mouse events.

The peer for the verdict is `crawler prove`, and for drawing a plain repaint of the same map.
It needs the `dev` extra. Without a display, set QT_QPA_PLATFORM=offscreen.
"""

import gc
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crawler.editor.model.project import Project
from crawler.editor.qt.window import EditorWindow
from crawler.folders import levels_folder

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from tests.support.author import Author

ROUNDS = 7


def opened(level: Path) -> Author:
    window = EditorWindow(Project(level))
    window.resize(1366, 768)
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    gc.freeze()  # As `crawler edit` does.
    return Author(None, window)


def await_verdict(author: Author) -> str:
    while (words := author.find("verdict").text()).endswith("…"):
        time.sleep(0.005)
        QApplication.processEvents()
    return words


def settle(seconds: float) -> None:
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        time.sleep(0.005)
        QApplication.processEvents()


def measure(author: Author, title: str, begin: Callable[[int], tuple[int, int]], *, proves: bool) -> None:
    """`begin` presses the button and says where to let go. The clock runs from there to a paint."""
    drawn, judged, repaints, verdicts = [], [], [], set()
    port = author.find("map").viewport()
    for number in range(ROUNDS):
        square, steps = begin(number), len(author.project.history.done)
        author.hover(square)
        QApplication.processEvents()
        start = time.perf_counter()
        author.let_go(square)
        QApplication.processEvents()
        port.repaint()
        drawn.append(time.perf_counter() - start)
        assert len(author.project.history.done) == steps + 1, "the gesture changed nothing"
        if proves:
            verdicts.add(await_verdict(author))
            judged.append(time.perf_counter() - start)
        settle(2.0 if proves else 0.3)
        start = time.perf_counter()
        port.repaint()
        repaints.append(time.perf_counter() - start)
    verdict = f"{median(judged):.2f} ({max(judged):.2f}) {', '.join(sorted(verdicts))}" if proves else ""
    figures = f"{median(drawn) * 1e3:.0f} ({max(drawn) * 1e3:.0f}) | {median(repaints) * 1e3:.0f}"
    print(f"| {title} | {figures} | {verdict} |", flush=True)


def site(folder: Path) -> None:
    shutil.copytree(levels_folder() / "breakout_site", folder)
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "crawler", "prove", folder], check=True, capture_output=True)
    print(f"`crawler prove` takes {time.perf_counter() - start:.2f} s.\n")
    print("| Edit | Drawn, ms: median (worst) | A plain repaint, ms | New verdict, s |\n|---|---|---|---|")
    author = opened(folder)
    await_verdict(author)
    settle(8)
    floor = next(iter(author.project.campaign.plans.values()))
    free = [square for square in sorted(floor.cells) if floor.is_floor(square) and square not in floor.on]
    roomy = [(x, y) for x, y in free if {(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1)} <= set(free)]
    spots = roomy[:: len(roomy) // ROUNDS]

    def pressing(squares: list[tuple[int, int]]) -> Callable[[int], tuple[int, int]]:
        return lambda number: (author.hold(squares[number]), squares[number])[1]

    author.place("lever")
    measure(author, "The Breakout Site: place a lever", pressing(spots), proves=True)
    doors = [each.square for each in floor.things.values() if each.thing.t == "door"]
    author.click("Wire")
    measure(author, "Wire it to a door", lambda n: (author.hold(spots[n]), doors[n])[1], proves=True)
    author.click("Select")
    moved = [(x + 1, y) for x, y in spots]
    measure(author, "Move it", lambda n: (author.hold(spots[n]), moved[n])[1], proves=True)
    author.click("Part from the Drawing")
    if author.front is not author.window:
        author.press("Return")
    author.click("Rock").click("Brush")
    measure(author, "Paint a square", pressing(spots), proves=True)
    author.window.finish()
    author.window.close()


def large(folder: Path) -> None:
    dice = random.Random(1)
    rows = ["".join("#" if x % 10 == 0 or y % 10 == 0 else "." for x in range(200)) for y in range(200)]
    squares = dice.sample([(x, y) for y, row in enumerate(rows) for x in range(200) if row[x] == "."], 3000)
    kinds = ["entrance", "exit", *dice.choices(("prop", "light", "trap"), k=len(squares) - 2)]
    things = [{"t": kind, "x": x, "y": y} for kind, (x, y) in zip(kinds, squares, strict=True)]
    folder.mkdir()
    (folder / "floor.json").write_text(json.dumps({"version": 1, "rows": rows, "things": things}, indent=1))
    (folder / "campaign.json").write_text('{"floors": ["floor.json"]}')
    author = opened(folder).click("Brush")
    settle(8)

    def stroke(number: int) -> tuple[int, int]:
        author.hold((80, 70 + 10 * number))
        return 120, 70 + 10 * number

    measure(author, "200x200, 3,000 things, all in view: paint 40 squares", stroke, proves=False)
    author.window.finish()
    author.window.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CRAWLER_HOME"] = scratch
        application = QApplication([])
        application.setStyle("Fusion")
        site(Path(scratch, "site"))
        large(Path(scratch, "large"))


if __name__ == "__main__":
    main()
