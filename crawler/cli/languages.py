"""`--language`."""

import typer

from crawler.content.campaign import Campaign
from crawler.play.languages import languages_of


def known_language(campaign: Campaign, asked: str) -> str:
    language, known = asked.replace("-", "_"), languages_of(campaign)
    if language and language not in known:
        message = f"there is no catalogue for `{asked}`; there are {', '.join(known)}"
        raise typer.BadParameter(message, param_hint="--language")
    return language
