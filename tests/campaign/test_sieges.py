from collections import Counter

import pytest

from tests.campaign.test_board import quick
from warboard.campaign.deploy import Array, deployed
from warboard.campaign.field import Site
from warboard.files.stock import stock
from warboard.library.armies import Recruit
from warboard.library.classes import hero_type
from warboard.model import Side
from warboard.model.battle import NEW_BATTLE_DIALS


def train(battle):
    units = battle.fighting("horde")
    tools = [tag for unit in units for tag in unit.tags if tag in ("ladders", "sapper")]
    return Counter([unit.type for unit in units if unit.kind == "engine"] + tools)


@pytest.mark.parametrize(
    ("attackers", "brought"),
    [
        ("40 orcs", {"ram": 1, "ladders": 2}),
        ("240 orcs", {"ram": 1, "trebuchet": 1, "mangonel": 1, "ladders": 12, "sapper": 2}),
        ("80 orcs, a ram, a ballista, a siege tower", {"ram": 1, "ballista": 1, "siege-tower": 1}),
        ("40 longbows", {"ram": 1, "ladders": 2}),
        ("an adult red dragon", {}),
    ],
)
def test_besiegers_get_what_they_lack_in_proportion(attackers, brought):
    assert train(quick(Site(fort="keep"), attackers)) == brought


@pytest.mark.parametrize("fort", ["stakes", "stockade", "keep", "castle"])
def test_any_fort_must_be_taken_in_time(fort):
    battle = quick(Site(fort=fort))
    (prize,) = battle.objectives.values()
    assert (prize.side, prize.turns, battle.header.holder) == ("horde", 2, "crown")
    assert battle.header.turn_limit == (16 if fort == "stakes" else 17)
    assert bool(train(battle)) == (fort in ("keep", "castle"))


def test_a_field_battle_has_no_limit_but_has_the_dials_of_a_new_battle():
    battle = quick(Site())
    assert (battle.objectives, battle.header.turn_limit) == ({}, 0)
    assert {dial: getattr(battle.dials, dial) for dial in NEW_BATTLE_DIALS} == NEW_BATTLE_DIALS


def test_a_deployed_hero_brings_its_exploits():
    ilse = hero_type("Ilse", "wizard", 7).copy(id="ilse")
    arrays = [Array(Side(id=id_, name=id_), [Recruit(ilse, 1)]) for id_ in ("horde", "crown")]
    battle = deployed("Quick", Site(), *arrays, stock(), 1)
    assert set(battle.exploits) == set(ilse.exploits) != set()
