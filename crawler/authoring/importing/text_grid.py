"""A map typed as plain text, one character a square."""

import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from crawler.authoring.importing.draft import Draft, Mark, refuse_past_the_limit
from crawler.authoring.importing.report import Report
from crawler.content.sheet import MOST_SQUARES_A_SIDE, MOST_THINGS
from crawler.grid import CRAWL, FLOOR, ROCK, STEPS, Square, beside
from crawler.places import Place
from crawler.rules.problems import bad_file

_GROUNDS = {"#": ROCK, " ": ROCK, "\u00a0": ROCK, ".": FLOOR, "·": FLOOR, "~": CRAWL}
_THINGS: dict[str, tuple[str, dict[str, object]]] = {
    "+": ("door", {}),
    "'": ("door", {"open": True}),
    "@": ("entrance", {}),
    "<": ("entrance", {}),
    ">": ("exit", {}),
    "^": ("trap", {"kind": "plate"}),
}
_WALL_LIKE = re.compile(r"[-|\t\u2500-\u259f]")  # Lines and blocks.
_WORD = re.compile(r"[^\W\d_]{3}")
_MOST_SLIPS = 2000
_LONGEST_LINE = 2000
_LINES_JUDGED = 600
_LETTERS_JUDGED = 200_000
_MOST_LINES = 10_000


def _lines_of(text: str) -> list[str]:
    """Word processors turn three dots into one character."""
    return [line.rstrip() for line in re.split(r"\r{0,2}\n|\r", text.replace("…", "..."))]


def is_text_grid(text: str, is_a_cell: Callable[[str], bool]) -> bool:
    """Whether more of its first lines look like rows of a grid than like rows of a table."""
    balance = 0
    for line in islice(filter(None, _lines_of(text[:_LETTERS_JUDGED])), _LINES_JUDGED):
        cells = re.split(r"[,;\t]", line[:_LONGEST_LINE])
        if len(cells) > 1 and any(is_a_cell(cell.strip(' "')) for cell in cells):
            balance -= 1
        elif _is_a_row(line):
            balance += 1
    return balance > 0


def _is_a_row(line: str) -> bool:
    """A title or a line of a legend has words in it, or few marks."""
    line = _without_remark(line)[0]
    marks = sum(map(line.count, "#.·~"))
    is_mostly_marks = 2 * (marks + sum(map(line.count, _THINGS))) >= len(line.replace(" ", ""))
    has_words = re.search(r"(^|\s)[^\W\d_]{3,}([\s.:]|$)", line)
    return marks > 0 and len(line) > 1 and is_mostly_marks and not has_words


def _without_remark(line: str) -> tuple[str, str]:
    """A remark is words to the right of the last wall, after two spaces."""
    last_wall = line.rfind("#") + 1
    word = _WORD.search(line, last_wall)
    gap = line.rfind("  ", last_wall, word.start()) if word else -1
    if gap > 0 and line[:gap].strip():
        return line[:gap].rstrip(), line[gap:].strip()
    return line, ""


def read_text_grid(text: str, source: Path, report: Report) -> Draft:
    if (count := max(map(text.count, "\r\n"))) > _MOST_LINES:
        raise bad_file(source, f"has {count:,} lines; the limit is {MOST_SQUARES_A_SIDE} rows")
    lines = _lines_of(text)
    numbers = [number for number, line in enumerate(lines) if line and _is_a_row(line)]
    if not numbers:
        raise bad_file(source, "no floor is drawn in it; type `.` for each square of floor")
    top, end = numbers[0], numbers[-1] + 1
    rows, remarks = zip(*map(_without_remark, lines[top:end]), strict=True)
    # `# # . #` has a space after each square.
    step = 2 if not any(row[1::2].strip() for row in rows) and any(" ." in row for row in rows) else 1
    refuse_past_the_limit(-(-max(map(len, rows)) // step), len(rows), source)
    reader = _Reader(top, step, source, report)
    for number, line in enumerate([*lines[:top], *remarks, *lines[end:]]):
        if number < top and not reader.draft.title and re.search(r"\w", line):
            reader.draft.title = line.strip(" \t#=-*/;")
        elif line:
            reader.leave_out(
                f"line {number + 1}: `{line.strip():.80}` is no part of the map", Place(line=number + 1)
            )
    if step > 1:
        report.say("the space after each square is left out")
    reader.read([row[::step] for row in rows])
    return reader.draft


class _Reader:
    def __init__(self, top: int, step: int, source: Path, report: Report) -> None:
        self.top, self.step, self.source, self.report = top, step, source, report
        self.draft = Draft()

    def read(self, rows: list[str]) -> None:
        draft = self.draft
        letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
        draft.cells = {square: _GROUNDS.get(letter, FLOOR) for square, letter in letters.items()}
        others = {square: letter for square, letter in letters.items() if letter not in _GROUNDS}
        draft.cells.update({square: ROCK for square, letter in others.items() if _WALL_LIKE.match(letter)})
        # The `+` at the corner of a wall, or a letter set in rock, leads nowhere.
        draft.cells.update({square: ROCK for square in others if not draft.neighbours(square)})
        if all(cell == ROCK for cell in draft.cells.values()):
            raise bad_file(self.source, "no floor is drawn in it; type `.` for each square of floor")
        starts = [square for mark in "@<" for square, letter in others.items() if letter == mark]
        start = next(filter(draft.is_open, starts), None)
        for square, letter in others.items():
            self._read_mark(square, letter, start)
        for y in range(1, len(rows) - 1):
            if not rows[y] and rows[y - 1]:
                message = f"line {self.top + y + 1} is empty, so it is rock and cuts the floor in two"
                self.report.warn("empty-row", message, self.source, Place(line=self.top + y + 1))

    def _read_mark(self, square: Square, letter: str, start: Square | None) -> None:
        line, column = self.top + square[1] + 1, square[0] * self.step + 1
        where, place = f"line {line}, column {column}", Place(line=line, column=column, square=square)
        shown = f"`{letter}`" if letter.isprintable() else f"U+{ord(letter):04X}"
        kind, fields = _THINGS.get(letter, ("", {}))
        if not self.draft.is_open(square):
            cause = "has no floor next to it" if kind else "is no mark of a text grid"
            self.leave_out(f"{where}: {shown} {cause}, and is left as rock", place)
        elif not kind:
            self.leave_out(f"{where}: {shown} is no mark of a text grid, and is left as floor", place)
        elif kind == "entrance" and square != start:
            self.leave_out(f"{where}: {shown} is another way in, and is left as floor", place)
        elif len(self.draft.marks) >= MOST_THINGS:
            raise bad_file(self.source, f"a floor has more than the limit of {MOST_THINGS:,} things")
        else:
            sides = (side for side in STEPS if self.draft.is_open(beside(square, side)))
            facing = {"facing": next(sides)} if kind == "entrance" else {}
            self.draft.marks.append(Mark(kind, square, {**fields, **facing}, place=where))

    def leave_out(self, line: str, place: Place) -> None:
        self.report.leave_out(line, place)
        if len(self.report.not_understood) > _MOST_SLIPS:
            first = self.report.not_understood[0]
            raise bad_file(
                self.source, f"over {_MOST_SLIPS:,} marks and lines are not understood, from {first}"
            )
