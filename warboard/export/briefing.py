"""The PDF: a briefing before the battle, and an after-action report once there has been fighting."""

from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from warboard.export import after_action, hero_cards, rosters
from warboard.export.job import Job
from warboard.export.pages import BULLET, GREY, Column, Pages
from warboard.export.paper_maps import add_map, add_plans, paper_chart
from warboard.export.poster import BattleChart
from warboard.export.stills import chart_of, memory_file
from warboard.forecast import telling
from warboard.forecast.figures import Forecast
from warboard.model import Battle, Objective, Unit
from warboard.model.wording import counted, listed
from warboard.render import ink
from warboard.reports.recap import story_of
from warboard.rules.script.field_outcomes import Say
from warboard.rules.script.triggers import trigger_in_words
from warboard.rules.turn.objectives import objective_name
from warboard.rules.words import possessive
from warboard.views.objectives import GoalView, goal_views

_SKIES = {
    "dusk": "It is dusk: shots past 50 yd take −2, without darkvision or firelight.",
    "night": "It is night: shots past 50 yd take −4, without darkvision or firelight.",
    "rain": "It is raining: shots take −2, and fire spreads slowly.",
    "fog": "There is fog: nobody sees past 100 yd.",
    "storm": "There is a storm: shots take −4, no fire spreads and nothing flies.",
    "snow": "Snow lies deep: open ground counts as rough.",
}


def pdf(job: Job) -> bytes:
    buffer = memory_file()
    writer = QPdfWriter(buffer)
    letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4))
    if not isinstance(job.world, Battle):
        writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    writer.setPageMargins(QMarginsF())
    writer.setResolution(288)
    chart = paper_chart(job.view()) if isinstance(job.world, Battle) else chart_of(job)
    writer.setTitle(chart.title)
    writer.setCreator("warboard")
    with QPainter(writer) as painter:
        pages = Pages(
            writer, painter, f"{chart.title} · {'for the players' if job.players else 'the GM’s copy'}"
        )
        if isinstance(chart, BattleChart):
            _battle(pages, job, chart)
        else:
            add_map(pages, job, chart, share=1, layout=1800)
        pages.finish(job.progress)
    return bytes(buffer.data().data())


def _battle(pages: Pages, job: Job, chart: BattleChart) -> None:
    battle, summary = job.known, job.summary
    middles = battle.terrain.middles
    sections = [section for section in battle.sections.values() if job.knows.point(middles[section.id])]
    chart.tags = {number: middles[s.id] for number, s in rosters.numbered_sections(sections).items()}
    # A battle opens with initiative rolled, and is still to be briefed.
    fought = any(e.kind not in ("initiative", "acts") for t, log in summary.log.items() if t for e in log)
    add_map(pages, job, chart, share=0.62)
    if fought or summary.over:
        pages.heading(summary.headline)
        pages.paragraph(story_of(summary, job.knows))
    if not summary.over:
        _briefing(pages, battle)
    _objectives(pages, job)
    if fought:
        after_action.add_losses(pages, summary)
    if not job.players:
        _triggers(pages, battle)
    if job.wants_forecast:
        _forecast(pages, job.forecast)
    add_plans(pages, job)
    party: list[Unit] = []
    if not summary.over:
        known = [unit for unit in battle.units.values() if unit.is_hero and job.knows.ratings(unit.side)]
        party = [hero for hero in known if "pc" in hero.tags] or [
            h for h in known if battle.sides[h.side].players
        ]
        hero_cards.add_cards(pages, battle, party)
        hero_cards.add_how_to_play(pages)
    for side in sorted(summary.sides, key=lambda side: not battle.sides[side.id].players):
        rosters.add_roster(pages, battle, side, carded=party)
    rosters.add_walls(pages, battle, sections)
    if fought:
        after_action.add_log(pages, summary)


def _briefing(pages: Pages, battle: Battle) -> None:
    header = battle.header
    facts = [_SKIES[sky] for sky in (header.light, header.weather) if sky in _SKIES]
    facts += [f"The wind blows towards the {header.wind}."] * bool(header.wind)
    if header.briefing or facts:
        pages.heading("Briefing")
        pages.paragraph(header.briefing, 11)
        pages.paragraph(" ".join(facts), colour=GREY)
    if header.notes:
        pages.heading("The GM’s notes")
        pages.paragraph(header.notes)


