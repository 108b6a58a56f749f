"""`crawler play`."""

from typing import Annotated

import typer

from crawler.cli.common import Level, reporting
from crawler.cli.opening import open_with_level

FIRST_CAMPAIGN = "breakout_site"


def play(
    level: Level = FIRST_CAMPAIGN,
    watch: Annotated[
        bool, typer.Option("--watch", help="Reload the level's files as they are saved.")
    ] = False,
) -> None:
    with reporting():
        campaign, display = open_with_level(level)
        from crawler import app  # noqa: PLC0415 (it was imported while the window opened)

        app.play(campaign, at_title=campaign.path.is_dir() and not watch, watch=watch, display=display)
