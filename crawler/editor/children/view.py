"""Draws the game's own scene from any square, one picture for each question."""

from functools import cache

from crawler.content.campaign import Campaign
from crawler.content.loading import load_campaign
from crawler.editor.children.messages import Message
from crawler.editor.children.screenshots import as_message, screenshot
from crawler.editor.children.serving import Job, give_way, serve
from crawler.editor.children.starts import place_to_stand
from crawler.faults import Fault
from crawler.graphics.display import open_display
from crawler.grid import HEADINGS, Spot, centre
from crawler.play.eye import View
from crawler.play.layout.marks import Rect
from crawler.play.settings import Settings
from crawler.scene import Scene
from crawler.world.start import new_game
from crawler.world.state import CROUCHED_EYE, STANDING_EYE
from crawler.world.travel import arrive
from crawler.world.world import World

_FRAME_SECONDS = 0.1
_FIRST_FRAMES = 4  # The scene warms up in these, and the figures take their light.


class Onlooker:
    """What the scene reads of a game, for a world in which no time passes."""

    backdrop = film_set = line_up = wielder = None
    paused, highlighted = False, frozenset[str]()

    def __init__(self, size: tuple[int, int]) -> None:
        self._showbase = open_display(size, offscreen=True, vsync=False)
        self._scene = Scene(self._showbase)
        self._scene.patient = True
        self.settings = Settings(head_bob=False, shake=False, flicker=False, render_scale=1)
        self.screen = Rect(0, 0, *size)
        self.world: World | None = None
        self._campaign: Campaign | None = None  # The last that could be played.
        self._revision, self._has_errors = -1, False

    def view(self) -> View:
        assert self.world
        party = self.world.state.party
        return View(*party.eye_point, party.heading, party.pitch)

    def draw(self, job: Job) -> Message:
        """With a `heading` the eye is just where it is asked to be. With none, a place is found for it."""
        campaign, asked = self._read(job), job.asked
        if campaign is None:
            return {"has errors": True}
        floor, square = asked["floor"], asked["square"] and tuple(asked["square"])
        if "heading" in asked and floor in campaign.plans and square in campaign.plans[floor].cells:
            spot, heading = Spot(floor, square), asked["heading"]
        else:
            spot = place_to_stand(campaign, floor, square)
            heading = HEADINGS[spot.facing or "north"]
        world, frames = self.world, 1
        if world is None or world.campaign is not campaign or world.state.floor != spot.floor:
            world, frames = _world_showing(campaign, spot), _FIRST_FRAMES
        self.world, party = world, world.state.party
        (party.x, party.y), party.heading, party.pitch = centre(spot.square), heading, asked.get("pitch", 0.0)
        party.eye = CROUCHED_EYE if world.plan.is_crawl(spot.square) else STANDING_EYE
        for _ in range(frames):
            self._scene.update(self, (), _FRAME_SECONDS)
        self._scene.weapon.node.hide()
        eye = {"floor": spot.floor, "square": spot.square, "heading": heading, "pitch": party.pitch}
        return {**as_message(screenshot(self._showbase)), "eye": eye, "has errors": self._has_errors}

    def _read(self, job: Job) -> Campaign | None:
        if job.revision != self._revision:
            try:
                self._campaign, self._has_errors = load_campaign(job.level), False
            except Fault:
                self._has_errors = True
            self._revision = job.revision
        return self._campaign


def _world_showing(campaign: Campaign, spot: Spot) -> World:
    """As a new game finds that floor, though a script may carry the party off it."""
    world = new_game(campaign, at=spot)
    if world.state.floor != spot.floor:
        arrive(world, spot, None)
    return world


_onlooker = cache(Onlooker)

if __name__ == "__main__":
    give_way(10)
    serve(lambda job: _onlooker(tuple(job.asked["size"])).draw(job))