def _objectives(pages: Pages, job: Job) -> None:
    """Each side's, with the players' own first. A side that has none is told how it wins."""
    battle, goals = job.world, goal_views(job.knows)
    header = battle.header
    for side in sorted(battle.sides.values(), key=lambda side: not side.players):
        lines = [_goal(battle, battle.objectives[g.id], g) for g in goals if g.side == side.id]
        if header.turn_limit and header.holder == side.id and not any(goal.score for goal in goals):
            lines.append(f"Hold out until the end of turn {header.turn_limit}.")
        if side.players and not lines and not header.over:
            foes = [each.name for each in battle.sides.values() if each.id in battle.foes[side.id]]
            lines.append(f"Drive {listed(foes) or 'the enemy'} from the field.")
        if lines:
            yours = job.players and side.players
            title = f"Your objectives, as {side.name}" if yours else f"{possessive(side.name)} objectives"
            pages.heading(title, side.colour, size=12)
            pages.paragraph("\n".join(BULLET + line for line in lines))
    if header.over:
        return
    rules = [f"Turn {header.turn_limit} is the last."] * bool(header.turn_limit)
    rules += ["The side with more points at the end wins."] * any(goal.score for goal in goals)
    pages.paragraph(" ".join(rules), colour=GREY)


def _goal(battle: Battle, objective: Objective, goal: GoalView) -> str:
    """“Save the families (get 3 units to the Caves): 0 of 3 safe. 3 points.”"""
    asks = objective_name(battle, objective.copy(name=""))
    asks = (
        f" ({asks[0].lower()}{asks[1:]})"
        if asks != goal.name and objective.kind in ("destroy", "protect", "escape")
        else ""
    )
    if goal.score:
        worth = f"Worth {counted(goal.score, 'point')}"
    else:
        worth = "Failing loses the battle" if objective.kind in ("protect", "save") else "It wins the battle"
    state = {"met": "achieved", "failed": "failed"}.get(goal.state, goal.progress)
    return f"{goal.name}{asks}: {state}. {worth}.{' Secret.' * (goal.secret and not battle.header.over)}"


def _triggers(pages: Pages, battle: Battle) -> None:
    if battle.triggers:
        pages.heading("Triggers")
    for trigger in battle.triggers.values():
        state = f" (fired on turn {trigger.fired})" if trigger.fired else " (skipped)" * trigger.skipped
        pages.paragraph((trigger.name or trigger.id) + state, bold=True, keep=True)
        words = trigger_in_words(battle, trigger)
        speeches = [outcome for outcome in trigger.then if isinstance(outcome, Say)]
        for speech in speeches:
            words = words.replace(speech.sentence(battle), "read the words below")
        pages.paragraph(f"{words}.", keep=bool(speeches))
        for speech in speeches:
            pages.paragraph(f"“{speech.text.strip()}”", colour=GREY)


def _forecast(pages: Pages, forecast: Forecast | None) -> None:
    pages.heading("Forecast")
    if forecast is None:
        how = "Make one first with F8, or export with --forecast RUNS."
        pages.paragraph(f"None is included. {how}", 9, colour=GREY)
        return
    battle = forecast.position
    rows = [
        (
            side.name,
            f"{forecast.wins(side.id).share:.0%}",
            telling.interval(forecast.wins(side.id)),
            f"{lost.steps:.0f} of {lost.of_steps}",
        )
        for side in battle.sides.values()
        for lost in (forecast.losses(side.id),)
    ]
    columns = (Column(title, 90) for title in ("Wins", "95% sure", "Steps lost"))
    pages.table((Column(f"From {counted(forecast.runs, 'run')}", 0, ink.LEFT), *columns), rows)
    pages.gap()
    lines = [f"It usually ends on {telling.spread(forecast.turns)}."]
    lines += [f"{forecast.draws.share:.0%} are draws."] * bool(forecast.draws.share)
    lines += [telling.walls(forecast)] if battle.sections else []
    lines += [f"On average {forecast.burnt:.0%} of the buildings burn."] * bool(forecast.burnt)
    pages.paragraph(" ".join(lines))
    for side, name, chance in telling.objective_chances(forecast):
        pages.paragraph(f"{BULLET}{name} ({side}): met in {chance:.0%}")
    if heroes := [f"{u.name} {forecast.fate(u)[0]:.0%}" for u in forecast.units if "pc" in u.tags]:
        pages.paragraph(f"Still standing at the end: {listed(heroes)}.")
