"""A unit while it is being edited: derived values follow their basis, and the GM's own stay."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from warboard.library import ratings
from warboard.library.classes import CLASS_FIELDS, WORD_LISTS, Classes, follow, hero_basis, hero_type
from warboard.library.old_heroes import noted_class, up_to_date
from warboard.library.ratings import RATINGS, TRAITS, Basis, Rating
from warboard.model import Profile, Spell, UnitType

_FOLLOW = (*RATINGS, "quality", "count", "range")


class UnitDraft:
    def __init__(self, unit: Profile, lift: bool = False) -> None:
        self.original = unit
        self.unit = UnitType(**unit.profile())
        self.lift = lift
        self.touched: set[str] = set()
        rated = not unit.benchmark and (unit.cr is not None or unit.level is not None)
        self.basis = Basis(unit.cr, unit.level, traits=unit.traits) if rated else None
        if self.basis and unit.classes:
            self.basis = replace(self.basis, shifts=hero_basis(unit.classes).shifts)

    @property
    def calling(self) -> str:
        """The class in which it has most levels, if any."""
        return self.unit.classes[0][0] if self.unit.classes else noted_class(self.unit)

    def derived(self) -> dict[str, Rating]:
        return ratings.derive(self.basis, lift=self.lift) if self.basis else {}

    def set(self, key: str, value: Any) -> None:
        before = self._model()
        self._put(key, value)
        if key in ("size", "tags"):
            self._follow(before, ("count",))
        if key == "ro" and value and not self.unit.range:
            self._put("range", ratings.BOW_RANGE)
        if key in RATINGS and self.unit.benchmark:
            self._put("benchmark", False)

    def set_spells(self, ids: tuple[str, ...], known: Mapping[str, Spell]) -> None:
        """A new spell brings the MgO that it needs."""
        new = [known[id_] for id_ in ids if id_ not in self.unit.spells and id_ in known]
        self.set("spells", ids)
        if self.basis:
            self.set_traits((*self.basis.traits, *ratings.spell_traits(new)))

    def set_traits(self, traits: tuple[str, ...]) -> None:
        if self.basis:
            self.rebase(replace(self.basis, traits=traits), self.unit.classes)

    def set_class(self, calling: str, level: int) -> None:
        self.set_classes(((calling, level),))

    def set_classes(self, classes: Classes) -> None:
        """The class with most levels goes first."""
        if noted_class(self.unit):
            newer = up_to_date(self.unit)
            self.basis = hero_basis(newer.classes, newer.traits)
            for key, value in newer.profile().items():
                self._put(key, value)
        traits = set(self.basis.traits if self.basis else ()) - {"ranged", "harassing", "archer"}
        if self.unit.classes:
            traits -= set(hero_basis(self.unit.classes).traits)
        classes = hero_type("", classes).classes
        self.rebase(hero_basis(classes, traits), classes)

    def rebase(self, basis: Basis | None, classes: Classes = ()) -> None:
        """With no basis, the ratings stay as they are, and are the GM's own."""
        before = self._model()
        afresh = bool(classes) and not self.unit.classes
        self.basis = basis and replace(basis, traits=tuple(t for t in TRAITS if t in basis.traits))
        if basis:
            self._put("classes", classes)
        self._put("cr", basis.cr if basis else None)
        self._put("level", basis.table_level if basis and basis.cr is None else None)
        self._put("traits", self.basis.traits if self.basis else ())
        self._put("benchmark", False)
        if basis:
            self._follow(None if afresh else before, CLASS_FIELDS if classes else _FOLLOW)

    def changes_for(self, unit: Profile) -> dict[str, Any]:
        """What the GM changed, for one of the units edited together: each keeps its other tags and spells."""
        changes = {key: getattr(self.unit, key) for key in self.touched}
        for key in changes.keys() & set(WORD_LISTS):
            was, now, own = getattr(self.original, key), changes[key], getattr(unit, key)
            kept = [word for word in own if word in now or word not in was]
            changes[key] = (*kept, *(word for word in now if word not in was and word not in kept))
        return changes

    def _model(self) -> UnitType | None:
        """The unit as its basis alone would have it."""
        if not self.basis:
            return None
        made = ratings.derived_type("", self.basis, lift=self.lift, size=self.unit.size, tags=self.unit.tags)
        if not self.unit.classes:
            return made
        hero = hero_type("", self.unit.classes)
        return hero.copy(**{key: getattr(made, key) for key in RATINGS}, range=hero.range or made.range)

    def _follow(self, before: UnitType | None, keys: tuple[str, ...]) -> None:
        if after := self._model():
            for key, value in follow(self.unit, before, after, keys).items():
                self._put(key, value)

    def _put(self, key: str, value: Any) -> None:
        if getattr(self.unit, key) != value:
            setattr(self.unit, key, value)
            self.touched.add(key)
