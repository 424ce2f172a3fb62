"""Commands for a battle's story: groups, objectives, the turn limit and triggers, some ready-made."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from warboard.editing.drawings import check, find, tidy
from warboard.editing.party import players_side
from warboard.model import Battle, Objective, Trigger, Unit, slug
from warboard.model.script import Then, When
from warboard.model.wording import capitalised
from warboard.rules.commands.gm import Reserve
from warboard.rules.play import Command, Play
from warboard.rules.script.conditions import Falls, TurnBegins
from warboard.rules.script.field_outcomes import Breach, OpenGate, Say, SetLight
from warboard.rules.script.unit_outcomes import Bring, CheckMorale
from warboard.rules.script.vocabulary import PickKind
from warboard.rules.status import find_side, find_target, name_of
from warboard.timeline import Refused

USUAL_SCORE = 2
LEADERLESS = 2  # the penalty on the check that a leader's fall forces
_WAVES = ("two", "three", "four", "five", "six")  # the first is already on the field


@dataclass(frozen=True)
class NameGroup(Command):
    """Give units a name to be called by together; with none, take them out of their groups."""

    units: tuple[str, ...]
    name: str

    def apply(self, play: Play) -> str:
        name = " ".join(self.name.split())
        # Files match names whatever their case, so two spellings must be one group.
        groups = (unit.group for unit in play.battle.units.values() if unit.group)
        name = next((group for group in groups if slug(group) == slug(name)), name)
        for unit in map(play.unit, self.units):
            play.set(unit, "group", name)
        return f"Name the group {name}" if name else "Break up a group"


@dataclass(frozen=True)
class AddObjective(Command):
    """Add an objective or, if its id is known, replace it."""

    objective: Objective

    def apply(self, play: Play) -> str:
        battle, objective = play.battle, self.objective
        if objective.side not in battle.sides:
            raise Refused("An objective needs a side. Add one first.")
        if objective.area:
            find(battle, "areas", objective.area)
        elif objective.points or objective.kind in ("hold", "escape"):
            objective = objective.copy(points=tidy(objective.points, area=True))
            check(battle, objective)
        if objective.kind in ("destroy", "protect", "escape"):
            if not (objective.units or objective.target):
                raise Refused("Pick whom it is about.")
            for target in (find_target(battle, id_) for id_ in objective.units or (objective.target,)):
                if isinstance(target, Unit):
                    hostile = target.side in battle.foes[objective.side]
                    if hostile != (objective.kind == "destroy"):
                        whose = "an enemy" if hostile else "no enemy"
                        raise Refused(f"{target.name} is {whose} of {battle.sides[objective.side].name}.")
        if old := battle.objectives.get(objective.id):
            play.remove(old)
            play.add(objective.copy(order=old.order))
            return "Change an objective"
        play.add(objective.copy(id=battle.free_id("objectives", objective.kind), order=0))
        return "Add an objective"


@dataclass(frozen=True)
class SetTurnLimit(Command):
    turns: int  # 0 for none
    holder: str = ""  # the side that wins when it is reached

    def apply(self, play: Play) -> str:
        header = play.battle.header
        if self.turns and self.turns < header.turn:
            raise Refused(f"It is already turn {header.turn}.")
        if self.holder:
            find_side(play.battle, self.holder)
        play.update(header, turn_limit=self.turns, holder=self.holder)
        return "Set the turn limit"


@dataclass(frozen=True)
class AddTrigger(Command):
    name: str
    when: tuple[When, ...] = ()
    then: tuple[Then, ...] = ()

    def apply(self, play: Play) -> str:
        id_ = play.battle.free_id("triggers", "trigger")
        play.add(Trigger(id=id_, name=self.name, when=self.when, then=self.then))
        return f"Add {self.name or 'a trigger'}"


@dataclass(frozen=True)
class DeleteTrigger(Command):
    trigger: str

    def apply(self, play: Play) -> str:
        play.remove(trigger := find(play.battle, "triggers", self.trigger))
        return f"Delete {trigger.name or 'a trigger'}"


@dataclass(frozen=True)
class AddReadyMade(Command):
    """One of `READY_MADE`, about some units or wall sections."""

    kind: str
    subjects: tuple[str, ...]

    def apply(self, play: Play) -> str:
        if not self.subjects:
            raise Refused("Pick whom or what it is about.")
        return READY_MADE[self.kind].make(play, self.subjects).apply(play)


def _on_turn(battle: Battle, turn: int) -> tuple[When, ...]:
    """That turn, or the nearest to it that is still to come."""
    header = battle.header
    return (TurnBegins(max(header.turn + 1, min(turn, header.turn_limit or turn))),)


def _held_back(play: Play, ids: tuple[str, ...], name: str) -> str:
    """Put units in reserve as a group, and give its name: their own, if they are one already."""
    units = list(map(play.unit, ids))
    others = {unit.group for unit in play.battle.units.values() if unit.id not in ids}
    own = {unit.group for unit in units}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    whole = len(own) == 1 and own.isdisjoint({"", *others})
    group = own.pop() if whole else next(each for each in names if each not in others)
    Reserve(ids).apply(play)
    NameGroup(ids, group).apply(play)
    return units[0].group


def _wave(play: Play, ids: tuple[str, ...]) -> AddTrigger:
    battle = play.battle
    groups = {unit.group for unit in battle.units.values()}
    place = next((i for i, number in enumerate(_WAVES) if f"Wave {number}" not in groups), len(_WAVES) - 1)
    name = _held_back(play, ids, f"Wave {_WAVES[place]}")
    words = Say("Horns sound, and fresh ranks come on.")
    return AddTrigger(name, _on_turn(battle, 3 + 2 * place), (Bring((f"group:{name}",)), words))


def _relief(play: Play, ids: tuple[str, ...]) -> AddTrigger:
    name, limit = _held_back(play, ids, "The relief"), play.battle.header.turn_limit
    words = Say("The sky pales, and there are banners on the ridge.")
    then = (SetLight("day"), Bring((f"group:{name}",)), words)
    return AddTrigger("Relief at dawn", _on_turn(play.battle, limit - 2 if limit > 4 else 7), then)


def _leader(play: Play, ids: tuple[str, ...]) -> AddTrigger:
    leader = play.unit(ids[0])
    name = leader.name if len(ids) == 1 else "The last leader"
    words = Say(f"{name} is down, and a groan runs through the ranks.")
    return AddTrigger(
        f"{name} falls", (Falls(ids),), (words, CheckMorale((f"side:{leader.side}",), LEADERLESS))
    )


def _traitor(play: Play, ids: tuple[str, ...]) -> AddTrigger:
    gate = name_of(play.battle, play.target(ids[0]))
    words = Say(f"A bar thuds to the ground, and {gate} swings open from within.")
    return AddTrigger("A traitor at the gate", _on_turn(play.battle, 3), (words, OpenGate(ids)))


def _mine(play: Play, ids: tuple[str, ...]) -> AddTrigger:
    name = getattr(play.target(ids[0]), "name", "") or "the wall"
    words = Say("The ground heaves, and the wall comes down in fire and dust.")
    return AddTrigger(capitalised(f"{name} is blown"), _on_turn(play.battle, 4), (words, Breach(ids)))


class ReadyMade(NamedTuple):
    label: str
    pick: PickKind  # what it is about
    question: str
    make: Callable[[Play, tuple[str, ...]], AddTrigger]


READY_MADE = {
    "wave": ReadyMade("A wave that comes on later", "who", "Who comes on?", _wave),
    "leader": ReadyMade("A leader’s death shakes the army", "who", "Who leads?", _leader),
    "relief": ReadyMade("A relief at dawn", "who", "Who comes at dawn?", _relief),
    "traitor": ReadyMade("A traitor at the gate", "gate", "Which gate?", _traitor),
    "mine": ReadyMade("A wall is blown up", "section", "Where?", _mine),
}


def about(battle: Battle, objective: Objective, ids: tuple[str, ...]) -> Objective:
    """The objective with these subjects, for its own side if that may want it and else for one that may."""
    one = len(ids) == 1 and objective.kind != "escape"
    values: dict[str, Any] = {"target": ids[0], "units": ()} if one else {"target": "", "units": ids}
    thing = battle.units.get(ids[0]) or battle.sections.get(ids[0]) if ids else None
    owner = thing.side if isinstance(thing, Unit) else battle.works[thing.work].owner if thing else ""
    if owner in battle.sides:
        sides = filter(None, (objective.side, owner, *battle.sides))
        fit = (side for side in sides if (owner in battle.foes[side]) == (objective.kind == "destroy"))
        values["side"] = next(fit, objective.side)
    return objective.copy(need=min(objective.need, len(ids)), **values)


def usual_objective(battle: Battle, kind: Any, ids: tuple[str, ...] = (), area: str = "") -> Objective:
    """A scored objective for the likeliest side: the players', unless it is to burn something."""
    ours = players_side(battle)
    foes = (side for side in battle.sides if side in battle.foes[ours])
    side = next(foes, ours) if kind == "burn" else ours
    objective = Objective(kind=kind, side=side, area=area, score=USUAL_SCORE)
    return about(battle, objective, ids) if ids else objective
