"""The outcome that throws ladders down."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Self

from warboard.model import Battle, Section, Unit
from warboard.model.events.siege import LaddersPushed
from warboard.model.wording import count_steps
from warboard.rules.combat.siegecraft import foot_of, units_at_foot
from warboard.rules.play import Play
from warboard.rules.script.hero_outcomes import Harm
from warboard.rules.script.vocabulary import Outcome, Scope, Targets
from warboard.timeline.limits import Between


def climber_at(battle: Battle, section: Section) -> Unit | None:
    """The besiegers who would fall with its ladders: those who carry them, or else any who could climb."""
    owner = battle.works[section.work].owner
    there = [
        unit
        for unit in units_at_foot(battle, section)
        if not (unit.joined or unit.is_large or unit.hidden)
        and (owner not in battle.sides or owner in battle.foes[unit.side])
    ]
    return max(there, key=lambda unit: "ladders" in unit.tags, default=None)


@dataclass(frozen=True, slots=True)
class Topple(Outcome):
    """It names a section, or a unit at its foot. The climbers lose `steps`."""

    KEY: ClassVar[str] = "topple"
    LABEL: ClassVar[str] = "Throw down ladders"
    NEEDS: ClassVar[str] = "ladders, or those who climb them"
    FORM: ClassVar[str] = "throw down the ladders at {on}, costing the climbers {steps} Steps"
    on: Targets = ()
    steps: Annotated[int, Between(0, 99)] = 1

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return thing.fate == "fighting" if isinstance(thing, Unit) else bool(thing.ladders)

    def apply(self, play: Play, scope: Scope) -> None:
        battle = play.battle
        for target in self.subjects(battle, scope):
            if isinstance(target, Unit):
                climber: Unit | None = target
                walls = [
                    s for s in battle.sections.values() if s.ladders and target.cell in foot_of(battle, s)
                ]
            else:
                climber, walls = climber_at(battle, target), [target]
            for section in walls:
                play.set(section, "ladders", "")
                play.log(LaddersPushed(thrown=True), scope.actor, section)
            if climber and self.steps:
                Harm(self.steps).apply(play, replace(scope, targets=(climber,)))

    def sentence(self, battle: Battle) -> str:
        cost = f", costing the climbers {count_steps(self.steps)}" if self.steps else ""
        return f"throw down the ladders at {self.in_words(battle, 'on')}{cost}"

    def measured(self, measures: int) -> Self:
        return replace(self, steps=self.steps * measures)
