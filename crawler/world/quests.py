"""How each quest stands."""

from dataclasses import dataclass

from crawler.content.quests import Quest, QuestState
from crawler.rules import RuleBook, When
from crawler.world.attributes import UnitScope
from crawler.world.world import World


@dataclass(frozen=True)
class QuestStanding:
    name: str
    text: str
    state: QuestState
    step: str  # What to do next, while it is under way.


def quests_of(world: World) -> dict[str, tuple[Quest, RuleBook]]:
    """Each with the rules that it is read by. One from a floor's own rule file is listed on every floor."""
    campaign = world.campaign
    found: dict[str, tuple[Quest, RuleBook]] = {}
    written = ((name, layer.data) for name, layer in campaign.floor_layers.items())
    floors = (name for name, data in written if isinstance(data, dict) and "quests" in data)
    for book in (*(campaign.rules(floor, world.state.difficulty) for floor in floors), world.rules):
        found |= {name: (quest, book) for name, quest in book.definitions("quests", Quest).items()}
    return found


def standings(world: World) -> list[QuestStanding]:
    with world.rolling(False):
        return [_standing(world, name, *defined) for name, defined in quests_of(world).items()]


def _standing(world: World, name: str, quest: Quest, book: RuleBook) -> QuestStanding:
    facts = UnitScope(world, world.leader, world.leader, rolls=False).facts()

    def holds(when: When | None) -> bool:
        return book.holds(when, facts)

    if quest.done and holds(quest.done):
        return QuestStanding(name, quest.text, "done", "")
    if not holds(quest.given):
        return QuestStanding(name, quest.text, "not-given", "")
    if quest.failed and holds(quest.failed):
        return QuestStanding(name, quest.text, "failed", "")
    step = next((step.text for step in reversed(quest.steps) if holds(step.when)), "")
    return QuestStanding(name, quest.text, "under-way", step)
