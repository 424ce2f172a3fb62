"""The PDF: a briefing before the battle, and an after-action report once it has begun."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QLocale, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter

from warboard.export.job import Job
from warboard.export.pages import GREY, Cell, Column, Pages
from warboard.export.poster import BattleChart, Chart, Poster
from warboard.export.stills import chart_of, draw, memory_file
from warboard.geometry.cells import square_name
from warboard.model import Battle, Objective, Section, Unit
from warboard.render import ink
from warboard.render.glyphs import paint_glyph
from warboard.render.ink import INK, Style
from warboard.reports import Summary
from warboard.reports.places import square_at
from warboard.reports.summary import Fate, Tally
from warboard.reports.text import in_a_line, of
from warboard.rules.position.passage import full_move
from warboard.rules.status import find_target, name_of
from warboard.rules.words import nature, possessive
from warboard.views import glyph_for

_MAP_PIXELS = 1800  # about 250 to the inch
_MOST_BOXES = 12
_ROSTER = (
    Column("", 16),
    Column("Unit", 104, ink.LEFT),
    Column("At", 26),
    *(Column(rating, 23) for rating in ("MO", "RO", "PD", "MgO", "MgD")),
    Column("Move", 28),
    Column("Steps", 76, ink.LEFT),
    Column("Notes", 0, ink.LEFT),
)
_WALLS = (
    Column("No.", 22),
    Column("Section", 120, ink.LEFT),
    Column("At", 26),
    Column("PD", 23),
    Column("MgD", 23),
    Column("Steps", 140, ink.LEFT),
    Column("Notes", 0, ink.LEFT),
)
_MOST_SECTIONS = 24  # past so many, only the gates and the damaged are listed


def pdf(job: Job) -> bytes:
    buffer = memory_file()
    writer = QPdfWriter(buffer)
    letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4))
    if not isinstance(job.world, Battle):
        writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    writer.setPageMargins(QMarginsF())
    writer.setResolution(288)
    chart = BattleChart(job.view()) if isinstance(job.world, Battle) else chart_of(job)
    writer.setTitle(chart.title)
    writer.setCreator("warboard")
    with QPainter(writer) as painter:
        pages = Pages(
            writer, painter, f"{chart.title} · {'for the players' if job.players else 'the GM’s copy'}"
        )
        if isinstance(chart, BattleChart):
            _battle(pages, job, chart)
        else:
            _map(pages, job, chart)
    return bytes(buffer.data().data())


def _map(pages: Pages, job: Job, chart: Chart) -> None:
    style = Style(bright=True, grid=job.grid)
    share = 0.85 if isinstance(job.world, Battle) else 0.99  # a battle's map has words under it
    poster = Poster(chart, _MAP_PIXELS, style, _MAP_PIXELS * pages.room / pages.width * share)
    pages.picture(draw(poster.size, poster.paint))


def _battle(pages: Pages, job: Job, chart: BattleChart) -> None:
    battle, summary = job.known, job.summary
    middles = battle.terrain.middles
    sections = [section for section in battle.sections.values() if job.knows.point(middles[section.id])]
    numbered = _numbered(sections)
    chart.tags = {number: middles[section.id] for number, section in numbered.items()}
    _map(pages, job, chart)
    plans = [plan for plan in job.world.plans.values() if job.knows.plan(plan)]
    lines = sum(len(side.units) for side in summary.sides) + sum(map(len, summary.log.values()))
    total, done = lines + 200 * (len(plans) + 1), 200

    def tick(work: int = 1) -> None:
        nonlocal done
        done += work
        job.progress(min(1, done / total))

    _situation(pages, battle, summary)
    if summary.turn:
        _losses(pages, summary)
    for side in summary.sides:
        if side.units:
            columns = (_ROSTER[0], _ROSTER[1]._replace(title=side.name), *_ROSTER[2:])
            rows = [_roster_row(battle, battle.units[u.id], u) for u in side.units]
            pages.table(columns, rows, tick, side.name, side.colour)
    _walls(pages, battle, sections, numbered)
    for plan in plans:
        tick(200)
        pages.turn()
        view = job.view(plan.id)
        owner = battle.sides[plan.side].name if plan.side in battle.sides else "The GM"
        view.title = plan.name
        _map(pages, job, BattleChart(view, f"{possessive(owner)} plan"))
        for sketch in view.sketches:
            march = f"{sketch.unit_name} to {square_at(battle, sketch.points[-1])}, {sketch.arrival}"
            if parts := [sketch.text] * bool(sketch.text) + [march] * sketch.from_unit:
                pages.paragraph(f"•  {': '.join(parts)}")
    if summary.turn and summary.log:
        pages.turn()
        _log(pages, summary, tick)


def _situation(pages: Pages, battle: Battle, summary: Summary) -> None:
    header = battle.header
    if summary.turn:
        pages.heading(summary.headline + (f": {summary.because}" if summary.because else ""))
    elif header.notes or battle.objectives or header.turn_limit:
        pages.heading("Briefing")
    pages.paragraph(header.notes)
    for objective in battle.objectives.values():
        pages.paragraph(f"•  {battle.sides[objective.side].name}: {_aim(battle, objective)}.")
    if header.turn_limit:
        holder = f"; then {battle.sides[header.holder].name} wins" if header.holder else ""
        pages.paragraph(f"•  Turn {header.turn_limit} is the last{holder}.")


def _aim(battle: Battle, objective: Objective) -> str:
    if objective.kind != "hold":
        return f"{objective.kind} {name_of(battle, find_target(battle, objective.target))}"
    running = f", for {objective.turns} turns running" if objective.turns > 1 else ""
    return f"{objective.name or 'hold the marked ground'}{running}"


def _numbered(sections: list[Section]) -> dict[str, Section]:
    """Those that get a row, gates first, by the number that marks each on the map."""
    listed = [s for s in sections if s.gate or s.lost or len(sections) <= _MOST_SECTIONS]
    return {str(number): s for number, s in enumerate(sorted(listed, key=lambda s: not s.gate), 1)}


def _walls(pages: Pages, battle: Battle, sections: list[Section], numbered: dict[str, Section]) -> None:
    if sections:
        rows = [[number, *_wall_row(battle, section)] for number, section in numbered.items()]
        pages.table(_WALLS, rows, title="Walls and gates" + ", as numbered on the map" * bool(rows))
    sound = Counter((s.pd, s.mgd, s.steps) for s in sections if not (s.gate or s.lost))
    if len(numbered) < len(sections):
        for (pd, mgd, steps), count in sound.items():
            pages.paragraph(f"Undamaged sections with PD {pd}, MgD {mgd} and {steps} Steps: {count}.", 9)


def _wall_row(battle: Battle, section: Section) -> list[Cell]:
    name, steps, lost = name_of(battle, section), section.steps, section.lost
    return [
        name[0].upper() + name[1:],
        square_at(battle, battle.terrain.middles[section.id]),
        str(section.pd),
        str(section.mgd),
        partial(_boxes, steps, lost) if steps <= _MOST_BOXES else f"{of(lost, steps)} lost",
        "breached" if section.breached else "open" if section.open else "",
    ]


def _losses(pages: Pages, summary: Summary) -> None:
    titles = ("Steps lost", "Soldiers fallen", "Soldiers fled")
    pages.table(
        (Column("Side", 0, ink.LEFT), *(Column(title, 110) for title in titles)),
        [
            (s.name, of(s.lost, s.steps), of(s.fallen, s.soldiers), "?" if s.fled is None else f"{s.fled:,}")
            for s in summary.sides
        ],
    )
    pages.paragraph(summary.uncounted, 8, colour=GREY)
    counted = [side for side in summary.sides if any(steps > 0 for steps in side.by_turn.values())]
    if counted:
        if pages.room < 135:
            pages.turn()
        pages.heading("Steps lost by turn", size=12)
        _chart(pages, counted)
    if summary.heroes:
        pages.heading("Heroes", size=12)
        for hero in summary.heroes:
            pages.paragraph(f"{hero.name} ({hero.side}): {hero}", 9)


def _chart(pages: Pages, sides: list[Tally]) -> None:
    box = pages.take(100)
    for index, side in enumerate(sides):
        key = QRectF(box.right() - 76, box.top() + 6 + index * 11, 76, 10)
        pages.painter.fillRect(QRectF(key.left(), key.top() + 1.5, 7, 7), QColor(side.colour))
        pages.write(key.adjusted(10, 0, 0, 0), side.name, 8)
    turns = sorted({turn for side in sides for turn in side.by_turn})
    most = max(steps for side in sides for steps in side.by_turn.values())
    pitch = min(60, (box.width() - 86) / len(turns))
    width, floor = pitch * 0.8 / len(sides), box.bottom() - 14
    pages.painter.fillRect(QRectF(box.left(), floor, pitch * len(turns), 0.5), QColor(GREY))
    for column, turn in enumerate(turns):
        left = box.left() + column * pitch
        if pitch > 14 or not turn % 5:
            pages.write(
                QRectF(left - 10, floor + 1, pitch + 20, 11), str(turn), 7.5, False, GREY, ink.CENTRED
            )
        for index, side in enumerate(sides):
            steps = side.by_turn.get(turn, 0)
            bar = QRectF(
                left + pitch * 0.1 + index * width, floor, width, -max(0, steps) / most * 70
            ).normalized()
            pages.painter.fillRect(bar, QColor(side.colour))
            if steps > 0 and width > 7:
                pages.write(
                    QRectF(bar.left() - 10, bar.top() - 10, width + 20, 10), str(steps), 7, align=ink.CENTRED
                )


def _roster_row(battle: Battle, unit: Unit, fate: Fate) -> list[Cell]:
    ratings = [str(rating or "–") for rating in fate.ratings] if fate.ratings else ["?"] * 5
    notes = [fate.fate] * (fate.fate != "standing") + ["hidden"] * unit.hidden
    notes += [f"turn {unit.arrives}"] * bool(unit.arrives)
    if fate.ratings:
        notes += [unit.quality, *([f"{unit.range:g} yd"] if unit.ro else [])]
        notes += ["flies"] * bool(unit.fly) + nature(unit)
        notes += [battle.spells[spell].name for spell in unit.spells]
    boxed = fate.steps is not None and fate.steps <= _MOST_BOXES
    return [
        lambda painter, box: paint_glyph(painter, glyph_for(unit), ink.square(box.center(), 11), INK),
        unit.name,
        square_name(unit.cell) if unit.fate in ("fighting", "reserve") else "",
        *ratings,
        f"{full_move(unit):g}" if fate.ratings else "?",
        partial(_boxes, fate.steps or 0, fate.lost or 0) if boxed else f"{of(fate.lost, fate.steps)} lost",
        ", ".join(notes),
    ]


def _boxes(steps: int, lost: int, painter: QPainter, box: QRectF) -> None:
    pitch = min(11, box.width() / max(1, steps))
    painter.setPen(ink.pen(INK, 0.6))
    for index in range(steps):
        tick = ink.square(QPointF(box.left() + (index + 0.5) * pitch, box.center().y()), pitch * 0.78)
        painter.setBrush(QColor("#ffffff"))
        painter.drawRect(tick)
        if index >= steps - lost:
            painter.drawLine(tick.topLeft(), tick.bottomRight())
            painter.drawLine(tick.bottomLeft(), tick.topRight())


def _log(pages: Pages, summary: Summary, tick: Callable[[int], None]) -> None:
    pages.heading("Log")
    for turn, events in summary.log.items():
        pages.heading(f"Turn {turn}" if turn else "Set-up", GREY, 11.5)
        for marching, run in groupby(events, lambda event: event.kind == "move"):
            told = [(in_a_line(event), event.kind) for event in run]
            tick(len(told))
            # An army's moves would fill pages at a line each.
            if marching:
                pages.paragraph(" · ".join(words for words, _ in told), 7.5, colour=GREY)
            else:
                for words, kind in told:
                    pages.paragraph(words, 8, kind in ("acts", "victory"))
