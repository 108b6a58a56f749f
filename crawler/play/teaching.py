"""Takes a script's teaching hint off the screen once it has been obeyed or no longer applies."""

import math

from crawler.play import level_news
from crawler.play.feed import Feed
from crawler.records import dataclass
from crawler.world import events as e
from crawler.world.world import World
from ge_input import InputFrame, InputHub

_LEFT_BEHIND = 16.0  # Metres from where it was given.
_LEAST_SECONDS = 3.0  # One that has begun to show stays this long, to be read.
_KEPT_DOWN = ("Move", "Look", "Run", "Crouch")  # Holding one of these already is obeying.


@dataclass
class _Lesson:
    given_at: tuple[float, float]
    tick: int
    untried: set[str] | None  # Of the aliases that it names. None if it names none.


class Teaching:
    def __init__(self, feed: Feed, hub: InputHub) -> None:
        self._feed, self._hub = feed, hub
        self._lessons: dict[str, _Lesson] = {}  # By their texts.

    def notice(self, world: World, event: e.Event) -> None:
        state = world.state
        match event:
            case e.Said(text, "hint") if text not in self._feed.hints:
                aliases = {alias for alias in self._hub.bindings.aliases if f"{{{alias}}}" in text}
                self._lessons[text] = _Lesson((state.party.x, state.party.y), state.tick, aliases or None)
                self._feed.hints.append(text)
            case e.BattleEvent("began" | "won" | "fled" | "lost") | e.FloorEntered() | e.Carried():
                for text, lesson in self._lessons.items():
                    if lesson.tick < state.tick:
                        self._feed.drop_hint(text)

    def watch(self, world: World, frame: InputFrame, in_a_menu: bool) -> None:
        """Call it each frame that has a hint, before the input opens or closes anything."""
        feed, party = self._feed, world.state.party
        level_news.drop_stale_reminder(world, feed)
        self._lessons = {text: lesson for text, lesson in self._lessons.items() if text in feed.hints}
        for text, lesson in self._lessons.items():
            if lesson.untried and not in_a_menu:
                lesson.untried -= {alias for alias in lesson.untried if _is_tried(frame, alias)}
            is_stale = (
                lesson.untried == set() or math.dist(lesson.given_at, (party.x, party.y)) > _LEFT_BEHIND
            )
            if is_stale and not (text == feed.hints[0] and 0.1 < feed.hint_shown < _LEAST_SECONDS):
                feed.drop_hint(text)


def _is_tried(frame: InputFrame, alias: str) -> bool:
    return frame.pressed(alias) or (alias.startswith(_KEPT_DOWN) and frame.held(alias))
