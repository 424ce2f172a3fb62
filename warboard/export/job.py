"""What is to be exported: which moment of which game, for whom, and how."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from warboard.files.collector import uncollected
from warboard.forecast.figures import Forecast
from warboard.model import Battle
from warboard.reports import Summary, summarise
from warboard.timeline import History
from warboard.timeline.progress import Progress, unheeded
from warboard.views import GM, PLAYERS, Audience, Knowledge, View, look
from warboard.views.known import known_battle
from warboard.views.witness import still_hidden

T = TypeVar("T")
_FRAME = 0.05  # seconds


class Cancelled(Exception):
    """Raised by a job's `progress` to stop it. Nothing is written."""


class CannotExport(Exception):
    """The message says why, in a GM's words."""


@dataclass
class Job:
    history: History[Any, Any]
    entry: int | None = None  # the moment; by default the present
    players: bool = False
    width: int = 0  # pixels; 0 leaves it to the format
    square: int = 0  # pixels to a 50-yard square, for the bare map; 0 for the map with its title and tokens
    grid: bool = True
    bright: bool = False
    progress: Progress = unheeded
    present: int | None = None  # where play stands, while a replay has the history's head elsewhere
    stem: str = "battle"  # of the file, for naming those that go beside it
    beside: dict[str, bytes] = field(default_factory=dict)  # files that a format adds, by name
    forecast: Forecast | None = None  # of this moment, for the GM's PDF

    @cached_property
    def world(self) -> Any:
        """A copy, since auto-play may go on while a long export shows its progress."""
        return self.history.world_at(self.history.head if self.entry is None else self.entry)

    @cached_property
    def audience(self) -> Audience:
        """An earlier moment does not give away a unit that the GM has hidden since."""
        if not self.players or not isinstance(self.world, Battle):
            return PLAYERS if self.players else GM
        present = self.history.head if self.present is None else self.present
        hidden = still_hidden(self.history.world_at(present), self.history.line(present))
        return PLAYERS._replace(unaware=hidden)

    def finish(self, work: Callable[[], T]) -> T:
        """Do a last step that cannot report progress in another thread, so that the window lives on."""
        # The collector could otherwise destroy a widget from the wrong thread.
        with uncollected(), ThreadPoolExecutor(1) as pool:
            result = pool.submit(work)
            while not wait([result], _FRAME).done:
                self.progress(0.95)
            return result.result()

    def view(self, plan: str = "") -> View:
        return look(self.world, self.audience, plan)

    @cached_property
    def known(self) -> Battle:
        return known_battle(self.world, self.audience)

    @cached_property
    def knows(self) -> Knowledge:
        return Knowledge(self.world, self.audience)

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.history, self.entry, self.audience)

    @property
    def wants_forecast(self) -> bool:
        """Whether a PDF of it would have one: it is the GM's, and of a battle that is still to be decided."""
        return isinstance(self.world, Battle) and not (self.players or self.world.header.over)
