"""How long work says how far it has got."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]  # is given the share done, from 0 to 1


def unheeded(share: float) -> None:
    """The progress of work that nobody is waiting for."""


def reporting(items: Collection[T], progress: Progress) -> Iterator[T]:
    for index, item in enumerate(items):
        progress(index / len(items))
        yield item


def stage(progress: Progress, index: int, count: int) -> Progress:
    """The progress of one of so many equal stages, counted from 0."""
    return lambda share: progress((index + share) / count)
