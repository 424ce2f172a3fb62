"""The README, the manual and the packaging say what is so."""

import re
import shlex
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest
from click.testing import CliRunner

import warboard
from warboard.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("line", re.findall(r"^\$ warboard (.*)", text("README.md"), re.MULTILINE))
def test_the_readmes_commands_work(line, tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, shlex.split(line))
    assert result.exit_code == 0, result.output
    assert result.output.strip()


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", text("docs/python.md"), re.DOTALL)
    exec(example, {})
    assert "Steps lost" in capsys.readouterr().out


def test_every_public_name_exists_and_is_described():
    for name in warboard.__all__:
        assert callable(getattr(warboard, name))
        assert f"`{name}" in text("docs/python.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_package_is_shipped():
    listed = tomllib.loads(text("pyproject.toml"))["tool"]["setuptools"]["packages"]
    found = {".".join(p.parent.relative_to(ROOT).parts) for p in (ROOT / "warboard").rglob("__init__.py")}
    assert found <= set(listed)


def test_no_class_name_is_defined_twice():
    homes = defaultdict(list)
    for path in sorted((ROOT / "warboard").rglob("*.py")):
        for name in re.findall(r"^ *class (\w+)[(:]", path.read_text(encoding="utf-8"), re.MULTILINE):
            homes[name].append(str(path.relative_to(ROOT)))
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
