"""The project's facts, and the clean environment that builds it from pinned wheels."""

import re
import shutil
import subprocess
import sys
import tomllib
import venv
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = PROJECT["version"]
ICON = ROOT / "levels/common/assets/icon.png"
PINS = HERE / "requirements.txt"


class BuildError(Exception):
    pass


@dataclass(frozen=True)
class System:
    name: str
    tags: tuple[str, ...]  # The wheels that it takes. The first names Panda's.
    also_needs: tuple[str, ...] = ()  # pip reads markers for the machine it runs on, so it misses these.


LINUX = System("linux", ("manylinux2014_x86_64", "manylinux_2_28_x86_64"))
WINDOWS = System("windows", ("win_amd64",), ("colorama", "msvc-runtime"))
MACOS = System("macos", ("macosx_10_13_x86_64", "macosx_11_0_x86_64"))


class Workshop:
    """Work is done in `folder`, and what is finished goes to `output`."""

    def __init__(self, folder: Path, output: Path) -> None:
        self.folder, self.output = folder, output
        self.python = folder / "tools/bin/python"
        output.mkdir(parents=True, exist_ok=True)
        if not self.python.exists():
            venv.create(folder / "tools", with_pip=True, symlinks=True)
        self.pip("install", "--no-compile", "-c", PINS, "hatchling", "setuptools", "panda3d", "pillow")

    def pip(self, *arguments: str | Path) -> None:
        run(self.python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)

    def fresh(self, name: str) -> Path:
        shutil.rmtree(self.folder / name, ignore_errors=True)
        (self.folder / name).mkdir(parents=True)
        return self.folder / name

    def build_wheel(self) -> Path:
        folder = self.fresh("wheel")
        self.pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, ROOT)
        return Path(shutil.copy(next(folder.glob("*.whl")), self.output))

    def wheels_for(self, system: System, game: Path) -> list[Path]:
        """The game's wheel and all that it needs there. pip refuses pins that pyproject.toml rules out."""
        folder = self.fresh(f"{system.name}-wheels")
        platforms = [f"--platform={tag}" for tag in system.tags]
        self.pip(
            "download", "--only-binary=:all:", *platforms, "-c", PINS, "-d", folder, game, *system.also_needs
        )
        wheels = sorted(folder.glob("*.whl"))
        require_pins((wheel.name for wheel in wheels if wheel.name != game.name), read_pins())
        return wheels

    def icon(self, path: Path, side: int = 256) -> Path:
        """The game's icon, in the format that the name's ending asks for."""
        path.parent.mkdir(parents=True, exist_ok=True)
        convert = (
            "import sys; from PIL import Image; "
            f"Image.open(sys.argv[1]).resize(({side}, {side}), Image.LANCZOS).save(sys.argv[2])"
        )
        run(self.python, "-c", convert, ICON, path)
        return path


def plain_name(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def name_and_version(wheel_name: str) -> tuple[str, str]:
    name, version, *_ = wheel_name.split("-")
    return plain_name(name), version


def zipped(folder: Path, archive: Path) -> Path:
    """As `shutil.make_archive`, which cannot be told to compress harder."""
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=9) as file:
        for path in (folder, *sorted(folder.rglob("*"))):
            file.write(path, path.relative_to(folder.parent))
    return archive


def read_pins() -> dict[str, str]:
    lines = (line.partition("#")[0].strip() for line in PINS.read_text(encoding="utf-8").splitlines())
    return {plain_name(name): version for name, version in (line.split("==") for line in lines if line)}


def require_pins(wheel_names: Iterable[str], pins: dict[str, str]) -> None:
    loose = [f"{name}=={version}" for name, version in map(name_and_version, wheel_names) if name not in pins]
    if loose:
        raise BuildError(
            f"pyproject.toml needs packages that are not pinned. Add to {PINS}:\n" + "\n".join(loose)
        )


def require_host(programs: dict[str, str]) -> None:
    """`programs` gives the Debian package of each."""
    if sys.platform != "linux" or sys.version_info[:2] != (3, 11):
        raise BuildError("Installers are built on Linux with Python 3.11, whose standard library they carry.")
    if missing := [package for program, package in programs.items() if not shutil.which(program)]:
        raise BuildError(f"Some tools are missing. On Debian: apt-get install {' '.join(missing)}")


def run(*command: str | Path, folder: Path | None = None) -> str:
    """Says nothing unless the command fails."""
    done = subprocess.run(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace", check=False
    )
    if done.returncode:
        raise BuildError(f"`{' '.join(map(str, command))}` failed:\n{done.stdout[-4000:]}")
    return done.stdout
