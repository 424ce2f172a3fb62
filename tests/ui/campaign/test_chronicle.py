"""The chronicle’s panel and its exports."""

import re

import pytest
from PySide6.QtCore import QUrl

from tests.ui.campaign.driving import drag
from warboard.campaign.orders import March
from warboard.campaign.resolving import EndPeriod, Resolve
from warboard.export import Job, export
from warboard.reports.campaign import chronicle_markdown
from warboard.timeline import Edit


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


def test_the_chronicle_runs_one_way_and_agrees_with_the_bar(gm, page):
    page.do(March("king-s-host", "0605"))
    page.do(Resolve("march-riders"))
    page.do(March("iron-company", "0801"))
    panel = page.sidebar.open("Chronicle")
    places = [panel.text.toPlainText().index(name) for name in ("King's Host", "March Riders", "Iron")]
    assert places == sorted(places)
    assert panel.when.text() == page.canvas.view.date == "15 March 1042"


@pytest.mark.parametrize("players", [False, True])
def test_the_chronicle_exports_with_its_map(page, tmp_path, players):
    page.do(March("night-pack", "1109"))
    page.do(EndPeriod())
    told, picture = export(Job(page.history, players=players, width=400), tmp_path / "war.md")
    text = told.read_text(encoding="utf-8")
    assert picture.name in text and "Black Horde took hex 0905 unopposed." in text
    assert ("Night Pack" in text, "d20 · " in text) == (not players, not players)


def test_the_chronicle_links_its_map_whatever_the_name(page):
    assert "![The map](war%20%232-map.png)" in chronicle_markdown(page.campaign, [], True, "war #2-map.png")
