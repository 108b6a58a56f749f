"""A walkthrough, step by step. Lines count from 1, as its errors do."""

import re
from collections.abc import Sequence

from crawler.content.documents.document import Document, refuse_unless_text
from crawler.content.walkthrough import Walkthrough, parse_walkthrough, split_step, step_words
from crawler.rules.quoting import CURLY_MARKS

_SPACE = " \t\N{NO-BREAK SPACE}"


class WalkthroughDocument(Document):
    @property
    def steps(self) -> Walkthrough:
        """As the game reads them. Raises Fault."""
        return parse_walkthrough(self.text, str(self.path))

    def words(self, line: int) -> list[str]:
        return split_step(self._lines(line)[line - 1][0])

    def set_step(self, line: int, words: Sequence[str]) -> None:
        """The line keeps its indent, its comment, and the spelling of each word that stays."""
        lines = self._lines(line)
        text, end = lines[line - 1]
        try:
            split_step(text)
        except ValueError:  # With a quote left open, there is no telling its words apart.
            text = _indent(text)
        old = step_words(text)
        start, stop = (old[0].start, old[-1].end) if old else (len(_indent(text)),) * 2
        new = ""
        for number, word in enumerate(words):
            was = text[old[number].start : old[number].end] if number < len(old) else ""
            if number:
                new += text[old[number - 1].end : old[number].start] if was else " "
            new += was if was and split_step(was) == [word] else self._written(word, was)
        lines[line - 1] = text[:start] + new + (" " if text[stop:] and not old else "") + text[stop:], end
        self._store(lines)

    def insert_step(self, line: int, words: Sequence[str], comment: str = "") -> None:
        """It becomes line `line`; one more than there are lines is the end."""
        lines = self._lines(line, beyond=1)
        _refuse_line_breaks(comment)
        near = [text for text, _ in (*lines[: line - 1][::-1], *lines[line - 1 :]) if text.strip()]
        parts = [" ".join(map(self._written, words)), f"# {comment}" if comment else ""]
        text, end = _indent(near[0] if near else "") + "  ".join(filter(None, parts)), self.line_end
        if line > len(lines) and lines and not lines[-1][1]:
            lines[-1], end = (lines[-1][0], end), ""
        lines.insert(line - 1, (text, end))
        self._store(lines)

    def remove_line(self, line: int) -> None:
        lines = self._lines(line)
        if not lines.pop(line - 1)[1] and lines:
            lines[-1] = lines[-1][0], ""
        self._store(lines)

    @property
    def line_end(self) -> str:
        return super().line_end.replace("\r\r", "\r")  # The reader counts a doubled return as two lines.

    def _lines(self, wanted: int, beyond: int = 0) -> list[tuple[str, str]]:
        """Each line and its ending."""
        pairs = zip(self.text.splitlines(), self.text.splitlines(keepends=True), strict=True)
        lines = [(text, whole[len(text) :]) for text, whole in pairs]
        if not 1 <= wanted <= len(lines) + beyond:
            raise LookupError(f"there is no line {wanted}")
        return lines

    def _store(self, lines: list[tuple[str, str]]) -> None:
        self.text = "".join(text + end for text, end in lines)

    def _written(self, word: str, old: str = "") -> str:
        """In the quotes that the old word had, or else, if it needs any, in those that the file uses."""
        _refuse_line_breaks(word)
        if not old.startswith(("'", '"')) and re.fullmatch(rf"""[^\s'"\\#{CURLY_MARKS}]+""", word):
            return word
        habit = re.search(r"""^[^#\n]*?(['"])""", f"{old}\n{self.text}", re.MULTILINE)
        if habit and habit[1] == "'" and "'" not in word:
            return f"'{word}'"
        return '"' + re.sub(r'["\\]', r"\\\g<0>", word) + '"'


def _indent(text: str) -> str:
    return text[: len(text) - len(text.lstrip(_SPACE))]


def _refuse_line_breaks(text: str) -> None:
    refuse_unless_text(text)
    if len(f"{text}.".splitlines()) > 1:
        raise ValueError(f"a step is one line, and {text!r:.60} has a line break in it")
