import pytest

from tests.ui.battle.playing import FIELD


@pytest.fixture
def board(gm):
    page = gm.open(FIELD)
    gm.key("E")
    return page
