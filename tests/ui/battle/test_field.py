"""The sky's button, fighting and setting fires, and what they show."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from tests.ui.driver import LEFT, RIGHT, press
from warboard.geometry.cells import cell_at
from warboard.model import Fog
from warboard.ui.battle.editor.battlefields import blank_battle
from warboard.ui.battle.field.sky import SkyButton
from warboard.ui.battle.field.spread import SpreadOverlay
from warboard.views import PLAYERS

VILLAGE = """
format: 1
seed: 3
dials: {fire: true, initiative: fixed}
fires: [{at: [212, 137]}]
map:
  size: [500, 300]
  zones: [{kind: town, points: [[200, 100], [325, 100], [325, 225], [200, 225]]}]
sides:
  - name: Red
    units:
      - {id: near, type: Pikes, at: [187, 137], quality: legendary}
      - {id: far, type: War Wizard, at: [337, 187], spells: [fireball]}
  - {name: Blue, units: [{id: orc, type: Orc, at: [12, 12]}]}
"""


def village(gm):
    gm.open(VILLAGE)
    gm.key("E")


def settled(gm):
    QApplication.processEvents()
    return gm.board


def brightness(gm, where):
    return gm.canvas.grab().toImage().pixelColor(gm.pixel(where)).lightness()


def test_two_clicks_bring_the_night_which_darkens_the_ground_but_not_the_tokens_or_the_firelit(gm):
    village(gm)
    places = (430, 60), (205, 92), "orc"
    day = [brightness(gm, place) for place in places]
    sky = gm.board.findChild(SkyButton)
    for part, now in (("wind", "west"), ("light", "night")):
        sky.menu().popup(sky.pos())
        QTest.mouseClick(sky.choices[part, now], LEFT)
        assert getattr(gm.battle.header, part) == now
    meadow, firelit, token = (brightness(gm, place) for place in places)
    assert (meadow < day[0] * 0.6, firelit > meadow * 1.1, token) == (True, True, day[2])
    gm.key("Ctrl+Z")
    assert brightness(gm, places[0]) == day[0]


def test_one_click_fights_the_fire_and_only_a_unit_beside_it_is_offered_that(gm):
    village(gm)
    assert gm.canvas.flicker.isActive()
    gm.click("far")
    assert not settled(gm).table["fight-fire"].isEnabled()
    gm.click("near")
    press(settled(gm), "Fight the fire · 100%")
    assert (gm.battle.flames, gm.battle.units["near"].acted) == (set(), True)
    assert not gm.canvas.flicker.isActive()


def test_a_unit_sets_a_fire_with_its_odds_shown(gm):
    village(gm)
    gm.click("near")
    gm.key("Shift+T")
    gm.hover((212, 162))
    assert [(row.left, row.right) for row in gm.board.tool.card][-1] == ("Catches", "100%")
    gm.canvas.grab()
    gm.click((212, 162))
    assert cell_at((212, 162)) in gm.battle.flames
    assert gm.board.tool is gm.board.default_tool


def test_the_gm_lights_a_place_from_its_menu(gm):
    village(gm)
    gm.click((287, 112), button=RIGHT)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Set fire to the buildings in F3").trigger()
    menu.close()
    assert cell_at((287, 112)) in gm.battle.flames


def test_aiming_fire_says_what_may_catch(gm):
    village(gm)
    gm.click("far")
    gm.key("3")
    gm.hover((300, 175))
    assert ("May set fire to the buildings", "60% a cell") in [
        (row.left, row.right) for row in gm.board.tool.card
    ]
    gm.canvas.grab()


def test_the_overlay_shows_where_fire_may_spread_but_not_from_under_the_fog(gm):
    village(gm)
    overlay = gm.board.findChild(SpreadOverlay)
    before = brightness(gm, (246, 171))
    press(gm.board, "4% burnt")
    assert (len(overlay.chances()), brightness(gm, (246, 171)) != before) == (5, True)
    gm.battle.insert(Fog(id="fog", points=((200, 125), (225, 125), (225, 150), (200, 150))))
    gm.canvas.show_battle(gm.battle, PLAYERS)
    gm.board.set_players_watching(True)
    assert (overlay.chances(), overlay.button.isVisible()) == ({}, False)


def test_height_is_set_as_a_zone_is_drawn(gm):
    village(gm)
    gm.trigger("terrain")
    settled(gm)
    press(gm.board, "Rectangle")
    next(box for box in gm.board.options.findChildren(QSpinBox) if box.prefix() == "height ").setValue(2)
    gm.drag((50, 200), (100, 230), (125, 275))
    assert gm.battle.terrain.heights[cell_at((87, 237))] == 2
    assert [each.levels for each in gm.canvas.view.land.heights] == [2]


def test_a_new_battle_has_fire_and_signatures():
    dials = blank_battle((500, 300)).dials
    assert (dials.fire, dials.signatures) == (True, True)
