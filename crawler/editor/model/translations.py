"""A campaign's catalogues in `words/`. They are written at once, as `crawler words` writes them."""

import re
from pathlib import Path
from typing import NamedTuple

from crawler.authoring.translating import Tally, updated_translation, write_translation
from crawler.content.campaign import Campaign
from crawler.content.catalogues import (
    LANGUAGE_CODE,
    WORDS_FOLDER,
    catalogue_files,
    language_of,
    read_catalogue,
)
from crawler.content.loading import load_campaign
from crawler.content.po_files import own_name_of
from crawler.editor.model.folders import can_be_saved
from crawler.editor.model.project import Project, Refused
from crawler.faults import Fault


class Translation(NamedTuple):
    path: Path
    language: str  # In its own words.
    tally: Tally | None  # Against the campaign as it is now. None if the file cannot be read.
    remark: str


def translations_of(project: Project) -> list[Translation]:
    """Raises Refused while the campaign has errors."""
    paths = catalogue_files(project.folder)
    campaign = _whole(project) if paths else None
    return [_translation(campaign, path) for path in paths if campaign]


def path_for(project: Project, language: str) -> Path:
    """Raises Refused."""
    if not re.fullmatch(LANGUAGE_CODE, language := language.replace("-", "_")):
        raise Refused(f"{language} is not the code of a language. Those look like fr, de and pt_BR.")
    there = (path for path in catalogue_files(project.folder) if language_of(path) == language)
    return next(there, project.folder / WORDS_FOLDER / f"{language}.po")


def write(project: Project, path: Path) -> Tally:
    """Translations and comments stay. Raises Refused."""
    if not can_be_saved(project.path):
        raise Refused("This campaign came with the game or in a pack. Save a copy of it first.")
    try:
        tally = write_translation(_whole(project), project.path_of(project.label_of(path)))
    except Fault as fault:
        raise Refused(str(fault)) from fault
    except OSError as error:
        raise Refused(f"{path.name} cannot be written: {error.strerror}.") from error
    project.announce(frozenset({path}))
    return tally


def _whole(project: Project) -> Campaign:
    """The texts of a part that did not load would seem to be unused."""
    try:
        with project.as_edited():
            return load_campaign(project.path)
    except Fault as fault:
        raise Refused(
            f"The texts cannot be listed until the campaign's errors are mended. {fault.problems[0]}"
        ) from fault


def _translation(campaign: Campaign, path: Path) -> Translation:
    name = own_name_of(language_of(path) or path.stem)
    try:
        faults, (_, tally, unlisted) = read_catalogue(path).problems, updated_translation(campaign, path)
    except Fault as fault:
        return Translation(path, name, None, fault.problems[0].message)
    remarks = [
        *([f"{unlisted} texts are not in the file yet: update it."] if unlisted else []),
        *([f"{tally.unused} no longer used."] if tally.unused else []),
        *(each.message for each in faults[:1]),
    ]
    return Translation(path, name, tally, " ".join(remarks))
