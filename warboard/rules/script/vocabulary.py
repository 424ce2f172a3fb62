"""What every condition and outcome has. Triggers, exploits, deeds and plan phases are all made of these.

A word is one frozen dataclass. Its `KEY` is its name in files, and its first field is what follows that key.
Its `FORM` is its sentence, with a gap for each field that a form shows. A field's `Pick` says what it names.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import cache
from string import Formatter
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self, cast, get_type_hints

from warboard.model import Battle, Section, Unit
from warboard.model.script import Then, When
from warboard.model.wording import listed
from warboard.rules.combat.modifiers import Strike
from warboard.rules.play import Play
from warboard.rules.script.references import Scope as Scope
from warboard.rules.script.references import name_of_reference, names_in_words, refers_to, things_named
from warboard.timeline import Value

PickKind = Literal["who", "target", "section", "gate", "area", "side", "step"]


class Pick(NamedTuple):
    """What a field names.

    `who` is units, sides, groups and areas; `target` is those or wall sections; `step` a trigger or phase.
    """

    kind: PickKind


Who = Annotated[tuple[str, ...], Pick("who")]
Targets = Annotated[tuple[str, ...], Pick("target")]
Sections = Annotated[tuple[str, ...], Pick("section")]
Gates = Annotated[tuple[str, ...], Pick("gate")]
AreaId = Annotated[str, Pick("area")]
SideId = Annotated[str, Pick("side")]
StepId = Annotated[str, Pick("step")]


@dataclass(frozen=True, slots=True)
class Word(Value):
    FORM: ClassVar[str]
    SINGULAR: ClassVar[dict[str, str]] = {}  # how the words of its form change when `who` is only one
    LABEL: ClassVar[str]  # in a menu of words
    BLANKS: ClassVar[dict[str, str]] = {}  # what a form's gap says while its field is empty or 0
    NEEDS_DOER: ClassVar[bool] = False  # it means nothing in a trigger

    def sentence(self, battle: Battle) -> str:
        """It in a phrase, such as “bring on Wave two”."""
        gaps = (name for _, name, _, _ in Formatter().parse(self.FORM) if name)
        return self.FORM.format_map({name: self.in_words(battle, name) for name in gaps})

    def in_words(self, battle: Battle, field: str) -> str:
        value, pick = getattr(self, field), picks(type(self)).get(field)
        if pick is None:
            return str(value)
        if isinstance(value, str):
            return name_of_reference(battle, pick, value) if value else "…"
        return names_in_words(battle, pick, value) if value else "its target"

    def references(self) -> Iterator[tuple[str, PickKind, str]]:
        """Each field that names something, with its kind and one of its names."""
        for field, pick in picks(type(self)).items():
            value = getattr(self, field)
            for name in filter(None, (value,) if isinstance(value, str) else value):
                yield field, pick, name

    def faults(self, battle: Battle) -> Iterator[str]:
        """What is wrong with it in a trigger, where it has no actor and no target. Each follows its name."""
        for _, pick, name in self.references():
            if not refers_to(battle, pick, name):
                yield f"names “{name}”, which is not in this battle"
        for field in picks(type(self)):
            if not getattr(self, field) and field not in self.optional():
                yield f"names nothing for “{self.KEY}”"

    def optional(self) -> tuple[str, ...]:
        """The fields that may name nothing."""
        return ()


@dataclass(frozen=True, slots=True)
class Condition(Word, When):
    def holds(self, battle: Battle) -> bool:
        raise NotImplementedError

    def why_never(self, battle: Battle) -> str:
        """Why it cannot come to hold; empty if it might."""
        return ""

    def due(self, battle: Battle) -> int | None:
        """The turn on which it will hold, if that is known."""
        return None

    def written(self) -> dict[str, Any]:
        """`{falls: [gate], need: 1}`."""
        first = main_field(type(self))
        rest = {name: value for name, value in self.record().items() if name != first}
        return {self.KEY: getattr(self, first) if first else True} | rest


@dataclass(frozen=True, slots=True)
class Outcome(Word, Then):
    NEEDS: ClassVar[str] = ""  # whom it `touches`, where that is not just anyone: “someone who is hurt”

    def apply(self, play: Play, scope: Scope) -> None:
        """Carry it out. It never refuses: whoever it cannot touch is passed over."""
        raise NotImplementedError

    def strikes(self, battle: Battle, scope: Scope) -> list[Strike]:
        """The attacks that it would roll, for showing their odds."""
        return []

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        """Whether it could change anything for one of those that it names."""
        return isinstance(thing, Unit) and thing.fate == "fighting"

    def subjects(self, battle: Battle, scope: Scope) -> list[Unit | Section]:
        """Those that it names and touches."""
        field = _subject_field(type(self))
        named = things_named(battle, getattr(self, field), scope) if field else []
        return [thing for thing in named if self.touches(battle, thing)]

    def would_tell(self, battle: Battle, scope: Scope) -> bool:
        """Whether it could change anything at all."""
        return not _subject_field(type(self)) or bool(self.subjects(battle, scope))

    def aimed_at(self, thing: Unit | Section) -> Self:
        """The same, on one of its subjects alone."""
        changes: dict[str, Any] = {_subject_field(type(self)): (thing.id,)}
        return replace(self, **changes)

    def measured(self, measures: int) -> Self:
        """So many times as strong, for a deed that went well."""
        return self

    def written(self) -> dict[str, Any]:
        """`{bring: [wave-2]}`, or `{heal: {steps: 2, on: [pikes]}}`."""
        first, given = main_field(type(self)), self.record()
        return {self.KEY: getattr(self, first) if given.keys() <= {first} else given}


def picks(kind: type) -> dict[str, PickKind]:
    """The fields of a word that name something."""
    return _picks(kind)


@cache
def _picks(kind: type) -> dict[str, PickKind]:
    hints = get_type_hints(kind, include_extras=True)
    return {
        field.name: extra.kind
        for field in fields(kind)
        for extra in getattr(hints[field.name], "__metadata__", ())
        if isinstance(extra, Pick)
    }


def _subject_field(kind: type) -> str:
    return next(
        (name for name, pick in picks(kind).items() if pick in ("who", "target", "section", "gate")), ""
    )


def main_field(kind: type) -> str:
    return next((field.name for field in fields(kind)), "")


def conditions(when: tuple[When, ...]) -> tuple[Condition, ...]:
    """Stored conditions, as what they are."""
    return cast("tuple[Condition, ...]", when)


def outcomes(then: tuple[Then, ...]) -> tuple[Outcome, ...]:
    """Stored outcomes, as what they are."""
    return cast("tuple[Outcome, ...]", then)


def all_hold(battle: Battle, when: tuple[When, ...]) -> bool:
    return all(condition.holds(battle) for condition in conditions(when))


def carry_out(play: Play, then: tuple[Then, ...], scope: Scope) -> None:
    """Apply outcomes in order, each with dice of its own."""
    for index, outcome in enumerate(outcomes(then)):
        outcome.apply(play, replace(scope, key=f"{scope.key or scope.name} {index}"))


def when_in_words(battle: Battle, when: tuple[When, ...]) -> str:
    return " and ".join(condition.sentence(battle) for condition in conditions(when))


def then_in_words(battle: Battle, then: tuple[Then, ...]) -> str:
    return listed([outcome.sentence(battle) for outcome in outcomes(then)])
