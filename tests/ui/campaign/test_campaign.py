import random
import re
from itertools import combinations, product

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QRectF, Qt, QUrl
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLabel, QLineEdit, QSpinBox

from tests.ui.driver import CTRL, SHIFT, press
from warboard.campaign import zone
from warboard.campaign.advice import Suggest
from warboard.campaign.assault import STALEMATE
from warboard.campaign.chronicle import passages
from warboard.campaign.editing import RemoveArmy
from warboard.campaign.orders import March
from warboard.campaign.resolving import EndPeriod, Resolve
from warboard.campaign.view import view_of
from warboard.editing.setup import RemoveUnits
from warboard.export import Job, export
from warboard.render.camera import Camera
from warboard.render.campaign.ground import number_box, paint_country
from warboard.reports.campaign import chronicle_markdown
from warboard.rules.commands.gm import EndBattle
from warboard.timeline import Edit
from warboard.ui.campaign.canvas import HexCanvas
from warboard.ui.campaign.map_forms import edit_faction
from warboard.ui.campaign.stage import CampaignStage


@pytest.fixture
def page(gm):
    page = gm.open("kingdom-and-orcs")
    page.campaign.header.seed = 11
    return page


def at(page, hex_, dy=0):
    x, y = page.campaign.grid.centre(hex_)
    return x, y + dy


def drag(gm, *hexes, **options):
    gm.drag(*(at(gm.window.page, hex_) for hex_ in hexes), **options)


def news(page):
    return " ".join(line.text for line in page.history.undoable.events)


def fill(ok="OK", **typed):
    def answer(sheet):
        for key, value in typed.items():
            field = sheet.inputs.get(key) or getattr(sheet, key)
            if isinstance(field, QComboBox):
                field.setCurrentIndex(field.findData(value))
            else:
                field.selectAll()
                QTest.keyClicks(field, str(value))
        press(sheet, ok)

    return answer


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


def test_the_chronicle_scrubs_the_map_back_and_changes_nothing(gm, page):
    gm.key("G", "Ctrl+Return", "G", "Ctrl+Return")
    panel, head = page.sidebar.open("Chronicle"), page.history.head
    assert "29 March 1042" in panel.text.toPlainText()
    panel.slider.setValue(0)
    assert (page.canvas.view.date, page.canvas.view.country.tiles["1103"].holder) == ("1 March 1042", "orcs")
    drag(gm, "0606", "0505")
    gm.key("Esc")
    assert (page.history.head, page.canvas.view.date, page.locked) == (head, "29 March 1042", "")


def test_a_long_assault_tells_its_result_first_and_unfolds_its_rolls(gm, page):
    page.do(Edit("armies", "mud-goblins", {"grade": "excellent"}))
    page.do(Resolve("march-riders"))
    text = page.sidebar.open("Chronicle").text
    assert "Burnt Oak (1006);" in text.toPlainText() and "d20" not in text.toPlainText()
    text.anchorClicked.emit(QUrl(re.search(r'href="(rolls/[^"]+)', text.toHtml())[1]))
    assert text.toPlainText().index("Burnt Oak (1006);") < text.toPlainText().index("d20")


def test_names_stay_text_in_the_chronicle_and_its_markdown(gm, page):
    page.do(Edit("armies", "red-fangs", {"name": "<b>*Fangs*</b>"}))
    page.do(EndPeriod())
    assert "<b>*Fangs*</b> under Ushnak" in page.sidebar.open("Chronicle").text.toPlainText()
    text = chronicle_markdown(page.campaign, page.history.line(), True)
    assert "## 15 March 1042" in text and "<b>" not in text and " *Fangs*" not in text


