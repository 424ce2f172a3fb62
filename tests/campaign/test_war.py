from dataclasses import replace

import pytest

from tests.campaign.wars import border, told, typed
from warboard.campaign import chronicle, marching
from warboard.campaign.advice import Suggest
from warboard.campaign.assault import AssaultOutcome
from warboard.campaign.editing import AddArmy, DrawWay, EraseWays, Paint, RemoveFaction
from warboard.campaign.model import Army, Way
from warboard.campaign.orders import Declare, March, Merge, Split
from warboard.campaign.resolving import EndPeriod, Resolve, SettleAssault
from warboard.dice import Dice, RollNeeded
from warboard.timeline import Batch, Edit, Refused


def assaulting(**red):
    war = border(**red)
    war.do(Declare("host", "0403", "for the ford"))
    return war, war.campaign


def test_an_army_marches_four_hexes_a_period_in_any_number_of_moves():
    war = border()
    war.do(March("host", "0103"))
    war.do(March("host", "0101"))
    with pytest.raises(Refused, match="no farther"):
        war.do(March("host", "0102"))
    war.do(EndPeriod())
    war.do(March("host", "0105"))
    assert war.campaign.armies["host"].hex == "0105"


def test_enemy_ground_and_water_stop_a_march():
    war = border()
    war.do(Paint(("0302",), {"terrain": "water"}))
    for hex_, why in (
        ("0404", "Red holds"),
        ("0403", "Horde stands"),
        ("0302", "water"),
        ("0909", "off the map"),
    ):
        with pytest.raises(Refused, match=why):
            war.do(March("host", hex_))


def test_allies_share_ground_and_cannot_fall_out_in_one_hex():
    war = border()
    war.do(Edit("factions", "blue", {"allies": ("red",)}))
    war.do(March("host", "0403"))
    with pytest.raises(Refused, match="enemies in one hex"):
        war.do(Edit("factions", "blue", {"allies": ()}))


def test_splitting_and_merging_keep_every_man():
    war = border()
    host = war.campaign.armies["host"]
    host.roster, host.grade = (("spears", 99), ("mage", 1)), "good"
    war.do(Split("host", 70, to="0203"))
    part = war.campaign.armies["host-2"]
    assert (part.men, part.roster, part.grade, host.roster) == (
        70,
        (("spears", 69),),
        "average",
        (("spears", 30), ("mage", 1)),
    )
    war.do(Merge("host", "host-2"))
    assert (part.men, dict(part.roster), part.commander, part.grade) == (
        100,
        {"spears": 99, "mage": 1},
        "Aldric",
        "good",
    )


def test_an_empty_hex_is_taken_without_a_roll_after_marching_up_to_it():
    war = border()
    war.do(Declare("host", "0405"))
    assert "unopposed" in told(typed(war, EndPeriod()))
    assert (war.campaign.hex("0405").holder, war.campaign.armies["host"].hex) == ("blue", "0405")


def test_a_defender_that_falls_back_goes_homeward_and_counterattacks_next_period():
    war, campaign = assaulting()
    entry = typed(war, EndPeriod(), 4, 3, 14, 51)
    assert "Host took hex 0403; Horde fell back fighting." in told(entry)
    assert campaign.grid.distance(campaign.armies["horde"].hex, "0603") == 1
    assert (campaign.targets["horde"].hex, campaign.targets["horde"].due) == ("0403", campaign.period_end)


def test_flight_forbids_a_counterattack_for_one_period_and_may_cost_the_commander():
    war, campaign = assaulting(grade="poor")
    typed(war, EndPeriod(), 4, 3, 14, 90, 1)
    horde = campaign.armies["horde"]
    assert (horde.captor, horde.led, campaign.targets) == ("Blue", "average", {})
    with pytest.raises(Refused, match="cannot counterattack"):
        war.do(Declare("horde", "0403"))
    war.do(EndPeriod())
    war.do(Declare("horde", "0403"))
    war.do(Edit("armies", "horde", {"commander": "Ushnak", "grade": "good"}))
    assert horde.led == "good"


