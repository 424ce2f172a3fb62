"""Generated sieges, each played once by the board, to count the draws; and then the ready sieges."""

import random
from collections import Counter
from typing import get_args

from tests.benchmarks import ready_sieges
from tests.benchmarks.harness import Row
from tests.importers.towns import export_bytes
from warboard import files
from warboard.campaign.board import battle_for
from warboard.campaign.deploy import Array, deployed
from warboard.campaign.field import Site
from warboard.campaign.model import Land, Settlement, Target
from warboard.files.stock import stock
from warboard.importers.towns.layout import town_battle
from warboard.importers.towns.watabou import parse_town
from warboard.library.armies import parse_army
from warboard.model import Side
from warboard.rules.game import Game
from warboard.tactics import play_out

FORTS = ("stockade", "keep", "keep", "castle")
LANDS = [land for land in get_args(Land) if land != "water"]
BESIEGERS = ("{}0 orcs, 4 ogres", "{}0 swords, 40 bows, a captain", "{}0 goblins, 2 hill giants")
GARRISONS = ("{}0 spears, 30 bows, a captain", "{}0 halberds, 30 crossbows")


def from_campaign(luck):
    """An army of the ready campaign, against an enemy that has been put in a fort."""
    campaign = files.read("kingdom-and-orcs").game.campaign
    army = luck.choice(campaign.afield())
    foe = luck.choice([other for other in campaign.afield() if campaign.hostile(army.faction, other.faction)])
    campaign.hexes[foe.hex].fort = luck.choice(FORTS)
    campaign.targets[army.id] = Target(id=army.id, hex=foe.hex)
    return battle_for(campaign, army, stock())


def quick(luck):
    site = Site(
        luck.choice(LANDS), luck.choice(FORTS), luck.choice(get_args(Settlement)), luck.random() < 0.3
    )
    orders = (
        luck.choice(BESIEGERS).format(luck.randint(8, 24)),
        luck.choice(GARRISONS).format(luck.randint(2, 7)),
    )
    arrays = [
        Array(Side(id=id_, name=id_), parse_army(order, stock().types).recruits)
        for id_, order in zip(("horde", "crown"), orders, strict=True)
    ]
    return deployed("Siege", site, *arrays, stock(), luck.getrandbits(32))


def town(luck):
    data = export_bytes(radius=luck.randint(110, 220), houses=luck.randint(30, 90), seed=luck.getrandbits(16))
    return town_battle(parse_town(data, "Town"))


def ending(battle, seed):
    game = Game(battle)
    play_out(game, seed)
    header = game.battle.header
    if not header.winners:
        return "drawn"
    if header.holder not in header.winners:
        return "taken"
    return "held to the limit" if header.turn >= header.turn_limit else "repulsed"


def draws(sieges):
    makers = [(from_campaign, quick, from_campaign, quick, town)[number % 5] for number in range(sieges)]
    endings = Counter(ending(make(random.Random(seed)), seed) for seed, make in enumerate(makers, 1))
    others = ", ".join(f"{count} {name}" for name, count in sorted(endings.items()) if name != "drawn")
    work = f"draws in {sieges} generated sieges: from a campaign, Quick battle and towns"
    return Row(work, "under 5%", f"{endings['drawn'] / sieges:.0%} ({others})")


def run(sieges=100, runs=100):
    yield draws(sieges)
    for name in ready_sieges.PLANS:
        yield from ready_sieges.rows(name, runs)
