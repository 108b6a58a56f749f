"""Names for new abilities and actors."""

from collections.abc import Collection
from itertools import count

from crawler.editor.model.project import Refused

_LONGEST = 120


def refuse_name(name: str, taken: Collection[str], what: str) -> None:
    """The game takes two names that differ only in case for one, where it can."""
    if not 0 < len(name) <= _LONGEST:
        raise Refused(f"A name has from 1 to {_LONGEST} letters.")
    if same := next((each for each in taken if each.casefold() == name.casefold()), None):
        raise Refused(f"There is {what} named {same} already.")


def free_name(wanted: str, taken: Collection[str]) -> str:
    """`Orb`, or else `Orb 2`, `Orb 3`..."""
    folded = {each.casefold() for each in taken}
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if name.casefold() not in folded)
