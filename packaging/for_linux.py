"""A .tar.gz that runs from wherever it is unpacked, and a .deb of the same folder."""

import shutil
import tarfile
from pathlib import Path

from notices import NOTICES_NAME
from program import assemble
from workshop import LINUX, PROJECT, VERSION, Workshop, run

WRAPPER = """\
#!/bin/sh
# The program finds its files by the name it was started with, so links are followed first.
# It also takes the encoding of file names from the locale, and Panda3D takes only UTF-8.
here=$(command -p readlink -f -- "$0")
LC_ALL=C.UTF-8 exec "${here%/*}/crawler-bin" "$@"
"""
MENU_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Crawler
Comment={description}
Exec=crawler %f
Icon=crawler
Terminal=false
Categories=Game;RolePlaying;
MimeType=application/x-crawler-campaign;
"""
# Triggers in shared-mime-info and desktop-file-utils take up this and the menu entry, so no script is needed.
FILE_TYPE = """\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-crawler-campaign">
    <comment>Crawler campaign</comment>
    <comment xml:lang="fr">Campagne Crawler</comment>
    <sub-class-of type="application/zip"/>
    <icon name="crawler"/>
    <glob pattern="*.crawl"/>
  </mime-type>
</mime-info>
"""
CONTROL = """\
Package: crawler
Version: {version}
Architecture: amd64
Section: games
Priority: optional
Maintainer: The Crawler project
Installed-Size: {kilobytes}
Depends: libc6 (>= 2.28), libegl1, libgl1, libopengl0, libstdc++6, libx11-6, zlib1g
Recommends: desktop-file-utils, libgl1-mesa-dri, libpulse0 | libasound2, shared-mime-info
Description: {description}
 The game, and the commands that make and check campaigns for it.
"""


def build(workshop: Workshop, game: Path) -> list[Path]:
    root = workshop.fresh("linux")
    folder = root / "opt/crawler"
    assemble(workshop, LINUX, game, folder, folder)
    _write(folder / "crawler", WRAPPER).chmod(0o755)

    archive = workshop.output / f"crawler-{VERSION}-linux-x86_64.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, f"crawler-{VERSION}", filter=_unowned)

    (root / "usr/bin").mkdir(parents=True)
    (root / "usr/bin/crawler").symlink_to("/opt/crawler/crawler")
    _write(root / "usr/share/applications/crawler.desktop", MENU_ENTRY.format(**PROJECT))
    _write(root / "usr/share/mime/packages/crawler.xml", FILE_TYPE)
    workshop.icon(root / "usr/share/icons/hicolor/256x256/apps/crawler.png")
    (root / "usr/share/doc/crawler").mkdir(parents=True)
    shutil.copy(folder / NOTICES_NAME, root / "usr/share/doc/crawler/copyright")
    kilobytes = sum(file.lstat().st_size for file in root.rglob("*")) // 1024
    _write(root / "DEBIAN/control", CONTROL.format(kilobytes=kilobytes, **PROJECT))
    package = workshop.output / f"crawler_{VERSION}_amd64.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", root, package)
    return [archive, package]


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def _unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member
