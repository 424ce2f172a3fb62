"""The GM's party: adding it, bringing it into any battle, and carrying its wounds to the next."""

from PySide6.QtWidgets import QPushButton

from warboard.files.library import library
from warboard.files.party import after_battle, in_battle, keep_party, party
from warboard.model import Event
from warboard.model.wording import listed
from warboard.timeline import Entry
from warboard.ui.battle.board import Board
from warboard.ui.battle.history.summary import SummaryCard
from warboard.ui.battle.library import keeping
from warboard.ui.battle.party.offer import PartyOffer
from warboard.ui.widgets.actions import Action
from warboard.ui.widgets.common import button


def install(board: Board, summary: SummaryCard) -> None:
    offer = PartyOffer(board)

    def present() -> bool:
        return any(in_battle(board.battle, hero) for hero in party(library()))

    def carry_button() -> QPushButton | None:
        return (
            button(
                "Carry wounds on",
                lambda: _carry_wounds(board),
                does="Store the party as it stands now, for its next battle.",
            )
            if present()
            else None
        )

    board.add_actions(
        Action(
            "add-party",
            "Unit",
            "Add your party…",
            offer.edit,
            tip="Enter your players’ characters once, for use in any battle.",
        ),
        Action(
            "bring-party",
            "Unit",
            "Bring the party in",
            offer.bring,
            enabled=lambda: offer.absent(),
            tip="Put your players’ characters on this field.",
        ),
        Action(
            "carry-wounds",
            "Unit",
            "Carry the party’s wounds to the next battle",
            lambda: _carry_wounds(board),
            enabled=present,
            tip="Store the party as it stands now, wounds and all.",
        ),
    )
    summary.extra_buttons.append(carry_button)
    board.done.connect(lambda entry: _remember_dice(board, entry))


def _carry_wounds(board: Board) -> None:
    before = party(library())
    after = after_battle(board.battle, before)
    dead = [hero.name for hero in before if all(hero.name != other.name for other in after)]
    if keeping.change(board, lambda shelves: keep_party(shelves, after)):
        gone = f" It goes on without {listed(dead)}." * bool(dead)
        board.say(f"The party keeps its wounds and spent uses for the next battle.{gone}", at_cursor=False)


def _remember_dice(board: Board, entry: Entry[Event]) -> None:
    if any(change[0] == "units" and change[2] == "asks" for change in entry.changes):
        before = party(library())
        after = [hero.copy(asks=(in_battle(board.battle, hero) or hero).asks) for hero in before]
        if after != before:
            keeping.change(board, lambda shelves: keep_party(shelves, after))
