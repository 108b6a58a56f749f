"""The prover's hints with no second process, and a player who does only what they say."""

from concurrent.futures import Future

from crawler.authoring.hinting.adviser import Adviser
from crawler.content.walkthrough import parse_walkthrough
from crawler.grid import Spot
from crawler.rules.quoting import joined
from crawler.world.crosshair import current_prompt
from crawler.world.paths import party_route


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

    @property
    def gait(self):
        return "run" if self.game.world.state.countdowns else "walk"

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
        elif deed.verb in ("step", "travel", "enter", "carried", "outrun"):
            self.go(deed, deed.square)
        elif deed.verb in ("wait", "timeout"):
            self.do("wait", 5)
        elif deed.verb == "push":
            self.do("push", self.game.world.block_on(Spot(deed.floor, deed.square)).id, deed.side)
        elif deed.verb == "shoot":
            self.do("shoot", self.marked(deed))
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
        answers = [*deed.answers]
        while answers and not (deed.goods and self.game.panel.name == "Shop"):
            self.do("answer", answers.pop(0))
        for item, amount in deed.goods:
            self.do("buy", item, amount)
        for answer in answers:
            self.do("answer", answer)

    def walk(self, deed):
        """Along the dotted way, from corner to corner."""
        plan = self.game.world.plan
        way = [square for square in deed.way if square not in plan.barred and square != deed.square]
        for before, square, after in zip([None, *way], way, [*way[1:], None], strict=False):
            if not (before and after and (before[0] == after[0] or before[1] == after[1])):
                self.go(deed, square)

    def go(self, deed, square):
        """From dot to dot in a doorway, and where a step on the way is yet to open the route."""
        world = self.game.world
        here = world.state.party.square
        if (here in world.plan.barred or party_route(world, [square]) is None) and square in deed.way:
            first = deed.way.index(here) if here in deed.way else 0
            for x, y in deed.way[first : deed.way.index(square) + 1]:
                if (x, y) == deed.square != here and (x, y) in world.plan.barred:  # Only as far as its door.
                    x, y = x + (here[0] - x) * 0.4, y + (here[1] - y) * 0.4
                self.do("wait", 1)
                self.do("stand", f"{x:.2f},{y:.2f}")
                here = world.state.party.square
        else:
            self.do(self.gait, "{},{}".format(*square))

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
