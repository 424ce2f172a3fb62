"""Going down, nerve, sneaking, duels, medics and falling back."""

import itertools
from collections import Counter

import pytest

from tests.rules.battles import at, begun, box, line, rolling, unit
from warboard import files
from warboard.dice import Dice, RollNeeded
from warboard.geometry.cells import cell_of, column_row
from warboard.rules.commands.fates import BeginDuel, CarryHero, ChooseGround, EndDuel, Sneak, SteadyHero
from warboard.rules.commands.gm import EndBattle, Lull, Place, SetHitPoints, SetSteps, Shake
from warboard.rules.commands.script import CarryOut
from warboard.rules.commands.unit import Attack, Cast, EndTurn, Move
from warboard.rules.magic.aiming import aim, spell_strike
from warboard.rules.odds import blast_odds, odds
from warboard.rules.script.unit_outcomes import Heal
from warboard.rules.status import strength
from warboard.rules.turn.dying import is_captured
from warboard.rules.turn.sneaking import stealth_odds
from warboard.timeline import Edit, Refused
from warboard.views import PLAYERS, Audience, Knowledge, look
from warboard.views.news import known_events


def hero(id_, column, row, of="wizard", **keys):
    return {"id": id_, "name": id_, "at": at(column, row), "class": of, "level": 7, **keys}


def fallen(**keys):
    """Ilse is down beside the pikes, with the orcs far off."""
    game = begun([hero("ilse", 2, 2), unit("pikes", 3, 2, steps=9)], [unit("orcs", 15, 2)], **keys)
    game.do(SetSteps("ilse", 0))
    return game, game.battle.units["ilse"]


def next_turn(game, face):
    game.do(EndTurn(), rolling(face))
    return game.do(EndTurn(), rolling(face))


def test_a_character_goes_down_where_a_hero_without_a_class_is_destroyed():
    red = [hero("ilse", 2, 2), unit("old", 2, 3, tags="pc"), unit("pikes", 0, 0)]
    game = begun(red, [unit("orcs", 3, 2)])
    for id_ in ("ilse", "old"):
        game.do(SetSteps(id_, 1))
    game.do(EndTurn())
    events = game.do(Attack("orcs", "ilse"), rolling(20)).events
    game.do(SetSteps("old", 0))
    assert [(e.kind, e.result) for e in events] == [("attack", "down"), ("down", "")]
    assert [game.battle.units[id_].fate for id_ in ("ilse", "old")] == ["down", "destroyed"]
    assert "down" in look(game.battle, PLAYERS).tokens["ilse"].face.states


@pytest.mark.parametrize(
    ("faces", "fate", "steady"),
    [
        ((10, 9, 10, 10, 1, 1), "down", True),
        ((9, 15, 2, 9), "destroyed", False),
        ((9, 1), "destroyed", False),
        ((1, 20), "fighting", False),
    ],
)
def test_death_saves_are_5es(faces, fate, steady):
    game, ilse = fallen()
    for face in faces:
        next_turn(game, face)
    assert (ilse.fate, ilse.steady) == (fate, steady)
    assert files.parse(files.dumps(game)).battle == game.battle


def test_a_player_who_rolls_their_own_dice_is_asked_for_the_save():
    game, _ = fallen()
    game.do(Edit("units", "ilse", {"asks": True}))
    game.do(EndTurn())
    with pytest.raises(RollNeeded, match="ilse: death save"):
        game.do(EndTurn())


def test_a_friend_steadies_carries_and_heals():
    game, ilse = fallen()
    game.do(CarryHero("pikes", "ilse"))
    game.do(Move("pikes", at(5, 2)))
    assert column_row(ilse.cell) == (5, 2)
    game.do(SteadyHero("pikes", "ilse"))
    assert not any(event.kind == "death-save" for event in next_turn(game, 1).events)
    game.do(Place({"orcs": at(6, 2)}))
    assert ("carrying a friend", -2, "offense") in odds(game.battle, "pikes", "orcs").modifiers
    game.do(CarryOut("Cure", (Heal(2),), ("ilse",)))
    assert (ilse.fate, ilse.steps - ilse.lost, ilse.joined, ilse.carried_by) == ("fighting", 2, "pikes", "")


def test_nobody_helps_through_a_wall():
    game, _ = fallen(works=[line("wall", 3)])
    game.do(Place({"ilse": at(3, 2), "pikes": at(2, 2)}))
    with pytest.raises(Refused, match="beside"):
        game.do(SteadyHero("pikes", "ilse"))


