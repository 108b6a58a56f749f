from crawler.content.checks import check_level
from crawler.content.name_kinds import PANELS
from crawler.play.panel import Panel
from crawler.play.screens.dump import DumpPanel
from tests.support.tales import Tale


def test_the_dump_says_what_check_says(level):
    folder = level("#LEp.K#", L={"t": "switch"}, p={"t": "prop", "model": "barel"}, party=["scout"])
    problems = check_level(folder)
    assert {each.code for each in problems} == {"letter-case", "unknown-name", "idle-switch", "never-opens"}
    t = Tale(folder).do("press 'GE Dump'")
    assert isinstance(t.game.ui.panels.top, DumpPanel)
    lines = t.game.dump.sections()["Validation errors and unknown fields"]
    assert lines == [f"warning {each.code}: {each}" for each in problems]


def test_the_dump_names_a_failed_pad_and_the_cause(tale, monkeypatch):
    def unanswered():
        raise OSError("the driver has stopped")

    t = tale("E.")
    (pad,) = t.game.hub.pads.connected
    monkeypatch.setattr(pad.device, "poll", unanswered, raising=False)
    t.do("wait 0.1")
    assert f"failed, {pad.info.name}: the driver has stopped" in t.game.dump.sections()["Input"]


def test_check_knows_every_panels_name():
    def names(panel):
        own = {panel.name} if panel.__module__.startswith("crawler.") else set()
        return own.union(*map(names, panel.__subclasses__()))

    assert names(Panel) - {""} == set(PANELS) - {"Ending", "Death"}  # These two are one class.
