"""The runs finished on this machine."""

from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from crawler.content.files import read_json, validated
from crawler.content.writing import write_json
from crawler.folders import home_folder
from crawler.play.preferences import read_or_set_aside
from crawler.saves.snapshot import state_hash
from crawler.world import score
from crawler.world.world import World

_FILE = "rankings.json"


class Run(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)

    id: str  # Loading a finished game does not enter it again.
    campaign: str
    difficulty: str
    ending: str
    score: int
    seconds: float
    secrets: tuple[int, int]
    day: date
    won: bool = True


class _RankingsFile(BaseModel):
    model_config = ConfigDict(defer_build=True)

    version: Literal[1] = 1
    runs: list[Run] = []


def read_runs() -> tuple[list[Run], str]:
    """The runs, and what to tell the player if the file was damaged."""
    runs: list[Run] = []

    def read(path: Path) -> None:
        runs.extend(validated(_RankingsFile, read_json(path), path).runs)

    told = read_or_set_aside(_FILE, read)
    return runs, told


def enter_run(world: World, ending: str) -> str:
    """Raises OSError."""
    run = Run(
        id=state_hash(world.state)[:16],
        campaign=world.campaign.key,
        difficulty=world.state.difficulty,
        ending=ending,
        score=score.total_score(world),
        seconds=score.play_seconds(world),
        secrets=score.secrets(world),
        day=date.today(),
        won=world.state.ending is None or world.state.ending.won,
    )
    runs, told = read_runs()
    if all(other.id != run.id for other in runs):
        write_json(home_folder() / _FILE, _RankingsFile(runs=[*runs, run]).model_dump(mode="json"))
    return told
