"""A campaign's page: the map, the selection, and the moment that is being shown."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from warboard.campaign.assault import Outcome
from warboard.campaign.chronicle import passages
from warboard.campaign.game import War
from warboard.campaign.model import FORT_COVER, Army, Campaign, News
from warboard.campaign.resolving import Again, EndPeriod, Resolve
from warboard.campaign.view import view_of
from warboard.render import campaign as drawing
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.pictures import BadPicture, picture
from warboard.timeline import Entry
from warboard.ui.campaign.canvas import HexCanvas
from warboard.ui.canvas_input import Pointer
from warboard.ui.page import Page


class CampaignPage(Page[HexCanvas]):
    selection_changed = Signal()
    declared = Signal()  # a target has just been dragged out, and wants its reason

    def __init__(self) -> None:
        super().__init__(HexCanvas())
        self.selection = ""  # an army's id
        self.for_players = False
        self.fought_over: set[str] = set()  # the hexes of the latest assaults
        self._past: tuple[int, Campaign] | None = None
        self.canvas.moved.connect(self._name_place)
        self.canvas.underlays.append(self._paint_selection)
        self.canvas.overlays.insert(0, self.paint_fighting)

    @property
    def war(self) -> War:
        war: Any = self.document.game
        assert isinstance(war, War)
        return war

    @property
    def campaign(self) -> Campaign:
        return self.war.campaign

    @property
    def shown(self) -> Campaign:
        """The campaign as the map has it: an earlier one while the chronicle is scrubbed."""
        return self._past[1] if self._past else self.campaign

    @property
    def moment(self) -> int:
        return self._past[0] if self._past else self.history.head

    @property
    def selected(self) -> Army | None:
        return self.shown.armies.get(self.selection)

    @property
    def free(self) -> bool:
        """The map is of the present, and only the GM is looking."""
        return not self.locked and not self.for_players

    def select(self, id_: str) -> None:
        if id_ != self.selection:
            self.selection = id_
            self.tool.changed()
            self.selection_changed.emit()
            self.refresh()

    def show_document(self) -> None:
        self.selection, self._past = "", None
        self.show_map()
        self.canvas.fit()
        if key := self.campaign.map.picture:
            try:
                picture(key, self.campaign.pictures.get(key))
            except BadPicture as problem:
                self.say(f"The map's picture is left out. {problem}", at_cursor=False)

    def catch_up(self, crossed: list[Entry[News]]) -> None:
        if crossed and self._past:
            self._past, self.locked = None, ""
        self.show_map()

    def show_map(self) -> None:
        self.canvas.set_view(view_of(self.shown, gm=not self.for_players))
        self.place.clear()
        entry = self.history.entries.get(self.moment)
        self.fought_over = {news.hex for news in entry.events if news.kind == "result"} if entry else set()
        if not any(banner.id == self.selection for banner in self.canvas.view.banners):
            self.select("")

    def scrub(self, entry: int) -> None:
        """Show the map as it stood after an entry, changing nothing."""
        if entry == self.moment:
            return
        self.tool.abort()
        if entry == self.history.head:
            self._past, self.locked = None, ""
        else:
            at, past = self._past or (self.history.head, self.campaign.copy())
            back, forward = self.history.route(at, entry)
            for step in back:
                past.apply(step.changes, reverse=True)
            for step in forward:
                past.apply(step.changes)
            self._past = entry, past
            self.locked = f"This is the map of {past.date()}. Esc returns to the present."
        self._on_change([])

    def escape(self) -> None:
        if self._past:
            self.scrub(self.history.head)
        elif self.tool is self.default_tool and not self.tool.abort():
            self.select("")
        super().escape()

    def last_resolution(self) -> Resolve | EndPeriod | None:
        """The command that made the latest entry, if it rolled for assaults."""
        entry = self.history.undoable
        if not entry or self.locked or not any(passage.rolled for passage in passages([entry])):
            return None
        if self._last and self._last[0] == entry.id:
            command = self._last[1].command if isinstance(self._last[1], Again) else self._last[1]
            return command if isinstance(command, Resolve | EndPeriod) else None
        # It was rolled before the file was opened.
        assaults = [news.army for news in entry.events if news.kind == "assault"]
        return EndPeriod() if entry.events[-1].kind == "period" else Resolve(assaults[-1])

    def overrule(self, army: str, outcome: Outcome) -> None:
        """Take the last resolution back and make it again, with one result set and the same dice."""
        command, entry = self.last_resolution(), self.history.undoable
        if command and entry:
            salt = self._last[2] if self._last and self._last[0] == entry.id else 0
            faces = {news.typed: news.face for news in entry.events if news.typed}
            self.history.undo()
            if not self.do(Again(replace(command, calls={**command.calls, army: outcome}), faces), salt=salt):
                self.history.go_to(entry.id)

    def paint_fighting(self, painter: QPainter, camera: Camera) -> None:
        drawing.paint_clashes(painter, camera, self.canvas.view.country.grid, self.fought_over)

    def _paint_selection(self, painter: QPainter, camera: Camera) -> None:
        if seat := self.canvas.pieces.seats.get(self.selection):
            side = max(seat[2] * camera.scale, 9) + 10
            painter.setPen(ink.pen(ink.INK, 1))
            painter.setBrush(ink.faded(ink.GOLD, 1))
            box: QRectF = ink.square(camera.to_screen(seat[:2]), side)
            painter.drawRoundedRect(box, side / 4, side / 4)

    def _name_place(self, pointer: Pointer) -> None:
        if not (self.is_open and (hex_ := self.canvas.hex_at(pointer))):
            self.place.clear()
            return
        land = self.shown.hex(hex_)
        fort = land.fort and f"{land.fort}, {FORT_COVER[land.fort]}% cover"
        holder = self.shown.factions[land.holder].name if land.holder else "unheld"
        banner = drawing.banner_at(self.canvas.view, pointer.at)
        facts = (banner and banner.name, hex_, land.name, land.terrain, land.settlement, fort, holder)
        self.place.setText(" · ".join(filter(None, facts)))
