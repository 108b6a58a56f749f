"""`crawler pack`: checks and proves a level, and writes it as one zip file, the same bytes each time."""

import hashlib
import io
import json
import os
import posixpath
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from crawler.authoring import proving
from crawler.authoring.importing.watching import unsaved_by, update_sheets
from crawler.authoring.pack_contents import Contents, LeftOut, contents_of, made_id
from crawler.content.campaign import Campaign
from crawler.content.checks import check_campaign
from crawler.content.documents import JsonDocument
from crawler.content.files import as_if_saved, read_bytes
from crawler.content.loading import RULES_FILE, find_level, load_campaign
from crawler.content.packs.archive import LISTING, MOST_BYTES
from crawler.content.packs.names import composed, first_bad_name, why_litter
from crawler.content.writing import atomic_write
from crawler.folders import levels_folder
from crawler.rules.problems import Fault, Problem, bad_file, warning
from crawler.saves import filing, slots

_UNIX = 3  # As a zip file numbers the systems.
_CAMPAIGN_FILES = (LISTING, RULES_FILE, "actor.json", "npc.json", "themes.json", "abilities.csv")


@dataclass(frozen=True)
class Packed:
    name: str
    id: str
    release: str
    verdict: str
    files: list[str]
    left_out: list[LeftOut]
    warnings: list[Problem]
    size: int
    sha256: str
    id_written_to: Path | None  # The author's `campaign.json`, if it had no `id` until now.


def pack(
    level: str | Path,
    output: Path,
    *,
    allow_unknown: bool = False,
    budget: int = proving.BUDGET,
    progress: Callable[[str], None] = lambda doing: None,
) -> Packed:
    """Raises Fault or OSError, and `output` is then as it was. `progress` may raise too, to stop the work.

    A proof that is refused gives a problem whose code is its verdict.
    """
    path = find_level(level)
    progress("checking")
    updates = update_sheets(path)
    with as_if_saved(unsaved_by(updates)):
        campaign = load_campaign(path)
        problems = check_campaign(campaign)
        if errors := [each for each in problems if each.is_error]:
            raise Fault(*errors)
        contents = contents_of(path)
        files = _read(contents, campaign)
    for error in (error for each in updates if each.outcome == "failed" for error in each.errors):
        message = f"the changed drawing cannot be imported, so its last import was packed: {error.message}"
        problems.append(warning("stale-drawing", message, error.file, error.place))

    progress("proving")
    proof = proving.prove(campaign, budget, lambda work: progress(f"proving: {work:,} units of work"))
    if proof.verdict != "sound":
        if proof.verdict != "unknown" or not allow_unknown:
            raise Fault(Problem(proof.verdict, f"{proof.verdict}: {proof.explanation}", str(path)))
        problems.append(warning("unknown", f"it is not proved: {proof.explanation}", str(path)))

    progress("writing")
    campaign_id, listing = campaign.file.id, None
    if not path.is_dir():
        files[LISTING] = _listing_of_sheet(path, contents, campaign.file.style)
    elif not campaign_id:
        campaign_id = made_id(campaign.file.name, campaign.file.author, files)
        listing = JsonDocument(path / LISTING, files[LISTING])
        listing.set("/id", campaign_id)
        files[LISTING] = listing.to_bytes()
    atomic_write(output, data := _zipped(files))
    id_written_to = listing.path if listing and _keep(listing) else None
    if id_written_to:
        keep_saves(campaign, campaign_id)
    elif not campaign.file.id:
        problems.append(_no_id(path, campaign_id))
    return Packed(
        campaign.name,
        campaign_id,
        campaign.file.release,
        proof.verdict,
        sorted(files),
        contents.left_out,
        problems,
        len(data),
        hashlib.sha256(data).hexdigest(),
        id_written_to,
    )


def _read(contents: Contents, campaign: Campaign) -> dict[str, bytes]:
    """Refuses what would not unpack, or would not play, on some other system."""
    names = [composed(name) for name, _ in contents.files]
    if flaw := first_bad_name(names):
        raise bad_file(contents.root, f"{flaw}; rename it")
    kept = {name for name in names if not any(map(why_litter, name.split("/")))}
    for name in _needed(campaign, contents):
        if composed(posixpath.normpath(name)) not in kept:
            cause = "it is left out of a pack, or its file's name differs in case"
            raise bad_file(contents.root, f"the campaign needs `{name}`, but {cause}; rename it")
    sizes = {path: path.stat().st_size for _, path in contents.files}
    if (size := sum(sizes.values())) > MOST_BYTES:
        largest = max(sizes, key=sizes.__getitem__).relative_to(contents.root)
        limit = f"a pack's limit is {MOST_BYTES // 2**20} MB, and the largest file is `{largest}`"
        raise bad_file(contents.root, f"holds {size // 2**20:,} MB; {limit}")
    return {composed(name): read_bytes(path, MOST_BYTES) for name, path in contents.files}


def _needed(campaign: Campaign, contents: Contents) -> Iterator[str]:
    if campaign.path.is_dir():
        yield LISTING
        yield from (
            name if name.lower().endswith(".json") else f"{name}.json" for name in campaign.file.floors
        )
        yield from filter(None, campaign.file.difficulties.values())
    else:
        yield _name_of_sheet(campaign.path, contents)


def _name_of_sheet(sheet: Path, contents: Contents) -> str:
    return (sheet.parent.resolve() / sheet.name).relative_to(contents.root).as_posix()


def _listing_of_sheet(sheet: Path, contents: Contents, style: str) -> bytes:
    if sheet.suffix.lower() != ".json":
        raise bad_file(sheet, "a campaign's sheets end in `.json`; rename it")
    if taken := next((name for name, _ in contents.files if name.lower() in _CAMPAIGN_FILES), None):
        raise bad_file(sheet, f"in a campaign the name `{taken}` means another file; rename it")
    name, floor = composed(sheet.stem)[:120], composed(_name_of_sheet(sheet, contents))
    listing = {"version": 1, "name": name, **({"style": style} if style else {}), "floors": [floor]}
    return (json.dumps(listing, indent=2) + "\n").encode()


def _keep(listing: JsonDocument) -> bool:
    """So that the next pack has the same `id`. What is shipped or read-only is left alone."""
    is_shipped = listing.path.resolve().is_relative_to(levels_folder().resolve())
    with suppress(OSError, Fault):
        if not is_shipped and os.access(listing.path, os.W_OK) and not listing.changed_outside():
            listing.save()
            return True
    return False


def keep_saves(campaign: Campaign, made: str) -> None:
    """The author's saves take the `id` now, or playing the pack first would start another folder for it."""
    if slots.listed(campaign):
        with suppress(OSError):
            filing.claim_folder(replace(campaign, file=campaign.file.model_copy(update={"id": made})))


def _no_id(level: Path, made: str) -> Problem:
    if level.is_dir():
        message = f'it cannot be changed from here; add "id": "{made}", so that saves last into the next pack'
        return warning("no-id", message, str(level / LISTING))
    message = (
        "a lone sheet has no `id`, so saves last into the next pack only if half of the floor is as it was"
    )
    return warning("no-id", message, str(level))


def _zipped(files: dict[str, bytes]) -> bytes:
    """Not compressed, since two builds of zlib may give different bytes. Most art is compressed already."""
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, files[name])
    return data.getvalue()
