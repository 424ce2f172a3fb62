"""A side's turn: who moves and acts, and in what order."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from warboard.geometry.cells import Cell, centre
from warboard.model import Battle, Unit
from warboard.model.units import FALLEN
from warboard.rules.commands.gm import Arrive
from warboard.rules.commands.heroes import UseExploit
from warboard.rules.commands.unit import Attack, Move
from warboard.rules.play import Command, Play
from warboard.rules.script.arrows import quarry
from warboard.rules.script.plans import held_back
from warboard.rules.status import can_act, player_of, riders
from warboard.rules.words import who
from warboard.tactics import hero_moves, moves, spells
from warboard.tactics.arrows import ordered_action, ordered_move
from warboard.tactics.blows import best_attack, clearing_the_way
from warboard.tactics.casters import opening_blast
from warboard.tactics.duties import assign_duties
from warboard.tactics.exploits import best_exploit
from warboard.tactics.fallen import choose_ground, steadying
from warboard.tactics.fires import fire_work
from warboard.tactics.flight import out_of_the_fire, runaway
from warboard.tactics.gates import gate_orders
from warboard.tactics.reserves import are_needed, on_cue
from warboard.tactics.roles import is_siege_train, shoots
from warboard.tactics.shooters import shooter
from warboard.tactics.siegecraft import siege_orders
from warboard.tactics.survey import Survey
from warboard.timeline import Edit, Refused

LANE = 4  # cells kept clear ahead of a ram or a tower


def ready_units(battle: Battle, *, pcs: bool = False) -> list[Unit]:
    """Those of the acting side that can still act; the players' own only if asked for."""
    return [
        u
        for u in battle.fighting(battle.header.acting)
        if can_act(battle, u) and (pcs or not player_of(battle, u))
    ]


def choose_commands(battle: Battle, units: Iterable[Unit]) -> Iterator[Command]:
    """Commands for some of the acting side's units. Carry each out before asking for the next.

    If anything else changes the battle meanwhile, ask afresh: no unit moves or acts twice.
    """
    return _Turn(battle, [unit for unit in units if can_act(battle, unit)]).play()


@dataclass(frozen=True, slots=True)
class AutoPlay(Command):
    """All of `choose_commands` as one step of history."""

    units: tuple[str, ...]
    stop_for_players: bool = False  # it ends early if a player character falls

    def apply(self, play: Play) -> str:
        units = [play.unit(id_) for id_ in self.units]
        watched = [u for u in play.battle.fighting() if "pc" in u.tags] if self.stop_for_players else []
        for command in choose_commands(play.battle, units):
            command.apply(play)
            if any(hero.fate in FALLEN for hero in watched):
                break
        if not play.changes:
            raise Refused("None of them has anything to do.")
        return f"Auto-play {who(units)}"


