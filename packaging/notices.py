"""Gathers the licences of everything in a build that is not Crawler's own."""

import re
import sysconfig
from collections.abc import Mapping, Sequence
from email import message_from_bytes
from pathlib import Path
from textwrap import TextWrapper
from zipfile import ZipFile

from crates import crates_in
from native import TABLE, Part, native_files, parts_in
from workshop import HERE, BuildError, name_and_version

NOTICES_NAME = "THIRD-PARTY-NOTICES.txt"
SHARED_TEXTS = Path("/usr/share/common-licenses")
_LICENCE_FILE = re.compile(
    r"(?i)(^|/)(licen[cs]e|copying|notice|ofl)[^/]*(?<!\.py)$|\.dist-info/licenses/.*[^/]$"
)
_OFFER = """\
Some parts below are under the GPL, the LGPL or the MPL, and each says where its source is. For three years
from the day that you got this copy, whoever distributed it to you will also give any person the complete
corresponding source of those parts, on request and for no more than the cost of sending it.

The LGPL and GPL parts are in libraries or plug-ins of their own, which you may replace with your own builds.
You may reverse engineer Crawler in order to debug such a change."""


def notices(wheels: Sequence[Path], *folders: Path) -> str:
    """For what is in the folders. Raises BuildError if anything there has no notice."""
    texts = _texts()
    own = {name_and_version(wheel.name)[0]: licence_of(wheel) for wheel in wheels}
    parts = parts_in(native_files(*folders), wheels)
    sections = {
        "Offer of source": _OFFER,
        "Native code": "\n\n".join(_described(part, files, own) for part, files in parts),
    }
    needed = {name for part, _ in parts for name in part.texts}
    for wheel in wheels:
        package, version = name_and_version(wheel.name)
        sections[f"{package} {version}"] = own[package]
        needed |= {name for name in texts if own[package] == f"Licence: {name}"}
        if crates := crates_in(wheel, texts):
            sections[f"Rust crates in {package}"] = "\n".join(crate.line for crate in crates)
            needed |= {name for crate in crates for name in crate.texts}
    sections |= {f"Text: {name}": texts[name].read_text(encoding="utf-8") for name in sorted(needed)}
    rule = "=" * 78
    written = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items())
    return "\n".join(["Crawler includes the work of others, under the terms below.\n", *written])


def _texts() -> dict[str, Path]:
    return {
        "Python": Path(sysconfig.get_path("stdlib")) / "LICENSE.txt",
        **{file.name: file for file in SHARED_TEXTS.iterdir()},
        **{file.stem: file for file in (HERE / "licences").iterdir()},
    }


def _described(part: Part, files: Sequence[Path], wheels_texts: Mapping[str, str]) -> str:
    if part.wheel and part.under.lower() not in wheels_texts.get(part.wheel, "").lower():
        raise BuildError(f"{TABLE} sends {part.name} to {part.wheel}'s licence, which lacks `{part.under}`.")
    places = [f"Text: {name}" for name in part.texts] + ([part.wheel] if part.wheel else [])
    facts = {
        "Terms": part.terms,
        "In": ", ".join(dict.fromkeys(file.name for file in files)),
        "See below": "; ".join(places),
        "Source": part.source,
    }
    lines = [f"{label}: {fact}" for label, fact in facts.items() if fact] + ([part.note] if part.note else [])
    wrap = TextWrapper(110, "  ", "    ", break_long_words=False, break_on_hyphens=False)
    return "\n".join([part.name, *map(wrap.fill, lines)])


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
