import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from warboard.cli.board import require_qt
from warboard.cli.common import BadInput

if sys.platform == "linux":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
try:
    require_qt()
except BadInput as lack:
    sys.exit(str(lack))  # it names the system libraries that are missing, where pytest-qt would only crash

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=30,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a user folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WARBOARD_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def widgets(qapp):
    """An export that came first would start Qt without widgets, and the window's tests could not follow."""
