"""With one screen, the board becomes the players’ view and keeps the GM’s secrets."""

from PySide6.QtWidgets import QApplication, QLabel, QMenu, QPushButton

from tests.ui.driver import RIGHT, press
from tests.ui.players.battles import SPY, begun
from tests.views.battles import SKIRMISH
from warboard.editing.map import Draw
from warboard.model import Fog
from warboard.rules.commands.stunts import Improvise, Stunt
from warboard.rules.commands.unit import Cast, EndTurn
from warboard.timeline import Edit
from warboard.ui.battle.history.summary import SummaryCard
from warboard.ui.battle.play.turn_bar import TurnBar
from warboard.ui.players.ability_bar import AbilityBar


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
