"""Works back from the exit to the flags, items, scripts and actors that can bear on reaching it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from crawler.authoring.proving.reading import CannotTell, reads
from crawler.content import steps, things
from crawler.content.campaign import Campaign
from crawler.content.decisions import SCRIPT
from crawler.content.effects import Action, Effect, StatusKind, Trigger
from crawler.content.links import effect_steps
from crawler.content.plan import Placed
from crawler.rules import Op, Rule, When, compile_when

PROMPT = "Interaction: Prompt"
# The prover asks each of these once, so their rules may read only what they are told about.
FIXED_DECISIONS = (
    "Interaction: Reach",
    "Inventory: Keys And Locks Float Depletion",
    "Inventory: Float Amount Preservation",
    "Story: Limits",
)
_TOLD = ("thing", "actor", "interaction", "slot")
_FOLLOWED = ("game_started", "floor_entered", "square_entered", "thing_used", "flag_changed", "unit_defeated")


@dataclass(frozen=True, eq=False)
class Script:
    """A story script on one floor, or one of an actor's effects."""

    label: str
    floor: str
    trigger: Trigger
    when: When | None
    ops: tuple[Op, ...]
    rule: Rule | None = None
    effect: Effect | None = None
    owner: str = ""  # For an effect, a key of `Campaign.kinds`.


