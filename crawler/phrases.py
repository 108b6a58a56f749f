"""Says things in the player's language. `docs/translating.md` tells how phrases are written and collected."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

BLANK = re.compile(r"\{([\w ]+)\}")
ENGLISH = "en"
CAMPAIGN = "campaign"  # The context of a campaign's text that reads the same as a phrase of the interface.
Key = tuple[str, str]  # A context, or nothing, and the text as it is written.
Marked = TypeVar("Marked")


class Translation(NamedTuple):
    forms: tuple[str, ...]
    form_for: Callable[[int], int]  # Its catalogue's plural rule.
    line: int | None = None  # In its catalogue.


class Currency(NamedTuple):
    """As the campaign writes it."""

    one: str
    many: str

    @property
    def counted(self) -> tuple[str, str]:
        return f"{{count}} {self.one}", f"{{count}} {self.many}"


class Wording:
    """One language, as one campaign speaks it."""

    def __init__(
        self,
        translations: Mapping[Key, Translation] | None = None,
        table: Mapping[str, str] | None = None,
        decimal_mark: str = ".",
        currency: Currency | None = None,
    ) -> None:
        """`table` is the player's `words.json`, which has neither contexts nor plurals."""
        self.translations, self.table = translations or {}, table or {}
        self.decimal_mark, self.currency = decimal_mark, currency


AS_WRITTEN = _current = Wording()
_UNSAID = Wording()


def current_wording() -> Wording:
    return _current


def speak(wording: Wording) -> None:
    global _current
    _current = wording


class Phrase(str):
    """Text that remembers how it was made, so that `say` can give it again in another language."""

    make: Callable[[Wording], str]
    wording: Wording


def say(text: str, /, **blanks: object) -> Phrase:
    """A blank that is a plain string is taken for a campaign's text, and translated as `authored` does."""
    return _again(text) if isinstance(text, Phrase) else say_as("", text, **blanks)


def say_as(context: str, text: str, /, **blanks: object) -> Phrase:
    """For English words that have another sense elsewhere."""
    return _made(lambda wording: _translated(wording, (context, text), text, 1, blanks), _current)


def say_count(one: str, many: str, number: float, /, **blanks: object) -> Phrase:
    """`{count}` is the number, unless a blank says how to show it."""
    whole, blanks = int(abs(number)) if number % 1 == 0 else 2, {"count": number, **blanks}
    written = one if whole == 1 else many
    return _made(lambda wording: _translated(wording, ("", one), written, whole, blanks, many), _current)


def phrase(text: str, /, **blanks: object) -> Phrase:
    """For the world, which knows no language: it reads as written until it is passed to `say`."""
    return _made(lambda wording: _translated(wording, ("", text), text, 1, blanks), AS_WRITTEN)


def reworded(saved: str, said: Phrase) -> Phrase:
    """It reads as `saved` until it is passed to `say`."""
    made = Phrase(saved)
    made.make, made.wording = said.make, _UNSAID
    return made


def marked(phrases: Marked) -> Marked:
    """Lists a phrase for translation, or each in a tuple or among a table's values. `say` comes later."""
    return phrases


def authored(text: str) -> Phrase:
    """A name or other text of the campaign's."""
    return _again(text) if isinstance(text, Phrase) else _made(lambda each: _blank(each, text), _current)


def composed(compose: Callable[..., str], *parts: str) -> Phrase:
    """`compose` is given the parts as `authored` says them."""
    return _made(lambda wording: compose(*(_blank(wording, part) for part in parts)), _current)


def verbatim(text: str) -> Phrase:
    """What is never translated, such as the player's own typing."""
    return _made(lambda _: text, _current)


def joined(between: str, parts: Iterable[str]) -> Phrase:
    """Empty parts are left out."""
    return composed(lambda gap, *said: gap.join(said), between, *filter(None, parts))


def comma_list(parts: Iterable[str]) -> Phrase:
    return joined(say_as("between the items of a list", ", "), parts)


def titled(title: str, text: str) -> Phrase:
    """Either alone, if the other is empty."""
    return say("{title}: {text}", title=title, text=text) if title and text else authored(title or text)


def capitalised(text: str) -> Phrase:
    return composed(lambda said: said[:1].upper() + said[1:], text)


def numeral(value: float, form: str = "g") -> Phrase:
    return _made(lambda wording: format(value, form).replace(".", wording.decimal_mark), _current)


def currency_name() -> Phrase:
    return authored(_current.currency.many) if _current.currency else say("money")


def say_money(number: float, shown: str, currency: Currency | None = None) -> Phrase:
    """By default in the currency of the campaign being played."""
    if currency := currency or _current.currency:
        return say_count(*currency.counted, number, count=shown)
    return say("{count} money", count=shown)


def as_written(text: str) -> str:
    """In no translation. Walkthroughs compare this."""
    return text.make(AS_WRITTEN) if isinstance(text, Phrase) else text


def _made(make: Callable[[Wording], str], wording: Wording) -> Phrase:
    made = Phrase(make(wording))
    made.make, made.wording = make, wording
    return made


def _again(text: Phrase) -> Phrase:
    return text if text.wording is _current else _made(text.make, _current)


def _translated(
    wording: Wording, key: Key, written: str, count: int, blanks: Mapping[str, object], many: str = ""
) -> str:
    text = written
    if found := wording.translations.get(key):
        text = found.forms[found.form_for(count) % len(found.forms)]
    if (table := wording.table) and not key[0]:
        whole = table.get(_filled(AS_WRITTEN, written, blanks))
        text = whole or table.get(written) or table.get(many) or text
    return _filled(wording, text, blanks)


def _filled(wording: Wording, text: str, blanks: Mapping[str, object]) -> str:
    def fill(found: re.Match[str]) -> str:
        return _blank(wording, blanks[found[1]]) if found[1] in blanks else found[0]

    return BLANK.sub(fill, text) if blanks else text


def _blank(wording: Wording, value: object) -> str:
    if isinstance(value, Phrase):
        return value if value.wording is wording else value.make(wording)
    if isinstance(value, str):
        found = wording.translations.get((CAMPAIGN, value)) or wording.translations.get(("", value))
        return wording.table.get(value) or (found.forms[0] if found else value)
    return f"{value:.10g}".replace(".", wording.decimal_mark) if isinstance(value, float) else str(value)
