"""Importing 1,000 creatures into the library, and searching 5,000."""

import json
import tempfile
from pathlib import Path

from tests.benchmarks.harness import Row, median_ms
from tests.importers.creatures import FIVE_TOOLS, LAYOUTS
from warboard.files.library import Library
from warboard.importers.creatures import roster, units
from warboard.library.search import Catalogue


def many_types(number):
    bundled = list(Library(None).types.values())
    kinds = (bundled[i % len(bundled)] for i in range(number))
    return [kind.copy(id=f"{kind.id}-{i}", name=f"{kind.name} {i}") for i, kind in enumerate(kinds)]


def run():
    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, layout in (("a.txt", "plain"), ("a.md", "homebrewery")):
            blocks = (LAYOUTS[layout].replace("Cinder Drake", f"Drake {i}") for i in range(1000))
            (folder / file).write_text("\n".join(blocks), encoding="utf-8")
        monsters = [FIVE_TOOLS | {"name": f"Drake {i}"} for i in range(1000)]
        (folder / "a.json").write_text(json.dumps({"monster": monsters}), encoding="utf-8")
        for file in ("a.csv", "a.xlsx"):
            roster.write_roster(roster.library_rows(many_types(1000), Library(None).spells), folder / file)
        for file in ("a.txt", "a.md", "a.json", "a.csv", "a.xlsx"):

            def add(i, file=file):
                library = Library(folder / f"{file}-{i}.yaml")
                units.keep(units.preview([units.open_file(folder / file)], library).entries, library)
                assert len(library.own.types) == 1000

            rows.append(
                Row(f"import and store 1,000 creatures from {file[1:]}", "2 s", f"{median_ms(add, 3):.0f} ms")
            )
    catalogue = Catalogue(many_types(5000))
    slowest = max(
        median_ms(lambda _, words=words: catalogue.search(words), 5)
        for words in ("", "d", "red dragons", "zzz")
    )
    return [
        *rows,
        Row("filter a library of 5,000, the slowest of four searches", "50 ms", f"{slowest:.1f} ms"),
    ]
