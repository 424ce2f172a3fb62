"""The Story panel: the briefing, objectives, triggers, reserves, areas and the GM's notes."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QMenu, QVBoxLayout, QWidget

from warboard.editing.map import Amend, Erase
from warboard.editing.story import READY_MADE, SetTurnLimit
from warboard.model import Area, Unit
from warboard.model.battle import ONLY
from warboard.render.camera import Camera
from warboard.rules.commands.gm import Arrive
from warboard.rules.script.faults import script_faults
from warboard.rules.script.references import as_group, names_in_words
from warboard.rules.turn.objectives import is_scored
from warboard.timeline import Edit
from warboard.ui.battle.board import Board
from warboard.ui.battle.sentences import NameGap, NameSource
from warboard.ui.battle.sentences.gaps import MenuButton, NumberGap, TextGap, icon_button, offer, say_whose
from warboard.ui.battle.sentences.picking import MapPicker, paint_named
from warboard.ui.battle.story.author import OBJECTIVES, Author
from warboard.ui.battle.story.cards import ObjectiveCard, StoryCard, TriggerCard
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import Elided, button, clear, column, label, row, scrolled, tip
from warboard.ui.widgets.flow import Flow


class StoryPanel(QWidget):
    """Its cards outlive each change, so that a gap being filled stays where it is."""

    def __init__(self, board: Board, author: Author) -> None:
        super().__init__()
        self._board, self._author = board, author
        self.cards: dict[tuple[str, str], StoryCard] = {}
        self._open = ("", "")
        self._listed: dict[QLayout, object] = {}  # what each plain list was last made from
        self._look, self._begun = theme.current, True
        self.briefing = TextGap(
            "Briefing", "", lines=2, most=6, placeholder="The briefing: what the players are told"
        )
        self.notes = TextGap("Notes", "", lines=2, most=30, placeholder="Your own notes")
        self.briefing.changed.connect(partial(self._write, "briefing"))
        self.notes.changed.connect(partial(self._write, "notes"))
        self.limit = NumberGap("Last turn", 0, 0, 999, (0, "no limit"))
        self.holder = NameGap("Winner at the limit", "", "side", NameSource(board), blank="nobody")
        for gap in (self.limit, self.holder):
            gap.changed.connect(self._set_limit)
        self._then = label()
        self._ending = Flow("Last turn:", self.limit, self._then, self.holder)
        self.add_objective = MenuButton("+ Objective", self._offer_objectives)
        self.add_trigger = MenuButton("+ Trigger", self._offer_triggers)
        self.add_area = button(
            "+ Area", self._draw_area, does="Draw a named place, for objectives and triggers to use."
        )
        self.add_area.setStyleSheet(self.add_trigger.styleSheet())
        for each, does in (
            (self.add_objective, "Give a side something to fight for."),
            (self.add_trigger, "Make something happen when its time comes."),
            (self.add_area, "Drag out a named place, for objectives and triggers."),
        ):
            each.setToolTip(tip(does))
        self._lists = {kind: column(gap=4) for kind in (ObjectiveCard, TriggerCard)}
        self._reserves, self._areas = column(gap=2), column(gap=2)
        self._scroll = scrolled(
            column(
                *(label("Your notes", "heading"), self.notes, label("Briefing", "heading"), self.briefing),
                *(label("Objectives", "heading"), self._lists[ObjectiveCard], self._ending),
                *(label("Triggers", "heading"), self._lists[TriggerCard]),
                *(self._reserves, self._areas, None),
            ),
            sideways=False,
        )
        # Above the scrolling part, so that they are always in reach.
        self.setLayout(column(row(self.add_objective, self.add_trigger, self.add_area), self._scroll))
        board.changed.connect(self.refresh)
        board.opened.connect(self.refresh)
        board.closing.connect(self._forget)
        author.added.connect(self.open_card)
        board.canvas.overlays.append(self._mark_subjects)
        board.selection_changed.connect(self._mark_again)

    def _mark_again(self) -> None:
        if self.isVisible():
            self._board.canvas.update()

    def _offer_selection(self, menu: QMenu) -> None:
        """Say whom it will be about, since a unit that has just been placed is still selected."""
        board = self._board
        if board.selection:
            names = names_in_words(board.battle, "who", as_group(board.battle, board.selection))
            say_whose(menu, f"For {names}")

    def _offer_objectives(self, menu: QMenu) -> None:
        self._offer_selection(menu)
        for kind, form in OBJECTIVES.items():
            offer(menu, form.label, partial(self._author.objective, kind))

    def _offer_triggers(self, menu: QMenu) -> None:
        self._offer_selection(menu)
        for kind, made in READY_MADE.items():
            offer(menu, made.label, partial(self._author.ready_made, kind))
        menu.addSeparator()
        offer(menu, "One of your own", self._author.trigger)

    def _draw_area(self) -> None:
        self._board.use(MapPicker(self._board, "area", lambda _: self._reveal(self.notes)))

    def _write(self, field: str, text: str) -> None:
        if self._board.is_open and text != getattr(self._board.battle.header, field):
            self._board.do(Edit("header", ONLY, {field: text}))

    def _set_limit(self) -> None:
        self._board.do(SetTurnLimit(self.limit.value, self.holder.value))
        self.refresh()

    def open_card(self, table: str, id_: str) -> None:
        self._open = ("", "") if self._open == (table, id_) else (table, id_)
        self.refresh()
        self._board.canvas.update()
        if card := self.cards.get(self._open):
            self._reveal(card)

    def _reveal(self, widget: QWidget) -> None:
        # Once the layout has caught up.
        QTimer.singleShot(50, widget, lambda: self._scroll.ensureWidgetVisible(widget, 0, 4))

    def _mark_subjects(self, painter: QPainter, camera: Camera) -> None:
        board, card = self._board, self.cards.get(self._open)
        if (
            card
            and card.thing
            and self.isVisible()
            and board.tool is board.default_tool
            and not board.selection
        ):
            paint_named(painter, camera, board, tuple(n for n in card.names() if not n.startswith("side:")))

    def _close_card(self) -> None:
        """Once the battle begins, nothing stays marked on the map."""
        if self._board.battle.header.turn and not self._begun:
            self._open = ("", "")
        self._begun = self._board.battle.header.turn > 0

    def _forget(self) -> None:
        self._open = ("", "")
        self._drop(list(self.cards))

    def _drop(self, keys: Iterable[tuple[str, str]]) -> None:
        for card in [self.cards.pop(key) for key in keys]:
            card.id = ""  # so that words typed and not yet stored go nowhere
            card.hide()
            card.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not (self.isVisible() and self._board.is_open):
            return
        battle, header = self._board.battle, self._board.battle.header
        if self._look is not theme.current:
            self._look, self._listed = theme.current, {}
            self._drop(list(self.cards))
        self._close_card()
        self.briefing.set_text(header.briefing)
        self.notes.set_text(header.notes)
        self.limit.value, self.holder.value = header.turn_limit, header.holder
        for gap in (self.limit, self.holder):
            gap.refresh()
        self._then.setText("A tie goes to" if is_scored(battle) else "Then it goes to")
        for part in (self._then, self.holder):
            part.setVisible(header.turn_limit > 0)
        self._drop([key for key, card in self.cards.items() if not card.thing])
        faults = script_faults(battle)
        for kind, listing in self._lists.items():
            for place, id_ in enumerate(battle.tables[kind.TABLE]):
                if (key := (kind.TABLE, id_)) not in self.cards:
                    self.cards[key] = kind(self._board, id_)
                    self.cards[key].clicked.connect(partial(self.open_card, *key))
                    listing.insertWidget(place, self.cards[key])
                card = self.cards[key]
                own = card.own_faults() if isinstance(card, ObjectiveCard) else faults.get(id_, [])
                card.refresh(own, is_open=key == self._open)
        waves: dict[tuple[int, str, str], list[Unit]] = {}
        for unit in battle.units.values():
            if unit.fate == "reserve":
                waves.setdefault((unit.arrives, unit.side, unit.group), []).append(unit)
        reserves = [(_describe_wave(units), tuple(u.id for u in units)) for _, units in sorted(waves.items())]
        self._list(self._reserves, "In reserve", reserves, self._wave_row)
        self._list(self._areas, "Areas", [area.copy() for area in battle.areas.values()], self._area_row)

    def _list(
        self, listing: QVBoxLayout, title: str, rows: list[Any], make: Callable[[Any], QLayout]
    ) -> None:
        if rows != self._listed.get(listing):
            self._listed[listing] = rows
            clear(listing)
            if rows:
                listing.addWidget(label(title, "heading"))
            for each in rows:
                listing.addLayout(make(each))

    def _wave_row(self, wave: tuple[str, tuple[str, ...]]) -> QLayout:
        (text, ids), board = wave, self._board
        name, now = (
            Elided(text),
            button(
                "Bring on", lambda: board.do(Arrive(ids)), does="Bring these reserves onto the field at once."
            ),
        )
        name.setToolTip(tip(text))
        now.setToolTip(tip("Bring them on now, whatever they were waiting for."))
        now.setStyleSheet("padding: 2px 6px;")
        line = row(name, icon_button("selection", "Select them", partial(board.select, ids)), now)
        line.setStretchFactor(name, 1)
        return line

    def _area_row(self, area: Area) -> QLayout:
        board, name, ref = self._board, QLineEdit(area.name, maxLength=200), ((Area.TABLE, area.id),)
        name.setAccessibleName("The area’s name")

        def rename() -> None:
            if name.isModified() and name.text().strip() not in ("", area.name) and board.is_open:
                name.setModified(False)
                board.do(Amend(ref, {"name": name.text().strip()}))

        name.editingFinished.connect(rename)
        return row(name, icon_button("delete-outline", "Delete the area", lambda: board.do(Erase(ref))))


def _describe_wave(units: list[Unit]) -> str:
    first = units[0]
    names = f"{first.group} ({len(units)})" if first.group else ", ".join(unit.name for unit in units)
    return f"Turn {first.arrives}: {names}" if first.arrives else names
