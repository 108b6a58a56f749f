"""The widget for each kind of shape."""

from PySide6.QtWidgets import QWidget

from crawler.editor.model.shapes import Shape
from crawler.editor.qt.forms import records, simple, special, when
from crawler.editor.qt.forms.composer import StepsField
from crawler.editor.qt.forms.field import Context, Field
from crawler.editor.qt.forms.formula import FormulaField
from crawler.editor.qt.forms.lists import ListField, TicksField
from crawler.editor.qt.forms.names import NameField
from crawler.editor.qt.forms.raw_json import JsonField
from crawler.editor.qt.forms.record import RecordField

FIELDS: dict[str, type[Field]] = {
    "any": JsonField,
    "text": simple.TextField,
    "prose": simple.ProseField,
    "number": simple.NumberField,
    "plain": simple.PlainField,
    "scalar": simple.ScalarField,
    "truth": simple.TruthField,
    "choice": simple.ChoiceField,
    "point": simple.PointField,
    "name": NameField,
    "formula": FormulaField,
    "colour": special.ColourField,
    "targets": special.TargetsField,
    "occasion": special.OccasionField,
    "either": special.EitherField,
    "list": ListField,
    "record": RecordField,
    "table": records.TableField,
    "trigger": records.TriggerField,
    "overrides": records.OverridesField,
    "params": records.ParamsField,
    "step": records.StepField,
    "steps": StepsField,
    "when": when.WhenField,
    "term": when.TermField,
    "recipe": when.RecipeField,
}


def make_field(context: Context, shape: Shape, key: str, parent: QWidget) -> Field:
    kind = FIELDS[shape.kind]
    if shape.kind == "truth" and shape.optional:
        kind = simple.ChoiceField
    elif shape.kind == "point" and shape.mark:
        kind = special.SquareField
    elif shape.shorthand == "commas" and shape.parts[0].kind == "choice":
        kind = TicksField
    return kind(context, shape, key, parent)
