"""Assembles the folder that an installer wraps.

Only Python, its standard library and Panda3D's engine are frozen. Every other wheel is unpacked and compiled
where it lies, because a freezer silently drops data files, entry points and whatever is imported by name.
"""

import json
import py_compile
import re
import shutil
import sys
import sysconfig
from collections.abc import Mapping
from importlib.util import cache_from_source
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from launcher import WINDOWED_NAME
from notices import NOTICES_NAME, notices
from workshop import HERE, ICON, LINUX, ROOT, WINDOWS, System, Workshop, name_and_version, read_pins, run

# Tools for programmers, and bindings to libraries that a game with no network has no use for.
LEFT_OUT = {
    *("antigravity", "this", "distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "venv", "test"),
    *("tkinter", "_tkinter", "turtle", "turtledemo", "curses", "_curses", "_curses_panel", "readline"),
    *("dbm", "_dbm", "_gdbm", "sqlite3", "_sqlite3", "ssl", "_ssl", "_hashlib", "crypt", "_crypt"),
    *("nis", "ossaudiodev", "spwd", "msilib", "_msi", "_uuid"),
}
PLUGINS = ["pandagl", "p3openal_audio", "p3ffmpeg"]  # Without the last, an mp3 is silent and nothing raises.
NOT_RUN = re.compile(
    r"/tests/|\.(pyi|pxd|pyx|h|c|cpp|a|lib)$|^numpy/(distutils|f2py)/|^direct/(p3d|dist|leveleditor|tk\w+|wx\w+)/"
    r"|/(lib|_)avif[^/]*$"  # Pillow's largest codec, which it does without.
    r"|^fontTools/.*\.(so|pyd)$"  # Each speeds up a module that is there in Python too.
    r"|/SourceSansPro-(?!(Regular|Bold)\.ttf$)"  # The weights that are never drawn.
    r"|^pygments/lexers/(?!__init__|_mapping)"  # Rich colours source code with them. The game shows none.
    r"|^numpy/_core/_simd\."  # Only NumPy's own tests use it.
)
EDITOR = "crawler/editor/"  # It cannot run without Qt, which no installer has room for.
OWN_PACKAGES = ("crawler", "ge_input")


def assemble(workshop: Workshop, system: System, game: Path, program: Path, resources: Path) -> None:
    """Puts the executables in `program`, and all else in `resources`, which may be the same folder."""
    wheels = workshop.wheels_for(system, game)
    launcher = str(HERE / "launcher.py")
    console = {"console_apps": {"crawler-bin" if system is LINUX else "crawler": launcher}}
    _freeze(workshop, system, console, program)
    if system is WINDOWS:  # Frozen apart, because a log takes the output of every program in its build.
        windowed = {"gui_apps": {WINDOWED_NAME: launcher}, "log_filename": "$USER_APPDATA/Crawler/output.log"}
        _freeze(workshop, system, windowed, program)
    for wheel in wheels:
        _unpack(wheel, resources / "lib", program)
    for data in list((resources / "lib/crawler/data").iterdir()):
        data.rename(resources / data.name)  # Where an author can find the shipped campaigns.
    (resources / "lib/crawler/data").rmdir()
    run(workshop.python, "-IB", HERE / "slim_locales.py", resources / "lib")
    _compile(resources / "lib")
    shutil.copytree(ROOT / "docs", resources / "docs")
    shutil.copy(ROOT / "README.md", resources)
    others = [wheel for wheel in wheels if wheel.name != game.name]
    (resources / NOTICES_NAME).write_text(notices(others, program, resources), encoding="utf-8")


def standard_modules() -> list[str]:
    library = Path(sysconfig.get_path("stdlib"))
    names = (
        sys.stdlib_module_names - LEFT_OUT - {"site"}
    )  # The freezer writes its own, which sets sys.frozen.
    files = (file.relative_to(library) for name in names for file in (library / name).rglob("*.py"))
    inner = {
        ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        for file in files
        if not {"test", "__main__.py"} & set(file.parts)
    }
    return sorted(names | inner)


def engine_modules() -> list[str]:
    sources = (file.read_text(encoding="utf-8") for file in ROOT.glob("crawler/**/*.py"))
    used = {name for source in sources for name in re.findall(r"(?:from|import) (panda3d\.\w+)", source)}
    return sorted(used | {"panda3d.core", "panda3d.direct"})


def _freeze(workshop: Workshop, system: System, apps: Mapping[str, object], program: Path) -> None:
    folder = workshop.fresh(f"{system.name}-frozen")
    (folder / "panda.txt").write_text(f"panda3d=={read_pins()['panda3d']}\n")
    options = {
        **apps,
        "platforms": [system.tags[0]],
        "build_base": str(folder / "build"),
        "requirements_path": str(folder / "panda.txt"),
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
        "plugins": [*PLUGINS, "p3headlessgl"] if system is LINUX else PLUGINS,
        "include_modules": {"*": standard_modules() + engine_modules()},
        "exclude_modules": {"*": sorted(LEFT_OUT | {"direct"})},
        "strip_docstrings": False,  # They are the commands' help, and the schemas' descriptions.
    }
    if system is WINDOWS:
        options |= {"icons": {"*": [str(ICON)]}, "prefer_discrete_gpu": True}
    (folder / "options.json").write_text(json.dumps(options))
    log = run(workshop.python, "-I", HERE / "freeze.py", "options.json", folder=folder)
    (folder / "log.txt").write_text(log)
    shutil.copytree(folder / "build" / system.tags[0], program, dirs_exist_ok=True)


def _unpack(wheel: Path, library: Path, program: Path) -> None:
    package, _ = name_and_version(wheel.name)
    with ZipFile(wheel) as archive:
        for name in archive.namelist():
            path = PurePosixPath(name)
            if package == "msvc-runtime":
                if path.name in ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll"):
                    # The freezer's older copy has its name in capitals, and Windows would keep only one.
                    (program / f"{path.stem.upper()}.dll").unlink(missing_ok=True)
                    (program / path.name).write_bytes(archive.read(name))
            elif package == "panda3d":
                if path.parts[0] == "direct" and path.suffix == ".py" and not NOT_RUN.search(name):
                    archive.extract(name, library)
            elif not (name.startswith(EDITOR) if package == "crawler" else NOT_RUN.search(name)):
                archive.extract(name, library)


def _compile(library: Path) -> None:
    """A frozen Python looks for optimised bytecode. It is given the ordinary kind, which keeps asserts.

    Only the game keeps its sources, which a crash report quotes. Other bytecode takes its source's place.
    """
    for source in list(library.rglob("*.py")):
        is_own = source.relative_to(library).parts[0] in OWN_PACKAGES
        py_compile.compile(
            str(source),
            cfile=cache_from_source(str(source), optimization=1) if is_own else f"{source}c",
            dfile=str(source.relative_to(library)),
            optimize=0,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            doraise=True,
        )
        if not is_own:
            source.unlink()
