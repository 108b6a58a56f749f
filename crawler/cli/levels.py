"""How every command reads a level: it first imports each drawing that has changed."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import typer

from crawler.authoring.drawings import is_up_to_date
from crawler.content.campaign import Campaign
from crawler.content.loading import find_level, load_campaign
from crawler.rules.problems import Problem
from crawler.unpacked import pack_around

_MOST_LINES = 10


def load_level(level: str | Path) -> Campaign:
    with drawings_imported(level):
        campaign = load_campaign(level)
    for problem in [each for each in campaign.problems if each.is_error][:_MOST_LINES]:
        typer.echo(f"left out: {problem}", err=True)
    return campaign


def find_file(path: Path) -> Path:
    """It may lead into a pack, as `crypt.crawl/walks/direct.walk` does."""
    pack = pack_around(path.parent)
    return find_level(pack) / path.relative_to(pack) if pack else path


def drawings_imported(level: str | Path) -> AbstractContextManager[list[Problem]]:
    """Within this block the level reads as its drawings now are, even where its sheets cannot be written."""
    if is_up_to_date(level):
        return nullcontext([])
    from crawler.cli.drawings import imported_again  # noqa: PLC0415 (it brings in every importer)

    return imported_again(level)
