"""Which option a walkthrough takes when a level offers a pick."""

from collections.abc import Iterable, Sequence

from crawler.content.walkthrough import Line
from crawler.harness.controller import StepFailed
from crawler.rules.problems import suggest
from crawler.world import picks
from crawler.world.state import Unit
from crawler.world.units import knows
from crawler.world.world import World


class Build:
    def __init__(self) -> None:
        self.number = 1  # Of the option to take, where none is wished for. Past the last, it is the last.
        self._wishes: list[str] = []

    def read_ahead(self, lines: Iterable[Line]) -> None:
        """A pick is made as soon as it is earned, which may be before its `learn` is reached."""
        self._wishes += [line.args[0] for line in lines if line.verb == "learn"]

    def follow(self, number: int) -> None:
        self.number = number

    def wish_for(self, world: World, name: str) -> None:
        """Fails if nobody is offered it, or if another option has been taken in its place."""
        offered = {
            each for kind in world.campaign.kinds.values() for row in kind.picks.values() for each in row
        }
        if name not in offered:
            raise StepFailed(f"a level that offers `{name}`", f"none{suggest(name, offered)}")
        taken = [
            next((each for each in options if knows(unit, each)), name)
            for unit in world.state.party.units
            for options in world.kind(unit).picks.values()
            if name in options
        ]
        if taken and name not in taken:
            raise StepFailed(f"`{name}` on offer", f"`{taken[0]}` picked in its place")
        self._wishes.insert(0, name)

    def next_pick(self, world: World) -> tuple[Unit, str] | None:
        """The first that is owed, with the option to take."""
        for unit in world.state.party.units:
            for _, options in picks.pending(world, unit):
                return unit, self.option_among(options)
        return None

    def option_among(self, options: Sequence[str]) -> str:
        wished = (name for name in self._wishes if name in options)
        return next(wished, options[min(self.number, len(options)) - 1])
