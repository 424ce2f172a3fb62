import io
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PySide6.QtGui import QImage, QPainter

from tests.views.battles import skirmish
from warboard import files
from warboard.geometry.cells import cell_at
from warboard.model import Label, Scenery, Work, Zone
from warboard.model.battle import SideShape
from warboard.model.events.combat import Attacked
from warboard.render import glyphs, pictures
from warboard.render.battle.action import ActionFilm
from warboard.render.battle.board import paint_pieces, thumbnail
from warboard.render.battle.ground import GroundPainter
from warboard.render.battle.results import berth_for
from warboard.render.battle.terrain import LOOKS
from warboard.render.camera import Camera
from warboard.render.ink import BRIGHT, blank
from warboard.render.pieces import Depth
from warboard.views import Token, TokenFace, View, emblems, look
from warboard.views.land import LOOKS as LOOK_NAMES
from warboard.views.values import Backdrop, Defence, FogView, Land, ObjectiveView, SectionView, ZoneView

pytestmark = pytest.mark.usefixtures("qapp")
SQUARE = ((10, 10), (90, 10), (90, 90), (10, 90))


def grey(image):
    image = image.convertToFormat(QImage.Format.Format_Grayscale8)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)
    return rows[:, : image.width()].astype(int)


def all_differ(pictures_, pixels=25):
    """The pairs that could be confused in greyscale."""
    return [
        (a, b) for (a, x), (b, y) in combinations(pictures_.items(), 2) if (abs(x - y) > 16).sum() < pixels
    ]


def encoded(size, colour="red", kind="PNG"):
    out = io.BytesIO()
    Image.new("RGB", size, colour).save(out, kind)
    return out.getvalue()


def lone(face):
    token = Token("a", "side", 0, "Pikes", face)
    return View(Land((25, 25)), tokens={"a": token}, at={0: (token,)})


def test_every_glyph_is_drawn_and_unlike_the_others():
    drawn = {name: grey(glyphs.glyph_icon(name).pixmap(48).toImage()) for name in emblems.NAMES}
    assert min(int((image > 0).sum()) for image in drawn.values()) > 150
    assert all_differ(drawn) == []


def test_every_terrain_kind_has_a_look_of_its_own():
    assert set(LOOKS) == set(LOOK_NAMES) == set(files.new_battle((100, 100)).kinds)
    drawn = {
        name: grey(
            thumbnail(View(Land((100, 100), areas=(ZoneView(name, name, "", SQUARE, 0),))), (200, 200))
        )
        for name in LOOKS
    }
    assert all_differ(drawn, 150) == []


def test_sides_and_states_can_be_told_apart_in_greyscale():
    plain = TokenFace("#2563a8", "square", "sword", steps=3, left=3)
    states = ("hidden", "reserve", "falling-back", "airborne", "helped", "hindered", "casting")
    faces = {
        **{shape: plain._replace(shape=shape) for shape in SideShape.__args__},
        **{state: plain._replace(states=(state,)) for state in states},
        **{rank: plain._replace(rank=rank) for rank in ("hero", "pc")},
        "hurt": plain._replace(left=2),
        "covered": plain._replace(cover=4),
        "ready": plain._replace(ready=True),
        "spent": plain._replace(spent=True),
    }
    assert all_differ({name: grey(thumbnail(lone(face), (60, 60))) for name, face in faces.items()}) == []


def test_works_show_their_kind_their_side_and_their_damage():
    line = ((10, 50), (90, 50))
    whole = SectionView("s", "", line, (50, 50), False, False, 6, 6)
    works = {
        **{kind: Defence(kind, line, ()) for kind in ("stakes", "stockade", "earthwork")},
        **{f"{kind} flipped": Defence(kind, line[::-1], ()) for kind in ("stakes", "stockade", "earthwork")},
        "wall": Defence("wall", line, (whole,)),
        "wall flipped": Defence("wall", line[::-1], (whole._replace(points=line[::-1]),)),
        "damaged": Defence("wall", line, (whole._replace(left=2),)),
        "breach": Defence("wall", line, (whole._replace(left=0),)),
        "gate": Defence("wall", line, (whole._replace(gate=True),)),
        "open gate": Defence("wall", line, (whole._replace(gate=True, open=True),)),
    }
    drawn = {
        name: grey(thumbnail(View(Land((100, 100), defences=(w,))), (200, 200))) for name, w in works.items()
    }
    assert all_differ(drawn, 150) == []


def test_a_road_over_water_is_a_bridge_and_one_under_it_is_not():
    river, road = (
        ZoneView("water", "water", "", ((50, 0), (50, 100)), 30),
        ZoneView("road", "road", "", ((0, 50), (100, 50)), 10),
    )
    over, under = (
        thumbnail(View(Land((100, 100), areas=a)), (200, 200)).pixelColor(103, 103)
        for a in ((river, road), (road, river))
    )
    assert over.red() > over.blue() + 50
    assert over.lightness() < 170
    assert under.blue() > under.red()


def test_thick_fog_shows_nothing_of_what_lies_under_it():
    fog = (FogView(SQUARE, 0, False),)
    woods = (ZoneView("woods", "woods", "", ((30, 30), (70, 30), (70, 70), (30, 70)), 0),)
    for thick, same in ((True, True), (False, False)):
        bare, wooded = (
            thumbnail(View(Land((100, 100), areas=a, fog=fog, fog_is_thick=thick)), (200, 200))
            for a in ((), woods)
        )
        assert (bare == wooded) is same


