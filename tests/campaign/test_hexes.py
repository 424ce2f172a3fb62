import math

import pytest

from warboard.campaign.dates import MONTHS, date_of, day_of
from warboard.campaign.hexes import ACROSS, Grid, read_number

GRIDS = [Grid(6, 5, pointed, odd) for pointed in (False, True) for odd in (False, True)]


@pytest.mark.parametrize("grid", GRIDS)
def test_neighbours_share_the_edge_that_they_lie_across(grid):
    for hex_ in grid.hexes():
        corners = grid.corners(hex_)
        touching = {
            h for h in grid.hexes() if math.isclose(math.dist(grid.centre(h), grid.centre(hex_)), ACROSS)
        }
        assert set(grid.around(hex_)) == touching == {h for h in grid.hexes() if grid.distance(h, hex_) == 1}
        for edge, other in enumerate(grid.across(hex_)):
            for corner in (corners[edge], corners[(edge + 1) % 6]) if other else ():
                assert min(math.dist(corner, theirs) for theirs in grid.corners(other)) < 1e-6


@pytest.mark.parametrize("grid", GRIDS)
def test_every_point_of_a_hex_finds_it(grid):
    width, height = grid.size
    for hex_ in grid.hexes():
        for x, y in grid.corners(hex_, 0.98):
            assert grid.at((x, y)) == hex_
            assert hex_ in grid.within(x, y, x, y)
            assert 0 < x < width and 0 < y < height
    assert grid.at((-60, -60)) is None


def test_numbers_as_people_write_them():
    assert {read_number(text) for text in ("0310", "310", "03.10", "3, 10", "003010")} == {"0310"}
    assert read_number("100.7") == "100007"
    with pytest.raises(ValueError, match="like 0304"):
        read_number("C4")


def test_dates_in_any_calendar():
    assert {day_of(text, MONTHS) for text in ("3 March 1042", "march 3rd, 1042", "1042-03-03")} == {
        1042 * 365 + 61
    }
    months = (("Month 1", 30), ("Midwinter", 1), ("The Thaw", 30))
    assert [date_of(day, months) for day in (29, 30, 61)] == ["30 Month 1 0", "Midwinter 0", "1 Month 1 1"]
    assert all(day_of(date_of(day, months), months) == day for day in range(130))
    with pytest.raises(ValueError, match="no such day"):
        day_of("30 February 1042", MONTHS)
