"""A creature's attacks as the figures that a duel shows: name, to-hit, damage and how many a round."""

import re

from warboard.importers.creatures.attacks import PrintedAttack
from warboard.library.armies import stem
from warboard.model.units import AttackFigures

_MOST_ATTACKS = 12
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_NUMBERS, 1)}
_COUNT = rf"\b({'|'.join(_COUNTS)}|[1-9])\b"
_WORDS = r"([a-z' -]{2,40}?)"
_DASH = r" ?[-–—] ?or | ?[–—]| - "
_COUNTED = re.compile(
    rf"{_COUNT} (?:(?:melee |ranged )?attacks? )?(?:with|to) {_WORDS}(?=[,.:;]|$| and | or |{_DASH})"
    rf"|{_COUNT} {_WORDS} attacks?"
)
_TWICE = re.compile(rf"uses? {_WORDS} twice")
_ANY_WEAPON = re.compile(rf"{_COUNT} (melee |ranged )?(?:weapon )?attacks")


def attack_figures(attacks: list[PrintedAttack], multiattack: str) -> tuple[AttackFigures, ...]:
    """`multiattack` is that action's text, in lower case. The attacks that it names come first."""
    named: dict[str, PrintedAttack] = {}
    for attack in attacks:
        if len(named) < _MOST_ATTACKS:
            named.setdefault(stem(attack.name), attack)
    times = _times(named, multiattack[:400])
    return tuple(
        AttackFigures(
            name=attack.name,
            to_hit=attack.to_hit,
            damage=attack.dice,
            times=times.get(key, attack.times),
            range=attack.range,
        )
        for key, attack in sorted(named.items(), key=lambda pair: pair[0] not in times)
    )


def _times(attacks: dict[str, PrintedAttack], multiattack: str) -> dict[str, int]:
    sentence = next((one for one in multiattack.split(". ") if "attack" in one), "")
    times: dict[str, int] = {}
    for found in _COUNTED.finditer(multiattack):
        for key in _mentioned(attacks, found[2] or found[4])[:1]:
            times.setdefault(key, _number(found[1] or found[3]))
    for found in _TWICE.finditer(multiattack):
        for key in _mentioned(attacks, found[1])[:1]:
            times.setdefault(key, 2)
    itemised = ":" in sentence and times
    for found in () if itemised else _ANY_WEAPON.finditer(sentence):
        fitting = [
            key
            for key, attack in attacks.items()
            if (attack.range if found[2] == "ranged " else attack.melee)
        ]
        for key in _mentioned(attacks, sentence) or fitting:
            times.setdefault(key, _number(found[1]))
    return times


def _mentioned(attacks: dict[str, PrintedAttack], words: str) -> list[str]:
    """The attacks that the words name, the longest name first, so that a Tail Spike is no Tail."""
    stems = f" {stem(words)} "
    return sorted((key for key in attacks if f" {key} " in stems), key=len, reverse=True)


def _number(count: str) -> int:
    return _COUNTS.get(count) or int(count)
