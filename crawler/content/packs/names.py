"""The names that a pack may hold. They must mean the same on Linux, Windows and macOS."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST_NAME = 150  # Windows takes 260 letters, and the folder that it is unpacked to needs the rest.
_LONGEST_PART = 255  # Bytes.
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"|?*\\\x00-\x1f\x7f]')
_LITTER = {
    "a lock file": r"~\$.*|\.~lock\..*|\.#.*|.*\.lock",
    "the system's own": r"__macosx|\.ds_store|thumbs\.db|desktop\.ini|icon\r",
    "hidden": r"\..*",
    "a backup": r".*~|#.*#|backups|.*\.(bak|old|orig|swp|blend\d+)",
    "a program's own": r"__pycache__|.*\.(tmp|part|pyc|tiled-session)",
    "an earlier pack": r".*\.(crawl|zip)",
}
_ANY_LITTER = re.compile("|".join(f"({pattern})" for pattern in _LITTER.values()), re.IGNORECASE | re.DOTALL)


def composed(name: str) -> str:
    """macOS writes `é` as `e` and an accent, and text files seldom do."""
    return unicodedata.normalize("NFC", name)


def why_litter(part: str) -> str:
    """Why a file or folder of this name is no part of a campaign. Nothing, if it is."""
    if not _ANY_LITTER.fullmatch(part):
        return ""
    return next(why for why, form in _LITTER.items() if re.fullmatch(form, part, re.IGNORECASE | re.DOTALL))


def leaves_its_folder(name: str) -> bool:
    return name.startswith("/") or ".." in name.split("/") or bool(re.match(r"[A-Za-z]:", name))


def first_bad_name(names: Iterable[str]) -> str:
    """What is wrong with the first that cannot be used. Nothing, if all can."""
    seen: dict[str, tuple[str, bool]] = {}
    for name in names:
        if flaw := _flaw_in(name):
            return f"the name `{name:.{LONGEST_NAME}}` {flaw}"
        parts = name.split("/")
        for count in range(1, len(parts) + 1):
            path, is_file = "/".join(parts[:count]), count == len(parts)
            key = composed(path).casefold()
            if key in seen and (is_file or seen[key] != (path, False)):
                if composed(seen[key][0]) == composed(path):
                    return f"the name `{path}` is there twice"
                return f"`{seen[key][0]}` and `{path}` differ only in case, which Windows does not allow"
            seen[key] = path, is_file
    return ""


def _flaw_in(name: str) -> str:
    if re.search(r"[\ud800-\udfff]", name):
        return "is not valid text"
    if odd := _FORBIDDEN.search(name):
        return f"holds `{odd[0]}`, which Windows does not allow"
    parts = name.split("/")
    if len(name) > LONGEST_NAME or any(len(part.encode()) > _LONGEST_PART for part in parts):
        return f"is too long; the limit is {LONGEST_NAME} letters, or {_LONGEST_PART} bytes between slashes"
    for part in parts:
        if _DEVICE.fullmatch(part):
            return "is one that Windows keeps for a device"
        if part.endswith((".", " ")):
            return "ends in a dot or a space, which Windows does not allow"
    return ""
