"""How soon the editor draws an edit, by real mouse events, with all its children running.

The peer is a plain repaint of the same map. It needs the `dev` extra. Without a display, set
QT_QPA_PLATFORM=offscreen. `verdict.py` times the verdict.
"""

import gc
import json
import os
import random
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crawler.editor.model.project import Project
from crawler.editor.qt.window import EditorWindow
from crawler.folders import levels_folder
from crawler.grid import Square

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from tests.support.author import LEFT, NO_KEYS, Author

ROUNDS = 7


def opened(level: Path) -> Author:
    window = EditorWindow(Project(level))
    window.resize(1366, 768)
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    gc.freeze()  # As `crawler edit` does.
    return Author(None, window)


def settle(author: Author, seconds: float = 0.3) -> None:
    """And waits for the verdict, if that comes within ten seconds."""
    start = time.perf_counter()
    while time.perf_counter() - start < (seconds if author.window.findings.verdict else 10):
        time.sleep(0.005)
        QApplication.processEvents()


def measure(author: Author, title: str, gestures: Iterable[tuple[Square, Square]]) -> None:
    """The clock runs from the button's release to the end of a paint."""
    drawn, repaints, port = [], [], author.find("map").viewport()
    for first, last in gestures:
        steps = len(author.project.history.done)
        at = port.mapTo(author.window, author.hold(first).hover(last).point(last)[1])
        QApplication.processEvents()
        start = time.perf_counter()
        QTest.mouseRelease(author.window.windowHandle(), LEFT, NO_KEYS, at)
        QApplication.processEvents()
        port.repaint()
        drawn.append(time.perf_counter() - start)
        assert len(author.project.history.done) == steps + 1, author.window.statusBar().currentMessage()
        settle(author)
        port.repaint()  # The verdict has changed what lies over it.
        start = time.perf_counter()
        port.repaint()
        repaints.append(time.perf_counter() - start)
    figures = (median(drawn), max(drawn), median(repaints))
    print(f"| {title} |", " | ".join(f"{each * 1e3:.0f}" for each in figures), "|", flush=True)


def site(folder: Path) -> None:
    author = opened(shutil.copytree(levels_folder() / "breakout_site", folder))
    floor = next(iter(author.project.campaign.plans.values()))
    free = set(filter(floor.is_floor, floor.cells)) - {each.square for each in floor.things.values()}
    roomy = [(x, y) for x, y in sorted(free) if {(x + a, y + b) for a in (0, 1) for b in (-1, 0, 1)} <= free]
    spots = random.Random(1).sample([(x, y) for x, y in roomy if x % 2], ROUNDS)
    moved = [(x + 1, y) for x, y in spots]
    doors = [each.square for each in floor.things.values() if each.thing.t == "door"]
    settle(author, 8)
    measure(author.place("lever"), "The Breakout Site: place a lever", zip(spots, spots, strict=True))
    measure(author.click("Select"), "Move it", zip(spots, moved, strict=True))
    measure(author.click("Wire"), "Wire it to a door", zip(moved, doors, strict=False))
    author.click("Part from the Drawing")
    if author.front is not author.window:
        author.press("Return")
    measure(author.click("Crawl").click("Brush"), "Paint a square", zip(spots, spots, strict=True))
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
    settle(author, 8)
    strokes = (((80, y), (120, y)) for y in range(70, 70 + 10 * ROUNDS, 10))
    measure(author, "200x200 with 3,000 things, all in view: paint a stroke", strokes)
    author.window.finish()
    author.window.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CRAWLER_HOME"] = scratch
        application = QApplication([])
        application.setStyle("Fusion")
        print("| Edit | Drawn, ms | At worst | A plain repaint |\n|---|---|---|---|")
        site(Path(scratch, "site"))
        large(Path(scratch, "large"))


if __name__ == "__main__":
    main()
