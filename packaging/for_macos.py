"""Crawler.app for Intel Macs, zipped. It is not signed."""

import plistlib
import shutil
from pathlib import Path

from program import assemble
from workshop import MACOS, VERSION, Workshop


def build(workshop: Workshop, game: Path) -> list[Path]:
    # Panda's own bundler files everything under MacOS once there is a console program, so this does its job.
    root = workshop.fresh("macos")
    contents = root / "Crawler.app/Contents"
    assemble(workshop, MACOS, game, contents / "MacOS", contents / "Resources")
    workshop.icon(contents / "Resources/crawler.icns")
    facts = {
        "CFBundleName": "Crawler",
        "CFBundleIdentifier": "game.crawler.Crawler",
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "crawler",
        "CFBundleIconFile": "crawler.icns",
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        "LSMinimumSystemVersion": "11.0",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))
    name = workshop.output / f"crawler-{VERSION}-macos-x86_64"
    return [Path(shutil.make_archive(str(name), "zip", root, "Crawler.app"))]
