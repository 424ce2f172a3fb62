"""The log, newest first. Each side's turn leads with what mattered, and folds the routine into a line."""

import html
from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QShowEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QTextBrowser

from warboard.model import Event
from warboard.reports import digest
from warboard.reports.digest import LoggedTurn
from warboard.ui.battle.board import Board
from warboard.ui.widgets import theme

_PAGE = 60  # rows, so that the log costs the same on turn 100 as on turn 1
_LEADING = 4  # lines at the head of a side's turn
_MOST_UNFOLDED = 3  # routine events of the latest command, which the GM has just watched
_QUIET = ("move", "initiative", "note", "ends", "arrive", "cast", "exploit")
_GAP = "<tr><td colspan=2 style='font-size: 4px'>&nbsp;</td></tr>"


def _coloured(text: str, colour: str) -> str:
    return f"<span style='color: {colour}'>{text}</span>"


def _link(to: str, text: str, colour: str) -> str:
    return f"<a href='{to}' style='color: {colour}'>{html.escape(text)}</a>"


class Log(QTextBrowser):
    def __init__(self, board: Board) -> None:
        super().__init__(openLinks=False)
        self.board = board
        self.only = ""  # the unit whose events alone are shown
        self.setAccessibleName("Log")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.document().setDocumentMargin(0)
        self._shown = _PAGE
        self._unfolded: set[str] = set()  # the links of the sides' turns whose routine is shown
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.rebuild)
        self.anchorClicked.connect(self._follow)
        board.opened.connect(self._forget)
        board.changed.connect(self._start_again)
        board.selection_changed.connect(self._offer_filter)

    def _forget(self) -> None:
        self.only, self._unfolded = "", set()
        self._start_again()

    def _start_again(self) -> None:
        self._shown = _PAGE
        self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.start()

    def _follow(self, link: QUrl) -> None:
        place, to = self.verticalScrollBar().value(), link.toString()
        if to == "earlier":
            self._shown *= 4
        elif to in ("only", "all"):
            self.only, place = self.board.selection[0] if to == "only" else "", 0
        else:
            self._unfolded ^= {to}
        self.rebuild()
        self.verticalScrollBar().setValue(place)
        self.board.canvas.setFocus()

    def rebuild(self) -> None:
        if not (self.isVisible() and self.board.is_open):
            return
        look = theme.current
        self.only = self.only if self.only in self.board.battle.units else ""
        rows = list(islice(self._rows(), self._shown + 1))
        page = f"<table cellspacing=0 cellpadding=0 width=100%>{''.join(rows[: self._shown])}</table>"
        if len(rows) > self._shown:
            page += f"<p>{_link('earlier', 'Show earlier', look.highlight)}</p>"
        if not rows:
            page = _coloured(
                "Nothing yet." if self.only else "Every roll and ruling will be told here.", look.dim
            )
        self.setHtml(f"<div align=right>{self._filter()}</div><div>{page}</div>")

    def _offer_filter(self) -> None:
        """Rewrite the first line alone, so that selecting a unit stays quick."""
        if self.isVisible() and self.board.is_open and not self._soon.isActive():
            cursor = QTextCursor(self.document())
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertHtml(self._filter())

    def _filter(self) -> str:
        """It is offered while one unit is selected, and holds until it is lifted."""
        look, selected, parts = theme.current, self.board.selected, []
        if self.only in self.board.battle.units:
            name = html.escape(self.board.battle.units[self.only].name)
            parts += [f"<b>Only {name}</b>", _link("all", "Show all", look.highlight)]
        if len(selected) == 1 and selected[0].id != self.only:
            parts.append(_link("only", f"Show only {selected[0].name}", look.dim))
        return f"<span style='font-size: 11px'>{' · '.join(parts) or '&nbsp;'}</span>"

    def _rows(self) -> Iterator[str]:
        board = self.board
        latest = next((entry.events for entry in board.history.backwards() if entry.events), ())
        fresh = [event for event in latest if digest.is_routine(event)]
        shown = {id(event) for event in fresh} if len(fresh) <= _MOST_UNFOLDED else set()
        for logged in digest.logged_turns(board.history.backwards(), board.battle.header.turn):
            if not self.only:
                yield from self._whole_turn(logged, shown)
            elif events := [
                e for each in logged.commands for e in reversed(each) if self.only in (e.actor, e.target)
            ]:
                yield self._heading(logged)
                yield from map(self._row, events)

    def _whole_turn(self, logged: LoggedTurn, fresh: set[int]) -> Iterator[str]:
        look, link = theme.current, f"turn-{logged.turn}-{logged.side.encode().hex()}"
        yield self._heading(logged)
        for line in digest.leading_lines(self.board.knows, logged, most=_LEADING):
            words = html.escape(line.text)
            words = f"<b>{_coloured(words, look.highlight)}</b>" if line.weight else words
            style = f"background: {look.well}; padding: 0 6px 2px"
            yield f"<tr><td colspan=2 dir=ltr style='{style}'>{words}</td></tr>"
        yield _GAP
        routine = []
        for events in logged.commands:
            for event in reversed(list(digest.effects_together(digest.without_echoes(events)))):
                if digest.is_routine(event) and id(event) not in fresh:
                    routine.append(event)
                else:
                    yield self._row(event)
        if routine:
            unfolded = link in self._unfolded
            words = f"{'▾' if unfolded else '▸'} {digest.routine_in_words(routine)}"
            yield f"<tr><td></td><td style='padding-left: 8px'>{_link(link, words, look.dim)}</td></tr>{_GAP}"
            yield from map(self._row, routine if unfolded else ())

    def _heading(self, logged: LoggedTurn) -> str:
        look = theme.current
        words = f"Turn {logged.turn} · {logged.side_name}" if logged.side else "Before the battle"
        style = f"color: {look.dim}; font-weight: bold; background: {look.well}; padding: 2px"
        return f"<tr><td colspan=2 align=center style='{style}'>{html.escape(words)}</td></tr>"

    def _row(self, event: Event) -> str:
        look, side = theme.current, self.board.battle.sides.get(event.side)
        title, roll, result = map(html.escape, event.words())
        title += " <i>(secret)</i>" if event.hidden else ""
        lines = [_coloured(title, look.dim) if event.kind in _QUIET else f"<b>{title}</b>"]
        lines += [_coloured(roll, look.dim)] if roll else []
        lines += [_coloured(result, look.text if event.uneventful else look.highlight)] if result else []
        colour = html.escape(side.colour) if side else look.accent
        return (
            f"<tr><td width=3 style='background: {colour}; font-size: 1px'></td>"
            f"<td width=100% dir=ltr style='padding-left: 8px'>{'<br>'.join(lines)}</td></tr>{_GAP}"
        )
