"""Ready-made rules and definitions, each a few blanks to fill in."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from crawler.content.actions import Action, Preset, built_in_presets
from crawler.content.conversations import START
from crawler.content.decisions import CONTEXT_MARKS, SCRIPT, VOCABULARY
from crawler.content.effects import ItemSet, Modifier, StatusKind, Trigger
from crawler.content.ops import Score
from crawler.content.quests import Quest
from crawler.content.steps import STEP_TYPES
from crawler.editor.model.story.difference import ABSENT
from crawler.editor.model.story.layers import CONVERSATIONS, NAMED, RULES, Layers
from crawler.editor.model.story.recipe import Blank, Recipe
from crawler.editor.model.story.sections import SCORE, section_of
from crawler.fixtures.fields import ItemName, Name, Speech
from crawler.rules import When
from crawler.rules.formulas import Number
from crawler.rules.marks import Refers


def _like(
    model: type[BaseModel], key: str, title: str = "", first: Any = ABSENT, *, needed: bool = False
) -> Blank:
    """A blank for that field of a schema, so that it has the same pick-list and bounds."""
    info = next(info for name, info in model.model_fields.items() if key in (name, info.alias))
    annotation = Annotated[(info.annotation, *info.metadata)] if info.metadata else info.annotation
    default = None if info.is_required() else info.get_default(call_default_factory=True)
    return Blank(annotation, title, needed or info.is_required(), first, default)


_ONLY_IF = Blank(When | None, "Only if", is_needed=False)
_FLAG = Blank(Annotated[Name, Refers("flag")], "Flag")
_ITEM = Blank(ItemName, "Item")


def _script(
    words: str, event: str, asks: Mapping[str, str], op: str, *fields: str, once: bool = True
) -> Recipe:
    """`asks` has the trigger's filters, each with its title."""
    trigger: dict[str, Any] = {"event": event, **{key: f"@{key}" for key in asks}}
    step = {"op": op, **{key: f"@{op}_{key}" for key in fields}}
    blanks = {
        **{key: _like(Trigger, key, title, needed=True) for key, title in asks.items()},
        **{
            f"{op}_{key}": _like(STEP_TYPES[op], key, _STEP_TITLES.get((op, key), key.title()))
            for key in fields
        },
        "once": Blank(bool, "Only once", False, once or ABSENT, False),
        "when": _ONLY_IF,
    }
    trigger |= {"value": True} if event == "flag_changed" else {}
    template = {"trigger": trigger if asks else event, "once": "@once", "when": "@when", "then": [step]}
    return Recipe(words, RULES, template, blanks, SCRIPT, "Story: New Script")


_STEP_TITLES = {
    ("setFlag", "flag"): "Flag to set",
    ("work", "thing"): "Thing to work",
    ("spawn", "at"): "Where",
}
_REGION, _SQUARE, _THING = {"region": "Region"}, {"at": "Square"}, {"thing": "Thing used"}
_SAYS = ("say", "text", "style", "speaker")


def _scripts() -> Iterator[Recipe]:
    yield _script("When the party enters a region, say something", "square_entered", _REGION, *_SAYS)
    yield _script("When the party steps on a square, say something", "square_entered", _SQUARE, *_SAYS)
    yield _script("When the party comes to a floor, say something", "floor_entered", {}, *_SAYS)
    yield _script("When the party enters a region, set a flag", "square_entered", _REGION, "setFlag", "flag")
    yield _script(
        "When the party enters a region, an actor appears", "square_entered", _REGION, "spawn", "actor", "at"
    )
    yield _script("When a thing is used, say something", "thing_used", _THING, *_SAYS, once=False)
    yield _script("When a thing is used, give an item", "thing_used", _THING, "give", "item", "amount")
    yield _script("When a thing is used, set a flag", "thing_used", _THING, "setFlag", "flag")
    flag, actor = {"flag": "When this flag goes on"}, {"actor": "Actor"}
    yield _script("When a flag goes on, work a door or a switch", "flag_changed", flag, "work", "thing", "do")
    yield _script(
        "When a flag goes on, end the game", "flag_changed", flag, "endGame", "ending", "text", "won"
    )
    yield _script("When an actor is defeated, set a flag", "unit_defeated", actor, "setFlag", "flag")
    yield _script(
        "When the game begins, give an item", "game_started", {}, "give", "item", "amount", once=False
    )
    yield _script(
        "Every so often, play a sound", "timer", {"seconds": "Seconds"}, "sound", "name", once=False
    )
    empty = {"trigger": "game_started", "then": []}
    yield Recipe("Another script, from its steps", RULES, empty, {}, SCRIPT, "Story: New Script")


def _guidance() -> Iterator[Recipe]:
    for words, decision, op in (
        ("Say on the HUD what to do next", "Story: Objective", "objective"),
        ("Give a hint when one is asked for", "Story: Hint", "hint"),
    ):
        template = {
            "decision": decision,
            "priority": "@priority",
            "when": "@when",
            "then": [{"op": op, "value": "@text"}],
        }
        blanks = {
            "text": Blank(Speech, op.title()),
            "when": Blank(When | None, "While", False),
            "priority": Blank(float, "Priority (highest wins)", False, default=100),
        }
        yield Recipe(words, RULES, template, blanks, decision, f"{op.title()}: New {op.title()}")


