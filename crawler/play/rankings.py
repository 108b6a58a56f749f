"""The runs finished on this machine."""

from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from crawler.content.campaign import Campaign
from crawler.content.files import read_json, validated
from crawler.content.writing import write_json
from crawler.folders import home_folder
from crawler.play.preferences import read_or_set_aside
from crawler.saves import filing
from crawler.saves.snapshot import as_text, state_hash
from crawler.world import score
from crawler.world.world import World

_FILE = "rankings.json"


class Run(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)

    id: str  # Loading a finished game does not enter it again.
    campaign: str  # The name of its folder under `saves`.
    difficulty: str
    ending: str
    score: int
    seconds: float
    secrets: tuple[int, int]
    day: date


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


def runs_of(campaign: Campaign) -> tuple[list[Run], str]:
    """Like `read_runs`, for one campaign."""
    folders = (filing.folder_of(campaign), *(slot.parent for slot in filing.slots_in_shared_folder(campaign)))
    names, (runs, told) = {as_text(folder.name) for folder in folders}, read_runs()
    return [run for run in runs if filing.folder_name(run.campaign) in names], told


def enter_run(world: World, ending: str) -> str:
    """Raises OSError."""
    run = Run(
        id=state_hash(world.state)[:16],
        campaign=as_text(filing.claim_folder(world.campaign).name),
        difficulty=world.state.difficulty,
        ending=ending,
        score=score.total_score(world),
        seconds=score.play_seconds(world),
        secrets=score.secrets(world),
        day=date.today(),
    )
    runs, told = read_runs()
    if all(other.id != run.id for other in runs):
        write_json(home_folder() / _FILE, _RankingsFile(runs=[*runs, run]).model_dump(mode="json"))
    return told
