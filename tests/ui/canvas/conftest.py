import pytest

from tests.views.battles import skirmish
from warboard.ui.canvas.battle import Canvas


@pytest.fixture
def game():
    return skirmish()


@pytest.fixture
def show(qtbot):
    def show(battle):
        canvas = Canvas()
        qtbot.addWidget(canvas)
        canvas.resize(1000, 760)
        canvas.show_battle(battle)
        canvas.show()
        return canvas

    return show


@pytest.fixture
def canvas(show, game):
    canvas = show(game.battle)
    game.history.listeners.append(canvas.refresh)
    return canvas
