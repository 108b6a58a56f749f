"""A second thread that makes nodes never moves the end of the heap, which the main thread may be moving."""

import subprocess
import sys
from pathlib import Path

import pytest

PROBE = """
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from panda3d.core import PTA_uchar
from crawler.graphics.heap import reserve_heap

def heap_end():
    return [line.split()[0] for line in Path("/proc/self/maps").read_text().splitlines() if "[heap]" in line]

def work():
    before = heap_end()
    arrays = [PTA_uchar.empty_array(size) for size in (1_000, 30_000, 200_000, 350_000) * 40]
    print("moved" if heap_end() != before else "still", len(arrays))

if sys.argv[1] == "reserved":
    reserve_heap()
with ThreadPoolExecutor(1) as pool:
    pool.submit(work).result()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux grows the heap this way")
@pytest.mark.parametrize(("heap", "end"), [("reserved", "still"), ("bare", "moved")])
def test_only_a_reserve_keeps_the_end_of_the_heap_still(heap, end):
    done = subprocess.run(
        [sys.executable, "-c", PROBE, heap],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=60,
        check=True,
    )
    assert done.stdout.split()[0] == end
