"""Every schema has a form, and every shipped value is shown in it, with no raw JSON and no complaint."""

import json
import random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QWidget

from crawler.content.abilities import Ability
from crawler.content.actors import ActorKind
from crawler.content.campaign import CampaignFile
from crawler.content.cell_values import read_ability_cell
from crawler.content.decisions import VOCABULARY
from crawler.content.documents import AbilityTable
from crawler.content.effects import TriggerEvent
from crawler.content.loading import built_in_layer
from crawler.content.sheet import Region, SheetFile
from crawler.content.theme import Theme
from crawler.content.themes import ThemesFile
from crawler.editor.model.field_help import HELP
from crawler.editor.model.field_words import help_of, lineage
from crawler.editor.model.floor_view import FloorView, floor_names
from crawler.editor.model.formulas import KINDS
from crawler.editor.model.occasions import FILTERS
from crawler.editor.model.project import Project
from crawler.editor.model.shapes import ANY, shape_of, slots_of
from crawler.editor.qt.forms.field import Holder
from crawler.editor.qt.forms.form import Form, ValueEditor
from crawler.editor.qt.forms.kinds import FIELDS
from crawler.editor.qt.forms.lists import Card
from crawler.editor.qt.forms.parts import Note
from crawler.editor.qt.forms.rows import Row
from crawler.editor.qt.live_names import live_names
from crawler.editor.qt.workspace import Workspace
from crawler.fixtures.registry import THING_TYPES
from crawler.folders import common_folder, levels_folder
from crawler.rules import When
from crawler.rules.formulas import PRESET_PARAMS, PRESETS
from crawler.rules.layers import RuleFields

OPS = {spec.model: name for each in VOCABULARY.decisions.values() for name, spec in each.ops.items()}
TOPS = [
    *THING_TYPES.values(),
    *OPS,
    *VOCABULARY.sections.values(),
    *PRESET_PARAMS.values(),
    *(Ability, ActorKind, RuleFields, ThemesFile, CampaignFile, SheetFile),
]
CAMPAIGNS = [
    levels_folder() / "fixture_hall",
    levels_folder() / "breakout_site",
    levels_folder().parent / "examples" / "barrow",
]


def every_model():
    found = [shape.model for top in TOPS for shape in shape_of(top).within() if shape.model]
    for model in found:
        within = (shape.model for slot in slots_of(model) for shape in slot.shape.within())
        found += [each for each in dict.fromkeys(within) if each and each not in found]
    return found


def shipped(project):
    """Each value that a form can be given, with its model and its floor."""
    files = {path: project.value(path) for path in project.files}
    tables = [each for each in project.known.values() if isinstance(each, AbilityTable)]
    if project.path == CAMPAIGNS[0]:
        files |= {path: json.loads(path.read_bytes()) for path in common_folder().glob("*.json")}
        files[common_folder()] = built_in_layer().data
        tables.append(AbilityTable.read(common_folder() / "abilities.csv"))
    for floor in floor_names(project):
        view = FloorView(project, floor)
        yield from ((THING_TYPES[each["t"]], each, floor) for each in view.things.values())
        yield from ((Region, each, floor) for each in view.regions.values())
    for table in tables:
        for name in table.names:
            yield Ability, {key: read_ability_cell(key, cell) for key, cell in table.get(name).items()}, ""
    for path, raw in files.items():
        if path.name in ("campaign.json", "defaults.json"):
            yield CampaignFile, {"floors": ["any"]} | raw, ""
        elif isinstance(raw, dict):
            floor = path.name.partition(".")[0] if path.name.count(".") == 2 else ""
            yield from ((ActorKind, each, "") for each in raw.get("actors", ()))
            yield from ((RuleFields, each, floor) for each in raw.get("conditions", ()))
            yield from ((Theme, each, "") for each in raw.get("themes", {}).values())
            for section, model in {**VOCABULARY.sections, "named": When}.items():
                yield from ((model, each, "") for each in raw.get(section, {}).values())


def outline(raw):
    """Values that are alike in all but their words and numbers take the same widgets."""
    if isinstance(raw, dict):
        return frozenset((key, each if key in ("op", "type") else outline(each)) for key, each in raw.items())
    return frozenset(map(outline, raw)) if isinstance(raw, list) else type(raw)


def open_all(form):
    while shut := [
        each for each in shown(form, QWidget) if isinstance(each, Row | Card) and not each.is_open
    ]:
        for each in shut:
            each.fold()


def shown(form, kind):
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return [each for each in form.findChildren(kind) if each.isVisibleTo(form)]


def is_fault(note):
    return note.objectName().endswith(("refusal", "cause", "unknown"))


def is_common(raw, note):
    is_a_name = note.objectName().endswith("unknown") or note.objectName().startswith("damage ")
    return is_a_name and ("damage" in raw or raw in built_in_layer().data["conditions"])


