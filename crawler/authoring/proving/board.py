"""A campaign as a board game: nodes to stand on, deeds to do there, and the facts that they change."""

from collections.abc import Iterator

from crawler.authoring.proving import goods
from crawler.authoring.proving.deeds import Deed, Verb, play
from crawler.authoring.proving.ledger import PARTY, Facts, Figure, each_bit
from crawler.authoring.proving.reading import CannotTell
from crawler.authoring.proving.rooms import FREE, SHUT, Rooms
from crawler.authoring.proving.stage import Outcome, Stage
from crawler.authoring.proving.stakes import Stakes
from crawler.authoring.proving.standing import stances
from crawler.content import steps, things
from crawler.content.plan import Placed
from crawler.content.wiring import switch_flag
from crawler.grid import beside
from crawler.world.state import tidy


class Board:
    def __init__(self, stakes: Stakes) -> None:
        self.stakes, self.campaign = stakes, stakes.campaign
        self.stage = Stage(stakes, goods.cast_figures(stakes))
        self.ledger = self.stage.ledger
        self.ample = goods.weigh_keys(self.stage)
        self.harmless = self._harmless()
        self._story = self._enter_facts()  # Whatever a script may read or write.
        self.nothing = Facts(0, (0.0,) * len(self.ledger.slots))
        self.rooms = Rooms(self.stage, self.ample, self.nothing)
        self.nodes = self.rooms.nodes
        entrance = self.campaign.entrance
        self.opening = self._scripted(Deed("begin", entrance.floor, entrance.square))
        self.opening.lands = self.rooms.at.get(self.opening.place)
        if self.opening.lands is None:
            raise CannotTell("the party does not fit on the entrance's square")
        self.start = self._start()
        self.steps = [self._step(number) for number in range(len(self.nodes))]
        self.gains: list[list[Deed]] = [[] for _ in self.nodes]
        self.risks: list[list[Deed]] = [[] for _ in self.nodes]
        for deed in (*self._uses(), *self._meetings(), *self._brushes()):
            if deed.gain and not any(each.facts.bits for each in self.outcomes(deed, self.nothing)):
                continue
            for number in dict.fromkeys(self.rooms.at[deed.floor, square] for square in deed.stances):
                (self.gains if deed.gain else self.risks)[number].append(deed)
        self.drops = [
            Deed("drop", entrance.floor, entrance.square, item=item, counts=True)
            for item in sorted(stakes.items - self.campaign.keys)
        ]
        priced = any(deed.price for deeds in self.risks for deed in deeds)
        self.can_pay = not priced or goods.essence_is_safe(self.stage)

    def outcomes(self, deed: Deed, facts: Facts) -> list[Outcome]:
        """The game plays a deed once for each combination of the facts that it reads."""
        seen = Facts(facts.bits & deed.reads, facts.amounts if deed.counts else self.nothing.amounts)
        known = deed.known.get(seen)
        if known is None:
            distinct: dict[object, Outcome] = {}
            for outcome in play(self.rooms, deed, seen):
                distinct.setdefault((outcome.facts, outcome.won), outcome)
            known = deed.known[seen] = tuple(distinct.values())
        rest = facts.bits & ~deed.reads
        return [
            Outcome(
                Facts(each.facts.bits | rest, each.facts.amounts if deed.counts else facts.amounts),
                each.answers,
                each.won,
            )
            for each in known
        ]

    def door_need(self, number: int, bits: int) -> int:
        """FREE, SHUT, or the harmless facts of which any one would open it."""
        node = self.nodes[number]
        bits &= node.reads
        need = node.needs.get(bits)
        if need is None:
            place, passable = (node.floor, node.squares[0]), self.rooms.passable
            if node.barrier is None or passable(place, bits):
                need = FREE
            else:
                wanted = each_bit(node.reads & self.harmless & ~bits)
                need = sum(bit for bit in wanted if passable(place, bits | bit)) or SHUT
            node.needs[bits] = need
        return need

    def need(self, number: int, facts: Facts) -> int:
        """What it takes to pass a node as if it were plain floor: with nothing set off, and a way back."""
        node = self.nodes[number]
        if node.eventful:
            end = node.far_end
            if end is not None and (self.nodes[end].far_end != number or not self._is_quiet(end, facts)):
                return SHUT
            if not self._is_quiet(number, facts):
                return SHUT
        return self.door_need(number, facts.bits) if node.reads else FREE

    def _is_quiet(self, number: int, facts: Facts) -> bool:
        step = self.steps[number]
        seen = Facts(facts.bits & step.reads, facts.amounts if step.counts else self.nothing.amounts)
        if seen not in step.known:
            self.outcomes(step, facts)
        known = step.known[seen]
        return len(known) == 1 and known[0].facts == seen and known[0].won is None

    def _harmless(self) -> int:
        """Facts that only ever open doors, and that nothing takes back."""
        stakes, wiring = self.stakes, self.campaign.wiring
        spoiled = set(stakes.read_flags)
        for thing_id, wires in wiring.wires.items():
            placed = self.campaign.things[thing_id]
            latched, door = stakes.is_latched(placed), isinstance(placed.thing, things.Door)
            spoiled.update(wire.flag for wire in wires if latched or (door and wire.does != "open"))
        for flag, switches in wiring.switches_by_flag.items():
            spoiled.update(flag for switch in switches if switch.thing.does == "toggle")
        for step in self._scripted_steps():
            if isinstance(step, steps.SetFlag) and not step.value:
                spoiled.add(step.flag)
        flags = sum(self.ledger.enter("flag", flag) for flag in sorted(stakes.flags - spoiled))
        return flags + sum(self.ledger.enter("key", key) for key in sorted(self.ample))

    def _scripted_steps(self) -> Iterator[steps.Step]:
        return (step for script in self.stakes.scripts for step in self.stakes.steps_that_matter(script.ops))

    def _enter_facts(self) -> int:
        stakes, ledger, story = self.stakes, self.ledger, 0
        for flag in sorted(stakes.flags):
            story |= ledger.enter("flag", flag) * (flag in stakes.read_flags)
        for item in sorted(stakes.items - self.ample):
            ledger.slot(PARTY, item)
        for step in self._scripted_steps():
            story |= ledger.bit("flag", getattr(step, "flag", "")) | ledger.bit(
                "key", getattr(step, "item", "")
            )
        for script in stakes.scripts:
            if script.rule and script.rule.once:
                story |= ledger.enter("script", script.rule.id)
                story |= ledger.enter("script", f"{script.floor}/{script.rule.id}")
        for placed in self.campaign.things.values():
            thing = placed.thing
            if isinstance(thing, things.Door) and thing.key and thing.key not in self.ample:
                ledger.enter("unlocked", placed.id)
            if isinstance(thing, things.Door | things.Cover) and stakes.is_latched(placed):
                story |= ledger.enter("moved", placed.id)
                for wire in self.campaign.wiring.wires.get(placed.id, ()):
                    story |= ledger.bit("flag", wire.flag)
            elif isinstance(thing, things.Item) and self._is_counted(placed, thing.item):
                ledger.enter("taken", placed.id)
        for figure in self.stage.figures:
            story |= self._enter_figure(figure)
        return story

    def _is_counted(self, placed: Placed[things.Thing], item: str) -> bool:
        return placed.id in self.stakes.watched or (item in self.stakes.items and item not in self.ample)

    def _is_plain(self, figure: Figure) -> bool:
        recruit = "Recruit" in self.campaign.kinds[figure.kind].flags
        return not (recruit or figure.spawned or self.stakes.is_scripted(figure.kind))

    def _enter_figure(self, figure: Figure) -> int:
        kind, ledger, bits = self.campaign.kinds[figure.kind], self.ledger, 0
        if self.stakes.is_scripted(figure.kind):
            if kind.hostile and kind.attributes.get("moraleMax"):
                raise CannotTell(f"a script waits on `{figure.id}`, which has morale and may flee unbeaten")
            if "Follower" in kind.flags and any(each.owner == figure.kind for each in self.stakes.scripts):
                raise CannotTell(f"an effect of `{figure.id}` bears on the way out, and it follows the party")
        if figure.spawned:
            bits |= ledger.enter("spawned", figure.id)
        if not self._is_plain(figure) and (kind.hostile or "Recruit" in kind.flags):
            bits |= ledger.enter("gone", figure.id)
        for item in kind.pack if "Recruit" not in kind.flags else ():
            if item in self.stakes.items and item not in self.ample:
                ledger.slot(figure.id, item)
        return bits

    def _start(self) -> Facts:
        facts, kinds = self.nothing, self.campaign.kinds
        for figure in self.stage.figures:
            for item, amount in kinds[figure.kind].pack.items():
                if (slot := self.ledger.slots.get((figure.id, item))) is not None:
                    facts = facts.holding(slot, amount)
        for kind in (kinds[name] for name in self.campaign.file.party):
            for item, amount in (*kind.pack.items(), *((item, 1.0) for item in kind.worn)):
                facts = facts.gaining(self.ledger.bit("key", item))
                if (slot := self.ledger.slots.get((PARTY, item))) is not None:
                    facts = facts.holding(slot, tidy(facts.amounts[slot] + amount))
        return facts

    def _scripted(self, deed: Deed) -> Deed:
        deed.reads, deed.counts = deed.reads | self._story, True
        return deed

    def _step(self, number: int) -> Deed:
        node = self.nodes[number]
        lands = number if node.far_end is None else node.far_end
        deed = Deed("step", node.floor, node.squares[0], enters=number, lands=lands)
        arrival = node.far_end is not None and any(
            script.trigger.event == "floor_entered" and script.floor == self.nodes[lands].floor
            for script in self.stakes.scripts
        )
        return self._scripted(deed) if arrival or deed.place in self.rooms.scripted else deed

    def _heed_doubts(self, thing_id: str) -> None:
        if doubt := self.stakes.doubtful.get(thing_id):
            raise CannotTell(f"whether `{thing_id}` can be used is not known: {doubt}")

    def _uses(self) -> Iterator[Deed]:
        bit = self.ledger.bit
        for placed in self.campaign.things.values():
            thing, watched = placed.thing, placed.id in self.stakes.watched
            deed = Deed("use", placed.floor, placed.square, placed)
            if switch := placed.as_a(things.Switch):
                deed.reads = bit("flag", switch_flag(switch))
            elif isinstance(thing, things.Item):
                deed.reads, deed.counts = bit("taken", placed.id) | bit("key", thing.item), True
            elif bit("moved", placed.id) or (
                bit("unlocked", placed.id) and not getattr(thing, "open", False)
            ):
                deed.reads, deed.counts = self.rooms.reads(placed), True
            elif isinstance(thing, things.Stairs) and watched:
                raise CannotTell(f"a script or a prompt's rule minds the use of the stairs `{placed.id}`")
            if not deed.reads and not (watched and isinstance(thing, things.Note)):
                continue
            self._heed_doubts(placed.id)
            if not watched and not deed.reads & ~self.harmless:
                deed.gain = deed.reads
            elif watched or deed.reads & self._story:
                self._scripted(deed)
            deed.stances = stances(self.rooms, placed.floor, placed)
            yield deed

    def _meetings(self) -> Iterator[Deed]:
        for figure in self.stage.figures:
            kind = self.campaign.kinds[figure.kind]
            self._heed_doubts(figure.id)
            near = stances(self.rooms, figure.floor, self.stage.actor(figure))
            verbs: list[tuple[Verb, str]] = []
            if not self._is_plain(figure):
                verbs.append(("attack" if kind.hostile else "use", ""))
            if kind.hostile:
                near = {square: stance for square, stance in near.items() if stance == "beside"}
            if (kind.hostile or kind.trades) and "Recruit" not in kind.flags:
                verbs += [("buy", item) for item in kind.pack if item in self.stakes.items]
            host = goods.remains_kind(self.stage, figure) if kind.hostile else figure.kind
            for verb, item in verbs:
                price = goods.price_of(self.stage, figure.floor, host, item) if item else 0.0
                if price is None:
                    continue
                deed = Deed(verb, figure.floor, figure.square, None, figure, item, near, price=price)
                deed.reads, deed.counts = self.ledger.bit("key", item), True
                if not self._is_plain(figure):
                    deed.reads |= sum(self.ledger.bit("key", each) for each in {*kind.pack, *kind.worn})
                    self._scripted(deed)
                elif not price:
                    deed.gain = deed.reads
                yield deed

    def _brushes(self) -> Iterator[Deed]:
        for floor, square in sorted(self.rooms.scripted):
            plan = self.campaign.plans[floor]
            barrier = plan.barred.get(square)
            for side in plan.ways(square) if barrier and barrier.framed else ():
                flush = barrier and isinstance(barrier.thing, things.Cover) and _fronts(barrier, side)
                if (floor, side) in self.rooms.at and not flush and not self.rooms.far_end((floor, side)):
                    yield self._scripted(Deed("brush", floor, square, stances={side: "beside"}))


def _fronts(cover: Placed[things.Thing], square: tuple[int, int]) -> bool:
    return beside(cover.square, cover.facing) == square
