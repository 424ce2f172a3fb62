"""Exporting and copying from the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QFileDialog

from tests.ui.driver import press
from tests.ui.players.battles import SPY, begun
from tests.views.battles import SKIRMISH, fight
from warboard.export import Job
from warboard.ui.export import dialog as exporting


@pytest.fixture(autouse=True)
def no_progress_dialog(monkeypatch):
    monkeypatch.setattr(exporting, "PATIENCE", 10**6)


def test_export_from_the_menu_writes_the_moment_and_view_chosen(gm, tmp_path, monkeypatch):
    begun(gm, SKIRMISH + SPY % [237, 262])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *args: (str(tmp_path / "out"), ""))

    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.fileName()))

    def answer(dialog):
        dialog.open_it.click()
        for box, text in (
            (dialog.ending, "(.yaml)"),
            (dialog.moment, "Set-up"),
            (dialog.audience, "players"),
        ):
            box.setCurrentIndex(box.findText(text, Qt.MatchFlag.MatchContains))
        press(dialog, "Export")

    gm.expect(answer)
    gm.key("Ctrl+E")
    text = (tmp_path / "out.yaml").read_text("utf-8")
    assert ("Ogre" in text, "Spy" in text, "acting" in text) == (True, False, False)
    assert (gm.said, opened) == ("Exported out.yaml", ["out.yaml"])
    assert exporting.ExportDialog(gm.board, None, ".png").job().players, "the audience is remembered"


def test_an_export_that_cannot_be_written_says_so(gm, tmp_path, monkeypatch):
    begun(gm)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *args: (str(tmp_path / "gone/out.png"), ""))
    said = []
    gm.expect("Export", lambda box: said.append(box.text()))
    gm.trigger("export")
    assert "out.png could not be written" in said[0]


def test_a_long_export_can_be_cancelled(gm, tmp_path, monkeypatch):
    fight(begun(gm).game)
    monkeypatch.setattr(exporting, "PATIENCE", 0)
    gm.expect("Cancel")
    exporting.run(gm.board, Job(gm.board.history), tmp_path / "out.gif")
    assert (gm.said, list(tmp_path.glob("*.gif"))) == ("Export cancelled.", [])


def test_the_map_is_copied_to_the_clipboard(gm):
    begun(gm)
    gm.key("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().image().width() == 1800
    QGuiApplication.clipboard().clear()


def test_an_export_never_replaces_the_open_file_under_another_name(gm, tmp_path, monkeypatch):
    begun(gm).document.save(tmp_path / "ford.yaml")
    (alias := tmp_path / "alias.yaml").hardlink_to(tmp_path / "ford.yaml")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *args: (str(alias), ""))
    said = []
    gm.expect("Export", lambda box: said.append(box.text()))
    exporting.export_dialog(gm.board, ending=".yaml")
    assert said == ["That is the open file, and it would lose its history."]
