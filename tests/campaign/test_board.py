from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warboard import files
from warboard.campaign import board, scouting, zone
from warboard.campaign.assault import AssaultOutcome
from warboard.campaign.deploy import Array, Stock, deployed
from warboard.campaign.editing import AddArmy
from warboard.campaign.field import Site
from warboard.campaign.model import Fort, Land, Settlement
from warboard.campaign.orders import Declare, March
from warboard.campaign.resolving import EndPeriod
from warboard.campaign.survivors import survivors
from warboard.files.library import Library
from warboard.library.armies import parse_army
from warboard.model import Side
from warboard.rules.game import Game
from warboard.timeline import Batch, Edit, Refused

SHELF = Library(None)


def stock():
    return Stock(files.terrain_kinds(), SHELF.spells, {}, SHELF.types)


def quick(site, attackers="200 orcs, 6 ogres", defenders="80 spears, 40 bows, a general", seed=1):
    arrays = [
        Array(Side(id=id_, name=id_), parse_army(order, SHELF.types).recruits)
        for id_, order in (("horde", attackers), ("crown", defenders))
    ]
    return deployed("Quick", site, *arrays, stock(), seed)


@pytest.fixture
def war():
    return files.read("kingdom-and-orcs").game


def battle_of(war, army):
    return board.battle_for(war.campaign, war.campaign.armies[army], stock())


def sites():
    words = (st.sampled_from(get_args(kind)) for kind in (Land, Fort, Settlement))
    return st.builds(Site, *words, st.booleans(), st.booleans())


@settings(max_examples=20)
@given(sites(), st.integers(1, 70), st.integers(1, 70), st.integers(0, 999))
def test_any_field_is_a_sound_scenario_on_which_the_armies_can_meet(site, attackers, defenders, seed):
    battle = quick(site, f"{attackers}0 orcs, 30 light horse", f"{defenders}0 spears, a war wizard", seed)
    troops = [unit for unit in battle.fighting("horde") if unit.kind != "engine"]
    assert (len(troops), len(battle.fighting("crown"))) == (attackers + 3, defenders + 1)
    assert bool(battle.objectives) == bool(battle.header.turn_limit) == bool(site.fort)
    # With no checksum it is checked like a hand-written file.
    files.parse(files.dumps(battle).replace("\nchecksum:", "\n# checksum:"))
    walked, edge = set(), [battle.fighting("horde")[0].cell]
    while edge:
        if (cell := edge.pop()) not in walked:
            walked.add(cell)
            edge += [step.to for step in battle.terrain.steps(cell).values() if not step.needs]
    assert all(unit.cell in walked for unit in battle.units.values())


def test_a_garrison_mans_its_walls_and_the_attackers_bring_ladders():
    battle = quick(Site("hills", "keep"))
    assert all(unit.cell in battle.terrain.along for unit in battle.fighting("crown") if not unit.is_hero)
    assert sum(section.gate for section in battle.sections.values()) == 1
    assert sum("ladders" in unit.tags for unit in battle.units.values()) == 10


def test_a_battle_holds_every_man_of_both_armies_at_a_playable_size(war):
    battle = battle_of(war, "red-fangs")
    assert battle.header.name == "Battle of Wren's Ford"
    assert [sum(u.count for u in battle.fighting(side)) for side in ("orcs", "kingdom")] == [901, 501]
    assert [len(battle.fighting(side)) for side in ("orcs", "kingdom")] == [25, 14]
    assert "water" in {each.kind for each in battle.zones.values()}
    with pytest.raises(Refused, match="Nobody defends"):
        battle_of(war, "black-horde")


def test_the_result_comes_back_with_the_losses_and_the_commanders_fate(war):
    campaign, battle = war.campaign, battle_of(war, "march-riders")
    war.do(board.ToTheBoard("march-riders"))
    assert "still undecided" in " ".join(news.text for news in war.do(EndPeriod()).events)
    war.do(Edit("header", "only", {"name": "Renamed meanwhile"}))
    goblins = battle.fighting("orcs")
    for unit in goblins:
        unit.fate = "routed"
    dead = [goblins[0], goblins[-1], battle.units["march-riders-1"]]
    for unit in dead:
        unit.fate = "destroyed"
    result = board.result_of(campaign, battle)
    assert result.outcome == AssaultOutcome("defender", "flee")
    war.do(board.BringBack("march-riders", result))
    riders, mob = campaign.armies["march-riders"], campaign.armies["mud-goblins"]
    assert (campaign.hex("1006").holder, riders.hex) == ("kingdom", "1006")
    assert (riders.men, dict(riders.roster)["light-horse"]) == (400 - dead[2].count, 280 - dead[2].count)
    assert (mob.men, mob.captor) == (700 - dead[0].count, "The Kingdom")
    with pytest.raises(Refused, match="settles no assault"):
        board.result_of(campaign, battle)


def test_an_army_that_loses_every_man_leaves_the_map(war):
    tolls = board.Toll("march-riders", 400, {}, "killed"), board.Toll("mud-goblins", 10, {"goblin": 10})
    war.do(board.BringBack("march-riders", board.BoardResult(AssaultOutcome("attacker", "flee"), tolls)))
    riders = war.campaign.armies["march-riders"]
    assert (riders.fate, riders.commander, war.campaign.hex("1006").holder) == ("destroyed", "", "orcs")


def test_survivors_become_an_army_that_fights_again_as_it_was(war):
    battle = quick(Site())
    first, second, third = battle.fighting("crown")[:3]
    first.fate, second.lost, third.pd = "destroyed", 1, 12
    army, keep = survivors(war.campaign, battle, "crown")
    assert (army.men, army.commander, army.hd) == (107, "General", "level 2")
    assert army.grade == "excellent"
    assert dict(army.roster) == {"spears": 57, "spears-2": 10, "bows": 40}
    war.do(Batch("", (keep, AddArmy(army.copy(name="Veterans", faction="kingdom", hex="0905")))))
    war.do(March("veterans", "0906"))
    war.do(Declare("veterans", "1005"))
    assert 12 in {unit.pd for unit in battle_of(war, "veterans").fighting("kingdom")}


def test_a_wounded_monster_is_still_a_survivor(war):
    battle = quick(Site(), attackers="2 ogres")
    battle.fighting("horde")[0].lost = 2
    assert survivors(war.campaign, battle, "horde")[0].roster == (("ogre", 2),)


def test_the_war_zone_is_filled_in_from_the_board_and_rolled_into_its_log():
    battle = quick(Site("hills", "keep", river=True))
    known = scouting.from_battle(battle, "crown")
    assert (known.ours.heads, known.theirs.heads, known.we_defend) == (121, 206 + 3, True)  # 3 engines
    assert (known.ours.general.level, known.theirs.general) == (11, None)
    assert known.terrain == (("wall", 6), ("high ground", 2), ("river", 1))
    assert zone.difficulty(known) == 15 - 3 - 9 + 1
    entry = Game(battle).do(scouting.RollOnTheBoard(known, (zone.Hero("Ilse", 2, face=5),)))
    assert entry.events[-1].what == "Ilse: 5 + 2 = 7 against DC 4, passes by 3."