def test_a_new_campaign_is_painted_and_mustered(gm):
    gm.expect(fill("Create", columns=8, rows=6, tops="pointed"))
    press(gm.window.start, "New campaign")
    page = gm.window.page
    QApplication.processEvents()
    for key, hexes in (("T", ("0202", "0502")), ("O", ("0303",)), ("F", ("0303",)), ("W", ("0104", "0404"))):
        gm.key(key)
        drag(gm, *hexes)
    gm.key("M")

    def first_a_slip(sheet):
        fill("Muster", name="Guard", roster="80 speers")(sheet)
        assert "Did you mean" in sheet.fault.text()
        fill("Muster", roster="80 spears, a captain")(sheet)

    gm.expect(first_a_slip)
    gm.click(at(page, "0303"))
    campaign = page.campaign
    assert [h.id for h in campaign.hexes.values() if h.terrain == "forest"] == [
        "0202",
        "0302",
        "0402",
        "0502",
    ]
    assert (campaign.hex("0303").holder, campaign.hex("0303").settlement) == ("kingdom", "village")
    assert [len(way.hexes) for way in campaign.ways.values()] == [4]
    assert (page.selected.faction, page.selected.men, len(page.history.entries)) == ("kingdom", 81, 5)


def test_the_army_form_follows_the_roster_and_converts_an_ascending_ac(gm, page):
    def giants(sheet):
        QTest.keyClicks(sheet.roster, "40 hill giants")
        assert (sheet.inputs["men"].value(), sheet.inputs["hd"].text()) == (40, "10")
        assert "Numbers" in sheet.reading.text()
        fill("Muster", ac=45)(sheet)
        assert sheet.fault.text() == "Armour class: give -10 to 30, not 45."
        fill("Muster", ac=16, roster="41 hill giants")(sheet)
        assert "AC 4" in sheet.armour.text()

    gm.expect(giants)
    gm.key("M")
    gm.click(at(page, "1406"))
    army = page.selected
    assert (army.men, army.rolls_with, army.ac, army.morale_score) == (41, 10, 4, 95)
    page.select("mud-goblins")
    gm.expect(fill(roster="600 goblins"))
    gm.key("F2")
    assert (page.selected.men, page.selected.hd) == (600, "1-1")


def test_a_new_campaign_drops_no_digit_takes_its_own_calendar_and_has_a_players_faction(gm):
    def answer(sheet):
        fill("Create", columns=300)(sheet)
        assert "1 to 200, not 300" in sheet.fault.text()
        _, date, months, *_ = sheet.findChildren(QLineEdit)
        date.setText("15 Mirtul 1492")
        fill("Create", columns=30)(sheet)
        assert "your own calendar" in sheet.fault.text()
        months.setText("Tarsakh 30, Mirtul 30")
        press(sheet, "Create")

    gm.expect(answer)
    gm.trigger("new-campaign")
    campaign = gm.window.page.campaign
    assert (campaign.date(), campaign.factions["kingdom"].players) == ("15 Mirtul 1492", True)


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


def test_the_chronicle_runs_one_way_and_agrees_with_the_bar(gm, page):
    page.do(March("king-s-host", "0605"))
    page.do(Resolve("march-riders"))
    page.do(March("iron-company", "0801"))
    panel = page.sidebar.open("Chronicle")
    places = [panel.text.toPlainText().index(name) for name in ("King's Host", "March Riders", "Iron")]
    assert places == sorted(places)
    assert panel.when.text() == page.canvas.view.date == "15 March 1042"


def test_the_party_is_with_the_players_or_their_ally_and_otherwise_the_gm_is_asked(gm, page):
    page.do(Edit("factions", "kingdom", {"players": False}))
    page.select("red-fangs")
    panel = page.sidebar.open("Zone")
    assert (panel.dc.text(), panel.roll.isEnabled()) == ("DC ?", False)
    page.do(Edit("factions", "dwarves", {"players": True}))
    assert panel.side.currentText() == "The party is with Ford Levy"
    before = panel.read()
    panel.side.activated.emit(0)
    assert panel.read() == before
    panel.base.setFocus(Qt.FocusReason.OtherFocusReason)
    QTest.keyClicks(panel.base, "18")
    assert panel.base.value() == 18
    panel.ours.general.figures[0].setValue(16)
    assert panel.dc.text() == "DC ?" and "not 16" in panel.fault.text()


