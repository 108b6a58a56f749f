"""Rankings follow the campaign's objective."""

import pytest

from tests.support.tales import Tale, op, rule


@pytest.mark.parametrize(("lowest", "order"), [(False, ["7", "3"]), (True, ["3", "7"])])
def test_the_best_won_run_comes_first_and_a_lost_one_is_not_entered(level, lowest, order):
    def on(x, *then):
        return rule(f"Story: At {x}", *then, trigger={"event": "square_entered", "at": [x, 0]}, once=True)

    def gain(amount):
        return op("adjust", to="self", attribute="essence", amount=amount)

    scoring = rule("Score: Run", op("score", label="Debt", source="essence"), {"minimize": lowest})
    rules = [scoring, on(0, op("endGame", ending="Fell", won=False)), on(2, gain(3)), on(4, gain(4))]
    folder = level(".E...\n##.##\n##X##", rules=rules)
    for script in ("hold 'Move Back' 0.5", "walk 2,2", "walk 4,0; walk 2,2"):
        t = Tale(folder, "keyboard")
        t.game.preferences.load()  # As the window does, so that runs are kept.
        t.do(f"{script}; wait 1; press Rankings")
    assert [row[1] for row in t.game.panel.rows] == order
