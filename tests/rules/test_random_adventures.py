"""Random play with every dial on, where heroes, triggers, fire, siege craft and plans all meet."""

import random
from contextlib import suppress
from functools import cache

import pytest

from tests.rules.battles import at, box, scenario, unit
from tests.rules.script.random_words import any_word
from tests.rules.test_random_play import any_command, check_sound
from warboard import files
from warboard.dice import Dice, RollNeeded
from warboard.editing import plans, setup
from warboard.editing.sheet import Resize
from warboard.files.exploits import deed_presets
from warboard.geometry.cells import centre
from warboard.model import Trigger
from warboard.rules.combat.firefighting import fuel_beside
from warboard.rules.combat.siegecraft import JOB_NAMES, jobs_for
from warboard.rules.commands import fates, field, gm, heroes, script
from warboard.rules.commands.siege import WorkOnWall
from warboard.rules.commands.unit import EndTurn
from warboard.rules.exploits.offers import offers
from warboard.rules.game import Game
from warboard.rules.script.table import CONDITIONS, OUTCOMES
from warboard.rules.status import steps_left
from warboard.timeline import Edit, Refused
from warboard.views import GM, PLAYERS, Watcher, look

SEEDS = range(4)
CLASSES = ("barbarian bard cleric druid fighter monk", "paladin ranger rogue sorcerer warlock wizard")


def area(name, *corners):
    return {"name": name, "points": box("", *corners)["points"]}


@cache
def opening(half):
    """Red besieges Blue's village. Each has three heroes, of one half of the classes."""

    def army(mark, column, classes, kinds):
        party = [{"id": name, "class": name, "level": 15, "hp": 90} for name in classes]
        return [
            *(hero | {"at": at(column + 1, 2 * row + 1)} for row, hero in enumerate(party)),
            *(unit(f"{mark}{row}", column, row, type=kind, group=mark) for row, kind in enumerate(kinds)),
        ]

    classes = CLASSES[half].split()
    red = army("r", 4, classes[:3], ["Ladders", "Sappers", "Ram", "Troll", "Adult Dragon", "Bows"])
    blue = army("b", 6, classes[3:], ["Pikes", "Bows", "Ballista", "Villagers", "Villagers", "War Priest"])
    red.append(unit("wave", 0, 4, type="Hill Giant", arrives="cue"))
    wall = {
        "id": "wall",
        "kind": "wall",
        "owner": "Blue",
        "points": [[150, 125], [150, 0]],
        "gates": [[150, 60]],
    }
    dials = (
        "fire",
        "siege_craft",
        "signatures",
        "seek_shelter",
        "hero_reroll",
        "auto_rout",
        "limited_spells",
    )
    storm = {"units": ["r"], "target": "wall-gate", "points": [at(5, 2)]}
    game = scenario(
        red,
        blue,
        zones=[box("town", 7, 0, 9, 5), box("woods", 2, 5, 5, 8) | {"height": 1}, box("water", 0, 0, 1, 2)],
        works=[wall],
        dials=dict.fromkeys(dials, True),
        size=(275, 225),
        areas=[area("Caves", 10, 0, 10, 1), area("Yard", 5, 2, 8, 5)],
        objectives=[
            {
                "kind": "escape",
                "side": "Blue",
                "units": ["b3", "b4", classes[3]],
                "area": "Caves",
                "score": 2,
            },
            {"kind": "burn", "side": "Red", "score": 2},
            {"kind": "hold", "side": "Red", "area": "Yard", "score": 1},
        ],
        plans=[
            {"id": "storm", "name": "Storm", "side": "Red", "adopted": True, "marks": [storm]},
            {
                "id": "sack",
                "name": "Sack",
                "after": "storm",
                "marks": [{"units": ["wave"], "target": classes[4]}],
            },
        ],
    )
    game.battle.assign(game.battle.sides["blue"], "players", True)
    return game.battle


def start(seed):
    rng, battle = random.Random(seed), opening(seed % 2).copy()
    for number in range(8):
        when, then = any_word(CONDITIONS, battle, rng), [any_word(OUTCOMES, battle, rng) for _ in range(2)]
        battle.insert(Trigger(id=f"t{number}", when=(when,), then=tuple(then)))
    return battle


