"""What `crawler sim` keeps of each battle, and of each encounter over many games."""

from dataclasses import dataclass

from crawler.grid import Square
from crawler.world.attributes import attribute
from crawler.world.world import World


@dataclass
class Fight:
    floor: str
    group: str  # The cluster of the actor who began it, or else that actor's id on its floor.
    square: Square  # That actor's post.
    foes: list[str]
    rounds: int = 0
    health: float | None = None  # The share that the party has left, once it has come through.


@dataclass
class Site:
    """An encounter, or a square on which parties fell outside any battle. That has no `group`."""

    floor: str
    group: str
    square: Square
    foes: list[str]
    battles: int = 0
    rounds: int = 0
    deaths: int = 0
    survived: int = 0
    health_left: float = 0.0  # The mean share, of the parties that survived it.

    def count(self, fight: Fight) -> None:
        self.battles, self.rounds = self.battles + 1, self.rounds + fight.rounds
        if fight.health is not None:
            self.survived += 1
            self.health_left += (fight.health - self.health_left) / self.survived


def health_of(world: World) -> float:
    """The party's, as a share of its most. Asking moves neither the dice nor the counts of what has fired."""
    used, fired, units = world.used.copy(), world.traces.fired.copy(), world.state.party.units
    with world.rolling(False):
        most = sum(attribute(world, unit, "hpMax") for unit in units)
    world.used = used
    world.traces.fired.clear()
    world.traces.fired.update(fired)
    return min(1.0, sum(unit.hp for unit in units) / most) if most else 0.0
