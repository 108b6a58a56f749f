"""The rest of the campaign, for a page that edits one file and must keep up with typing."""

from functools import cache
from pathlib import Path

from crawler.content.campaign import Campaign
from crawler.content.decisions import VOCABULARY
from crawler.content.loading import built_in_layer
from crawler.editor.model.project import Project
from crawler.rules import RuleBook


class Backdrop:
    """It is read again only once some other file has changed, so what it holds of `file` may be old."""

    def __init__(self, project: Project, file: str) -> None:
        self._project, self._own = project, project.folder / file
        self._campaign: Campaign | None = None
        self._is_stale = True
        project.listeners.append(self._notice)

    @property
    def campaign(self) -> Campaign | None:
        if self._is_stale:
            self._campaign, self._is_stale = self._project.campaign, False
        return self._campaign

    @property
    def rules(self) -> RuleBook:
        return first_rules(self.campaign)

    def _notice(self, files: frozenset[Path]) -> None:
        self._is_stale |= files != {self._own}


def first_rules(campaign: Campaign | None) -> RuleBook:
    """Those of the first floor, at the usual difficulty."""
    if campaign is None:
        return _built_in()
    return campaign.rules(next(iter(campaign.plans), ""), campaign.default_difficulty)


@cache
def _built_in() -> RuleBook:
    return RuleBook([built_in_layer()], VOCABULARY)
