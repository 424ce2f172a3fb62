"""What the Forecast panel shows: of one forecast, of two side by side, or of a search for an even fight."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from warboard.forecast import telling
from warboard.forecast.balance import Balance, kind_name
from warboard.forecast.figures import Estimate, Forecast, gain
from warboard.model import Side, Unit
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.reports.places import square_at
from warboard.rules.turn.objectives import objective_name
from warboard.ui.battle.autoplay.charts import Bar, Bars, Row, Turns, Words

_GREY, _EMBERS = "#80858f", "#d9671e"
_MOST_UNITS = 70  # of a side; more are shown by kind
_MOST_LISTED = 4  # endings, and sections


def _chance(estimate: Estimate, colour: str, roomy: bool) -> Bar:
    text = f"{estimate.share:.0%}" + (f"  ({telling.interval(estimate)})" if roomy else "")
    return Bar(estimate.share, text, colour, interval=(estimate.low, estimate.high))


def _sides(forecasts: Sequence[Forecast]) -> list[Side]:
    return list({side.id: side for each in forecasts for side in each.position.sides.values()}.values())


def _each(forecasts: Sequence[Forecast], sentences: Sequence[str]) -> list[Row]:
    marks = ("A: ", "B: ") if len(forecasts) > 1 else ("",)
    return [Words(mark + sentence) for mark, sentence in zip(marks, sentences, strict=True)]


def chances(forecasts: Sequence[Forecast]) -> list[Row]:
    """The rows that say who is likely to win."""
    alone = len(forecasts) == 1
    rows: list[Row] = [Words("Chance to win" if alone else "Chance to win: A, then B", heading=True)]
    for side in _sides(forecasts):
        rows.append(
            Bars(side.name, [_chance(f.wins(side.id), side.colour, alone) for f in forecasts], tall=True)
        )
    if any(each.draws.share for each in forecasts):
        rows.append(Bars("Draw", [_chance(each.draws, _GREY, alone) for each in forecasts], tall=True))
    if alone:
        if forecasts[0].shut_out:
            rows.append(Words(telling.walls(forecasts[0])))
        endings = telling.endings(forecasts[0])[:_MOST_LISTED]
        if not all(run.unopposed for run in forecasts[0].outcomes.values()):
            rows += [
                Words(f"{share:.0%} {' and '.join(who) or 'Draw'}: {why}") for who, why, share in endings
            ]
    else:
        gains = (
            telling.gain_in_words(side.name, gain(forecasts[0], forecasts[1], side.id))
            for side in _sides(forecasts)
        )
        rows.append(Words("\n".join(("B against A, on the same dice:", *gains))))
    return rows


def details(forecasts: Sequence[Forecast]) -> list[Row]:
    """The rows under the chances: length, walls, losses and each unit's fate."""
    rows = [*_stakes(forecasts), Words("Length", heading=True), Turns([each.turns for each in forecasts])]
    rows += _each(forecasts, [f"It usually ends on {telling.spread(each.turns)}." for each in forecasts])
    if any(each.position.sections for each in forecasts):
        rows += _walls(forecasts)
    rows.append(Words("Expected losses, in Steps", heading=True))
    for side in _sides(forecasts):
        losses = [each.losses(side.id) for each in forecasts]
        bars = [
            Bar(n.steps / (n.of_steps or 1), f"{n.steps:.0f} of {n.of_steps}", side.colour) for n in losses
        ]
        rows.append(Bars(side.name, bars))
        rows += _each(
            forecasts,
            [f"{n.destroyed:.1f} of {n.of_units} units destroyed, {n.routed:.1f} routed" for n in losses],
        )
    for side in _sides(forecasts):
        rows += [Words(f"{side.name}: chance to survive", heading=True), *_survival(forecasts, side)]
    return [*rows, Words("Solid: still fighting at the end. Pale: routed, but alive.")]


