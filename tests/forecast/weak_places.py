"""Small sieges, each with one plainly weak place in a straight wall. Armies and ground vary with the seed."""

import random

from tests.rules.battles import at, box, line, scenario, unit

COLUMN = 13  # from which the wall is manned
FOOT, GUARDS, BOWMEN = ("Orc", "Swords", "Halberds"), ("Pikes", "Heavy Foot", "Spears"), ("Bows", "Crossbows")


class _Sketch:
    """What the kinds share: a wall, a camp before it, and a reserve by the prize behind it."""

    def __init__(self, rng):
        self.rng, count = rng, rng.randint(6, 8)
        self.weak, self.rows = rng.randrange(count), 2 * count
        self.sections = [{"id": f"s{n}", "start": 50 * n, "end": 50 * n + 50} for n in range(count)]
        self.others = [n for n in range(count) if n != self.weak]
        self.camp, self.prize = rng.randrange(3, self.rows - 4), self.rows // 2
        self.red, self.posts, self.zones = rng.choices(FOOT, k=rng.randint(3, 4)), [], []

    def across(self, n):
        """The two rows that a section lies across. The wall runs north."""
        return self.rows - 2 * n - 2, self.rows - 2 * n - 1

    def man(self, n, kinds, column=COLUMN):
        self.posts += [(self.rng.choice(kinds), column, row) for row in self.across(n)]

    def game(self, siege_craft):
        rng, (x, y) = self.rng, at(COLUMN + 2, self.prize)
        front = rng.randint(6, 7)
        red = [{"type": name, "at": at(front - n // 2, self.camp + n % 2)} for n, name in enumerate(self.red)]
        blue = [{"type": name, "at": at(column, row), "stance": "hold"} for name, column, row in self.posts]
        blue.append({"type": rng.choice(GUARDS), "at": at(COLUMN + 3, self.rows // 2 + rng.randint(-1, 1))})
        points = [[COLUMN * 25, self.rows * 25], [COLUMN * 25, 0]]
        prize = [[x - 20, y - 40], [x + 45, y - 40], [x + 45, y + 40], [x - 20, y + 40]]
        return scenario(
            red,
            blue,
            zones=self.zones,
            works=[
                {"id": "wall", "kind": "wall", "owner": "Blue", "sections": self.sections, "points": points}
            ],
            size=(450, self.rows * 25),
            dials={"siege_craft": siege_craft},
            turn_limit=rng.randint(13, 15),
            holder="Blue",
            objectives=[{"kind": "hold", "side": "Red", "points": prize}],
        )


def _thin_section(sketch):
    """Every other section is manned, which may include the thin one."""
    rng = sketch.rng
    sketch.sections[sketch.weak] |= {"steps": rng.randint(2, 3), "pd": rng.randint(11, 13)}
    sketch.red += ["Ogre", "Ram", *["Trebuchet"] * rng.randint(2, 3)]
    for n in range(rng.randrange(2), len(sketch.sections), 2):
        sketch.posts.append((rng.choice(("Bows", "Pikes")), COLUMN, rng.choice(sketch.across(n))))


def _unmanned_gate(sketch):
    """Two like gates, as far from the camp and from the prize. The garrison stands at the other."""
    rng = sketch.rng
    manned = rng.choice([n for n in sketch.others if 2 < abs(n - sketch.weak) < 5])
    gate = {"gate": True, "pd": rng.randint(13, 15), "steps": rng.randint(3, 5)}
    for n in (sketch.weak, manned):
        sketch.sections[n] |= gate
    sketch.camp = sketch.prize = (sketch.across(sketch.weak)[0] + sketch.across(manned)[0]) // 2
    sketch.red = ["Ram", "Ram", *["Ogre"] * rng.randint(1, 3), *sketch.red]
    sketch.man(manned, GUARDS)
    sketch.man(manned, BOWMEN, COLUMN + 1)


def _dead_ground(sketch):
    """A belt of full cover on either hand screens the way to the one stretch that no bowman stands on."""
    rng, (top, bottom) = sketch.rng, sketch.across(sketch.weak)
    sketch.camp = sketch.prize = top
    sketch.red = ["Ladders"] * rng.randint(2, 4) + sketch.red
    for n in sketch.others:
        sketch.man(n, BOWMEN)
    for row in (top - 1, bottom + 1):
        if 0 <= row < sketch.rows:
            sketch.zones.append(box("full-cover", rng.randint(4, 6), row, COLUMN - 1, row))


KINDS = {"thin section": _thin_section, "unmanned gate": _unmanned_gate, "dead ground": _dead_ground}


def weak_siege(kind, seed):
    """A game in which Red besieges Blue, and the id of the weak section."""
    sketch = _Sketch(random.Random(f"{kind} {seed}"))
    KINDS[kind](sketch)
    return sketch.game(siege_craft=seed % 2 == 0), f"s{sketch.weak}"


def thin_wall_siege():
    """A small one, whose wall has four sections, of which s2 is thin."""
    engine = {"ro": 10, "mo": 0, "range": 400, "move": 0, "tags": ["siege", "indirect"]}
    sections = [
        {"id": f"s{n}", "start": 75 * n, "end": 75 * n + 75, "steps": 1 if n == 2 else 30} for n in range(4)
    ]
    red = [unit("engine", 1, 5, **engine), unit("foot", 5, 5, mo=12, move=2)]
    wall = line("wall", 8, owner="Blue", sections=sections)
    return scenario(red, [unit("guard", 11, 5, stance="hold")], works=[wall], turn_limit=7, holder="Blue")
