"""The story on the players' screen: moments, their pace, the turn's lines and the hero's card."""

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from tests.ui.driver import LEFT, press
from tests.ui.players.battles import begun
from tests.views.battles import SKIRMISH
from warboard import files
from warboard.geometry.cells import centre
from warboard.render.pieces import Depth
from warboard.render.tokens import depth_of, seat
from warboard.rules.commands.gm import SetSteps
from warboard.rules.commands.script import CarryOut
from warboard.rules.commands.stunts import Improvise, Stunt
from warboard.rules.commands.unit import EndTurn
from warboard.rules.script.field_outcomes import Say
from warboard.timeline import Edit
from warboard.ui.battle.library.fields import LookPicker
from warboard.ui.players.ability_bar import AbilityBar
from warboard.ui.players.projector import IN_A_WINDOW, THIS_SCREEN

STAKES = """\
      - {id: wyrm, name: Wyrm, cr: 9, size: huge, at: [362, 37]}
briefing: Hold the ford.
objectives: [{kind: destroy, side: Crown, name: Slay the wyrm, target: wyrm, score: 3}]
"""


@pytest.fixture
def projector(gm):
    begun(gm, SKIRMISH + STAKES)
    gm.board.do(Edit("header", gm.battle.header.id, {"players_see_ratings": True}))
    projector = gm.window.features.projector
    projector.open(IN_A_WINDOW)
    projector.screen.resize(640, 360)
    yield projector
    projector.close()


def at_rest(projector):
    QApplication.processEvents()
    projector.narrator.come_to_rest()
    return projector.screen


def test_a_speech_comes_down_when_the_gm_has_read_it(qtbot, gm, projector):
    gm.trigger("pace-3")
    for words in ("Horns!", "Drums!", "Wolves!"):
        gm.board.do(CarryOut("Words", (Say(words),)))
    banner = projector.screen.banner
    qtbot.waitUntil(banner.isVisible)
    for words in ("Horns!", "Drums!", "Wolves!"):
        assert banner.value.title == words
        press(gm.board, "Done")
    assert not banner.isVisible()


def test_moments_take_turns_with_the_camera_and_f6_skips_them(qtbot, gm, projector):
    screen = projector.screen
    gm.trigger("pace-3")
    gm.board.do(SetSteps("wyrm", 0))
    qtbot.waitUntil(screen.banner.isVisible)
    projector.narrator.camera.arrive()
    assert (screen.banner.value.title, screen.banner.value.tone) == ("Wyrm slain!", "good")
    assert projector.surface.camera.seen.contains(QPointF(362, 37))
    gm.key("F6")
    assert screen.banner.value.detail == "Slay the wyrm (3 points to Crown)"
    gm.key("F6")
    assert (screen.banner.isVisible(), screen.stakes.value.lead) == (False, "Crown ahead, 3 to 0")


def test_undo_takes_a_banner_down(qtbot, gm, projector):
    gm.board.do(SetSteps("mage", 0))
    qtbot.waitUntil(projector.screen.banner.isVisible)
    gm.key("Ctrl+Z")
    assert not (projector.screen.banner.isVisible() or projector.is_telling())


def test_auto_play_waits_for_the_wall(qtbot, gm, projector):
    gm.trigger("pace-3")
    gm.board.do(SetSteps("wall-1", 0))
    head = gm.board.history.head
    gm.key("F7")
    qtbot.waitUntil(projector.screen.banner.isVisible)
    qtbot.wait(200)
    assert gm.board.history.head == head
    gm.key("F6")
    qtbot.waitUntil(lambda: gm.board.history.head != head)
    gm.trigger("auto-stop")


def test_a_turns_lines_stay_up_through_the_next(gm, projector):
    gm.board.do(SetSteps("ogre", 4))
    gm.board.do(EndTurn())
    report = at_rest(projector).foot.report
    assert (report.title, [line.text for line in report.lines]) == ("In Crown’s turn", ["Horde lost 2 Steps"])
    gm.board.do(SetSteps("pikes", 3))
    assert at_rest(projector).foot.report.lines == report.lines


