"""Fire, the sky and height, as the exports draw them."""

import pytest

from tests.rules.battles import at, box, scenario
from warboard.render.battle.board import thumbnail
from warboard.views import look

SIZE = (1000, 600)  # two pixels to a yard


def colours(column, row, zones=(), **keys):
    """Those of one cell."""
    picture = thumbnail(look(scenario([], [], zones, **keys).battle), SIZE)
    return [
        picture.pixelColor(column * 50 + x, row * 50 + y) for x in range(3, 50, 3) for y in range(3, 50, 3)
    ]


def lightness(cell):
    return sum(colour.lightness() for colour in cell) / len(cell)


@pytest.mark.parametrize("kind", ["town", "woods"])
def test_a_burning_cell_has_flames_and_a_ruin_is_black(qapp, kind):
    whole, burning, ruin = (
        colours(5, 5, [box(kind, 3, 3, 8, 8)], fires=fires)
        for fires in ([], [{"at": at(5, 5)}], [{"at": at(5, 5), "age": 3}])
    )
    fiery = [any(c.red() > 240 and c.blue() < 80 for c in cell) for cell in (whole, burning, ruin)]
    assert fiery == [False, True, False]
    assert lightness(ruin) < lightness(whole) * 0.7


def test_each_light_and_weather_has_a_look_of_its_own(qapp):
    skies = [
        {"weather": "snow"},
        {"weather": "fog"},
        {},
        {"weather": "rain"},
        {"weather": "storm"},
        {"light": "night"},
    ]
    shades = [lightness(colours(5, 5, **sky)) for sky in skies]
    assert shades == sorted(set(shades), reverse=True)


def test_high_ground_is_lighter_and_shades_the_ground_below_it(qapp):
    plateau = [box("open", 3, 3, 8, 8) | {"height": 1}]
    assert (
        lightness(colours(6, 6, plateau)) > lightness(colours(6, 6)) > lightness(colours(6, 9, plateau)) + 5
    )
