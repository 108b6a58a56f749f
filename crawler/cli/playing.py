"""`crawler play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crawler.cli.common import Language, Level, reporting
from crawler.cli.opening import open_with_level
from crawler.faults import bad_file
from crawler.folders import levels_folder
from crawler.unpacked import UNCHANGEABLE, is_pack

if TYPE_CHECKING:
    from crawler.app import Ready
    from crawler.content.campaign import Campaign

FIRST_CAMPAIGN = (levels_folder() / "first_campaign.txt").read_text(encoding="utf-8").strip()


def play(
    level: Level = FIRST_CAMPAIGN,
    watch: Annotated[
        bool, typer.Option("--watch", help="Reload the level's files as they are saved.")
    ] = False,
    language: Language = "",
) -> None:
    def get_ready(campaign: "Campaign") -> "Ready":
        from crawler import app  # noqa: PLC0415 (the game is imported while the window opens)
        from crawler.cli.languages import known_language  # noqa: PLC0415

        return app.get_ready(
            campaign,
            at_title=campaign.path.is_dir() and not watch,
            language=known_language(campaign, language),
        )

    with reporting():
        if watch and is_pack(Path(level)):
            raise bad_file(level, f"there is nothing for --watch to see, as {UNCHANGEABLE}")
        ready, display = open_with_level(level, get_ready)
        from crawler.app import run  # noqa: PLC0415

        run(ready, watch=watch, display=display)
