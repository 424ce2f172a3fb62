"""Events played out on the map: tokens marching, shots, blasts and results."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from warboard.geometry.cells import CELL, Point, Points, between, cell_at, centre
from warboard.model import Event
from warboard.model.events.combat import Attacked
from warboard.model.events.heroes import Harmed
from warboard.model.events.morale import MoraleChecked
from warboard.model.events.movement import Moved
from warboard.model.events.script import Escaped
from warboard.model.events.spells import SpellCast
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.battle.results import Berth, ResultMark, berth_for, paint_result, result_of
from warboard.render.battle.tracks import FADE, Stride, Track
from warboard.render.camera import Camera
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import DAMAGE_COLOURS, INK, PAPER, PLAIN, Style, faded, pen
from warboard.render.pieces import EVERYWHERE, Depth, Piece, paint_all
from warboard.render.tokens import paint_tokens
from warboard.views import Token, View

_MOST_EVENTS = 120
MARCH, _FLIGHT, _BLAST, _RESULT = 0.4, 0.28, 0.7, 1.7  # seconds
_VOLLEY = 1.2  # the longest that a run of attacks takes to start
_LONGEST = 3.0  # about the longest that moves and blows by turns may take; more of them go faster


class Act(NamedTuple):
    """Something painted for a while, in seconds from the film's start."""

    start: float
    length: float
    paint: Callable[[QPainter, Camera, float], None]  # given the share of it that has passed
    depth: Depth
    height: float | None = 0.5  # the share at which a still shows it


