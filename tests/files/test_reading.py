"""Scenarios as people write them."""

import json

import pytest

from tests.files.examples import FORD, png, scenario
from warboard import files
from warboard.files import nodes
from warboard.geometry.cells import cell_at


def problems(text):
    with pytest.raises(files.BadFile) as caught:
        files.parse(text)
    return caught.value.problems


def unit(keys):
    return files.parse(scenario(f"id: u, at: [12, 12], {keys}")).battle.units["u"]


def test_units_start_from_a_type_a_level_or_nothing():
    battle = files.parse(FORD).battle
    pikes, mage, giant, imps = battle.units.values()
    assert (pikes.name, pikes.mo, pikes.pd, pikes.tags) == ("Veteran Pikeman", 8, 10, ("brace",))
    assert (mage.name, mage.mo, mage.mgo, mage.quality) == ("Ilse", 14, 15, "elite")
    assert (giant.side, giant.cell) == ("horde", cell_at((287, 212)))
    assert (imps.name, imps.ro, imps.hidden) == ("Imps", 0, True)
    assert list(battle.types) == ["veteran-pikeman", "cloud-giant"]
    assert list(battle.spells) == ["fireball"]
    assert battle.kinds["woods"].cost == 2


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("cr: 9", {"mo": 16, "pd": 15, "ro": 0, "mgo": 0, "steps": 5}),
        ("CR: 1/4, Range: 200", {"cr": 0.25, "mo": 6, "ro": 4}),
        ("cr: 1, spells: Fire Breath", {"mgo": 12, "spells": ("fire-breath",)}),
        ("hd: 8", {"level": 4, "mo": 9}),
        ("type: ORC, cr: 9", {"mo": 6, "cr": 9, "type": "orc"}),
        ("tags: Pack Tactics", {"tags": ("pack-tactics",)}),
        ("tags: [standard, Cleric, Brace vs Large+]", {"tags": ("leader", "medic", "brace")}),
        ("tags: [Fly 2, Climb +1, swim]", {"tags": (), "fly": 2, "climb": 1, "swim": 0}),
        ("move: 1.5, tags: flight", {"fly": 1.5}),
        ("tags: 'leader, mounted'", {"tags": ("leader", "mounted")}),
        ("Resistant: Fire, immune: [Slashing]", {"resistant": ("fire",), "immune": ("physical",)}),
        ("name: no, mo: 010, notes: '12:30', hidden: yes", {"name": "no", "mo": 10, "hidden": True}),
        ("mo: +7, pd: '9', Quality: ELITE", {"mo": 7, "pd": 9, "quality": "elite"}),
        ("arrives: 3", {"fate": "reserve", "arrives": 3}),
        ("arrives: Cue", {"fate": "reserve", "arrives": 0}),
    ],
)
def test_a_units_keys(keys, expected):
    found = unit(keys)
    assert {key: getattr(found, key) for key in expected} == expected


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + FORD.encode(),
        FORD.replace("\n", "\r\n").encode(),
        FORD.encode("utf-16"),
        "---\n# A title\n\n" + FORD.replace("\n", "  \n\n") + "---\n",
        FORD.replace("sides", "SIDES").replace("woods", "Woods").replace("at:", "At:"),
    ],
)
def test_other_ways_of_saving_read_the_same(data):
    assert files.parse(data).battle == files.parse(FORD).battle


def test_json_as_other_programs_write_it():
    name = "Dragon 🐉 \\ud83d\\udc09"
    text = json.dumps({"name": name, "map": {"size": [600.0, 4e2]}}, indent="\t")
    assert files.parse(text).battle.header.name == name


def test_anchors_and_merges_work():
    text = scenario("<<: &foot {mo: 7, pd: 6}, id: a, at: [12, 12]", "<<: *foot, id: b, pd: 9, at: [37, 12]")
    units = files.parse(text).battle.units
    assert [(units[id_].mo, units[id_].pd) for id_ in "ab"] == [(7, 6), (7, 9)]


def test_units_without_names_are_numbered():
    battle = files.parse(scenario("type: Ogre, at: [12, 12]", "type: Ogre, at: [37, 12]")).battle
    assert [(u.id, u.name) for u in battle.fighting("crown")] == [("ogre-1", "Ogre 1"), ("ogre-2", "Ogre 2")]


