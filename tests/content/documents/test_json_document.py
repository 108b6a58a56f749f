import copy
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from crawler.content.documents import JsonDocument
from crawler.content.files import read_json
from crawler.folders import levels_folder
from crawler.rules import Fault
from tests.support.saved_forms import ENCODINGS, json_forms

SHEET = """{
  "rows": [
    "...."
  ],
  "mine"  : {"zoom": 1.50, "big": 1E3, "by": "Ren\\u00e9 \\/"},
  "things": [
    {"t": "entrance", "x": 0, "y": 0},
    {"t": "door", "x": 1, "y": 0,
     "open": true, "name": "Hatch"}
  ],
  "added": [],
  "refinements": {}
}
"""


def opened(text):
    return JsonDocument(Path("file.json"), text.encode() if isinstance(text, str) else text)


@pytest.mark.parametrize(
    ("edit", "arguments", "old", "new"),
    [
        ("set", ("/things/1/x", 2), '"x": 1', '"x": 2'),
        ("set", ("/things/1/x", 1.0), '"x": 1', '"x": 1.0'),
        ("set", ("/things/1/open", 1), "true", "1"),
        ("set", ("/mine", {"big": 1000.0, "by": "René /", "zoom": 2}), "1.50", "2"),
        ("set", ("/things/1/name", "Tür"), "Hatch", "T\\u00fcr"),
        ("set", ("/things/0/flags", ["a", "b"]), '"y": 0}', '"y": 0, "flags": ["a", "b"]}'),
        ("set", ("/name", "A"), "{}\n", '{},\n  "name": "A"\n'),
        ("set", ("/rows", ["....", "#"]), '"...."', '"....",\n    "#"'),
        ("set", (("refinements", "a/b"), {"x": 1}), "{}", '{\n    "a/b": {"x": 1}\n  }'),
        ("set", ("/refinements/a~1b", {"x": 1}), "{}", '{\n    "a/b": {"x": 1}\n  }'),
        ("insert", ("/added/-", {"t": "exit", "x": 3}), "[]", '[\n    {"t": "exit", "x": 3}\n  ]'),
        ("insert", ("/things/0", {"t": "exit"}), '{"t": "ent', '{"t": "exit"},\n    {"t": "ent'),
        ("insert", ("/things/-", {"t": "exit", "x": 3}), '"Hatch"}', '"Hatch"},\n    {"t": "exit", "x": 3}'),
        ("insert", ("/version", 1, 0), '"rows"', '"version": 1,\n  "rows"'),
        ("remove", ("/things/0",), '{"t": "entrance", "x": 0, "y": 0},\n    ', ""),
        ("remove", ("/things/1/open",), '"open": true, ', ""),
        ("remove", ("/things/1/y",), ' "y": 0,\n', "\n"),
        ("remove", ("/rows/0",), '[\n    "...."\n  ]', "[]"),
        ("remove", ("/refinements",), ',\n  "refinements": {}', ""),
        ("rename", ("/mine", "editor"), "mine", "editor"),
        ("move", ("/mine/big", 0), '"zoom": 1.50, "big": 1E3', '"big": 1E3, "zoom": 1.50'),
    ],
)
def test_an_edit_changes_the_file_only_there(edit, arguments, old, new):
    for end in ("\n", "\r\n"):
        document = opened(SHEET.replace("\n", end))
        getattr(document, edit)(*arguments)
        assert document.to_bytes().decode() == SHEET.replace(old, new, 1).replace("\n", end)


@pytest.mark.parametrize("style", [{"indent": 4}, {"indent": "\t"}, {}, {"separators": (",", ":")}])
def test_a_file_that_a_program_wrote_stays_as_that_program_would_write_it(style):
    value = json.loads(SHEET)
    document = opened(json.dumps(value, **style))
    switch = {"t": "switch", "works": ["a", "b"], "deep": {"er": [{"still": 1}]}}
    for pointer in ("/things/-", "/added/-", "/refinements/switch", "/own"):
        document.insert(pointer, switch)
    value["things"].append(switch)
    value |= {"added": [switch], "refinements": {"switch": switch}, "own": switch}
    assert document.text == json.dumps(value, **style)


def test_a_whole_list_set_at_once_keeps_the_spelling_of_each_entry_that_stays():
    document = opened("[1.10, 2.20, 3.30, 0.0, 0.00, 4.40, 5.50]")
    document.set("", [9, 1.1, 3.3, 8, 0.0, 0.0, 5.5, 7])
    assert document.text == "[9, 1.10, 3.30, 8, 0.0, 0.00, 5.50, 7]"


def test_a_new_rule_is_laid_out_like_the_one_before_it():
    one = '  {\n    "id": "A",\n    "when": {"flag": "a"},\n    "then": [\n      {"op": "say"}\n    ]\n  }'
    document = opened(f'{{"conditions": [\n{one}\n]}}')
    document.insert("/conditions/-", {"id": "B", "when": {"flag": "a"}, "then": [{"op": "say"}]})
    assert document.text == f'{{"conditions": [\n{one},\n{one.replace("A", "B")}\n]}}'


