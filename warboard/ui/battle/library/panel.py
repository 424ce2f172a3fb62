"""The library panel: search, filter, and click or drag onto the map."""

from operator import methodcaller

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QMenu, QWidget

from warboard.files.library import Shelf, library
from warboard.files.library_file import SavedArmy
from warboard.geometry.cells import cell_at
from warboard.library.armies import (
    MAX_UNITS,
    Recruit,
    parse_army,
    recruit,
    recruits_of,
    split_amount,
    units_wanted,
)
from warboard.library.search import Catalogue
from warboard.model import Profile, UnitType, slug
from warboard.ui.battle.board import Board
from warboard.ui.battle.library import importing, keeping
from warboard.ui.battle.library.editing import edit_type
from warboard.ui.battle.library.listing import Item, TypeList
from warboard.ui.battle.library.placing import Placement, PlaceTool
from warboard.ui.widgets.common import ask, button, choice, column, label, popup_menu, row

_MINE, _ARMIES = ":mine", ":armies"
_SHELVES: tuple[Shelf, ...] = ("types", "armies")
_CRS = {
    "Any CR": None,
    "CR 0–1/2": (0, 0.99),
    "CR 1": (1, 1.99),
    "CR 2–4": (2, 4.99),
    "CR 5–8": (5, 8.99),
    "CR 9–12": (9, 12.99),
    "CR 13–16": (13, 16.99),
    "CR 17+": (17, 999),
}
_FIRST = ("troop", "hero", "engine")  # the kinds that an army is usually made of


