"""Which of the board's actions can be offered while the players are watching it."""

from warboard.ui.battle.board import Board
from warboard.ui.widgets.actions import Action

# An action that is added later stays the GM's alone until it is listed.
_HARMLESS = frozenset(
    (
        *("undo", "redo", "reroll", "retype", "ask", "cancel", "fit", "zoom-in", "zoom-out"),
        *("end-turn", "next", "previous", "fight", "volley", "set-up", "play-on", "improvise"),
        *("select", "select-all", "ruler", "overlays", *(f"ability-{number}" for number in range(1, 10))),
        *("effect", "refresh", "rally", "check", "fall-back", "rout", "hide", "duplicate", "delete"),
        *("projector", "display", "bright", "ping", "fog", "export", "print", "copy-players"),
        *("snapshot", "replay", "summary"),
        *("auto-turn", "auto-sides", "auto-battle", "auto-back", "auto-stop", "auto-units"),
    )
)


def is_discreet(board: Board, action: Action) -> bool:
    """Whether neither its place in a menu nor what it opens would tell the players a secret."""
    if action.id in _HARMLESS:
        return True
    battle, watcher = board.battle, board.canvas.watcher
    if watcher is None:
        return False
    knows, sides = watcher.knows, {unit.side for unit in board.selected}
    match action.id:
        case "steps" | "wound":
            return all(map(knows.steps, sides))
        case "one-off" | "tags" | "fly" | "asks":
            return all(map(knows.ratings, sides))
        case "follow" | "halt":
            arrows = (mark for mark in battle.marks.values() if mark.unit in board.selection)
            return all(map(knows.orders, sides)) and all(map(knows.mark, arrows))
    return False
