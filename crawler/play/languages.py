"""Which language the game speaks. It follows the setting and the campaign."""

import locale
from contextlib import suppress
from pathlib import Path

from crawler.content.campaign import Campaign
from crawler.content.catalogues import catalogues_for, languages_in, merged
from crawler.content.styles import stock_folders
from crawler.faults import Problem
from crawler.folders import home_folder
from crawler.phrases import ENGLISH, Wording, say, speak, verbatim
from crawler.play.session import Session
from crawler.play.settings import Settings


def wording_of(
    campaign: Campaign, language: str, table: dict[str, str] | None = None
) -> tuple[Wording, list[Problem]]:
    """With what was wrong with its catalogues."""
    catalogues, problems = catalogues_for(language, _layers(campaign))
    mark = "."
    if language != ENGLISH:
        from crawler.content.po_files import decimal_mark_of  # noqa: PLC0415 (it imports Babel)

        mark = decimal_mark_of(language)
    return Wording(merged(catalogues), table, mark, campaign.file.money), problems


def languages_of(campaign: Campaign) -> list[str]:
    return list(dict.fromkeys([*languages_in(_layers(campaign)), campaign.file.language]))


def system_language() -> str:
    with suppress(ValueError):
        return locale.getlocale()[0] or ENGLISH
    return ENGLISH


def _layers(campaign: Campaign) -> tuple[Path, ...]:
    return *stock_folders(campaign.file.style), *campaign.assets.layers[1:], home_folder()


class Languages:
    def __init__(self, settings: Settings, session: Session) -> None:
        self._settings, self._session = settings, session
        self.usual = ENGLISH  # While the setting is automatic. A window makes it the system's.
        self.table: dict[str, str] = {}  # The player's `words.json`.
        self._asked = ("", "")  # On the command line, and what the setting then was.
        self._made_for: object = None
        self._wording, self._problems = Wording(), list[Problem]()

    def ask_for(self, language: str) -> None:
        """It is not kept, and lasts until the setting is changed."""
        self._asked = (language, self._settings.language)
        self.follow()

    @property
    def chosen(self) -> str:
        """Nothing is automatic."""
        asked, setting = self._asked
        return asked if asked and setting == self._settings.language else self._settings.language

    def choose(self, language: str) -> None:
        self._settings.language, self._asked = language, ("", "")

    def follow(self) -> None:
        """Call it whenever the setting or the campaign may have changed."""
        campaign, chosen = self._session.campaign, self.chosen
        if self._made_for != (wanted := (campaign, chosen, self.usual, self.table)):
            table = self.table if chosen in ("", ENGLISH) else None
            self._wording, self._problems = wording_of(campaign, self._spoken(chosen), table)
            self._made_for = wanted
        speak(self._wording)
        if world := self._session.world or self._session.backdrop:
            for problem in self._problems:
                world.diagnose(str(problem))

    def offered(self) -> list[str]:
        return ["", *languages_of(self._session.campaign)]

    def name_of(self, language: str) -> str:
        """In that language itself, so that its speakers can find it."""
        from crawler.content.po_files import own_name_of  # noqa: PLC0415

        name = verbatim(own_name_of(spoken := self._spoken(language)))
        if any(each.is_by_model for each in catalogues_for(spoken, _layers(self._session.campaign))[0]):
            name = say("{language} (model-translated)", language=name)
        return name if language else say("Automatic: {language}", language=name)

    def _spoken(self, chosen: str) -> str:
        """One that this campaign lacks gives way to the next best."""
        known = languages_of(self._session.campaign)
        wanted = (each for code in (chosen, self.usual) for each in (code, code.partition("_")[0]))
        return next((each for each in wanted if each in known), ENGLISH)
