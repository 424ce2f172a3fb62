"""Where the fighting is, for a camera that must not show everything small."""

from collections.abc import Collection

import shapely

from warboard.geometry.cells import Point, centre
from warboard.model import Battle
from warboard.views.values import Token, View


def fighting_places(battle: Battle, view: View, party: Collection[str], room: Point) -> list[Point]:
    """The party, and then as many tokens as fit in so many yards, those nearest to an enemy first.

    Only the view's tokens count, so the frame gives nothing away.
    """
    tokens = [token for token in view.tokens.values() if not token.slot or token.id in party]
    gaps = _gaps_to_enemies(battle, tokens)
    tokens.sort(key=lambda token: (token.id not in party, gaps.get(token.id, 0), token.cell))
    places: list[Point] = []
    left = top = float("inf")
    right = bottom = -float("inf")
    for token in tokens:
        x, y = centre(token.cell)
        grown = min(left, x), min(top, y), max(right, x), max(bottom, y)
        if token.id in party or (grown[2] - grown[0] <= room[0] and grown[3] - grown[1] <= room[1]):
            left, top, right, bottom = grown
            places.append((x, y))
    return places


def _gaps_to_enemies(battle: Battle, tokens: list[Token]) -> dict[str, float]:
    gaps: dict[str, float] = {}
    for side in {token.side for token in tokens}:
        own = [token for token in tokens if token.side == side]
        if foes := [centre(token.cell) for token in tokens if token.side in battle.foes[side]]:
            _, yards = shapely.STRtree(shapely.points(foes)).query_nearest(
                shapely.points([centre(token.cell) for token in own]), return_distance=True, all_matches=False
            )
            gaps.update(zip((token.id for token in own), yards.tolist(), strict=True))
    return gaps
