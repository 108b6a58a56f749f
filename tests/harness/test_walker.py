from pathlib import Path

import pytest

from crawler.content.loading import find_level, load_campaign
from crawler.content.walkthrough import EXPECT_FORMS, parse_walkthrough, read_walkthrough
from crawler.harness.expectations import EXPECTATIONS
from crawler.harness.sim import simulate
from crawler.harness.walker import walk
from crawler.rules import Fault
from tests.support.tales import actor, op, rule

WALKS = sorted((find_level("fixture_hall") / "walks").glob("*.walk"))
HALL = "########\n#LE.DGX#\n########"


@pytest.mark.parametrize("script", WALKS, ids=lambda path: path.stem)
@pytest.mark.parametrize("device", ["xbox", pytest.param("keyboard", marks=pytest.mark.slow)])
def test_the_fixture_halls_walkthroughs(script, device):
    outcome = walk(load_campaign("fixture_hall"), read_walkthrough(script), device)
    assert outcome.passed, outcome.failure


@pytest.mark.parametrize("device", ["xbox", "nintendo", "playstation", "keyboard"])
def test_the_contracts_example(shared, device):
    hall = shared / "example" / "hall.json"
    outcome = walk(load_campaign(hall), read_walkthrough(hall.with_suffix(".walk")), device)
    assert outcome.passed, outcome.failure


def test_the_example_fails_usefully_without_its_lever(shared):
    text = (shared / "example" / "hall.walk").read_text().replace("use switch@1,1\n", "")
    failure = walk(
        load_campaign(shared / "example" / "hall.json"), parse_walkthrough(text, "hall.walk")
    ).failure
    assert failure.startswith(
        "hall.walk: line 20: `expect open door@4,2`: expected open door@4,2, found it shut"
    )
    assert "`switch@1,1` is not thrown" in failure


def test_the_same_seed_gives_the_same_state_and_another_does_not(level):
    campaign, script = load_campaign(level("#E.H#")), parse_walkthrough("seed 4\nattack H")
    first, again, other = (walk(campaign, script, seed=seed).state_hash for seed in (None, 4, 5))
    assert first == again != other


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("walk 6,1", "expected a route to 6,1, found none, with the party at 2,1 on `hall`"),
        ("use l", "did you mean `L`?"),
        ("press Acton A", "did you mean `Action A`?"),
        ("expect has 'Brass Key' 1", "found 0 held"),
        ("expect sight 2,1 6,1", "found `D` in the way"),
        ("expect not open L", "expected `L` to be a door or cover"),
        ("expect prompt", "found no prompt"),
    ],
)
def test_a_failure_says_what_was_expected_and_found(tale, script, message):
    assert message in tale(HALL).fails(script)


def test_a_stall_is_a_failure(tale):
    frozen = [{"id": "Movement: Speeds", "then": [{"op": "speed", "value": 0}]}]
    assert "a stall" in tale(HALL, rules=frozen).fails("walk 3,1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("wait 1\nwlak 1,1", "line 2: unknown step `wlak`; did you mean `walk`?"),
        ("walk 1 1", "it should read `walk X,Y`"),
        ("walk 1.1", "should be a square"),
        ("wait -1", "from 0 to 3600"),
        ("expect not", "unknown step `expect `"),
        ("use 'door", "no closing quotation"),
        ("wait 1\nseed 3", "must come before"),
    ],
)
def test_a_malformed_script_is_refused_before_it_runs(text, message):
    with pytest.raises(Fault) as raised:
        parse_walkthrough(text)
    assert message in str(raised.value)


def test_every_expectation_that_parses_can_be_checked():
    assert EXPECT_FORMS.keys() == EXPECTATIONS.keys()


def test_the_greedy_bot_wins_clearly_more_often_than_the_random_one():
    campaign = load_campaign("fixture_hall")
    route = read_walkthrough(Path(campaign.path, "walks", "direct.walk"))
    greedy, random = (simulate(campaign, route, 8, bot) for bot in ("greedy", "random"))
    assert greedy.wins >= 7 and random.wins <= 2
    assert random.deaths.most_common(1)[0][0] == "lower/brute (Brute)"
    assert greedy.abilities["Jolt"] > 0 and greedy.rules["Story: Gate Opens"] == 8
    assert "Acid Spit" in greedy.never_fired


def test_a_battle_that_cannot_end_is_capped(level):
    harmless = [{"Name": name, "Abilities": []} for name in ("Scout", "Husk")]
    tally = simulate(
        load_campaign(level("#E.HX#", actors=harmless)), parse_walkthrough("walk 4,0"), 1, most_rounds=5
    )
    assert tally.wins == 0 and "after 5 rounds" in next(iter(tally.unfinished))


def test_stand_goes_to_a_point_inside_a_doorway(tale):
    t = tale("#E.D.X#").do("walk 2,0; stand 2.7,0.2; expect at 3,0; expect not open D")
    assert (t.party.x, t.party.y) == pytest.approx((6.4, -1.4), abs=0.04)
    assert "a stall" in t.fails("stand 4,0")


def test_open_leaves_an_open_door_open(tale):
    tale("#E.D.X#").do("open D; expect open D; open D; expect open D; use D; expect not open D")


def test_a_spared_monster_is_fled_from_until_it_is_attacked(tale):
    weak = actor("Husk", Attributes={"hpMax": 1, "power": 0}, Flags={"extend": ["Rooted"]})
    tale("#E..H...X#", H=weak).do("spare H; walk 7,0; expect alive H; attack H; expect not alive H")


@pytest.mark.parametrize("lowest", [False, True])
def test_sim_reports_each_games_score_and_the_best(level, lowest):
    luck = rule(
        "Story: Luck", op("adjust", to="self", attribute="essence", amount="1d100"), trigger="game_started"
    )
    scoring = rule("Score: Run", op("score", label="Debt", source="essence"), {"minimize": lowest})
    tally = simulate(load_campaign(level("EX", rules=[luck, scoring])), parse_walkthrough("walk 1,0"), 5)
    assert len(set(tally.scores)) == 5 and all(1 <= score <= 100 for score in tally.scores)
    assert tally.best_score == (min if lowest else max)(tally.scores)


@pytest.mark.parametrize("approach", ["", "walk 3,0; walk 4,0; "])
@pytest.mark.parametrize("answer", ["Spare it", "Finish it"])
def test_an_answer_after_an_attack_is_given_to_the_question_that_the_defeat_raises(tale, answer, approach):
    options = [{"label": each, "then": [op("setFlag", flag=each)]} for each in ("Spare it", "Finish it")]
    asks = rule(
        "Story: Mercy", op("chooseOne", options=options), trigger={"event": "unit_defeated", "actor": "Husk"}
    )
    t = tale("#E..H#", rules=[asks]).do(f"{approach}attack H; answer '{answer}'; fight")
    assert t.state.flags == {answer}
