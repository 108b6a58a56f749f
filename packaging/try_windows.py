"""Installs what was built for Windows under Wine, tries it, and uninstalls it.

On Debian 12 it needs wine, wine64, binutils-mingw-w64-x86-64 and xdotool.
"""

import argparse
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from trial import AWKWARD, Installed, Trial, conclude, expect
from workshop import VERSION, run

WINE = "/usr/lib/wine/wine64"  # /usr/bin/wine is a script that needs PATH.
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Crawler"
FILE_TYPE = (r"HKCU\Software\Classes\.crawl", r"HKCU\Software\Classes\Crawler.Campaign")
# Wine takes the encoding of file names from the locale, where Windows has no such thing to get wrong.
SETTINGS = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b", "LC_ALL": "C.UTF-8"}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def mend_wine(prefix: Path, ucrtbase: Path) -> None:
    """Wine 8 lacks two things that Windows 10 has: ProcessPrng, which Rust calls, and crealf, for numpy."""
    system = prefix / "drive_c/windows/system32"
    exports = prefix / "bcryptprimitives.def"
    exports.write_text("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    run("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", system / "bcryptprimitives.dll", exports)
    (system / "ucrtbase.dll").unlink()
    shutil.copy(ucrtbase, system / "ucrtbase.dll")


def try_folder(folder: Path, scratch: Path) -> None:
    environment = {**SETTINGS, "WINEPREFIX": os.environ["WINEPREFIX"]}
    console, windowed = ((WINE, folder / name) for name in ("crawler.exe", "Play Crawler.exe"))
    installed = Installed(console, folder, folder / "lib", windowed, environment, windows_path)
    Trial(installed, scratch).everything()


def try_installer(setup: Path, prefix: Path, scratch: Path) -> None:
    def wait_for(*command: str | Path) -> None:
        run(WINE, *command)
        run("wineserver", "--wait")  # An uninstaller starts a copy of itself and returns at once.

    wait_for(setup, "/S")
    folder = next(prefix.glob("drive_c/users/*/AppData/Local/Programs/Crawler"))
    shortcuts = "drive_c/users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Crawler.lnk"
    expect(any(prefix.glob(shortcuts)), "it is in the user's Start menu")
    expect(VERSION in run(WINE, "reg", "query", ENTRY), "it is in Add or Remove Programs")
    ending, opening = (run(WINE, "reg", "query", key, "/s") for key in FILE_TYPE)
    expect("Crawler.Campaign" in ending and 'Play Crawler.exe" "%1"' in opening, "it opens .crawl files")
    try_folder(folder, scratch)

    (scratch / "save.walk").write_text("save kept\n")
    run(WINE, folder / "crawler.exe", "walk", "fixture_hall", "save.walk", folder=scratch)
    (folder / "levels/mine.json").write_text("{}")
    wait_for(setup, "/S")
    expect((folder / "crawler.exe").exists(), "it installs over itself")
    wait_for(folder / "Uninstall Crawler.exe", "/S")
    left = [str(path.relative_to(folder)) for path in sorted(folder.rglob("*"))]
    expect(
        left == ["levels", "levels/mine.json"], "the uninstaller removes its own files and no others", left
    )
    expect(any(folder.parents[1].glob("Crawler/saves/*/kept/save.json")), "it leaves the saves")
    queries = ([WINE, "reg", "query", key] for key in (ENTRY, *FILE_TYPE))
    listed = any(subprocess.run(each, capture_output=True, check=False).returncode == 0 for each in queries)
    expect(
        not listed and not any(prefix.glob(shortcuts)), "it removes the shortcut, the entry and the file type"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("built", type=Path, help="the folder that build.py wrote")
    parser.add_argument("ucrtbase", type=Path, help="Microsoft's ucrtbase.dll, as in conda-forge's `ucrt`")
    parser.add_argument("--only", choices=["installer", "zip"])
    arguments = parser.parse_args()
    stem = arguments.built.resolve() / f"crawler-{VERSION}-windows-x86_64"
    with TemporaryDirectory() as scratch:
        prefix = Path(scratch, "wine")
        os.environ.update(SETTINGS, WINEPREFIX=str(prefix))
        os.environ.pop("CRAWLER_HOME", None)
        try:
            run(WINE, "winecfg", "-v", "win10")
            run("wineserver", "--wait")
            mend_wine(prefix, arguments.ucrtbase)
            if arguments.only != "zip":
                print("installer", flush=True)
                try_installer(Path(f"{stem}-setup.exe"), prefix, Path(scratch, "elsewhere"))
            if arguments.only != "installer":
                print("zip", flush=True)
                shutil.unpack_archive(f"{stem}.zip", Path(scratch, AWKWARD))
                try_folder(Path(scratch, AWKWARD, f"crawler-{VERSION}"), Path(scratch, "yonder"))
        finally:
            subprocess.run(["wineserver", "--kill"], check=False)  # This prefix's server alone.


if __name__ == "__main__":
    conclude(main)