def test_the_bright_look_is_paler():
    view = look(skirmish().battle)
    assert (
        grey(thumbnail(view, (400, 300), style=BRIGHT)).mean() > grey(thumbnail(view, (400, 300))).mean() + 10
    )


def test_results_on_neighbours_keep_to_their_own_cells():
    view = look(skirmish().battle)

    def still(*targets):
        image = blank(600, 450)
        events = [Attacked(target=target, steps=2, result="destroyed") for target in targets]
        with QPainter(image) as painter:
            ActionFilm(events, view, {}).paint_still(painter, Camera(1.5, width=600, height=450))
        return np.flatnonzero(grey(image).any(axis=0)) / 1.5

    assert np.ptp(still("bows")) > 50
    crowded = still("bows", "mage", "mage")
    assert 124 <= crowded.min() < crowded.max() <= 176


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_background_picture_lies_where_it_is_scaled_to(kind):
    view = View(
        Land((100, 100), Backdrop(kind, (50, 0), 0.5)), pictures={kind: encoded((100, 200), kind=kind)}
    )
    image = thumbnail(view, (100, 100))
    assert image.pixelColor(80, 40).green() < 20 < image.pixelColor(40, 40).green()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, "missing"),
        (b"not a picture", "not a PNG, JPEG or WebP"),
        (encoded((9, 9), kind="BMP"), "not a PNG, JPEG or WebP"),
        (encoded((300, 300))[:120], "damaged"),
        (encoded((pictures.LONGEST_SIDE + 1, 1)), "30,001 by 1 pixels"),
    ],
    ids=["missing", "text", "bitmap", "cut short", "absurd"],
)
@pytest.mark.qt_log_ignore("libpng", extend=True)
def test_a_bad_picture_is_named_and_the_map_is_drawn_without_it(data, message):
    key = f"bad {data and len(data)}"
    view = View(Land((100, 100), Backdrop(key, (0, 0), 1)), pictures={key: data} if data else {})
    assert message in GroundPainter(view.land, view.pictures).problem
    assert thumbnail(view, (50, 50)).pixelColor(10, 10).green() > 150


def test_a_tokens_picture_replaces_its_glyph():
    view = lone(TokenFace("#2563a8", "square", "sword", "portrait"))
    view.pictures["portrait"] = encoded((700, 900), "lime")
    assert thumbnail(view, (100, 100)).pixelColor(50, 30).name() == "#00ff00"


_points = st.lists(
    st.tuples(*[st.sampled_from([-40, 0, 0.01, 30, 60, 100, 170])] * 2), min_size=3, max_size=5
).map(tuple)


@given(
    st.lists(st.tuples(st.sampled_from(LOOK_NAMES), _points, st.sampled_from([0, 0.1, 12, 300])), max_size=4),
    st.sampled_from(["stakes", "stockade", "earthwork"]),
    st.sampled_from(["houses", "fields", "piers", "trees", "towers", "greens"]),
    _points,
    st.text(max_size=6),
)
def test_any_drawing_however_odd_can_be_painted(zones, work, scenery, points, text):
    battle = skirmish(begin=False).battle
    for index, (kind, outline, width) in enumerate(zones):
        battle.insert(Zone(id=f"odd-{index}", kind=kind, points=outline, width=width))
    if len(set(points)) > 1:
        battle.insert(Work(id="odd", kind=work, points=points))
    battle.insert(Scenery(id="odd", kind=scenery, shapes=(points, points[:1], points[:2])))
    battle.insert(Label(id="odd", text=text, at=points[0]))
    battle.units["ogre"].name = text
    image = thumbnail(look(battle), (600, 450))
    assert image.pixelColor(306, 240).red() > 2 * image.pixelColor(306, 240).blue()


def test_a_result_in_a_packed_column_hides_no_neighbour():
    def berth(*offsets):
        return berth_for((112, 112), {cell_at((112 + 25 * x, 112 + 25 * y)) for x, y in offsets}, ())[:2]

    assert berth() == (0, -1)
    assert berth((0, -1)) == (0, 1)
    assert berth((0, -1), (0, 1)) == (1, 0)
    assert berth((0, -1), (0, 1), (1, 0)) == (-1, 0)
    assert berth((0, -1), (0, 1), (1, 0), (-1, 0)) == (0, 0)


@pytest.mark.parametrize(("x", "y"), [(0, 0), (275, 0), (0, 175)])
def test_an_objectives_label_stays_on_the_map(x, y):
    area = ((x, y), (x + 25, y), (x + 25, y + 25), (x, y + 25))
    view = View(Land((300, 200)))
    view.goals = (ObjectiveView("hold", "Hold the old watchtower", "#ffffff", area),)
    image = blank(800, 600)
    with QPainter(image) as painter:
        paint_pieces(painter, Camera(2, 100, 100, 800, 600), view)
    rows, columns = np.nonzero(grey(image))
    assert np.ptp(columns) > 100
    assert 96 <= rows.min() < rows.max() <= 504 and 96 <= columns.min() < columns.max() <= 704


def test_the_end_of_a_unit_names_it_where_another_still_stands():
    view = look(skirmish().battle)
    levy = view.tokens["bows"]._replace(id="levy", name="Levy")

    def words(fallen):
        film = ActionFilm([Attacked(target="levy", steps=2, result="destroyed")], view, {"levy": fallen})
        return [act.paint.args[1].words for act in film.acts if act.depth == Depth.RESULTS]

    assert words(levy) == ["Levy: destroyed"]
    assert words(levy._replace(cell=0)) == ["Destroyed"]
