from itertools import pairwise

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from warboard.editing import walls
from warboard.model import Work
from warboard.timeline import Refused

RING = ((100, 100), (300, 100), (300, 300), (100, 300), (100, 100))


def wall(*points):
    return Work(id="north", kind="wall", points=points)


def spans(sections):
    return [(s.id, s.start, s.end) for s in sections]


def middle(work, sections, id_):
    section = next(s for s in sections if s.id == id_)
    point = shapely.LineString(work.points).interpolate((section.start + section.end) / 2)
    return round(point.x), round(point.y)


def battered_keep():
    work = wall(*RING)
    sections = walls.cut(work, [walls.gate_at(work, (90, 212.5))])
    sections[5].lost = 4
    return work, sections


def test_a_wall_is_cut_into_equal_sections_of_about_50_yards():
    assert spans(walls.cut(wall((0, 0), (165, 0)))) == [
        ("north-1", 0, 55),
        ("north-2", 55, 110),
        ("north-3", 110, 165),
    ]


def test_a_short_wall_is_one_section_with_the_walls_id_and_stakes_have_none():
    assert spans(walls.cut(wall((0, 0), (60, 0)))) == [("north", 0, 60)]
    assert walls.cut(Work(id="s", points=RING)) == []


def test_sections_break_at_corners():
    assert [s.end for s in walls.cut(wall((0, 0), (70, 0), (70, 30)))] == [70, 100]


def test_a_gate_put_into_a_damaged_section_leaves_its_damage_on_both_sides():
    work = wall((0, 0), (100, 0))
    sections = walls.cut(work)
    sections[0].lost = 2
    after = walls.with_gate(work, sections, walls.gate_between(work, (14, 3), (30, -3)))
    assert [(s.id, s.end, s.lost) for s in after] == [
        ("north-3", 14, 2),
        ("north-gate", 30, 0),
        ("north-1", 50, 2),
        ("north-2", 100, 0),
    ]
    with pytest.raises(Refused, match="already"):
        walls.with_gate(work, after, walls.gate_at(work, (20, 0)))


@pytest.mark.parametrize(
    "points",
    [
        RING[::-1],
        (RING[0], (200, 40), *RING[1:]),
        RING,
        ((300, 100), (300, 300), (100, 300), (100, 100), (200, 60), (300, 100)),
    ],
    ids=["flipped", "point added", "same", "restarted"],
)
def test_gates_and_damage_stay_where_they_were(points):
    work, sections = battered_keep()
    after = walls.recut(RING, wall(*points), sections)
    for id_ in ("north-gate", "north-6"):
        assert middle(wall(*points), after, id_) == middle(work, sections, id_)
    assert [s.id for s in after if s.lost] == ["north-6"]


def test_a_stretched_wall_gains_whole_sections_and_its_gate_keeps_its_width():
    work = wall((0, 0), (125, 0))
    sections = walls.cut(work, [walls.gate_at(work, (62.5, 0))])
    sections[0].lost = 6
    after = walls.recut(work.points, wall((0, 0), (325, 0)), sections)
    assert [s.end - s.start for s in after] == [50, 50, 50, 25, 50, 50, 50]
    assert [s.id for s in after if s.breached] == ["north-1"]


def test_dropping_a_walls_last_point_drops_only_what_stood_there():
    work = wall((0, 0), (100, 0), (100, 100))
    after = walls.recut(work.points, wall((0, 0), (100, 0)), walls.cut(work))
    assert spans(after) == [("north-1", 0, 50), ("north-2", 50, 100)]


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 500), st.integers(0, 500)), max_size=6))
def test_any_reshaping_leaves_the_wall_covered_with_its_gate_and_damage(edits):
    work, sections = battered_keep()
    for index, x, y in edits:
        ring = list(work.points[:-1])
        if (x, y) in ring:
            continue
        ring[index : index + 1] = [(x, y)]
        before, work = work.points, wall(*ring, ring[0])
        sections = walls.recut(before, work, sections)
        assert (sections[0].start, sections[-1].end) == (0, walls.length(work.points))
        assert all(a.start < a.end == b.start for a, b in pairwise(sections))
        assert len({s.id for s in sections}) == len(sections)
        assert [(s.id, s.lost) for s in sections if s.lost or s.gate] == [("north-6", 4), ("north-gate", 0)]
