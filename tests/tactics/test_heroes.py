"""Auto-play with exploits, healing and a hero's few spells."""

import random

import pytest

from tests.rules.battles import at, begun, unit
from tests.tactics.test_any_battle import any_battle
from warboard.files.library import Library
from warboard.library.classes import CLASSES, hero_type
from warboard.rules.commands.fates import SteadyHero
from warboard.rules.commands.gm import SetSteps
from warboard.rules.commands.heroes import UseExploit
from warboard.rules.commands.unit import Attack, Begin, Cast, EndTurn
from warboard.rules.exploits.offers import offers
from warboard.tactics import choose_commands, ready_units

FAR = unit("far", 18, 11)


def hero(name, level=7, **keys):
    return {"id": "hero", "at": at(2, 2), "class": name, "level": level, "stance": "hold", **keys}


def played(game):
    commands = []
    for command in choose_commands(game.battle, ready_units(game.battle, pcs=True)):
        game.do(command)
        commands.append(command)
    return commands


def test_a_fighter_strikes_surges_and_strikes_again():
    game = begun([hero("fighter", exploits=["action-surge"])], [unit("foe", 3, 2, steps=20)])
    blow = Attack("hero", "foe", "melee")
    assert played(game) == [blow, UseExploit("hero", "action-surge"), blow]


def test_nothing_is_spent_with_the_enemy_far_away():
    for name in CLASSES:
        assert played(begun([hero(name, 9), unit("foot", 3, 2, stance="hold")], [FAR])) == [], name


def test_a_cleric_heals_a_friend_on_its_last_step():
    game = begun([hero("cleric", exploits=[]), unit("foot", 3, 2, lost=2, stance="hold")], [FAR])
    assert played(game) == [Cast("hero", "cure-wounds", targets=("foot",))]


def test_a_fallen_hero_is_healed_by_a_cleric_and_otherwise_steadied():
    for helper, wanted in (
        ({"class": "cleric", "level": 3, "exploits": []}, Cast("friend", "cure-wounds", targets=("hero",))),
        ({"type": "Spears"}, SteadyHero("friend", "hero")),
    ):
        game = begun([hero("wizard"), {"id": "friend", "at": at(3, 2), "stance": "hold", **helper}], [FAR])
        game.do(SetSteps("hero", 0))
        assert played(game) == [wanted]


def test_a_wavering_hero_stands_unless_the_next_blow_would_fell_it():
    for lost, stands in ((0, True), (3, False)):
        game = begun([hero("fighter", lost=lost, wavering=True)], [unit("foe", 3, 2, steps=20)])
        assert (played(game)[0].to is None) == stands


def test_a_rogue_slips_away_once_it_has_struck():
    foes = [unit(f"foe-{row}", 3, row, steps=20) for row in (1, 2, 3)]
    commands = played(begun([hero("rogue", exploits=["slip-away"])], foes))
    assert [type(command) for command in commands] == [Attack, UseExploit]


def test_a_hero_keeps_a_fireball_for_more_than_one_weak_target():
    def choice(*cells):
        foes = [unit(f"foe-{row}", column, row, mgd=0, steps=1) for column, row in cells]
        return type(played(begun([hero("wizard", exploits=[], spells=["fireball"])], [*foes, FAR]))[0])

    assert (choice((4, 2)), choice((4, 2), (4, 3))) == (Attack, Cast)


def test_a_ranger_marks_the_target_before_the_bows_shoot():
    bows = [unit(f"bows-{row}", 1, row, type="Bows", stance="hold") for row in (1, 2, 3)]
    game = begun(
        [*bows, hero("ranger", 1)], [unit("foe", 7, 2, steps=30, mo=20), unit("other", 7, 3, steps=30)]
    )
    mark, *shots = played(game)
    assert (mark.exploit, {shot.target for shot in shots}) == ("mark-the-quarry", {mark.target})


def test_a_gms_own_exploit_is_aimed_at_the_enemy_and_clear_of_friends():
    quake = {"name": "Quake", "target": "ground", "range": 100, "radius": 15, "then": {"harm": 2}}
    red = [
        unit("giant", 2, 2, exploits=["quake"], stance="hold"),
        unit("foot", 4, 2, stance="hold", mo=0, acted=True),
    ]
    game = begun(red, [unit("a", 6, 2), unit("b", 6, 3), FAR], exploits=[quake])
    played(game)
    assert [game.battle.units[id_].lost for id_ in ("foot", "a", "b")] == [0, 2, 2]


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_offered_or_chosen_is_allowed_and_can_be_undone(seed):
    game, rng, shelf = any_battle(seed), random.Random(seed), Library(None)
    battle = game.battle
    for each in battle.units.values():
        each.exploits = hero_type("", rng.choice(list(CLASSES)), 20).exploits
    for exploit in shelf.needed_by(battle.units.values()):
        if exploit.id not in battle.tables[exploit.TABLE]:
            battle.insert(exploit.copy(order=0))
    start = battle.copy()
    game.do(Begin(seed))
    while battle.header.turn < 3 and not battle.header.over:
        anyone = rng.choice(battle.fighting(battle.header.acting))
        if open_to := [(offer.exploit.id, id_) for offer in offers(battle, anyone) for id_ in offer.targets]:
            game.do(UseExploit(anyone.id, *rng.choice(open_to)))
        played(game)
        assert all(sum(not each.joined for each in party) == 1 for party in battle.at.values())
        if not battle.header.over:
            game.do(EndTurn())
    game.history.go_to(0)
    assert battle == start
