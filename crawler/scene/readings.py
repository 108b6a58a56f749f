"""What has been read from files, or is being read in another thread. A file is read again once it changes."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

Source = TypeVar("Source", bound=Hashable)
Result = TypeVar("Result")
Stamp = tuple[int, ...]


class Readings(Generic[Source, Result]):
    """`files` says which files a source is read from."""

    def __init__(
        self, name: str, read: Callable[[Source], Result], files: Callable[[Source], list[Path]]
    ) -> None:
        self._read, self._files, self._reader = read, files, ThreadPoolExecutor(1, name)
        self._readings: dict[Source, tuple[Stamp, Future[Result]]] = {}
        self._latest: Future[Result] | None = None

    @property
    def is_busy(self) -> bool:
        """They are read in order, so the last one asked for tells."""
        return self._latest is not None and not self._latest.done()

    def request(self, source: Source) -> Future[Result]:
        stamp, reading = self._current(source)
        if reading is None:
            reading = self._latest = self._reader.submit(self._read, source)
            self._readings[source] = stamp, reading
        return reading

    def get(self, source: Source) -> Result:
        """One that is still waiting its turn is read here and now. Raises what the reader raises."""
        stamp, reading = self._current(source)
        if reading is None or reading.cancel():
            reading = Future()
            reading.set_result(self._read(source))
            self._readings[source] = stamp, reading
        return reading.result()

    def forget(self, is_lost: Callable[[Result], bool]) -> None:
        for source, (_, reading) in [*self._readings.items()]:
            if reading.done() and (reading.cancelled() or reading.exception() or is_lost(reading.result())):
                del self._readings[source]

    def _current(self, source: Source) -> tuple[Stamp, Future[Result] | None]:
        stamp: Stamp = ()
        with suppress(OSError):  # The reader will say what is wrong.
            found = [path.stat() for path in self._files(source)]
            stamp = tuple(each for status in found for each in (status.st_mtime_ns, status.st_size))
        before, reading = self._readings.get(source, (None, None))
        return stamp, reading if reading and before == stamp and not reading.cancelled() else None
