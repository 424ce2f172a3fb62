"""The command line's frame, and check, odds and reach."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.files.examples import FORD, scenario
from warboard.cli import COMMANDS, IMPORTS, board, main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ford.yaml").write_text(FORD)
    return lambda line: CliRunner().invoke(main, line.split())


@pytest.mark.parametrize("command", ["", *COMMANDS, *(f"import {name}" for name in IMPORTS)])
def test_every_command_has_help(run, command):
    result = run(f"{command} --help")
    assert result.exit_code == 0
    assert result.stdout.startswith(f"Usage: warboard {command}")


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("--version", 0, "warboard 0."),
        ("check ford.yaml", 0, "No problems"),
        ("check river-crossing", 0, "No problems"),
        ("check river-crosing", 1, "Did you mean “river-crossing”"),
        ("nowhere/else.yaml", 1, "no such file"),
        ("chek", 2, "Did you mean “check”"),
        ("odds ford.yaml pikes", 2, "Missing argument"),
        ("odds ford.yaml pikes gaint", 1, "Did you mean “giant”"),
        ("odds ford.yaml mage giant --with firebal", 1, "Did you mean “fireball”"),
        ("odds ford.yaml mage giant --with bless", 3, "does not know"),
        ("odds ford.yaml mage imps --with fireball", 3, "Out of range"),
        ("odds ford.yaml GIANT Pikes", 0, "d20 +18 against 26"),
        ("reach ford.yaml ilse", 0, "[337.5, 162.5]"),
        ("reach kingdom-and-orcs x", 1, "This is a campaign"),
    ],
)
def test_exit_codes_and_messages(run, line, code, words):
    result = run(line)
    assert (result.exit_code, words in result.output) == (code, True), result.output


def test_check_lists_problems_as_json(run, tmp_path):
    (tmp_path / "bad.yaml").write_text(scenario("at: [12, 12], stpes: 1", "at: [999, 0]"))
    result = run("check bad.yaml --json")
    assert result.exit_code == 1
    assert [problem["line"] for problem in json.loads(result.stdout)["problems"]] == [6, 7]
    assert "bad.yaml, line 6: “stpes”" in result.stderr
    assert json.loads(run("check ford.yaml --json").stdout)["problems"] == []


def test_check_reads_a_library_too(run, tmp_path):
    (tmp_path / "mine.yaml").write_text("units: [{name: Imp, cr: 1, tags: [flyy]}]")
    assert "Did you mean “Fly 2”" in run("check mine.yaml").stderr


OGRES = scenario(
    "id: wizard, level: 9, mgo: 15, spells: fireball, at: [12, 12]",
    rest="""\
- name: Ogres
  units:
  - {id: ogre, type: Ogre, at: [62, 12]}
  - {id: tough, type: Ogre, resistant: fire, at: [12, 62]}
""",
)


@pytest.mark.parametrize(
    ("text", "arguments", "roll", "percent"),
    [
        (OGRES, "wizard ogre --with Fireball", (15, 14), [0, 15, 25, 60]),
        (OGRES, "wizard tough --with fireball", (15, 18), [10, 25, 25, 40]),
        (FORD, "giant pikes --with melee", (18, 26), [35, 25, 25, 15]),
        (FORD, "pikes giant --with melee --braced", (10, 26), [75, 25, 0, 0]),
        (FORD.replace("[287, 212]", "[262, 212]"), "giant pikes --with ranged", (16, 26), [45, 55, 0, 0]),
    ],
    ids=["fireball", "resistant", "parapet", "braced", "boulder"],
)
def test_known_answers(run, tmp_path, text, arguments, roll, percent):
    (tmp_path / "a.yaml").write_text(text)
    found = json.loads(run(f"odds a.yaml {arguments} --json").stdout)
    assert (found["offense"], found["target"]) == roll
    assert found["steps"] == [share / 100 for share in percent]
    assert all(set(modifier) == {"name", "value", "on"} for modifier in found["modifiers"])


def test_a_wall_section_is_a_target(run, tmp_path):
    gate = "works: {id: gate, kind: gate, points: [[25, 0], [25, 25]]}"
    (tmp_path / "a.yaml").write_text(scenario("id: ram, type: Ram, at: [37, 12]", map_=gate))
    found = json.loads(run("odds a.yaml ram gate --json").stdout)
    assert (found["offense"], found["target"]) == (18, 28)


def test_reach_gives_centres_without_its_own(run, tmp_path):
    (tmp_path / "a.yaml").write_text(scenario("id: u, move: 0.5, at: [1, 1]"))
    cells = json.loads(run("reach a.yaml u --json").stdout)["cells"]
    assert cells == [[37.5, 12.5], [12.5, 37.5], [37.5, 37.5]]


def test_an_unexpected_error_is_a_message_and_a_log(run, monkeypatch, home):
    monkeypatch.setattr("warboard.cli.reach.reach", lambda *_: 1 / 0)
    result = run("reach ford.yaml pikes --json")
    assert "unexpected error" in json.loads(result.stdout)["error"]
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")


def test_commands_need_no_qt_and_print_any_name(tmp_path):
    (tmp_path / "a.yaml").write_text(FORD.replace("The ford", "渡し場"), encoding="utf-8")
    program = "import sys; sys.modules['PySide6'] = None; from warboard.cli import main; main()"
    command = [sys.executable, "-c", program, "check", tmp_path / "a.yaml"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "渡し場" in result.stdout.decode()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux leaves Qt's libraries to the system")
class TestWhatQtLacks:
    @pytest.fixture(autouse=True)
    def x11(self, monkeypatch):
        for name in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY"):
            monkeypatch.delenv(name, raising=False)

    def test_no_display(self, run):
        result = run("ford.yaml")
        assert (result.exit_code, "no display" in result.stderr) == (1, True)

    @pytest.mark.parametrize(
        ("release", "line"),
        [
            ({"ID": "ubuntu", "ID_LIKE": "debian"}, "sudo apt install libxcb-icccm4\n"),
            ({"ID": "fedora"}, "sudo dnf install xcb-util-wm\n"),
        ],
    )
    def test_the_missing_library_is_the_one_named(self, run, monkeypatch, release, line):
        def load(name):
            if "icccm" in name or "libqxcb" in name:
                raise OSError(name)

        monkeypatch.setattr(board, "_check_display", lambda: None)
        monkeypatch.setattr(board.ctypes, "CDLL", load)
        monkeypatch.setattr(board.platform, "freedesktop_os_release", lambda: release)
        assert line in run("").stderr
