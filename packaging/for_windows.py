"""A .zip that runs from wherever it is unpacked, and a per-user installer of the same folder."""

from pathlib import Path, PureWindowsPath

from program import assemble
from workshop import HERE, VERSION, WINDOWS, Workshop, run, zipped


def build(workshop: Workshop, game: Path) -> list[Path]:
    root = workshop.fresh("windows")
    folder = root / f"crawler-{VERSION}"
    assemble(workshop, WINDOWS, game, folder, folder)
    name = f"crawler-{VERSION}-windows-x86_64"
    archive = zipped(folder, workshop.output / f"{name}.zip")

    installer = workshop.output / f"{name}-setup.exe"
    (root / "removals.nsh").write_text("\n".join(removals(folder)), encoding="utf-8-sig")
    facts = {
        "VERSION": VERSION,
        "FOLDER": folder,
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
        "REMOVALS": root / "removals.nsh",
        "ICON": workshop.icon(root / "icon.ico"),
        "OUTPUT": installer,
    }
    run(
        "makensis",
        "-V2",
        "-WX",
        *(f"-D{key}={value}" for key, value in facts.items()),
        HERE / "installer.nsi",
    )
    return [archive, installer]


def removals(folder: Path) -> list[str]:
    """Names every file, so that what a player has added stays. RMDir leaves a folder that is not empty."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
    return lines
