"""Armies under the mouse: select, march, merge, split and declare a target."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from warboard.campaign import marching, orders
from warboard.campaign.assault import Matchup
from warboard.campaign.model import Army, Target
from warboard.campaign.turn import Command
from warboard.campaign.view import ArmyView
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.campaign import map as drawing
from warboard.ui.campaign import army_forms, map_forms, odds_card
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.canvas.input import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.keys import ARROWS, CTRL, ENTER


class ArmyIntent(NamedTuple):
    """What letting go here would do."""

    hex: str
    words: str
    command: Command
    route: tuple[str, ...] | None  # None when the rules will refuse it
    matchup: Matchup | None = None


class ArmyTool(Tool):
    def __init__(self, page: CampaignPage, targeting: bool = False) -> None:
        self.page, self.targeting = page, targeting
        self.cursor = Qt.CursorShape.CrossCursor if targeting else Qt.CursorShape.ArrowCursor
        self._held = False
        self._intent: ArmyIntent | None = None
        self._reach: dict[str, tuple[str, ...]] | None = None

    def abort(self) -> bool:
        busy, self._held, self._intent = self._intent is not None, False, None
        return busy

    def changed(self) -> None:
        self._reach, self._intent = None, None

    def hint(self) -> str:
        if self.page.locked:
            return self.page.locked
        if self._intent:
            return self._intent.words
        if self.targeting:
            return "Drag an arrow from an army to the hex that it is to take, unheld ones too"
        if self.page.selected:
            return (
                f"Drag to march, merge or declare a target  ·  Shift-drag splits  ·  {CTRL}-drag moves freely"
            )
        return "Drag an army to march, or onto the enemy to declare a target  ·  Double-click to edit"

    def pressed(self, pointer: Pointer) -> None:
        banner = self._banner(pointer)
        self.page.select(banner.id if banner else "")
        self._held = banner is not None and not self.page.locked

    def moved(self, pointer: Pointer) -> None:
        if self._held and pointer.dragged:
            self._intent = self._read(self.page.canvas.hex_at(pointer), pointer)

    def released(self, pointer: Pointer) -> None:
        intent = (
            self._read(self.page.canvas.hex_at(pointer), pointer) if self._held and pointer.dragged else None
        )
        self.abort()
        if intent:
            self._carry_out(intent)

    def double_clicked(self, pointer: Pointer) -> None:
        self.abort()
        if not self.page.editable:
            return
        if banner := self._banner(pointer):
            army_forms.edit_army(self.page, banner.id)
        elif hex_ := self.page.canvas.hex_at(pointer):
            map_forms.edit_hex(self.page, hex_)

    def key(self, event: QKeyEvent) -> bool:
        """The arrows steer from the selected army, and Enter lets go."""
        army, grid = self.page.selected, self.page.shown.grid
        if not army or self.page.locked:
            return False
        if step := ARROWS.get(Qt.Key(event.key())):
            hex_ = grid.stepped(self._intent.hex if self._intent else army.hex, *step)
            self._intent = self._read(hex_, None)
            self.page.canvas.ensure_visible(grid.centre(hex_))
            return True
        if event.key() in ENTER and (intent := self._intent):
            self.abort()
            self._carry_out(intent)
            return True
        return False

    def paint_under(self, painter: QPainter, camera: Camera) -> None:
        if (army := self.page.selected) and not self.page.players_watching:
            reach = [hex_ for hex_ in self._routes(army) if hex_ != army.hex]
            drawing.paint_hexes(painter, camera, self.page.shown.grid, reach, "#ffffff", 0.3, 0)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        page, intent, army = self.page, self._intent, self.page.selected
        if not (intent and army):
            return
        country = page.canvas.view.country
        grid, faction = country.grid, country.factions[army.faction]
        drawing.paint_hexes(
            painter, camera, grid, [intent.hex], ink.RED if intent.route is None else ink.GOLD, 0.2, 3
        )
        if intent.route is None:
            return
        stops = [army.hex, *intent.route]
        if intent.route:
            line = ink.path_through(
                [(at.x(), at.y()) for at in map(camera.to_screen, map(grid.centre, stops))]
            )
            painter.strokePath(line, ink.pen(ink.PAPER, 7))
            painter.strokePath(line, ink.pen(faction.colour, 4, (2, 1.6)))
            banner = next(banner for banner in page.canvas.view.banners if banner.id == army.id)
            with ink.saved(painter):
                painter.setOpacity(0.85)
                at = camera.to_screen(grid.centre(stops[-1]))
                drawing.paint_banner(painter, at, drawing.SIDE * camera.scale, banner, faction)
        if isinstance(intent.command, orders.Declare):
            drawing.paint_arrow(
                painter, camera, drawing.arrow_shape(grid, stops[-1], intent.hex), faction.colour
            )
            self._paint_odds(painter, camera, intent, camera.to_screen(grid.centre(stops[-1])))

    def _paint_odds(self, painter: QPainter, camera: Camera, intent: ArmyIntent, start: QPointF) -> None:
        at, clear = camera.to_screen(self.page.shown.grid.centre(intent.hex)), 60 * camera.scale + 8
        if self.page.players_watching:
            return
        if not intent.matchup:
            ink.pill(painter, at - QPointF(0, clear), "Empty: taken without a roll", within=camera.screen)
            return
        box = QRectF(0, 0, odds_card.WIDTH, odds_card.height_of(intent.matchup, odds_card.WIDTH))
        # Beyond the target if there is room, so as to cover neither army.
        right, left = max(at.x(), start.x()) + clear, min(at.x(), start.x()) - clear - box.width()
        beyond = left < 4 or (at.x() >= start.x() and right + box.width() < camera.width)
        top = max(4, min(at.y() - box.height() / 2, camera.height - box.height() - 4))
        box.moveTo(round(right if beyond else left), round(top))
        odds_card.paint_odds(painter, box, intent.matchup)

    def _banner(self, pointer: Pointer) -> ArmyView | None:
        return drawing.banner_at(self.page.canvas.view, pointer.at)

    def _routes(self, army: Army) -> dict[str, tuple[str, ...]]:
        if self._reach is None:
            self._reach = marching.routes(self.page.shown, army)
        return self._reach

    def _read(self, hex_: str | None, pointer: Pointer | None) -> ArmyIntent | None:
        campaign, army = self.page.shown, self.page.selected
        if not (army and hex_):
            return None
        land, route = campaign.hex(hex_), self._routes(army).get(hex_)
        free, splitting = bool(pointer and pointer.ctrl), bool(pointer and pointer.shift)
        if friend := self._friend(army, hex_, pointer):
            return ArmyIntent(hex_, f"Merge into {friend.name}", orders.Merge(army.id, friend.id), route)
        if hex_ == army.hex:
            return None
        hostile = marching.defenders(campaign, army.faction, hex_) or campaign.hostile(
            army.faction, land.holder
        )
        if self.targeting or (hostile and not free and not splitting):
            declare = orders.Declare(army.id, hex_, every=orders.usual_pace(campaign, land), free=free)
            if why := orders.cannot_assault(campaign, army, hex_, free):
                if not orders.cannot_assault(campaign, army, hex_, free=True):
                    why += f" Hold {CTRL} to allow it."
                return ArmyIntent(hex_, why, declare, None)
            matchup = marching.matchup(campaign, army, Target(hex=hex_))
            words = f"{'Besiege' if declare.every else 'Assault'} {land.place}"
            if marching.at_peace(campaign, army.faction, hex_):
                words += f", and go to war with {campaign.factions[land.holder].name}"
            return ArmyIntent(hex_, words, declare, marching.approach(campaign, army, hex_), matchup)
        if free:
            return ArmyIntent(
                hex_,
                f"Put it in {land.place}, whatever the rules say",
                orders.March(army.id, hex_, True),
                (hex_,),
            )
        if route is None:
            return ArmyIntent(
                hex_,
                marching.barred(campaign, army.faction, hex_) or "Too far",
                orders.March(army.id, hex_),
                None,
            )
        far = f"{len(route)} of {campaign.header.march - army.marched} hexes"
        if splitting:
            return ArmyIntent(
                hex_, f"Send part of it to {land.place}: {far}", orders.Split(army.id, 0, to=hex_), route
            )
        return ArmyIntent(hex_, f"March to {land.place}: {far}", orders.March(army.id, hex_), route)

    def _friend(self, army: Army, hex_: str, pointer: Pointer | None) -> ArmyView | None:
        """The army whose token is right under the pointer; dropped beside it, the two only share a hex."""
        banner = self._banner(pointer) if pointer and not (self.targeting or pointer.shift) else None
        if not (pointer and banner and banner.faction == army.faction and banner.id != army.id):
            return None
        x, y, side = self.page.canvas.pieces.seats[banner.id]
        return banner if max(abs(pointer.at[0] - x), abs(pointer.at[1] - y)) <= side / 2 else None

    def _carry_out(self, intent: ArmyIntent) -> None:
        page, command = self.page, intent.command
        if isinstance(command, orders.Split):
            army_forms.split_army(page, command.army, command.to)
        elif page.do(command):
            if isinstance(command, orders.Merge):
                page.select(command.into)
            elif isinstance(command, orders.Declare):
                page.declared.emit()


class MusterTool(Tool):
    """One click says where a new army is raised."""

    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, page: CampaignPage) -> None:
        self.page = page

    def hint(self) -> str:
        return "Click the hex in which the new army musters"

    def released(self, pointer: Pointer) -> None:
        if (hex_ := self.page.canvas.hex_at(pointer)) and army_forms.muster_army(self.page, hex_):
            self.page.use(self.page.default_tool)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if hex_ := self.page.canvas.hex_at(self.page.canvas.pointer):
            drawing.paint_hexes(painter, camera, self.page.shown.grid, [hex_], ink.GOLD, 0.2, 3)
