"""Where an import's sheets go, and what it finds there already."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from crawler.authoring.drawings import LISTING, listed_sheets, origin_of
from crawler.authoring.importing.draft import Draft, floor_name
from crawler.authoring.importing.report import Report
from crawler.content.ability_rows import read_ability_rows
from crawler.content.actors import Cast
from crawler.content.campaign import MOST_FLOORS
from crawler.content.files import exists, inside, read_json
from crawler.content.styles import generated_style, stock_folders, style_in, style_to_write
from crawler.places import Place
from crawler.rules.problems import Fault, bad_file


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


def choose_style(
    asked: str, home: Path, olds: dict[Draft, dict[str, Any]], is_listed: bool, report: Report
) -> str:
    """A sheet or a campaign that is there already keeps its own. Raises Fault if `asked` is no style."""
    wanted = style_to_write(asked, home)
    old = next(filter(None, olds.values()), None)
    if exists(home / LISTING) and (is_listed or not (old or asked)):
        style = style_in(read_json(home / LISTING))
    elif old:
        style = style_in(old)
    else:
        return wanted if asked or not any(draft.hints for draft in olds) else generated_style()
    if asked and stock_folders(wanted) != stock_folders(style):
        report.leave_out(
            f"the style `{asked}` is not applied: what is there keeps its `style` until you change it"
        )
    return stock_folders(style)[-1].name if stock_folders(style)[1:] else ""


def known_names(home: Path, style: str) -> tuple[list[str], list[str]]:
    """The items and the actors that a sheet here may name. `crawler check` reports faults in their files."""
    items: list[str] = []
    cast = Cast()
    for folder in (*stock_folders(style), *([home] if (home / LISTING).exists() else [])):
        with suppress(Fault):
            rows = read_ability_rows(inside(folder, "abilities.csv", folder))
            items += [*rows.sound, *rows.lost]
        with suppress(Fault):
            cast.read(inside(folder, "actor.json", folder))
    return items, list(cast.written)
