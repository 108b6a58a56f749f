"""When Python looks through all its objects for garbage, which takes as long as several frames."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_THRESHOLDS = (2000, 5, 200)  # With Python's own, a full collection comes every few minutes of play.


@contextmanager
def rare_full_collections() -> Iterator[None]:
    """Young garbage still goes. Call `gc.collect` where a pause is not felt, as on a change of floor."""
    before = gc.get_threshold()
    gc.set_threshold(*_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*before)
