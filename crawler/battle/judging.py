"""How badly a sketch is likely to end for the party, in hit points.

The actions left are spent on the most pressing foes, the intents are played, and the rest of the battle is
estimated from how long each foe would take to kill and what it has been seen to do.
"""

from collections.abc import Mapping, Sequence

from crawler.battle.outlook import Act, Names, Outlook
from crawler.battle.sketch import Sketch
from crawler.content import steps
from crawler.content.bot_weights import PlannerWeights

_LOW_HEALTH = 0.4
_HEAT_SUSTAINED = 25  # A blow that heats more than this cannot be struck every round.
_SUMMON_ROUNDS = 3  # The longest that a summoned unit is counted on.
_Attack = tuple[Act, list[steps.Damage], bool, float]  # With its blows, whether it is endless, and its heat.


class Judge:
    def __init__(self, outlook: Outlook, weights: PlannerWeights, threats: Mapping[int, float]) -> None:
        """`threats` are the harm that each foe does in a round."""
        self.outlook, self.weights, self.threats = outlook, weights, threats
        self._blows: dict[tuple[int, Names, tuple[Names, ...]], list[tuple[float, float]]] = {}
        self._attacks = [
            [
                (
                    Act(number, offer.steps, (), True),
                    blows,
                    offer.units_left is None,
                    offer.costs.get("heat", 0.0),
                )
                for offer in outlook.offers[number]
                if offer.slot != "pack" and offer.binding.target and offer.binding.side == "foes"
                if (blows := [it for it in offer.steps if isinstance(it, steps.Damage) and it.to == "target"])
            ]
            for number in outlook.ours
        ]

    def loss(self, sketch: Sketch) -> float:
        sketch, outlook, weights = sketch.copy(), self.outlook, self.weights
        self._spend_the_actions_left(sketch)
        play_intents(sketch, outlook.foes)
        to_come, rounds = self.harm_to_come(sketch)
        goes_on = min(1.0, rounds)
        total = to_come * weights.future - sketch.summons * weights.summon * min(rounds, _SUMMON_ROUNDS)
        shields, danger, per_heat, per_status = 0.0, weights.danger, weights.heat, weights.status
        for number in outlook.ours:
            hp, most = sketch.hp[number], outlook.most_hp[number]
            total += most - hp + danger * max(0.0, _LOW_HEALTH * most - hp)
            if hp <= 0:
                total += weights.down
                continue
            shields += sketch.shield[number]
            heat = sketch.heat[number] / outlook.most_heat[number]
            afflictions = len(sketch.statuses[number].lasting & outlook.harmful)
            total += goes_on * (per_heat * heat * heat + per_status * afflictions)
        return total - min(shields, to_come) / 2

    def harm_to_come(self, sketch: Sketch) -> tuple[float, float]:
        """After this round, and the rounds that it will take."""
        outlook, times, protectors = self.outlook, [], sketch.protectors(self.outlook.foes)
        standing = [
            (rank, sketch.power[each]) for rank, each in enumerate(outlook.ours) if sketch.hp[each] > 0
        ]
        dealing = self._dealing(sketch)
        for foe in sketch.standing(outlook.foes):
            statuses = sketch.statuses[foe]
            blows = self._blows_on(sketch, dealing, foe, statuses.lasting)
            rate = 1 + sum([blows[rank][1] + power for rank, power in standing])
            rate = max(rate / 4, rate - outlook.drift(foe, statuses.values))
            needed = (sketch.hp[foe] + sketch.shield[foe]) / rate
            times.append((foe not in protectors, needed / self.threats[foe], needed, foe))
        harm = rounds = 0.0
        for _, _, needed, foe in sorted(times):
            rounds += needed
            harm += self.threats[foe] * (rounds * (0.25 + rounds / 2) if rounds < 1 else rounds - 0.25)
            if afflictions := sketch.statuses[foe].lasting & outlook.harmful:
                harm -= self.weights.status * min(1.0, rounds) * len(afflictions)
        return harm, rounds

    def _spend_the_actions_left(self, sketch: Sketch) -> None:
        outlook = self.outlook
        ready = [
            (rank, sketch.power[each], sketch.actions[each])
            for rank, each in enumerate(outlook.ours)
            if sketch.actions[each] > 0
        ]
        if not ready:
            return
        protectors, dealing, shares = sketch.protectors(outlook.foes), self._dealing(sketch), []
        for foe in sketch.standing(outlook.foes):
            blows = self._blows_on(sketch, dealing, foe, sketch.names[foe])
            damage = sum([(blows[rank][0] + power) * actions for rank, power, actions in ready])
            needed = (sketch.hp[foe] + sketch.shield[foe]) / max(damage, 0.1)
            shares.append((foe not in protectors, needed / self.threats[foe], needed, damage, foe))
        left = 1.0
        for _, _, needed, damage, foe in sorted(shares):
            if needed > left:
                sketch.hurt(foe, damage * left)
                return
            sketch.hp[foe], left = 0.0, left - needed

    def _dealing(self, sketch: Sketch) -> tuple[Names, ...]:
        """For each of ours, the statuses that change what it deals."""
        return tuple([sketch.names[each] & self.outlook.dealing for each in self.outlook.ours])

    def _blows_on(
        self, sketch: Sketch, dealing: tuple[Names, ...], foe: int, names: Names
    ) -> list[tuple[float, float]]:
        """For each of ours: its best blow, and the best that it can keep up."""
        key = (foe, names & self.outlook.taking, dealing)
        if (blows := self._blows.get(key)) is None:
            supposed = [*sketch.names[:foe], names, *sketch.names[foe + 1 :]]
            blows = self._blows[key] = [self._best_of(attacks, foe, supposed) for attacks in self._attacks]
        return blows

    def _best_of(self, attacks: Sequence[_Attack], foe: int, names: Sequence[Names]) -> tuple[float, float]:
        best = kept_up = 0.0
        for act, blows, is_endless, heat in attacks:
            damage = sum([self.outlook.amount(act, step, foe, names) or 0.0 for step in blows])
            best = max(best, damage)
            kept_up = max(kept_up, is_endless * damage * _HEAT_SUSTAINED / max(heat, _HEAT_SUSTAINED))
        return best, kept_up


def play_intents(sketch: Sketch, foes: Sequence[int]) -> None:
    outlook = sketch.outlook
    for foe in foes:
        if sketch.hp[foe] <= 0:
            continue
        for act in outlook.intents(foe, sketch.names[foe]):
            targets: Sequence[int] = act.targets
            if act.at_foes and (pool := sketch.protectors(outlook.ours) or sketch.standing(outlook.ours)):
                targets = [number for number in targets if number in pool] or pool[:1]
            sketch.play(act, targets)
        if change := outlook.drift(foe, sketch.statuses[foe].values):
            sketch.hp[foe] = max(0.0, min(outlook.most_hp[foe], sketch.hp[foe] + change))
