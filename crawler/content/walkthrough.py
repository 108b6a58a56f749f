"""The walkthrough format: one step a line, with shell-style quoting and `#` comments."""

import math
import re
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from typing import Any, get_args

from crawler.content.files import read_text
from crawler.content.quests import QuestState
from crawler.grid import SQUARE, STEPS, Square
from crawler.places import Place
from crawler.records import dataclass
from crawler.rules.problems import bad_file, suggest
from crawler.rules.quoting import Word, scan

USUAL_ROUTE = "walks/direct.walk"  # What bots follow, unless they are given another.
MOST_LINES = 100_000
LONGEST_LINE = 5000
LONGEST_WAIT = 3600
OPENING_STEPS = ("seed", "difficulty", "party")  # They say how the game begins.

# Each step and its arguments. One in brackets may be left out.
STEP_FORMS = {
    "walk": "X,Y",
    "run": "X,Y",
    "push": "ID SIDE",
    "stand": "X.X,Y.Y",
    "face": "SIDE",
    "look": "ID",
    "use": "ID",
    "open": "ID",
    "shoot": "ID",
    "press": "ALIAS",
    "hold": "ALIAS SECONDS",
    "bind": "ALIAS CONTROL [CONTROL]",
    "wait": "SECONDS",
    "save": "SLOT",
    "load": "SLOT",
    "seed": "N",
    "difficulty": "NAME",
    "party": "ACTOR [ACTOR] [ACTOR] [ACTOR]",
    "flag": "NAME on|off",
    "bot": "greedy|random|masher|planner",
    "fight": "",
    "attack": "ID",
    "spare": "ID",
    "title": "",
    "choose": "WIDGET",
    "click": "WIDGET",
    "control": "CONTROL [CONTROL]",
    "answer": "TEXT",
    "buy": "ITEM [AMOUNT]",
    "sell": "ITEM [AMOUNT]",
    "equip": "ITEM [UNIT]",
    "unequip": "ITEM [UNIT]",
    "apply": "ITEM [UNIT]",
    "discard": "ITEM",
    "outfit": "",
    "build": "NTH",
    "learn": "NAME",
    "picture": "FILE",
}
EXPECT_FORMS = {
    "at": "X,Y",
    "floor": "NAME",
    "won": "",
    "ending": "NAME",
    "flag": "NAME",
    "has": "ITEM [AMOUNT]",
    "open": "ID",
    "armed": "ID",
    "found": "ID",
    "prompt": "[TEXT]",
    "sight": "X,Y X,Y",
    "shot": "X,Y X,Y",
    "route": "X,Y",
    "battle": "",
    "panel": "[NAME]",
    "said": "TEXT",
    "alive": "ID",
    "visible": "ID",
    "near": "ID X,Y",
    "member": "NAME",
    "quest": "NAME not-given|under-way|done|failed",
    "secrets": "N",
    "setting": "NAME VALUE",
}


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    verb: str
    args: tuple[Any, ...]
    expects: bool | None = None  # For an `expect`: False after `not`.


@dataclass(frozen=True)
class Walkthrough:
    file: str
    lines: tuple[Line, ...]

    @property
    def opening(self) -> list[Line]:
        return list(takewhile(lambda line: line.verb in OPENING_STEPS, self.lines))


def read_walkthrough(path: Path) -> Walkthrough:
    script = parse_walkthrough(read_text(path), str(path))
    if campaign := next((up for up in path.resolve().parents if (up / "campaign.json").is_file()), None):
        for line in script.lines:
            if line.verb == "picture" and not _is_picture_within(line.args[0], campaign, Path.cwd()):
                cause = "a campaign's walkthrough may write only a `.png`, in its folder or the current one"
                raise bad_file(path, f"line {line.number}: {cause}", Place(line=line.number))
    return script


def _is_picture_within(file: str, *folders: Path) -> bool:
    try:
        target = Path(file).resolve()
    except (OSError, ValueError, RuntimeError):
        return False
    return target.suffix.lower() == ".png" and any(map(target.is_relative_to, folders))


