import re

import pytest
from click.testing import CliRunner

from tests.views.battles import SKIRMISH, fight, skirmish
from warboard import files
from warboard.cli import main
from warboard.reports import summarise, to_recap
from warboard.rules.commands.fates import BeginDuel
from warboard.rules.commands.gm import EndBattle, SetSteps
from warboard.rules.commands.script import FireTrigger
from warboard.rules.commands.unit import Begin
from warboard.tactics import play_out
from warboard.timeline import Edit
from warboard.views import GM, PLAYERS, Knowledge

SCRIPT = """
      - {id: spy, name: Spy, mo: 3, pd: 3, hidden: true, at: [387, 12]}
      - {id: w1, name: Wolf 1, mo: 3, pd: 3, arrives: cue, at: [312, 12]}
      - {id: w2, name: Wolf 2, mo: 3, pd: 3, arrives: cue, at: [312, 37]}
objectives: [{kind: destroy, side: Horde, name: Kill the witch, target: mage, score: 2, secret: true}]
triggers:
  - {name: Wave, when: {turn: 2}, then: [{say: Horns in the hills.}, {bring: [w1, w2]}, {light: night}]}
"""


def recap(game, audience=PLAYERS):
    return to_recap(summarise(game.history, audience=audience), Knowledge(game.battle, audience))


def test_it_tells_the_moments_in_order_and_then_each_hero():
    game = fight(skirmish(SCRIPT.lstrip("\n")), 2)
    game.do(SetSteps("mage", 0))
    text = recap(game)
    parts = (
        "Crown, ",
        "“Horns in the hills.”",
        "two bands of Wolves arrived for Horde",
        "night fell",
        "Ilse fell",
    )
    places = [text.index(part) for part in (*parts, "• Ilse")]
    assert places == sorted(places)
    assert text.endswith("ended the battle on the ground.\n")


def test_the_players_version_keeps_the_secrets_that_the_gms_tells():
    game = fight(skirmish(SCRIPT.lstrip("\n")), 2)
    assert not re.search("Spy|witch|Wave", recap(game))
    assert "Spy" in recap(game, GM)


@pytest.mark.parametrize(
    "name",
    ["@everyone <@1>", "**a** _b_ ||c|| `d` ~~e~~", "# [x](http://y.example) :smile:", "- a\n> b", "1. a"],
)
def test_no_name_becomes_markup_or_a_mention(name):
    game = skirmish()
    for table, id_ in (("header", "only"), ("sides", "crown"), ("units", "mage"), ("units", "ogre")):
        game.do(Edit(table, id_, {"name": name}))
    assert not re.search(r"(?m)[@*_|`~<>#\[\]\\]|:\S|^(-|\d+\.)", recap(fight(game, 6)))


def test_a_long_battle_of_long_names_still_fits_and_keeps_its_ending():
    long = "🐉" * 70
    heroes = "".join(
        f"      - {{name: {long}{n}, level: 3, tags: pc, at: [237, {12 + 25 * n}]}}\n" for n in range(10)
    )
    words = ", ".join(f"{{when: {{turn: 1}}, then: {{say: {'word ' * 80}{n}}}}}" for n in range(30))
    game = files.parse(f"{SKIRMISH}{heroes}triggers: [{words}]")
    game.do(Begin(seed=1))
    play_out(game, 1)
    text = recap(game)
    assert len(text.encode("utf-16-le")) < 2 * 2000
    assert "It ended on turn" in text


def test_the_command_writes_it(tmp_path):
    files.save(game := fight(skirmish(), 4), tmp_path / "mill.yaml")
    args = ["export", str(tmp_path / "mill.yaml"), str(tmp_path / "chat.txt"), "--players"]
    assert CliRunner().invoke(main, args).exit_code == 0
    assert (tmp_path / "chat.txt").read_text("utf-8") == recap(game)


def test_a_duel_is_its_heros_and_neither_speeches_nor_objectives_are_told_over_again():
    game = files.load("long-night")
    for command in (Begin(), FireTrigger("varrak-comes"), BeginDuel("bram", "varrak"), SetSteps("varrak", 0)):
        game.do(command)
    game.do(EndBattle())
    text = recap(game)
    assert "“All evening the drums have been coming up the valley.”" in text
    assert "Varrak and three other units arrived" in text
    assert "…" not in text and "achieved" not in text
    assert ": the keep yard not held, none of two groups saved, Varrak brought down." in text
    bram = next(hero for hero in summarise(game.history).heroes if hero.name == "Bram")
    assert str(bram) == "Beat Varrak in single combat. Standing."
