import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QApplication, QCheckBox, QFileDialog, QLabel, QListWidget, QMenu, QPushButton

from tests.ui.driver import RIGHT, SHIFT, press
from tests.views.battles import SKIRMISH, fight, orders
from warboard.document import settings as remembered
from warboard.editing.drawings import shape_of
from warboard.editing.map import Draw
from warboard.export import Job
from warboard.model import Fog
from warboard.render import ink
from warboard.rules.commands.gm import Place, SetSteps
from warboard.rules.commands.stunts import Improvise, Stunt
from warboard.rules.commands.unit import Begin, Cast, EndTurn
from warboard.timeline import Edit
from warboard.ui.battle.history.summary import SummaryCard
from warboard.ui.battle.play.turn_bar import TurnBar
from warboard.ui.export import dialog as exporting
from warboard.ui.players import lettering
from warboard.ui.players.ability_bar import AbilityBar
from warboard.ui.players.bands import Foot
from warboard.ui.players.projector import IN_A_WINDOW, Projector
from warboard.ui.players.stage import AnnouncedRoll

SPY = "      - {id: spy, name: Spy, mo: 3, pd: 3, hidden: true, at: %s}\n"


@pytest.fixture(autouse=True)
def no_progress_dialog(monkeypatch):
    monkeypatch.setattr(exporting, "PATIENCE", 10**6)


def begun(gm, text=SKIRMISH, seed=7):
    if gm.window.page:
        gm.window.page.release()
    board = gm.open(text)
    board.do(Begin(seed=seed))
    if board.battle.header.acting != "crown":
        board.do(EndTurn())
    return board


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


def test_with_one_screen_neither_the_summary_nor_the_export_preview_is_the_gms(gm):
    begun(gm, SKIRMISH + SPY % [237, 262])
    gm.key("Shift+Y", "F5")
    QApplication.processEvents()
    assert not gm.board.findChild(SummaryCard).isVisible()
    offered = []
    gm.expect(lambda dialog: offered.append((dialog.audience.count(), dialog.job().players)))
    gm.key("Ctrl+E", "F5")
    assert offered == [(1, True)]


def test_with_one_screen_the_board_becomes_the_players_view_and_still_plays(gm):
    board = begun(gm, SKIRMISH + SPY % [237, 262])
    board.select(["spy"])
    gm.key("F5")
    QApplication.processEvents()
    assert ("spy" in gm.canvas.view.tokens, board.selection, board.sidebar.isVisible()) == (False, (), False)
    gm.click("bows")
    gm.click("ogre")
    assert gm.battle.units["bows"].acted
    assert gm.window.features.projector.takeover.foot.shown
    press(board, "End turn")
    assert gm.battle.header.acting == "horde"
    gm.key("F5")
    assert ("spy" in gm.canvas.view.tokens, board.sidebar.isVisible()) == (True, True)


def test_the_gms_view_comes_back_with_its_own_counts_and_keys(gm):
    board = begun(gm, SKIRMISH + SPY % [237, 262])
    gm.key("F5", "E")
    QApplication.processEvents()
    board.say("Still up")
    gm.key("F5")
    QApplication.processEvents()
    assert board.findChild(TurnBar).quick_buttons["next"].text() == "Next (3)"
    assert (board.toast.isVisible(), board.table["plan"].isEnabled()) == (False, True)


def test_with_one_screen_the_hidden_unit_under_the_cursor_is_no_longer_named(gm):
    board = begun(gm, SKIRMISH + SPY % [237, 262])
    gm.hover("spy")
    assert "Spy" in board.place.text()
    gm.key("F5")
    assert "Spy" not in board.place.text()


def test_with_one_screen_the_dice_prompt_keeps_secrets(gm):
    board = begun(gm, SKIRMISH + SPY % [237, 262])
    asked = []

    def answer(prompt):
        asked.extend(each.text() for each in prompt.findChildren(QLabel) if each.isVisible() and each.text())
        press(prompt, "12")

    gm.key("F5", "D")
    gm.expect(answer)
    gm.click("bows")
    gm.click("ogre")
    assert asked == ["Bows: ranged on Ogre"]
    entry = board.do(Improvise(Stunt("Keg", 10, shape="circle"), at=(237, 262)))
    assert [(e.target, e.typed) for e in entry.events if e.kind == "attack"] == [("spy", False)]


def test_the_gms_overlay_goes_when_the_board_becomes_the_players(gm):
    board = begun(gm)
    gm.key("Q", "F5")
    assert not board.table["overlays"].isChecked()


def menu_at(gm, where):
    gm.click(where, button=RIGHT)
    menu = QApplication.activePopupWidget()
    texts = [action.text() for each in (menu, *menu.findChildren(QMenu)) for action in each.actions()]
    menu.close()
    return texts


