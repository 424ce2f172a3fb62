"""The players’ window."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QListWidget

from tests.ui.driver import SHIFT, press
from tests.ui.players.battles import SPY, begun
from tests.views.battles import SKIRMISH, orders
from warboard.document import settings as remembered
from warboard.editing.drawings import shape_of
from warboard.render import ink
from warboard.rules.commands.gm import Place, SetSteps
from warboard.timeline import Edit
from warboard.ui.battle.history.summary import SummaryCard
from warboard.ui.players import lettering
from warboard.ui.players.bands import Foot
from warboard.ui.players.projector import IN_A_WINDOW, Projector
from warboard.ui.players.stage import AnnouncedRoll


@pytest.fixture
def projector(gm):
    begun(gm, SKIRMISH + SPY % [237, 262])
    projector = gm.window.features.projector
    projector.open(IN_A_WINDOW)
    projector.screen.resize(800, 500)
    QApplication.processEvents()
    yield projector
    projector.close()


def seen(projector):
    """The players' window once everything on it has come to rest."""
    QApplication.processEvents()
    projector.narrator.come_to_rest()
    return projector.screen.grab().toImage()


def test_a_roll_is_called_out_and_undo_takes_it_down(gm, projector):
    before = seen(projector)
    gm.click("bows")
    gm.click("ogre")
    (call,) = projector.screen.foot.shown
    assert (call.title, call.face) == ("Bows: shot at Ogre", gm.board.history.undoable.events[0].face)
    assert "against" not in call.roll
    gm.key("Ctrl+Z", "Esc")
    assert seen(projector) == before


def test_a_long_roll_loses_its_modifiers_rather_than_its_size(qapp, monkeypatch):
    sizes = {}
    monkeypatch.setattr(ink, "write", lambda p, box, text, face, *_: sizes.update({text: face.pixelSize()}))
    foot = Foot()
    foot.resize(960, 68)
    long = "3 + 16 (leader +2, flank +2, charge +2, high ground +1) = 19"
    foot.announce([AnnouncedRoll("A", roll, "Miss", 3) for roll in (long, "Rolled 4", "5 + 1 (Zeal +1) = 6")])
    foot.catch_up()
    foot.grab()
    assert sizes["3 + 16 = 19"] == sizes["Rolled 4"] < sizes["5 + 1 (Zeal +1) = 6"]


def test_the_template_being_aimed_shows(gm, projector):
    gm.click("mage")
    before = seen(projector)
    gm.key("3")
    gm.hover((200, 150))
    assert seen(projector) != before


def test_freeze_and_blank_hold_until_they_are_lifted(gm, projector):
    before = seen(projector)
    gm.key("X")
    gm.board.do(SetSteps("ogre", 1))
    assert seen(projector) == before
    gm.key("B")
    assert (
        seen(projector).scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0).value()
        == 0
    )
    gm.key("B")
    assert seen(projector) == before
    gm.key("X")
    assert seen(projector) != before


def test_the_camera_follows_the_gm_the_action_or_nobody(qtbot, gm, projector):
    gm.trigger("camera-gm")
    gm.canvas.zoom(3)
    gm.canvas.centre_on((300, 80))
    QApplication.processEvents()
    followed = projector.surface.camera
    assert followed.centre == pytest.approx((300, 80), abs=1)

    gm.trigger("camera-still")
    gm.canvas.fit()
    QApplication.processEvents()
    assert projector.surface.camera == followed

    assert not followed.seen.contains(QPointF(137, 162))
    gm.trigger("camera-action")
    gm.click("bows")
    gm.click("ogre")
    qtbot.waitUntil(lambda: projector.surface.camera.seen.contains(QPointF(137, 162)))


def test_the_camera_does_not_follow_the_gm_to_a_hidden_unit(gm, projector):
    gm.trigger("camera-gm")
    gm.canvas.zoom(3)
    before = seen(projector)
    gm.canvas.centre_on((237, 262))
    gm.board.select(["spy"])
    assert seen(projector) == before


def test_a_replay_does_not_show_a_unit_from_before_it_was_hidden(gm, projector):
    gm.board.do(Edit("units", "ogre", {"hidden": True}))
    gm.trigger("replay")
    gm.board.history.go_to(0)
    assert not gm.battle.units["ogre"].hidden
    assert projector.surface.view.tokens.keys() == {"pikes", "bows", "mage", "orcs"}


def test_a_ping_shows_on_the_players_map(gm, projector):
    before = seen(projector)
    gm.hover((100, 100))
    gm.key("P")
    assert seen(projector) != before


def test_the_fog_brush_hides_and_reveals_in_one_step_each(gm, projector):
    gm.key("K")
    gm.drag((250, 100), (250, 200))
    assert projector.surface.view.tokens.keys() == {"pikes", "bows", "mage"}
    gm.drag((250, 100), (245, 110), modifiers=SHIFT)
    assert "orcs" in projector.surface.view.tokens
    press(gm.canvas, "Fog everything")
    assert (len(gm.battle.fog), len(projector.surface.view.tokens)) == (1, 3)
    press(gm.canvas, "Clear all fog")
    assert len(projector.surface.view.tokens) == 5
    gm.key("Ctrl+Z", "Ctrl+Z")
    assert len(gm.battle.fog) == 2


def test_the_fog_brush_is_as_wide_as_it_says(gm):
    begun(gm)
    gm.key("K")
    gm.drag((150, 150), (200, 150), (250, 150))
    (stroke,) = gm.battle.fog.values()
    assert shape_of(stroke).bounds == pytest.approx((100, 100, 300, 200), abs=1)


