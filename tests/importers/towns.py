"""Made-up towns in the shape of the city generator's export."""

import json
import math
import random


def polar(radius, degrees):
    return [round(radius * f(math.radians(degrees)), 3) for f in (math.cos, math.sin)]


def lines(id_, width, paths):
    members = [{"type": "LineString", "width": width, "coordinates": path} for path in paths]
    return {"type": "GeometryCollection", "id": id_, "geometries": members}


def polygons(id_, rings):
    return {"type": "MultiPolygon", "id": id_, "coordinates": [[ring] for ring in rings]}


def box(x, y, across, down):
    return [[x, y], [x + across, y], [x + across, y + down], [x, y + down]]


def export(radius=150, corners=12, houses=60, seed=1):
    """A walled town: gates north and west, a citadel to the east, a river north and the sea south."""
    chance = random.Random(seed)
    wall = [polar(radius, 360 * i / corners) for i in range(corners)]
    north, west = wall[corners // 4], wall[corners // 2]
    citadel = [wall[0], [radius + 90, wall[0][1]], [radius + 90, wall[1][1]], wall[1]]
    edge = radius + 120
    spots = [polar(chance.uniform(45, radius - 25), chance.uniform(0, 360)) for _ in range(houses)]
    rings = [{"type": "Polygon", "width": 7.6, "coordinates": [ring]} for ring in (wall, citadel)]
    ward = {"type": "Polygon", "name": "Tanners' <b>Row</b>", "coordinates": [box(-100, -100, 80, 80)]}
    features = [
        {"type": "Feature", "id": "values", "roadWidth": 8, "generator": "mfcg"},
        {"type": "Polygon", "id": "earth", "coordinates": [box(-edge, -edge, 2 * edge, 2 * edge)]},
        {"type": "GeometryCollection", "id": "walls", "geometries": rings},
        lines("roads", 8, [[[0, 20], north, [0, edge]], [[-20, 0], west, [-edge, 0]]]),
        lines("rivers", 20, [[[-edge, radius + 50], [0, radius + 70], [edge, radius + 60]]]),
        lines("planks", 4.8, [[[90, radius + 52], [90, radius + 82]], [[0, 45 - edge], [0, 15 - edge]]]),
        polygons("buildings", [box(x, y, 12, 9) for x, y in spots]),
        polygons("squares", [box(-20, -20, 40, 40)]),
        polygons("fields", [box(-radius - 90, 20, 60, 70)]),
        polygons("water", [box(-edge, -edge, 2 * edge, 40)]),
        {"type": "MultiPoint", "id": "trees", "coordinates": [[-radius - 30, -40], [-radius - 45, -48]]},
        {"type": "GeometryCollection", "id": "districts", "geometries": [ward]},
    ]
    return {"type": "FeatureCollection", "features": features}


def export_bytes(**options):
    return json.dumps(export(**options)).encode()
