"""How each quest stands."""

from typing import NamedTuple

from crawler.content.quests import Quest, QuestState
from crawler.rules import RuleBook
from crawler.world.attributes import Facts
from crawler.world.world import World

Quests = dict[str, tuple[Quest, RuleBook]]


class QuestStanding(NamedTuple):
    name: str
    text: str
    state: QuestState
    step: str  # What to do next, while it is under way.


def quests_of(world: World) -> Quests:
    """Each with the rules that it is read by. One from a floor's own rule file is listed on every floor."""
    campaign = world.campaign
    found: Quests = {}
    written = ((name, layer.data) for name, layer in campaign.floor_layers.items())
    floors = (name for name, data in written if isinstance(data, dict) and "quests" in data)
    for book in (*(campaign.rules(floor, world.state.difficulty) for floor in floors), world.rules):
        found |= {name: (quest, book) for name, quest in book.definitions("quests", Quest).items()}
    return found


def standings(world: World) -> list[QuestStanding]:
    return look_at(world, quests_of(world))[0]


def look_at(world: World, quests: Quests) -> tuple[list[QuestStanding], bool]:
    """With whether their conditions read nothing but story flags, and so hold until one of those changes."""
    leader, known = world.leader, {"signal": None, "flags": world.state.flags}
    contexts = [Facts(world, leader, known) for _ in quests]
    with world.rolling(False):
        found = [_standing(facts, name, *quests[name]) for facts, name in zip(contexts, quests, strict=True)]
    return found, not any(facts.looked_further for facts in contexts)


def _standing(facts: Facts, name: str, quest: Quest, book: RuleBook) -> QuestStanding:
    if quest.done and book.holds(quest.done, facts):
        return QuestStanding(name, quest.text, "done", "")
    if not book.holds(quest.given, facts):
        return QuestStanding(name, quest.text, "not-given", "")
    if quest.failed and book.holds(quest.failed, facts):
        return QuestStanding(name, quest.text, "failed", "")
    step = next((step.text for step in reversed(quest.steps) if book.holds(step.when, facts)), "")
    return QuestStanding(name, quest.text, "under-way", step)
