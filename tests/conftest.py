import os
import sys

import pytest
from hypothesis import HealthCheck, settings

if sys.platform == "linux":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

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
