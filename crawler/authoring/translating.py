"""`crawler words`: writes or updates the translation of a campaign."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

from crawler.content.campaign import Campaign
from crawler.content.catalogues import INTERFACE_TEMPLATE, WORDS_FOLDER, language_of
from crawler.content.files import read_text
from crawler.content.loading import BUILT_IN
from crawler.content.po_files import Entry, entries_of, new_catalog, parse_po, updated
from crawler.content.styles import stock_folders
from crawler.content.texts import ShownText, texts_of
from crawler.content.writing import atomic_write
from crawler.folders import common_folder, is_there
from crawler.phrases import CAMPAIGN, Key
from crawler.rules.origins import Origin

_MOST_PLACES = 4


class Tally(NamedTuple):
    texts: int
    translated: int
    unused: int  # Translations of what the campaign no longer says.


def write_translation(campaign: Campaign, path: Path, *, with_interface: bool = False) -> Tally:
    """Raises Fault, and the file is then as it was."""
    data, tally, _ = updated_translation(campaign, path, with_interface=with_interface)
    atomic_write(path, data)
    return tally


def updated_translation(
    campaign: Campaign, path: Path, *, with_interface: bool = False
) -> tuple[bytes, Tally, int]:
    """What the file would become, with its tally and the number of texts that it would gain. Raises Fault."""
    old = read_text(path) if is_there(path) else ""
    catalog = parse_po(old, path) if old.strip() else _begun(language_of(path), campaign.name)
    had = {entry[:2] for entry in entries_of(catalog)}
    templates = (folder / WORDS_FOLDER / INTERFACE_TEMPLATE for folder in stock_folders(campaign.file.style))
    interface = {
        entry[:2]: entry for each in templates for entry in entries_of(parse_po(read_text(each), each))
    }
    entries = _own_entries(campaign, interface)
    own = {entry[:2] for entry in entries}
    entries += [each for key, each in interface.items() if key not in own and (with_interface or key in had)]
    data = updated(catalog, entries)
    done = [each for each in catalog if each.id and not each.fuzzy and each.string and all(each.string)]
    gained = sum(entry[:2] not in had for entry in entries)
    return data, Tally(len(entries), len(done), len(catalog.obsolete)), gained


def _begun(language: str, name: str) -> Catalog:
    """With the plural forms of the shipped catalogue, so that entries can be copied from it."""
    shipped = common_folder() / WORDS_FOLDER / f"{language}.po"
    return new_catalog(language, name, parse_po(read_text(shipped), shipped) if is_there(shipped) else None)


def _own_entries(campaign: Campaign, interface: dict[Key, Entry]) -> list[Entry]:
    """In the order of the files. What the common catalogues translate is left to them."""
    texts = list(texts_of(campaign))
    folder = campaign.path if campaign.path.is_dir() else campaign.path.parent
    from_common = {text.text for text in texts if _is_common(text.origin)}
    found: dict[Key, list[ShownText]] = {}
    for text in texts:
        is_known = ("", text.text) in interface
        if not (is_known and (text.is_phrase or text.text in from_common)):
            found.setdefault((CAMPAIGN if is_known and not text.plural else "", text.text), []).append(text)
    return [
        Entry(*key, max(each.plural for each in alike), _places(alike[:_MOST_PLACES], folder))
        for key, alike in found.items()
    ]


def _is_common(origin: Origin) -> bool:
    return origin.file == BUILT_IN or Path(origin.file).is_relative_to(common_folder())


def _places(texts: Iterable[ShownText], folder: Path) -> tuple[str, ...]:
    """A file, and after `#` a JSON pointer or a cell."""
    places = []
    for origin in (text.origin for text in texts):
        file, place = Path(origin.file), origin.place
        name = file.relative_to(folder).as_posix() if file.is_relative_to(folder) else file.name
        within = place.cell or place.pointer
        places.append(re.sub(r"[\s:\u2068\u2069]+", "_", f"{name}#{within}" if within else name))
    return tuple(dict.fromkeys(places))
