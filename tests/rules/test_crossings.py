"""Where one feature meets another: fates, sneaking, civilians, fire, siege craft, plans and triggers."""

import pytest

from tests.rules.battles import at, begun, box, finish_turn, line, modifiers, scenario, section_at, unit
from tests.rules.test_fates import fallen, hero
from warboard.campaign.model import Campaign
from warboard.campaign.survivors import survivors as veterans
from warboard.editing.map import Erase, Paste
from warboard.editing.party import BringParty
from warboard.editing.setup import Duplicate, RemoveSide, RemoveUnits
from warboard.editing.sheet import Resize
from warboard.geometry.cells import cell_of
from warboard.model import Unit
from warboard.reports.survivors import survivors
from warboard.rules.combat.siegecraft import mine_of
from warboard.rules.commands.fates import BeginDuel, CarryHero, Sneak
from warboard.rules.commands.field import Ignite
from warboard.rules.commands.gm import AddEffect, EndBattle, Lull, Place, SetSteps
from warboard.rules.commands.script import CarryOut
from warboard.rules.commands.siege import WorkOnWall
from warboard.rules.commands.stunts import Improvise, Stunt
from warboard.rules.commands.unit import Cast, EndTurn, Move
from warboard.rules.script.faults import script_faults
from warboard.rules.script.strike_outcomes import EffectOutcome
from warboard.rules.script.unit_outcomes import Join
from warboard.rules.status import strength
from warboard.rules.turn.objectives import scores
from warboard.timeline import Edit, Refused
from warboard.views import PLAYERS, Watcher, look

CAVES = {"name": "Caves", "points": box("", 5, 0, 6, 3)["points"]}


def duel(red=(), blue=(), **keys):
    game = begun(
        [hero("ilse", 2, 2, spells=["fog-cloud"]), *red], [unit("ogre", 4, 2, count=1), *blue], **keys
    )
    game.do(Cast("ilse", "fog-cloud", at(3, 2)))
    game.do(BeginDuel("ilse", "ogre"))
    return game


def fates(game, *ids):
    return [game.battle.units[id_].fate for id_ in ids]


def test_deleting_a_duellist_ends_its_spells():
    game = duel([unit("pikes", 0, 0)])
    game.do(RemoveUnits(("ilse",)))
    finish_turn(game)
    assert not game.battle.effects


@pytest.mark.parametrize("command", [Edit("units", "ogre", {"side": "red"}), Lull()])
def test_a_change_of_side_or_a_lull_breaks_a_duel_off(command):
    game = duel(blue=[unit("orcs", 15, 2)])
    game.do(command)
    assert fates(game, "ilse", "ogre") == ["fighting", "fighting"]


def test_a_duel_that_decides_the_battle_is_told_first_and_its_loser_is_captured():
    events = duel().do(SetSteps("ilse", 0)).events
    assert [event.kind for event in events][-3:] == ["duel-ends", "captured", "victory"]


def test_no_side_has_the_field_while_an_enemy_is_duelling():
    hold = {"kind": "hold", "side": "Red", "area": "Caves", "score": 2}
    game = duel([unit("pikes", 0, 0)], areas=[CAVES], objectives=[hold], turn_limit=1)
    finish_turn(game)
    assert (game.battle.header.over, scores(game.battle)["red"]) == (True, 0)


def test_a_dying_hero_rolls_even_when_nobody_else_of_its_side_is_up():
    allies = [{"name": "Town", "allies": ["Red"], "units": [unit("watch", 0, 0)]}]
    game = begun([hero("ilse", 2, 2)], [unit("orcs", 15, 2)], more=allies)
    game.do(SetSteps("ilse", 0))
    finish_turn(game, face=5)
    assert game.battle.units["ilse"].saves_failed == 1


def test_a_hero_who_is_carried_to_safety_escapes_with_the_same_move():
    escape = {"kind": "escape", "side": "Red", "units": ["ilse", "pikes"], "area": "Caves", "score": 2}
    game, _ = fallen(areas=[CAVES], objectives=[escape])
    game.do(CarryHero("pikes", "ilse"))
    events = game.do(Move("pikes", at(5, 2))).events
    assert [event.actor for event in events if event.kind == "escapes"] == ["pikes", "ilse"]
    assert (game.battle.header.winners, scores(game.battle)["red"]) == (("red",), 2)


