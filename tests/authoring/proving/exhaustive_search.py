"""Tries every move from every state of the real world. It knows nothing of how the prover works."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from crawler.grid import centre
from crawler.world import fixtures
from crawler.world.start import new_game, resume
from tests.authoring.proving.driver import HURRY_AND_STRENGTH
from tests.authoring.proving.player import Player
from tests.authoring.proving.state_key import key_of, restore, save
from tests.authoring.proving.timed_graph import Edge, TimedGraph, almost_out, paces

MOST_STATES = 3000


@dataclass(frozen=True)
class Findings:
    # `sound`, `softlock` or `unwinnable`; `too close`, when it depends on how fast the player is; or
    # `too large`, when the rest are incomplete.
    verdict: str
    states: int
    stood_on: frozenset  # Each floor and square whose middle the party gets to in time.
    entered: frozenset  # Those too that it only sets foot on, such as a shut door's or the exit.
    endings: frozenset  # Their names, won or lost.
    items: frozenset  # Those that the party ever holds.
    moves: tuple  # The fewest that lead into a softlock, or else to a win.
    happened: frozenset  # What things did, such as `block pushed`.


def search(campaign, most_states=MOST_STATES, start=None):
    """From a new game, or from the state `start`."""
    layers = [HURRY_AND_STRENGTH]
    world = resume(campaign, restore(save(start)), layers) if start else new_game(campaign, own_layers=layers)
    return _Search(world, paces(new_game(campaign))).run(most_states)


class _Search:
    def __init__(self, world, both_paces):
        self.world, self.player, self.paces = world, Player(world), both_paces
        self.floors = {}
        self.numbers = {}  # Each state's, by its key, in the order found.
        self.first_way = []  # For each state, the state and the move by which it was found.
        self.edges = defaultdict(list)
        self.waiting = deque()
        self.wins, self.losses, self.questions = set(), set(), []
        self.stood_on, self.endings, self.items = {}, set(), set()

    def run(self, most_states):
        self.player.rest()
        self._note(None, "")
        start = 0, tuple(sorted((seconds, name) for name, (seconds, _) in self.player.wound.items()))
        while self.waiting and len(self.numbers) <= most_states:
            number, saved, host = self.waiting.popleft()
            self._load(saved, host)
            for index, (description, move) in enumerate(self.player.moves()):
                if index:
                    self._load(saved, host)
                if move():
                    self._note(number, description)
        verdict, last, in_time = ("too large", None, ()) if self.waiting else self._verdict(start)
        stood_on = (place for number, place in self.stood_on.items() if number in in_time)
        sets = map(frozenset, (stood_on, self.player.entered, self.endings, self.items))
        return Findings(
            verdict, len(self.numbers), *sets, self._moves_to(last), frozenset(self.player.happened)
        )

    def _load(self, saved, host):
        """One World serves for every state. Its colliders are told how the doors stand."""
        world = self.world
        self.floors.setdefault(world.state.floor, (world.floor, world.rules, world.passives))
        world.state, self.player.host = restore(saved), host
        self.player.begin_move()
        world.floor, world.rules, world.passives = self.floors[world.state.floor]
        world.take_events()
        world.index_actors()
        fixtures.settle(world)

    def _note(self, parent, description):
        state, host = self.world.state, self.player.host
        self.floors.setdefault(state.floor, (self.world.floor, self.world.rules, self.world.passives))
        self.player.hold_timers()
        key = key_of(state), host
        if key not in self.numbers:
            number = self.numbers[key] = len(self.numbers)
            self.first_way.append((parent, description))
            party = state.party
            self.player.entered.add((state.floor, party.square))
            if not state.ending and math.dist((party.x, party.y), centre(party.square)) < 0.05:
                self.stood_on[number] = state.floor, party.square
            self.items.update(stack.item for unit in party.units for stack in (*unit.pack, *unit.worn))
            if state.ending:
                self.endings.add(state.ending.name)
                (self.wins if state.ending.won else self.losses).add(number)
            else:
                self.questions += [number] if state.choice and not state.talk else []
                self.waiting.append((number, save(state), host))
        if parent is not None:
            self.edges[parent].append(self._edge(self.numbers[key]))

    def _edge(self, to):
        effort, running = self.player.effort, frozenset(self.world.state.countdowns)
        wound = {
            name: (seconds, effort - before)
            for name, (seconds, before) in self.player.wound.items()
            if name in running
        }
        return Edge(to, effort, running, wound, self.player.waited_for)

    def _verdict(self, start):
        """Also the state that shows it, and those that the fast player reaches."""
        for number in reversed(self.questions):  # One whose every answer loses is part of a losing move.
            self.losses |= {number} if all(edge.to in self.losses for edge in self.edges[number]) else set()
        fast, ordinary = (TimedGraph(self.edges, pace) for pace in self.paces)
        reached = list(fast.reached_from(start))
        numbers = {number for number, _ in reached}
        if not self.wins & numbers:
            return "unwinnable", None, numbers
        worst = {(number, almost_out(clocks)) for number, clocks in reached if number not in self.losses}
        can_win = ordinary.winners({start, *worst}, self.wins)
        if worst <= can_win:
            return "sound", min(self.wins & numbers), numbers
        stuck = worst - fast.winners(worst, self.wins)
        if stuck and start in can_win:
            return "softlock", min(stuck)[0], numbers
        return "too close", None, numbers

    def _moves_to(self, number):
        moves = []
        while number:
            number, description = self.first_way[number]
            moves.append(description)
        return tuple(reversed(moves))
