"""The editor for one spell or breath."""

from typing import Any

from PySide6.QtWidgets import QWidget

from warboard.files.library import library
from warboard.model import Spell, slug
from warboard.model.units import DAMAGE_TYPES
from warboard.model.wording import count_steps
from warboard.ui.battle.board import Board
from warboard.ui.battle.library import fields, keeping
from warboard.ui.widgets.common import Form, label

EFFECTS = {
    "blast": "Blast: MgO against MgD",
    "barrier": "Barrier, like Wall of Force",
    "hazard": "Hazard, like Wall of Fire",
    "obscure": "Fog or darkness",
    "fear": "Fear: a morale check",
    "slow": "Slow",
    "buff": "Buff, like Bless",
    "debuff": "Debuff, like Bane",
    "heal": "Healing",
}
_AREAS = ("circle", "cone", "line", "cube")
_SHAPES = {
    **dict.fromkeys(("blast", "fear"), (*_AREAS, "units")),
    **dict.fromkeys(("barrier", "hazard"), ("wall",)),
    **dict.fromkeys(("slow", "buff", "debuff", "heal"), ("units",)),
    "obscure": _AREAS,
}
_SHAPE_NAMES = {"circle": "Circle (radius)", "units": "Chosen units"}


def describe(spell: Spell) -> str:
    what = (
        f"{spell.damage} {'breath' if spell.breath else 'blast'}" if spell.effect == "blast" else spell.effect
    )
    what = f"heals {count_steps(spell.steps)}" if spell.effect == "heal" else what
    area = f"up to {spell.targets}" if spell.shape == "units" else f"{spell.size:g}-ft {spell.shape}"
    far = "" if spell.shape in ("cone", "line") else f"{spell.range:g} yd"
    return ", ".join(filter(None, (what, area, far, f"{spell.uses} a battle" * (spell.uses is not None))))


class SpellEditor(Form):
    def __init__(self, parent: QWidget, spell: Spell, scale: float) -> None:
        super().__init__(parent, f"Edit {spell.name}" if spell.name else "New spell or breath")
        self._scale = scale
        shapes = (*_AREAS, "wall", "units")
        self.inputs = {
            "name": ("Name", fields.line()),
            "effect": ("Effect", fields.one_of(EFFECTS)),
            "shape": ("Shape", fields.one_of({s: _SHAPE_NAMES.get(s, s.capitalize()) for s in shapes})),
            "size": ("Size in 5e", fields.whole(1, 2000, " ft")),
            "width": ("Width in 5e", fields.whole(1, 2000, " ft")),
            "targets": ("Targets", fields.whole(1, 100)),
            "range": ("Range", fields.whole(0, 20_000, " yd")),
            "damage": ("Damage type", fields.one_of(DAMAGE_TYPES)),
            "offense": ("Offense", fields.whole(-20, 20)),
            "quality": ("Quality", fields.whole(-20, 20)),
            "steps": ("Heals", fields.whole(1, 99, " Steps")),
            "uses": ("Uses", fields.whole(0, 1000, " a battle", "No limit")),
            "breath": ("", fields.flag("A breath: not two turns running")),
        }
        for key, (heading, field) in self.inputs.items():
            field.put(getattr(spell, key))
            self.add(heading, field.widget)
            field.edited.connect(self._refresh)
        self.inputs["effect"][1].edited.connect(self._suit_effect)
        self.said = label(role="dim")
        self.keep = fields.flag("Keep in my library", "Otherwise it belongs to this battle alone.")
        self.add("", self.said)
        self.add("", self.keep.widget)
        self.setMinimumWidth(400)
        self.inputs["name"][1].widget.setFocus()
        self._refresh()

    @property
    def spell(self) -> Spell:
        """What does not apply to its shape and effect is left at the default."""
        values = {key: field.get() for key, (_, field) in self.inputs.items() if key in self._applying()}
        return Spell(id=slug(values["name"]), **values)

    def _applying(self) -> set[str]:
        effect, shape = self.inputs["effect"][1].get(), self.inputs["shape"][1].get()
        applies = {
            "size": shape != "units",
            "width": shape == "line",
            "targets": shape == "units",
            "range": shape not in ("cone", "line"),
            "damage": effect in ("blast", "hazard"),
            "offense": effect in ("slow", "buff", "debuff"),
            "steps": effect == "heal",
            "quality": effect in ("buff", "debuff"),
        }
        return {key for key in self.inputs if applies.get(key, True)}

    def _suit_effect(self, *_: Any) -> None:
        effect = self.inputs["effect"][1].get()
        self.inputs["offense"][1].put({"buff": 1, "debuff": -2, "slow": -2}.get(effect, 0))
        self.inputs["quality"][1].put(0)

    def _refresh(self, *_: Any) -> None:
        shape, allowed = self.inputs["shape"][1], _SHAPES[self.inputs["effect"][1].get()]
        if shape.get() not in allowed:
            shape.put(allowed[0])
        shape.widget.setEnabled(len(allowed) > 1)
        applying = self._applying()
        for key, (_heading, field) in self.inputs.items():
            self.fields.setRowVisible(field.widget, key in applying)
        spell = self.spell
        across = spell.size / 3 * self._scale * (2 if spell.shape == "circle" else 1)
        way = "across" if spell.shape in ("circle", "cube") else "long"
        self.said.setText("" if spell.shape == "units" else f"On this board it is {across:.0f} yd {way}.")
        self.ok.setEnabled(any(map(str.isalnum, spell.name)))


def new_spell(parent: QWidget, board: Board) -> Spell | None:
    return edit_spell(parent, board, Spell(range=50, damage="fire"))


def edit_spell(parent: QWidget, board: Board, spell: Spell) -> Spell | None:
    """A bundled spell that keeps its name is changed for this battle alone."""
    editor = SpellEditor(parent, spell, board.battle.dials.area_scale)
    editor.keep.put(library().is_own("spells", spell.id) or not spell.id)
    if not editor.run():
        return None
    return keeping.store(parent, board, editor.spell, editing=spell.id, keep=editor.keep.get())
