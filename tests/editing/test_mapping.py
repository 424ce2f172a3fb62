import pytest

from warboard.editing.map import AddGate, Amend, Draw, Erase, Flip, MoveDrawings, Paste, Reorder, Reshape
from warboard.editing.sheet import Resize, SetPicture
from warboard.geometry.cells import cell_at, centre
from warboard.model import Battle, Label, Objective, Scenery, Side, TerrainKind, Unit, Work, Zone
from warboard.rules.game import Game
from warboard.timeline import Refused

RING = ((100, 100), (300, 100), (300, 300), (100, 300), (100, 100))
PATCH = ((0, 0), (100, 0), (100, 50), (0, 50))
WALL = ("works", "wall-1")


@pytest.fixture
def game():
    battle = Battle.blank()
    for thing in (TerrainKind(id="woods", cost=2), TerrainKind(id="hill"), Side(id="crown")):
        battle.insert(thing)
    battle.insert(Unit(id="pikes", name="Pikes", side="crown", cell=cell_at((412, 312))))
    game = Game(battle)
    start = battle.copy()
    yield game
    end = battle.copy()
    head = game.history.head
    game.history.go_to(0)
    assert battle == start
    game.history.go_to(head)
    assert battle == end


@pytest.fixture
def keep(game):
    game.do(Draw(Work(kind="wall", points=RING)))
    game.do(AddGate("wall-1", (95, 212.5)))
    game.do(Amend((("sections", "wall-1-2"),), {"lost": 4}))
    return game


def defended(battle, point):
    return cell_at(point) in battle.terrain.along


@pytest.mark.parametrize("points", [RING, RING[::-1]])
def test_a_ring_defends_its_inside_however_it_was_drawn_until_it_is_flipped(game, points):
    game.do(Draw(Work(kind="earthwork", points=points)))
    assert (defended(game.battle, (112, 212)), defended(game.battle, (87, 212))) == (True, False)
    game.do(Flip(("earthwork-1",)))
    assert (defended(game.battle, (112, 212)), defended(game.battle, (87, 212))) == (False, True)


def test_a_wall_takes_its_gate_and_damage_with_it(keep):
    keep.do(MoveDrawings((WALL,), shift=(50, 0)))
    assert keep.battle.terrain.middles["wall-1-gate"] == (150, 212.5)
    keep.do(MoveDrawings((WALL,), angle=90))
    assert keep.battle.terrain.middles["wall-1-gate"] == pytest.approx((237.5, 100), abs=0.01)
    keep.do(
        Reshape(
            *WALL,
            (keep.battle.works["wall-1"].points[0], (420, 200), *keep.battle.works["wall-1"].points[1:]),
        )
    )
    assert keep.battle.terrain.middles["wall-1-gate"] == pytest.approx((237.5, 100), abs=0.01)
    assert [(s.id, s.lost) for s in keep.battle.sections.values() if s.lost] == [("wall-1-2", 4)]


def test_a_copied_wall_has_its_gate_but_not_its_damage(keep):
    battle = keep.battle
    keep.do(Paste((battle.works["wall-1"],), tuple(battle.sections.values()), (250, 0)))
    assert battle.terrain.middles["wall-2-gate"] == (350, 212.5)
    assert not any(section.lost for section in battle.sections_of("wall-2"))


def test_deleting_a_gate_walls_it_up_and_deleting_the_wall_takes_what_depended_on_it(keep):
    battle = keep.battle
    keep.do(Erase((("sections", "wall-1-gate"),)))
    assert not any(section.gate for section in battle.sections.values())
    keep.do(Draw(Objective(kind="hold", side="crown", points=PATCH)))
    keep.do(Amend((("objectives", "hold-1"),), {"kind": "destroy", "target": "wall-1-2"}))
    keep.do(Erase((WALL,)))
    assert (battle.works, battle.sections, battle.objectives) == ({}, {}, {})


