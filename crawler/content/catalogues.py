"""The translations in `words/LANGUAGE.po`, in each layer. Babel is imported only to read one."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from crawler.content.files import inside, read_text
from crawler.faults import Fault, Problem, bad_file
from crawler.phrases import ENGLISH, Key, Translation

if TYPE_CHECKING:
    from crawler.content.po_files import Catalogue

WORDS_FOLDER, INTERFACE_TEMPLATE = "words", "interface.pot"
LANGUAGE_CODE = r"[a-z]{2,3}(?:_[A-Za-z0-9]{2,8}){0,2}"


def catalogue_files(layer: Path) -> list[Path]:
    """Whatever their names."""
    with suppress(OSError):
        found = (layer / WORDS_FOLDER / name for name in sorted(os.listdir(layer / WORDS_FOLDER)))  # noqa: PTH208
        return [path for path in found if path.suffix.lower() == ".po" and not path.name.startswith(".")]
    return []


def language_of(path: Path) -> str:
    """Nothing, if the file is not named for one."""
    code = path.stem.replace("-", "_")
    return code if re.fullmatch(LANGUAGE_CODE, code) else ""


def languages_in(layers: Iterable[Path]) -> list[str]:
    """English first."""
    found = {language_of(path) for layer in layers for path in catalogue_files(layer)}
    return [ENGLISH, *sorted(found - {ENGLISH, ""})]


def read_catalogue(path: Path) -> "Catalogue":
    """Raises Fault."""
    if not language_of(path):
        raise bad_file(path, "is not named for a language, as `fr.po` and `pt_BR.po` are")
    inside(path.parents[1], f"{WORDS_FOLDER}/{path.name}", path)
    return _parsed(read_text(path), path)


@lru_cache(maxsize=8)
def _parsed(text: str, path: Path) -> "Catalogue":
    """Raises Fault."""
    from crawler.content.po_files import parse_catalogue  # noqa: PLC0415 (it imports Babel)

    return parse_catalogue(text, path)


def serving(language: str, files: Iterable[Path]) -> list[Path]:
    """`pt`, and then `pt_BR`, which lies over it."""
    found = (path for path in files if f"{language}_".startswith(f"{language_of(path)}_"))
    return sorted(found, key=lambda path: len(path.stem))


def catalogues_for(language: str, layers: Iterable[Path]) -> tuple[list["Catalogue"], list[Problem]]:
    """The lowest first. Those that are broken are left out."""
    catalogues, problems = [], []
    for layer in layers:
        for path in serving(language, catalogue_files(layer)):
            try:
                catalogues.append(catalogue := read_catalogue(path))
                problems += catalogue.problems
            except Fault as fault:
                problems += fault.problems
    return catalogues, problems


def merged(catalogues: Iterable["Catalogue"]) -> dict[Key, Translation]:
    return {key: each for catalogue in catalogues for key, each in catalogue.translations.items()}


def catalogue_problems(layer: Path) -> list[Problem]:
    problems: list[Problem] = []
    for path in catalogue_files(layer):
        try:
            problems += read_catalogue(path).problems
        except Fault as fault:
            problems += fault.problems
    return problems
