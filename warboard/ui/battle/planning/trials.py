"""Trying plans out from the Plans panel: finding the weak point, and comparing a side's plans."""

from collections.abc import Callable

from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QProgressBar, QWidget

from warboard.dice import new_seed
from warboard.forecast import telling
from warboard.forecast.assaults import ASSAULT
from warboard.forecast.figures import Estimate, Forecast, gain
from warboard.forecast.positions import NOW, Position, positions
from warboard.forecast.stopping import ROUND
from warboard.forecast.weak_points import BEST, WeakPointSearch
from warboard.forecast.workers import RunBatch
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.timeline import Refused
from warboard.ui.battle.autoplay.charts import Bar, Charts, NamedBar, Row, Words
from warboard.ui.battle.autoplay.forecast_runner import ForecastRunner
from warboard.ui.battle.board import Board
from warboard.ui.battle.sentences.gaps import icon_button
from warboard.ui.widgets.common import Elided, button, column, holding, row, scrolled

_TALLEST = 215  # pixels of results; more scroll
_PLACES = {1: "Weakest", 2: "Second", 3: "Third"}


class Trials(QWidget):
    """`choose` is told of the best plan, once the search has drawn it."""

    def __init__(self, board: Board, choose: Callable[[str], object]) -> None:
        super().__init__()
        self._board, self._choose, self._side = board, choose, ""
        self.runner = ForecastRunner(self)
        self.search: WeakPointSearch | None = None
        self._compared: list[Position] = []
        self._whose = ""  # the side whose plans those are
        self._to_draw = False
        self.seed = new_seed() % 1_000_000  # kept, so that a changed plan is tried on the same dice
        self._find = button(
            "Find the weak point",
            self.find_weak_point,
            does="Try an assault on each gate and stretch of wall, and draw the best three as plans.",
        )
        self._compare = button(
            "Compare", self.compare, does="Forecast each of this side’s plans on the same dice."
        )
        self._cancel = button("Cancel", self.runner.stop, does="Stop, and keep the figures so far.")
        self._close = icon_button("close", "Put the figures away", self.put_away)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setFixedHeight(4)
        self._status, self.charts = Elided(role="dim"), Charts()
        self._scroll = scrolled(column(self.charts, None), sideways=False)
        foot = row(self._status, self._cancel, self._close)
        foot.setStretchFactor(self._status, 1)
        self._results = holding(column(self._scroll, self._progress, foot, gap=3))
        self.setLayout(column(row(self._find, self._compare, gap=4), self._results, gap=0))
        self.runner.changed.connect(self._show)
        board.closing.connect(self.put_away)
        board.canvas.overlays.append(self._paint)
        self._results.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        self._board.canvas.update()

    def choose_side(self, side: str) -> None:
        """That of the chosen plan, whose others it would be compared with."""
        self._side = side
        self._find.setVisible(bool(self._board.battle.sections))
        self._compare.setVisible(bool(self._plans()))

    def _plans(self) -> list[Position]:
        plans = self._board.battle.plans
        return [
            p
            for p in positions(self._board.game)
            if p.plan and self._side and plans[p.plan].side == self._side
        ]

    def put_away(self) -> None:
        self.search, self._compared = None, []
        self.runner.clear()

    def find_weak_point(self) -> None:
        """It is the same place whichever side asks, so the besiegers are those of the battle."""
        try:
            search = WeakPointSearch(self._board.battle, "", self.seed)
        except Refused as refusal:
            self._board.say(str(refusal), at_cursor=False)
            return
        self.search, self._compared, self._to_draw = search, [], True
        self.runner.start([], search=search)

    def compare(self) -> None:
        compared = [NOW, *self._plans()]
        try:
            batches = [RunBatch(each.battle(self._board.game), self.seed, ROUND) for each in compared]
        except Refused as refusal:
            self._board.say(str(refusal), at_cursor=False)
            return
        self.search, self._compared, self._whose = None, compared, self._side
        self.runner.start(batches, until_clear=True)

    def _show(self) -> None:
        runner, search = self.runner, self.search
        if search and self._to_draw and not runner.running and search.has_ranking:
            self._to_draw = False
            if self._board.do(search.drawing()):
                plans = self._board.battle.plans.values()
                self._choose(next(plan.id for plan in reversed(plans) if plan.name == search.best()[0].name))
        if search:
            rows, done, total = _ranking(search), search.runs, search.total_runs
        else:
            rows = self._comparison(runner.forecasts)
            done, total = sum(b.forecast.runs for b in runner.batches), sum(b.runs for b in runner.batches)
        self.charts.show_rows(rows + [Words(runner.error)] * bool(runner.error))
        self._scroll.setFixedHeight(min(_TALLEST, self.charts.sizeHint().height() + 2))
        self._progress.setRange(0, total)
        self._progress.setValue(done)
        self._status.setText(
            f"{done:,} of {total:,} runs" if done < total else f"{done:,} runs · seed {self.seed}"
        )
        for widget in (self._progress, self._cancel):
            widget.setVisible(runner.running)
        self._close.setVisible(not runner.running)
        self._results.setVisible(bool(search or self._compared))
        self._board.canvas.update()

    def _comparison(self, forecasts: list[Forecast]) -> list[Row]:
        if not (forecasts and self._compared):
            return [Words("Playing each plan on the same dice…")]
        side = forecasts[0].position.sides[self._whose]
        rows: list[Row] = [Words(f"{side.name}: chance to win", heading=True)]
        for position, forecast in zip(self._compared, forecasts, strict=True):
            note = f"{forecast.losses(side.id).steps:.0f} Steps lost"
            if position is not NOW:
                note += f"; {telling.change_in_words(gain(forecasts[0], forecast, side.id))}"
            name = position.name.removeprefix(ASSAULT)  # or the place, which tells them apart, is cut off
            rows.append(NamedBar(name, _bar(forecast.wins(side.id), side.colour), note))
        return rows

    def _paint(self, painter: QPainter, camera: Camera) -> None:
        """The places that are still in, the best of them numbered."""
        if not (self.search and self.isVisible()) or self._board.players_watching:
            return
        terrain, ranking = self.search.battle.terrain, self.search.ranking()
        for rank, assault in reversed(list(enumerate(ranking))):
            if rank < BEST or (self.runner.running and assault.rounds == ranking[0].rounds):
                colour = ink.RED if rank < BEST else ink.GOLD
                overlays.line(
                    painter, camera, terrain.section_points[assault.section], colour, max(3, 8 - 2 * rank)
                )
        for rank, assault in reversed(list(enumerate(ranking[:BEST], 1))):
            text = f"{_PLACES[rank]}: {assault.wins.share:.0%}"
            overlays.tag(painter, camera, terrain.middles[assault.section], text, ink.RED, lift=20, size=11)


def _bar(chance: Estimate, colour: str) -> Bar:
    return Bar(chance.share, f"{chance.share:.0%}", colour, interval=(chance.low, chance.high))


def _ranking(search: WeakPointSearch) -> list[Row]:
    side = search.battle.sides[search.attacker]
    rows: list[Row] = [Words(f"{side.name}: chance to win, attacking…", heading=True)]
    rows += [NamedBar(each.place, _bar(each.wins, side.colour), each.outlook) for each in search.best()]
    if search.caveat:
        rows.insert(1, Words(search.caveat))
    return rows if search.runs else [Words("Trying each gate and stretch of wall…")]
