"""Conversations, guarded choices, remarks and quests, as a player meets them."""

import json

import pytest
from typer.testing import CliRunner

from crawler.cli import commands
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.sim import simulate
from crawler.play.layers import LayerComposer
from crawler.play.layout.marks import Picture, Text
from tests.support.tales import Tale, actor, op, rule
from tests.support.talks import CELL, KEY, flag, hermit, node, reply, unless

FAVOUR = {
    "start": node("Well?", reply("A favour", when=unless("rude"), goto="more"), reply("Nothing")),
    "more": node("Go on.", reply("Please, the key", KEY), reply("please", flag("asked"))),
}
RECRUIT = {"Receiver": "Medic", "Flags": ["Rooted", "Recruit"]}
SHOP = {"Flags": ["Rooted", "Purge"], "Pack": {"Brass Key": 1}}


def marks(tale, layer):
    return LayerComposer().layers(tale.game)[layer]


def words(tale, layer="panel 0"):
    return [mark.text for mark in marks(tale, layer) if isinstance(mark, Text)]


def offered(tale):
    return [widget.label for widget in tale.game.panel.widgets()]


@pytest.mark.parametrize("device", ["xbox", "keyboard"])
def test_a_talk_shows_its_speaker_and_goes_on_after_a_load(level, device):
    tale = Tale(level(CELL, **hermit(**FAVOUR)), device).do("use h")
    assert words(tale) == ["Hermit", "Well?", "A favour", "Nothing"]
    assert any(isinstance(mark, Picture) for mark in marks(tale, "panel 0"))
    tale.do("press 'Action B'; click option:0; save one; answer key; load one; expect not has 'Brass Key'")
    assert words(tale)[:2] == ["Hermit", "Go on."]
    tale.do("answer PLEASE; expect flag asked; expect not has 'Brass Key'; expect not panel")
    tale.do("expect prompt Talk; expect said 'Hermit: Go on.'; expect said 'Scout: please'")


def test_an_option_is_offered_only_while_its_when_holds(level):
    tale = Tale(level(CELL, **hermit(**FAVOUR))).do("flag rude on; use h")
    assert offered(tale) == ["Nothing"]


def test_scripts_run_before_the_next_node_is_shown(level):
    asks = op("chooseOne", options=[{"label": "Nod", "then": [flag("nodded")]}, {"label": "Stare"}])
    script = rule("Story: Nod", asks, trigger={"event": "flag_changed", "flag": "asked"})
    start = node("Well?", reply("Ask", flag("asked"), goto="start"), reply("Bye", when={"flag": "nodded"}))
    tale = Tale(level(CELL, rules=[script], **hermit(start=start)))
    tale.do("use h; answer Ask; save one; load one; answer Nod")
    assert offered(tale) == ["Ask", "Bye"]


@pytest.mark.parametrize(
    ("start", "answers"),
    [
        (node("Hm."), ["Leave"]),
        (node("Hm.", reply("Pay", when={"flag": "rich"})), ["Leave"]),
        (node("Hm.", reply("Again", goto="start")), ["Again", "Leave"]),
        (node("Hm.", reply("Again", goto="start"), reply("Bye", when={"flag": "x"})), ["Again", "Leave"]),
        (node("Hm.", reply("Leave", goto="start")), ["Leave", "End the talk"]),
        (node("Hm.", reply("On", goto="loop")), ["On"]),
    ],
)
def test_no_node_traps_the_party(level, start, answers):
    loop = node("Round.", reply("Round", goto="loop"))
    tale = Tale(level(CELL, **hermit(start=start, loop=loop))).do("use h")
    assert offered(tale) == answers
    tale.do("walk 3,1; expect not panel")


def test_long_text_and_many_options_stay_on_the_screen_and_can_all_be_reached(level):
    options = [reply(f"Answer {n}: " + "so it goes " * 12, flag(f"f{n}")) for n in range(40)]
    tale = Tale(level(CELL, **hermit(start=node("Listen. " * 480 + "FIN", *options)))).do("use h")
    places = [mark.rect for mark in marks(tale, "panel 0") if isinstance(mark, Text)]
    assert all(rect.y >= 0 and rect.bottom <= tale.game.screen.h for rect in places)
    assert not any("FIN" in line for line in words(tale))
    tale.do("press 'Scroll Down';" * 12)
    assert any("FIN" in line for line in words(tale))
    tale.do("click option:39; expect flag f39")


def test_a_recruit_joins_by_its_step_and_talks_on(level):
    start = node("Well?", reply("Come", op("recruit"), goto="glad"), reply("Stay"))
    tale = Tale(level(CELL, **hermit(RECRUIT, start=start, glad=node("Gladly."))))
    tale.do("use h; answer Stay; expect not member Hermit; use h; answer Come; expect member Hermit")
    assert words(tale.do("save one; load one"))[:2] == ["Hermit", "Gladly."]


