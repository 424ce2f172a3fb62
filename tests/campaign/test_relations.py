import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.campaign.wars import told
from warboard import files
from warboard.campaign.advice import Suggest
from warboard.campaign.assault import AssaultOutcome
from warboard.campaign.editing import RemoveFaction
from warboard.campaign.orders import Declare, March
from warboard.campaign.relations import SetRelations
from warboard.campaign.resolving import EndPeriod, SettleAssault
from warboard.campaign.view import view_of
from warboard.timeline import Refused

VALE = """
format: 1
kind: campaign
seed: 3
map: {size: [10, 2], places: [{hex: 0401, name: Reedham, settlement: city}]}
factions:
  - {name: Duke, players: true, holds: 0101-0302, armies: [{name: Levy, hex: 0301, men: 800}]}
  - {name: Fen, holds: 0401-0502, %s}
  - {name: Raiders, holds: 0901-1002, armies: [{name: Band, hex: 1001, men: 800}]}
"""


def vale(keys="neutral: true"):
    return files.read_text(VALE % keys).game


@pytest.mark.parametrize(
    ("keys", "holder"),
    [("neutral: true", "fen"), ("Neutral_To: [DUKE, raiders]", "fen"), ("home: 0501", "duke")],
)
def test_idle_armies_leave_a_neutrals_city_alone(keys, holder):
    war = vale(keys)
    for _ in range(2):
        war.do(Suggest())
        war.do(EndPeriod())
    assert war.campaign.hex("0401").holder == holder


def test_a_neutral_is_no_ally_and_has_no_front():
    campaign = vale().campaign
    assert [campaign.with_the_players(id_) for id_ in ("duke", "fen", "raiders")] == [2, 0, 0]
    assert view_of(campaign).country.factions["duke"].foes == {"raiders"}


def test_only_the_gm_can_break_the_peace_and_it_breaks_for_that_pair_alone():
    war = vale()
    with pytest.raises(Refused, match="belongs to Fen, and they are neutral"):
        war.do(Declare("levy", "0401"))
    assert "Duke and Fen went to war." in told(war.do(Declare("levy", "0401", free=True)))
    assert [war.campaign.relation("fen", id_) for id_ in ("duke", "raiders")] == ["war", "neutral"]
    assert "there was peace" in told(war.do(SetRelations("fen", {"duke": "neutral"})))
    assert not war.campaign.targets


def test_driving_an_enemy_off_a_neutrals_land_does_not_take_it():
    war = vale()
    war.do(March("band", "0401", free=True))
    war.do(Declare("levy", "0401"))
    war.do(SettleAssault("levy", AssaultOutcome("defender")))
    assert (war.campaign.armies["levy"].hex, war.campaign.hex("0401").holder) == ("0401", "fen")


def test_war_is_refused_between_armies_that_share_a_hex():
    war = vale("neutral: true, armies: [{name: Watch, hex: 0301, men: 50}]")
    with pytest.raises(Refused, match="enemies in one hex"):
        war.do(SetRelations("duke", {"fen": "war"}))
    assert war.campaign.factions["fen"].neutral


def test_a_misspelt_neutral_is_named_and_a_removed_one_is_forgotten():
    with pytest.raises(files.BadFile, match="Dook"):
        vale("neutral_to: Dook")
    war = vale("neutral_to: Duke")
    war.do(RemoveFaction("duke"))
    assert war.campaign.factions["fen"].neutral_to == ()


PAIRS = [("duke", "fen"), ("fen", "duke"), ("fen", "raiders"), ("raiders", "duke")]


@given(st.lists(st.tuples(st.sampled_from(PAIRS), st.sampled_from(["war", "neutral", "allied"])), max_size=5))
def test_setting_one_relation_moves_no_other_and_is_saved(changes):
    war = vale()
    wanted = {frozenset(pair): war.campaign.relation(*pair) for pair in PAIRS}
    for (one, other), relation in changes:
        war.do(SetRelations(one, {other: relation}))
        wanted[frozenset((one, other))] = relation
    opened = files.read_text(files.dumps(war)).game.campaign
    assert all(opened.relation(*pair) == wanted[frozenset(pair)] for pair in PAIRS)