def test_an_army_that_surrenders_or_is_cut_off_leaves_the_map():
    war, campaign = assaulting()
    war.do(SettleAssault("host", AssaultOutcome("defender", "surrender")))
    assert campaign.armies["horde"].fate == "surrendered"
    war.history.undo()
    war.do(Paint(tuple(campaign.grid.around("0403")), {"holder": "blue"}))
    assert "nowhere to retreat" in told(war.do(SettleAssault("host", AssaultOutcome("defender"))))


@pytest.mark.parametrize("command", [EndPeriod(), Resolve("horde")])
def test_the_higher_initiative_strikes_first_and_nullifies_the_other_objective(command):
    war, campaign = assaulting()
    war.do(Declare("horde", "0304"))
    rolls = {f"{campaign.period_end}|{army}|initiative": face for army, face in (("host", 6), ("horde", 3))}
    entry = war.do(replace(command, calls={"host": AssaultOutcome("defender")}), Dice(rolls))
    assert "Horde gave up the assault on hex 0304: it was thrown back first." in told(entry)
    assert campaign.hex("0304").holder == "blue"


def test_armies_that_march_on_each_other_and_tie_fight_one_battle_for_both_hexes():
    war, campaign = assaulting()
    war.do(Declare("horde", "0303"))
    # The host hits, the horde misses, and the horde breaks.
    entry = typed(war, EndPeriod(), 2, 2, 14, 1, 55)
    assert told(entry).count("assaulted") == 1
    assert campaign.armies["host"].hex == "0403"


def marching_past(command, host, horde):
    """The host assaults the horde, which has an empty hex for its own target."""
    war, campaign = assaulting()
    war.do(Declare("horde", "0304"))
    rolls = {
        f"{campaign.period_end}|{id_}|initiative": face for id_, face in (("host", host), ("horde", horde))
    }
    return told(war.do(command, Dice(rolls)))


@pytest.mark.parametrize("command", [EndPeriod(), Resolve("host")])
def test_the_chronicle_shows_the_initiative_that_let_a_defender_move_first(command):
    news = marching_past(command, host=3, horde=6)
    assert news.startswith("Horde moved before Host could. Horde, initiative: 6 Host, initiative: 3")
    assert "Host took hex 0403 unopposed." in news


@pytest.mark.parametrize("command", [EndPeriod(), Resolve("host"), Resolve("horde")])
def test_on_a_tie_a_defender_cannot_slip_away_from_the_pitched_battle(command):
    news = marching_past(command, host=4, horde=4)
    assert news.startswith("Host under Aldric assaulted hex 0403, held by Horde")
    assert "pitched battle" in news


def test_initiative_is_not_asked_of_armies_that_meet_nobody():
    war = border()
    war.do(Declare("host", "0405"))
    war.do(Declare("horde", "0301"))
    assert told(typed(war, EndPeriod())).count("unopposed") == 2


def test_a_suggestion_never_marches_an_army_out_of_a_hex_that_is_to_be_assaulted():
    war, campaign = assaulting()
    war.do(Paint(("0301",), {"settlement": "city"}))
    war.do(Edit("armies", "host", {"men": 5000, "grade": "excellent"}))
    war.do(Suggest())
    assert (campaign.armies["horde"].hex, campaign.targets["horde"].hex) == ("0403", "0304")


def test_a_siege_assaults_once_in_thirty_days_until_it_is_over():
    war = border()
    war.do(Declare("host", "0403", every=30))
    start = war.campaign.header.day
    entries = [war.do(EndPeriod({"host": AssaultOutcome("attacker")})) for _ in range(7)]
    assert [n.day - start for entry in entries for n in entry.events if n.kind == "assault"] == [30, 60, 90]
    war.do(SettleAssault("host", AssaultOutcome("attacker", "flee")))
    assert not war.campaign.targets


