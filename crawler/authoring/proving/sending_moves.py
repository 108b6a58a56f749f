"""The moves that `moveParty` steps bring about.

The step only notes where the party is to go, as it does in the world. Going there is then the one move left.
"""

from collections.abc import Hashable, Iterable, Iterator

from crawler.authoring.proving.areas import Area, Areas
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.events import Event
from crawler.authoring.proving.execution import Execution
from crawler.authoring.proving.moves import Action, Move
from crawler.authoring.proving.situation import Situation, Subject
from crawler.authoring.proving.thing_moves import alike
from crawler.grid import Spot


def sending_moves(areas: Areas, floor: str) -> Iterator[Move]:
    subject = areas.subject
    for to in subject.variables.landings:
        compiled: dict[tuple[Hashable, bool], tuple[Event, Bdd]] = {}
        for area in areas.on(floor):
            for goes in (True, False):
                if (key := (alike(area), goes)) not in compiled:
                    compiled[key] = _sending(subject, area, to, goes=goes)
                event, enabled = compiled[key]
                if enabled.satisfiable():
                    end = areas.at(to.floor, to.square) if goes else area
                    yield Move(area, end, event, Action("carried", sent_to=to), enabled, enabled)


def put_sending_first(subject: Subject, moves: Iterable[Move]) -> None:
    """A shop that is open can still be used, and closed."""
    if not subject.variables.landings:
        return
    unsent = subject.diagrams.equals(subject.variables.sent().now, 0)
    for move in moves:
        if move.source.zones and not move.action.sent_to:
            move.able, move.plain = move.able & unsent, move.plain & unsent


def _sending(subject: Subject, area: Area, to: Spot, *, goes: bool) -> tuple[Event, Bdd]:
    """With a block in the way the party stays."""
    now, sent = Situation(subject, area.floor), subject.variables.sent()
    blocked = now.block_on(to)
    enabled = now.is_(sent, subject.variables.landings.index(to) + 1) & (~blocked if goes else blocked)
    execution = Execution(subject, area.floor, area.square)
    execution.put(sent, 0, execution.true)
    if goes:
        execution.carry(to, "teleport")
    return execution.finish(enabled), enabled
