import csv
import io
import json

import pytest

from tests.files.examples import edit, scenario
from warboard import files, reports
from warboard.dice import Dice, RollNeeded
from warboard.editing.map import Draw
from warboard.editing.setup import RemoveUnits
from warboard.files.library import Library, library
from warboard.model import Fog
from warboard.reports.markdown import escaped
from warboard.reports.places import square_at
from warboard.reports.survivors import survivors
from warboard.rules.commands.gm import Lull, PlayOn, SetSteps
from warboard.rules.commands.unit import Attack, Begin, Cast, EndTurn
from warboard.timeline import Edit
from warboard.views import PLAYERS, look

SKIRMISH = """\
name: The ford
notes: The baron is a traitor
dials: {initiative: fixed}
map: {size: [600, 400]}
sides:
- name: Crown
  players: true
  units:
  - {id: ilse, name: Ilse, level: 9, mgo: 15, tags: pc, spells: fireball, at: [337, 212]}
  - {id: pikes, name: Pikes, type: Veteran Pikeman, at: [112, 212]}
- name: Horde
  units:
  - {id: ogre, name: Ogre, type: Ogre, at: [287, 212]}
  - {id: orcs, name: Orcs, type: Orc, at: [87, 212]}
"""
LURKER = "  - {id: lurker, name: Lurker, type: Hill Giant, hidden: true, at: [587, 12]}\n"


def rolling(game, command, face):
    rolls = {}
    while True:
        try:
            return game.do(command, Dice(rolls, "all"))
        except RollNeeded as needed:
            rolls[needed.key] = face


def fight(text=SKIRMISH):
    """Turn 1: the ogre dies and the pikes lose a Step. Turn 2: the orcs lose two and rout."""
    game = files.parse(text)
    game.do(Begin(seed=987654321))
    rolling(game, Cast("ilse", "fireball", (287.5, 212.5)), 15)
    game.do(EndTurn())
    rolling(game, Attack("orcs", "pikes"), 11)
    rolling(game, EndTurn(), 20)
    rolling(game, Attack("pikes", "orcs"), 11)
    game.do(EndTurn())
    rolling(game, EndTurn(), 1)
    return game


def test_the_summary_counts_steps_soldiers_and_deeds():
    summary = reports.summarise(fight().history)
    crown, horde = summary.sides
    assert (summary.headline, summary.turn, crown.won, horde.won) == ("Victory for Crown", 2, True, False)
    assert (crown.lost, crown.steps, crown.fallen, crown.soldiers, crown.fled) == (1, 7, 3, 11, 0)
    assert (horde.lost, horde.steps, horde.fallen, horde.soldiers, horde.fled) == (6, 6, 8, 11, 3)
    assert (crown.by_turn, horde.by_turn) == ({1: 1, 2: 0}, {1: 3, 2: 3})
    assert [(unit.name, unit.fate) for unit in horde.units] == [("Ogre", "destroyed"), ("Orcs", "routed")]
    assert [str(hero) for hero in summary.heroes] == [
        "Cast Fireball; dealt 3 Steps in 1 attack; felled Ogre. Standing."
    ]


def test_a_reserve_that_never_came_is_listed_but_not_counted():
    game = files.parse(SKIRMISH + LURKER.replace("hidden: true", "arrives: cue"))
    horde = reports.summarise(game.history).sides[1]
    assert (horde.units[0].fate, horde.fielded, horde.steps) == ("in reserve", 2, 6)


def test_the_gms_totals_leave_out_a_hidden_unit_as_the_strengths_do_and_say_so():
    game = files.parse(SKIRMISH + LURKER)
    for command in (Begin(seed=1), SetSteps("lurker", 1), SetSteps("ogre", 1)):
        game.do(command)
    summary = reports.summarise(game.history)
    horde, banner = summary.sides[1], look(game.battle).sides[1]
    assert (horde.steps, horde.steps - horde.lost) == (banner.total, banner.left)
    assert sum(horde.by_turn.values()) == horde.lost
    text = reports.to_markdown(summary)
    assert "Units not counted: Horde, 1 hidden." in text
    assert "| Lurker | standing, hidden |" in text


def players_log(game):
    return reports.to_markdown(reports.summarise(game.history, audience=PLAYERS)).partition("## Log")[2]


OVER_THE_ORCS = Fog(points=((87, 212),), width=20)


def test_later_fog_does_not_rewrite_the_players_past():
    game = fight()
    before = players_log(game)
    game.do(Draw(OVER_THE_ORCS))
    assert "Orcs: melee on Pikes" in before
    assert players_log(game) == before
    assert reports.summarise(game.history, audience=PLAYERS).sides[1].by_turn[2] >= 0


@pytest.mark.parametrize("later", [Draw(OVER_THE_ORCS.copy(reveal=True)), RemoveUnits(("orcs",))])
def test_what_was_done_under_fog_stays_unseen(later):
    game = files.parse(SKIRMISH)
    edit(game, game.battle.header, players_see_ratings=True)
    for command in (SetSteps("orcs", 2), Draw(OVER_THE_ORCS), Begin(seed=1), EndTurn()):
        game.do(command)
    game.do(Attack("orcs", "pikes"))
    game.do(later)
    assert "Something unseen: melee on Pikes" in players_log(game)
    assert "Orcs" not in players_log(game)


