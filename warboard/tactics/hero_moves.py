"""Where a hero goes: which unit it joins."""

from warboard.geometry.cells import (
    HERE_AND_AROUND,
    Cell,
    distance,
    offsets_within,
    those_within,
)
from warboard.model import Unit
from warboard.rules.combat.modifiers import AURA
from warboard.rules.combat.targeting import attack_range
from warboard.rules.position.passage import allowance
from warboard.rules.status import steps_left
from warboard.tactics.blows import adjacent_enemies, glance
from warboard.tactics.moves import LEAVING_COVER, footings, host_in, progress_of
from warboard.tactics.outlook import FEEBLE, STRONG_COVER
from warboard.tactics.roles import is_siege_train, shoots
from warboard.tactics.survey import Survey

HERO_BLOW = 3  # cells of progress that a hero gives for a Step


def hero(survey: Survey, unit: Unit) -> Cell:
    """Into the ranks of a sound unit, where its aura and its own blows do most."""
    battle, start, danger = survey.battle, unit.cell, survey.danger
    precious = unit.id in survey.precious
    in_the_fight = unit.joined and start in survey.fray
    if in_the_fight and not precious and start not in survey.burning:
        return start
    ends = footings(survey, unit, joining=True)
    progress = progress_of(survey, unit, ends)
    radius = AURA if "leader" in unit.tags else 1 if "medic" in unit.tags or unit.spells else 0
    aura = offsets_within(radius, survey.diagonal)
    fray = those_within(survey.fray, start, allowance(battle, unit) + radius + 1, survey.diagonal)
    dug_in = survey.shelter[start] >= STRONG_COVER and not survey.must_attack and not survey.stalled
    breaches = those_within(survey.walls.gaps, start, allowance(battle, unit) + 2, 1) if survey.walls else []
    sniped = precious and any(
        ("indirect" in e.tags or battle.flies(e))
        and distance(start, e.cell) <= attack_range(e, "ranged") + allowance(battle, e)
        for e in survey.enemies
    )
    scores = {}
    for cell, ground in ends.items():
        host = host_in(survey, unit, cell) if cell in battle.at else None
        guarded = host is not None and not (host.hidden or host.is_hero or host.is_civilian)
        score = ground + 0.5 * max(progress[cell], -3)
        if fray:
            score += 0.4 * len([other for other in fray if other - cell in aura])
        if host and guarded:
            score += 0.6 * min(steps_left(battle, host), 4) + (
                0 if shoots(host) or is_siege_train(host) else 1
            )
            score -= 2 * bool(host.fall_back) + 1.5 * (host.mo <= FEEBLE and not host.ro)
            # One fireball should not take every hero.
            score -= sum(other is not unit for other in battle.at[cell] if other.joined)
        elif host:
            score -= 1
        if dug_in and survey.shelter[cell] < STRONG_COVER and cell not in survey.fray:
            score -= LEAVING_COVER
        if precious:
            # The enemy's reach is reckoned with the walls shut, so a breach is shunned by name.
            in_front = cell in survey.fray or any(cell - gap in HERE_AND_AROUND for gap in breaches)
            score -= 2 * min(danger[cell], 4) + 1.5 * min(len(survey.near(cell, 3)), 3)
            score -= 6 * in_front + 3 * (cell in survey.terrain.walled)
            # No single attack can pick him out of the ranks, which is worth even the front under fire.
            score += (16 if sniped else 0 if in_front else 8) * guarded
        elif cell in danger:
            score -= min(danger[cell], 4) * (0.1 if guarded else 0.7)
            if enemies := adjacent_enemies(survey, cell):
                score += HERO_BLOW * max([glance(survey, unit, cell, enemy, "melee") for enemy in enemies])
        scores[cell] = score
    return max(scores, key=scores.__getitem__)