class ActionFilm:
    """One entry's events as a short film. `before` has the tokens as they were, for those that changed."""

    def __init__(
        self,
        events: Sequence[Event],
        view: View,
        before: Mapping[str, Token],
        style: Style = PLAIN,
        size: float = 14,
    ) -> None:
        self._view, self._before, self._style, self._size = view, before, style, size
        self.acts: list[Act] = []
        self.tracks: dict[str, Track] = {}  # of the tokens that move, are hurt or fall
        self.places: list[Point] = []
        self.landed = 0.0  # when the last move has ended and the last blow has struck
        self._results: dict[Point, list[tuple[float, ResultMark]]] = {}
        self._lost: Counter[Point] = Counter()
        self._wounds: Counter[str] = Counter()
        events = [e for e in events if isinstance(e, Moved | SpellCast) or result_of(e)][-_MOST_EVENTS:]
        moves = [event for event in events if isinstance(event, Moved) and event.cells]
        self._standing = {move.actor: centre(move.cells[0]) for move in reversed(moves)}
        runs = [list(run) for _, run in groupby(events, lambda event: isinstance(event, Moved))]
        self._pace = min(1, _LONGEST / (MARCH * max(1, len(runs))))
        for run in runs:
            self._play_run(run, pause=min(0.22 * self._pace, _VOLLEY / len(events)))
        self._cast = {id_ for event in events for id_ in (event.actor, event.target)} | self.tracks.keys()
        self._add_results()
        self.acts.sort(key=lambda act: act.depth)
        self.length = max((act.start + act.length for act in self.acts), default=0)

    def _play_run(self, events: list[Event], pause: float) -> None:
        """Moves that set off together, or blows that follow each other, once all before them has landed."""
        clock, blasting = self.landed, ""
        for event in events:
            if isinstance(event, Moved):
                self._march(event, clock)
            elif isinstance(event, SpellCast):
                blasting = event.what
                self._blast(event, clock)
                clock += pause
                self.landed = max(self.landed, clock)
            else:
                shot = isinstance(event, Attacked) and event.what != blasting and self._shoot(event, clock)
                struck = clock + _FLIGHT * self._pace * shot
                self._tell(event, struck)
                clock += pause * (1 if shot else 0.3)
                self.landed = max(self.landed, struck + pause / 2)

    @property
    def marching(self) -> set[str]:
        """The tokens that move."""
        return {id_ for id_, track in self.tracks.items() if track.strides}

    def paint(self, painter: QPainter, camera: Camera, time: float) -> None:
        """One frame, for an export. On the screen each act and track is an animation of its own."""
        playing = [act for act in self.acts if act.start <= time < act.start + act.length]
        frame = [(act, (time - act.start) / act.length) for act in playing]
        self._paint_frame(
            painter,
            camera,
            frame,
            [(t, time) for t in self.tracks.values() if t.strides or t.falls < math.inf],
        )

    @property
    def has_results(self) -> bool:
        return bool(self._results)

    def paint_still(self, painter: QPainter, camera: Camera) -> None:
        """Every trail, shot, blast and result at once, each at its height."""
        frame = [(act, act.height) for act in self.acts if act.height is not None]
        fallen = [(t, t.falls + FADE / 2) for t in self.tracks.values() if t.falls < math.inf]
        self._paint_frame(painter, camera, frame, fallen)

    def _paint_frame(
        self,
        painter: QPainter,
        camera: Camera,
        acts: list[tuple[Act, float]],
        tracks: list[tuple[Track, float]],
    ) -> None:
        pieces = [Piece(act.depth, act.paint, share, EVERYWHERE) for act, share in acts]
        tokens = [Piece(Depth.MOVING_TOKENS, self._paint_token, moment, EVERYWHERE) for moment in tracks]
        paint_all(painter, camera, [*pieces, *tokens])

    def _paint_token(self, painter: QPainter, camera: Camera, moment: tuple[Track, float]) -> None:
        track, time = moment
        painter.setOpacity(track.opacity(time))
        token = track.token._replace(face=track.face(time) or track.token.face)
        paint_tokens(painter, camera, [token], self._view.pictures, self._style, track.place(time))

    def outdated_by(self, changed: Mapping[str, Token]) -> bool:
        """Whether a token that it shows has since moved or gone."""
        now = self._view.tokens
        return any(
            id_ not in now or now[id_].cell != changed[id_].cell for id_ in self._cast & changed.keys()
        )

    def _token(self, id_: str) -> Token | None:
        return self._view.tokens.get(id_) or self._before.get(id_)

    def _march(self, event: Moved, start: float) -> None:
        token = self._token(event.actor)
        if token is None or len(event.cells) < 2:
            return
        party = [token]
        if token.company:
            home = self._before.get(token.id, token).cell
            party = [
                t for t in self._view.at.get(token.cell, party) if self._before.get(t.id, t).cell == home
            ]
        route, length = tuple(map(centre, event.cells)), MARCH * self._pace
        tracks = [self.tracks.setdefault(t.id, Track(t)) for t in party]
        # A hero's own move may repeat its host's.
        tracks = [track for track in tracks if not (track.strides and track.strides[-1].route == route)]
        start = max([start, *(track.end for track in tracks if track.strides)])
        for track in tracks:
            track.strides.append(Stride(start, length, route))
            self._standing[track.token.id] = route[-1]
        self.landed = max(self.landed, start + length)
        self.places += (route[0], route[-1])
        self.acts.append(
            Act(start, length + 0.5, partial(_paint_trail, route, token.face.colour), Depth.TRAILS)
        )

    def _blast(self, event: SpellCast, start: float) -> None:
        if event.shape:
            self.places += event.shape
            colour = DAMAGE_COLOURS.get(event.damage, PAPER)
            self.acts.append(Act(start, _BLAST, partial(_paint_blast, event.shape, colour), Depth.BLOWS))

    def _target(self, event: Event) -> Point | None:
        id_ = event.target or event.actor
        if token := self._token(id_):
            return self._standing.get(id_) or centre(token.cell)
        sections = (s for defence in self._view.land.defences for s in defence.sections)
        return next((s.middle for s in sections if s.id == id_), None)

    def _shoot(self, event: Attacked, start: float) -> bool:
        target = self._target(event)
        if target is None or not event.actor or not event.cells:
            return False
        source = centre(event.cells[0])
        self.places.append(source)
        flight = _FLIGHT * self._pace
        if event.what == "melee":
            self.acts.append(Act(start, flight * 2, partial(_paint_clash, source, target), Depth.BLOWS))
        else:
            colour = INK if event.what == "ranged" else DAMAGE_COLOURS.get(event.damage, INK)
            paint = partial(_paint_shot, source, target, colour)
            self.acts.append(Act(start, flight * 1.6, paint, Depth.BLOWS, height=0.52))
        return True

    def _tell(self, event: Event, start: float) -> None:
        at = self._target(event)
        if at is None:
            return
        self.places.append(at)
        id_ = event.target or event.actor
        gone = isinstance(event, Attacked | Harmed | MoraleChecked) and event.result in ("destroyed", "routs")
        if (gone or isinstance(event, Escaped)) and id_ in self._before and id_ not in self._view.tokens:
            self.tracks.setdefault(id_, Track(self._before[id_])).falls = start
        if isinstance(event, Attacked | Harmed) and event.steps and id_ in self._before:
            self._wound(id_, event.steps, start)
        if isinstance(event, Attacked | Harmed):
            self._lost[at] += event.steps
            event = replace(event, steps=self._lost[at])
        if result := result_of(event):
            if gone and (token := self._token(id_)) and self._is_taken(at, token):
                # Or it would be read as the fate of whoever still stands there.
                result = result._replace(words=f"{token.name}: {result.words.lower()}")
            self._results.setdefault(at, []).append((start, result))

    def _is_taken(self, at: Point, left_by: Token) -> bool:
        return any(token.id != left_by.id for token in self._view.at.get(cell_at(at), ()))

    def _wound(self, id_: str, steps: int, when: float) -> None:
        """The token keeps the Steps that it had until the blow lands."""
        before = self._before[id_]
        track = self.tracks.setdefault(id_, Track(self._view.tokens.get(id_, before)))
        left = max(0, before.face.left - self._wounds[id_])
        track.faces.append((when, before.face._replace(left=left)))
        self._wounds[id_] += steps
        if id_ not in self._view.tokens:
            track.faces.append(
                (when + FADE * (left <= steps), before.face._replace(left=max(0, left - steps)))
            )

    def _add_results(self) -> None:
        """One beside each unit, kept up to date as blows fall, so that none covers another."""
        for at, results in self._results.items():
            berth = berth_for(at, self._view.at, self._results)
            results.sort()
            for (start, result), (end, _) in zip(results, [*results[1:], (math.inf, None)], strict=True):
                shown = min(_RESULT, end - start)
                paint = partial(self._paint_result, at, result, shown / _RESULT, berth)
                self.acts.append(
                    Act(start, shown, paint, Depth.RESULTS, height=0.5 if end == math.inf else None)
                )

    def _paint_result(
        self,
        at: Point,
        result: ResultMark,
        life: float,
        berth: Berth,
        painter: QPainter,
        camera: Camera,
        share: float,
    ) -> None:
        paint_result(painter, camera, at, result, share * life, self._size, berth)

    def area(self) -> QRectF:
        """Where it all happens, in yards."""
        return ink.polyline(self.places).boundingRect().adjusted(-CELL, -CELL, CELL, CELL)