def test_towers_go_with_the_corners_that_they_stand_on(keep):
    keep.do(Draw(Scenery(kind="towers", shapes=(((100, 100),), ((20, 20),)))))
    towers = keep.battle.scenery["towers-1"]
    keep.do(Flip(("wall-1",)))
    keep.do(MoveDrawings((WALL,), shift=(50, 0)))
    assert towers.shapes == (((150, 100),), ((20, 20),))
    keep.do(Erase((WALL,)))
    assert towers.shapes == (((20, 20),),)


def test_only_walls_have_sections(keep):
    keep.do(Amend((WALL,), {"kind": "stockade"}))
    assert not keep.battle.sections
    with pytest.raises(Refused, match="Only a wall"):
        keep.do(AddGate("wall-1", (100, 200)))
    keep.do(Amend((WALL,), {"kind": "wall"}))
    assert len(keep.battle.sections) == 16


def test_the_topmost_zone_decides_the_ground(game):
    for kind in ("woods", "hill"):
        game.do(Draw(Zone(kind=kind, points=PATCH)))
    woods = (("zones", "woods-1"),)
    for to, kind in (("up", "woods"), ("bottom", "hill"), ("top", "woods"), ("down", "hill")):
        game.do(Reorder(woods, to))
        assert game.battle.terrain.plot(0).kind == kind
    with pytest.raises(Refused, match="already at the bottom"):
        game.do(Reorder(woods, "down"))


@pytest.mark.parametrize(
    ("thing", "reason"),
    [
        (Zone(kind="woods", points=((0, 0), (90, 90), (90, 0), (0, 90))), "cross itself"),
        (Zone(kind="woods", points=((0, 0), (50, 0), (90, 0))), "nothing inside"),
        (Zone(kind="woods", points=((0, 0), (50, 0))), "three corners"),
        (Zone(kind="woods", points=((5, 5), (5, 5)), width=10), "two points"),
        (Zone(kind="lava", points=PATCH), "no terrain called"),
        (Zone(kind="woods", points=((900, 0), (990, 0), (990, 90))), "off the map"),
        (Zone(kind="woods", points=((0, 0), (float("nan"), 0), (90, 90))), "too far"),
        (Work(points=((0, 0), (1, 1))), "5 yards"),
        (Work(points=((0, 0), (90, 0), (0, 0))), "cross itself"),
        (Work(points=RING, owner="nobody"), "no side"),
        (Label(text=" "), "some text"),
        (Scenery(), "nothing to draw"),
    ],
)
def test_a_bad_shape_is_refused_with_its_reason(game, thing, reason):
    with pytest.raises(Refused, match=reason):
        game.do(Draw(thing))
    assert not game.history.entries


def test_growing_the_map_westward_shifts_everything_on_it(keep):
    keep.do(Draw(Label(text="Keep", at=(200, 200))))
    keep.do(Resize((700, 400), anchor=(1, 0)))
    battle = keep.battle
    assert centre(battle.units["pikes"].cell) == (512.5, 312.5)
    assert battle.labels["label-1"].at == (300, 200)
    assert battle.terrain.middles["wall-1-gate"] == (200, 212.5)


def test_a_river_that_left_the_map_leaves_the_bigger_one_too(game):
    game.do(Draw(Zone(kind="woods", width=20, points=((50, -20), (60, 420)))))
    game.do(Draw(Zone(kind="woods", width=20, points=((200, 100), (200, 300)))))
    game.do(Resize((600, 800), anchor=(0, 0.5)))
    river, lake = game.battle.zones.values()
    assert river.points == ((50, -20), (50, 180), (60, 620), (60, 820))
    assert lake.points == ((200, 300), (200, 500))


def test_the_map_does_not_shrink_from_under_a_unit(game):
    with pytest.raises(Refused, match="Pikes would be off the map"):
        game.do(Resize((400, 400)))
    assert game.battle.map.size == (600, 400)


def test_a_picture_may_have_a_fractional_scale(game):
    with pytest.raises(Refused, match="not part of this battle"):
        game.do(SetPicture("abc"))
    game.battle.pictures["abc"] = b"bytes"
    game.do(SetPicture("abc", 0.3571, (-4, 2)))
    assert (game.battle.map.picture_scale, game.battle.map.picture_at) == (0.3571, (-4, 2))
