"""Where an installed build starts. Python and Panda3D are frozen into it; the rest lies in `lib`."""

import ctypes
import importlib
import multiprocessing
import os
import sys
from pathlib import Path

WINDOWED_NAME = "Play Crawler"
# The standard library is the building machine's, and Debian's looks for this module under another name.
_BUILD_FACTS = {"linux": "_sysconfigdata__linux_x86_64-linux-gnu", "darwin": "_sysconfigdata__darwin_darwin"}


def start() -> None:
    beside = Path(sys.executable).parent
    sys.path.append(str((beside.parent / "Resources" if sys.platform == "darwin" else beside) / "lib"))
    sys.dont_write_bytecode = True  # The uninstallers remove only what was installed.
    if sys.platform in _BUILD_FACTS:
        os.environ["_PYTHON_SYSCONFIGDATA_NAME"] = _BUILD_FACTS[sys.platform]
    multiprocessing.freeze_support()
    importlib.import_module("crawler.cli").main()  # By name, so that the freezer does not follow it.


def start_without_console() -> None:
    """Its output goes to a log, so a failure would otherwise look like nothing happening."""
    try:
        start()
    except BaseException as stop:
        if sys.platform == "win32" and not (isinstance(stop, SystemExit) and not stop.code):
            log = Path.home() / "AppData/Local/Crawler/output.log"
            message = f"Crawler has stopped. The reason is at the end of\n{log}"
            sys.stderr.flush()
            ctypes.windll.user32.MessageBoxW(None, message, "Crawler", 0x10)
        raise


if __name__ == "__main__":
    start_without_console() if Path(sys.executable).stem == WINDOWED_NAME else start()
