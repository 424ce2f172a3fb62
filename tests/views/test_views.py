import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.views.battles import fight, skirmish
from warboard import files
from warboard.editing.map import Draw
from warboard.editing.plans import AdoptPlan
from warboard.geometry.cells import centre
from warboard.model import Fog, TerrainKind, Unit
from warboard.model.events.base import UNSEEN
from warboard.model.events.combat import Attacked
from warboard.model.events.movement import RouteEnded
from warboard.rules import status
from warboard.rules.commands.gm import Place, SetSteps
from warboard.rules.commands.siege import WorkOnWall
from warboard.rules.commands.unit import Attack, Begin, Cast, EndTurn, Move
from warboard.timeline import Edit
from warboard.views import GM, PLAYERS, Audience, Knowledge, Watcher, glyph_for, look
from warboard.views.known import known_battle
from warboard.views.land import look_of
from warboard.views.news import known_events

AMBUSH = """\
      - {id: imps, name: Imps, mo: 5, pd: 5, hidden: true, at: [37, 37]}
      - {id: late, name: Late, mo: 5, pd: 5, arrives: 9, at: [387, 287]}
"""
EAST = Fog(points=((200, 0), (400, 0), (400, 300), (200, 300)))


def acting(game, side):
    if game.battle.header.acting != side:
        game.do(EndTurn())
    return game


def heard(game, entry):
    return known_events(Knowledge(game.battle, PLAYERS), entry.events)


def test_hidden_units_and_reserves_are_for_the_gm_and_their_own_side():
    battle = skirmish(AMBUSH).battle
    assert look(battle, GM).tokens["imps"].face.states == ("hidden",)
    assert look(battle, GM).tokens["late"].face.states == ("reserve",)
    assert {"imps", "late"} <= look(battle, Audience(side="horde")).tokens.keys()
    for audience in (PLAYERS, Audience(side="crown")):
        assert look(battle, audience).tokens.keys() == {"pikes", "bows", "mage", "orcs", "ogre"}


def test_the_gms_strengths_are_those_of_the_rules():
    battle = fight(skirmish(AMBUSH)).battle
    assert [(s.left, s.total) for s in look(battle).sides] == [
        status.strength(battle, s) for s in battle.sides
    ]


def test_fog_hides_enemies_and_their_strength_but_not_the_players_own():
    game = skirmish()
    game.do(Draw(EAST))
    game.do(Place({"bows": (287, 37)}))
    view = look(game.battle, PLAYERS)
    assert view.tokens.keys() == {"pikes", "bows", "mage"}
    assert view.sides[1].total == 0
    assert "water" not in [area.kind for area in view.land.areas]
    game.do(Draw(Fog(points=((212, 137),), width=20, reveal=True)))
    assert look(game.battle, PLAYERS).sides[1].total == 4


def test_enemy_steps_can_be_kept_from_the_players():
    game = skirmish()
    game.do(Edit("header", "only", {"players_see_steps": False}))
    before = look(game.battle, PLAYERS)
    game.do(SetSteps("ogre", 2))
    assert look(game.battle, PLAYERS) == before
    assert before.tokens["pikes"].face.steps == 4


def test_a_roll_keeps_its_face_and_loses_the_enemys_numbers():
    game = acting(skirmish(), "crown")
    (ours,) = heard(game, game.do(Attack("bows", "ogre")))
    assert ours.words().roll == f"{ours.face} + 8 = {ours.face + 8}"
    game.do(EndTurn())
    game.do(Move("ogre", (187, 162)))
    (theirs,) = heard(game, game.do(Attack("ogre", "pikes")))
    assert (theirs.words().roll, theirs.bonus, theirs.against) == (f"Rolled {theirs.face}", 0, 0)
    game.do(Edit("header", "only", {"players_see_ratings": True}))
    assert heard(game, game.history.line()[-2])[0].bonus == 11


@pytest.mark.parametrize(("steps", "result"), [(0, "Miss"), (2, "Hit: 2 Steps")])
def test_a_masked_roll_is_told_by_its_losses(steps, result):
    assert Attacked(face=19, steps=steps).words().result == result


def test_a_blow_from_the_fog_names_nobody_and_shows_no_source():
    game = acting(skirmish(), "horde")
    game.do(Move("ogre", (187, 162)))
    game.do(Draw(Fog(points=((187, 162),), width=20)))
    (event,) = heard(game, game.do(Attack("ogre", "pikes")))
    assert (event.actor, event.actor_name, len(event.cells)) == ("", UNSEEN, 1)


def test_a_march_out_of_the_fog_starts_at_its_edge():
    game = acting(skirmish(), "horde")
    game.do(Place({"orcs": (212, 37)}))
    game.do(Draw(EAST))
    (event,) = heard(game, game.do(Move("orcs", (162, 37))))
    assert [centre(cell)[0] for cell in event.cells] == [187.5, 162.5]


def test_only_its_own_side_hears_how_a_standing_order_goes():
    notes = [RouteEnded(side="crown", actor="pikes"), RouteEnded(side="horde", actor="orcs")]
    assert known_events(Knowledge(skirmish().battle, PLAYERS), notes) == notes[:1]


def test_a_hero_is_drawn_alone_when_its_host_is_hidden():
    game = skirmish()
    game.do(Place({"mage": (162, 137)}))
    assert [(t.id, t.slot, t.company) for t in look(game.battle).at[game.battle.units["mage"].cell]] == [
        ("pikes", 0, 1),
        ("mage", 1, 1),
    ]
    game.battle.units["pikes"].hidden = True
    mage = look(game.battle, PLAYERS).tokens["mage"]
    assert (mage.slot, mage.company) == (0, 0)


