"""Which events are moments, in what words, and what a side's turn is said to have cost."""

import pytest

from tests.views.battles import skirmish
from warboard.model.events.base import Headline, Remark
from warboard.model.events.combat import Attacked
from warboard.model.events.morale import MoraleChecked, SideRouted
from warboard.model.events.movement import Arrived
from warboard.model.events.script import ObjectiveSettled, Said
from warboard.model.events.turn import SideBegan, TurnBegan
from warboard.views import PLAYERS, Knowledge
from warboard.views.moments import BANNER, GREAT, LINE, moments_of
from warboard.views.news import known_events
from warboard.views.side_turns import side_turns, turn_lines

MORE = """\
      - {id: wyrm, name: Wyrm, cr: 17, size: huge, at: [262, 137]}
      - {id: spy, name: Spy, cr: 1, hidden: true, at: [262, 212]}
"""


@pytest.fixture
def knows():
    return Knowledge(skirmish(MORE).battle, PLAYERS)


def by(knows, actor, event_type, target="", **fields):
    battle = knows.battle
    unit = battle.units[actor]
    if target:
        fields |= {
            "target": target,
            "target_name": (battle.units | battle.sections)[target].name or "the wall",
        }
    return event_type(side=unit.side, actor=actor, actor_name=unit.name, cells=(unit.cell,), **fields)


def blow(knows, actor, target, steps, result="", what="melee"):
    facts = {"what": what, "steps": steps, "result": result, "finishing": bool(result)}
    return by(knows, actor, Attacked, target, face=12, against=12, **facts)


def told(knows, *events):
    return [(m.kind, m.weight, m.sentence) for m in moments_of(knows, known_events(knows, events))]


def test_a_hero_a_monster_and_a_wall_are_moments_and_a_band_of_orcs_is_not(knows):
    assert told(
        knows,
        blow(knows, "ogre", "mage", 2, "destroyed"),
        blow(knows, "pikes", "orcs", 2, "destroyed"),
        blow(knows, "mage", "wyrm", 1, "destroyed", "Fireball"),
        blow(knows, "ogre", "wall-1", 1, "breached"),
    ) == [
        ("hero-falls", GREAT, "Ilse falls: struck down by Ogre"),
        ("slain", GREAT, "Wyrm slain: brought down by Ilse with Fireball"),
        ("breach", GREAT, "Breached: The wall broken by Ogre"),
    ]


def test_a_death_is_no_light_hit(knows):
    assert blow(knows, "mage", "wyrm", 1, "destroyed").words().result == "Finishing blow: 1 Step, destroyed"
    assert blow(knows, "mage", "wyrm", 1).words().result == "Light hit: 1 Step"


def test_a_hidden_killer_is_not_named(knows):
    assert told(knows, blow(knows, "spy", "mage", 2, "destroyed"))[0][2] == (
        "Ilse falls: struck down by Something unseen"
    )


def test_units_that_rout_or_arrive_together_are_one_moment(knows):
    routs = [by(knows, id_, MoraleChecked, result="routs") for id_ in ("orcs", "ogre")]
    assert told(knows, routs[0]) == [("rout", LINE, "Routed: Orcs")]
    assert told(knows, *routs, by(knows, "pikes", Arrived), by(knows, "bows", Arrived)) == [
        ("rout", BANNER, "Routed: Orcs and Ogre"),
        ("relief", BANNER, "Reinforcements: Pikes and Bows"),
    ]
    assert told(knows, SideRouted(side="horde", side_name="Horde"), *routs) == [
        ("army-routs", GREAT, "The army breaks: Horde in full flight")
    ]


def test_an_objective_names_its_points(knows):
    won = ObjectiveSettled(side="crown", actor_name="Crown", objective="", name="Hold on", met=True, points=3)
    (moment,) = moments_of(knows, [won])
    assert (moment.sentence, moment.side, moment.gain) == (
        "Objective won: Hold on (3 points to Crown)",
        "crown",
        True,
    )


def test_an_event_can_say_for_itself_that_it_is_a_moment(knows):
    class Scalded(Remark):
        def headline(self):
            return Headline("oil", "Boiling oil!", weight=GREAT)

    (moment,) = moments_of(knows, [by(knows, "pikes", Scalded, "orcs")])
    assert (moment.title, moment.subjects, moment.side) == ("Boiling oil!", ("orcs",), "horde")


def a_turn(knows):
    commands = [
        [TurnBegan(turn=2), SideBegan(side="horde", actor_name="Horde")],
        [blow(knows, "ogre", "mage", 2), blow(knows, "orcs", "pikes", 4, "destroyed")],
        [blow(knows, "wyrm", "ogre", 1), Said(text="Horns!"), SideBegan(side="crown", actor_name="Crown")],
    ]
    return side_turns(knows, commands)


def test_a_sides_turn_in_a_few_lines(knows):
    _, horde, crown = a_turn(knows)
    assert (horde.turn, horde.side) == (2, "horde")
    assert [line.text for line in turn_lines(knows, horde)] == [
        "“Horns!”",
        "Ilse lost 2 Steps to Ogre",
        "Crown lost 6 Steps and Pikes",
        "Horde lost 1 Step",
    ]
    assert [line.text for line in turn_lines(knows, horde, most=3)][:2] == [
        "“Horns!”",
        "Crown lost 6 Steps and Pikes",
    ]
    assert [line.text for line in turn_lines(knows, crown)] == ["No losses"]


def test_steps_that_are_secret_are_not_counted_up(knows):
    knows.battle.assign(knows.battle.header, "players_see_steps", False)
    assert turn_lines(knows, a_turn(knows)[1])[-1].text == "Horde took losses"
