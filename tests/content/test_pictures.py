"""The one reader of pictures, and what `check` says of those that it refuses."""

import struct
import zlib

import pytest
from PIL import Image

from crawler.content.checks import check_level
from crawler.content.pictures import read_picture
from tests.support.interface import asset, set_fields

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


@pytest.mark.parametrize("ending", ["png", "webp", "jpg", "tga", "bmp", "gif", "tif"])
def test_every_common_kind_is_read(tmp_path, ending):
    Image.new("RGB", (30, 20), (200, 40, 90)).save(path := tmp_path / f"a.{ending}")
    image = read_picture(path)
    assert (image.size, image.getpixel((9, 9))) == ((30, 20), pytest.approx((200, 40, 90, 255), abs=3))


@pytest.mark.parametrize(
    ("mode", "written", "ending", "read"),
    [
        ("I;16", 0x8080, "png", (128, 128, 128, 255)),
        ("I;16B", 0x8080, "tif", (128, 128, 128, 255)),
        ("F", 0.2, "tif", (51, 51, 51, 255)),
        ("LA", (7, 9), "png", (7, 7, 7, 9)),
        ("CMYK", (0, 255, 255, 0), "tif", RED),
    ],
)
def test_every_depth_is_read_as_it_looks(tmp_path, mode, written, ending, read):
    Image.new(mode, (4, 4), written).save(path := tmp_path / f"a.{ending}")
    assert read_picture(path).getpixel((1, 1)) == read


def test_a_palette_keeps_its_clear_colour(tmp_path):
    image = Image.frombytes("P", (2, 1), b"\0\1")
    image.putpalette([*RED[:3], *BLUE[:3]])
    image.save(path := tmp_path / "a.png", transparency=1)
    assert [read_picture(path).getpixel((x, 0)) for x in (0, 1)] == [RED, (0, 0, 255, 0)]


@pytest.mark.parametrize("ending", ["jpg", "tif"])
def test_a_photograph_taken_on_its_side_is_stood_up(tmp_path, ending):
    image, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    image.paste("red", (0, 0, 32, 32))
    exif[0x0112] = 6  # Its left side is the top.
    image.save(path := tmp_path / f"a.{ending}", exif=exif)
    upright = read_picture(path)
    assert (upright.size, upright.getpixel((16, 8))) == ((32, 64), pytest.approx(RED, abs=3))


def claiming(wide, tall):
    """A PNG with that size in its heading, and no pixels."""

    def write(path):
        chunks = (b"IHDR" + struct.pack(">2I5B", wide, tall, 8, 2, 0, 0, 0), b"IDAT", b"IEND")
        packed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(packed))

    return write


def cut_short(path):
    Image.effect_noise((64, 64), 50).save(path)
    path.write_bytes(path.read_bytes()[:900])


def huge(path):
    with path.open("wb") as file:
        file.truncate(70 * 2**20)


@pytest.mark.parametrize(
    ("kind", "write", "cause"),
    [
        ("pictures", lambda path: path.write_bytes(b""), "not a picture"),
        ("portraits", lambda path: path.write_text("<html>404</html>"), "not a picture"),
        ("sprites", cut_short, "truncated"),
        ("pictures", claiming(9000, 9000), "9000 x 9000 pixels; the limits are 16,384 a side"),
        ("pictures", claiming(60000, 60000), "too many pixels; the limits are"),
        ("portraits", huge, "70.0 MB; the limit is 64 MB"),
        ("sprites", lambda path: Image.new("L", (650, 10)).save(path), "65 frames long; the limit is 64"),
    ],
)
def test_check_names_a_broken_picture_and_its_cause(level, kind, write, cause):
    folder = level("E.X")
    write(path := asset(folder, f"{kind}/a.png"))
    (problem,) = check_level(folder)
    assert (problem.code, problem.file, cause in problem.message) == ("bad-file", str(path), True)


def test_check_names_a_title_picture_or_font_that_is_not_there(level):
    folder = set_fields(level("E.X"), picture="mond", interface={"font": "runes"})
    Image.new("L", (4, 4)).save(asset(folder, "pictures/mound.jpg"))
    found = {problem.place.pointer: problem.message for problem in check_level(folder)}
    assert found.keys() == {"/picture", "/interface/font"} and "did you mean `mound`" in found["/picture"]
