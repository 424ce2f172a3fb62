"""What the GM can do to the selected units while playing."""

from collections.abc import Callable
from functools import partial

from warboard.editing.setup import Duplicate, RemoveUnits
from warboard.model import Unit
from warboard.rules.commands.fates import Sneak
from warboard.rules.commands.gm import Arrive, Rally, Refresh, SetAirborne, Shake
from warboard.rules.play import Command
from warboard.rules.turn.sneaking import can_sneak
from warboard.ui.battle.board import Board
from warboard.ui.battle.play import abilities, deeds, duels, leading, rulings
from warboard.ui.battle.play.aim import AimTool
from warboard.ui.widgets.actions import Action


def select_all(board: Board) -> None:
    side = None if board.setting_up else board.battle.header.acting
    board.select(unit.id for unit in board.battle.fighting(side) if unit.id in board.canvas.view.tokens)


def _toggle(board: Board, field: str, titles: tuple[str, str]) -> None:
    on = not all(getattr(unit, field) for unit in board.selected)
    rulings.edit_each(board, titles[not on], {id_: {field: on} for id_ in board.selection})


def _toggle_sneaking(board: Board) -> None:
    if any(map(can_sneak, board.selected)):
        board.do(Sneak(board.selection))
    else:
        rulings.edit_each(board, "Reveal", {u.id: {"hidden": False} for u in board.selected if u.sneaking})


def _duplicate(board: Board) -> None:
    before = set(board.battle.units)
    if board.do(Duplicate(board.selection)):
        board.select(id_ for id_ in board.battle.units if id_ not in before)


