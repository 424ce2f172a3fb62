"""Giving orders on a campaign’s map, and what the map shows."""

import random
from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLabel

from tests.ui.campaign.driving import at, drag, news
from tests.ui.driver import CTRL, SHIFT, press
from warboard.campaign.advice import Suggest
from warboard.campaign.assault import STALEMATE
from warboard.campaign.chronicle import passages
from warboard.campaign.editing import RemoveArmy
from warboard.campaign.orders import March
from warboard.campaign.resolving import EndPeriod
from warboard.campaign.view import view_of
from warboard.render.camera import Camera
from warboard.render.campaign.ground import number_box, paint_country
from warboard.reports.campaign import chronicle_markdown
from warboard.timeline import Edit
from warboard.ui.campaign.canvas import HexCanvas
from warboard.ui.campaign.stage import CampaignStage


def test_dragging_marches_merges_splits_and_says_why_not(gm, page):
    armies = page.campaign.armies
    drag(gm, "0606", "0101")
    assert "only 4 more hexes" in gm.said
    drag(gm, "0606", "0807")
    assert (armies["town-watch"].men, armies["town-watch"].commander) == (1450, "Marshal Aldric")
    gm.expect("Split")
    drag(gm, "0807", "0708", modifiers=SHIFT)
    assert (page.selected.hex, page.selected.men) == ("0708", 725)
    drag(gm, "0708", "0101", modifiers=CTRL)
    assert page.selected.hex == "0101"
    gm.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert armies["king-s-host"].hex == "0606"


def test_dragging_onto_the_enemy_shows_the_odds_then_declares_and_takes_the_reason(gm, page):
    drag(gm, "0606", "1005", release=False)
    assert page.hint.text() == "Assault hex 1005"
    page.canvas.grab()
    gm.release(at(page, "1005"))
    QTest.keyClicks(QApplication.focusWidget(), "to break them")
    gm.key("Return")
    assert page.campaign.targets["king-s-host"].reason == "to break them"
    assert "Taken 46%" in page.sidebar.open("Orders").odds.accessibleDescription()


def test_the_keyboard_alone_gives_orders(gm, page):
    gm.key("N", "Right", "Up", "Return")
    assert page.campaign.armies["king-s-host"].hex == "0705"


def test_typed_dice_settle_an_assault_and_survive_its_overruling(gm, page):
    def typing(face):
        return lambda prompt: QTest.keyClicks(prompt.field, str(face)) or press(prompt, "OK")

    gm.click(at(page, "0907"))
    gm.key("D")
    gm.expect(*map(typing, (6, 3, 20, 50)))
    gm.key("R")
    assert "March Riders took Burnt Oak (1006); Mud Goblins fell back fighting." in news(page)
    assert page.sidebar.current == "Chronicle"
    gm.expect(lambda form: form.findChildren(QComboBox)[1].setCurrentIndex(4) or press(form, "Overrule"))
    gm.trigger("overrule")
    assert "The GM called the result." in news(page)
    assert page.campaign.hex("1006").holder == "orcs"


def test_with_one_screen_a_typed_die_does_not_say_what_it_needs(gm, page):
    asked = []

    def answer(prompt):
        asked.extend(each.text() for each in prompt.findChildren(QLabel) if each.isVisible())
        press(prompt, "Roll all")

    gm.key("D", "F5")
    gm.expect(answer)
    gm.trigger("end-turn")
    assert [words.rpartition(", ")[2] for words in asked if words] == ["initiative"]


def test_overruling_opens_on_the_real_result_and_says_what_it_undoes(gm, page):
    page.do(EndPeriod())
    fights = [passage for passage in passages([page.history.undoable]) if passage.rolled]
    page.do(March("king-s-host", "0605"))

    def answer(form):
        which, outcomes = form.findChildren(QComboBox)
        for index, passage in enumerate(fights):
            which.setCurrentIndex(index)
            assert outcomes.outcome(form.findChild(QCheckBox).isChecked()) == passage.outcome
        assert any("March King's Host" in shown.text() for shown in form.findChildren(QLabel))
        outcomes.choose(STALEMATE)
        press(form, "Overrule")

    gm.expect(answer, lambda form: press(form, "Overrule"))
    gm.trigger("overrule")
    told = news(page)
    assert "a stalemate" in told and page.campaign.armies["king-s-host"].hex == "0606"
    gm.trigger("overrule")
    assert told.count("called") < news(page).count("called") and "a stalemate" in news(page)


