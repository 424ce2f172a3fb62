"""What is saved opens again, whole."""

import dataclasses
import json
import os
import random
from contextlib import nullcontext
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.files.examples import FORD, act, assert_same, edit, png
from warboard import files
from warboard.files.pictures import picture_hash
from warboard.model import AttackFigures, Battle, Work, Zone
from warboard.model.events.combat import Attacked
from warboard.model.fire import fire_id
from warboard.model.script import Then, When
from warboard.rules.game import Game
from warboard.rules.script.conditions import AnyOf, Falls, TurnBegins
from warboard.rules.script.unit_outcomes import Heal
from warboard.timeline import Draft

PICTURE = png()
# Fields that must name something real, or hold more than a random value.
FIXED = {
    ("zones", "kind"): "kinds-1",
    ("map", "size"): (725.5, 450),
    ("works", "points"): ((0, 0), (90.25, 10)),
    ("units", "cell"): 1030,
    ("units", "origin"): 2050,
    ("exploits", "of_class"): "bard",
    ("exploits", "only"): ("undead", "gate"),
}
WORDS = {"tags": ("brace",), "spells": ("zap",), "traits": ("caster",), "damage": "cold", "smite": "cold"}
WORDS |= dict.fromkeys(("resistant", "immune", "vulnerable"), ("fire",))
WORDS |= {"classes": (("wizard", 3), ("fighter", 2)), "exploits": ("roar",)}
VALUES = {
    AttackFigures: AttackFigures("Bite", 4, "1d6 piercing", 2),
    When: AnyOf((TurnBegins(3), Falls(("a", "side:b"), 1))),
    Then: Heal(2, ("a",)),
}


