"""Uses an installed Crawler as a player and an author would, from another folder, with no Python on PATH."""

import cmath
import csv
import json
import math
import os
import shutil
import subprocess
import sys
import time
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZipFile

from program import EDITOR, OWN_PACKAGES
from workshop import HERE, ROOT, BuildError

AWKWARD = "Zoë's 地下 dungeon"
TONE_HERTZ, RATE = 5000, 44100  # tone.mp3 is a second of this sine, and nothing else in the game is.
WALK = """
use medic
expect member Medic
save before
use lever
use key
expect has "Brass Key"
load before
expect not has "Brass Key"
expect member Medic
wait 8
picture hall.png
"""
MENUS = """
title
picture title.png
choose new
press "Action A"
wait 1
fight
expect not panel
picture hud.png
press Hint
expect said "far to the north-east"
press "Action B"
press "Party Panel"
expect panel
picture party.png
"""
ABBEY_FIRST_STEPS = """
wait 1
face {facing}
expect at {x},{y}
picture abbey-start.png
hold "Move Forward" 1.5
expect not at {x},{y}
picture abbey-inside.png
press GE Dump
choose write
"""
NOTE = "地下室の扉は、鍵がなければ開かない。奥の部屋を調べてください。"
DRAWING = [
    ["#"] * 7,
    ["#", "entrance", f'note text="{NOTE}"', "item Keycard", "door key=Keycard", "exit", "#"],
    ["#"] * 7,
]


@dataclass(frozen=True)
class Installed:
    command: Sequence[str | Path]
    data: Path  # Where its levels and models lie.
    library: Path  # Where its packages lie.
    window_command: Sequence[str | Path] = ()  # What its menu entry runs, if that is not `command`.
    environment: Mapping[str, str] = field(default_factory=dict)
    native_path: Callable[[Path], str] = str
    opener: Sequence[str] = ()  # How a desktop opens a file, if it has been told of `.crawl`.
    has_editor: bool = False  # The wheel holds its modules, and the installers do not.


