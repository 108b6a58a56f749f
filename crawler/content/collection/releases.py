"""Which of two releases of a campaign is the later. An author may write any text for one."""

import re

_EARLY = re.compile(r"[\W_]*(dev|alpha|beta|pre|rc)")


def is_older(release: str, than: str) -> bool:
    """`1.9` is older than `1.10`, and `2.0 beta` than `2`. One with no number is older than any with one."""
    return release_order(release) < release_order(than)


def release_order(release: str) -> tuple[tuple[int, ...], bool, tuple[tuple[int, str], ...]]:
    """Releases that cannot be told apart, such as `v1.0` and `1`, or `Spring` and `Autumn`, are equal."""
    found = re.search(r"(\d+(?:[.\-_]\d+)*)(.*)", release.casefold(), re.DOTALL)
    if not found:
        return (), False, ()
    numbers = [int(number) for number in re.findall(r"\d+", found[1])]
    while len(numbers) > 1 and not numbers[-1]:
        numbers.pop()
    words = re.findall(r"(\d+)|([^\W\d_]+)", found[2])
    rest = tuple((int(number) if number else -1, word) for number, word in words)
    return tuple(numbers), not _EARLY.match(found[2]), rest
