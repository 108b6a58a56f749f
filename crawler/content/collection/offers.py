"""The campaigns that a player can pick. Only each one's `campaign.json` is read, and nothing is unpacked."""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from crawler.content.assets import ENDINGS, Assets
from crawler.content.campaign import CampaignFile
from crawler.content.catalogues import WORDS_FOLDER, catalogues_for, merged, serving
from crawler.content.collection.releases import release_order
from crawler.content.files import decode, read_json, validated
from crawler.content.loading import shipped_campaigns
from crawler.content.packs.archive import LISTING, Archive, open_archive
from crawler.content.packs.unpacking import scratch_folder
from crawler.content.pictures import MOST_BYTES as MOST_PICTURE_BYTES
from crawler.faults import Fault, Problem
from crawler.folders import folders_in, home_folder, is_there
from crawler.phrases import CAMPAIGN, Key, Translation
from crawler.unpacked import is_pack

if TYPE_CHECKING:
    from crawler.content.po_files import Catalogue

_MOST_LISTING_BYTES = 2**20


class Offer:
    """A campaign's folder or pack, as the menu knows it. A damaged one has a `problem` and no `file`."""

    def __init__(self, path: Path, *, is_shipped: bool = False) -> None:
        self.path, self.is_shipped, self.is_pack = path, is_shipped, is_pack(path)
        self.file: CampaignFile | None = None
        self.problem: Problem | None = None
        self.hides: list[Offer] = []  # Earlier packs of the same campaign.
        self._translations: dict[str, dict[Key, Translation]] = {}
        try:
            self.file = self._read()
        except Fault as fault:
            self.problem = fault.problems[0]

    def _read(self) -> CampaignFile:
        if not self.is_pack:
            return validated(CampaignFile, read_json(self.path / LISTING), self.path / LISTING)
        with open_archive(self.path) as archive:
            raw = archive.read_json(LISTING, _MOST_LISTING_BYTES)
            return validated(CampaignFile, raw, archive.place_of(LISTING))

    @property
    def name(self) -> str:
        if self.file is None:
            return self.path.name
        return self.file.name or (self.path.stem if self.is_pack else self.path.name)

    @property
    def release(self) -> str:
        return self.file.release if self.file else ""

    @cached_property
    def picture(self) -> Path | None:
        """A pack's is taken out by itself, when it is first shown."""
        name = self.file.picture if self.file else ""
        if name and self.is_pack:
            with suppress(Fault, OSError), open_archive(self.path) as archive:
                if own := _picture_in(archive, name):
                    return own
        return Assets.of_campaign(self.path).find("pictures", name) if name else None

    def translated(self, text: str, language: str) -> str:
        """Its name or description, from its own catalogue. Nothing, if that lacks it."""
        if language not in self._translations:
            self._translations[language] = merged(self._catalogues(language))
        known = self._translations[language]
        found = known.get((CAMPAIGN, text)) or known.get(("", text))
        return found.forms[0] if found else ""

    def _catalogues(self, language: str) -> Iterator["Catalogue"]:
        if not self.is_pack:
            yield from catalogues_for(language, [self.path])[0]
            return
        with suppress(Fault), open_archive(self.path) as archive:
            paths = (Path(name) for name in archive.entries if name.lower().endswith(".po"))
            for path in serving(language, (each for each in paths if each.parent == Path(WORDS_FOLDER))):
                from crawler.content.po_files import parse_catalogue  # noqa: PLC0415 (it imports Babel)

                yield parse_catalogue(decode(archive.read(path.as_posix()), path)[0], path)

    def is_same_campaign(self, other: "Offer") -> bool:
        """By `id`, unless it was only copied. With none, by name and author, or name and floors."""
        ours, theirs = self.file, other.file
        if not (ours and theirs):
            return False
        same_name, same_author = ours.name == theirs.name, ours.author == theirs.author
        if ours.id and theirs.id:
            return ours.id == theirs.id and (same_name or same_author)
        if not same_name or (ours.author and theirs.author):
            return same_name and same_author and bool(ours.name)
        return 2 * len(self._traits & other._traits) >= max(1, min(len(self._traits), len(other._traits)))

    @cached_property
    def _traits(self) -> set[tuple[object, ...]]:
        """The rows and things of its first floors."""
        traits: set[tuple[object, ...]] = set()
        with suppress(Fault, LookupError, TypeError, AttributeError), open_archive(self.path) as archive:
            for floor in self.file.floors[:3] if self.file else ():
                name = floor if floor.lower().endswith(".json") else f"{floor}.json"
                sheet = archive.read_json(name, _MOST_LISTING_BYTES)
                traits |= {(name, row) for row in sheet["rows"] if "." in row}
                traits |= {(name, each["t"], each["x"], each["y"]) for each in sheet.get("things", ())}
        return traits


def _picture_in(archive: Archive, name: str) -> Path | None:
    paths = (PurePosixPath(each) for each in archive.entries if each.startswith(f"assets/pictures/{name}."))
    held = {path.suffix.lower(): path for path in paths if path.stem == name}
    for ending in (each for each in ENDINGS["pictures"] if each in held):
        data = archive.read(str(held[ending]), MOST_PICTURE_BYTES)
        with tempfile.NamedTemporaryFile(suffix=ending, dir=scratch_folder(), delete=False) as file:
            file.write(data)
        return Path(file.name)
    return None


def campaigns_folder() -> Path:
    return home_folder() / "campaigns"


def offers() -> list[Offer]:
    """The shipped ones, the player's by name, and the damaged. Of one campaign's packs, the newest."""
    shipped = shipped_campaigns().values()
    folders = [each for each in folders_in(campaigns_folder()) if is_there(each / LISTING)]
    own = [Offer(folder) for folder in folders if folder not in shipped]
    packs: list[Offer] = []
    for offer in held_packs():
        newer = next((each for each in packs if each.is_same_campaign(offer)), None)
        (newer.hides if newer else packs).append(offer)
    by_name = sorted([*own, *packs], key=lambda offer: (not offer.file, offer.name.casefold(), offer.path))
    return [*(Offer(folder, is_shipped=True) for folder in shipped), *by_name]


def held_packs() -> list[Offer]:
    """Every pack in the player's folder: the latest release first, and of equal ones the latest file."""
    found = [(Offer(path), changed) for path, changed in _pack_files()]
    found.sort(key=lambda each: (release_order(each[0].release), each[1], each[0].path), reverse=True)
    return [offer for offer, _ in found]


def _pack_files() -> Iterator[tuple[Path, int]]:
    with suppress(OSError):
        for path in campaigns_folder().iterdir():
            with suppress(OSError):
                if is_pack(path) and not path.name.startswith("."):
                    yield path, path.stat().st_mtime_ns