class Stakes:
    def __init__(self, campaign: Campaign, difficulty: str) -> None:
        self.campaign, self.difficulty = campaign, difficulty
        self.books = {floor: campaign.rules(floor, difficulty) for floor in campaign.plans}
        self.flags: set[str] = set()
        self.items: set[str] = set(campaign.keys)
        self.read_flags: set[str] = set()  # By a script or a prompt, and not just by a door.
        self.read_items: set[str] = set()
        self.scripts: list[Script] = []
        self.watched: set[str] = set()  # Things and actors whose use a script or a prompt's rule minds.
        self.doubtful: dict[str, str] = {}  # Those whose prompt cannot be followed, and why.
        self.mourned: set[str] = set()  # Names of actors whose defeat a script waits for.
        self.every_script = list(self._all_scripts())
        self._heed_prompts()
        self._grow()
        for script in self.scripts:
            self._vet(script)
        self._vet_the_rest()

    def is_latched(self, placed: Placed[things.Thing]) -> bool:
        """Whether it matters that the party has already moved this door or cover by hand."""
        wires = self.campaign.wiring.wires.get(placed.id, ())
        can_seal = isinstance(placed.thing, things.Cover) and any(wire.does == "lock" for wire in wires)
        return can_seal or placed.id in self.watched

    def is_scripted(self, kind_key: str) -> bool:
        mourned = self.campaign.kinds[kind_key].name in self.mourned
        return mourned or kind_key in self.watched or any(each.owner == kind_key for each in self.scripts)

    def kind_matters(self, kind_key: str) -> bool:
        kind = self.campaign.kinds.get(kind_key)
        if kind is None:
            return False
        carried = [*kind.pack, *(kind.worn if "Recruit" in kind.flags else ())]
        return not self.items.isdisjoint(carried) or self.is_scripted(kind_key)

    def steps_that_matter(self, ops: Iterable[Op]) -> Iterator[steps.Step]:
        return (step for step in steps.all_steps(ops) if self._matters(step))

    def _matters(self, step: steps.Step) -> bool:
        match step:
            case steps.SetFlag():
                return step.flag in self.flags
            case steps.Give():
                return step.item in self.items
            case steps.Take():
                return step.item in self.items and step.item not in self.campaign.keys
            case steps.Spawn():
                return self.kind_matters(step.actor)
            case steps.ChooseOne():
                return any(any(self.steps_that_matter(option.then)) for option in step.options)
        return isinstance(step, steps.EndGame)

    def _all_scripts(self) -> Iterator[Script]:
        campaign, spawned = self.campaign, []
        for floor, book in self.books.items():
            for rule in book.rules_for(SCRIPT):
                if isinstance(rule.trigger, Trigger):
                    yield Script(f"the script `{rule.id}`", floor, rule.trigger, rule.when, rule.then, rule)
                    spawned += [(floor, name) for name in _spawned_by(rule.then)]
        cast = [(floor, name) for floor in campaign.plans for name in campaign.file.party] + spawned
        for placed in (each for plan in campaign.plans.values() for each in plan.every(things.Actor)):
            travels = "Recruit" in campaign.kinds[placed.id].flags
            cast += [(floor, placed.id) for floor in (campaign.plans if travels else [placed.floor])]
        cast = list(dict.fromkeys(cast))
        for floor, key in cast:
            kind = campaign.kinds.get(key)
            for effect in kind.effects if kind else ():
                label = f"an effect of `{key}`"
                yield Script(label, floor, effect.trigger, effect.when, effect.then, None, effect, key)
                cast += [(floor, name) for name in set(_spawned_by(effect.then)) if (floor, name) not in cast]

    def _heed_prompts(self) -> None:
        for floor, book in self.books.items():
            for rule in book.rules_for(PROMPT):
                read = reads(rule.when, book, _TOLD)
                built_in = rule.source == self.campaign.base_layers[0].source
                for placed in () if built_in else self.campaign.plans[floor].things.values():
                    # Even a fixed rule can keep a door that began open from being opened again.
                    began_open = isinstance(placed.thing, things.Door) and placed.thing.open
                    if (read.changes_in_play or began_open) and _may_apply(rule, placed):
                        self.watched.add(placed.id)
                        self.read_flags |= read.flags
                        self.read_items |= read.items & self.campaign.abilities.keys()
                        if read.others:
                            self.doubtful[placed.id] = f"the rule `{rule.id}` reads `{min(read.others)}`"

    def _grow(self) -> None:
        waiting, size = list(self.every_script), None
        while size != (size := (len(self.flags), len(self.items), len(self.scripts))):
            self.flags |= self.read_flags
            self.items |= self.read_items
            for thing_id, wires in self.campaign.wiring.wires.items():
                placed = self.campaign.things[thing_id]
                if isinstance(placed.thing, things.Door) or self.is_latched(placed):
                    self.flags.update(wire.flag for wire in wires)
            for script in [script for script in waiting if self._bears(script)]:
                waiting.remove(script)
                self.scripts.append(script)
            for script in self.scripts:
                self._heed(script)
            self._heed_watched_switches()
            if not self.read_flags <= self.flags or not self.read_items <= self.items:
                size = None

    def _bears(self, script: Script) -> bool:
        trigger = script.trigger
        rivals = [s for s in self.scripts if s.floor == script.floor and _overlap(s.trigger, trigger)]
        # One that consumes its event can silence another; one that asks can take another's answer.
        if script.rule and script.rule.consume and rivals:
            return True
        if _asks(script) and any(map(_asks, rivals)):
            return True
        found = [s for s in self.steps_that_matter(script.ops) if not isinstance(s, steps.ChooseOne)]
        if self._only_at_the_exit(script) and all(isinstance(s, steps.EndGame) and s.won for s in found):
            return False
        return bool(found)

    def _only_at_the_exit(self, script: Script) -> bool:
        at = script.trigger.at
        if script.trigger.event != "square_entered" or at is None or at[:2] != at[-2:]:
            return False
        placed = self.campaign.plans[script.floor].on.get((at[0], at[1]))
        return placed is not None and isinstance(placed.thing, things.Exit)

    def _whens(self, script: Script) -> list[When | None]:
        asked = (step for step in steps.all_steps(script.ops) if isinstance(step, steps.ChooseOne))
        return [script.when, *(step.when for step in (*self.steps_that_matter(script.ops), *asked))]

    def _heed(self, script: Script) -> None:
        trigger, campaign = script.trigger, self.campaign
        for when in self._whens(script):
            read = reads(when, self.books[script.floor])
            self.read_flags |= read.flags
            self.read_items |= read.items & campaign.abilities.keys()
        if trigger.event == "flag_changed" and trigger.flag:
            self.read_flags.add(trigger.flag)
        elif trigger.event == "thing_used" and trigger.thing:
            self.watched.add(campaign.plans[script.floor].qualified(trigger.thing))
        elif trigger.event == "unit_defeated" and trigger.actor:
            self.mourned.add(trigger.actor)

    def _heed_watched_switches(self) -> None:
        """What a switch offers, and so whether its script runs, depends on its flag."""
        for flag, switches in self.campaign.wiring.switches_by_flag.items():
            if any(switch.id in self.watched for switch in switches):
                self.read_flags.add(flag)

    def _vet(self, script: Script) -> None:
        if fault := self._fault(script):
            raise CannotTell(f"{script.label} can bear on the way out, and {fault}")

    def _fault(self, script: Script) -> str:
        trigger, event = script.trigger, script.trigger.event
        party = {self.campaign.kinds[name].name for name in self.campaign.file.party}
        owner = self.campaign.kinds[script.owner] if script.owner else None
        its_own = owner and owner.hostile and trigger.who in (None, "self") and not trigger.by
        if event not in _FOLLOWED:
            return f"it waits for `{event}`, which depends on how fights go"
        if trigger.at and event in ("thing_used", "flag_changed", "unit_defeated"):
            return f"its `at` asks where the party stands on `{event}`"
        if (event == "thing_used" and not trigger.thing) or (event == "flag_changed" and not trigger.flag):
            return f"it waits for any `{event}`; name the thing or flag"
        if trigger.thing and self.campaign.plans[script.floor].qualified(trigger.thing).endswith(":remains"):
            return "it waits for a search of remains"
        if (
            event == "unit_defeated"
            and not its_own
            and (owner or not trigger.actor or trigger.actor in party)
        ):
            return "it waits for a defeat without naming a monster as its `actor`"
        for when in self._whens(script):
            if others := reads(when, self.books[script.floor]).others:
                return f"its `when` reads `{min(others)}`"
        for step in self.steps_that_matter(script.ops):
            if isinstance(step, steps.Give | steps.Take) and step.amount.constant is None:
                return f"the amount of {step.item} that it moves is worked out in play"
            if isinstance(step, steps.ChooseOne) and owner and script.owner not in self.campaign.file.party:
                return "the dice answer its `chooseOne`"
        return ""

    def _vet_the_rest(self) -> None:
        for label, ops in self._other_steps():
            for step in self.steps_that_matter(ops):
                raise CannotTell(f"{label} has a `{step.op}` step that can bear on the way out")
        for book in self.books.values():
            for rule in (rule for name in FIXED_DECISIONS for rule in book.rules_for(name)):
                if reads(rule.when, book, _TOLD).changes_in_play:
                    raise CannotTell(f"the rule `{rule.id}` changes `{rule.decision}` during play")

    def _other_steps(self) -> Iterator[tuple[str, Iterable[Op]]]:
        """Every place but a script where steps can stand. When these run is up to fights and dice."""
        for name, ability in self.campaign.abilities.items():
            yield f"the ability or item `{name}`", [*ability.use, *effect_steps(ability.effects)]
        for name, kind in self.campaign.kinds.items():
            yield f"a phase of `{name}`", [step for phase in kind.phases for step in phase.then]
            yield f"the spit of `{name}`", kind.spit.then if kind.spit else ()
        for book in self.books.values():
            for name, status in book.definitions("statuses", StatusKind).items():
                yield f"the status `{name}`", effect_steps(status.effects)
            for name, action in book.definitions("actions", Action).items():
                yield f"the action `{name}`", action.steps
            for rule in book.rules.values():
                if rule.enabled and rule.decision != SCRIPT:
                    yield f"the rule `{rule.id}`", rule.then


