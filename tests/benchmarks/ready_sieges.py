"""The ready sieges: how long the walls hold, which ways in are used, and what a plan is worth."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from tests.benchmarks.harness import Row
from warboard import files
from warboard.forecast.positions import positions
from warboard.forecast.runs import besiegers, replay
from warboard.model.events.movement import Moved
from warboard.model.events.siege import LaddersRaised, MineFell, is_breach
from warboard.model.events.turn import TurnBegan

FRESH = 1000  # a seed that the sieges were not tuned on
HOLD_TO = 4
# For each side, its good plan and its poor one.
PLANS = {
    "greywater-keep": {"horde": ("Bombard", "Storm the gate"), "crown": ("Man the walls", "Sally out")},
    "town-siege": {
        "league": ("Silence the mangonels", "Round to the river gate"),
        "highmarket": ("Strip the quiet walls", "Sally at the trebuchets"),
    },
}


class Siege(NamedTuple):
    winners: tuple[str, ...]
    ways_in: dict[str, int]  # each with the turn in which it first served

    @property
    def held(self):
        return all(turn >= HOLD_TO for turn in self.ways_in.values())


def fought(position, seed, number):
    game, outside = replay(position, seed, number), besiegers(position)
    turn, ways, breached, laddered = 0, {}, set(), set()
    for event in (event for entry in game.history.entries.values() for event in entry.events):
        if isinstance(event, TurnBegan):
            turn = event.turn
        elif isinstance(event, LaddersRaised):
            laddered.add(event.target)
        elif isinstance(event, MineFell):
            breached.add(event.target)
            ways.setdefault("mine", turn)
        elif is_breach(event):
            breached.add(event.target)
            ways.setdefault("gate" if position.sections[event.target].gate else "battered wall", turn)
        elif isinstance(event, Moved) and event.side in outside and not position.units[event.actor].fly:
            for crossed in sections_crossed(position, event.cells):
                if breached.isdisjoint(crossed):
                    ways.setdefault("tower" if laddered.isdisjoint(crossed) else "ladders", turn)
    return Siege(game.battle.header.winners, ways)


def sections_crossed(battle, cells):
    steps = (battle.terrain.steps(here)[there] for here, there in pairwise(cells))
    return [crossing.sections for step in steps for crossing in step.works if crossing.sections]


def wins(sieges, side):
    return sum(side in siege.winners for siege in sieges) / len(sieges)


def rows(name, runs):
    game = files.load(name)
    unplanned, *planned = positions(game)
    played = {
        position.name: [fought(position.battle(game), FRESH, number + 1) for number in range(runs)]
        for position in (unplanned, *planned)
    }
    (besieger,) = besiegers(game.battle)
    cases = {"no plan": played[unplanned.name], "the good plan": played[PLANS[name][besieger][0]]}
    for case, sieges in cases.items():
        ways = Counter(way for siege in sieges for way in siege.ways_in)
        yield Row(
            f"{name}, {runs} runs with {case}: nothing is breached or climbed before turn {HOLD_TO}",
            "usually; each way in is used",
            f"{sum(siege.held for siege in sieges) / runs:.0%}",
            ", ".join(f"{way} {count / runs:.0%}" for way, count in ways.most_common()),
        )
    for side, (good, poor) in PLANS[name].items():
        yield Row(
            f"{name}: {game.battle.sides[side].name} wins with “{good}”; with “{poor}”",
            "20 points apart",
            f"{wins(played[good], side):.0%}; {wins(played[poor], side):.0%}",
            f"no plan: {wins(played[unplanned.name], side):.0%}",
        )
