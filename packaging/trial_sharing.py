"""Packs The Barrow with an installed Crawler, adds it, and plays it in French in a real window."""

import json
import os
import shutil
import signal
import struct
import subprocess
import time
import zlib
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from trial import Trial, expect
from workshop import ROOT

BARROW = ROOT / "examples/barrow"
_SLOWEST_SECONDS = 60


def share(trial: Trial, pictures: Path | None = None) -> None:
    """`pictures` gets those that were taken, even if the trial fails."""
    try:
        _pack_and_add(trial)
        _pick_in_a_window(trial)
        _play_through(trial)
        _open_a_newer_pack(trial)
        _read_its_catalogue(trial)
    finally:
        if pictures:
            pictures.mkdir(parents=True, exist_ok=True)
            for picture in trial.folder.glob("barrow-*.png"):
                shutil.copy(picture, pictures)


def _pack_and_add(trial: Trial) -> None:
    shutil.copytree(BARROW, trial.folder / "barrow")
    packed = json.loads(trial.run("pack", "barrow", "-o", "barrow.crawl", "--json"))
    sound = packed["verdict"] == "sound" and not packed["warnings"]
    expect(sound, f"`pack` reads all {len(packed['files'])} files of The Barrow with no warning", packed)
    shutil.rmtree(trial.folder / "barrow")
    added = json.loads(trial.run("add", "barrow.crawl", "--json"))
    expect(added["outcome"] == "added", "`add` takes the pack", added)
    (trial.folder / "barrow.crawl").unlink()
    (trial.home / "settings.json").write_text(json.dumps({"language": "fr", "effects_volume": 0}))


def _pick_in_a_window(trial: Trial) -> None:
    """With no save, the title's focus is on New game. The player's campaigns follow the shipped ones."""
    shipped = len(list(trial.installed.data.glob("levels/*/campaign.json")))
    for saves in trial.home.glob("saves/breakout_site"):
        shutil.rmtree(saves)
    with _Window.of(trial, trial.installed.command) as window:
        window.press("Down", "Down", "Return", *["Down"] * shipped)
        window.picture("barrow-1-menu.png")
        window.press("Return")
        window.picture("barrow-2-title.png")
        window.press("Return")
        window.picture("barrow-3-new-game.png")
        saved = window.quicksave()
    expect(
        saved["level"].endswith("campaigns/barrow.crawl"), "real keys pick it in the Campaigns menu", saved
    )


def _play_through(trial: Trial) -> None:
    """Its own walkthrough, with a picture after each step. GE Dump lists any art that was passed over."""
    pack = trial.home / "campaigns/barrow.crawl"
    steps = (BARROW / "walks/direct.walk").read_text(encoding="utf-8").splitlines()
    acts = [number for number, step in enumerate(steps) if step.startswith(("walk", "use", "shoot", "fight"))]
    for number in acts[:-1]:
        steps[number] += f"\npicture barrow-4-walk-{number:02}.png"
    steps.insert(acts[-1], "press GE Dump\nchoose write\npress Action B")
    steps += ["wait 1", "picture barrow-5-end.png"]
    (trial.folder / "pictured.walk").write_text("\n".join(steps), encoding="utf-8")
    trial.run("walk", str(pack), "pictured.walk", "--render", "--language", "fr")
    trial.passes_nothing_over()

    script = str(pack / "walks/direct.walk")
    walked = json.loads(trial.run("walk", str(pack), script, "--render", "--json"))
    expect(walked["passed"], f"the walkthrough in the pack wins it ({walked['ticks']} ticks)")