def test_the_briefing_and_the_gms_words_are_shown(gm, projector):
    gm.board.history.go_to(0)
    assert at_rest(projector).foot.report.briefing == "Hold the ford."
    gm.board.do(Edit("header", gm.battle.header.id, {"on_wall": "Horns in the east."}))
    assert at_rest(projector).banner.value.title == "Horns in the east."


def test_the_acting_heros_card_leaves_its_reach_in_view(gm, projector):
    gm.click("mage")
    screen, camera = at_rest(projector), projector.surface.camera
    assert screen.card.isVisible()
    for cell in screen.card.value.reach:
        assert screen.card.geometry().right() < camera.to_screen(centre(cell)).x() < camera.width
    gm.click("pikes")
    assert not at_rest(projector).card.isVisible()


def test_a_tokens_steps_drop_when_the_blow_lands(gm):
    begun(gm).do(EndTurn())
    gm.board.do(EndTurn())
    gm.board.do(Edit("units", "bows", {"ro": 20}))
    gm.board.do(Edit("units", "ogre", {"pd": 0}))
    gm.canvas.stop_playing()
    gm.board.select(["bows"])
    gm.board.default_tool.pick_attack("ranged")
    gm.click("ogre")
    item = gm.canvas.token_items.items["ogre"]
    assert (item.held_face.left, item.token.face.left) == (6, 3)
    gm.canvas.playback.skip(gm.canvas.playback.time_to_land())
    assert item.held_face is None


def test_a_volley_is_called_as_one(gm, projector):
    gm.board.do(Improvise(Stunt("Keg", 40, shape="circle", size=300), at=(187, 150)))
    (call,) = projector.screen.foot.shown
    assert (call.title, call.roll.partition(" ")[0]) == ("Keg", call.roll.split()[2])


def test_a_huge_token_spreads_under_its_neighbours_and_a_hero_lies_over_them(gm):
    begun(gm, SKIRMISH + STAKES)
    wyrm, pikes, mage = gm.canvas.tokens(("wyrm", "pikes", "mage"))
    assert seat(wyrm)[2] > 1.5 * seat(pikes)[2] < 1.5 * seat(mage)[2]
    assert depth_of(wyrm) < Depth.TOKENS == depth_of(pikes) < depth_of(mage)


def test_a_portrait_is_cropped_to_the_square_chosen(gm, tmp_path, monkeypatch):
    board, path = begun(gm), tmp_path / "pair.png"
    picture = Image.new("RGB", (400, 200), "red")
    picture.paste("blue", (300, 0, 400, 200))
    picture.save(path)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *args: (str(path), ""))

    def crop(form):
        QTest.keyClick(form.zoom, Qt.Key.Key_End)
        QTest.mouseClick(form.area, LEFT, pos=QPoint(400, 210))
        press(form, "Use it")

    picker = LookPicker(board, board.battle.pictures)
    picker.show()
    gm.expect(crop)
    press(picker, "A picture of my own")
    portrait = QImage.fromData(board.battle.pictures[picker.chosen["picture"]])
    assert (portrait.width(), portrait.height(), portrait.pixelColor(0, 0).name()) == (25, 25, "#0000ff")


def test_the_grid_can_be_turned_off_over_a_picture_and_stays_off(gm, projector, tmp_path):
    Image.new("RGB", (400, 300), "#808080").save(tmp_path / "art.png")
    gm.window.features.editor.picture.lay((tmp_path / "art.png").read_bytes())
    before = at_rest(projector).grab().toImage()
    gm.trigger("show-grid")
    assert at_rest(projector).grab().toImage() != before
    gm.board.document.save(tmp_path / "art.yaml")
    assert not files.load(tmp_path / "art.yaml").battle.map.show_grid


def test_with_one_screen_the_card_leaves_the_turns_lines_their_room(qtbot, gm, projector):
    projector.open(THIS_SCREEN)
    wall, bar = projector.takeover, gm.board.findChild(AbilityBar)
    qtbot.waitUntil(lambda: any("Select one unit" in each.text() for each in bar.findChildren(QLabel)))
    assert not wall.foot.reserved
    gm.click("mage")
    qtbot.waitUntil(wall.card.isVisible)
    assert wall.foot.width() / 2 < wall.foot.width() - wall.foot.reserved <= wall.card.x()
