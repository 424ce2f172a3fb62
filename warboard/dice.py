"""The only source of chance.

A die is a hash of what it is rolled for, so an extra roll shifts no other, undo is no re-roll,
and two plans can be compared on the same dice.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Literal, Protocol

Asking = Literal["marked", "all", "never"]


def die(sides: int, seed: int, key: str) -> int:
    """The face, from 1 to `sides`, that this seed gives for this key."""
    return int.from_bytes(blake2b(f"{seed}|{key}".encode(), digest_size=8).digest()) % sides + 1


def new_seed() -> int:
    return secrets.randbelow(2**48 - 1) + 1


class RollRequest(Protocol):
    """The record of what a die is wanted for."""

    def question(self) -> str:
        """Say who rolls and what for."""

    def prompt(self) -> str:
        """Say that, with the figures."""


class RollNeeded(Exception):
    """A command wants a real die. Submit it again with `rolls[key]` set."""

    def __init__(self, key: str, sides: int, prompt: str, request: RollRequest | None = None) -> None:
        super().__init__(prompt)
        self.key = key
        self.sides = sides
        self.prompt = prompt
        self.request = request
        self.parties: tuple[str, ...] = ()  # the ids of whoever it concerns


@dataclass(frozen=True, slots=True)
class Dice:
    """How one command gets its rolls."""

    rolls: Mapping[str, int | None] = field(default_factory=dict)  # typed faces; None is "roll it for me"
    ask: Asking = "marked"  # whose rolls are typed: those set to ask, everyone's, or nobody's
    salt: int = 0  # the GM's re-roll

    def roll(
        self, sides: int, seed: int, key: str, request: RollRequest | str, marked: bool = False
    ) -> tuple[int, bool]:
        """The face, and whether it was typed."""
        if key in self.rolls:
            face = self.rolls[key]
            if face is not None:
                if not 1 <= face <= sides:
                    raise ValueError(f"A d{sides} cannot show {face}.")
                return face, True
        elif self.ask == "all" or (marked and self.ask == "marked"):
            if isinstance(request, str):
                raise RollNeeded(key, sides, request)
            raise RollNeeded(key, sides, request.prompt(), request)
        return die(sides, seed, f"{key}|{self.salt}" if self.salt else key), False
