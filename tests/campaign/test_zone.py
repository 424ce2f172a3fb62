import pytest

from warboard.campaign import zone
from warboard.campaign.zone import Hero, Host, Leader, WarZone
from warboard.dice import Dice


@pytest.mark.parametrize(
    ("theirs", "bonus"),
    [
        *((100, 0), (124, 0), (125, 1), (199, 1), (200, 2), (399, 3), (1000, 10), (1499, 10), (1500, 11)),
        *((2000, 12), (2999, 12), (4000, 14), (10_000, 20), (10**6, 20)),
    ],
)
def test_numbers_and_their_mirror(theirs, bonus):
    assert zone.difficulty(WarZone(15, Host(100), Host(theirs))) == 15 + bonus
    assert zone.difficulty(WarZone(15, Host(theirs), Host(100))) == 15 - bonus


@pytest.mark.parametrize(
    ("general", "bonus"),
    [
        (Leader("", 3, 1, 5, 10, True), 6),
        (Leader("", 1, 3, 0, 10), 2),
        (Leader("", -3, -3), -3),
    ],
)
def test_a_civilian_generals_bonus_is_halved_if_positive(general, bonus):
    assert zone.general_bonus(general) == bonus


@pytest.mark.parametrize(
    ("general", "diverges", "total"),
    [
        (Leader("", 1, military=True), False, 2 + 2),
        (Leader("", 1, military=True), True, 2 + 6),
        (Leader("", -2, -2), False, -2 + 0),
        (None, False, 6),
    ],
)
def test_the_officer_is_capped_while_following_the_plan(general, diverges, total):
    host = Host(1, general, Leader("Bram", charisma=4, level=5, military=True), diverges)
    assert zone.difficulty(WarZone(10, theirs=host)) == 10 + total
    assert zone.difficulty(WarZone(10, ours=host)) == 10 - total
    assert ("Bram broke from the general's plan." in zone.tell_zone(WarZone(10, host))) == diverges


def test_terrain_helps_only_the_defender_and_other_lines_are_signed():
    field = WarZone(
        15, terrain=(("hill", 2), ("river", 1)), weather=(("snow", 2),), resources=(("steel", -1),)
    )
    assert [zone.difficulty(field._replace(we_defend=ours)) for ours in (False, True)] == [19, 13]


def test_a_roll_passes_on_the_dc_and_a_natural_twenty_is_nothing_special():
    assert [zone.chance(dc, 5) for dc in (6, 16, 25, 26)] == [1, 0.5, 0.05, 0]
    (roll,) = zone.roll_heroes(18, (Hero("Ilse", 7, face=9),), Dice(), 1, "")
    assert str(roll) == "Ilse: 9 + 7 = 16 against DC 18, fails by 2"


@pytest.mark.parametrize(("face", "steps"), [(16, 0), (15, 1), (12, 1), (11, 2), (7, 2), (6, 3), (1, 3)])
def test_a_failed_roll_suggests_a_cost_by_its_margin(face, steps):
    (roll,) = zone.roll_heroes(16, (Hero("Ilse", face=face),), Dice(), 1, "")
    assert roll.cost == ((steps, steps / 4) if steps else None)
