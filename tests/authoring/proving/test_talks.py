"""The prover on conversations and guarded choices."""

import json
from itertools import pairwise

import pytest
from typer.testing import CliRunner

from crawler.authoring.proving import prove
from crawler.authoring.proving.from_save import cannot_be_won
from crawler.cli import commands
from crawler.content.loading import load_campaign
from tests.authoring.proving.random_talks import FIRST_SEED
from tests.authoring.proving.test_against_the_world import agree_on
from tests.support.tales import Tale, op, rule
from tests.support.talks import CELL, KEY, flag, hermit, node, reply, unless

ONCE = reply("Yes", KEY, flag("given"), when=unless("given"))
RUDE = {
    "start": node("Well?", reply("A favour", when=unless("rude"), goto="more"), reply("Nothing")),
    "more": node("Go on.", reply("Hand it over", flag("rude"), when=unless("given"), goto="start"), ONCE),
}
CARRIER = {"Receiver": "Medic", "Flags": ["Rooted", "Recruit"], "Pack": {"Brass Key": 1}}
SHOP = {"Flags": ["Rooted", "Purge"], "Pack": {"Brass Key": 1}}


def test_it_names_the_answer_that_ruins_the_game(proved):
    assert 'answering "Hand it over" to Hermit' in proved("softlock", CELL, **hermit(**RUDE)).explanation


def test_the_script_picks_among_answers_that_hold_one_another(proved):
    start = node("Well?", reply("Yes, but no", goto="start"), reply("yes", goto="start"), ONCE, reply("No"))
    assert "answer Yes\n" in proved("sound", CELL, **hermit(start=start)).script


def test_an_option_that_is_never_offered_gives_nothing(proved):
    proved("unwinnable", CELL, **hermit(start=node("Well?", reply("Key", KEY, when={"flag": "never"}))))


def test_a_loop_can_be_left(proved):
    start = node("Well?", {**ONCE, "goto": "start"}, reply("Again", goto="start"))
    assert "answer Leave" in proved("sound", CELL, **hermit(start=start)).script


def test_a_loop_that_keeps_shutting_its_way_out_is_a_softlock_though_nothing_else_rests_on_it(proved):
    start = node("A", reply("On", flag("f"), goto="other"), reply("Out", when={"flag": "f"}))
    other = node("B", reply("Back", flag("f", False), goto="start"), reply("Out", when=unless("f")))
    proof = proved("softlock", CELL.replace("K", "."), **hermit(start=start, other=other))
    assert "using Hermit" in proof.explanation


@pytest.mark.parametrize(("traits", "step"), [(CARRIER, "recruit"), (SHOP, "openShop")])
def test_the_key_comes_with_a_recruit_or_from_a_shop(proved, traits, step):
    proved("sound", CELL, **hermit(traits, start=node("", reply("Bye"), reply("Do", op(step)))))
    proved("sound", CELL, **hermit(traits, start=node("")))
    guarded = reply("Do", op(step), when=unless("rude"))
    proved("softlock", CELL, **hermit(traits, start=node("", reply("Pah", flag("rude")), guarded)))


def test_a_full_party_cannot_have_the_recruit(proved):
    proved(
        "unwinnable", CELL, party=["Scout"] * 4, **hermit(CARRIER, start=node("", reply("Do", op("recruit"))))
    )


def test_an_answer_that_rests_on_the_dice_is_not_counted_on(proved):
    lucky = {**ONCE, "when": [{"type": "random", "params": {"chance": 0.5}}]}
    proof = proved("unknown", CELL, **hermit(start=node("", lucky, reply("Bye"))))
    assert "the conversation `Hermit` reads `random`" in proof.explanation


@pytest.mark.parametrize(("verdict", "when"), [("sound", unless("given")), ("unwinnable", {"flag": "given"})])
def test_a_choice_offers_only_what_its_guards_allow(proved, verdict, when):
    options = [{"label": "No"}, {"label": "Key", "when": when, "then": [KEY, flag("given")]}]
    script = rule(
        "Story: Ask", op("chooseOne", options=options), trigger={"event": "thing_used", "thing": "h"}
    )
    proved(verdict, CELL, rules=[script], **hermit({"Talk": "", "Says": "Well?"}))


