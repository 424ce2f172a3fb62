"""A battle's page: the map, the selection, and whether the GM is setting up or playing."""

from collections.abc import Iterable

from PySide6.QtCore import Signal

from warboard.dice import Dice, RollNeeded
from warboard.geometry.cells import square_name
from warboard.model import Battle, Event, Unit
from warboard.model.events.rolls import NeededRoll
from warboard.rules.game import Game
from warboard.rules.play import Command, Play
from warboard.rules.status import player_of
from warboard.timeline import Entry
from warboard.ui.canvas.battle import Canvas, Pointer
from warboard.ui.shell.page import Page
from warboard.ui.shell.page_actions import add_page_actions
from warboard.views import Audience, Knowledge

_MANY_UNITS, _MANY_SHAPES, _WIDE_MAP = 200, 1000, 2000 * 2000  # the last in square yards


class Board(Page[Canvas, Play]):
    selection_changed = Signal()
    mode_changed = Signal()
    unit_double_clicked = Signal()  # the selected one

    def __init__(self) -> None:
        super().__init__(Canvas())
        add_page_actions(self)
        self.selection: tuple[str, ...] = ()
        self._arranging = False
        self.canvas.problem.connect(lambda text: self.say(text, at_cursor=False))
        self.canvas.moved.connect(self._name_place)
        self.canvas.tool_pieces = lambda: self.tool.pieces(self.canvas.view)
        self.done.connect(lambda entry: self.canvas.play(entry.events))

    @property
    def game(self) -> Game:
        game = self.document.game
        assert isinstance(game, Game)
        return game

    def carry_out(self, command: Command, dice: Dice) -> Entry[Event]:
        return self.game.do(command, dice, self.work_advanced.emit)

    @property
    def battle(self) -> Battle:
        return self.game.battle

    @property
    def selected(self) -> list[Unit]:
        units = self.battle.units
        return [units[id_] for id_ in self.selection]

    @property
    def whose_go(self) -> Unit | None:
        """The hero whose player leads the one selected unit, while its side is acting."""
        if len(self.selection) != 1 or self.setting_up or self.battle.header.over:
            return None
        unit = self.battle.units.get(self.selection[0])
        hero = unit and unit.side == self.battle.header.acting and player_of(self.battle, unit)
        return hero if hero and self.knows.unit(hero) else None

    @property
    def audience(self) -> Audience:
        assert self.canvas.watcher
        return self.canvas.watcher.audience

    @property
    def knows(self) -> Knowledge:
        """What may be shown on this page: everything, unless the players are watching."""
        assert self.canvas.watcher
        return self.canvas.watcher.knows

    @property
    def is_vast(self) -> bool:
        battle = self.battle
        shapes = len(battle.zones) + sum(len(scenery.shapes) for scenery in battle.scenery.values())
        width, height = battle.map.size
        return len(battle.units) > _MANY_UNITS or shapes > _MANY_SHAPES or width * height > _WIDE_MAP

    @property
    def setting_up(self) -> bool:
        """Units move freely and clicks attack nobody: before the battle, in a lull, or by the GM's choice."""
        return self._arranging or not self.battle.header.acting

    def set_arranging(self, arranging: bool) -> None:
        self._arranging = arranging
        self.tool.abort()
        self.tool.changed()
        self.mode_changed.emit()
        self.refresh()

    def select(self, ids: Iterable[str]) -> None:
        ids = tuple(dict.fromkeys(id_ for id_ in ids if id_ in self.battle.units))
        if ids != self.selection:
            self.selection = ids
            self.tool.changed()
            self.selection_changed.emit()
            self.refresh_tool()

    def show_document(self) -> None:
        self.selection, self._arranging = (), False
        self.place.clear()
        self.canvas.show_battle(self.battle)
        self.canvas.fit()

    def catch_up(self, crossed: list[Entry[Event]]) -> None:
        self.canvas.refresh(crossed)
        if self.canvas.pointer:
            self._name_place(self.canvas.pointer)
        else:
            self.place.clear()
        fallen = {
            id_
            for entry in crossed
            for table, id_, field, _, _ in entry.changes
            if field == "fate" and table == "units"
        }
        units = self.battle.units
        self.select(
            id_
            for id_ in self.selection
            if id_ in units and not (id_ in fallen and units[id_].fate in ("destroyed", "routed"))
        )

    def wording(self, needed: RollNeeded) -> str:
        if not self.players_watching:
            return needed.prompt
        request = needed.request.redacted(self.knows) if isinstance(needed.request, NeededRoll) else None
        return request.prompt() if request else ""

    def escape(self) -> None:
        if self.tool is self.default_tool and not self.tool.abort():
            self.select(())
        super().escape()

    def _name_place(self, pointer: Pointer) -> None:
        if self.is_open and self.battle.terrain.holds(pointer.cell):
            plot = self.battle.terrain.plot(pointer.cell)
            facts = [square_name(pointer.cell), plot.kind.replace("-", " ")]
            facts += ["on fire"] * (pointer.cell in self.battle.flames)
            facts += [f"height {height}"] if (height := self.battle.terrain.heights.get(pointer.cell)) else []
            facts += [f"costs {plot.cost:g}"] if plot.cost != 1 else []
            facts += [f"{plot.cover} cover"] if plot.cover != "none" and plot.cover not in plot.kind else []
            if token := self.canvas.token_at(pointer.at):
                steps = f" {token.face.left}/{token.face.steps}" if token.face.steps else ""
                name = token.name if len(token.name) <= 40 else f"{token.name[:39]}…"
                facts.insert(0, f"{name}{steps}")
            self.place.setText(" · ".join(facts))
        else:
            self.place.clear()
