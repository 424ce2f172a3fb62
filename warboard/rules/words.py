"""Units and effects in a GM's words."""

from collections.abc import Sequence

from warboard.model import Effect, Unit
from warboard.model.wording import count_steps as count_steps
from warboard.model.wording import effect_in_words
from warboard.model.wording import signed as signed


def possessive(name: str) -> str:
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def who(units: Sequence[Unit]) -> str:
    """One unit by its name, and more by their number."""
    return units[0].name if len(units) == 1 else f"{len(units)} units"


def describe_effect(effect: Effect) -> str:
    """“Slow (−2 Offense, half movement)”."""
    return effect_in_words(
        effect.name,
        offense=effect.offense,
        defense=effect.defense,
        quality=effect.quality,
        slow=effect.effect == "slow",
        only=effect.only,
        grants=effect.grants,
    )


def nature(unit: Unit) -> list[str]:
    """Its tags, ways of moving and defences, in a word or two each."""
    found = ["PC" if tag == "pc" else tag.replace("-", " ") for tag in unit.tags]
    found += [mode for mode in ("climb", "swim") if getattr(unit, mode) is not None]
    for word, types in (
        ("resists", unit.resistant),
        ("immune to", unit.immune),
        ("vulnerable to", unit.vulnerable),
    ):
        found += [f"{word} {', '.join(types)}"] if types else []
    return found
