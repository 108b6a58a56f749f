from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from crawler.content.documents import WalkthroughDocument
from crawler.content.walkthrough import read_walkthrough
from tests.support.saved_forms import ENCODINGS

SCRIPT = "# The cellar's door\n\n  hold  'Move Forward' 1.50   # a run-up\n  use \"door\"\nexpect won\n"


@pytest.mark.parametrize(
    ("edit", "arguments", "old", "new"),
    [
        ("set_step", (3, ["hold", "Move Forward", "2"]), "1.50", "2"),
        ("set_step", (3, ["hold", "Move Back", "1.50"]), "Forward", "Back"),
        ("set_step", (3, ["fight"]), "hold  'Move Forward' 1.50", "fight"),
        ("set_step", (4, ["use", "lever"]), '"door"', '"lever"'),
        ("set_step", (5, ["expect", "said", "It's #1"]), "won", 'said "It\'s #1"'),
        ("insert_step", (5, ["press", "Action A"], "twice"), "expect", "  press 'Action A'  # twice\nexpect"),
        ("insert_step", (6, ["fight"]), "won", "won\nfight"),
        ("remove_line", (5,), "\nexpect won", ""),
    ],
)
@pytest.mark.parametrize("encoding", ["plain", "utf-16", "no last line end"])
def test_an_edit_changes_the_script_only_there(edit, arguments, old, new, encoding):
    script = WalkthroughDocument(Path("a.walk"), ENCODINGS[encoding](SCRIPT))
    getattr(script, edit)(*arguments)
    assert script.to_bytes() == ENCODINGS[encoding](SCRIPT.replace(old, new))


def test_a_word_cannot_become_a_step_of_its_own():
    script = WalkthroughDocument(Path("a.walk"), SCRIPT.encode())
    with pytest.raises(ValueError, match="line break"):
        script.set_step(4, ["use", "door\nfight"])
    assert script.text == SCRIPT


@settings(max_examples=100, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.data(), st.sampled_from(list(ENCODINGS)))
def test_the_game_reads_back_any_run_of_edits(tmp_path, data, encoding):
    (path := tmp_path / "a.walk").write_bytes(ENCODINGS[encoding](SCRIPT))
    script = WalkthroughDocument.read(path)
    lines = [None, None, ("hold", ("Move Forward", 1.5)), ("use", ("door",)), ("won", ())]
    for _ in range(data.draw(st.integers(1, 4))):
        at, word = data.draw(st.integers(0, len(lines) - 1)), data.draw(st.text("a '\"\\#é地\t", max_size=5))
        edit = data.draw(st.sampled_from(["set_step", "insert_step", "remove_line"]))
        getattr(script, edit)(at + 1, *[] if edit == "remove_line" else [["answer", word]])
        lines[at : at + (edit != "insert_step")] = [] if edit == "remove_line" else [("answer", (word,))]
        script.save()
        read = {line.number: (line.verb, line.args) for line in read_walkthrough(path).lines}
        assert read == {number: step for number, step in enumerate(lines, 1) if step}
