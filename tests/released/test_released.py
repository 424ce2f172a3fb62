"""What release 0.1.0 (commit 0016b37) saved and played. It wrote the fixtures: never edit or remake one.

Auto-play may improve, so the battles are played again from the commands that it gave then, for seed 1.
"""

import json
import re
from pathlib import Path

import pytest

from warboard import files
from warboard.dice import Dice
from warboard.forecast import runs, telling
from warboard.forecast.figures import Forecast
from warboard.model.events.victory import REASONS
from warboard.rules.commands.gm import EndBattle
from warboard.rules.commands.unit import Attack, Begin, Cast, EndTurn, Move
from warboard.timeline import freeze

FIXTURES = Path(__file__).parent / "fixtures"
COMMANDS = {kind.__name__: kind for kind in (Attack, Begin, Cast, EndBattle, EndTurn, Move)}
REASON_OF = {words: reason for reason, words in REASONS.items()}
# The one wording that has changed since.
FINISHING = re.compile(r"^(Light hit|Solid strike)(?=: .*, (destroyed|breached)$)")


def recorded(suffix):
    return sorted(path.name.removesuffix(suffix) for path in FIXTURES.glob(f"*{suffix}"))


def do(game, name, values):
    if name == "EndBattle":  # its reason was a sentence then
        values = {"winners": values.get("winners", ()), "reason": REASON_OF[values["because"]]}
    return game.do(COMMANDS[name](**{key: freeze(value) for key, value in values.items()}), Dice(ask="never"))


@pytest.mark.parametrize("name", recorded(".jsonl"))
def test_the_same_commands_give_the_same_dice_losses_and_log(name):
    result, *rows = map(json.loads, (FIXTURES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    game = files.load(FIXTURES / f"{name}.yaml")
    for command, values, log in rows:
        log = [[title, roll, FINISHING.sub("Finishing blow", result)] for title, roll, result in log]
        assert [list(event.words()) for event in do(game, command, values).events] == log
    battle = game.battle
    end = {unit.id: [unit.cell, unit.lost, unit.fate] for unit in battle.units.values()}
    end |= {section.id: section.lost for section in battle.sections.values() if section.lost}
    assert {"end": end, "winners": list(battle.header.winners)} == result


@pytest.mark.parametrize("name", recorded(".forecast.json"))
def test_the_same_runs_give_the_same_forecast(name, monkeypatch):
    record = json.loads((FIXTURES / f"{name}.forecast.json").read_text(encoding="utf-8"))
    played = iter(record["runs"])

    def play_as_recorded(game, seed):
        commands = next(played)
        assert commands[0] == ["Begin", {"seed": seed}]
        for command, values in commands:
            do(game, command, values)

    monkeypatch.setattr(runs, "play_out", play_as_recorded)
    battle = files.load(FIXTURES / f"{name}.yaml").battle
    forecast = Forecast(battle, 1)
    for number in range(1, len(record["runs"]) + 1):
        forecast.add(runs.outcome(battle, 1, number))
    figures = json.loads(json.dumps(telling.as_data(forecast)))
    assert {key: figures[key] for key in record["figures"]} == record["figures"]


def opened_whole(name):
    opened = files.read(FIXTURES / name)
    assert (opened.ours, opened.notices) == (True, ())
    return opened.game


def undo_all_and_redo(game):
    """The world at the start. Redo must come back to where the file stood, and then go one further."""
    history = game.history
    present, head = history.world.copy(), history.head
    while game.undo():
        pass
    start = history.world.copy()
    while history.head != head:
        assert game.redo()
    assert history.world == present
    assert game.redo()
    assert history.world != present
    return start


def test_a_played_siege_opens_undoes_and_redoes():
    game = opened_whole("played-siege.yaml")
    battle, history = game.battle, game.history
    assert (history.head, len(history.entries), history.snapshots) == (74, 75, {"The breach": 59})
    assert (battle.header.turn, battle.sections["gate"].breached, len(battle.fighting())) == (2, True, 29)
    assert sum(unit.lost for unit in battle.units.values()) == 32
    start, ready = undo_all_and_redo(game), files.load(FIXTURES / "greywater-keep.yaml").battle
    assert (start.header, start.sections) == (ready.header, ready.sections)
    assert [(u.id, u.cell, u.lost, u.fate) for u in start.units.values()] == [
        (u.id, u.cell, u.lost, u.fate) for u in ready.units.values()
    ]


def test_a_played_campaign_opens_undoes_and_redoes():
    war = opened_whole("played-campaign.yaml")
    campaign, history = war.campaign, war.history
    assert (campaign.header.period, campaign.date(), history.head) == (4, "12 April 1042", 6)
    assert sum(len(entry.events) for entry in history.entries.values()) == 167
    afield = {army.id: (army.hex, army.men) for army in campaign.afield()}
    assert (len(afield), afield["king-s-host"], afield["bonebreakers"]) == (8, ("1204", 1200), ("1108", 60))
    assert undo_all_and_redo(war).header.period == 1
    assert campaign.armies["king-s-host"].men == 321
