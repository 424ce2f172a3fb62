"""Between the campaign and the board: assaults, war zones, quick battles and survivors."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from tests.ui.campaign.driving import at, news
from tests.ui.driver import press
from warboard.campaign import zone
from warboard.editing.setup import RemoveUnits
from warboard.rules.commands.gm import EndBattle
from warboard.timeline import Edit


def test_an_assault_goes_to_the_board_and_its_result_comes_back(gm, page):
    gm.click(at(page, "0907"))
    gm.key("Shift+B")
    assert (gm.window.page, gm.battle.header.name) == (gm.board, "Battle of Burnt Oak")
    gm.board.table["end-turn"].trigger()
    gm.board.do(EndBattle(("kingdom",)))
    gm.expect(lambda form: form.findChildren(QSpinBox)[1].setValue(300) or press(form, "Bring it back"))
    press(gm.board.sidebar, "Bring the result back")
    assert gm.window.page is page
    assert (page.campaign.hex("1006").holder, page.campaign.armies["mud-goblins"].men) == ("kingdom", 400)
    gm.key("Ctrl+Tab")
    assert gm.window.page is gm.board and not gm.board.table["bring-back"].isEnabled()


def test_war_zone_rolls_go_to_the_chronicle_and_the_gm_calls_the_result(gm, page):
    gm.click(at(page, "0907"))
    gm.key("Z")
    assert page.sidebar.current == "Zone"
    panel = page.sidebar.open("Zone")
    assert panel.dc.text() == "DC 15"
    panel.ours.officer.figures[2].setValue(4)
    assert panel.dc.text() == "DC 13"
    panel.ours.diverges.click()
    (hero,) = panel.heroes.rows
    QTest.keyClicks(hero.name, "Ilse")
    hero.value.setValue(3)
    assert (panel.dc.text(), hero.chance.text()) == ("DC 10", "70%")
    QTest.keyClicks(hero.face, "12")
    press(panel, "Roll")
    assert "Ilse: 12 + 3 = 15 against DC 10, passes by 5" in news(page)
    assert not hero.verdict.isHidden() and hero.verdict.text().endswith("passes by 5")
    gm.expect("Call it")
    press(panel, "Call the result")
    assert page.campaign.hex("1006").holder == "kingdom"


def test_a_failed_war_zone_roll_suggests_its_cost_and_keeps_the_date(gm, page):
    gm.click(at(page, "0907"))
    panel = page.sidebar.open("Zone")
    (hero,) = panel.heroes.rows
    QTest.keyClicks(hero.face, "9")
    press(panel, "Roll")
    assert hero.verdict.text().endswith("Suggested cost: 2 Steps, or 50% of their hit points")
    assert page.canvas.view.date == "1 March 1042"
    assert page.sidebar.open("Orders").against.text().endswith("on 1 March")


def test_the_war_zone_panel_follows_the_map_and_keeps_what_was_typed(gm, page):
    gm.click(at(page, "0907"))
    panel = page.sidebar.open("Zone")
    panel.ours.heads.setValue(50)
    panel.tabs.setCurrentIndex(3)
    press(panel, "+ Weather")
    gm.click(at(page, "0904"))
    assert (panel.title.text(), panel.read().weather) == ("The war zone at Wren's Ford (0904)", ())
    gm.click(at(page, "1006"))
    for army in ("march-riders", "mud-goblins"):
        page.do(Edit("armies", army, {"men": 99}))
    typed = panel.read()
    assert (typed.ours.heads, typed.theirs.heads, typed.weather) == (50, 99, (("as given", 1),))
    QTest.keyClick(panel.side, Qt.Key.Key_Down)
    assert panel.read() == zone.opposite(typed)


def test_quick_battle_then_its_war_zone_then_its_survivors_join_the_campaign(gm, page):
    def type_armies(form):
        for army, order in zip(form.armies, ("200 orcs, 6 ogres", "80 speers"), strict=True):
            QTest.keyClicks(army.typed, order)
        form.fort.setCurrentIndex(form.fort.findData("stockade"))
        press(form, "Deploy")
        assert "Did you mean" in form.armies[1].reading.text()
        form.armies[1].typed.setText("80 spears")
        press(form, "Deploy")

    gm.expect(type_armies)
    gm.trigger("quick-battle")
    assert [len(gm.battle.fighting(side)) for side in ("horde", "crown")] == [26, 8]

    gm.key("Shift+Z")
    assert gm.board.sidebar.current == "Zone"
    panel = gm.board.sidebar.open("Zone")
    assert panel.dc.text() == "DC ?"
    QTest.keyClick(panel.side, Qt.Key.Key_Down)
    assert (panel.dc.text(), panel.theirs.heads.value()) == ("DC 16", 80)
    gm.board.do(RemoveUnits((gm.battle.fighting("crown")[0].id,)))
    assert panel.theirs.heads.value() == 70
    gm.board.undo()
    press(panel, "Roll")
    assert "against DC 16" in gm.board.history.undoable.events[-1].what

    def carry(form):
        side, _, faction = form.findChildren(QComboBox)
        side.setCurrentIndex(1)
        assert faction.currentData() == "orcs"
        faction.setCurrentIndex(0)
        form.findChildren(QLineEdit)[0].setText("Veterans")
        press(form, "Carry")

    gm.expect(carry)
    gm.trigger("carry")
    assert (page.selected.name, page.selected.men, page.selected.hex) == ("Veterans", 80, "0305")


def test_survivors_can_start_a_campaign_of_their_own(gm):
    def accept(form):
        QTest.mouseClick(form.ok, Qt.MouseButton.LeftButton)

    gm.open("hill-giants")
    gm.expect("Start a new one", accept, accept)
    gm.trigger("carry")
    assert [army.name[:8] for army in gm.window.page.campaign.armies.values()] == ["Veterans"]


def test_a_party_that_is_not_in_the_library_yet_is_added_from_quick_battle(gm):
    def name_them(form):
        QTest.keyClicks(form.findChildren(QLineEdit)[0], "Ilse")
        press(form, "Keep them")

    def type_armies(form):
        for army, order in zip(form.armies, ("20 orcs", "my party"), strict=True):
            QTest.keyClicks(army.typed, order)
        press(form, "Deploy")
        assert "Add your party" in form.armies[1].reading.text()
        press(form, "Add your party")
        press(form, "Deploy")

    gm.expect(type_armies, name_them)
    gm.trigger("quick-battle")
    assert [(unit.name, unit.level) for unit in gm.battle.fighting("crown")] == [("Ilse", 5)]
