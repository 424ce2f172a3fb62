import json
import random

import pytest
from click.testing import CliRunner

from tests.importers.towns import export, export_bytes
from warboard import files
from warboard.cli import main
from warboard.editing.drawings import middle
from warboard.editing.map import Erase, Reshape
from warboard.geometry.cells import cell_at
from warboard.importers.towns.layout import extent, town_battle
from warboard.importers.towns.watabou import TownError, parse_town
from warboard.rules.game import Game
from warboard.rules.position.areas import cells_of
from warboard.tactics import play_out


def imported(data=None, **options):
    return town_battle(parse_town(json.dumps(data or export()).encode(), "Town"), **options)


def without(*layers):
    data = export()
    data["features"] = [feature for feature in data["features"] if feature["id"] not in layers]
    return data


def walk(battle, start, gates=False):
    """Every cell that can be reached on foot, with all gates shut or all open."""
    seen, queue = {start}, [start]
    for cell in queue:
        for step in battle.terrain.steps(cell).values():
            passes = all(gates and any(battle.sections[s].gate for s in c.keys) for c in step.works)
            if passes and not step.needs and step.to not in seen:
                seen.add(step.to)
                queue.append(step.to)
    return seen


@pytest.fixture(scope="module")
def siege():
    return imported()


def test_towers_are_manned_from_behind_the_wall_and_give_heavy_cover(siege):
    terrain = siege.terrain
    zones = [zone for zone in siege.zones.values() if zone.kind == "tower"]
    cells = [cell for zone in zones for cell in cells_of(siege, zone.points)]
    assert len(cells) == len(zones) >= 8
    assert all(cell in terrain.along and terrain.plot(cell).cover == "heavy" for cell in cells)
    assert any(unit.ro and unit.cell in cells for unit in siege.fighting("town"))


def test_gates_stand_where_roads_meet_the_wall_and_north_is_up(siege):
    gates = {s.name: siege.terrain.middles[s.id] for s in siege.sections.values() if s.gate}
    assert set(gates) == {"North gate", "West gate", "Citadel gate"}
    assert gates["North gate"][1] < gates["West gate"][1]
    assert gates["West gate"][0] < gates["North gate"][0]


def test_the_walls_hold_and_the_gates_lead_from_the_camp_to_the_citadel(siege):
    camp = siege.units["besiegers-ram-1"].cell
    square = cell_at(middle([siege.objectives["square"]]))
    x, y = siege.terrain.middles["citadel-gate"]
    citadel = cell_at((x + 40, y))
    assert not {square, citadel} & walk(siege, camp)
    assert citadel not in walk(siege, square)
    assert {square, citadel} <= walk(siege, camp, gates=True)


def test_an_edge_that_town_and_citadel_share_is_one_wall(siege):
    x, y = siege.terrain.middles["citadel-gate"]
    assert [hit.work for hit in siege.terrain.trace((x - 20, y), (x + 20, y)).hits] == ["citadel"]


def test_the_river_runs_off_the_map_and_is_crossed_only_by_its_bridges():
    for data, crossed in ((export(), True), (without("roads"), True), (without("roads", "planks"), False)):
        battle = imported(data, forces=False)
        assert (0 in walk(battle, cell_at((12, battle.map.size[1] / 2)))) == crossed


def test_the_sea_goes_on_where_the_exports_world_ends(siege):
    width, height = siege.map.size
    assert siege.terrain.plot(cell_at((width / 2, height - 5))).kind == "water"


def test_the_garrison_is_inside_and_the_besiegers_are_outside(siege):
    inside = walk(siege, cell_at(middle([siege.objectives["square"]])))
    assert {(unit.side, unit.cell in inside) for unit in siege.units.values()} == {
        ("town", True),
        ("besiegers", False),
    }
    assert len(siege.at) == len(siege.units) == 40


def test_scale_multiplies_metres():
    town = parse_town(export_bytes(), "Town")
    assert extent(town, 2)[1] == pytest.approx(2 * 300 * 1.0936)
    assert town_battle(town, 2, forces=False).map.size == (1400, 1200)


@pytest.mark.parametrize("missing", ["walls", "roads", "buildings", "earth", "water", "districts", "squares"])
def test_any_layer_may_be_missing(missing):
    battle = imported(without(missing))
    assert len(battle.units) == (29 if missing == "walls" else 40)
    assert files.parse(files.dumps(battle)).battle.map.size == battle.map.size