def test_a_script_that_knows_of_no_talk_recruits_by_the_shortest_answer(level):
    start = node("Well?", reply("Who are you?", goto="start"), reply("Come", op("recruit")), reply("Stay"))
    tale = Tale(level(CELL, **hermit(RECRUIT, start=start)))
    tale.do("use h; expect not member Hermit; expect panel Talk; expect member Hermit; expect not panel")


def test_a_recruit_whose_shortest_answer_is_a_refusal_does_not_join(level):
    start = node("Well?", reply("Stay"), reply("Come", op("recruit")))
    assert "a party of Scout" in Tale(level(CELL, **hermit(RECRUIT, start=start))).fails(
        "use h; expect member Hermit"
    )


def test_a_script_that_knows_of_no_talk_buys_by_the_shortest_answer(level):
    start = node("Well?", reply("Show me", op("openShop")), reply("Goodbye"))
    folder, script = level(CELL, **hermit(SHOP, start=start)), "use h\nbuy 'Brass Key'\nuse K\nwalk 6,1"
    Tale(folder).do(f"{script}; expect won")
    assert simulate(load_campaign(folder), parse_walkthrough(script), 1, "greedy").wins == 1


def test_a_full_party_can_talk_and_is_not_offered_the_recruit(level):
    start = node("Well?", reply("Come", op("recruit")), reply("Stay"))
    tale = Tale(level(CELL, party=["Scout"] * 4, **hermit(RECRUIT, start=start))).do("use h")
    assert offered(tale) == ["Stay"]


@pytest.mark.parametrize(("traits", "then"), [(RECRUIT, "member Hermit"), (SHOP, "panel Shop")])
def test_with_no_step_for_it_the_flag_acts_as_the_talk_ends(level, traits, then):
    tale = Tale(level(CELL, **hermit(traits, **FAVOUR)))
    tale.do(f"use h; answer favour; expect not {then}; answer please; expect {then}")


def test_says_opens_a_talk(level):
    tale = Tale(level(CELL, **hermit({"Says": "Visitors!"}, **FAVOUR))).do("use h; expect said Visitors")
    assert {"Visitors!", "Well?"} <= set(words(tale))
    assert "Visitors!" not in words(tale.do("answer favour"))


def test_says_stands_above_a_choice_and_does_not_cover_it(level):
    options = [{"label": "Rich", "when": {"flag": "rich"}}, {"label": "Poor", "then": [flag("poor")]}]
    script = rule("Story: Ask", op("chooseOne", prompt="Which?", options=options), trigger="thing_used")
    tale = Tale(level(CELL, rules=[script], **hermit({"Talk": "", "Says": "Visitors!"}))).do("use h")
    assert [line for line in words(tale) if line] == ["Hermit", "Visitors!", "Which?", "Poor"]
    assert len(tale.game.panels) == 1
    tale.do("save one; load one; flag rich on; press 'Action A'; expect flag poor; expect not panel")


def test_a_choice_with_nothing_on_offer_is_not_asked(level):
    options = [{"label": label, "when": {"flag": "rich"}} for label in "AB"]
    script = rule("Story: Ask", op("chooseOne", options=options), flag("after"), trigger="game_started")
    Tale(level("#E.X#", rules=[script])).do("wait 0.1; expect not panel; expect flag after")


@pytest.mark.parametrize(
    ("nodes", "answers"),
    [({"more": node("New.", reply("Other"))}, ["Other"]), ({"more": None, "start": node("Hm.")}, None)],
)
def test_a_save_in_mid_talk_meets_an_edited_conversation(level, nodes, answers):
    folder = level(CELL, **hermit(**FAVOUR))
    Tale(folder).do("use h; answer favour; save one")
    edited = {name: each for name, each in (FAVOUR | nodes).items() if each}
    (folder / "conditions.json").write_text(json.dumps({"conversations": {"Hermit": edited}}))
    tale = Tale(folder).do("load one")
    assert (tale.state.choice and tale.state.choice.options) == answers
    tale.do("walk 3,1")


@pytest.mark.parametrize(
    ("traits", "nodes", "is_error", "says", "written"),
    [
        ({"Talk": "Hermitt"}, FAVOUR, True, "has no `Hermitt`; did you mean `Hermit`", "/Talk"),
        ({}, {"begin": node("Hm.")}, True, "no node `start`", "Hermit"),
        (
            {},
            {"start": node("", reply("A", goto="strat"))},
            True,
            "did you mean `start`",
            "/Hermit/start/options/0/goto",
        ),
        ({}, {"start": node(""), "lost": node("")}, False, "nothing leads to `lost`", "lost"),
        (
            {},
            {"start": node("", reply("A", op("give", item="Bras Key")))},
            True,
            "mean `Brass Key`",
            "/Hermit/start/options/0/then/0/item",
        ),
        (
            {},
            {"start": node("", reply("A", when={"flag": "nowhere"}))},
            False,
            "`nowhere`",
            "/Hermit/start/options/0/when/flag",
        ),
        ({}, {"start": node("", reply("A", when={"flga": "x"}))}, False, "`flga`", "flga"),
        ({}, {"start": node("", reply("A", op("recruit")))}, False, "lacks the flag `Recruit`", "Talk"),
        ({}, {"start": node("", {"text": "A", "got": "x"})}, True, "did you mean `goto`", "got"),
    ],
)
def test_check_names_the_fault_and_its_place(level, traits, nodes, is_error, says, written):
    folder = level(CELL, **hermit(traits, **nodes))
    (problem,) = (each for each in check_level(folder) if says in each.message)
    assert problem.is_error == is_error
    assert problem.place.pointer.endswith(written)
    Tale(folder).do("use h; walk 3,1")