def parse_walkthrough(text: str, file: str = "walkthrough") -> Walkthrough:
    if text.count("\n") > MOST_LINES or len(rows := text.splitlines()) > MOST_LINES:
        raise bad_file(file, f"has more than the limit of {MOST_LINES:,} lines")
    lines: list[Line] = []
    for number, row in enumerate(rows, 1):
        try:
            if len(row) > LONGEST_LINE:
                raise ValueError(f"it is longer than the limit of {LONGEST_LINE} characters")
            words = split_step(row)
            if words:
                lines.append(_line(number, row.strip(), words))
            late = words and len(lines) > 1 and lines[-2].verb not in OPENING_STEPS
            if late and lines[-1].verb in OPENING_STEPS:
                raise ValueError(f"`{lines[-1].verb}` must come before every other step")
        except ValueError as error:
            raise bad_file(file, f"line {number}: {error}", Place(line=number)) from error
    return Walkthrough(file, tuple(lines))


def split_step(row: str) -> list[str]:
    """The words of one line. Raises ValueError."""
    return [word.text for word in step_words(row)]


def step_words(row: str) -> list[Word]:
    """Those before its comment, and where each is written. Raises ValueError."""
    return list(takewhile(lambda word: not word.is_mark, scan(row.replace("\N{NO-BREAK SPACE}", " "), "#")))


def _line(number: int, text: str, words: list[str]) -> Line:
    verb, *rest = words
    verb, forms, expects, lead = verb.lower(), STEP_FORMS, None, ""
    if verb == "expect":
        expects = not (rest and rest[0].lower() == "not")
        verb, *rest = rest[not expects :] or [""]
        verb, forms, lead = verb.lower(), EXPECT_FORMS, "expect "
    if verb not in forms:
        raise ValueError(f"unknown step `{lead}{verb}`{suggest(verb, [*forms, 'expect'])}")
    wanted = forms[verb].split()
    if wanted[:1] == ["ALIAS"] and len(rest) > len(wanted):  # An alias reads the same without its quotes.
        cut = len(rest) - len(wanted) + 1
        rest = [" ".join(rest[:cut]), *rest[cut:]]
    if not sum(not word.startswith("[") for word in wanted) <= len(rest) <= len(wanted):
        raise ValueError(
            f"it should read `{lead}{verb} {forms[verb]}`; put quotes round words that go together"
        )
    args = (_READERS.get(kind.strip("[]"), str)(word) for kind, word in zip(wanted, rest, strict=False))
    return Line(number, text, verb, tuple(args), expects)


def _square(word: str) -> Square:
    if not (found := re.fullmatch(r"(-?\d{1,6}),(-?\d{1,6})", word)):
        raise ValueError(f"`{word}` should be a square such as `4,2`")
    return int(found[1]), int(found[2])


def _point(word: str) -> tuple[float, float]:
    """From squares, where `4,2` is the middle of that square, to metres."""
    if not (found := re.fullmatch(r"(-?\d{1,6}(?:\.\d+)?),(-?\d{1,6}(?:\.\d+)?)", word)):
        raise ValueError(f"`{word}` should be a point such as `4.25,2`")
    return (float(found[1]) + 0.5) * SQUARE, -(float(found[2]) + 0.5) * SQUARE


def _number(most: float) -> Callable[[str], float]:
    def read(word: str) -> float:
        number = float(word) if re.fullmatch(r"\d*\.?\d+|\d+\.", word) else math.nan
        if not 0 <= number <= most:
            raise ValueError(f"`{word}` should be a number from 0 to {most:.0f}")
        return number

    return read


def _whole(word: str) -> int:
    if not re.fullmatch(r"-?\d{1,18}", word):
        raise ValueError(f"`{word}` should be a whole number")
    return int(word)


def _nth(word: str) -> int:
    if not re.fullmatch(r"[1-9]", word):
        raise ValueError(f"`{word}` should be a whole number from 1 to 9")
    return int(word)


def _picture_name(word: str) -> str:
    if Path(word).suffix.lower() != ".png" or "\0" in word:
        raise ValueError(f"a picture's name must end in `.png`, and `{word}` does not")
    return word


def _one_of(*options: str) -> Callable[[str], str]:
    def read(word: str) -> str:
        if word.lower() not in options:
            raise ValueError(f"`{word}` should be {' or '.join(options)}{suggest(word, options)}")
        return word.lower()

    return read


_READERS: dict[str, Callable[[str], object]] = {
    "X,Y": _square,
    "X.X,Y.Y": _point,
    "SIDE": _one_of(*STEPS),
    "SECONDS": _number(LONGEST_WAIT),
    "AMOUNT": _number(1e6),
    "N": _whole,
    "NTH": _nth,
    "FILE": _picture_name,
    "not-given|under-way|done|failed": _one_of(*get_args(QuestState)),
    "on|off": _one_of("on", "off"),
}
