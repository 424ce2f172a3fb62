"""Whatever an edit is given, it is refused or the result saves and opens again."""

from dataclasses import dataclass, fields
from typing import Annotated, ClassVar, NamedTuple

import pytest

from tests.rules.battles import box, line, scenario, unit
from warboard import files
from warboard.editing.setup import AddUnits, Put
from warboard.model import AttackFigures, Spell, Unit
from warboard.rules.game import Game
from warboard.timeline import Batch, Edit, Refused, Thing, World
from warboard.timeline.limits import Between, faults

ODD = (None, True, -7, 2.5, 10**30, float("nan"), "vetran", ("x",), [1], ((1, 2, 3),), (2e6, 0))


def skirmish():
    return scenario([unit("a", 1, 1)], [unit("b", 8, 1)], [box("woods", 2, 2, 3, 3)], [line("wall", 6)])


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (
            Edit("units", "a", {"quality": "vetran"}),
            "“quality” must be one of militia, trained, .*not “vetran”",
        ),
        (Edit("units", "a", {"mo": 21}), "“mo” must be from 0 to 20, not 21"),
        (Edit("units", "a", {"mo": "9"}), "a whole number"),
        (Edit("units", "a", {"tags": ("bracing",)}), "not “bracing”"),
        (Edit("units", "a", {"attacks": (AttackFigures(to_hit="+4"),)}), "a whole number"),
        (Edit("units", "a", {"colour": "red"}), "no “colour”"),
        (Edit("map", "only", {"size": (10, 400)}), "from 25 to 20,000"),
        (Put(Spell(id="zap", name="Zap", targets=0)), "from 1 to 100"),
        (AddUnits((Unit(name="New", side="red", size="big"),)), "“size” must be one of"),
        (Batch("Two", (Edit("units", "a", {"mo": 9}), Edit("dials", "only", {"area_scale": 9}))), "1 to 3"),
    ],
)
def test_a_value_that_its_field_cannot_hold_is_refused_with_nothing_changed(command, words):
    game = skirmish()
    with pytest.raises(Refused, match=words):
        game.do(command)
    assert game.battle == skirmish().battle


@pytest.mark.parametrize("opener", [skirmish, lambda: files.read("kingdom-and-orcs").game])
def test_every_edit_that_is_accepted_opens_again(opener):
    for value in ODD:
        game = opener()
        world = game.history.world
        for table, things in world.tables.items():
            for thing in list(things.values())[:1]:
                for field in fields(thing):
                    try:
                        game.do(Edit(table, thing.id, {field.name: value}))
                    except Refused:
                        continue
        opened = files.read_text(files.dumps(game))
        assert (opened.ours, opened.notices) == (True, ()), value


class Blow(NamedTuple):
    name: str
    dice: tuple[tuple[Annotated[int, Between(1, 9)], int], ...]


@dataclass(slots=True, kw_only=True)
class Beast(Thing):
    TABLE: ClassVar[str] = "beasts"
    blows: tuple[Blow, ...] = ()


def test_a_new_field_is_checked_by_its_annotation_alone():
    def found(*blows):
        return list(faults(Beast, {"blows": blows}, World()))

    assert found(Blow("Bite", ((2, 6), (1, 4)))) == []
    assert found(Blow("Bite", ((10, 6),))) == ["“blows” must be from 1 to 9, not 10."]
    assert found(Blow("Bite", ((2,),))) == ["“blows” must be 2 values, not (2,)."]
    assert found(Blow(3, ())) == ["“blows” must be text, not 3."]


def test_what_follows_a_command_is_undone_with_it():
    class Echoing(Game):
        def after_command(self, draft):
            draft.set(self.battle.units["b"], "mo", self.battle.units["b"].mo + 1)

    game = Echoing(skirmish().battle)
    game.do(Batch("Two", (Edit("units", "a", {"mo": 9}), Edit("units", "a", {"pd": 9}))))
    assert game.battle.units["b"].mo == 8
    game.undo()
    assert game.battle == skirmish().battle