def test_names_in_a_conversation_are_read_in_any_letter_case(level):
    start = node("", reply("A", op("give", item="brass key")))
    Tale(level(CELL, **hermit({"Talk": "hermit"}, start=start))).do("use h; answer A; expect has 'Brass Key'")


def test_remarks_take_turns_in_a_place_of_their_own(level):
    lines = [
        op("say", style="remark", text="Dark."),
        op("say", style="remark", speaker="Medic", text="Very."),
    ]
    script = rule("Story: Dark", *lines, trigger="game_started")
    tale = Tale(level("#E.X#", rules=[script], party=["Scout", "Medic"])).do("wait 0.1; expect said Very.")
    assert (words(tale, "remark"), words(tale, "log")) == (["Scout", "Dark."], [])
    assert words(tale.do("wait 3"), "remark") == ["Medic", "Very."]
    assert words(tale.do("wait 6"), "remark") == []


def test_the_journal_follows_a_quest_and_each_change_is_told_once(level):
    steps = [{"text": "Ask."}, {"when": {"flag": "asked"}, "text": "Fetch."}]
    quest = {"given": {"flag": "met"}, "steps": steps, "done": {"flag": "won"}, "failed": {"flag": "lost"}}
    tale = Tale(level("#E.X#", sections={"quests": {"Errand": quest}}))

    def listed():
        rows = [(each.label, each.detail) for each in tale.do("press Journal").game.panel.widgets()[2:-1]]
        tale.do("press Journal")
        return rows

    assert listed() == [("Other quests", "Not yet given")]
    tale.do("flag met on; flag asked on; save one; load one; wait 1; press Journal; choose quest:Errand")
    assert "Next: Fetch." in words(tale)
    tale.do("press Journal; flag lost on")
    assert listed() == [("Errand", "Failed")]
    tale.do("flag won on")
    assert listed() == [("Errand", "Done")]
    told = [line for line in tale.game.messages if "Errand" in line]
    assert told == ["New quest: Errand", "Errand: Fetch.", "Quest failed: Errand", "Quest done: Errand"]


def test_a_talk_must_be_among_the_rules_of_its_actors_floor(level):
    folder = level(CELL, **hermit(**FAVOUR))
    (floor,) = load_campaign(folder).plans
    (folder / "conditions.json").rename(folder / f"{floor}.conditions.json")
    assert not any(problem.is_error for problem in check_level(folder))
    (folder / "other.json").write_text(
        json.dumps({"rows": ["."], "things": [{"x": 0, "y": 0, **actor("Hermit")}]})
    )
    (folder / "campaign.json").write_text(json.dumps({"floors": [floor, "other"]}))
    assert any("for the floor `other`" in problem.message for problem in check_level(folder))


@pytest.mark.parametrize("device", ["xbox", "keyboard"])
def test_the_pause_menu_saves_in_mid_talk(level, device):
    tale = Tale(level(CELL, **hermit(**FAVOUR)), device).do("use h; answer favour; press Pause")
    tale.do("expect panel Pause; press 'Action B'; expect panel Talk")
    keyboard = Tale(tale.folder, "keyboard").do("use h; answer favour; press Quicksave; answer key")
    assert offered(keyboard.do("press Quickload")) == ["Please, the key", "please"]


@pytest.mark.parametrize("step", [op("endGame", ending="Doom", won=False), op("damage", amount=999)])
def test_an_answer_that_ends_the_game_ends_the_talk(level, step):
    tale = Tale(level(CELL, **hermit(start=node("Well?", reply("Boo", step, goto="start")))))
    tale.do("use h; answer Boo; expect panel Death; save one; load one; expect panel Death")
    assert len(tale.game.panels) == 1


def test_the_soak_accounts_for_what_a_talk_gives_and_takes(level):
    options = [reply(verb, op(verb, item="Scrap"), goto="start") for verb in ("give", "take")]
    folder = level("####\n#hE#\n#hh#\n####", **hermit(start=node("Well?", *options)))
    result = CliRunner().invoke(commands, ["soak", str(folder), "--steps", "1500", "--seed", "3"])
    assert result.exit_code == 0 and "Talk" in result.stdout, result.output
