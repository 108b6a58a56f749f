"""The head of a monster that was once a person."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.model import Model
from art.models.kit.organic_shapes import horn, lump, tube


def skull(model: Model, skin: p.Finish, eyes: p.Finish, head: str = "head", jaw: str = "jaw") -> None:
    """A gaunt head with a slack jaw, drawn about the top of the neck."""
    model.bone(jaw, (0, -0.02, 0.08), head)
    with model.on(head):
        cranium = [
            (0, -0.05, 0.06, 0.055, 0.07),
            (0, -0.03, 0.11, 0.085, 0.1),
            (0, -0.02, 0.15, 0.078, 0.095),
            (0, -0.025, 0.185, 0.09, 0.115),
            (0, -0.01, 0.25, 0.065, 0.08),
            (0, 0, 0.275, 0),
        ]
        tube(model, cranium, [p.RAW, skin, p.VEIN, skin, skin, skin], sides=8, rough=0.04)
        lump(model, (0, -0.045, 0.035), (0.05, 0.05, 0.07), p.MAW, 5)
        biped.teeth(model, (0, -0.118, 0.07), 0.075, 0.03, 4)
        horn(model, (0, -0.122, 0.105), (0, -0.118, 0.18), 0.022, skin)
        for x in (-0.04, 0.04):
            lump(model, (x, -0.098, 0.148), (0.036, 0.024, 0.026), p.MAW, 4, 0, (0, -x * 400, 0))
            lump(model, (x, -0.116, 0.146), (0.019, 0.01, 0.009), eyes, 4, 0, (0, -x * 400, 0))
    with model.on(jaw):
        tube(
            model,
            [
                (0, 0.01, 0.07, 0.072, 0.03),
                (0, -0.06, -0.02, 0.058, 0.025),
                (0, -0.115, -0.04, 0.036, 0.018),
                (0, -0.125, -0.04, 0),
            ],
            [skin, p.RAW, skin, skin],
            sides=5,
        )
        biped.teeth(model, (0, -0.115, -0.03), 0.06, -0.028, 3)
