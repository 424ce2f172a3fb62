"""The panel of orders: the selected army, its assault with the odds, and every assault declared."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QTreeWidgetItem,
    QWidget,
)

from warboard.campaign import marching
from warboard.campaign.assault import Matchup
from warboard.campaign.casualties import heads_lost
from warboard.campaign.model import Army, Campaign, Target
from warboard.campaign.odds import assault_odds
from warboard.campaign.orders import Pace
from warboard.render import ink
from warboard.timeline import Edit
from warboard.ui.campaign.emblem import emblem
from warboard.ui.campaign.forms import listing
from warboard.ui.campaign.odds_card import OddsCard, percent
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.widgets.common import Elided, button, choice, column, label, row, tip

_FIGURES = ("Numbers", "THAC0", "AC", "Morale", "March")
_HOW = "Drag an army to march it. Drag it onto the enemy to declare a target."
_MOST_ODDS = 40  # assaults listed with their chances; past that, working them all out would stall the map


def _stakes(matchup: Matchup) -> str:
    men, enemy = matchup.attacker.men, matchup.defender.men
    won, least, most = (heads_lost(men, enemy, way) for way in (None, "fall-back", "surrender"))
    return f"Casualties: {won:,} if it wins, {least:,} to {most:,} if not."


class OrdersPanel(QScrollArea):
    def __init__(self, page: CampaignPage) -> None:
        super().__init__(widgetResizable=True)
        self.page = page
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._buttons: dict[str, QPushButton] = {}
        self._editing = ""  # the army whose reason is in the field
        self.welcome = label(role="dim", wrap=True)
        self.heading = label("Assaults declared", "heading")
        self.list = listing("Assaults declared")
        self.list.setMinimumHeight(52)
        for signal in (self.list.itemClicked, self.list.itemActivated):
            signal.connect(self._go_to)
        self.card, self.assault = self._make_card(), self._make_assault()
        inner = QWidget()
        inner.setLayout(
            layout := column(self.welcome, self.card, self.assault, self.heading, self.list, gap=7)
        )
        layout.setStretchFactor(self.list, 1)
        self.setWidget(inner)
        for change in (page.opened, page.changed):
            change.connect(self._list_assaults)
        for change in (page.opened, page.changed, page.selection_changed):
            change.connect(self._show_army)
        page.declared.connect(self._ask_reason)

    def _button(self, id_: str, text: str, primary: bool = False) -> QPushButton:
        action = self.page.table[id_]
        made = self._buttons[id_] = button(text, action.trigger, primary)
        made.setToolTip(action.toolTip())
        made.setStyleSheet("padding-left: 4px; padding-right: 4px;")
        made.setEnabled(action.isEnabled())
        action.enabledChanged.connect(made.setEnabled)
        return made

    def _make_card(self) -> QWidget:
        self.token, self.name, self.led = label(), Elided(role="heading"), Elided(role="dim")
        self.figures = [label() for _ in _FIGURES]
        figures = QFrame()
        figures.setProperty("role", "well")
        figures.setLayout(grid := QGridLayout())
        grid.setContentsMargins(4, 4, 4, 4)
        grid.setSpacing(0)
        for place, (name, figure) in enumerate(zip(_FIGURES, self.figures, strict=True)):
            title = label(name, "dim")
            title.setFont(ink.font(11))
            figure.setFont(ink.font(15, bold=True))
            grid.addWidget(title, 0, place, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(figure, 1, place, Qt.AlignmentFlag.AlignCenter)
        self.figures[_FIGURES.index("AC")].setToolTip(tip("Lower is better: 20 less a 5e Armour class."))
        top = row(
            self.token, names := column(self.name, self.led, gap=0), self._button("edit-army", " Edit… ")
        )
        top.setStretchFactor(names, 1)
        card = QWidget()
        card.setLayout(column(top, figures, gap=5))
        return card

    def _make_assault(self) -> QWidget:
        self.against, self.remarks, self.odds = (
            Elided(role="highlight"),
            label(role="dim", wrap=True),
            OddsCard(),
        )
        self.reason = QLineEdit(placeholderText="Why does it want the hex?")
        self.reason.setAccessibleName("The reason")
        self.reason.editingFinished.connect(self._keep_reason)
        self.reason.returnPressed.connect(self.page.canvas.setFocus)
        self.pace = choice(())
        self.pace.setAccessibleName("How often this front sees an assault")
        self.pace.setSizeAdjustPolicy(self.pace.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.pace.activated.connect(lambda: self.page.do(Pace(self.page.selection, self.pace.currentData())))
        settings = row(
            self.pace, self._button("modifiers", "Modifiers…"), self._button("call-off", "Call off"), gap=4
        )
        settings.setStretchFactor(self.pace, 1)
        ways = QGridLayout()
        ways.setSpacing(4)
        ways.addWidget(self._button("resolve", "Roll it", primary=True), 0, 0)
        ways.addWidget(self._button("to-board", "On the board"), 0, 1)
        ways.addWidget(self._button("war-zone", "War-zone rolls"), 1, 0)
        ways.addWidget(self._button("call", "Call the result…"), 1, 1)
        ways.addWidget(self._button("bring-back", "Bring the result back…", primary=True), 2, 0, 1, 2)
        assault = QWidget()
        assault.setLayout(column(self.against, self.reason, self.odds, self.remarks, settings, ways, gap=5))
        return assault

    def _show_army(self) -> None:
        campaign, army = self.page.shown, self.page.selected
        target = campaign.targets.get(self.page.selection)
        self.card.setVisible(army is not None)
        self.assault.setVisible(target is not None)
        self.welcome.setVisible(army is None)
        self.welcome.setText(
            f"{campaign.header.notes}\n\n{_HOW}".strip()
            if campaign.armies
            else "Paint terrain and holdings with the tools on the left, or drop your own map on the window."
            " Then muster the armies."
        )
        if army:
            self._show_card(campaign, army)
        if army and target:
            self._show_assault(campaign, army, target)

    def _show_card(self, campaign: Campaign, army: Army) -> None:
        self.token.setPixmap(emblem(campaign.factions[army.faction], army, 36))
        self.name.setText(army.name)
        led = f"{army.commander or 'The commander'} is a prisoner" if army.captor else army.commander
        self.led.setText(" · ".join(filter(None, (army.led.capitalize(), led))))
        self.card.setToolTip(tip(f"{army.troops or 'Troops'}, Hit Dice {army.hd}\n{army.notes}".strip()))
        left = max(0, campaign.header.march - army.marched)
        figures = (
            f"{army.men:,}",
            army.rolls_with,
            army.ac,
            army.morale_score,
            f"{left}/{campaign.header.march}",
        )
        for shown, figure in zip(self.figures, figures, strict=True):
            shown.setText(str(figure))

    def _show_assault(self, campaign: Campaign, army: Army, target: Target) -> None:
        matchup, header = marching.matchup(campaign, army, target), campaign.header
        due, settled = max(target.due, campaign.today), campaign.day_if_settled(target)
        day, sooner = (campaign.date(each).rpartition(" ")[0] for each in (due, settled))
        self.against.setText(f"Assaults {campaign.hex(target.hex).place} on {day}")
        if not (self.reason.isModified() and self._editing == army.id):
            self.reason.setText(target.reason)
            self.reason.setCursorPosition(0)
        self._editing = army.id
        self.odds.set_matchup(matchup)
        remarks = [] if matchup else ["Nobody defends it, so it will be taken without a roll."]
        if matchup and header.casualties:
            remarks.append(_stakes(matchup))
        if settled < due:
            remarks.append(f"Settling it now brings it forward to {sooner}.")
        self.remarks.setText(" ".join(remarks))
        self.remarks.setVisible(bool(remarks))
        paces = {0: "Once"} | {
            days: f"Every {days} days" for days in sorted({7, header.period_days, 60, target.every} - {0})
        }
        self.pace.clear()
        for days, text in sorted((paces | {header.siege_days: f"Siege: {header.siege_days} days"}).items()):
            self.pace.addItem(text, days)
        self.pace.setCurrentIndex(self.pace.findData(target.every))
        for field in (self.pace, self.reason):
            field.setEnabled(not self.page.locked)
        self._buttons["bring-back"].setVisible(bool(target.battle))

    def _list_assaults(self) -> None:
        campaign = self.page.shown
        self.list.clear()
        for target in campaign.targets.values():
            army, land = campaign.armies[target.id], campaign.hex(target.hex)
            matchup = marching.matchup(campaign, army, target)
            chance = "on the board" if target.battle else "" if matchup else "empty"
            if matchup and not chance and len(campaign.targets) <= _MOST_ODDS:
                chance = percent(assault_odds(matchup).takes)
            if target.due > campaign.period_end and not target.battle:
                chance = f"in {target.due - campaign.today} days  {chance}"
            item = QTreeWidgetItem(self.list, [f"{army.name} → {land.name or land.id}", chance])
            item.setIcon(0, emblem(campaign.factions[army.faction], None, 16))
            item.setData(0, Qt.ItemDataRole.UserRole, army.id)
            item.setTextAlignment(1, ink.RIGHT)
            item.setToolTip(0, tip(target.reason))
        self.heading.setText("Assaults declared" if campaign.targets else "No assault is declared")

    def _go_to(self, item: QTreeWidgetItem) -> None:
        self.page.select(item.data(0, Qt.ItemDataRole.UserRole))
        if army := self.page.selected:
            self.page.canvas.ensure_visible(self.page.shown.grid.centre(army.hex))

    def _ask_reason(self) -> None:
        if not self.page.players_watching:
            self.page.sidebar.open("Orders")
            self.reason.setFocus()

    def _keep_reason(self) -> None:
        if self.page.is_open and self.reason.isModified():
            self.reason.setModified(False)
            if self._editing in self.page.campaign.targets:
                self.page.do(Edit("targets", self._editing, {"reason": self.reason.text().strip()}))
