"""The manual's pages on files and commands keep up with the product."""

import re
from pathlib import Path

import click

from warboard import files
from warboard.cli import main
from warboard.files.library_file import read_library
from warboard.files.reader import Reader
from warboard.files.values import schema
from warboard.model import Battle

DOCS = Path(__file__).parents[2] / "docs"
FORMAT = (DOCS / "file-format.md").read_text(encoding="utf-8")
MANUAL = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))


def test_the_story_example_passes_its_check():
    (example,) = re.findall(r"```yaml\n(.*?)```", (DOCS / "story.md").read_text(encoding="utf-8"), re.DOTALL)
    opened = files.read_text(example)
    assert (len(opened.game.battle.triggers), opened.faults, opened.doubts) == (2, (), ())


def test_the_examples_open():
    first, works, library = re.findall(r"```yaml\n(.*?)```", FORMAT, re.DOTALL)
    assert len(files.parse(first).battle.units) == 5
    assert {"keep-gate", "postern", "north-1"} <= set(files.parse(works).battle.sections)
    assert len(read_library(Reader(library)).armies["marsh-raiders"].members) == 7


def test_every_key_is_described():
    keys = {key for kind in Battle.KINDS for key in schema(kind)} - {"cell"}
    assert sorted(keys - set(re.findall(r"`(\w+)[`:]", MANUAL))) == []


def test_every_command_and_flag_is_described():
    page = (DOCS / "command-line.md").read_text(encoding="utf-8")
    context, missing = click.Context(main), []
    groups = [("", main)]
    for prefix, group in groups:
        for name in group.list_commands(context):
            command = group.get_command(context, name)
            if isinstance(command, click.Group):
                groups.append((f"{name} ", command))
                continue
            section = page.partition(f"\n## {prefix}{name}\n")[2].partition("\n## ")[0]
            flags = [
                param.opts + param.secondary_opts
                for param in command.params
                if isinstance(param, click.Option)
            ]
            missing += [(name, opts[0]) for opts in flags if not any(opt in section for opt in opts)]
    assert missing == []
