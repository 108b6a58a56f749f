"""The Drowned Abbey can be won with no quest, side puzzle or secret."""

import pytest

from crawler.folders import levels_folder
from tests.support.tales import walked_to_a_win

ABBEY = levels_folder() / "drowned_abbey"


@pytest.mark.slow
def test_the_bare_route_wins_with_both_seals_and_no_side_quest():
    flags = walked_to_a_win(ABBEY, ABBEY / "walks/bare.walk").state.flags
    assert "seals" in flags
    assert not {"tam_rested", "tam_bound", "truth_told", "egg_returned", "egg_sold"} & set(flags)
