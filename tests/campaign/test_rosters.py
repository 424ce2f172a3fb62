import pytest

from warboard import files
from warboard.campaign import board, rosters
from warboard.campaign.view import army_glyph
from warboard.files.library import Library
from warboard.files.stock import stock
from warboard.timeline import Edit

TYPES = Library(None).types


def read(army):
    text = "format: 1\nkind: campaign\nmap: {size: [3, 3]}\nfactions:\n- name: Red\n  armies:\n"
    return files.read_text(f"{text}  - {{name: Host, hex: 0101, {army}}}\n").game


@pytest.mark.parametrize(
    ("army", "figures"),
    [
        ("roster: 40 hill giants", (40, 10, 7, 95, "giant")),
        ("roster: 40 hill giants, hd: 8, ac: 4", (40, 12, 4, 85, "giant")),
        ("roster: 2 hill giants, men: 500", (500, 19, 6, 50, "sword")),
        ("roster: 200 orcs", (200, 19, 7, 50, "orc")),
        ("roster: 300 guards", (300, 19, 4, 50, "spear")),
        ("men: 5, ac: 16", (5, 19, 4, 50, "sword")),
    ],
)
def test_an_army_has_the_figures_of_its_bulk_unless_it_gives_its_own(army, figures):
    host = read(army).campaign.armies["host"]
    assert (host.men, host.rolls_with, host.ac, host.morale_score, army_glyph(host)) == figures


def test_figures_set_back_to_the_defaults_survive_saving():
    war = read("roster: 40 hill giants")
    war.do(Edit("armies", "host", {"hd": "1", "ac": 6, "troops": ""}))
    assert files.read_text(files.dumps(war)).game.campaign == war.campaign


def test_a_roster_takes_what_quick_battle_does_in_any_numbers():
    types = TYPES | {"ilse": TYPES["champion"].copy(id="ilse", name="Ilse", tags=("pc",))}
    assert rosters.ordered("20 orcs and my party", types, {})[0] == (("orc", 20), ("ilse", 1))
    assert rosters.ordered("90,000 orcs, my party", types, {})[0] == (("orc", 90_000), ("ilse", 1))
    with pytest.raises(ValueError, match="Add your party"):
        rosters.ordered("my party", TYPES, {})


@pytest.mark.parametrize(
    ("troops", "name"), [("", "Foot"), ("peasants", "Levy"), ("swordsmen", "Foot"), ("gnolls", "Gnolls")]
)
def test_units_derived_for_the_board_have_short_names(troops, name):
    campaign = files.read("kingdom-and-orcs").game.campaign
    levy = campaign.armies["ford-levy"]
    levy.troops, levy.glyph, levy.hd, levy.commander = troops, "", "1", ""
    battle = board.battle_for(campaign, campaign.armies["red-fangs"], stock())
    assert {unit.name.split()[0] for unit in battle.fighting("kingdom")} == {name, "Bows"}


@pytest.mark.parametrize(("ac", "descending"), [(16, 4), (8, 10), (0, 7)])
def test_a_stat_blocks_armour_class_is_used_when_it_is_known(ac, descending):
    assert rosters.figures(TYPES["guard"].copy(ac=ac, pd=5))["ac"] == descending
