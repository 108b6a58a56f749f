"""Finds a build's native files, and which of the parts in `native.toml` each holds."""

import sys
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from zipfile import ZipFile

from workshop import HERE, BuildError, read_pins

TABLE = HERE / "native.toml"
_FIRST_BYTES = (b"\x7fELF", b"MZ\x90\x00", b"MZx\x00", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_ENDINGS = {".so", ".dll", ".pyd", ".exe", ".dylib"}
_EXTENSION_MODULES = ("*.cpython-3*.so", "*.abi3.so", "*.pyd")
_GPL_BUILD = b"--enable-gpl"  # FFmpeg keeps the options that it was built with.


@dataclass(frozen=True)
class Part:
    name: str
    terms: str
    files: Sequence[str]
    texts: Sequence[str] = ()
    wheel: str = ""
    under: str = ""
    note: str = ""
    source: str = ""

    def is_in(self, file: Path) -> bool:
        return any(fnmatchcase(file.name.lower(), pattern.lower()) for pattern in self.files)


def read_parts() -> list[Part]:
    table = tomllib.loads(TABLE.read_text(encoding="utf-8"))
    if table["panda3d"] != read_pins()["panda3d"]:
        raise BuildError(f"{TABLE} is for Panda3D {table['panda3d']}. Bring it up to date with the pin.")
    return [Part(**part) for part in table["part"]]


def native_files(*folders: Path) -> list[Path]:
    files = sorted({file for folder in folders for file in folder.rglob("*") if file.is_file()})
    return [file for file in files if _ENDINGS & set(file.suffixes) or _first_bytes(file) in _FIRST_BYTES]


def parts_in(files: Sequence[Path], wheels: Sequence[Path]) -> list[tuple[Part, list[Path]]]:
    """Raises BuildError for a file that neither the table, Python's licence nor a wheel's accounts for."""
    parts, modules = read_parts(), _extension_modules(wheels)
    faults = []
    for file in files:
        held = [part for part in parts if part.is_in(file)]
        is_pythons = file.suffix in (".so", ".pyd") and file.name.partition(".")[0] in sys.stdlib_module_names
        if not (held or is_pythons or file.name in modules):
            faults.append(f"{file}: no part names it")
        elif _GPL_BUILD in file.read_bytes() and not any(part.terms.startswith("GPL") for part in held):
            faults.append(f"{file}: it is built under the GPL, and no part says so")
    if faults:
        raise BuildError("\n".join([f"Some native files have no notice. Add to {TABLE}:", *faults]))
    found = [(part, [file for file in files if part.is_in(file)]) for part in parts]
    return [(part, holders) for part, holders in found if holders]


def _first_bytes(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(4)


def _extension_modules(wheels: Sequence[Path]) -> set[str]:
    """A wheel's own code. The libraries that it carries beside that are other people's."""
    names = set()
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            names |= {Path(name).name for name in archive.namelist()}
    return {name for name in names if any(fnmatchcase(name, pattern) for pattern in _EXTENSION_MODULES)}
