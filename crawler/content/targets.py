"""Target expressions: `target:solo,cluster` and `target=solo:1,1..3;cluster:1,1`."""

import re
from functools import lru_cache

from crawler.records import dataclass
from crawler.rules.problems import suggest

MODES = ("solo", "cluster", "all", "self")
_EXPLICIT = re.compile(r"(\w+):(\d{1,4}(?:\.\d+)?),(\d)(?:\.\.(\d))?")


@dataclass(frozen=True)
class TargetMode:
    mode: str
    cost: float = 1.0  # Ability units for each pick.
    least: int = 1
    most: int = 1


@lru_cache(maxsize=1024)
def parse_targets(expression: str) -> tuple[TargetMode, ...]:
    """An empty expression targets the user. Raises ValueError."""
    text = re.sub(r"^target[:=]", "", re.sub(r"\s", "", expression.lower())) or "self"
    modes = []
    for part in filter(None, re.split("[;]" if ":" in text else "[;,]", text)):
        if found := _EXPLICIT.fullmatch(part):
            mode = TargetMode(found[1], float(found[2]), int(found[3]), int(found[4] or found[3]))
        elif part.isalpha():
            mode = TargetMode(part)
        else:
            raise ValueError(f"`{part}` should read `mode:cost,picks`, such as `solo:1,1..3`")
        if mode.mode not in MODES:
            raise ValueError(f"unknown target mode `{mode.mode}`{suggest(mode.mode, MODES)}")
        if not 1 <= mode.least <= mode.most:
            raise ValueError(f"`{part}`: the picks should run upward from 1 or more")
        modes.append(mode)
    if not modes:
        raise ValueError(f"`{expression}` names no target mode")
    return tuple(modes)
