"""Scripts, the objective, the score and the music."""

from crawler.world import score
from crawler.world.music import Music, wanted_music
from tests.rules.op_cases.case import cases_of
from tests.support.hinting import with_prover
from tests.support.scenes import battle, lane, scene
from tests.support.tales import actor, op, rule, switch

CHAIN = [
    rule("Story: One", op("setFlag", flag="one"), trigger="thing_used"),
    rule("Story: Two", op("setFlag", flag="two"), trigger={"event": "flag_changed", "flag": "one"}),
]


def flags_of_the_chain(tale, rules):
    t = tale("####\n#EL#\n####", L=switch("open"), rules=[*rules, *CHAIN]).do("use L")
    return t.state.flags & {"one", "two"}


def braced_after_the_wait(tale, rules):
    brace = rule("Story: Brace", op("status", name="Braced", turns=2), trigger="game_started")
    return "Braced" in tale("E.", rules=[*rules, brace]).do("wait 2.1").hero.statuses


def first_hint(tale, rules):
    t = tale("E.X", rules=rules)
    with_prover(t.game)
    return t.do("press Hint").game.messages[-1]


OBJECTIVE = lane(".", ".", "wait 0", lambda t: score.objective(t.world))
# The party escapes within a minute with 7 Essence, and has nothing else to count.
POINTS = lane(
    "X", ".", "walk 5,1", lambda t: sum(line.points for line in score.score_lines(t.world)), essence=7
)
MUSIC = scene("####\n#Et#\n####", "wait 0", lambda t: wanted_music(t.world), t=actor("Trader", BGM="trader"))
USUAL = Music("trader", "/assets/sounds/", True, 3)

CASES = [
    *cases_of("Story: Limits", ("triggerDepth", 1, flags_of_the_chain, {"one", "two"}, {"one"})),
    *cases_of("Story: Objective", ("objective", "Leave", OBJECTIVE, "Find the way out", "Leave")),
    *cases_of(
        "Story: Hint",
        ("hint", "Look up", first_hint, "Take the Exit, close by to the east.", "Look up"),
        ("askProver", False, first_hint, "Take the Exit, close by to the east.", "There is no hint here."),
    ),
    *cases_of(
        "Score: Run",
        ("score", {"weight": 5}, POINTS, 1000 + 7, 5 + 7 * 5),
        ("minimize", True, lane(".", ".", "wait 0", lambda t: score.lowest_is_best(t.world)), False, True),
    ),
    *cases_of("Unit: Statuses In The Field", ("fieldTurnSeconds", 1, braced_after_the_wait, True, False)),
    *cases_of(
        "Audio: Actor BGM Crossfade",
        ("resolveTrackPath", {"root": "music"}, MUSIC, USUAL, Music("trader", "music", True, 3)),
        ("loop", False, MUSIC, USUAL, Music("trader", "/assets/sounds/", False, 3)),
        ("crossfade", {"seconds": 1}, MUSIC, USUAL, Music("trader", "/assets/sounds/", True, 1)),
    ),
    *cases_of(
        "Audio: Battle Music",
        ("track", "boss", battle(lambda f: wanted_music(f.world).track), "battle", "boss"),
    ),
]