def test_names_become_ids():
    rest = """\
- {name: Wood Elves, allies: CROWN, color: Green}
Turn Limit: 8
holder: wood elves
dials: {Area Scale: 3, initiative: every turn}
kinds: {Woods: {cost: 3}, Lava: {needs: impassable, colour: f40}}
objectives: {kind: protect, side: Crown, target: the queen}
"""
    text = scenario("id: guard, at: [12, 12]", "id: q, name: The Queen, level: 5, joined: Guard", rest=rest)
    battle = files.parse(text).battle
    assert battle.foes["crown"] == {"horde"}
    assert (battle.header.turn_limit, battle.header.holder) == (8, "wood-elves")
    assert (battle.dials.area_scale, battle.dials.initiative) == (3, "every-turn")
    assert (battle.kinds["woods"].cost, battle.kinds["woods"].cover) == (3, "light")
    assert battle.kinds["lava"].colour == "#ff4400"
    assert [(o.side, o.target) for o in battle.objectives.values()] == [("crown", "q")]
    assert [u.id for u in battle.at[0]] == ["guard", "q"]
    assert battle.units["q"].is_hero


def walls(*works):
    return files.parse(scenario(map_=f"works: [{', '.join(works)}]")).battle


def test_a_gate_on_a_wall_is_a_section_of_it_and_otherwise_stands_alone():
    battle = walls(
        "{id: main, kind: gate, points: [[150, 100], [175, 100]], open: true, owner: Crown}",
        "{id: north, kind: wall, points: [[100, 100], [275, 100]], pd: 20}",
        "{id: postern, kind: gate, points: [[100, 300], [125, 300]], steps: 3}",
    )
    assert [(s.id, s.gate, s.open, s.pd) for s in battle.sections_of("north")] == [
        ("north-1", False, False, 20),
        ("main", True, True, 18),
        ("north-2", False, False, 20),
        ("north-3", False, False, 20),
    ]
    assert battle.works["north"].owner == "crown"
    assert [(s.id, s.gate, s.steps) for s in battle.sections_of("postern")] == [("postern", True, 3)]


@pytest.mark.parametrize(
    "ring",
    [
        "closed: true, points: [[100, 100], [300, 100], [300, 300], [100, 300]]",
        "points: [[100, 100], [100, 300], [300, 300], [300, 100], [100, 100]]",
    ],
)
def test_a_ring_defends_its_inside_however_it_was_walked(ring):
    battle = walls(f"{{id: keep, kind: wall, gates: [[200, 100]], {ring}}}")
    assert cell_at((112, 212)) in battle.terrain.along
    assert cell_at((87, 212)) not in battle.terrain.along
    assert battle.terrain.middles["keep-gate"] == (200, 100)


def test_a_gate_opens_to_those_behind_it_and_a_flyer_over_water_is_aloft():
    pond = "zones: {kind: water, points: [[0, 0], [90, 0], [0, 90]]}"
    for points, owner in (("[300, 0], [300, 400]", "crown"), ("[300, 400], [300, 0]", "horde")):
        wall = f"works: {{kind: wall, points: [{points}], gates: [300, 200]}}"
        battle = files.parse(scenario("id: roc, fly: 3, at: [12, 12]", map_=f"{pond}, {wall}")).battle
        assert (battle.works["wall"].owner, battle.units["roc"].airborne) == (owner, True)


def test_every_problem_is_listed_with_its_line_and_a_fix():
    text = scenario(
        "id: a, at: [12, 12], stpes: 3",
        "id: b, at: [37, 12], tags: [brase]",
        "id: c, at: [900, 12]",
        "id: d, at: [13, 13]",
        "id: e, type: Cloud Gaint, at: [62, 12]",
        "id: f, at: [87, 12], mo: 25, pd: high, spells: firebal",
        "id: a, at: here",
        map_="zones: [{kind: woods, points: [[0, 0], [100, 100], [100, 0], [0, 100]]}]",
    )
    expected = [
        (2, "crosses itself near [50, 50]"),
        (6, "Did you mean “steps”?"),
        (7, "Did you mean “brace”?"),
        (8, "off the map"),
        (9, "same cell as “A” of line 6"),
        (10, "Did you mean “Cloud Giant”?"),
        (11, "“pd” must be a whole number, not “high”"),
        (11, "“mo” must be from 0 to 20"),
        (11, "Did you mean “fireball”?"),
        (12, "“at” needs two numbers"),
        (12, "already used on line 6"),
    ]
    found = problems(text)
    assert [problem.line for problem in found] == [line for line, _ in expected]
    for problem, (_, words) in zip(found, expected, strict=True):
        assert words in problem.message


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "empty"),
        ("just words", 1, "not a warboard file"),
        ("name: A\nmap:\n\tsize: [600, 400]", 3, "not tabs"),
        ("name: A\nmap:\n  size: [600, 400\nsides: []", 3, "“]”"),
        (FORD + "Name: Again", 18, "given twice, first on line 2"),
        (FORD + "---\nname: Other", 19, "second document"),
        ("format: 2\nnovelty: 1", 1, "newer version"),
        ("kind: campaign", 1, "a battle is needed"),
        ("name: A\nnotes: Caf\xe9 du Nord".encode("cp1252"), 2, "UTF-8"),
        ("```yaml\n" + FORD, 1, "backticks"),
        (FORD.replace("name: The", "name:\xa0The"), 2, "no-break spaces"),
        ("name: A", 1, "needs “map”"),
        ("map: {size: [600, 90000]}", 1, "20,000"),
        ("map: {size: [.nan, 1e999]}", 1, "must be a number"),
        (scenario("at: [12, 12], move: 1,5"), 6, "[brackets]"),
        (scenario("at: [12, 12], mo:5"), 6, "space after the colon"),
        (scenario("at: [12, 12], mo: 7.5"), 6, "whole number"),
        (scenario("at: [12, 12], tags: Fly?"), 6, "no tag “Fly?”. Did you mean “Fly 2”?"),
        (scenario("joined: nobody"), 6, "no unit “nobody”"),
        (scenario("at: [12, 12], name: !!python/object/apply:os.getcwd []"), 6, "must be text"),
        (scenario(map_="zones: {kind: forest, points: [[0, 0], [9, 0], [9, 9]]}"), 2, "“woods”"),
        (scenario(map_="works: {kind: wall, points: [[0, 0], [99, 0]], gates: [50, 300]}"), 2, "300 yd from"),
        (scenario("at: [12, 12], lost: 3"), 6, "from 0 to 2"),
    ],
)
def test_one_fault_gets_one_clear_problem(text, line, words):
    ((found_line, message),) = problems(text)
    assert found_line == line
    assert words in message


