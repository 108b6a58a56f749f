"""Bots play a level many times over, and what happened is counted."""

import gc
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from crawler.content.actions import Action
from crawler.content.campaign import Campaign
from crawler.content.effects import StatusKind
from crawler.content.loading import BUILT_IN
from crawler.content.walkthrough import Walkthrough
from crawler.harness.controller import StepFailed
from crawler.harness.named_bots import BOTS
from crawler.harness.quick_walker import QuickWalker
from crawler.world.score import lowest_is_best, total_score
from crawler.world.start import new_game

MOST_ROUNDS = 60


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    battles: int = 0
    rounds: int = 0
    scores: list[int] = field(default_factory=list)  # Of each game.
    best_score: int | None = None  # Of those that were won.
    lowest_is_best: bool = False
    endings: Counter[str] = field(default_factory=Counter)
    deaths: Counter[str] = field(default_factory=Counter)  # By encounter.
    deaths_by_floor: Counter[str] = field(default_factory=Counter)
    essence_earned: float = 0  # In the games that were won.
    essence_unspent: float = 0
    unfinished: Counter[str] = field(default_factory=Counter)  # By reason.
    abilities: dict[str, int] = field(default_factory=dict)  # Custom actions and statuses too.
    rules: dict[str, int] = field(default_factory=dict)  # The authored ones, not the built-in.

    @property
    def never_fired(self) -> list[str]:
        return [name for name, count in (*self.abilities.items(), *self.rules.items()) if not count]


@contextmanager
def _sparing_the_collector() -> Iterator[None]:
    """Each game leaves garbage behind, and collecting it would look through the whole campaign every time."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


@_sparing_the_collector()
def simulate(
    campaign: Campaign,
    route: Walkthrough,
    games: int,
    bot: str = "greedy",
    *,
    seed: int = 0,
    difficulty: str = "",
    most_rounds: int = MOST_ROUNDS,
    build: int = 0,
    on_game: Callable[[], object] = lambda: None,
) -> Tally:
    """Game N has the dice of `seed + N`, whichever bot plays. A `build` replaces the route's own picks."""
    tally = _empty_tally(campaign, difficulty or campaign.default_difficulty)
    if build:
        route = replace(
            route, lines=tuple(line for line in route.lines if line.verb not in ("build", "learn"))
        )
    for number in range(seed, seed + games):
        world = new_game(campaign, number, difficulty)
        walker, stopped = (
            QuickWalker(world, BOTS[bot](number), most_rounds),
            "the route ended before the game did",
        )
        walker.build.follow(build or 1)
        walker.build.read_ahead(route.lines)
        for line in route.lines:
            try:
                walker.do(line)
                if line is route.lines[-1]:
                    walker.finish()
            except StepFailed as error:
                stopped = f"line {line.number}: {error}"
                break
            if world.state.ending:
                break
        ending = world.state.ending
        tally.scores.append(score := total_score(world))
        tally.lowest_is_best = lowest_is_best(world)
        if ending and ending.won:
            best = min if tally.lowest_is_best else max
            tally.best_score = score if tally.best_score is None else best(score, tally.best_score)
        tally.games, tally.wins = tally.games + 1, tally.wins + bool(ending and ending.won)
        tally.battles, tally.rounds = tally.battles + walker.battles, tally.rounds + walker.rounds
        if ending is None:
            tally.unfinished[stopped] += 1
        elif ending.won:
            tally.endings[ending.name] += 1
            tally.essence_earned += walker.essence_earned
            tally.essence_unspent += world.state.party.essence
        else:
            tally.deaths[walker.encounter or "before any battle"] += 1
            tally.deaths_by_floor[world.state.floor] += 1
        for name in tally.abilities:
            ability = campaign.abilities.get(name)
            inert = ability and not (ability.use or ability.effects or ability.modifiers)  # Such as a key.
            tally.abilities[name] += (walker.gained if inert else world.used)[name]
        for name in tally.rules:
            tally.rules[name] += world.traces.fired[name]
        on_game()
    return tally


def _empty_tally(campaign: Campaign, difficulty: str) -> Tally:
    tally = Tally(abilities=dict.fromkeys(campaign.abilities, 0))
    for book in (campaign.rules(floor, difficulty) for floor in campaign.plans):
        verbs = (*book.definitions("actions", Action), *book.definitions("statuses", StatusKind))
        tally.abilities.update(dict.fromkeys(verbs, 0))
        tally.rules.update(
            {rule.id: 0 for rule in book.rules.values() if rule.enabled and rule.source != BUILT_IN}
        )
    return tally
