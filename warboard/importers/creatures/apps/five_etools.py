"""What is particular to 5etools' JSON: a `_copy` of another creature, and the `_mod` that changes it."""

from warboard.importers.creatures.creature import Change, Creature, shown
from warboard.importers.creatures.data import Data, as_list

_DEFENCES = {
    "resist": "resistant",
    "immune": "immune",
    "vulnerable": "vulnerable",
    "conditionImmune": "conditions",
}
_SECTIONS = ("trait", "action", "bonus", "reaction", "legendary", "spellcasting")
_ADDING = ("appendarr", "appendifnotexistsarr", "prependarr", "insertarr", "replacearr", "replaceorappendarr")
_NO_FIGURES = (
    "addskills",
    "addallskills",
    "addsaves",
    "addallsaves",
    "scalarmultxp",
    "scalaradddc",
    "renamearr",
)


def read_copy(record: Data, creature: Creature) -> list[object]:
    """Note a `keyed` record's base and changes, and return the traits and actions that it adds."""
    copy, added = record["copy"], list[object]()
    creature.base, creature.is_copy = copy["name"].text, True
    for key, field in _DEFENCES.items():
        if record.has(key.casefold()) and not record[key.casefold()]:
            creature.changes.append(Change(field, "clear"))
    creature.changes += [Change(section, "clear") for section in _SECTIONS if record.has(section)]
    left_out = ["templates"] * bool(copy["_templates"] or copy["_trait"])
    changes = copy["_mod"].value
    for key, edits in changes.items() if isinstance(changes, dict) else ():
        field = _DEFENCES.get(key, str(key))
        for edit in map(Data, as_list(edits)):
            mode = edit["mode"].word or edit.word
            if key == "_":
                known = _change_whole(edit, mode, creature)
            elif known := key in (*_DEFENCES, *_SECTIONS) and mode in ("remove", "removearr", *_ADDING):
                _change_list(edit, mode, field, creature, added)
            bears = key in ("_", "*", "ac", "hp", "speed", "cr", "size", *_DEFENCES, *_SECTIONS)
            if not known and bears and mode not in _NO_FIGURES:
                left_out.append(
                    "text replacements" if mode == "replacetxt" else f"{edit['mode'].text} of {key}"
                )
    if left_out:
        creature.assumed.append(
            f"Of its changes, these are left out: {shown(', '.join(dict.fromkeys(left_out)))}."
        )
    return added


def _change_list(edit: Data, mode: str, field: str, creature: Creature, added: list[object]) -> None:
    if mode == "remove":
        creature.changes.append(Change(field, "clear"))
    gone = edit["names"] or edit["replace"] or edit["items" if mode == "removearr" else "names"]
    creature.changes += [Change(field, "remove", Data(name).text) for name in as_list(gone.value)]
    if mode in _ADDING and field in _DEFENCES.values():
        creature.changes.append(Change(field, "add", edit["items"].text))
    elif mode in _ADDING:
        added += (
            [{"name": "Spellcasting", "entries": edit["items"].text}]
            if field == "spellcasting"
            else as_list(edit["items"].value)
        )


def _change_whole(edit: Data, mode: str, creature: Creature) -> bool:
    """Whether it is a change that is understood."""
    spells = Data([edit[key].value for key in ("spells", "will", "daily", "rest", "constant")])
    if mode == "addspells":
        creature.features.append(("Spellcasting", spells.text))
    elif mode == "removespells":
        creature.changes += [Change("spellcasting", "remove", name) for name in spells.text.split(", ")]
    elif mode == "replacespells":
        for swap in (
            swap for kind in spells for level in kind for swap in ([level] if level.has("with") else level)
        ):
            creature.changes.append(Change("spellcasting", "remove", swap["replace"].text))
            creature.features.append(("Spellcasting", swap["with"].text))
    elif mode == "addsenses":
        creature.senses += f" {edit['senses'].text}"
    return mode in ("addspells", "removespells", "replacespells", "addsenses")