def test_limits(tmp_path, monkeypatch):
    assert "nested more than" in problems("map: " + "[" * 100_000)[0].message
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(60))
    assert "more than 600,000 values" in problems(bomb)[0].message
    assert "aliases repeat" in problems(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]")[0].message
    assert "before this alias" in problems("a: &a [*a]")[0].message
    assert len(problems(scenario(*["at: [-1, 0]"] * 1000))) == 201
    woods = "{kind: woods, points: [[0, 0], [20000, 0], [0, 20000]]}, "
    assert "20,000,000 cells" in problems(f"map: {{size: [20000, 20000], zones: [{woods * 40}]}}")[0].message
    with (tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(nodes.MAX_BYTES + 1)
    with pytest.raises(files.BadFile, match="larger than 128 MB"):
        files.load(tmp_path / "huge.yaml")


def test_a_picture_beside_the_file_is_taken_in(tmp_path):
    (tmp_path / "field.png").write_bytes(png())
    (tmp_path / "a.yaml").write_text(scenario(map_="picture: field.png"))
    text = files.dumps(files.load(tmp_path / "a.yaml"))
    battle = files.parse(text).battle
    assert battle.pictures[battle.map.picture] == png()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("gone.png", "is missing"),
        ("torn.png", "is damaged"),
        ("secret.txt", "not a PNG"),
        ("../outside.png", "this file's folder"),
    ],
)
def test_anything_but_a_sound_picture_is_a_notice(tmp_path, name, words):
    folder = tmp_path / "battle"
    folder.mkdir()
    (tmp_path / "outside.png").write_bytes(png())
    (folder / "torn.png").write_bytes(png()[:40])
    (folder / "secret.txt").write_bytes(png())
    (folder / "a.yaml").write_text(scenario(map_=f"picture: {name}"))
    opened = files.read(folder / "a.yaml")
    assert words in opened.notices[0]
    assert (opened.game.battle.map.picture, opened.game.battle.pictures) == ("", {})


def test_every_ready_scenario_opens_by_name_with_no_notice():
    for ready in files.bundled():
        opened = files.read(ready.id.upper())
        assert (opened.kind, opened.notices, opened.ours) == (ready.kind, (), False)
        assert files.locate(ready.name) == ready.path
    with pytest.raises(files.BadFile, match="no such file or ready battle"):
        files.load("nowhere")


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("spells: [{name: Dome, effect: barrier}]", "Write “shape: wall”"),
        ("effects: [{effect: barrier, points: [[0, 0], [50, 0], [50, 50]]}]", "its two ends"),
    ],
)
def test_a_barrier_is_one_straight_wall(rest, words):
    (problem,) = problems(scenario(rest=rest))
    assert words in problem.message


def test_sides_get_colours_of_their_own_and_namesakes_get_numbers():
    orcs = "[{id: a, type: Orc, at: [12, 12]}, {id: b, type: Orc, at: [37, 12]}]"
    sides = f"[{{name: A}}, {{name: B, colour: green}}, {{name: C, units: {orcs}}}]"
    battle = files.parse(f"map: {{size: [200, 200]}}\nsides: {sides}").battle
    assert len({side.colour for side in battle.sides.values()}) == 3
    assert [unit.name for unit in battle.units.values()] == ["Orc 1", "Orc 2"]
