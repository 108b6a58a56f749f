"""The places at which the scripts that matter can stop to wait."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from crawler.authoring.proving.relevance import Relevance
from crawler.content import steps
from crawler.content.scene_steps import Wait


@dataclass(frozen=True, eq=False)
class Pause:
    """One `wait` of a script that began on one floor."""

    script: str  # Its key.
    label: str
    floor: str
    wait: Wait
    rest: tuple[steps.Step, ...]

    @property
    def reason(self) -> str:
        return f"{self.label} waits {self.wait.seconds:g} s, and it matters what the party does meanwhile"


def pauses_in(relevance: Relevance) -> dict[str, list[Pause]]:
    """Of the scripts that matter, by their keys."""
    found: dict[str, list[Pause]] = {}
    for floor, listeners in relevance.listeners.items():
        for each in listeners:
            key = relevance.campaign.script_key(floor, each.rule) if each.rule else ""
            for wait, rest in _waits(each.steps, ()) if key else ():
                found.setdefault(key, []).append(Pause(key, each.label, floor, wait, rest))
    return found


def _waits(
    todo: Sequence[steps.Step], after: tuple[steps.Step, ...]
) -> Iterator[tuple[Wait, tuple[steps.Step, ...]]]:
    """Each, with the steps that it puts off."""
    for number, step in enumerate(todo, 1):
        rest = (*todo[number:], *after)
        if isinstance(step, Wait):
            yield step, rest
        for option in step.options if isinstance(step, steps.ChooseOne) else ():
            yield from _waits(option.then, rest)
