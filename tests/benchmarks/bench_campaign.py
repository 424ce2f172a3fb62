"""A 100 by 100 campaign with 200 armies, at 1920x1080."""

import random
import statistics
import time
from typing import get_args

from PySide6.QtWidgets import QApplication

from tests.benchmarks.bench_canvas import pan, settle, shown
from tests.benchmarks.harness import Row, median_ms
from warboard import files
from warboard.campaign import odds
from warboard.campaign.assault import Force, Matchup
from warboard.campaign.game import War
from warboard.campaign.hexes import column_row, number
from warboard.campaign.model import Army, Campaign, Faction, Hex, Land, Target, Way
from warboard.campaign.resolving import EndPeriod
from warboard.campaign.tables import ABILITY
from warboard.campaign.view import view_of
from warboard.document import Document
from warboard.files.store import read_text
from warboard.model.battle import SIDE_COLOURS
from warboard.ui.campaign.canvas import HexCanvas
from warboard.ui.main_window import MainWindow


def great_war():
    """Two realms meet down the middle of the map, and every army has declared on the one opposite."""
    campaign, chance = Campaign.blank(), random.Random(1)
    campaign.header.seed, campaign.map.columns, campaign.map.rows = 1, 100, 100
    for id_, colour in zip(("west", "east"), SIDE_COLOURS, strict=False):
        campaign.insert(Faction(id=id_, name=id_.title(), colour=colour))
    for hex_ in campaign.grid.hexes():
        town = {"settlement": "town", "name": f"Town {hex_}"} if chance.random() < 0.02 else {}
        holder = "west" if column_row(hex_)[0] <= 50 else "east"
        campaign.insert(Hex(id=hex_, terrain=chance.choice(get_args(Land)[:-1]), holder=holder, **town))
    for row in range(1, 101):
        if row % 10 == 0:
            hexes = tuple(number(column, row) for column in range(1, 101))
            campaign.insert(Way(id=f"way-{row}", kind="road" if row % 20 else "river", hexes=hexes))
        for faction, own, other in (("west", 50, 51), ("east", 51, 50)):
            values = {"men": chance.randint(200, 2000), "grade": chance.choice(list(ABILITY))}
            id_ = f"{faction}-{row}"
            campaign.insert(Army(id=id_, name=f"Army {row}", faction=faction, hex=number(own, row), **values))
            campaign.insert(Target(id=id_, hex=number(other, row), due=campaign.period_end))
    return War(campaign)


def run():
    _app = QApplication.instance() or QApplication([])
    war, rows = great_war(), []
    canvas = HexCanvas()
    canvas.set_view(view_of(war.campaign))
    shown(canvas)
    for what, factor in (("all 10,000 hexes in view", 1), ("hexes 80 pixels across", 6.5)):
        canvas.zoom(factor)
        settle(1.5)
        median, slowest = pan(canvas)
        work = f"pan a 100 by 100 campaign with 200 armies, {what}"
        rows.append(Row(work, "16 ms", f"{median:.1f} ms (slowest {slowest:.0f})"))

    canvas.close()
    window = MainWindow()
    window.resize(1920, 1080)
    window.show()
    settle(1)
    window.show_document(Document(war))

    def resolve():
        war.history.go_to(0)
        window.page.sidebar.open("Orders")
        settle(0.3)
        start = time.perf_counter()
        window.page.do(EndPeriod())
        window.repaint()
        return (time.perf_counter() - start) * 1000

    def reckon(_):
        odds.assault_odds.cache_clear()
        odds._spread.cache_clear()
        odds.assault_odds(Matchup(*[Force("", grade="excellent")] * 2))

    resolving = statistics.median(resolve() for _ in range(5))
    text = files.dumps(war)
    rows += [
        Row("resolve its fortnight of 200 targets, and redraw the window", "1 s", f"{resolving:.0f} ms"),
        Row("open it", "", f"{median_ms(lambda _: read_text(text), 3):.0f} ms"),
        Row("exact odds of an assault between Excellent commanders", "", f"{median_ms(reckon, 5):.0f} ms"),
    ]
    window.page.release()
    window.close()
    return rows
