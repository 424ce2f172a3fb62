"""The tables of a PDF that list units and walls."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from warboard.export.pages import GREY, Cell, Column, Pages, paint_boxes
from warboard.geometry.cells import square_name
from warboard.model import Battle, Section, Unit
from warboard.model.names import unnumbered
from warboard.model.wording import capitalised
from warboard.render import ink
from warboard.render.glyphs import paint_glyph
from warboard.reports.places import square_at
from warboard.reports.summary import Fate, Tally
from warboard.reports.text import of
from warboard.rules.position.passage import full_move
from warboard.rules.status import name_of
from warboard.rules.words import nature
from warboard.views import glyph_for

_MOST_BOXES = 12
_MOST_SECTIONS = 24  # past so many, only the gates and the damaged are listed
_ROSTER = (
    Column("At", 26),
    *(Column(rating, 23) for rating in ("MO", "RO", "PD", "MgO", "MgD")),
    Column("Move", 28),
    Column("Steps (health)", 76, ink.LEFT),
    Column("Notes", 0, ink.LEFT),
)
_SCOUTED = (Column("Units", 40), Column("Soldiers", 50), Column("What can be seen", 0, ink.LEFT))
_WALLS = (
    Column("No.", 22),
    Column("Section", 120, ink.LEFT),
    Column("At", 26),
    Column("PD", 23),
    Column("MgD", 23),
    Column("Steps (health)", 140, ink.LEFT),
    Column("Notes", 0, ink.LEFT),
)


def add_roster(pages: Pages, battle: Battle, side: Tally, *, carded: list[Unit]) -> None:
    """A row to a unit or, where the ratings are secret, a row to each kind of unit."""
    if not side.units:
        return
    pages.heading(side.name, side.colour)
    first = (Column("", 16), Column(side.name, 104, ink.LEFT))
    if side.units[0].ratings:
        rows = [_unit_row(battle, battle.units[fate.id], fate, carded) for fate in side.units]
        pages.table((*first, *_ROSTER), rows)
        return
    kinds: dict[str, list[Fate]] = {}
    for fate in side.units:
        kinds.setdefault(unnumbered(fate.name), []).append(fate)
    pages.table((*first, *_SCOUTED), [_scouted_row(battle, name, fates) for name, fates in kinds.items()])


def _paint_emblem(unit: Unit, painter: QPainter, box: QRectF) -> None:
    paint_glyph(painter, glyph_for(unit), ink.square(box.center(), 11), ink.INK)


def _steps(steps: int, lost: int) -> Cell:
    return partial(paint_boxes, steps, lost) if steps <= _MOST_BOXES else f"{of(lost, steps)} lost"


def _unit_row(battle: Battle, unit: Unit, fate: Fate, carded: list[Unit]) -> list[Cell]:
    notes = [fate.fate] * (fate.fate != "standing") + ["hidden"] * unit.hidden
    notes += [f"turn {unit.arrives}"] * bool(unit.arrives)
    if any(hero is unit for hero in carded):
        notes.append("see the card")
    else:
        notes += [unit.quality, *([f"{unit.range:g} yd"] if unit.ro else [])]
        notes += ["flies"] * bool(unit.fly) + nature(unit)
        notes += [battle.spells[spell].name for spell in unit.spells]
    return [
        partial(_paint_emblem, unit),
        unit.name,
        square_name(unit.cell) if unit.fate in ("fighting", "reserve") else "",
        *(str(rating or "–") for rating in fate.ratings or ()),
        f"{full_move(unit):g}",
        _steps(fate.steps, fate.lost or 0) if fate.steps else "",
        ", ".join(notes),
    ]


def _scouted_row(battle: Battle, name: str, fates: list[Fate]) -> list[Cell]:
    units = [battle.units[fate.id] for fate in fates]
    first = units[0]
    seen: list[str] = ["mounted"] if "mounted" in first.tags else [first.size] * first.is_large
    if squares := dict.fromkeys(square_name(unit.cell) for unit in units if unit.fate == "fighting"):
        seen.append(f"at {', '.join(squares)}")
    if left := [fate.steps - (fate.lost or 0) for fate in fates if fate.steps and fate.fate == "standing"]:
        span = "–".join(map(str, sorted({min(left), max(left)})))
        seen.append(f"{span} Step{'s' * (max(left) > 1)}{' each' * (len(left) > 1)}")
    gone = Counter(fate.fate for fate in fates if fate.fate != "standing")
    seen += [f"{count} {fate}" if len(fates) > 1 else fate for fate, count in gone.items()]
    return [
        partial(_paint_emblem, first),
        name if len(fates) > 1 else first.name,
        str(len(fates)),
        f"{sum(fate.soldiers for fate in fates):,}",
        capitalised("; ".join(seen)),
    ]


def numbered_sections(sections: list[Section]) -> dict[str, Section]:
    """Those that get a row, gates first, by the number that marks each on the map."""
    listed = [s for s in sections if s.gate or s.lost or len(sections) <= _MOST_SECTIONS]
    return {str(number): s for number, s in enumerate(sorted(listed, key=lambda s: not s.gate), 1)}


def add_walls(pages: Pages, battle: Battle, sections: list[Section]) -> None:
    numbered = numbered_sections(sections)
    if sections:
        pages.heading("Walls and gates" + ", as numbered on the map" * bool(numbered))
        pages.table(_WALLS, [[number, *_wall_row(battle, section)] for number, section in numbered.items()])
    if len(numbered) < len(sections):
        sound = Counter((s.pd, s.mgd, s.steps) for s in sections if not (s.gate or s.lost))
        for (pd, mgd, steps), count in sound.items():
            text = f"Undamaged sections with PD {pd}, MgD {mgd} and {steps} Steps: {count}."
            pages.paragraph(text, 9, colour=GREY)


def _wall_row(battle: Battle, section: Section) -> list[Cell]:
    return [
        capitalised(name_of(battle, section)),
        square_at(battle, battle.terrain.middles[section.id]),
        str(section.pd),
        str(section.mgd),
        _steps(section.steps, section.lost),
        "breached" if section.breached else "open" if section.open else "",
    ]
