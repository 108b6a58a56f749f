"""Builds the wheel, and the installers of each system named (all of them if none is)."""

import argparse
import os
import sys
from pathlib import Path

import for_linux
import for_macos
import for_windows
from workshop import ROOT, BuildError, Workshop, require_host

BUILDERS = {"linux": for_linux.build, "windows": for_windows.build, "macos": for_macos.build}
TOOLS = {"linux": ("dpkg-deb", "dpkg"), "windows": ("makensis", "nsis")}
MOST_MEGABYTES = 100


def build(systems: list[str], work: Path, output: Path) -> None:
    require_host(dict(TOOLS[name] for name in systems if name in TOOLS))
    os.umask(0o022)  # What is installed must be readable by every user.
    workshop = Workshop(work.resolve(), output.resolve())
    game = workshop.build_wheel()
    _report(game)
    for name in systems:
        for made in BUILDERS[name](workshop, game):
            _report(made)


def _report(made: Path) -> None:
    megabytes = made.stat().st_size / 1e6
    print(f"{megabytes:5.1f} MB  {made}", flush=True)
    if megabytes >= MOST_MEGABYTES:
        raise BuildError(f"{made.name} is over the limit of {MOST_MEGABYTES} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=", ".join(BUILDERS))
    parser.add_argument("--output", type=Path, default=ROOT / "dist", help="for the results (dist)")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="for all else (build)")
    arguments = parser.parse_args()
    if unknown := set(arguments.systems) - set(BUILDERS):
        parser.error(f"there is no system called {', '.join(unknown)}; choose from {', '.join(BUILDERS)}")
    try:
        build(arguments.systems or list(BUILDERS), arguments.work, arguments.output)
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