@pytest.mark.parametrize(("pikes", "orcs", "captured"), [(9, 3, True), (3, 1, False), (9, 15, False)])
def test_a_hero_left_among_enemies_is_captured(pikes, orcs, captured):
    game, ilse = fallen()
    game.do(Place({"pikes": at(pikes, 2), "orcs": at(orcs, 2)}))
    events = game.do(EndBattle()).events
    assert is_captured(game.battle, ilse) == any(event.kind == "captured" for event in events) == captured


def test_a_lull_gets_the_fallen_up():
    game, ilse = fallen()
    game.do(Lull())
    assert (ilse.fate, ilse.steps - ilse.lost) == ("fighting", 1)


def shaken():
    game = begun([hero("bram", 2, 2, "fighter"), unit("pikes", 0, 9, steps=9)], [unit("orcs", 3, 2)])
    game.do(SetSteps("bram", game.battle.units["bram"].steps - 2))
    next_turn(game, 1)
    return game, game.battle.units["bram"]


def test_a_failed_check_moves_no_character_and_costs_two_offense_for_a_turn():
    game, bram = shaken()
    assert (bram.fate, column_row(bram.cell), bram.wavering) == ("fighting", (2, 2), True)
    game.do(ChooseGround("bram"))
    assert ("shaken", -2, "offense") in odds(game.battle, "bram", "orcs").modifiers
    next_turn(game, 10)
    assert not any(name == "shaken" for name, _, _ in odds(game.battle, "bram", "orcs").modifiers)


def test_a_wavering_character_falls_back_where_its_player_likes():
    game, bram = shaken()
    with pytest.raises(Refused, match="within one move"):
        game.do(ChooseGround("bram", at(9, 9)))
    game.do(ChooseGround("bram", at(2, 4)))
    assert (column_row(bram.cell), bram.shaken, bool(bram.fall_back)) == ((2, 4), False, True)
    next_turn(game, 10)
    assert not bram.fall_back


def test_a_host_that_falls_back_leaves_a_character_the_choice():
    game = begun([unit("pikes", 4, 2), hero("ilse", 4, 2, joined="pikes")], [unit("orcs", 5, 2)])
    game.do(Shake(("pikes",), "falls back"))
    pikes, ilse = game.battle.units["pikes"], game.battle.units["ilse"]
    assert pikes.cell != ilse.cell == cell_of(4, 2)
    assert (ilse.joined, ilse.wavering, ilse.shaken) == ("", True, False)


def sneaking():
    game = begun([hero("wren", 2, 2, "rogue"), unit("pikes", 0, 9)], [unit("orcs", 6, 2)])
    game.do(Edit("sides", "red", {"players": True}))
    game.do(Sneak(("wren",)))
    return game, game.battle.units["wren"]


def test_a_sneaking_hero_is_seen_by_her_players_and_not_by_the_enemy():
    game, wren = sneaking()
    events = game.do(Move("wren", at(3, 2))).events
    assert "unseen" in look(game.battle, PLAYERS).tokens["wren"].face.states
    assert known_events(Knowledge(game.battle, PLAYERS), events) == list(events)
    enemy = Audience(side="blue")
    assert "wren" not in look(game.battle, enemy).tokens
    assert not known_events(Knowledge(game.battle, enemy), events)
    assert strength(game.battle, "red")[1] == wren.steps + 3
    game.do(Edit("units", "wren", {"hidden": False}))
    game.do(Edit("units", "wren", {"hidden": True}))
    assert "wren" not in look(game.battle, PLAYERS).tokens


def test_she_rolls_to_stay_unseen_only_within_fifty_yards():
    game, wren = sneaking()
    assert not any(event.kind == "stealth" for event in next_turn(game, 1).events)
    game.do(Move("wren", at(4, 2)))
    assert stealth_odds(game.battle, wren) == 0.75
    for face, hidden in ((6, True), (5, False)):
        game.do(EndTurn(), rolling(face))
        assert wren.hidden == hidden
        game.undo()


def test_contact_does_not_find_her_and_she_strikes_from_hiding_once():
    game, wren = sneaking()
    game.do(Place({"wren": at(4, 2)}))
    game.do(Move("wren", at(5, 2)))
    assert wren.sneaking
    before = odds(game.battle, "wren", "orcs")
    (blow,) = (e for e in game.do(Attack("wren", "orcs", "melee"), rolling(1)).events if e.kind == "attack")
    assert ("from hiding", 2, "offense") in blow.modifiers
    assert (blow.bonus, wren.hidden) == (before.offense, False)
    assert odds(game.battle, "wren", "orcs").offense == before.offense - 2


