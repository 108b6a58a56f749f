"""What tells one campaign from another, and a campaign from itself before an edit."""

import hashlib
import json
import zlib
from dataclasses import fields, is_dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from crawler.content.campaign import Campaign
from crawler.content.loading import shipped_campaigns
from crawler.folders import is_there
from crawler.saves.snapshot import as_text, level_name

_SAMPLE_SIZE = 48


class Owner(BaseModel):
    """What a folder of saves remembers of its campaign."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    level: str  # A shipped campaign's name, or a path.
    key: str = ""
    id: str = ""
    name: str = ""
    author: str = ""
    is_pack: bool = False
    sample: tuple[int, ...] = ()  # Of its traits, to know it by after a move.

    @classmethod
    def of(cls, campaign: Campaign) -> "Owner":
        file, sample = campaign.file, tuple(sorted(_traits(campaign))[:_SAMPLE_SIZE])
        return cls(
            level=level_name(campaign),
            key=as_text(campaign.key),
            id=file.id,
            name=file.name,
            author=file.author,
            is_pack=bool(campaign.pack),
            sample=sample,
        )

    def is_surely(self, campaign: Campaign) -> bool:
        """One that came with the game is known by its name alone, so that no other can claim its saves."""
        level = level_name(campaign)
        if self.id and campaign.file.id and not {self.level, level} & shipped_campaigns().keys():
            return self.id == campaign.file.id
        return self.level == level

    def likeness_if_moved(self, campaign: Campaign) -> float:
        """0 unless the owner has left its place and this is like it: the fewer names agree, the more so."""
        if self.id and campaign.file.id:
            return 0
        if self.is_pack and campaign.pack:
            return self._likeness_of_packs(campaign)
        if is_in_place(self.level) or (self.is_pack and level_name(campaign) in shipped_campaigns()):
            return 0
        shared = self._shared_with(campaign)
        same_key, same_name = (
            self.key == as_text(campaign.key),
            bool(self.name) and self.name == campaign.file.name,
        )
        return 1 + shared if shared >= (0.9, 0.5, 0)[same_key + same_name] else 0

    def _likeness_of_packs(self, campaign: Campaign) -> float:
        """A newer pack has any file name, and the older is often still there."""
        file, shared = campaign.file, self._shared_with(campaign)
        if self.name != file.name:
            return 0
        if self.author and file.author:
            return 1 + shared if self.author == file.author and self.name else 0
        return 1 + shared if shared >= 0.5 else 0

    def _shared_with(self, campaign: Campaign) -> float:
        return len(_traits(campaign).intersection(self.sample)) / max(len(self.sample), 1)


def is_in_place(level: str) -> bool:
    return is_there(Path(level)) if Path(level).is_absolute() else level in shipped_campaigns()


# Left out while they are empty, so that saves from before these fields keep their fingerprints.
_IF_GIVEN = ("style", "candidates")


@lru_cache(maxsize=1)
def fingerprint(campaign: Campaign) -> str:
    """It changes with any edit to the sheets, rules, actors or abilities."""
    layers = (*campaign.base_layers, *campaign.difficulty_layers.values(), *campaign.floor_layers.values())
    parts = (
        campaign.file,
        {name: plan.sheet.raw for name, plan in campaign.plans.items()},
        [layer.data for layer in layers],
        campaign.abilities,
        {name: kind for name, kind in campaign.kinds.items() if name not in campaign.things},
    )
    return hashlib.sha256(json.dumps(parts, default=_as_data).encode()).hexdigest()[:16]


def _as_data(value: Any) -> object:
    """What was read from a file, without what has been compiled from it."""
    if isinstance(value, BaseModel):
        names = (name for name in type(value).model_fields if name not in _IF_GIVEN or getattr(value, name))
        return [type(value).__name__, *(getattr(value, name) for name in names)]
    if is_dataclass(value):
        return [getattr(value, field.name) for field in fields(value)]
    return sorted(map(str, value)) if isinstance(value, set | frozenset) else None


@lru_cache(maxsize=1)
def _traits(campaign: Campaign) -> frozenset[int]:
    """Its things and its rows, hashed."""
    rows = (
        f"{name}/{row}" for name, plan in campaign.plans.items() for row in plan.sheet.file.rows if "." in row
    )
    return frozenset(zlib.crc32(as_text(trait).encode()) for trait in (*campaign.things, *rows))