def is_schemaless(holder):
    return holder.shape == ANY and holder.key.startswith("params ")  # The defaults of a preset's blanks.


def test_every_field_has_help_and_a_widget_and_no_help_is_left_over():
    models = every_model()
    assert [(m.__name__, s.key) for m in models for s in slots_of(m) if not help_of(m, s.key)] == []
    fields = {(heading, slot.key) for m in models for heading in lineage(m) for slot in slots_of(m)}
    listed = {(heading, key) for heading, keys in HELP.items() for key in keys}
    assert listed - fields == set()
    kinds = {
        (m.__name__, s.key, shape.kind) for m in models for s in slots_of(m) for shape in s.shape.within()
    }
    assert {kind for *_, kind in kinds} <= FIELDS.keys()
    assert {(model, key) for model, key, kind in kinds if kind == "any"} == {
        ("Preset", "params"),
        *(("SheetFile", key) for key in ("things", "added", "refinements", "source")),
    }


def test_every_event_and_every_preset_of_a_formula_is_offered():
    assert FILTERS.keys() == set(TriggerEvent.__args__)
    assert KINDS.keys() >= PRESETS.keys() == {*PRESET_PARAMS, "by_player_count"}


@pytest.mark.slow
@pytest.mark.parametrize("campaign", CAMPAIGNS, ids=lambda path: path.name)
def test_shipped_values_are_shown_whole_with_no_raw_json_and_no_complaint(qtbot, campaign):
    workspace, forms, seen, edits = Workspace(Project(campaign)), {}, set(), []
    live_names(workspace).refresh()
    for model, raw, floor in shipped(workspace.project):
        if model not in forms:
            forms[model] = ValueEditor(workspace, shape_of(model))
            forms[model].edited.connect(lambda *edit: edits.append(edit))
            qtbot.addWidget(forms[model])
        form, before, is_new = forms[model], json.dumps(raw), (model, outline(raw)) not in seen
        seen.add((model, outline(raw)))
        form.floor = floor
        form.show_value(raw)
        if is_new:
            open_all(form)
            raws = [
                each.key
                for each in shown(form, Holder)
                if each.field.shape == ANY and not is_schemaless(each)
            ]
            assert raws == [], raw
        # The common files ask for tags and the like that a campaign need not have.
        notes = [each for each in shown(form, Note) if is_fault(each) and not is_common(raw, each)]
        assert [each.text() for each in notes] == [], raw
        assert (edits, json.dumps(raw)) == ([], before)


@pytest.mark.slow
def test_every_model_has_a_form_even_with_nothing_written(qtbot):
    workspace = Workspace(Project(CAMPAIGNS[0]))
    for model in every_model():
        qtbot.addWidget(form := Form(workspace, model, first=[each.key for each in slots_of(model)]))
        form.show_value({"event": "timer"} if model is VOCABULARY.trigger else {})
        keys = {each.name for each in shown(form, Row)}
        assert keys >= ({"event"} if model is VOCABULARY.trigger else {each.key for each in slots_of(model)})


WRONG = [
    None,
    True,
    -3,
    1.5,
    1e300,
    "",
    "x",
    "$x",
    "@x",
    [],
    [[]],
    [None],
    ["x", 2],
    {},
    {"x": {}},
    {"extend": 1},
]
WRONG += [
    {"not": {}},
    {"any": [3]},
    [{"type": []}],
    {"op": []},
    {"preset": "arithmetic", "params": []},
    10**400,
]


def mutated(raw, dice):
    if isinstance(raw, dict | list) and raw and dice.random() < 0.85:
        copy, key = raw.copy(), dice.choice([*raw] if isinstance(raw, dict) else range(len(raw)))
        copy[key] = mutated(raw[key], dice)
        return copy
    return dice.choice(WRONG)


@pytest.mark.slow
def test_a_wrong_value_anywhere_is_shown_and_is_left_alone(qtbot):
    workspace, dice, forms, edits = Workspace(Project(CAMPAIGNS[0])), random.Random(18), {}, []
    live_names(workspace).refresh()
    values = list(
        {(model, outline(raw)): (model, raw) for model, raw, _ in shipped(workspace.project)}.values()
    )
    for model, raw in dice.choices(values, [len(repr(raw)) ** 0.5 for _, raw in values], k=200):
        if model not in forms:
            qtbot.addWidget(forms.setdefault(model, Form(workspace, model)))
            forms[model].edited.connect(lambda *edit: edits.append(edit))
        wrong = mutated(mutated(raw, dice), dice)
        before = repr(wrong)
        forms[model].show_value(wrong, dice.choice([None, None, mutated(raw, dice)]))
        open_all(forms[model])
        assert (edits, repr(wrong)) == ([], before)
