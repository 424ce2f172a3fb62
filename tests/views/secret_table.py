"""Everything that the players must not learn. A feature that has a secret adds a row to SECRETS.

The battle is that of the random-play tests. Red, r0 to r8, is the players' side. Blue is b0 to b8: b2 is
hidden, b3 is a caster, and b8 is in reserve.
"""

from collections.abc import Callable
from typing import NamedTuple

from tests.rules.battles import at
from warboard.geometry.cells import cell_of
from warboard.model import Area, Exploit, Fire, Fog, Label, Mark, Objective, Plan, Trigger, Unit, Zone
from warboard.model.fire import fire_id
from warboard.rules.commands.gm import Place, Refresh, Shake
from warboard.rules.commands.unit import Attack, Cast, EndTurn
from warboard.rules.script.conditions import TurnBegins
from warboard.rules.script.field_outcomes import Say
from warboard.rules.script.unit_outcomes import TakeStance
from warboard.timeline import Batch, Edit


class Secret(NamedTuple):
    # plant(battle, version) writes version 0 or 1 of it into a battle that has not begun.
    plant: Callable
    # kept(knows) is false once play has rightly given it away. A command that does so is taken back.
    kept: Callable = lambda knows: True
    # commands(battle) lists those that bear on it, to be tried first and then among the random ones.
    commands: Callable = lambda battle: ()


SOUTH_EAST = ((200, 150), (275, 150), (275, 225), (200, 225))


def fields(table, id_, **versions):
    """A plant that gives one thing's fields either of two values."""

    def plant(battle, version):
        for field, values in versions.items():
            battle.assign(battle.tables[table][id_], field, values[version])

    return plant


def enemy(**changes):
    """A plant that changes fields of every Blue unit in version 1. Each is a function of the old value."""

    def plant(battle, version):
        for unit in battle.units.values():
            for field, change in changes.items() if version and unit.side == "blue" else ():
                battle.assign(unit, field, change(getattr(unit, field)))

    return plant


def an_exploit(battle, version):
    battle.insert(Exploit(id="trick", name=("Roar", "Howl")[version], uses=1 + version))
    battle.assign(battle.units["b4"], "exploits", ("trick",) * version)


def things(*versions):
    """A plant that adds one of two lists of things."""

    def plant(battle, version):
        for thing in versions[version]:
            battle.insert(thing.copy())

    return plant


def a_plan(name, target):
    """The players may see its first phase and its last, but not the one between, which begins on turn 2."""
    return [
        Plan(id="sortie", name="Sortie", side="blue", hidden=False, adopted=True),
        Plan(id="hunt", name=name, side="blue", after="sortie", when=(TurnBegins(2),)),
        Plan(
            id="home",
            name="Home",
            side="blue",
            hidden=False,
            after="hunt",
            when=(TurnBegins(len(name) + 90),),
        ),
        Mark(
            id="go",
            plan="hunt",
            units=("b4", "b5"),
            target=target,
            points=(at(3, 4),),
            text=name,
            stance="hold",
        ),
        Mark(id="back", plan="home", units=("b4", "b5"), points=((50, 50),)),
    ]


def a_mine(battle, version):
    """Under either end of the wall, and one or two turns along."""
    sapper = battle.units["b4"]
    battle.assign(battle.dials, "siege_craft", True)
    section = [section for section in battle.sections.values() if not section.gate][-version]
    battle.assign(battle.works[section.work], "owner", "")  # nobody mines their own wall
    for field, value in {"digs": section.id, "dug": 1 + version, "dig_cell": sapper.cell}.items():
        battle.assign(sapper, field, value)


def together(*plants):
    def plant(battle, version):
        for each in plants:
            each(battle, version)

    return plant


def under_fog(id_, plant):
    fog = [Fog(id=id_, points=SOUTH_EAST)]
    return together(things(fog, fog), plant)


def out_of_sight(id_):
    return lambda knows: not knows.unit_id(id_)


def blows(battle):
    """Each side's bows and caster are put in the open with an action in hand, and use it on the other's."""
    commands = []
    for ours, theirs, side in (("r", "b", "red"), ("b", "r", "blue")):
        bows, caster, target = f"{ours}1", f"{ours}3", f"{theirs}1"
        places = {bows: at(10, 1), caster: at(10, 2), target: at(10, 4), f"{theirs}3": at(2, 0)}
        stage = Edit("header", "only", {"acting": side}), Place(places), Refresh((bows, caster))
        commands += [
            Batch("Blow", (*stage, blow))
            for blow in (
                Attack(bows, target, "ranged"),
                Attack(caster, target, "magic"),
                Cast(caster, "wall-of-fire", at(10, 3), 0),
                Shake((f"{ours}0",), "checks"),
            )
        ]
    return commands


def lurker(id_, column, row, **keys):
    return Unit(id=id_, side="blue", cell=cell_of(column, row), **({"mo": 5, "pd": 5} | keys))


