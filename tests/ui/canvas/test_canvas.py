import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.views.battles import fight
from warboard.editing.map import Draw, Reshape
from warboard.model import Fog, Label, Zone
from warboard.render.tokens import seat
from warboard.rules.commands.gm import Place, SetSteps
from warboard.rules.commands.unit import EndTurn, Move
from warboard.timeline import Edit

Button, NONE = Qt.MouseButton, Qt.KeyboardModifier.NoModifier


def wheel(canvas, at, angle=120, pixels=0, phase=Qt.ScrollPhase.NoScrollPhase, keys=NONE):
    event = QWheelEvent(at, at, QPoint(0, pixels), QPoint(0, angle), Button.NoButton, keys, phase, False)
    QApplication.sendEvent(canvas.viewport(), event)


def drag(canvas, button, by):
    window, start = canvas.windowHandle(), QPoint(400, 300)
    QTest.mousePress(window, button, NONE, start)
    QTest.mouseMove(window, start + by)
    QTest.mouseRelease(window, button, NONE, start + by)


def heard(*signals):
    pointers = []
    for signal in signals:
        signal.connect(pointers.append)
    return pointers


def test_the_wheel_zooms_about_the_cursor(canvas):
    at, before = QPointF(700, 200), canvas.camera
    wheel(canvas, at)
    assert canvas.camera.scale == pytest.approx(before.scale * 1.2)
    assert canvas.camera.to_world(at) == pytest.approx(before.to_world(at), abs=0.5)


def test_a_trackpad_scrolls_and_pinches(canvas):
    before = canvas.camera
    wheel(canvas, QPointF(500, 300), pixels=30, phase=Qt.ScrollPhase.ScrollUpdate)
    assert (canvas.camera.scale, canvas.camera.y) == (before.scale, before.y + 30)
    wheel(canvas, QPointF(500, 300), 40, 10, Qt.ScrollPhase.ScrollUpdate, Qt.KeyboardModifier.ControlModifier)
    assert canvas.camera.scale > before.scale


@pytest.mark.parametrize("button", [Button.RightButton, Button.MiddleButton, Button.LeftButton])
def test_right_middle_and_space_drags_pan_and_reach_no_tool(canvas, button):
    pointers, before = heard(canvas.pressed, canvas.released, canvas.right_clicked), canvas.camera
    if button == Button.LeftButton:
        QTest.keyPress(canvas, Qt.Key.Key_Space)
    drag(canvas, button, QPoint(60, -40))
    assert (canvas.camera.x - before.x, canvas.camera.y - before.y, pointers) == (60, -40, [])


def test_clicks_and_left_drags_go_to_the_tool_in_yards(canvas):
    pointers, before = heard(canvas.released, canvas.right_clicked), canvas.camera
    for button, by in ((Button.LeftButton, 1), (Button.LeftButton, 50), (Button.RightButton, 0)):
        drag(canvas, button, QPoint(by, 0))
    assert [pointer.dragged for pointer in pointers] == [False, True, False]
    assert pointers[1].at == before.to_world(QPointF(450, 300))
    assert canvas.camera == before


def touch(canvas, *frames):
    """Each frame has a pixel for each finger that is down. They all lift at the end."""
    window, screen, down = canvas.windowHandle(), QTest.createTouchDevice(), 0
    QTest.qWaitForWindowExposed(canvas)
    for frame in (*frames, None):
        fingers = QTest.touchEvent(window, screen, False)
        for finger, pixel in enumerate(frame or frames[-1]):
            send = fingers.release if frame is None else fingers.move if finger < down else fingers.press
            send(finger, QPoint(*pixel), window)
        fingers.commit()
        down = len(frame or ())


def test_a_pinch_zooms_about_the_fingers(canvas):
    before, middle = canvas.camera, QPointF(400, 300)
    touch(canvas, *([(400 - gap, 300), (400 + gap, 300)] for gap in (50, 50, 51, 60, 75, 90, 100)))
    assert canvas.camera.scale == pytest.approx(before.scale * 2, rel=0.03)
    assert canvas.camera.to_world(middle) == pytest.approx(before.to_world(middle), abs=0.5)


