"""What the wall is given: the party, the acting hero's card, who leads, the frame and tokens' names."""

import pytest

from tests.views.battles import skirmish
from warboard.geometry.cells import cell_at, centre
from warboard.rules.commands.gm import SetSteps
from warboard.rules.commands.unit import EndTurn
from warboard.rules.odds import odds
from warboard.views import PLAYERS, Knowledge, look
from warboard.views.framing import fighting_places
from warboard.views.party import hero_card, hero_view, party_of
from warboard.views.stakes import what_next, who_leads
from warboard.views.token_names import token_names

BRAN = """\
  - name: Friends
    players: true
    units: [{id: bran, name: Bran, class: fighter, level: 5, at: [37, 262]}]
"""


def crowns_turn(more=""):
    game = skirmish(more)
    while game.battle.header.acting != "crown":
        game.do(EndTurn())
    return game


def card(battle, id_="mage"):
    return hero_card(Knowledge(battle, PLAYERS), battle.units[id_])


def test_a_card_has_the_odds_only_if_the_enemys_ratings_are_open():
    battle = crowns_turn().battle
    assert dict(card(battle).openings) == {"orcs": None, "ogre": None}
    battle.assign(battle.header, "players_see_ratings", True)
    assert dict(card(battle).openings)["ogre"] == odds(battle, "mage", "ogre", "magic").hits
    assert [power.name for power in card(battle).powers] == ["Melee", "Smite", "Fireball", "Bless"]
    assert card(battle, "pikes") is None


def test_a_card_is_the_same_with_a_hidden_unit_in_reach_and_leaves_the_battle_alone():
    battle = crowns_turn("      - {id: spy, mo: 3, pd: 3, hidden: true, at: [187, 212]}\n").battle
    assert battle.units["spy"].hidden
    before = battle.units["spy"].record()
    assert card(battle) == card(crowns_turn().battle)
    assert cell_at((187, 212)) in card(battle).reach
    assert battle.units["spy"].record() == before


def test_a_dying_hero_is_what_the_party_should_see_to():
    game = crowns_turn(BRAN)
    game.do(SetSteps("bran", 0))
    knows = Knowledge(game.battle, PLAYERS)
    party = [hero_view(knows, hero) for hero in party_of(knows)]
    assert [(hero.name, hero.state, hero.saves) for hero in party] == [
        ("Ilse", "Ready", None),
        ("Bran", "Dying", (0, 0)),
    ]
    assert what_next(knows, party, ())[0] == "Save Bran!"


def test_the_lead_goes_by_points_or_else_by_losses():
    game = crowns_turn()

    def lead(**scores):
        return who_leads(Knowledge(game.battle, PLAYERS), look(game.battle, PLAYERS).sides, scores)

    assert lead() == ("Evenly matched", "")
    game.do(SetSteps("ogre", 2))
    assert lead() == ("Crown ahead on losses", "crown")
    assert lead(crown=1, horde=3) == ("Horde ahead, 3 to 1", "horde")


def test_the_frame_keeps_the_party_and_leaves_out_a_straggler():
    battle = crowns_turn("      - {id: late, mo: 3, pd: 3, at: [387, 12]}\n").battle
    places = fighting_places(battle, look(battle, PLAYERS), {"mage"}, (100, 100))
    assert set(places) == {centre(unit.cell) for unit in battle.units.values() if unit.id != "late"}


def test_the_fallen_leave_a_mark_unless_they_were_hidden():
    game = crowns_turn("      - {id: spy, mo: 3, pd: 3, hidden: true, at: [387, 12]}\n")
    for id_ in ("spy", "orcs"):
        game.do(SetSteps(id_, 0))
    assert [mark.cell for mark in look(game.battle, PLAYERS).fallen] == [game.battle.units["orcs"].cell]


@pytest.mark.parametrize(
    "names",
    [
        {"Swordsmen 1": "Swordsmen 1", "Swordsmen 12": "Swordsmen 12"},
        {"Militia A": "Militia A", "Militia B": "Militia B", "Skeleton3": "Skeleton 3"},
        {"Guard of the North Gate": "North", "Guard of the South Gate": "South"},
        {"Light Horse": "Light", "Heavy Horse": "Heavy", "Hill Giant 2": "Giant 2"},
        {"Redcloaks": "Redcloaks S", "Redcloakers": "Redcloakers E", "Ilse the Grey": "Ilse"},
    ],
)
def test_names_that_begin_alike_stay_distinct(names):
    short = token_names(frozenset(names))
    assert {name: f"{cut.word} {cut.tab}".strip() for name, cut in short.items()} == names
