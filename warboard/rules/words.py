"""Events in a GM's words."""

from collections.abc import Sequence
from typing import NamedTuple

from warboard.geometry.cells import square_name
from warboard.model import Effect, Event, Modifier, Unit

TIERS = ("Light hit", "Solid strike", "Devastating blow")
# Unit names may be singular or plural, so the log avoids verbs that would have to agree with them.
_ATTACKS = {"melee": "melee", "ranged": "shot", "magic": "smite"}


class Told(NamedTuple):
    title: str
    roll: str = ""
    result: str = ""


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def possessive(name: str) -> str:
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def count_steps(steps: int) -> str:
    return "1 Step" if steps == 1 else f"{steps} Steps"


def who(units: Sequence[Unit]) -> str:
    """One unit by its name, and more by their number."""
    return units[0].name if len(units) == 1 else f"{len(units)} units"


def describe_effect(effect: Effect) -> str:
    """“Slow (−2 Offense, half movement)”."""
    figures = (("Offense", effect.offense), ("Defense", effect.defense), ("morale", effect.quality))
    does = [f"{signed(value)} {what}" for what, value in figures if value]
    does += ["half movement"] if effect.effect == "slow" else []
    return f"{effect.name} ({', '.join(does)})" if does else effect.name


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


def _named(modifiers: tuple[Modifier, ...], defense: bool) -> str:
    named = [f"{name} {signed(value)}" for name, value, on in modifiers if (on == "defense") == defense]
    return f" (incl. {', '.join(named)})" if named else ""


def _roll(event: Event) -> str:
    if not event.face:
        return ""
    face = f"{event.face} (typed)" if event.typed else str(event.face)
    bonus = f"{'−' if event.bonus < 0 else '+'} {abs(event.bonus)}{_named(event.modifiers, False)}"
    return (
        f"{face} {bonus} = {event.face + event.bonus} against {event.against}{_named(event.modifiers, True)}"
    )


def _outcome(event: Event) -> str:
    margin = event.face + event.bonus - event.against
    if "immune" in event.notes:
        return f"Immune to {event.damage}"
    if margin < 0:
        return "Miss"
    if event.result == "slowed":
        return "Slowed to half movement"
    notes = f" ({'; '.join(event.notes)})" if event.notes else ""
    ending = f", {event.result}" if event.result else ""
    lost = count_steps(event.steps) if event.steps else "no loss"
    return f"{TIERS[min(margin // 5, 2)]}: {lost}{notes}{ending}"


def tell(event: Event) -> Told:
    actor, target, what = event.actor_name, event.target_name, event.what
    match event.kind:
        case "initiative":
            return Told(f"{actor}: initiative {event.face}{' (typed)' if event.typed else ''}")
        case "turn":
            return Told(f"Turn {event.steps}")
        case "acts":
            return Told(f"{actor} to act")
        case "move":
            start, end = square_name(event.cells[0]), square_name(event.cells[-1])
            way = f"{start} to {end}" if start != end else f"within {end}"
            return Told(
                f"{actor}: {'falling back, ' if what else ''}{way}{f', joining {target}' if target else ''}"
            )
        case "attack":
            blow = f"{_ATTACKS.get(what, what)} {'at' if what == 'ranged' else 'on'} {target}"
            return Told(f"{actor}: {blow}" if actor else blow, _roll(event), _outcome(event))
        case "cast":
            return Told(f"{actor}: {what}" if actor else what)
        case "effect":
            return Told(
                f"{what} on {target}", "", ", ".join(f"{signed(v)} {n}" for n, v, _ in event.modifiers)
            )
        case "ends":
            return Told(f"{what} ends: {event.result}")
        case "morale":
            return Told(f"{actor}: morale, {what}", _roll(event), event.result.capitalize())
        case "concentration":
            return Told(f"{actor}: concentration", _roll(event), event.result.capitalize())
        case "reveal":
            return Told(f"{actor} revealed at {square_name(event.cells[0])}")
        case "arrive":
            return Told(f"{actor}: onto the field at {square_name(event.cells[0])}")
        case "victory":
            return Told(what, "", event.result[:1].upper() + event.result[1:])
        case _:
            return Told(what)