def _scoring() -> Iterator[Recipe]:
    template: dict[str, Any]
    for words, source, label, weight in (
        ("Points for each secret", "secrets", "Secrets", 100),
        ("Points for each note that is read", "notes", "Notes", 25),
        ("Points for each foe that is beaten", "kills", "Kills", 20),
        ("Points for the party's money", "essence", "{currency}", 1),
        ("Points for the party's levels", "levels", "Levels", 50),
        ("Points off for each minute", "minutes", "Minutes", -3),
        ("Points for winning", "won", "Victory", 1000),
    ):
        line = {"op": "score", "label": "@label", "source": source, "weight": "@weight"}
        blanks = {
            "label": _like(Score, "label", "Shown as", label),
            "weight": _like(Score, "weight", "Points", weight),
        }
        template = {"decision": SCORE, "when": "@when", "then": [line]}
        yield Recipe(words, RULES, template, blanks | {"when": _ONLY_IF}, SCORE, f"Score: {source.title()}")
    blanks = {
        "label": _like(Score, "label", "Shown as", needed=True),
        "weight": _like(Score, "weight", "Points", 100),
    }
    line = {"op": "score", "label": "@label", "weight": "@weight"}
    template = {"decision": SCORE, "when": {"flag": "@flag"}, "then": [line]}
    yield Recipe(
        "Points if a flag is on at the end", RULES, template, {"flag": _FLAG} | blanks, SCORE, "Score: Deed"
    )
    template = {"decision": SCORE, "when": "@when", "then": [line]}
    yield Recipe(
        "Points if a condition holds at the end",
        RULES,
        template,
        blanks | {"when": _ONLY_IF},
        SCORE,
        "Score: Bonus",
    )
    template = {"decision": SCORE, "then": [{"op": "minimize"}]}
    yield Recipe("The lowest score is the best", RULES, template, {}, SCORE, "Score: Lowest Wins")


def _conditions() -> Iterator[Recipe]:
    def typed(name: str, param: str) -> list[Any]:
        return [{"type": name, "params": {param: f"@{param}"}}]

    def share(title: str) -> Blank:
        return Blank(Annotated[float, Field(ge=0, le=1)], title, first=0.5)

    rows: list[tuple[str, str, Any, dict[str, Blank]]] = [
        (
            "Holds a set",
            "holds the set",
            {"sets": "@set"},
            {"set": Blank(Annotated[Name, Refers("set")], "Set")},
        ),
        ("A flag is on", "flag is on", {"flag": "@flag"}, {"flag": _FLAG}),
        ("A flag is off", "flag is off", {"not": {"flag": "@flag"}}, {"flag": _FLAG}),
        ("The party has an item", "has the item", {"run.artifacts": "@item"}, {"item": _ITEM}),
        (
            "Health is under a share",
            "hurt",
            typed("hp_below", "threshold"),
            {"threshold": share("Share, 0 to 1")},
        ),
        (
            "The unit has a status",
            "has the status",
            {"unit.buffs": "@status"},
            {"status": Blank(Annotated[Name, Refers("status")], "Status")},
        ),
        (
            "The party has enough money",
            "can pay",
            {"run.essence": {"gte": "@amount"}},
            {"amount": Blank(float, "At least", first=10)},
        ),
        (
            "The game is at a difficulty",
            "at the difficulty",
            {"difficulty": "@difficulty"},
            {"difficulty": Blank(Annotated[Name, CONTEXT_MARKS["difficulty"]], "Difficulty")},
        ),
        ("By chance", "lucky", typed("random", "chance"), {"chance": share("Chance, 0 to 1")}),
        ("Another condition", "new condition", {}, {}),
    ]
    return (Recipe(words, NAMED, template, blanks, name=name) for words, name, template, blanks in rows)


