"""The journal: the objective, the message log, the quests, the monsters met, and the notes found."""

from collections.abc import Iterable, Iterator

from crawler.fixtures.machine import Read
from crawler.phrases import authored, joined, say
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Rect
from crawler.play.layout.scrolling_text import ScrollingText
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.monster_lore import monsters_met
from crawler.play.panel import Panel
from crawler.play.viewport import Viewport
from crawler.play.words import with_buttons
from crawler.world import quests, score
from crawler.world.world import World


class JournalPanel(Panel):
    name = "Journal"
    in_world = True
    size = (1000.0, 620.0)

    def __init__(self, viewport: Viewport, messages: Iterable[str], world: World) -> None:
        super().__init__(viewport)
        self.world = world
        entries: dict[str, tuple[str, str, str]] = {
            "objective": (say("Objective"), "", score.objective(world)),
            "log": (say("Message log"), "", joined("\n", messages)),
        }
        entries |= _quest_entries(world)
        monsters = monsters_met(world)
        if monsters:
            pages = "\n\n".join(f"{name}\n{page}".strip() for name, page in monsters)
            entries["monsters"] = (say("Monsters"), say("Kinds met: {count}", count=len(monsters)), pages)
        for placed in (world.campaign.things[note] for note in reversed(world.state.journal)):
            for page in (each for each in world.machine(placed).effects() if isinstance(each, Read)):
                floor = authored(world.campaign.plans[placed.floor].title)
                entries[f"note:{placed.id}"] = (placed.name, floor, page.text)
        self._rows = [
            Widget(key, title, lambda: None, detail=floor) for key, (title, floor, _) in entries.items()
        ]
        self.readers = {
            key: ScrollingText(with_buttons(text, viewport.hub)) for key, (_, _, text) in entries.items()
        }
        if monsters:
            self.readers["monsters"].headings = frozenset(name for name, _ in monsters)
        self.readers["log"].first = 10**6
        self.reader = self.readers["objective"]

    def _parts(self) -> tuple[Rect, Rect, Rect]:
        entries, rest = theme.inside(self.rect).cut_left(290, 24)
        return entries, *rest.cut_bottom(38, 10)

    def arrange(self) -> Iterator[Grid]:
        entries, foot, _ = self._parts()
        yield Grid("entries", entries, self._rows, 48)
        yield buttons(foot, Widget("close", say("Close"), self.close))

    def draw_background(self) -> Iterator[Mark]:
        notes = say("Notes found: {count}", count=len(self.world.state.journal))
        yield from theme.window(self.rect, say("Journal"), notes)
        self.reader = self.readers.get(self.focus, self.reader)
        yield from self.reader.draw(self._parts()[2])

    def hints(self) -> list[tuple[str, str]]:
        more = self.reader.overflows(self._parts()[2])
        return [
            ("Action B", say("Back")),
            *([("Scroll Up", ""), ("Scroll Down", say("Read on"))] if more else []),
        ]

    def scroll(self, rows: int) -> None:
        self.reader = self.readers.get(self.focus, self.reader)
        if self.reader.overflows(page := self._parts()[2]):
            self.reader.scroll(page, rows * 2)
            self.revision += 1
        else:
            super().scroll(rows)


def _quest_entries(world: World) -> dict[str, tuple[str, str, str]]:
    """Those under way come first. Those not yet given are only counted, so as to give nothing away."""
    standings, entries = quests.standings(world), dict[str, tuple[str, str, str]]()
    for state, words in (("under-way", say("Under way")), ("done", say("Done")), ("failed", say("Failed"))):
        for quest in (each for each in standings if each.state == state):
            now = say("Next: {step}", step=quest.step) if quest.step else words
            entries[f"quest:{quest.name}"] = (quest.name, words, joined("\n\n", (quest.text, now)))
    if count := sum(each.state == "not-given" for each in standings):
        left = say("Quests still to be found: {count}", count=count)
        entries["quests"] = (say("Other quests"), say("Not yet given"), left)
    return entries