def test_with_one_screen_the_menus_are_the_same_with_or_without_secrets(gm):
    def menus(text, *spells):
        board = begun(gm, text)
        board.do(EndTurn())
        for spell in spells:
            assert board.do(spell)
        for caster in {spell.unit for spell in spells}:
            board.do(Edit("units", caster, {"hidden": True}))
        places = ("ogre", "orcs", (312, 62))
        theirs = [menu_at(gm, place) for place in places]
        gm.key("F5")
        QApplication.processEvents()
        ours = [menu_at(gm, place) for place in places]
        gm.key("F5")
        return theirs, ours

    secrets = SKIRMISH.replace("name: Ogre,", "name: Ogre, fly: 2, mgo: 9, spells: fireball, stance: hold,")
    secrets += (
        "      - {id: hag, level: 9, spells: bless, at: [237, 137]}\n"
        "      - {id: seer, level: 9, spells: fog cloud, at: [312, 112]}\n"
        "plans: [{name: Rush, side: Horde, marks: [{unit: ogre, points: [[37, 137]]}]}]"
    )
    gms, players = menus(
        secrets, Cast("hag", "bless", targets=("orcs",)), Cast("seer", "fog-cloud", (312, 62))
    )
    assert {"Follow the arrow", "Cast Fireball", "End Bless", "End Fog Cloud"} <= {t for m in gms for t in m}
    assert players == menus(SKIRMISH)[1]
    assert not {"Stance", "Tags…", "Edit…"} & set(players[0])


def test_with_one_screen_a_wall_under_fog_has_no_menu(gm):
    begun(gm).do(Draw(Fog(points=((75, 265),), width=50)))
    gm.key("F5")
    QApplication.processEvents()
    assert menu_at(gm, (75, 265)) == menu_at(gm, (312, 62))
    assert "Turns to breach it" not in menu_at(gm, (75, 215)) != menu_at(gm, (312, 62))


def test_with_one_screen_no_key_or_double_click_opens_an_enemys_ratings(gm):
    board = begun(gm)
    gm.key("F5")
    QApplication.processEvents()
    gm.double_click("ogre")
    gm.key("F2", "Shift+H", "A")
    assert (board.selection, board.tool, gm.surprises) == (("ogre",), board.default_tool, [])


def digits(gm):
    QApplication.processEvents()
    QApplication.processEvents()
    return [
        each.text() for each in gm.board.findChild(AbilityBar).findChildren(QPushButton) if each.isVisible()
    ]


def test_with_one_screen_buttons_say_which_digit_is_which(gm):
    begun(gm)
    gm.key("F5")
    gm.board.select(["mage"])
    assert digits(gm) == ["1  Melee", "2  Smite", "3  Fireball", "4  Bless", "0  A deed…"]
    press(gm.board, "3")
    assert gm.board.tool.spell.name == "Fireball"
    gm.board.select(["ogre"])
    assert digits(gm) == ["Show everyone its attacks and spells"]
    press(gm.board, "Show everyone")
    assert digits(gm) == ["1  Melee"]
    gm.key("F5")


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


def test_export_from_the_menu_writes_the_moment_and_view_chosen(gm, tmp_path, monkeypatch):
    begun(gm, SKIRMISH + SPY % [237, 262])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *args: (str(tmp_path / "out"), ""))

    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.fileName()))

    def answer(dialog):
        dialog.open_it.click()
        for box, text in (
            (dialog.ending, "(.yaml)"),
            (dialog.moment, "Set-up"),
            (dialog.audience, "players"),
        ):
            box.setCurrentIndex(box.findText(text, Qt.MatchFlag.MatchContains))
        press(dialog, "Export")

    gm.expect(answer)
    gm.key("Ctrl+E")
    text = (tmp_path / "out.yaml").read_text("utf-8")
    assert ("Ogre" in text, "Spy" in text, "acting" in text) == (True, False, False)
    assert (gm.said, opened) == ("Exported out.yaml", ["out.yaml"])
    assert exporting.ExportDialog(gm.board, None, ".png").job().players, "the audience is remembered"


def test_an_export_that_cannot_be_written_says_so(gm, tmp_path, monkeypatch):
    begun(gm)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *args: (str(tmp_path / "gone/out.png"), ""))
    said = []
    gm.expect("Export", lambda box: said.append(box.text()))
    gm.trigger("export")
    assert "out.png could not be written" in said[0]


def test_a_long_export_can_be_cancelled(gm, tmp_path, monkeypatch):
    fight(begun(gm).game)
    monkeypatch.setattr(exporting, "PATIENCE", 0)
    gm.expect("Cancel")
    exporting.run(gm.board, Job(gm.board.history), tmp_path / "out.gif")
    assert (gm.said, list(tmp_path.glob("*.gif"))) == ("Export cancelled.", [])


def test_the_map_is_copied_to_the_clipboard(gm):
    begun(gm)
    gm.key("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().image().width() == 1800
    QGuiApplication.clipboard().clear()


def test_an_export_never_replaces_the_open_file_under_another_name(gm, tmp_path, monkeypatch):
    begun(gm).document.save(tmp_path / "ford.yaml")
    (alias := tmp_path / "alias.yaml").hardlink_to(tmp_path / "ford.yaml")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *args: (str(alias), ""))
    said = []
    gm.expect("Export", lambda box: said.append(box.text()))
    exporting.export_dialog(gm.board, ending=".yaml")
    assert said == ["That is the open file, and it would lose its history."]