def _definitions() -> Iterator[Recipe]:
    count, party = (
        Blank(Annotated[int, Field(ge=1, le=100)], "How many", first=3),
        _like(ItemSet, "whole_party"),
    )
    kind = Blank(Literal["item", "gear", "key", "loot", "ability"], "Kind", first="loot")
    tag = Blank(Annotated[Name, Refers("tag")], "Tag")
    for words, key, blank, more in (
        ("Several of one item", "name", _ITEM, {}),
        ("Several alike, of any item of a kind", "kind", kind, {"same": "name"}),
        ("Several different things with a tag", "tag", tag, {"different": True}),
    ):
        template = {"filter": {key: f"@{key}"}, "count": "@count", **more, "whole_party": "@whole_party"}
        yield Recipe(
            words, "sets", template, {key: blank, "count": count, "whole_party": party}, name="new set"
        )
    looks = {"harmful": _like(StatusKind, "harmful", first=True), "sprite": _like(StatusKind, "sprite")}
    for words, op in (("Hurts at the end of each turn", "damage"), ("Heals at the end of each turn", "heal")):
        effects = [{"trigger": "turn_ended", "then": [{"op": op, "amount": "@amount"}]}]
        blanks = {"amount": Blank(Number, "Amount", first=2), **looks}
        blanks["harmful"] = _like(StatusKind, "harmful", first=op == "damage" or ABSENT)
        status = {"harmful": "@harmful", "sprite": "@sprite", "effects": effects}
        yield Recipe(words, "statuses", status, blanks, name="New Status")
    modifier = {key: f"@{key}" for key in ("property", "operation", "value")}
    blanks = {key: _like(Modifier, key) for key in modifier} | looks
    status = {"harmful": "@harmful", "sprite": "@sprite", "modifiers": [modifier]}
    yield Recipe("Changes a figure while it lasts", "statuses", status, blanks, name="New Status")
    blanks = {
        "text": _like(Quest, "text", "In the journal", needed=True),
        "given": Blank(_FLAG.annotation, "Given by the flag"),
        "done": Blank(_FLAG.annotation, "Done by the flag"),
    }
    quest = {"text": "@text", "given": {"flag": "@given"}, "done": {"flag": "@done"}}
    yield Recipe("Given by one flag, and done by another", "quests", quest, blanks, name="New Quest")
    del (blanks := dict(blanks))["given"]
    quest = {"text": "@text", "done": {"flag": "@done"}}
    yield Recipe("Held from the start, and done by a flag", "quests", quest, blanks, name="New Quest")


_PRESET_WORDS = {
    "cash_in_set": "Cash in a set",
    "gain": "Gain some of a tracker, or money",
    "take_stance": "Take a stance, which is a status",
    "recover": "Take back what was spent",
}


def _action(name: str, preset: Preset) -> Recipe:
    """Each param is asked for as the step's field in which it stands would be."""
    blanks = {}
    for param, default in preset.params.items():
        places = [
            (model, key)
            for step in preset.steps
            if (model := STEP_TYPES.get(str(step.get("op"))))
            for key, value in step.items()
            if value == f"@{param}" and key in model.field_names()
        ]
        annotation = _like(*places[0]).annotation if places else Any
        blanks[f"param_{param}"] = Blank(annotation, param.capitalize(), default is None, default=default)
    template = {"preset": name, "params": {param: f"@param_{param}" for param in preset.params}}
    for key in ("phases", "cost", "requires", "sprite"):
        template[key], blanks[key] = f"@{key}", _like(Action, key)
    return Recipe(
        _PRESET_WORDS.get(name, f"The preset {name}"), "actions", template, blanks, name="New Action"
    )


@cache
def _stock() -> tuple[Recipe, ...]:
    actions = (_action(name, preset) for name, preset in built_in_presets().items())
    return (*_scripts(), *_guidance(), *_scoring(), *_conditions(), *_definitions(), *actions)


@cache
def _own_action(name: str, preset: str) -> Recipe:
    return _action(name, Preset.model_validate_json(preset))


def recipes(layers: Layers) -> list[Recipe]:
    """With one for each of the campaign's own presets, and an empty start for every section."""
    found = list(_stock())
    for entry in (each for each in layers.entries if each.section == "presets"):
        with suppress(ValidationError):
            found.append(
                _own_action(entry.name, Preset.model_validate(layers.value(entry)).model_dump_json())
            )
    for section in (each for each in VOCABULARY.sections if each != CONVERSATIONS):
        name = f"New {section_of(section).noun.title()}"
        found.append(
            Recipe(f"Another {section_of(section).noun}", section, _EMPTY.get(section, {}), name=name)
        )
    return found


_EMPTY = {"presets": {"steps": [{"op": "heal", "to": "self", "amount": 1}]}}


def rule_for(layers: Layers, decision: str) -> Recipe:
    """An empty rule of that decision, which outranks those that it has."""
    template = {"decision": decision, "priority": above(layers, decision), "then": []}
    name = f"{decision.partition(':')[0]}: New Rule"
    return Recipe(f"A rule of {decision}", RULES, template, {}, decision, name)


def above(layers: Layers, decision: str) -> int:
    """A priority over that of all its rules."""
    rules = (
        each for each in layers.entries if each.section == RULES and layers.decision_of(each) == decision
    )
    return int(max(map(layers.priority_of, rules), default=0)) + 10


def _talk(words: str, text: str, *options: dict[str, Any]) -> Recipe:
    start = {"text": text, **({"options": list(options)} if options else {})}
    return Recipe(words, CONVERSATIONS, {START: start}, name="New Conversation")


TALKS = [
    _talk("An empty conversation", ""),
    _talk(
        "A shopkeeper",
        "What will it be?",
        {"text": "Show me", "then": [{"op": "openShop"}]},
        {"text": "Goodbye"},
    ),
    _talk(
        "One who may join the party",
        "Well?",
        {"text": "Come with us", "then": [{"op": "recruit"}]},
        {"text": "Wait here"},
    ),
]
