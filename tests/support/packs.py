"""Small campaigns to share, and zip files made by hand as other programs make them."""

import json
import struct
import zlib

from typer.testing import CliRunner

from crawler.cli import commands
from tests.support.tales import sheet

CELLAR = "########\n#kE.K.X#\n#..#####\n########"
REDRAWN = "##########\n#kE..K..X#\n#...######\n##########"
OTHER = "#####\n#E..#\n#..X#\n#####"


def crawler(*words):
    return CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False)


def answer(*words, status=0):
    done = crawler(*words, "--json")
    assert done.exit_code == status, done.output
    return json.loads(done.stdout)


def files_of(art=CELLAR, floor="hall", **fields):
    listing = {"name": "The Cellar", "floors": [floor], **fields}
    return {"campaign.json": json.dumps(listing).encode(), f"{floor}.json": json.dumps(sheet(art)).encode()}


def written(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def packed(folder, output):
    output.parent.mkdir(parents=True, exist_ok=True)
    answer("pack", folder, "-o", output)
    return output


def entry(name, data=b"", *, flags=0, method=8, mode=0o100644, size=None, offset=None):
    """A name in bytes is written as it is. `size` and `offset` are what the zip will claim."""
    if isinstance(name, str):
        name, flags = name.encode(), flags | 0x800
    body = zlib.compress(data, 1, wbits=-15) if method == 8 else data
    facts = (
        flags,
        method,
        0,
        33,
        zlib.crc32(data),
        len(body),
        len(data) if size is None else size,
        len(name),
    )
    return name, body, struct.pack("<4H3LH", *facts), mode, offset


def zipped(path, files, *entries, top=""):
    """Written byte by byte, so that it owes nothing to the library that reads it."""
    entries = [*(entry(top + name, data) for name, data in files.items()), *entries]
    data, index = bytearray(), bytearray()
    for name, body, facts, mode, offset in entries:
        place = len(data) if offset is None else offset
        index += b"PK\1\2\24\3\24\0" + facts + struct.pack("<4H2L", 0, 0, 0, 0, mode << 16, place) + name
        data += b"PK\3\4\24\0" + facts + b"\0\0" + name + body if offset is None else b""
    count = min(len(entries), 0xFFFF)
    end = b"PK\5\6" + struct.pack("<4H2LH", 0, 0, count, count, len(index), len(data), 0)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data + index + end)
    return path
