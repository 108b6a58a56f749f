"""The cost of a predicate and of a decision, against peers in the same run. Needs the `bench` extra."""

import timeit
from collections.abc import Callable

import zen

from crawler.content.decisions import VOCABULARY
from crawler.content.loading import built_in_layer
from crawler.rules import Layer, RuleBook, compile_when

WHEN = {
    "mode": "Battle Mode",
    "phase": ["Player Unit", "Opposition Unit"],
    "unit.hp": {"gt": 0},
    "actor.flag": "Trade",
}
EXPRESSION = (
    'mode == "Battle Mode" and phase in ["Player Unit", "Opposition Unit"]'
    ' and unit.hp > 0 and "Trade" in actor.flags'
)
CONTEXT = {
    "mode": "Battle Mode",
    "phase": "Player Unit",
    "unit": {"hp": 7},
    "actor": {"flags": ["Shop", "Trade"]},
}
UNRELATED = 10_000


def microseconds(**contenders: Callable[[], object]) -> dict[str, float]:
    """The best of 400 interleaved rounds, so that other work on the machine weighs on all alike."""
    rounds = [
        {name: timeit.timeit(call, number=500) for name, call in contenders.items()} for _ in range(400)
    ]
    return {name: min(each[name] for each in rounds) / 500 * 1e6 for name in contenders}


def report(what: str, times: dict[str, float]) -> None:
    (name, time), (peer, peer_time) = times.items()
    print(f"{what}: {name} {time:.2f} us, {peer} {peer_time:.2f} us, ratio {time / peer_time:.2f}")


def main() -> None:
    ours, peer = compile_when(WHEN), zen.compile_expression(EXPRESSION)
    if not (ours(CONTEXT) is peer.evaluate(CONTEXT) is True):
        raise SystemExit("all four tests must pass, or the time is that of a short circuit")
    times = microseconds(ours=lambda: ours(CONTEXT), zen=lambda: peer.evaluate(CONTEXT))
    report("a four-test predicate", times)

    others = [
        {"id": f"Mod: Rule {n}", "when": {"floor": f"f{n}"}, "decision": "Shop: Prices"}
        for n in range(UNRELATED)
    ]
    small = RuleBook([built_in_layer()], VOCABULARY)
    large = RuleBook([built_in_layer(), Layer("others", {"conditions": others})], VOCABULARY)
    facts = {"running": True, "crouched": False}
    times = microseconds(
        crowded=lambda: large.decide("Movement: Speeds", facts),
        alone=lambda: small.decide("Movement: Speeds", facts),
    )
    report(f"a decision among {UNRELATED:,} other rules", times)


if __name__ == "__main__":
    main()
