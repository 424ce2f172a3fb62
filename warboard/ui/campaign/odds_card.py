"""An assault's odds as a card, beside the cursor and in the panel alike."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from warboard.campaign.assault import Matchup, Role, assault_die, hits, morale_die
from warboard.campaign.odds import assault_odds
from warboard.campaign.rolling import WAYS
from warboard.campaign.tables import ABILITY, COVER_BONUS
from warboard.render import ink
from warboard.rules.words import signed
from warboard.ui.widgets import theme

WIDTH = 290
_ROW = 17
_TABLE = 46 + 5 * _ROW + 8


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 1e-9 < chance < 0.005 or 0.995 <= chance < 1 - 1e-9:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def workings(matchup: Matchup) -> str:
    """Where the figures come from."""
    attacker, defender, strike = matchup.attacker, matchup.defender, assault_die(matchup, "attacker")
    named = [f"THAC0 {attacker.thac0} against AC {defender.ac}"]
    named += [f"{matchup.cover}% cover −{COVER_BONUS[matchup.cover]} AC"] * bool(matchup.cover)
    named += [f"{name} {signed(value)}" for name, value in strike.modifiers]
    least = next((face for face in range(1, 21) if hits(strike.margin(face))), 0)
    lines = [f"{f'Hits on {least}+' if least else 'Cannot hit'}: {', '.join(named)}."]
    roles: tuple[Role, ...] = ("defender", "attacker")
    for role in roles:
        check, failures = morale_die(matchup, role), ABILITY[matchup.force(role).grade].failures
        named = [f"{name} {signed(value)}" for name, value in check.modifiers]
        named += [f"lasts {failures} failures"] * (failures > 1)
        lines.append(f"{role.capitalize()}’s morale {check.against}{''.join(', ' + each for each in named)}.")
    if stalemate := assault_odds(matchup).stalemate:
        lines.append(f"Stalemate {percent(stalemate)}.")
    if matchup.sallies:
        lines.append("The defender has a target, and may move first.")
    return "\n".join(lines)


def height_of(matchup: Matchup, width: float) -> int:
    words = QFontMetricsF(ink.font(11)).boundingRect(
        QRectF(0, 0, width - 20, 999), Qt.TextFlag.TextWordWrap, workings(matchup)
    )
    return round(_TABLE + words.height() + 12)


def paint_odds(painter: QPainter, box: QRectF, matchup: Matchup) -> None:
    look, odds = theme.current, assault_odds(matchup)
    painter.setPen(ink.pen(look.line, 1))
    painter.setBrush(QColor(look.well))
    painter.drawRoundedRect(box, 7, 7)
    box = box.adjusted(10, 6, -10, -4)
    names = 106
    each = (box.width() - names) / 2
    for row, name in enumerate([*WAYS.values(), "Leader captured"]):
        line = QRectF(box.left(), box.top() + 43 + row * _ROW, names, _ROW)
        ink.write(painter, line, name.removesuffix(" fighting"), ink.font(12), look.text, ink.LEFT)
    ink.write(
        painter,
        QRectF(box.left(), box.top() + 22, names, 18),
        "The loser will",
        ink.font(11),
        look.dim,
        ink.LEFT,
    )
    columns: tuple[tuple[Role, str, str], ...] = (
        ("defender", "Taken", look.good),
        ("attacker", "Repulsed", look.bad),
    )
    for place, (loser, title, colour) in enumerate(columns):
        left, ways = box.left() + names + place * each, odds.ways(loser)
        ink.write(painter, QRectF(left, box.top(), each, 15), title, ink.font(12), look.dim, ink.LEFT)
        total = percent(sum(ways.values()))
        ink.write(
            painter, QRectF(left, box.top() + 15, each, 25), total, ink.font(21, True), colour, ink.LEFT
        )
        for row, chance in enumerate([*ways.values(), odds.captured(loser)]):
            bar = QRectF(left, box.top() + 44 + row * _ROW, each - 8, _ROW - 3)
            painter.fillRect(bar, ink.faded(look.text, 0.07))
            painter.fillRect(bar.adjusted(0, 0, -bar.width() * (1 - chance), 0), ink.faded(colour, 0.55))
            text = "already" if row == len(ways) and matchup.force(loser).captive else percent(chance)
            ink.write(painter, bar.adjusted(0, 0, -3, 0), text, ink.font(11, True), look.text, ink.RIGHT)
    painter.setFont(ink.font(11))
    painter.setPen(QColor(look.dim))
    painter.drawText(box.adjusted(0, _TABLE - 5, 0, 8), Qt.TextFlag.TextWordWrap, workings(matchup))


class OddsCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.matchup: Matchup | None = None
        self.setAccessibleName("The assault's odds")

    def set_matchup(self, matchup: Matchup | None) -> None:
        self.matchup = matchup
        self.setVisible(matchup is not None)
        if matchup:
            self.setAccessibleDescription(
                f"Taken {percent(assault_odds(matchup).takes)}. {workings(matchup)}"
            )
            self.setFixedHeight(height_of(matchup, WIDTH - 16))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.matchup:
            with QPainter(self) as painter:
                painter.setRenderHints(ink.SMOOTH)
                paint_odds(painter, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), self.matchup)
