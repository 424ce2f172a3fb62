import json

import pytest
from click.testing import CliRunner

from tests.importers.creatures import PLAIN
from warboard.cli import main

KEYS = {"name", "cr", "mo", "ro", "pd", "mgo", "mgd", "steps", "move", "resistant", "immune", "vulnerable"}


def run(*args):
    return CliRunner().invoke(main, [str(arg) for arg in args])


def answer(*args):
    result = run(*args, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("flags", "six"),
    [
        ("--cr 9 --caster --ranged", [16, 14, 15, 15, 15, 5]),
        ("--cr 1/2 --harassing", [7, 3, 6, 0, 6, 3]),
        ("--hd 4+1", [7, 0, 6, 0, 7, 3]),
        ("--cr 0", [4, 0, 4, 0, 4, 3]),
        ("--level 7 --caster", [12, 0, 10, 7, 11, 4]),
        ("--hd 6 --ac 20 --magic-resistance", [8, 0, 9, 0, 10, 3]),
    ],
)
def test_derive(flags, six):
    found = answer("derive", *flags.split())
    assert [found[key] for key in ("mo", "ro", "pd", "mgo", "mgd", "steps")] == six


def test_derive_shows_its_working():
    assert "4 + 3.5 × √9 = 14.5" in run("derive", "--cr", 9).output


@pytest.mark.parametrize(
    "flags", ["", "--cr 1 --hd 2", "--cr x", "--hd 0", "--level 0", "--cr 1 --ranged --harassing"]
)
def test_derive_refuses_wrong_usage(flags):
    assert run("derive", *flags.split()).exit_code == 2


def test_library_lists_and_searches():
    assert len(answer("library")["units"]) > 350
    printed, derived = answer("library", "HILL", "giant")["units"]
    assert printed.keys() >= KEYS
    assert (printed["name"], printed["mo"], derived["name"]) == ("Hill Giant", 16, "Hill Giant (SRD)")
    assert run("library", "zzz").output == "No unit matches.\n"
    assert "swim +1.5" in run("library", "giant", "shark").output


def test_import_adds_unless_it_is_a_dry_run(tmp_path, home):
    path = tmp_path / "drake.txt"
    path.write_text(PLAIN, encoding="utf-8")
    found = answer("import", "units", path, "--dry-run")
    assert (found["units"][0].keys() >= KEYS, found["skipped"], home.exists()) == (True, [], False)
    assert "Read 1, skipped 0" in run("import", "units", path).output
    assert [unit["name"] for unit in answer("library", "--mine", "-o", tmp_path / "a.csv")["units"]] == [
        "Cinder Drake"
    ]
    assert "has it already" in run("import", "units", tmp_path / "a.csv").output


def test_a_sheet_with_nothing_to_go_on_says_why_and_can_be_matched(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("name,ac,threat\nNewt,12,2\n", encoding="utf-8")
    result = run("import", "units", path, "--json")
    assert result.exit_code == 1
    assert "list.csv, line 2: Newt is skipped: it has no CR" in result.stderr
    assert json.loads(result.stdout)["skipped"][0]["name"] == "Newt"
    assert answer("import", "units", path, "--column", "cr=Threat")["units"][0]["cr"] == 2
    assert run("import", "units", tmp_path / "missing.csv").exit_code == 1


def test_import_names_the_columns_that_it_did_not_use(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Name,Count,CR,Defence,Empty\nNewt,1,2,9,\n", encoding="utf-8")
    output = run("import", "units", path, "--dry-run").output
    assert "Columns of list that were not used: “Defence”." in output
    assert ": 1 unit." in output
    assert answer("import", "units", path)["unused_columns"] == [{"sheet": "list", "columns": ["Defence"]}]
