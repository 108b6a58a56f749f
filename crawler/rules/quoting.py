"""Quotes as authors type them, and text that must stay text when it is shown or written to a script.

Spreadsheets and word processors turn typed quotes into curly ones, of whichever sort their language uses.
A curly quote opens only at the start of a word or value and closes only at its end; elsewhere it is text.
"""

import json
import re
import shlex
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from crawler.control_characters import CONTROLS, escape

CURLY_MARKS = "“”„«»‘’‚‹›"
CURLY = (
    r'(?:“(?:[^“”]|“[^“”]*”)*?[”"]|[“„”][^“”"]*[“”"]'
    r"|«[^«»]*»|»[^«»]*«|‹[^‹›]*›|[‘‚][^‘‚]*?[’‘'])"
)
_SPACE = r" \t\r\n\u00a0"
_QUOTED = rf"""(?:"[^"]*"|'[^']*(?:'(?=\w)[^']*)*'|{CURLY})"""
_JSON_STRING = re.compile(rf'"(?:\\.|[^"\\])*+"?|({CURLY})(?=\s*[:,\]}}])', re.DOTALL)


class Word(NamedTuple):
    text: str  # Without its quotes.
    start: int
    end: int
    is_mark: bool = False  # One of the marks that part words, standing outside any quotes.


def scan(text: str, marks: str = "", *, shell: bool = True) -> Iterator[Word]:
    """The words and marks of a text, in order. Raises ValueError on coming to a quote that is left open.

    With `shell`, a backslash escapes, and straight quotes may stand anywhere in a word.
    """
    gap, piece = _grammar(marks, shell)
    at = 0
    while at < len(text):
        if found := gap.match(text, at):
            if found[0] in marks:
                yield Word(found[0], at, found.end(), is_mark=True)
            at = found.end()
            continue
        start, pieces = at, []
        while at < len(text) and not gap.match(text, at):
            if not (found := piece.match(text, at)):
                cause = "ends in a backslash" if text[at] == "\\" else "has no closing quotation mark"
                raise ValueError(f"`{text[start:]:.40}` {cause}")
            pieces.append(_UNQUOTE[str(found.lastgroup)](found[0]))
            at = found.end()
        yield Word("".join(pieces), start, at)


def split_words(text: str) -> list[str]:
    return [word.text for word in scan(text)]


def split_list(text: str, marks: str = ",") -> list[str]:
    """`fire, “cold iron”`. An entry needs no quotes unless it holds one of the marks."""
    entries = re.findall(rf"\s*+{_QUOTED}(?=\s*+(?:[{marks}]|$))|[^{marks}]+", text)
    return [plain for entry in entries if (plain := unquoted(entry.strip()).strip())]


def unquoted(text: str) -> str:
    return _inside(text) if re.fullmatch(_QUOTED, text) else text


def straightened_json(text: str) -> str:
    """Curly quotes round a JSON string become straight. Those within a string stay."""

    def straight(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        return '"' + re.sub(r'\\.|"', lambda part: part[0].rjust(2, "\\"), _inside(found[1])) + '"'

    return _JSON_STRING.sub(straight, text)


def quoted(word: str) -> str:
    """As `scan` reads it back, on one line and with no control character."""
    if CONTROLS.search(word) or "\N{NO-BREAK SPACE}" in word:
        return "$'" + re.sub(rf"['\\\u00a0]|{CONTROLS.pattern}", escape, word) + "'"
    return shlex.quote(word)


def joined(words: Iterable[object]) -> str:
    return " ".join(quoted(str(word)) for word in words)


def _inside(text: str) -> str:
    return text[1:-1].strip() if text[0] in "«‹" else text[1:-1]  # French sets a space inside its quotes.


_UNQUOTE: dict[str, Callable[[str], str]] = {
    "plain": str,
    "apostrophe": str,
    "quoted": _inside,
    "single": _inside,
    "mixed": _inside,
    "double": lambda text: re.sub(r'\\(["\\])', r"\1", text[1:-1]),
    "escaped": lambda text: text[1],
    "spelt": lambda text: re.sub(r"\\u....", lambda found: json.loads(f'"{found[0]}"'), text[2:-1]),
}


@cache
def _grammar(marks: str, shell: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What parts words, and what a word is made of."""
    parting = (_SPACE if shell else r"\s") + re.escape(marks)
    opens, closes = rf"(?<![^{parting}=])", rf"(?=[{parting}=]|\Z)"
    if shell:
        pieces = [
            rf"{opens}(?P<quoted>{CURLY}{closes}|'(?:[^']|(?<=\w)'(?=\w))*+')",
            r"(?P<spelt>\$'(?:[^'\\]*+\\u[0-9a-fA-F]{4})+[^'\\]*+')",
            r'(?P<double>"(?:\\.|[^"\\])*+")',
            rf'(?P<mixed>"[^"“”]*[“”]{closes})',
            rf"(?P<apostrophe>(?<=\w)'(?=[^']*+\Z|\w[^']*+'(?!{closes}|[\"\\])))",
            r"(?P<single>'[^']*+')",
            r"(?P<escaped>\\.)",
            r"""(?P<plain>\w+|[^"'\\])""",
        ]
    else:
        pieces = [
            rf"""{opens}(?P<quoted>(?:{CURLY}|"[^"]*"|"[^"“”]*[“”]|'.*?['’]){closes})""",
            r'(?P<plain>\w+|[^"“„”])',
        ]
    return re.compile(f"[{parting}]"), re.compile("|".join(pieces), re.DOTALL)