@pytest.mark.parametrize("deleted", [False, True])
def test_a_unit_hidden_late_is_not_in_the_players_past(deleted):
    game = files.parse(SKIRMISH)
    for command in (Begin(seed=1), Cast("ilse", "fireball", (287.5, 212.5))):
        rolling(game, command, 2)
    assert "Ogre" in players_log(game)
    game.do(Edit("units", "ogre", {"hidden": True}))
    if deleted:
        game.do(RemoveUnits(("ogre",)))
    assert "Ogre" not in players_log(game)


def test_the_ratings_switch_covers_the_whole_log():
    game = fight()
    for on in (True, False):
        edit(game, game.battle.header, players_see_ratings=on)
        assert ("Orcs: melee on Pikes. Rolled 11." not in players_log(game)) == on


def test_the_players_hear_of_a_lull_but_not_of_the_dials():
    game = fight()
    for command in (PlayOn(), Edit("dials", game.battle.dials.id, {"initiative": "once"}), Lull()):
        game.do(command)
    rulings = [line for line in players_log(game).splitlines() if "The GM" in line]
    assert rulings == ["- The GM plays on.", "- The GM calls a lull."]


def test_moments():
    history = fight().history
    history.name_snapshot("The Blast", 2)
    history.go_to(1)
    assert reports.turn_starts(history) == {0: 0, 1: 1, 2: 5}
    assert (reports.moment(history), reports.moment(history, snapshot="the blast")) == (1, 2)
    assert reports.summarise(history, reports.moment(history, turn=2)).headline == "Turn 2, undecided"
    with pytest.raises(reports.NoSuchMoment, match="turns 0 to 2"):
        reports.moment(history, turn=9)
    with pytest.raises(reports.NoSuchMoment, match="Did you mean “The Blast”"):
        reports.moment(history, snapshot="blast")


def test_the_report_and_the_roster():
    summary = reports.summarise(fight().history)
    text = reports.to_markdown(summary, "the ford.png")
    for line in ("![The field](the%20ford.png)", "| Horde | 0 of 2 | 6 of 6 | 8 of 11 | 3 |", "### Turn 2"):
        assert line in text.splitlines()
    rows = list(csv.DictReader(io.StringIO(reports.to_csv(summary).decode("utf-8-sig"))))
    assert [(r["Name"], r["Fate"], r["Soldiers left"]) for r in rows[1:]] == [
        ("Pikes", "standing", "7"),
        ("Ogre", "destroyed", "0"),
        ("Orcs", "routed", "3"),
    ]


def test_the_report_says_where_a_wall_was_breached():
    wall = "works: [{kind: wall, points: [[250, 200], [250, 250]], steps: 1}]"
    game = files.parse(SKIRMISH.replace("400]}", f"400], {wall}}}").replace("337, 212", "212, 212"))
    game.do(Begin(seed=1))
    rolling(game, Cast("ilse", "fireball", (250, 225)), 20)
    assert "Breached: the wall at F5." in reports.to_markdown(reports.summarise(game.history), "")


def test_names_stay_text():
    assert escaped("<b>A|B</b>\n[x](y) *z*") == r"\<b\>A\|B\</b\> \[x\](y) \*z\*"
    assert escaped("1. Legion") == r"1\. Legion"
    game = files.parse(scenario("name: '=1+1', at: [12, 12]"))
    assert b",'=1+1," in reports.to_csv(reports.summarise(game.history))


def players_exports(game):
    summary = reports.summarise(game.history, game.history.head - 1, PLAYERS)
    battle = game.history.world_at(game.history.head - 1)
    states = [reports.to_state(battle, PLAYERS, as_json=as_json) for as_json in (False, True)]
    return [reports.to_markdown(summary), reports.to_csv(summary).decode(), *states]


def test_the_players_versions_leak_nothing():
    exports = players_exports(fight(SKIRMISH + LURKER))
    assert exports == players_exports(fight())
    assert not any(secret in text for text in exports for secret in ("987654321", "traitor", "history"))
    assert "mo" not in json.loads(exports[3])["sides"][1]["units"][0]
    assert list(files.parse(exports[3]).battle.units) == ["ilse", "pikes", "ogre", "orcs"]


def test_steps_that_the_players_may_not_see_are_left_blank():
    game = fight()
    edit(game, game.battle.header, players_see_steps=False)
    crown, horde = reports.summarise(game.history, audience=PLAYERS).sides
    assert (crown.lost, horde.lost, horde.fallen, horde.by_turn) == (1, None, None, {})


def test_survivors_are_kept_as_an_army(home):
    battle = fight().battle
    assert survivors(battle, "horde", "Rabble", routed=False).members == ()
    assert survivors(battle, "crown", "Tired", rested=False).members[1].unit.lost == 1
    library().add(armies=[survivors(battle, "crown", "Veterans")])
    members = Library(home / "library.yaml").armies["veterans"].members
    assert [(m.unit.name, m.unit.count, m.unit.lost, m.offset) for m in members] == [
        ("Ilse", 1, 0, (225, 0)),
        ("Pikes", 7, 0, (0, 0)),
    ]


@pytest.mark.parametrize(
    ("point", "square"), [((250, 225), "F5"), ((600, 400), "L8"), ((-10, 225), "A5"), ((250, -10), "F1")]
)
def test_a_place_on_or_past_the_edge_is_named_by_a_square_of_the_map(point, square):
    assert square_at(files.parse(SKIRMISH).battle, point) == square
