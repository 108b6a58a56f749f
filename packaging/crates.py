"""Lists the Rust crates in a wheel, from the bill of materials that the wheel carries."""

import json
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from workshop import BuildError

_BUILT_WITH_RUST = b"/rustc/"  # The start of the paths in its standard library's messages.


@dataclass(frozen=True)
class Crate:
    line: str
    texts: tuple[str, ...]  # The licences that it is taken under.


def crates_in(wheel: Path, known: Container[str]) -> list[Crate]:
    """Raises BuildError if there is Rust code and no list, or a crate's licence is not a `known` text."""
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        bills = [
            json.loads(archive.read(name))
            for name in names
            if ".dist-info/sboms/" in name and name.endswith(".json")
        ]
        listed = [
            each
            for bill in bills
            for each in bill.get("components", ())
            if each.get("purl", "").startswith("pkg:cargo/") and each.get("scope") != "excluded"
        ]
        modules = (name for name in names if name.endswith((".so", ".pyd")))
        if not listed and any(_BUILT_WITH_RUST in archive.read(name) for name in modules):
            raise BuildError(f"{wheel.name} holds Rust code and does not list its crates.")
    crates = []
    for each in listed:
        title = f"{each['name']} {each['version']}"
        offered = " AND ".join(
            terms.get("expression") or terms["license"]["id"] for terms in each.get("licenses", ())
        )
        texts = _chosen(offered, known)
        if not texts:
            raise BuildError(
                f"The crate {title} in {wheel.name} is under `{offered}`, whose text is not in licences/."
            )
        homes = [link["url"] for link in each.get("externalReferences", ()) if link["type"] == "vcs"]
        holders = each.get("author") or "its authors"
        crates.append(
            Crate(" ".join([f"{title} ({' and '.join(texts)}), copyright {holders}", *homes]), texts)
        )
    return crates


def _chosen(expression: str, known: Container[str]) -> tuple[str, ...]:
    """One from each choice, or nothing if some choice has no known text. Apache's is the same for all."""
    chosen = []
    for choice in expression.replace("(", "").replace(")", "").split(" AND "):
        usable = [name for name in map(str.strip, choice.split(" OR ")) if name in known]
        if not usable:
            return ()
        chosen.append("Apache-2.0" if "Apache-2.0" in usable else usable[0])
    return tuple(chosen)
