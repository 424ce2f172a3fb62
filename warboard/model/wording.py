"""Small phrases that events and the rules both use."""

from collections.abc import Sequence
from typing import NamedTuple

from warboard.model.spells import GRANTS, Grant


class Told(NamedTuple):
    """An event in words, with no verb that must agree with a name, since that may be singular or plural."""

    title: str
    roll: str = ""
    result: str = ""


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def count_steps(steps: int) -> str:
    return counted(steps, "Step")


def listed(phrases: Sequence[str]) -> str:
    """“a, b and c”."""
    return " and ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))


def some_of(names: Sequence[str], *, most: int = 3, rest: str = "more") -> str:
    """“Pikes 1, Pikes 2 and 3 more”."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} {rest}"]
    return listed(names)


def capitalised(text: str) -> str:
    """Raise the first letter, and unlike `str.capitalize` leave the names in the rest alone."""
    return text[:1].upper() + text[1:]


def mid_sentence(name: str) -> str:
    """“the gate”, for “The gate”."""
    return f"t{name[1:]}" if name.startswith("The ") else name


def effect_in_words(
    name: str,
    *,
    offense: int,
    defense: int,
    quality: int,
    slow: bool,
    only: str = "",
    grants: Sequence[Grant] = (),
) -> str:
    """“Slow (−2 Offense, half movement)”."""
    figures = (("Offense", offense), ("Defense", defense), ("morale", quality))
    does = [f"{signed(value)} {what}" for what, value in figures if value]
    if only and (offense or defense):
        does[bool(offense) + bool(defense) - 1] += f" in {only} attacks"
    does += ["half movement"] if slow else []
    does += [GRANTS[grant] for grant in grants]
    return f"{name} ({', '.join(does)})" if does else name
