"""Tells the player when a quest changes."""

from crawler.phrases import say, titled
from crawler.play.feed import Feed
from crawler.play.layout import theme
from crawler.play.words import with_buttons
from crawler.world.quests import Quests, QuestStanding, look_at, quests_of, standings
from crawler.world.world import World
from ge_input import InputHub

_LOOK_EVERY = 30  # Ticks, for conditions that no event or flag gives notice of.


class QuestNews:
    def __init__(self) -> None:
        self._known: dict[str, QuestStanding] = {}
        self._rules: object = None
        self._quests: Quests = {}  # They change only with the rules.
        self._flags: frozenset[str] = frozenset()  # This and the next two are as at the last look.
        self._moment: object = None
        self._only_flags = False

    def begin(self, world: World) -> None:
        """How a loaded game stands is no news."""
        self._known = {each.name: each for each in standings(world)} if world.state.tick else {}
        self._rules = None

    def tell(self, world: World, feed: Feed, hub: InputHub, something_happened: bool) -> None:
        state = world.state
        is_same = state.flags == self._flags and world.rules is self._rules
        if is_same and self._only_flags:
            return
        moment = (state.tick // _LOOK_EVERY, state.choice)
        if is_same and moment == self._moment and not something_happened:
            return
        if world.rules is not self._rules:
            self._rules, self._quests = world.rules, quests_of(world)
        self._moment, self._flags = moment, frozenset(state.flags)
        found, self._only_flags = look_at(world, self._quests)
        for now in found:
            before, self._known[now.name] = self._known.get(now.name), now
            if now == before or now.state == "not-given":
                continue
            if now.state == "done":
                feed.tell(say("Quest done: {name}", name=now.name), theme.GREEN)
            elif now.state == "failed":
                feed.tell(say("Quest failed: {name}", name=now.name), theme.RED)
            elif before is None or before.state == "not-given":
                feed.tell(say("New quest: {name}", name=now.name), theme.AMBER)
            elif now.step:
                feed.tell(titled(now.name, with_buttons(now.step, hub)), theme.AMBER)
