import json
import multiprocessing

import pytest
from click.testing import CliRunner

from tests.rules.battles import at, begun, box, line, rolling, scenario, unit
from warboard import files
from warboard.cli import main
from warboard.forecast import telling
from warboard.forecast.balance import recount
from warboard.forecast.figures import Forecast, estimate, gain
from warboard.forecast.runs import outcome, replay
from warboard.forecast.workers import RunBatch, WorkerFailed, Workers
from warboard.reports import summarise
from warboard.rules.commands.unit import Attack
from warboard.rules.position.contact import is_engaged
from warboard.rules.status import strength
from warboard.timeline import Edit

KINDS = ("Spears", "Bows", "Heavy Horse", "Captain")


def forecast(battle, runs, seed=1):
    made = Forecast(battle, seed)
    for number in range(1, runs + 1):
        made.add(outcome(battle, seed, number))
    return made


def army(mark, column):
    return [unit(f"{mark}{row}", column, row, type=kind) for row, kind in enumerate(KINDS, 2)]


def mirrored(order=1):
    zones = [box("woods", 3, 1, 4, 2), box("woods", 7, 1, 8, 2)]
    return scenario(
        army("r", 1)[::order], army("b", 10)[::order], zones, dials={"initiative": "once"}, size=(300, 200)
    )


def run(*args, code=0):
    result = CliRunner().invoke(main, ["forecast", *map(str, args)])
    assert result.exit_code == code, result.output
    return json.loads(result.stdout) if "--json" in args else result.output


@pytest.fixture
def saved(tmp_path):
    def save(game):
        files.save(game, tmp_path / "battle.yaml")
        return tmp_path / "battle.yaml"

    return save


@pytest.mark.parametrize(
    ("count", "runs", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)]
)
def test_wilsons_interval(count, runs, low, high):
    assert estimate(count, runs)[1:] == pytest.approx((low, high), abs=1e-4)


def test_a_duel_whose_odds_are_known():
    """Each has one Step and hits half the time, so whoever strikes first wins two in three."""
    duellist = {"mo": 5, "pd": 6, "steps": 1}
    found = forecast(begun([unit("a", 4, 5, **duellist)], [unit("b", 5, 5, **duellist)]).battle, 600)
    wins = found.wins("red")
    assert wins.low < 2 / 3 < wins.high
    assert found.mean_turns == pytest.approx(4 / 3, abs=0.08)
    assert found.losses("blue").steps == found.fate(found.units[0])[0] == wins.share
    assert found.deaths.total() == 600


def test_mirrored_armies_come_out_even_in_any_roster_order():
    forecasts = [forecast(mirrored(order).battle, 200) for order in (1, -1)]
    for each in forecasts:
        assert abs(each.edge("red")) < 0.18  # 2.5 standard errors
    change = gain(*forecasts, "red")
    assert change.low <= 0 <= change.high


def test_a_replay_is_the_run_that_was_counted_and_the_position_is_untouched():
    battle = mirrored().battle
    found = forecast(battle, 12)
    assert battle == mirrored().battle
    for which, winners in (("best", ("red",)), ("worst", ("blue",))):
        counted = found.outcomes[found.pick(which, "red")]
        end = replay(battle, 1, counted.number).battle
        left, total = strength(end, "red")
        assert (end.header.winners, end.header.turn, total - left) == (
            winners,
            counted.turns,
            counted.lost["red"],
        )


def test_when_the_walls_fall():
    wall = line("wall", 5, owner="Blue", gates=[{"id": "gate", "at": [125, 137.5], "steps": 1, "pd": 0}])
    found = forecast(
        scenario(
            [unit("a", 2, 5, type="Ram", move=0.5)], [unit("b", 9, 5, stance="hold")], works=[wall]
        ).battle,
        5,
    )
    assert (found.first_breaches, found.first_breach_turns) == ({"gate": 5}, {2: 5})
    assert (found.entries, "more ladders" in telling.walls(found)) == (5, False)
    found = forecast(
        scenario([unit("a", 2, 5)], [unit("b", 9, 5)], works=[line("wall", 5, owner="Blue")]).battle, 2
    )
    assert "get inside in 0%: they need more ladders" in telling.walls(found)


def test_the_same_seed_gives_the_same_forecast_with_any_number_of_workers():
    one, three = (
        run("greywater-keep", "--runs", 7, "--seed", 5, "--jobs", jobs, "--json") for jobs in (1, 3)
    )
    assert one == three
    assert (one["runs"], sum(one["wins"].values()) + one["draws"]) == (7, pytest.approx(1))
    assert one["turns"]["mean"] == forecast(files.load("greywater-keep").battle, 7, 5).mean_turns
    assert not multiprocessing.active_children()


