"""Small sieges, each with one plainly weak place in a straight wall of seven sections."""

import random

from tests.rules.battles import at, scenario

SECTIONS, COLUMN = 7, 13
KINDS = ("thin section", "unmanned gate", "dead ground")


def weak_siege(kind, seed):
    """A game in which Red besieges Blue, and the id of the weak section."""
    rng = random.Random(f"{kind} {seed}")
    weak, rows = rng.randrange(SECTIONS), 2 * SECTIONS
    # The wall runs north, so section n lies across these two rows.
    sections = [{"id": f"s{n}", "start": 50 * n, "end": 50 * n + 50} for n in range(SECTIONS)]
    across = [(rows - 2 * n - 1, rows - 2 * n - 2) for n in range(SECTIONS)]
    camp, zones = rng.randrange(3, rows - 5), []
    red = ["Orc", "Orc", "Orc", "Ogre"]
    blue = [("Heavy Foot", COLUMN + 3, rows // 2)]
    if kind == "thin section":
        sections[weak] |= {"steps": 2, "pd": 12}
        red += ["Trebuchet", "Trebuchet", "Trebuchet", "Ram"]
        blue += [(rng.choice(("Bows", "Pikes")), COLUMN, pair[0]) for pair in across[rng.randrange(2) :: 2]]
    elif kind == "unmanned gate":
        gates = [weak, *rng.sample([n for n in range(SECTIONS) if 2 < abs(n - weak) < 5], 1)]
        for n in gates:
            sections[n] |= {"gate": True, "pd": 14, "steps": 4}
        camp = (across[gates[0]][1] + across[gates[1]][1]) // 2
        red += ["Ogre", "Ogre", "Ram", "Ram"]
        blue += [
            (name, COLUMN, row) for name, row in zip(("Pikes", "Heavy Foot"), across[gates[1]], strict=True)
        ]
        blue += [("Crossbows", COLUMN + 1, row) for row in across[gates[1]]]
    else:
        # A belt of full cover on either hand screens the way to the one stretch that no bowman stands on.
        camp = min(across[weak][1], rows - 2)
        red = ["Ladders", "Ladders", "Ladders", "Orc", "Orc", "Orc"]
        blue += [("Crossbows", COLUMN, row) for n in range(SECTIONS) if n != weak for row in across[n]]
        for row in (across[weak][0] + 1, across[weak][1] - 1):
            box = [[150, row * 25], [325, row * 25], [325, row * 25 + 25], [150, row * 25 + 25]]
            zones += [{"kind": "full-cover", "points": box}] * (0 <= row < rows)
    wall = {"id": "wall", "kind": "wall", "owner": "Blue", "sections": sections}
    x, y = at(COLUMN + 2, across[weak][1] if kind == "dead ground" else rows // 2)
    prize = [[x - 20, y - 40], [x + 45, y - 40], [x + 45, y + 40], [x - 20, y + 40]]
    game = scenario(
        [{"type": name, "at": at(6 - n // 2, camp + n % 2)} for n, name in enumerate(red)],
        [
            {"type": name, "at": at(column, row), "stance": "hold" if column == COLUMN else "advance"}
            for name, column, row in blue
        ],
        zones=zones,
        works=[wall | {"points": [[COLUMN * 25, rows * 25], [COLUMN * 25, 0]]}],
        size=(450, rows * 25),
        dials={"siege_craft": seed % 2 == 0},
        turn_limit=14,
        holder="Blue",
        objectives=[{"kind": "hold", "side": "Red", "points": prize}],
    )
    return game, f"s{weak}"
