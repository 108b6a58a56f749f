"""Moves that have to do with actors: meeting, trading with and beating them, and their wandering."""

import math
from collections.abc import Hashable, Iterator
from functools import cache, cached_property, partial

from crawler.authoring.proving import coverage, goods, prompts
from crawler.authoring.proving.areas import Area, Areas
from crawler.authoring.proving.diagrams import Bdd, CannotTell
from crawler.authoring.proving.events import Event, Gift
from crawler.authoring.proving.execution import Execution
from crawler.authoring.proving.fixture_effects import Signal, named
from crawler.authoring.proving.moves import Action, Move
from crawler.authoring.proving.roaming import Rooms
from crawler.authoring.proving.situation import UNKNOWN, Situation, Subject
from crawler.authoring.proving.sources import Figure, every_step
from crawler.authoring.proving.stances import Stance, Stances
from crawler.authoring.proving.talk_moves import TalkMoves, recruit
from crawler.authoring.proving.thing_moves import Approach, alike, place_of, reaches
from crawler.authoring.proving.variables import BEATEN, HERE
from crawler.content.actions import Action as CustomAction
from crawler.content.actors import ActorKind
from crawler.content.conversations import START
from crawler.fixtures.machine import Access
from crawler.rules.bounded import least_of
from crawler.world import shapes

_SURE_TO_ENGAGE = 1.0  # Metres. With less, a monster that walks up to the party may stop short of a battle.
_ROOM_TO_TALK = 0.2  # Metres between coming within reach of a monster and its battle beginning.


