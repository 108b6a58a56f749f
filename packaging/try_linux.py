"""Installs what was built for Linux in each way that a user can, and tries it. The .deb needs root."""

import argparse
import subprocess
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from notices import NOTICES_NAME
from trial import AWKWARD, Installed, Trial, conclude, expect
from trial_sharing import share
from workshop import ROOT, VERSION, BuildError, run


@contextmanager
def wheel(built: Path, folder: Path) -> Iterator[Installed]:
    yield _with_pip(str(built / f"crawler-{VERSION}-py3-none-any.whl"), folder)


@contextmanager
def git(built: Path, folder: Path) -> Iterator[Installed]:
    yield _with_pip(f"git+{ROOT.as_uri()}", folder)


@contextmanager
def archive(built: Path, folder: Path) -> Iterator[Installed]:
    run("tar", "-xf", built / f"crawler-{VERSION}-linux-x86_64.tar.gz", "-C", folder)
    unpacked = folder / f"crawler-{VERSION}"
    told = (unpacked / NOTICES_NAME).read_text(encoding="utf-8")
    expect(all(name in told for name in ("FFmpeg", "OpenBLAS", "pyo3")), "it has licence notices")
    (folder / "link").symlink_to(unpacked / "crawler")
    yield Installed([folder / "link"], unpacked, unpacked / "lib")


@contextmanager
def deb(built: Path, folder: Path) -> Iterator[Installed]:
    if subprocess.run(["dpkg", "--status", "crawler"], capture_output=True, check=False).returncode == 0:
        raise BuildError("The package `crawler` is installed already, and this would remove it.")
    run("apt-get", "install", "-y", "--no-install-recommends", built / f"crawler_{VERSION}_amd64.deb")
    try:
        run("desktop-file-validate", "/usr/share/applications/crawler.desktop")
        expect(
            Path("/usr/share/icons/hicolor/256x256/apps/crawler.png").exists(), "it has a menu entry and icon"
        )
        # GLib finds the menu entry's command on PATH, which must still hold no Python.
        (folder / "crawler").symlink_to("/usr/bin/crawler")
        yield Installed(
            ["/usr/bin/crawler"],
            Path("/opt/crawler"),
            Path("/opt/crawler/lib"),
            environment={"PATH": str(folder)},
            opener=["/usr/bin/gio", "open"],
        )
    finally:
        run("dpkg", "--purge", "crawler")
    expect(not Path("/opt/crawler").exists(), "removing it leaves nothing behind")
    expect(".crawl" not in Path("/usr/share/mime/globs").read_text(), "the desktop forgets .crawl files")


def _with_pip(source: str, folder: Path) -> Installed:
    """With no pins, as a user's pip would."""
    venv.create(folder, with_pip=True, symlinks=True)
    run(folder / "bin/python", "-m", "pip", "install", "--no-compile", source)
    library = next(folder.glob("lib/*/site-packages"))
    return Installed([folder / "bin/crawler"], library / "crawler/data", library, has_editor=True)


WAYS = {way.__name__: way for way in (wheel, git, archive, deb)}
SHARED_WITH = ("wheel", "deb")  # Each of the others installs the same files as one of these.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("built", type=Path, help="the folder that build.py wrote")
    parser.add_argument("--only", action="append", choices=WAYS)
    parser.add_argument("--pictures", type=Path, help="a folder for the pictures of The Barrow")
    arguments = parser.parse_args()
    for name in arguments.only or WAYS:
        print(name, flush=True)
        with TemporaryDirectory() as scratch:
            place = Path(scratch, AWKWARD)
            place.mkdir()
            with WAYS[name](arguments.built.resolve(), place) as installed:
                trial = Trial(installed, Path(scratch, "elsewhere"))
                trial.everything()
                if name in SHARED_WITH:
                    share(trial, arguments.pictures and arguments.pictures / name)


if __name__ == "__main__":
    conclude(main)
