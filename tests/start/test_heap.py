"""Two allocators that move the program's break at once corrupt each other's memory."""

import subprocess
import sys

import pytest

PROBE = """
import ctypes, sys
from crawler.graphics.display import open_display
if sys.argv[1] == "open":
    open_display((64, 64), offscreen=True)
sbrk = ctypes.CDLL(None).sbrk
sbrk.restype, sbrk.argtypes = ctypes.c_void_p, [ctypes.c_long]
before = sbrk(0)
held = [bytearray(50_000) for _ in range(2000)]
grown = sbrk(0)
del held
print(before == grown == sbrk(0))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only glibc's allocator uses sbrk")
@pytest.mark.parametrize(("display", "stays"), [("open", "True"), ("none", "False")])
def test_once_the_display_is_open_the_c_library_leaves_the_break_alone(display, stays):
    run = subprocess.run([sys.executable, "-c", PROBE, display], capture_output=True, text=True, timeout=120)
    assert run.stdout.strip() == stays, run.stderr