def test_every_form_accepts_what_it_opens_with(gm, page):
    page.do(Edit("armies", "march-riders", {"men": 300}))
    before = page.campaign.copy()
    gm.click(at(page, "0907"))
    gm.expect("OK", "OK", "OK", "OK", "OK")
    for action in ("edit-army", "modifiers", "settings", "map"):
        gm.trigger(action)
    gm.double_click(at(page, "0305"))
    assert page.campaign == before
    gm.click(at(page, "0907"))
    gm.expect(fill(morale="70%", commander="Sir Tam"))
    gm.key("F2")
    assert (page.selected.morale_score, page.selected.rolls_with, page.selected.commander) == (
        70,
        18,
        "Sir Tam",
    )
    gm.expect(fill(name="Elves", home="101"))
    gm.trigger("add-faction")
    assert page.campaign.factions["elves"].home == "0101"


def test_a_dropped_picture_lies_under_the_hexes_and_is_dragged_into_line(gm, page, tmp_path):
    Image.new("RGB", (650, 450), "magenta").save(path := tmp_path / "realm.png")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    assert page.droppers[0](data, None)
    gm.drag((300, 300), (400, 350))
    assert page.campaign.map.picture_at == pytest.approx((100, 50), abs=3)
    colour = page.canvas.grab().toImage().pixelColor(gm.pixel(at(page, "1509")) * page.devicePixelRatio())
    assert colour.name() == "#ff00ff"
    scale = page.campaign.map.picture_scale
    gm.drag((800, 350), (600, 350), modifiers=SHIFT)
    assert page.campaign.map.picture_scale == pytest.approx(scale / 2, rel=0.02)
    assert page.campaign.map.picture_at == pytest.approx((250, 200), abs=6)
    gm.key("F")
    assert page.canvas.view.country.map.show_terrain and not page.campaign.map.show_terrain
    gm.key("V")
    assert not page.canvas.view.country.map.show_terrain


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


def test_ctrl_with_the_keypads_enter_resolves_the_fortnight(gm, page):
    gm.refocus()
    QTest.keyClick(page.canvas, Qt.Key.Key_Enter, CTRL | Qt.KeyboardModifier.KeypadModifier)
    assert page.campaign.header.period == 2


def test_a_faction_is_made_neutral_in_its_form_and_one_undo_takes_it_back(gm, page):
    def stay_out(sheet):
        press(sheet, "At war with nobody")
        press(sheet, "OK")

    gm.expect(stay_out)
    edit_faction(page, "dwarves")
    assert [page.campaign.relation("dwarves", id_) for id_ in ("kingdom", "orcs")] == ["allied", "neutral"]
    gm.key("Ctrl+Z")
    assert page.campaign.hostile("dwarves", "orcs")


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


@pytest.mark.parametrize("players", [False, True])
def test_the_chronicle_exports_with_its_map(page, tmp_path, players):
    page.do(March("night-pack", "1109"))
    page.do(EndPeriod())
    told, picture = export(Job(page.history, players=players, width=400), tmp_path / "war.md")
    text = told.read_text(encoding="utf-8")
    assert picture.name in text and "Black Horde took hex 0905 unopposed." in text
    assert ("Night Pack" in text, "d20 · " in text) == (not players, not players)


def test_backspace_disbands_since_a_mac_has_no_del(gm, page):
    page.select("town-watch")
    gm.key("Backspace")
    assert "town-watch" not in [army.id for army in page.campaign.afield()]


def test_the_chronicle_links_its_map_whatever_the_name(page):
    assert "![The map](war%20%232-map.png)" in chronicle_markdown(page.campaign, [], True, "war #2-map.png")
