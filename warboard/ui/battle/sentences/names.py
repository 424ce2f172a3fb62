"""The gap in a sentence that names something: units, walls, an area, a side, a trigger or a phase."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QMenu

from warboard.editing.map import Amend
from warboard.model import Battle
from warboard.reports.places import square_at
from warboard.rules.script.references import RELATIVE, as_group, name_of_reference, names_in_words, refers_to
from warboard.rules.script.vocabulary import PickKind
from warboard.rules.status import name_of, with_square
from warboard.ui.battle.board import Board
from warboard.ui.battle.sentences.gaps import Gap, offer, toggled
from warboard.ui.battle.sentences.picking import WITH_UNITS, WITH_WALLS, MapPicker
from warboard.ui.widgets.common import caption
from warboard.views import GM, Knowledge

_WANTED = {
    "who": "whom?",
    "target": "whom or what?",
    "section": "which wall?",
    "gate": "which gate?",
    "area": "where?",
    "side": "which side?",
    "step": "what?",
}
_PLACES = (
    *("the bridge", "the camp", "the caves", "the ford", "the hill", "the keep", "the pass", "the road"),
    *("the ships", "the square", "the temple", "the village", "the woods"),
)
_MOST_LISTED = 300  # in one submenu; the map holds the rest


@dataclass(frozen=True)
class NameSource:
    """Where the names in some sentences come from."""

    board: Board | None = None  # None for what belongs to no battle, such as an exploit in the library
    live: bool = False  # the map can be clicked, as it cannot under a modal dialog
    doer: bool = False  # somebody does it, so it may name itself, its target, friends and enemies
    itself: str = ""  # the trigger or phase being edited, which cannot wait for itself

    @property
    def knows(self) -> Knowledge:
        return self.board.knows if self.board and self.board.is_open else Knowledge(Battle.blank(), GM)


class NameGap(Gap):
    """Its value is one name or a tuple of them. `blank` is what it says if it may be left empty.

    With `crowds` off, it offers no side or area where units are meant.
    """

    def __init__(
        self,
        name: str,
        value: str | tuple[str, ...],
        kind: PickKind,
        source: NameSource,
        *,
        blank: str = "",
        crowds: bool = True,
    ) -> None:
        self.kind, self._source, self._blank, self._crowds = kind, source, blank, crowds
        self._picker: MapPicker | None = None
        super().__init__(name, value)

    @property
    def names(self) -> tuple[str, ...]:
        return self.value if isinstance(self.value, tuple) else (self.value,) * bool(self.value)

    def refresh(self) -> None:
        battle, kind = self._source.knows.battle, self.kind
        lost = any(name not in RELATIVE and not refers_to(battle, kind, name) for name in self.names)
        text = names_in_words(battle, kind, self.names) if self.names else self._blank or _WANTED[kind]
        self.show_text(text, wanting=lost or not (self.names or self._blank))

    def begin(self) -> bool:
        """Ask for it on the map, if it must be filled and can be there."""
        if self.names or self._blank or not self._on_map():
            return False
        self.pick(self.kind)
        return True

    def _on_map(self) -> bool:
        return self._source.live and self.kind not in ("side", "step")

    def pick(self, kind: PickKind, kept: tuple[str, ...] = ()) -> None:
        if board := self._source.board:
            self._picker = MapPicker(board, kind, self._picked, kept=kept, areas=self._crowds)
            board.use(self._picker)

    def _picked(self, names: tuple[str, ...]) -> None:
        self.choose(names if isinstance(self.value, tuple) else names[-1].removeprefix("area:"))

    def hideEvent(self, event: QHideEvent) -> None:
        if self._picker and not event.spontaneous():
            self._picker.give_way()

    def fill(self, menu: QMenu) -> None:
        board, kind = self._source.board, self.kind
        if self._on_map():
            offer(
                menu, "Draw or pick it on the map" if kind == "area" else "Pick on the map", self._pick_anew
            )
            if self.names and kind != "area":
                offer(menu, "Add more from the map", partial(self.pick, kind, self.names))
        if kind in WITH_UNITS and board and board.is_open and board.selection:
            chosen = as_group(board.battle, board.selection)
            text = f"The selection: {names_in_words(board.battle, kind, chosen)}"
            offer(menu, text, partial(self.choose, chosen))
        if self._on_map() and kind in WITH_UNITS and self._crowds:
            offer(menu, "Draw a new area", partial(self.pick, "area"))
        for title, options in self._options():
            menu.addSeparator()
            target = menu.addMenu(caption(title)) if title and options else menu
            for text, name in options[:_MOST_LISTED]:
                # One more unit or wall joins the others; anything wider stands alone.
                adds = title or name in self.names
                after = (
                    name if isinstance(self.value, str) else toggled(self.value, name) if adds else (name,)
                )
                offer(target, text, partial(self.choose, after), chosen=name in self.names)
        if self.names and (self._blank or isinstance(self.value, tuple)):
            menu.addSeparator()
            offer(menu, self._blank.capitalize() or "Clear", partial(self.choose, type(self.value)()))
        if kind == "area" and board and self._on_map() and self.value in board.battle.areas:
            names, taken = menu.addMenu("Call it"), {area.name for area in board.battle.areas.values()}
            for name in (name for name in _PLACES if name not in taken):
                offer(names, name, partial(board.do, Amend((("areas", self.value),), {"name": name})))
        if menu.isEmpty():
            menu.addAction("There is none yet").setEnabled(False)

    def _pick_anew(self) -> None:
        self.pick(self.kind)

    def _options(self) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        """Runs of (text, name), each with the title of its submenu if it has one."""
        source, kind, knows = self._source, self.kind, self._source.knows
        battle = knows.battle
        areas = battle.areas if knows.gm else {}
        if kind in ("side", "area", "step"):
            steps = (*battle.triggers, *battle.plans) if knows.gm else ()
            ids = battle.sides if kind == "side" else areas if kind == "area" else steps
            others = (id_ for id_ in ids if kind != "step" or id_ != source.itself)
            yield "", [(name_of_reference(battle, kind, id_), id_) for id_ in others]
            return
        if source.doer:
            relative = RELATIVE if kind in WITH_UNITS else ("target",)
            yield "", [(RELATIVE[name].capitalize(), name) for name in relative]
        if kind in WITH_UNITS:
            units = list(filter(knows.unit, battle.units.values()))
            yield (
                "",
                [(group, f"group:{group}") for group in dict.fromkeys(u.group for u in units if u.group)],
            )
            if self._crowds:
                yield "", [(f"All of {side.name}", f"side:{side.id}") for side in battle.sides.values()]
                yield "", [(f"In {area.name or area.id}", f"area:{area.id}") for area in areas.values()]
            for side in battle.sides.values():
                yield f"Units of {side.name}", [(u.name or u.id, u.id) for u in units if u.side == side.id]
        if kind in WITH_WALLS:
            walls = [
                (with_square(name_of(battle, section), square_at(battle, at)), section.id)
                for section in sorted(battle.sections.values(), key=lambda section: not section.gate)
                if knows.point(at := battle.terrain.middles[section.id]) and (section.gate or kind != "gate")
            ]
            yield "" if kind == "gate" else "Walls and gates", walls
