"""Forms, by mouse and keys. Each test is judged by what is saved."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QWidget

from crawler.content.actions import Action
from crawler.content.actors import ActorKind
from crawler.content.campaign import CampaignFile
from crawler.content.effects import ItemSet
from crawler.content.loading import read_campaign
from crawler.content.name_kinds import NAME_KINDS
from crawler.editor.model.formulas import broken_formulas
from crawler.editor.model.known_names import KnownNames
from crawler.editor.model.project import Project
from crawler.editor.qt.forms.form import Form, scrolled
from crawler.editor.qt.pages.files import FilesPage
from crawler.fixtures.registry import THING_TYPES
from crawler.rules.layers import RuleFields
from crawler.rules.marks import Refers
from tests.support.author import Author
from tests.support.tales import Tale, op

HALL = "#########\n#LE.p.DX#\n#########"
LEVER, PROP, DOOR = (("things", number) for number in (0, 2, 3))


class Desk(Author):
    """Sits at one form, in a dock 280 pixels wide, which edits one place in one file."""

    def __init__(self, qtbot, window, file, keys, model, inherited):
        super().__init__(qtbot, window)
        self.path, self.keys, workspace = window.project.folder / file, keys, window.workspace
        self.form = Form(workspace, model, floor="hall")

        def write(raw, changed):
            with workspace.edit("Change", run=changed):
                self.project.json(file).set(keys, raw)

        def show():
            self.form.show_value(self.within(self.project.value(file)), inherited, {"Speed": "common"})

        self.form.edited.connect(write)
        workspace.changed.connect(show)
        dock = QDockWidget()
        dock.setWidget(scrolled(self.form))
        dock.setFixedWidth(280)
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        dock.show()
        show()

    def within(self, raw):
        for key in self.keys:
            raw = raw[key]
        return raw

    @property
    def saved(self):
        self.press("Ctrl+S")
        return self.within(json.loads(self.path.read_bytes()))

    def reads(self, name):
        return self.find(name).text()

    def shows(self, name):
        return any(each.isVisible() for each in self.form.findChildren(QWidget, name))


@pytest.fixture
def desk(qtbot, editing, monkeypatch):
    monkeypatch.setattr("crawler.editor.qt.window.PAGES", [FilesPage])  # The others are not needed.

    def sit(folder, file, keys, model, inherited=None):
        return Desk(qtbot, editing(folder).window, file, keys, model, inherited)

    return sit


@pytest.fixture
def at_thing(desk, level):
    def sit(keys, **legend):
        folder = level(HALL, **legend)
        kind = json.loads((folder / "hall.json").read_bytes())["things"][keys[1]]["t"]
        return desk(folder, "hall.json", keys, THING_TYPES[kind])

    return sit


@pytest.fixture
def at_rule(desk, level):
    def sit(inherited=None, **fields):
        folder = level(HALL, rules=[{"id": "Story: Test", **fields}])
        return desk(folder, "conditions.json", ("conditions", 0), RuleFields, inherited)

    return sit


def test_only_what_is_typed_is_written_and_undo_works_from_within_a_field(at_thing):
    author = at_thing(DOOR, D={"t": "door", "name": "Gate", "mine": [1], "Receiver": "Husk"})
    before, written = author.path.read_bytes(), author.saved
    author.click("name").press("Tab", "Tab", "Tab", "Tab").click("More").click("More")
    assert not author.project.is_edited
    assert "unknown field `mine`" in author.reads("refusal")
    author.click("name").press("Ctrl+A", "Delete").type("Old gate")
    assert list(author.saved.items()) == list((written | {"name": "Old gate"}).items())
    author.press("Ctrl+Z", "Ctrl+S")
    assert (author.path.read_bytes(), author.reads("name")) == (before, "Gate")
    assert author.click("sealed").saved == written | {"sealed": True}
    assert author.click("sealed").saved == written
    assert "name" not in author.click("reset name").saved


def test_a_refused_value_has_its_cause_and_one_of_the_wrong_shape_is_mended_as_json(at_thing):
    author = at_thing(DOOR, D={"t": "door", "sealed": "very"})
    assert "true or false" in author.reads("sealed refusal")
    assert author.fill("sealed", "true").saved["sealed"] is True
    assert author.fill("amount", "-2").reads("amount refusal").startswith("should be at least")
    assert author.fill("amount", "many").reads("amount cause") == "should be a number"
    assert author.fill("amount", "1,5").saved["amount"] == 1.5
    assert author.find("sealed").isChecked()
    assert not author.shows("amount refusal")


def test_typing_goes_on_when_the_page_shows_the_value_again_a_moment_later(at_thing):
    author = at_thing(PROP, p={"t": "actor", "actor": "Husk", "patrol": [[3, 1], "here"]})
    for name, keys in (("patrol 1 x", "15"), ("patrol 2", "[2, 1] ")):
        author.click(name).press("Ctrl+A", "Delete")
        for key in keys:
            author.form.show_value(author.within(author.project.value("hall.json")))
            author.type(key)
        assert author.front.focusWidget().objectName() == name
    assert author.saved["patrol"] == [[15, 1], [2, 1]]
    assert author.reads("patrol 1 cause") == "that square is rock"


def test_the_wheel_passes_over_a_choice_and_tab_follows_the_rows(at_thing):
    author, at = at_thing(LEVER), QPointF(5, 5)
    keys, buttons = Qt.KeyboardModifier.NoModifier, Qt.MouseButton.NoButton
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, -120), buttons, keys, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(author.find("does"), wheel)
    assert not author.project.is_edited
    author.select("kind", "Socket").click("seconds").press("Tab").type("Medkit")
    assert (author.saved["kind"], author.saved["key"]) == ("socket", "Medkit")


def test_names_are_picked_previewed_flagged_and_followed(at_thing):
    author, wanted = at_thing(DOOR), []
    author.window.workspace.name_wanted.connect(lambda *name: wanted.append(name))
    assert author.search("pick key", "brass").saved["key"] == "Brass Key"
    author.until(lambda: author.shows("key preview"), 5)
    assert author.find("key preview").frames
    author.click("go to key").fill("key", "Bras Key").until(lambda: author.shows("key unknown"), 5)
    assert wanted == [("item", "Brass Key")]
    assert "did you mean `Brass Key`" in author.reads("key unknown")
    assert author.saved["key"] == "Bras Key"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("campaign.json", "{"),
        ("campaign.json", '{"floors": ["hall", "gone"], "party": ["Nobody"]}'),
        ("hall.json", '{"rows": ["."], "things": [3, {"t": "door", "x": "a"}]}'),
        ("conditions.json", '{"conditions": 3, "statuses": {"A": []}}'),
        ("themes.json", '{"themes": {"a": {"extends": "a"}}}'),
    ],
)
def test_names_of_every_kind_can_be_asked_for_in_a_campaign_with_errors(level, file, text):
    ((folder := level(HALL)) / file).write_text(text)
    names = KnownNames(Project(folder))
    for kind in NAME_KINDS.keys() - {"square"}:  # A square is two numbers, and not a name.
        for name in names.offered(Refers(kind), "hall")[:1]:
            assert (names.complaint(Refers(kind), name, "hall"), type(names.summary(kind, name))) == ("", str)
    assert "gain" in names.presets()
    assert (names.first_unit() or ["Scout"])[0] == "Scout"
    assert broken_formulas(names.project) == []


def test_a_switch_is_offered_only_what_it_can_work(at_thing):
    author = at_thing(LEVER).click("remove works 1").click("add works")
    offers = author.find("offers")
    assert [offers.item(row).text() for row in range(offers.count())] == ["D"]
    assert (
        author.press("Return").fill("works 1", "p").reads("works 1 unknown").startswith("`p` is not a door")
    )


def test_a_script_is_composed_and_plays(at_thing):
    author = at_thing(PROP).click("add script")
    box = author.find("on")
    assert "Being searched" not in [box.itemText(row) for row in range(box.count())]
    author.click("search").select("on", "Being searched")
    author.search("add when", "switch").type("L").click("Not")
    author.search("add then", "set flag").type("found").search("add then", "gives the party").type("Medkit")
    author.click("arrange then 2").choose("Move up")
    assert author.saved["script"] == [
        {
            "then": [op("give", item="Medkit"), op("setFlag", flag="found")],
            "on": "search",
            "when": {"not": {"flag": "switch:hall/L"}},
        }
    ]
    assert author.reads("then 1 words") == "The party gains 1 Medkit"
    assert author.reads("when 1 words") == "The switch “hall/L” is not thrown"
    Tale(author.path.parent).do("use p\nexpect flag found")


def test_a_flag_is_renamed_wherever_it_is_used(at_thing):
    door = {"t": "door", "opens_when": {"flag": "alarm"}}
    author = at_thing(PROP, p={"t": "prop", "script": {"then": [op("setFlag", flag="alarm")]}}, D=door)
    author.click("rename flag").press("Ctrl+A").type("siren").press("Return")
    assert author.saved["script"] == {"then": [op("setFlag", flag="siren")]}
    assert json.loads(author.path.read_bytes())["things"][3]["opens_when"] == {"flag": "siren"}


def test_a_search_puts_the_very_phrase_before_its_words_in_any_order(at_thing):
    author = at_thing(PROP).click("add script").search("add then", "takes an item from").type("Medkit")
    assert author.saved["script"][0]["then"] == [op("take", item="Medkit")]


def test_opens_when_offers_only_flags_and_switches(at_thing):
    author = at_thing(DOOR).click("add opens_when")
    offers = author.find("offers")
    titles = ["A flag is set", "A switch is thrown", "Any of several", "All of several"]
    assert [offers.item(row).text() for row in range(offers.count())] == titles
    author.type("switch").press("Return").search("pick switch", "L").search("add opens_when", "flag").type(
        "x"
    )
    assert author.saved["opens_when"] == {"thrown": "L", "flag": "x"}
    author.select("opens_when join", "Any of these")
    assert author.saved["opens_when"] == {"any": [{"thrown": "L"}, {"flag": "x"}]}
    assert author.reads("opens_when words") == "If the switch “L” is thrown or the flag “x” is set."
    author.click("advanced opens_when").fill("opens_when json", '{"floor": "hall"}')
    assert "reads only `flag` and `thrown`" in author.reads("opens_when cause")


def test_recipes_write_what_the_rules_read(at_rule):
    author = at_rule(when="armed").fill("named", "ready")
    assert author.saved["when"] == "ready"
    author.search("add when", "tracker").select("test", "At least").fill("value", "5")
    assert author.saved["when"] == {"named": "ready", "unit.hp": {"gte": 5}}
    author.search("add when", "chance").fill("chance", "0.25").search("add when", "key of the context")
    author.fill("key", "flagrant").fill("value", "true").search("add when", "any of several")
    author.search("add group", "holds an item").type("Medkit")
    assert author.saved["when"] == [
        {"named": "ready"},
        {"unit.hp": {"gte": 5}},
        {"type": "random", "params": {"chance": 0.25}},
        {"flagrant": True},
        {"any": [{"run.artifacts": "Medkit"}]},
    ]


def test_an_inherited_condition_is_replaced_and_not_merged_with(at_rule):
    author = at_rule({"when": {"flag": "a", "floor": "hall"}, "then": [op("shake")]})
    author.click("remove when 2").click("extend then").search("add then", "wait")
    assert author.saved["when"] == [{"flag": "a"}]
    assert author.saved["then"] == {"extend": [op("wait", seconds=1)]}


def test_a_trigger_has_its_event_s_filters_and_keeps_its_shorthand(at_rule):
    author = at_rule(trigger="game_started").select("event", "Flag changed")
    assert author.saved["trigger"] == "flag_changed"
    author.fill("flag", "alarm").select("event", "Timer")
    assert author.saved["trigger"] == {"event": "timer", "flag": "alarm", "seconds": 10}
    author.select("event", "Square entered").fill("at x", "3").fill("at y", "1").select(
        "at kind", "A rectangle"
    )
    assert author.fill("at to x", "5").saved["trigger"] == {"event": "square_entered", "at": [3, 1, 5, 1]}


def test_a_number_becomes_a_formula_with_a_preview_and_comes_back(at_rule):
    author = at_rule(trigger="game_started", values={"bonus": 3}, then=[op("damage", amount=12)])
    author.click("fx amount").fill("2", "8")
    by_size = {"preset": "by_player_count", "params": {"default": 12, "2": 8}}
    assert author.saved["then"][0]["amount"] == by_size
    assert author.reads("amount preview") == "Party of 1: 12; of 2: 8; of 3: 12; of 4: 12"
    author.select("amount formula", "Arithmetic").fill("values 2", "$bonus")
    assert author.saved["then"][0]["amount"]["params"] == {"op": "+", "values": [by_size, "$bonus"]}
    assert author.reads("amount preview") == "Party of 1: 15; of 2: 11; of 3: 15; of 4: 15"
    author.fill("values 2", "2d")
    assert "dice" in author.reads("values 2 cause")
    assert [each.place.pointer for each in broken_formulas(author.project)] == ["/conditions/0/then/0/amount"]
    author.fill("values 2", "1d3")
    assert author.reads("amount preview").startswith("Party of 1: 13 to 15; of 2: 9 to 11")
    assert author.click("fx amount").saved["then"][0]["amount"] == 14


def test_an_actor_s_number_becomes_a_formula_that_the_game_reads(desk, level):
    folder = level(HALL, actors=[{"Name": "Hero", "XP": 12}], party=["Hero"])
    author = desk(folder, "actor.json", ("actors", 0), ActorKind).click("fx XP").fill("2", "8")
    assert author.saved["XP"] == {"preset": "by_player_count", "params": {"default": 12, "2": 8}}
    assert author.reads("XP preview") == "Party of 1: 12; of 2: 8; of 3: 12; of 4: 12"
    assert str(author.project.campaign.kinds["Hero"].xp) == "(8 with 2, otherwise 12, by party size)"


def test_a_rule_s_number_becomes_a_formula(at_rule):
    author = (
        at_rule(decision="Battle: Rewards", then=[op("xpRate", value=2)]).click("fx value").fill("4", "1")
    )
    assert author.reads("value preview") == "Party of 1: 2; of 2: 2; of 3: 2; of 4: 1"
    assert author.saved["then"][0]["value"]["params"] == {"default": 2, "4": 1}


def test_a_formula_about_a_unit_is_worked_out_for_the_party_s_first(desk, level):
    amount = {"preset": "tracker_value", "params": {"tracker": "hp"}}
    hero = {"Name": "Hero", "Attributes": {"hpMax": 37}}
    rule = {"id": "Story: Test", "trigger": "game_started", "then": [op("roll", name="n", value=amount)]}
    folder = level(HALL, rules=[rule], actors=[hero], party=["Hero"])
    author = desk(folder, "conditions.json", ("conditions", 0), RuleFields)
    author.until(lambda: author.reads("value preview").startswith("37"), 5)
    assert author.reads("value preview") == "37, for any size of party (for Hero as play begins)"


def test_broken_formulas_are_found_in_every_kind_of_file_and_nothing_else_is(level):
    bad = op("damage", amount="2d")
    folder = level(
        HALL,
        p={"t": "prop", "script": {"then": [bad]}, "amount": "many"},
        abilities=[
            {"name": "Zap", "use": "heal amount=$n", "values": "n=2", "cost": "heat=lots", "kind": "?"}
        ],
        actors=[{"Name": "Imp", "Modifiers": {"extend": [{"property": "armor", "value": {"preset": "x"}}]}}],
        rules=[{"id": "A: B", "values": {"n": "few"}, "then": [op("nothing"), op("heal", amount="$n")]}],
        sections={
            "presets": {"own": {"params": {"n": None}, "steps": [op("heal", amount="@n")]}},
            "actions": {"Act": {"preset": "own", "params": {"n": []}}},
        },
    )
    found = {
        (Path(each.file).name, each.place.pointer or each.place.cell)
        for each in broken_formulas(Project(folder))
    }
    assert found == {
        ("hall.json", "/things/2/script/then/0/amount"),
        ("abilities.csv", "D2"),
        ("actor.json", "/actors/0/Modifiers/extend/0/value"),
        ("conditions.json", "/conditions/0/then/1/amount"),
        ("conditions.json", "/actions/Act/params/n"),
    }


def test_what_is_inherited_shows_greyed_and_a_table_is_changed_by_name(desk, level):
    below = {"Name": "Imp", "Speed": 4, "Attributes": {"hpMax": 9, "armor": 1}}
    folder = level(HALL, actors=[{"Name": "Imp", "Flags": "Hostile"}])
    author = desk(folder, "actor.json", ("actors", 0), ActorKind, below)
    assert (author.find("Speed").placeholderText(), author.reads("Speed source")) == ("4", "from common")
    author.fill("Attributes hpMax", "20").click("reset Attributes armor").search("add Attributes", "power")
    author.type("3").fill("Flags 1", "Boss")
    assert author.saved == {
        "Name": "Imp",
        "Flags": "Boss",
        "Attributes": {"hpMax": 20, "armor": None, "power": 3},
    }
    author.search("Attributes power label", "luck").click("reset Attributes hpMax").search(
        "add Flags", "flyer"
    )
    assert author.saved == {
        "Name": "Imp",
        "Flags": ["Boss", "Flyer"],
        "Attributes": {"armor": None, "luck": 3},
    }


def test_one_placed_actor_is_given_traits_of_its_own(at_thing):
    author = at_thing(PROP, p={"t": "actor", "actor": "Husk"}).click("open overrides").click("Traits")
    author.until(lambda: author.shows("Attributes hpMax"), 5).fill("Attributes hpMax", "77")
    assert author.saved["overrides"] == {"Attributes": {"hpMax": 77}}
    assert read_campaign(author.path.parent)[0].kinds["hall/p"].attributes["hpMax"] == 77


def test_an_action_has_its_preset_s_blanks_its_targets_and_its_phases(desk, level):
    folder = level(HALL, sections={"actions": {"Act": {"phases": "field", "target": "target:solo"}}})
    author = desk(folder, "conditions.json", ("actions", "Act"), Action).search("pick preset", "gain")
    author.fill("attribute", "hp").fill("amount", "2d4").click("phases battle")
    author.click("open target modes 1").fill("most", "3")
    assert author.saved == {
        "phases": "field, battle",
        "target": "target:solo:1,1..3",
        "preset": "gain",
        "params": {"attribute": "hp", "amount": "2d4"},
    }
    assert not author.shows("refusal")


def test_a_count_stays_a_number_while_it_can(desk, level):
    author = desk(level(HALL, sections={"sets": {"Pair": {}}}), "conditions.json", ("sets", "Pair"), ItemSet)
    assert author.fill("max", "5").saved == {"count": {"min": 2, "max": 5}}


def test_a_colour_is_picked_and_a_currency_gains_its_plural(desk, level):
    author = desk(level(HALL, defaults={"currency": "coin"}), "campaign.json", (), CampaignFile)
    author.select("currency kind", "Counted currency").fill("many", "coins")
    author.click("open interface").click("add colours").press("Return")
    [role] = author.saved["interface"]["colours"]
    author.click(f"pick colours {role}").front.setCurrentColor(QColor("#102030"))
    saved = author.click("OK").saved
    assert (saved["currency"], saved["interface"]) == (
        {"one": "coin", "many": "coins"},
        {"colours": {role: "#102030"}},
    )
