from warboard import files
from warboard.editing.formations import on_one_side
from warboard.geometry.cells import cell_at, centre

YARD = """
format: 1
map:
  size: [300, 300]
  works: [{kind: wall, closed: true, points: [[100, 100], [175, 100], [175, 150], [100, 150]]}]
sides: [{name: Crown}]
"""


def test_a_stored_army_stays_on_the_side_of_the_wall_where_it_is_put():
    battle, at = files.parse(YARD).battle, cell_at((137, 112))
    line = [cell_at((x, 112)) for x in (87, 112, 137, 162, 187, 87)]  # the last is a hero in the first
    cells = on_one_side(battle, line, at)
    assert cells[1:4] == line[1:4] and cells[0] == cells[5] and len(set(cells)) == 5
    assert all(100 < x < 175 and 100 < y < 150 for x, y in map(centre, cells))
    assert len(on_one_side(battle, [cell_at((x, 112)) for x in range(12, 300, 25)], at)) < 12
