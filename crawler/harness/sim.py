"""Bots play a level many times over, and what happened is counted."""

import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from crawler.content.actions import Action
from crawler.content.campaign import Campaign
from crawler.content.candidates import checked_pick, scripts_pick, with_party
from crawler.content.effects import StatusKind
from crawler.content.loading import BUILT_IN
from crawler.content.walkthrough import Walkthrough, parse_walkthrough
from crawler.harness.controller import StepFailed
from crawler.harness.encounter import Encounter, cast_for, fight_out
from crawler.harness.fights import Site
from crawler.harness.named_bots import BOTS
from crawler.harness.quick_walker import QuickWalker
from crawler.rules.problems import bad_file, suggest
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
    health_left: list[float] = field(default_factory=list)  # Each winner's share, as its last battle ended.
    encounters: dict[str, Site] = field(default_factory=dict)  # In the order first met.

    @property
    def never_fired(self) -> list[str]:
        return [name for name, count in (*self.abilities.items(), *self.rules.items()) if not count]

    def as_json(self) -> dict[str, Any]:
        encounters = {key: asdict(site) for key, site in self.encounters.items()}
        return {**vars(self), "encounters": encounters, "never_fired": self.never_fired}


@contextmanager
def _sparing_the_collector() -> Iterator[None]:
    """Each game leaves garbage behind, and collecting it would look through the whole campaign every time."""
    gc.collect()  # Or the garbage of the last call would be frozen again, and never freed.
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


@_sparing_the_collector()
def simulate(
    campaign: Campaign,
    route: Walkthrough | Encounter,
    games: int,
    bot: str = "greedy",
    *,
    seed: int = 0,
    difficulty: str = "",
    party: Sequence[str] = (),
    most_rounds: int = MOST_ROUNDS,
    build: int = 0,
    on_game: Callable[[Tally], object] = lambda so_far: None,
) -> Tally:
    """Game N has the dice of `seed + N`, whichever bot plays. A `build` replaces the route's own picks.

    A `party` replaces the route's own. Raises Fault if it could not be picked, or if the difficulty or a name
    in the encounter does not exist.
    """
    if difficulty and difficulty not in campaign.file.difficulties:
        hint = suggest(difficulty, campaign.file.difficulties)
        raise bad_file(campaign.path, f"there is no difficulty `{difficulty}`{hint}")
    tally = _empty_tally(campaign, difficulty or campaign.default_difficulty)
    if not party and isinstance(route, Walkthrough):
        party = scripts_pick(campaign, route)
    campaign = with_party(campaign, checked_pick(campaign, party, campaign.path))
    if isinstance(route, Encounter):
        campaign = cast_for(campaign, route)
    elif build:
        route = replace(
            route, lines=tuple(line for line in route.lines if line.verb not in ("build", "learn"))
        )
    for number in range(seed, seed + games):
        walker = QuickWalker(new_game(campaign, number, difficulty), BOTS[bot](number), most_rounds)
        walker.build.follow(build or 1)
        stopped = _meet(walker, route) if isinstance(route, Encounter) else _follow(walker, route)
        _count_game(tally, walker, stopped)
        _count_sites(tally, walker)
        on_game(tally)
    return tally


def provers_route(
    campaign: Campaign, progress: Callable[[int], None] = lambda work: None, party: Sequence[str] = ()
) -> Walkthrough:
    """Its winning way. Raises Fault unless the campaign is sound, for this `party` if one is given."""
    from crawler.authoring.proving import BUDGET, prove  # noqa: PLC0415 (only a level with no route needs it)

    proof = prove(with_party(campaign, checked_pick(campaign, party, campaign.path)), BUDGET, progress)
    if proof.verdict != "sound":
        raise bad_file(campaign.path, f"the prover has no route ({proof.verdict})")
    return parse_walkthrough(proof.seeded(0), "the prover's route")


def _follow(walker: QuickWalker, route: Walkthrough) -> str:
    """Returns why the game is unfinished, if it turns out to be."""
    walker.build.read_ahead(route.lines)
    for line in route.lines:
        try:
            walker.do(line)
            if line is route.lines[-1]:
                walker.finish()
        except StepFailed as error:
            return f"line {line.number}: {error}"
        if walker.world.state.ending:
            break
    return "the route ended before the game did"


def _meet(walker: QuickWalker, encounter: Encounter) -> str:
    """The same, but nothing if the foes are beaten."""
    try:
        fight_out(walker, encounter)
    except StepFailed as error:
        return str(error)
    return ""


def _count_game(tally: Tally, walker: QuickWalker, stopped: str) -> None:
    world, ending = walker.world, walker.world.state.ending
    is_won = ending.won if ending else not stopped
    tally.scores.append(score := total_score(world))
    tally.lowest_is_best = lowest_is_best(world)
    tally.games, tally.wins = tally.games + 1, tally.wins + is_won
    tally.battles, tally.rounds = tally.battles + walker.battles, tally.rounds + walker.rounds
    if is_won:
        best = min if tally.lowest_is_best else max
        tally.best_score = score if tally.best_score is None else best(score, tally.best_score)
        tally.endings.update([ending.name] if ending else [])
        tally.essence_earned += walker.essence_earned
        tally.essence_unspent += world.state.party.essence
        health = walker.fights[-1].health if walker.fights else None
        tally.health_left.append(1.0 if health is None else round(health, 4))
    elif ending:
        tally.deaths[walker.encounter or "before any battle"] += 1
        tally.deaths_by_floor[world.state.floor] += 1
    else:
        tally.unfinished[stopped] += 1
    for name in tally.abilities:
        ability = world.campaign.abilities.get(name)
        inert = ability and not (ability.use or ability.effects or ability.modifiers)  # Such as a key.
        tally.abilities[name] += (walker.gained if inert else world.used)[name]
    for name in tally.rules:
        tally.rules[name] += world.traces.fired[name]


def _count_sites(tally: Tally, walker: QuickWalker) -> None:
    state, sites = walker.world.state, tally.encounters
    for fight in walker.fights:
        new = Site(fight.floor, fight.group, fight.square, fight.foes)
        (site := sites.setdefault(f"{fight.floor}/{fight.group}", new)).count(fight)
    if state.ending and not state.ending.won:
        if not walker.fights or walker.fights[-1].health is not None:
            x, y = state.party.square
            site = sites.setdefault(f"{state.floor}/{x},{y}", Site(state.floor, "", (x, y), []))
        site.deaths += 1


def _empty_tally(campaign: Campaign, difficulty: str) -> Tally:
    tally = Tally(abilities=dict.fromkeys(campaign.abilities, 0))
    for book in (campaign.rules(floor, difficulty) for floor in campaign.plans):
        verbs = (*book.definitions("actions", Action), *book.definitions("statuses", StatusKind))
        tally.abilities.update(dict.fromkeys(verbs, 0))
        tally.rules.update(
            {rule.id: 0 for rule in book.rules.values() if rule.enabled and rule.source != BUILT_IN}
        )
    return tally
