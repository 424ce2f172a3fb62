import pytest

from tests.campaign.wars import border, told
from warboard.campaign import chronicle
from warboard.campaign.assault import STALEMATE, AssaultOutcome
from warboard.campaign.model import Army
from warboard.campaign.orders import Declare
from warboard.campaign.resolving import EndPeriod, SettleAssault


def declared(casualties=True, **red):
    war = border(**red)
    war.campaign.header.casualties = casualties
    war.do(Declare("host", "0403"))
    return war


def numbers(war):
    return [army.men for army in war.campaign.armies.values()]


@pytest.mark.parametrize(
    ("men", "outcome", "left"),
    [
        (200, AssaultOutcome("defender", "fall-back"), [95, 180]),
        (200, AssaultOutcome("defender", "flee"), [95, 140]),
        (200, AssaultOutcome("attacker", "disengage"), [85, 190]),
        (200, AssaultOutcome("attacker", "surrender"), [60, 190]),
        (200, STALEMATE, [95, 190]),
        (9000, AssaultOutcome("attacker", "flee"), [70, 8985]),
        (1, AssaultOutcome("defender", "flee"), [100, 1]),
    ],
)
def test_losses_follow_how_the_loser_left(men, outcome, left):
    war = declared(men=men)
    war.do(SettleAssault("host", outcome))
    assert numbers(war) == left


@pytest.mark.parametrize("casualties", [False, True])
def test_a_rolled_assault_costs_heads_only_with_the_dial(casualties):
    war = declared(casualties)
    assert (" lost " in told(war.do(EndPeriod()))) == casualties == (numbers(war) != [100, 100])


def test_defenders_share_their_losses_and_rosters_shrink_but_keep_their_hero():
    war = declared(men=151, roster=(("orc", 150), ("shaman", 1)))
    war.campaign.insert(Army(id="pack", name="Pack", faction="red", hex="0403", men=49))
    entry = war.do(SettleAssault("host", AssaultOutcome("defender", "flee")))
    assert numbers(war) == [95, 106, 34]
    assert dict(war.campaign.armies["horde"].roster) == {"orc": 106, "shaman": 1}
    assert "Horde took light losses." in chronicle.plain(war.campaign, [entry], gm=False)


def test_one_pitched_battle_for_two_hexes_is_paid_for_once():
    told_twice = []
    for seed in range(1, 40):
        war = declared()
        war.campaign.header.seed = seed
        war.do(Declare("horde", "0303"))
        if "pitched" in (news := told(war.do(EndPeriod()))):
            told_twice.append(news.count("Host lost"))
    assert set(told_twice) == {1}
