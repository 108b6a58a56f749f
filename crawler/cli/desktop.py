"""`crawler FILE.crawl`, which is what opening a pack from the desktop runs.

There may be no terminal, so whatever goes wrong with the pack is said in the window.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import typer

from crawler import app
from crawler.cli.common import reporting
from crawler.cli.opening import open_with_level
from crawler.cli.packs import Pack
from crawler.cli.playing import FIRST_CAMPAIGN
from crawler.content.campaign import Campaign
from crawler.content.collection.adding import Added, add_pack
from crawler.faults import Fault
from crawler.phrases import say


def open_pack(file: Pack) -> None:
    level, news = add_and_choose(file)

    def get_ready(campaign: Campaign) -> app.Ready:
        ready = app.get_ready(campaign, at_title=True)
        ready.notes += filter(None, [news()])  # Only now is the player's language known.
        return ready

    with reporting():
        ready, display = open_with_level(level, get_ready)
        app.run(ready, display=display)


def add_and_choose(file: Path) -> tuple[str, Callable[[], str]]:
    """The level whose title to show, and what to tell the player."""
    try:
        added = add_pack(file)
    except Fault as fault:
        typer.echo(str(fault), err=True)
        return FIRST_CAMPAIGN, partial(_not_added, str(fault))
    except OSError as error:
        return str(file), partial(_not_added, f"{error.filename or file}: {error.strerror}")
    return str(added.path), partial(_news, added)


def _not_added(cause: str) -> str:
    return say("The campaign could not be added. {cause}", cause=cause)


def _news(added: Added) -> str:
    if added.outcome == "older":
        return say(
            "The file that you opened is older than version {version}, which you have and keep.",
            version=added.held_release,
        )
    if added.outcome == "replaced":
        return say(
            "This version of {name} has replaced the one that you had. Your saves are kept.", name=added.name
        )
    return say("{name} is now in the Campaigns menu.", name=added.name) if added.outcome == "added" else ""