class LibraryPanel(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self._catalogue = Catalogue(())
        self._seen: tuple[object, ...] = ()
        self._problems: list[str] = []
        self._unfiltered = False
        self._picked = ""  # the side that the GM chose, if any
        self.search = QLineEdit(placeholderText="Search, or ask for “120 orcs”", clearButtonEnabled=True)
        self.search.setMaxLength(500)
        self.kinds, self.crs = choice(()), choice((name, name) for name in _CRS)
        self.sides, self.shapes = choice(()), choice((("in a line", "line"), ("in a block", "block")))
        self.sides.setSizeAdjustPolicy(self.sides.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.listing = TypeList()
        self.status = label(role="dim", wrap=True)
        names = ("Search the library", "Kind", "CR", "Side", "Formation")
        for field, name in zip(
            (self.search, self.kinds, self.crs, self.sides, self.shapes), names, strict=True
        ):
            field.setAccessibleName(name)
        more = button("More", lambda: None, does="Import units, edit spells, and the rest.")
        more.setMenu(self._more_menu())
        makers = (
            button(text, board.table[id_].trigger, does=does)
            for text, id_, does in (
                ("New unit", "new-unit", "Make a unit of your own."),
                ("New hero", "new-hero", "Make a hero from a class and a level."),
            )
        )
        whose = row(label("Place for"), self.sides, self.shapes)
        whose.setStretchFactor(self.sides, 1)
        self.setLayout(
            column(
                self.search, row(self.kinds, self.crs), self.listing, self.status, whose, row(*makers, more)
            )
        )
        self._wire()
        self._catch_up()

    def _wire(self) -> None:
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.arm)
        self.search.installEventFilter(self)
        for box in (self.kinds, self.crs):
            box.currentIndexChanged.connect(self._filter)
        self.shapes.currentIndexChanged.connect(self._follow_choices)
        # Choosing the side that was only suggested changes no index, but is a choice all the same.
        for chosen in (self.sides.currentIndexChanged, self.sides.activated):
            chosen.connect(self._pick_side)
        self.listing.picked.connect(self.arm)
        self.listing.dragged.connect(self._drag)
        self.listing.dropped.connect(self._drop)
        self.listing.doubleClicked.connect(self._edit)
        self.listing.customContextMenuRequested.connect(self._open_menu)
        self.listing.selectionModel().currentChanged.connect(self._tell)
        for signal in (self.board.opened, self.board.changed, keeping.news.changed):
            signal.connect(self._catch_up)

    def _more_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction("Import a file…", lambda: importing.choose(self.board))
        for id_ in ("paste-units", "spells"):
            menu.addAction(self.board.table[id_])
        menu.addSeparator()
        menu.addAction("Export those listed…", self._export)
        menu.addAction("Delete my own among those listed…", lambda: self._delete(self.listing.items))
        return menu

    def start_typing(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def offer(self, name: str) -> None:
        """Show a unit that was just made, ready to be placed."""
        self._catch_up()
        self.kinds.setCurrentIndex(0)
        self.crs.setCurrentIndex(0)
        self.search.setText(name)
        self.arm()

    def offer_placement(self, placement: Placement) -> None:
        self._suggest_side(placement.recruits[0].type)
        tool = PlaceTool(self.board, placement, self.sides.currentData(), self.shapes.currentData())
        tool.side_is_chosen = self._picked in self.board.battle.sides
        tool.side_changed = self._show_side
        self.board.use(tool)

    def show_own(self) -> None:
        self.search.clear()
        self.crs.setCurrentIndex(0)
        self.kinds.setCurrentIndex(self.kinds.findData(_MINE))

    def placement(self) -> Placement | None:
        """What the current row stands for, with the number that was typed."""
        item = self.listing.current
        if not isinstance(item, UnitType):
            return Placement.of(item) if isinstance(item, SavedArmy) else item
        number, in_units, _ = self._amount()
        if not 0 < units_wanted(item, number, in_units=in_units) <= MAX_UNITS:
            return None
        return Placement(recruit(item, number, in_units=in_units))

    def arm(self) -> None:
        if placement := self.placement():
            self.offer_placement(placement)

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys walk the list without leaving the search box."""
        arrows = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in arrows:
            QApplication.sendEvent(self.listing, event)
            return True
        return False

    def _catch_up(self) -> None:
        if not self.board.is_open or (self._seen and not self.isVisible()):
            return
        battle, shelves = self.board.battle, library()
        sides = [(side.name, side.id) for side in battle.sides.values()]
        if sides != [(self.sides.itemText(i), self.sides.itemData(i)) for i in range(self.sides.count())]:
            self._refill(self.sides, sides)
        # A battle from another computer brings types that this library lacks.
        brought = {id_: kind for id_, kind in battle.types.items() if id_ not in shelves.types}
        if (seen := (shelves.path, shelves.stamp, *brought)) != self._seen:
            self._seen = seen
            types = shelves.types | brought
            self._catalogue = Catalogue(types.values())
            others = sorted({kind.kind for kind in types.values()} - {"", *_FIRST})
            special = (("Everything", ""), ("My own", _MINE), ("Armies", _ARMIES))
            self._refill(self.kinds, [*special, *((kind.capitalize(), kind) for kind in (*_FIRST, *others))])
            self._filter()
        self._follow_choices()

    @staticmethod
    def _refill(box: QComboBox, options: list[tuple[str, str]]) -> None:
        with QSignalBlocker(box):
            chosen = box.currentData()
            box.clear()
            for text, value in options:
                box.addItem(text, value)
            box.setCurrentIndex(max(0, box.findData(chosen)))

    def _pick_side(self) -> None:
        self._picked = self.sides.currentData()
        if isinstance(tool := self.board.tool, PlaceTool):
            tool.choose_side(self._picked)
        self._follow_choices()

    def _follow_choices(self) -> None:
        battle, tool = self.board.battle, self.board.tool
        self.listing.dress(battle.sides.get(self.sides.currentData()), library().pictures | battle.pictures)
        if isinstance(tool, PlaceTool):
            tool.shape = self.shapes.currentData()
            self.board.dispatch_to_tool(tool.changed)

    def _amount(self) -> tuple[int | None, bool, str]:
        text = self.search.text()
        return (None, False, text) if slug(text) in self._catalogue.names.types else split_amount(text)

    def _filter(self) -> None:
        kind, crs = self.kinds.currentData(), _CRS[self.crs.currentData()]
        items = self._matching(kind, crs)
        # A filter left on, as one is after an import, must not hide what is asked for by name.
        self._unfiltered = bool(not items and (kind or crs) and self.search.text().strip())
        self.listing.show_items(self._matching("", None) if self._unfiltered else items)
        self._tell()

    def _matching(self, kind: str, crs: tuple[float, float] | None) -> list[Item]:
        shelves, words = library(), self._amount()[2]
        types = (
            []
            if kind == _ARMIES
            else self._catalogue.search(words, kind="" if kind == _MINE else kind, crs=crs)
        )
        if not words.strip():
            types.sort(
                key=lambda one: (
                    not shelves.is_own("types", one.id) or len(shelves.own.types) > 30,
                    one.kind not in _FIRST,
                )
            )
        armies = [
            army
            for army in (shelves.armies.values() if kind in ("", _MINE, _ARMIES) and not crs else ())
            if all(word in army.id for word in slug(words).split("-"))
        ]
        items: list[Item] = [*types, *armies]
        if kind == _MINE:
            items = [item for item in items if self._shelf_of(item)]
        self._problems = []
        if not items and words.strip() and not kind and not crs:
            groups: dict[str, list[Recruit]] = {
                army.name: recruits_of(one.unit for one in army.members) for army in shelves.armies.values()
            }
            recruits, self._problems = parse_army(self.search.text(), self._catalogue.names.types, groups)
            items = [Placement(recruits)] if recruits else []
        return items

    def _tell(self) -> None:
        placement, error = self.placement(), library().error
        if placement:
            self._suggest_side(placement.recruits[0].type)
        if self._problems or error:
            told = " ".join(self._problems[:2]) or f"Your own units cannot be read. {str(error)[:300]}"
        elif not self.listing.items:
            told = "Nothing matches."
        elif not placement:
            told = f"Ask for at least one, and at most {MAX_UNITS:,} units."
        elif len(placement.recruits) > 1:
            told = f"{len(placement.recruits):,} units: press Enter, click or drag."
        else:
            told = f"{len(self.listing.items):,} listed. Click one, or drag it to the map."
        aside = "The filters match nothing, so are ignored. " if self._unfiltered and placement else ""
        self.status.setText(aside + told)

    def _suggest_side(self, kind: Profile) -> None:
        """Player characters join the players. Until the GM picks a side, monsters join their enemy."""
        sides = self.board.battle.sides
        ours = next((id_ for id_, side in sides.items() if side.players), next(iter(sides), ""))
        theirs = next((id_ for id_ in sides if id_ in self.board.battle.foes.get(ours, ())), ours)
        if "pc" in kind.tags:
            side = ours
        elif self._picked in sides:
            side = self._picked
        elif kind.kind == "engine":
            return  # either side may have engines, so they go with whatever was placed last
        else:
            side = theirs if kind.cr is not None and kind.kind not in _FIRST else ours
        self._show_side(side)

    def _show_side(self, side: str) -> None:
        battle = self.board.battle
        if side != self.sides.currentData():
            with QSignalBlocker(self.sides):
                self.sides.setCurrentIndex(self.sides.findData(side))
            self.listing.dress(battle.sides.get(side), library().pictures | battle.pictures)

    def _drag(self, on_screen: QPoint) -> None:
        canvas, tool = self.board.canvas, self.board.tool
        if isinstance(tool, PlaceTool):
            pixel = canvas.mapFromGlobal(on_screen)
            tool.aim(cell_at(canvas.camera.to_world(QPointF(pixel))) if canvas.rect().contains(pixel) else -1)

    def _drop(self, on_screen: QPoint) -> None:
        canvas, tool = self.board.canvas, self.board.tool
        if isinstance(tool, PlaceTool) and canvas.rect().contains(canvas.mapFromGlobal(on_screen)):
            self._drag(on_screen)
            tool.place()

    @staticmethod
    def _shelf_of(item: Item | None) -> Shelf | None:
        """Where it is kept, if it is the GM's own."""
        if not isinstance(item, UnitType | SavedArmy):
            return None
        name: Shelf = "types" if isinstance(item, UnitType) else "armies"
        return name if library().is_own(name, item.id) else None

    def _open_menu(self, at: QPoint) -> None:
        item = self.listing.current
        if item is None:
            return
        menu = popup_menu(self)
        menu.addAction("Place", self.arm)
        if isinstance(item, UnitType):
            menu.addAction("Edit…" if self._shelf_of(item) else "Edit a copy…", self._edit)
        if self._shelf_of(item):
            menu.addAction("Delete…", lambda: self._delete([item]))
        menu.popup(self.listing.mapToGlobal(at))

    def _edit(self) -> None:
        if isinstance(item := self.listing.current, UnitType):
            self.board.use(self.board.default_tool)
            edit_type(self.board, item)

    def _delete(self, items: list[Item]) -> None:
        own = [item for item in items if not isinstance(item, Placement) and self._shelf_of(item)]
        if not own:
            self.board.say("None of those listed is your own.", at_cursor=False)
            return
        what = f"“{own[0].name}”" if len(own) == 1 else f"these {len(own):,} units and armies"
        question = f"Delete {what} from your library? Battles keep their own copies."
        if ask(self, "Your library", question, "Delete", "Cancel") == "Delete":
            for name in _SHELVES:
                if ids := [item.id for item in own if self._shelf_of(item) == name]:
                    keeping.change(self, methodcaller("remove", name, *ids))

    def _export(self) -> None:
        from warboard.importers.creatures.roster import library_rows

        types = [item for item in self.listing.items if isinstance(item, UnitType)]
        keeping.write_rows(
            self.board, library_rows(types, self.board.battle.spells | library().spells), "units"
        )
