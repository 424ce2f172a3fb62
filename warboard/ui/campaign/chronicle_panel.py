"""The chronicle, open at the latest news, with a slider that takes the map back through it."""

from html import escape
from itertools import groupby
from urllib.parse import quote

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QSlider, QTextBrowser, QWidget

from warboard.campaign.chronicle import Passage, passages, roll_text
from warboard.timeline.history import START
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import button, column, label, row, tick

_MOST_LINES = 600  # laid out at once; the slider and the export reach the rest
_LATEST = "latest"  # the anchor at which the newest entry begins
_FEW_ROLLS = 4  # more than these are folded away, so that every result of a period can be seen at once


class ChroniclePanel(QWidget):
    def __init__(self, page: CampaignPage) -> None:
        super().__init__()
        self.page = page
        self._stops = [START]  # the entries that made news, and the present
        self._unfolded: set[str] = set()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName("The moment shown")
        self.slider.valueChanged.connect(lambda stop: page.scrub(self._stops[stop]))
        self.when = label(role="highlight")
        self.now = button("Now", lambda: page.scrub(page.history.head), does="Go back to the present day.")
        self.rolls = tick("Every roll", False)
        self.rolls.toggled.connect(self._show)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("The chronicle")
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.anchorClicked.connect(self._follow)
        overrule = page.table.button("overrule", "Overrule…")
        page.table["overrule"].enabledChanged.connect(overrule.setEnabled)
        overrule.setEnabled(page.table["overrule"].isEnabled())
        foot = row(
            self.rolls,
            None,
            overrule,
            page.table.button("export-chronicle", "Export…"),
            gap=4,
        )
        self.setLayout(column(row(self.when, None, self.now), self.slider, self.text, foot))
        page.opened.connect(self._unfolded.clear)
        page.opened.connect(self._show)
        page.changed.connect(self._show)

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _show(self) -> None:
        page = self.page
        if not (page.is_open and self.isVisible()):
            return
        history = page.history
        told = [entry.id for entry in history.line() if entry.events]
        self._stops = list(dict.fromkeys([START, *told, history.head]))
        self.slider.blockSignals(True)
        self.slider.setRange(0, len(self._stops) - 1)
        self.slider.setValue(self._stops.index(page.moment) if page.moment in self._stops else 0)
        self.slider.blockSignals(False)
        self.when.setText(page.shown.date(page.shown.today))
        self.now.setEnabled(page.moment != history.head)

        shown: list[Passage] = []
        lines = 0
        for entry in history.backwards(page.moment):
            if lines > _MOST_LINES:
                break
            told_now = []
            for passage in passages([entry]):
                if lines < _MOST_LINES or shown:
                    told_now.append(passage)
                lines += len(passage.lines)
            shown[:0] = told_now
        dim = f"<p style='color: {theme.current.dim}'>"
        parts = [f"{dim}There is more: slide back, or export the whole chronicle.</p>"] * (
            lines > _MOST_LINES
        )
        latest = next((passage for passage in shown if passage.entry == shown[-1].entry), None)
        for day, run in groupby(shown, key=lambda passage: passage.day):
            for place, passage in enumerate(run):
                mark = f"<a name='{_LATEST}'></a>" * (passage is latest)
                if not place:
                    date = escape(page.shown.date(day))
                    parts.append(f"<p style='margin: 8px 0 2px; font-size: 14px'>{mark}<b>{date}</b></p>")
                parts.append(self._html(passage, mark * bool(place)))
        self.text.setHtml("".join(parts) or f"{dim}Nothing has happened yet.</p>")
        self.text.scrollToAnchor(_LATEST)

    def _html(self, passage: Passage, mark: str) -> str:
        look, (first, *rest) = theme.current, passage.lines
        faction = self.page.shown.factions.get((passage.result or first).faction)
        colour = look.text if first.kind in ("assault", "note") else look.dim
        link = f"<a href='{passage.entry}/{first.hex}' style='color: {colour}; text-decoration: none'>"
        lines = [f"{mark}{link}{escape(first.text)}</a>"]
        rolls = [news for news in rest if news.kind == "roll"]
        for news in rest:
            if news.kind == "result":
                lines.append(f"<b style='color: {look.highlight}'>{escape(news.text)}</b>")
            elif news.kind != "roll":
                lines.append(f"<span style='color: {colour}'>{escape(news.text)}</span>")
        small, key = (
            f"style='color: {look.dim}; font-size: 11px'",
            f"rolls/{passage.entry}/{first.day}/{quote(first.army)}",
        )
        folds = passage.rolled and len(rolls) > _FEW_ROLLS and not self.rolls.isChecked()
        if folds:
            verb = "Hide" if key in self._unfolded else "Show"
            lines.append(f"<a href='{key}' {small}>{verb} the {len(rolls)} rolls</a>")
        if not folds or key in self._unfolded:
            lines += [f"<span {small}>{escape(roll_text(news))}</span>" for news in rolls]
        edge = f"<td width='3' bgcolor='{escape(faction.colour) if faction else look.line}'></td>"
        body = f"<td style='padding-left: 6px'>{'<br>'.join(lines)}</td>"
        return f"<table width='100%' cellspacing='0' style='margin-top: 7px'><tr>{edge}{body}</tr></table>"

    def _follow(self, link: QUrl) -> None:
        entry, _, hex_ = (key := link.toEncoded().toStdString()).partition("/")
        if entry == "rolls":
            self._unfolded ^= {key}
            scrolled = self.text.verticalScrollBar().value()
            self._show()
            self.text.verticalScrollBar().setValue(scrolled)
            return
        self.page.scrub(int(entry) if int(entry) != self._latest() else self.page.history.head)
        if hex_ and self.page.shown.grid.holds(hex_):
            self.page.canvas.ensure_visible(self.page.shown.grid.centre(hex_))

    def _latest(self) -> int:
        return next((entry.id for entry in self.page.history.backwards() if entry.events), START)
