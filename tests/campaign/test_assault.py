from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warboard.campaign.assault import (
    STALEMATE,
    AssaultOutcome,
    Force,
    Matchup,
    assault_die,
    fight,
    hits,
    initiative_from,
)
from warboard.campaign.odds import INITIATIVES, assault_odds
from warboard.campaign.rolling import Roller
from warboard.campaign.tables import ABILITY, read_hit_dice, roll_needed
from warboard.dice import Dice

AVERAGE = Force("A")
EXCELLENT = Force("E", grade="excellent")
KNOWN = [
    (Matchup(AVERAGE, AVERAGE), "won", 36.3),
    (Matchup(AVERAGE, AVERAGE), "unready", 48.1),
    (Matchup(AVERAGE, AVERAGE, cover=50), "won", 15.4),
    (Matchup(EXCELLENT, EXCELLENT), "won", 59.5),
]


def scripted(matchup, initiative, *faces):
    left = list(faces)
    outcome = fight(matchup, initiative, lambda read, *dice: read(*(die.margin(left.pop(0)) for die in dice)))
    assert not left
    return outcome


def rolled(matchup, initiative, times):
    return Counter(fight(matchup, initiative, Roller(matchup, Dice(), seed, "")) for seed in range(times))


@pytest.mark.parametrize(("matchup", "initiative", "percent"), KNOWN)
def test_known_answers_hold_exactly_and_by_rolling(matchup, initiative, percent):
    assert round(assault_odds(matchup, initiative).takes * 100, 1) == percent
    taken = sum(n for outcome, n in rolled(matchup, initiative, 3000).items() if outcome.loser == "defender")
    assert taken / 30 == pytest.approx(percent, abs=2.5)


def test_every_outcome_of_a_pitched_battle_is_rolled_as_often_as_the_odds_say():
    matchup = Matchup(Force("A", men=30, grade="good"), Force("D", men=100, morale=45), cover=25)
    counts = rolled(matchup, "tied", 4000)
    for outcome, chance in assault_odds(matchup, "tied").outcomes.items():
        assert counts[outcome] / 4000 == pytest.approx(chance, abs=0.02)


forces = st.builds(
    Force,
    name=st.just("F"),
    men=st.sampled_from([1, 3]),
    thac0=st.integers(7, 21),
    ac=st.integers(-8, 10),
    morale=st.integers(0, 110),
    grade=st.sampled_from(list(ABILITY)),
    assault_bonus=st.integers(-2, 2),
    morale_penalty=st.integers(-10, 10),
)


@given(forces, forces, st.sampled_from([0, 25, 90]))
def test_the_chances_add_up_to_one(attacker, defender, cover):
    assert sum(assault_odds(Matchup(attacker, defender, cover)).outcomes.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("face", "way"),
    [(51, "fall-back"), (65, "fall-back"), (66, "disengage"), (80, "disengage"), (81, "flee"), (100, "flee")],
)
def test_the_failure_table_is_read_from_the_margin(face, way):
    capture = [2] * (way == "flee")
    assert scripted(Matchup(AVERAGE, AVERAGE), "won", 14, face, *capture) == AssaultOutcome("defender", way)


def test_checks_escalate_with_each_hit_and_a_one_captures():
    faces = 14, 50, 20, 40, 14, 81, 1
    assert scripted(Matchup(AVERAGE, AVERAGE), "won", *faces) == AssaultOutcome("defender", "surrender", True)


def test_an_unready_defender_gives_one_free_roll_only():
    assert scripted(Matchup(AVERAGE, AVERAGE), "unready", 1, 1, 50, 1, 51).loser == "attacker"


def test_a_good_commander_lasts_two_failures():
    matchup = Matchup(AVERAGE, Force("D", grade="good"))
    assert scripted(matchup, "won", 14, 56, 14, 45, 14, 36) == AssaultOutcome("defender")


def test_three_to_one_costs_the_defender_twenty_and_the_attacker_one():
    assert scripted(Matchup(Force("A", men=3), AVERAGE), "won", 14, 31).loser == "defender"
    assert scripted(Matchup(AVERAGE, Force("D", men=3)), "won", 14, 50, 15, 51).loser == "defender"


def test_pursuit_ignores_cover_and_needs_a_hit_before_the_capture():
    matchup = Matchup(AVERAGE, AVERAGE, cover=90)
    assert scripted(matchup, "won", 1, 90, 14, 1) == AssaultOutcome("attacker", "flee", True)
    assert scripted(matchup, "won", 1, 90, 13) == AssaultOutcome("attacker", "flee")
    assert scripted(matchup._replace(pursues=False), "won", 1, 90) == AssaultOutcome("attacker", "flee")


@pytest.mark.parametrize(("ours", "theirs", "loser"), [(60, 61, "defender"), (60, 60, "attacker")])
def test_when_both_break_the_larger_margin_loses(ours, theirs, loser):
    assert scripted(Matchup(AVERAGE, AVERAGE), "tied", 1, 1, 14, 14, ours, theirs).loser == loser


def test_a_defender_that_sallies_has_no_cover_in_a_pitched_battle():
    matchup = Matchup(AVERAGE, AVERAGE, cover=50, sallies=True)
    assert [assault_die(matchup, "attacker", pitched).against for pitched in (False, True)] == [18, 14]


def test_a_fight_that_nobody_can_win_or_lose_is_a_stalemate():
    stone = Force("S", ac=-10, morale=100)
    assert scripted(Matchup(stone, stone), "won") == STALEMATE
    assert assault_odds(Matchup(stone, stone)).stalemate == pytest.approx(1)


def test_a_natural_twenty_meets_a_needed_twenty_and_no_more():
    useless = Force("U", grade="useless")
    needs = [assault_die(Matchup(useless, Force("D", ac=ac)), "attacker") for ac in (-6, -7)]
    assert [(die.against, hits(die.margin(20))) for die in needs] == [(20, 1), (21, 0)]
    assert [roll_needed(19, ac) for ac in (5, -1, -6, -10)] == [14, 20, 20, 24]


def test_initiative():
    assert [initiative_from(*pair) for pair in ((3, 2), (4, 3), (1, 2), (2, 2))] == [
        "unready",
        "won",
        "won",
        "tied",
    ]
    assert {name: round(share * 36) for name, share in INITIATIVES.items()} == {
        "tied": 6,
        "unready": 9,
        "won": 21,
    }


@pytest.mark.parametrize(
    ("written", "thac0", "morale"),
    [
        *(("1/2", 21, 50), ("1-2", 21, 50), ("1-1", 20, 50), ("1", 19, 50), ("1+1", 18, 51), ("3", 16, 60)),
        *(
            ("4 + 1", 15, 66),
            ("7", 13, 80),
            ("9", 12, 90),
            ("11 HD", 10, 100),
            ("13", 9, 110),
            ("15", 8, 120),
        ),
        *(
            ("20", 7, 145),
            ("Level 0", 21, 50),
            ("level 2", 20, 55),
            ("level 3", 18, 60),
            ("level 20", 4, 145),
        ),
    ],
)
def test_hit_dice_give_thac0_and_morale(written, thac0, morale):
    dice = read_hit_dice(written)
    assert (dice.thac0, dice.morale) == (thac0, morale)
    assert read_hit_dice(str(dice)) == dice
