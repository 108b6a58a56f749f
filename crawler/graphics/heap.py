"""Makes it safe on Linux for one thread to use Panda3D while another draws."""

import sys
from functools import cache

_BLOCK_BYTES, _BLOCKS = 16 << 20, 24  # Of addresses. Memory is taken only as they are used.


@cache
def keep_heaps_apart() -> bytes:
    """Call it from the main thread, before any other uses Panda3D.

    Panda3D's allocator and the C library's both grow with `sbrk`, which is not safe from two threads at once:
    both can be given the same memory. So the C library is made to take now all that it will need.
    """
    if sys.platform != "linux":
        return b""
    bytes(_BLOCK_BYTES * 3 // 2)  # Once it has freed one so large, it takes smaller ones from its heap.
    blocks = [bytes(_BLOCK_BYTES) for _ in range(_BLOCKS)]
    return blocks[-1]  # While this is kept, the room below it cannot be given back.
