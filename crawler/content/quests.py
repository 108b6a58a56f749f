"""A rule file's `quests`. Each is only conditions, so its state follows from the game's and is not saved."""

from typing import Literal

from pydantic import Field

from crawler.fixtures.fields import Speech
from crawler.rules import When
from crawler.rules.problems import Strict

QuestState = Literal["not-given", "under-way", "done", "failed"]


class QuestStep(Strict):
    """What to do next. The present step is the last whose `when` holds."""

    text: Speech
    when: When | None = None


class Quest(Strict):
    """An entry of the journal. With no `given`, the party has it from the start."""

    text: Speech = ""
    given: When | None = None
    steps: tuple[QuestStep, ...] = Field((), max_length=100)
    done: When | None = None
    failed: When | None = None
