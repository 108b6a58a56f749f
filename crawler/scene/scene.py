"""The camera, and the one call a frame that brings the picture up to date."""

import math
from collections.abc import Collection, Sequence
from typing import Protocol

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, Point2, Point3

from crawler.graphics.output import Output
from crawler.graphics.renderer import is_software
from crawler.graphics.warming import rarer_ways
from crawler.grid import centre, square_at
from crawler.phrases import authored, current_wording
from crawler.play.layout.marks import Rect
from crawler.play.line_up import LineUp
from crawler.play.wielding import held_model
from crawler.scene.art import art_of, forget_lost_tiles
from crawler.scene.blocks import Blocks
from crawler.scene.blows import Blows
from crawler.scene.chunks import Chunks
from crawler.scene.falling import Fall
from crawler.scene.figures import Figures
from crawler.scene.fixtures import THROW_SECONDS
from crawler.scene.flicker import FLICKERS
from crawler.scene.framing import Framing
from crawler.scene.lighting import Lighting
from crawler.scene.low_things import Pointer
from crawler.scene.mesh import Triple
from crawler.scene.preloading import Preloader
from crawler.scene.quality import Quality, quality_for, samples_for, scale_for
from crawler.scene.shading import Atmosphere
from crawler.scene.surfaces.painter import Painter
from crawler.scene.view import Viewpoint
from crawler.scene.visual_effects import VisualEffects
from crawler.scene.weapon import Weapon
from crawler.world.crosshair import Target, current_prompt
from crawler.world.events import Carried, Event, Shaken, ThingEvent
from crawler.world.state import Unit
from crawler.world.theme_map import theme_map
from crawler.world.world import World

_BATTLE_DIMMING = 0.55  # Of the static light, so that the line-up stands out from the room.
_FRAMES_A_PROMPT = 4  # Between two looks for a low thing to point at.
_LONGEST_FRAME = 0.1
_SLOWED_IN_A_PAUSE = 0.4  # Sparks and flames drift on while a blow holds the figures still.
_STRIDE_METRES = 2.6
_FALLING_PITCH = -65.0


