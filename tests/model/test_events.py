"""Events and needed rolls as records: how they are stored, worded and kept from the players."""

import json
import pkgutil
from pathlib import Path

import pytest

from tests.rules.battles import begun, unit
from warboard import files
from warboard.dice import Dice, RollNeeded
from warboard.editing.map import Draw
from warboard.model import Fog, events
from warboard.model.events import Event
from warboard.model.events.base import EVENT_TYPES
from warboard.model.events.storage import read_event
from warboard.model.wording import Told
from warboard.reports import summarise, to_markdown
from warboard.rules.commands.gm import Lull, Reserve, Shake
from warboard.rules.commands.unit import Attack
from warboard.timeline import Edit
from warboard.views import GM, PLAYERS, Knowledge
from warboard.views.news import known_events
from warboard.views.witness import Witness

FIXTURES = Path(__file__).parents[1] / "files" / "fixtures"


def log_of(game, audience):
    line = game.history.line()
    witness = Witness(game.history.world_at(0), audience, game.battle, line)
    return [event for entry in line for event in witness.hear([entry])]


def duel(**keys):
    game = begun([unit("a", 1, 1)], [unit("b", 2, 1), unit("spy", 9, 9, name="Vampire")], **keys)
    game.do(Edit("sides", "red", {"players": True}))
    return game


@pytest.mark.parametrize("saved_again", [False, True])
def test_a_history_of_flat_events_opens_with_the_log_that_it_had(saved_again):
    game = files.load(FIXTURES / "events-1.yaml")
    game = files.parse(files.dumps(game)) if saved_again else game
    lines = [
        " | ".join(filter(None, (name, event.kind, *event.words())))
        for name, audience in (("GM", GM), ("Players", PLAYERS))
        for event in log_of(game, audience)
    ]
    assert lines == (FIXTURES / "events-1.log.txt").read_text("utf-8").splitlines()


def test_a_program_reads_any_attribute_on_any_event():
    game = duel()
    turn, lull = game.history.line()[0].events[0], game.do(Lull()).events[0]
    assert (turn.kind, turn.steps, turn.what, turn.face, turn.modifiers) == ("turn", 1, "", 0, ())
    assert (lull.kind, lull.steps, lull.what, lull.result) == ("ruling", 0, "The GM calls a lull", "")
    assert not hasattr(lull, "turn")


def test_every_module_of_events_is_loaded_with_the_package():
    source = Path(events.__file__).read_text("utf-8")
    topics = {module.name for module in pkgutil.iter_modules(events.__path__)} - {"rolls", "storage"}
    assert {topic for topic in topics if f"warboard.model.events.{topic}" not in source} == set()


def test_every_type_says_how_it_is_told_and_what_the_players_hear():
    for kind in EVENT_TYPES.values():
        assert kind.words is not Event.words, kind
        assert kind.redacted is not Event.redacted, kind


def test_a_type_that_does_not_say_what_the_players_hear_is_withheld():
    class Omen(Event):
        def words(self):
            return Told("A crow")

    battle = duel().battle
    assert known_events(Knowledge(battle, GM), [Omen()]) == [Omen()]
    assert known_events(Knowledge(battle, PLAYERS), [Omen()]) == []


def test_two_types_cannot_share_a_name():
    with pytest.raises(TypeError, match="attack"):
        type("Twin", (Event,), {"TYPE": "attack"})


def test_a_roll_is_asked_of_the_players_without_the_enemys_figures_whatever_the_names():
    game = duel()
    game.do(Edit("units", "b", {"name": "Orcs,\nd20 strong"}))
    with pytest.raises(RollNeeded) as stopped:
        game.do(Attack("a", "b"), Dice(ask="all"))
    needed = stopped.value
    assert (needed.prompt, needed.parties) == ("a: melee on Orcs,\nd20 strong, d20 +7 against 16", ("a", "b"))
    assert (
        needed.request.redacted(Knowledge(game.battle, PLAYERS)).prompt() == "a: melee on Orcs,\nd20 strong"
    )
    game.do(Edit("units", "b", {"hidden": True}))
    assert needed.request.redacted(Knowledge(game.battle, PLAYERS)) is None


@pytest.mark.parametrize(("kind", "side"), [("destroy", "Red"), ("protect", "Blue")])
@pytest.mark.parametrize(
    "veil",
    [Edit("units", "spy", {"hidden": True}), Draw(Fog(points=((237, 237),), width=30))],
    ids=["hidden", "fog"],
)
def test_an_unseen_target_that_falls_is_not_named(kind, side, veil):
    game = duel(objectives=[{"kind": kind, "side": side, "target": "spy"}])
    game.do(veil)
    game.do(Shake(("spy",)))
    assert log_of(game, GM)[-1].words() == ("Victory for Red", "", "Vampire has fallen")
    assert log_of(game, PLAYERS)[-1].words() == ("Victory for Red", "", "Something unseen has fallen")
    told = json.dumps([event.record() for event in log_of(game, PLAYERS)])
    told += to_markdown(summarise(game.history, audience=PLAYERS), "map.png")
    assert "Vampire" not in told
    assert "spy" not in told


def test_an_old_file_does_not_name_an_unseen_target_either():
    game = duel()
    ending = read_event(kind="victory", side="red", what="Victory for Red", result="Vampire has fallen")
    assert ending.redacted(Knowledge(game.battle, PLAYERS)).result == "Vampire has fallen"
    game.do(Reserve(("spy",)))
    assert ending.redacted(Knowledge(game.battle, PLAYERS)).result == "something unseen has fallen"
