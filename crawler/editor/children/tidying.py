"""Keeps Python's search for garbage out of the time that the author waits."""

import gc
from collections.abc import Callable

_SELDOM = 3_000_000  # New objects. Only a very long job comes to this.


def collect_between_jobs() -> Callable[[], object]:
    """Call once all is imported. It gives what to call after each job."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_SELDOM)
    return gc.collect
