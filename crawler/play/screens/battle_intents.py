"""The foes' intents, worked out and laid out once for each state of the battle."""

from crawler.battle.intents import foresee
from crawler.phrases import say
from crawler.play.battle_words import incoming
from crawler.play.layout.marks import Box, Mark, Rect
from crawler.play.screens.battle_cards import intent_plates
from crawler.world.attributes import attribute
from crawler.world.state import PLAYERS, Unit
from crawler.world.world import World


class ShownIntents:
    def __init__(self, world: World, cards: list[tuple[Unit, Rect]]) -> None:
        self.foreseen = {foe.id: foresee(world, foe) for foe, _ in cards}
        self.incoming = incoming(intent for intents in self.foreseen.values() for intent in intents)
        self.marks: list[Mark] = []
        for foe, card in cards:
            intents = self.foreseen[foe.id]
            self.marks += intent_plates(foe, intents, _otherwise(world, foe, bool(intents)), card)
        plates = (mark.rect for mark in self.marks if isinstance(mark, Box))
        self.bottom = max((rect.bottom for rect in (*plates, *(card for _, card in cards))), default=0.0)


def _otherwise(world: World, foe: Unit, has_intents: bool) -> str:
    """What its intents leave unsaid."""
    battle = world.state.battle
    if battle is None or battle.phases[:1] != [PLAYERS]:
        return ""
    if battle.skip == foe.team:
        return say("Caught off guard")
    if battle.plans is not None:
        return "" if has_intents else say("Does nothing this round")
    return say("and acts again") if has_intents and attribute(world, foe, "actionsMax") > 1 else ""
