"""How a run stands: its objective, its secrets and its score."""

from crawler.content import ops
from crawler.records import dataclass
from crawler.world.attributes import UnitScope, decide_and_keep
from crawler.world.command import STEP_SECONDS
from crawler.world.world import World


@dataclass(frozen=True)
class ScoreLine:
    label: str
    count: float
    points: int


def objective(world: World) -> str:
    name, flags = "Story: Objective", frozenset(world.state.flags)
    decision = world.rules.recall(name, flags) or decide_and_keep(world, name, flags, None, {"flags": flags})
    return decision.text("objective")


def secrets(world: World) -> tuple[int, int]:
    """Covers pulled off, and covers in all."""
    covers = [placed for placed in world.campaign.things.values() if placed.thing.is_secret]
    return sum(world.holds(cover, "open") for cover in covers), len(covers)


def play_seconds(world: World) -> float:
    return world.state.tick * STEP_SECONDS


def score_lines(world: World) -> list[ScoreLine]:
    state, ending = world.state, world.state.ending
    scope = UnitScope(world, world.leader, world.leader, rolls=False)
    counts = {
        "won": float(bool(ending and ending.won)),
        "kills": state.kills,
        "secrets": secrets(world)[0],
        "notes": len(state.journal),
        "essence": state.party.essence,
        "minutes": play_seconds(world) // 60,
        "levels": sum(unit.level for unit in state.party.units),
    }
    lines = []
    for line in world.decide("Score: Run", ending=ending.name if ending else "").every("score", ops.Score):
        count = line.value(scope) if line.source == "value" else counts[line.source]
        label = line.label or world.campaign.victory
        lines.append(ScoreLine(label, count, round(count * line.weight(scope))))
    return lines


def total_score(world: World) -> int:
    return sum(line.points for line in score_lines(world))


def lowest_is_best(world: World) -> bool:
    ending = world.state.ending
    return world.decide("Score: Run", ending=ending.name if ending else "").on("minimize")


def ranks(scores: list[int]) -> list[int]:
    """Equal scores share a rank: a tie stays a tie."""
    return [1 + sum(other > score for other in scores) for score in scores]
