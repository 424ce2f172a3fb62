"""The maps of a PDF: the whole field, and each phase of a plan."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QRectF

from warboard.export.job import Job
from warboard.export.page_breaks import Block
from warboard.export.pages import BULLET, Pages
from warboard.export.poster import BattleChart, Chart, Poster
from warboard.export.stills import draw
from warboard.geometry.cells import SQUARE
from warboard.model import Battle, Plan
from warboard.model.wording import capitalised
from warboard.render import ink
from warboard.render.ink import Style
from warboard.reports.places import square_at
from warboard.rules.script.phase_order import first_phases, phases_of
from warboard.rules.script.plans import start_in_words
from warboard.rules.script.vocabulary import conditions
from warboard.rules.status import name_of
from warboard.rules.words import possessive
from warboard.views import Knowledge, View, look
from warboard.views.sketches import phase_look, sketch_of

_PIXELS = 1800  # across the page: at least 250 to the inch
# A map is lettered for a screen, so it is laid out as if on a narrow one, and enlarged.
FIELD_LAYOUT, _PHASE_LAYOUT = 900, 720
_PHASE_SHARE = 0.38  # of a page's length, so that two fit with their words
_ROUND_THE_MARKS = 1.5 * SQUARE


def paper_chart(view: View, status: str = "") -> BattleChart:
    """By daylight, since night would be hard to read and cost ink."""
    view.land = view.land._replace(light="day")
    return BattleChart(view, status)


def add_map(
    pages: Pages, job: Job, chart: Chart, *, share: float, layout: int = FIELD_LAYOUT, keep: bool = False
) -> None:
    """It takes at most a share of a page's length. One that is kept with its words has no legend."""
    style, points = Style(bright=True, grid=job.grid), pages.width / layout

    def poster(height: float) -> Poster:
        return Poster(chart, layout, style, height / points, keyed=not keep)

    def paint(box: QRectF) -> None:
        laid, ratio = poster(box.height()), math.ceil(_PIXELS / layout)
        box.setHeight(laid.size.height() * points)
        pages.painter.drawImage(box, draw(laid.size * ratio, laid.paint, ratio=ratio))

    height = poster(pages.length * share).size.height() * points
    pages.blocks.append(Block(height, paint, keep=keep, picture=True))


def add_plans(pages: Pages, job: Job) -> None:
    """The players get their own side's plans, even those that are kept off their screen."""
    battle: Battle = job.world
    plans = [p for p in battle.plans.values() if job.knows.plan(p) or job.knows.orders(p.side)]
    if plans and job.players:
        battle = battle.copy()
        for plan in plans:
            battle.assign(battle.plans[plan.id], "hidden", False)
    knows, wanted = Knowledge(battle, job.audience), {plan.id for plan in plans}
    for first in first_phases(battle):
        for phase in phases_of(battle, first):
            if phase.id in wanted and (view := look(battle, job.audience, phase.id)).sketches:
                _add_phase(pages, job, knows, phase, view)


def _start(job: Job, knows: Knowledge, phase: Plan) -> str:
    """When it begins, unless that would name something that the audience does not know of."""
    battle, known = knows.battle, job.known
    names = {name for word in conditions(phase.when) for _, _, name in word.references()}
    names |= {phase.after} - {""}
    phases = {plan.id for plan in battle.plans.values() if knows.plan(plan)}
    if job.players and names - {*known.units, *known.sections, *known.sides, *known.areas, *phases}:
        return ""
    return f"{start_in_words(battle, phase)}:" if phase.when or phase.after else ""


def _notes(knows: Knowledge, phase: Plan) -> Iterator[str]:
    battle = knows.battle
    for mark in battle.marks.values():
        if mark.plan == phase.id and knows.mark(mark) and (sketch := sketch_of(knows, mark, phase)):
            target = battle.units.get(mark.target) or battle.sections.get(mark.target)
            goal = name_of(battle, target) if target else square_at(battle, sketch.points[-1])
            march = f"{sketch.unit_name} {'shooting at' if sketch.shoots else 'to'} {goal}"
            march += f", {sketch.arrival}" * bool(sketch.arrival)
            if parts := [sketch.text] * bool(sketch.text) + [march] * sketch.from_unit:
                yield f"{BULLET}{capitalised(': '.join(parts))}"


def _add_phase(pages: Pages, job: Job, knows: Knowledge, phase: Plan, view: View) -> None:
    sides = knows.battle.sides
    owner = sides[phase.side].name if phase.side in sides else "The GM"
    number, _ = phase_look(knows, phase)
    view.title = phase.name
    chart = paper_chart(view, f"{possessive(owner)} plan" + f", phase {number}" * bool(number))
    chart.area = _round_the_marks(view, aspect=pages.width / (pages.length * _PHASE_SHARE) * 1.1)
    notes = list(filter(None, (_start(job, knows, phase), *_notes(knows, phase))))
    pages.gap(8)
    add_map(pages, job, chart, share=_PHASE_SHARE, layout=_PHASE_LAYOUT, keep=True)
    for index, note in enumerate(notes):
        pages.paragraph(note, keep=index < min(len(notes) - 1, 6))
    pages.blocks[-1] = pages.blocks[-1]._replace(keep=False)


def _round_the_marks(view: View, *, aspect: float) -> QRectF:
    """The part of the map that a phase is drawn on, widened to fill the page."""
    margin, (across, down) = _ROUND_THE_MARKS, view.land.size
    marks = ink.polyline(point for sketch in view.sketches for point in sketch.points).boundingRect()
    middle = marks.center()
    width = max(marks.width() + 2 * margin, (marks.height() + 2 * margin) * aspect, 8 * SQUARE)
    width, height = min(width, across), min(width / aspect, down)
    left = max(0, min(middle.x() - width / 2, across - width))
    return QRectF(left, max(0, min(middle.y() - height / 2, down - height)), width, height)
