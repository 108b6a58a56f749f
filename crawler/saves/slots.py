"""Save slots in the player's folder. Each is a folder, so it can hold rules and sounds of its own."""

import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from crawler.content.campaign import Campaign
from crawler.content.files import read_bytes
from crawler.content.loading import RULES_FILE, read_layer
from crawler.content.noting import noting
from crawler.content.writing import atomic_write, write_together
from crawler.folders import folders_in, home_folder, is_there, why_unreadable
from crawler.phrases import marked, phrase
from crawler.records import dataclass
from crawler.rules import Fault, Layer, Problem
from crawler.rules.problems import suggest
from crawler.saves import filing
from crawler.saves.following import follow_moves, layouts_of
from crawler.saves.identity import fingerprint
from crawler.saves.restoring import restore
from crawler.saves.snapshot import MOST_SAVE_BYTES, Summary, decode, encode
from crawler.world.state import WorldState
from crawler.world.world import World

QUICKSAVE, AUTOSAVE, EMERGENCY = "quicksave", "autosave", "emergency"
ON_LEAVING = "on leaving"
CANNOT_BE_WON = marked("This save cannot be won in the campaign as it now is.")
LEFT_ALONE = {"newer-save": "a save from a newer Crawler", "unreadable-save": "a save that cannot be read"}
# Windows keeps the names in the first group for devices.
_NAME = re.compile(r"(?!(con|prn|aux|nul|(com|lpt)[\d¹²³])$)\w([\w -]{0,38}\w)?", re.IGNORECASE)


@dataclass(frozen=True)
class Slot:
    campaign: str  # The name of its folder under `saves`.
    name: str

    def __post_init__(self) -> None:
        if not _NAME.fullmatch(self.name):
            message = (
                f"`{self.name:.60}` cannot name a save: use up to 40 letters, digits, spaces and hyphens"
            )
            raise Fault(Problem("bad-slot", message))

    @property
    def folder(self) -> Path:
        return filing.saves_folder() / filing.folder_name(self.campaign) / self.name

    @property
    def file(self) -> Path:
        return self.folder / filing.SAVE

    @property
    def previous(self) -> Path:
        return self.folder / filing.PREVIOUS

    @property
    def thumbnail(self) -> Path:
        return self.folder / "thumbnail.png"


@dataclass(frozen=True)
class Listed:
    """With both a `summary` and `damage`, the slot's earlier save is the one that will load."""

    slot: Slot
    summary: Summary | None
    damage: str = ""
    code: str = ""  # Of what keeps it from loading, such as `newer-save`.


def slot_of(campaign: Campaign, name: str) -> Slot:
    """Raises Fault on a bad name."""
    own = Slot(filing.folder_of(campaign).name, name)
    if not is_there(own.folder) and (old := Slot(campaign.key, name)).folder != own.folder:
        return old if old.folder in filing.slots_in_shared_folder(campaign) else own
    return own


def own_layers(slot: Slot | None = None) -> tuple[list[Layer], list[Problem]]:
    """The player's rules, then the slot's. One that cannot be read is reported and left out."""
    layers: list[Layer] = []
    problems: list[Problem] = []
    for folder in (home_folder(), *([slot.folder] if slot else [])):
        try:
            if is_there(folder / RULES_FILE):
                with noting() as notes:
                    layers.append(read_layer(folder / RULES_FILE))
                problems += notes
        except Fault as fault:
            problems += fault.problems
    return layers, problems


def save(world: World, name: str, *, past_winning: bool = False) -> tuple[Slot, bytes]:
    """The save that was there is kept as the previous one, unless it is damaged. Raises Fault.

    One that is `past_winning` gets no fingerprint, so that each load of it is judged again.
    """
    campaign = world.campaign
    slot = slot_of(campaign, name)
    data = encode(world, "" if past_winning else fingerprint(campaign), layouts_of(campaign))
    try:
        filing.claim_folder(campaign)
        slot = slot_of(campaign, name)
        old = _to_keep(slot)
        write_together({**({slot.previous: old} if old else {}), slot.file: data})
    except OSError as error:
        message = f"could not be saved ({error.strerror}); any earlier save is still there"
        raise Fault(Problem("save-failed", message, str(slot.file))) from error
    return slot, data


def keep_thumbnail(slot: Slot, saved: bytes, picture: bytes) -> None:
    """Unless another game has saved there meanwhile. The save is whole without it."""
    with suppress(OSError):
        if slot.file.read_bytes() == saved:
            atomic_write(slot.thumbnail, picture)


