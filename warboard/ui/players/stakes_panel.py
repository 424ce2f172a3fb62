"""The column beside the players' map: who is ahead, the objectives, the party and the story so far."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from warboard.render import ink
from warboard.render.glyphs import paint_glyph
from warboard.render.tokens import paint_portrait
from warboard.ui.players.lettering import wrapped_height, write_fitted, write_wrapped
from warboard.ui.players.panel import Panel, paint_pips, paint_tray
from warboard.ui.players.story import Goal, Stakes, StoryLine
from warboard.views.party import HeroView

# In hundredths of the panel's height, when nothing has to shrink.
_LEAD, _TITLE, _GOAL, _HERO = 7.0, 4.2, 8.2, 9.4
_MOST_GOALS, _MOST_HEROES = 6, 10
_GOAL_MARKS = {"met": "mdi6.check-bold", "failed": "mdi6.close-thick"}


class StakesPanel(Panel[Stakes]):
    def __init__(self) -> None:
        super().__init__(Stakes())
        self.pictures: dict[str, bytes] = {}

    def draw(self, painter: QPainter, box: QRectF) -> None:
        stakes, colours = self.value, self.colours
        goals, party = stakes.goals[:_MOST_GOALS], stakes.party[:_MOST_HEROES]
        wanted = _LEAD * bool(stakes.lead) + _TITLE * (bool(goals) + bool(party)) + 1.5
        wanted += _GOAL * len(goals) + _HERO * len(party)
        whole = min(box.height(), box.width() * 2.3) / 100
        unit = min(whole * 1.08, box.height() / wanted)
        painter.fillRect(box, QColor(colours.fill))
        painter.fillRect(QRectF(0, 0, whole * 0.3, box.height()), QColor(colours.well))
        self._rest = box.adjusted(whole * 1.9, unit * 0.8, -whole * 1.6, -unit * 0.7)
        if stakes.lead:
            self._paint_lead(painter, self._take(unit * _LEAD))
        for title, rows in (("Objectives", goals), ("The party", party)):
            if rows:
                self._paint_title(painter, self._take(unit * _TITLE), title)
            for row in rows:
                if isinstance(row, Goal):
                    self._paint_goal(painter, self._take(unit * _GOAL), row)
                else:
                    self._paint_hero(painter, self._take(unit * _HERO), row)
        if stakes.so_far and self._rest.height() > unit * (_TITLE + 7):
            self._paint_title(painter, self._take(unit * _TITLE), "So far")
            self._paint_so_far(painter, stakes.so_far, whole * 2.6)

    def _take(self, height: float) -> QRectF:
        row = QRectF(self._rest.left(), self._rest.top(), self._rest.width(), height)
        self._rest.setTop(row.bottom())
        return row

    def _paint_lead(self, painter: QPainter, row: QRectF) -> None:
        height, fill = row.height(), self.value.lead_colour or self.colours.well
        tray = row.adjusted(0, 0, 0, -height * 0.08)
        paint_tray(painter, tray, fill, height / 7)
        words = tray.adjusted(height / 5, 0, -height / 5, 0)
        write_fitted(
            painter, words, self.value.lead, height * 0.5, ink.readable_on(fill), bold=True, align=ink.CENTRED
        )

    def _paint_title(self, painter: QPainter, row: QRectF, title: str) -> None:
        face = ink.font(row.height() * 0.56, bold=True, serif=True)
        ink.write(painter, row, title, face, self.colours.gold, ink.LEFT)
        rule = QRectF(row.left() + ink.text_width(f"{title}  ", face), row.center().y(), 0, row.height() / 14)
        rule.setRight(row.right())
        painter.fillRect(rule, QColor(self.colours.well))

    def _paint_goal(self, painter: QPainter, row: QRectF, goal: Goal) -> None:
        colours, height, view = self.colours, row.height(), goal.view
        badge = ink.square(QPointF(row.left() + height * 0.3, row.top() + height * 0.44), height * 0.6)
        fill, mark = goal.colour, ink.readable_on(goal.colour)
        paint_tray(painter, badge, ink.faded(fill, 0.45) if view.state == "failed" else fill, height / 7)
        if view.state in _GOAL_MARKS or not view.score:
            glyph = _GOAL_MARKS.get(view.state, "banner")
            paint_glyph(painter, glyph, ink.square(badge.center(), height * 0.42), mark)
        else:
            write_fitted(painter, badge, str(view.score), height * 0.4, mark, bold=True, align=ink.CENTRED)
        words = QRectF(badge.right() + height * 0.16, row.top(), 0, height * 0.42)
        words.setRight(row.right())
        text = colours.dim if view.state == "failed" else colours.text
        write_fitted(painter, words, view.name, height * 0.34, text, bold=True, least=0.7)
        words = QRectF(words.left(), words.bottom(), words.width(), height * 0.36)
        write_fitted(painter, words, goal.standing, height * 0.29, colours.of(goal.tone), least=0.7)
        bar = QRectF(words.left(), words.bottom() + height * 0.01, words.width(), height * 0.08)
        painter.fillRect(bar, QColor(colours.well))
        painter.fillRect(bar.adjusted(0, 0, -bar.width() * (1 - view.share), 0), QColor(fill))

    def _paint_hero(self, painter: QPainter, row: QRectF, hero: HeroView) -> None:
        colours, height = self.colours, row.height()
        if hero.id == self.value.acting or hero.mood == "danger":
            tint = ink.faded(colours.bad, 0.16) if hero.mood == "danger" else ink.faded(ink.GOLD, 0.4)
            paint_tray(
                painter, row.adjusted(-height / 9, height / 50, height / 9, -height / 50), tint, height / 8
            )
        painter.setOpacity(0.4 if hero.mood == "gone" else 1)
        portrait = ink.square(QPointF(row.left() + height * 0.43, row.center().y()), height * 0.86)
        paint_portrait(painter, portrait, hero.face, self.pictures)
        painter.setOpacity(1)
        top = QRectF(portrait.right() + height * 0.14, row.top() + height * 0.08, 0, height * 0.44)
        top.setRight(row.right())
        pips = min(top.width() * 0.48, hero.face.steps * height * 0.3)
        name = top.adjusted(0, 0, -pips - height * 0.08, 0)
        write_fitted(painter, name, hero.name, height * 0.35, colours.text, bold=True, least=0.7)
        paint_pips(
            painter,
            QRectF(top.right() - pips, top.top() + height * 0.1, pips, height * 0.24),
            hero.face,
            colours,
        )
        under = top.translated(0, height * 0.41)
        if hero.saves:
            under.setRight(self._paint_saves(painter, under, hero.saves))
        elif change := dict(self.value.changes).get(hero.id):
            face, words = ink.font(height * 0.29, bold=True), f"−{change}"
            ink.write(painter, under, words, face, colours.bad, ink.RIGHT)
            under.setRight(under.right() - ink.text_width(f" {words}", face))
        shade = {"ready": colours.good, "well": colours.dim}.get(hero.mood, colours.bad)
        write_fitted(painter, under, hero.state, height * 0.29, shade, bold=hero.mood != "well", least=0.75)

    def _paint_saves(self, painter: QPainter, row: QRectF, saves: tuple[int, int]) -> float:
        """Death saves from the right, as on a character sheet. Returns how far left they reach."""
        size, x = row.height() * 0.66, row.right()
        marks = ((saves[1], "mdi6.skull", self.colours.bad), (saves[0], "mdi6.heart", self.colours.good))
        for count, glyph, colour in marks:
            for index in (2, 1, 0):
                x -= size
                place = QRectF(x, row.center().y() - size / 2, size, size)
                paint_glyph(
                    painter, glyph, place, colour if index < count else ink.faded(self.colours.dim, 0.3)
                )
            x -= size / 3
        return x

    def _paint_so_far(self, painter: QPainter, lines: tuple[StoryLine, ...], size: float) -> None:
        """The latest first, for as long as there is room."""
        face = ink.font(size)
        for line in reversed(lines):
            height = wrapped_height(line.text, face, self._rest.width()) + size * 0.4
            if height > self._rest.height():
                break
            write_wrapped(painter, self._take(height), line.text, face, self.colours.of(line.tone))
