"""The player characters in a line each, for a Quick battle that cannot wait for the unit editor."""

from PySide6.QtWidgets import QLineEdit, QWidget

from warboard.files.library import library
from warboard.library.armies import Recruit, recruits_of
from warboard.library.classes import CLASSES, hero_type
from warboard.model import slug
from warboard.ui.battle.library import keeping
from warboard.ui.campaign.forms import CheckedForm, words
from warboard.ui.campaign.number_box import NumberBox
from warboard.ui.widgets.common import choice, label, row

_LINES = 6


def stored_armies() -> dict[str, list[Recruit]]:
    return {
        army.name: recruits_of(member.unit for member in army.members) for army in library().armies.values()
    }


def add_party(parent: QWidget) -> None:
    form, level = CheckedForm(parent, "Your party", "Keep them"), NumberBox(5, 1, 20)
    form.add("", label("They go into your library, where each can be edited.", "dim"))
    lines = [
        (QLineEdit(placeholderText="Name", maxLength=60), choice(words(tuple(CLASSES)), "fighter"))
        for _ in range(_LINES)
    ]
    for number, (name, calling) in enumerate(lines, 1):
        name.setAccessibleName(f"Character {number}’s name")
        calling.setAccessibleName(f"Character {number}’s class")
        form.add("", row(name, calling))
    form.add("Level", level)
    if not form.submit():
        return
    typed, at = [(name.text().strip(), calling.currentData()) for name, calling in lines], level.value()
    named = [(keeping.free_name(parent, "types", name), calling) for name, calling in typed if name]
    if heroes := [hero_type(name, calling, at).copy(id=slug(name)) for name, calling in named if name]:
        keeping.change(parent, lambda shelves: shelves.add(heroes))
