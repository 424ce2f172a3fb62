"""The log, newest first."""

import html
from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QTextBrowser

from warboard.model import Event
from warboard.rules.words import tell
from warboard.timeline import Entry
from warboard.ui import theme
from warboard.ui.board import Board

_PAGE = 60  # events, so that the log costs the same on turn 100 as on turn 1
_QUIET = ("move", "initiative", "note", "ends", "arrive", "cast")
_MANY_MOVES = 3


def _worth_telling(entry: Entry[Event]) -> Iterator[Event]:
    """An entry's events, newest first. A formation's march is one line."""
    marches = [event for event in entry.events if event.kind == "move" and not event.what]
    for event in reversed(entry.events):
        if len(marches) <= _MANY_MOVES or event.kind != "move" or event.what:
            yield event
        elif event is marches[0]:
            yield Event("note", event.side, what=f"{len({march.actor for march in marches})} units move")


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
        every = (event for entry in self.board.history.backwards() for event in _worth_telling(entry))
        events = list(islice(every, self._shown + 1))
        rows = "".join(map(self._row, events[: self._shown]))
        more = "<p><a href='earlier'>Show earlier</a></p>" if len(events) > self._shown else ""
        empty = f"<p style='color: {theme.current.dim}'>Every roll and ruling will be told here.</p>"
        self.setHtml(f"<table cellspacing=0 cellpadding=0 width=100%>{rows}</table>{more}" if rows else empty)

    def _row(self, event: Event) -> str:
        look, side = theme.current, self.board.battle.sides.get(event.side)
        title, roll, result = map(html.escape, tell(event))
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
        plain = result in ("Miss", "Holds")
        lines += (
            [f"<span style='color: {look.text if plain else look.highlight}'>{result}</span>"]
            if result
            else []
        )
        colour = html.escape(side.colour) if side else look.accent
        return (
            f"<tr><td width=3 style='background: {colour}; font-size: 1px'></td>"
            f"<td style='padding-left: 8px'>{'<br>'.join(lines)}</td></tr>{gap}"
        )
