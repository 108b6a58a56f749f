"""Gathers the licences of everything in a build that is not Crawler's own."""

import re
import sysconfig
from collections.abc import Sequence
from email import message_from_bytes
from pathlib import Path
from zipfile import ZipFile

from workshop import HERE, BuildError, name_and_version

NOTICES_NAME = "THIRD-PARTY-NOTICES.txt"
SHARED_TEXTS = Path("/usr/share/common-licenses")
_LICENCE_FILE = re.compile(
    r"(?i)(^|/)(licen[cs]e|copying|notice|ofl)[^/]*(?<!\.py)$|\.dist-info/licenses/.*[^/]$"
)


def notices(wheels: Sequence[Path]) -> str:
    sections = {
        "Software inside Panda3D and Python": (HERE / "engine-notices.txt").read_text(encoding="utf-8"),
        "Python 3.11": (Path(sysconfig.get_path("stdlib")) / "LICENSE.txt").read_text(encoding="utf-8"),
        **{" ".join(name_and_version(wheel.name)): licence_of(wheel) for wheel in wheels},
        **{name: (SHARED_TEXTS / name).read_text() for name in ("LGPL-2.1", "Apache-2.0", "MPL-2.0")},
    }
    rule = "=" * 78
    parts = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items())
    return "\n".join(["Crawler includes the work of others, under the terms below.\n", *parts])


def licence_of(wheel: Path) -> str:
    """The texts that the wheel carries, or failing that, the licence that it names."""
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        texts = [archive.read(name).decode(errors="replace") for name in names if _LICENCE_FILE.search(name)]
        facts = message_from_bytes(archive.read(next(n for n in names if n.endswith(".dist-info/METADATA"))))
    if texts:
        return "\n\n".join(dict.fromkeys(texts))
    if named := facts["License-Expression"] or facts["License"]:
        return f"Licence: {named}"
    raise BuildError(f"{wheel.name} states no licence, so it cannot be shipped.")
