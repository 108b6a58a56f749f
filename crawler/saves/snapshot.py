"""A game as bytes, and back."""

import hashlib
import json
from datetime import UTC, datetime
from functools import cache
from typing import Any

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from crawler.content.campaign import Campaign
from crawler.content.files import parse_json
from crawler.folders import levels_folder
from crawler.rules.problems import Fault, Problem, explain
from crawler.saves.invariants import flaw_in
from crawler.saves.migrations import current_version, migrate
from crawler.world.score import play_seconds
from crawler.world.state import WorldState
from crawler.world.world import World

MOST_SAVE_BYTES = 64 * 2**20


class Summary(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    level: str  # A shipped campaign's name, or a path.
    campaign: str
    place: str
    seconds: float = Field(ge=0, le=1e18)
    saved_at: AwareDatetime = Field(
        ge=datetime(1900, 1, 1, tzinfo=UTC), le=datetime(3000, 1, 1, tzinfo=UTC)
    )  # Further out, a time cannot be shown in every zone.
    fingerprint: str = ""  # Of the campaign as it was then.
    layouts: dict[str, str] = {}  # By floor, the mark of its sheet's latest move.


@cache
def _states() -> TypeAdapter[WorldState]:
    return TypeAdapter(WorldState)


def state_json(state: WorldState) -> Any:
    return _states().dump_python(state, mode="json")


def state_bytes(state: WorldState) -> bytes:
    """Several times quicker than `state_json`, and it keeps the order of keys."""
    return _states().dump_json(state)


def state_from_json(raw: object) -> WorldState:
    return _states().validate_python(raw)


def parse_state(raw: object) -> WorldState:
    """Raises ValueError, with the cause."""
    try:
        state = state_from_json(raw)
    except ValidationError as error:
        raise ValueError(explain(error)[0].message) from error
    if flaw := flaw_in(state):
        raise ValueError(flaw)
    return state


def state_hash(state: WorldState) -> str:
    return _digest(state_json(state))


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def level_name(campaign: Campaign) -> str:
    """What finds the campaign again: a shipped one's name, or a path."""
    if campaign.pack:
        return as_text(str(campaign.pack))
    path = campaign.path.resolve()
    return as_text(campaign.key if path.parent == levels_folder().resolve() else str(path))


def as_text(name: str) -> str:
    """A folder's name need not be valid Unicode, and JSON must be."""
    return name.encode(errors="replace").decode()


def encode(world: World, fingerprint: str = "", layouts: dict[str, str] | None = None) -> bytes:
    campaign, state = world.campaign, state_json(world.state)
    summary = Summary(
        level=level_name(campaign),
        campaign=as_text(campaign.name),
        place=world.plan.title,
        seconds=play_seconds(world),
        saved_at=datetime.now(UTC),
        fingerprint=fingerprint,
        layouts=layouts or {},
    )
    head = {"version": current_version(), "summary": summary.model_dump(), "checksum": _digest(state)}
    return json.dumps({**head, "state": state}, separators=(",", ":"), default=datetime.isoformat).encode()


def decode(data: bytes, file: str) -> tuple[Summary, WorldState]:
    """Raises Fault, with the code `newer-save` or `damaged-save`."""

    def damaged(cause: str) -> Fault:
        return Fault(Problem("damaged-save", f"this save is damaged: {cause}", file))

    try:
        raw = parse_json(data)
    except ValueError as error:
        raise damaged(str(error) if data else "the file is empty") from error
    version = raw.get("version") if isinstance(raw, dict) else None
    if type(version) is not int or version < 1:
        raise damaged("it has no `version`")
    if version > current_version():
        message = f"this save is in format {version}, from a newer Crawler; update the game to load it"
        raise Fault(Problem("newer-save", message, file))
    if raw.get("checksum") != _digest(raw.get("state")):
        raise damaged("`state` does not match its `checksum`")
    try:
        raw = migrate(raw, version)
        return Summary.model_validate(raw.get("summary")), parse_state(raw.get("state"))
    except ValidationError as error:
        raise damaged(explain(error, label="`summary`")[0].message) from error
    except ValueError as error:
        raise damaged(str(error)) from error
