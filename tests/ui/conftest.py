import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from tests.ui.driver import Driver
from warboard.ui.main_window import MainWindow


@pytest.fixture
def gm(qtbot):
    """A GM at a real window, on the start screen."""
    window = MainWindow()
    window.showNormal()
    window.resize(1366, 740)
    window.load_features()
    with qtbot.waitActive(window):
        window.activateWindow()
    driver = Driver(qtbot, window)
    yield driver
    driver.watch.stop()
    for page in window.pages.values():
        page.release()
    window.close()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    assert not driver.surprises, "a dialog opened that the test did not expect"
    assert not driver.answers, "a dialog that the test expected never opened"
