import pytest

from tests.files.examples import png, scenario
from warboard import files
from warboard.files import library_file as shelves
from warboard.files.library import Library, library
from warboard.files.library_file import Member, SavedArmy
from warboard.files.pictures import picture_hash
from warboard.model import Spell, UnitType

GHOUL = UnitType(
    id="marsh-ghoul", name="Marsh Ghoul", cr=2, mo=9, spells=("rot",), picture=picture_hash(png())
)
ROT = Spell(id="rot", name="Rot", damage="necrotic", uses=2)
HOST = SavedArmy("The Host", (Member(GHOUL.unit(id="g", lost=1), (25, 0)),), "Survivors")


def stock():
    library().add([GHOUL], [ROT], [HOST], {GHOUL.picture: png(), "unused": b""})


def test_the_gms_own_entries_are_kept(home):
    stock()
    again = Library(home / "library.yaml")
    assert (again.types["marsh-ghoul"], again.spells["rot"], again.armies["the-host"]) == (GHOUL, ROT, HOST)
    assert again.pictures == {GHOUL.picture: png()}
    assert (again.is_own("types", "marsh-ghoul"), again.is_own("types", "orc")) == (True, False)


def test_they_outrank_bundled_ones_until_removed():
    library().add([UnitType(name="Orc", mo=13)])
    assert library().types["orc"].mo == 13
    library().remove("types", "orc")
    assert library().types["orc"].mo == 6


def test_a_saved_battle_owes_nothing_to_the_library():
    stock()
    game = files.parse(scenario("type: marsh ghoul, at: [12, 12]"))
    text = files.dumps(game)
    library().remove("spells", "rot")
    library().add([GHOUL.copy(mo=1, picture="")])
    again = files.parse(text).battle
    assert again == game.battle
    assert (again.spells["rot"].uses, again.pictures) == (2, {GHOUL.picture: png()})


def test_two_windows_do_not_undo_each_other(home):
    first, second = Library(home / "library.yaml"), Library(home / "library.yaml")
    assert not second.own.types
    first.add([GHOUL])
    second.add(spells=[ROT])
    assert (list(library().own.types), list(library().own.spells)) == (["marsh-ghoul"], ["rot"])


def test_a_broken_library_is_reported_and_left_alone(home):
    home.mkdir()
    (home / "library.yaml").write_text("units:\n- {name: Imp, mo: lots}")
    assert "orc" in library().types
    assert library().error.problems[0].line == 2
    with pytest.raises(files.BadFile):
        library().add([GHOUL])
    assert "lots" in (home / "library.yaml").read_text()


def test_a_hand_written_army_forms_ranks(home):
    home.mkdir()
    (home / "library.yaml").write_text(
        "armies: {name: Raid, units: [{type: Orc, units: 10}, {cr: 3, name: Boss}]}"
    )
    members = library().armies["raid"].members
    assert [m.unit.name for m in members[-2:]] == ["Orc 10", "Boss"]
    assert len({m.offset for m in members}) == len({m.unit.id for m in members}) == 11


def test_every_bundled_spell_that_a_type_names_exists():
    bundled = Library(None)
    assert {spell for kind in bundled.types.values() for spell in kind.spells} <= set(bundled.spells)


def test_a_battle_of_troops_does_not_read_the_srd_creatures(monkeypatch):
    read, types_in = [], shelves._types_in
    monkeypatch.setattr(shelves, "_types_in", lambda path: read.append(path.name) or types_in(path))
    files.load("river-crossing")
    assert set(read) == {"benchmarks.yaml", "troops.yaml"}


def test_a_type_found_alone_is_the_one_in_the_whole_library():
    stock()
    assert {id_: library().find_type(id_) for id_ in library().types} == library().types
    assert library().find_type("no-such") is None


def test_nothing_is_added_that_could_not_be_read_back(monkeypatch):
    def imps(numbers):
        return [UnitType(name=f"Imp {number}", mo=4, pd=4) for number in numbers]

    monkeypatch.setattr("warboard.files.nodes.MAX_VALUES", 1000)
    library().add(imps(range(80)))
    with pytest.raises(files.BadFile, match="too large"):
        library().add(imps(range(80, 160)))
    with pytest.raises(files.BadFile, match="“range” must lie within"):
        library().add([UnitType(name="Far", range=1e9)])
    assert len(Library(library().path).own.types) == len(library().own.types) == 80
