"""Rounding the corners of a line."""

from itertools import pairwise

from warboard.geometry.cells import Points, between


def cut_corners(points: Points, ring: bool = False) -> Points:
    """One round of Chaikin's smoothing. A line keeps its ends."""
    cut = [between(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
    return (*cut, cut[0]) if ring else (points[0], *cut[1:-1], points[-1])
