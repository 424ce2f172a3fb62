"""The small dialogs with which the GM overrules the rules."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit

from warboard.model import Battle, Section, Unit
from warboard.model.units import DAMAGE_TYPES, TAGS
from warboard.rules.commands.gm import AddEffect, SetHitPoints, SetSteps
from warboard.rules.commands.script import CarryOut
from warboard.rules.commands.stunts import Stunt
from warboard.rules.hit_points import hit_points_left, steps_from
from warboard.rules.play import Command
from warboard.rules.status import full_steps, name_of, steps_left
from warboard.timeline import Batch, Edit
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.aim_template import StuntTemplateTool
from warboard.ui.battle.play.aim_units import StuntTargetTool
from warboard.ui.battle.sentences import NameSource, then_editor
from warboard.ui.widgets.common import Form, choice, label, spin, tip

_STEPS = re.compile(r"([+\-−]?)\s*(\d{1,4})\s*(hp)?", re.IGNORECASE)
_SENTENCE_WIDTH = 520  # pixels, for a form with outcomes in it


def who(battle: Battle, targets: Sequence[Unit | Section]) -> str:
    """A name for several targets, for the title of a step of history."""
    return name_of(battle, targets[0]) if len(targets) == 1 else f"{len(targets)} units"


def edit_each(board: Board, title: str, values: Mapping[str, Mapping[str, Any]]) -> None:
    """Change fields of several units, by id, as one step."""
    board.do(Batch(title, tuple(Edit("units", id_, each) for id_, each in values.items())))


def typed_loss(battle: Battle, target: Unit | Section, text: str) -> SetSteps | SetHitPoints | None:
    """What “2”, “-2”, “+1” or, for a hero, “-17 hp” asks for; None if it is none of those."""
    match = _STEPS.fullmatch(text.strip())
    if not match:
        return None

    def left(now: int, full: int) -> int:
        value = int(match[2]) if not match[1] else now + int(match[2]) * (1 if match[1] == "+" else -1)
        return max(0, min(full, value))

    if not match[3]:
        return SetSteps(target.id, left(steps_left(battle, target), full_steps(battle, target)))
    if isinstance(target, Unit) and target.has_hit_points:
        return SetHitPoints(target.id, left(hit_points_left(battle, target), target.hp))
    return None


def ask_steps(board: Board, targets: Sequence[Unit | Section], typed: str = "") -> None:
    battle = board.battle
    form, field, outcome = (
        Form(board, f"Steps of {who(battle, targets)}"),
        QLineEdit(typed),
        label(role="dim"),
    )
    heroes = all(isinstance(target, Unit) and target.has_hit_points for target in targets)

    def preview() -> None:
        one, asked = targets[0], [typed_loss(battle, target, field.text()) for target in targets]
        form.ok.setEnabled(None not in asked)
        full = full_steps(battle, one)
        words = f"{name_of(battle, one)}: {steps_left(battle, one)} of {full}"
        if isinstance(asked[0], SetHitPoints) and isinstance(one, Unit):
            words += f" becomes {steps_from(one.hp, asked[0].left, full)}, with {asked[0].left} hp"
        elif asked[0]:
            words += f" becomes {asked[0].left}"
        outcome.setText(words)

    form.add("", label(f"Type the Steps left, or a change: -2, +1{', -17 hp' if heroes else ''}"))
    form.add("Steps", field)
    form.add("", outcome)
    field.textChanged.connect(preview)
    preview()
    field.setFocus()
    # Once the dialog is up, since it selects the text on taking the focus.
    QTimer.singleShot(0, field, field.deselect)
    if form.run():
        asked = (typed_loss(battle, target, field.text()) for target in targets)
        idle = {SetSteps(target.id, steps_left(battle, target)) for target in targets}
        if changes := tuple(each for each in asked if each and each not in idle):
            board.do(Batch(f"Set the Steps of {who(battle, targets)}", changes))


def ask_one_off(board: Board) -> None:
    units = board.selected
    form = Form(board, f"One-off modifier for {who(board.battle, units)}")
    names = {
        "next_offense": "Its next attack",
        "next_defense": "Its next Defense",
        "next_morale": "Its next morale check",
    }
    names |= {"stealth": "Its rolls to stay unseen"} if all(unit.sneaking for unit in units) else {}
    boxes = {field: spin(getattr(units[0], field), -20, 20) for field in names}
    for field, box in boxes.items():
        form.add(names[field], box)
    boxes["next_offense"].selectAll()
    if form.run():
        values = {field: box.value() for field, box in boxes.items()}
        edit_each(board, "One-off modifier", {unit.id: values for unit in units})


def ask_effect(board: Board) -> None:
    battle = board.battle
    form, name = (
        Form(board, f"Add an effect to {who(battle, board.selected)}", "Add"),
        QLineEdit(placeholderText="Inspired"),
    )
    lasting = [spell for spell in battle.spells.values() if spell.effect in ("buff", "debuff", "slow")]
    like = choice([("Something else", None), *((spell.name, spell.id) for spell in lasting)])
    offense, defense, quality = (spin(0, -20, 20) for _ in range(3))
    slow, turns = QCheckBox("Half movement"), spin(0, 0, 99)
    turns.setSpecialValueText("until removed")

    def copy_spell() -> None:
        if spell := battle.spells.get(like.currentData()):
            name.setText(spell.name)
            offense.setValue(spell.offense)
            quality.setValue(0 if spell.offense else spell.quality)
            slow.setChecked(spell.effect == "slow")

    like.currentIndexChanged.connect(copy_spell)
    fields = {
        "Name": name,
        "Like": like,
        "Offense": offense,
        "Defense": defense,
        "Morale": quality,
        "": slow,
        "Turns": turns,
        "And": (then := then_editor(NameSource(board, doer=True))),
    }
    for title, field in fields.items():
        form.add(title, field)
    form.setMinimumWidth(_SENTENCE_WIDTH)
    if not form.run():
        return
    title = name.text().strip() or "GM’s effect"
    figures = offense.value(), defense.value(), quality.value(), slow.isChecked()
    commands: list[Command] = []
    if any(figures) or not then.words:
        commands.append(AddEffect(board.selection, title, *figures, turns=turns.value()))
    if then.words:
        commands.append(CarryOut(title, then.words, board.selection))
    board.do(Batch(f"Add {title}", tuple(commands)))


def ask_tags(board: Board) -> None:
    units = board.selected
    form, grid = Form(board, f"Tags of {who(board.battle, units)}"), QGridLayout()
    shared = {tag for tag in TAGS if all(tag in unit.tags for unit in units)}
    boxes = {tag: QCheckBox(tag.replace("-", " ")) for tag in TAGS}
    for index, (tag, box) in enumerate(boxes.items()):
        box.setChecked(tag in shared)
        box.setToolTip(tip(TAGS[tag]))
        grid.addWidget(box, index // 3, index % 3)
    form.add("", grid)
    if form.run():
        ticked = [tag for tag, box in boxes.items() if box.isChecked()]
        dropped = shared.difference(ticked)
        tags = {
            u.id: tuple(dict.fromkeys([*(t for t in u.tags if t not in dropped), *ticked])) for u in units
        }
        edit_each(board, "Change tags", {id_: {"tags": each} for id_, each in tags.items()})


def ask_stunt(board: Board) -> None:
    units = [unit for unit in board.selected[:1] if unit.fate == "fighting"]
    form, name = Form(board, "Improvise an attack", "Aim"), QLineEdit(placeholderText="Keg of powder")
    source = choice([*((unit.name, unit.id) for unit in units), ("Nobody", "")])
    offense = spin(10, -20, 60)
    rolls = (("MgD, as magic", "magic"), ("PD, as melee", "melee"), ("PD, as a shot", "ranged"))
    against, then = choice((*rolls, ("Nothing: no attack", ""))), then_editor(NameSource(board, doer=True))
    damage = choice(((kind, kind) for kind in DAMAGE_TYPES), "fire")
    shapes = ("circle", "cone", "line", "cube", "wall")
    shape, size = (
        choice([("one target", ""), *((each, each) for each in shapes)], "circle"),
        spin(15, 1, 500, " yd"),
    )

    def enable() -> None:
        attacks = bool(against.currentData())
        for field, applies in ((size, bool(shape.currentData())), (offense, attacks), (damage, attacks)):
            field.setEnabled(applies)
        form.ok.setEnabled(attacks or bool(then.words))

    for signal in (shape.currentIndexChanged, against.currentIndexChanged, then.changed):
        signal.connect(lambda _: enable())
    form.setMinimumWidth(_SENTENCE_WIDTH)
    fields = {"Name": name, "From": source, "Offense": offense, "Against": against, "Damage": damage}
    for title, field in (fields | {"Shape": shape, "Radius or length": size, "And": then}).items():
        form.add(title, field)
    if form.run():
        stunt = Stunt(
            name.text().strip() or "A stunt",
            offense.value(),
            against.currentData(),
            damage.currentData(),
            shape.currentData(),
            size=size.value(),
            unit=source.currentData(),
            then=then.words,
        )
        tool = StuntTemplateTool if stunt.shape else StuntTargetTool
        board.use(tool(board, stunt, attacks=bool(stunt.using)))