def marked(kind, side, **subjects):
    """The hidden b2 is an objective's target, and may rout."""
    objective = [Objective(id="-".join((kind, *subjects)), kind=kind, side=side, **subjects)]
    return Secret(
        together(things(objective, objective), fields("units", "b2", name=("Horse", "Vampire"))),
        out_of_sight("b2"),
        lambda battle: [Shake(("b2",))],
    )


SECRETS = {
    "the GM's notes": Secret(
        together(
            fields("header", "only", notes=("", "The baron lies")),
            fields("units", "b0", notes=("", "Bribed")),
        )
    ),
    "what a hidden unit is": Secret(
        fields("units", "b2", name=("Horse", "Vampire"), glyph=("horse", "undead"), count=(10, 1)),
        out_of_sight("b2"),
    ),
    "whether there is a hidden unit": Secret(
        things([], [lurker("imps", 0, 8, name="Imps", hidden=True, tags=("leader", "medic"))]),
        out_of_sight("imps"),
    ),
    "an enemy that sneaks": Secret(
        things(
            *(
                [lurker("thief", 10, 8, name=name, hidden=True, sneaking=True, stealth=20, ac=ac)]
                for name, ac in (("Thief", 12), ("Assassin", 15))
            )
        ),
        out_of_sight("thief"),
        lambda battle: [Place({"thief": at(5, 8)}), EndTurn(), EndTurn()],
    ),
    "a reserve": Secret(fields("units", "b8", name=("Giant", "Titan"), arrives=(40, 50)), out_of_sight("b8")),
    "a hidden target to destroy": marked("destroy", "red", target="b2"),
    "a hidden unit in a list of targets": marked("destroy", "red", units=("b2",)),
    "a hidden target to protect": marked("protect", "blue", target="b2"),
    "a unit under fog": Secret(
        under_fog("mist", things(*([lurker("lurker", 10, 8, name=name, mgo=9)] for name in ("Hag", "Lich")))),
        out_of_sight("lurker"),
    ),
    "a label under fog": Secret(
        under_fog("haze", things([], [Label(id="lair", text="Lair", at=(250, 200))]))
    ),
    "terrain under fog": Secret(
        under_fog(
            "murk", things([], [Zone(id="copse", kind="woods", points=((250, 160), (270, 160), (270, 170)))])
        )
    ),
    "a fire under fog": Secret(
        under_fog("smog", things([], [Fire(id=fire_id(cell_of(10, 8)), cell=cell_of(10, 8), age=2)]))
    ),
    "a hidden unit on fire": Secret(
        things([], [lurker("cart", 0, 8, name="Cart", hidden=True, ablaze=3)]), out_of_sight("cart")
    ),
    "a hidden label": Secret(things([], [Label(id="trap", text="Trap", at=(50, 50), hidden=True)])),
    "a hidden plan": Secret(
        things(
            [],
            [
                Plan(id="rush", name="Rush", side="blue", hidden=True),
                Mark(id="now", plan="rush", kind="note", points=((50, 50),), text="Now"),
            ],
        )
    ),
    "the hidden phases of an adopted plan": Secret(things(a_plan("Wait", "r1"), a_plan("Feint", "r4"))),
    "the enemy's Offense": Secret(
        enemy(**dict.fromkeys(("mo", "ro", "mgo"), lambda rating: rating and rating + 1)), commands=blows
    ),
    "the enemy's Defense": Secret(enemy(pd=lambda pd: pd + 1, mgd=lambda mgd: mgd + 1), commands=blows),
    "the enemy's defence modifiers": Secret(
        enemy(resistant=lambda _: ("physical", "force"), pd=lambda pd: pd - 4, mgd=lambda mgd: mgd - 4),
        commands=blows,
    ),
    "the enemy's Quality": Secret(enemy(quality=lambda _: "elite"), commands=blows),
    "the enemy's Steps": Secret(
        together(fields("header", "only", players_see_steps=(False, False)), enemy(steps=lambda n: n + 1)),
        commands=blows,
    ),
    "a trigger that has not fired": Secret(
        things(
            *(
                [
                    Area(id="ford", name=name, points=SOUTH_EAST),
                    Trigger(id="t", name=name, when=(TurnBegins(turn),), then=(Say(name),)),
                ]
                for name, turn in (("Ambush", 40), ("Osk turns", 50))
            )
        )
    ),
    "a trigger that does nothing to be seen": Secret(
        things(
            *(
                [Trigger(id="quiet", name=name, when=(TurnBegins(1),), then=(TakeStance("hold", ("b0",)),))]
                for name in ("Wait", "Lure them in")
            )
        )
    ),
    "a secret objective": Secret(
        things(
            *(
                [
                    Objective(
                        id="loot",
                        name=name,
                        kind="destroy",
                        side="blue",
                        target="r0",
                        score=score,
                        secret=True,
                    )
                ]
                for name, score in (("Loot", 3), ("Revenge", 5))
            )
        ),
        lambda knows: not knows.battle.header.over,
        lambda battle: [Shake(("r0",))],
    ),
    "an enemy's exploits that it has not used": Secret(an_exploit),
    "a mine that has not been heard": Secret(a_mine),
    "the enemy's stance": Secret(fields("units", "b4", stance=("advance", "guard"), guards=("", "b3"))),
}
