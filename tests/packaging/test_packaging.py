import ast
import os
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import babel
import fontTools
import numpy as np
import pytest
from for_linux import WRAPPER
from for_macos import icns, keep_intel_code
from for_windows import removals
from notices import licence_of
from packaging.requirements import Requirement
from PIL import Image
from program import LEFT_OUT, NOT_RUN, engine_modules, standard_modules
from trial import AWKWARD, tone_share
from workshop import HERE, ICON, PROJECT, ROOT, BuildError, plain_name, read_pins, require_pins, zipped

from crawler import folders
from crawler.audio.samples import pieces
from crawler.content.stock_font import stock_font


@pytest.mark.parametrize("line", PROJECT["dependencies"])
def test_each_dependency_is_pinned_to_a_version_that_it_allows(line):
    wanted, pins = Requirement(line), read_pins()
    assert plain_name(wanted.name) in pins, "pin it in packaging/requirements.txt"
    assert pins[plain_name(wanted.name)] in wanted.specifier


def test_a_wheel_with_no_pin_stops_the_build_with_the_line_to_add():
    wheels = ["NumPy-2.2.6-cp311-none-any.whl", "left_pad-1.3-py3-none-any.whl"]
    with pytest.raises(BuildError, match=r"requirements.txt:\nleft-pad==1\.3$"):
        require_pins(wheels, {"numpy": "2.2.6"})


def test_the_game_imports_nothing_that_a_build_leaves_out():
    imported = set()
    for file in [*ROOT.glob("crawler/**/*.py"), *ROOT.glob("ge_input/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                imported.add(node.module)
    assert not {name.partition(".")[0] for name in imported} & LEFT_OUT
    assert {name for name in imported if name.startswith("panda3d")} <= set(engine_modules())


def test_the_standard_library_is_frozen_whole_but_for_the_freezers_own_site():
    modules = standard_modules()
    assert {"concurrent.futures.thread", "xml.etree.ElementTree", "encodings.cp1252"} <= set(modules)
    assert not {"site", "tkinter"} & set(modules)


def test_the_uninstaller_names_each_file_and_empties_a_folder_before_removing_it(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/a$b.json").touch()
    assert removals(tmp_path) == [r'Delete "$INSTDIR\levels\a$$b.json"', r'RMDir "$INSTDIR\levels"']


def test_the_mac_icon_is_read_back_as_the_games(tmp_path):
    (tmp_path / "a.icns").write_bytes(icns(ICON.read_bytes()))
    with Image.open(tmp_path / "a.icns") as made, Image.open(ICON) as icon:
        assert made.convert("RGBA").tobytes() == icon.convert("RGBA").tobytes()


def test_a_zip_holds_the_folder_by_name_and_a_program_stays_executable(tmp_path):
    (program := tmp_path / "Game.app/bin/game").parent.mkdir(parents=True)
    program.write_text("code")
    program.chmod(0o755)
    with ZipFile(zipped(tmp_path / "Game.app", tmp_path / "game.zip")) as archive:
        assert archive.read("Game.app/bin/game") == b"code"
        assert archive.getinfo("Game.app/bin/game").external_attr >> 16 == program.stat().st_mode


def test_a_universal_library_keeps_only_its_intel_code_and_one_without_any_is_refused(tmp_path):
    arm, intel = struct.pack(">5I", 0x0100000C, 0, 48, 3, 0), struct.pack(">5I", 0x01000007, 3, 51, 5, 0)
    library, head = tmp_path / "a.dylib", struct.pack(">2I", 0xCAFEBABE, 2)
    library.write_bytes(head + arm + intel + b"armintel...")
    for _ in range(2):  # The second time it is not universal.
        keep_intel_code(library)
        assert library.read_bytes() == b"intel"
    library.write_bytes(head + arm + arm + b"arm")
    with pytest.raises(BuildError, match="no code for x86-64"):
        keep_intel_code(library)


def test_babel_does_all_that_the_game_asks_with_the_data_that_a_build_keeps(tmp_path):
    def others(folder, names):
        return [
            name
            for name in names
            if name.endswith(".dat") and not re.match("global|root|en.dat|pt|ru.dat", name)
        ]

    shutil.copytree(Path(babel.__file__).parent, tmp_path / "babel", ignore=others)
    subprocess.run([sys.executable, "-IB", HERE / "slim_locales.py", tmp_path], check=True)
    asking = """
import babel; from crawler.content.po_files import *
written = updated(new_catalog("ru", "A"), [Entry("", "a", "b")]).decode()
print(babel.__file__, own_name_of("pt_BR"), decimal_mark_of("ru"), parse_po(written, "ru.po").num_plurals)
"""
    paths = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    said = subprocess.check_output([sys.executable, "-X", "utf8", "-c", asking], env=paths).decode()
    assert said.lower().split() == f"{tmp_path}/babel/__init__.py português (brasil) , 3".lower().split()


def test_a_build_keeps_the_stock_fonts_and_a_source_for_each_part_of_fonttools():
    assert not any(NOT_RUN.search(stock_font(bold).as_posix()) for bold in (False, True))
    compiled = Path(fontTools.__file__).parent.rglob("*.so")
    assert all(file.with_name(f"{file.name.partition('.')[0]}.py").exists() for file in compiled)


def test_a_wheel_gives_its_licence_and_one_without_is_refused(tmp_path):
    wheel = tmp_path / "font-1-py3-none-any.whl"
    with ZipFile(wheel, "w") as archive:
        archive.writestr("font-1.dist-info/METADATA", "Name: font\n")
    with pytest.raises(BuildError, match="states no licence"):
        licence_of(wheel)
    with ZipFile(wheel, "a") as archive:
        archive.writestr("font/files/OFL.txt", "Use it freely.")
    assert licence_of(wheel) == "Use it freely."


@pytest.mark.skipif(not shutil.which("readlink"), reason="the wrapper is for Linux")
def test_the_wrapper_starts_the_real_program_through_a_link_and_with_no_path(tmp_path):
    folder = tmp_path / AWKWARD
    folder.mkdir()
    for name, text in {"crawler": WRAPPER, "crawler-bin": '#!/bin/sh\necho "$0|$1|$LC_ALL"\n'}.items():
        (folder / name).write_text(text)
        (folder / name).chmod(0o755)
    (tmp_path / "link").symlink_to(folder / "crawler")
    said = subprocess.check_output([tmp_path / "link", "a b"], env={"PATH": "/none", "LC_ALL": "C"})
    assert said.decode() == f"{folder.resolve()}/crawler-bin|a b|C.UTF-8\n"


def test_the_trial_tells_its_tone_from_the_games_music_and_from_silence():
    def recording(path):
        return b"data...." + np.concatenate(list(pieces(path)))[:441_000, 0].tobytes()

    assert tone_share(recording(HERE / "tone.mp3")) > 0.9
    assert tone_share(recording(ROOT / "levels/common/assets/sounds/security.mp3")) < 0.1
    assert tone_share(b"data...." + bytes(90_000)) == 0


@pytest.mark.parametrize(
    ("system", "program", "data"),
    [("linux", "game/crawler-bin", "game"), ("darwin", "Contents/MacOS/crawler", "Contents/Resources")],
)
def test_a_frozen_build_finds_its_levels(tmp_path, monkeypatch, system, program, data):
    monkeypatch.setattr("sys.frozen", True, raising=False)
    monkeypatch.setattr("sys.platform", system)
    monkeypatch.setattr("sys.executable", str(tmp_path / program))
    assert folders.levels_folder() == tmp_path / data / "levels"
