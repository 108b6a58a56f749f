"""Meshes that have a texture of their own, among those that have the common tiles."""

import pytest
from PIL import Image

from crawler.scene import builder
from crawler.scene.mesh import join
from crawler.scene.shapes import Paint, card
from crawler.scene.textures import layered_texture
from crawler.scene.tiles import layer

BARE = {"dressing": "none"}


def glowing_card(x, colour=None):
    if colour is None:
        return card(0.5, 2, Paint(layer("plain"), (0, 0, 1), 1)).moved((x, 0, 1.2))
    texture = layered_texture("own", [Image.new("RGBA", (64, 64), (*colour, 0))])
    return card(0.5, 2, Paint(0, glow=1)).moved((x, 0, 1.2)).textured(texture)


@pytest.mark.parametrize("drawn_as", ["patch", "node"])
@pytest.mark.parametrize("square", [2, 9])
def test_joined_meshes_each_keep_their_texture_near_and_far(film, monkeypatch, drawn_as, square):
    cards = join([glowing_card(-0.6, (255, 0, 0)), glowing_card(0), glowing_card(0.6, (0, 255, 0))])
    y = -2 * square - 1

    gather = builder.Builder._gather

    def with_cards(self, at, pieces):
        rest = gather(self, at, pieces)
        if at == (0, square) and drawn_as == "patch":
            pieces.stand(cards, (1, y), 180)
        return rest

    monkeypatch.setattr(builder.Builder, "_gather", with_cards)
    hall = film("E" + "\n." * 10, BARE)
    hall.game.settings.quality = "low"
    hall.stand(0, 0, 180)
    hall.picture()
    if drawn_as == "node":
        hall.scene.stage.node.attach_new_node(cards.turned(180).moved((1, y, 0)).node("cards"))
    picture = hall.picture()
    strongest = [hall.around(picture, x, y, 1.2, 1).mean(axis=(0, 1)).argmax() for x in (1.6, 0.4, 1)]
    assert strongest == [0, 1, 2]
