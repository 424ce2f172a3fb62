"""The log, newest first."""

import html
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, islice

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QTextBrowser

from warboard.model import Event
from warboard.model.events.movement import Moved
from warboard.model.events.rulings import WrittenRemark
from warboard.model.events.spells import EffectBegan
from warboard.model.wording import listed
from warboard.timeline import Entry
from warboard.ui.battle.board import Board
from warboard.ui.widgets import theme

_PAGE = 60  # events, so that the log costs the same on turn 100 as on turn 1
_QUIET = ("move", "initiative", "note", "ends", "arrive", "cast", "exploit")
_MANY_MOVES = 3


def _effects_together(events: Iterable[Event]) -> Iterator[Event]:
    """One effect that is laid on several units is one line."""

    def laid(event: Event) -> object:
        same = isinstance(event, EffectBegan) and (event.what, event.words().result, event.hidden)
        return same or id(event)

    for _, run in groupby(events, laid):
        first, *rest = reversed(list(run))
        names = listed([event.target_name for event in (first, *rest)]) if rest else ""
        yield replace(first, target_name=names) if rest else first


def _worth_telling(entries: Iterable[Entry[Event]]) -> Iterator[Event]:
    """Events, newest first. A long run of one side's moves is one line, so that it buries no roll."""
    events = (event for entry in entries for event in _effects_together(reversed(entry.events)))
    for (marching, side, hidden), run in groupby(
        events, lambda e: (isinstance(e, Moved) and not e.falling_back, e.side, e.hidden)
    ):
        if not marching:
            yield from run
            continue
        marches = list(run)
        if (units := len({march.actor for march in marches})) > _MANY_MOVES:
            yield WrittenRemark(side=side, text=f"{units} units move", hidden=hidden)
        else:
            yield from marches


class Log(QTextBrowser):
    def __init__(self, board: Board) -> None:
        super().__init__(openLinks=False)
        self.board = board
        self.setAccessibleName("Log")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.document().setDocumentMargin(0)
        self._shown = _PAGE
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.rebuild)
        self.anchorClicked.connect(self._show_earlier)
        board.opened.connect(self._start_again)
        board.changed.connect(self._start_again)

    def _start_again(self) -> None:
        self._shown = _PAGE
        self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.start()

    def _show_earlier(self, link: QUrl) -> None:
        place = self.verticalScrollBar().value()
        self._shown *= 4
        self.rebuild()
        self.verticalScrollBar().setValue(place)

    def rebuild(self) -> None:
        if not (self.isVisible() and self.board.is_open):
            return
        every = _worth_telling(self.board.history.backwards())
        events = list(islice(every, self._shown + 1))
        rows = "".join(map(self._row, events[: self._shown]))
        more = "<p><a href='earlier'>Show earlier</a></p>" if len(events) > self._shown else ""
        empty = f"<p style='color: {theme.current.dim}'>Every roll and ruling will be told here.</p>"
        self.setHtml(f"<table cellspacing=0 cellpadding=0 width=100%>{rows}</table>{more}" if rows else empty)

    def _row(self, event: Event) -> str:
        look, side = theme.current, self.board.battle.sides.get(event.side)
        title, roll, result = map(html.escape, event.words())
        title += " <i>(secret)</i>" if event.hidden else ""
        gap = "<tr><td colspan=2 style='font-size: 4px'>&nbsp;</td></tr>"
        if event.kind in ("turn", "acts"):
            weight = "bold" if event.kind == "turn" else "normal"
            style = f"color: {look.dim}; font-weight: {weight}; background: {look.well}; padding: 2px"
            return f"<tr><td colspan=2 align=center style='{style}'>{title}</td></tr>{gap}"
        lines = [
            f"<span style='color: {look.dim}'>{title}</span>" if event.kind in _QUIET else f"<b>{title}</b>"
        ]
        lines += [f"<span style='color: {look.dim}'>{roll}</span>"] if roll else []
        lines += (
            [f"<span style='color: {look.text if event.uneventful else look.highlight}'>{result}</span>"]
            if result
            else []
        )
        colour = html.escape(side.colour) if side else look.accent
        return (
            f"<tr><td width=3 style='background: {colour}; font-size: 1px'></td>"
            f"<td dir=ltr style='padding-left: 8px'>{'<br>'.join(lines)}</td></tr>{gap}"
        )