def _open_a_newer_pack(trial: Trial) -> None:
    trial.run("unpack", str(trial.home / "campaigns/barrow.crawl"), "-o", "second")
    listing = trial.folder / "second/campaign.json"
    listing.write_text(json.dumps(json.loads(listing.read_bytes()) | {"release": "99"}))
    trial.run("pack", "second", "-o", "Barrow 99.crawl")
    before = _quicksave(trial)
    opener = trial.installed.opener or trial.installed.command
    recorder, heard = trial.recorder()
    with _Window.of(trial, [*opener, "Barrow 99.crawl"], recorder) as window:
        window.picture("barrow-6-opened.png")
        expect(_loudest(heard.read_bytes()) > 300, "with effects off, its music is heard at its title")
        window.press("BackSpace", "Return")
        after = window.quicksave()
    held = [path.read_bytes() for path in trial.home.glob("campaigns/*.crawl")]
    expect(
        held == [(trial.folder / "Barrow 99.crawl").read_bytes()], "opening a newer pack replaces the older"
    )
    continued = before and after["seconds"] > before["seconds"] and after["level"] == before["level"]
    expect(bool(continued), "its title is shown, and Continue loads the older pack's save", (before, after))


def _read_its_catalogue(trial: Trial) -> None:
    def drawn() -> bytes:
        trial.run("map", "second", "-o", "barrow-7-map.png", "--language", "fr")
        return (trial.folder / "barrow-7-map.png").read_bytes()

    catalogue = trial.folder / "second/words/fr.po"
    aside = catalogue.rename(trial.folder / "fr.po")
    without = drawn()
    aside.rename(catalogue)
    expect(drawn() != without, "its French catalogue changes the words of its map")


def _quicksave(trial: Trial) -> dict | None:
    files = trial.home.glob("saves/barrow/quicksave/save.json")
    return next((json.loads(file.read_bytes())["summary"] for file in files), None)


def _loudest(recording: bytes) -> int:
    start = recording.index(b"data") + 8
    return max(array("h", recording[start : start + (len(recording) - start) // 2 * 2]), default=0)


class _Window:
    def __init__(self, trial: Trial, number: str) -> None:
        self.trial, self.number = trial, number

    @classmethod
    @contextmanager
    def of(
        cls, trial: Trial, command: Sequence[str | Path], extra: Mapping[str, str] | None = None
    ) -> Iterator["_Window"]:
        """An opener leaves the game running without it, so the whole group of processes is ended."""
        environment = {**trial.environment, **(extra or {})}
        with subprocess.Popen(command, cwd=trial.folder, env=environment, process_group=0) as started:
            try:
                search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Crawler"]
                number = subprocess.check_output(search, timeout=_SLOWEST_SECONDS, text=True).split()[0]
                window = cls(trial, number)
                _wait_for(lambda: len(set(window.screen()[-1_000_000:])) > 50)  # It is no longer blank.
                subprocess.run(["xdotool", "windowfocus", "--sync", number], timeout=60, check=True)
                yield window
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(started.pid, signal.SIGTERM)

    def press(self, *keys: str) -> None:
        subprocess.run(["xdotool", "key", "--delay", "700", *keys], check=True)

    def quicksave(self) -> dict:
        """Its summary, or nothing if no game of The Barrow is being played."""
        before = _quicksave(self.trial)
        self.press("F5")
        _wait_for(lambda: _quicksave(self.trial) != before)
        return _quicksave(self.trial) or {"level": ""}

    def screen(self) -> bytes:
        return subprocess.check_output(["xwd", "-silent", "-id", self.number])

    def picture(self, name: str) -> None:
        time.sleep(5)
        (self.trial.folder / name).write_bytes(png_of(self.screen()))


def _wait_for(holds: Callable[[], bool]) -> None:
    end = time.monotonic() + _SLOWEST_SECONDS
    while not holds() and time.monotonic() < end:
        time.sleep(0.5)


def png_of(dump: bytes) -> bytes:
    """From what `xwd` writes of a window with four bytes a pixel, blue first."""
    head = struct.unpack(">13I", dump[:52])
    wide, tall, stride = head[4], head[5], head[12]
    rows = bytearray()
    for start in range(len(dump) - tall * stride, len(dump), stride):
        row = bytearray(1 + 3 * wide)  # Its first byte says that it is not filtered.
        for channel in range(3):
            row[1 + channel :: 3] = dump[start + 2 - channel : start + 4 * wide : 4]
        rows += row
    chunks = (
        b"IHDR" + struct.pack(">2I5B", wide, tall, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows),
        b"IEND",
    )
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