def test_a_spell_marks_its_caster_and_its_targets():
    game = acting(skirmish(), "crown")
    game.do(Cast("mage", "bless", targets=("pikes",)))
    tokens = look(game.battle).tokens
    assert (tokens["mage"].face.states, tokens["pikes"].face.states) == (("casting",), ("helped",))
    assert (tokens["mage"].face.spent, tokens["pikes"].face.ready) == (True, True)


def test_an_arrow_from_a_unit_follows_the_road_to_the_bridge():
    game = skirmish(
        "plans: [{name: Flank, side: Horde, marks: [{unit: orcs, points: [[387, 37]]}]}]", begin=False
    )
    (arrow,) = look(game.battle).sketches
    assert any(abs(x - 350) < 25 and y > 130 for x, y in arrow.points)
    assert arrow.arrival.startswith("turn")
    assert not look(game.battle, PLAYERS).sketches


@given(st.lists(st.integers(0, 200), min_size=1, max_size=6), st.sampled_from([GM, PLAYERS]))
def test_a_view_kept_up_equals_a_fresh_one_wherever_history_goes(stops, audience):
    game = acting(skirmish(AMBUSH), "crown")
    watcher = Watcher(game.battle, audience)
    game.history.listeners.append(watcher.update)
    game.do(Cast("mage", "bless", targets=("pikes",)))
    game.do(Edit("units", "mage", {"hidden": True}))
    game.do(Place({"bows": (62, 237)}))
    game.do(SetSteps(next(iter(game.battle.sections)), 0))
    fight(game, 2).do(Draw(Fog(points=((212, 137),), width=60)))
    fight(game, 2)
    for stop in stops:
        game.history.go_to(stop % (len(game.history.entries) + 1))
        assert watcher.view == look(game.battle, audience)


def test_the_players_battle_opens_and_holds_no_seed_or_enemy_ratings():
    known = files.parse(files.dumps(known_battle(fight(skirmish(AMBUSH), 1).battle, PLAYERS))).battle
    assert known.header.seed == 0
    assert (known.units["ogre"].mo, known.units["pikes"].mo) == (0, 9)
    assert "imps" not in known.units


@pytest.mark.parametrize(
    ("unit", "glyph"),
    [
        (Unit(name="Orc Archers 3"), "bow"),
        (Unit(name="Hill Giant"), "giant"),
        (Unit(name="Wolves", glyph="axe"), "axe"),
        (Unit(name="Xorn", glyph="no-such-glyph", kind="elemental"), "elemental"),
        (Unit(name="Ilse", mgo=12), "wizard"),
        (Unit(name="Third Company", tags=("mounted",)), "horse"),
        (Unit(name="Третий"), "sword"),
    ],
)
def test_a_unit_gets_a_fitting_glyph(unit, glyph):
    assert glyph_for(unit) == glyph


@pytest.mark.parametrize(
    ("kind", "drawn"),
    [
        (TerrainKind(id="orchard", look="woods"), "woods"),
        (TerrainKind(id="moat", needs="swim"), "water"),
        (TerrainKind(id="scree", cost=3), "rough"),
        (TerrainKind(id="tents", cover="light", look="no-such-look"), "light-cover"),
    ],
)
def test_a_custom_kind_looks_like_what_it_does(kind, drawn):
    assert look_of(kind) == drawn


def test_reserves_shrink_once_play_begins():
    game = files.load("long-night")
    watcher = Watcher(game.battle)
    assert watcher.view.tokens["giant"].face.bulk == "large"
    watcher.update([game.do(Begin())])
    assert watcher.view.tokens["giant"].face.bulk == "small"


def test_huge_creatures_keep_to_their_cells_while_they_are_seen_side_by_side():
    giants = "      - {id: %s, type: Hill Giant, at: [%d, 12]}\n"
    game = skirmish(giants % ("one", 312) + giants % ("two", 387))
    watcher = Watcher(game.battle, PLAYERS)
    for command, bulk in (
        (Place({"two": (337, 12)}), "large"),
        (Edit("units", "two", {"hidden": True}), "huge"),
        (Edit("units", "two", {"hidden": False}), "large"),
        (Place({"two": (387, 12)}), "huge"),
    ):
        watcher.update([game.do(command)])
        assert watcher.view.tokens["one"].face.bulk == bulk


def test_the_players_lose_sight_of_their_own_arrow_once_it_is_carried_out():
    game = files.load("kestrel-crag")
    game.do(Begin())
    assert any(sketch.aimed for sketch in look(game.battle, PLAYERS).sketches)
    game.do(SetSteps("ballista", 0))
    assert not any(sketch.aimed for sketch in look(game.battle, PLAYERS).sketches)


def test_an_arrow_promises_no_arrival_once_its_sappers_are_digging():
    game = files.load("kestrel-crag")
    plan = next(plan for plan in game.battle.plans.values() if plan.name == "The cracked wall")
    for command in (AdoptPlan(plan.id), Begin(), Place({"miners": (212, 162)})):
        game.do(command)
    game.do(WorkOnWall("miners", "crack", "dig"))
    (arrow,) = look(game.battle, GM, plan.id).sketches
    assert (arrow.shoots, arrow.arrival) == (True, "")
