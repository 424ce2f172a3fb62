"""What every tool that aims an attack or a spell shares."""

from PySide6.QtCore import Qt

from warboard.geometry.cells import Cell, block, centre, distance, range_in_cells
from warboard.model import Battle, Spell, Unit
from warboard.rules.combat.modifiers import Strike
from warboard.rules.combat.reactions import counterer
from warboard.rules.commands.heroes import UseExploit
from warboard.rules.commands.unit import Cast, Move
from warboard.rules.odds import blast_odds
from warboard.rules.play import Command
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.reach import reach
from warboard.rules.status import can_act, name_of
from warboard.timeline import Batch
from warboard.ui.battle.board import Board
from warboard.ui.battle.play import odds_card
from warboard.ui.battle.play.intent import may_read
from warboard.ui.battle.play.odds_card import OddsRow
from warboard.ui.canvas.tool import Tool


class AimTool(Tool):
    """Gives way to the default tool as soon as what it aims for is no longer possible."""

    cursor = Qt.CursorShape.CrossCursor
    spell: Spell | None = None  # a stunt has none, and needs no action

    def __init__(self, board: Board, caster: Unit | None) -> None:
        self.board, self.caster = board, caster
        self.card: list[OddsRow] = []

    def possible(self) -> bool:
        board, caster = self.board, self.caster
        if caster is None:
            return True
        if board.battle.units.get(caster.id) is not caster or caster.fate != "fighting":
            return False
        return self.spell is None or (board.selection == (caster.id,) and can_act(board.battle, caster))

    def changed(self) -> None:
        if not self.possible():
            self.board.use(self.board.default_tool)

    def fire(self, command: Command, ask: bool) -> None:
        board = self.board
        if not board.do(command, ask=ask):
            return
        if board.tool is self:
            board.use(board.default_tool)
        # The odds of an attack on what is under the cursor would only hide the result.
        board.dispatch_to_tool(board.tool.left)

    def counter_warning(self, path: tuple[Cell, ...]) -> list[OddsRow]:
        """If an enemy would stop the spell, cast at the end of this move, and the audience may know that."""
        if not (self.caster and self.spell):
            return []
        caster, knows = self.caster.copy(cell=path[-1]) if path else self.caster, self.board.knows
        found = counterer(self.board.battle, caster, self.spell)
        if not (found and knows.unit(found[0]) and knows.ratings(found[0].side)):
            return []
        return [odds_card.remark(f"{found[0].name} will stop it with {found[1].name}", warn=True)]

    def odds_lines(self, strikes: list[Strike]) -> list[OddsRow]:
        watcher, battle = self.board.canvas.watcher, self.board.battle
        if (
            not strikes
            or not watcher
            or not may_read(watcher.knows, self.caster, *(s.target for s in strikes))
        ):
            return []
        return odds_card.describe_many(
            [
                (name_of(battle, s.target), odds)
                for s, odds in zip(strikes, blast_odds(battle, strikes), strict=True)
            ]
        )


def cells_in_range(board: Board, caster: Unit, yards: float) -> frozenset[Cell]:
    battle, cells = board.battle, range_in_cells(yards)
    square = block(caster.cell, cells, battle.terrain.columns, battle.terrain.rows)
    return frozenset(cell for cell in square if distance(caster.cell, cell, battle.diagonal) <= cells)


def stepped(battle: Battle, caster: Unit) -> list[tuple[Unit, tuple[Cell, ...]]]:
    """The caster as it would be in each empty cell of its move, with the path; safest and nearest first."""
    if is_engaged(battle, caster):
        return []
    moves = reach(battle, caster)
    cells = sorted(moves.ends.keys() - battle.at.keys(), key=lambda c: (c in moves.contact, moves.ends[c], c))
    return [(caster.copy(cell=cell, airborne=battle.flies(caster)), moves.path(cell)) for cell in cells]


def after_moving(cast: Cast | UseExploit, path: tuple[Cell, ...], title: str) -> Command:
    """The spell or exploit, after a move along `path` if there is one, as one step of history."""
    return Batch(title, (Move(cast.unit, centre(path[-1])), cast)) if path else cast