class _Turn:
    def __init__(self, battle: Battle, units: list[Unit]) -> None:
        self.battle, self.units = battle, units
        self._survey_afresh()

    def _survey_afresh(self) -> None:
        self.survey = Survey(self.battle, self.battle.header.acting)
        self.survey.handed = {unit.id for unit in self.units}
        self.held = held_back(self.battle)

    def play(self) -> Iterator[Command]:
        """The commands of `_orders`, with a new look at the field whenever one sets off a trigger."""
        triggers = self.battle.triggers.values()
        fired = sum(trigger.fired for trigger in triggers)
        for command in self._orders():
            yield command
            if self.battle.header.over:
                return
            if triggers and fired != (fired := sum(trigger.fired for trigger in triggers)):
                self.survey.note_enemies()
                self.survey.note_fires()
                self.survey.note_breach()

    def _as_commander(self) -> Iterator[Command]:
        """Reserves and gates, which are left alone if only some of the side was handed over."""
        battle = self.battle
        reserves, gates = on_cue(battle, self.survey.side), gate_orders(self.survey)
        if not (reserves or gates) or any(unit.id not in self.survey.handed for unit in ready_units(battle)):
            return
        yield from gates
        if reserves and are_needed(self.survey, reserves):
            yield Arrive(tuple(unit.id for unit in reserves))
            self.units += [unit for unit in reserves if can_act(battle, unit) and not player_of(battle, unit)]
            self._survey_afresh()

    def _orders(self) -> Iterator[Command]:
        """Blasts and shots while the field is clear; then all close in, and only then do the blows fall."""
        yield from self._as_commander()
        survey = self.survey
        yield from self._take_up_arrows()
        yield from (choose_ground(self.battle, unit) for unit in self.units if unit.wavering)
        assign_duties(survey, self.units)
        self.units.sort(key=self._place_in_line)
        for unit in self.units:
            if unit.stance == "advance" and survey.refuge(unit):
                yield from self._move(unit, runaway)
        troops = any(not unit.is_hero for unit in survey.friends)
        shooters, heroes, line = list[Unit](), list[Unit](), list[Unit]()
        for unit in self.units:
            (shooters if shoots(unit) else heroes if troops and unit.is_hero else line).append(unit)
        if survey.walls:
            line.sort(key=lambda unit: not is_siege_train(unit))
        gifted = [unit for unit in self.units if unit.exploits]
        for unit in self.units:
            if unit.spells:
                yield from self._open_with_a_blast(unit)
        for unit in gifted:
            yield from self._use_free_exploits(unit)
        if survey.walls and self.battle.dials.siege_craft:
            free = [unit for unit in self.units if not self._is_spoken_for(unit)]
            yield from siege_orders(survey, free, self._may_move)
        for unit in shooters:
            yield from self._move(unit, shooter)
            yield from self._act(unit)
        survey.note_losses()
        for unit in line:
            yield from self._move(unit, moves.fighter)
            if survey.walls and is_siege_train(unit) and survey.wall_to_break(unit):
                survey.lanes.update(islice(survey.field(unit).path(unit.cell), LANE))
        for unit in heroes:
            yield from self._move(unit, hero_moves.hero)
        engaged = {unit.id for unit in line if unit.cell in survey.fray}
        for unit in heroes + line:
            yield from self._act(unit)
        # Those whose enemy fell to a neighbour's blow still have their whole turn.
        for unit in line:
            if unit.id in engaged and not unit.acted:
                yield from self._move(unit, moves.fighter)
                yield from self._act(unit)
        for unit in gifted:
            yield from self._follow_up(unit)

    def _follow_up(self, unit: Unit) -> Iterator[Command]:
        """The free exploits that wait for others to have acted, and any actions that they give."""
        spent = [each for each in self.units if each.acted]
        yield from self._use_free_exploits(unit)
        for each in spent:
            yield from self._act(each)

    def _use_free_exploits(self, unit: Unit) -> Iterator[Command]:
        while not self.battle.header.over and (use := best_exploit(self.survey, unit, "free").use):
            yield from self._carry_out(use)

    def _place_in_line(self, unit: Unit) -> tuple[bool, float, str]:
        """Front ranks first, to make room; guards last, to see where their charges went."""
        survey = self.survey
        placed = unit.cell in survey.fray or unit.stance == "hold" or unit.is_hero or shoots(unit)
        far = 0 if placed else survey.field(unit)[unit.cell]
        return unit.stance == "guard", far + survey.lots[unit.cell], unit.id

    def _take_up_arrows(self) -> Iterator[Command]:
        for unit in self.units:
            if unit.stance == "follow" and not unit.route:
                arrows = (m for m in self.battle.marks.values() if m.unit == unit.id and m.kind == "arrow")
                if arrow := next(arrows, None):
                    yield Edit("units", unit.id, {"route": arrow.points})

    def _is_spoken_for(self, unit: Unit) -> bool:
        """Whether a plan has given it a target, or keeps it for a later phase."""
        if unit.arrow:
            return quarry(self.battle, unit) is not None
        return unit.id in self.held and unit.stance == "advance"

    def _may_move(self, unit: Unit) -> bool:
        holds = unit.stance == "hold" and unit.cell not in self.survey.burning
        if holds or unit.origin is not None or not can_act(self.battle, unit):
            return False
        # Nobody is carried off against their player's wishes.
        alone = len(self.battle.at[unit.cell]) == 1
        return alone or all(
            "pc" not in hero.tags or hero.id in self.survey.handed for hero in riders(self.battle, unit)
        )

    def _move(self, unit: Unit, choose: Callable[[Survey, Unit], Cell]) -> Iterator[Command]:
        if self._is_spoken_for(unit):
            choose = partial(ordered_move, otherwise=choose, waiting=not unit.arrow)
        choose = out_of_the_fire if unit.stance == "hold" else choose
        if self._may_move(unit) and (cell := choose(self.survey, unit)) != unit.cell:
            self.survey.shots.pop(unit.id, None)
            yield Move(unit.id, centre(cell))

    def _act(self, unit: Unit) -> Iterator[Command]:
        survey = self.survey
        if unit.exploits and can_act(self.battle, unit):
            yield from self._use_free_exploits(unit)
        if not can_act(self.battle, unit):
            return
        if unit.arrow and (ordered := ordered_action(survey, unit)):
            yield from self._carry_out(ordered)
            return
        fiery = (self.battle.dials.fire or self.battle.dials.siege_craft) and (
            survey.is_alight or survey.tinder or unit.cell in survey.by_timber
        )
        value, attack = survey.shots.pop(unit.id) if unit.id in survey.shots else best_attack(survey, unit)
        value, _, cast = spells.best_spell(survey, unit, value) if unit.spells else (value, 0, None)
        value, use = best_exploit(survey, unit, "action", value) if unit.exploits else (value, None)
        value, fire = fire_work(survey, unit, value) if fiery else (value, None)
        steady = steadying(self.battle, unit, value) if self.battle.aside else None
        if command := steady or fire or use or cast or attack or clearing_the_way(survey, unit):
            yield from self._carry_out(command)

    def _carry_out(self, command: Command) -> Iterator[Command]:
        sections, flames = self.battle.sections, len(self.battle.flames)
        if isinstance(command, Attack):
            yield command
            if self.battle.dials.fire and len(self.battle.flames) != flames:
                self.survey.note_fires()
            if command.target in sections and sections[command.target].breached:
                self.survey.note_breach()
        else:
            breaches = sum(section.breached for section in sections.values())
            yield command
            self.survey.note_fires()
            self.survey.shots.clear()
            if isinstance(command, UseExploit):
                self.survey.note_enemies()
            if breaches != sum(section.breached for section in sections.values()):
                self.survey.note_breach()

    def _open_with_a_blast(self, unit: Unit) -> Iterator[Command]:
        battle, survey = self.battle, self.survey
        if not can_act(battle, unit):
            return
        _, cell, cast = opening_blast(survey, unit, may_move=self._may_move(unit))
        if not cast:
            return
        if cell != unit.cell:
            yield Move(unit.id, centre(cell))
        if unit.cell == cell and can_act(battle, unit) and not spells.plug(survey, unit).cast:
            yield from self._carry_out(cast)
        else:
            yield from self._act(unit)