class Eye(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def z(self) -> float: ...
    @property
    def heading(self) -> float: ...
    @property
    def pitch(self) -> float: ...


class Graphics(Protocol):
    @property
    def field_of_view(self) -> float: ...
    @property
    def head_bob(self) -> bool: ...
    @property
    def shake(self) -> bool: ...
    @property
    def flicker(self) -> bool: ...
    @property
    def quick_battles(self) -> bool: ...
    @property
    def quality(self) -> str: ...
    @property
    def antialiasing(self) -> str: ...
    @property
    def render_scale(self) -> float | None: ...
    @property
    def brightness(self) -> float: ...


class Shown(Protocol):
    """What the scene reads of a game."""

    @property
    def world(self) -> World | None: ...
    @property
    def backdrop(self) -> World | None: ...
    @property
    def film_set(self) -> World | None: ...
    @property
    def settings(self) -> Graphics: ...
    @property
    def paused(self) -> bool: ...
    @property
    def highlighted(self) -> Collection[str]: ...
    @property
    def line_up(self) -> LineUp | None: ...
    @property
    def wielder(self) -> Unit | None: ...
    @property
    def screen(self) -> Rect: ...
    def view(self) -> Eye: ...


class Stage:
    """Everything drawn for one floor of one world."""

    def __init__(
        self,
        chunks: Chunks,
        quality: Quality,
        painter: Painter,
        weapon: Weapon,
        framing: Framing,
        camera: NodePath,
    ) -> None:
        world = self.world = chunks.world
        self.floor, self.chunks, self.quality = chunks.floor, chunks, quality
        self._signs = _signs_of(world), current_wording()
        self.node = camera.get_parent().attach_new_node("stage")
        chunks.node.reparent_to(self.node)
        self.lighting = Lighting(world, chunks, painter, quality, self.node)
        self.preloader = Preloader(world)
        self.figures = Figures(world, self.chunks, self.node)
        self.effects = VisualEffects(world, self.chunks, self.figures, self.node)
        self.blocks = Blocks(world, self.chunks, self.effects.particles, self.node)
        self.pointer = Pointer(self.node)
        self.aimed_at: Target | None = None
        self.is_new = True
        self.blows = Blows(world, self.figures, self.effects, weapon, framing, camera)

    def serves(self, world: World | None, quality: Quality) -> bool:
        if self._signs[1] is not current_wording():
            if self._signs[0] != _signs_of(self.world):
                return False
            self._signs = self._signs[0], current_wording()
        return self.world is world and self.floor is self.world.floor and self.quality == quality

    def close(self) -> None:
        """Its parts refer to each other. Parted, they are freed now, before the next floor's are made."""
        self.node.remove_node()
        self.lighting.close()


def _signs_of(world: World) -> list[str]:
    """They are painted as the floor is built, so it is built again when they are translated."""
    return [authored(words) for placed in world.plan.things.values() if (words := placed.looks.words)]


class Scene:
    def __init__(self, showbase: ShowBase, prepared: Chunks | None = None) -> None:
        """`prepared` is from `preloading.first_view`."""
        self._prepared = prepared
        forget_lost_tiles(showbase.win)
        self._showbase, self._camera = showbase, showbase.camera
        self._root = showbase.render.attach_new_node("scene")
        self._camera.reparent_to(self._root)
        self._framing = Framing()
        showbase.camNode.set_lens(self._framing.lens)
        self._atmosphere, self.weapon = Atmosphere(self._root), Weapon(self._camera)
        self.weapon.node.hide()
        self.is_software = is_software(showbase.win.get_gsg().driver_renderer)
        self.output = Output(showbase.win, showbase.cam)
        self._painter: Painter | None = None
        self.stage: Stage | None = None
        self._frames = 0
        # If so, each frame waits until all that is in view has been baked, as a picture should.
        self.patient = False
        self._seconds = self._clock = self._stride = self._pace = self._jolt = 0.0
        self._light: Triple | None = None  # On the weapon.
        self._quake = (0.0, 0.0)  # Its strength, and the time at which it ends.
        self._fall: Fall | None = None

    def update(self, game: Shown, events: Sequence[Event], dt: float) -> None:
        filming = game.film_set is not None
        world, settings = game.film_set or game.world or game.backdrop, game.settings
        events = [event for event in events if isinstance(event, Shaken)] if filming else events
        wide, tall = (max(side, 1) for side in self._showbase.win.size)
        scale = scale_for(settings.render_scale, self.is_software, (wide, tall))
        samples = samples_for(settings.antialiasing, self.is_software)
        self.output.use((wide, tall), scale, samples)
        self._atmosphere.brightness = settings.brightness
        if self._drop_through_pit(game, events, min(dt, _LONGEST_FRAME)):
            return
        stage = self._stage_for(
            world, quality_for(settings.quality, self.is_software, antialiased=samples > 0)
        )
        playing = game.world is not None
        self.weapon.node.show() if playing and not filming else self.weapon.node.hide()
        if stage is None:
            return
        self._warm_up(stage.world)
        frame_seconds, dt = dt, min(dt, _LONGEST_FRAME)
        self._clock += dt
        line_up, party_eye = game.line_up, stage.world.state.party.eye_point
        self._framing.update(line_up, party_eye, game.screen, settings.field_of_view, wide / tall, dt)
        # In a battle the world stands still, but its figures go on breathing.
        dt = 0.0 if playing and game.paused and not (self._framing.staged or filming) else dt
        self._seconds += dt
        sway = self._follow(game, stage.world, dt) if playing else self._drift(stage.world)
        eye, (heading, pitch, roll) = self._camera.get_pos(), self._camera.get_hpr()
        self._look(stage, heading, self._framing.spread(pitch, roll), frame_seconds)
        blows, quick = stage.blows, settings.quick_battles
        blows.notice(events if playing else (), quick=quick)
        moving = 0.0 if blows.pause else dt
        stage.figures.update((eye.x, eye.y), line_up, game.highlighted, blows.awaiting, self._seconds, moving)
        for event in events if playing else ():
            self._present(stage, event)
        self._show_things(stage, playing and line_up is None, settings.field_of_view, dt)
        self._hold_weapon(stage, game.wielder, sway, moving)
        self._jolt = max(self._jolt, blows.update(line_up.scale if line_up else 1.0, dt, quick=quick))
        effects, dt = stage.effects, dt * _SLOWED_IN_A_PAUSE if blows.pause else dt
        effects.update(eye, self.weapon.muzzle_in(self._root), stage.quality.steam, self._seconds, dt)
        x, y, z = self._camera.get_relative_point(self._root, Point3(*effects.flash_at))
        theme = stage.chunks.layout.theme(square_at(eye.x, eye.y))
        drift, stage.is_new = math.inf if stage.is_new or self.patient else frame_seconds, False
        self._atmosphere.drift_toward(theme.fog, theme.fog_metres, theme.party_lamp, drift)
        self.output.set_background(self._atmosphere.fog)
        flicker = FLICKERS[theme.lamps.flicker](self._seconds) if settings.flicker else 0.0
        house_lights = 1 - _BATTLE_DIMMING * self._framing.staged
        flash = effects.flash if settings.flicker else (0, 0, 0)
        clearness = self._fall.clearness if self._fall else 1.0
        self._atmosphere.set(self._seconds, flicker, house_lights, (x, y, z), flash, clearness)

    def screen_point(self, x: float, y: float, z: float) -> tuple[float, float] | None:
        """From 0, 0 at the window's top left to 1, 1, or None if the point is out of the frame."""
        on_film = Point2()
        from_eye = self._camera.get_relative_point(self._root, Point3(x, y, z))
        if not self._framing.lens.project(from_eye, on_film):
            return None
        return (on_film.x + 1) / 2, (1 - on_film.y) / 2

    def close(self) -> None:
        self.weapon.node.remove_node()
        self._camera.reparent_to(self._showbase.render)
        self._root.remove_node()
        self.output.close()
        if self._painter:
            self._painter.close()
        self.stage = self._painter = None

    def _warm_up(self, world: World) -> None:
        """In the second frame, which is seldom in play, and not in the first fight."""
        self._frames += 1
        if self._frames == 2:
            own_models = bool(world.campaign.own_models)
            water = theme_map(world.plan, world.campaign.themes).has_water
            rarer_ways(self._root, own_models=own_models, water=water)
        elif self._frames == 3:
            self._root.find("warming").remove_node()

    def _look(self, stage: Stage, heading: float, spread: float, dt: float) -> None:
        x, y, z = self._camera.get_pos()
        pixels = self._framing.pixels_a_radian(self.output.size[1])
        point = Viewpoint((x, y, z), pixels, stage.quality.textured_metres)
        stage.chunks.look_from(point, heading, spread, exactly=self.patient)
        stage.lighting.update(dt, patient=self.patient)
        stage.preloader.update((x, y))
        while faults := stage.chunks.layout.art.faults:
            stage.world.diagnose(faults.pop())

    def _drop_through_pit(self, game: Shown, events: Sequence[Event], dt: float) -> bool:
        """True while the view is in the shaft, and so still on the floor that the party has left."""
        stage, world = self.stage, game.world
        if stage is None or stage.world is not world or world.state.battle:
            self._fall = None
            return False
        for event in events:
            if (
                isinstance(event, Carried)
                and event.start.floor == stage.floor.plan.name
                and event.how == "fall"
            ):
                x, y, z = self._camera.get_pos()
                self._fall = self._fall if self._is_in_shaft else Fall((x, y, z), centre(event.start.square))
        if (fall := self._fall) is None:
            return False
        # Even with a page open, so that the page is not read halfway down.
        had_landed, fall.seconds = fall.has_landed, fall.seconds + dt
        if fall.has_landed and not had_landed:
            self._jolt = 2.0
        if fall.is_over:
            self._fall = None
        if not fall.in_shaft:
            return False
        self._seconds += dt
        view, (x, y, z) = game.view(), fall.in_the_shaft()
        self._camera.set_pos_hpr(x, y, z, view.heading, self._pitch(view.pitch), 0)
        self._look(stage, view.heading, 180, dt)
        for fixture in stage.chunks.fixtures:
            fixture.show(stage.world, self._seconds, dt)
        stage.blocks.update(dt)
        self._atmosphere.set(self._seconds, 0.0, 1.0, (0, 0, 0), (0, 0, 0), fall.clearness)
        return True

    @property
    def _is_in_shaft(self) -> bool:
        return self._fall is not None and self._fall.in_shaft

    def _pitch(self, pitch: float) -> float:
        return pitch + (min(pitch, _FALLING_PITCH) - pitch) * self._fall.nod if self._fall else pitch

    def _stage_for(self, world: World | None, quality: Quality) -> Stage | None:
        if self.stage and not self.stage.serves(world, quality):
            self.stage.close()
            self.stage = None
        if world and not self.stage:
            if self._painter and self._painter.shadow_pixels != quality.shadow_pixels:
                self._painter.close()
                self._painter = None
            self._painter = self._painter or Painter(self._showbase.win, quality.shadow_pixels)
            self._painter.use(art_of(world))
            chunks, self._prepared = self._prepared, None
            chunks = chunks if chunks and chunks.floor is world.floor else Chunks(world)
            self.stage = Stage(chunks, quality, self._painter, self.weapon, self._framing, self._camera)
            self.weapon.begin(art_of(world), held_model(world, world.leader))
            self._atmosphere.use_tiles(art_of(world).common_tiles(), smooth=not quality.sharp_metres)
            self.weapon.show_grime(all(quality.textured_metres))
            self._jolt, self._pace, self._light = 0.0, 0.0, None
            self._framing.reset()
        return self.stage

    def _follow(self, game: Shown, world: World, dt: float) -> tuple[float, float]:
        """Puts the camera at the eye, and returns how far the weapon sways."""
        view, settings = game.view(), game.settings
        speed = 0.0 if world.state.battle else world.state.party.speed
        self._stride += speed * dt * math.tau / _STRIDE_METRES
        self._pace += (min(speed / 3.5, 1.3) - self._pace) * min(1.0, dt * 8)
        self._jolt *= math.exp(-dt * 7)
        if self._seconds < self._quake[1]:
            self._jolt = max(self._jolt, self._quake[0])
        bob, jolt = self._pace * settings.head_bob, self._jolt * settings.shake
        east, north, up = self._framing.moved
        rise = math.sin(self._stride * 2) * bob
        if self._fall and self.stage:
            headroom = self.stage.chunks.layout.ceiling(world.state.party.square) - view.z - 0.15
            up += max(self._fall.above_the_eye(headroom), 0.25 - view.z)
        self._camera.set_pos(view.x + east, view.y + north, view.z + rise * 0.022 + up)
        turn, nod, roll = (math.sin(self._seconds * rate) * jolt for rate in (47, 59, 37))
        self._camera.set_hpr(view.heading + turn, self._pitch(view.pitch) + nod, roll)
        return math.sin(self._stride) * bob * 0.014, rise * -0.007

    def _drift(self, world: World) -> tuple[float, float]:
        party, time = world.state.party, self._clock
        self._camera.set_pos(
            party.x + 0.3 * math.sin(time * 0.13), party.y + 0.3 * math.sin(time * 0.09), 1.5
        )
        self._camera.set_hpr(party.heading + 14 * math.sin(time * 0.11), 1.5 * math.sin(time * 0.17), 0)
        return 0.0, 0.0

    def _show_things(self, stage: Stage, exploring: bool, field_of_view: float, dt: float) -> None:
        half_field, eye = math.tan(math.radians(field_of_view / 2)), self._camera.get_pos()
        for fixture in stage.chunks.fixtures:
            fixture.rise_into_view(eye, half_field)
            fixture.show(stage.world, self._seconds, dt)
        stage.blocks.update(dt)
        if self.patient or not exploring or self._frames % _FRAMES_A_PROMPT == 1:
            prompt = current_prompt(stage.world) if exploring else None
            stage.aimed_at = prompt.target if prompt else None
        stage.pointer.show(stage.world, stage.aimed_at, self._camera, half_field, self._seconds)

    def _hold_weapon(self, stage: Stage, wielder: Unit | None, sway: tuple[float, float], dt: float) -> None:
        here, share = stage.chunks.baker.probe(*self._camera.get_pos()), min(1.0, dt * 10)
        red, green, blue = (
            was + (now - was) * share for was, now in zip(self._light or here, here, strict=True)
        )
        self._light = (red, green, blue)
        if wielder and not self.weapon.move:
            self.weapon.take(held_model(stage.world, wielder))
        self.weapon.update(self._framing.weapon_corner(), sway, self._light, dt)

    def _present(self, stage: Stage, event: Event) -> None:
        stage.effects.present(event)
        if isinstance(event, ThingEvent):
            stage.chunks.changes.notice(event.placed.id)
        match event:
            case Shaken(seconds, strength):
                self._quake = strength, self._seconds + seconds
            case ThingEvent(placed, what) if placed.looks.bursts.get(what) == "blast":
                metres = math.dist(placed.at, stage.world.state.party.eye_point[:2])
                self._jolt = max(self._jolt, 2.5 - 0.15 * metres)
            case ThingEvent(what="thrown" | "returned" | "reset"):
                fixture = stage.chunks.fixture_at(event.placed.square)
                if fixture and fixture in stage.chunks.fixtures and fixture.placed is event.placed:
                    fixture.throwing = THROW_SECONDS
