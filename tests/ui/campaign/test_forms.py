"""Setting a campaign up through its forms."""

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from tests.ui.campaign.driving import at, drag
from tests.ui.driver import SHIFT, press
from warboard.timeline import Edit
from warboard.ui.campaign.map_forms import edit_faction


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


def test_a_faction_is_made_neutral_in_its_form_and_one_undo_takes_it_back(gm, page):
    def stay_out(sheet):
        press(sheet, "At war with nobody")
        press(sheet, "OK")

    gm.expect(stay_out)
    edit_faction(page, "dwarves")
    assert [page.campaign.relation("dwarves", id_) for id_ in ("kingdom", "orcs")] == ["allied", "neutral"]
    gm.key("Ctrl+Z")
    assert page.campaign.hostile("dwarves", "orcs")
