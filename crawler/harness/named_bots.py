"""The bots that `crawler sim` and a walkthrough can name. Each is made from a seed."""

from collections.abc import Callable

from crawler.battle.bots import Bot, GreedyBot, MasherBot, RandomBot
from crawler.battle.planner import PlannerBot

BOTS: dict[str, Callable[[int], Bot]] = {
    "greedy": lambda seed: GreedyBot(),
    "random": RandomBot,
    "masher": lambda seed: MasherBot(),
    "planner": lambda seed: PlannerBot(),
}
