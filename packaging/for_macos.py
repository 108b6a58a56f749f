"""Crawler.app for Intel Macs, zipped. It is not signed."""

import plistlib
import struct
from pathlib import Path

from native import native_files
from program import assemble
from workshop import MACOS, VERSION, BuildError, Workshop, zipped

_UNIVERSAL, _X86_64 = b"\xca\xfe\xba\xbe", 0x01000007


def build(workshop: Workshop, game: Path) -> list[Path]:
    # Panda's own bundler files everything under MacOS once there is a console program, so this does its job.
    root = workshop.fresh("macos")
    contents = root / "Crawler.app/Contents"
    assemble(workshop, MACOS, game, contents / "MacOS", contents / "Resources")
    for file in native_files(contents):
        keep_intel_code(file)
    (contents / "Resources/crawler.icns").write_bytes(icns(workshop.icon(root / "icon.png").read_bytes()))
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
    return [zipped(contents.parent, workshop.output / f"crawler-{VERSION}-macos-x86_64.zip")]


def icns(png: bytes) -> bytes:
    """An icon of one picture, 256 pixels square. Pillow would add larger copies, ten times the bytes."""
    entry = struct.pack(">4sI", b"ic08", 8 + len(png)) + png
    return struct.pack(">4sI", b"icns", 8 + len(entry)) + entry


def keep_intel_code(file: Path) -> None:
    """Does what `lipo -thin x86_64` does. An Intel program never loads a universal file's other parts."""
    whole = file.read_bytes()
    if not whole.startswith(_UNIVERSAL):
        return
    [count] = struct.unpack_from(">I", whole, 4)
    for processor, _, start, size, _ in struct.iter_unpack(">5I", whole[8 : 8 + 20 * count]):
        if processor == _X86_64:
            file.write_bytes(whole[start : start + size])
            return
    raise BuildError(f"{file} has no code for x86-64.")
