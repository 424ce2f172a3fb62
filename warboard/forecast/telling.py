"""A forecast in words, and as the data that `--json` prints."""

from collections import Counter
from typing import Any

from warboard.forecast.figures import PICKS, Estimate, Forecast, quantile
from warboard.geometry.cells import cell_at, centre, square_name
from warboard.model import Battle
from warboard.rules.status import name_of, with_square
from warboard.rules.turn.objectives import objective_name

_LISTED = 5  # sections


def interval(estimate: Estimate) -> str:
    return f"{estimate.low * 100:.0f}–{estimate.high:.0%}"


def section_name(battle: Battle, id_: str) -> str:
    name = name_of(battle, battle.sections[id_])
    return with_square(name[0].upper() + name[1:], square_name(cell_at(battle.terrain.middles[id_])))


def spread(turns: Counter[int]) -> str:
    low, median, high = (quantile(turns, share) for share in (0.1, 0.5, 0.9))
    return f"turn {median}" + (f" (8 in 10: {low} to {high})" if low < high else "")


def first_breaches(forecast: Forecast) -> list[tuple[str, float]]:
    """The sections that are ever the first to fall, with their chances, likeliest first."""
    ranked = sorted(forecast.first_breaches.items(), key=lambda item: (-item[1], item[0]))
    return [(id_, forecast.share(runs)) for id_, runs in ranked]


def walls(forecast: Forecast) -> str:
    turns = forecast.first_breach_turns
    text = "The walls are never breached."
    if turns:
        text = f"Breached in {forecast.share(turns.total()):.0%}, usually on {spread(turns)}."
    if forecast.is_siege:
        text += f" The besiegers get inside in {forecast.share(forecast.entries):.0%}"
        text += ": they need more ladders, rams or engines." if forecast.shut_out else "."
    return text


def change_in_words(gain: Estimate) -> str:
    points = f"{gain.share * 100:+.0f} points ({gain.low * 100:+.0f} to {gain.high * 100:+.0f})"
    verdict = "better" if gain.low > 0 else "worse" if gain.high < 0 else "no clear difference"
    return f"{points.replace('-', '−')}, {verdict}"


def gain_in_words(side: str, gain: Estimate) -> str:
    return f"For {side}: {change_in_words(gain)}."


def endings(forecast: Forecast) -> list[tuple[list[str], str, float]]:
    """The winners' names, why, and how often; commonest first."""
    ranked = sorted(forecast.endings.items(), key=lambda item: (-item[1], item[0]))
    sides = forecast.position.sides
    return [([sides[id_].name for id_ in winners], why, forecast.share(n)) for (winners, why), n in ranked]


def objective_chances(forecast: Forecast) -> list[tuple[str, str, float]]:
    """Each objective's side and name, and how often it is met."""
    battle = forecast.position
    return [
        (battle.sides[o.side].name, objective_name(battle, o), forecast.chance(o.id).share)
        for o in battle.objectives.values()
    ]


def as_lines(forecast: Forecast) -> list[str]:
    battle = forecast.position
    names = ["Draw", *(side.name for side in battle.sides.values()), *(unit.name for unit in forecast.units)]
    width = max(map(len, names))
    lines = [f"{'':{width}}  Wins  95% sure  Steps lost    Units destroyed, routed"]
    for side in battle.sides.values():
        wins, lost = forecast.wins(side.id), forecast.losses(side.id)
        steps = f"{lost.steps:.1f} of {lost.of_steps}"
        units = f"{lost.destroyed:.1f}, {lost.routed:.1f} of {lost.of_units}"
        lines.append(f"{side.name:{width}}  {wins.share:4.0%}  {interval(wins):8}  {steps:12}  {units}")
    lines += [f"{'Draw':{width}}  {forecast.draws.share:4.0%}  {interval(forecast.draws)}", ""]
    lines.append(f"It usually ends on {spread(forecast.turns)}.")
    lines += [
        f"  {share:4.0%}  {' and '.join(who) or 'Draw'}: {why}" for who, why, share in endings(forecast)
    ]
    if battle.objectives:
        lines += ["", "Objectives met"]
        lines += [f"  {chance:4.0%}  {side}: {name}" for side, name, chance in objective_chances(forecast)]
    if forecast.burnt:
        lines += ["", f"On average {forecast.burnt:.0%} of the buildings burn."]
    if battle.sections:
        lines += ["", walls(forecast)]
        for id_, share in first_breaches(forecast)[:_LISTED]:
            lines.append(f"  {share:4.0%}  first: {section_name(battle, id_)} ({id_})")
    for side in battle.sides.values():
        lines += ["", f"{side.name:{width}}  Survives  Routs  Destroyed"]
        for unit in sorted((u for u in forecast.units if u.side == side.id), key=lambda u: not u.is_hero):
            survives, routs, destroyed = forecast.fate(unit)
            lines.append(f"{unit.name:{width}}  {survives:8.0%}  {routs:5.0%}  {destroyed:9.0%}")
    return lines


def _turns(turns: Counter[int]) -> dict[str, int | None]:
    shares = {"low": 0.1, "median": 0.5, "high": 0.9}
    return {name: quantile(turns, share) if turns else None for name, share in shares.items()}


def as_data(forecast: Forecast) -> dict[str, Any]:
    battle, share = forecast.position, forecast.share
    sides = {side.name: side.id for side in battle.sides.values()}
    return {
        "runs": forecast.runs,
        "seed": forecast.seed,
        "wins": {name: forecast.wins(id_).share for name, id_ in sides.items()},
        "draws": forecast.draws.share,
        "intervals": {name: forecast.wins(id_)[1:] for name, id_ in sides.items()},
        "turns": {"mean": forecast.mean_turns, **_turns(forecast.turns)},
        "endings": [{"winners": who, "reason": why, "share": often} for who, why, often in endings(forecast)],
        "losses": {name: forecast.losses(id_)._asdict() for name, id_ in sides.items()},
        "units": [
            {"id": unit.id, "name": unit.name, "side": battle.sides[unit.side].name}
            | dict(zip(("survives", "routs", "destroyed"), forecast.fate(unit), strict=True))
            for unit in forecast.units
        ],
        "breach": {
            "share": share(forecast.first_breach_turns.total()),
            **_turns(forecast.first_breach_turns),
        },
        "entered": share(forecast.entries) if forecast.is_siege else None,
        "sections": [
            {"id": id_, "breached": share(turns.total()), "first": share(forecast.first_breaches[id_])}
            | _turns(turns)
            for id_, turns in sorted(forecast.breach_turns.items())
        ],
        "objectives": [
            {"name": name, "side": side, "chance": chance}
            for side, name, chance in objective_chances(forecast)
        ],
        "burnt": forecast.burnt,
        "deaths": [{"at": centre(cell), "mean": share(n)} for cell, n in sorted(forecast.deaths.items())],
        "picks": {name: {which: forecast.pick(which, id_) for which in PICKS} for name, id_ in sides.items()},
    }
