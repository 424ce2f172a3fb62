"""Finding the weak point and comparing plans, from the Plans panel."""

from tests.forecast.weak_places import thin_wall_siege
from tests.ui.driver import press
from warboard.document import Document
from warboard.forecast import weak_points


def test_a_cancelled_search_explains_its_order_and_its_plans_are_compared_by_place(gm, monkeypatch):
    monkeypatch.setattr(weak_points, "FINAL_RUNS", 100_000)
    # All four places are among the best, and their merit runs against their chances.
    monkeypatch.setattr(weak_points, "BEST", 4)
    monkeypatch.setattr(weak_points.Assault, "merit", property(lambda assault: -assault.wins.share))
    gm.window.show_document(Document(thin_wall_siege()))
    panel = gm.board.sidebar.open("Plans")
    trials, panel.trials.seed = panel.trials, 1
    press(panel, "Find the weak point")
    search = trials.search
    gm.qtbot.waitUntil(lambda: search.has_ranking, timeout=60_000)
    press(panel, "Cancel")
    assert search.best()[0].wins.share < search.best()[-1].wins.share
    assert "Ranked by speed and losses too" in trials.charts.accessibleDescription()
    assert next(plan.name for plan in gm.battle.plans.values() if plan.shown) == search.best()[0].name

    press(panel, "Compare")
    gm.qtbot.waitUntil(lambda: len(trials.charts.rows) > 1, timeout=60_000)
    assert [row.name for row in trials.charts.rows[2:]] == [assault.place for assault in search.best()]


def test_the_selected_units_are_named_as_a_group_with_one_key(gm):
    gm.window.show_document(Document(thin_wall_siege()))
    gm.board.select(["engine", "foot"])
    gm.expect("OK")
    gm.key("Ctrl+G")
    assert [unit.group for unit in gm.battle.units.values()] == ["engine", "engine", ""]
