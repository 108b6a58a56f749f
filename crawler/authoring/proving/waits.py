"""Scripts that wait.

The state holds which `wait` each has stopped at, and no clock. The able party may do anything before the
script goes on. The plain one stands still until it has, so a wait that must be outrun gives `unknown`.
"""

from collections.abc import Iterable, Iterator

from crawler.authoring.proving.diagrams import Bdd, Variable
from crawler.authoring.proving.moves import Move
from crawler.authoring.proving.pauses import Pause
from crawler.authoring.proving.situation import Situation
from crawler.content.scene_steps import Wait


class Waits:
    """Reads and sets the scripts' variables in one situation. Each is 0, or the number of a pause."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self.pauses = situation, situation.variables.pauses

    def __iter__(self) -> Iterator[Pause]:
        return (pause for pauses in self.pauses.values() for pause in pauses)

    def is_idle(self, script: str) -> Bdd:
        return self.situation.is_(self._variable(script), 0) if script in self.pauses else self.situation.true

    def all_idle(self, but: str = "") -> Bdd:
        return self.situation.diagrams.all(self.is_idle(script) for script in self.pauses if script != but)

    def is_at(self, pause: Pause) -> Bdd:
        return self.situation.is_(self._variable(pause.script), self.number(pause))

    def number(self, pause: Pause) -> int:
        return self.pauses[pause.script].index(pause) + 1

    def begin(self, script: str, floor: str, wait: Wait, source: str, when: Bdd) -> None:
        situation = self.situation
        pause = next((p for p in self.pauses.get(script, ()) if p.wait is wait and p.floor == floor), None)
        if pause is None:
            situation.doubt(when, f"{source} has a `wait`, which is followed only in a script's own steps")
            return
        situation.doubt(when & ~self.is_idle(script), f"{source} may begin twice at once, and it waits")
        situation.put(self._variable(script), self.number(pause), when)

    def end(self, pause: Pause) -> None:
        self.situation.put(self._variable(pause.script), 0, self.situation.true)

    def stand_still(self, moves: Iterable[Move]) -> None:
        """While a script waits, all that the plain party does is to close a shop, and wait too."""
        idle = self.all_idle()
        for move in moves if self.pauses else ():
            if move.source.zones and move.action.verb not in ("wait", "timeout", "carried"):
                move.plain &= idle

    def _variable(self, script: str) -> Variable:
        return self.situation.variables.waiting(script, len(self.pauses[script]) + 1)