def duel():
    blue = [{"id": "dragon", "type": "Adult Dragon", "at": at(3, 2)}, unit("near", 7, 2), unit("far", 8, 3)]
    game = begun([hero("bram", 2, 2, "fighter")], blue)
    game.do(BeginDuel("bram", "dragon"))
    return game


def test_duellists_are_out_of_the_battle_but_not_lost():
    game = duel()
    game.do(EndTurn())
    game.do(Place({"near": at(1, 2)}))
    with pytest.raises(Refused):
        game.do(Attack("near", "bram"))
    assert not game.battle.header.over
    game.do(EndDuel("bram"))
    assert {unit.fate for unit in game.battle.units.values()} == {"fighting"}


def test_a_duel_takes_hit_points_and_shakes_the_losers_within_a_hundred_yards():
    game = duel()
    dragon = game.battle.units["dragon"]
    events = game.do(SetHitPoints("dragon", dragon.hp // 2)).events
    assert all(event.what.startswith(f"The duel leaves {dragon.name} with ") for event in events[:2])
    assert (dragon.fate, dragon.lost) == ("duelling", 4)
    events = game.do(SetHitPoints("dragon", 0), rolling(20)).events
    assert [event.actor for event in events if event.kind == "morale"] == ["near"]
    assert (dragon.fate, game.battle.units["bram"].fate) == ("destroyed", "fighting")


def test_a_champion_who_yields_leaves_the_field():
    game = duel()
    game.do(EndDuel("bram", loser="dragon"), rolling(20))
    assert game.battle.units["dragon"].fate == "routed"


def test_a_medic_can_keep_its_step_for_a_hero():
    blue = [unit("priest", 4, 3, tags="medic", keeps_for="heroes"), unit("pikes", 3, 2), hero("ilse", 3, 3)]
    battle = begun([unit("orcs", 2, 2)], blue).battle
    assert not odds(battle, "orcs", "pikes").notes
    assert "a medic stops 1" in odds(battle, "orcs", "ilse").notes


@pytest.mark.parametrize("medics", [("a",), ("b",), ("a", "c")])
def test_the_odds_under_a_template_are_what_play_gives(medics):
    """Over every way that the dice can fall. Faces that cost the same are tried once."""
    blue = [
        unit(id_, *place, mgd=8, steps=2 + (id_ != "a"), tags="medic" if id_ in medics else [])
        for id_, place in (("a", (4, 2)), ("b", (5, 2)), ("c", (4, 3)))
    ]
    game = begun([unit("mage", 3, 2, mgo=12, spells="fireball")], [*blue, unit("far", 15, 9)])
    battle, point = game.battle, (125, 75)
    mage, spell = battle.units["mage"], battle.spells["fireball"]
    caught = aim(battle, mage, spell, point).caught
    shown = blast_odds(battle, [spell_strike(mage, spell, each) for each in caught])
    played = {each.id: Counter() for each in caught}
    for faces in itertools.product((1, 6, 11, 16), repeat=3):
        rolls = {f"1|mage|0|Fireball|{each.id}": face for each, face in zip(caught, faces, strict=True)}
        for event in game.do(Cast("mage", "fireball", point), Dice(rolls, "all")).events:
            if event.kind == "attack":
                played[event.target][event.steps] += 1 / 64
        game.undo()
    assert [each.steps for each in shown] == [
        pytest.approx([played[each.id][steps] for steps in range(4)]) for each in caught
    ]
    assert shown[-1].steps[3] > 0


@pytest.mark.parametrize(("dial", "inside"), [(False, False), (True, True)])
def test_one_that_falls_back_keeps_behind_its_stockade(dial, inside):
    blue = [unit("orcs", 7, 5), unit("wolves", 7, 4), unit("bows", 0, 5, ro=6, range=200)]
    game = begun(
        [unit("wizard", 6, 5), unit("pikes", 6, 8)],
        blue,
        works=[line("stockade", 6)],
        dials={"seek_shelter": dial},
    )
    game.battle.units["wizard"].move = 1.5
    game.do(Place({"wolves": at(8, 3), "orcs": at(7, 6)}))
    game.do(Shake(("wizard",), "falls back"))
    assert (column_row(game.battle.units["wizard"].cell)[0] >= 6) == inside


def test_one_that_falls_back_prefers_cover():
    game = begun(
        [unit("bows", 6, 5)],
        [unit("orcs", 7, 5)],
        zones=[box("heavy-cover", 5, 3, 5, 3)],
        dials={"seek_shelter": True},
    )
    game.do(Shake(("bows",), "falls back"))
    assert column_row(game.battle.units["bows"].cell) == (5, 3)
