"""Pictures of models, which a child draws. They are kept on disk until the model's file changes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmap

from crawler.content.assets import Assets
from crawler.content.writing import atomic_write
from crawler.editor.children.messages import Message
from crawler.editor.model.project import Project
from crawler.editor.qt.child import Child
from crawler.folders import home_folder

_WAY_OF_DRAWING = 1  # A new number has every picture drawn again.


class ModelPictures(QObject):
    arrived = Signal(str)  # The name of a model whose picture can now be had.

    def __init__(self, project: Project, child: Child | None) -> None:
        """With no child, there are only the pictures that were drawn before."""
        super().__init__()
        self._project, self._child = project, child
        self._assets: Assets | None = None
        self._kept_as: dict[str, Path | None] = {}
        self._pictures: dict[Path, QPixmap | None] = {}  # None is one that is awaited, or cannot be drawn.
        self._waiting: dict[object, Callable[[Child], None]] = {}

    def picture(self, name: str) -> QPixmap | None:
        """128 pixels square, on a clear background. It is cheap enough to call while painting."""
        if name not in self._kept_as:
            self._kept_as[name] = self._place_for(name)
        if (kept := self._kept_as[name]) is None:
            return None
        if kept not in self._pictures:
            self._pictures[kept] = None if (picture := QPixmap(str(kept))).isNull() else picture
            if picture.isNull():
                self._queue(
                    kept, {"file": str(self.file_of(name))}, partial(self._keep, name, kept), _do_without
                )
        return self._pictures[kept]

    def file_of(self, name: str) -> Path | None:
        return self._listed().find("models", name)

    def frame(
        self,
        asker: object,
        asked: Message,
        done: Callable[[Message], object],
        failed: Callable[[str], object],
    ) -> None:
        """For a turntable. It takes its turn with the pictures."""
        self._queue(asker, asked, done, failed)

    def forget_files(self) -> None:
        self._assets = None
        self._kept_as.clear()

    def _listed(self) -> Assets:
        self._assets = self._assets or Assets.of_campaign(self._project.path)
        return self._assets

    def _place_for(self, name: str) -> Path | None:
        """A campaign's own textures count too, since they may replace those that models share."""
        assets = self._listed()
        if (file := self.file_of(name)) is None:
            return None
        own = (path for layer in assets.layers[1:] for path in assets.held(layer, "textures").values())
        try:
            stamps = [(path, (found := path.stat()).st_mtime_ns, found.st_size) for path in (file, *own)]
        except OSError:
            return None
        digest = sha256(ascii((_WAY_OF_DRAWING, stamps)).encode()).hexdigest()[:32]
        return home_folder() / "cache" / "model_pictures" / f"{digest}.png"

    def _keep(self, name: str, kept: Path, answer: Message) -> None:
        picture = self._pictures[kept] = QPixmap()
        picture.loadFromData(answer["data"])
        with suppress(OSError):  # It is then drawn again next time.
            atomic_write(kept, answer["data"])
        self.arrived.emit(name)

    def _queue(
        self, key: object, asked: Message, done: Callable[[Message], object], failed: Callable[[str], object]
    ) -> None:
        def finish(then: Callable[..., object], outcome: object) -> None:
            self._next()
            then(outcome)

        self._waiting[key] = lambda child: child.ask(asked, partial(finish, done), partial(finish, failed))
        self._next()

    def _next(self) -> None:
        if self._child and self._waiting and not self._child.is_busy:
            self._waiting.pop(next(iter(self._waiting)))(self._child)


def _do_without(why: str) -> None:
    """A broken model is among the problems, and a turntable says why it has no picture."""
