import json
from zipfile import ZipFile

import native
import pytest
from notices import SHARED_TEXTS, _texts, notices
from workshop import BuildError

pytestmark = pytest.mark.skipif(not SHARED_TEXTS.is_dir(), reason="needs Debian's common licence texts")
ELF = b"\x7fELF"


@pytest.fixture
def build(tmp_path):
    """Gives the notices of a build of these files, and of one wheel that holds those."""

    def run(files, in_wheel=None, package="pillow", licence="Pillow's terms, and Brotli's."):
        wheel, folder = tmp_path / f"{package}-1-py3-none-any.whl", tmp_path / "program"
        with ZipFile(wheel, "w") as archive:
            about = {"p.dist-info/METADATA": "Name: p\n", "p.dist-info/LICENSE": licence}
            for name, content in (about | (in_wheel or {})).items():
                archive.writestr(name, content)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        return notices([wheel], folder)

    return run


def bill(**crates):
    listed = [
        {
            "name": name,
            "version": "1.2",
            "author": "Ann",
            "purl": f"pkg:cargo/{name}",
            "licenses": [{"expression": terms}],
        }
        for name, terms in crates.items()
    ]
    return {"p.dist-info/sboms/p.cyclonedx.json": json.dumps({"components": listed})}


def test_what_is_shipped_gets_its_text_and_source_and_what_is_not_is_left_out(build):
    told = build({"libCg.so": ELF, "avutil-52.dll": b"MZ --enable-gpl"})
    assert "No Reverse Engineering" in told and "GNU GENERAL PUBLIC LICENSE" in told
    assert "Source: https://git.ffmpeg.org" in told and "For three years" in told
    assert "OpenAL" not in told and "Pillow's terms" in told


@pytest.mark.parametrize("name", ["libfmodex.so.4", "libp3fmod_audio.dylib", "panda3d.ode.pyd", "bin/helper"])
def test_a_native_file_with_no_notice_stops_the_build(build, name):
    with pytest.raises(BuildError, match=f"{name}: no part names it"):
        build({name: ELF, "notes.txt": b"text"})


def test_a_wheels_licence_covers_its_own_modules_but_not_the_libraries_beside_them(build):
    own = {"p/_speed.cpython-311-x86_64-linux-gnu.so": ELF, "p.libs/libbrotlidec-7e54.so.1": ELF}
    assert "In: libbrotlidec-7e54.so.1" in build(own | {"_json.so": ELF}, own)
    with pytest.raises(BuildError, match="pillow's licence, which lacks `brotli`"):
        build(own, own, licence="Pillow's terms alone.")
    more = own | {"p.libs/libheif-1a2b.so.1": ELF}
    with pytest.raises(BuildError, match=r"libheif-1a2b\.so\.1: no part names it"):
        build(more, more)


def test_an_ffmpeg_that_turns_out_to_be_under_the_gpl_stops_the_build(build):
    with pytest.raises(BuildError, match="built under the GPL"):
        build({"libp3ffmpeg.so": ELF + b" --enable-gpl "})


def test_another_panda3d_stops_the_build_until_the_table_is_read_again(build, monkeypatch):
    monkeypatch.setattr(native, "read_pins", lambda: {"panda3d": "1.11.0"})
    with pytest.raises(BuildError, match="Bring it up to date"):
        build({})


def test_rust_crates_are_credited_with_each_licence_that_binds(build):
    told = build({}, bill(memchr="Unlicense OR MIT", ident="(MIT OR Apache-2.0) AND Unicode-3.0"))
    assert "memchr 1.2 (MIT), copyright Ann" in told and "ident 1.2 (Apache-2.0 and Unicode-3.0)" in told
    assert all(text in told for text in ("Permission is hereby granted", "Apache License", "UNICODE LICENSE"))


@pytest.mark.parametrize(
    ("in_wheel", "cause"),
    [
        (bill(odd="MIT AND EUPL-1.2"), "odd 1.2 .* EUPL-1.2"),
        ({"p/_p.pyd": b"/rustc/1f2e"}, "not list its crates"),
    ],
)
def test_rust_code_that_cannot_be_credited_stops_the_build(build, in_wheel, cause):
    with pytest.raises(BuildError, match=cause):
        build({}, in_wheel)


def test_each_part_has_its_texts_and_each_copyleft_part_says_where_its_source_is():
    for part in native.read_parts():
        assert set(part.texts) <= _texts().keys(), part.name
        assert bool(part.source) == ("GPL" in part.terms or "MPL" in part.terms), part.name
