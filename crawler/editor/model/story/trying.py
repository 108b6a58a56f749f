"""Asks a decision of the real engine, with the unsaved edits, in a context that the author may change."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from pydantic_core import to_jsonable_python

from crawler.content.attribute_names import STATS, TRACKERS, UNIT_FACTS
from crawler.content.decisions import CONTEXT, CONTEXT_MARKS, VOCABULARY
from crawler.content.files import parse_json
from crawler.content.loading import load_campaign
from crawler.editor.model.project import Project
from crawler.editor.model.story.reasons import read, tests_in, why
from crawler.grid import Spot
from crawler.rules import Rule, RuleBook
from crawler.world.attributes import UnitScope
from crawler.world.crosshair import prompt_context
from crawler.world.field_hits import weapon_of
from crawler.world.start import new_game
from crawler.world.travel import arrive
from crawler.world.world import World

Outcome = Literal["applies", "outranked", "cut off", "no match", "switched off"]
_ROLL, _PROMPT = 0.5, "Interaction: Prompt"


def new_world(project: Project, floor: str, difficulty: str) -> World:
    """A new game, taken to that floor with nothing waiting to happen. Raises Fault if it cannot be played."""
    with project.as_edited():
        campaign = load_campaign(project.path)
        world = new_game(campaign, 0, difficulty)
        if (plan := campaign.plans.get(floor)) and plan.cells and floor != world.state.floor:
            arrive(world, Spot(floor, min(plan.cells)), None)
    state = world.state
    state.choice, state.ending, state.frames, world.signals, world.events = None, None, [], [], []
    return world


def subjects(world: World, decision: str) -> dict[str, dict[str, Any]]:
    """What the decision might be asked about on this floor, each with its part of the context."""
    spec, campaign, found = VOCABULARY.decisions.get(decision), world.campaign, {}
    keys = spec.context if spec else ()
    if decision == _PROMPT:  # It is told more of what is under the crosshair than other decisions are.
        things = {f"{it.name} ({it.local_id})": it for it in world.plan.things.values() if not it.thing.post}
        actors = {f"{it.unit.name} ({it.id})": it for it in world.actors}
        return {label: prompt_context(world, it) for label, it in (things | actors).items()}
    for placed in world.plan.things.values():
        if "thing" in keys and not placed.thing.post:
            found[f"{placed.name} ({placed.local_id})"] = {"thing": world.facts(placed)}
    for name in campaign.actor_names if "actor" in keys else ():
        found[name] = {"actor": campaign.kinds[name].facts}
    for name in campaign.abilities if "ability" in keys else ():
        found[f"{name} ({campaign.abilities[name].kind})"] = {"ability": campaign.abilities[name].facts}
    return found


def real_context(world: World, decision: str, subject: dict[str, Any]) -> dict[str, Any]:
    """As JSON. What only a moment of play could tell is false, or empty."""
    leader, spec = world.leader, VOCABULARY.decisions.get(decision)
    facts = UnitScope(world, leader, leader).facts()
    context = {key: facts.get(key) for key in VOCABULARY.always if key != "roll"}
    figures = (*UNIT_FACTS, *TRACKERS, *STATS, *world.kind(leader).attributes)
    context["unit"] = {key: facts.get("unit").get(key) for key in figures}
    context["run"] = {key: facts.get("run").get(key) for key in CONTEXT["run"] or ()}
    context |= {"flags": sorted(world.state.flags), "signal": {"str1": "", "num1": 0}, "roll": _ROLL}
    known = {
        "team": leader.team,
        "weapon": weapon_of(world, leader),
        "player": {"Name": leader.name, "Mask": world.kind(leader).mask},
    }
    for key in spec.context if spec else ():
        inner = CONTEXT.get(key)
        context[key] = known.get(key, {} if inner else "" if key in CONTEXT_MARKS else False)
    return about(context, subject)


def about(context: dict[str, Any], subject: dict[str, Any]) -> dict[str, Any]:
    """The same context, but about one of the `subjects`."""
    either = context.keys() & {"thing", "actor"} if subject.keys() & {"thing", "actor"} else ()
    others = {key: dict[str, Any]() for key in either}
    plain: dict[str, Any] = to_jsonable_python(context | others | subject, fallback=str)
    return plain


def typed_value(text: str, old: Any) -> Any:
    """A list stays one. Anything else is JSON if it can be, and otherwise text."""
    if isinstance(old, list):
        return [typed_value(each.strip(), None) for each in text.split(",") if each.strip()]
    try:
        return parse_json(text)
    except ValueError:
        return text


@dataclass(frozen=True)
class Question:
    """One part of a context, as a row that can be edited."""

    key: str
    member: str = ""  # For a list, such as `flags`: whether it holds this.
    choices: tuple[Any, ...] = ()  # The values that the rules ask about.
    is_read: bool = True

    def answer(self, context: dict[str, Any]) -> Any:
        found = read(context, self.key)
        return (isinstance(found, list) and self.member in found) if self.member else found

    def answered(self, context: dict[str, Any], value: Any) -> dict[str, Any]:
        if self.member:
            found = read(context, self.key)
            others = [each for each in found if each != self.member] if isinstance(found, list) else []
            value = [*others, self.member] if value else others
        return with_value(context, self.key, value)


def with_value(context: dict[str, Any], key: str, value: Any) -> dict[str, Any]:
    first, _, rest = key.partition(".")
    inner = context.get(first)
    return {
        **context,
        first: with_value(inner if isinstance(inner, dict) else {}, rest, value) if rest else value,
    }


def questions(book: RuleBook, decision: str, context: dict[str, Any]) -> list[Question]:
    """First what its rules read, and then the rest of the context."""
    asked: dict[str, list[Any]] = {}
    for rule in _rules_of(book, decision):
        for test in tests_in(book, rule.when):
            values = asked.setdefault(test.key, [])
            values += [each for each in test.values if each not in values]
    found = []
    for key in filter(None, asked):
        if isinstance(read(context, key), list) or key.endswith("flags"):
            found += [Question(key, each) for each in asked[key] if each and isinstance(each, str)]
        else:
            found.append(Question(key, choices=tuple(asked[key])))
    return found + [Question(key, is_read=False) for key in _leaves(context, "") if key not in asked]


def _leaves(value: dict[str, Any], owner: str) -> Iterable[str]:
    for key, inner in value.items():
        if isinstance(inner, dict):
            yield from _leaves(inner, f"{owner}{key}.")
        elif "." not in key:
            yield owner + key


@dataclass(frozen=True)
class Finding:
    rule: Rule
    outcome: Outcome
    why: str


@dataclass(frozen=True)
class Trial:
    findings: list[Finding]  # Those that match come first. Each part is in the order in which it is asked.
    result: list[tuple[dict[str, Any], str]]  # Each op, and the id of the rule that gave it.


def tried(book: RuleBook, decision: str, context: dict[str, Any]) -> Trial:
    answer = book.decide(decision, context)
    matched, spec = answer.matched, VOCABULARY.decisions.get(decision)
    applied = matched[:1] if spec and spec.gives == "top" else matched

    def finding(rule: Rule) -> Finding:
        if rule in applied:
            return Finding(rule, "applies", why(book, rule.when, context) or "it has no condition")
        if rule in matched:
            return Finding(rule, "outranked", f"it holds, but only the top rule counts: {matched[0].id}")
        if not rule.enabled:
            return Finding(rule, "switched off", "")
        if rule.test(context):
            return Finding(rule, "cut off", f"it holds, but {matched[-1].id} consumes the decision")
        return Finding(rule, "no match", why(book, rule.when, context))

    rules = sorted(_rules_of(book, decision), key=lambda rule: rule not in matched)
    givers = [rule.id for rule in applied for _ in rule.then]
    return Trial([*map(finding, rules)], [*zip(answer.as_json()["result"], givers, strict=True)])


def _rules_of(book: RuleBook, decision: str) -> list[Rule]:
    return [rule for rule in book.rules.values() if decision in (rule.decision, rule.group)]
