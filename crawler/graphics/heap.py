"""Room in Panda3D's heap, so that other threads can make nodes while the main thread is in the driver.

On Linux, Panda3D's allocator and the C library's both grow by `sbrk`, each under a lock of its own. If they
do so at the same moment, the process crashes. While Panda3D has free blocks to reuse, it never asks.
"""

import sys
from functools import cache

from panda3d.core import Geom, GeomVertexArrayData, GeomVertexFormat

_BLOCK_BYTES = 256 * 1024 - 128  # Anything larger is mapped apart from the heap.
_FREE_BLOCKS = 128


@cache
def reserve_heap() -> list[GeomVertexArrayData]:
    """Call it from the main thread. Nothing is written to the blocks, so they take only addresses."""
    columns = GeomVertexFormat.get_v3().get_array(0)
    count = 2 * _FREE_BLOCKS if sys.platform == "linux" else 0
    blocks = [GeomVertexArrayData(columns, Geom.UH_static) for _ in range(count)]
    for block in blocks:
        block.modify_handle().reserve_num_rows(_BLOCK_BYTES // columns.stride)
    return blocks[1::2]  # These are kept, so that the free ones are not joined and spent on a few textures.
