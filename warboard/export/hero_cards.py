"""A card for each of the players' heroes, and the half page on how to play."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from warboard.export.page_breaks import Block
from warboard.export.pages import GREY, Cell, Column, Pages, paint_boxes
from warboard.library.classes import class_text
from warboard.model import Battle, Unit
from warboard.model.units import QUALITY_BONUS, TAGS
from warboard.model.wording import capitalised, signed
from warboard.render import ink
from warboard.render.tokens import token_pixmap
from warboard.reports.primer import HOW_TO_PLAY, RATINGS
from warboard.rules.combat.reactions import exploits_of, uses_left
from warboard.rules.exploits.offers import describe
from warboard.rules.magic.aiming import is_signature, spells_left
from warboard.rules.magic.sentences import spell_sentence
from warboard.rules.position.passage import full_move
from warboard.rules.status import full_steps

_COLUMNS = (Column("", 112, ink.LEFT, bold=True), Column("", 62, ink.LEFT), Column("", 0, ink.LEFT))
_TOP, _TILE, _STEPS_WIDE = 52, 33, 104
_MOST_USES, _MOST_STEPS = 6, 12  # boxes


def add_cards(pages: Pages, battle: Battle, heroes: list[Unit]) -> None:
    for hero in heroes:
        pages.gap(8)
        rows = [*_exploits(battle, hero), *_spells(battle, hero), *_traits(hero)]
        pages.blocks.append(Block(_TOP, partial(_paint_top, pages, battle, hero), keep=bool(rows)))
        pages.table(_COLUMNS, rows, whole=True)


def add_how_to_play(pages: Pages) -> None:
    pages.heading("How to play")
    pages.table((Column("", 62, ink.LEFT, bold=True), Column("", 0, ink.LEFT)), HOW_TO_PLAY, whole=True)


def _paint_top(pages: Pages, battle: Battle, hero: Unit, box: QRectF) -> None:
    """Its portrait and name, its ratings, and its Steps to tick off."""
    side, painter = battle.sides[hero.side], pages.painter
    painter.fillRect(QRectF(box.left(), box.top() + 2, box.width(), 2), QColor(side.colour))
    box = box.adjusted(0, 6, 0, -2)
    portrait = token_pixmap(hero, side, 44, 4, battle.pictures).toImage()
    painter.drawImage(QRectF(box.left(), box.top(), box.height(), box.height()), portrait)
    left = box.right() - _STEPS_WIDE - 5 * _TILE
    name = QRectF(box.left() + 50, box.top(), left - box.left() - 52, 20)
    pages.write(name, hero.name, 15, bold=True)
    calling = class_text(hero.classes, None).title() or (f"Level {hero.level}" if hero.level else "")
    facts = (
        " · ".join(filter(None, (calling, side.name))),
        f"Move {full_move(hero):g} · Quality {signed(QUALITY_BONUS[hero.quality])}"
        + f" · shoots {hero.range:g} yd" * bool(hero.ro),
    )
    for index, line in enumerate(facts):
        pages.write(QRectF(name.left(), name.bottom() + index * 11, name.width(), 11), line, 8.5, colour=GREY)
    ratings = (hero.mo, hero.ro or "–", hero.pd, hero.mgo or "–", hero.mgd)
    for index, (title, rating) in enumerate(zip(RATINGS, ratings, strict=False)):
        tile = QRectF(left + index * _TILE, box.top() + 4, _TILE, 12)
        pages.write(tile, title, 7.5, bold=True, colour=GREY, align=ink.CENTRED)
        pages.write(tile.adjusted(0, 12, 0, 22), str(rating), 15, bold=True, align=ink.CENTRED)
    steps, place = full_steps(battle, hero), QRectF(box.right() - _STEPS_WIDE + 8, box.top() + 4, 96, 12)
    pages.write(place, f"Steps (health): {steps}", 7.5, bold=True, colour=GREY)
    if steps <= _MOST_STEPS:
        with ink.saved(painter):
            paint_boxes(steps, hero.lost, painter, place.adjusted(0, 12, 0, 22))


def _uses(left: int | None, spent: int) -> Cell:
    if left is None:
        return "no limit"
    return partial(paint_boxes, left + spent, spent) if left + spent <= _MOST_USES else f"{left} left"


def _exploits(battle: Battle, hero: Unit) -> Iterator[list[Cell]]:
    for exploit in exploits_of(battle, hero):
        cost = "By itself. " if exploit.reaction else "Free. " if exploit.cost == "free" else ""
        uses = _uses(uses_left(hero, exploit), hero.used.count(exploit.id))
        yield [exploit.name, uses, cost + describe(battle, exploit)]


def _spells(battle: Battle, hero: Unit) -> Iterator[list[Cell]]:
    known = (battle.spells[id_] for id_ in hero.spells if id_ in battle.spells)
    spells = [spell for spell in known if not is_signature(battle, hero, spell)]
    shared = [spell for spell in spells if spell.uses is None and not spell.breath]
    if shared:
        left = spells_left(battle, hero, shared[0])
        limit = "" if left is None else ", and uses up one of these"
        yield ["Spells", _uses(left, len(hero.cast)), f"Casting any of those below takes the action{limit}."]
    for spell in spells:
        own = "" if spell in shared else _uses(spells_left(battle, hero, spell), hero.cast.count(spell.id))
        yield [spell.name, own, spell_sentence(battle, spell)]


def _traits(hero: Unit) -> Iterator[list[Cell]]:
    for tag in hero.tags:
        if tag not in ("hero", "pc"):
            yield [capitalised(tag.replace("-", " ")), "always", f"{capitalised(TAGS[tag])}."]