class Trial:
    def __init__(self, installed: Installed, folder: Path) -> None:
        self.installed, self.folder, self.home = installed, folder, folder / f"home of {AWKWARD}"
        (self.home / "assets/sounds").mkdir(parents=True)
        self.environment = {
            "PATH": str(folder),
            "HOME": str(self.home),
            "LC_ALL": "C",
            "DISPLAY": os.environ["DISPLAY"],
            "XAUTHORITY": os.environ.get("XAUTHORITY", ""),
            "CRAWLER_HOME": installed.native_path(self.home),
            "ALSOFT_DRIVERS": "null",
            **installed.environment,
        }

    def everything(self) -> None:
        self.has_all_data()
        self.opens_a_window()
        self.plays()
        self.reads_its_own_models()
        self.plays_the_campaign()
        self.lists_every_campaign()
        self.begins_the_abbey()
        self.authors()

    def has_all_data(self) -> None:
        wanted = [*(file for file in ROOT.glob("levels/**/*") if file.is_file()), *ROOT.glob("models/*.glb")]
        missing = [
            file.name for file in wanted if not (self.installed.data / file.relative_to(ROOT)).exists()
        ]
        expect(not missing, f"it holds all {len(wanted)} levels, sounds and models", missing)
        shipped = [
            folder for folder in (self.installed.data, self.installed.library) if (folder / "art").exists()
        ]
        expect(not shipped, "it does not hold the scripts that make the art", shipped)
        inside = (file for package in OWN_PACKAGES for file in (ROOT / package).rglob("*.*"))
        wanted = [file.relative_to(ROOT) for file in inside if file.suffix != ".pyc"]
        if not self.installed.has_editor:
            wanted = [file for file in wanted if not file.is_relative_to(EDITOR)]
            expect(not (self.installed.library / EDITOR).exists(), "it does not hold the editor")
        missing = [str(file) for file in wanted if not (self.installed.library / file).exists()]
        expect(not missing, f"it holds all {len(wanted)} modules, shaders, rules and word lists", missing)

    def plays(self) -> None:
        """The player's own layer replaces the floor's music with a tone, and OpenAL writes what it mixes."""
        music = json.loads((ROOT / "levels/fixture_hall/upper.json").read_bytes())["music"]
        shutil.copy(HERE / "tone.mp3", self.home / f"assets/sounds/{music}.mp3")
        (self.folder / "hall.walk").write_text(WALK)
        recorder, heard = self.recorder()
        walked = json.loads(
            self.run("walk", "fixture_hall", "hall.walk", "--render", "--json", extra=recorder)
        )
        expect(walked["passed"], f"a rendered walkthrough saves and loads ({walked['ticks']} ticks)")
        expect(any(self.home.glob("saves/*/before/save.json")), "the save is in the player's folder")
        size = (self.folder / "hall.png").stat().st_size
        expect(size > 50_000, f"its picture is not blank ({size // 1000} kB)")
        share = tone_share(heard.read_bytes()) if heard.exists() else 0
        expect(share > 0.5, f"an mp3 is decoded and played (its tone is {share:.0%} of what is heard)")

    def recorder(self) -> tuple[dict[str, str], Path]:
        """The environment in which OpenAL writes what it mixes, and the file that it goes to."""
        heard, settings = self.folder / "heard.wav", self.folder / "alsoft.conf"
        heard.unlink(missing_ok=True)
        settings.write_text(
            f"frequency={RATE}\nchannels=mono\nsample-type=int16\n[wave]\nfile={self.installed.native_path(heard)}\n"
        )
        return {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": self.installed.native_path(settings)}, heard

    def reads_its_own_models(self) -> None:
        """A model that cannot be read is drawn as a box, so passing does not show that one was loaded."""
        (self.folder / "dump.walk").write_text(f"{WALK}press GE Dump\nchoose write\n")
        with _spoiled(self.installed.data / "models/door.glb"):
            self.run("walk", "fixture_hall", "dump.walk", "--render")
        said = self.last_dump()
        expect("door.glb" in said, "the walkthrough loads the installed door.glb", said[:3000])

    def passes_nothing_over(self) -> None:
        """As GE Dump last listed it."""
        dump = self.last_dump()
        clean = "Validation errors and unknown fields\n  none\n" in dump
        expect(clean, "no model, texture, font, sound or translation is passed over", dump[:3000])

    def last_dump(self) -> str:
        return max(self.home.glob("logs/dump-*.txt")).read_text(encoding="utf-8")

    def plays_the_campaign(self) -> None:
        (self.folder / "menus.walk").write_text(MENUS)
        self.run("walk", "breakout_site", "menus.walk", "--render")
        drawn = self._are_drawn("title", "hud", "party")
        expect(drawn, "it draws the title, the HUD and the Party Panel of The Breakout Site")
        script = self.installed.native_path(self.installed.data / "levels/breakout_site/walks/direct.walk")
        walked = json.loads(self.run("walk", "breakout_site", script, "--json"))
        expect(walked["passed"], f"the campaign is played to its end ({walked['ticks']} ticks)")

    def lists_every_campaign(self) -> None:
        """`choose` fails on an entry that is not in the menu."""
        names = sorted(file.parent.name for file in ROOT.glob("levels/*/campaign.json"))
        steps = (f"choose campaigns\nchoose campaign:{name}\npicture {name}.png\n" for name in names)
        (self.folder / "campaigns.walk").write_text("title\n" + "".join(steps))
        self.run("walk", "breakout_site", "campaigns.walk", "--render")
        expect(self._are_drawn(*names), f"the Campaigns menu leads to the titles of {', '.join(names)}")

    def begins_the_abbey(self) -> None:
        things = json.loads((ROOT / "levels/drowned_abbey/cloister.json").read_bytes())["things"]
        [entrance] = [thing for thing in things if thing["t"] == "entrance"]
        (self.folder / "abbey.walk").write_text(ABBEY_FIRST_STEPS.format(**{"facing": "north", **entrance}))
        self.run("walk", "drowned_abbey", "abbey.walk", "--render")
        drawn = self._are_drawn("abbey-start", "abbey-inside")
        expect(drawn, "it draws the first steps of The Drowned Abbey")
        self.passes_nothing_over()

    def _are_drawn(self, *names: str) -> bool:
        """None of these pictures is blank, and no two are the same."""
        pictures = {(self.folder / f"{name}.png").read_bytes() for name in names}
        return len(pictures) == len(names) and min(map(len, pictures)) > 50_000

    def opens_a_window(self) -> None:
        """With no save yet, the title's focus is on its second entry, and Quit is the last."""
        command = self.installed.window_command or self.installed.command
        with subprocess.Popen(command, cwd=self.folder, env=self.environment) as game:
            try:
                search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Crawler"]
                found = subprocess.run(search, capture_output=True, timeout=120, check=False).stdout
                time.sleep(5)
                expect(bool(found) and game.poll() is None, "with no arguments, it opens a window that stays")
                subprocess.run(["xdotool", "windowfocus", "--sync", found.split()[0]], timeout=60, check=True)
                subprocess.run(["xdotool", "key", "--delay", "500", "Up", "Up", "Return"], check=True)
                with suppress(subprocess.TimeoutExpired):
                    game.wait(timeout=120)
                expect(game.returncode == 0, "real keys choose Quit, and it ends cleanly", game.returncode)
            finally:
                game.terminate()

    def authors(self) -> None:
        for campaign in sorted(self.installed.data.glob("levels/*/campaign.json")):
            self.run("check", campaign.parent.name)
        self.run("new", AWKWARD)
        self.run("new", "tiled", "--tiled")
        with (self.folder / "drawn.csv").open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(DRAWING)
        write_workbook(self.folder / "drawn.xlsx", DRAWING)
        for kind in ("csv", "xlsx"):
            self.run("import", f"drawn.{kind}", "-o", f"{kind}.json")
            things = json.loads((self.folder / f"{kind}.json").read_bytes())["things"]
            expect(any(NOTE in thing.values() for thing in things), f"`import` reads Japanese from a .{kind}")
        for level in (AWKWARD, "tiled", "xlsx.json"):
            self.run("check", level)
            verdict = json.loads(self.run("prove", level, "--json"))["verdict"]
            expect(verdict == "sound", f"`check` and `prove` pass {level}", verdict)
        self.run("map", AWKWARD, "-o", "map.png")
        expect((self.folder / "map.png").read_bytes().startswith(b"\x89PNG"), "`map` draws a picture")
        self.run("schema", "-o", "schemas")
        schemas = [json.loads(file.read_bytes()) for file in (self.folder / "schemas").iterdir()]
        expect(any("description" in schema for schema in schemas), "`schema` writes described schemas")
        expect("crawler[editor]" in self.run("edit", status=1), "with no Qt, `edit` says how to get it")
        expect("Play in a window" in self.run("--help"), "the help has its text")

    def run(self, *arguments: str, status: int = 0, extra: Mapping[str, str] | None = None) -> str:
        """What it prints, or with a failing `status`, its complaint."""
        done = subprocess.run(
            [*self.installed.command, *arguments],
            cwd=self.folder,
            env={**self.environment, **(extra or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=300,
            check=False,
        )
        if done.returncode != status:
            command = " ".join(arguments)
            raise BuildError(f"`crawler {command}` ended with {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stderr if status else done.stdout


def expect(holds: bool, claim: str, detail: object = "") -> None:
    if not holds:
        raise BuildError(f"FAILED: {claim}\n{detail}")
    print(f"  ok  {claim}", flush=True)


def tone_share(recording: bytes) -> float:
    """The tone's share of the power, in the fiftieth of a second where that is greatest."""
    start = recording.index(b"data") + 8
    samples = array("h", recording[start : start + (len(recording) - start) // 2 * 2])
    size = RATE // 50
    turns = [cmath.exp(2j * math.pi * TONE_HERTZ * moment / RATE) for moment in range(size)]
    shares = [0.0]
    for first in range(0, len(samples) - size, size):
        part = samples[first : first + size]
        if (power := sum(sample * sample for sample in part)) > size * 100:
            shares.append(2 * abs(sum(a * b for a, b in zip(part, turns, strict=True))) ** 2 / size / power)
    return max(shares)


def write_workbook(path: Path, rows: list[list[str]]) -> None:
    schemas = "http://schemas.openxmlformats.org"
    main, relations = f"{schemas}/spreadsheetml/2006/main", f"{schemas}/officeDocument/2006/relationships"
    cells = ("".join(f'<c t="inlineStr"><is><t>{escape(cell)}</t></is></c>' for cell in row) for row in rows)
    table = "".join(f"<row>{row}</row>" for row in cells)

    def link(kind: str, target: str) -> str:
        one = f'<Relationship Id="r" Type="{relations}/{kind}" Target="{target}"/>'
        return f'<Relationships xmlns="{schemas}/package/2006/relationships">{one}</Relationships>'

    with ZipFile(path, "w") as book:
        sheets = '<sheets><sheet name="Cellar" sheetId="1" r:id="r"/></sheets>'
        book.writestr("_rels/.rels", link("officeDocument", "xl/workbook.xml"))
        book.writestr(
            "xl/workbook.xml", f'<workbook xmlns="{main}" xmlns:r="{relations}">{sheets}</workbook>'
        )
        book.writestr("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml"))
        sheet = f'<worksheet xmlns="{main}"><sheetData>{table}</sheetData></worksheet>'
        book.writestr("xl/worksheets/sheet1.xml", sheet)


def conclude(main: Callable[[], None]) -> None:
    if "DISPLAY" not in os.environ:
        sys.exit("This needs a display. Put `xvfb-run -a` before the command.")
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))


@contextmanager
def _spoiled(file: Path) -> Iterator[None]:
    whole = file.read_bytes()
    file.write_bytes(b"not a model")
    try:
        yield
    finally:
        file.write_bytes(whole)
