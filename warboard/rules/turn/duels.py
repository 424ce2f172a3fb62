"""Two units set aside for an ordinary 5e fight."""

from warboard.model import Battle, Unit
from warboard.model.events.fates import DuelEnded
from warboard.model.units import FALLEN
from warboard.rules.combat.healing import step_back_in
from warboard.rules.combat.losses import leave
from warboard.rules.play import Play
from warboard.rules.status import units_within
from warboard.rules.turn.morale import check, checks_morale, suffer
from warboard.rules.turn.victory import check_victory, withdraw_ending

DISMAY_CELLS = 4  # 100 yd: so near, the loser's side checks morale


def duels(battle: Battle) -> list[tuple[Unit, Unit]]:
    """Each pair that is fighting one."""
    duellists = sorted((u for u in battle.aside.values() if u.fate == "duelling"), key=lambda u: u.order)
    pairs = ((unit, battle.units.get(unit.opponent)) for unit in duellists)
    return [(a, b) for a, b in pairs if b and b.fate == "duelling" and a.order < b.order]


def end_duel(play: Play, first: Unit, second: Unit, loser: Unit | None) -> None:
    """Both return, unless beaten. A loser that lives leaves the field, but a player's character stays."""
    battle = play.battle
    winner, other = (second, first) if loser is first else (first, second)
    play.log(DuelEnded(decided=loser is not None, cells=(winner.cell, other.cell)), winner, other)
    for unit in (first, second):
        play.set(unit, "opponent", "")
        if unit.fate == "duelling" and (
            (unit is loser and "pc" not in unit.tags) or not step_back_in(play, unit)
        ):
            leave(play, unit, "routed")
    if loser:
        near = units_within(battle, loser.cell, DISMAY_CELLS)
        dismayed = [u for u in near if u.side == loser.side and u is not loser and checks_morale(battle, u)]
        purpose = f"duel of {loser.id} {loser.repeat}"
        suffer(play, [(unit, check(play, unit, "its champion is beaten", purpose)) for unit in dismayed])


def end_decided_duels(play: Play) -> None:
    """End each duel in which one has fallen, been taken off the board or changed sides."""
    battle = play.battle
    for unit in sorted(battle.aside.values(), key=lambda unit: unit.order):
        other = battle.units.get(unit.opponent)
        goes_on = other and other.fate == "duelling" and other.side in battle.foes[unit.side]
        if unit.fate != "duelling" or goes_on:
            continue
        withdraw_ending(play)  # the winner must be back on the field when the battle is judged
        if other:
            end_duel(play, unit, other, other if other.fate in FALLEN else None)
        else:
            play.set(unit, "opponent", "")
            step_back_in(play, unit)
        check_victory(play)
