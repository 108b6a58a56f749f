"""Catalogues for tests, and a pseudo-language in which no letter is ASCII and every text is 40% longer."""

import itertools
import math
import re
import string

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from crawler.authoring.translating import write_translation

PSEUDO = "qps"
_SMALL = "àþçðéƒĝĥîĵķļṃñöρǫŕšţûνŵχýž"
_ACCENTED = str.maketrans(string.ascii_letters, _SMALL + _SMALL.upper())
_BLANK_OR_WORD = re.compile(r"\{[\w ]+\}|([A-Za-z]+)")


def lengthened(text):
    """Its words grow, since a long word is harder to fit than several short ones."""
    letters = sum(len(word) for word in _BLANK_OR_WORD.findall(text))
    growth, seen = 0.4 * len(re.sub(r"\{[\w ]+\}", "", text)) / max(letters, 1), 0

    def grow(found):
        nonlocal seen
        if not found[1]:
            return found[0]
        before, seen = seen, seen + len(found[1])
        more = math.ceil(seen * growth - 1e-9) - math.ceil(before * growth - 1e-9)
        return (found[1] + "".join(itertools.islice(itertools.cycle(found[1].lower()), more))).translate(
            _ACCENTED
        )

    return _BLANK_OR_WORD.sub(grow, text)


def read(path):
    with path.open("rb") as file:
        return read_po(file)


def write(path, catalog):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog)


def write_pseudo_language(campaign, home):
    """As a translator would: from what `crawler words` lists, and nothing else."""
    write_translation(campaign, path := home / "words" / f"{PSEUDO}.po", with_interface=True)
    catalog = read(path)
    for message in catalog:
        if message.id:
            message.string = (
                tuple(map(lengthened, message.id)) if message.pluralizable else lengthened(message.id)
            )
    write(path, catalog)


def translate(folder, language, table):
    """A key is a text, a (context, text) pair, or a plural's two forms when its value is a tuple."""
    catalog = Catalog(language)
    for key, value in table.items():
        has_context = isinstance(key, tuple) and isinstance(value, str)
        catalog.add(key[1] if has_context else key, value, context=key[0] if has_context else None)
    write(path := folder / "words" / f"{language}.po", catalog)
    return path
