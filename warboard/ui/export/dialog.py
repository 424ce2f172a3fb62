"""The Export dialog, and copying the map, the recap and the summary."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QPixmap
from PySide6.QtWidgets import QBoxLayout, QFileDialog, QProgressDialog, QWidget

from warboard.document import settings
from warboard.export import FORMATS, Cancelled, CannotExport, Job, export, format_of, formats_for, stills
from warboard.export.summary_picture import summary_picture
from warboard.files import same_file
from warboard.forecast.figures import Forecast
from warboard.forecast.quick import quick_forecast
from warboard.model import Battle, slug
from warboard.render import ink
from warboard.reports import to_recap, turn_starts
from warboard.ui.shell.page import AnyPage
from warboard.ui.widgets.choosing import usual_folder
from warboard.ui.widgets.common import Form, ask, choice, label, row, spin, tick

PATIENCE = 400  # milliseconds before an export shows its progress
_PREVIEW = (440, 330)


class ExportDialog(Form):
    def __init__(self, page: AnyPage, entry: int | None, ending: str) -> None:
        super().__init__(page, "Export", "Export…")
        self._page = page
        self._history = history = page.history
        self._present = page.document.bookmark
        battle = isinstance(history.world, Battle)
        moments = {"Now": history.head} | (
            {} if entry in (None, history.head) else {"The moment chosen": entry}
        )
        if battle:
            moments |= {
                f"Start of turn {t}" if t else "Set-up": id_ for t, id_ in turn_starts(history).items()
            }
        moments |= {f"Snapshot: {name}": id_ for name, id_ in history.snapshots.items()}
        self.moment = choice(moments.items(), history.head if entry is None else entry)
        # With one screen the players are watching, and the preview would show them everything.
        audiences = (("The GM: everything", False), ("The players: only what they know", True))
        self.audience = choice(audiences[page.players_watching :], settings.get("export-for-players", False))
        formats = {
            e: f for e, f in formats_for(history.world).items() if f.players or not page.players_watching
        }
        self.ending = choice(((f"{f.name} ({e})", e) for e, f in formats.items()), ending)
        self.layout_ = choice(
            (("With title, legend and tokens", False), ("Bare map, for a virtual tabletop", True))
        )
        self.pixels = spin(stills.WIDTH, stills.NARROWEST, 20_000, " pixels")
        self.square = spin(140, 4, 2000, " pixels")
        self.grid, self.bright = tick("Grid", True), tick("Pale, for printing", False)
        self.pixels.setSingleStep(200)
        for name, field in (
            ("Format", self.ending),
            ("Moment", self.moment),
            ("For", self.audience),
            ("Map", self.layout_),
            ("Width", self.pixels),
            ("A square is", self.square),
        ):
            self.add(name, field)
        self.open_it = tick("Open it when it is written", settings.get("export-open", False))
        for check in (self.grid, self.bright, self.open_it):
            self.add("", check)
        self.preview = label(role="dim", wrap=True)
        self.preview.setFont(ink.font(11))
        self.preview.setFixedSize(*_PREVIEW)
        self.preview.setAccessibleName("Preview")
        outer = self.layout()
        assert isinstance(outer, QBoxLayout)
        outer.removeItem(self.fields)
        outer.insertLayout(0, row(self.fields, self.preview, gap=16))
        self._battle = battle
        for box in (self.ending, self.moment, self.audience, self.layout_):
            box.currentIndexChanged.connect(self._update)
        for check in (self.grid, self.bright):
            check.toggled.connect(self._update)
        self._update()

    def job(self) -> Job:
        return Job(
            self._history,
            self.moment.currentData(),
            self.audience.currentData(),
            self.pixels.value() if self.pixels.isEnabled() else 0,
            self.square.value() if self.square.isEnabled() else 0,
            self.grid.isChecked(),
            self.bright.isEnabled() and self.bright.isChecked(),
            present=self._present,
        )

    def _offer(self, field: QWidget, applies: bool) -> None:
        field.setEnabled(applies)
        self.fields.setRowVisible(field, applies)

    def _update(self) -> None:
        self._page.expect_work()
        kind = FORMATS[self.ending.currentData()]
        options = kind.options
        self.audience.setEnabled(kind.players)
        if not kind.players:
            self.audience.setCurrentIndex(0)
        self._offer(self.layout_, "square" in options and self._battle)
        bare = self.layout_.isEnabled() and self.layout_.currentData()
        self._offer(self.square, bare)
        self._offer(self.pixels, "square" in options and not bare)
        self._offer(self.grid, "grid" in options)
        self._offer(self.bright, "bright" in options)
        ratio, job = self.devicePixelRatioF(), self.job()
        if self.ending.currentData() == ".txt":
            self.preview.setAlignment(Qt.AlignmentFlag.AlignTop)
            self.preview.setText(to_recap(job.summary, job.knows))
            return
        square = max(1, round(900 * 50 / max(job.world.map.size))) if bare else 0
        picture = stills.image(replace(job, width=900, square=square)).scaled(
            self.preview.size() * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        picture.setDevicePixelRatio(ratio)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setPixmap(QPixmap.fromImage(picture))


def export_dialog(page: AnyPage, entry: int | None = None, ending: str = "") -> None:
    """Ask what to export and where, and do it. `entry` is a moment to offer first."""
    dialog = ExportDialog(page, entry, ending or settings.get("export-format", ".png"))
    if not dialog.run():
        return
    job, ending = dialog.job(), dialog.ending.currentData()
    open_it = dialog.open_it.isChecked()
    settings.put("export-format", ending)
    settings.put("export-open", open_it)
    if dialog.audience.isEnabled():
        settings.put("export-for-players", job.players)
    moment = dialog.moment.currentText() if dialog.moment.currentIndex() else ""
    stem = slug(f"{page.document.name} {moment} {'players' * job.players}") or "battle"
    folder = Path(settings.get("export-folder", "") or usual_folder())
    kinds = f"{FORMATS[ending].name} (*{ending})"
    name, _ = QFileDialog.getSaveFileName(page, "Export", str(folder / f"{stem}{ending}"), kinds)
    if not name:
        return
    path = Path(name if name.casefold().endswith(ending) else name + ending)
    if page.document.path and same_file(path, page.document.path):
        ask(page, "Not exported", "That is the open file, and it would lose its history.", alarm=True)
    elif path == Path(name) or not path.exists() or _may_replace(page, path):
        settings.put("export-folder", str(path.parent))
        if run(page, job, path) and open_it:
            QDesktopServices.openUrl(QUrl.fromLocalFile(path))


def _may_replace(page: AnyPage, path: Path) -> bool:
    return ask(page, "Export", f"{path.name} already exists.", "Replace it", "Cancel") != "Cancel"


def run(page: AnyPage, job: Job, path: Path) -> bool:
    """Whether it was written."""
    meter = QProgressDialog("Exporting…", "Cancel", 0, 100, page, minimumDuration=PATIENCE, autoReset=False)
    meter.setWindowTitle("Export")
    meter.setWindowModality(Qt.WindowModality.WindowModal)

    def progress(share: float) -> None:
        meter.setValue(round(share * 100))
        if meter.isVisible():
            QGuiApplication.processEvents()
        if meter.wasCanceled():
            raise Cancelled

    def forecast_now() -> Forecast | None:
        meter.setLabelText("Making a quick forecast…")
        meter.show()
        made = quick_forecast(job.world, waiting=lambda: progress(0))
        meter.setLabelText("Exporting…")
        return made

    job.progress = progress
    if page.is_vast:  # the first report of progress may be a long way off
        meter.show()
        QGuiApplication.processEvents()
    try:
        try:
            if "forecast" in format_of(path, job.world).options and job.wants_forecast:
                made = next((each for each in page.forecasts() if each.position == job.world), None)
                job.forecast = made or forecast_now()
            written = export(job, path)
        finally:
            meter.hide()
            meter.deleteLater()
    except Cancelled:
        page.say("Export cancelled.", at_cursor=False)
    except CannotExport as problem:
        ask(page, "Not exported", str(problem), alarm=True)
    except OSError as error:
        ask(page, "Not exported", f"{path.name} could not be written: {error.strerror or error}.", alarm=True)
    else:
        page.say(f"Exported {' and '.join(each.name for each in written)}", at_cursor=False)
        return True
    return False


def copy_map(page: AnyPage, *, players: bool) -> None:
    job = Job(page.history, players=players, width=1800, present=page.document.bookmark)
    QGuiApplication.clipboard().setImage(stills.image(job))
    page.say(f"Copied {'the players’' if players else 'the GM’s'} map.", at_cursor=False)


def copy_recap(page: AnyPage) -> None:
    job = _for_the_chat(page)
    QGuiApplication.clipboard().setText(to_recap(job.summary, job.knows))
    page.say("Copied the recap, as the players know it. Paste it into your chat.", at_cursor=False)


def copy_summary(page: AnyPage) -> None:
    QGuiApplication.clipboard().setImage(summary_picture(_for_the_chat(page)))
    page.say("Copied a picture of the summary, as the players know it.", at_cursor=False)


def _for_the_chat(page: AnyPage) -> Job:
    page.expect_work()
    return Job(page.history, players=True, present=page.document.bookmark)
