"""Rehearsing a plan: a slider over its turns, with ghost tokens on the map."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSlider, QWidget

from warboard.forecast.rehearsal import Rehearsal, Standing
from warboard.forecast.telling import section_name
from warboard.geometry.cells import centre
from warboard.model.wording import counted, listed
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.status import full_steps
from warboard.timeline import Refused
from warboard.ui.battle.board import Board
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.common import Elided, button, column, holding, label, row
from warboard.views import GM, Knowledge
from warboard.views.sketches import phase_look
from warboard.views.values import Token

_SLICE = 0.03  # seconds of play between two frames
_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -999, Qt.Key.Key_End: 999}
_WIDTH = 520  # pixels


class RehearsalTool(Tool):
    own_keys = tuple(_KEYS)

    def __init__(self, board: Board) -> None:
        self._board = board
        self.rehearsal: Rehearsal | None = None
        self.index = 0  # among the rehearsal's turns
        self._playing: Iterator[None] | None = None
        self._made_at = 0
        self._timer = QTimer(board, interval=0)
        self._timer.timeout.connect(self._play_on)

    @property
    def playing(self) -> bool:
        return self._playing is not None

    def rehearse(self, phase: str) -> None:
        try:
            rehearsal = Rehearsal(self._board.battle, phase)
        except Refused as refusal:
            self._board.say(str(refusal), at_cursor=False)
            return
        self._board.use(self)
        self.rehearsal, self._playing, self.index = rehearsal, rehearsal.play(), 1
        self._made_at = self._board.history.head
        self._board.canvas.setFocus()
        self._timer.start()
        self._show()

    def stop(self) -> None:
        self._timer.stop()
        self.rehearsal = self._playing = None

    def changed(self) -> None:
        """A changed plan is rehearsed afresh, at the same turn."""
        board = self._board
        if self.rehearsal and self._made_at != board.history.head:
            phase, index = self.rehearsal.phases[0].id, self.index
            self.stop()
            if phase in board.battle.plans:
                self.rehearse(phase)
                self.index = index
            if not self.rehearsal:
                self._finish()

    def _finish(self) -> None:
        self._board.use(self._board.default_tool)

    def _play_on(self) -> None:
        assert self.rehearsal and self._playing
        until, turns = time.monotonic() + _SLICE, len(self.rehearsal.turns)
        for _ in self._playing:
            if time.monotonic() > until:
                break
        else:
            self._timer.stop()
            self._playing = None
        if len(self.rehearsal.turns) > turns or not self._playing:
            self._show()

    def hint(self) -> str:
        return "Drag the slider, or press ← and → · a red ring is under fire · Esc ends the rehearsal"

    def options(self) -> QWidget:
        self._turn, self._news, self._due = label(role="heading"), Elided(), Elided(role="dim")
        self._turn.setMinimumWidth(72)
        self.slider = QSlider(Qt.Orientation.Horizontal, tickInterval=1)
        self.slider.setPageStep(1)
        self.slider.setTickPosition(QSlider.TickPosition.TicksBelow)
        self.slider.setAccessibleName("Turn")
        self.slider.valueChanged.connect(self.go_to)
        done = button("Done", self._finish, does="End the rehearsal. The battle has not changed.")
        made = holding(column(row(self._turn, self.slider, done), self._news, self._due, gap=1))
        made.setFixedWidth(_WIDTH)
        return made

    def key(self, event: QKeyEvent) -> bool:
        if step := _KEYS.get(Qt.Key(event.key())):
            self.go_to(self.index + step)
        return bool(step)

    def go_to(self, index: int) -> None:
        if self.rehearsal:
            self.index = max(0, min(index, len(self.rehearsal.turns) - 1))
            self._show()

    @property
    def standing(self) -> Standing | None:
        return (
            self.rehearsal.turns[min(self.index, len(self.rehearsal.turns) - 1)] if self.rehearsal else None
        )

    def _show(self) -> None:
        rehearsal, standing = self.rehearsal, self.standing
        assert rehearsal and standing
        self.slider.blockSignals(True)
        self.slider.setRange(0, len(rehearsal.turns) - 1)
        self.slider.setValue(self.index)
        self.slider.blockSignals(False)
        self._turn.setText("Now" if standing is rehearsal.turns[0] else f"Turn {standing.turn}")
        self._news.setText(self._news_of(rehearsal, standing))
        self._due.setText(self._outlook(rehearsal))
        self._board.canvas.update()

    def _news_of(self, rehearsal: Rehearsal, standing: Standing) -> str:
        battle, knows = rehearsal.battle, Knowledge(rehearsal.battle, GM)
        phases = [battle.plans[id_] for id_ in standing.phases]
        titles = [f"{number}. {p.name}" if (number := phase_look(knows, p)[0]) else p.name for p in phases]
        news = [f"{section_name(battle, id_)} falls" for id_ in standing.breaches]
        news += [f"“{title}” begins" for title in titles]
        ours = sum(battle.units[id_].side == rehearsal.side for id_ in standing.cells)
        return " · ".join((*news, f"{len(standing.under_fire)} of {counted(ours, 'unit')} under fire"))

    def _outlook(self, rehearsal: Rehearsal) -> str:
        battle, header = rehearsal.battle, rehearsal.battle.header
        facts = [f"Breach due on turn {turn}" for turn in list(rehearsal.breach_turns().values())[:1]]
        if self.playing:
            return " · ".join((*facts, "Playing on…"))
        facts = facts or ["No breach"] * bool(battle.sections)
        facts += [f"“{p.name}” never begins" for p in rehearsal.phases if not battle.plans[p.id].begun][:1]
        winners = listed([battle.sides[side].name for side in header.winners])
        ending = f"victory for {winners}" if winners else "a draw" if header.over else "undecided"
        return " · ".join((*facts, f"With even luck, {ending} on turn {rehearsal.turns[-1].turn}"))

    def paint(self, painter: QPainter, camera: Camera) -> None:
        rehearsal, standing = self.rehearsal, self.standing
        if not (rehearsal and standing) or self._board.players_watching:
            return
        battle, view = rehearsal.battle, self._board.canvas.view
        before = rehearsal.turns[max(0, rehearsal.turns.index(standing) - 1)]
        ghosts = [
            _ghost(token, cell, full_steps(battle, battle.units[id_]) - standing.lost[id_])
            for id_, cell in standing.cells.items()
            if (token := view.tokens.get(id_))
        ]
        whole = camera.transform.mapRect(QRectF(0, 0, *battle.map.size))
        painter.fillRect(whole, ink.faded(ink.PAPER, 0.62))  # the battle as it stands recedes
        for ghost in ghosts:
            if ghost.side == rehearsal.side and before.cells.get(ghost.id, ghost.cell) != ghost.cell:
                trail = (centre(before.cells[ghost.id]), centre(ghost.cell))
                overlays.line(painter, camera, trail, ghost.face.colour, 1.6, dashed=True)
        for ghost in sorted(ghosts, key=lambda ghost: ghost.slot):
            overlays.ghost(
                painter,
                camera,
                view,
                ghost,
                centre(ghost.cell),
                0.92 if ghost.side == rehearsal.side else 0.7,
            )
        overlays.rings(painter, camera, (g for g in ghosts if g.id in standing.under_fire), ink.RED)
        self._paint_walls(painter, camera, rehearsal, standing)

    def _paint_walls(
        self, painter: QPainter, camera: Camera, rehearsal: Rehearsal, standing: Standing
    ) -> None:
        terrain, due = rehearsal.battle.terrain, rehearsal.breach_turns()
        for id_, section in rehearsal.battle.sections.items():
            left = section.steps - standing.lost[id_]
            if id_ in due or 0 < left < section.steps:
                colour = ink.GOLD if left > 0 else ink.RED
                overlays.line(painter, camera, terrain.section_points[id_], colour, 5, dashed=left <= 0)
                text = f"{left}/{section.steps}" + (f" · falls on turn {due[id_]}" if id_ in due else "")
                overlays.tag(
                    painter, camera, terrain.middles[id_], text if left > 0 else "Breach", colour, 24, 11
                )


def _ghost(token: Token, cell: int, left: int) -> Token:
    states = tuple(state for state in token.face.states if state not in ("reserve", "hidden"))
    face = token.face._replace(bulk="") if token.face.bulk == "small" else token.face
    return token._replace(
        cell=cell, face=face._replace(left=left, ready=False, spent=False, cover=0, states=states)
    )
