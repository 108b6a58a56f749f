"""The widget for each kind of shape."""

from PySide6.QtWidgets import QWidget

from crawler.editor.model.shapes import Shape
from crawler.editor.qt.forms import simple
from crawler.editor.qt.forms.field import Context, Field
from crawler.editor.qt.forms.lists import ListField
from crawler.editor.qt.forms.raw_json import JsonField
from crawler.editor.qt.forms.record import RecordField

FIELDS: dict[str, type[Field]] = {
    "text": simple.TextField,
    "name": simple.TextField,
    "targets": simple.TextField,
    "occasion": simple.TextField,
    "prose": simple.ProseField,
    "number": simple.NumberField,
    "plain": simple.PlainField,
    "truth": simple.TruthField,
    "choice": simple.ChoiceField,
    "point": simple.PointField,
    "list": ListField,
    "record": RecordField,
    "trigger": RecordField,
}


def make_field(context: Context, shape: Shape, key: str, parent: QWidget) -> Field:
    kind = "choice" if shape.kind == "truth" and shape.optional else shape.kind
    return FIELDS.get(kind, JsonField)(context, shape, key, parent)
