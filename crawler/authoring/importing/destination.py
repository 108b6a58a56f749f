"""Where an import's sheets go, and what it finds there already."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from crawler.authoring.importing.digests import Uses, any_has_changed, has_changed, recorded_uses
from crawler.authoring.importing.draft import Draft, floor_name
from crawler.authoring.importing.report import Report
from crawler.content.ability_rows import read_ability_rows
from crawler.content.actors import Cast
from crawler.content.campaign import MOST_FLOORS, CampaignFile
from crawler.content.files import inside, read_json, validated
from crawler.content.sheet import SheetFile
from crawler.folders import common_folder
from crawler.rules.places import Place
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
    if not listing.exists():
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
    if not path.exists() or (path.is_file() and not path.stat().st_size):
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
        record = existing_sheet(sheet).get("source")
        if isinstance(record, dict) and isinstance(file := record.get("file"), str) and file:
            from_home = Path(os.path.relpath(sheet.resolve().parent / file, home.resolve())).as_posix()
            return Origin(
                inside(home, from_home, sheet),
                str(record.get("tab", "")),
                str(record.get("digest")),
                recorded_uses(record.get("uses"), sheet, home),
            )
    return None


def sheets_in_folder(drafts: list[Draft], source: Path, folder: Path, report: Report) -> list[Path]:
    """A tab goes back to the sheet that it made before, even if that has been renamed."""
    if len(drafts) > MOST_FLOORS:
        raise bad_file(source, f"has {len(drafts)} floors; the limit is {MOST_FLOORS}")
    earlier = {
        origin.tab: sheet
        for sheet in listed_sheets(folder)
        if (origin := origin_of(sheet, folder)) and origin.drawing.resolve() == source.resolve()
    }
    if len(drafts) == len(earlier) == 1:
        return list(earlier.values())
    paths: dict[Path, str] = {}
    for draft in drafts:
        name = floor_name(draft.tab if len(drafts) > 1 or earlier.keys() - {""} else source.stem)
        path = earlier.get(draft.tab) or folder / f"{name}.json"
        if path in paths:
            raise bad_file(source, f"the tabs `{paths[path]}` and `{draft.tab}` would both be `{path.name}`")
        paths[path] = draft.tab
    for tab, sheet in earlier.items():
        if sheet not in paths:
            message = f"its tab `{tab}` is gone from {source.name}; take this floor out of {LISTING}"
            report.warn("lost-tab", message, sheet, Place(pointer="/source/tab", floor=sheet.stem))
    return list(paths)


def known_names(home: Path) -> tuple[list[str], list[str]]:
    """The items and the actors that a sheet here may name. `crawler check` reports faults in their files."""
    items: list[str] = []
    cast = Cast()
    for folder in (common_folder(), home) if (home / LISTING).exists() else (common_folder(),):
        with suppress(Fault):
            rows = read_ability_rows(inside(folder, "abilities.csv", folder))
            items += [*rows.sound, *rows.lost]
        with suppress(Fault):
            cast.read(inside(folder, "actor.json", folder))
    return items, list(cast.written)
