"""The prover's hints with no second process, and a player who does only what they say."""

from concurrent.futures import Future

from crawler.authoring.hinting.adviser import Adviser
from crawler.content.walkthrough import parse_walkthrough
from crawler.rules.quoting import joined
from crawler.world.crosshair import current_prompt


def with_prover(game, **limits):
    adviser = Adviser(game.campaign, **limits)

    def ask(world, slot):
        answer = Future()
        answer.set_result(adviser.advise(world))
        return answer

    game.hints.prover = ask
    return game


class Follower:
    """It knows a hint's words and its mark on the map, and nothing of the campaign."""

    def __init__(self, walker):
        self.walker, self.game, self.heard = walker, walker.game, []

    def do(self, *words):
        outcome = self.walker.run(parse_walkthrough(joined(words)))
        assert outcome.passed, f"{outcome.failure}, after {self.heard[-3:]}"

    def ask(self):
        """Past the author's hints."""
        self.do("fight")
        while not self.game.world.state.ending:
            self.do("press", "Hint")
            self.game.hints.wait()
            if self.game.hints.answer:
                self.heard.append(self.game.hints.answer)
                self.do("press", "Action B")
                return self.game.hints.advice
        return None

    def play(self, most=200):
        """Until the game ends, or a hint gives nothing to do."""
        while (advice := self.ask()) and advice.deed:
            assert len(self.heard) < most, self.heard[-6:]
            self.carry_out(advice.deed)
        return self.heard

    def carry_out(self, deed):
        for gear in deed.take_off:
            self.do("unequip", gear)
        if deed.wear:
            self.do("equip", deed.wear)
        self.walk(deed)
        if deed.verb in ("discard", "apply"):
            self.do(deed.verb, deed.name)
        elif deed.verb in ("step", "travel", "enter"):
            self.do("walk", "{},{}".format(*deed.square))
        elif deed.verb == "wait":
            self.do("wait", 5)
        elif deed.spot and deed.verb not in ("attack", "uncover", "sight"):
            self.do("stand", f"{deed.spot[0] / 2 - 0.5:.3f},{-deed.spot[1] / 2 - 0.5:.3f}")
            self.do("wait", 1)
            self.do("look", self.marked(deed))
            self.do("press", "Action A") if current_prompt(self.game.world) else self.do(
                "use", self.marked(deed)
            )
        elif deed.verb in ("uncover", "sight"):
            self.do("open", self.marked(deed))
        else:
            self.do("attack" if deed.verb == "attack" else "use", self.marked(deed))
        for answer in deed.answers:
            self.do("answer", answer)
        for item, amount in deed.goods:
            self.do("buy", item, amount)

    def walk(self, deed):
        """Along the dotted way, from corner to corner."""
        plan = self.game.world.plan
        way = [square for square in deed.way if square not in plan.barred and square != deed.square]
        for before, square, after in zip([None, *way], way, [*way[1:], None], strict=False):
            if not (before and after and (before[0] == after[0] or before[1] == after[1])):
                self.do("walk", "{},{}".format(*square))

    def marked(self, deed):
        world = self.game.world
        if deed.verb in ("meet", "attack", "search"):
            named = (
                a for a in world.actors if a.present and (a.unit.name == deed.name or deed.verb == "search")
            )
            near = min(
                named,
                key=lambda a: abs(a.square[0] - deed.square[0]) + abs(a.square[1] - deed.square[1]),
                default=None,
            )
            return (near or next(a for a in world.actors if a.unit.name == deed.name)).id
        return next(
            p.id for p in world.plan.things.values() if (p.square, p.name) == (deed.square, deed.name)
        )
