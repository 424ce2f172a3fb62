import math
import random

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QComboBox

from tests.importers.towns import export_bytes
from tests.ui.driver import CTRL, NONE, SHIFT
from tests.ui.forms import field_named, fill, only, strip
from warboard import files
from warboard.geometry.cells import cell_at, centre

FIELD = """
format: 1
map: {size: [600, 400]}
sides:
  - {name: Crown, units: [{id: pikes, type: Pikes, at: [587, 387]}]}
  - {name: Horde, units: [{id: orcs, type: Orc, at: [12, 387]}]}
"""
RING = ((200, 100), (400, 100), (400, 300), (200, 300), (200, 100))


def drop(gm, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    buttons = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    gm.window.dropEvent(QDropEvent(QPointF(300, 500), Qt.DropAction.CopyAction, data, *buttons))
    gm.qtbot.wait(1)


@pytest.fixture
def keep(gm):
    gm.open(FIELD)
    gm.key("W")
    strip(gm, "Rectangle")
    gm.drag((403, 297), (300, 200), (198, 104))
    gm.key("G")
    gm.click((202, 215))
    gm.key("M")
    return only(gm.battle.works)


def test_a_new_battle_has_its_size_and_sides(gm):
    gm.expect(fill("Create", Name="Raven Keep", Width=1000, Their_enemy="Orcs"))
    gm.trigger("new")
    assert (gm.battle.header.name, gm.battle.map.size) == ("Raven Keep", (1000, 500))
    assert [side.name for side in gm.battle.sides.values()] == ["Crown", "Orcs"]


def test_a_dragged_rectangle_is_a_snapped_wall_that_defends_its_inside_and_takes_a_gate(gm, keep):
    assert (set(keep.points), keep.owner) == (set(RING), "crown")
    assert cell_at((212, 212)) in gm.battle.terrain.along
    assert gm.battle.terrain.middles["wall-1-gate"] == (200, 212.5)
    gm.key("Ctrl+Z", "Ctrl+Z")
    assert (gm.battle.works, gm.battle.sections) == ({}, {})


def test_corners_are_clicked_one_by_one_and_a_bad_one_can_be_taken_back(gm):
    gm.open(FIELD)
    gm.key("Z")
    for point in ((100, 100), (300, 100), (100, 300), (300, 300)):
        gm.click(point)
    gm.key("Return")
    assert "cross itself" in gm.said
    gm.key("Backspace")
    gm.click((100, 100))
    assert only(gm.battle.zones).points == ((100, 100), (300, 100), (100, 300))


def test_a_freehand_loop_that_overshoots_is_one_wood(gm):
    gm.open(FIELD)
    gm.key("Z")
    gm.drag(*((300 + (100 - i) * math.cos(i / 3), 220 + (80 + i) * math.sin(i / 3)) for i in range(23)))
    assert gm.battle.terrain.plot(cell_at((300, 220))).kind == only(gm.battle.zones).kind == "woods"


def test_a_river_that_nearly_reaches_the_edges_leaves_the_map_and_a_road_bridges_it(gm):
    gm.open(FIELD)
    gm.trigger("river")
    gm.click((100, 22))
    gm.double_click((100, 380))
    assert [y for _, y in only(gm.battle.zones).points] == [-30, 25, 375, 430]
    kinds = field_named(gm.board.options, QComboBox, "Terrain")
    kinds.setCurrentText("Road")
    gm.drag((40, 212), (100, 212), (200, 212))
    assert len(gm.battle.terrain.ground.bridges) == 1


def test_a_wall_is_moved_reshaped_turned_and_flipped_a_step_at_a_time(gm, keep):
    def middles():
        return gm.battle.terrain.middles["wall-1-gate"]

    gm.drag((260, 100), (280, 110), (312, 128))
    assert middles() == (250, 237.5)
    gm.drag((450, 225), (480, 225), (501, 223))
    assert (500, 225) in keep.points
    gm.double_click((500, 225))
    assert len(keep.points) == 5
    knob = (350, 125 - 30 / gm.canvas.camera.scale)
    gm.drag(knob, (420, 150), (480, 228))
    assert middles() == pytest.approx((337.5, 125), abs=0.1)
    gm.trigger("map-flip")
    assert cell_at((337, 112)) in gm.battle.terrain.along
    assert len(gm.board.history.entries) == 7


def test_snapping_can_be_turned_off_and_escape_drops_a_drag(gm, keep):
    gm.click((260, 100))
    gm.drag((400, 100), (430, 80), release=False)
    gm.key("Esc")
    gm.release((430, 80))
    assert set(keep.points) == set(RING)
    gm.key("Shift+G")
    gm.drag((400, 100), (420, 90), (433, 81))
    assert min(math.dist(point, (433, 81)) for point in keep.points) < 1


def test_drawings_are_boxed_copied_and_deleted(gm, keep):
    gm.key("T")
    gm.expect(fill(Text="<b>Keep</b>"))
    gm.click((300, 200))
    gm.key("M")
    gm.drag((150, 80), (300, 200), (450, 350))
    gm.key("Ctrl+C")
    gm.hover((400, 250))
    gm.key("Ctrl+V")
    assert gm.battle.terrain.middles["wall-2-gate"] == (300, 262.5)
    assert [label.text for label in gm.battle.labels.values()] == ["<b>Keep</b>"] * 2
    gm.click((400, 250), SHIFT)
    gm.key("Del")
    assert (len(gm.battle.works), len(gm.battle.labels)) == (1, 2)


def test_a_gates_ratings_and_a_walls_owner_are_changed_in_mid_battle(gm, keep):
    gm.key("E")
    gm.expect(fill(Steps=4, Its_gates_let_in="Horde"))
    gm.double_click((200, 208))
    assert (gm.battle.sections["wall-1-gate"].steps, keep.owner) == (4, "horde")
    assert gm.board.history.undoable.events[0].what == "The GM changes the gate."


def test_the_map_is_resized_from_its_menu(gm, keep):
    gm.expect(fill(Width=700, Change_the_width_at="the left"))
    gm.trigger("resize")
    assert (gm.battle.map.size, gm.battle.terrain.middles["wall-1-gate"]) == ((700, 400), (300, 212.5))


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp"])
def test_a_dropped_picture_is_scaled_by_a_known_distance_and_travels_with_the_battle(gm, tmp_path, suffix):
    path = tmp_path / f"map.{suffix}"
    Image.new("RGB", (900, 600), "#336699").save(path)
    drop(gm, path)
    gm.expect(fill(Length=100))
    gm.drag((100, 300), (200, 300), (420, 300))
    # As first laid, its 600 pixels are 525 yards.
    assert gm.battle.map.picture_scale == pytest.approx(100 / (320 * 600 / 525), rel=0.01)
    assert gm.battle.map.size == (250, 175)
    gm.key("W")
    gm.click((60, 40))
    gm.click((60, 140))
    gm.key("Return")
    (traced,) = gm.battle.works.values()
    assert traced.points[0] == pytest.approx((60, 40), abs=1)
    gm.trigger("show-zones")
    text, data = files.dumps(gm.board.game), path.read_bytes()
    path.unlink()
    reopened = files.parse(text).battle
    assert (reopened.pictures[reopened.map.picture], reopened.map.show_zones) == (data, False)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("map.png", b"\x89PNG\r\n\x1a\nrubbish", "damaged"),
        ("map.gif", b"GIF89a", "not a PNG, JPEG or WebP"),
        ("gone.png", None, "missing"),
        ("world.json", b'{"type": "FeatureCollection", "features": []}', "is GeoJSON"),
    ],
)
def test_a_bad_drop_says_why_and_leaves_the_battle_alone(gm, tmp_path, name, content, message):
    gm.open(FIELD)
    if content:
        (tmp_path / name).write_bytes(content)
    said = []
    gm.expect(lambda dialog: said.append(dialog.text()))
    drop(gm, tmp_path / name)
    assert message in said[0]
    assert name in said[0]
    assert ("pikes" in gm.battle.units, gm.board.history.entries) == (True, {})