def test_two_fingers_pan_and_take_the_press_back_from_the_tool(canvas):
    before, pointers, taken_back = canvas.camera, heard(canvas.released), []
    canvas.interrupted.connect(lambda: taken_back.append(True))
    touch(canvas, [(300, 300)], *([(300 + by, 300 - by), (400 + by, 300 - by)] for by in (0, 20, 40, 60)))
    assert canvas.camera.scale == pytest.approx(before.scale)
    assert (canvas.camera.x - before.x, canvas.camera.y - before.y) == (60, -60)
    assert (pointers, taken_back) == ([], [True])


def test_one_finger_is_the_mouse_also_after_a_pinch(canvas):
    touch(canvas, *([(400 - gap, 300), (400 + gap, 300)] for gap in (50, 60, 70)))
    before, pointers = canvas.camera, heard(canvas.released)
    touch(canvas, [(600, 500)], [(640, 500)], [(680, 500)])
    assert [(pointer.pixel, pointer.dragged) for pointer in pointers] == [(QPointF(680, 500), True)]
    assert canvas.camera == before


def test_the_arrow_keys_do_not_scroll_the_view_from_under_the_camera(canvas):
    QTest.keyClick(canvas, Qt.Key.Key_Right)
    assert canvas.viewportTransform() == canvas.camera.transform


def test_the_map_cannot_be_lost_off_the_screen(canvas):
    canvas.pan(QPointF(90_000, 90_000))
    for _ in range(60):
        wheel(canvas, QPointF(5, 5), -120)
    assert canvas.camera.seen.intersects(canvas.world)
    assert canvas.world.width() * canvas.camera.scale > 400


def test_a_zoom_sharpens_by_itself_to_what_a_fresh_canvas_draws(qtbot, canvas, show, game):
    canvas.grab()
    canvas.zoom(1.7, QPointF(300, 300))
    qtbot.waitUntil(lambda: canvas.is_sharp)
    fresh = show(game.battle)
    fresh.set_camera(canvas.camera)
    fresh.sharpen()
    assert canvas.grab().toImage() == fresh.grab().toImage()


@pytest.mark.parametrize(
    "command",
    [
        Draw(Zone(kind="hill", points=((220, 20), (320, 30), (300, 110)))),
        Draw(Zone(kind="road", points=((50, 0), (50, 170)), width=8)),
        Draw(Label(text="A long name for a place", at=(200, 60), angle=30)),
        Draw(Fog(points=((100, 100), (300, 200)), width=80)),
        Reshape("works", "wall", ((75, 275), (130, 190))),
        SetSteps("wall-1", 2),
        SetSteps("ogre", 0),
        Edit("sides", "horde", {"colour": "#2f7a45"}),
        EndTurn(),
    ],
    ids=lambda command: type(command).__name__,
)
def test_no_stale_tile_is_left_by_a_change_or_its_undo(canvas, show, game, command):
    before = canvas.grab().toImage()
    game.do(command)
    assert before != canvas.grab().toImage() == show(game.battle).grab().toImage()
    game.history.undo()
    assert canvas.grab().toImage() == before


def test_events_play_and_leave_nothing_behind(qtbot, canvas, show, game):
    start = len(game.history.entries)
    fight(game, 2)
    action = canvas.play([event for entry in game.history.line()[start:] for event in entry.events])
    still = show(game.battle).grab().toImage()
    assert action.marching
    assert action.has_results
    assert canvas.grab().toImage() != still
    canvas.stop_playing()
    assert canvas.grab().toImage() == still


def test_undoing_a_march_in_mid_stride_puts_the_token_back_at_once(canvas, game):
    before = canvas.grab().toImage()
    unit = game.battle.fighting(game.battle.header.acting)[0]
    canvas.play(game.do(Move(unit.id, (187, 112))).events)
    game.history.undo()
    assert canvas.grab().toImage() == before


def test_a_joined_hero_and_its_host_can_each_be_picked(canvas, game):
    game.do(Place({"mage": (162, 137)}))
    for id_ in ("pikes", "mage"):
        assert canvas.token_at(seat(canvas.view.tokens[id_])[:2]).id == id_
    assert canvas.token_at((151, 149)).id == "pikes"
    assert canvas.token_at((-10, 137)) is None


def test_walls_and_boxes_are_picked(canvas):
    assert canvas.section_at((77, 260)).id == "wall-1"
    assert canvas.section_at((100, 260)) is None
    assert {token.id for token in canvas.tokens_in((250, 200), (200, 100))} == {"orcs", "ogre"}
