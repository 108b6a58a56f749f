"""A game as bytes, and back."""

import hashlib
import json
from datetime import UTC, datetime
from functools import cache
from typing import Any

from pydantic import AwareDatetime, BaseModel, ConfigDict, TypeAdapter, ValidationError

from crawler.content.files import parse_json
from crawler.folders import levels_folder
from crawler.rules.problems import Fault, Problem, explain
from crawler.saves.migrations import current_version, migrate
from crawler.world.score import play_seconds
from crawler.world.state import WorldState
from crawler.world.world import World


class Summary(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    level: str  # A shipped campaign's name, or a path.
    campaign: str
    place: str
    seconds: float
    saved_at: AwareDatetime


@cache
def _states() -> TypeAdapter[WorldState]:
    return TypeAdapter(WorldState)


def state_json(state: WorldState) -> Any:
    return _states().dump_python(state, mode="json")


def state_hash(state: WorldState) -> str:
    return _digest(state_json(state))


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def encode(world: World) -> bytes:
    campaign, state = world.campaign, state_json(world.state)
    path = campaign.path.resolve()
    summary = Summary(
        level=campaign.key if path.parent == levels_folder().resolve() else str(path),
        campaign=campaign.name,
        place=world.plan.title,
        seconds=play_seconds(world),
        saved_at=datetime.now(UTC),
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
    raw = migrate(raw, version)
    try:
        return Summary.model_validate(raw.get("summary")), _states().validate_python(raw.get("state"))
    except ValidationError as error:
        raise damaged(explain(error, "")[0].message) from error
