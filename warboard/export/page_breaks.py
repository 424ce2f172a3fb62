"""Where the pages of a PDF break, so that none is left nearly empty. Lengths are points."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

_FULL_ENOUGH = 0.4  # of a page
_PICTURE_SIZES = (1, 0.93, 0.85)
_PAGE_LENGTHS = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55, 0.5)


class Block(NamedTuple):
    """A strip across the page."""

    height: float
    paint: Callable[[QRectF], object]
    keep: bool = False  # on the same page as the next
    head: "Block | None" = None  # goes above it, if it starts a page
    picture: bool = False  # it may be made smaller


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks)


def fill_pages(blocks: Sequence[Block], length: float) -> list[list[Block]]:
    """Put as much on each page as will fit."""
    pages: list[list[Block]] = [[]]
    used = 0.0
    for run in _runs(blocks, length):
        if pages[-1] and used + height_of(run) > length:
            pages.append([run[0].head] if run[0].head else [])
            used = height_of(pages[-1])
        pages[-1] += run
        used += height_of(run)
    return pages


def even_pages(blocks: Sequence[Block], length: float) -> list[list[Block]]:
    """The fewest pages that are all about half full or more, with the pictures as large as that allows."""
    tried = []
    for size in _PICTURE_SIZES:
        sized = [block._replace(height=block.height * size) if block.picture else block for block in blocks]
        tried.append(_share_out_the_end(fill_pages(sized, length), length))
    return max(tried, key=lambda pages: (min(_emptiest(pages), length * _FULL_ENOUGH), -len(pages)))


def _emptiest(pages: list[list[Block]]) -> float:
    return min(map(height_of, pages)) if len(pages) > 1 else math.inf


def _share_out_the_end(pages: list[list[Block]], length: float) -> list[list[Block]]:
    """Break the last page but one earlier, if little would be left for the last."""
    if len(pages) < 2 or height_of(pages[-1]) >= length * _FULL_ENOUGH:
        return pages
    repeated = pages[-1][1:2] and pages[-1][0] is pages[-1][1].head and pages[-2][-1].head is pages[-1][0]
    blocks, ends = [*pages[-2], *pages[-1][bool(repeated) :]], [pages[-2:]]
    ends += [pair for share in _PAGE_LENGTHS if len(pair := fill_pages(blocks, length * share)) == 2]
    return [*pages[:-2], *max(ends, key=lambda pair: min(_emptiest(pair), length * _FULL_ENOUGH))]


def _runs(blocks: Sequence[Block], length: float) -> Iterator[list[Block]]:
    """The blocks that must share a page, unless no page could hold them."""
    run: list[Block] = []
    for index, block in enumerate(blocks, 1):
        run.append(block)
        if not block.keep or index == len(blocks):
            yield from [run] if height_of(run) <= length else ([each] for each in run)
            run = []
