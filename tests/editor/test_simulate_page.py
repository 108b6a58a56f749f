import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from crawler.editor.model import simulations
from crawler.harness.named_bots import BOTS
from tests.support.packs import answer
from tests.support.tales import actor

GAUNTLET = f"#E{'.' * 9}m{'.' * 12}Hg.X#"
PAIR = {letter: actor(name) | {"cluster": "pair"} for letter, name in (("H", "Husk"), ("g", "Mite"))}


def simulated(author):
    page = author.page("Simulate").window.page
    author.click("run").until(lambda: not page.child.is_busy)
    return page


def shown(author, run="this run"):
    return [author.find(f"{run} {name}").text().split()[0] for name in ("games", "won", "fell")]


def expected(tally):
    return [str(each) for each in (tally["games"], tally["wins"], sum(tally["deaths_by_floor"].values()))]


def rows(page):
    [floor] = map(page.table.topLevelItem, range(page.table.topLevelItemCount()))
    return {
        row.text(0): [row.text(n) for n in (2, 3, 4)] for row in map(floor.child, range(floor.childCount()))
    }


def test_every_bot_is_offered():
    assert simulations.BOTS.keys() == BOTS.keys()


@pytest.mark.slow
def test_the_figures_are_the_command_s_and_the_chart_leads_to_where_parties_fall(editing, level):
    author = editing(folder := level(GAUNTLET, **PAIR)).page("Simulate")
    page = simulated(author.fill("games", "12").fill("seed", "5").click("bot").press("End", "Return"))
    tally = answer("sim", folder, "--games", 12, "--seed", 5, "--bot", "random")
    pair = tally["encounters"]["hall/pair"]
    assert 0 < pair["deaths"] < 12
    assert (page.run.tally, shown(author)) == (tally, expected(tally))
    assert rows(page)["pair"] == [
        str(pair["deaths"]),
        f"{pair['health_left']:.0%}",
        f"{pair['rounds'] / 12:.1f}",
    ]

    bar = page.chart.column_of(page.run.sites[-1])
    foot = page.chart.grab().toImage().pixelColor(int(bar.center().x()), int(bar.bottom()) - 2)
    assert foot.red() > 2 * foot.green()
    places = []
    author.window.workspace.place_wanted.connect(lambda file, place: places.append((file.name, place.square)))
    QTest.mouseClick(page.chart, Qt.MouseButton.LeftButton, pos=bar.center().toPoint())
    author.page("Simulate").pick("encounters", "m")
    assert places == [("hall.json", (24, 0)), ("hall.json", (11, 0))]
    assert (author.window.page.title, author.window.workspace.spot.square) == ("Designer", (11, 0))

    author.page("Simulate").click("one encounter").click("foes").press("End", "Return")
    simulated(author.click("add member").fill("member 2 level", "3"))
    flags = ["--games", 12, "--seed", 5, "--bot", "random", "--member", "Scout", "--member", "Scout:3"]
    alone = answer("sim", folder, "--group", "hall/pair", *flags)
    assert (page.run.tally, shown(author), shown(author, "previous run")) == (
        alone,
        expected(alone),
        expected(tally),
    )

    simulated(author.click("foes").press("Home", "Return").click("foe 1").type("Brute").press("Return"))
    assert page.run.tally == answer("sim", folder, "--foe", "Brute", *flags)


@pytest.mark.slow
def test_it_plays_unsaved_edits_can_be_cancelled_and_says_why_it_cannot_run(editing, level):
    author = editing(level("#E..R.X#")).page("Simulate").fill("games", "10000").click("run")
    page = author.window.page
    author.until(lambda: page.run and page.run.games > 1).press("Escape")
    assert author.find("state").text() == f"Cancelled after {page.run.games} of 10000 games."
    assert page.run.wins == 0

    with author.project.edit("Weaken"):
        author.project.json("hall.json").set("/things/1/actor", "Mite")
    assert "edited since" in author.find("notes").text()
    simulated(author.fill("games", "3"))
    assert shown(author) == ["3", "3", "0"]
    assert rows(page)["R"][0] == f"0 ({page.previous.games})"

    with author.project.edit("Break"):
        author.project.json("hall.json").set("/things/1/actor", "Nobody")
    simulated(author)
    assert "Nobody" in author.find("state").text()
    assert shown(author) == ["3", "3", "0"]
