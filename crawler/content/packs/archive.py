"""Reads a `.crawl` file or an ordinary zip. Its list of contents is judged before anything is unpacked."""

import hashlib
import io
import re
import stat
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from crawler.content import files
from crawler.content.packs.names import composed, first_bad_name, leaves_its_folder, why_litter
from crawler.faults import Fault, bad_file

LISTING = "campaign.json"
MOST_FILES = 10_000
MOST_BYTES = 512 * 2**20
# Past `ANY_GROWTH_BYTES`, a pack may unpack to no more than `MOST_GROWTH` times its own size.
MOST_GROWTH, ANY_GROWTH_BYTES = 20, 32 * 2**20
_MOST_INDEX_BYTES = 4 * 2**20  # Of the list of contents, litter included.
_PIECE = 2**20
_ENCRYPTED, _UTF_8 = 0x41, 0x800  # Among an entry's flags.
_HEADER_BYTES = 30
# An old zip does not say how its names are encoded.
_CODE_PAGES = ("cp850", "cp437", "cp1252", "cp852", "cp866", "cp932", "gbk", "cp949", "big5")
_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, NotImplementedError)
_TOO_MANY = f"holds more than the limit of {MOST_FILES:,} files"


class _ZipReader(io.BufferedReader):
    """`ZipFile` takes the whole list of contents in one read, and would spend a minute on a huge one."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _MOST_INDEX_BYTES:
            raise bad_file(self.name, _TOO_MANY)
        return super().read(size)


@contextmanager
def open_archive(path: Path) -> Iterator["Archive"]:
    """Raises Fault."""
    with _reading(path):
        file = _ZipReader(io.FileIO(path))
    with file:
        with _reading(path):
            archive = Archive(path, file)
        yield archive


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise bad_file(path, f"cannot be read: {error.strerror or error}") from error
    except _DAMAGE as error:
        raise bad_file(path, f"is damaged ({error or 'it ends too soon'}); get it again") from error


class Archive:
    def __init__(self, path: Path, file: _ZipReader) -> None:
        self.path, self._file, self.size = path, file, file.seek(0, io.SEEK_END)
        self._zip = self._opened()
        self.top = ""  # The folder within it that holds `campaign.json`.
        self.entries: dict[str, ZipInfo] = {}  # The campaign's files, by their names from there.
        self._refuse_if_unreadable()
        named = self._in_campaign(self._named())
        self._refuse_if_huge([entry for _, entry in named])
        self._refuse(first_bad_name(name for name, _ in named))
        self.entries = dict(named)
        self._spell_as_listed()

    @cached_property
    def digest(self) -> str:
        with _reading(self.path):
            self._file.seek(0)
            return hashlib.file_digest(self._file, "sha256").hexdigest()[:24]

    def place_of(self, name: str) -> Path:
        """For messages."""
        return self.path / self.top / name

    def pieces(self, name: str) -> Iterator[bytes]:
        """Never more than the size that the list of contents gives. Raises Fault."""
        entry, size = self.entries[name], 0
        with _reading(self.place_of(name)), self._zip.open(entry) as stream:
            while piece := stream.read(_PIECE):
                size += len(piece)
                yield piece
            if size != entry.file_size:
                raise BadZipFile("it is smaller than it says")

    def read(self, name: str, most: int = files.MOST_BYTES) -> bytes:
        if self.entries[name].file_size > most:
            raise bad_file(self.place_of(name), f"is larger than the limit of {most // 2**20} MB")
        return b"".join(self.pieces(name))

    def read_json(self, name: str, most: int = files.MOST_BYTES) -> Any:
        place = self.place_of(name)
        return files.json_in(files.decode(self.read(name, most), place)[0], place)

    def _refuse(self, cause: str) -> None:
        if cause:
            raise bad_file(self.path, cause)

    def _opened(self) -> ZipFile:
        if self.size > 2 * MOST_BYTES:
            self._refuse(f"is larger than the limit of {MOST_BYTES // 2**20} MB")
        try:
            return ZipFile(self._file)
        except BadZipFile as error:
            self._file.seek(0)
            cut = self._file.read(2) == b"PK" or not self.size
            cause = "is cut short or damaged; get it again" if cut else "is not a pack or a zip file"
            raise bad_file(self.path, cause) from error

    def _refuse_if_unreadable(self) -> None:
        entries = sorted(self._zip.infolist(), key=lambda entry: entry.header_offset)
        for entry in entries:
            if entry.flag_bits & _ENCRYPTED:
                self._refuse("is locked with a password; it must be zipped without one")
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others cannot be unpacked by pieces.
                self._refuse("is compressed in an unusual way; it must be zipped with Deflate, the usual one")
        starts = [*(entry.header_offset for entry in entries), self.size]
        for entry, (start, following) in zip(entries, pairwise(starts), strict=True):
            if start < 0 or start + _HEADER_BYTES + entry.compress_size > following:
                self._refuse("its files overlap, so it is damaged or was made to unpack huge")

    def _named(self) -> list[tuple[str, ZipInfo]]:
        """Every file, by a name with forward slashes."""
        entries = self._zip.infolist()
        named = []
        for entry, written in zip(entries, self._decoded_names(entries), strict=True):
            name = written.replace("\\", "/")
            if leaves_its_folder(name):
                self._refuse(f"the name `{written:.200}` would leave the campaign's folder")
            parts = [part for part in name.split("/") if part not in ("", ".")]
            if parts and not name.endswith("/") and not stat.S_ISDIR(entry.external_attr >> 16):
                named.append((composed("/".join(parts)), entry))
        return named

    def _decoded_names(self, entries: list[ZipInfo]) -> list[str]:
        """Names that are not UTF-8 are read in the code page in which the campaign's files mention most."""
        names = [_as_written(entry) for entry in entries]
        old = [name for name in names if isinstance(name, bytes)]
        words = set(re.findall(r"\w+", self._some_text(entries))) if old else set()

        def mentions(page: str) -> int:
            found = re.findall(r"\w+", b"/".join(old).decode(page, "replace"))
            return sum(word in words for word in set(found) if not word.isascii())

        page = max(_CODE_PAGES, key=mentions) if old else ""
        return [name.decode(page, "replace") if isinstance(name, bytes) else name for name in names]

    def _some_text(self, entries: list[ZipInfo]) -> str:
        texts = []
        listed = sorted(entries, key=lambda entry: not entry.filename.endswith(LISTING))
        for entry in [each for each in listed if each.filename.lower().endswith(".json")][:16]:
            with self._zip.open(entry) as stream:
                texts.append(stream.read(2**16).decode(errors="replace"))
        return re.sub(r"\\u([0-9a-fA-F]{4})", lambda found: chr(int(found[1], 16)), "\n".join(texts))

    def _in_campaign(self, named: list[tuple[str, ZipInfo]]) -> list[tuple[str, ZipInfo]]:
        """Those in the folder of the uppermost `campaign.json`, without litter."""
        listings = {PurePosixPath(name) for name, _ in named if f"/{name}".endswith(f"/{LISTING}")}
        tops = [each.parts[:-1] for each in listings if not any(map(why_litter, each.parts[1:]))]
        tops = sorted((top for top in tops if top[:1] != ("__MACOSX",)), key=lambda top: (len(top), top))
        if not tops:
            self._refuse(f"holds no `{LISTING}`, so it is not a campaign")
        if len(tops) > 1 and len(tops[0]) == len(tops[1]):
            first, second = ("/".join(top) for top in tops[:2])
            self._refuse(f"holds more than one campaign (`{first}` and `{second}`); zip each by itself")
        self.top = "".join(f"{part}/" for part in tops[0])
        own = [(name.removeprefix(self.top), entry) for name, entry in named if name.startswith(self.top)]
        own = [(name, entry) for name, entry in own if not any(map(why_litter, name.split("/")))]
        for name, entry in own:
            if stat.S_ISLNK(entry.external_attr >> 16):
                self._refuse(f"`{name:.200}` in it is a link, and a pack may hold only files")
        return own

    def _refuse_if_huge(self, entries: list[ZipInfo]) -> None:
        if len(entries) > MOST_FILES:
            self._refuse(_TOO_MANY)
        size = sum(entry.file_size for entry in entries)
        if size > MOST_BYTES:
            self._refuse(f"would unpack to {size // 2**20:,} MB; the limit is {MOST_BYTES // 2**20} MB")
        if size > max(ANY_GROWTH_BYTES, MOST_GROWTH * self.size):
            self._refuse(
                f"would unpack to {size // 2**20:,} MB, which is {size // self.size:,} times its size; "
                f"past {ANY_GROWTH_BYTES // 2**20} MB the limit is {MOST_GROWTH} times"
            )

    def _spell_as_listed(self) -> None:
        """Where `campaign.json` writes a floor's accents apart, as on macOS it may, so do its files."""
        if all(name.isascii() for name in self.entries):
            return
        stems: list[str] = []
        with suppress(
            Fault, LookupError, TypeError, AttributeError
        ):  # The loader says what is wrong with it.
            stems = [floor.removesuffix(".json") for floor in self.read_json(LISTING)["floors"][:100]]
        for stem in (each for each in stems if composed(each) != each):
            for name in [each for each in self.entries if each.startswith(f"{composed(stem)}.")]:
                self.entries[stem + name.removeprefix(composed(stem))] = self.entries.pop(name)


def _as_written(entry: ZipInfo) -> str | bytes:
    """macOS writes UTF-8 without saying so."""
    if entry.flag_bits & _UTF_8:
        return entry.orig_filename
    raw = entry.orig_filename.encode("cp437")
    with suppress(UnicodeDecodeError):
        return raw.decode()
    return raw
