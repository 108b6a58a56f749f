"""Contexts that do more than hold values."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any


class Rolling(dict[str, Any]):
    """A context that gives each `random` condition a roll of its own. A plain one has only its `roll`."""

    __slots__ = ()

    @abstractmethod
    def draw(self) -> float:
        raise NotImplementedError


class Playing(Rolling):
    """The context of a game in play, which can answer the commonest questions about its `unit` directly."""

    __slots__ = ()

    @abstractmethod
    def has_buff(self, name: str) -> bool:
        raise NotImplementedError

    @abstractmethod
    def figure(self, name: str) -> float:
        raise NotImplementedError

    @abstractmethod
    def work_out(self, formula: Any) -> float:
        """It takes a `Formula`, whose module depends on this one."""
        raise NotImplementedError


def draw_from(context: Mapping[str, Any]) -> object:
    return context.draw() if isinstance(context, Rolling) else context.get("roll", 0)


class WithValues(Rolling):
    """Another context, with more `values`."""

    def __init__(self, context: Mapping[str, Any], values: Mapping[str, Any]) -> None:
        below = context.get("values")
        super().__init__(values={**(below if isinstance(below, Mapping) else {}), **values})
        self._context = context

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else self._context.get(key, default)

    def draw(self) -> Any:
        return draw_from(self._context)
