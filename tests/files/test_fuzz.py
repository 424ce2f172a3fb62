"""Mangled files open or are refused with a line; nothing else may happen."""

import random
import re

import pytest

from tests.files.examples import FORD
from warboard import files
from warboard.files.library_file import read_library
from warboard.files.reader import Reader

SIEGE = """\
name: Siege
turn_limit: 9
dials: {area_scale: 2, lift_to_benchmarks: true}
kinds: {lava: {cost: 3, colour: red}}
spells: [{name: Zap, shape: line, size: 30}]
types: [{name: Brute, cr: 6, tags: [Fly 2]}, {name: Chief, type: Brute, spells: zap}]
map:
  size: [600, 400]
  zones: [{kind: water, width: 20, points: [[0, 50], [600, 60]]},
    {kind: lava, points: [[0, 0], [9, 0], [0, 9]]}]
  works:
  - {id: keep, kind: wall, closed: true, points: [[100, 100], [300, 100], [300, 300]], gates: [[200, 100]]}
  - {kind: gate, points: [[300, 150], [300, 175]], owner: A}
  labels: [{text: Keep, at: [250, 150]}]
  fog: [{points: [[0, 0]], width: 30}]
  scenery: [{kind: trees, shapes: [[[5, 5]]]}]
sides:
- {name: A, allies: C, units: [{id: a, type: Chief, at: [262, 137]}, {level: 3, joined: a}]}
- {name: B, units: [{id: b, hd: 4, arrives: 2, at: [12, 312]}, {type: Orc, at: [37, 312]}]}
- {name: C}
objectives: [{kind: destroy, side: B, target: keep-gate},
  {kind: hold, side: A, points: [[0, 0], [9, 0], [0, 9]]}]
effects: [{name: Luck, units: a, offense: 1}]
plans: [{name: One, side: B, marks: [{kind: arrow, unit: b, points: [[90, 90]]}]}]
"""
LIBRARY = """\
units: [{name: Imp, cr: 1/2, tags: [Fly 2]}, {name: Big Imp, type: Imp, steps: 5}]
spells: [{name: Zap, size: 30, uses: 2}]
armies: [{name: Host, units: [{type: Imp, units: 3, offset: [0, 25]}, {level: 2, name: Cook}]}]
"""
JUNK = [
    *(
        "",
        "0",
        "-1",
        "0.001",
        "1e9",
        "999999",
        "1/0",
        "9" * 400,
        ".inf",
        "null",
        "true",
        "é𝔘",
        "''",
        "' '",
        "a",
        "b",
    ),
    *(
        "[]",
        "{}",
        "[[]]",
        "[0, 0]",
        "[[0, 0]]",
        "{a: 1}",
        "[{}]",
        "*a",
        "&a",
        "<<",
        "?",
        "-",
        ":",
        "\t",
        "\0",
        "\n",
    ),
    *(
        "id",
        "kind",
        "type",
        "wall",
        "gate",
        "sections",
        "joined",
        "picture",
        "cr",
        "level",
        "width",
        "points",
    ),
]


def mangled(text, chance):
    for _ in range(chance.randint(1, 3)):
        pattern = chance.choice([r"[\w.-]+", r"[\w.-]+", r"\[[^\[\]]*\]", r"\w+: [\w.]+,?", r".*\n"])
        start, end = chance.choice([match.span() for match in re.finditer(pattern, text)])
        text = text[:start] + chance.choice(JUNK) + text[end:]
    return text


def check_scenario(text):
    try:
        game = files.parse(text)
    except files.BadFile as error:
        assert all(line >= 1 and message for line, message in error.problems)
        return False
    assert game.battle.terrain.columns
    opened = files.read_text(files.dumps(game))
    assert opened.ours
    assert opened.game.battle == game.battle
    return True


@pytest.mark.parametrize("source", ["ford", "siege", "saved"])
def test_scenarios(source):
    text = {"ford": FORD, "siege": SIEGE}.get(source) or files.dumps(files.parse(SIEGE))
    chance = random.Random(source)
    assert {check_scenario(mangled(text, chance)) for _ in range(200)} == {True, False}


def test_libraries():
    chance, outcomes = random.Random(1), set()
    for _ in range(200):
        try:
            outcomes.add(bool(read_library(Reader(mangled(LIBRARY, chance)))))
        except files.BadFile:
            outcomes.add(False)
    assert outcomes == {True, False}
