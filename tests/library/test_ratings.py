import pytest
from hypothesis import given
from hypothesis import strategies as st

from warboard.files.library import Library
from warboard.library import ratings
from warboard.library.classes import CLASSES, hero_type
from warboard.library.ratings import BENCHMARKS, RATINGS, TRAITS, Basis, derive, derived_type
from warboard.rules.hit_points import hit_points, steps_from


def six(basis, lift=False):
    return tuple(rating.value for rating in derive(basis, lift=lift).values())


@pytest.mark.parametrize(
    ("basis", "expected"),
    [
        (Basis(cr=0), (4, 0, 4, 0, 4, 3)),
        (Basis(cr=0.25, traits=("ranged",)), (6, 4, 6, 0, 6, 3)),
        (Basis(cr=0.5, traits=("harassing",)), (7, 3, 6, 0, 6, 3)),
        (Basis(cr=2, traits=("caster",)), (10, 0, 9, 0, 9, 3)),
        (Basis(cr=2, traits=("area",)), (10, 0, 9, 12, 9, 3)),
        (Basis(cr=9), (16, 0, 15, 0, 15, 5)),  # 14.5 rounds up
        (Basis(cr=9, traits=("caster", "ranged", "accurate", "armoured")), (17, 15, 16, 15, 15, 5)),
        (Basis(cr=9, traits=("heavily-armoured", "magic-resistance", "poor-defence")), (16, 0, 16, 0, 16, 5)),
        (Basis(cr=30, traits=("caster", "ranged", "accurate", "magic-resistance")), (20, 19, 20, 20, 20, 7)),
        (Basis(level=1, traits=("caster",)), (6, 0, 6, 0, 6, 3)),
        (Basis(level=4, traits=("caster",)), (9, 0, 8, 4, 8, 3)),
        (Basis(level=7, traits=("caster",)), (12, 0, 10, 7, 11, 4)),
        (Basis(level=10, traits=("caster",)), (15, 0, 12, 12, 13, 4)),
        (Basis(level=14, traits=("caster",)), (17, 0, 15, 16, 15, 5)),
        (Basis(level=25), (20, 0, 18, 0, 18, 5)),
        (Basis(level=3, traits=("archer",)), (6, 8, 7, 0, 8, 3)),
        (Basis(hd=1), (6, 0, 6, 0, 6, 3)),
        (Basis(hd=13), (11, 0, 9, 0, 10, 4)),
    ],
)
def test_known_answers(basis, expected):
    assert six(basis) == expected


def test_each_rating_says_how_it_was_reached():
    found = derive(Basis(cr=9, traits=("armoured",)))
    assert found["pd"].how == "4 + 3.5 × √9 = 14.5; +1 for AC 18–19"
    assert found["ro"].how == "no ranged attack"


@given(st.floats(0, 30), st.lists(st.sampled_from(list(TRAITS)), unique=True))
def test_ratings_stay_in_range_and_lifting_agrees_with_deriving(cr, traits):
    basis = Basis(cr=cr, traits=tuple(traits))
    assert all(0 <= value <= 20 for value in six(basis))
    raised = ratings.lifted(derived_type("x", basis))
    assert tuple(getattr(raised, key) for key in RATINGS) == six(basis, lift=True)


def test_the_lift_starts_at_cr_5_and_runs_between_benchmarks():
    assert six(Basis(cr=4), lift=True) == six(Basis(cr=4))
    assert ratings.lift_targets(7) == {"mo": 17, "pd": 15, "steps": 7}
    assert ratings.lift_targets(30) == {"mo": 20, "pd": 20, "steps": 9}


def test_move_quality_and_head_count():
    assert [ratings.move_of(feet) for feet in (0, 20, 25, 30, 35, 40, 50, 80)] == [
        0.5,
        0.5,
        1,
        1,
        1.5,
        1.5,
        2,
        3.5,
    ]
    by_level = [ratings.quality_of(Basis(level=level)) for level in (1, 2, 5, 6, 16, 17)]
    assert by_level == ["militia", "trained", "veteran", "elite", "elite", "legendary"]
    by_cr = [ratings.quality_of(Basis(cr=cr)) for cr in (0.5, 1, 4, 5)]
    assert by_cr == ["militia", "trained", "veteran", "monstrous"]
    assert [ratings.head_count(*case) for case in (("medium", 1), ("medium", 2), ("large", 0))] == [10, 1, 1]


@pytest.mark.parametrize("text", ["", "x", "-1", "1/0", "nan", "inf", "51", "1/2/3", "1 2", "11/2", "1_0"])
def test_what_is_no_cr_is_refused(text):
    with pytest.raises(ValueError, match="CR"):
        ratings.parse_cr(text)


def test_a_cr_may_be_a_whole_number_and_a_fraction():
    assert [ratings.parse_cr(text) for text in ("1 1/2", "1½", "2-1/2", "1 / 2")] == [1.5, 1.5, 2.5, 0.5]


def test_the_library_has_the_benchmarks_as_printed():
    types = Library(None).types.values()
    shipped = {(t.name, t.cr, t.mo, t.pd, t.mgo, t.mgd, t.steps) for t in types if t.benchmark}
    assert shipped == set(BENCHMARKS)
    assert ratings.nearest_benchmark(derived_type("x", Basis(cr=8))).name == "Cloud Giant"


def test_every_other_bundled_rating_follows_from_what_is_stored_with_it():
    for kind in Library(None).types.values():
        rated_directly = kind.kind == "engine" or ("civilian" in kind.tags and kind.cr is None)
        if not kind.benchmark and not rated_directly:
            basis = Basis(kind.cr, kind.level, traits=kind.traits)
            assert six(basis) == tuple(getattr(kind, key) for key in RATINGS), kind.name


def test_heroes_gain_spells_and_tags_with_their_level():
    assert "fireball" not in hero_type("Ilse", "wizard", 4).spells
    wizard = hero_type("Ilse", "wizard", 9)
    assert {"fireball", "wall-of-force"} <= set(wizard.spells)
    assert (wizard.mgo, wizard.count, wizard.hp, wizard.tags) == (12, 1, 56, ("hero", "pc"))
    assert "evasion" in hero_type("Vex", "rogue", 7).tags
    assert hero_type("Bran", "ranger", 5).ro == 10
    known = Library(None).spells
    assert all(id_ in known for calling in CLASSES for id_ in hero_type("x", calling, 20).spells)


@given(st.integers(8, 300), st.integers(3, 7), st.data())
def test_steps_read_as_hit_points_come_back_the_same(hp, steps, data):
    left = data.draw(st.integers(0, steps))
    assert steps_from(hp, hit_points(hp, left, steps), steps) == left
    assert steps_from(hp, 1, steps) == 1