def test_a_save_is_called_lost_only_once_the_talk_is_over(level):
    tale = Tale(level(CELL, **hermit(**RUDE)))
    assert not cannot_be_won(tale.do("use h; answer favour; flag rude on").world)  # `Yes` is still on offer.
    assert cannot_be_won(tale.do("answer Hand; answer Nothing").world)


def test_a_conversation_of_hundreds_of_nodes_is_proved(level):
    names = ["start", *(f"n{number}" for number in range(150))]
    nodes = {
        name: node("", reply("Back", goto="start"), reply("On", goto=after))
        for name, after in pairwise(names)
    }
    nodes[names[-1]] = node("", ONCE)
    assert prove(load_campaign(level(CELL, **hermit(**nodes)))).verdict == "sound"


@pytest.mark.slow
def test_it_agrees_with_a_search_of_the_real_world(tmp_path):
    agree_on(range(FIRST_SEED, FIRST_SEED + 80), tmp_path)


def test_a_talk_with_an_actor_that_a_script_brings(proved):
    arrives = rule("Story: Arrives", op("spawn", actor="Hermit", at=[2, 2]), trigger="game_started")
    proved("sound", CELL.replace("h", "."), rules=[arrives], **hermit(start=node("", ONCE)))


def test_a_pit_that_an_answer_opens_takes_the_party_when_the_talk_is_over(proved):
    pit = {"t": "pit", "to": "5,1", "opens_when": unless("angry")}
    start = node("", reply("Bye"), reply("Boo", flag("angry"), goto="start"))
    proof = proved("sound", "########\n#E..S.X#\n#Oh#####\n########", O=pit, **hermit(start=start))
    assert "answer Boo" in proof.script


def test_the_bots_follow_a_script_through_a_talk(level, tmp_path):
    start = node("Well?", reply("Yes, but no", flag("given"), when=unless("x")), {**ONCE, "goto": "start"})
    folder = level(CELL, **hermit(start=start))
    (tmp_path / "route.walk").write_text("use h\nanswer Yes\nuse K\nwalk 6,1")
    arguments = ["sim", str(folder), "--games", "2", "--bot", "random", "--json"]
    result = CliRunner().invoke(commands, [*arguments, "--script", str(tmp_path / "route.walk")])
    assert json.loads(result.stdout)["wins"] == 2


@pytest.mark.parametrize("step", [op("moveParty", to="5,1"), op("work", thing="S", do="open")])
def test_an_answer_can_move_the_party_or_work_a_thing(proved, step):
    start = node("", reply("Bye"), reply("Help", step, goto="done"))
    proved("sound", CELL.replace("K", "S"), **hermit(start=start, done=node("There.")))


def test_a_difficulty_that_changes_only_a_guard_is_proved_too(level):
    folder = level(CELL, **hermit(start=node("", ONCE)))
    hard = {"Hermit": {"start": node("", {**ONCE, "when": {"flag": "never"}})}}
    (folder / "hard.json").write_text(json.dumps({"conversations": hard}))
    listing = json.loads((folder / "campaign.json").read_text())
    (folder / "campaign.json").write_text(
        json.dumps(listing | {"difficulties": {"Easy": "", "Hard": "hard.json"}})
    )
    assert prove(load_campaign(folder)).verdict == "unwinnable"


def gossip(*then):
    """The lever matters only if the answer that it unlocks does."""
    news = reply("Any news?", when={"flag": "switch:hall/L"}, goto="news")
    start = node("Well?", news, ONCE, reply("Bye"))
    return hermit(start=start, news=node("None.", reply("Oh", *then, goto="start")))


def test_what_only_small_talk_reads_is_left_out_of_the_proof(proved):
    art, lever = "########\n#E..K.X#\n#Lh#####\n########", {"t": "switch", "does": "toggle"}
    idle, giving = (proved("sound", art, L=lever, **gossip(*then)) for then in ((), (flag("given"), KEY)))
    assert "answer Yes" in idle.script and "use L" not in idle.script
    assert giving.states > 2 * idle.states


def test_small_talk_that_leads_to_a_ruinous_answer_is_followed(proved):
    art, lever = "########\n#E..K.X#\n#Lh#####\n########", {"t": "switch", "does": "toggle"}
    assert 'answering "Any news?"' in proved("softlock", art, L=lever, **gossip(flag("given"))).explanation