def _spawned_by(ops: Iterable[Op]) -> list[str]:
    return [step.actor for step in steps.all_steps(ops) if isinstance(step, steps.Spawn)]


def _asks(script: Script) -> bool:
    return any(isinstance(step, steps.ChooseOne) for step in script.ops)


def _overlap(one: Trigger, other: Trigger) -> bool:
    pairs = [(getattr(one, name), getattr(other, name)) for name in ("event", "flag", "actor")]
    pairs.append((one.thing and one.thing.rpartition("/")[2], other.thing and other.thing.rpartition("/")[2]))
    if one.at and other.at:
        spans = ((one.at[axis::2], other.at[axis::2]) for axis in (0, 1))
        if any(max(first) < min(second) or max(second) < min(first) for first, second in spans):
            return False
    return all(first is None or second is None or first == second for first, second in pairs)


def _may_apply(rule: Rule, placed: Placed[things.Thing]) -> bool:
    """Judged by those clauses that ask only what the thing is."""
    facts = {"id": placed.local_id, "type": placed.thing.t}
    if not isinstance(placed.thing, things.Actor):
        facts |= {"name": placed.name, "sort": placed.sort}
    written = rule.when.root if rule.when and isinstance(rule.when.root, dict) else {}
    if any(key.startswith("actor.") for key in written) and not isinstance(placed.thing, things.Actor):
        return False
    fixed = {key: wanted for key, wanted in written.items() if key.removeprefix("thing.") in facts}
    return compile_when(fixed)({"thing": facts})
