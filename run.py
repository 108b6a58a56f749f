"""Runs Crawler from a checkout, with nothing installed but Python 3.11 or later.

python3 run.py            play
python3 run.py edit       open the editor
python3 run.py test       run the quick tests; further arguments go to pytest
python3 run.py lint       ruff, mypy and import-linter
python3 run.py check ...  any other `crawler` command
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = ["", "editor", "dev"]  # Each holds all of those before it.
LINTERS = [
    ["-m", "ruff", "check"],
    ["-m", "ruff", "format", "--check"],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
]


def prepare(extra: str) -> None:
    """Installs on first use, and again when pyproject.toml changes or the checkout moves."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = ENVIRONMENT / "installed"
    if stamp.exists() and stamp.read_text() in (f"{wanted} {each}" for each in EXTRAS[EXTRAS.index(extra) :]):
        return
    print("Installing Crawler's packages into .venv. This happens once.", file=sys.stderr)
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        target = f".[{extra}]" if extra else "."
        install = [
            str(PYTHON),
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            "-e",
            target,
        ]
        subprocess.run(install, cwd=ROOT, check=True, stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The install failed: {error}\nOn Debian and Ubuntu, `venv` is in the package python3-venv.")
    stamp.write_text(f"{wanted} {extra}")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("Crawler needs Python 3.11 or later.")
    command = arguments[0] if arguments else ""
    prepare({"test": "dev", "lint": "dev", "edit": "editor"}.get(command, ""))
    if command == "test":
        return subprocess.call([str(PYTHON), "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    if command == "lint":
        return max(subprocess.call([str(PYTHON), *linter], cwd=ROOT) for linter in LINTERS)
    return subprocess.call([str(PYTHON), "-m", "crawler", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
