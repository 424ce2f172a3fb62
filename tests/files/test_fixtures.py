"""Files as each released format wrote them. Never edit or remake one: later versions must open them."""

import shutil
from pathlib import Path

import pytest

from warboard import files
from warboard.document import journal
from warboard.files.library import library

FIXTURES = Path(__file__).parent / "fixtures"


def saved_battle():
    opened = files.read(FIXTURES / "battle-1.yaml")
    assert (opened.ours, opened.notices) == (True, ())
    return opened.game


@pytest.mark.parametrize("opener", [saved_battle, lambda: journal.replay(FIXTURES / "journal-1.jsonl")[0]])
def test_a_battle_of_format_1(opener):
    game = opener()
    battle, history = game.battle, game.history
    assert (battle.header.name, battle.header.turn, battle.header.seed) == ("Siège de l’Été", 7, 7)
    sizes = {"kinds": 18, "zones": 2, "works": 1, "sections": 16, "scenery": 1, "labels": 1, "fog": 1}
    sizes |= {"plans": 1, "marks": 1, "sides": 3, "objectives": 2, "spells": 1, "types": 5, "effects": 1}
    assert {table: len(battle.tables[table]) for table in sizes} == sizes
    assert [(unit.id, unit.mo, unit.lost, unit.cell) for unit in battle.fighting()] == [
        ("a", 17, 2, 2055),
        ("b", 7, 0, 8194),
        ("hill-giant", 16, 2, 3080),
        ("bows", 5, 0, 3081),
        ("orc", 6, 0, 6148),
    ]
    assert battle.pictures[battle.map.picture].startswith(b"\x89PNG")
    assert (history.head, history.redoable.id) == (44, 45)
    assert history.snapshots == {"Snapshot 1": 23, "Snapshot 0": 31}
    assert sum(len(entry.events) for entry in history.entries.values()) == 64
    present = battle.copy()
    for id_ in (*history.entries, 0):
        history.go_to(id_)
    assert (battle.header.turn, battle.units["b"].fate, battle.map.picture) == (0, "reserve", "")
    history.go_to(44)
    assert battle == present


def test_a_library_of_format_1(home):
    home.mkdir()
    shutil.copy(FIXTURES / "library-1.yaml", home / "library.yaml")
    own = library().own
    ghoul, (member,) = own.types["marsh-ghoul"], own.armies["the-host"].members
    assert (ghoul.cr, ghoul.mo, ghoul.pd, ghoul.spells) == (2, 9, 0, ("rot",))
    assert (own.spells["rot"].damage, own.spells["rot"].uses) == ("necrotic", 2)
    assert (member.unit.mo, member.unit.lost, member.offset) == (9, 1, (25, 0))
    assert own.pictures[ghoul.picture].startswith(b"\x89PNG")
