"""What is remembered about the steps past walls is what the rules would say afresh."""

import random
from itertools import product

from tests.rules.battles import at, begun, box, line, unit
from warboard.geometry.cells import cell_of
from warboard.model import Effect
from warboard.rules.position.passage import step_cost
from warboard.rules.position.remembered import exits

MOVERS = ({}, {"tags": ["ladders"]}, {"tags": ["ladders"], "move": 2}, {"climb": 0}, {"fly": 2})


def costs(battle, mover, cell):
    found = {to: step_cost(battle, mover, cell, step) for to, step in battle.terrain.steps(cell).items()}
    return {to: cost for to, cost in found.items() if cost is not None}


def test_a_table_follows_breaches_gates_towers_and_spell_walls():
    red = [unit(f"r{row}", 1, row, **keys) for row, keys in enumerate(MOVERS)]
    wall = line("wall", 6, owner="blue", gates=[[150, 87]])
    game = begun(
        [*red, unit("tower", 1, 9, tags=["siege-tower"])],
        [unit("b", 12, 1)],
        works=[wall],
        zones=[box("woods", 4, 0, 5, 3)],
    )
    chance, cells = random.Random(1), [cell_of(*spot) for spot in product((4, 5, 6), range(12))]
    for _ in range(40):
        battle = game.battle.copy()
        for section in battle.sections.values():
            battle.assign(section, "lost", section.steps * (chance.random() < 0.1))
            battle.assign(section, "open", section.gate and chance.random() < 0.3)
        battle.assign(battle.units["tower"], "cell", cell_of(chance.choice((1, 5)), chance.choice((2, 9))))
        battle.assign(battle.units["tower"], "hidden", chance.random() < 0.2)
        battle.assign(battle.header, "weather", chance.choice(("clear", "clear", "storm")))
        if chance.random() < 0.3:
            battle.insert(
                Effect(id="force", name="Force", effect="barrier", points=((125, 50), (125, at(0, 6)[1])))
            )
        if chance.random() < 0.3:
            battle.insert(Effect(id="guide", name="Guide", units=("r0",), grants=("surefooted",)))
        for mover in battle.fighting():
            table = exits(battle, mover)
            assert [table[cell] for cell in cells] == [costs(battle, mover, cell) for cell in cells]