def load(
    campaign: Campaign, slot: Slot, cannot_be_won: Callable[[World], bool] | None = None
) -> tuple[World, list[str]]:
    """A new world, and whatever the player should be told about it. Raises Fault.

    `cannot_be_won` is asked only if the campaign has changed since the save.
    """
    if not _is_filled(slot.folder):
        hint = suggest(slot.name, (each.slot.name for each in listed(campaign)))
        raise Fault(Problem("no-save", f"there is no save named `{slot.name}`{hint}", str(slot.folder)))
    summary, state, damage = _read(slot)
    layers, problems = own_layers(slot)
    edited = summary.fingerprint != fingerprint(campaign)
    world, report = restore(campaign, follow_moves(campaign, state, summary.layouts), layers, edited=edited)
    for problem in problems:
        world.diagnose(str(problem))
    if cannot_be_won and edited and cannot_be_won(world):
        report.insert(0, CANNOT_BE_WON)
    return world, [
        phrase("{cause}. The save before it was loaded.", cause=damage),
        *report,
    ] if damage else report


def listed(campaign: Campaign | None = None) -> list[Listed]:
    """The slots of one campaign or of all, the latest first."""
    if campaign:
        both = (*filing.slots_in_shared_folder(campaign), *folders_in(filing.folder_of(campaign)))
        folders = list({folder.name: folder for folder in both}.values())
    else:
        folders = [folder for each in folders_in(filing.saves_folder()) for folder in folders_in(each)]
    found = []
    for folder in (each for each in folders if _NAME.fullmatch(each.name) and _is_filled(each)):
        slot = Slot(folder.parent.name, folder.name)
        try:
            summary, _, damage = _read(slot)
            found.append(Listed(slot, summary, damage))
        except Fault as fault:
            found.append(Listed(slot, None, str(fault), fault.problems[0].code))
    return sorted(found, key=lambda each: -each.summary.saved_at.timestamp() if each.summary else 0)


def why_unlisted(campaign: Campaign) -> str:
    """What keeps its slots from being listed, if anything does."""
    return why_unreadable(filing.saves_folder()) or why_unreadable(filing.folder_of(campaign))


def keep_earlier_run(campaign: Campaign) -> None:
    """A new game will save over the slots that the game fills by itself, so the latest of them is copied."""
    saves = [each for each in listed(campaign) if each.summary]
    latest = [each.slot.name for each in saves if each.summary == saves[0].summary]
    if latest and {QUICKSAVE, AUTOSAVE, ON_LEAVING}.issuperset(latest):
        names = (slot_of(campaign, f"Earlier run {number}") for number in count(1))
        try:
            shutil.copytree(
                saves[0].slot.folder,
                next(slot.folder for slot in names if not is_there(slot.folder)),
                ignore=shutil.ignore_patterns("*.part"),
            )
        except OSError as error:
            raise Fault(
                Problem("save-failed", f"could not be copied ({error})", str(saves[0].slot.folder))
            ) from error


def _is_filled(folder: Path) -> bool:
    """One that cannot be looked into may be."""
    return (
        is_there(folder / filing.SAVE) or is_there(folder / filing.PREVIOUS) or bool(why_unreadable(folder))
    )


def _to_keep(slot: Slot) -> bytes | None:
    """The save that is there, if it is good. Refuses to replace one that may be good to another game."""
    for path in (slot.file, slot.previous):
        try:
            decode(data := _bytes_of(path), str(path))
        except Fault as fault:
            if (code := fault.problems[0].code) in LEFT_ALONE:
                message = f"holds {LEFT_ALONE[code]}, which is left as it is; save in another slot"
                raise Fault(Problem(code, message, str(slot.folder))) from fault
        else:
            return data if path == slot.file else None
    return None


def _bytes_of(path: Path) -> bytes:
    try:
        return read_bytes(path, MOST_SAVE_BYTES)
    except Fault as fault:
        if isinstance(fault.__cause__, OSError):
            raise Fault(Problem("unreadable-save", fault.problems[0].message, str(path))) from fault
        raise


def _decoded(path: Path) -> tuple[Summary, WorldState]:
    return decode(_bytes_of(path), str(path))


def _read(slot: Slot) -> tuple[Summary, WorldState, str]:
    try:
        return *_decoded(slot.file), ""
    except Fault as fault:
        if fault.problems[0].code == "newer-save" or not is_there(slot.previous):
            raise
        try:
            return *_decoded(slot.previous), str(fault)
        except Fault as other:
            raise (other if other.problems[0].code == "newer-save" else fault) from None
