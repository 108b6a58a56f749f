"""Answers from a game's present state: what to do next, or that it cannot be won and which save can."""

from collections.abc import Iterable

from oxidd.util import DDMemoryError

from crawler.authoring.hinting.deeds import advice_for
from crawler.authoring.hinting.distances import Distances
from crawler.authoring.hinting.guides import Guide, guide_for
from crawler.authoring.hinting.ways import Ways
from crawler.authoring.proving.diagrams import CACHES, CannotTell, Diagrams, TooLarge
from crawler.authoring.proving.from_save import Translation, is_in_mid_action
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.proof import BUDGET
from crawler.authoring.proving.reachability import reachable_from
from crawler.authoring.proving.relevance import Relevance
from crawler.authoring.proving.situation import Subject
from crawler.authoring.proving.sources import Sources
from crawler.authoring.proving.variables import Variables
from crawler.content.campaign import Campaign
from crawler.content.candidates import with_party
from crawler.play.advice import Advice
from crawler.rules import Fault
from crawler.saves import slots
from crawler.world.start import picked_party
from crawler.world.world import World


class Adviser:
    """For one campaign. It keeps its last proof, which serves for every state that play leads on to."""

    def __init__(self, campaign: Campaign, budget: int = BUDGET) -> None:
        self.campaign, self.budget = campaign, budget
        self._caches = list(CACHES)
        self._model: Model | None = None
        self._guide: Guide | None = None

    def advise(self, world: World) -> Advice:
        if is_in_mid_action(world.state):
            return Advice("busy")
        advice = self._judge(world)
        return self._with_a_save() if advice.verdict == "lost" else advice

    def _judge(self, world: World) -> Advice:
        try:
            return self._prove(world)
        except (CannotTell, DDMemoryError) as error:
            if isinstance(error, TooLarge | DDMemoryError) or self._is_spent():
                self._model = self._guide = None  # They were left half made.
            if isinstance(error, TooLarge) and self._caches[1:]:
                del self._caches[0]
                return self._judge(world)
            return Advice("unsure")

    def _is_spent(self) -> bool:
        return self._model is not None and self._model.diagrams.work > self.budget

    def _prove(self, world: World) -> Advice:
        model = self._model_for(world.state.difficulty, picked_party(world))
        present = Translation(model, world)
        starts = present.states()
        zone = present.zones_at(world.state.floor, world.state.party)[0]
        area = model.areas.of[zone]

        def next_by(distances: Distances) -> Advice | None:
            if not distances.surely_wins(area, starts[area]):
                return None
            ways = Ways(distances, present)
            return advice_for(ways, ways.next_errand(zone, present.likeliest()))

        def first_of(candidates: Iterable[Distances]) -> Advice | None:
            spent = model.diagrams.work
            for distances in candidates:
                if advice := next_by(distances):
                    return advice
                model.diagrams.work = spent  # A game that needs a race has no less of the budget.
            return None

        kept = self._guide
        if kept and kept.reached.holds(starts) and (advice := first_of(kept.onward_from(area, starts[area]))):
            return advice
        reached = reachable_from(model, starts)
        self._guide = guide_for(model, reached)
        advice = first_of(self._guide.onward_from(area, starts[area]))
        return advice or Advice("lost" if present.is_past_winning(reached) else "unsure")

    def _model_for(self, difficulty: str, party: tuple[str, ...]) -> Model:
        made_for = self._model and (self._model.subject.sources.difficulty, self._model.campaign.file.party)
        if self._model is None or made_for != (difficulty, party):
            self._model = self._guide = None
            relevance = Relevance(Sources(with_party(self.campaign, party), difficulty))
            self._model = Model(Subject(Variables(relevance, Diagrams(self.budget, cache=self._caches[0]))))
        self._model.diagrams.work = 0  # Each asking has the whole budget.
        return self._model

    def _with_a_save(self) -> Advice:
        for each in slots.listed(self.campaign):
            try:
                world, _ = slots.load(self.campaign, each.slot)
            except Fault:
                continue  # The Load panel says what is wrong with it.
            if (
                not (world.state.ending or is_in_mid_action(world.state))
                and self._judge(world).verdict == "next"
            ):
                return Advice("lost", save=each.slot.name, save_place=world.plan.title)
        return Advice("lost")
