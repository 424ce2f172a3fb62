"""Walls and rivers of any shape and angle never leak, and every way through them works."""

import math

import shapely
from hypothesis import assume, example, given
from hypothesis import strategies as st

from warboard import files
from warboard.editing.map import AddGate, Amend, Draw
from warboard.geometry.cells import block, probe
from warboard.model import Side, Unit, Work, Zone
from warboard.rules.game import Game
from warboard.rules.position.passage import can_stand, step_cost

SIZE, MIDDLE = 500, 250
# A diagonal step from a full 35 yards off ends just inside its corner at (112.5, 187.5).
BLUNT_CORNER = ((312.5, 312.5), (325, 200), (200, 162.5), (112.5, 187.5), (100, 287.5), (312.5, 312.5))
ORC = Unit(id="orc", side="horde")
shares = st.integers(0, 999).map(lambda n: n / 1000)
# Drawn freely, or snapped to the centres and corners of cells, where exact ties lurk.
snaps = st.sampled_from([0.01, 12.5, 25])


def snapped(points, snap):
    return tuple((round(x / snap) * snap, round(y / snap) * snap) for x, y in points)


@st.composite
def rings(draw):
    radii = draw(st.lists(st.integers(90, 200), min_size=4, max_size=12))
    turn, sense = draw(shares), draw(st.sampled_from([1, -1]))
    angles = [math.tau * (turn + sense * i / len(radii)) for i in range(len(radii))]
    corners = [
        (MIDDLE + r * math.cos(a), MIDDLE + r * math.sin(a)) for r, a in zip(radii, angles, strict=True)
    ]
    return snapped([*corners, corners[0]], draw(snaps))


@st.composite
def rivers(draw):
    """A river right across the map, and a way across its middle at up to 50 degrees off square."""
    angle = draw(shares) * math.tau
    sways = [draw(st.integers(-40, 40)) for _ in range(5)]

    def turned(along, across):
        cos, sin = math.cos(angle), math.sin(angle)
        return MIDDLE + along * cos - across * sin, MIDDLE + along * sin + across * cos

    course = snapped([turned(200 * (i - 2), sway) for i, sway in enumerate(sways)], draw(snaps))
    at, slant = draw(st.integers(-60, 60)), math.tan(math.radians(draw(st.integers(-50, 50))))
    crossing = (turned(at - 130 * slant, -130), turned(at + 130 * slant, 130))
    return Zone(kind="water", points=course, width=draw(st.integers(1, 70))), crossing


def field(*drawings):
    battle = files.new_battle((SIZE, SIZE))
    battle.insert(Side(id="crown"))
    battle.insert(Side(id="horde"))
    game = Game(battle)
    for drawing in drawings:
        game.do(Draw(drawing))
    return game


def crosses(battle, area, unit=ORC):
    """Whether a unit could walk from any cell outside an area to one inside it, or the other way."""
    terrain = battle.terrain
    dry = [c for c in block(0, SIZE, terrain.columns, terrain.rows) if can_stand(battle, unit, c)]
    inside = {cell for cell in dry if shapely.contains_xy(area, *probe(cell))}
    return any(
        (cell in inside) != (step.to in inside) and step_cost(battle, unit, cell, step) is not None
        for cell in dry
        for step in terrain.steps(cell).values()
    )


def walk(battle, start):
    seen, queue = {start}, [start]
    for cell in queue:
        for step in battle.terrain.steps(cell).values():
            if step.to not in seen and step_cost(battle, ORC, cell, step) is not None:
                seen.add(step.to)
                queue.append(step.to)
    return seen


def joins(battle, area):
    """Whether the bulk of the dry land in an area and the bulk of that outside it are one walk."""
    terrain = battle.terrain
    dry = {c for c in block(0, SIZE, terrain.columns, terrain.rows) if can_stand(battle, ORC, c)}
    inside = {cell for cell in dry if shapely.contains_xy(area, *probe(cell))}
    while dry:
        seen = walk(battle, min(dry))
        if 2 * len(seen & inside) > len(inside) and 2 * len(seen - inside) > len(dry - inside):
            return True
        dry -= seen
    return False


def walled(ring):
    assume(shapely.Polygon(ring).is_valid)
    return field(Work(kind="wall", points=ring, owner="crown"))


@given(rings(), shares)
@example(BLUNT_CORNER, 0)
def test_a_shut_gate_lets_only_its_owner_through_and_an_open_one_everybody(ring, share):
    game, bailey = walled(ring), shapely.Polygon(ring)
    assert not crosses(game.battle, bailey, Unit(side="crown"))
    spot = bailey.exterior.interpolate(share, normalized=True)
    game.do(AddGate("wall-1", (spot.x, spot.y)))
    assert not crosses(game.battle, bailey)
    assert crosses(game.battle, bailey, Unit(side="crown"))
    game.do(Amend((("sections", "wall-1-gate"),), {"open": True}))
    assert joins(game.battle, bailey)


@given(rings(), shares)
def test_any_breach_lets_a_unit_through(ring, share):
    game = walled(ring)
    sections = list(game.battle.sections)
    game.do(Amend((("sections", sections[int(share * len(sections))]),), {"lost": 6}))
    assert joins(game.battle, shapely.Polygon(ring))


@given(rivers(), st.sampled_from(["bridge", "ford", "road"]), st.integers(1, 30))
def test_a_river_is_crossed_only_once_it_has_a_bridge_or_ford(drawn, kind, width):
    river, crossing = drawn
    game = field(river)
    bank = shapely.LineString(river.points).buffer(2 * SIZE, single_sided=True)
    assert not crosses(game.battle, bank)
    if kind != "road":
        # No longer than it needs to be: from bank to bank.
        span = shapely.LineString(crossing).intersection(
            shapely.LineString(river.points).buffer(river.width / 2)
        )
        assume(span.geom_type == "LineString")
        crossing = tuple(span.coords)
    game.do(Draw(Zone(kind=kind, points=crossing, width=width)))
    assert joins(game.battle, bank)