def _paint_trail(route: Points, colour: str, painter: QPainter, camera: Camera, share: float) -> None:
    trail = ink.path_through((*route[:-1], between(route[-2], route[-1], 0.5)))
    painter.strokePath(
        camera.transform.map(trail), pen(faded(colour, 0.5 * (1 - share)), max(2, camera.scale * 2.5))
    )


def _paint_shot(a: Point, b: Point, colour: str, painter: QPainter, camera: Camera, share: float) -> None:
    painter.setOpacity(min(1, (1 - share) * 3))
    head, tail = between(a, b, min(1, share * 1.6)), between(a, b, max(0.0, share * 1.2 - 0.45))
    width = max(2, min(camera.scale * 1.1, 6))
    overlays.line(painter, camera, (tail, head), colour, width)
    angle = math.atan2(b[1] - a[1], b[0] - a[0])
    painter.translate(camera.to_screen(head))
    painter.rotate(math.degrees(angle))
    painter.setPen(pen(PAPER, 1))
    painter.setBrush(faded(colour, 1))
    painter.drawPolygon(ink.polyline([(width * 2, 0), (-width * 2.5, width * 2), (-width * 2.5, -width * 2)]))


def _paint_clash(a: Point, b: Point, painter: QPainter, camera: Camera, share: float) -> None:
    at = camera.to_screen(between(a, b, 0.35 + 0.25 * min(1, share * 2)))
    size = max(14, camera.scale * 13) * (0.6 + 0.4 * math.sin(min(1, share * 1.5) * math.pi / 2))
    painter.setOpacity(min(1, (1 - share) * 3))
    rays = ((index * math.tau / 20, size * (0.6 if index % 2 else 0.88)) for index in range(20))
    painter.setPen(pen(INK, 1.2))
    painter.setBrush(faded("#ffe9a3", 1))
    painter.drawPolygon(ink.polyline((at.x() + r * math.cos(t), at.y() + r * math.sin(t)) for t, r in rays))
    paint_glyph(painter, "swords", ink.square(at, size * 0.8), INK)


def _paint_blast(shape: Points, colour: str, painter: QPainter, camera: Camera, share: float) -> None:
    path = camera.transform.map(ink.path_through(shape, closed=True))
    box = path.boundingRect()
    glow = QRadialGradient(QPointF(box.center()), max(1, box.width(), box.height()) * (0.25 + share))
    glow.setColorAt(0, faded("#fffbe6", 1))
    glow.setColorAt(0.6, faded(colour, 0.95))
    glow.setColorAt(1, faded(colour, 0.6))
    painter.setOpacity(min(1, (1 - share) * 2))
    painter.strokePath(path, pen(faded(colour, 0.45), camera.scale * (2 + share * 9)))
    painter.fillPath(path, glow)