class ActorMoves:
    """Of one actor."""

    def __init__(self, areas: Areas, rooms: Rooms, stances: Stances, figure: Figure) -> None:
        self.areas, self.rooms, self.stances, self.figure = areas, rooms, stances, figure
        self.subject, self.floor, self.kind = areas.subject, figure.floor, figure.kind
        self.diagrams, self.variables = self.subject.diagrams, self.subject.variables
        self.haunts = rooms.haunts(figure)
        self.fate, self.whereabouts = (
            self.variables.fate(figure),
            self.variables.whereabouts(figure, len(self.haunts)),
        )
        self.now = Situation(self.subject, self.floor)
        self._fellings: dict[Hashable, Event] = {}
        dialogues = (each for each in self.subject.sources.dialogues if each.floor == self.floor)
        self.dialogue = next((each for each in dialogues if each.speaker is figure), None)

    def __iter__(self) -> Iterator[Move]:
        figure = self.figure
        if figure.roams and "Follower" in self.kind.flags and len(self.areas.campaign.plans) > 1:
            raise CannotTell(
                f"{figure.label} matters to the way out, and may follow the party to another floor"
            )
        moves = list(self._meetings(self.kind, remains=False))
        if self.kind.hostile:
            moves += [*self._defeats(), *self._accidents()]
            if self.kind.pack:
                moves += self._meetings(self._remains_kind(), remains=True)
        if figure.roams and self.subject.relevance.figure_matters(figure):
            self._heed_divisions(moves)
        yield from moves
        if len(self.haunts) > 1:
            yield from self._wandering()

    def _heed_divisions(self, moves: list[Move]) -> None:
        """It may be anywhere in its room, so it is sure to be met only while all of that can be walked to."""
        undivided = cache(partial(self.rooms.undivided, self.now, self.figure))
        for move in moves:
            where = undivided(move.source if move.source in self.haunts else self.haunts[0])
            if not where.valid():
                move.plain &= where
                move.why_not_plain = f"{self.figure.label} may be cut off by a block, pit or teleporter"

    def _meetings(self, kind: ActorKind, *, remains: bool) -> Iterator[Move]:
        figure, diagrams, box = self.figure, self.diagrams, shapes.actor_hitbox(kind, self.figure.at)
        local_id = figure.id.removeprefix(f"{self.floor}/") + ":remains" * remains
        if box is None or all(
            where == diagrams.false for _, where in prompts.actor_offers(self.now, kind, local_id)
        ):
            return
        approach = Approach(self.stances, box, figure.square)
        near = self._exposure if figure.roams else approach.areas(reaches(self.now))
        for area in near:
            execution = Execution(self.subject, self.floor, area.square)
            offers = prompts.actor_offers(execution, kind, local_id)
            in_range = reaches(execution)
            found = self._near_roamer(area) if figure.roams else approach.stances(execution, area, in_range)
            plain = [(stance, where) for stance, where in found if stance.is_plain]
            there = execution.is_(self.fate, BEATEN if remains else HERE) & diagrams.any(
                where for _, where in offers
            )
            able, sure = (there & diagrams.any(where for _, where in each) for each in (found, plain))
            why = f"{figure.label} may be within reach from {place_of(area)}"
            if kind.hostile:
                sure, why = (
                    sure & self._lets_talk(in_range, box),
                    f"{figure.label} may attack before it can be spoken to",
                )
            fields = {"thing": f"{self.floor}/{local_id}"}
            execution.signals.append(Signal("thing_used", execution.true, fields, kind.name, by="leader"))
            action = Action("use", figure, remains=remains, stances=plain, offers=offers)
            if self.dialogue and not remains:
                purchases: list[Move] = []
                talk = TalkMoves(self.areas, self.dialogue, area, partial(self._shop, kind, area, purchases))
                yield Move(area, talk.nodes[START], execution.finish(able), action, able, sure, why)
                yield from talk
                yield from purchases
                continue
            recruits = "Recruit" in kind.flags and not remains
            joins = recruit(execution, figure, diagrams.true) if recruits else diagrams.false
            event = execution.finish(able)
            yield Move(area, area, event, action, able, sure, why)
            purchases = []
            if (counter := self._shop(kind, area, purchases)) is not area:
                yield Move(area, counter, event, action, able & ~joins, sure & ~joins, why)
                yield from purchases

    def _shop(self, kind: ActorKind, area: Area, purchases: list[Move]) -> Area:
        """Its counter, whose moves are added to `purchases`; or the same area, if nothing there matters."""
        if not (kind.trades and any(item in self.variables.scales for item in self.kind.pack)):
            return area
        counter = Area(self.floor, regions=area.regions)
        self.areas.all.append(counter)
        purchases += self._purchases(kind, area, counter)
        return counter

    def _near_roamer(self, area: Area) -> list[tuple[Stance, Bdd]]:
        """It is sure to be met only in the area where it is, and might be through any bars."""
        home = self.areas.zones[self.floor].of(self.figure.square)[0]
        zone = home if area is self.haunts[0] else area.zones[0]
        found = [(Stance(zone, is_plain=False), self._exposure[area])]
        if area in self.haunts:
            found.append((Stance(zone), self.now.is_(self.whereabouts, self.haunts.index(area))))
        return found

    def _lets_talk(self, in_range: list[tuple[Bdd, float]], box: shapes.Box) -> Bdd:
        if self.figure.roams:
            return self.diagrams.false
        half, engages = (box.high[0] - box.low[0]) / 2, max(self._engage_distances)
        return self.diagrams.any(
            where for where, reach in in_range if reach + half >= engages + _ROOM_TO_TALK
        )

    def _purchases(self, host: ActorKind, area: Area, counter: Area) -> Iterator[Move]:
        diagrams, figure = self.diagrams, self.figure
        leaving = Execution(self.subject, self.floor, None).finish(diagrams.true)
        yield Move(counter, area, leaving, Action("leave"), diagrams.true, diagrams.true)
        for item, stocked in self.kind.pack.items():
            if (scale := self.variables.scales.get(item)) is None:
                continue
            stock, crumb = self.variables.stock(figure, item), round(stocked % 1, 6)
            for amount in [1.0] * (stocked >= 1) + [crumb] * bool(
                crumb
            ):  # One unit at a time, and then what is left.
                execution = Execution(self.subject, self.floor, area.square)
                count, left = scale.count(amount), execution.get(stock)
                enabled = diagrams.at_least(left, count) if amount == 1 else diagrams.equals(left, count)
                enabled &= goods.hands_over(execution, host, item, amount)
                is_sure = not goods.highest_price(execution, host, item) or can_afford_everything(
                    self.subject
                )
                why = f"the way out may need {item} from a shop, and the party may run short of Essence"
                ability = self.areas.campaign.abilities[item]
                if (
                    self.kind.hostile
                    and ability.kind == "item"
                    and ability.use
                    and item not in self.areas.campaign.kept_items
                ):
                    is_sure, why = False, f"{figure.label} may use up its {item}"
                execution.put(stock, diagrams.plus(left, -count), execution.true)
                execution.give(Gift(item, f"`{figure.id}`"), amount, execution.true)
                action = Action("buy", figure, item, amount)
                yield Move(
                    counter,
                    counter,
                    execution.finish(enabled),
                    action,
                    enabled,
                    enabled if is_sure else diagrams.false,
                    why,
                )

    def _defeats(self) -> Iterator[Move]:
        figure, diagrams, now = self.figure, self.diagrams, self.now
        alive = now.is_(self.fate, HERE)
        fights = min(self._engage_distances) >= _SURE_TO_ENGAGE and prompts.keeps_its_wits(now, self.kind)
        in_battle = (
            self.haunts
            if figure.roams
            else [a for a in self.areas.on(self.floor) if figure in a.threats or a is self.haunts[0]]
        )
        for area in (each for each in in_battle if not each.is_solid):
            number = self.haunts.index(area) if figure.roams else 0
            room = self.rooms.room_of[area]
            in_room = [n for n, each in enumerate(self.haunts) if each in room or not figure.roams]
            able = alive & diagrams.any(now.is_(self.whereabouts, n) for n in in_room)
            sure = (
                able if number == 0 else able & ~now.is_(self.whereabouts, 0)
            )  # A walkthrough seeks it at its post.
            why = (
                f"{figure.label} may fall away from its post"
                if fights
                else f"{figure.label} may never join battle"
            )
            execution = self._fall(area)
            execution.put(self.whereabouts, number, execution.true)
            yield Move(
                area,
                area,
                execution.finish(able),
                Action("attack", figure),
                able,
                sure if fights else diagrams.false,
                why,
            )
        for area, exposed in self._exposure.items() if "Hidden" not in self.kind.flags else ():
            why = f"{figure.label} may be shot from {place_of(area)}"
            yield Move(
                area,
                area,
                self._felled(area),
                Action("attack", figure),
                alive & exposed,
                diagrams.false,
                why,
            )

    def _accidents(self) -> Iterator[Move]:
        """A trap or a closing door may fell it, wherever on the floor the party is."""
        now, rooms, diagrams = self.now, self.rooms, self.diagrams
        alive = now.is_(self.fate, HERE)
        for room in dict.fromkeys(rooms.room_of[area] for area in self.haunts):
            if hazard := next(rooms.hazards(self.figure, room), None):
                numbers = (number for number, area in enumerate(self.haunts) if area in room)
                able = alive & diagrams.any(now.is_(self.whereabouts, number) for number in numbers)
                why = f"{self.figure.label} may be killed by {named(hazard)}"
                for area in self.areas.on(self.floor):
                    event = self._felled(area)
                    yield Move(area, area, event, Action("happen", self.figure), able, diagrams.false, why)

    def _felled(self, area: Area) -> Event:
        """Wherever it is, while the party is in this area."""
        if (key := alike(area)) not in self._fellings:
            self._fellings[key] = self._fall(area).finish(self.now.is_(self.fate, HERE))
        return self._fellings[key]

    def _fall(self, area: Area) -> Execution:
        execution, figure = Execution(self.subject, self.floor, area.square), self.figure
        falls = execution.true
        if self.kind.attributes.get("moraleMax") or "moraleMax" in self.subject.sources.modified:
            falls = ~execution.maybe(f"{figure.label} may lose its morale and run, which is no defeat")
        name = self.kind.name
        execution.signals.append(
            Signal("unit_defeated", falls, {"actor": name}, name, who=figure, by="member")
        )
        execution.settle()
        execution.put(self.fate, BEATEN, execution.true)
        return execution

    def _wandering(self) -> Iterator[Move]:
        now, diagrams, rooms = self.now, self.diagrams, self.rooms
        for room in dict.fromkeys(rooms.room_of[area] for area in self.haunts):
            within = diagrams.any(
                now.is_(self.whereabouts, n) for n, area in enumerate(self.haunts) if area in room
            )
            for gates, beyond in rooms.ways_for(self.figure, room):
                barriers = [area.gate for area in gates if area.gate]
                passes = diagrams.all(now.state(each, "open") for each in barriers if each.opens)
                enabled, execution = (
                    now.is_(self.fate, HERE) & within & passes,
                    Execution(self.subject, self.floor, None),
                )
                if (
                    first := next((n for n, area in enumerate(self.haunts) if area in beyond), None)
                ) is not None:
                    execution.put(self.whereabouts, first, execution.true)
                    event, why = execution.finish(enabled), self._why_strays(named(barriers[0]))
                    for area in self.areas.on(self.floor):
                        yield Move(
                            area, area, event, Action("happen", self.figure), enabled, diagrams.false, why
                        )

    def _why_strays(self, barrier: str) -> str:
        carried = [item for item in self.kind.pack if item in self.variables.scales]
        carries = f" carries {carried[0]} and" if carried else ""
        return f"`{self.figure.id}`{carries} may stray beyond {barrier}"

    def _remains_kind(self) -> ActorKind:
        campaign = self.areas.campaign
        cases = list(self.now.cases("Actor: Remains", actor=self.kind.facts))
        left = {campaign.remains(each.text("leaveActor")) for _, each in cases}
        kind = campaign.kinds[min(left)]
        if (
            len(left) > 1
            or kind.hostile
            or kind.effects
            or "Rooted" not in kind.flags
            or "Recruit" in kind.flags
        ):
            rule = goods.behind(cases[0][1], "leaveActor")
            raise CannotTell(f"{rule} has {self.figure.label} leave remains that do more than hold its pack")
        return kind

    @cached_property
    def _exposure(self) -> dict[Area, Bdd]:
        """The areas from which there might be a line to it, and where."""
        found: dict[Area, Bdd] = {}
        for room in dict.fromkeys(self.rooms.room_of[area] for area in self.haunts):
            numbers = [number for number, area in enumerate(self.haunts) if area in room]
            there = self.diagrams.any(self.now.is_(self.whereabouts, number) for number in numbers)
            start = room[0] if self.figure.roams else self.haunts[0]
            for area, where in self.rooms.in_line_with(self.now, start, roams=self.figure.roams).items():
                found[area] = found.get(area, self.diagrams.false) | (there & where)
        return found

    @cached_property
    def _engage_distances(self) -> list[float]:
        cases = self.now.cases(coverage.HUNT, actor=self.kind.facts, crouched=UNKNOWN)
        return [rule.number("engageDistance") for _, rule in cases]


def can_afford_everything(subject: Subject) -> bool:
    """Whether the party begins with more Essence than it could ever be parted from."""
    campaign, sources = subject.campaign, subject.sources
    actions = (
        each for book in sources.books.values() for each in book.definitions("actions", CustomAction).values()
    )
    if any("essence" in each.cost for each in (*campaign.abilities.values(), *actions)):
        return False
    if any(Access("essence") in step.writes() for step in every_step(sources.all)):
        return False
    total = 0.0
    for figure in (each for each in sources.figures.values() if each.kind.trades):
        situation = Situation(subject, figure.floor)
        for item in campaign.abilities:
            price = goods.highest_price(situation, figure.kind, item)
            if price and item not in campaign.kept_items and goods.accepts(situation, figure.kind, item):
                return False  # Selling and buying back can lose any amount.
            total += price * figure.kind.pack[item] if item in figure.kind.pack else 0
            total = math.inf if price and figure.is_spawned else total
    return total <= campaign.file.essence + sum(least_of(kind.essence) for kind in sources.party)
