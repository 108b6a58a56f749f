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

MOST_STATES = 3000


@dataclass(frozen=True)
class Findings:
    verdict: str  # `sound`, `softlock`, `unwinnable`, or `too large`, when the rest are incomplete.
    states: int
    stood_on: frozenset  # Each floor and square whose middle the party gets to.
    entered: frozenset  # Those too that it only sets foot on, such as a shut door's or the exit.
    endings: frozenset  # Their names, won or lost.
    items: frozenset  # Those that the party ever holds.
    moves: tuple  # The fewest that lead into a softlock, or else to a win.


def search(campaign, most_states=MOST_STATES, start=None):
    """From a new game, or from the state `start`."""
    layers = [HURRY_AND_STRENGTH]
    world = resume(campaign, restore(save(start)), layers) if start else new_game(campaign, own_layers=layers)
    return _Search(world).run(most_states)


class _Search:
    def __init__(self, world):
        self.world, self.player = world, Player(world)
        self.floors = {}
        self.numbers = {}  # Each state's, by its key, in the order found.
        self.first_way = []  # For each state, the state and the move by which it was found.
        self.led_from = defaultdict(set)
        self.waiting = deque()
        self.wins, self.losses = set(), set()
        self.stood_on, self.endings, self.items = set(), set(), set()

    def run(self, most_states):
        self.player.rest()
        self._note(None, "")
        while self.waiting and len(self.numbers) <= most_states:
            number, saved, host = self.waiting.popleft()
            self._load(saved, host)
            for index, (description, move) in enumerate(self.player.moves()):
                if index:
                    self._load(saved, host)
                if move():
                    self._note(number, description)
        verdict, last = ("too large", None) if self.waiting else self._verdict()
        sets = map(frozenset, (self.stood_on, self.player.entered, self.endings, self.items))
        return Findings(verdict, len(self.numbers), *sets, self._moves_to(last))

    def _load(self, saved, host):
        """One World serves for every state. Its colliders are told how the doors stand."""
        world = self.world
        self.floors.setdefault(world.state.floor, (world.floor, world.rules))
        world.state, self.player.host = restore(saved), host
        world.floor, world.rules = self.floors[world.state.floor]
        world.take_events()
        world.index_actors()
        fixtures.settle(world)

    def _note(self, parent, description):
        state, host = self.world.state, self.player.host
        self.floors.setdefault(state.floor, (self.world.floor, self.world.rules))
        key = key_of(state), host
        if key not in self.numbers:
            number = self.numbers[key] = len(self.numbers)
            self.first_way.append((parent, description))
            party = state.party
            self.player.entered.add((state.floor, party.square))
            if not state.ending and math.dist((party.x, party.y), centre(party.square)) < 0.05:
                self.stood_on.add((state.floor, party.square))
            self.items.update(stack.item for unit in party.units for stack in (*unit.pack, *unit.worn))
            if state.ending:
                self.endings.add(state.ending.name)
                (self.wins if state.ending.won else self.losses).add(number)
            else:
                self.waiting.append((number, save(state), host))
        if parent is not None:
            self.led_from[self.numbers[key]].add(parent)

    def _verdict(self):
        if not self.wins:
            return "unwinnable", None
        can_win, frontier = set(self.wins), list(self.wins)
        while frontier:
            new = self.led_from[frontier.pop()] - can_win
            can_win |= new
            frontier += new
        stuck = set(self.numbers.values()) - can_win - self.losses
        return ("softlock", min(stuck)) if stuck else ("sound", min(self.wins))

    def _moves_to(self, number):
        moves = []
        while number:
            number, description = self.first_way[number]
            moves.append(description)
        return tuple(reversed(moves))
