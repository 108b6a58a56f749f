"""`crawler play`."""

from typing import Annotated

import typer

from crawler import app
from crawler.cli.common import Level, reporting
from crawler.cli.levels import load_level

FIRST_CAMPAIGN = "breakout_site"


def play(
    level: Level = FIRST_CAMPAIGN,
    watch: Annotated[
        bool, typer.Option("--watch", help="Reload the level's files as they are saved.")
    ] = False,
) -> None:
    with reporting():
        campaign = load_level(level)
        app.play(campaign, at_title=campaign.path.is_dir() and not watch, watch=watch)
