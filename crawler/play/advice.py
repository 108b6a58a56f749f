"""What the prover answers when it is asked for a hint. It is data, and crosses from another process."""

from typing import Literal

from crawler.grid import Square
from crawler.records import dataclass


@dataclass(frozen=True)
class Deed:
    """One thing for the player to do."""

    verb: str  # A key of `hint_words.DEEDS`.
    floor: str
    square: Square | None = None  # None for what can be done anywhere.
    name: str = ""  # Of the thing, actor or item.
    goods: tuple[tuple[str, float], ...] = ()  # To get from it, with their amounts.
    answers: tuple[str, ...] = ()
    wear: str = ""  # Gear to put on first.
    take_off: tuple[str, ...] = ()
    side: str = ""  # Toward which to push it.
    hurry: bool = False  # A timer is running.
    way: tuple[Square, ...] = ()  # From the party, by which nothing harmful is set off.
    spot: tuple[float, float] | None = None  # Where to stand, if that matters.


@dataclass(frozen=True)
class Advice:
    verdict: Literal["next", "lost", "unsure", "busy", "edited", "failed"]
    deed: Deed | None = None  # The next, which is on the party's floor.
    aim: Deed | None = None  # What that is for, if it only clears the way or leads to another floor.
    save: str = ""  # If the game is lost, the newest save that is sure to be winnable.
    save_place: str = ""
