"""The war-zone DC: one roll for a player character in the thick of a battle."""

from fractions import Fraction
from typing import NamedTuple

from warboard.campaign.needed_rolls import WarZoneRoll
from warboard.dice import Dice
from warboard.rules.words import signed

Lines = tuple[tuple[str, int], ...]


class Leader(NamedTuple):
    name: str = ""
    intelligence: int = 0  # ability modifiers
    wisdom: int = 0
    charisma: int = 0
    level: int = 0
    military: bool = False


class Host(NamedTuple):
    """One side of the battle."""

    heads: int = 1
    general: Leader | None = None
    officer: Leader | None = None
    diverges: bool = False  # the officer breaks from the general's plan


class WarZone(NamedTuple):
    base: int
    ours: Host = Host()  # the player characters' side
    theirs: Host = Host()
    we_defend: bool = False
    terrain: Lines = ()  # what each feature is worth to the defender
    weather: Lines = ()  # signed, as they move the DC
    resources: Lines = ()


class Item(NamedTuple):
    """One line of the DC."""

    name: str
    value: int
    why: str = ""


class Hero(NamedTuple):
    name: str
    bonus: int = 0
    face: int | None = None  # a real d20, already rolled


class ZoneCost(NamedTuple):
    """What a failed roll might cost a character. It is only suggested: the GM rules."""

    steps: int
    share: float  # of their full hit points, for a game played off the board

    def __str__(self) -> str:
        return f"{self.steps} Step{'s' * (self.steps > 1)}, or {self.share:.0%} of their hit points"


class HeroRoll(NamedTuple):
    hero: Hero
    face: int
    typed: bool
    dc: int

    @property
    def margin(self) -> int:
        return self.face + self.hero.bonus - self.dc

    @property
    def passed(self) -> bool:
        return self.margin >= 0

    @property
    def cost(self) -> ZoneCost | None:
        """The ladder of an attack, read downwards: failing at all, by 5 and by 10."""
        steps = min(3, 1 + -self.margin // 5)
        return None if self.passed else ZoneCost(steps, steps / 4)

    @property
    def verdict(self) -> str:
        return f"{'passes' if self.passed else 'fails'} by {abs(self.margin)}"

    @property
    def sum(self) -> str:
        bonus = self.hero.bonus
        total = f"{self.face} {'−' if bonus < 0 else '+'} {abs(bonus)} = {self.face + bonus}"
        return f"{total} against DC {self.dc}"

    @property
    def workings(self) -> str:
        return f"{self.sum}, {self.verdict}"

    def __str__(self) -> str:
        return f"{self.hero.name}: {self.workings}"


def general_bonus(general: Leader) -> int:
    total = max(general.intelligence, general.wisdom) + general.level // 5 + general.military
    return total // 2 if total > 0 and not general.military else total


def officer_bonus(officer: Leader) -> int:
    """Before any cap."""
    return max(officer.intelligence, officer.wisdom, officer.charisma) + officer.level // 5 + officer.military


def numbers_bonus(larger: int, smaller: int) -> int:
    ratio = Fraction(larger, smaller)
    if ratio < 2:
        return int(ratio >= 1.25)
    if ratio <= 10:
        return int(ratio)
    return 10 + (ratio - 10) // 5 if ratio <= 20 else min(20, 10 + ratio // 10)


def itemise(zone: WarZone) -> list[Item]:
    """Every modifier, as it moves the DC."""
    items = _leaders("Enemy", zone.theirs, 1) + _leaders("Our", zone.ours, -1)
    sign, holder = (-1, "we hold it") if zone.we_defend else (1, "the enemy holds it")
    items += [Item(f"Terrain: {name}", sign * value, holder) for name, value in zone.terrain]
    items += [Item(f"Weather: {name}", value) for name, value in zone.weather]
    items += [Item(f"Resources: {name}", value) for name, value in zone.resources]
    ours, theirs = zone.ours.heads, zone.theirs.heads
    numbers = numbers_bonus(theirs, ours) if theirs >= ours else -numbers_bonus(ours, theirs)
    return [*items, Item("Numbers", numbers, f"{theirs:,} against our {ours:,}")]


def difficulty(zone: WarZone) -> int:
    return zone.base + sum(item.value for item in itemise(zone))


def opposite(zone: WarZone) -> WarZone:
    """The same fight, seen from the other side."""
    weather, resources = (
        tuple((name, -value) for name, value in lines) for lines in (zone.weather, zone.resources)
    )
    return WarZone(zone.base, zone.theirs, zone.ours, not zone.we_defend, zone.terrain, weather, resources)


def chance(dc: int, bonus: int) -> float:
    return sum(HeroRoll(Hero("", bonus), face, False, dc).passed for face in range(1, 21)) / 20


def roll_heroes(dc: int, heroes: tuple[Hero, ...], dice: Dice, seed: int, key: str) -> list[HeroRoll]:
    rolls = []
    for place, hero in enumerate(heroes):
        own_key = f"{key}|{place}|{hero.name}"
        own_dice = dice if hero.face is None else Dice({own_key: hero.face})
        needed = WarZoneRoll(hero_name=hero.name, bonus=hero.bonus, against=dc)
        face, typed = own_dice.roll(20, seed, own_key, needed)
        rolls.append(HeroRoll(hero, face, typed, dc))
    return rolls


def tell_zone(zone: WarZone) -> list[str]:
    """The DC in one sentence, and one more for each officer who disobeys."""
    lines = "".join(f"; {item.name} {signed(item.value)}" for item in itemise(zone) if item.value)
    return [
        f"War-zone DC {difficulty(zone)}: base {zone.base}{lines}.",
        *(
            f"{host.officer.name or whose} broke from the general's plan."
            for whose, host in (("Our officer", zone.ours), ("The enemy officer", zone.theirs))
            if host.officer and host.general and host.diverges
        ),
    ]


def _leaders(whose: str, host: Host, sign: int) -> list[Item]:
    items = []
    general, officer = host.general, host.officer
    if general:
        why = "" if general.military else "a civilian, so halved"
        items.append(Item(_title(f"{whose} general", general), sign * general_bonus(general), why))
    if officer:
        bonus, why = officer_bonus(officer), ""
        if general and host.diverges:
            why = "breaks from the plan, so not capped"
        elif general and bonus > (cap := max(0, general_bonus(general))):
            bonus, why = cap, f"{bonus:+}, capped by the general's plan"
        items.append(Item(_title(f"{whose} officer", officer), sign * bonus, why))
    return items


def _title(role: str, leader: Leader) -> str:
    return f"{role}, {leader.name}" if leader.name else role
