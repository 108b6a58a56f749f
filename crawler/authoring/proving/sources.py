"""Every place in a campaign from which steps can run, and every actor that can appear."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from crawler.content import steps
from crawler.content.abilities import Ability
from crawler.content.actions import Action
from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.content.conversations import START, Conversation, label_of
from crawler.content.decisions import SCRIPT
from crawler.content.effects import Effect, Passives, StatusKind, Trigger
from crawler.content.links import effect_steps, kind_steps
from crawler.grid import Square, centre
from crawler.rules import Op, Rule, RuleBook, When
from crawler.rules.bounded import least_of
from crawler.world.actors import post_of

_OF_THE_WORLD = ("game_started", "floor_entered", "square_entered", "thing_used", "flag_changed")


@dataclass(frozen=True, eq=False)
class Figure:
    """One actor: placed by a sheet, or brought by a `spawn` step."""

    id: str
    floor: str
    kind: ActorKind
    square: Square
    at: tuple[float, float]
    reference: str  # What a walkthrough calls it.
    is_spawned: bool = False
    patrols: bool = False

    @property
    def label(self) -> str:
        return f"{self.kind.name} (`{self.id}`)"

    @property
    def recruitable(self) -> bool:
        return "Recruit" in self.kind.flags

    @property
    def roams(self) -> bool:
        restless = self.kind.hostile or self.patrols or "Follower" in self.kind.flags
        return restless and "Rooted" not in self.kind.flags and self.kind.speed > 0

    @property
    def goods(self) -> list[str]:
        return [*self.kind.pack, *(self.kind.worn if self.recruitable else ())]


@dataclass(frozen=True, eq=False)
class Listener:
    """A story script, or an effect of an actor, item or status, on one floor."""

    label: str
    floor: str
    trigger: Trigger
    when: When | None
    steps: tuple[steps.Step, ...]
    owner: Figure | Literal["leader", "member", "anyone"]
    rule: Rule | None = None
    unfollowed: str = ""  # Why the prover cannot say when it runs, if it cannot.


@dataclass(frozen=True, eq=False)
class Routine:
    """Steps that run when something is used or strikes, which is up to the player or to how a fight goes."""

    label: str
    floor: str
    steps: tuple[steps.Step, ...]
    by_choice: bool  # Only the party can set it off.
    item: Ability | None = None  # The party must hold this.


@dataclass(frozen=True, eq=False)
class Dialogue:
    """One actor's conversation, as the rules of one floor have it."""

    label: str
    floor: str
    steps: tuple[steps.Step, ...]
    speaker: Figure
    conversation: Conversation


Source = Listener | Routine | Dialogue


def every_step(sources: Iterable[Source]) -> Iterator[steps.Step]:
    return (step for source in sources for step in steps.all_steps(source.steps))


def spawn_id(floor: str, step: steps.Spawn) -> str:
    return f"{floor}/{step.actor}@{step.at[0]},{step.at[1]}"


def hardiness(kind: ActorKind) -> float:
    return least_of(kind.attributes.get("hpMax", 1)) + least_of(kind.attributes.get("shieldMax", 0))


def _steps(ops: Iterable[Op]) -> tuple[steps.Step, ...]:
    return tuple(op for op in ops if isinstance(op, steps.Step))


