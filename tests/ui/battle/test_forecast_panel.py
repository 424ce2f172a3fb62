import multiprocessing

import pytest

from tests.rules.battles import line, scenario, unit
from tests.ui.driver import press
from warboard.document import Document
from warboard.timeline import Edit
from warboard.ui.battle.autoplay.run_viewer import RunViewer


@pytest.fixture
def panel(gm):
    red = [unit("Ram", 4, 5, type="Ram"), unit("Orcs", 3, 5, type="Orc")]
    blue = [unit(f"b{row}", 7, row, stance="advance") for row in (4, 5)]
    gm.window.show_document(Document(scenario(red, blue, works=[line("wall", 5, owner="Blue")])))
    made = gm.board.sidebar.open("Forecast")
    made.seed = 1
    made.runs.setItemData(made.runs.currentIndex(), 20)
    yield made
    gm.board.release()
    assert not multiprocessing.active_children()


def finish(gm, panel):
    gm.qtbot.waitUntil(lambda: not panel.runner.running, timeout=60_000)
    return panel.headline.accessibleDescription() + panel.details.accessibleDescription()


def test_a_forecast_its_map_and_a_replay(gm, panel):
    before, bare = gm.battle.copy(), gm.canvas.grab().toImage()
    gm.key("F8")
    shown = finish(gm, panel)
    assert f"Red: {panel.forecast.wins('red').share:.0%}" in shown
    assert all(words in shown for words in ("When the walls fall", "Expected losses", "Orcs: "))
    panel.grab()
    assert gm.canvas.grab().toImage() != bare
    panel.which.setCurrentText("Worst for Red")
    press(panel, "Replay")
    viewer = panel.findChild(RunViewer)
    viewer.timeline.setValue(viewer.timeline.maximum())
    assert "Victory for Blue" in viewer.words.text()
    assert gm.battle == before
    press(viewer, "Open on the board")
    assert gm.battle.header.winners == ("blue",)


def test_results_come_as_they_arrive_and_cancel_keeps_them(gm, panel):
    panel.runs.setItemData(panel.runs.currentIndex(), 100_000)
    press(panel, "Forecast")
    gm.qtbot.waitUntil(lambda: "Red: " in panel.headline.accessibleDescription(), timeout=60_000)
    press(panel, "Cancel")
    assert not multiprocessing.active_children()
    assert panel.status.text().startswith(f"{panel.forecast.runs:,} of 100,000 runs")
    gm.board.do(Edit("units", "Orcs", {"mo": 9}))
    assert "the battle has changed" in panel.status.text()


def test_comparing_with_a_snapshot(gm, panel):
    gm.board.history.name_snapshot("Before", gm.board.history.head)
    gm.board.do(Edit("units", "Ram", {"mo": 20, "pd": 20}))
    panel.second.setCurrentText("Snapshot: Before")
    gm.key("F8")
    assert "worse." in finish(gm, panel).partition("For Red:")[2].splitlines()[0]
    panel.grab()


def test_making_it_even(gm, panel, monkeypatch):
    monkeypatch.setattr("warboard.ui.battle.autoplay.panel.BALANCE_RUNS", 24)
    gm.board.do(Edit("units", "Ram", {"mo": 20, "pd": 14}))
    gm.click("b4")
    gm.expect("Find out")
    press(panel, "Even it")
    assert "× b4" in finish(gm, panel)
    press(panel, "Make it")
    assert len(gm.battle.fighting("blue")) == 1 + panel.runner.balance.answer > 2