def test_a_new_file_has_one_section_a_line_and_one_entry_a_line():
    value = {"rows": [".."], "things": [{"t": "switch", "works": ["é"]}], "added": []}
    lines = ["{", '  "rows": [', '    ".."', "  ],", '  "things": [', '    {"t": "switch", "works": ["é"]}']
    assert JsonDocument.new(Path("a.json"), value).text == "\n".join([*lines, "  ],", '  "added": []', "}\n"])


def test_a_windows_file_escapes_only_what_it_cannot_hold():
    document = opened('["é"]'.encode("cp1252"))
    document.set("", ["é", "ü", "地"])
    assert document.to_bytes() == '["é", "ü", "\\u5730"]'.encode("cp1252")


def test_a_repeated_key_is_edited_where_the_game_reads_it_and_does_not_come_back():
    document = opened('{"a": 1, "b": 2, "a": 3}')
    document.set("/a", 4)
    assert document.text == '{"a": 1, "b": 2, "a": 4}'
    document.remove("/a")
    assert document.text == '{"b": 2}'


@pytest.mark.parametrize(
    ("edit", "arguments"),
    [
        ("set", ("/things/2", 1)),
        ("set", ("/nothing/x", 1)),
        ("set", ("/rows/0/x", 1)),
        ("set", ("/name", float("nan"))),
        ("set", ("/name", 1e200)),
        ("set", ("/name", "\ud800")),
        ("set", ("/things/0/x", json.loads("[" * 39 + "]" * 39))),
        ("set", ("name", 1)),
        ("insert", ("/rows", [])),
        ("insert", ("/rows/5", "")),
        ("rename", ("/rows", "things")),
        ("rename", ("/rows/0", "a")),
        ("remove", ("",)),
        ("move", ("/things/0", 2)),
    ],
)
def test_an_edit_that_cannot_be_made_changes_nothing(edit, arguments):
    document = opened(SHEET)
    with pytest.raises((ValueError, LookupError)):
        getattr(document, edit)(*arguments)
    assert document.text == SHEET


def test_broken_json_is_kept_and_says_where_it_is_broken():
    document = opened(b'{"a": 1,\n}')
    with pytest.raises(Fault, match="line 2"):
        document.set("/a", 2)
    assert document.to_bytes() == b'{"a": 1,\n}'


NAMES = st.text('ab0/~é"\\地 ,:{]', max_size=4)
PLAIN = st.none() | st.booleans() | st.integers(-9, 9) | st.floats(-1e9, 1e9) | NAMES
VALUES = st.recursive(
    PLAIN, lambda v: st.lists(v, max_size=3) | st.dictionaries(NAMES, v, max_size=3), max_leaves=6
)
FILES = ["lower.json", "campaign.json", "actor.json", "upper.conditions.json"]
TEXTS = [SHEET, *((levels_folder() / "fixture_hall" / name).read_text("utf-8") for name in FILES)]


def some_container(draw, value):
    keys = ()
    while draw(st.integers(0, 3)):
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        if not (inner := [key for key, each in pairs if isinstance(each, dict | list)]):
            break
        keys = (*keys, draw(st.sampled_from(inner)))
        value = value[keys[-1]]
    return keys, value


def edit_both(draw, document, keys, holder):
    """One edit, made to the document and, by plain Python, to its value."""
    is_object, value = isinstance(holder, dict), draw(VALUES)
    edit = draw(st.sampled_from(["set", "remove", "insert", "rename"])) if holder else "insert"
    key = draw(st.sampled_from(list(holder) if is_object else range(len(holder)))) if holder else 0
    name = draw(NAMES.filter(lambda name: name not in holder)) if is_object else key
    if edit == "set":
        document.set((*keys, key), value)
        holder[key] = value
    elif edit == "remove":
        document.remove((*keys, key))
        del holder[key]
    elif edit == "insert":
        document.insert((*keys, name), value)
        holder.update({name: value}) if is_object else holder.insert(name, value)
    elif is_object:
        document.rename((*keys, key), name)
        holder[name] = holder.pop(key)
    else:
        document.move((*keys, key), 0)
        holder.insert(0, holder.pop(key))


@settings(max_examples=150, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(
    st.data(),
    st.sampled_from([form for text in TEXTS for form in json_forms(text)]),
    st.sampled_from(list(ENCODINGS)),
)
def test_the_game_reads_back_any_run_of_edits(tmp_path, data, text, encoding):
    (path := tmp_path / "file.json").write_bytes(original := ENCODINGS[encoding](text))
    document, at_once, value = JsonDocument.read(path), JsonDocument.read(path), read_json(path)
    first_text, first_value = document.text, copy.deepcopy(value)
    for _ in range(data.draw(st.integers(1, 6))):
        keys, holder = some_container(data.draw, value)
        start, end = document.span(keys)
        before = document.text
        assert json.loads(before[start:end]) == holder
        edit_both(data.draw, document, keys, holder)
        assert document.text.startswith(before[:start]) and document.text.endswith(before[end:])
    at_once.set("", value)
    for each in (document, at_once):
        path.write_bytes(each.to_bytes())
        assert json.dumps(read_json(path), sort_keys=True) == json.dumps(value, sort_keys=True)
    at_once.set("", first_value)
    document.text = first_text
    assert (document.to_bytes(), at_once.get()) == (original, first_value)
