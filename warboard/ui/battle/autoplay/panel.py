"""The Forecast panel."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QHideEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QProgressBar, QWidget

from warboard.dice import new_seed
from warboard.document import Document
from warboard.forecast.balance import Balance, kind_name, recount
from warboard.forecast.figures import Forecast
from warboard.forecast.positions import Position, positions
from warboard.forecast.runs import replay
from warboard.forecast.stopping import ROUND
from warboard.forecast.workers import RunBatch
from warboard.model import Unit
from warboard.render.camera import Camera
from warboard.rules.game import Game
from warboard.timeline import Refused
from warboard.ui.battle.autoplay import results
from warboard.ui.battle.autoplay.charts import Charts, Words
from warboard.ui.battle.autoplay.forecast_runner import ForecastRunner
from warboard.ui.battle.autoplay.run_viewer import RunViewer
from warboard.ui.battle.board import Board
from warboard.ui.widgets.common import (
    Elided,
    Form,
    button,
    choice,
    column,
    label,
    row,
    scrolled,
    spin,
    tick,
    tip,
)

RUNS = (200, 1000, 5000)
BALANCE_RUNS = 120  # for each count
_INTRODUCTION = (
    "The board plays the battle out many times, on this map and by these rules, with auto-play on every "
    "side. Reserves that wait for your cue stay out."
)


def _box(name: str, options: Iterable[tuple[str, object]] = ()) -> QComboBox:
    """A drop-down that long names cannot widen."""
    box = choice(options)
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(7)
    return box


def _refill(box: QComboBox, texts: list[str]) -> None:
    if texts != [box.itemText(index) for index in range(box.count())]:
        chosen = box.currentText()
        box.clear()
        box.addItems(texts)
        box.setCurrentIndex(max(0, box.findText(chosen)))


class ForecastPanel(QWidget):
    def __init__(self, board: Board, show_document: Callable[[Document], bool]) -> None:
        super().__init__()
        self._show_document = show_document
        self.board, self.runner = board, ForecastRunner(self)
        self.seed = new_seed() % 1_000_000  # kept, so that a forecast after an edit is on the same dice
        self._positions: list[Position] = []
        self._made_at = 0  # the entry from which the forecast was made
        self._lay_out()
        self.runner.changed.connect(self._show)
        board.closing.connect(self.runner.clear)
        board.forecasts = lambda: self.runner.forecasts
        for signal in (board.opened, board.changed):
            signal.connect(self._catch_up)
        board.canvas.underlays.append(partial(self._paint, under=True))
        board.canvas.overlays.append(partial(self._paint, under=False))

    def _lay_out(self) -> None:
        self.first, self.second = _box("Position"), _box("Compare with")
        self.second.setToolTip(tip("A snapshot, or a plan whose arrows start from units, on the same dice."))
        fields = QFormLayout(verticalSpacing=4)
        fields.addRow(label("From (A)"), self.first)
        fields.addRow(label("Against (B)"), self.second)
        self.runs = _box("Runs", [("Until clear", 0), *((f"{runs:,} runs", runs) for runs in RUNS)])
        self.go = button(
            "Forecast",
            self.start_or_cancel,
            primary=True,
            does="Play it out many times from here, and give each side’s chances.",
        )
        self.even = button(
            "Even it…", self._find_even, does="Find how many of one kind of unit would make it an even fight."
        )
        self.even.setToolTip(tip("How many of one kind of unit would make this an even fight?"))
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedHeight(4)
        self.status, self.trouble = Elided(role="dim"), label(role="bad", wrap=True)
        self.headline, self.details = Charts(), Charts()
        self.apply = button("", self._apply_count, does="Add or remove units to make it that many.")
        self.on_map = tick("Map: deaths and first breach", True)
        self.on_map.toggled.connect(self.board.canvas.update)
        self.shown, self.which = _box("Which forecast", (("A", 0), ("B", 1))), _box("Run to replay")
        self.shown.setMinimumContentsLength(1)
        self.shown.currentIndexChanged.connect(self._show)
        self.watch = button("Replay", self._watch, does="Watch one of the runs.")
        self.tools = QWidget()
        self.tools.setLayout(
            column(row(self.on_map, None, self.shown), picks := row(self.which, self.watch), gap=4)
        )
        picks.setStretchFactor(self.which, 1)
        inner = column(self.headline, self.apply, self.tools, self.details, None)
        inner.setContentsMargins(0, 0, 4, 8)
        scroll = scrolled(inner, sideways=False)
        buttons = row(self.go, self.runs, self.even)
        self.setLayout(column(fields, buttons, self.progress, self.status, self.trouble, scroll, gap=5))

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()
        self._show()

    def hideEvent(self, event: QHideEvent) -> None:
        self.board.canvas.update()

    # Starting

    def start_or_cancel(self) -> None:
        if self.runner.running:
            self.runner.stop()
            return
        self._list_positions()
        chosen = [self._positions[self.first.currentIndex()]]
        if self.second.currentIndex():
            chosen.append(self._positions[self.second.currentIndex() - 1])
        try:
            batches = [
                RunBatch(each.battle(self.board.game), self.seed, self.runs.currentData() or ROUND)
                for each in chosen
            ]
        except Refused as refusal:
            self.board.say(str(refusal), at_cursor=False)
            return
        self._made_at = self.board.history.head
        self.runner.start(batches, until_clear=not self.runs.currentData())

    def _find_even(self) -> None:
        board = self.board
        kinds: dict[tuple[str, str], Unit] = {}
        for unit in (*board.selected[:1], *board.battle.units.values()):
            if unit.fate in ("fighting", "reserve"):
                kinds.setdefault((unit.side, kind_name(unit)), unit)
        if not kinds:
            board.say("There are no units to count.", at_cursor=False)
            return
        form = Form(self, "An even fight", "Find out")
        units = choice(
            (f"{name} ({board.battle.sides[side].name})", u.id) for (side, name), u in kinds.items()
        )
        form.add("How many of", units)
        if form.run():
            try:
                balance = Balance(board.battle, units.currentData(), self.seed, BALANCE_RUNS)
            except Refused as refusal:
                board.say(str(refusal), at_cursor=False)
                return
            self._made_at = board.history.head
            self.runner.start([], balance)

    def _apply_count(self) -> None:
        balance, battle = self.runner.balance, self.board.battle
        if balance and balance.answer is not None:
            command = recount(battle, battle.units[balance.unit.id], balance.answer)
            if command:
                self.board.do(command)

    # Showing

    def _list_positions(self) -> None:
        self._positions = positions(self.board.game)
        names = [
            f"{'Snapshot: ' if p.snapshot else 'Plan: ' if p.plan else ''}{p.name}" for p in self._positions
        ]
        _refill(self.first, names)
        _refill(self.second, ["Nothing", *names])

    def _catch_up(self, *_: object) -> None:
        if self.isVisible() and self.board.is_open:
            self._list_positions()
            self._show_status()

    @property
    def forecast(self) -> Forecast | None:
        """The one that the map and the replay are of."""
        forecasts = self.runner.forecasts
        return forecasts[self.shown.currentIndex() % len(forecasts)] if forecasts else None

    def _show(self, *_: object) -> None:
        runner, forecasts = self.runner, self.runner.forecasts
        if not (self.isVisible() and self.board.is_open):
            return
        if runner.balance:
            self.headline.show_rows(results.counts(runner.balance))
        else:
            self.headline.show_rows(results.chances(forecasts) if forecasts else [Words(_INTRODUCTION)])
        self.details.show_rows(results.details(forecasts) if forecasts else [])
        self.tools.setVisible(bool(forecasts))
        self.shown.setVisible(len(forecasts) > 1)
        if self.forecast:
            best = [
                f"{which} for {side.name}"
                for side in self.forecast.position.sides.values()
                for which in ("Best", "Worst")
            ]
            _refill(self.which, ["A typical run", *best, "Run number…"])
        self._show_status()
        self.board.canvas.update()

    def _show_status(self) -> None:
        runner, balance = self.runner, self.runner.balance
        done, total = sum(b.forecast.runs for b in runner.batches), sum(b.runs for b in runner.batches)
        current = self._made_at == self.board.history.head
        self.go.setText("Cancel" if runner.running else "Forecast")
        self.progress.setVisible(runner.running)
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        if balance:
            runs = f"{sum(forecast.runs for forecast in balance.tried.values()):,} runs"
        else:
            runs = f"{done:,} runs" if done == total else f"{done:,} of {total:,} runs"
        self.status.setText(
            f"{runs} · seed {self.seed}" if current else f"{runs} · the battle has changed since"
        )
        self.status.setVisible(bool(balance or total))
        self.trouble.setText(runner.error)
        self.trouble.setVisible(bool(runner.error))
        answer = balance.answer if balance and balance.done and current else None
        self.apply.setVisible(balance is not None and answer not in (None, balance.present))
        self.apply.setText(f"Make it {answer}")

    def _paint(self, painter: QPainter, camera: Camera, under: bool) -> None:
        if self.isVisible() and self.on_map.isChecked() and self.forecast and not self.board.players_watching:
            results.paint_on_map(painter, camera, self.forecast, under)

    # Replaying

    def _watch(self) -> None:
        forecast, index = self.forecast, self.which.currentIndex()
        if forecast is None:
            return
        sides = list(forecast.position.sides)
        if index == self.which.count() - 1:
            form, field = Form(self, "Replay a run", "Replay"), spin(1, 1, max(forecast.outcomes))
            form.add("Run number", field)
            if not form.run():
                return
            number = field.value()
        elif index:
            number = forecast.pick("best" if index % 2 else "worst", sides[(index - 1) // 2])
        else:
            number = forecast.pick("typical", sides[0])
        game = replay(forecast.position, forecast.seed, number)
        winners = " and ".join(game.battle.sides[side].name for side in game.battle.header.winners)
        result = f"victory for {winners}" if winners else "a draw"
        RunViewer(
            self, f"Run {number}: {result} on turn {game.battle.header.turn}", game, self._put_on_board
        ).show()

    def _put_on_board(self, game: Game) -> bool:
        return self._show_document(Document(game))
