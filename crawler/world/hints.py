"""The author's hints: the ladder of lines that applies now, and how far up it the player has been."""

from crawler.records import dataclass
from crawler.world.world import World


@dataclass(frozen=True)
class Ladder:
    key: str
    given: tuple[str, ...]
    to_come: tuple[str, ...]
    ends_with_prover: bool


def ladder(world: World) -> Ladder:
    decision = world.decide("Story: Hint")
    rungs = tuple(str(op.value) for op in decision.ops if op.op == "hint")  # type: ignore[attr-defined]
    key = world.campaign.script_key(world.state.floor, decision.matched[0]) if rungs else ""
    climbed = max(0, world.state.hints_given.get(key, 0))
    # A ladder that does not say follows the next rule down that does, so a campaign need say it only once.
    switches = (op for rule in decision.matched for op in rule.then if op.op == "askProver")
    asks = getattr(next(switches, None), "value", True)
    return Ladder(key, rungs[:climbed], rungs[climbed:], asks)


def climb(world: World) -> None:
    if (now := ladder(world)).to_come:
        world.state.hints_given[now.key] = len(now.given) + 1
