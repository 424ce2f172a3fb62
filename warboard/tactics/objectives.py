"""What a side fights for: its own objectives, and those of the enemy's that are no secret."""

from warboard.geometry.cells import HERE_AND_AROUND, Cell, Points
from warboard.model import Battle, Objective, Trigger
from warboard.rules.position.areas import cells_of, outline_of
from warboard.rules.script.conditions import Burnt, Falls, Reaches
from warboard.rules.script.field_outcomes import Score, Wins
from warboard.rules.script.references import things_named, units_named
from warboard.rules.script.triggers import is_waiting
from warboard.rules.turn.objectives import progress, subjects


class WarAims:
    """Only what is still undecided counts."""

    def __init__(self, battle: Battle, side: str) -> None:
        self._battle, self._foes = battle, battle.foes[side]
        self.wanted: set[str] = set()  # the enemy's units and sections whose fall would score
        self.precious: set[str] = set()  # its own whose fall would cost
        self.to_hold: set[Cell] = set()
        self.to_deny: set[Cell] = set()
        self.to_burn: dict[Cell, int] = {}  # each with its number of buildings
        self.to_save: dict[Cell, int] = {}
        for objective in battle.objectives.values():
            ours = objective.side not in self._foes
            if (ours or not objective.secret) and self._is_open(objective):
                self._read(objective, ours=ours)
        for trigger in battle.triggers.values():
            if is_waiting(trigger) and self._rewards(trigger):
                self._read_trigger(trigger)
        # Ground that it must stand on is no use in flames, and fire next to it would spread there.
        spared = self.to_hold if battle.dials.fire else ()
        self.to_spare = {cell + way for cell in spared for way in HERE_AND_AROUND}
        for cell in (*self.to_save, *self.to_spare):
            self.to_burn.pop(cell, None)

    def _is_open(self, objective: Objective) -> bool:
        now = progress(self._battle, objective)
        # What is only burning may yet be put out, so the buildings are fought over until they are ash.
        return not now.final or (objective.kind in ("save", "burn") and bool(self._battle.flames))

    def _read(self, objective: Objective, *, ours: bool) -> None:
        battle, kind = self._battle, objective.kind
        if kind == "hold":
            (self.to_hold if ours else self.to_deny).update(cells_of(battle, outline_of(battle, objective)))
        elif kind in ("save", "burn"):
            buildings = self._buildings(outline_of(battle, objective))
            (self.to_burn if ours == (kind == "burn") else self.to_save).update(buildings)
        else:
            (self.wanted if ours == (kind == "destroy") else self.precious).update(
                subjects(battle, objective)
            )

    def _buildings(self, outline: Points) -> dict[Cell, int]:
        return self._battle.fuel.buildings_within(outline)[0] if self._battle.dials.fire else {}

    def _rewards(self, trigger: Trigger) -> bool:
        """Whether it gives the side points or the victory. Any other trigger is as good as secret."""
        return any(
            (isinstance(outcome, Wins) or (isinstance(outcome, Score) and outcome.points > 0))
            and outcome.side in self._battle.sides
            and outcome.side not in self._foes
            for outcome in trigger.then
        )

    def _read_trigger(self, trigger: Trigger) -> None:
        battle = self._battle
        for condition in trigger.when:
            if isinstance(condition, Burnt):
                self.to_burn.update(self._buildings(()))
            elif isinstance(condition, Falls):
                self.wanted.update(thing.id for thing in things_named(battle, condition.who))
            elif isinstance(condition, Reaches) and condition.area in battle.areas:
                units = units_named(battle, condition.who)
                if not units or any(u.side not in self._foes and not u.is_civilian for u in units):
                    self.to_hold.update(cells_of(battle, battle.areas[condition.area].points))
