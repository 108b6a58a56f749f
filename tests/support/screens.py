"""A tour of fixture_hall that stops at every screen."""

from crawler.battle import turns
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.steering import find_target


def meet_the_patrol(walker):
    controller = walker.controller
    walker.menus.dismiss()
    patrol = find_target(controller.world, "patrol")
    party = controller.world.state.party
    party.x, party.y = patrol.x, patrol.y
    while not turns.awaits_orders(controller.world):
        controller.tick()


def aim(walker):
    walker.menus.choose(next(w.id for w in walker.game.panel.widgets() if w.id.endswith(":Burst")))


def die(walker):
    walker.game.load("Save 1")
    meet_the_patrol(walker)
    for unit in walker.controller.world.state.party.units:
        unit.trackers.update(hp=0.5, shield=0)
    while not walker.controller.world.state.ending:
        walker.menus.choose("end_turn") if turns.awaits_orders(
            walker.controller.world
        ) else walker.controller.tick()
    walker.controller.tick()


# Each stop: its name, the panel that is then on top, and the steps that lead there from the stop before.
TOUR = [
    ("title", "Title", "title"),
    ("campaigns", "Menu", "choose campaigns"),
    ("no-saves", "Load", "press Action B; choose load"),
    ("controls", "Settings", "press Action B; choose settings"),
    ("keys", "Settings", "choose tab:Keys"),
    ("rebind", "Rebind", "choose 'bind:Move Forward'"),
    ("chord", "Rebind", "wait 6; choose bind_as; choose 'bind:Move Forward'"),
    ("combo", "Rebind", "wait 6; choose bind_as; choose 'bind:Move Forward'"),
    ("pad", "Settings", "wait 6; choose tab:Pad"),
    ("set-up", "Pad Set-up", "choose setup; wait 0.5"),
    ("comfort", "Settings", "wait 60; choose tab:Comfort; choose captions"),
    ("display", "Settings", "choose tab:Display"),
    ("sound", "Settings", "choose tab:Sound"),
    ("defaults", "Menu", "choose defaults"),
    ("field", None, "choose no; choose close; choose new; wait 1"),
    ("note", "Page", "use notice"),
    ("refused", None, "use sealed-door"),
    ("chest", "Shop", "use chest"),
    ("shop", "Shop", "choose take_all; use trader"),
    ("prompt", None, "use medic; use lever; use key; use console; use keyed-door; walk 18,12; use valve"),
    ("party", "Party Panel", "press Party Panel"),
    ("item", "Menu", "choose pack:Medkit"),
    ("map", "Map", "press Action B; press Map"),
    ("marker", "Marker", "press Mark"),
    ("journal", "Journal", "choose danger; press Journal; press Menu Down; press Menu Down"),
    ("hint", "Hint", "press Hint"),
    ("pause", "Pause", "press Action B; press Pause"),
    ("save", "Save", "choose save; choose new; press Action B; press Quicksave; press Pause; choose save"),
    ("dump", "GE Dump", "press Action B; press Action B; press GE Dump"),
    ("battle", "Battle Mode", meet_the_patrol),
    ("aiming", "Battle Mode", aim),
    ("death", "Death", die),
    ("ending", "Ending", "load 'Save 1'; use card; walk 8,3; use card-door; use last-door; walk 19,6"),
    ("rankings", "Rankings", "choose rankings"),
    ("overlay", "Rankings", "press GE Overlay"),
]


def tour(walker):
    """Gives the name of each stop when it is there."""
    walker.game.session.fixed_seed = 0  # With new dice, the party now and then falls on the way.
    for name, panel, way in TOUR:
        if callable(way):
            way(walker)
        else:
            outcome = walker.run(parse_walkthrough(way.replace(";", "\n")))
            assert outcome.passed, f"{name}: {outcome.failure}"
        assert (walker.game.panel and walker.game.panel.name) == panel, name
        yield name