def add_unit_actions(board: Board) -> None:
    def on_units(
        id_: str,
        menu: str,
        text: str,
        run: Callable[[], object],
        key: str = "",
        when: Callable[[Unit], object] = lambda unit: True,
        checked: str = "",
        public: bool | Callable[[], object] = False,
        *,
        tip: str,
    ) -> Action:
        return Action(
            id_,
            menu,
            text,
            run,
            key,
            place="unit",
            enabled=lambda: board.tool is board.default_tool and any(map(when, board.selected)),
            checked=(lambda: board.selection and all(getattr(u, checked) for u in board.selected))
            if checked
            else None,
            tip=tip,
            public=public,
        )

    def steps_known() -> bool:
        return all(board.knows.steps(unit.side) for unit in board.selected)

    def ratings_known() -> bool:
        return all(board.knows.ratings(unit.side) for unit in board.selected)

    def doing(command: Callable[[tuple[str, ...]], Command]) -> Callable[[], object]:
        return lambda: board.do(command(board.selection))

    def fighting(unit: Unit) -> bool:
        return unit.fate == "fighting"

    def fly_or_land() -> None:
        unit = next(unit for unit in board.selected if unit.fly)
        board.do(SetAirborne(unit.id, not unit.airborne))

    def has_ability(index: int) -> bool:
        if len(board.selection) != 1 or not (
            board.tool is board.default_tool or isinstance(board.tool, AimTool)
        ):
            return False
        unit = board.selected[0]
        return index < 1 + bool(unit.ro) + bool(unit.mgo) + len(unit.spells) + len(unit.exploits)

    board.add_actions(
        Action(
            "select-all",
            "Edit",
            "Select the whole side",
            partial(select_all, board),
            "Ctrl+A",
            enabled=lambda: board.tool is board.default_tool,
            public=True,
            tip="Select all of one side’s units.",
        ),
        *(
            Action(
                f"ability-{n}",
                "Unit/Attack, exploit or spell",
                f"Number {n} on its card",
                partial(abilities.choose, board, n - 1),
                str(n),
                enabled=partial(has_ability, n - 1),
                tip="Pick up that attack, exploit or spell, and then click its target.",
                public=True,
            )
            for n in range(1, abilities.NUMBERED + 1)
        ),
    )
    board.add_actions(
        Action(
            "deed",
            "Unit",
            "A deed…",
            partial(deeds.ask_deed, board),
            "0",
            enabled=lambda: has_ability(0) and board.selected[0].is_hero and not board.setting_up,
            place="unit",
            tip="Whatever a player thinks of: you name the DC, and they say their total.",
            public=True,
        ),
        on_units(
            "duel",
            "Unit",
            "Duel…",
            partial(duels.begin_duel, board),
            "Shift+C",
            lambda unit: len(board.selection) <= 2 and duels.may_duel(unit) and not board.setting_up,
            public=True,
            tip="Set two units aside for an ordinary 5e fight.",
        ),
        on_units(
            "player",
            "Unit/Its player",
            "Led by…",
            partial(leading.ask_player, board),
            "Shift+P",
            lambda unit: unit.id == board.selection[0] and leading.leaders(board),
            public=ratings_known,
            tip="Give these troops to a hero’s player, so that auto-play leaves them alone.",
        ),
        on_units(
            "keeps-for",
            "Unit/Its player",
            "Keep its Step for…",
            partial(leading.ask_keeps_for, board),
            when=lambda unit: "medic" in unit.tags,
            public=ratings_known,
            tip="Choose whom this medic saves from a loss each turn.",
        ),
    )
    board.add_actions(
        on_units(
            "steps",
            "Unit",
            "Set Steps…",
            lambda: rulings.ask_steps(board, board.selected),
            "=",
            public=steps_known,
            tip="Say how much health it has left.",
        ),
        on_units(
            "wound",
            "Unit",
            "Take off Steps…",
            lambda: rulings.ask_steps(board, board.selected, "-"),
            "-",
            public=steps_known,
            tip="Wound it by so many Steps of health.",
        ),
        on_units(
            "one-off",
            "Unit",
            "One-off modifier…",
            partial(rulings.ask_one_off, board),
            "+",
            fighting,
            public=ratings_known,
            tip="Add a bonus or a penalty to its next roll.",
        ),
        on_units(
            "effect",
            "Unit",
            "Add an effect…",
            partial(rulings.ask_effect, board),
            when=fighting,
            public=True,
            tip="Lay a bonus or a penalty on it that lasts.",
        ),
        on_units(
            "tags",
            "Unit",
            "Tags…",
            partial(rulings.ask_tags, board),
            public=ratings_known,
            tip="Change its special rules, such as leader or charge.",
        ),
        on_units(
            "refresh",
            "Unit",
            "Move and act again",
            doing(Refresh),
            "U",
            lambda u: fighting(u) and (u.acted or u.spent),
            public=True,
            tip="Give it back its move and its action this turn.",
        ),
        on_units(
            "fly",
            "Unit",
            "Take off or land",
            fly_or_land,
            when=lambda unit: unit.fly and fighting(unit),
            public=ratings_known,
            tip="Put a flyer in the air, or on the ground.",
        ),
        on_units(
            "arrive",
            "Unit",
            "Bring on now",
            doing(Arrive),
            when=lambda unit: unit.fate == "reserve",
            tip="Bring these reserves onto the field at once.",
        ),
        on_units(
            "rally",
            "Unit/Morale",
            "Rally",
            doing(Rally),
            when=lambda unit: unit.fall_back or unit.fate == "routed",
            public=True,
            tip="Return it to the fight, if it is falling back or has routed.",
        ),
        on_units(
            "check",
            "Unit/Morale",
            "Check now",
            doing(partial(Shake, result="checks")),
            when=fighting,
            public=True,
            tip="Make it roll for morale at once.",
        ),
        on_units(
            "fall-back",
            "Unit/Morale",
            "Fall back",
            doing(partial(Shake, result="falls back")),
            when=fighting,
            public=True,
            tip="Make it retreat, and sit out its next turn.",
        ),
        on_units(
            "rout",
            "Unit/Morale",
            "Rout",
            doing(Shake),
            when=fighting,
            public=True,
            tip="Make it flee the field.",
        ),
    )
    board.add_actions(
        on_units(
            "hide",
            "Unit",
            "Hidden",
            partial(_toggle, board, "hidden", ("Hide", "Reveal")),
            "H",
            checked="hidden",
            public=True,
            tip="Keep it from the players and the enemy, or reveal it.",
        ),
        on_units(
            "sneak",
            "Unit",
            "Unseen by the enemy",
            partial(_toggle_sneaking, board),
            "Shift+S",
            lambda unit: can_sneak(unit) or unit.sneaking,
            checked="sneaking",
            public=ratings_known,
            tip="It sneaks: its own players see it, and the enemy does not.",
        ),
        on_units(
            "asks",
            "Unit/Its player",
            "Types its own rolls",
            partial(_toggle, board, "asks", ("Ask for rolls", "Roll for it")),
            checked="asks",
            public=ratings_known,
            tip="Always ask for this unit’s rolls, from real dice.",
        ),
        on_units(
            "duplicate",
            "Unit",
            "Duplicate",
            partial(_duplicate, board),
            "Ctrl+D",
            public=True,
            tip="Put a copy of it beside it.",
        ),
        on_units(
            "delete",
            "Unit",
            "Delete",
            doing(RemoveUnits),
            "Del | Backspace",
            public=True,
            tip="Take it out of the battle altogether.",
        ),
    )
