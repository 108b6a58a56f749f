"""The shipped catalogue, and the list of phrases that it is made from."""

from crawler.content.catalogues import catalogue_problems, read_catalogue
from crawler.folders import common_folder
from tests.support.languages import read
from tests.support.reading import on_screen
from tools.words import entries

WORDS = common_folder() / "words"


def test_the_template_lists_every_phrase_in_the_source():
    listed = {(each.context or "", each.id) for each in read(WORDS / "interface.pot") if each.id}
    wanted = {(each.context, (each.text, each.plural) if each.plural else each.text) for each in entries()}
    assert listed == wanted, "run `PYTHONPATH=. python tools/words.py`"


def test_every_phrase_has_its_french():
    french = read_catalogue(WORDS / "fr.po")
    listed = [each for each in read(WORDS / "interface.pot") if each.id]
    keys = {(each.context or "", each.id[0] if each.pluralizable else each.id) for each in listed}
    assert len(keys) > 1000 and keys - french.translations.keys() == set()
    assert catalogue_problems(common_folder()) == [] and french.is_by_model


def test_a_description_is_composed_in_french_with_its_plurals_and_decimal_comma(fight):
    zap = {
        "name": "Zap",
        "target": "solo",
        "units": 2,
        "use": "damage amount=1 tag=fire; heal amount=2.5 to=self",
    }
    f = fight(zap)
    f.tale.game.languages.ask_for("fr")
    f.tale.game.panels.refresh()
    assert (
        "Un ennemi subit 1 dégât de type feu. Hero récupère 2,5 points de vie. 2 utilisations par combat."
        in on_screen(f.tale.game).replace("\n", " ")
    )