class Sources:
    def __init__(self, campaign: Campaign, difficulty: str) -> None:
        self.campaign, self.difficulty = campaign, difficulty
        self.books: dict[str, RuleBook] = {
            floor: campaign.rules(floor, difficulty) for floor in campaign.plans
        }
        self.party = [campaign.kinds[name] for name in campaign.file.party]  # See `parties.picks_alike`.
        self.figures: dict[str, Figure] = {}
        self.listeners: list[Listener] = []  # On each floor, in the order in which they react.
        self.routines: list[Routine] = []
        self.dialogues: list[Dialogue] = []
        for floor, plan in campaign.plans.items():
            for placed, post in plan.posts:
                at, kind = post_of(campaign, placed, post)[0], campaign.kinds[placed.id]
                figure = Figure(
                    placed.id, floor, kind, placed.square, at, placed.local_id, False, bool(post.patrol)
                )
                self.figures[placed.id] = figure
        for floor in campaign.plans:
            self._gather(floor)

    @cached_property
    def all(self) -> list[Source]:
        return [*self.listeners, *self.routines, *self.dialogues]

    @cached_property
    def recruits(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.recruitable]

    @cached_property
    def summoned(self) -> list[ActorKind]:
        names = dict.fromkeys(step.actor for step in self._steps_written() if isinstance(step, steps.Summon))
        return [self.campaign.kinds[name] for name in names if name in self.campaign.kinds]

    @cached_property
    def modified(self) -> frozenset[str]:
        """The properties that anything modifies."""
        campaign, books = self.campaign, self.books.values()
        statuses = (status for book in books for status in book.definitions("statuses", StatusKind).values())
        owners: list[Passives | ActorKind] = [
            *campaign.abilities.values(),
            *campaign.kinds.values(),
            *statuses,
        ]
        by_rule = (op for book in books for rule in book.rules_for("Unit: Modifiers") for op in rule.then)
        modifiers = (*by_rule, *(modifier for owner in owners for modifier in owner.modifiers))
        return frozenset(getattr(modifier, "property", "") for modifier in modifiers)

    def may_kill(self, step: steps.Step) -> bool:
        """Whether a story script's step would fell a whole party that is as it began."""
        if not isinstance(step, steps.Damage) or step.to not in ("target", "party", "allies", "everyone"):
            return False
        return (step.amount.constant or 0) >= max(map(hardiness, self.party))

    def _gather(self, floor: str) -> None:
        """Again for as long as its steps bring new actors, whose own effects may bring more."""
        while True:
            listeners, routines = list(self._listeners(floor)), list(self._routines(floor))
            dialogues, count = list(self._dialogues(floor)), len(self.figures)
            for step in every_step([*listeners, *routines, *dialogues]):
                if isinstance(step, steps.Spawn) and (kind := self.campaign.kinds.get(step.actor)):
                    name, at = spawn_id(floor, step), centre(step.at)
                    self.figures.setdefault(
                        name, Figure(name, floor, kind, step.at, at, kind.name, is_spawned=True)
                    )
            if len(self.figures) == count:
                self.listeners += listeners
                self.routines += routines
                self.dialogues += dialogues
                return

    def _dialogues(self, floor: str) -> Iterator[Dialogue]:
        conversations = self.books[floor].definitions("conversations", Conversation)
        for figure in self.figures.values():
            found = conversations.get(figure.kind.talk)
            if found and START in found.root and (figure.floor == floor or "Follower" in figure.kind.flags):
                yield Dialogue(label_of(figure.kind.talk), floor, found.its_steps, figure, found)

    def _listeners(self, floor: str) -> Iterator[Listener]:
        book = self.books[floor]
        for rule in book.rules_for(SCRIPT):
            if isinstance(trigger := rule.trigger, Trigger):
                label, why = f"the script `{rule.id}`", self._why_unfollowed(trigger, None)
                yield Listener(label, floor, trigger, rule.when, _steps(rule.then), "leader", rule, why)

        def heard(
            name: str, effects: Iterable[Effect], owner: Figure | Literal["member", "anyone"]
        ) -> Iterator[Listener]:
            for effect in effects:
                why = (
                    "runs for whoever has it"
                    if owner == "anyone"
                    else self._why_unfollowed(effect.trigger, owner)
                )
                yield Listener(
                    f"an effect of `{name}`",
                    floor,
                    effect.trigger,
                    effect.when,
                    effect.then,
                    owner,
                    None,
                    why,
                )

        for kind in self.party:
            yield from heard(kind.name, kind.effects, "member")
        for figure in self.figures.values():
            if figure.recruitable or "Follower" in figure.kind.flags:
                yield from heard(figure.id, figure.kind.effects, "anyone")
            elif figure.floor == floor:
                yield from heard(figure.id, figure.kind.effects, figure)
        for kind in self.summoned:
            yield from heard(kind.name, kind.effects, "anyone")
        for name, carried in (
            *self.campaign.abilities.items(),
            *book.definitions("statuses", StatusKind).items(),
        ):
            yield from heard(name, carried.effects, "anyone")

    def _why_unfollowed(self, trigger: Trigger, owner: Figure | Literal["member"] | None) -> str:
        if trigger.event in _OF_THE_WORLD:
            return ""
        if trigger.event == "timer":
            return "runs on a timer"
        if trigger.event == "unit_defeated":
            if isinstance(owner, Figure):
                its_own = trigger.who == "self" or (trigger.who is None and trigger.by is None)
                return "" if its_own and owner.kind.hostile else "waits on how a fight goes"
            recruits = (kind for kind in self.campaign.kinds.values() if "Recruit" in kind.flags)
            others = {kind.name for kind in (*self.party, *recruits, *self.summoned)}
            named = owner is None and trigger.actor is not None and trigger.actor not in others
            return "" if named else "waits for a defeat without naming a monster as its `actor`"
        if trigger.event == "item_moved" and not isinstance(owner, Figure):
            item = self.campaign.abilities.get(trigger.item or "")
            if trigger.item and not (item and (item.kind == "ability" or item.attributes)):
                return ""
            return "waits for an item to move without naming a plain one as its `item`"
        return f"waits for `{trigger.event}`, which depends on how fights go"

    def _routines(self, floor: str) -> Iterator[Routine]:
        book = self.books[floor]
        foes = [
            *(f.kind for f in self.figures.values() if f.floor == floor and f.kind.hostile),
            *self.summoned,
        ]
        theirs = {
            name
            for kind in foes
            for name in (
                *kind.abilities,
                *kind.learns,
                *kind.worn,
                *kind.pack,
                *(a for p in kind.phases for a in p.abilities),
            )
        }
        for name, ability in self.campaign.abilities.items():
            if ability.use and ability.kind in ("ability", "item", "gear"):
                label = f"the ability or item `{name}`"
                yield Routine(label, floor, ability.use, True, None if ability.kind == "ability" else ability)
                if name in theirs:
                    yield Routine(label, floor, ability.use, False)
        for name, action in book.definitions("actions", Action).items():
            yield Routine(f"the action `{name}`", floor, action.steps, True)
        fighters = (*foes, *self.party, *(f.kind for f in self.figures.values() if f.recruitable))
        for kind in {id(kind): kind for kind in fighters}.values():
            for phase in kind.phases:
                yield Routine(f"a phase of `{kind.name}`", floor, phase.then, False)
            if kind.spit:
                yield Routine(f"the spit of `{kind.name}`", floor, kind.spit.then, False)
        for rule in book.rules.values():
            asked = rule.enabled and rule.decision != SCRIPT and rule.decision in book.vocabulary.decisions
            if asked and (its_steps := _steps(rule.then)):
                yield Routine(f"the rule `{rule.id}`", floor, its_steps, False)

    def _steps_written(self) -> Iterator[steps.Step]:
        campaign = self.campaign
        for ability in campaign.abilities.values():
            yield from steps.all_steps([*ability.use, *effect_steps(ability.effects)])
        for kind in campaign.kinds.values():
            yield from steps.all_steps(kind_steps(kind))
        for book in self.books.values():
            yield from steps.all_steps(op for rule in book.rules.values() for op in rule.then)
            for conversation in book.definitions("conversations", Conversation).values():
                yield from steps.all_steps(conversation.its_steps)
            for action in book.definitions("actions", Action).values():
                yield from steps.all_steps(action.steps)
            for status in book.definitions("statuses", StatusKind).values():
                yield from steps.all_steps(effect_steps(status.effects))