def test_the_command_writes_a_scenario_that_opens_equal(tmp_path, siege):
    (tmp_path / "town.json").write_bytes(b"\xef\xbb\xbf" + export_bytes())
    out = tmp_path / "siege.yaml"
    result = CliRunner().invoke(
        main, ["import", "town", str(tmp_path / "town.json"), "-o", str(out), "--json"]
    )
    assert (result.exit_code, json.loads(result.stdout)["gates"]) == (0, 3)
    battle = files.load(out).battle
    assert battle.terrain.middles == siege.terrain.middles
    assert [label.text for label in battle.labels.values()] == ["Tanners' <b>Row</b>"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"features": [,', "line 2: It is not JSON"),
        ("[1, 2]", "not a town"),
        ('{"type": "FeatureCollection", "features": [{"type": "Feature", "geometry": {}}]}', "is GeoJSON"),
        ('{"features": [{"id": "walls", "geometries": []}]}', "neither buildings nor walls"),
        (
            '{"features": [{"id": "walls", "type": "Polygon", "coordinates": [[[NaN, 0]]]}]}',
            "NaN where a number",
        ),
        ('{"features": [{"id": "roads", "type": "LineString", "coordinates": [1]}]}', "where a point"),
        (
            '{"features": [{"id": "walls", "type": "Polygon", "coordinates": [[[0,0],[9,9],[9,0],[0,9]]]}]}',
            "crosses itself",
        ),
        ("[" * 100_000, "not JSON text"),
    ],
    ids=range(8),
)
def test_other_files_get_a_clear_message_and_nothing_is_written(tmp_path, text, message):
    (tmp_path / "x.json").write_text(text)
    result = CliRunner().invoke(main, ["import", "town", str(tmp_path / "x.json"), "-o", str(tmp_path / "o")])
    assert result.exit_code == 1
    assert message in result.stderr
    assert "x.json" in result.stderr
    assert not (tmp_path / "o").exists()


def mutated(seed):
    """A small town with a few of its values swapped for junk, nudged or dropped."""
    chance = random.Random(seed)
    data = export(radius=90, corners=8, houses=6)
    for _ in range(chance.randint(1, 4)):
        parent, key = data, "features"
        while isinstance(child := parent[key], list | dict) and child and chance.random() < 0.93:
            parent, key = child, chance.choice(list(child) if isinstance(child, dict) else range(len(child)))
        if key != "features" and chance.random() < 0.3:
            del parent[key]
        elif type(parent[key]) in (int, float):
            parent[key] = chance.choice([0, -1, 0.001, 40, 900, 1e5, parent[key] * -1, parent[key] + 30])
        else:
            parent[key] = chance.choice([None, [], {}, "", "walls", 7, [[0, 0]], [0, 0], True])
    return json.dumps(data).encode()


def test_a_damaged_town_is_refused_or_makes_a_scenario_that_opens():
    opened = 0
    for seed in range(25):
        try:
            battle = town_battle(parse_town(mutated(seed), "Town"))
        except TownError:
            continue
        assert files.parse(files.dumps(battle)).battle.sections.keys() == battle.sections.keys()
        opened += 1
    assert 0 < opened < 25


def test_the_garrisons_spells_come_in_the_order_that_its_types_list_them():
    battle = town_battle(parse_town(export_bytes(), "Town"))
    listed = (spell for kind in battle.types.values() for spell in kind.spells)
    assert list(battle.spells) == list(dict.fromkeys(listed))


@pytest.mark.parametrize("forces", [True, False])
def test_a_towns_people_have_a_refuge_and_the_battle_is_on_points(forces):
    battle = files.parse(files.dumps(imported(forces=forces, people=True))).battle
    people = [unit for unit in battle.units.values() if unit.is_civilian]
    escape = battle.objectives["people"]
    assert (len(people), escape.need, set(escape.units)) == (6, 4, {unit.id for unit in people})
    refuge = cells_of(battle, battle.areas[escape.area].points)
    assert refuge & walk(battle, people[0].cell, gates=True)
    assert refuge.isdisjoint(unit.cell for unit in people)
    assert all(objective.score for objective in battle.objectives.values())


def test_a_towers_platform_goes_where_its_corner_goes():
    game = Game(imported())
    battle, wall = game.battle, game.battle.works["wall"]

    def platforms():
        return {zone.id: zone.points for zone in battle.zones.values() if zone.kind == "tower"}

    before = platforms()
    corner = next(p for p in wall.points[1:-1] if any(p in points for points in before.values()))
    moved = (corner[0] + 40, corner[1] + 40)
    game.do(Reshape("works", wall.id, tuple(moved if p == corner else p for p in wall.points)))
    (changed,) = [points for id_, points in platforms().items() if points != before[id_]]
    (cell,) = cells_of(battle, changed)
    assert moved in changed and cell in battle.terrain.along and battle.terrain.plot(cell).kind == "tower"
    game.do(Erase(tuple(("works", id_) for id_ in battle.works)))
    assert not platforms()


@pytest.mark.parametrize("missing", ["", "walls"])
def test_with_no_plan_either_side_can_win(missing):
    battle, wins = imported(without(missing)), {"town": 0, "besiegers": 0}
    for seed in range(1, 13):
        game = Game(battle.copy())
        play_out(game, seed)
        (winner,) = game.battle.header.winners
        wins[winner] += 1
        if min(wins.values()) == 2:
            break
    assert min(wins.values()) == 2
