"""The players' heroes: how each stands, and what the one whose go it is can do."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from warboard.dice import Dice
from warboard.geometry.cells import Cell, distance
from warboard.model import Battle, Unit
from warboard.model.wording import signed
from warboard.rules import status
from warboard.rules.combat.targeting import best_attack, exposed
from warboard.rules.commands.group import approach, attack_after
from warboard.rules.exploits.offers import offers
from warboard.rules.magic.aiming import is_signature, spells_left, why_not_cast
from warboard.rules.odds import odds
from warboard.rules.play import Play
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.reach import Reach, reach
from warboard.rules.turn.dying import is_captured
from warboard.views.audience import Knowledge
from warboard.views.emblems import glyph_for
from warboard.views.values import TokenFace

_MOST_TARGETS = 8  # the nearest
_GONE = {"destroyed": "Fallen", "routed": "Fled", "escaped": "Safe"}

Mood = Literal["ready", "well", "danger", "gone"]


class HeroView(NamedTuple):
    id: str
    name: str
    face: TokenFace  # with its Steps, if they are known
    state: str  # “Ready”, “Dying”, “With Pikes 2”
    mood: Mood
    saves: tuple[int, int] | None = None  # death saves passed and failed, while it is dying


class Power(NamedTuple):
    """An attack, an exploit or a spell."""

    kind: Literal["attack", "exploit", "spell"]
    name: str
    note: str  # an attack's bonus, or the uses left
    usable: bool


class Opening(NamedTuple):
    """An enemy that a hero could attack this turn."""

    target: str
    hits: float | None  # the chance, unless it would give the enemy's ratings away


class HeroCard(NamedTuple):
    hero: HeroView
    calling: str  # “Wizard 7”
    powers: tuple[Power, ...]
    reach: frozenset[Cell]
    start: Cell
    openings: tuple[Opening, ...]


def party_of(knows: Knowledge) -> list[Unit]:
    """The players' characters or, with none, the heroes of their own sides."""
    heroes = [unit for unit in knows.battle.units.values() if unit.is_hero and knows.unit(unit)]
    own = [hero for hero in heroes if knows.orders(hero.side)]
    marked = any(map(knows.orders, knows.battle.sides))
    return [hero for hero in (own if marked else heroes) if "pc" in hero.tags] or own


def hero_view(knows: Knowledge, hero: Unit) -> HeroView:
    battle = knows.battle
    side = battle.sides[hero.side]
    steps = status.full_steps(battle, hero) if knows.steps(hero.side) else 0
    left = 0 if hero.fate == "destroyed" else max(0, steps - hero.lost)
    face = TokenFace(side.colour, side.shape, glyph_for(hero), hero.picture, steps, left, rank="hero")
    dying = hero.fate == "down" and not hero.steady and not battle.header.over
    saves = (hero.saves_passed, hero.saves_failed) if dying else None
    return HeroView(hero.id, hero.name or hero.id, face, *_state(knows, hero), saves)


def _state(knows: Knowledge, hero: Unit) -> tuple[str, Mood]:
    battle = knows.battle
    if is_captured(battle, hero):
        return "Captured", "gone"
    if hero.fate == "down":
        if knows.unit_id(hero.carried_by):
            return f"Carried by {battle.units[hero.carried_by].name}", "danger"
        return "Down, but steady" if hero.steady else "Down" if battle.header.over else "Dying", "danger"
    if hero.fate in _GONE:
        dead = hero.fate == "destroyed" and hero.saves_failed
        return "Dead" if dead else _GONE[hero.fate], "well" if hero.fate == "escaped" else "gone"
    if hero.fate == "duelling":
        return "In a duel", "danger"
    if hero.wavering and not battle.header.over:
        return "Wavering", "danger"
    if hero.fall_back and not battle.header.over:
        return "Falling back", "danger"
    if status.can_act(battle, hero):
        return "Ready, unseen" if hero.sneaking else "Ready, shaken" if hero.shaken else "Ready", "ready"
    if hero.sneaking:
        return "Unseen", "well"
    if hero.side == battle.header.acting and not battle.header.over:
        return "Has acted", "well"
    if knows.unit_id(hero.joined):
        return f"With {battle.units[hero.joined].name}", "well"
    return ("Wounded" if hero.lost else "Unhurt") if knows.steps(hero.side) else "Standing", "well"


def hero_card(knows: Knowledge, unit: Unit) -> HeroCard | None:
    """The card of a hero, or of the one whose player leads a unit, with that unit's reach.

    None unless both are known with their ratings, and it is their time to act.
    """
    battle = knows.battle
    hero = unit if unit.is_hero else battle.units.get(unit.player)
    if not (hero and knows.unit(hero) and knows.unit(unit) and knows.ratings(unit.side)):
        return None
    if status.why_idle(battle, unit) or not knows.ratings(hero.side):
        return None
    calling = ", ".join(f"{name.capitalize()} {level}" for name, level in hero.classes)
    view = hero_view(knows, hero)
    with _only_what_is_known(knows):
        moves = reach(battle, unit)
        return HeroCard(
            view,
            f"Leads {unit.name}" if unit is not hero else calling or f"Level {hero.level}" * bool(hero.level),
            tuple(_powers(battle, unit)),
            frozenset(moves.ends),
            unit.cell,
            tuple(_openings(knows, unit, moves)) if status.can_act(battle, unit) else (),
        )


@contextmanager
def _only_what_is_known(knows: Knowledge) -> Iterator[None]:
    """Take unknown units off the board for a while, or a hole in a hero's reach would show where one is."""
    trial = Play(knows.battle, Dice(ask="never"))
    try:
        for unit in [unit for unit in knows.battle.fighting() if not knows.unit(unit)]:
            trial.update(unit, hidden=True, fate="reserve")
        yield
    finally:
        trial.roll_back()


def _powers(battle: Battle, hero: Unit) -> Iterator[Power]:
    able = status.can_act(battle, hero)
    free = able and not is_engaged(battle, hero)
    yield Power("attack", "Melee", signed(hero.mo), able)
    if hero.ro:
        yield Power("attack", "Shoot", signed(hero.ro), free)
    if hero.mgo:
        yield Power("attack", "Smite", signed(hero.mgo), able)
    for offer in offers(battle, hero):
        usable = offer.uses_left != 0 if offer.exploit.reaction else not offer.why_not
        yield Power("exploit", offer.exploit.name, _uses(offer.uses_left), usable)
    for spell in (battle.spells[id_] for id_ in hero.spells if id_ in battle.spells):
        if not is_signature(battle, hero, spell):
            usable = able and not why_not_cast(battle, hero, spell)
            yield Power("spell", spell.name, _uses(spells_left(battle, hero, spell)), usable)


def _uses(left: int | None) -> str:
    return "" if left is None else f"×{left}"


def _openings(knows: Knowledge, hero: Unit, moves: Reach) -> Iterator[Opening]:
    battle, foes = knows.battle, knows.battle.foes[hero.side]
    enemies = [unit for unit in battle.fighting() if unit.side in foes and exposed(battle, unit) is unit]
    for enemy in sorted(enemies, key=lambda unit: distance(hero.cell, unit.cell))[:_MOST_TARGETS]:
        if using := best_attack(battle, hero, enemy):
            chances = odds(battle, hero.id, enemy.id, using)
        elif found := approach(battle, hero, enemy, moves):
            chances = attack_after(battle, hero, found[0], enemy, found[1])
        else:
            continue
        yield Opening(enemy.id, chances.hits if knows.ratings(enemy.side) else None)
