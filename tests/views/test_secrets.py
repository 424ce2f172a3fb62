"""Over random play, changing a secret leaves all that the players see, hear or are handed the same.

Two battles that differ only in a secret are given the same commands. A command on which the secret tells, as
when a higher Defense turns a blow, is taken back in both.
"""

import random
import re

import pytest

from tests.rules.test_random_play import any_command, opening
from tests.views.secret_table import SECRETS
from warboard import reports
from warboard.dice import Dice, RollNeeded
from warboard.export import FORMATS, Job
from warboard.rules.commands.unit import Begin
from warboard.rules.game import Game
from warboard.timeline import Refused
from warboard.views import PLAYERS, Knowledge, look
from warboard.views.known import known_battle
from warboard.views.news import known_events

COMMANDS = 50


def planted(secrets, version):
    battle = opening().copy()
    battle.assign(battle.sides["red"], "players", True)
    for secret in secrets:
        secret.plant(battle, version)
    return Game(battle)


def attempt(game, command):
    """The entry, or None if it is refused, and how the players were asked for each die."""
    rolls, prompts = {}, []
    while True:
        try:
            return game.do(command, Dice(rolls, "all")), prompts
        except Refused:
            return None, prompts
        except RollNeeded as needed:
            rolls[needed.key] = None
            if request := needed.request.redacted(Knowledge(game.battle, PLAYERS)):
                prompts.append(request.prompt())


def course(entry):
    """What an entry changed, without the fields of what it added or removed, since they may be the secret."""
    return entry and [change if change[2] else change[:2] for change in entry.changes]


def try_on_both(games, secrets, command):
    """Give both a command and compare what the players learn. False if it was refused or taken back."""
    entries, prompts = zip(*(attempt(game, command) for game in games), strict=True)
    knows = [Knowledge(game.battle, PLAYERS) for game in games]
    if (
        not entries[0]
        or course(entries[0]) != course(entries[1])
        or any(change[2] == "side" for change in entries[0].changes)  # a turncoat's figures are open
        or not all(secret.kept(each) for secret in secrets for each in knows)
    ):
        for game, entry in zip(games, entries, strict=True):
            if entry:
                game.undo()
        return False
    first, second = (game.battle for game in games)
    assert prompts[0] == prompts[1], command
    assert known_events(knows[0], entries[0].events) == known_events(knows[1], entries[1].events), command
    assert look(first, PLAYERS) == look(second, PLAYERS), command
    assert known_battle(first, PLAYERS).records() == known_battle(second, PLAYERS).records(), command
    return True


def play_twins(secrets, seed):
    rng, games = random.Random(seed), [planted(secrets, version) for version in (0, 1)]
    battle = games[0].battle
    assert battle != games[1].battle
    assert try_on_both(games, secrets, Begin(5))

    def aimed():
        return [command for each in dict.fromkeys(s.commands for s in secrets) for command in each(battle)]

    first_tries = [try_on_both(games, secrets, command) for command in aimed()]
    assert any(first_tries) or not first_tries, "none of its commands could be played"
    for _ in range(COMMANDS):
        bearing = aimed() if battle.header.acting and rng.random() < 0.2 else []
        try_on_both(games, secrets, rng.choice(bearing) if bearing else any_command(battle, rng))
    assert len(games[0].history.line()) >= COMMANDS // 8
    return games


@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_leaves_the_players_view_log_prompts_and_data_the_same(name):
    first, second = (Job(game.history, players=True) for game in play_twins([SECRETS[name]], seed=name))
    assert first.summary == second.summary
    assert reports.to_markdown(first.summary, "") == reports.to_markdown(second.summary, "")


def test_all_the_secrets_at_once_leave_every_players_export_the_same(qapp):
    def written(game, ending):
        job = Job(game.history, players=True, width=400)
        data = FORMATS[ending].write(job)
        # A PDF has a random id and a clock.
        return re.sub(
            rb'Date ?[(="].*|uuid:[-\w]+|/ID .*', b"", data
        ) if ending == ".pdf" else data, job.beside

    first, second = play_twins(SECRETS.values(), seed=1)
    endings = [ending for ending, kind in FORMATS.items() if kind.players]
    assert [ending for ending in endings if written(first, ending) != written(second, ending)] == []