def test_comparing_a_snapshot_on_the_same_dice_and_saving_a_run(saved, tmp_path):
    game = mirrored()
    game.do(Edit("units", "r2", {"mo": 20, "pd": 20}))
    game.history.name_snapshot("Giants’ help", game.history.head)
    game.undo()
    out = tmp_path / "worst.yaml"
    found = run(
        saved(game),
        "--runs",
        30,
        "--seed",
        1,
        "--compare",
        "giants’ HELP",
        "--replay",
        "worst",
        "-o",
        out,
        "--json",
    )
    assert found["gains"]["Red"]["share"] == pytest.approx(
        found["compared"]["wins"]["Red"] - found["wins"]["Red"]
    )
    assert found["gains"]["Red"]["low"] > 0
    assert files.load(out).battle.header.winners == ("blue",)


def test_comparing_a_plan(saved):
    plan = {"name": "Run away", "marks": [{"kind": "arrow", "unit": "a", "points": [at(0, 0)]}]}
    game = scenario([unit("a", 6, 5, mo=20)], [unit("b", 9, 5, stance="hold")], plans=[plan])
    assert "For Red: −100 points" in run(saved(game), "--runs", 20, "--seed", 1, "--compare", "run away")


@pytest.mark.parametrize("now", [1, 7])
def test_how_many_make_it_even(saved, now):
    red, blue = (
        [unit(f"{name} {n}", x, n + 2, type="Spears") for n in range(count)]
        for name, x, count in (("Ours", 3, now), ("Theirs", 8, 4))
    )
    game = scenario(
        [each | {"id": each["id"].replace(" ", "-")} for each in red], blue, dials={"initiative": "once"}
    )
    even = run(saved(game), "--even", "Ours 0", "--runs", 40, "--seed", 1, "--json")["even"]
    assert (even["now"], even["count"]) == (now, 4)


def test_no_number_evens_a_hopeless_fight(saved):
    game = scenario([unit("a", 4, 5, mo=20, immune="physical"), unit("f", 0, 0)], [unit("b", 5, 5)])
    assert "No number of f evens it" in run(saved(game), "--even", "f", "--runs", 5, "--seed", 1)


def test_what_cannot_be_forecast(saved):
    game = begun([unit("a", 4, 5)], [unit("b", 5, 5)])
    assert "no snapshot “dawn”" in run(saved(game), "--from", "dawn", code=1)
    run(saved(game), "--runs", 0, code=2)
    run(saved(game), "--runs", 5, "--replay", 6, "-o", "x.yaml", code=2)
    game.do(Attack("a", "b"), rolling(20))
    assert "is over" in run(saved(game), code=3)


def test_a_worker_that_dies_is_reported():
    with Workers(1) as workers:
        workers.submit(RunBatch(mirrored().battle, 1, 1000))
        (child,) = multiprocessing.active_children()
        child.kill()
        with pytest.raises(WorkerFailed):
            workers.poll(30)


def test_extra_units_start_clear_of_the_enemy_and_of_each_other():
    game = begun([unit("a", 4, 5), unit("late", 3, 5, name="a 2", arrives=3)], [unit("b", 6, 5)])
    battle = game.battle
    game.do(recount(battle, battle.units["a"], 12))
    assert len({each.cell for each in battle.units.values()}) == 13
    assert not any(is_engaged(battle, each) for each in battle.fighting("red"))


def test_unasked_it_stops_once_the_answer_is_clear_whatever_the_workers(tmp_path):
    def duel(name, **ratings):
        path = tmp_path / name
        game = scenario(
            [unit("a", 1, 1, **ratings)], [unit("b", 2, 1)], dials={"initiative": "once"}, size=(100, 75)
        )
        files.save(game, path)
        return path

    assert run(duel("rout.yaml", mo=20, pd=20), "--seed", 1, "--jobs", 1, "--json")["runs"] == 50
    even = duel("even.yaml")
    alone, shared = (run(even, "--seed", 1, "--jobs", jobs, "--json") for jobs in (1, 2))
    assert alone == shared
    assert alone["runs"] == 400  # the first round that brings an even chance within 5 points


def test_a_mine_is_a_breach_in_the_forecast_and_in_the_report():
    keys = {"dials": {"siege_craft": True}, "turn_limit": 6, "holder": "Blue"}
    red, blue = [unit("r", 6, 5, type="Sappers")], [unit("b", 18, 5, stance="hold")]
    battle = scenario(red, blue, works=[line("wall", 8, owner="Blue", pd=40)], **keys).battle
    assert [turn for _, turn in outcome(battle, 1, 1).breaches] == [3]
    assert len(summarise(replay(battle, 1, 1).history).breaches) == 1
