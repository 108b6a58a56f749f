"""Styles: further stock that a campaign or a lone sheet asks for. Each is a layer over the common one."""

from functools import cache
from pathlib import Path
from typing import Any

from crawler.content.defaults import DEFAULTS_FILE
from crawler.content.files import read_json
from crawler.folders import common_folder, folders_in
from crawler.rules.problems import bad_file, suggest


def styles_folder() -> Path:
    return common_folder() / "styles"


def plain_style() -> str:
    """What the common stock by itself is called. It is the same as naming none."""
    return _index()["plain"]


def generated_style() -> str:
    """That of a generated dungeon, unless another is asked for."""
    return _index()["generated"]


@cache
def style_names() -> tuple[str, ...]:
    return plain_style(), *(folder.name for folder in folders_in(styles_folder()))


@cache
def stock_folders(style: str) -> tuple[Path, ...]:
    """The layers under a campaign's own, lowest first. An unknown style adds none, and `check` reports it."""
    own = (styles_folder() / name for name in style_names()[1:] if name == style.casefold())
    return common_folder(), *own


def style_in(raw: Any) -> str:
    """The one that a `campaign.json` or a sheet names, whatever else is wrong with it."""
    style = raw.get("style") if isinstance(raw, dict) else None
    return style if isinstance(style, str) else ""


def style_to_write(asked: str, place: Path) -> str:
    """As a new file names it: the plain one is left out. Raises Fault if there is no such style."""
    if asked and asked.casefold() not in style_names():
        known = " and ".join(f"`{name}`" for name in style_names())
        raise bad_file(place, f"the styles are {known}, and not `{asked}`{suggest(asked, style_names())}")
    return "" if asked.casefold() == plain_style() else asked.casefold()


def defaults_files(style: str) -> list[Path]:
    return [folder / DEFAULTS_FILE for folder in stock_folders(style)]


@cache
def _index() -> dict[str, str]:
    index: dict[str, str] = read_json(styles_folder() / "index.json")
    return index
