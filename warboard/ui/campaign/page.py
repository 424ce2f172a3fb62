"""A campaign's page: the map, the selection, and the moment that is being shown."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from warboard.campaign.assault import AssaultOutcome
from warboard.campaign.chronicle import passages
from warboard.campaign.game import War
from warboard.campaign.model import FORT_COVER, Army, Campaign, News
from warboard.campaign.resolving import Again, EndPeriod, Resolve
from warboard.campaign.turn import Command, Turn
from warboard.campaign.view import view_of
from warboard.dice import Dice, RollNeeded
from warboard.render import ink
from warboard.render.camera import Camera
from warboard.render.campaign import map as drawing
from warboard.render.pictures import UndrawablePicture, picture
from warboard.timeline import Entry
from warboard.ui.campaign.canvas import HexCanvas
from warboard.ui.canvas.input import Pointer
from warboard.ui.shell.page import Page
from warboard.ui.shell.page_actions import add_page_actions

_MANY_ARMIES, _MANY_HEXES = 100, 2500


class CampaignPage(Page[HexCanvas, Turn]):
    selection_changed = Signal()
    declared = Signal()  # a target has just been dragged out, and wants its reason

    def __init__(self) -> None:
        super().__init__(HexCanvas())
        add_page_actions(self)
        self.selection = ""  # an army's id
        self.painting = False  # so what is painted must show, even over a picture
        self.fought_over: set[str] = set()  # the hexes of the latest assaults
        self._past: tuple[int, Campaign] | None = None
        self._resolved: dict[int, tuple[Resolve | EndPeriod, int]] = {}  # by entry: its command and salt
        self.done.connect(self._note_resolution)
        self.canvas.moved.connect(self._name_place)
        self.canvas.underlays.append(self._paint_selection)
        self.canvas.overlays.insert(0, self.paint_fighting)

    @property
    def war(self) -> War:
        war = self.document.game
        assert isinstance(war, War)
        return war

    def carry_out(self, command: Command, dice: Dice) -> Entry[News]:
        return self.war.do(command, dice)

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
    def editable(self) -> bool:
        """The map is of the present, and only the GM is looking."""
        return not self.locked and not self.players_watching

    @property
    def is_vast(self) -> bool:
        return len(self.campaign.armies) > _MANY_ARMIES or len(self.campaign.hexes) > _MANY_HEXES

    def select(self, id_: str) -> None:
        if id_ != self.selection:
            self.selection = id_
            self.tool.changed()
            self.selection_changed.emit()
            self.refresh()

    def show_document(self) -> None:
        self.selection, self._past, self._resolved = "", None, {}
        self.show_map()
        self.canvas.fit()
        if key := self.campaign.map.picture:
            try:
                picture(key, self.campaign.pictures.get(key))
            except UndrawablePicture as problem:
                self.say(f"The map's picture is left out. {problem}", at_cursor=False)

    def catch_up(self, crossed: list[Entry[News]]) -> None:
        if crossed and self._past:
            self._past, self.locked = None, ""
        self.show_map()

    def show_map(self) -> None:
        view = view_of(self.shown, gm=not self.players_watching)
        if self.painting and view.country.picture:
            view = view._replace(country=view.country._replace(map=view.country.map.copy(show_terrain=True)))
        self.canvas.set_view(view)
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
            self.locked = f"This is the map of {past.date(past.today)}. Esc returns to the present."
        self._on_change([])

    def wording(self, needed: RollNeeded) -> str:
        if not self.players_watching:
            return needed.prompt
        # What a die needs would give an army's figures away.
        return needed.request.question() if needed.request else ""

    def escape(self) -> None:
        if self._past:
            self.scrub(self.history.head)
        elif self.tool is self.default_tool and not self.tool.abort():
            self.select("")
        super().escape()

    def last_resolution(self) -> Entry[News] | None:
        """The latest entry in which the faction rules settled a fight."""
        for entry in self.history.backwards():
            if any(p.rolled or (p.outcome and entry.id in self._resolved) for p in passages([entry])):
                return entry
        return None

    def overrule(self, entry: Entry[News], army: str, outcome: AssaultOutcome) -> None:
        """Go back to before a resolution and make it again, with one result set and the same dice."""
        command, salt = self._resolved.get(entry.id) or (_command_of(entry), 0)
        faces, head = {news.typed: news.face for news in entry.events if news.typed}, self.history.head
        self.history.go_to(entry.parent)
        if not self.do(Again(replace(command, calls={**command.calls, army: outcome}), faces), salt=salt):
            self.history.go_to(head)

    def _note_resolution(self) -> None:
        if self._last:
            entry, command, salt = self._last
            command = command.command if isinstance(command, Again) else command
            if isinstance(command, Resolve | EndPeriod):
                self._resolved[entry] = command, salt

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


def _command_of(entry: Entry[News]) -> Resolve | EndPeriod:
    """For a resolution that was made before the file was opened."""
    assaults = [passage for passage in passages([entry]) if passage.lines[0].kind == "assault"]
    calls = {p.lines[0].army: p.outcome for p in assaults if p.outcome and not p.rolled}
    return (
        EndPeriod(calls) if entry.events[-1].kind == "period" else Resolve(assaults[-1].lines[0].army, calls)
    )