def _stakes(forecasts: Sequence[Forecast]) -> list[Row]:
    rows: list[Row] = []
    for side in _sides(forecasts):
        goals = {
            o.id: (f.position, o)
            for f in forecasts
            for o in f.position.objectives.values()
            if o.side == side.id
        }
        if goals:
            rows.append(Words(f"{side.name}: chance of each objective", heading=True))
        for id_, (battle, objective) in goals.items():
            bars = [
                _chance(f.chance(id_), side.colour, roomy=False) if id_ in f.position.objectives else None
                for f in forecasts
            ]
            # On a line of its own, since it is longer than a unit's name.
            rows += [Words(objective_name(battle, objective)), Bars("", bars)]
    if any(each.burnt for each in forecasts):
        burnt = [Bar(each.burnt, f"{each.burnt:.0%}", _EMBERS) for each in forecasts]
        rows += [Words("How much burns, on average", heading=True), Bars("Buildings", burnt)]
    return rows


def _walls(forecasts: Sequence[Forecast]) -> list[Row]:
    rows: list[Row] = [Words("When the walls fall", heading=True)]
    if any(each.first_breach_turns for each in forecasts):
        rows.append(Turns([each.first_breach_turns for each in forecasts]))
    if len(forecasts) > 1 or not forecasts[0].shut_out:  # or it has been said with the chances
        rows += _each(forecasts, [telling.walls(each) for each in forecasts])
    likeliest = {
        id_: each.position for each in forecasts for id_, _ in telling.first_breaches(each)[:_MOST_LISTED]
    }
    for id_, battle in likeliest.items():
        square = square_at(battle, battle.terrain.middles[id_])
        name = f"{'Gate' if battle.sections[id_].gate else 'Wall'} at {square}"
        shares = [each.share(each.first_breaches[id_]) for each in forecasts]
        rows.append(Bars(name, [Bar(share, f"first in {share:.0%}", _GREY) for share in shares]))
    return rows


def _survival(forecasts: Sequence[Forecast], side: Side) -> list[Row]:
    units = {unit.id: unit for each in forecasts for unit in each.units if unit.side == side.id}
    groups: dict[str, list[Unit]] = {}
    for unit in sorted(units.values(), key=lambda unit: not unit.is_hero):
        by_kind = len(units) > _MOST_UNITS and not unit.is_hero
        groups.setdefault(f"kind {kind_name(unit)}" if by_kind else unit.id, []).append(unit)
    rows: list[Row] = []
    present = [{unit.id for unit in each.units} for each in forecasts]
    for group in groups.values():
        bars: list[Bar | None] = []
        for forecast, ids in zip(forecasts, present, strict=True):
            fates = [forecast.fate(unit) for unit in group if unit.id in ids]
            stays, routs = (sum(fate[index] for fate in fates) / (len(fates) or 1) for index in (0, 1))
            bars.append(Bar(stays, f"{stays:.0%}", side.colour, routs) if fates else None)
        rows.append(Bars(group[0].name if len(group) == 1 else f"{kind_name(group[0])} ×{len(group)}", bars))
    return rows


def counts(balance: Balance) -> list[Row]:
    """The rows of a search for an even fight: the chance with each number of units tried."""
    side, name = balance.battle.sides[balance.unit.side], kind_name(balance.unit)
    rows: list[Row] = [Words(f"{side.name}: chance to win, with…", heading=True)]
    for count, forecast in sorted(balance.tried.items()):
        rows.append(
            Bars(f"{count} × {name}", [_chance(forecast.wins(side.id), side.colour, True)], tall=True)
        )
    return [*rows, Words(balance.verdict())] if balance.done else rows


def paint_on_map(painter: QPainter, camera: Camera, forecast: Forecast, under: bool) -> None:
    """Where units die, under the tokens; which section falls first, over them."""
    if under:
        most = max(forecast.deaths.values(), default=1)
        overlays.heat(
            painter, camera, {cell: n / most for cell, n in forecast.deaths.items() if 25 * n >= most}
        )
        return
    terrain = forecast.position.terrain
    for id_, share in reversed(telling.first_breaches(forecast)[:_MOST_LISTED]):
        if share >= 0.02:
            overlays.line(painter, camera, terrain.section_points[id_], ink.GOLD, 3 + 6 * share)
            overlays.tag(
                painter, camera, terrain.middles[id_], f"Falls first: {share:.0%}", ink.GOLD, size=11
            )
