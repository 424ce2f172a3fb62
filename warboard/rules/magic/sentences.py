"""What a spell does, in a sentence."""

from warboard.geometry.cells import CELL, range_in_cells
from warboard.model import Battle, Spell
from warboard.model.wording import capitalised, count_steps, signed
from warboard.rules.magic.aiming import FROM_THE_CASTER, yards


def spell_sentence(battle: Battle, spell: Spell) -> str:
    """“A fire attack on everyone in a circle 13 yd in radius within 50 yd.”"""
    where = _where(battle, spell)
    whom = where if spell.shape == "units" else f"everyone in {where}"
    figures = [
        f"{signed(n)} {what}" for what, n in (("Offense", spell.offense), ("morale", spell.quality)) if n
    ]
    article = "an" if spell.damage[:1] in "aeiou" else "a"
    does = {
        "blast": f"{article} {spell.damage} attack on {whom}",
        "heal": f"{count_steps(spell.steps)} back for {whom}",
        "barrier": f"{where} that stops movement and attacks",
        "hazard": f"{where} that attacks with {spell.damage} whoever is in it or crosses it",
        "obscure": f"−4 on shots into or through {where}",
        "fear": f"a morale check for {whom}",
        "slow": f"on a magic hit, {' and '.join([*figures, 'half movement'])} for {whom}",
    }.get(spell.effect, f"{' or '.join(figures) or 'nothing'} for {whom}")
    return f"{capitalised(does)}{', not two turns running' * spell.breath}."


def _where(battle: Battle, spell: Spell) -> str:
    within = "" if spell.shape in FROM_THE_CASTER else f" within {range_in_cells(spell.range) * CELL} yd"
    if spell.shape != "units":
        size = f"{yards(battle, spell.size):.0f} yd"
        measure = {"circle": f"{size} in radius", "cube": f"{size} across"}.get(spell.shape, f"{size} long")
        return f"a {spell.shape} {measure}{within}"
    one, many = ("a friend", "friends") if spell.for_friends else ("an enemy", "enemies")
    return f"{one if spell.targets == 1 else f'up to {spell.targets} {many}'}{within}"
