"""Save slots in the player's folder. Each is a folder, so it can hold rules and sounds of its own."""

import os
import re
import shutil
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from crawler.content.campaign import Campaign
from crawler.content.files import read_bytes
from crawler.content.loading import RULES_FILE, read_layer
from crawler.content.writing import atomic_write
from crawler.folders import home_folder
from crawler.rules import Fault, Layer, Problem
from crawler.rules.problems import suggest
from crawler.saves.restoring import restore
from crawler.saves.snapshot import Summary, decode, encode
from crawler.world.state import WorldState
from crawler.world.world import World

QUICKSAVE, AUTOSAVE, EMERGENCY = "quicksave", "autosave", "emergency"
ON_LEAVING = "on leaving"
MOST_SAVE_BYTES = 64 * 2**20
# Windows keeps the names in the first group for devices.
_NAME = re.compile(r"(?!(con|prn|aux|nul|(com|lpt)[\d¹²³])$)\w([\w -]{0,38}\w)?", re.IGNORECASE)


@dataclass(frozen=True)
class Slot:
    campaign: str  # Its key.
    name: str

    def __post_init__(self) -> None:
        if not _NAME.fullmatch(self.name):
            message = (
                f"`{self.name:.60}` cannot name a save: use up to 40 letters, digits, spaces and hyphens"
            )
            raise Fault(Problem("bad-slot", message))

    @property
    def folder(self) -> Path:
        return saves_folder() / _folder_name(self.campaign) / self.name

    @property
    def file(self) -> Path:
        return self.folder / "save.json"

    @property
    def previous(self) -> Path:
        return self.folder / "previous.json"

    @property
    def thumbnail(self) -> Path:
        return self.folder / "thumbnail.png"


@dataclass(frozen=True)
class Listed:
    """With both a `summary` and `damage`, the slot's earlier save is the one that will load."""

    slot: Slot
    summary: Summary | None
    damage: str = ""


def saves_folder() -> Path:
    return home_folder() / "saves"


def _folder_name(campaign: str) -> str:
    """A sheet may be named `...json`, and its saves must not climb out of their folder for that."""
    return re.sub(r"[/\\]|\A[. ]*\Z", "_", campaign)


def own_layers(slot: Slot | None = None) -> tuple[list[Layer], list[Problem]]:
    """The player's rules, then the slot's. One that cannot be read is reported and left out."""
    layers: list[Layer] = []
    problems: list[Problem] = []
    for folder in (home_folder(), *([slot.folder] if slot else [])):
        try:
            if _is_there(folder / RULES_FILE):
                layers.append(read_layer(folder / RULES_FILE))
        except Fault as fault:
            problems += fault.problems
    return layers, problems


def save(world: World, slot: Slot) -> None:
    """The save that was there is kept as the previous one, unless it is damaged. Raises Fault."""
    trouble = _trouble(slot.file)
    if "newer-save" in (trouble, trouble and _trouble(slot.previous)):
        message = "holds a save from a newer Crawler, which is left as it is; save in another slot"
        raise Fault(Problem("newer-save", message, str(slot.folder)))
    try:
        atomic_write(slot.file, encode(world), keep=None if trouble else slot.previous)
    except OSError as error:
        message = f"could not be saved ({error.strerror}); any earlier save is still there"
        raise Fault(Problem("save-failed", message, str(slot.file))) from error


def load(campaign: Campaign, slot: Slot) -> tuple[World, list[str]]:
    """A new world, and whatever the player should be told about it. Raises Fault."""
    if not _is_there(slot.file) and not _is_there(slot.previous):
        hint = suggest(slot.name, (each.slot.name for each in listed(slot.campaign)))
        raise Fault(Problem("no-save", f"there is no save named `{slot.name}`{hint}", str(slot.folder)))
    _, state, damage = _read(slot)
    layers, problems = own_layers(slot)
    world, report = restore(campaign, state, layers)
    for problem in problems:
        world.diagnose(str(problem))
    return world, [f"{damage}. The save before it was loaded.", *report] if damage else report


def listed(campaign: str | None = None) -> list[Listed]:
    """The slots of one campaign or of all, the latest first."""
    files = (file for name in ("save.json", "previous.json") for file in saves_folder().glob(f"*/*/{name}"))
    wanted = campaign and _folder_name(campaign)
    folders = {file.parent for file in files if wanted in (None, file.parent.parent.name)}
    found = []
    for slot in (
        Slot(folder.parent.name, folder.name) for folder in sorted(folders) if _NAME.fullmatch(folder.name)
    ):
        try:
            summary, _, damage = _read(slot)
            found.append(Listed(slot, summary, damage))
        except Fault as fault:
            found.append(Listed(slot, None, str(fault)))
    return sorted(found, key=lambda each: -each.summary.saved_at.timestamp() if each.summary else 0)


def _is_there(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (`Path.exists` raises in a folder that may not be entered)


def keep_earlier_run(campaign: str) -> None:
    """A new game will save over the slots that the game fills by itself, so the latest of them is copied."""
    saves = [each for each in listed(campaign) if each.summary]
    latest = [each.slot.name for each in saves if each.summary == saves[0].summary]
    if latest and {QUICKSAVE, AUTOSAVE, ON_LEAVING}.issuperset(latest):
        names = (Slot(campaign, f"Earlier run {number}") for number in count(1))
        try:
            shutil.copytree(
                saves[0].slot.folder, next(slot.folder for slot in names if not slot.folder.exists())
            )
        except OSError as error:
            raise Fault(
                Problem("save-failed", f"could not be copied ({error})", str(saves[0].slot.folder))
            ) from error


def _decoded(path: Path) -> tuple[Summary, WorldState]:
    return decode(read_bytes(path, MOST_SAVE_BYTES), str(path))


def _trouble(path: Path) -> str:
    """The code of whatever keeps a file from loading."""
    try:
        _decoded(path)
    except Fault as fault:
        return fault.problems[0].code
    return ""


def _read(slot: Slot) -> tuple[Summary, WorldState, str]:
    try:
        return *_decoded(slot.file), ""
    except Fault as fault:
        if fault.problems[0].code == "newer-save" or not _is_there(slot.previous):
            raise
        try:
            return *_decoded(slot.previous), str(fault)
        except Fault:
            raise fault from None
