"""One button that shows the light and the weather, and sets them and the wind with one click more."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QMenu, QToolButton, QWidgetAction

from warboard.model.fire import WIND_STEPS
from warboard.rules.commands.field import SetSky
from warboard.rules.turn.sky import SkyPart
from warboard.ui.battle.board import Board
from warboard.ui.widgets import theme
from warboard.ui.widgets.actions import Action
from warboard.ui.widgets.common import column, holding, label, row, tip

# Each choice's icon, and what it does.
_LIGHTS = {
    "day": ("mdi6.white-balance-sunny", ""),
    "dusk": ("mdi6.weather-sunset", "Shots past 50 yd take −2, but for darkvision and firelight."),
    "night": ("mdi6.weather-night", "Shots past 50 yd take −4, but for darkvision and firelight."),
}
_WEATHERS = {
    "clear": ("mdi6.cloud-off-outline", ""),
    "rain": ("mdi6.weather-pouring", "Shots take −2, and fire spreads half as often."),
    "fog": ("mdi6.weather-fog", "Nobody sees past 100 yd."),
    "storm": ("mdi6.weather-lightning-rainy", "Shots take −4, no fire spreads and nothing flies."),
    "snow": ("mdi6.snowflake", "Open ground costs as rough."),
}
_ARROWS = ("up", "top-right", "right", "bottom-right", "down", "bottom-left", "left", "top-left")


class SkyButton(QToolButton):
    def __init__(self, board: Board) -> None:
        super().__init__(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._board = board
        self.choices: dict[tuple[SkyPart, str], QToolButton] = {}
        self.setAccessibleName("Light, weather and wind")
        self.setIconSize(QSize(22, 22))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet("QToolButton::menu-indicator { image: none; }")
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)
        board.bar_buttons.insertWidget(0, self)
        board.add_actions(
            Action(
                "sky",
                "Battle",
                "Light, weather and wind…",
                lambda: self.menu().popup(self.mapToGlobal(self.rect().bottomLeft())),
                public=True,
                tip="Change the sky, which bears on shots, sight and fire.",
            )
        )
        for signal in (board.opened, board.changed):
            signal.connect(lambda *_: self._show_sky())
        self._show_sky()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.setToolTip("")
            self._show_sky()
        super().changeEvent(event)

    def _show_sky(self) -> None:
        if not self._board.is_open:
            return
        header = self._board.battle.header
        wind = f"wind to the {header.wind}" if header.wind else "no wind"
        words = tip(f"{header.light.capitalize()}, {header.weather}, {wind}\nClick to change them.")
        if words != self.toolTip():
            icon, _ = _LIGHTS[header.light] if header.weather == "clear" else _WEATHERS[header.weather]
            self.setIcon(theme.icon(icon))
            self.setToolTip(words)

    def _fill(self) -> None:
        self._menu.clear()
        lights = row(*(self._choice("light", now, *rest) for now, rest in _LIGHTS.items()), None, gap=2)
        weathers = row(*(self._choice("weather", now, *rest) for now, rest in _WEATHERS.items()), gap=2)
        compass = QGridLayout()
        compass.setSpacing(0)
        compass.addWidget(self._choice("wind", "", "mdi6.circle-small", "No wind", named=False), 1, 1)
        for (now, (dx, dy)), arrow in zip(WIND_STEPS.items(), _ARROWS, strict=True):
            meaning = f"It blows towards the {now}, and fire runs that way."
            compass.addWidget(
                self._choice("wind", now, f"mdi6.arrow-{arrow}", meaning, named=False), dy + 1, dx + 1
            )
        left = column(label("Light", "dim"), lights, label("Weather", "dim"), weathers, gap=3)
        right = column(label("Wind", "dim"), compass, None, gap=3)
        panel = QWidgetAction(self._menu)
        panel.setDefaultWidget(holding(row(left, right, margin=10, gap=18)))
        self._menu.addAction(panel)

    def _choice(self, part: SkyPart, now: str, icon: str, meaning: str, *, named: bool = True) -> QToolButton:
        made = self.choices[part, now] = QToolButton()
        made.setCheckable(True)
        made.setIcon(theme.icon(icon))
        made.setIconSize(QSize(22, 22))
        made.setAccessibleName(now.capitalize() or meaning)
        made.setToolTip(tip(meaning))
        made.setChecked(getattr(self._board.battle.header, part) == now)
        if named:
            made.setText(now.capitalize())
            made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            made.setMinimumWidth(52)
        made.clicked.connect(partial(self._choose, part, now))
        return made

    def _choose(self, part: SkyPart, now: str) -> None:
        self._menu.close()
        if getattr(self._board.battle.header, part) != now:
            self._board.do(SetSky(part, now))
