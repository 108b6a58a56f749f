"""Pictures of what a name stands for, and a widget that shows one, moving if it is a sprite."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import cast

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QHideEvent, QImage, QPainter, QPaintEvent, QPalette, QPen, QPixmap, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from crawler.content.assets import Assets, Kind
from crawler.content.effects import StatusKind
from crawler.content.pictures import read_picture, read_strip, stamp_of
from crawler.editor.qt.live_names import live_names
from crawler.editor.qt.workspace import Workspace
from crawler.faults import Fault

FRAMES_A_SECOND = 7  # As in the game.
_SIDE = 128
FOLDERS: dict[str, Kind] = {  # By the kind of name.
    "sprite": "sprites",
    "portrait": "portraits",
    "texture": "textures",
    "picture": "pictures",
    "model": "models",
    "font": "fonts",
}
Frames = tuple[QPixmap, ...]


def frames_in(file: Path | None, folder: Kind) -> Frames:
    """A strip's frames, or the one picture. Nothing for a file that the game could not read."""
    try:
        return _frames_in(file, stamp_of(file), folder) if file else ()
    except Fault:
        return ()


@lru_cache(maxsize=600)
def _frames_in(file: Path, stamp: tuple[int, int], folder: Kind) -> Frames:
    is_strip = folder == "sprites"
    try:
        image = read_strip(file) if is_strip else read_picture(file)
    except Fault:
        return ()
    if folder == "textures":
        image.putalpha(255)  # Its alpha says where it shines.
    count = max(1, round(image.width / image.height)) if is_strip else 1
    image.thumbnail((_SIDE * count, _SIDE))
    data = image.tobytes()
    whole = QPixmap.fromImage(QImage(data, image.width, image.height, QImage.Format.Format_RGBA8888).copy())
    wide = max(1, whole.width() // count)
    return tuple(whole.copy(number * wide, 0, wide, whole.height()) for number in range(count))


@lru_cache(maxsize=1)
def _assets(path: Path, revision: int) -> Assets:
    return Assets.of_campaign(path)


def asset_frames(workspace: Workspace, folder: Kind, name: str, order: Sequence[int] = ()) -> Frames:
    """`order` picks among a sprite's frames, as an ability's `frames` do."""
    file = _assets(workspace.project.path, workspace.project.revision).find(folder, name) if name else None
    frames = frames_in(file, folder)
    return tuple(frames[number % len(frames)] for number in order) if frames and order else frames


def empty_frames() -> Frames:
    """The Empty animation, for an ability with no sprite: a box whose dashes creep round it."""
    frames = []
    for number in range(4):
        frames.append(picture := QPixmap(64, 64))
        picture.fill(Qt.GlobalColor.transparent)
        pen = QPen(QApplication.palette().color(QPalette.ColorRole.PlaceholderText), 4)
        pen.setDashPattern([2, 2])
        pen.setDashOffset(-number)
        with QPainter(picture) as painter:
            painter.setPen(pen)
            painter.drawRect(8, 8, 48, 48)
    return tuple(frames)


def frames_of(workspace: Workspace, kind: str, name: str) -> Frames:
    """`kind` is a mark's `to`. Nothing for a name that has no picture, or none yet."""
    if kind == "model":
        return (picture,) if (picture := workspace.models.picture(name)) else ()
    if kind in FOLDERS:
        return () if kind == "font" else asset_frames(workspace, FOLDERS[kind], name)
    if (campaign := live_names(workspace).known.campaign) is None:
        return ()
    if kind in ("item", "ability", "action", "buff") and (ability := campaign.abilities.get(name)):
        return asset_frames(workspace, "sprites", ability.sprite, ability.frames) or empty_frames()
    if kind in ("actor", "unit", "granter", "wearer") and (actor := campaign.kinds.get(name)):
        return asset_frames(workspace, "portraits", actor.portrait) or frames_of(
            workspace, "model", actor.model
        )
    try:
        if kind == "status" and (
            status := campaign.rules("", "").definitions("statuses", StatusKind).get(name)
        ):
            return asset_frames(workspace, "sprites", status.sprite)
        theme = campaign.themes.whole.get(name) if kind in ("theme", "written theme") else None
    except Fault:
        return ()
    surfaces = [each for each in (theme.ceiling, theme.wall, theme.floor) if each] if theme else []
    return _stacked([asset_frames(workspace, "textures", each.texture) for each in surfaces])


def _stacked(surfaces: list[Frames]) -> Frames:
    """A ceiling over a wall over a floor."""
    if not surfaces:
        return ()
    picture = QPixmap(_SIDE, _SIDE)
    picture.fill(Qt.GlobalColor.black)
    with QPainter(picture) as painter:
        for frames, (top, tall) in zip(surfaces, ((0, 30), (32, 62), (96, 32)), strict=False):
            for frame in frames:
                painter.drawPixmap(QRect(0, top, _SIDE, tall), frame)
    return (picture,)


class Preview(QWidget):
    """A square picture. It moves only while it is shown."""

    def __init__(self, workspace: Workspace, side: int = 48) -> None:
        super().__init__()
        self.workspace, self.frames, self.frame = workspace, cast(Frames, ()), 0
        self.setFixedSize(side, side)
        self._timer = QTimer(self, interval=1000 // FRAMES_A_SECOND)
        self._timer.timeout.connect(self._advance)

    def show_name(self, kind: str, name: str) -> None:
        """A model's picture may come later: call this again on `workspace.models.arrived`."""
        self.show_frames(frames_of(self.workspace, kind, name))

    def show_sprite(self, name: str, order: Sequence[int] = ()) -> None:
        """With the Empty animation if there is no such sprite."""
        self.show_frames(asset_frames(self.workspace, "sprites", name, order) or empty_frames())

    def show_frames(self, frames: Frames) -> None:
        self.frames = frames
        self._run(self.isVisible())
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._run(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._run(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.frames:
            picture = self.frames[self.frame % len(self.frames)]
            place = QRect(self.rect().topLeft(), picture.size().scaled(self.size(), _WHOLE))
            place.moveCenter(self.rect().center())
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawPixmap(place, picture)

    def _run(self, is_shown: bool) -> None:
        if not is_shown or len(self.frames) < 2:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _advance(self) -> None:
        self.frame += 1
        self.update()


_WHOLE = Qt.AspectRatioMode.KeepAspectRatio