def test_a_carried_hero_goes_where_a_trigger_pushes_its_bearer_or_where_the_gm_puts_it():
    game, ilse = fallen(triggers=[{"when": {"turn": 2}, "then": {"push": "pikes"}}], turn_limit=9)
    game.do(CarryHero("pikes", "ilse"))
    finish_turn(game, face=10)
    assert ilse.cell == game.battle.units["pikes"].cell == cell_of(2, 2)
    game.do(Place({"ilse": at(8, 8)}))
    assert (ilse.cell, ilse.carried_by) == (cell_of(8, 8), "")


def test_the_map_is_not_cut_from_under_a_hero_who_is_down():
    game, _ = fallen()
    game.do(Place({"ilse": at(19, 2)}))
    with pytest.raises(Refused, match="off the map"):
        game.do(Resize((425, 300)))


def test_survivors_include_the_down_and_duellists_but_not_the_captured():
    game, _ = fallen()
    assert [each.unit.id for each in survivors(game.battle, "red", "Left").members] == ["ilse", "pikes"]
    assert len(survivors(duel().battle, "red", "Left").members) == 1
    game.do(Place({"orcs": at(1, 2), "pikes": at(12, 2)}))
    game.do(EndBattle())
    assert [each.unit.id for each in survivors(game.battle, "red", "Left").members] == ["pikes"]
    assert veterans(Campaign.blank(), game.battle, "red")[0].men == 10


def test_civilians_neither_rout_with_their_side_nor_march_off_as_its_veterans():
    red = [unit("pikes", 0, 0, steps=9, lost=6, tags="fearless"), unit("folk", 0, 2, type="Villagers")]
    game = begun(red, [unit("orcs", 15, 2)], dials={"auto_rout": True})
    assert [id_ for id_, _ in veterans(Campaign.blank(), game.battle, "red")[0].roster] == ["pikes"]
    finish_turn(game)
    assert fates(game, "pikes", "folk") == ["routed", "fighting"]


def test_a_copy_of_a_sneaking_unit_sneaks_and_has_the_same_way_out():
    game = begun([unit("scout", 0, 0, escape="Caves")], [unit("orcs", 15, 2)], areas=[CAVES])
    game.do(Sneak(("scout",)))
    game.do(Duplicate(("scout",)))
    assert {(each.sneaking, each.escape) for each in game.battle.fighting("red")} == {(True, "caves")}


def test_a_countered_spell_spends_the_edge_of_striking_from_hiding():
    counter = {"name": "No", "reaction": "counter", "range": 200}
    game = begun(
        [hero("ilse", 2, 2, spells=["fireball"])], [unit("hag", 3, 2, exploits="no")], exploits=[counter]
    )
    game.do(Sneak(("ilse",)))
    assert "countered" in game.do(Cast("ilse", "fireball", at(4, 2))).title
    assert modifiers(game, "ilse", "hag") == {}


def test_a_stunned_unit_does_not_march_on_under_its_standing_order():
    game = begun([unit("pikes", 0, 0)], [unit("orcs", 15, 2, stance="follow", route=[at(5, 2)])])
    game.do(CarryOut("Parley", (EffectOutcome(grants=("stunned",), turns=1),), ("orcs",), "pikes"))
    game.do(EndTurn())
    assert game.battle.units["orcs"].cell == cell_of(15, 2)


def test_a_turncoat_takes_no_more_orders_from_its_old_sides_plan():
    arrow = {"units": ["ogres", "orcs"], "points": [at(12, 8)]}
    plans = [
        {"id": "first", "side": "Blue", "adopted": True, "marks": [arrow]},
        {"id": "next", "after": "first", "when": {"turn": 2}, "marks": [arrow]},
    ]
    game = begun([unit("pikes", 0, 0)], [unit("ogres", 15, 2), unit("orcs", 19, 9)], plans=plans)
    game.do(CarryOut("Parley", (Join(("ogres",), "red"),)))
    ogres = game.battle.units["ogres"]
    assert ogres.arrow == ""
    finish_turn(game)
    assert (ogres.cell, ogres.arrow) == (cell_of(15, 2), "")


