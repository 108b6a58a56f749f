"""Puts a pack among the player's campaigns, in place of any earlier pack of the same campaign."""

import filecmp
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from crawler.content.collection.offers import Offer, campaigns_folder, held_packs
from crawler.content.collection.releases import is_older
from crawler.content.loading import load_campaign
from crawler.content.writing import atomic_write
from crawler.faults import bad_file
from crawler.folders import is_there
from crawler.unpacked import is_pack

REPLACED = "replaced"  # The folder in `campaigns` that keeps the pack that each last replaced.


class Added(NamedTuple):
    outcome: Literal["added", "replaced", "unchanged", "older"]
    path: Path  # The pack that the menu now offers.
    name: str
    release: str  # Of the pack that was given.
    held_release: str = ""  # Of the one that was there.


def add_pack(pack: Path, *, even_if_older: bool = False) -> Added:
    """One that does not load is refused, and one that is `older` changes nothing. Raises Fault or OSError."""
    if not is_pack(pack):
        cause = "is not a `.crawl` or `.zip` file; `crawler pack` makes one"
        raise bad_file(pack, cause if is_there(pack) else "there is no such file")
    campaign, offer = load_campaign(pack), Offer(pack)
    name, release = campaign.name, campaign.file.release
    held = [each for each in held_packs() if each.is_same_campaign(offer) or _is_copy(each.path, pack)]
    if not held:
        path = _free_name(pack)
        atomic_write(path, pack.read_bytes())
        return Added("added", path, name, release)
    newest, *earlier = held
    if is_older(release, newest.release) and not even_if_older:
        return Added("older", newest.path, name, release, newest.release)
    if _is_copy(newest.path, pack):
        return Added("unchanged", newest.path, name, release, release)
    # It takes the old one's file name, so that one step replaces it and recordings still find their campaign.
    data, kept = pack.read_bytes(), campaigns_folder() / REPLACED
    atomic_write(kept / newest.path.name, newest.path.read_bytes())
    atomic_write(newest.path, data)
    for each in earlier:
        each.path.replace(kept / each.path.name)
    return Added("replaced", newest.path, name, release, newest.release)


def _is_copy(one: Path, other: Path) -> bool:
    filecmp.clear_cache()
    return filecmp.cmp(one, other, shallow=False)


def _free_name(pack: Path) -> Path:
    stem = pack.stem.lstrip(".") or "campaign"  # A hidden file would not be listed.
    names = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
    paths = (campaigns_folder() / f"{name}{pack.suffix.lower()}" for name in names)
    return next(path for path in paths if not is_there(path))