def test_ctrl_with_the_keypads_enter_resolves_the_fortnight(gm, page):
    gm.refocus()
    QTest.keyClick(page.canvas, Qt.Key.Key_Enter, CTRL | Qt.KeyboardModifier.KeypadModifier)
    assert page.campaign.header.period == 2


def test_the_hex_numbers_can_be_turned_off(gm, page):
    def untick(sheet):
        sheet.inputs["show_numbers"].click()
        press(sheet, "OK")

    def ink_of_a_number():
        image = QImage(60, 20, QImage.Format.Format_RGB32)
        box = number_box(page.campaign.grid, "0706")
        with QPainter(image) as painter:
            at_box = Camera(scale=2, x=-2 * box.left(), y=-2 * box.top(), width=60, height=20)
            paint_country(painter, at_box, view_of(page.campaign).country)
        return image

    numbered = ink_of_a_number()
    gm.expect(untick)
    gm.trigger("map")
    assert ink_of_a_number() != numbered


@pytest.mark.parametrize("scale", [0.5, 0.8, 1.5])
def test_no_label_covers_an_army_an_arrow_or_another_label(page, scale):
    page.do(Suggest())
    pieces = page.canvas.pieces
    boxes = [label.box.adjusted(1, 1, -1, -1) for label in pieces.labels(scale)]
    things = [box for group in pieces.footprints() for box in group.values()]
    things = [QRectF(box.topLeft() * scale, box.size() * scale) for box in things]
    assert len(boxes) >= 18
    assert not any(a.intersects(b) for a, b in (*combinations(boxes, 2), *product(boxes, things)))


@pytest.mark.parametrize("tops", ["flat", "pointed"])
def test_the_number_of_an_armys_hex_is_left_clear_and_a_label_set_aside_points_home(page, tops):
    page.do(Edit("map", "only", {"tops": tops}))
    pieces, grid = page.canvas.pieces, page.campaign.grid
    stacks, labels = pieces.footprints().stacks, pieces.labels(1)
    covers = [*stacks.values(), *(label.box.adjusted(1, 1, -1, -1) for label in labels)]
    assert not any(number_box(grid, hex_).intersects(box) for hex_ in stacks for box in covers)
    homes = {army.name: stacks[army.hex].center() for army in page.campaign.afield()}
    for label in labels:
        if home := homes.pop(label.text, None):
            assert label.tip == home or label.box.center().x() == pytest.approx(home.x())
    assert not homes


def test_the_players_see_the_same_with_or_without_a_hidden_army(gm, page, qtbot):
    def seen():
        stage = CampaignStage(page)
        qtbot.addWidget(surface := stage.make_surface())
        surface.resize(700, 500)
        told = chronicle_markdown(page.campaign, page.history.line(), gm=False)
        return surface.grab().toImage(), stage.heading(), told

    page.do(March("night-pack", "1109"))
    hidden = seen()
    page.history.undo()
    page.do(RemoveArmy("night-pack"))
    assert seen() == hidden


def test_repainting_only_what_changed_gives_the_whole_picture(gm, page, qtbot):
    canvases = HexCanvas(), HexCanvas()
    for canvas in canvases:
        qtbot.addWidget(canvas)
        canvas.resize(1100, 800)
    for command in (Suggest(), EndPeriod(), Suggest(), EndPeriod()):
        page.do(command)
        canvases[0].set_view(view_of(page.campaign))
        canvases[0].grab()
    canvases[1].set_view(view_of(page.campaign))
    assert canvases[0].grab().toImage() == canvases[1].grab().toImage()


def test_random_clicks_and_keys_leave_a_campaign_that_undoes_to_its_start(gm, page):
    chance, start = random.Random(3), page.campaign.copy()
    keys = ["V", "V", "V", "A", "T", "O", "F", "W", "N", "G", "R", "H", "Del", "Esc", "Ctrl+Z", "Ctrl+Return"]
    for _ in range(45):
        hex_ = chance.choice([army.hex for army in page.campaign.afield()] or ["0505"])
        gm.drag(at(page, hex_), at(page, chance.choice(page.campaign.grid.around(hex_)), 30))
        page.canvas.setFocus()
        gm.key(chance.choice(keys))
        page.sidebar.open(chance.choice(["Orders", "Chronicle", "Factions", "Zone"]))
        QApplication.processEvents()
    assert len(page.history.entries) > 20
    page.history.go_to(0)
    assert page.campaign == start


def test_backspace_disbands_since_a_mac_has_no_del(gm, page):
    page.select("town-watch")
    gm.key("Backspace")
    assert "town-watch" not in [army.id for army in page.campaign.afield()]
