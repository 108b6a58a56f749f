"""`crawler check`: everything that can be said about a level without playing it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from crawler.content import steps
from crawler.content.actions import Action
from crawler.content.actors import ACTOR_FLAGS
from crawler.content.campaign import Campaign
from crawler.content.decisions import VOCABULARY
from crawler.content.effects import Passives, StatusKind, Trigger
from crawler.content.links import check_steps, effect_steps, kind_steps
from crawler.content.loading import BUILT_IN, read_campaign
from crawler.content.reach import Reach
from crawler.fixtures.machine import SetFlag
from crawler.rules import Fault, Op, Problem, RuleBook, When
from crawler.rules.lint import lint_when
from crawler.rules.origins import Origin
from crawler.rules.problems import error_at, suggest, warning_at


def check_level(level: str | Path) -> list[Problem]:
    try:
        campaign, errors = read_campaign(level)
    except Fault as fault:
        return list(fault.problems)
    problems = [*errors, *campaign.problems]
    books = {floor: campaign.rules(floor, campaign.default_difficulty) for floor in campaign.plans}
    others = [campaign.rules("", difficulty) for difficulty in campaign.difficulty_layers]
    for book in (*books.values(), *others):
        problems += book.problems
    if errors:
        return list(dict.fromkeys(problems))
    uses = _Uses(campaign)
    for floor, book in (*books.items(), *(("", book) for book in others)):
        uses.add_book(floor, book)
    problems += uses.problems()
    passages = {floor: campaign.passage(floor, book) for floor, book in books.items()}
    problems += Reach(campaign, passages, uses.flags_set, uses.items_given).problems()
    return list(dict.fromkeys(problems))


@dataclass
class _Use:
    """One rule, ability, actor or definition, and what it refers to."""

    label: str
    origin: Origin
    ops: list[Op]
    whens: list[When | None]
    triggers: list[Trigger] = field(default_factory=list)
    floor: str = ""  # Set for a rule in a floor's own file.
    linted: When | None = None  # The rule book has looked at this one's keys already.

    def all_whens(self) -> list[When]:
        return [when for when in (*self.whens, *(step.when for step in steps.all_steps(self.ops))) if when]


def _passive_use(
    label: str, origin: Origin, owner: Passives, ops: list[Op], requires: When | None = None
) -> _Use:
    whens = [
        requires,
        *(each.when for each in owner.effects),
        *(each.active_while for each in owner.modifiers),
    ]
    return _Use(
        label, origin, [*ops, *effect_steps(owner.effects)], whens, [each.trigger for each in owner.effects]
    )


class _Uses:
    """Cross-checks the names that rules, abilities and actors use: flags, statuses, sets and things."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.uses: dict[tuple[str, str], _Use] = {}
        self.defined: dict[str, set[str]] = {"named": set(), "statuses": set(), "sets": set()}
        for name, origin in campaign.ability_origins.items():
            ability = campaign.abilities[name]
            self._add(_passive_use(f"`{name}`", origin, ability, [*ability.use], ability.requires))
        for name, kind in campaign.kinds.items():
            if name not in campaign.things:
                passives = Passives(effects=kind.effects, modifiers=kind.modifiers)
                self._add(
                    _passive_use(f"actor `{name}`", campaign.kind_origins[name], passives, kind_steps(kind))
                )

    def add_book(self, floor: str, book: RuleBook) -> None:
        own_file = layer.source if (layer := self.campaign.floor_layers.get(floor)) else None
        for rule in book.rules.values():
            triggers = [rule.trigger] if isinstance(rule.trigger, Trigger) else []
            on = floor if rule.source == own_file else ""
            self._add(
                _Use(f"rule `{rule.id}`", rule.origin, [*rule.then], [rule.when], triggers, on, rule.when)
            )
        for section, entries in book.sections.items():
            self.defined.setdefault(section, set()).update(entries)
            for name, entry in entries.items():
                label, parsed = f"{section} `{name}`", entry.parsed
                if isinstance(parsed, StatusKind):
                    self._add(_passive_use(label, entry.origin, parsed, []))
                elif isinstance(parsed, Action):
                    self._add(_Use(label, entry.origin, [*parsed.steps], [parsed.requires]))
                elif isinstance(parsed, When):
                    self._add(_Use(label, entry.origin, [], [parsed], linted=parsed))

    @property
    def flags_set(self) -> set[str]:
        return {step.flag for step in self._steps() if isinstance(step, steps.SetFlag)}

    @property
    def items_given(self) -> set[str]:
        given = {step.item for step in self._steps() if isinstance(step, steps.Give)}
        spawned = [
            self.campaign.kinds.get(step.actor) for step in self._steps() if isinstance(step, steps.Spawn)
        ]
        return given.union(*(kind.pack for kind in spawned if kind))

    def problems(self) -> Iterator[Problem]:
        campaign = self.campaign
        effects = (effect for machine in campaign.machines.values() for effect in machine.effects())
        story = self.flags_set | {effect.flag for effect in effects if isinstance(effect, SetFlag)}
        marks = {flag for kind in campaign.kinds.values() for flag in kind.flags} | ACTOR_FLAGS.keys()
        marks |= {flag for placed in campaign.things.values() for flag in placed.thing.flags}
        read: set[str] = set()
        for use in self.uses.values():
            yield from check_steps(campaign, use.ops, use.label, use.origin)
            yield from self._check_names(use)
            flags = [("", each.flag, use.origin.of(each).at("flag")) for each in use.triggers if each.flag]
            for when in use.all_whens():
                mentions, origin = when.mentions(), use.origin.of(when)
                flags += [
                    (owner, flag, origin.at(*mentions.places["flag", flag])) for owner, flag in mentions.flags
                ]
                if when is not use.linted and origin.file != BUILT_IN:
                    yield from lint_when(when, VOCABULARY, None, self.defined["named"], use.label, origin)
            for owner, flag, origin in flags:
                read.add(flag)
                if flag not in (known := marks if owner else story):
                    message = f"{use.label}: nothing has or sets the flag `{flag}`{suggest(flag, known)}"
                    yield warning_at(origin, "unknown-flag", message)
        for name, kind in campaign.kinds.items():
            for flag in set(kind.flags) - ACTOR_FLAGS.keys() - read if name not in campaign.things else ():
                message = f"actor `{name}`: nothing reads the flag `{flag}`{suggest(flag, ACTOR_FLAGS)}"
                yield warning_at(campaign.kind_origins[name].at("Flags").find(flag), "unknown-flag", message)
        yield from self._idle_switches(read)

    def _add(self, use: _Use) -> None:
        self.uses[use.origin.file, use.label] = use

    def _steps(self) -> Iterator[steps.Step]:
        return (step for use in self.uses.values() for step in steps.all_steps(use.ops))

    def _check_names(self, use: _Use) -> Iterator[Problem]:
        plan = self.campaign.plans.get(use.floor)
        for step in steps.all_steps(use.ops):
            wanted = None
            if isinstance(step, steps.Status | steps.Cleanse) and step.name:
                wanted = "statuses", step.name, "name"
            elif isinstance(step, steps.MoveItems) and step.set:
                wanted = "sets", step.set, "set"
            elif isinstance(step, steps.Spawn) and plan and step.at not in plan.cells:
                message = f"{use.label}: it spawns on {step.at[0]},{step.at[1]}, in rock"
                yield error_at(use.origin.of(step).at("at").on(plan.name, step.at), "bad-file", message)
            elif isinstance(step, steps.Take) and not self.campaign.script_may_take(step.item):
                message = f"{use.label}: `take` does nothing, as a lock needs `{step.item}`; tag it `quest`"
                yield warning_at(use.origin.of(step).at("item"), "idle-take", message)
            if wanted and wanted[1] not in (known := self.defined[wanted[0]]):
                message = f"{use.label}: `{wanted[0]}` has no `{wanted[1]}`{suggest(wanted[1], known)}"
                yield warning_at(use.origin.of(step).at(wanted[2]), "unknown-name", message)
        for trigger in use.triggers:
            if plan and trigger.thing and plan.qualified(trigger.thing) not in self.campaign.things:
                hint = suggest(trigger.thing, plan.sheet.things)
                message = f"{use.label}: there is no `{trigger.thing}`{hint}"
                yield error_at(use.origin.of(trigger).at("thing"), "unknown-target", message)

    def _idle_switches(self, flags_read: set[str]) -> Iterator[Problem]:
        watched = {trigger.thing for use in self.uses.values() for trigger in use.triggers}
        for wire in self.campaign.wires:
            switch = self.campaign.things[wire.switch]
            followed = any(
                each.thing.wire(each) is None for each in self.campaign.flag_readers.get(wire.flag, ())
            )
            busy = followed or wire.flag in flags_read
            if not busy and watched.isdisjoint({switch.id, switch.local_id}):
                message = f"`{switch.local_id}` works nothing, and no rule reads its flag"
                yield warning_at(self.campaign.origin_of(switch), "idle-switch", message)
