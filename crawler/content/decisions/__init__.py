"""Every question that the game asks of its rules, with the context it offers and the ops it reads.

The default answers are in `default_rules.json` and in the fixtures.
`docs/rules-reference.md` is made from all of these.
"""

from crawler.content.actions import Action, Preset
from crawler.content.conversations import Conversation
from crawler.content.decisions.actors import ACTORS
from crawler.content.decisions.battle import BATTLE
from crawler.content.decisions.context import CONTEXT, CONTEXT_MARKS, THING_FACTS
from crawler.content.decisions.exploring import EXPLORING
from crawler.content.decisions.party import PARTY
from crawler.content.decisions.specs import SCRIPT, STEPS
from crawler.content.decisions.story_and_screen import STORY_AND_SCREEN
from crawler.content.effects import ItemSet, StatusKind, Trigger
from crawler.content.quests import Quest
from crawler.rules import Vocabulary

__all__ = ["CONTEXT", "CONTEXT_MARKS", "SCRIPT", "STEPS", "THING_FACTS", "VOCABULARY"]

VOCABULARY = Vocabulary(
    decisions={**EXPLORING, **ACTORS, **PARTY, **BATTLE, **STORY_AND_SCREEN},
    context=CONTEXT,
    always=("floor", "flags", "difficulty", "roll", "sets", "values", "signal", "unit", "run", "occupants"),
    sections={
        "statuses": StatusKind,
        "sets": ItemSet,
        "presets": Preset,
        "actions": Action,
        "conversations": Conversation,
        "quests": Quest,
    },
    trigger=Trigger,
    script_decision=SCRIPT,
    obsolete_prefixes={"NPC:": "Actor:"},
)