def test_an_army_assaults_once_a_period():
    war, campaign = assaulting()
    war.do(SettleAssault("host", AssaultOutcome("attacker")))
    war.do(Declare("host", "0403"))
    assert "assaulted" not in told(war.do(EndPeriod()))
    assert "assaulted" in told(war.do(EndPeriod()))
    assert campaign.header.period == 3


def test_defenders_add_their_numbers_and_fight_as_the_largest_behind_the_forts_cover():
    war, campaign = assaulting()
    war.do(AddArmy(Army(name="Ogres", faction="red", hex="0403", men=200, hd="4+1")))
    war.do(Paint(("0403",), {"fort": "keep"}))
    war.do(Edit("targets", "host", {"assault_bonus": 2}))
    matchup = marching.matchup(campaign, campaign.armies["host"], campaign.targets["host"])
    assert (matchup.defender.men, matchup.defender.morale, matchup.cover) == (300, 66, 75)
    assert matchup.attacker.assault_bonus == 2


def test_a_roll_that_is_asked_for_changes_nothing_and_undo_is_no_reroll():
    war, campaign = assaulting()
    war.do(Edit("factions", "red", {"asks": True}))
    before = campaign.copy()
    with pytest.raises(RollNeeded, match="Horde, initiative"):
        war.do(EndPeriod())
    assert campaign == before
    first = war.do(EndPeriod(), Dice(ask="never"))
    war.history.undo()
    assert campaign == before
    assert war.do(EndPeriod(), Dice(ask="never")).events == first.events


def test_the_chronicle_is_dated_and_keeps_secrets_from_the_players():
    war, campaign = assaulting()
    war.do(Edit("armies", "horde", {"hidden": True}))
    war.do(March("horde", "0603"))
    war.do(EndPeriod())
    gm, players = (chronicle.plain(campaign, war.history.line(), gm) for gm in (True, False))
    assert "15 January 1\n  Host under Aldric assaulted hex 0403.\n    The reason: for the ford." in gm
    assert "Horde marched" in gm
    assert "Horde" not in players and "the ford" not in players


def test_each_armys_orders_are_a_passage_of_their_own():
    war = border()
    entry = war.do(Batch("", (Declare("host", "0405"), Declare("horde", "0303"))))
    kinds = [[news.kind for news in passage.lines] for passage in chronicle.passages([entry])]
    assert kinds == [["march", "declare"], ["declare"]]


def test_dates_never_run_backwards_after_an_assault_is_rolled_early():
    war, campaign = assaulting()
    start = campaign.header.day
    commands = (
        SettleAssault("host", AssaultOutcome("attacker")),
        March("horde", "0503"),
        EndPeriod(),
        March("horde", "0603"),
    )
    assert [war.do(command).events[-1].day - start for command in commands] == [14] * 4
    assert war.do(EndPeriod()).events[-1].day - start == 28


def test_the_map_shrinks_round_its_armies_and_cuts_its_roads():
    war = border()
    war.do(DrawWay(Way(hexes=("0101", "0201", "0301", "0401", "0501", "0601"))))
    war.do(EraseWays(("0301",)))
    with pytest.raises(Refused, match="Horde would be off the map"):
        war.do(Edit("map", "only", {"columns": 3}))
    war.do(Edit("map", "only", {"columns": 5}))
    assert [way.hexes for way in war.campaign.ways.values()] == [("0101", "0201"), ("0401", "0501")]
    war.do(RemoveFaction("red"))
    assert (len(war.campaign.hexes), list(war.campaign.armies)) == (15, ["host"])


def test_of_two_armies_in_a_keep_one_stays_when_the_idle_choose():
    war = border()
    war.do(Paint(("0303",), {"fort": "keep"}))
    war.do(Split("host", 40, "Rest"))
    war.do(Suggest())
    assert [army.id in war.campaign.targets for army in war.campaign.armies_at("0303")].count(False) == 1
