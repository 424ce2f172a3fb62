"""The offer, at the head of the panels, to bring the party into a battle that it is not in yet."""

from PySide6.QtWidgets import QFrame, QProgressBar

from warboard.dice import new_seed
from warboard.editing.party import (
    MOST_RANKS,
    BringParty,
    ScaleEnemy,
    likely_rank,
    players_side,
    rank_in_words,
    stand_ins,
)
from warboard.files.library import library
from warboard.files.party import in_battle, is_worn, party, rested
from warboard.forecast.scaling import Scaling
from warboard.library.armies import recruits_of
from warboard.library.old_heroes import outdated, up_to_date
from warboard.model import Unit
from warboard.model.wording import listed
from warboard.timeline import Batch
from warboard.ui.battle.autoplay.forecast_runner import ForecastRunner
from warboard.ui.battle.board import Board
from warboard.ui.battle.library import keeping
from warboard.ui.battle.library.placing import Placement, PlaceTool
from warboard.ui.battle.party.form import edit_party
from warboard.ui.widgets.common import button, column, label, row


class PartyOffer(QFrame):
    """It stands until the first blow is struck or the GM waves it away."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.setProperty("role", "float")
        self.setAccessibleName("Your party")
        self._declined = False
        self._scaling: Scaling | None = None
        self.runner = ForecastRunner(self)
        self.words, self._bar = label(wrap=True), QProgressBar(minimum=0, maximum=100, textVisible=False)
        self._bar.setFixedHeight(6)
        self._add = button(
            "Use your own party…",
            self.edit,
            does="Enter your players’ characters, to play this battle with them.",
        )
        self._bring = button(
            "Bring them in",
            self.bring,
            primary=True,
            does="Put your party on this field, as you last stored it.",
        )
        self._rested = button(
            "Bring them in rested",
            lambda: self.bring(fresh=True),
            does="Put your party on this field, with all its Steps and uses.",
        )
        self._update = button(
            "Give them their classes’ exploits",
            self._bring_up_to_date,
            does="Bring these heroes up to date, keeping what you changed.",
        )
        self._away = button("No", self._decline)
        answers = row(self._bring, self._add, self._away)
        answers.setStretch(0, 1)
        answers.setStretch(1, 1)
        self.setLayout(column(self.words, self._bar, answers, self._rested, self._update, margin=8))
        board.sidebar.head.addWidget(self)
        board.opened.connect(self._start)
        board.closing.connect(self._stop_scaling)
        for signal in (board.changed, board.audience_changed, keeping.news.changed):
            signal.connect(self._show)
        self.runner.changed.connect(self._scaled)
        self._start()

    def absent(self) -> list[Unit]:
        """Those of the party who are not in this battle."""
        return [hero for hero in party(library()) if not in_battle(self.board.battle, hero)]

    def edit(self) -> None:
        """Ask who is in the party, and end with them on the cursor, or in the stand-ins' places."""
        board = self.board
        if not edit_party(board) or not (heroes := self.absent()):
            return
        if stand_ins(board.battle):
            self.bring()
        else:
            placement = Placement(recruits_of(heroes), name="your party")
            board.use(PlaceTool(board, placement, players_side(board.battle), "line"))

    def bring(self, *, fresh: bool = False) -> None:
        board, shelves = self.board, library()
        battle, heroes = board.battle, [rested(hero) if fresh else hero for hero in self.absent()]
        old = stand_ins(battle)
        types = tuple(shelves.types[hero.type] for hero in heroes if hero.type in shelves.types)
        pictures = {hero.picture for hero in heroes} & shelves.pictures.keys()
        battle.pictures.update({key: shelves.pictures[key] for key in pictures})
        bring = BringParty(tuple(heroes), types, shelves.needed_by(heroes))
        rank = battle.header.scaled + likely_rank(old, heroes) if old else 0
        if not board.do(Batch("Bring the party in", (bring, ScaleEnemy(rank))) if old else bring):
            return
        board.select(unit.id for hero in heroes if (unit := in_battle(battle, hero)))
        if old:
            self._scaling = Scaling(battle, new_seed(), rank)
            self.runner.start([], search=self._scaling)

    def _scaled(self) -> None:
        scaling = self._scaling
        if scaling and not self.runner.running:
            self._scaling, rank = None, scaling.answer
            header = self.board.battle.header
            if rank == header.scaled or self.board.do(ScaleEnemy(rank)):
                odds = " Played by the board, the party should win about half the time." * (
                    scaling.done and abs(rank) < MOST_RANKS
                )
                told = f"The enemy is scaled to your party: {rank_in_words(rank)}.{odds}"
                self.board.say(self.runner.error or told, at_cursor=False)
        self._show()

    def _stop_scaling(self) -> None:
        self._scaling = None
        self.runner.stop()

    def _decline(self) -> None:
        self._declined = True
        self.runner.stop()
        self._show()

    def _bring_up_to_date(self) -> None:
        keeping.change(
            self.board, lambda shelves: shelves.add(map(up_to_date, outdated(shelves.own.types.values())))
        )

    def _start(self) -> None:
        self._declined = False
        self._stop_scaling()

    def _show(self) -> None:
        board = self.board
        early = board.is_open and not board.locked and _nothing_has_happened(board)
        if self._scaling and not (early and len(self.absent()) < len(party(library()))):
            # Play has begun, or the party was undone: what was first guessed stays.
            self._stop_scaling()
        wanted = early and not self._declined and not board.players_watching and bool(board.battle.units)
        heroes, scaling = self.absent() if wanted else [], self._scaling is not None
        ready_made = wanted and bool(stand_ins(board.battle))
        # To begin an adventure with its ready heroes is to have chosen them.
        if ready_made and board.battle.header.turn:
            heroes, ready_made = [], False
        self.setVisible(bool(heroes or ready_made or (wanted and scaling)))
        if self.isHidden():
            return
        names, worn = listed([hero.name for hero in heroes]), any(map(is_worn, heroes))
        if scaling:
            self.words.setText("Scaling the enemy to your party, by forecast…")
        elif heroes:
            instead = " in place of the ready heroes" * ready_made
            self.words.setText(f"Bring in {names}{instead}?{' They still bear their wounds.' * worn}")
        else:
            self.words.setText("This adventure has ready heroes. It can take yours, and scale to them.")
        self._away.setText("That will do" if scaling else "No")
        self._bar.setVisible(scaling)
        self._bar.setValue(round(100 * self._scaling.progress) if self._scaling else 0)
        self._add.setVisible(not heroes and not scaling)
        self._bring.setVisible(bool(heroes))
        self._rested.setVisible(worn)
        self._update.setVisible(bool(outdated(heroes)))


def _nothing_has_happened(board: Board) -> bool:
    battle = board.battle
    return not battle.header.turn or (
        battle.header.turn == 1 and not any(unit.acted or unit.lost_now for unit in battle.units.values())
    )
