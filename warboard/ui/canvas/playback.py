"""Films of events, played on a scene one after another by Qt's animations."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import (
    QAbstractAnimation,
    QObject,
    QParallelAnimationGroup,
    QSequentialAnimationGroup,
    QVariantAnimation,
    Signal,
)
from PySide6.QtWidgets import QGraphicsScene

from warboard.render.battle.action import ActionFilm
from warboard.render.battle.tracks import Track
from warboard.ui.canvas.items import PaintedAnimation
from warboard.ui.canvas.tokens import TokenItem, TokenItems

_LONGEST_WAIT = 1.0  # seconds that a film waits for those before it, which skip ahead if they need more
_MOST_FILMS = 6


class Playback(QObject):
    tokens_changed = Signal()  # a film has started or ended

    def __init__(self, scene: QGraphicsScene, tokens: TokenItems) -> None:
        super().__init__(scene)
        self._scene, self._tokens = scene, tokens
        self._films: dict[QParallelAnimationGroup, tuple[ActionFilm, float]] = {}  # each with its wait
        self._movers: dict[TokenItem, QAbstractAnimation] = {}  # what is moving each token

    def play(self, film: ActionFilm) -> None:
        """Start a film once the moves and blows of those before it have landed."""
        for group in list(self._films)[: 1 - _MOST_FILMS]:
            group.stop()
        wait = self.time_to_land()
        self.skip(max(0, wait - _LONGEST_WAIT))
        wait = min(wait, _LONGEST_WAIT)
        group = QParallelAnimationGroup(self)
        for act in film.acts:
            animation = PaintedAnimation(self._scene, act.paint, act.depth, act.length)
            group.addAnimation(_after(wait + act.start, animation))
        for track in film.tracks.values():
            group.addAnimation(self._follow(track, wait))
        self._films[group] = (film, wait)
        group.stateChanged.connect(self._end_stopped)
        group.start()
        self.tokens_changed.emit()

    def time_to_land(self) -> float:
        """The seconds until the last move has ended and the last blow has struck."""
        left = (wait + f.landed - group.currentTime() / 1000 for group, (f, wait) in self._films.items())
        return max(0.0, max(left, default=0))

    def skip(self, seconds: float) -> None:
        """Run everything that is playing on by so long."""
        for group in list(self._films):
            group.setCurrentTime(group.currentTime() + round(seconds * 1000))

    def stop(self, which: Callable[[ActionFilm], bool] = lambda film: True) -> None:
        for group, (film, _) in list(self._films.items()):
            if which(film):
                group.stop()

    def _follow(self, track: Track, wait: float) -> QAbstractAnimation:
        """The animation that takes a token's item along its track."""
        item = self._tokens.raise_up(track.token, moves=bool(track.strides))
        animation = self._movers[item] = QVariantAnimation(self)
        animation.setDuration(round((wait + track.end) * 1000))
        animation.setKeyValues([(0, -float(wait)), (1, float(track.end))])
        animation.valueChanged.connect(partial(_place, item, track))
        animation.stateChanged.connect(self._put_down_stopped)
        _place(item, track, -wait)
        return animation

    def _end_stopped(self, state: QAbstractAnimation.State) -> None:
        group = self.sender()
        if state == QAbstractAnimation.State.Stopped and isinstance(group, QParallelAnimationGroup):
            del self._films[group]
            group.deleteLater()
            self.tokens_changed.emit()

    def _put_down_stopped(self, state: QAbstractAnimation.State) -> None:
        if state == QAbstractAnimation.State.Stopped:
            for item in [item for item, mover in self._movers.items() if mover is self.sender()]:
                del self._movers[item]
                self._tokens.put_down(item)


def _place(item: TokenItem, track: Track, time: float) -> None:
    # While it waits, an earlier film may still be moving the token or striking it.
    if time >= 0 or item.held_face is None:
        item.hold_face(track.face(time))
    if track.strides or time >= 0:
        item.setPos(*track.place(time))
    item.setOpacity(track.opacity(time))


def _after(seconds: float, animation: QAbstractAnimation) -> QAbstractAnimation:
    sequence = QSequentialAnimationGroup()
    sequence.addPause(round(seconds * 1000))
    sequence.addAnimation(animation)
    return sequence
