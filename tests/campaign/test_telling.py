import re

import pytest

from tests.campaign.wars import border, typed
from warboard import files
from warboard.campaign import board, chronicle, marching, scouting, zone
from warboard.campaign.advice import Suggest
from warboard.campaign.assault import AssaultOutcome
from warboard.campaign.odds import assault_odds
from warboard.campaign.orders import Declare, Split
from warboard.campaign.resolving import EndPeriod, Resolve, RollZone
from warboard.campaign.view import view_of
from warboard.dice import Dice, RollNeeded
from warboard.files.campaign_news import read_news
from warboard.timeline import Edit, Entry


def test_the_players_chronicle_holds_no_figure_of_the_enemy():
    war = files.read("kingdom-and-orcs").game
    campaign = war.campaign
    campaign.header.seed = 3
    known = scouting.from_assault(campaign, campaign.armies["march-riders"], False)
    war.do(RollZone(known, (zone.Hero("Ilse"),), "1006"))
    war.do(Split("black-horde", 333, "Rearguard"))
    tolls = board.Toll("march-riders", 39, {}), board.Toll("mud-goblins", 650, {})
    war.do(board.BringBack("march-riders", board.BoardResult(AssaultOutcome("defender", "flee"), tolls)))
    for _ in range(4):
        war.do(Suggest())
        war.do(EndPeriod())
    text = chronicle.plain(campaign, war.history.line(), gm=False)
    numbered = [
        line.strip()
        for line in text.splitlines()
        if re.search(r"\d", re.sub(r"^\d.*|\(\d{4}\)|hex \d{4}|Fortnight \d|d20 · Ilse.*", "", line))
    ]
    assert numbered == ["War-zone DC 15.", "March Riders lost 39 of 400."]
    assert "Mud Goblins took terrible losses." in text
    assert "Mud Goblins lost 650 of 700." in chronicle.plain(campaign, war.history.line())
    war.do(Edit("header", "only", {"players_see_numbers": True}))
    assert "Mud Goblins lost 650 of 700." in chronicle.plain(campaign, war.history.line(), gm=False)


def test_a_typed_die_is_asked_for_with_what_led_up_to_it():
    war, rolls = border(), {}
    war.do(Declare("host", "0403"))
    for face in (4, 4, 20, 1, None):
        with pytest.raises(RollNeeded) as stopped:
            war.do(Resolve("host"), Dice(rolls, "all"))
        rolls[stopped.value.key] = face
    assert stopped.value.prompt.splitlines() == [
        "Host under Aldric assaulted hex 0403, held by Horde under Gorbag.",
        "Both armies committed to a pitched battle.",
        "Host, assault: 20 against 14, a hit",
        "Horde, assault: 1 against 14, a miss",
        "Horde, morale: d100 against 50",
    ]


def test_a_prisoner_cannot_be_captured_again():
    war = border(captor="Blue")
    war.do(Declare("host", "0403"))
    campaign = war.campaign
    odds = assault_odds(marching.matchup(campaign, campaign.armies["host"], campaign.targets["host"]))
    assert odds.captured("defender") == 0 < odds.captured("attacker")
    typed(war, Resolve("host"), 6, 3, 20, 90)


def test_the_date_shown_is_that_of_the_latest_news_and_a_result_survives_saving():
    war = border()
    war.do(Declare("host", "0403"))
    entry = typed(war, Resolve("host"), 6, 3, 20, 90, 1)
    assert view_of(war.campaign).date == war.campaign.date(entry.events[-1].day) == "15 January 1"
    (passage,) = chronicle.passages(files.read_text(files.dumps(war)).game.history.line()[-1:])
    assert passage.outcome == AssaultOutcome("defender", "flee", True)


def test_a_fortnight_of_siege_with_no_assault_says_when_the_next_is():
    war = border()
    war.do(Declare("host", "0403", every=30))
    entries = [war.do(EndPeriod())]
    assert "Host stayed before hex 0403, to assault it on 31 January 1." in chronicle.plain(
        war.campaign, entries
    )
    assert "Host" not in chronicle.plain(war.campaign, entries, gm=False)


@pytest.mark.parametrize("every", [0, 30])
def test_war_zone_rolls_leave_the_calendar_alone_and_their_assault_has_one_date(every):
    war = border()
    war.do(Declare("host", "0403", every=every))
    rolls = war.do(RollZone(zone.WarZone(15), (zone.Hero("Ilse"),), "0403"))
    result = war.do(Resolve("host"))
    assert {war.campaign.date(news.day) for news in (*rolls.events, *result.events)} == {"1 January 1"}
    assert view_of(war.campaign).date == "1 January 1"


def test_a_chronicle_saved_with_only_its_sentences_keeps_its_figures_from_the_players():
    campaign = files.read("kingdom-and-orcs").game.campaign
    goblins = campaign.armies["mud-goblins"]
    lines = (
        read_news(kind="note", text="War-zone DC 15: base 10; Numbers +5."),
        read_news(
            kind="note", text="Mud Goblins lost 650 of 1,700.", army=goblins.id, faction=goblins.faction
        ),
    )
    told = chronicle.known(campaign, [Entry(1, 0, "", lines, ())], gm=False)
    assert [line.text for passage in told for line in passage.lines] == [
        "War-zone DC 15.",
        "Mud Goblins took heavy losses.",
    ]


def test_what_is_announced_does_not_depend_on_punctuation_in_a_name():
    war = files.read("kingdom-and-orcs").game
    war.do(Edit("armies", "march-riders", {"name": "Riders; 1st. Wing"}))
    result = board.BoardResult(AssaultOutcome("defender", "flee"), ())
    (news,) = (
        line for line in war.do(board.BringBack("march-riders", result)).events if line.kind == "result"
    )
    assert news.call[0].startswith("Riders; 1st. Wing took ")
    assert news.call[1:] == ("", "Mud Goblins fled in panic")
