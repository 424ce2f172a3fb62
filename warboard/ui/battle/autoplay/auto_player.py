"""The board playing units: one command at a time, through the same door as the GM's own."""

from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from warboard.document import settings
from warboard.model import Event, Unit
from warboard.model.units import FALLEN
from warboard.rules.commands.fates import wavering
from warboard.rules.commands.unit import Begin, EndTurn
from warboard.rules.play import Command
from warboard.rules.status import player_of
from warboard.tactics import AutoPlay, Referee, choose_commands, ready_units
from warboard.timeline import Entry
from warboard.ui.battle.board import Board

# Each pace's share of the time that an action takes to watch. At 0 a side's whole go is one step.
PACES = {"Action by action": 1.0, "Brisk": 0.3, "A side at a time": 0.0}
_MOVE, _ROLL, _EACH_ROLL, _WHOLE_GO = 0.45, 0.7, 0.25, 0.9  # seconds
_ASK_AGAIN = 80  # milliseconds, while the players' screen is showing a moment


class AutoPlayer(QObject):
    """Plays the units or sides handed to it, a command at each tick of a timer. An undo pauses it."""

    changed = Signal()

    def __init__(self, board: Board, wall_is_busy: Callable[[], bool] = bool) -> None:
        super().__init__(board)
        self.board, self._wall_is_busy = board, wall_is_busy
        self.sides: frozenset[str] = frozenset()  # those that the board plays, turn after turn
        self.pcs = False
        self.paused = False
        self.paused_for = ""  # what has befallen a player character, if that is why
        self._handed_over: frozenset[str] | None = None  # units handed over for this go alone
        self._go = (0, "")  # the turn and the side of that go
        self._ends_turn = False
        self._commands: Iterator[Command] | None = None
        self._referee = Referee()
        self._acting = False
        self._awaits_choice = False  # the pause is for a wavering hero, and ends by itself
        self._played_out = False  # its units have had their orders in this go
        self._first = self._last = self._head = 0  # entries: before and after its latest run, and last seen
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        board.changed.connect(self._on_change)
        board.mode_changed.connect(self._wake)
        board.closing.connect(self.stop)
        board.opened.connect(self._forget)

    @property
    def pace(self) -> str:
        pace = settings.get("auto-play pace", "")
        return pace if isinstance(pace, str) and pace in PACES else "Brisk"

    def set_pace(self, pace: str) -> None:
        settings.put("auto-play pace", pace)
        self._commands = None
        self.changed.emit()

    @property
    def engaged(self) -> bool:
        """Whether it is the board's go, paused or not."""
        if not self.board.is_open or self.board.battle.header.over or self.board.setting_up:
            return False
        return self._handed_over is not None or self.board.battle.header.acting in self.sides

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def waiting_for(self) -> list[Unit]:
        """The players' units that must act before the turn can end."""
        if not (self.engaged and self._played_out) or self.pcs or (self._handed_over and not self._ends_turn):
            return []
        battle, handed_over = self.board.battle, self._handed_over or ()
        return [u for u in ready_units(battle, pcs=True) if player_of(battle, u) and u.id not in handed_over]

    # Handing over

    def play_units(self, ids: Iterable[str]) -> None:
        """Units that the GM has picked are played whoever they are."""
        self._start(frozenset(ids), ends_turn=False)

    def play_turn(self, pcs: bool = False) -> None:
        if self._begin():
            self._start(
                frozenset(unit.id for unit in ready_units(self.board.battle, pcs=pcs or self.pcs)),
                ends_turn=True,
            )

    def play_pcs_too(self) -> None:
        """For this turn or, if the whole battle was handed over, for the rest of it."""
        self.pcs = self.sides >= self.board.battle.sides.keys()
        self.play_turn(pcs=True)

    def play_sides(self, sides: Iterable[str]) -> None:
        self.sides, self._referee = frozenset(sides), Referee()
        if self.sides == self.board.battle.sides.keys() and not self._begin():
            self.sides = frozenset()
        self._start(None, ends_turn=True)

    def _begin(self) -> bool:
        board = self.board
        if not board.battle.header.acting and not board.do(Begin()):
            return False
        board.set_arranging(False)
        board.select(())
        return True

    def _start(self, units: frozenset[str] | None, ends_turn: bool) -> None:
        header = self.board.battle.header
        self._handed_over, self._ends_turn, self._go = units, ends_turn, (header.turn, header.acting)
        self._played_out = False
        self.resume()

    def pause(self) -> None:
        if self.engaged:
            self.paused, self.paused_for = True, ""
            self._wake()

    def resume(self) -> None:
        self.paused, self.paused_for, self._commands = False, "", None
        self._wake()

    def stop(self) -> None:
        self.sides, self._handed_over, self._commands, self.paused = frozenset(), None, None, False
        self.pcs = False
        self._timer.stop()
        self.changed.emit()

    @property
    def can_take_back(self) -> bool:
        return self._first != self._last == self.board.history.head and not self.board.locked

    def take_back(self) -> None:
        """Undo all that the board has done since anyone else last did anything."""
        self.board.canvas.stop_playing()
        self.board.history.go_to(self._first)
        self._handed_over = None
        self._wake()

    # Playing

    def _forget(self) -> None:
        self._first = self._last = self._head = self.board.history.head

    def _on_change(self, crossed: list[Entry[Event]]) -> None:
        if not crossed:
            return
        board, header = self.board, self.board.battle.header
        onward = len(crossed) == 1 and crossed[0].parent == self._head and not board.locked
        self._head = board.history.head
        if any(event.kind == "acts" for entry in crossed for event in entry.events) or not onward:
            self._played_out = False
        if self._go != (header.turn, header.acting):
            self._handed_over = None
        if not self._acting:
            self._commands = None
            if not onward:
                # After an undo it waits, or it would at once do the same again.
                self.paused, self.paused_for, self._referee = True, "", Referee()
            elif not self.engaged:
                self.paused = False
        if onward:
            self._heed_heroes(crossed[0])
        if not self._acting:
            self._wake(_MOVE)

    def _heed_heroes(self, entry: Entry[Event]) -> None:
        """Pause when a player character falls or wavers, and go on once every waverer has chosen."""
        battle, knows = self.board.battle, self.board.knows
        befell = [
            (unit.name if knows.unit(unit) else "A hero", field)
            for table, id_, field, _, after in entry.changes
            if table == "units" and ((field == "fate" and after in FALLEN) or (field == "wavering" and after))
            if (unit := battle.units.get(id_)) and "pc" in unit.tags
        ]
        if befell and self.engaged:
            name, field = min(befell, key=lambda pair: pair[1] != "fate")
            self._awaits_choice = field == "wavering"
            self.paused, self.paused_for = True, f"{name} {'wavers' if self._awaits_choice else 'has fallen'}"
            self._played_out = False
        elif self.paused_for and self._awaits_choice and not wavering(battle):
            self.paused, self.paused_for = False, ""

    def _wake(self, seconds: float = 0) -> None:
        if not self.engaged or self.paused or self.waiting_for() or self.board.battle.header.unread:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(round(seconds * 1000))
        self.changed.emit()

    def _step(self) -> None:
        if self._wall_is_busy():
            self._timer.start(_ASK_AGAIN)
            return
        board = self.board
        command = self._next_command() if self.engaged and not board.locked else None
        if command is None:
            self.paused = self.paused or bool(board.locked)
            self._wake()
            return
        before, self._acting = board.history.head, True
        try:
            entry = board.do(command)
        finally:
            self._acting = False
        if entry is None:
            # A typed roll was called off.
            self._played_out = False
            self.pause()
            return
        self._first, self._last = self._first if before == self._last else before, entry.id
        if board.battle.header.over:
            self.stop()
        share, rolls = PACES[self.pace], sum(event.face > 0 for event in entry.events)
        seconds = min(3, _ROLL + _EACH_ROLL * rolls) if rolls else _MOVE
        self._wake(seconds * share if share else _WHOLE_GO * isinstance(command, AutoPlay))

    def _next_command(self) -> Command | None:
        battle = self.board.battle
        if not self._played_out:
            if self._handed_over is None:
                units = ready_units(battle, pcs=self.pcs)
            else:
                units = [unit for unit in ready_units(battle, pcs=True) if unit.id in self._handed_over]
            self._commands = self._commands or choose_commands(battle, units)
            command = next(self._commands, None)
            if command and PACES[self.pace]:
                return command
            self._played_out, self._commands = True, None
            if command:
                return AutoPlay(tuple(unit.id for unit in units), stop_for_players=True)
        if self._handed_over is not None and not self._ends_turn:
            if self._last != self.board.history.head:
                self.board.say("Nothing is worth doing from there.", at_cursor=False)
            self._handed_over, self._played_out = None, False
            self.paused = battle.header.acting in self.sides
            return None
        if self.waiting_for():
            return None
        return self._referee.closing(battle) if self.sides >= battle.sides.keys() else EndTurn()
