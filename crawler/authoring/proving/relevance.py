"""Works back from the barriers and endings to the flags, items, things, scripts and actors that they rest on.

The rest are left out of the state. It goes only by what conditions, steps and effects declare that they
read and write.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import product

from crawler.authoring.proving import coverage
from crawler.authoring.proving.small_talk import small_talk
from crawler.authoring.proving.sources import Dialogue, Figure, Listener, Source, Sources
from crawler.authoring.proving.yards import Yards
from crawler.content import ops, steps
from crawler.content.conversations import Reply
from crawler.content.decisions import SCRIPT
from crawler.content.dressing import may_wear
from crawler.content.scene_steps import Wait
from crawler.fixtures.machine import Access, CanPay, Give, PayLock, PutIn, StartTimer, written_by
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, Spot, Square
from crawler.rules import RuleBook, When
from crawler.rules.predicates import Test

ANY_FLAG = Access("flag")


class Relevance:
    def __init__(self, sources: Sources) -> None:
        self.sources, self.campaign = sources, sources.campaign
        self.read: set[Access] = set()
        self.upgrade_levels: dict[str, int] = defaultdict(int)  # Beyond these, no condition tells them apart.
        self.asked_about: set[str] = set()  # Items that a condition asks whether the party holds.
        self.things: dict[str, Placed] = {}
        self.figures: dict[str, Figure] = {}
        self.small_talk: dict[Dialogue, set[int]] = {}  # The ids of answers whose `when` is not followed.
        self._kept: set[Source] = set()
        self._heard: set[tuple[str, str | None]] = set()  # A floor, and the id of what is used there, or any.
        self._mourned: set[tuple[str, str | None]] = set()  # A floor, and the name of a monster.
        self._whens_read: set[tuple[int, int]] = set()
        self.yards = Yards(sources)
        self.in_the_way = self._posts_in_yards()
        self.figures |= {figure.id: figure for figures in self.in_the_way.values() for figure in figures}
        self.shields = [figure for figure in sources.figures.values() if self._may_take_a_shot(figure)]
        self.figures |= {figure.id: figure for figure in self.shields if not figure.roams}
        self._read_the_rules()
        size = None
        while size != (size := (len(self.read), len(self.things), len(self.figures), len(self._kept))):
            self._grow()
        self.listeners: dict[str, list[Listener]] = {floor: [] for floor in self.campaign.plans}
        for listener in sources.listeners:
            self.listeners[listener.floor] += [listener] if listener in self._kept else []
        self.routines = [routine for routine in sources.routines if routine in self._kept]
        self.kept = [source for source in sources.all if source in self._kept]
        self.timers = {
            placed: effect.seconds
            for placed in self.things.values()
            for effect in self.campaign.machines[placed.id].effects()
            if isinstance(effect, StartTimer)
        }
        abilities = self.campaign.abilities
        self.items = [
            name
            for name, each in abilities.items()
            if Access("item", name) in self.read and each.kind != "ability"
        ]

    def follows(self, access: Access) -> bool:
        return access in self.read or (access.what == "flag" and ANY_FLAG in self.read)

    def heeds(self, step: steps.Step) -> bool:
        """Whether a step does more than tell the player something or change a unit."""
        beyond_units = any(each.what != "unit" for each in step.writes())
        return beyond_units or isinstance(step, steps.ChooseOne | Wait) or self.sources.may_kill(step)

    def is_heard(self, floor: str, thing_id: str) -> bool:
        """Whether a script that matters waits for this thing or actor to be used."""
        return (floor, thing_id) in self._heard or (floor, None) in self._heard

    def masks_matter(self, floor: str) -> bool:
        given = (op for rule in self.sources.books[floor].rules_for(coverage.MASKS) for op in rule.then)
        return any(isinstance(op, ops.VisibilityFilter) and op.scope != "render-only" for op in given)

    def _posts_in_yards(self) -> dict[Spot, list[Figure]]:
        """The actors that a block could meet standing still."""
        found: dict[Spot, list[Figure]] = {}
        for figure in self.sources.figures.values():
            gives_way = {"Hidden", "Follower"} & {*figure.kind.flags} or (
                figure.roams and not figure.kind.hostile
            )
            if figure.square in self.yards.squares[figure.floor] and not gives_way:
                found.setdefault(Spot(figure.floor, figure.square), []).append(figure)
        return found

    def _may_take_a_shot(self, figure: Figure) -> bool:
        """One that was meant for a target."""
        is_a_mark = figure.kind.hostile and "Hidden" not in figure.kind.flags
        shot_at, bursting = self.campaign.shot_at[figure.floor], self.campaign.bursting[figure.floor]
        if not is_a_mark or len(shot_at) <= len(bursting):
            return False
        cells, spread = self.campaign.plans[figure.floor].cells, 1 + figure.kind.width / SQUARE
        return any(
            max(abs(x - figure.square[0]), abs(y - figure.square[1])) <= spread
            for target in shot_at
            for x, y in _never_turning_back(cells, target.square)
        )

    def _wearers_of_masks(self) -> Iterator[Figure]:
        """The recruits who can wear a mask that none of the first party can."""
        for gear in self.campaign.abilities.values():
            if gear.mask and not any(may_wear(kind, gear) for kind in self.sources.party):
                yield from (figure for figure in self.sources.recruits if may_wear(figure.kind, gear))

    def _read_the_rules(self) -> None:
        for floor, book in self.sources.books.items():
            for decision in coverage.MODELLED.keys() - {SCRIPT, "Unit: Modifiers"}:
                for rule in book.rules_for(decision):
                    self._read_when(rule.when, book)
            if self.masks_matter(floor):
                self.read |= {
                    Access("item", name) for name, each in self.campaign.abilities.items() if each.mask
                }
                self.figures |= {figure.id: figure for figure in self.sources.recruits if figure.kind.mask}
                self.figures |= {figure.id: figure for figure in self._wearers_of_masks()}
        for machine in self.campaign.machines.values():
            # Even a thing that does not matter is asked whether its item can be had.
            if any(isinstance(effect, Give) for effect in machine.effects()):
                self._read_tests(machine.mentions.tests)
                facts = machine.prompt_facts.values()
                self.read |= {Access("item", fact.lock.item) for fact in facts if isinstance(fact, CanPay)}

    def _grow(self) -> None:
        for placed in self.campaign.things.values():
            if placed.id not in self.things and self._thing_matters(placed):
                self.things[placed.id], machine = placed, self.campaign.machines[placed.id]
                self._read_tests(machine.mentions.tests)
                self.read |= {
                    Access("item", each.item)
                    for each in machine.effects()
                    if isinstance(each, PayLock | PutIn)
                }
        for figure in self.sources.figures.values():
            if figure.id not in self.figures and self.figure_matters(figure):
                self.figures[figure.id] = figure
        for listener in self.sources.listeners:
            if listener not in self._kept and self._listener_matters(listener):
                self._keep(listener)
                self._heed_trigger(listener)
        for dialogue in self.sources.dialogues:
            if dialogue not in self._kept and self._dialogue_matters(dialogue):
                self._keep(dialogue)
                self.figures[dialogue.speaker.id] = dialogue.speaker
            if dialogue in self._kept:
                chat = self.small_talk[dialogue] = set(
                    map(id, small_talk(dialogue.conversation, self._is_idle))
                )
                for reply in (each for each in dialogue.conversation.replies if id(each) not in chat):
                    self._read_when(reply.when, self.sources.books[dialogue.floor])
        for routine in self.sources.routines:
            if routine not in self._kept and self.steps_matter(routine.steps):
                self._keep(routine)
                if routine.item:
                    self.read.add(Access("item", routine.item.name))
                    self._read_when(routine.item.requires, self.sources.books[routine.floor])

    def _thing_matters(self, placed: Placed) -> bool:
        written = filter(None, map(written_by, self.campaign.machines[placed.id].effects()))
        if placed.opens or any(each.what in ("place", "ending") or self.follows(each) for each in written):
            return True
        if placed.square in self.yards.squares[placed.floor] and placed.thing.claims_square:
            return True
        return placed.thing.hitbox is not None and self.is_heard(placed.floor, placed.id)

    def figure_matters(self, figure: Figure) -> bool:
        """For its own sake, and not only because a block or a shot may meet it."""
        if any(self.follows(Access("item", item)) for item in figure.goods):
            return True
        if self.is_heard(figure.floor, figure.id) or self.is_heard(figure.floor, f"{figure.id}:remains"):
            return True
        if figure.kind.hostile and (figure.floor, figure.kind.name) in self._mourned:
            return True
        # One who does not matter may still take the last place in the party from one who does.
        return figure.recruitable and any(each.recruitable for each in self.figures.values())

    def _dialogue_matters(self, dialogue: Dialogue) -> bool:
        """Its steps can hold the party in a loop, if they keep closing the way out that was open."""
        conversation, its_steps = dialogue.conversation, list(steps.all_steps(dialogue.steps))
        loops = (
            name in conversation.reached(map(conversation.after, node.options))
            for name, node in conversation.root.items()
            if name not in conversation.sure_to_end
        )
        return (
            dialogue.speaker.id in self.figures
            or self.steps_matter(dialogue.steps)
            or any(map(self.sources.may_kill, its_steps))
            or (bool(its_steps) and any(loops))
        )

    def _is_idle(self, reply: Reply) -> bool:
        acts = (
            isinstance(step, steps.Recruit | steps.OpenShop | Wait) or self.sources.may_kill(step)
            for step in steps.all_steps(reply.then)
        )
        return not (any(acts) or self.steps_matter(reply.then))

    def _listener_matters(self, listener: Listener) -> bool:
        deadly = listener.rule is not None and any(
            map(self.sources.may_kill, steps.all_steps(listener.steps))
        )
        return deadly or self.steps_matter(listener.steps) or self._interferes(listener)

    def steps_matter(self, its_steps: Iterable[steps.Step]) -> bool:
        """Gifts and endings always do, since the proof reports those that are out of reach."""
        for access in (access for step in steps.all_steps(its_steps) for access in step.writes()):
            if access.what in ("ending", "actor", "place") or self.follows(access):
                return True
            if access.what == "thing" and any(
                access.name in (t.id, t.local_id) for t in self.things.values()
            ):
                return True
            if access.what == "items" and any(each.what == "item" for each in self.read):
                return True
        return any(isinstance(step, steps.Give) for step in steps.all_steps(its_steps))

    def _interferes(self, listener: Listener) -> bool:
        """One that consumes its event can silence another, and one that asks may ask first."""
        if listener.rule and listener.rule.consume and _waits(listener):
            return True  # While it waits it consumes nothing, whichever floor it began on.
        consumes = listener.rule is not None and listener.rule.consume
        if not consumes and not _asks(listener):
            return False
        kept = (each for each in self._kept if isinstance(each, Listener) and each.floor == listener.floor)
        return any(
            each.trigger.event == listener.trigger.event and (consumes or _asks(each)) for each in kept
        )

    def _keep(self, source: Source) -> None:
        self._kept.add(source)
        book = self.sources.books[source.floor]
        for step in steps.all_steps(source.steps):
            if self.heeds(step):
                self._read_when(step.when, book)
            for option in step.options if isinstance(step, steps.ChooseOne) else ():
                self._read_when(option.when, book)

    def _heed_trigger(self, listener: Listener) -> None:
        trigger, floor = listener.trigger, listener.floor
        self._read_when(listener.when, self.sources.books[floor])
        if isinstance(listener.owner, Figure):
            self.figures[listener.owner.id] = listener.owner
        if trigger.event == "flag_changed":
            self.read.add(Access("flag", trigger.flag) if trigger.flag else ANY_FLAG)
        elif trigger.event == "timer" and trigger.flag:
            self.read.add(Access("flag", trigger.flag))
        elif trigger.event == "item_moved" and trigger.item:
            self.read.add(Access("item", trigger.item))
        elif trigger.event == "thing_used":
            self._heard.add((floor, trigger.thing and self.campaign.plans[floor].qualified(trigger.thing)))
        elif trigger.event == "unit_defeated" and not listener.unfollowed:
            self._mourned.add((floor, trigger.actor))

    def _read_when(self, when: When | None, book: RuleBook) -> None:
        if when is not None and (key := (id(when), id(book))) not in self._whens_read:
            self._whens_read.add(key)
            mentions = when.mentions()
            self._read_tests(mentions.tests)
            for name in mentions.named:
                self._read_when(book.named_condition(name), book)

    def _read_tests(self, tests: Iterable[Test]) -> None:
        for test in tests:
            for access in accessed_by(test):
                self.read.add(access)
                if access.what == "item":
                    self.asked_about.add(access.name)
                elif access.what == "upgrade":
                    numbers = (*test.values, test.params.get("minLevel", 1))
                    highest = max(
                        int(min(each, 1000)) for each in (*numbers, 0) if isinstance(each, int | float)
                    )
                    self.upgrade_levels[access.name] = max(self.upgrade_levels[access.name], highest + 1)


def accessed_by(test: Test) -> Iterator[Access]:
    """The flags, items and upgrades that one test asks about."""
    names = [value for value in test.values if isinstance(value, str)]
    if test.key == "flags":
        yield from (Access("flag", name) for name in names if name)
    elif test.key == "run.artifacts":
        yield from (Access("item", name) for name in names)
    elif test.key.startswith("run.upgrades.") and test.key.count(".") == 2:
        yield Access("upgrade", test.key.removeprefix("run.upgrades."))
    elif test.type == "has_artifact":
        yield Access("item", test.params.get("artifactId", ""))
    elif test.type == "has_upgrade":
        yield Access("upgrade", test.params.get("upgradeId", ""))


def _never_turning_back(cells: Container[Square], start: Square) -> Iterator[Square]:
    """The squares that ways from here reach if they keep to one quarter of the compass, as any shot does."""
    for east, south in product((-1, 1), repeat=2):
        found, waiting = {start}, [start]
        for x, y in waiting:
            for each in ((x + east, y), (x, y + south), (x + east, y + south)):
                if each in cells and each not in found:
                    found.add(each)
                    waiting.append(each)
        yield from found


def _asks(listener: Listener) -> bool:
    return any(isinstance(step, steps.ChooseOne) for step in listener.steps)


def _waits(listener: Listener) -> bool:
    return any(isinstance(step, Wait) for step in steps.all_steps(listener.steps))
