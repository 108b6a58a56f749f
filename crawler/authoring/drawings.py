"""Which drawing each sheet was imported from, and whether it has changed. It needs no importer."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from crawler.authoring.digests import Uses, any_has_changed, has_changed, recorded_uses
from crawler.content.campaign import CampaignFile
from crawler.content.files import exists, inside, read_json, read_text, validated
from crawler.content.loading import find_level
from crawler.content.sheet import SheetFile
from crawler.rules.problems import REMARKS, Fault, bad_file

LISTING = "campaign.json"


@dataclass(frozen=True)
class Origin:
    """A sheet's `source`: the drawing that it was last imported from."""

    drawing: Path
    tab: str
    digest: str
    uses: Uses = field(compare=False)

    @property
    def is_stale(self) -> bool:
        return has_changed(self.drawing, self.digest) or any_has_changed(self.uses)


def listed_sheets(folder: Path) -> list[Path]:
    listing = folder / LISTING
    if not exists(listing):
        return []
    floors = validated(CampaignFile, read_json(listing), listing).floors
    names = [name if name.lower().endswith(".json") else f"{name}.json" for name in floors]
    return [inside(folder, name, listing) for name in names]


def home_of(sheet: Path) -> Path:
    """The folder of the campaign that lists a sheet, or else the sheet's own."""
    sheet = sheet.resolve()
    for folder in sheet.parents[:3]:
        with suppress(Fault):
            if sheet in map(Path.resolve, listed_sheets(folder)):
                return folder
    return sheet.parent


def existing_sheet(path: Path) -> dict[str, Any]:
    """Refuses a file that an import would destroy."""
    if not exists(path) or (path.is_file() and not path.stat().st_size):
        return {}
    try:
        raw = read_json(path)
    except Fault as fault:
        cause = fault.problems[0].message
        raise bad_file(
            path,
            f"{cause}; mend it first, so that the import can keep what you wrote",
            fault.problems[0].place,
        ) from fault
    if not isinstance(raw, dict) or not ("rows" in raw or raw.keys() <= {*SheetFile.field_names(), *REMARKS}):
        raise bad_file(path, "is there already and is not a sheet; choose another name")
    return raw


def origin_of(sheet: Path, home: Path) -> Origin | None:
    """None for a sheet that cannot be read, names no drawing, or names one outside `home`."""
    with suppress(Fault, ValueError):
        # Most sheets name none, and a large one is slow to parse.
        record = existing_sheet(sheet).get("source") if "source" in read_text(sheet) else None
        if isinstance(record, dict) and isinstance(file := record.get("file"), str) and file:
            from_home = Path(os.path.relpath(sheet.resolve().parent / file, home.resolve())).as_posix()
            return Origin(
                inside(home, from_home, sheet),
                str(record.get("tab", "")),
                str(record.get("digest")),
                recorded_uses(record.get("uses"), sheet, home),
            )
    return None


def level_home(level: Path) -> Path:
    return level if level.is_dir() else home_of(level)


def origins_in(level: Path) -> dict[Path, Origin]:
    sheets, home = listed_sheets(level) if level.is_dir() else [level], level_home(level)
    return {sheet: origin for sheet in sheets if (origin := origin_of(sheet, home))}


def is_up_to_date(level_path: str | Path) -> bool:
    """Whether every drawing is surely there, and as it was imported."""
    with suppress(Fault):
        return not any(origin.is_stale for origin in origins_in(find_level(level_path)).values())
    return False