def test_one_dialog_sets_what_the_players_see(gm, projector):
    def answer(dialog):
        next(box for box in dialog.findChildren(QCheckBox) if box.text().startswith("Steps")).click()
        listing = dialog.findChild(QListWidget)
        assert [listing.item(row).text() for row in range(2)] == ["Label: Mill", "Unit: Spy"]
        listing.item(0).setCheckState(Qt.CheckState.Checked)
        listing.item(1).setCheckState(Qt.CheckState.Unchecked)
        press(dialog, "OK")

    gm.expect(answer)
    gm.trigger("secrets")
    view = projector.surface.view
    assert (view.land.captions, view.tokens["spy"].face.steps, view.sides[1].total) == ((), 0, 0)


def test_it_follows_the_open_battle_and_is_black_with_none(gm, projector):
    gm.window.page.release()
    assert projector.screen.curtain.isVisible()
    gm.open("fireball-vs-ogres")
    assert not projector.screen.curtain.isVisible()
    assert "wizard" in projector.surface.view.tokens


def test_unplugging_closes_it_and_plugging_in_brings_it_back(gm, projector, monkeypatch):
    display = gm.window.screen()
    monkeypatch.setattr(projector, "other_displays", lambda: [display])
    projector.open("")
    assert projector.screen.isFullScreen()
    head = gm.board.history.head
    projector.display_lost(display)
    assert (projector.is_on, gm.board.history.head) == (False, head)
    projector.display_found()
    assert "ogre" in projector.surface.view.tokens


@pytest.mark.parametrize("key", ["X", "B"])
def test_a_held_picture_stays_held_when_the_projector_comes_back(gm, projector, monkeypatch, key):
    display = gm.window.screen()
    monkeypatch.setattr(projector, "other_displays", lambda: [display])
    projector.open("")
    seen(projector)
    gm.key(key)
    held = seen(projector)
    gm.board.do(SetSteps("ogre", 1))
    projector.display_lost(display)
    projector.display_found()
    assert seen(projector) == held
    gm.key(key)
    assert seen(projector) != held


def test_freezing_does_not_catch_a_blow_in_the_air(gm, projector):
    gm.click("bows")
    gm.click("ogre")
    gm.key("X")
    frozen = seen(projector)
    gm.key("X")
    assert seen(projector) == frozen


@pytest.mark.parametrize(
    ("was", "on", "blank"), [("F5", False, False), ("P", True, False), ("X", True, True)]
)
def test_after_a_crash_it_comes_back_as_it_was(gm, projector, was, on, blank):
    remembered.put("projector-display", IN_A_WINDOW)
    gm.key(was)
    restarted = Projector(gm.window)
    restarted.resume()
    assert (restarted.is_on, restarted.blank) == (on, blank)
    restarted.close()


def test_a_replay_is_called_one(gm, projector):
    gm.key("Y")
    assert projector.screen.head.heading.status.startswith("Replay · ")
    gm.key("Esc")
    assert projector.screen.head.heading.status == "Turn 1 · Crown to act"


def test_the_players_get_their_own_summary_of_a_finished_battle(gm, projector):
    gm.key("Shift+Y")
    assert not projector.screen.finale.isVisible()
    gm.board.do(Edit("header", gm.battle.header.id, {"over": True, "winners": ("crown",)}))
    before = seen(projector)
    gm.key("Shift+Y")
    summary = projector.screen.finale.summary
    assert (summary.headline, seen(projector) != before) == ("Victory for Crown", True)
    assert "Spy" not in [unit.name for side in summary.sides for unit in side.units]
    gm.key("Esc")
    assert seen(projector) == before


def test_a_heros_long_deeds_are_cut_at_a_word(qapp):
    face, room = ink.font(20), QRectF(0, 0, 200, 55)
    assert lettering.shortened("Standing.", face, room) == "Standing."
    cut = lettering.shortened("Felled " + "Ogres, " * 30, face, room)
    assert (cut.endswith(" Ogres…"), lettering.wrapped_height(cut, face, 200) <= 55) == (True, True)


def test_the_summary_leads_to_the_campaign(gm, projector):
    titles = []
    gm.expect(lambda dialog: titles.append(dialog.windowTitle()))
    gm.key("Shift+Y")
    press(gm.board.findChild(SummaryCard), "To the campaign")
    assert ["campaign" in title.casefold() for title in titles] == [True]


@settings(max_examples=5)
@given(
    at=st.sampled_from([(212, 187), (212, 112), (262, 137), (37, 37)]),
    camera=st.sampled_from(["gm", "still", "action"]),
    seed=st.integers(1, 50),
    aim=st.sampled_from([(200, 175), (200, 125), (212, 162)]),
)
def test_nothing_leaks_onto_the_players_window(gm, projector, at, camera, seed, aim):
    def film(spy):
        projector.set_camera(camera)
        board = begun(gm, SKIRMISH + (SPY % list(at) if spy else ""), seed)
        gm.click("mage")
        gm.key("3")
        gm.hover(aim)
        frames = [seen(projector)]
        gm.key("Esc", "Esc")
        if spy:
            board.do(Place({"spy": (312, 37)}))
            board.do(SetSteps("spy", 1))
        for _ in range(2):
            for command in orders(board.battle):
                board.do(command)
                frames.append(seen(projector))
        assume(not spy or board.battle.units["spy"].hidden)
        return frames

    frames = film(True)
    assert frames[0] != frames[-1]
    assert frames == film(False)
