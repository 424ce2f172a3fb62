"""The twelve classes, characters of two, the `class` key, and heroes that were stored without it."""

import pytest

from tests.rules.battles import at, scenario, unit
from warboard import files
from warboard.files.library import Library
from warboard.library.classes import CLASSES, hero_type
from warboard.library.old_heroes import outdated, up_to_date
from warboard.library.ratings import Basis, derive
from warboard.model import UnitType

OLD_WIZARD = UnitType(
    id="ilse",
    name="Ilse",
    kind="hero",
    level=7,
    traits=("caster", "area"),
    mo=12,
    pd=10,
    mgo=12,
    mgd=11,
    steps=4,
    hp=44,
    count=1,
    quality="elite",
    tags=("hero", "pc"),
    smite="fire",
    spells=(
        "fog-cloud",
        "shatter",
        "fireball",
        "lightning-bolt",
        "haste",
        "slow",
        "wall-of-fire",
        "ice-storm",
    ),
    glyph="wizard",
    notes="Wizard",
)


def read(**keys):
    return scenario([{"id": "ilse", "at": at(1, 1), **keys}], [unit("foe", 9, 9)])


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_moves_the_printed_table_by_three_at_most(name):
    for level in range(1, 21):
        hero, table = hero_type("x", name, level), derive(Basis(level=level))
        weapon = max(hero.mo, hero.ro) if "archer" in hero.traits else hero.mo
        moved = [
            weapon - table["mo"].value,
            *(getattr(hero, k) - table[k].value for k in ("pd", "mgd", "steps")),
        ]
        assert max(map(abs, moved)) <= 3, level


def test_a_wizard_does_not_melee_like_a_fighter():
    wizard, fighter = hero_type("x", "wizard", 7), hero_type("x", "fighter", 7)
    assert (wizard.mo, wizard.pd, wizard.hp, fighter.mo, fighter.pd, fighter.hp) == (9, 8, 44, 13, 11, 60)
    assert [(a.to_hit, a.damage, a.times) for a in (*wizard.attacks, *fighter.attacks)] == [
        (7, "2d10 fire", 1),
        (7, "1d8+4 slashing", 2),
    ]


def test_two_classes_each_give_what_their_own_level_earns():
    both = hero_type("x", (("fighter", 3), ("wizard", 5)))
    assert (both.level, both.classes, both.hp) == (8, (("wizard", 5), ("fighter", 3)), 56)
    assert "fireball" in both.spells
    assert "wall-of-fire" not in both.spells
    assert hero_type("x", "wizard", 8).mo < both.mo < hero_type("x", "fighter", 8).mo


@pytest.mark.parametrize(
    "written",
    ["Fighter 3 / Wizard 5", "wizard 5, fighter 3", ["fighter 3", "wizard 5"], {"fighter": 3, "wizard": 5}],
)
def test_two_classes_are_read_as_people_write_them(written):
    ilse = read(**{"class": written}).battle.units["ilse"]
    assert ilse.profile() == hero_type("Ilse", (("fighter", 3), ("wizard", 5))).profile()


def test_a_class_and_a_level_make_a_player_character_that_survives_saving(tmp_path):
    game = read(**{"class": "Wizard", "level": 7, "pd": 13, "tags": ["leader"]})
    ilse = game.battle.units["ilse"]
    assert (ilse.tags, ilse.pd, ilse.mo) == (("hero", "pc", "leader"), 13, 9)
    assert "fireball" in game.battle.spells
    text = files.dumps(game)
    assert "class: wizard" in text
    assert files.parse(text).battle == game.battle
    hero = hero_type("Ilse", (("wizard", 5), ("rogue", 2)), ro=0, spells=())
    Library(tmp_path / "library.yaml").add([hero])
    assert Library(tmp_path / "library.yaml").types["ilse"] == hero


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"class": "wizzard", "level": 3}, "Did you mean “wizard”"),
        ({"class": "wizard"}, "needs its level"),
        ({"class": "wizard / rogue", "level": 4}, "needs its level"),
        ({"class": "wizard 3 / rogue 2", "level": 4}, "add up to level 5, not 4"),
        ({"class": "wizard 3 / wizard 2"}, "twice"),
        ({"class": "wizard 7.5"}, "cannot be “wizard 7.5”"),
        ({"class": "wizard", "level": 0}, "from 1 to 30"),
    ],
)
def test_a_class_that_cannot_be_read_says_why(keys, said):
    with pytest.raises(files.BadFile, match=said):
        read(**keys)


def test_an_old_hero_brought_up_to_date_is_what_a_new_one_would_be():
    new = hero_type("Ilse", "wizard", 7)
    assert outdated([OLD_WIZARD, new, OLD_WIZARD.copy(notes="A wizard, they say")]) == [OLD_WIZARD]
    updated = up_to_date(OLD_WIZARD)
    assert sorted(updated.spells) == sorted(new.spells)
    assert updated.copy(spells=new.spells) == new


def test_bringing_a_hero_up_to_date_keeps_the_gms_changes():
    mine = up_to_date(
        OLD_WIZARD.copy(pd=14, hp=51, spells=("fireball", "bless"), tags=("hero", "pc", "leader"))
    )
    assert (mine.pd, mine.hp, mine.mo, mine.tags) == (14, 51, 9, ("hero", "pc", "leader"))
    assert "bless" in mine.spells
    assert "slow" not in mine.spells


RIVALS = """
format: 1
map: {size: [400, 200]}
sides:
  - name: Crown
    players: true
    units: [{id: ilse, class: wizard 7, at: [37, 37]}]
  - name: Cult
    units:
      - {id: lich, class: wizard 9, at: [337, 37]}
      - {id: guest, class: rogue 9, tags: [PC], at: [337, 87]}
"""


def test_an_enemy_with_a_class_is_no_player_character_unless_it_is_written_so():
    units = files.parse(RIVALS).battle.units.values()
    assert [(each.is_hero, each.is_character) for each in units] == [
        (True, True),
        (True, False),
        (True, True),
    ]