def test_a_dropped_town_is_imported_at_the_chosen_scale(gm, tmp_path):
    (tmp_path / "old_town.json").write_bytes(export_bytes())
    gm.expect(fill("Import", Scale=2))
    drop(gm, tmp_path / "old_town.json")
    assert (gm.battle.header.name, gm.battle.map.size, len(gm.battle.units)) == ("Old Town", (1400, 1200), 40)
    assert gm.board.document.dirty


TOOLS = ("map-select", "map-select", "map-select", "terrain", "river", "works", "gate", "plan", "breach")
KEYS = (
    "Del",
    "Ctrl+D",
    "Ctrl+C",
    "Ctrl+V",
    "Ctrl+Z",
    "Ctrl+Y",
    "Esc",
    "PgUp",
    "PgDown",
    "Left",
    "O",
    "Q",
    "E",
)


def scribble(gm, seed, strokes):
    chance = random.Random(seed)

    def spot():
        battle = gm.battle
        things = (*battle.works.values(), *battle.zones.values(), *battle.marks.values())
        points = [p for t in things for p in t.points] + [centre(unit.cell) for unit in battle.fighting()]
        x, y = chance.choice(points) if chance.random() < 0.6 else (-1, -1)
        return (x, y) if 0 < x < 700 and 70 < y < 390 else (chance.uniform(0, 700), chance.uniform(70, 390))

    gm.trigger("map-select")
    for _ in range(strokes):
        roll = chance.random()
        if roll < 0.12 or gm.board.tool is gm.board.default_tool:
            gm.trigger(chance.choice(TOOLS))
        elif roll < 0.32:
            gm.key(chance.choice(KEYS))
        elif roll < 0.6:
            gm.click(at := spot())
            gm.drag(at, *(spot() for _ in range(chance.randint(1, 4))), modifiers=chance.choice((NONE, CTRL)))
        elif roll < 0.7:
            gm.double_click(spot())
        else:
            gm.click(spot(), chance.choice((NONE, SHIFT)))
        gm.canvas.viewport().repaint()
    gm.surprises.clear()


def test_random_scribbling_leaves_a_battle_that_saves_and_undoes(gm):
    gm.open("greywater-keep")
    start, head = gm.battle.copy(), gm.board.history.head
    scribble(gm, seed=1, strokes=60)
    assert gm.battle != start
    assert files.parse(files.dumps(gm.board.game)).battle == gm.battle
    gm.board.history.go_to(head)
    assert gm.battle == start
