"""Which folder under `saves` is a campaign's. Two of one name get `cellar` and `cellar (2)`."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from crawler.content.campaign import Campaign
from crawler.content.files import parse_json, read_bytes
from crawler.content.loading import shipped_campaigns
from crawler.content.writing import atomic_write
from crawler.folders import folders_in, home_folder, is_there
from crawler.rules import Fault
from crawler.saves.identity import Owner, is_in_place
from crawler.saves.snapshot import MOST_SAVE_BYTES, level_name

SAVE, PREVIOUS, _OWNER = "save.json", "previous.json", "owner.json"


def saves_folder() -> Path:
    return home_folder() / "saves"


def folder_name(key: str) -> str:
    """A sheet may be named `...json`, and its saves must not climb out of their folder for that."""
    return re.sub(r"[/\\]|\A[. ]*\Z", "_", key)


def folder_of(campaign: Campaign) -> Path:
    """Its own, else that of the campaign that it was before a move, else the first that is free."""
    owners = {folder: owner for folder in folders_in(saves_folder()) if (owner := _owner(folder))}
    if own := [folder for folder, owner in owners.items() if owner.is_surely(campaign)]:
        return min(own, key=lambda folder: owners[folder].id != campaign.file.id)
    name = folder_name(campaign.key)
    likeness = {folder: owner.likeness_if_moved(campaign) for folder, owner in owners.items()}
    has_released_saves = not _owner(saves_folder() / name) and level_name(campaign) in map(
        _writer, folders_in(saves_folder() / name)
    )
    if any(likeness.values()) and not has_released_saves:
        return max(likeness, key=likeness.__getitem__)
    folders = (saves_folder() / (name if number == 1 else f"{name} ({number})") for number in count(1))
    return next(folder for folder in folders if _is_free(folder, campaign))


def claim_folder(campaign: Campaign) -> Path:
    """Marks its folder as its own. Raises OSError."""
    folder, owner = folder_of(campaign), Owner.of(campaign)
    data = owner.model_dump_json().encode()
    if not is_there(folder / _OWNER):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            with (folder / _OWNER).open("xb") as file:
                file.write(data)
        except FileExistsError:  # Another game was quicker.
            folder = folder_of(campaign)
    if _owner(folder) != owner:
        atomic_write(folder / _OWNER, data)
    return folder


def slots_in_shared_folder(campaign: Campaign) -> list[Path]:
    """The first release filed all campaigns of one name together. Each still finds its slots there."""
    folder = saves_folder() / folder_name(campaign.key)
    if campaign.pack or _owner(folder):  # That release took no packs.
        return []
    return [slot for slot in folders_in(folder) if not _is_anothers(slot, campaign)]


def _owner(folder: Path) -> Owner | None:
    with suppress(Fault, ValueError):
        return Owner.model_validate_json(read_bytes(folder / _OWNER))
    return None


def _is_free(folder: Path, campaign: Campaign) -> bool:
    if _owner(folder) or (folder.name.lower() in shipped_campaigns() and folder.name != level_name(campaign)):
        return False
    if campaign.pack:
        return all(_writer(slot) in ("", level_name(campaign)) for slot in folders_in(folder))
    return not any(_is_anothers(slot, campaign) for slot in folders_in(folder))


def _is_anothers(slot: Path, campaign: Campaign) -> bool:
    """One whose writer has left its place is taken to be this campaign's, from before a move."""
    writer = _writer(slot)
    return writer not in ("", level_name(campaign)) and is_in_place(writer)


def _writer(slot: Path) -> str:
    for name in (SAVE, PREVIOUS):
        with suppress(Fault, ValueError, LookupError, TypeError):
            return str(parse_json(read_bytes(slot / name, MOST_SAVE_BYTES))["summary"]["level"])
    return ""
