"""Makes it safe on Linux for one thread to use Panda3D while another draws."""

import ctypes
import sys
from functools import cache

_M_TOP_PAD = -2  # From glibc's malloc.h.
_RESERVED_BYTES = 512 << 20  # Of addresses. Memory is taken only as they are used.


@cache
def keep_heaps_apart() -> None:
    """Call it before any second thread starts.

    Panda3D's allocator and the C library's both grow with `sbrk`, which is not safe from two threads at once:
    both can be given the same memory. So the C library takes now, in one piece, all that it will need.
    """
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_TOP_PAD, _RESERVED_BYTES)
        _ = [bytearray(100_000) for _ in range(40)]  # More than it has spare, so that it grows here.