def unusual(annotation, default):
    """A value of this type that is not the default."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return next(arg for arg in reversed(args) if arg != default)
    if origin in (Union, UnionType):
        return unusual(args[0], 0) if default is None else None if NoneType in args else default
    if annotation in VALUES:
        return VALUES[annotation]
    if origin is tuple:
        return tuple(unusual(args[0], 0) for _ in range(2))
    return {bool: not default, str: "no: #1"}.get(annotation) if annotation in (bool, str) else default + 3


def test_every_field_of_every_table_survives():
    battle = Battle()
    battle.pictures[picture_hash(PICTURE)] = PICTURE
    for kind in Battle.KINDS:
        hints = get_type_hints(kind)
        values = {
            field.name: FIXED.get((kind.TABLE, field.name))
            or (WORDS | {"picture": picture_hash(PICTURE)}).get(field.name)
            or unusual(hints[field.name], field.default)
            for field in dataclasses.fields(kind)
            if field.name not in ("id", "order")
        }
        ids = dict.fromkeys(("header", "dials", "map"), "only") | {"fires": fire_id(3)}
        thing = kind(id=ids.get(kind.TABLE, f"{kind.TABLE}-1"), **values)
        assert set(thing.record()) == {"id", *values}
        battle.insert(thing)
    for as_json in (False, True):
        opened = files.read_text(files.dumps(Game(battle), as_json=as_json))
        assert opened.ours
        assert opened.game.battle.records() == battle.records()
        assert opened.game.battle.pictures == battle.pictures


@given(
    st.text(st.characters(codec="utf-8")) | st.sampled_from(["no", "010", "null", "~", " a", "a\n", "a\n\n"])
)
def test_any_text_survives(text):
    game = files.parse(FORD)
    edit(game, game.battle.units["pikes"], name=text, notes=text)
    edit(game, game.battle.header, name=text, notes=text)
    for as_json in (False, True):
        assert_same(files.parse(files.dumps(game, as_json=as_json)), game)


def branched():
    game = files.parse(FORD)
    battle, history = game.battle, game.history
    edit(game, battle.units["pikes"], lost=1, route=((1.5, 2),))
    draft = Draft(battle)
    draft.add(battle.units["pikes"].copy(id="late", order=0, cell=5))
    draft.remove(battle.units["mage"])
    draft.add(Zone(id="under", kind="hill", order=-1, points=((0, 0), (50.0, 0), (0, 50))))
    draft.events.append(Attacked(cells=(1, 2), modifiers=(("Brace", 2, "offense"),)))
    history.name_snapshot("Before: the “storm”", history.commit("Several", draft).id)
    edit(game, battle.units["giant"], lost=2)
    history.undo()
    edit(game, battle.units["giant"], lost=3)
    history.go_to(3)
    history.undo()
    return game


@pytest.mark.parametrize("name", ["battle.yaml", "battle.json"])
def test_branches_snapshots_order_and_the_redo_path_survive(tmp_path, name):
    game = branched()
    files.save(game, tmp_path / name)
    again = files.load(tmp_path / name)
    assert_same(again, game)
    assert again.battle.at == game.battle.at
    again.history.go_to(0)
    assert again.battle.records() == files.parse(FORD).battle.records()


def test_other_programs_can_read_it():
    game = branched()
    plain = yaml.safe_load(files.dumps(game.battle))
    assert plain == json.loads(files.dumps(game.battle, as_json=True))
    assert plain["sides"][1]["units"][0] == {"id": "giant", "type": "cloud-giant", "at": [287.5, 212.5]}


def test_reformatting_keeps_the_history():
    game = branched()
    text = "# My notes\n" + yaml.safe_dump(yaml.safe_load(files.dumps(game)), sort_keys=True)
    assert_same(files.parse(text.replace("\n", "\r\n")), game)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("pd: 10", "pd: 11", "has been edited"), ('"lost",0,1', '"lost",0,2', "damaged history")],
)
def test_an_edit_wins_over_the_history(old, new, words):
    opened = files.read_text(files.dumps(branched()).replace(old, new, 1))
    assert words in opened.notices[0]
    assert (opened.ours, opened.game.history.entries) == (False, {})
    assert opened.game.battle.units["pikes"].pd == (11 if "pd" in old else 10)


def test_what_the_gm_overruled_opens_again():
    game = files.parse(FORD)
    battle = game.battle
    edit(game, battle.units["pikes"], mo=35, cell=battle.units["giant"].cell, guards="gone", spells=("bane",))
    edit(game, battle.map, size=(100, 100))
    edit(game, battle.zones["zone-1"], points=((0, 0), (9, 9), (9, 0), (0, 9)))
    battle.insert(Work(id="lines", points=((0, 0), (0, 90), (90, 90), (0, 0))))
    assert_same(files.parse(files.dumps(game)), game)


def test_a_picture_that_only_undo_needs_is_kept_once():
    game = files.parse(FORD)
    key = picture_hash(PICTURE)
    game.battle.pictures.update({key: PICTURE, picture_hash(png("blue")): png("blue")})
    edit(game, game.battle.map, picture=key)
    edit(game, game.battle.map, picture="")
    assert files.parse(files.dumps(game)).battle.pictures == {key: PICTURE}
    assert files.parse(files.dumps(game.battle)).battle.pictures == {}


def test_a_damaged_picture_costs_only_the_picture():
    game = files.parse(FORD)
    game.battle.pictures[picture_hash(PICTURE)] = PICTURE
    edit(game, game.battle.map, picture=picture_hash(PICTURE))
    opened = files.read_text(files.dumps(game)[:-30])
    assert "is damaged" in opened.notices[0]
    assert_same(opened.game, game)


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "battle.yaml"
    path.write_text("the last good save")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        files.save(branched(), path)
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("battle.yaml", "the last good save")]


@settings(max_examples=12)
@given(st.sampled_from(["river-crossing", "greywater-keep", "dragon-assault"]), st.integers(0, 10**6))
def test_a_played_battle_reopens_equal_and_undoes_to_its_start(name, seed):
    game, chance = files.load(name), random.Random(seed)
    for _ in range(80):
        act(game, chance)
    again = files.parse(text := files.dumps(game))
    assert_same(again, game)
    # Edited by hand it is checked like any scenario, and nothing that play does may fail that.
    assert files.parse(text.replace("name: ", "name: My ", 1)).battle.header.name.startswith("My ")
    for each in (game, again):
        chance = random.Random(seed)
        for _ in range(10):
            act(each, chance)
    assert_same(again, game)
    again.history.go_to(0)
    assert again.battle == files.load(name).battle


def test_what_could_not_be_opened_again_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("warboard.files.nodes.MAX_VALUES", 100)
    with pytest.raises(OSError, match="could not be opened again"):
        files.save(branched(), tmp_path / "battle.yaml")


def test_a_draft_left_by_a_crash_is_cleared_at_a_later_save(tmp_path):
    for name in (".a[1].yaml.0123abcd.tmp", ".a[1].yaml.mine.tmp"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    files.save(branched(), tmp_path / "a[1].yaml")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".a[1].yaml.mine.tmp", "a[1].yaml"]


@pytest.mark.parametrize(("refusals", "kept"), [(2, b"new"), (99, b"old")])
def test_a_save_waits_a_moment_for_a_file_that_windows_says_is_held(tmp_path, monkeypatch, refusals, kept):
    held = PermissionError(13, "The file is being used by another process")
    held.winerror = 32
    answers, replace = [held] * refusals, Path.replace

    def when_free(draft, target):
        if answers:
            raise answers.pop()
        return replace(draft, target)

    (path := tmp_path / "battle.yaml").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", when_free)
    with pytest.raises(PermissionError) if kept == b"old" else nullcontext():
        files.write_atomic(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [kept]