@pytest.mark.parametrize(("exploits", "fate", "told"), [([], "down", "down"), (["grit"], "fighting", "")])
def test_burning_fells_a_character_as_any_other_loss_does(exploits, fate, told):
    red = [hero("ilse", 2, 2, exploits=exploits), unit("pikes", 0, 0)]
    game = begun(red, [unit("orcs", 15, 2)], exploits=[{"name": "Grit", "reaction": "endure", "uses": 1}])
    game.do(SetSteps("ilse", 1))
    game.do(Ignite("ilse"))
    results = [event.result for event in finish_turn(game, face=19) if event.what == "Fire"]
    assert (fates(game, "ilse"), results) == ([fate], [told])


def test_a_wall_keeps_an_improvised_fire_from_the_houses_behind_it():
    keys = {"zones": [box("town", 0, 0, 19, 11)], "works": [line("wall", 10)], "dials": {"fire": True}}
    game = begun([unit("pikes", 0, 0)], [unit("orcs", 19, 0)], **keys)
    game.do(Improvise(Stunt("Keg", 8, damage="fire", shape="circle", size=80), at=at(9, 6)))
    assert game.battle.flames
    assert all(cell < cell_of(10, cell // cell_of(0, 1)) for cell in game.battle.flames)


def walled():
    wall = line("wall", 10, owner="Blue", gates=[{"id": "gate", "at": [250, 262]}])
    red = [unit("miners", 9, 2, tags="sapper"), unit("pikes", 0, 0)]
    return begun(red, [unit("guards", 19, 9)], works=[wall], dials={"siege_craft": True})


def test_a_mine_outlasts_a_resizing_but_not_a_change_of_side():
    game = walled()
    game.do(WorkOnWall("miners", section_at(game, 2), "dig"))
    game.do(Resize((600, 400), anchor=(1, 1)))
    miners = game.battle.units["miners"]
    assert mine_of(game.battle, miners)
    game.do(Edit("units", "miners", {"side": "blue"}))
    assert miners.digs == ""


def test_fire_is_not_left_in_stone_nor_ladders_copied_with_a_wall():
    game = walled()
    battle = game.battle
    game.do(Ignite("gate"))
    game.do(Edit("sections", section_at(game, 2), {"ladders": "up"}))
    game.do(Paste((battle.works["wall"],), tuple(battle.sections.values()), (100, 0)))
    game.do(Erase((("sections", "gate"),)))
    assert [s.work for s in battle.sections.values() if s.ladders or s.ablaze] == ["wall"]


def test_a_gate_that_is_rebuilt_is_no_longer_on_fire():
    game = walled()
    game.do(Ignite("gate"))
    game.do(SetSteps("gate", 0))
    game.do(Lull({"gate": 3}))
    assert not game.battle.sections["gate"].ablaze


def test_deleting_whom_a_trigger_waits_for_does_not_make_it_wait_for_anyone():
    trigger = {"id": "t", "when": {"reaches": "Caves", "who": "scout"}, "then": {"say": "Found"}}
    game = begun(
        [unit("scout", 0, 0), unit("pikes", 5, 0)], [unit("orcs", 15, 2)], areas=[CAVES], triggers=[trigger]
    )
    game.do(RemoveUnits(("scout",)))
    assert not game.battle.triggers["t"].fired
    assert "t" in script_faults(game.battle)


def test_a_deleted_side_leaves_no_effect_that_names_it():
    game = begun(
        [unit("pikes", 0, 0)], [unit("orcs", 15, 2)], more=[{"name": "Fey", "units": [unit("imp", 9, 9)]}]
    )
    game.do(CarryOut("Hex", (EffectOutcome(offense=-1),), ("pikes",), "imp"))
    game.do(RemoveSide("fey"))
    assert not game.battle.effects


def test_the_party_takes_its_stand_ins_places_in_the_script():
    game = scenario(
        [hero("ilse", 2, 2, stand_in=True, escape="Caves"), hero("bran", 2, 3, "fighter", stand_in=True)],
        [unit("orcs", 15, 2)],
        areas=[CAVES],
        objectives=[{"kind": "destroy", "side": "Blue", "target": "ilse", "score": 1}],
        triggers=[{"id": "t", "when": {"falls": ["ilse", "bran"]}, "then": {"heal": {"on": "ilse"}}}],
        plans=[{"side": "Blue", "marks": [{"units": ["orcs"], "target": "ilse"}]}],
    )
    party = [Unit(name=name, classes=((name, 3),), tags=("pc",)) for name in ("rogue", "wizard", "fighter")]
    game.do(BringParty(tuple(party)))
    battle, trigger = game.battle, game.battle.triggers["t"]
    assert (trigger.when[0].who, trigger.then[0].on) == (("rogue", "wizard", "fighter"), ("wizard",))
    assert [each.target for each in (*battle.objectives.values(), *battle.marks.values())] == ["wizard"] * 2
    assert battle.units["wizard"].escape == "caves"


def test_a_hero_who_must_escape_is_not_lost_by_going_down_and_may_be_carried_out():
    escape = {"kind": "escape", "side": "Red", "units": ["ilse"], "area": "Caves"}
    game, ilse = fallen(areas=[CAVES], objectives=[escape])
    assert not game.battle.header.over
    game.do(CarryHero("pikes", "ilse"))
    game.do(Move("pikes", at(5, 2)))
    assert (ilse.fate, ilse.steady, game.battle.header.winners) == ("escaped", True, ("red",))


def test_points_for_a_heros_life_are_not_given_up_until_it_dies():
    game, _ = fallen(objectives=[{"id": "o", "kind": "protect", "side": "Red", "target": "ilse", "score": 1}])
    assert (game.battle.objectives["o"].settled, scores(game.battle)["red"]) == ("", 0)
    for _ in range(2):
        finish_turn(game, face=1)
    assert game.battle.objectives["o"].settled == "failed"


def test_troops_who_escape_do_not_leave_their_side_below_half():
    red = [unit("pikes", 4, 0, escape="Caves", steps=9), unit("rearguard", 0, 0, lost=2)]
    game = begun(red, [unit("orcs", 19, 9)], areas=[CAVES])
    game.do(Move("pikes", at(5, 0)))
    assert "morale" not in [event.kind for event in finish_turn(game)]
    assert look(game.battle).sides[0][-2:] == strength(game.battle, "red") == (10, 12)


def test_the_players_last_unit_is_not_found_without_a_roll():
    game = begun([hero("nim", 2, 2, "rogue"), unit("pikes", 0, 0)], [unit("orcs", 15, 2)])
    game.do(Edit("sides", "red", {"players": True}))
    game.do(Sneak(("nim",)))
    game.do(SetSteps("pikes", 0))
    assert game.battle.units["nim"].sneaking


@pytest.mark.parametrize(
    "script",
    [
        {"triggers": [{"when": {"turn": 1}, "then": {"bring": "riders"}}]},
        {
            "plans": [
                {"id": "wait", "side": "Red", "adopted": True},
                {"after": "wait", "marks": [{"units": ["riders"], "points": [at(4, 3)]}]},
            ]
        },
    ],
)
def test_reserves_that_are_brought_on_bring_the_heroes_who_are_with_them(script):
    red = [unit("pikes", 0, 0), unit("riders", 3, 3, arrives="cue"), hero("ilse", 3, 3, joined="riders")]
    game = begun(red, [unit("orcs", 15, 2)], **script)
    assert (fates(game, "ilse"), game.battle.units["ilse"].joined) == (["fighting"], "riders")


def test_a_kept_view_follows_the_effects_of_a_unit_that_is_revealed_and_the_place_of_one_that_fell():
    game = begun([unit("pikes", 0, 0), unit("bows", 0, 1)], [unit("orcs", 15, 2, hidden=True)])
    game.do(AddEffect(("orcs",), "Drums", offense=1))
    game.do(SetSteps("bows", 0))
    watcher = Watcher(game.battle, PLAYERS)
    for command in (Edit("units", "orcs", {"hidden": False}), Place({"bows": at(5, 5)})):
        watcher.update([game.do(command)])
        assert watcher.view == look(game.battle, PLAYERS)
