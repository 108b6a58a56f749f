"""What the editor calls each section of a rule file. One that is not listed here goes by its key."""

from typing import NamedTuple

SCORE = "Score: Run"


class Section(NamedTuple):
    title: str
    noun: str
    kind: str = ""  # Of its names, as marks and renaming know it.
    about: str = ""


_SECTIONS = {
    "conditions": Section(
        "Rules", "rule", "", "The game asks a decision, and the rules whose conditions hold answer it."
    ),
    "named": Section(
        "Named conditions", "condition", "named condition", "A condition that others can use by its name."
    ),
    "sets": Section(
        "Sets", "set", "set", "A combination of items or abilities, which a condition can ask for."
    ),
    "actions": Section(
        "Custom actions", "action", "action", "Something that every unit of the party can do."
    ),
    "presets": Section(
        "Action presets", "preset", "preset", "Steps with @name blanks, from which actions are made."
    ),
    "statuses": Section("Statuses", "status", "status", "What a status does while it lasts."),
    "quests": Section(
        "Quests", "quest", "quest", "An entry of the journal, whose state follows its conditions."
    ),
    "conversations": Section("Conversations", "conversation", "conversation"),
}


def section_of(key: str) -> Section:
    return _SECTIONS.get(key) or Section(key.capitalize(), "entry")


def section_for(kind: str) -> str | None:
    """The one that defines that kind of name."""
    return next((key for key, each in _SECTIONS.items() if kind and each.kind == kind), None)
