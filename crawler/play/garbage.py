"""When Python looks through all its objects for garbage, which takes as long as several frames."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_QUICK_LOOKS_BETWEEN = 200  # Python's own 10 comes round every minute or two of play.


@contextmanager
def rare_full_collections() -> Iterator[None]:
    """Young garbage goes as ever. Call `gc.collect` where a pause is not felt, as on a change of floor."""
    before = gc.get_threshold()
    gc.set_threshold(before[0], before[1], _QUICK_LOOKS_BETWEEN)
    try:
        yield
    finally:
        gc.set_threshold(*before)
