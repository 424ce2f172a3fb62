"""Every word of the two vocabularies, by its key, in the order that a menu offers them."""

from warboard.rules.script import (
    conditions,
    delaying,
    field_outcomes,
    fire_outcomes,
    hero_outcomes,
    siege_outcomes,
    strike_outcomes,
    unit_outcomes,
)
from warboard.rules.script.vocabulary import Condition, Outcome

CONDITIONS: dict[str, type[Condition]] = {
    kind.KEY: kind
    for kind in (
        conditions.TurnBegins,
        conditions.Falls,
        conditions.Reaches,
        conditions.Below,
        conditions.Burnt,
        conditions.After,
        conditions.Cue,
        conditions.AllOf,
        conditions.AnyOf,
    )
}
OUTCOMES: dict[str, type[Outcome]] = {
    kind.KEY: kind
    for kind in (
        field_outcomes.Say,
        unit_outcomes.Bring,
        field_outcomes.Breach,
        field_outcomes.OpenGate,
        field_outcomes.ShutGate,
        siege_outcomes.Topple,
        fire_outcomes.IgniteOutcome,
        fire_outcomes.DouseOutcome,
        strike_outcomes.StrikeOutcome,
        strike_outcomes.EffectOutcome,
        hero_outcomes.Harm,
        unit_outcomes.Heal,
        unit_outcomes.RallyOutcome,
        unit_outcomes.CheckMorale,
        unit_outcomes.ActAgain,
        unit_outcomes.Push,
        hero_outcomes.Lure,
        hero_outcomes.Carry,
        hero_outcomes.Banish,
        unit_outcomes.TakeStance,
        unit_outcomes.Reveal,
        unit_outcomes.Hide,
        hero_outcomes.GoUnseen,
        unit_outcomes.Join,
        field_outcomes.SetLight,
        field_outcomes.SetWeather,
        delaying.Delay,
        field_outcomes.Score,
        field_outcomes.Wins,
    )
}
