"""Reads and writes gettext's `.po` files, with Babel, and knows what Babel knows of a language."""

import gettext
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser, write_po
from babel.numbers import get_decimal_symbol

from crawler.content.noting import MOST_NOTES
from crawler.faults import Fault, Problem, bad_file
from crawler.phrases import BLANK, Key, Translation
from crawler.places import Place
from crawler.records import dataclass

BY_MODEL = "model"  # As `Last-Translator`, it marks a translation that no person has made.
_MOST_FORMS = 6  # Arabic's.
_COUNTS_TRIED = (*range(200), 1000, 10**6)
# Babel reads a string that has lost a quote without a word, and drops its last letter.
_LINE = re.compile(r'#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?) +)?"(?:[^"\\]|\\.)*+"|')


@dataclass(frozen=True)
class Catalogue:
    translations: dict[Key, Translation]  # Without those that are empty, fuzzy or at fault.
    problems: list[Problem]
    is_by_model: bool


class Entry(NamedTuple):
    """A text to translate."""

    context: str
    text: str
    plural: str = ""
    places: tuple[str, ...] = ()


class _BoundedCatalog(Catalog):
    @property
    def num_plurals(self) -> int:
        if not 1 <= (count := super().num_plurals) <= _MOST_FORMS:
            raise ValueError(f"`nplurals` in `Plural-Forms` is {count}, and must be from 1 to {_MOST_FORMS}")
        return count


def parse_po(text: str, path: Path) -> Catalog:
    """Raises Fault."""
    lines = re.split(r"\r\n?|\n", text)
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line.strip()):
            cause = 'should be a comment, or a keyword and a "string" in straight quotes'
            raise bad_file(path, f"line {number}: `{line.strip():.60}` {cause}", Place(line=number))
    parser = PoFileParser(catalog := _BoundedCatalog(), abort_invalid=True)
    try:
        parser.parse(lines)
        catalog.num_plurals  # noqa: B018 (it raises if there are too many)
    except PoFileError as error:
        cause, number = str(error).rpartition(" on ")[0], error.lineno + 1
        raise bad_file(path, f"line {number}: {cause}", Place(line=number)) from error
    except (ValueError, LookupError, TypeError, OverflowError) as error:
        raise bad_file(path, f"is not a gettext catalogue: {error!s:.200}") from error
    return catalog


def parse_catalogue(text: str, path: Path) -> Catalogue:
    """Raises Fault."""
    catalog = parse_po(text, path)
    translations, problems = {}, list[Problem]()
    try:
        rule, has_rule = _plural_rule(catalog, path), True
    except Fault as fault:
        rule, has_rule, problems = (lambda _: 0), False, [*fault.problems]
    for message in catalog:
        written, forms = _forms(message.id), _forms(message.string)
        if not (message.id and any(forms)) or message.fuzzy or (message.pluralizable and not has_rule):
            continue
        if cause := _flaw_in(written, forms):
            cause = f"line {message.lineno}: the translation of `{written[0]:.60}` {cause}"
            problems.append(Problem("bad-translation", cause, str(path), place=Place(line=message.lineno)))
        else:
            translations[message.context or "", written[0]] = Translation(forms, rule, message.lineno)
    return Catalogue(translations, problems[:MOST_NOTES], catalog.last_translator.strip() == BY_MODEL)


def entries_of(catalog: Catalog) -> Iterator[Entry]:
    for message in catalog:
        if message.id:
            text, plural, *_ = (*_forms(message.id), "")
            yield Entry(message.context or "", text, plural, tuple(place for place, _ in message.locations))


def updated(catalog: Catalog, entries: Iterable[Entry]) -> bytes:
    """The file with just these entries. Translations and comments stay, and unused ones go to its end."""
    before = {_key(each): each for each in (*catalog.obsolete.values(), *catalog) if each.id}
    for message in [each for each in catalog if each.id]:
        catalog.delete(message.id, message.context)
    for entry in entries:
        old = before.pop((entry.context, entry.text), None)
        forms = _forms(old.string) if old else ("",)
        message = catalog.add(
            (entry.text, entry.plural) if entry.plural else entry.text,
            (forms + ("",) * _MOST_FORMS)[: catalog.num_plurals] if entry.plural else forms[0],
            [(place, 0) for place in entry.places],
            user_comments=old.user_comments if old else (),
            context=entry.context or None,
        )
        message.flags = {"fuzzy"} if old and old.fuzzy else set()  # Babel takes a `%` for a Python format.
    unused = (each for each in before.values() if any(_forms(each.string)) or each.user_comments)
    catalog.obsolete = dict(enumerate(unused))  # type: ignore[arg-type]
    catalog.charset, written = "utf-8", io.BytesIO()
    write_po(written, catalog, width=0)
    return written.getvalue()


def new_catalog(language: str, project: str, like: Catalog | None = None) -> Catalog:
    """Its plural rule is that of `like`, or else Babel's for the language."""
    name = " ".join(project.split())
    catalog = Catalog(language or None, header_comment=f"# {name}", project=name, version="1", fuzzy=False)
    if like is not None:
        catalog.mime_headers = [("Plural-Forms", like.plural_forms)]
    return catalog


def locale_of(language: str) -> Locale | None:
    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse(language.replace("-", "_"))
    return None


def own_name_of(language: str) -> str:
    name = ((locale := locale_of(language)) and locale.get_display_name()) or language
    return name[:1].upper() + name[1:]


def decimal_mark_of(language: str) -> str:
    return get_decimal_symbol(locale) if (locale := locale_of(language)) else "."


def _key(message: Message) -> Key:
    return message.context or "", _forms(message.id)[0]


def _forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _flaw_in(written: tuple[str, ...], forms: tuple[str, ...]) -> str:
    """A plural's form may say its `{count}` in words."""
    if not all(forms):
        return f"lacks `msgstr[{forms.index('')}]`, as `Plural-Forms` has {len(forms)} forms"
    known = {blank for text in written for blank in BLANK.findall(text)}
    needed = known - {"count"} if len(written) > 1 else known
    for found in (set(BLANK.findall(form)) for form in forms):
        if extra := found - known:
            return f"has the blank {{{min(extra):.60}}}, which the original does not"
        if lacking := needed - found:
            return f"lacks the blank {{{min(lacking):.60}}}"
    return ""


def _plural_rule(catalog: Catalog, path: Path) -> Callable[[int], int]:
    """Raises Fault. gettext takes nothing but arithmetic on `n`, and bounds its length."""
    try:
        rule = gettext.c2py(catalog.plural_expr)
        if wrong := [count for count in _COUNTS_TRIED if not 0 <= rule(count) < catalog.num_plurals]:
            raise ValueError(f"for {wrong[0]} it picks none of the {catalog.num_plurals} forms")
    except (ValueError, ArithmeticError, SyntaxError) as error:
        message = f"the rule `{catalog.plural_expr:.60}` in `Plural-Forms` cannot be used: {error!s:.100}"
        raise Fault(Problem("bad-plural-rule", message, str(path))) from error

    def form_for(count: int) -> int:
        with suppress(ArithmeticError):
            return int(rule(count))
        return 0

    return form_for