def any_adventure(battle, rng):
    """A command of a hero, a besieger or the script, or one of the GM's that bears on those."""
    units, acting = list(battle.units.values()), battle.fighting(battle.header.acting)
    anyone, mine = rng.choice(units), rng.choice(acting or units)
    hero = rng.choice([each for each in acting if each.exploits] or [mine])
    champion, rival = (rng.choice([each for each in units if each.count == 1] or units) for _ in range(2))
    aside = rng.choice([*battle.aside.values(), champion])
    near = tuple(axis + rng.uniform(-40, 40) for axis in centre(mine.cell))
    section, trigger = rng.choice(list(battle.sections.values())), rng.choice(list(battle.triggers))
    job, wall = rng.choice(jobs_for(battle, mine) or [(rng.choice(list(JOB_NAMES)), section)])
    offer = rng.choice([each for each in offers(battle, hero) if not each.why_not] or [None])
    fuel = rng.choice(fuel_beside(battle, mine) or [section])
    deed, phase = rng.choice(list(deed_presets().values())), rng.choice(list(battle.plans))
    exploit = offer and heroes.UseExploit(
        hero.id, offer.exploit.id, rng.choice([*offer.targets] or [""]), near
    )
    return rng.choice(
        [
            *[exploit or EndTurn()] * 4,
            *[heroes.TryDeed(hero.id, deed, rng.randint(8, 30), (rng.choice([anyone, section]).id,))] * 2,
            *[WorkOnWall(mine.id, wall.id, job)] * 2,
            *[script.CarryOut("Fate", (any_word(OUTCOMES, battle, rng),), unit=rng.choice(["", mine.id]))]
            * 4,
            *[fates.BeginDuel(champion.id, rival.id)] * 2,
            *[EndTurn()] * 2,
            heroes.TryDeed(hero.id, deed, rng.randint(8, 30), at=near),
            fates.EndDuel(aside.id, rng.choice(["", aside.id])),
            fates.SteadyHero(mine.id, aside.id),
            fates.CarryHero(mine.id, aside.id),
            fates.ChooseGround(rng.choice(fates.wavering(battle) or [hero]).id, rng.choice([None, near])),
            fates.Sneak((anyone.id,)),
            field.SetFire(mine.id, centre(fuel) if isinstance(fuel, int) else fuel.id),
            field.Douse(rng.choice([near, anyone.id])),
            script.FireTrigger(trigger),
            rng.choice([script.DelayTrigger(trigger), script.SkipTrigger(trigger), script.ReadAloud()]),
            rng.choice([plans.AdoptPlan, plans.BeginPhase, plans.DropPlan])(phase),
            gm.SetSteps(champion.id, 0),
            gm.SetHitPoints(aside.id, rng.choice([0, 20])),
            gm.Place({aside.id: near}),
            rng.choice([setup.Duplicate((aside.id,)), setup.RemoveUnits((aside.id,))]),
            Edit("units", aside.id, rng.choice([{"side": rng.choice(["red", "blue"])}, {"hidden": True}])),
            Resize((rng.choice([275, 300]), rng.choice([225, 250])), (1, 1)),
        ]
    )


def check_fates(battle):
    for each in battle.units.values():
        assert battle.terrain.holds(each.cell)
        assert each.hidden or not each.sneaking
        assert not each.ambushing
        assert (not steps_left(battle, each)) == (each.fate in ("down", "destroyed"))
        assert not each.wavering or each.fate == "fighting"
        assert bool(each.opponent) == (each.fate == "duelling")
        if each.opponent:
            assert battle.units[each.opponent].opponent == each.id
            assert battle.units[each.opponent].side in battle.foes[each.side]
        if each.carried_by:
            bearer = battle.units[each.carried_by]
            assert (each.fate, bearer.fate, bearer.cell) == ("down", "fighting", each.cell)
        if each.digs:
            assert each.dig_cell == each.cell


def do_with_asked_dice(game, command):
    """Each die is asked for, which must leave the battle as it was, and then left to the board."""
    rolls, before = {}, game.battle.copy()
    while True:
        try:
            return game.do(command, Dice(rolls, "all"))
        except RollNeeded as needed:
            assert game.battle == before
            rolls[needed.key] = None


@cache
def played(seed, count=160):
    rng, game = random.Random(seed), Game(start(seed))
    battle = game.battle
    watchers = [Watcher(battle, audience) for audience in (GM, PLAYERS)]
    for number in range(count):
        if len(battle.units) < 4:
            break
        in_play = battle.header.acting and not battle.header.over
        command = (any_adventure if in_play and rng.random() < 0.7 else any_command)(battle, rng)
        with suppress(Refused):
            entry = game.do(command) if number % 10 else do_with_asked_dice(game, command)
            assert all(event.words().title for event in entry.events)
            check_sound(battle)
            check_fates(battle)
            for watcher in watchers:
                watcher.update([entry])
                assert number % 5 or watcher.view == look(battle, watcher.audience), command
    return game


def test_the_play_is_lively():
    told = {event.TYPE for seed in SEEDS for entry in played(seed).history.line() for event in entry.events}
    assert told >= {
        "exploit",
        "deed",
        "down",
        "death-save",
        "duel-ends",
        "sneaks",
        "fire",
        "trigger",
        "phase",
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_it_reopens_equal_and_undoes_to_the_start(seed):
    game = played(seed)
    reopened = files.parse(files.dumps(game))
    assert (reopened.battle, reopened.history.line()) == (game.battle, game.history.line())
    reopened.history.go_to(0)
    assert reopened.battle == start(seed)


@pytest.mark.parametrize("seed", SEEDS)
def test_it_still_opens_once_a_person_has_edited_the_file(seed):
    text = files.dumps(played(seed).battle).replace("name: Untitled battle", "name: Edited")
    assert files.parse(text).battle.header.name == "Edited"
