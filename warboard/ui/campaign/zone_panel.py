"""The war-zone DC, itemised as it is edited, and the player characters' rolls against it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QTreeWidgetItem, QWidget

from warboard.campaign import scouting, zone
from warboard.campaign.zone import Hero, HeroRoll, WarZone
from warboard.document import settings
from warboard.files.library import library
from warboard.render import ink
from warboard.rules.words import signed
from warboard.timeline import Command
from warboard.ui.campaign.forms import listing
from warboard.ui.campaign.number_box import first_fault
from warboard.ui.campaign.zone_rows import KINDS, HeroRow, HostFields, LineRow, Rows, figure
from warboard.ui.shell.page import AnyPage
from warboard.ui.widgets.common import Elided, button, choice, column, label, row, scrolled, tip

_MOST_ITEMS = 7  # lines of the DC shown without scrolling
_TAB = Qt.ItemDataRole.UserRole
_TABS = {
    "Our": 1,
    "Enemy": 2,
    "Numbers": 2,
}  # where a line is edited, by its first word; the rest are of the field


class Fight(NamedTuple):
    """What the panel is about: a battle, one assault of a campaign, or nothing in particular."""

    key: str
    title: str
    sides: list[tuple[str, Any]]  # those that the characters could be with, the likeliest first
    known: Callable[[Any], tuple[WarZone, tuple[Hero, ...]]]  # given their side
    command: Callable[[WarZone, tuple[Hero, ...]], Command[Any]]  # its last events are the characters' rolls
    call: Callable[[Any, bool], None] | None = None  # given their side, and whether most of them passed
    sure: bool = True  # that they are with the first side; if not, the GM is asked


def _library_party() -> list[str]:
    return [kind.name for kind in library().types.values() if "pc" in kind.tags]


class ZonePanel(QWidget):
    """It follows the page, and keeps for each fight what the GM has typed over."""

    def __init__(self, page: AnyPage, find_fight: Callable[[], Fight]) -> None:
        super().__init__()
        self.page, self._find_fight = page, find_fight
        self._fight: Fight | None = None
        self._known = WarZone(0)
        self._kept: dict[str, tuple[Any, WarZone, WarZone]] = {}  # the side, what was known, what was typed
        self._side: Any = None  # that the fields are filled in for
        self._asked: set[str] = set()  # the fights in which the GM has chosen it
        self._party: tuple[Hero, ...] | None = None  # as the fight last gave it
        self._rolled: tuple[int, list[HeroRoll]] = -1, []  # the entry, and its rolls
        self._loading = True
        self._lay_out()
        self.base.setValue(settings.get("zone-base", scouting.BASE_DC))
        self.base.editingFinished.connect(self._remember)
        page.opened.connect(self._forget)
        page.changed.connect(self.follow)

    def _lay_out(self) -> None:
        self.dc, self.title = label(role="highlight"), Elided(role="dim")
        self.dc.setFont(ink.font(26, bold=True, serif=True))
        self.base = figure("Base DC", -20, 99, self._update)
        self.side = choice(())
        self.side.setAccessibleName("The characters’ side")
        self.side.setSizeAdjustPolicy(self.side.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.side.setPlaceholderText("Choose the party’s side…")
        self.side.activated.connect(lambda: self._change_sides())
        self.tabs = QTabWidget()
        self.items = listing("The DC, line by line", wide=1)
        self.items.itemClicked.connect(lambda item: self.tabs.setCurrentIndex(item.data(0, _TAB)))
        self.heroes, self.lines = Rows[HeroRow](self._update), Rows[LineRow](self._update)
        self.ours, self.theirs = HostFields("Ours", self._update), HostFields("Theirs", self._update)
        self.defender = choice((("The terrain helps the enemy", False), ("The terrain helps us", True)))
        self.defender.setAccessibleName("Whom the terrain helps")
        self.defender.activated.connect(lambda: self._update())
        adders = [
            button(
                f"+ {kind.capitalize()}",
                partial(self._add_line, kind),
                does="Add a line of this kind to the DC.",
            )
            for kind in KINDS
        ]
        for adder, hint in zip(adders, KINDS.values(), strict=True):
            adder.setStyleSheet("padding-left: 2px; padding-right: 2px;")
            adder.setToolTip(tip(hint))
        self.tabs.tabBar().setAccessibleName("What to edit")
        for name, fields in (
            (
                "Party",
                column(
                    self.heroes,
                    row(
                        button("+ Character", self._add_hero, does="Add a character who makes a check."), None
                    ),
                ),
            ),
            ("Ours", column(self.ours)),
            ("Theirs", column(self.theirs)),
            ("Field", column(self.defender, self.lines, row(*adders, gap=3))),
        ):
            fields.addStretch(1)
            fields.setContentsMargins(0, 6, 0, 0)
            self.tabs.addTab(scrolled(fields), name)
        self.call = button("Call the result…", self._call, does="Decide how it turns out yourself.")
        top = column(row(self.dc, None, label("Base"), self.base), self.title, gap=0)
        self.roll, self.fault = (
            button("Roll", self._roll, primary=True, does="Make the characters’ checks against the DC."),
            label(role="bad", wrap=True),
        )
        foot = row(self.call, self.roll, gap=4)
        self.setLayout(layout := column(top, self.side, self.items, self.tabs, self.fault, foot, gap=5))
        layout.setStretchFactor(self.tabs, 1)

    def showEvent(self, event: QShowEvent) -> None:
        self.follow()

    def read(self) -> WarZone:
        terrain, weather, resources = (
            tuple(line.read() for line in self.lines.rows if line.kind == kind) for kind in KINDS
        )
        ours, theirs, we_defend = self.ours.read(), self.theirs.read(), self.defender.currentData()
        return WarZone(self.base.value(), ours, theirs, we_defend, terrain, weather, resources)

    def follow(self) -> None:
        if self.page.is_open and self.isVisible():
            if self._fight:
                self._kept[self._fight.key] = self._side, self._known, self.read()
            self._take_up(self._find_fight())

    def _forget(self) -> None:
        self._fight, self._kept, self._rolled = None, {}, (-1, [])
        self._asked.clear()
        self.follow()

    def _change_sides(self) -> None:
        """Between two sides, what was typed changes hands. Among more it cannot, and starts afresh."""
        assert self._fight
        side, known = self.side.currentData(), self._known
        typed = self.read() if len(self._fight.sides) == 2 else known
        self._asked.add(self._fight.key)
        if side == self._side:
            self._kept[self._fight.key] = side, known, self.read()
        else:
            self._kept[self._fight.key] = side, zone.opposite(known), zone.opposite(typed)
        self._take_up(self._fight)

    def _take_up(self, fight: Fight) -> None:
        kept = self._kept.get(fight.key)
        if kept and kept[0] not in [side for _, side in fight.sides]:
            kept = None
        if not (self._fight and self._fight.key == fight.key and self._rolled[0] == self.page.history.head):
            self._rolled = -1, []
            for hero in self.heroes.rows:
                hero.verdict.hide()
        self._fight, self._loading = fight, True
        self.title.setText(fight.title)
        self.side.clear()
        for name, side in fight.sides:
            self.side.addItem(f"The party is with {name}", side)
        chosen = fight.key in self._asked
        if kept and not chosen and kept[0] != fight.sides[0][1]:  # the likely side has changed
            kept = None
        self._side = kept[0] if kept else fight.sides[0][1]
        settled = fight.sure or chosen
        self.side.setCurrentIndex(self.side.findData(self._side) if settled else -1)
        for part in (self.tabs, self.roll, self.call):
            part.setEnabled(settled)
        self.items.setVisible(settled)
        self.side.setVisible(len(fight.sides) > 1)
        self.call.setVisible(fight.call is not None)
        self._known, party = fight.known(self._side)
        self._load(scouting.updated(kept[2], kept[1], self._known) if kept else self._known)
        if party != self._party:
            self._load_party(party)
        self._loading = False
        self._update()

    def _load(self, wanted: WarZone) -> None:
        shown = self.read()
        for fields, host in ((self.ours, wanted.ours), (self.theirs, wanted.theirs)):
            if fields.read() != host:
                fields.load(host)
        self.defender.setCurrentIndex(wanted.we_defend)
        if any(getattr(shown, kind) != getattr(wanted, kind) for kind in KINDS):
            self.lines.load([LineRow(kind, *line) for kind in KINDS for line in getattr(wanted, kind)])

    def _load_party(self, party: tuple[Hero, ...]) -> None:
        stored: dict[str, Any] = settings.get("zone-party", {})
        bonuses = {name: bonus for name, bonus in stored.items() if type(bonus) is int and abs(bonus) < 100}
        names = [hero.name for hero in party] or list(self._bonuses() or bonuses) or _library_party() or [""]
        bonuses |= self._bonuses()
        self._party = party
        self.heroes.load([HeroRow(Hero(name, bonuses.get(name, 0))) for name in names])

    def _bonuses(self) -> dict[str, int]:
        return {name: hero.value.value() for hero in self.heroes.rows if (name := hero.name.text().strip())}

    def _remember(self) -> None:
        settings.put("zone-base", self.base.within())
        settings.put("zone-party", self._bonuses())

    def _add_line(self, kind: str) -> None:
        self.lines.add(LineRow(kind, "", 1)).name.setFocus()

    def _add_hero(self) -> None:
        self.heroes.add(HeroRow(Hero(""))).name.setFocus()

    def _update(self) -> None:
        if self._loading:
            return
        war_zone = self.read()
        dc, items = zone.difficulty(war_zone), zone.itemise(war_zone)
        asking = self.side.currentIndex() < 0
        self.fault.setText("Whose side is the party on? Choose it above." if asking else first_fault(self))
        self.fault.setVisible(bool(self.fault.text()))
        self.dc.setText("DC ?" if self.fault.text() else f"DC {dc}")
        self.items.clear()
        for name, value, why in items:
            item = QTreeWidgetItem(self.items, [signed(value), text := f"{name} ({why})" if why else name])
            item.setTextAlignment(0, ink.RIGHT)
            item.setToolTip(1, tip(text))
            item.setData(0, _TAB, _TABS.get(name.split()[0], 3))
        self.items.setFixedHeight(self.items.sizeHintForRow(0) * min(len(items), _MOST_ITEMS) + 4)
        for hero in self.heroes.rows:
            hero.chance.setText("" if self.fault.text() else f"{zone.chance(dc, hero.value.value()):.0%}")

    def _roll(self) -> None:
        assert self._fight
        rows, war_zone = self.heroes.rows, self.read()
        if self.fault.text():
            self.page.say(self.fault.text(), at_cursor=False)
            return
        self.tabs.setCurrentIndex(0)
        if any(hero.read().face not in (None, *range(1, 21)) for hero in rows):
            self.page.say("A d20 shows 1 to 20.", at_cursor=False)
            return
        self._remember()
        heroes, dc = tuple(hero.read() for hero in rows), zone.difficulty(war_zone)
        if entry := self.page.do(self._fight.command(war_zone, heroes)):
            dice = zip(heroes, entry.events[-len(heroes) :], strict=True)
            self._rolled = entry.id, [HeroRoll(hero, die.face, bool(die.typed), dc) for hero, die in dice]
            for hero_row, roll in zip(rows, self._rolled[1], strict=True):
                hero_row.tell(roll)

    def _call(self) -> None:
        assert self._fight and self._fight.call
        rolls = self._rolled[1]
        self._fight.call(self._side, 2 * sum(roll.passed for roll in rolls) >= len(rolls))
